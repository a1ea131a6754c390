"""The words that carry a sentence's content, and whether another text has them too."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal

from harness.text import loanwords, terms
from harness.text.spans import Span
from harness.text.wordlists import load

WordKind = Literal["noun", "verb", "name", "product", "employer", "concept"]


@dataclass(frozen=True)
class Word:
    span: Span
    key: str  # a lemma, a stem, or a term's canonical name
    kind: WordKind
    surface: str
    spaced: str = ""  # in Korean, with what is attached to it: 문의 may be cut as 문 + 의

    @property
    def is_named(self) -> bool:
        return self.kind in ("name", "product", "employer")

    @property
    def is_noun(self) -> bool:
        return self.kind != "verb"

    def is_in(self, list_name: str) -> bool:
        return not listed(list_name).isdisjoint(_forms(self))


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    if not word.isascii():
        return word
    from snowballstemmer.english_stemmer import EnglishStemmer

    return str(EnglishStemmer().stemWord(irregular().get(word.lower(), word.lower())))


@cache
def irregular() -> dict[str, str]:
    return dict(pair.split(":") for pair in load("vocabulary")["irregular"].split())


@cache
def listed(name: str) -> frozenset[str]:
    """A list in `data/vocabulary.toml` or `data/senses.toml`, as written and as keys."""
    words = (load("vocabulary") | load("senses"))[name].split()
    return frozenset([*words, *map(stem, words)])


@cache
def _senses() -> dict[str, set[int]]:
    senses: dict[str, set[int]] = {}
    for number, line in enumerate(load("senses")["synonyms"].splitlines()):
        for word in line.split():
            senses.setdefault(stem(word), set()).add(number)
    return senses


def _forms(word: Word) -> set[str]:
    """A term is also the words that it is written in: `load balancer` has `load`."""
    parts = (
        re.findall(r"[A-Za-z][A-Za-z0-9]*|[가-힣]+", word.surface) if word.kind == "concept" else ()
    )
    return {word.key, *map(stem, parts)}


class Vocabulary:
    """What some text speaks of."""

    def __init__(self, words: Iterable[Word]) -> None:
        words = list(words)
        self._keys = {form for word in words for form in _forms(word)}
        for word in words:
            if word.is_named:  # "Spring Boot" supports "Spring", and "Amazon EKS" supports "EKS"
                self._keys.update(
                    map(
                        stem,
                        re.findall(r"\w+", " ".join([word.surface, *terms.spellings(word.key)])),
                    )
                )
        self._latin = (
            {w.surface for w in words if w.surface.isascii() and w.is_noun}
            if any(not w.surface.isascii() for w in words)
            else set()
        )
        self._spaced = " ".join({word.spaced for word in words})
        self._senses = {sense for key in self._keys for sense in _senses().get(key, ())}
        # The analyser cuts one compound in different places from one sentence to the next.
        self._solid = (
            "".join(
                ("" if previous and 0 <= word.span.start - previous.span.end <= 1 else "|")
                + word.surface
                for previous, word in zip([None, *words], words, strict=False)
            )
            .lower()
            .replace(" ", "")
        )

    def has(self, word: Word) -> bool:
        """In these very words."""
        if word.key in self._keys or (
            word.is_named and {stem(word.surface), stem(word.key)} & self._keys
        ):
            return True
        if word.kind == "concept" and (parts := _forms(word) - {word.key}) and parts <= self._keys:
            return True
        solid = word.surface.lower().replace(" ", "")
        if (
            word.kind != "product"
            and loanwords.looks_foreign(solid)
            and any(loanwords.spells(solid, s) for s in self._latin)
        ):
            return True
        return (
            word.is_noun
            and len(solid) > (3 if solid.isascii() else 1)
            and (solid in self._solid or solid in self._spaced)
        )

    def means(self, word: Word) -> bool:
        """In these words or others."""
        return self.has(word) or any(self._senses & _senses().get(f, set()) for f in _forms(word))
