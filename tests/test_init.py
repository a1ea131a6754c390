import json
import subprocess

import pytest

from harness.setup import settings
from tests.support import AGENT, ROOT, Project

OWN_SETTINGS = {
    "model": "opus",
    "permissions": {"allow": ["Bash(ls *)", "Bash(harness confirm)"]},
    "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "say harness hook"}]}]},
}


def mode(path):
    return path.stat().st_mode & 0o777


def test_init_makes_a_valid_private_workspace_that_git_ignores(empty):
    subprocess.run(["git", "init", "-q"], cwd=empty.root, check=True)
    empty.ok("init")
    assert empty.ok("status", "--json").json["stage"] == "NEW"
    empty.ok("validate")
    assert {mode(p) for p in empty.folder.rglob("*") if p.is_file()} == {0o600}
    assert {mode(p) for p in (empty.folder, *empty.folder.rglob("*")) if p.is_dir()} == {0o700}
    subprocess.run(["git", "add", "-A"], cwd=empty.root, check=True)
    staged = subprocess.check_output(["git", "ls-files"], cwd=empty.root, text=True).split()
    assert ".claude/settings.json" in staged
    assert not [name for name in staged if ".cover-letter" in name or "local" in name]
    assert not any(str(ROOT) in (empty.root / name).read_text("utf-8") for name in staged)


def test_a_rerun_repairs_privacy_and_changes_nothing_else(untouched):
    untouched.ok("init")
    untouched.write("drafts/내 메모.txt", "그대로")
    before = untouched.files()
    untouched.write(".gitignore", "*\n!stories.json\n")
    untouched.folder.chmod(0o755)
    (untouched.folder / "stories.json").chmod(0o644)
    untouched.ok("init")
    assert untouched.files() == before
    assert (mode(untouched.folder), mode(untouched.folder / "stories.json")) == (0o700, 0o600)


def test_the_users_own_files_and_entries_survive_init_and_remove(empty):
    own = {
        ".claude/settings.json": json.dumps(OWN_SETTINGS, indent=2) + "\n",
        ".claude/settings.local.json": json.dumps(OWN_SETTINGS, indent=2) + "\n",
        ".claude/skills/verify/SKILL.md": "mine",
        "CLAUDE.md": "mine",
        "AGENTS.md": "mine",
    }
    for name, text in own.items():
        (empty.root / name).parent.mkdir(parents=True, exist_ok=True)
        (empty.root / name).write_text(text)
    assert "Kept your own .claude/skills/verify/SKILL.md" in empty.ok("init").out
    stop = json.loads((empty.root / ".claude/settings.local.json").read_bytes())["hooks"]["Stop"]
    assert stop[0] == OWN_SETTINGS["hooks"]["Stop"][0]
    assert (stop[1]["hooks"][0]["command"], stop[1]["hooks"][0]["args"]) == (
        empty.command,
        ["hook"],
    )
    empty.ok("init", "--remove")
    left = {str(p.relative_to(empty.root)): c.decode() for p, c in empty.files().items()}
    assert {name: text for name, text in left.items() if ".cover-letter" not in name} == own
    assert ".cover-letter/stories.json" in left


def test_after_a_move_init_replaces_its_hooks_and_keeps_an_edited_skill(empty, from_wheel):
    empty.ok("init")
    skill = empty.root / ".claude/skills/verify/SKILL.md"
    skill.write_text("edited")
    Project(empty.root, from_wheel).ok("init")
    hooks = json.loads((empty.root / ".claude/settings.local.json").read_bytes())["hooks"]
    assert {h["command"] for groups in hooks.values() for g in groups for h in g["hooks"]} == {
        from_wheel
    }
    empty.ok("init", "--remove")
    assert [path for path in empty.files() if ".cover-letter" not in path.parts] == [skill]


@pytest.mark.parametrize(
    ("text", "place"), [('{"hooks": \n', "1:10"), ('{"hooks": {"Stop": {}}}', "$.hooks.Stop")]
)
def test_settings_that_cannot_be_merged_into_are_left_alone(empty, text, place):
    (empty.root / ".claude").mkdir()
    (empty.root / ".claude/settings.json").write_text(text)
    before = empty.files()
    done = empty.run("init")
    assert done.status == 2
    assert f"settings.json: {place}" in done.err
    assert empty.files() == before


def test_this_repositorys_settings_are_what_init_would_write():
    checked_in = json.loads((ROOT / ".claude/settings.json").read_bytes())
    groups = settings.hook_groups(["${CLAUDE_PROJECT_DIR}/.claude/hooks/harness"])
    assert checked_in["hooks"] == {event: [group] for event, group in groups.items()}
    assert checked_in["permissions"] == settings.PERMISSIONS


@pytest.mark.parametrize("env", [{}, AGENT], ids=["person", "agent"])
def test_the_demo_shows_a_blocked_draft_the_mended_one_and_the_export(empty, from_wheel, env):
    printed = Project(empty.root, from_wheel).ok("demo", ".", env=env).out
    milestones = [
        "70% 줄었습니다",
        "unsupported-number",
        "unconfirmed-evidence",
        "gate passes",
        "Approved",
    ]
    places = [printed.index(milestone) for milestone in milestones]
    assert places == sorted(places)
    assert empty.read("exports/A001-Q001.txt").split("\n")[2] in printed[places[-1] :]


def test_the_demo_never_runs_in_a_folder_that_holds_anything(project):
    before = project.files()
    assert project.run("demo", ".").status == 2
    assert project.files() == before
