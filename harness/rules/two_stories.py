"""Points out a plan or a lesson that names two experiences. It moves no fact between them."""

from collections.abc import Iterator

from harness.rules import merged_stories
from harness.rules.inputs import Claim, Flag

NAME = "two-stories"


def check(claim: Claim) -> Iterator[Flag]:
    if stories := merged_stories.drawn_on(claim, claim.clauses):
        yield merged_stories.flag(claim, stories)
