"""Flags a technology, an employer or another proper name that the cited evidence never mentions.

Evidence: Redis와 PostgreSQL로 대기열 구현
Flagged: 대기열을 카프카로 구현했습니다.
Flagged: 대기열을 FluxQueue로 구현했습니다.
Flagged: 네이버에서 대기열을 구현했습니다.
Accepted: 대기열을 레디스와 Postgres로 구현했습니다.
Accepted: Kafka는 써 보지 않았습니다.
Accepted: 입사 후에는 Kafka를 배우고 싶습니다.
Known limit: a name in Hangul or in lower case that is on no list is taken for an ordinary word.
"""

import re
from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import company
from harness.rules.inputs import Claim, Flag
from harness.rules.steps import mend_or_ask
from harness.text.words import Word

NAME = "unsupported-name"


def check(claim: Claim) -> Iterator[Flag]:
    names = company.mentions(claim)
    for word in claim.words:
        if not word.is_named or claim.grounds.mentioned.has(word) or not claim.affirms(word.span):
            continue
        if any(name.overlaps(word.span) for name in names) or not _is_a_name(claim, word):
            continue
        yield Flag(
            word.span,
            tr("the cited evidence does not mention this", "인용한 근거에 나오지 않는 이름입니다"),
            mend_or_ask(),
            tuple(claim.grounds.field("skills")[:0]),
        )


def _is_a_name(claim: Claim, word: Word) -> bool:
    if word.kind != "name":
        return True
    if word.surface.isupper() and len(word.surface) <= 4:
        return False  # most likely the short form of an ordinary term
    tool_like = not word.surface[1:].islower()
    return (
        claim.is_korean
        or tool_like
        or bool(re.search(r"\b(?:with|in|using|on|to|at|and|via) $", claim.text[: word.span.start]))
    )
