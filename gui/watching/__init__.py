"""Watching logs as they grow."""
