"""Checking this computer, and collecting its files or other hosts'."""
