"""The frozen values that rules take, and the flag that they give back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

from harness.text import quantities
from harness.text.draft import Draft
from harness.text.spans import Span

Standing = Literal["usable", "pending", "blocked", "unknown"]
Source = Literal["story", "fact", "value", "application", "requirement", "profile"]


@dataclass(frozen=True)
class Statement:
    """One sentence of a record."""

    record: str
    field: str
    text: str

    @cached_property
    def figures(self) -> quantities.Figures:
        return quantities.find(self.text)

    def __str__(self) -> str:
        return f'{self.record} {self.field}: "{self.text}"'


@dataclass(frozen=True)
class Evidence:
    id: str
    source: Source
    statements: tuple[Statement, ...]
    digest: str = ""
    story: str | None = None  # the experience that a story or a fact belongs to
    owner_scope: str | None = None


@dataclass(frozen=True)
class Grounds:
    """What one paragraph may draw on."""

    cited: tuple[Evidence, ...]
    background: tuple[Evidence, ...] = ()  # has no ID to cite: the profile, the company's name
    uncited: tuple[Evidence, ...] = ()  # other facts of the cited stories; they license nothing

    @property
    def statements(self) -> list[Statement]:
        return [s for item in (*self.cited, *self.background) for s in item.statements]


@dataclass(frozen=True)
class Claim:
    """One sentence of a draft. A flag's span is within that sentence."""

    text: str
    grounds: Grounds

    @cached_property
    def figures(self) -> quantities.Figures:
        return quantities.find(self.text)


@dataclass(frozen=True)
class Answer:
    """A whole draft, with what its question and the workspace demand of it."""

    draft: Draft
    limit: int | None = None
    minimum: int | None = None
    count_spaces: bool = True
    required_format: str | None = None
    outline: frozenset[str] = frozenset()
    standing: Mapping[str, Standing] = field(default_factory=dict)  # of each cited ID
    do_not_use: tuple[str, ...] = ()


@dataclass(frozen=True)
class Flag:
    span: Span
    message: str
    next_step: str
    evidence: tuple[Statement, ...] = ()
