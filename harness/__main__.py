"""The `harness` command. Hooks start cold on every tool call, so they bypass the CLI library."""

import sys


def main() -> None:
    if sys.argv[1:] == ["hook"]:
        from harness.hooks.dispatch import run
    else:
        from harness.cli.app import run
    sys.exit(run())


if __name__ == "__main__":
    main()
