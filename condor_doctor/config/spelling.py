"""Finds the name that a slip of the keyboard was meant to be."""

import re
from collections.abc import Iterable


def closest(word: str, candidates: Iterable[str]) -> str | None:
    """The candidate one slip away (two, in a long word). Underscores do not count; a different digit is no slip."""
    bare = word.replace("_", "")
    limit = 0 if len(bare) < 5 else 1 if len(bare) < 16 else 2
    letters = set(bare)
    digits = re.findall(r"\d+", bare)
    best: tuple[int, str] | None = None
    for candidate in candidates:
        other = candidate.replace("_", "")
        if abs(len(other) - len(bare)) > limit or len(letters.symmetric_difference(other)) > 2 * limit:
            continue
        slips = next((n for n in range(limit + 1) if _within(bare, other, n)), None)
        if slips is not None and re.findall(r"\d+", other) == digits and (best is None or (slips, candidate) < best):
            best = slips, candidate
    return best[1] if best else None


def _within(a: str, b: str, slips: int) -> bool:
    """Whether so many insertions, deletions, replacements or swaps of neighbours turn one into the other."""
    if a == b or slips == 0:
        return a == b
    same = next((i for i, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))
    a = a[same:]
    b = b[same:]
    rests = [(a[1:], b[1:]), (a[1:], b), (a, b[1:])]
    if a[:2] == b[:2][::-1]:
        rests.append((a[2:], b[2:]))
    return any(_within(x, y, slips - 1) for x, y in rests)
