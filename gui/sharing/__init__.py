"""Asking for help, and exports."""
