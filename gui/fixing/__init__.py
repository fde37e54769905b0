"""The configuration tab and guided edits."""
