"""Flags a credential, a signed URL or a resident registration number. It is never echoed.

Flagged: 주민번호는 900101-1234567입니다.
Flagged: 접속에는 password=Tr0ub4dor 를 썼습니다.
Flagged: 자료는 https://files.example.com/a.pdf?X-Amz-Signature=0f3a 에 있습니다.
Accepted: 비밀번호: bcrypt로 해시하고 token: JWT를 썼습니다.
Accepted: 시각 1703051234567을 키로 삼고 sk-learn-pipeline-for-text를 썼습니다.
Known limit: a secret with no known prefix and no label beside it passes.
"""

from collections.abc import Iterator

from harness.core.language import tr
from harness.rules.inputs import Answer, Flag
from harness.text import personal

NAME = "secret"


def message() -> str:
    return tr(
        "this looks like a credential or a resident registration number",
        "비밀 값이나 주민등록번호로 보입니다",
    )


def next_step() -> str:
    return tr(
        "Delete it, and store it nowhere. If it is a live credential, have it replaced.",
        "지우고 어디에도 저장하지 마세요. 실제로 쓰는 키라면 새로 발급받아야 합니다.",
    )


def check(answer: Answer) -> Iterator[Flag]:
    source = answer.draft.source
    for span in sorted({*personal.secrets(source), *personal.signed_urls(source)}):
        yield Flag(span, message(), next_step())
