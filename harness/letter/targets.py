"""Turns what a person typed (`q1`, `A001 Q001`, `A001`) into IDs."""

import re
import unicodedata
from collections.abc import Sequence

from harness.core.errors import HarnessError
from harness.core.language import tr
from harness.workspace.workspace import Workspace


def ids(words: Sequence[str]) -> list[str]:
    """IDs in their stored spelling; other words, such as `profile`, in lower case."""
    found = []
    for word in re.findall(r"[^\s,]+", unicodedata.normalize("NFKC", " ".join(words))):
        if pair := re.fullmatch(r"(?i)(A[0-9]+)[-/](Q[0-9]+)", word):
            found += ids(pair.groups())
        elif match := re.fullmatch(r"([A-Za-z])([0-9]{1,9})", word):
            found.append(match[1].upper() + match[2].zfill(3))
        else:
            found.append(word.lower())
    return found


def unknown(workspace: Workspace, key: str) -> HarnessError:
    key = workspace.mask(key)
    return HarnessError(
        tr(
            f"There is no such ID here: {key}. `harness status` and `harness confirm` list IDs.",
            f"여기에 쓸 수 없는 ID입니다: {key}. ID는 `harness status`에서 확인하세요.",
        )
    )


def questions(workspace: Workspace, words: Sequence[str]) -> list[str]:
    """An application means all its questions, unless questions follow it."""
    keys, found = ids(words), []
    application = None
    for key, following in zip(keys, [*keys[1:], ""], strict=False):
        if key in workspace.applications:
            application = key
            if not following.startswith("Q"):
                found += _all_of(workspace, key)
        elif key not in workspace.questions:
            choices = ", ".join([*workspace.applications, *workspace.questions][:12])
            raise HarnessError(f"{unknown(workspace, key)} ({choices})")
        elif application not in (None, workspace.records[key].parent):
            raise HarnessError(
                tr(
                    f"{key} is no question of {application}.",
                    f"{application}에 없는 문항입니다: {key}",
                )
            )
        else:
            found.append(key)
    if not found:
        raise HarnessError(
            tr(
                "Name a question or an application, such as Q001 or A001.",
                "Q001이나 A001처럼 문항 또는 지원처 ID를 적으세요.",
            )
        )
    return list(dict.fromkeys(found))


def _all_of(workspace: Workspace, application: str) -> list[str]:
    if found := [question.id for question in workspace.applications[application].questions]:
        return found
    raise HarnessError(tr(f"{application} has no questions.", f"{application}에 문항이 없습니다."))


def active(workspace: Workspace) -> str | None:
    question = workspace.session.active_question_id
    return question if question in workspace.questions else None
