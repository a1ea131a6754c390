"""Flags a technology, an employer or another proper name that the cited evidence never mentions.

Evidence: Redis와 PostgreSQL로 대기열 구현
Flagged: 대기열을 카프카로 구현했습니다.
Flagged: 대기열을 FluxQueue로 구현했습니다.
Flagged: 네이버에서 대기열을 구현했습니다.
Accepted: 대기열을 레디스와 Postgres로 구현했습니다.
Accepted: Kafka는 써 보지 않았습니다.
Accepted: 입사 후에는 Kafka를 배우고 싶습니다.
Known limit: a name in Hangul or in lower case that is on no list may pass for an ordinary word.
"""

import re
from collections.abc import Iterator

from harness.core.language import tr
from harness.rules import company
from harness.rules.inputs import Claim, Flag
from harness.rules.steps import mend_or_ask
from harness.text import terms
from harness.text.spans import Span
from harness.text.words import Word

NAME = "unsupported-name"


def check(claim: Claim) -> Iterator[Flag]:
    names = company.mentions(claim)
    for word in claim.words:
        if not word.is_named or claim.grounds.mentioned.has(word) or not claim.affirms(word.span):
            continue
        if any(name.overlaps(word.span) for name in names) or not _is_a_name(claim, word):
            continue
        yield Flag(
            word.span,
            tr("the cited evidence does not mention this", "인용한 근거에 나오지 않는 이름입니다"),
            mend_or_ask(),
        )


def _varies_a_known_name(claim: Claim, word: Word) -> bool:
    """A maker's name before its product, or a longer or shorter spelling of a stated name."""
    following = next((w for w in claim.words if w.span.start == word.span.end + 1), None)
    is_solid = claim.text[word.span.end : word.span.end + 1] == " "
    leading = next((w for w in claim.words if w.span.end == word.span.start - 1), None)
    if (
        word.kind == "name"
        and leading
        and leading.is_named
        and claim.grounds.mentioned.has(leading)
    ):
        return True
    if following and is_solid and following.is_named and claim.grounds.mentioned.has(following):
        return True
    spelling = terms.squash(word.surface).lower()
    if not spelling.isalpha() and any(
        spelling in terms.squash(s.text).lower() for s in claim.grounds.statements
    ):
        return True
    if (digits := re.search("[0-9]{3,}", spelling)) and any(
        digits[0] in s.text for s in claim.grounds.own
    ):
        return True  # M365
    stated = (w.surface for s in claim.grounds.statements for w in s.words if w.is_named)
    forms = {form for name in stated for form in (name.lower(), _shortened(name).lower())}
    return word.kind == "name" and any(
        len(min(f, spelling, key=len)) > 3
        and abs(len(f) - len(spelling)) <= 3
        and (f in spelling or spelling in f)
        for f in forms
    )


def _spells_out_an_acronym(claim: Claim, word: Word) -> bool:
    for phrase in re.finditer(r"[A-Z][\w/]*(?: [A-Z][A-Za-z]+)+", claim.text):
        if Span.of(phrase).overlaps(word.span):
            initials = "".join(re.findall("[A-Z]", phrase[0]))
            stated = (
                w.surface for s in claim.grounds.statements for w in s.words if w.surface.isupper()
            )
            return any(len(acronym) > 1 and acronym in initials for acronym in stated)
    return False


def _shortened(name: str) -> str:
    first, *rest = name.split()
    return first + "".join(part[0] for part in rest)


def _is_a_name(claim: Claim, word: Word) -> bool:
    if _varies_a_known_name(claim, word):
        return False
    if word.kind == "employer":  # "Apple's screen reader" claims no job at Apple
        return claim.text[word.span.end :].startswith("에서") or claim.text[
            : word.span.start
        ].endswith(("at ", "At "))
    if word.kind == "product":
        return not word.is_in("commonplace")
    if not word.surface.isascii():  # only its place in the sentence shows that it is a tool
        is_whole = not re.search(r"[A-Za-z] $", claim.text[: word.span.start])
        return is_whole and bool(
            re.match(
                r"(?:으?로|에서|[을를] (?:사용|활용|도입|이용|적용|붙|연동)\S*) ",
                claim.text[word.span.end :],
            )
        )
    if word.surface.isupper() and len(word.surface) <= 3:
        return False  # most likely the short form of an ordinary term
    if _spells_out_an_acronym(claim, word):
        return False
    tool_like = not word.surface[1:].islower()
    if not tool_like and re.match(
        r"(?: [A-Z]\w+)? (?:패턴|방식|기법|구조|pattern)", claim.text[word.span.end :]
    ):
        return False  # the English name of a technique
    return (
        claim.is_korean
        or tool_like
        or bool(
            re.search(
                r"\b(?:with|in|using|used|on|to|at|and|via|through|of|into|from|added|adopted) $",
                claim.text[: word.span.start],
            )
        )
    )
