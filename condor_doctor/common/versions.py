"""HTCondor version numbers and ranges of them."""

import re
from dataclasses import dataclass
from functools import lru_cache

Version = tuple[int, int, int]

_ANY = 999
_NUMBER = r"\d+(?:\.\d+){0,2}"
_OLDEST: Version = (0, 0, 0)
_NEWEST: Version = (_ANY, _ANY, _ANY)


def dotted(version: Version) -> str:
    return ".".join(map(str, version))


def parse_version(text: str, filler: int = 0) -> Version:
    """`filler` stands for the parts that are left out."""
    major, minor, patch = [*map(int, text.split(".")), filler, filler][:3]
    return major, minor, patch


def _previous(version: Version) -> Version:
    major, minor, patch = version
    if patch:
        return major, minor, patch - 1
    return (major, minor - 1, _ANY) if minor else (major - 1, _ANY, _ANY)


def _next(version: Version) -> Version:
    major, minor, patch = version
    if patch != _ANY:
        return major, minor, patch + 1
    return (major, minor + 1, 0) if minor != _ANY else (major + 1, 0, 0)


def _show(version: Version) -> str:
    return ".".join(str(part) if part != _ANY else "x" for part in version).replace(".x.x", ".x")


@dataclass(frozen=True)
class VersionRange:
    """The versions from `low` to `high`, both included. A banner gives a range of one."""

    low: Version = _OLDEST
    high: Version = _NEWEST

    @staticmethod
    @lru_cache(maxsize=1024)
    def parse(text: str) -> "VersionRange":
        """Read `8.2.1`, `8.2` (the series), `6.8-7.2`, or comparisons such as `>= 8.1.4, < 9`."""
        result = VersionRange()
        for part in text.split(","):
            found = re.fullmatch(rf"\s*(?:(>=|<=|<|>)\s*({_NUMBER})|({_NUMBER})(?:\s*-\s*({_NUMBER}))?)\s*", part)
            if not found:
                raise ValueError(f"{text!r} is no version range; write it like '>= 8.1.4' or '6.8-7.2'")
            operator, bound, first, last = found.groups()
            if operator == ">=":
                result &= VersionRange(low=parse_version(bound, 0))
            elif operator == ">":
                result &= VersionRange(low=_next(parse_version(bound, _ANY)))
            elif operator == "<=":
                result &= VersionRange(high=parse_version(bound, _ANY))
            elif operator == "<":
                result &= VersionRange(high=_previous(parse_version(bound, 0)))
            else:
                result &= VersionRange(parse_version(first, 0), parse_version(last or first, _ANY))
        return result

    def __and__(self, other: "VersionRange") -> "VersionRange":
        return VersionRange(max(self.low, other.low), min(self.high, other.high))

    @property
    def empty(self) -> bool:
        return self.low > self.high

    @property
    def known(self) -> bool:
        return self != VersionRange()

    @property
    def exact(self) -> Version | None:
        return self.low if self.low == self.high else None

    @property
    def newest(self) -> Version | None:
        return None if self.high == _NEWEST else self.high

    def within(self, other: "VersionRange") -> bool | None:
        """Whether the real version is in `other`; None where this range is too wide to tell."""
        common = self & other
        if common.empty:
            return False
        return True if common == self else None

    def __str__(self) -> str:
        if not self.known:
            return "unknown"
        if self.exact:
            return _show(self.low)
        if self.high == _NEWEST:
            return f"{_show(self.low)} or newer"
        if self.low == _OLDEST:
            return f"{_show(self.high)} or older"
        return f"{_show(self.low)} to {_show(self.high)}"
