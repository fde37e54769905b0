"""Leads from a diagnosis through questions and a fix to the check that it worked."""
