"""Guided edits of the configuration: propose, preview, apply, undo and export."""
