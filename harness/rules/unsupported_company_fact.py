"""Flags a statement about the company that the cited posting does not make.

Evidence posting.text: 구내식당 주문 서비스를 운영합니다
Flagged: 귀사는 최근 일본 급식 시장에 진출했습니다.
Accepted: 귀사는 구내식당 주문 서비스를 운영합니다.
Known limit: it mostly misses a sentence that neither names the company nor says 귀사.
"""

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
                "Keep to the posting and cite its A ID, or ask the applicant for a source.",
                "공고에 있는 내용만 쓰고 지원처 ID를 인용하거나, 지원자에게 출처를 물어보세요.",
            ),
        )


def _parts(claim: Claim, stretch: Span) -> Iterator[Span]:
    """Clause by clause, so that a true half cannot carry a false one."""
    for clause in claim.clauses:
        if clause.span.overlaps(stretch) and clause.stance != "negated":
            yield Span(max(clause.span.start, stretch.start), min(clause.span.end, stretch.end))


def _is_new(claim: Claim, part: Span) -> bool:
    nouns = [w for w in claim.words_in(part) if w.is_noun and not company.is_named(claim, w.span)]
    # A part that brings in the applicant may use the words of their own cards too.
    known = (
        claim.grounds.mentioned
        if cue("personal").search(part.text(claim.text))
        else claim.grounds.posted
    )
    unseen = sum(not known.means(word) for word in nouns)
    return unseen >= 2 and unseen * 2 >= len(nouns)


def _boasts(claim: Claim, stretches: list[Span]) -> Iterator[Span]:
    cites_posting = any(item.source == "application" for item in claim.grounds.cited)
    looks_ahead = cites_posting and any(clause.stance == "planned" for clause in claim.clauses)
    if not claim.is_korean and (looks_ahead or company.mentions(claim)):
        stretches = [Span(0, len(claim.text))]  # its descriptions have no edges to find
    elif cites_posting:
        stretches = [*stretches, *claim.cued("unnamed_company")]
    said = " ".join(statement.text for statement in claim.grounds.statements).lower()
    for span in claim.cued("boast"):
        if span.text(claim.text).lower() not in said and any(s.holds(span) for s in stretches):
            yield span
