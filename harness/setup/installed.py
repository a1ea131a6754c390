"""The files that `init` copies into a project, and the record of which are still its own."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from harness.core import digest, files

MANIFEST = ".claude/harness-installed.json"
_HERE = Path(__file__).parent
_CONTRACT_AS_RULE = ".claude/rules/cover-letter-contract.md"


@dataclass
class Manifest:
    files: dict[str, str] = field(default_factory=dict)  # the digest of each as it was installed
    permissions: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def read(cls, project: Path) -> "Manifest":
        """Without a readable manifest every file counts as the user's, and so is kept."""
        try:
            stored = json.loads(files.read_text(str(project / MANIFEST)))
            return cls(dict(stored["files"]), dict(stored["permissions"]))
        except (FileNotFoundError, ValueError, LookupError, TypeError):
            return cls()

    def write(self, project: Path) -> None:
        if self != self.read(project):
            files.write_json(str(project / MANIFEST), asdict(self), 0o644)


def _skills_folder() -> Path:
    in_wheel = _HERE / "skills"
    return in_wheel if in_wheel.is_dir() else _HERE.parents[1] / "skills"


def _sources(project: Path, manifest: Manifest) -> dict[str, Path]:
    skills, templates = _skills_folder(), _HERE / "templates"
    sources = {
        f".claude/skills/{path.relative_to(skills).as_posix()}": path
        for path in sorted(skills.rglob("*.md"))
    }
    sources |= {f".claude/rules/{path.name}": path for path in sorted(templates.glob("cover-*"))}
    sources[".claude/.gitignore"] = templates / "gitignore"
    instructions = ("AGENTS.md", "CLAUDE.md")
    if any((project / name).exists() and name not in manifest.files for name in instructions):
        # The user's own instructions stay as they are; a rule without `paths` loads at start too.
        return sources | {_CONTRACT_AS_RULE: templates / "contract.md"}
    return sources | {"AGENTS.md": templates / "contract.md", "CLAUDE.md": templates / "claude.md"}


def _digest(path: Path) -> str | None:
    try:
        return digest.of_text(files.read_text(str(path)))
    except FileNotFoundError:
        return None
    except files.UnreadableText:
        return ""


def install(project: Path, manifest: Manifest) -> list[str]:
    """Write or refresh each file. Returns those left alone because they are the user's."""
    kept = []
    for name, source in _sources(project, manifest).items():
        target, wanted = project / name, _digest(source)
        if (present := _digest(target)) == wanted:
            continue
        if present not in (None, manifest.files.get(name)):
            kept.append(name)
            continue
        target.parent.mkdir(parents=True, exist_ok=True)
        files.write_text(str(target), files.read_text(str(source)), 0o644)
        manifest.files[name] = str(wanted)
    return kept


def uninstall(project: Path, manifest: Manifest) -> list[str]:
    """Delete each file that is as it was installed. Returns those that the user has edited."""
    kept = []
    for name, as_installed in manifest.files.items():
        target = project / name
        if not target.resolve().is_relative_to(project.resolve()):
            continue
        if (present := _digest(target)) == as_installed:
            target.unlink()
            _prune(project, target.parent)
        elif present is not None:
            kept.append(name)
    (project / MANIFEST).unlink(missing_ok=True)
    _prune(project, project / ".claude")
    return kept


def _prune(project: Path, folder: Path) -> None:
    with suppress(OSError):  # the first folder that is not empty ends it
        while folder != project:
            folder.rmdir()
            folder = folder.parent
