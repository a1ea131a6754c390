"""Flags a result that the evidence does not report. A shared action word is not enough.

Evidence: 예외 처리 후 중복 예약이 사라짐
Flagged: 예외 처리로 사용자 만족도가 크게 높아졌습니다.
Accepted: 예외 처리로 중복 예약을 없앴습니다.
Known limit: an invented result told wholly in the card's own words passes.
"""

from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import company, figures
from harness.rules.inputs import Claim, Flag
from harness.rules.steps import mend_or_ask
from harness.text import phrases
from harness.text.cues import cue
from harness.text.grammar import Clause
from harness.text.spans import Span
from harness.text.words import Word, listed

NAME = "unsupported-result"


def check(claim: Claim) -> Iterator[Flag]:
    for clause in claim.clauses:
        if clause.stance != "done" or not clause.past or company.is_about(claim, clause.span):
            continue
        if any(clause.span.holds(quantity.span) for quantity in figures.claimed(claim)):
            continue  # the rules on figures judge it
        verbs = [
            Span.of(match).shifted(clause.span.start)
            for match in cue("result").finditer(clause.text)
        ]
        if verbs and _is_new(claim, _affected(claim, clause, verbs[-1])):
            yield Flag(
                clause.span,
                tr("the cited evidence reports no such result", "인용한 근거에 없는 결과입니다"),
                mend_or_ask(),
                tuple(claim.grounds.field("outcomes.measured", "outcomes.observed")[:3]),
            )


def _affected(claim: Claim, clause: Clause, verb: Span) -> list[Word]:
    """The words for what is said to have changed."""
    found = [p for p in phrases.find(claim, clause.span) if not p.span.overlaps(verb)]
    before = [phrase for phrase in found if phrase.span.end <= verb.start]
    if claim.is_korean:
        marked = [
            p
            for p in before
            if p.particle.endswith(("이", "가", "을", "를", "도", "은", "는", "까지"))
        ]
        return [word for phrase in (marked or before)[-1:] for word in phrase.words]
    after = [p for p in found if 0 < p.span.start - verb.end <= 8]
    return [word for phrase in (after[:1] or before[-1:]) for word in phrase.words]


def _is_new(claim: Claim, affected: list[Word]) -> bool:
    unseen = [word for word in affected if not claim.grounds.lived.means(word)]
    at_stake = any(word.key in listed("stakes") for word in unseen)
    return at_stake or (len(unseen) >= 2 and len(unseen) * 3 >= len(affected) * 2)
