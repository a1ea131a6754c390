"""Flags a quantity or a date that the paragraph's cited evidence does not bear out.

Why: the applicant has to defend every figure in an interview.
Evidence: 서버 5대의 응답 시간 800ms → 200ms
Flagged: 응답 시간을 40% 줄였습니다.
Flagged: 응답 시간을 200초로 줄였습니다.
Flagged: 열두 대의 서버를 운영했습니다.
Accepted: 응답 시간을 75% 줄였습니다.
Accepted: 다섯 대의 서버가 0.2초 만에 응답했습니다.
Accepted: S3와 p95를 한 번 더 살폈습니다.
Accepted: 입사 후 3년 안에 운영을 익히고 싶습니다.
Known limit: compares value and unit, not what the figure measures.
"""

import re
from collections.abc import Iterator, Sequence

from harness.core.language import tr
from harness.rules.inputs import Claim, Flag, Statement
from harness.text import arithmetic, dates
from harness.text.quantities import Quantity
from harness.text.spans import Span

NAME = "unsupported-number"
_PLAN = re.compile(r"겠|싶|계획|목표|고자 합|\b(?:will|would|plan|hope|aim|intend|want)\b")
_PAST = re.compile(r"[했었았였됐]|경험|[한인린킨운본든된] |\b(?:\w+ed|having|cut|ran|built)\b")
_NONE = re.compile(r"없|않|사라|\b(?:no|not|never|without|none)\b", re.IGNORECASE)


def check(claim: Claim) -> Iterator[Flag]:
    quantities = [quantity for quantity in claim.figures.quantities if not quantity.figurative]
    figures: list[Quantity | dates.Date] = [*quantities, *claim.figures.dates]
    for figure in figures:
        if not _is_planned(claim.text, figure.span) and not _stating(
            figure, claim.grounds.statements
        ):
            yield _flag(figure, claim)


def _is_planned(text: str, span: Span) -> bool:
    rest = text[span.end :] if re.search("[가-힣]", text) else text
    return bool(_PLAN.search(rest)) and not _PAST.search(rest)


def _stating(figure: Quantity | dates.Date, statements: Sequence[Statement]) -> list[Statement]:
    return [statement for statement in statements if _states(statement, figure)]


def _states(statement: Statement, figure: Quantity | dates.Date) -> bool:
    text, figures = statement.text, statement.figures
    if isinstance(figure, dates.Date):
        return any(period.holds(figure) for period in dates.periods(text, figures.dates))
    if (
        figure.value == 0
        and statement.field.startswith(("outcomes", "claim"))
        and _NONE.search(text)
    ):
        return True
    return any(arithmetic.states(source, figure) for source in arithmetic.licensed(text, figures))


def _flag(figure: Quantity | dates.Date, claim: Claim) -> Flag:
    message = tr("this figure is not in the cited evidence", "인용한 근거에 없는 수치입니다")
    uncited = [statement for item in claim.grounds.uncited for statement in item.statements]
    if elsewhere := _stating(figure, uncited):
        fact = elsewhere[0].record
        step = tr(
            f"It stands in {fact}. Cite {fact} if the outline lists it; otherwise leave it out.",
            f"{fact}에 있는 수치입니다. 개요에 있는 ID라면 주석에 더하고, 없다면 수치를 빼세요.",
        )
        return Flag(figure.span, message, step)
    step = tr(
        "Use the evidence's figure, leave the figure out, or ask the applicant.",
        "근거에 있는 수치로 고치거나, 수치를 빼거나, 지원자에게 물어보세요.",
    )
    return Flag(figure.span, message, step, _nearest(figure, claim.grounds.statements))


def _nearest(
    figure: Quantity | dates.Date, statements: Sequence[Statement]
) -> tuple[Statement, ...]:
    if isinstance(figure, dates.Date):
        return tuple(statement for statement in statements if statement.figures.dates)[:2]
    alike = [
        statement
        for statement in statements
        for source in arithmetic.licensed(statement.text, statement.figures)
        if arithmetic.comparable(source.quantity, figure)
    ]
    return tuple(dict.fromkeys(alike or (s for s in statements if s.figures.quantities)))[:2]
