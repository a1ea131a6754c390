"""Flags a result that the evidence does not report. A shared action word is not enough.

Evidence: 예외 처리 후 중복 예약이 사라짐
Flagged: 예외 처리로 사용자 만족도가 크게 높아졌습니다.
Accepted: 예외 처리로 중복 예약을 없앴습니다.
Known limit: an invented result told wholly in the card's own words passes.
"""

from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import results
from harness.rules.grounds import vocabulary
from harness.rules.inputs import Claim, Flag
from harness.rules.steps import mend_or_ask
from harness.text import phrases
from harness.text.cues import cue
from harness.text.grammar import Clause
from harness.text.spans import Span
from harness.text.words import Word

NAME = "unsupported-result"


def check(claim: Claim) -> Iterator[Flag]:
    for clause in claim.clauses:
        if results.is_told(claim, clause) and _is_new(claim, clause):
            yield Flag(
                clause.span,
                tr("the cited evidence reports no such result", "인용한 근거에 없는 결과입니다"),
                mend_or_ask(),
                tuple(claim.grounds.field("outcomes.measured", "outcomes.observed")[:3]),
            )


def _is_new(claim: Claim, clause: Clause) -> bool:
    if cue("early").search(clause.text):
        return not any(cue("early").search(statement.text) for statement in claim.grounds.own)
    nouns = clause.particulars
    unseen = [word for word in nouns if not claim.grounds.lived.means(word)]
    at_stake = [word for word in results.unreported(claim, nouns) if word.is_in("stakes")]
    if not (verb := results.verb(clause)):
        return any(word in unseen for word in at_stake) and len(unseen) >= 2
    affected = _affected(claim, clause, verb)
    new = [word for word in affected if word in unseen]
    if any(word in affected or not claim.is_korean for word in at_stake) or (at_stake and new):
        return True
    # The verb and one of its nouns, both among the outcomes, make it the same result.
    outcomes = vocabulary(claim.grounds.field("outcomes.observed"))
    if any(outcomes.has(w) for w in clause.words if w.span.overlaps(verb)) and any(
        map(outcomes.has, nouns)
    ):
        return False
    mostly_new = len(unseen) >= 2 and len(unseen) * 2 > len(nouns)
    return (len(new) >= 2 and len(new) * 3 >= len(affected) * 2) or bool(new and mostly_new)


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
