"""The noun phrases of a sentence: runs of nouns with nothing but a space between them."""

import re
from dataclasses import dataclass

from harness.text.reading import Reading
from harness.text.spans import Span
from harness.text.words import Word


@dataclass(frozen=True)
class Phrase:
    words: tuple[Word, ...]
    particle: str  # what is attached to its last word, in Korean

    @property
    def span(self) -> Span:
        return Span(self.words[0].span.start, self.words[-1].span.end)


def find(reading: Reading, within: Span | None = None) -> list[Phrase]:
    runs: list[list[Word]] = []
    for word in reading.words:
        if word.is_noun and (within is None or within.holds(word.span)):
            gap = reading.text[runs[-1][-1].span.end : word.span.start] if runs else "|"
            if re.fullmatch(r"[가-힣]??(?<![은는이가을를에로와과도만])[ -]?", gap):
                runs[-1].append(word)
            else:
                runs.append([word])
    return [
        Phrase(tuple(run), re.split("[^가-힣]", reading.text[run[-1].span.end :][:8])[0])
        for run in runs
    ]
