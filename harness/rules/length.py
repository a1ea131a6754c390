"""Flags an answer that is empty, over its limit or under its minimum.

Known limit: counts characters, a line break as one. A form may count bytes, or a break as two.
"""

from collections.abc import Iterator

from harness.core.language import tr
from harness.rules.inputs import Answer, Flag
from harness.text.counting import count
from harness.text.spans import Span

NAME = "length"
_WHOLE = Span(0, 0)


def check(answer: Answer) -> Iterator[Flag]:
    length = count(answer.draft.submission, spaces=answer.count_spaces)
    limit, minimum = answer.limit, answer.minimum
    if not length:
        message = tr("the draft has no text", "초안에 본문이 없습니다")
        yield Flag(_WHOLE, message, tr("Write the answer.", "답변을 작성하세요."))
    elif limit and length > limit:
        yield Flag(
            _WHOLE,
            tr(f"{length} characters, limit {limit}", f"{length}자로 제한 {limit}자를 넘습니다"),
            tr(
                f"Cut at least {length - limit} characters. The limit is the form's; leave it.",
                f"{length - limit}자 이상 줄이세요. 제한은 지원서가 정한 값이니 바꾸지 마세요.",
            ),
        )
    elif minimum and length < minimum:
        yield Flag(
            _WHOLE,
            tr(
                f"{length} characters, minimum {minimum}",
                f"{length}자로 최소 {minimum}자에 못 미칩니다",
            ),
            tr(
                f"Add {minimum - length} characters from the evidence, or ask for more detail.",
                f"근거에 있는 내용으로 {minimum - length}자 이상 보태거나 지원자에게 물어보세요.",
            ),
        )
