"""Points out a statement of fact that no rule could trace to the cited evidence.

Why: it may be a free rewording or an invention, and only the applicant can tell which.
Evidence: 주문 테이블에 복합 인덱스 추가
Flagged: 주말마다 도서관에서 전공 서적을 읽었습니다.
Accepted: 주문 테이블에 인덱스를 더했습니다.
Known limit: a false sentence made of the evidence's own words is not seen.
"""

from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import company, figures, results
from harness.rules.grounds import vocabulary
from harness.rules.inputs import Claim, Flag
from harness.text import phrases
from harness.text.grammar import Clause
from harness.text.spans import Span
from harness.text.words import Vocabulary, Word

NAME = "untraced-claim"


def check(claim: Claim) -> Iterator[Flag]:
    tracers = (_unseen, _unreported, _beside_a_denial, _measured_otherwise)
    stated = [c for c in claim.clauses if c.stance == "done" and claim.affirms(c.span)]
    loose = [word for clause in stated for trace in tracers for word in trace(claim, clause)]
    if loose := [*loose, *_of_the_company(claim)]:
        words = ", ".join(
            dict.fromkeys(word.surface for word in sorted(loose, key=lambda w: w.span))
        )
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


def _unseen(claim: Claim, clause: Clause) -> list[Word]:
    nouns = clause.particulars
    unseen = claim.grounds.unseen(nouns)
    names = company.mentions(claim)
    if named := [
        w
        for w in unseen
        if w.is_named and not w.is_in("commonplace") and not any(n.overlaps(w.span) for n in names)
    ]:
        return named
    return unseen if clause.past and len(unseen) >= 2 and len(unseen) * 2 >= len(nouns) else []


def _unreported(claim: Claim, clause: Clause) -> list[Word]:
    if not results.is_told(claim, clause):
        return []
    loose = results.unreported(claim, clause.particulars)
    return loose if len(loose) * 2 > len(clause.particulars) else []


def _beside_a_denial(claim: Claim, clause: Clause) -> list[Word]:
    for denial in claim.grounds.denials:
        denied = Vocabulary(denial.denied)
        echoes = [w for w in clause.words if denied.has(w) and not claim.grounds.done.has(w)]
        if (
            echoes
            and clause.past
            and not _is_turned_down(claim)
            and sum(map(denied.has, clause.words)) >= 2
        ):
            return echoes
    return []


def _is_turned_down(claim: Claim) -> bool:
    return claim.clauses[-1].stance in ("negated", "rejected")


def _measured_otherwise(claim: Claim, clause: Clause) -> list[Word]:
    for quantity in figures.claimed(claim):
        found = figures.sources(quantity, claim.grounds.statements)
        measured = (
            phrases.measured(claim, quantity.span) if clause.span.holds(quantity.span) else None
        )
        if found and measured and quantity.dimension != "people":
            stated = vocabulary(source.statement for source in found)
            is_result = found[0].statement.field.startswith(("outcomes", "claim"))
            foreign = [
                word
                for word in measured.words
                if word in clause.particulars and not stated.means(word)
            ]
            if is_result and len(foreign) * 2 > len(measured.words):
                return foreign
    return []


def _of_the_company(claim: Claim) -> list[Word]:
    stretches = company.described(claim)
    said = [
        w for c in claim.clauses for w in c.particulars if any(s.holds(w.span) for s in stretches)
    ]
    unseen = claim.grounds.unseen(said)
    return unseen if len(unseen) >= 2 else []
