"""Length as an application form counts it."""


def count(text: str, *, spaces: bool) -> int:
    """Characters; with spaces, a line break counts as one."""
    return len(text) if spaces else sum(not character.isspace() for character in text)
