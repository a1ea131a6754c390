"""A paragraph's evidence, sorted by what it can support.

A card's fields say much of that: `alternatives` were not done, `team_role` is others' work, and a
posting speaks of the company, never of the applicant.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from harness.text.cues import cue
from harness.text.reading import Reading
from harness.text.spans import Span
from harness.text.words import Vocabulary, Word

Source = Literal["story", "fact", "value", "application", "requirement", "profile"]
_POSTING: tuple[Source, ...] = ("application", "requirement")
# What an alternative or a denial is about stands before its topic particle, or its verdict.
_TOPIC_END = re.compile(
    r"(?<![하되있없않가오쓰보주두리기내치우르])[은는] |(?<=처리|관리|분리|정리|쿼리|추가|평가|설치|배치|정보)[은는] |:"
)
_NOT_DONE = re.compile(
    r"[하보쓰]지[는도]? ?[않못]|[가-힣]지 못|(?:적|경험|이력)[은이도]? ?없|미[사적도측]|안 [함됨]|아님"
)
_NEVER_USED = re.compile(
    r"(?:사용|도입|적용|채택|경험)(?:하|해 보)지[는도]? ?[않못]|(?:써|다뤄) ?[보본]|미(?:사용|도입|적용)"
    r"|\b(?:never|not) (?:used?|adopted|tried|worked with)\b",
    re.IGNORECASE,
)
_VERDICT = re.compile(
    r" (?:was|were|is|has|rejected|considered|evaluated|deferred|dropped|not|ruled)\b"
)


@dataclass(frozen=True)
class Statement(Reading):
    """One sentence of a record."""

    record: str
    field: str

    @cached_property
    def denied(self) -> tuple[Word, ...]:
        """The words for what it says was not done."""
        if self.field == "alternatives":
            return self._before(_TOPIC_END.search(self.text) or _VERDICT.search(self.text))
        # Elsewhere "오류가 재발하지 않음" is a result or a symptom, and denies no experience.
        if self.field not in ("claim", "user_role") and not _NEVER_USED.search(self.text):
            return ()
        denials = [c for c in self.clauses if c.stance == "negated"]
        if not denials or not _is_about_doing(denials[-1].text):
            return ()
        if self.is_korean and not denials[-1].nouns:  # "Flink는 문서만 읽었고 써 보지 않음"
            start = max(
                (c.span.start for c in self.clauses if c.nouns and c.span < denials[-1].span),
                default=0,
            )
            topics = list(_TOPIC_END.finditer(self.text))
            return (
                self._before(topics[-1])
                if topics
                else tuple(w for w in self.words if w.span.start >= start)
            )
        return denials[-1].words

    def _before(self, end: re.Match[str] | None) -> tuple[Word, ...]:
        limit = end.start() + 1 if end else self.clauses[0].span.end if self.clauses else 0
        return tuple(word for word in self.words if word.span.end <= limit)

    @cached_property
    def affirmed(self) -> tuple[Word, ...]:
        return tuple(word for word in self.words if word not in self.denied)

    def affirms_cue(self, name: str) -> bool:
        return self.field != "alternatives" and any(
            (clause := self.clause_at(Span.of(match))) and clause.stance != "negated"
            for match in cue(name).finditer(self.text)
        )

    def __str__(self) -> str:
        return f'{self.record} {self.field}: "{self.text}"'


def _is_about_doing(denial: str) -> bool:
    """As against "중복 없음" or "No failed requests", which report a result."""
    if not denial.isascii():
        return bool(_NOT_DONE.search(denial))
    return not re.search(
        r"\b(?:no|without) (?:[\w-]+ ){0,2}(?:fail|error|incident|crash|downtime|regress|loss|outage|bug)",
        denial,
        re.I,
    )


@dataclass(frozen=True)
class Evidence:
    id: str
    source: Source
    statements: tuple[Statement, ...]
    digest: str = ""
    story: str | None = None  # the experience that a story or a fact belongs to
    owner_scope: str | None = None


def vocabulary(statements: Iterable[Statement]) -> Vocabulary:
    return Vocabulary(word for statement in statements for word in statement.affirmed)


@dataclass(frozen=True)
class Grounds:
    """What one paragraph may draw on."""

    cited: tuple[Evidence, ...]
    background: tuple[Evidence, ...] = ()  # has no ID to cite: the profile, the company's name
    uncited: tuple[Evidence, ...] = ()  # other facts of the cited stories; they license no figure

    @cached_property
    def statements(self) -> list[Statement]:
        return [s for item in (*self.cited, *self.background) for s in item.statements]

    @cached_property
    def posting(self) -> list[Statement]:
        items = (*self.cited, *self.background)
        return [s for item in items if item.source in _POSTING for s in item.statements]

    @cached_property
    def own(self) -> list[Statement]:
        """What is cited about the applicant."""
        items = (*self.cited, *self.background)
        return [s for item in items if item.source not in _POSTING for s in item.statements]

    @cached_property
    def unlisted(self) -> list[Statement]:
        return [statement for item in self.uncited for statement in item.statements]

    @cached_property
    def denials(self) -> list[Statement]:
        """Leaving a limiting fact uncited does not make it go away."""
        return [statement for statement in (*self.own, *self.unlisted) if statement.denied]

    @cached_property
    def company(self) -> str:
        return next((s.text for s in self.posting if s.field == "company"), "")

    @cached_property
    def lived(self) -> Vocabulary:
        """All that the applicant's records affirm."""
        return vocabulary([*self.own, *self.unlisted])

    @cached_property
    def done(self) -> Vocabulary:
        """What the applicant did. Others' work and the reasons for a rejection prove none of it."""
        aside = ("team_role", "alternatives", "constraints")
        told = (s for s in self.own if s.field not in aside and not s.denied)
        return Vocabulary(
            w for s in told for c in s.clauses if c.subject != "other" for w in c.words
        )

    @cached_property
    def reported(self) -> Vocabulary:
        """What a result may be about: the outcomes, the problem, and what was worked on."""
        fields = ("outcomes", "claim", "context", "title", "actions", "reflection", "origin")
        return vocabulary([*self.field(*fields), *self.unlisted])

    @cached_property
    def mentioned(self) -> Vocabulary:
        return Vocabulary(word for s in (*self.statements, *self.unlisted) for word in s.words)

    @cached_property
    def posted(self) -> Vocabulary:
        return vocabulary(self.posting)

    def field(self, *names: str) -> list[Statement]:
        return [statement for statement in self.own if statement.field.startswith(names)]

    def unseen(self, words: Iterable[Word]) -> list[Word]:
        return [word for word in words if not self.mentioned.means(word)]
