"""Watching logs live."""
