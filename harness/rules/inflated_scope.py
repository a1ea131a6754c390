"""Flags a reach that the evidence does not show: a trial told as live service, or some as all.

Evidence: 스테이징 환경에서 화면 12개 중 7개에 적용
Flagged: 실제 운영 환경에 적용했습니다.
Flagged: 모든 화면에 적용했습니다.
Flagged: 지금은 전사에서 매일 씁니다.
Accepted: 운영 환경에는 적용하지 않았습니다.
Accepted: 전체 화면 12개 중 7개에 적용했습니다.
Known limit: leaving "in staging" out, without saying "in production", passes.
"""

import re
from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import company
from harness.rules.grounds import Statement
from harness.rules.inputs import Claim, Flag
from harness.rules.steps import mend_or_ask
from harness.text import arithmetic, phrases
from harness.text.cues import cue
from harness.text.spans import Span
from harness.text.words import Word

NAME = "inflated-scope"
_Found = Iterator[tuple[Span, list[Statement]]]


def check(claim: Claim) -> Iterator[Flag]:
    for span, statements in [*_live(claim), *_all(claim), *_company_wide(claim)][:1]:
        message = tr("the evidence does not reach this far", "근거에 적힌 것보다 넓은 범위입니다")
        yield Flag(span, message, mend_or_ask(), tuple(statements[:2]))


def _asserted(claim: Claim, name: str) -> Iterator[Span]:
    for match in cue(name).finditer(claim.text):
        span, clause = Span.of(match), claim.clause_at(Span.of(match))
        if (
            clause
            and clause.stance == "done"
            and claim.affirms(span)
            and not company.is_about(claim, span)
        ):
            yield span


def _live(claim: Claim) -> _Found:
    grounds = claim.grounds
    records = [*grounds.own, *grounds.unlisted]
    limits = [
        s
        for s in records
        if cue("trial").search(s.text) or (cue("live").search(s.text) and not s.affirms_cue("live"))
    ]
    shown = [
        s
        for s in grounds.field("outcomes", "actions", "claim", "user_role", "title")
        if s.affirms_cue("live")
    ]
    if not limits or shown:
        return
    for span in _asserted(claim, "live"):
        clause = claim.clause_at(span)
        if clause and (
            cue("trial").search(clause.text) or (claim.is_korean and clause.subject == "other")
        ):
            continue
        before_it = re.match(r"\S* (?:\S+ )?전에", claim.text[span.end :]) or re.search(
            r"before (?:\w+ ){0,3}$", claim.text[: span.start], re.I
        )
        last = claim.clauses[-1]
        if clause and not before_it and last.past and (last.asserts or clause.tensed):
            yield span, limits


def _all(claim: Claim) -> _Found:
    records = [*claim.grounds.own, *claim.grounds.unlisted]
    parts = [s for s in records if cue("partial").search(s.text) and not _reports_change(s)]
    trials = [s for s in claim.grounds.field("outcomes", "claim") if cue("trial").search(s.text)]
    for span in _asserted(claim, "every"):
        covered = _covered(claim, span)
        if not covered or cue("partial").search(claim.text):
            continue
        is_stated = any(
            cue("every").search(s.text) and any(map(s.vocabulary.has, covered))
            for s in claim.grounds.own
            if not (s in parts and s.figures.quantities) and s.field != "outcomes.attribution"
        )
        limits = [s for s in parts if any(map(s.vocabulary.means, covered))]
        if not is_stated and (limits or _is_a_reach(claim, span, covered)):
            yield span, limits or trials or parts


def _reports_change(statement: Statement) -> bool:
    return any(arithmetic.changes(statement.text, statement.figures))


def _covered(claim: Claim, every: Span) -> list[Word]:
    """The nouns that "all" is said of; none where it is said of the team, or starts a share."""
    before, after = claim.text[: every.start], claim.text[every.end :]
    of_people = re.search(
        r"(?:[팀원조]|TF|파트|동아리|스쿼드|저희|우리|명)[이가들은]? $", before
    ) or re.match(r"[ -](?:team|squad|group|crew|팀원|(?:\w+ )?of us)", after)
    if of_people or re.match(r"(?: \S+){0,2}(?:의| 중| 가운데) (?:약 )?[0-9절]", after):
        return []
    found = phrases.find(claim)
    following = [
        p
        for p in found
        if re.fullmatch(
            r" ?(?:one |of |the |our |its |\w+.s )*", claim.text[every.end : p.span.start]
        )
        and p.span.start >= every.end
    ]
    preceding = [
        p
        for p in found
        if claim.is_korean and re.fullmatch(r"[가-힣]{0,2} ", claim.text[p.span.end : every.start])
    ]
    nearby = [p for p in found if p.span.overlaps(every)]
    return [
        w for p in (*following, *nearby, *preceding) for w in p.words if not w.span.overlaps(every)
    ]


def _is_a_reach(claim: Claim, every: Span, covered: list[Word]) -> bool:
    """Whether it says where the work applied: 모든 기기에서, across the entire user base."""
    if not claim.is_korean:
        return bool(
            re.search(r"\b(?:across|to|on|for|in|of|by) (?:the |our )?$", claim.text[: every.start])
        ) and (
            every.text(claim.text) != "every"
            or claim.text[: every.start].endswith(("across ", "by ", "to "))
        )
    end = max(every.end, *(word.span.end for word in covered))
    names_a_place = claim.grounds.unseen(covered) and every.text(claim.text) not in ("모두", "전부")
    clause = claim.clause_at(every)
    is_worked_on = (
        clause
        and clause.past
        and every.text(claim.text) in ("모든", "전체", "전반")
        and re.match(r"\S?[을를의] ", claim.text[end:])
    )
    return bool(
        names_a_place
        or (is_worked_on and claim.clauses[-1].stance == "done")
        or re.match(r"\S?(?:에서|에|으로) ", claim.text[end:])
    )


def _company_wide(claim: Claim) -> _Found:
    if not any(statement.affirms_cue("company_wide") for statement in claim.grounds.statements):
        yield from ((span, []) for span in _asserted(claim, "company_wide"))
