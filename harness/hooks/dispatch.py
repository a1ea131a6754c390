"""`harness hook`: reads one event and hands it to its module.

Each module has `handle(event)`, and `failed(event, cause)` for when `handle` itself breaks:
Claude Code lets a crashed hook's event through, which here would read as "clean".
"""

import json
import os
import sys

from harness.core.errors import describe
from harness.core.language import tr
from harness.hooks.event import Event, Reply
from harness.workspace import layout

_MODULES = {
    "SessionStart": "session_start",
    "UserPromptExpansion": "user_prompt_expansion",
    "PreToolUse": "pre_tool_use",
    "PostToolUse": "post_tool_use",
    "PostToolUseFailure": "post_tool_use",
    "Stop": "stop",
}


def run() -> int:
    # Bytes both ways: the locale's encoding may be cp949 or ASCII, and the protocol is UTF-8.
    reply = answer(sys.stdin.buffer.read())
    for stream, text in ((sys.stdout, reply.stdout), (sys.stderr, reply.stderr)):
        if text:
            stream.buffer.write(text.encode("utf-8", "replace") + b"\n")
            stream.flush()
    return reply.status


def answer(raw: bytes) -> Reply:
    try:
        payload = json.loads(raw.decode("utf-8-sig", "replace"))
        is_handled = payload["hook_event_name"] in _MODULES
    except (ValueError, LookupError, TypeError, RecursionError):
        # Exit 2 would block an event that nobody can name, perhaps for ever.
        return Reply(
            1,
            stderr=tr(
                "harness hook: standard input is no Claude Code event; nothing was checked.",
                "harness hook: 표준 입력이 Claude Code 이벤트가 아니어서 검사하지 못했습니다.",
            ),
        )
    # The event's own `cwd` follows the agent's `cd`.
    start = os.environ.get("CLAUDE_PROJECT_DIR") or payload.get("cwd")
    place = layout.find(start if isinstance(start, str) else os.curdir)
    return respond(Event(payload, place)) if is_handled and place else Reply()


def respond(event: Event) -> Reply:
    module = __import__(f"harness.hooks.{_MODULES[event.name]}", fromlist=["handle"])
    try:
        reply: Reply = module.handle(event)
    except Exception as error:
        if os.environ.get("HARNESS_DEBUG"):
            sys.excepthook(type(error), error, error.__traceback__)
        reply = module.failed(event, describe(error))
    return reply
