"""Applies the rules to a pool: conditions, ranking, findings and the wizard."""
