"""A diagnosis for others to read: JSON, terminal text, and the redacted reports."""
