"""Compares a machine with one that works."""
