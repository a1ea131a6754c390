"""What every layer shares: messages, findings, safe writes and the retry rule."""
