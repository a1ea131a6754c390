"""Flags a team's or a shared result, or another person's work, claimed as the applicant's alone.

Evidence team: 월 비용 900만 원 → 630만 원
Flagged: 제가 단독으로 월 비용을 30% 줄였습니다.
Flagged: 저는 월 비용을 630만 원으로 낮췄습니다.
Accepted: 저희 팀은 월 비용을 30% 줄였습니다.
Accepted: 월 비용이 30% 줄었습니다.
Known limit: a sentence with no subject passes if its paragraph credits the team anywhere.
"""

import re
from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import figures
from harness.rules.grounds import Statement, vocabulary
from harness.rules.inputs import Claim, Flag
from harness.text.cues import cue
from harness.text.grammar import Clause
from harness.text.spans import Span
from harness.text.words import Vocabulary, Word

NAME = "inflated-ownership"
_HANDS_ON = re.compile("직접|스스로|손수|일일이|제 선에서")
_STRESSED = re.compile(
    rf"{_HANDS_ON.pattern}|맡[아았]|담당[했하]|책임[졌지]|\b(?:also|myself|personally)\b"
)
_CAUSED = re.compile(
    r"줄[였여인]|줄이[고며]|낮[췄춰추춘]|올[렸려리린]|높[였여이인]|늘[렸려리린]|없[앴애]|만들|이[뤘루]|앞당|(?:단축|절감|달성|개선|향상|감소|확보)[했하해한시]"
    r"|\bI (?:\w+ )?(?:cut|reduced|brought|raised|lifted|lowered|increased|improved|grew|took|drove|saved|achieved|got|pushed|delivered)\b"
)


def check(claim: Claim) -> Iterator[Flag]:
    for span, statement in [*_alone(claim), *_as_own_result(claim), *_others_work(claim)][:1]:
        yield Flag(
            span,
            tr(
                "the evidence credits this to others too",
                "근거에는 혼자 한 일이 아니라고 적혀 있습니다",
            ),
            tr(
                "Give the result as the team's, and say which part was the applicant's.",
                "결과는 팀의 것으로 쓰고, 지원자가 맡은 부분을 따로 밝히세요.",
            ),
            (statement,),
        )


def _joint(claim: Claim) -> list[Statement]:
    return [
        statement
        for item in claim.grounds.cited
        if item.owner_scope in ("team", "shared")
        for statement in item.statements
        if statement.field in ("outcomes.measured", "outcomes.observed", "claim")
        and not statement.denied
    ]


def _joint_figures(claim: Claim) -> Iterator[tuple[Span, Statement]]:
    joint = _joint(claim)
    for quantity in figures.claimed(claim):
        found = figures.sources(quantity, claim.grounds.own)
        if found and all(source.statement in joint for source in found):
            yield quantity.span, found[0].statement


def _alone(claim: Claim) -> Iterator[tuple[Span, Statement]]:
    grounds = claim.grounds
    for match in cue("alone").finditer(claim.text):
        if not claim.affirms(Span.of(match)) or re.search(
            r"아[니닙닌]|않|\bnot\b", claim.text[match.end() :]
        ):
            continue
        clause = claim.clause_at(Span.of(match))
        if clause is None or clause.subject == "other":
            continue
        told = [statement for _, statement in _joint_figures(claim)]
        told += [s for s in _joint(claim) if sum(map(claim.vocabulary.has, s.words)) >= 2]
        said_so = any(cue("alone").search(s.text) for s in grounds.own)
        if not said_so and not any(
            item.owner_scope == "user" and item.source == "story" for item in grounds.cited
        ):
            told += grounds.field("outcomes.attribution")
        yield from (
            (Span.of(match), statement)
            for statement in told
            if not cue("alone").search(statement.text)
        )


def _as_own_result(claim: Claim) -> Iterator[tuple[Span, Statement]]:
    for span, statement in _joint_figures(claim):
        clause = claim.clause_at(span)
        if not clause or not clause.asserts or clause.subject not in ("myself", "unstated"):
            continue
        is_mine = clause.subject == "myself"
        is_result = statement.field.startswith("outcomes") or cue("result").search(clause.text)
        caused = is_result and _CAUSED.search(clause.text)
        did_it = _HANDS_ON.search(clause.text) or (is_mine and _is_by_others(statement))
        if (caused and not _names_others(claim.text if is_mine else claim.paragraph)) or (
            did_it and not _names_others(clause.text)
        ):
            yield clause.span, statement


def _others_work(claim: Claim) -> Iterator[tuple[Span, Statement]]:
    grounds = claim.grounds
    own = vocabulary(
        grounds.field("user_role", "actions", "decisions", "skills", "title", "context")
    )
    theirs = [
        *grounds.field("team_role"),
        *(s for s in (*grounds.field("claim"), *grounds.unlisted) if _is_by_others(s)),
    ]
    for clause in claim.clauses:
        if not _is_by_the_applicant(claim, clause):
            continue
        stressed = _STRESSED.search(clause.text)
        said = Vocabulary(clause.words)
        for statement in theirs:
            for part in _shares_of_work(statement):
                echoed = [word for word in part if said.has(word)]
                telling = [word for word in echoed if not own.means(word)]
                if len(telling) >= 2 or (stressed and telling and len(echoed) >= 2):
                    yield clause.span, statement


def _is_by_others(statement: Statement) -> bool:
    return any(clause.subject == "other" for clause in statement.clauses) and not statement.denied


def _shares_of_work(statement: Statement) -> Iterator[list[Word]]:
    """The words of each person's share, in "화면은 디자이너, 배포는 사수 담당"."""
    for share in re.finditer(r"[^,;]+", statement.text):
        yield [word for word in statement.words if Span.of(share).holds(word.span)]


def _is_by_the_applicant(claim: Claim, clause: Clause) -> bool:
    if clause.stance != "done" or not clause.past or _names_others(clause.text):
        return False
    if clause.subject == "myself":
        return True
    stressed = _STRESSED.search(clause.text) and not re.search("[되됐]", clause.text)
    return clause.subject == "unstated" and claim.is_korean and bool(stressed)


def _names_others(text: str) -> bool:
    return "팀" in text or any(cue(n).search(text) for n in ("people", "people_english", "team"))
