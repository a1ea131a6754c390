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
from harness.text.spans import Span
from harness.text.words import Vocabulary, Word

NAME = "misplaced-number"


def check(claim: Claim) -> Iterator[Flag]:
    for quantity in figures.claimed(claim):
        found = figures.sources(quantity, claim.grounds.statements)
        measured = phrases.measured(claim, quantity.span)
        if found and measured and all(_misfits(claim, quantity, measured, s) for s in found):
            first, last = sorted((measured.span, quantity.span))
            yield Flag(
                Span(first.start, last.end),
                tr(
                    "the evidence gives this figure for something else",
                    "근거에서는 다른 것을 잰 수치입니다",
                ),
                mend_or_ask(),
                (found[0].statement,),
            )


def _misfits(claim: Claim, quantity: Quantity, measured: Phrase, source: Source) -> bool:
    statement = source.statement
    if not source.licensed or quantity.dimension in ("times", "people", "clock"):
        return False  # people and repetitions go by too many names
    is_result = statement.field.startswith(("outcomes", "claim"))
    stated = phrases.measured(statement, source.licensed.quantity.span)
    foreign = [word for word in measured.words if not statement.vocabulary.means(word)]
    if not foreign or (quantity.dimension == "time" and not is_result):
        return False
    nouns = [word for word in statement.words if word.is_noun]
    named = list(stated.words) if stated else nouns
    dropped = [word for word in named if not claim.vocabulary.means(word)]
    if not dropped:
        return False
    if len(foreign) == len(measured.words):
        titles = vocabulary(claim.grounds.field("title"))
        # The story's subject may stand for what was measured of it.
        stands_in = quantity.dimension not in ("count", "bare") and all(map(titles.means, foreign))
        echoed = sum(map(claim.vocabulary.means, nouns))
        replaces_head = named[-1] in dropped and (
            len(dropped) == len(named) or echoed * 2 < len(nouns)
        )
        return replaces_head and not stands_in
    if is_result and measured.words[-1] in foreign and named[-1] in dropped:
        return bool(claim.grounds.unseen(foreign)) and len(foreign) > 1
    return is_result and _swaps_a_qualifier(measured, named, statement.vocabulary)


def _swaps_a_qualifier(measured: Phrase, named: list[Word], stated: Vocabulary) -> bool:
    """접근성 점수 for 성능 점수: the same head, with another word before it."""
    if len(measured.words) < 2 or len(named) < 2:
        return False
    said = Vocabulary(measured.words)
    return (
        said.has(named[-1]) and not said.means(named[-2]) and not stated.means(measured.words[-2])
    )
