"""What the Korean and the English reader both give back."""

from dataclasses import dataclass
from typing import Literal

from harness.text.cues import cue
from harness.text.spans import Span
from harness.text.words import Word

Stance = Literal["done", "negated", "rejected", "planned", "reflected"]
Subject = Literal["myself", "team", "other", "unstated"]


@dataclass(frozen=True)
class Clause:
    span: Span
    text: str
    words: tuple[Word, ...]
    stance: Stance
    subject: Subject
    past: bool
    modifies: bool = False  # it describes the noun that follows

    @property
    def asserts(self) -> bool:
        return self.stance in ("done", "reflected")

    @property
    def nouns(self) -> list[Word]:
        return [word for word in self.words if word.is_noun]


def stance_of(text: str) -> Stance | None:
    """The stance that a clause marks in its own words."""
    if cue("planned").search(text):
        return "planned"
    if cue("negated").search(cue("not_negated").sub("", text)):
        return "negated"
    if cue("rejected").search(text):
        return "rejected"
    return "reflected" if cue("reflected").search(text) else None
