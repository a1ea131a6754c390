"""One module for each Claude Code event.

A hook with nothing to do must import no more than `json` and `os`, so everything heavier is
imported where it is used.
"""
