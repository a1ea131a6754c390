"""Finds the secrets in stored JSON."""

from collections.abc import Iterator

from harness.text import personal
from harness.workspace import jsontree
from harness.workspace.jsontree import Json


def paths(node: Json) -> Iterator[str]:
    """The path of each value that holds one, itself made safe to print."""
    for path, value in jsontree.leaves(node, "$"):
        labelled = f"{path.rpartition('.')[2]}={value}"  # the key may be what marks it as a secret
        if personal.stored_secrets(labelled) or personal.secrets(path):
            yield personal.mask(path)
