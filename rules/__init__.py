"""The built-in rule set. See docs/rules.md."""
