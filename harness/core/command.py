"""Where this installation's `harness` command is."""

import os
import shutil
import sys
import sysconfig


def script() -> str | None:
    if os.path.basename(sys.argv[0]) in ("harness", "harness.exe"):
        folder = os.path.dirname(os.path.abspath(sys.argv[0]))
    else:
        folder = sysconfig.get_path("scripts")
    return shutil.which("harness", path=folder)


def installed() -> list[str]:
    """The command as an argument list. `-P` keeps a project's own `harness/` from shadowing it."""
    return [found] if (found := script()) else [sys.executable, "-P", "-m", "harness"]
