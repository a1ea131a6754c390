"""Points out a statement of fact that no rule could trace to the cited evidence.

Why: it may be a free rewording or an invention, and only the applicant can tell which.
Evidence: 주문 테이블에 복합 인덱스 추가
Flagged: 주말마다 도서관에서 전공 서적을 읽었습니다.
Accepted: 주문 테이블에 인덱스를 더했습니다.
Known limit: a false sentence made of the evidence's own words is not seen.
"""

from collections.abc import Iterator

from harness.core.language import tr
from harness.rules.inputs import Claim, Flag
from harness.text.spans import Span

NAME = "untraced-claim"


def check(claim: Claim) -> Iterator[Flag]:
    for clause in claim.clauses:
        nouns = [word for word in clause.nouns if len(word.surface) > 1]
        unseen = claim.grounds.unseen(nouns)
        if (
            clause.stance == "done"
            and clause.past
            and len(unseen) >= 2
            and len(unseen) * 2 >= len(nouns)
        ):
            words = ", ".join(dict.fromkeys(word.surface for word in unseen))
            yield Flag(
                Span(0, len(claim.text)),
                tr(
                    f"this could not be traced to the cited evidence ({words})",
                    f"인용한 근거에서 찾지 못한 내용입니다({words})",
                ),
                tr(
                    "Have the applicant read it before approving, or keep closer to the evidence.",
                    "승인 전에 지원자가 사실인지 읽어 보게 하거나, 근거에 더 가깝게 고쳐 쓰세요.",
                ),
            )
            return
