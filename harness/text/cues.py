"""The patterns in `data/cues.toml`, compiled when first used."""

import re
from functools import cache

from harness.text.wordlists import load


def source(name: str) -> str:
    return f"(?:{'|'.join(load('cues')[name])})"


@cache
def cue(name: str) -> re.Pattern[str]:
    return re.compile(source(name), re.IGNORECASE)
