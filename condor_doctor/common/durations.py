"""Lengths of time, as rules write them and as people read them."""

import re
from functools import lru_cache

_SECONDS = {"s": 1, "m": 60, "h": 3600, "d": 86400}


@lru_cache(maxsize=256)
def parse_duration(text: str) -> float:
    """Seconds in `90s`, `5m`, `2h` or `1d`."""
    found = re.fullmatch(r"(\d+(?:\.\d+)?)([smhd])", text)
    if not found:
        raise ValueError(f"{text!r} is no length of time; write it like 90s, 5m, 2h or 1d")
    return float(found[1]) * _SECONDS[found[2]]


def describe_duration(seconds: float) -> str:
    """The two largest units, such as `2 hours 5 minutes`."""
    left = round(abs(seconds))
    parts: list[tuple[int, str]] = []
    for name, size in (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1)):
        count, left = divmod(left, size)
        if count or parts:
            parts.append((count, name))
    shown = [f"{count} {name}{'s' if count != 1 else ''}" for count, name in parts[:2] if count]
    return " ".join(shown) or "less than a second"
