"""Evaluates the conditions of rules on the records of a pool."""
