"""Flags a statement about the company that the cited posting does not make.

Evidence posting.text: 구내식당 주문 서비스를 운영합니다
Flagged: 귀사는 최근 일본 급식 시장에 진출했습니다.
Accepted: 귀사는 구내식당 주문 서비스를 운영합니다.
Known limit: it sees only a sentence that names the company, or says 귀사.
"""

from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import company
from harness.rules.inputs import Claim, Flag

NAME = "unsupported-company-fact"


def check(claim: Claim) -> Iterator[Flag]:
    names = company.mentions(claim)
    for span in company.described(claim):
        nouns = [
            word
            for word in claim.words
            if word.is_noun
            and span.holds(word.span)
            and not any(n.overlaps(word.span) for n in names)
        ]
        unseen = claim.grounds.unseen(nouns)
        if len(unseen) >= 2 and len(unseen) * 5 >= len(nouns) * 2:
            yield Flag(
                span.trimmed(claim.text),
                tr("the cited posting does not say this", "인용한 공고에 없는 회사 정보입니다"),
                tr(
                    "Keep to what the posting says and cite its A ID, or ask the applicant for a source.",
                    "공고에 있는 내용만 쓰고 A로 시작하는 ID를 인용하거나, 지원자에게 출처를 물어보세요.",
                ),
            )
