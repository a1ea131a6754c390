"""Flags a figure that the evidence gives for something else.

Evidence: 테스트 커버리지 70%
Flagged: 매출을 70% 늘렸습니다.
Flagged: 배포 성공률은 70%였습니다.
Accepted: 커버리지를 70%까지 채웠습니다.
Known limit: it compares words, so a figure moved between two things of similar name passes.
"""

from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import figures
from harness.rules.figures import Source
from harness.rules.grounds import vocabulary
from harness.rules.inputs import Claim, Flag
from harness.rules.steps import mend_or_ask
from harness.text import phrases
from harness.text.phrases import Phrase
from harness.text.quantities import Quantity
from harness.text.reading import Reading
from harness.text.spans import Span

NAME = "misplaced-number"


def check(claim: Claim) -> Iterator[Flag]:
    flagged = set()
    for quantity in figures.claimed(claim):
        found = figures.sources(quantity, claim.grounds.statements)
        measured = _measured(claim, quantity.span)
        if not found or not measured or measured in flagged:
            continue
        if not any(_fits(claim, quantity, measured, source) for source in found):
            flagged.add(measured)
            yield Flag(
                Span(
                    min(measured.span.start, quantity.span.start),
                    max(measured.span.end, quantity.span.end),
                ),
                tr(
                    "the evidence gives this figure for something else",
                    "근거에서는 다른 것을 잰 수치입니다",
                ),
                mend_or_ask(),
                (found[0].statement,),
            )


def _measured(reading: Reading, figure: Span) -> Phrase | None:
    """The noun phrase that a figure is the amount of."""
    clause = reading.clause_at(figure)
    found = phrases.find(reading, clause.span) if clause else []
    before = [phrase for phrase in found if phrase.span.end <= figure.start]
    after = [phrase for phrase in phrases.find(reading) if phrase.span.start >= figure.end]
    gap = reading.text[figure.end : after[0].span.start] if after else "|"
    if gap in ("의 ", "이던 ", "였던 ", "이었던 ") or (
        gap == " " and not reading.is_korean and not after[0].words[0].surface.endswith("er")
    ):
        return after[0]
    if not reading.is_korean:
        return before[-1] if before else None
    if before and reading.text[before[-1].span.end : figure.start] in (" ", " 약 "):
        if len(before[-1].words) > 1 or len(before[-1].words[0].surface) > 1:
            return before[-1]
    marked = [
        p
        for p in before
        if p.particle[-1:] in ("이", "가", "은", "는", "을", "를", "도")
        and len(p.particle) < 3
        and p.particle[0] not in "에로으"
    ]
    return marked[-1] if marked else None


def _fits(claim: Claim, quantity: Quantity, measured: Phrase, source: Source) -> bool:
    statement = source.statement
    if (
        quantity.dimension == "times"
        or not source.licensed
        or not statement.field.startswith(("outcomes", "claim"))
    ):
        return True  # a team's size or a deadline is worded too freely to compare
    stated = [word for word in statement.words if word.is_noun]
    if not stated:
        return True
    foreign = [word for word in measured.words if not statement.vocabulary.means(word)]
    titles = vocabulary(claim.grounds.field("title"))
    if all(map(titles.means, foreign)):  # the story's subject may stand for what was measured of it
        return True
    echoed = [word for word in stated if claim.vocabulary.means(word)]
    if len(foreign) == len(measured.words):
        return len(echoed) * 2 >= len(stated) and len(echoed) > 0
    missing = [word for word in stated if not Reading(claim.paragraph).vocabulary.means(word)]
    return not (missing and claim.grounds.unseen(foreign) and len(echoed) * 2 < len(stated))
