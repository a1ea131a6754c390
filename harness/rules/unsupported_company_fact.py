"""Flags a statement about the company that the cited posting does not make.

Evidence posting.text: 구내식당 주문 서비스를 운영합니다
Flagged: 귀사는 최근 일본 급식 시장에 진출했습니다.
Accepted: 귀사는 구내식당 주문 서비스를 운영합니다.
Known limit: it mostly misses a sentence that neither names the company nor says 귀사.
"""

import re
from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import company
from harness.rules.inputs import Claim, Flag
from harness.text.cues import cue
from harness.text.spans import Span

NAME = "unsupported-company-fact"


def check(claim: Claim) -> Iterator[Flag]:
    stretches = company.described(claim)
    new = [part for stretch in stretches for part in _parts(claim, stretch) if _is_new(claim, part)]
    for span in (new or list(_boasts(claim, stretches)))[:1]:
        yield Flag(
            span.trimmed(claim.text),
            tr("the cited posting does not say this", "인용한 공고에 없는 회사 정보입니다"),
            tr(
                "Keep to what the posting says and cite its A ID, or ask the applicant for a source.",
                "공고에 있는 내용만 쓰고 지원처 ID를 인용하거나, 지원자에게 출처를 물어보세요.",
            ),
        )


def _parts(claim: Claim, stretch: Span) -> Iterator[Span]:
    """Clause by clause, so that a true half cannot carry a false one."""
    for clause in claim.clauses:
        if clause.span.overlaps(stretch) and clause.stance != "negated":
            yield Span(max(clause.span.start, stretch.start), min(clause.span.end, stretch.end))


def _is_new(claim: Claim, part: Span) -> bool:
    names = company.mentions(claim)
    nouns = [
        word
        for word in claim.words
        if word.is_noun and part.holds(word.span) and not any(n.overlaps(word.span) for n in names)
    ]
    is_personal = re.search(
        r"(?<![가-힣])[저제] |저[는의도를]|경험|\b(?:I|my|me)\b", part.text(claim.text)
    )
    posted = [word for word in nouns if not claim.grounds.posted.means(word)]
    unseen = claim.grounds.unseen(nouns) if is_personal else posted
    return len(unseen) >= 2 and len(unseen) * 2 >= len(nouns)


def _boasts(claim: Claim, stretches: list[Span]) -> Iterator[Span]:
    grounds = claim.grounds
    looks_ahead = any(clause.stance == "planned" for clause in claim.clauses)
    cites_posting = any(item.source == "application" for item in grounds.cited)
    # In English a description hangs on a noun in too many ways to find its edges.
    anywhere = not claim.is_korean and (company.mentions(claim) or (cites_posting and looks_ahead))
    if unnamed := cites_posting and re.search(
        r"^.*[는은한된] \S*(?:팀|회사|곳|기업|조직)(?:이라면|에서|이기에)", claim.text
    ):
        stretches = [*stretches, Span.of(unnamed)]
    said = " ".join(statement.text for statement in grounds.statements).lower()
    for match in cue("boast").finditer(claim.text):
        if match[0].lower() not in said and (
            anywhere or any(s.holds(Span.of(match)) for s in stretches)
        ):
            yield Span.of(match)
