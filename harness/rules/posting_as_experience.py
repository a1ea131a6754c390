"""Flags something from the posting that is told as the applicant's own experience.

Evidence posting.text: 일 500만 건 처리, Kafka 우대
Flagged: 카프카에 익숙합니다.
Flagged: 저는 하루 500만 건을 처리했습니다.
Accepted: 귀사는 하루 500만 건을 처리합니다.
Accepted: 입사 후 3년 안에 Kafka 운영을 익히고 싶습니다.
Known limit: a requirement put into other words is left to the other rules.
"""

import re
from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import company, figures
from harness.rules.inputs import Claim, Flag
from harness.text.cues import cue
from harness.text.grammar import Clause
from harness.text.spans import Span

NAME = "posting-as-experience"
_OF_THE_POSTING = re.compile(
    r"공고|우대|요건|모집|채용|지원[했하]|관심|끌[렸려]|대목|구절|문구|[다라]는 (?:점|말)|posting|\brole\b|position|appl(?:y|ied)|interest",
    re.I,
)


def check(claim: Claim) -> Iterator[Flag]:
    if _OF_THE_POSTING.search(claim.text) and not re.search(
        "[해어아] ?(?:보았|봤)습니다", claim.text
    ):
        return
    for clause in claim.clauses:
        if _is_told_as_own(claim, clause) and (spans := _borrowed(claim, clause)):
            span = Span(min(spans).start, max(spans).end)
            found = [
                s
                for s in claim.grounds.posting
                if any(s.vocabulary.has(w) for w in clause.nouns if span.holds(w.span))
            ]
            yield Flag(
                span,
                tr(
                    "this is in the posting, not in the applicant's records",
                    "공고에만 있고 지원자의 경험에는 없는 내용입니다",
                ),
                tr(
                    "Write it as something to learn, or ask the applicant whether they have done it.",
                    "앞으로 배울 것으로 쓰거나, 실제로 해 봤는지 지원자에게 물어보세요.",
                ),
                tuple(found[-1:]),
            )


def _is_told_as_own(claim: Claim, clause: Clause) -> bool:
    if re.search(r"\byour?\b", clause.text, re.IGNORECASE) or clause.subject == "other":
        return False
    mine = re.match(r"(?:and )?my\b", clause.text, re.IGNORECASE) or (
        clause.subject == "myself" and not claim.is_korean
    )
    if claim.is_korean and claim.clauses[-1].stance == "planned" and not clause.tensed:
        return bool(
            cue("experience").match(claim.text[clause.span.end :])
            or cue("drawing_on").search(clause.text)
        )
    return bool(clause.past or mine or cue("able").search(clause.text))


def _borrowed(claim: Claim, clause: Clause) -> list[Span]:
    grounds, names = claim.grounds, company.mentions(claim)

    def is_own(span: Span) -> bool:
        about_company = company.is_about(claim, span) or any(n.overlaps(span) for n in names)
        return clause.span.holds(span) and claim.affirms(span) and not about_company

    words = [
        w
        for w in clause.words
        if grounds.posted.has(w) and not grounds.lived.means(w) and is_own(w.span)
    ]
    numbers = [
        quantity.span
        for quantity in figures.claimed(claim)
        if is_own(quantity.span)
        and figures.sources(quantity, grounds.posting)
        and not figures.sources(quantity, grounds.own)
    ]
    # Ordinary words may be shared by chance, or in speaking of the job.
    as_experience = cue("experience").match(claim.text[clause.span.end :]) or cue(
        "drawing_on"
    ).search(clause.text)
    plainly_done = clause.past and clause.stance == "done" and (as_experience or not names)
    nouns = [word for word in words if word.is_noun]
    required = [
        s for s in grounds.posting if s.field == "text" and any(map(s.vocabulary.has, words))
    ]
    echoes_one = any(sum(map(s.vocabulary.has, clause.words)) >= 2 for s in required)
    is_borrowed = plainly_done and (len(nouns) >= 2 or (as_experience and echoes_one))
    telling = numbers or any(word.is_named for word in words) or is_borrowed
    return [*numbers, *(word.span for word in words)] if telling else []
