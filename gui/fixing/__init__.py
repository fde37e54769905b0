"""Guided edits in the window: the Configuration tab, the edit in the wizard, detailed logging and undo."""
