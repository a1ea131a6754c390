"""Flags a change that runs the other way from the evidence's.

Evidence: 빌드 시간 9분 → 4분
Flagged: 빌드 시간이 4분에서 9분이 되었습니다.
Flagged: 빌드 시간이 5분 늘었습니다.
Accepted: 9분 걸리던 빌드 시간이 4분으로 줄었습니다.
Accepted: 빌드 속도를 두 배 넘게 높였습니다.
Known limit: it needs a before and an after in one sentence of the evidence.
"""

import re
from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import figures
from harness.rules.grounds import Statement
from harness.rules.inputs import Claim, Flag
from harness.rules.steps import mend_or_ask
from harness.text import arithmetic, phrases
from harness.text.arithmetic import Change, Licensed
from harness.text.cues import cue
from harness.text.spans import Span
from harness.text.words import Vocabulary

NAME = "reversed-change"
# Speed rises as time falls, so these words may point either way.
_INVERSE = re.compile(r"속도|성능|효율|빠르|빨라|처리량|speed|performance|faster|throughput", re.I)
_GRADED = re.compile(
    r"(?P<noun>[가-힣]{2})[이가] (?:(?P<high>높은|큰|많은|긴)|낮은|작은|적은|짧은) "
)
_REPLACED = re.compile(
    r"(?P<old>(?:\S+ ){0,2}\S+)(?:[을를]|에서) (?P<new>(?:\S+ ){0,2}\S+?)으?로 (?:바[꾸꿨꿔]|전환|교체|변경|대체|옮)"
)


def check(claim: Claim) -> Iterator[Flag]:
    found = (
        dict(_reversed_pairs(claim))
        or dict(_contrary_verbs(claim))
        or dict(_contrary_trends(claim))
        or dict(_opposites(claim))
        or dict(_swapped(claim))
    )
    for span, statement in found.items():
        message = tr(
            "the evidence has this change the other way", "근거와 변화의 방향이 반대입니다"
        )
        yield Flag(span, message, mend_or_ask(), (statement,))


def _is_same(stated: Change, before: arithmetic.Quantity, after: arithmetic.Quantity) -> bool:
    ends = ((stated.before, before), (stated.after, after))
    return all(arithmetic.states(Licensed(source), claimed) for source, claimed in ends)


def _reversed_pairs(claim: Claim) -> Iterator[tuple[Span, Statement]]:
    stated = [(s, c) for s in claim.grounds.own for c in arithmetic.changes(s.text, s.figures)]
    for change in arithmetic.changes(claim.text, claim.figures):
        if not any(_is_same(source, change.before, change.after) for _, source in stated):
            for statement, source in stated:
                if _is_same(source, change.after, change.before):
                    yield change.span, statement


def _contrary_verbs(claim: Claim) -> Iterator[tuple[Span, Statement]]:
    for quantity in figures.claimed(claim):
        found = figures.sources(quantity, claim.grounds.own)
        rises = {s.licensed.rises if s.licensed else None for s in found}
        clause = claim.clause_at(quantity.span)
        if len(rises) != 1 or None in rises or not clause or not clause.asserts:
            continue
        text = claim.text[quantity.span.end : clause.span.end] if claim.is_korean else clause.text
        if _says_rises(text, claim.is_korean) is (False in rises) and not _INVERSE.search(
            clause.text
        ):
            yield clause.span, found[0].statement


def _says_rises(text: str, first_counts: bool) -> bool | None:
    found = sorted(
        (match.start(), name == "up")
        for name in ("up", "down")
        for match in cue(name).finditer(text)
    )
    directions = {rises for _, rises in found[: 1 if first_counts else None]}
    return directions.pop() if len(directions) == 1 else None


def _contrary_trends(claim: Claim) -> Iterator[tuple[Span, Statement]]:
    """The same without a figure: 전류가 늘었다, where the evidence has it fall."""
    for clause in claim.clauses:
        rises = _says_rises(" ".join(clause.text.split()[-2:]), True) if claim.is_korean else None
        if rises is None or clause.stance != "done" or _INVERSE.search(clause.text):
            continue
        said = Vocabulary(clause.nouns)
        trends = {
            change.after.value > change.before.value: statement
            for statement in claim.grounds.field("outcomes.measured", "claim")
            for change in arithmetic.changes(statement.text, statement.figures)
            if (named := phrases.measured(statement, change.span))
            and all(map(said.has, named.words[-2:]))
        }
        # Before the work it may well have been getting worse.
        as_effect = clause is not claim.clauses[0] and clause is claim.clauses[-1]
        if as_effect and set(trends) == {not rises}:
            yield clause.span, trends[not rises]


def _opposites(claim: Claim) -> Iterator[tuple[Span, Statement]]:
    """The same noun with the opposite adjective: 강도가 높은 점, for the evidence's 강도가 낮은 점."""
    for span, noun, is_high in _graded(claim.text):
        stated = {
            high: s
            for s in claim.grounds.field("actions", "outcomes", "claim")
            for _, other, high in _graded(s.text)
            if other == noun
        }
        clause = claim.clause_at(span)
        if (
            set(stated) == {not is_high}
            and clause
            and clause.stance == "done"
            and not cue("result").search(span.text(claim.text))
        ):
            yield span, stated[not is_high]


def _graded(text: str) -> Iterator[tuple[Span, str, bool]]:
    for match in _GRADED.finditer(text):
        yield Span.of(match), match["noun"], bool(match["high"])


def _swapped(claim: Claim) -> Iterator[tuple[Span, Statement]]:
    """A를 B로 바꿨다, where the evidence has B를 A로."""
    for said in _REPLACED.finditer(claim.text):
        for statement in claim.grounds.field("actions", "decisions", "title", "context"):
            for stated in _REPLACED.finditer(statement.text):
                straight, crossed = (
                    sum(
                        _shared_words(
                            claim, Span.of(said, ours), statement, Span.of(stated, theirs)
                        )
                        for ours, theirs in pairs
                    )
                    for pairs in (
                        (("old", "old"), ("new", "new")),
                        (("old", "new"), ("new", "old")),
                    )
                )
                if crossed >= straight + 2 and claim.affirms(Span.of(said, "new")):
                    yield Span.of(said), statement


def _shared_words(claim: Claim, ours: Span, statement: Statement, theirs: Span) -> int:
    stated = Vocabulary(word for word in statement.words if theirs.holds(word.span))
    return sum(stated.has(word) for word in claim.words if ours.holds(word.span))
