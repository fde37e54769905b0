"""Turns zips, folders, files and pastes into spooled UTF-8 text."""
