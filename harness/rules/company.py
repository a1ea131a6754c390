"""Tells the clauses that speak of the company from those that speak of the applicant."""

import re

from harness.rules.inputs import Claim
from harness.text import cues
from harness.text.grammar import Clause
from harness.text.spans import Span


def mentions(claim: Claim) -> list[Span]:
    name = re.sub(r"\(주\)|㈜|주식회사|,? (?:Inc|Ltd|Co)\.?$", "", claim.grounds.company).strip()
    short = [part for part in name.split()[:1] if len(part) > 2]
    names = [re.escape(form) for form in (name, *short) if form]
    pattern = "|".join([*names, cues.source("the_company")])
    return [Span.of(match) for match in re.finditer(pattern, claim.text, re.IGNORECASE)]


def described(claim: Claim) -> list[Span]:
    """The stretches that state something about the company."""
    readers = (_modifier, _predicate) if claim.is_korean else (_english,)
    return [
        span for mention in mentions(claim) for read in readers if (span := read(claim, mention))
    ]


def is_about(claim: Claim, span: Span) -> bool:
    return any(stretch.overlaps(span) for stretch in described(claim))


def _is_own(clause: Clause) -> bool:
    return clause.subject == "myself" or clause.stance == "planned"


def _modifier(claim: Claim, mention: Span) -> Span | None:
    text = claim.text
    before = text[: mention.start]
    # "…에 진출한 가상물산": whatever modifies the name, back to the applicant's last clause.
    if re.search(r"[가-힣] $", before) and (ord(before[-2]) - ord("가")) % 28 == 4:
        cuts = re.finditer(
            r"(?:저는|제가|[으며]며|바탕으로|살려|경험[을은이]|싶어|후에는|,) ", before
        )
        start = max((cut.end() for cut in cuts), default=0)
        if not re.search(r"(?:[저에로]는|[다하]면|경험은) $", before):
            return Span(start, mention.start)
    return None


def _predicate(claim: Claim, mention: Span) -> Span | None:
    text = claim.text
    if not re.match(r"[은는이가의] ", text[mention.end :]):
        return None
    end = re.search(
        r"(?:다는|라는|[는은한된인] 점|는 것|[는은한된] 만큼|기에|므로|에서 |저[는도]|제가|,? 저의)",
        text[mention.end :],
    )
    stretch = Span(mention.end, mention.end + end.start() if end else len(text))
    last = claim.clause_at(Span(stretch.end - 1, stretch.end))
    is_possessive = text[mention.end] == "의"
    return (
        None
        if last is None
        or (is_possessive and last.stance == "planned")
        or (not end and _is_own(last))
        else stretch
    )


def _english(claim: Claim, mention: Span) -> Span | None:
    rest = claim.text[mention.end :]
    if aside := re.match(r"(?: \w+)?, (?:the|an?|which|whose|with|now|\w+ed)\b[^,.]*", rest):
        return Span(mention.end, mention.end + aside.end())
    if relative := re.match(r" (?:that|whose|which|\w+ed by) [^,.]*", rest):
        return Span(mention.end, mention.end + relative.end())
    if role := re.match(r" (?:\w+ ){1,3}(?:me as|me because it is) an? (?:[\w-]+ ?){1,3}", rest):
        return Span(mention.end, mention.end + role.end())
    is_subject = re.search(
        r"(?:^|, |\b(?:that|because|since|as|and) )$", claim.text[: mention.start], re.I
    )
    if not is_subject:
        return None
    end = re.search(r"[,;] (?:and |so |which )?(?:I|my)\b| (?:I|my|me)\b|, which", rest)
    return Span(mention.end, mention.end + end.start() if end else len(claim.text))
