"""The applicant's own acts: confirm, waive, approve, forget."""

from typing import Annotated

import typer

from harness.cli.output import AsJson, here, print_json, say
from harness.core.actor import require_person
from harness.core.errors import HarnessError, Refused
from harness.core.language import tr
from harness.letter import approval, basis, confirmation, forgetting, pending, waiving
from harness.workspace import store


def _require_person(act: str, words: list[str]) -> None:
    typed = " ".join([act, *words])
    require_person(f"harness {typed}", f"/{typed}")


def confirm(
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID… | all]")] = None,
    lock: Annotated[
        bool | None,
        typer.Option(
            "--lock/--unlock",
            help=tr("Lock a story or value against edits.", "경험이나 가치관을 잠그거나 풉니다."),
            show_default=False,
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    if ids:
        _require_person("confirm", ids + {None: [], True: ["--lock"], False: ["--unlock"]}[lock])
        lines = confirmation.confirm(here(), ids, lock)
        print_json({"ok": True, "recorded": lines}) if as_json else say(lines)
    elif lock is not None:
        raise HarnessError(tr("Name what to lock or unlock.", "잠그거나 풀 기록의 ID를 적으세요."))
    elif as_json:
        print_json({"pending": [item.as_json() for item in pending.show(store.load(here()))]})
    else:
        say([pending.render(pending.show(store.load(here())))])


def waive(findings: Annotated[list[str], typer.Argument(metavar="FINDING")]) -> None:
    _require_person("waive", findings)
    say(waiving.waive(here(), findings))


def approve(
    target: Annotated[list[str], typer.Argument(metavar="Q… | A")],
    confirm_all: Annotated[
        bool,
        typer.Option(
            "--confirm-all",
            help=tr("Give all six confirmations at once.", "여섯 가지 확인에 한꺼번에 동의합니다."),
        ),
    ] = False,
) -> None:
    _require_person("approve", target)
    seen = None
    if not confirm_all:
        # The lock is not held while a person reads; `approve` checks that nothing has changed.
        seen = approval.propose(store.load(here()), target)
        _ask(seen)
    lines, _ = approval.approve(here(), target, seen)
    say(lines)


def _ask(proposals: list[approval.Proposal]) -> None:
    for proposal in proposals:
        say([f"── {proposal.question} ({proposal.length}) ──", proposal.text, ""])
        say(finding.render() for finding in proposal.notes)
    for statement in basis.confirmations().values():
        try:
            answer = input(f"{statement} [y/N] ")
        except EOFError:
            answer = ""
        if answer.strip().lower() not in ("y", "yes", "예", "네", "ㅛ"):  # ㅛ is the Y key
            raise Refused(
                tr(
                    "Nothing was approved: it takes a yes to all six, or --confirm-all.",
                    "승인하지 않았습니다. 여섯 가지 모두 y로 답하거나 --confirm-all을 붙이세요.",
                )
            )


def forget(ids: Annotated[list[str], typer.Argument(metavar="ID")]) -> None:
    require_person(" ".join(["harness forget", *ids]))
    say(forgetting.forget(here(), ids))
