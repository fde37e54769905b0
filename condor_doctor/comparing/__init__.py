"""Compares two machines, or one machine on two days. See docs/machines.md."""
