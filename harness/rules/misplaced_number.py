"""Flags a figure that the evidence gives for something else.

Evidence: 테스트 커버리지 70%
Flagged: 매출을 70% 늘렸습니다.
Flagged: 배포 성공률은 70%였습니다.
Accepted: 커버리지를 70%까지 채웠습니다.
Known limit: it compares words, so a figure moved between two things of similar name passes.
"""

import re
from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import figures
from harness.rules.figures import Source
from harness.rules.grounds import Statement, vocabulary
from harness.rules.inputs import Claim, Flag
from harness.rules.steps import mend_or_ask
from harness.text import arithmetic, phrases
from harness.text.cues import cue
from harness.text.phrases import Phrase
from harness.text.quantities import Quantity
from harness.text.spans import Span
from harness.text.words import Vocabulary, Word

NAME = "misplaced-number"
_METRIC = re.compile("[률율]$|만족도|^(?:rate|precision|recall|accuracy|coverage)$")


def check(claim: Claim) -> Iterator[Flag]:
    for quantity in figures.claimed(claim):
        found = figures.sources(quantity, claim.grounds.statements)
        measured = phrases.measured(claim, quantity.span)
        if (
            measured
            and cue("people").search(measured.span.text(claim.text))
            and measured.particle in ("이", "가")
        ):
            measured = None  # who did it, not what was measured
        misfits = measured and all(_misfits(claim, quantity, measured, s) for s in found)
        whole_for_part = all(
            _is_the_whole_for_its_part(claim, quantity, source) for source in found
        )
        if found and (misfits or whole_for_part or _fits_another(claim, quantity, found)):
            first, last = sorted((measured.span if measured else quantity.span, quantity.span))
            yield Flag(
                Span(first.start, last.end),
                tr(
                    "the evidence gives this figure for something else",
                    "근거에서는 다른 것을 잰 수치입니다",
                ),
                mend_or_ask(),
                (found[0].statement,),
            )


def _is_the_whole_for_its_part(claim: Claim, quantity: Quantity, source: Source) -> bool:
    """240개 옮겼다, where the evidence has 240개 중 35개 옮김."""
    statement, clause = source.statement, claim.clause_at(quantity.span)
    if (
        not source.licensed
        or not clause
        or cue("every").search(claim.text)
        or cue("partial").search(clause.text)
    ):
        return False
    for part, whole in arithmetic.shares(statement.text, statement.figures):
        if whole == source.licensed.quantity and not source.licensed.derived:
            of_the_part = Vocabulary(w for w in statement.words if w.span.start > whole.span.end)
            of_the_whole = Vocabulary(w for w in statement.words if w.span.end <= whole.span.start)
            echoes = any(
                of_the_part.has(w) and not of_the_whole.has(w)
                for w in phrases.around(claim, quantity)
            )
            is_mine = clause.subject == "myself" and cue("myself").search(statement.text)
            tells_part = any(q.value == part.value for q in claim.figures.quantities)
            return bool(claim.is_korean and (echoes or is_mine) and not tells_part)
    return False


def _fits_another(claim: Claim, quantity: Quantity, found: list[Source]) -> bool:
    """Whether the words around it are those of a different figure in the evidence."""
    around = phrases.around(claim, quantity)

    def likeness(statement: Statement, stated: Quantity) -> int:
        return sum(map(Vocabulary(phrases.around(statement, stated)).has, around))

    if not all(source.licensed for source in found) or _is_a_duration(quantity):
        return False
    best = max(likeness(s.statement, s.licensed.quantity) for s in found if s.licensed)
    rivals = [
        (statement, licensed.quantity)
        for statement in (
            *claim.grounds.field("outcomes.measured", "claim"),
            *claim.grounds.unlisted,
        )
        for licensed in arithmetic.licensed(statement.text, statement.figures)
        if arithmetic.comparable(licensed.quantity, quantity)
        and not any(
            figures.sources(q, [statement]) for q in claim.figures.quantities if q is not quantity
        )
    ]
    return any(likeness(*rival) >= best + 2 for rival in rivals)


def _is_a_duration(quantity: Quantity) -> bool:
    """Days and months say how long the work took, and measure nothing in the sentence."""
    return quantity.dimension == "time" and quantity.size >= 86_400


def _misfits(claim: Claim, quantity: Quantity, measured: Phrase, source: Source) -> bool:
    statement = source.statement
    if not source.licensed or quantity.dimension in ("times", "people", "clock", "age"):
        return False  # people and repetitions go by too many names
    is_result = statement.field.startswith(("outcomes", "claim"))
    stated = phrases.measured(statement, source.licensed.quantity.span)
    foreign = [word for word in measured.words if not statement.vocabulary.means(word)]
    is_span_of_time = quantity.dimension == "time" and (not is_result or _is_a_duration(quantity))
    if (
        not foreign
        or is_span_of_time
        or (quantity.dimension == "won" and " " not in measured.span.text(claim.text))
    ):
        return False
    nouns = [word for word in statement.words if word.is_noun]
    named = list(stated.words) if stated else nouns
    dropped = [word for word in named if not claim.vocabulary.means(word)]
    # 적중률 may be the writer's own name for the evidence's "…에 포함된 비율".
    if not dropped and _counts_another_thing(claim, quantity, measured, foreign):
        return True
    if not dropped or (named[-1].surface in ("비율", "rate", "share") and len(named) == 1):
        return False
    if len(foreign) == len(measured.words):
        titles = vocabulary(claim.grounds.field("title"))
        # The story's subject may stand for what was measured of it.
        stands_in = quantity.dimension in ("time", "percent", "bytes") and all(
            map(titles.means, foreign)
        )
        echoed = sum(map(claim.vocabulary.means, nouns))
        replaces_head = named[-1] in dropped and (
            len(dropped) == len(named) or echoed * 2 < len(nouns)
        )
        # One plain word that the card never uses is most likely another name for the thing.
        is_another_name = len(foreign) == 1 and not (
            foreign[0].is_in("stakes")
            or (
                (claim.grounds.mentioned.has(foreign[0]) and measured.span < quantity.span)
                or not claim.is_korean
            )
            or _METRIC.search(foreign[0].surface)
        )
        return replaces_head and not stands_in and not is_another_name
    if is_result and (head := measured.words[-1]) in foreign and named[-1] in dropped:
        is_a_measure = head.is_in("stakes") or _METRIC.search(head.surface)
        return bool(claim.grounds.unseen(foreign) and (len(foreign) > 1 or is_a_measure))
    is_echoed = len(named) > 1 and claim.vocabulary.means(named[-2])
    return is_result and not is_echoed and _swaps_a_qualifier(measured, named, statement.vocabulary)


def _counts_another_thing(
    claim: Claim, quantity: Quantity, measured: Phrase, foreign: list[Word]
) -> bool:
    """9 databases, where the 9 are changes, and databases are something else on the card."""
    counts = quantity.dimension == "bare" and measured.span.start == quantity.span.end + 1
    return (
        counts and len(foreign) == len(measured.words) and claim.grounds.mentioned.has(foreign[-1])
    )


def _swaps_a_qualifier(measured: Phrase, named: list[Word], stated: Vocabulary) -> bool:
    """접근성 점수 for 성능 점수: the same head, with another word before it."""
    if len(measured.words) < 2 or len(named) < 2:
        return False
    said = Vocabulary(measured.words)
    return (
        said.has(named[-1])
        and not said.means(named[-2])
        and not stated.means(measured.words[-2])
        and not measured.words[-2].is_in("figurative")
    )
