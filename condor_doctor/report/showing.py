"""Text from logs, made fit to stand in a report."""

import re

from condor_doctor.views.words import printable

# Marks, embeddings, overrides and isolates, and the separators of lines and paragraphs.
TURNS_TEXT = "\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069"


def one_line(text: str) -> str:
    """With nothing in it that a terminal obeys or that turns the text around."""
    return re.sub(f"[{TURNS_TEXT}]", lambda found: f"\\u{ord(found[0]):04x}", printable(text.replace("\n", " ")))
