"""Guided edits of HTCondor's configuration: propose, preview, apply, export and undo. See docs/fixes.md."""
