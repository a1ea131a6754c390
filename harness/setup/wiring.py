"""`harness init`, and `harness init --remove`."""

from pathlib import Path

from harness.core import command
from harness.core.language import tr
from harness.core.locks import locked
from harness.setup import installed, settings
from harness.workspace import creation, store
from harness.workspace.layout import FOLDER, LOCK, Layout


def wire(project: Path) -> list[str]:
    for name in (settings.SHARED, settings.LOCAL):
        settings.read(project / name)  # refuse before anything is written
    layout = Layout(str(project))
    lines = store.adoption_notice(creation.create(layout))
    with locked(layout.path(LOCK)):
        shared, local = (settings.read(project / n) for n in (settings.SHARED, settings.LOCAL))
        manifest = installed.Manifest.read(project)
        kept = installed.install(project, manifest)
        for kind, rules in settings.add_permissions(shared).items():
            manifest.permissions[kind] = sorted({*manifest.permissions.get(kind, ()), *rules})
        # The command's path is this machine's, so it stays out of the file that is committed.
        settings.add_hooks(local, [*command.installed(), "hook"])
        manifest.write(project)
        settings.save(project / settings.SHARED, shared)
        settings.save(project / settings.LOCAL, local)
    lines += _kept(kept)
    if ".claude/.gitignore" in kept:
        lines.append(
            tr(
                f"Keep {settings.LOCAL} out of git: it names a path on this machine.",
                f"{settings.LOCAL}에는 이 컴퓨터의 경로가 들어 있으니 git에 올리지 마세요.",
            )
        )
    if (shared | local).get("disableAllHooks"):
        lines.append(
            tr(
                "`disableAllHooks` is set in this folder's settings, so no check will run.",
                "이 폴더의 설정에 `disableAllHooks`가 켜져 있어 검사가 실행되지 않습니다.",
            )
        )
    return [
        *lines,
        tr(
            f"Workspace: {layout.folder} (private, ignored by git)\n"
            "Claude Code: hooks, skills and rules are in .claude/\n"
            "Next: start `claude` in that folder itself, not in a subfolder, and hand it a "
            "résumé, a posting and its questions.",
            f"작업 공간: {layout.folder} (본인만 접근, git 제외)\n"
            "Claude Code: 훅과 스킬, 규칙을 .claude/에 설치했습니다.\n"
            "다음: 하위 폴더가 아닌 바로 그 폴더에서 `claude`를 실행하고 이력서와 공고, 문항을 "
            "건네세요.",
        ),
    ]


def unwire(project: Path) -> list[str]:
    shared, local = (settings.read(project / name) for name in (settings.SHARED, settings.LOCAL))
    manifest = installed.Manifest.read(project)
    settings.remove_permissions(shared, manifest.permissions)
    settings.remove_hooks(local)
    settings.save(project / settings.SHARED, shared)
    settings.save(project / settings.LOCAL, local)
    return [
        *_kept(installed.uninstall(project, manifest)),
        tr(
            f"Claude Code is unwired. {FOLDER}/ was left as it is.",
            f"Claude Code 연결을 해제했습니다. {FOLDER}/ 폴더는 그대로 두었습니다.",
        ),
    ]


def _kept(names: list[str]) -> list[str]:
    return [tr(f"Kept your own {name}", f"직접 작성한 파일은 그대로 둠: {name}") for name in names]
