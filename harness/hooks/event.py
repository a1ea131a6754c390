"""One hook call: what Claude Code sent, and the ways to answer it."""

from __future__ import annotations

import json
import os

from harness.workspace.layout import Layout

TYPE_CHECKING = False  # `typing` is too slow to import in an idle hook
if TYPE_CHECKING:
    from typing import Any


class Event:
    def __init__(self, payload: dict[str, Any], layout: Layout) -> None:
        self.payload = payload
        self.layout = layout
        self.name = self.text("hook_event_name")
        self.tool = self.text("tool_name")
        tool_input = payload.get("tool_input")
        self.tool_input: dict[str, Any] = tool_input if isinstance(tool_input, dict) else {}

    def text(self, field: str) -> str:
        value = self.payload.get(field)
        return value if isinstance(value, str) else ""

    @property
    def cwd(self) -> str:
        return self.text("cwd") or self.layout.project

    @property
    def written_file(self) -> str | None:
        """The file that an editing tool is aimed at."""
        if self.tool not in ("Write", "Edit", "MultiEdit", "NotebookEdit"):
            return None
        path = self.tool_input.get("file_path") or self.tool_input.get("notebook_path")
        return os.path.join(self.cwd, os.path.expanduser(path)) if isinstance(path, str) else None


class Reply:
    def __init__(self, status: int = 0, stdout: str = "", stderr: str = "") -> None:
        self.status, self.stdout, self.stderr = status, stdout, stderr


def block(reason: str) -> Reply:
    return Reply(2, stderr=reason)


def tell(event: str, *, person: str = "", model: str = "") -> Reply:
    """Let the event go ahead, with a word for the applicant, the model or both."""
    output: dict[str, object] = {"systemMessage": person} if person else {}
    if model:
        output["hookSpecificOutput"] = {"hookEventName": event, "additionalContext": model}
    return Reply(stdout=json.dumps(output) if output else "")
