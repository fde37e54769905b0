"""A diagnosis as JSON and as terminal text."""
