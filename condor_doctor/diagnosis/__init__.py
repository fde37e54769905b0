"""Applies the causes to the records of a pool, and gives findings with their stories and fixes."""
