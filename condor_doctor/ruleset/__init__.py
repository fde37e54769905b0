"""The YAML rule set: its shape, and loading it."""
