"""Writes approved answers to a new file. It trusts no stamp: everything is checked again."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Literal

from harness.core import files
from harness.core.errors import Refused
from harness.core.findings import errors
from harness.core.language import tr
from harness.letter import basis, targets, verification
from harness.letter.verification import Result
from harness.workspace import store
from harness.workspace.layout import EXPORTS, Layout
from harness.workspace.workspace import Workspace

Format = Literal["txt", "md"]


@dataclass(frozen=True)
class Export:
    path: str
    text: str
    results: tuple[Result, ...]


def export(layout: Layout, words: Sequence[str], format: Format = "txt") -> Export:
    with store.editing(layout) as workspace:
        report = verification.verify(workspace, targets.questions(workspace, words))
        reasons = [line for result in report.results if (line := _refusal(workspace, result))]
        if reasons or not report.ok:
            message = "\n".join([tr("Nothing was exported.", "내보내지 않았습니다."), *reasons])
            raise Refused(message, errors(report.all_findings))
        text = _compose(workspace, report.results, format)
        files.make_private_folder(layout.path(EXPORTS))
        path = _new_path(layout, report.results, format)
        files.write_text(path, text)
    return Export(path, text, report.results)


def _refusal(workspace: Workspace, result: Result) -> str | None:
    key, reason = result.question, basis.why_not_approved(workspace, result)
    return reason and tr(
        f"{key}: {reason}. Once it verifies, the applicant types `/approve {key}`.",
        f"{key}: {reason}. 검증을 통과하면 지원자가 `/approve {key}` 명령을 입력해야 합니다.",
    )


def _compose(workspace: Workspace, results: tuple[Result, ...], format: Format) -> str:
    """One answer is exactly the text that was counted. Several each get their question."""
    texts = {result.question: result.draft.submission for result in results if result.draft}
    if len(texts) == 1:
        return next(iter(texts.values()))
    sections = []
    for number, (key, text) in enumerate(texts.items(), 1):
        prompt = " ".join(workspace.mask(workspace.questions[key].prompt).split())
        sections.append(f"{'## ' if format == 'md' else ''}{number}. {prompt}\n\n{text}\n")
    return "\n\n".join(sections)


def _new_path(layout: Layout, results: tuple[Result, ...], format: Format) -> str:
    parts = list(dict.fromkeys(result.application for result in results))[:3]
    stem = "-".join([*parts, results[0].question] if len(results) == 1 else parts)
    names = (f"{EXPORTS}/{stem}{f'-{n}' if n > 1 else ''}.{format}" for n in count(1))
    return layout.path(
        next(n for n in names if not os.path.lexists(os.path.join(layout.folder, n)))
    )


def exported_texts(layout: Layout) -> list[str]:
    texts = []
    with suppress(FileNotFoundError):
        for entry in os.scandir(layout.path(EXPORTS)):
            if entry.is_file(follow_symlinks=False):
                with suppress(files.UnreadableText):
                    texts.append(files.read_text(entry.path))
    return texts
