"""Finds and reads the draft that a question links."""

import os
import re

from harness.core import files
from harness.core.errors import HarnessError
from harness.core.findings import Finding
from harness.core.language import tr
from harness.text import draft
from harness.workspace.layout import DRAFTS, Layout, shown
from harness.workspace.records import normalised
from harness.workspace.workspace import Workspace

MAX_CHARACTERS = 100_000
_VERSIONED = re.compile(r"(.+)-v([0-9]{1,6})\.\w+")


class NoDraft(Exception):
    """The linked file cannot be checked; the message says why."""


def name_of(workspace: Workspace, question: str) -> str | None:
    link = workspace.questions[question].draft_file
    return workspace.layout.draft_name(link) if link else None


def latest(layout: Layout, stem: str) -> str | None:
    """The highest version of a draft that is named in the usual way, as a `draft_file`."""
    found = (_VERSIONED.fullmatch(name) for name in layout.drafts())
    versions = [(int(m[2]), m[0]) for m in found if m and m[1] == f"{DRAFTS}/{stem}"]
    return shown(max(versions)[1]) if versions else None


def is_started(workspace: Workspace, question: str) -> bool:
    """Whether there is, or should be, a draft to judge."""
    stored, name = workspace.questions[question], name_of(workspace, question)
    if name and os.path.lexists(workspace.layout.path(name)):
        return True
    was_drafted = stored.status in ("drafted", "verified", "user_approved")
    return was_drafted or bool(stored.draft_file and not name)


def read(workspace: Workspace, question: str) -> draft.Draft:
    if not (name := name_of(workspace, question)):
        raise NoDraft(
            tr(
                "the question links no draft under .cover-letter/drafts/",
                "문항에 연결된 초안이 .cover-letter/drafts/ 안에 없습니다",
            )
        )
    try:
        text = files.read_text(workspace.layout.path(name))
    except FileNotFoundError:
        raise NoDraft(
            tr("the linked draft does not exist", "연결된 초안 파일이 없습니다")
        ) from None
    except files.UnreadableText:
        text = None
    if text is None or len(text) > MAX_CHARACTERS:
        raise HarnessError(
            tr(
                f"{shown(name)} is not a text file of at most {MAX_CHARACTERS:,} characters. "
                "Save the answer there as UTF-8 text.",
                f"{shown(name)}: {MAX_CHARACTERS:,}자 이하의 텍스트 파일이 아닙니다. "
                "답변을 UTF-8 텍스트로 저장하세요.",
            )
        )
    return draft.parse(text)


def unlinked(workspace: Workspace) -> list[Finding]:
    """A warning for each draft that nothing checks. Earlier versions of a linked one are fine."""
    linked = {normalised(name) for q in workspace.questions if (name := name_of(workspace, q))}
    latest = {match[1]: int(match[2]) for name in linked if (match := _VERSIONED.fullmatch(name))}
    found = []
    for name in workspace.layout.drafts():
        version = _VERSIONED.fullmatch(normalised(name))
        earlier = version and int(version[2]) < latest.get(version[1], 0)
        editors_file = "/." in name or name.endswith("~")
        if not (normalised(name) in linked or earlier or editors_file):
            found.append(
                Finding(
                    rule="unlinked-draft",
                    category="form",
                    severity="warning",
                    file=shown(name),
                    message=tr(
                        "no question links this draft, so it is not verified",
                        "어느 문항에도 연결되지 않아 검증되지 않은 초안입니다",
                    ),
                    next_step=tr(
                        "If it is an answer, set the question's `draft_file` to this path.",
                        "답변 초안이라면 문항의 `draft_file`에 이 경로를 적으세요.",
                    ),
                )
            )
    return found
