"""The path of one answer: confirm, draft, verify, approve, export."""
