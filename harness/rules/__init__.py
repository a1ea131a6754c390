"""One pure rule a module. A rule reads no file and does not choose its own severity."""
