"""Wires a folder into Claude Code, and unwires it."""
