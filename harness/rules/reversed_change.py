"""Flags a change that runs the other way from the evidence's.

Evidence: 빌드 시간 9분 → 4분
Flagged: 빌드 시간이 4분에서 9분이 되었습니다.
Flagged: 빌드 시간이 5분 늘었습니다.
Accepted: 9분 걸리던 빌드 시간이 4분으로 줄었습니다.
Accepted: 빌드 속도를 두 배 넘게 높였습니다.
Known limit: a comparison of two groups, or a reversal without figures, mostly passes.
"""

import re
from collections.abc import Iterator
from itertools import chain

from harness.core.language import tr
from harness.rules import figures
from harness.rules.grounds import Statement
from harness.rules.inputs import Claim, Flag
from harness.rules.steps import mend_or_ask
from harness.text import arithmetic, phrases
from harness.text.arithmetic import Change, Licensed
from harness.text.cues import cue
from harness.text.phrases import Phrase
from harness.text.spans import Span
from harness.text.words import Vocabulary

NAME = "reversed-change"
# Speed rises as time falls, so these words may point either way.
_INVERSE = re.compile(
    r"속도|성능(?! ?점수)|효율|빠르|빨라|처리량|speed|performance|faster|throughput", re.I
)
_GRADED = re.compile(
    r"(?P<noun>[가-힣]{2})[이가] (?:(?P<high>높은|큰|많은|긴)|낮은|작은|적은|짧은) "
)
_OLD, _NEW = (rf"(?<!\S)(?P<{name}>(?:\S+ ){{0,2}}\S+?)" for name in ("old", "new"))
_REPLACED = (
    re.compile(
        rf"{_OLD}(?:[을를]|에서| 대신) {_NEW}(?:으?로|[을를]) (?:바[꾸꿨꿔]|전환|교체|변경|대체|옮|이전|사용)"
    ),
    re.compile(rf"\b(?:from|[Rr]eplaced) {_OLD} (?:to|with) {_NEW}(?=[ ,.]|$)"),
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
    # Only as the sentence's outcome: before the work it may well have been getting worse.
    if len(claim.clauses) < 2 or not claim.is_korean:
        return
    clause = claim.clauses[-1]
    rises = _says_rises(" ".join(clause.text.split()[-2:]), True)
    if rises is None or clause.stance != "done" or _INVERSE.search(clause.text):
        return
    said = Vocabulary(clause.nouns)
    trends = {
        direction: statement
        for statement in claim.grounds.field("outcomes.measured", "outcomes.observed", "claim")
        for named, direction in _trends(statement)
        if all(map(said.has, named.words[-2:]))
    }
    if set(trends) == {not rises}:
        yield clause.span, trends[not rises]


def _trends(statement: Statement) -> Iterator[tuple[Phrase, bool]]:
    """Each thing that the statement has rise or fall."""
    for change in arithmetic.changes(statement.text, statement.figures):
        if named := phrases.measured(statement, change.span):
            yield named, change.after.value > change.before.value
    rises = _says_rises(" ".join(statement.text.split()[-2:]), True)
    subjects = [p for p in phrases.find(statement) if p.particle in ("이", "가")]
    if rises is not None and subjects:
        yield subjects[-1], rises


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
    for said in _replacements(claim.text):
        for statement in claim.grounds.field(
            "actions", "decisions", "title", "context", "user_role"
        ):
            for stated in _replacements(statement.text):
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


def _replacements(text: str) -> Iterator[re.Match[str]]:
    return chain.from_iterable(pattern.finditer(text) for pattern in _REPLACED)


def _shared_words(claim: Claim, ours: Span, statement: Statement, theirs: Span) -> int:
    stated = Vocabulary(word for word in statement.words if theirs.holds(word.span))
    return sum(stated.has(word) for word in claim.words if ours.holds(word.span))
