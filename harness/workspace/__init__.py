"""The files under `.cover-letter/`, and which of their records count."""
