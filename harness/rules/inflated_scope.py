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
from harness.text.cues import cue
from harness.text.spans import Span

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
        if cue("trial").search(s.text) or (s.denied and cue("live").search(s.text))
    ]
    shown = [
        s
        for s in grounds.field("outcomes", "actions", "claim", "user_role", "title")
        if s.affirms_cue("live")
    ]
    if not limits or shown or cue("trial").search(claim.text):
        return
    for span in _asserted(claim, "live"):
        clause = claim.clause_at(span)
        before_it = re.match(r"\S* (?:\S+ )?전에", claim.text[span.end :]) or re.search(
            r"before (?:\w+ ){0,3}$", claim.text[: span.start], re.I
        )
        if clause and clause.subject != "other" and not before_it and claim.clauses[-1].past:
            yield span, limits


def _all(claim: Claim) -> _Found:
    grounds = claim.grounds
    parts = [s for s in (*grounds.own, *grounds.unlisted) if cue("partial").search(s.text)]
    for span in _asserted(claim, "every"):
        near = [
            w
            for w in claim.words
            if w.is_noun and -12 <= w.span.start - span.start <= (12 if claim.is_korean else 36)
        ]
        stated = any(
            cue("every").search(s.text) and s not in parts and any(map(s.vocabulary.has, near))
            for s in grounds.own
            if s.field != "outcomes.attribution"
        )
        limits = [s for s in parts if any(map(s.vocabulary.has, near))]
        of_people = re.search(
            r"(?:팀|팀원|TF|파트|저희|우리) $", claim.text[: span.start]
        ) or re.match(r"[ -]team", claim.text[span.end :])
        if limits and not stated and not of_people and not cue("partial").search(claim.text):
            yield span, limits


def _company_wide(claim: Claim) -> _Found:
    if not any(statement.affirms_cue("company_wide") for statement in claim.grounds.own):
        yield from ((span, []) for span in _asserted(claim, "company_wide"))
