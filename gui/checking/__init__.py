"""Checking this computer, and collecting its files."""
