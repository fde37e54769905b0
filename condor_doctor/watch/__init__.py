"""Follows live log folders."""
