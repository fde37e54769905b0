"""The timeline: one lane for each daemon."""
