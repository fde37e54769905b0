"""Gives names their stand-ins, label by label, so that a host stays in its domain and a misspelling stays one."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from itertools import count

from condor_doctor.report.survey import Kind, Survey
from condor_doctor.report.vocabulary import PRIVATE_ENDINGS, PUBLIC_ENDINGS, SECOND_LEVELS, is_universal

_STEMS: dict[Kind, str] = {"host": "host", "domain": "site", "user": "user", "folder": "folder", "word": "word"}
_PLAIN = ("user", "folder", "word")  # a dot in these does not begin a domain


class Naming:
    """`table` has the stand-ins that were given before, and gains the new ones. Names in `keep` stay as they are."""

    def __init__(self, survey: Survey, words: Iterable[str], table: dict[str, str], keep: Collection[str]) -> None:
        self.kinds: dict[str, Kind] = {}  # the parts that names are made of
        self.spellings: dict[str, str] = {}  # those, and every whole name
        self._survey = survey
        self._table = table
        self._keep = keep
        self._own = {label for name in survey.own for label in name.split(".")}
        self._domains = {
            suffix for name, kind in survey.names.items() if kind not in _PLAIN for suffix in _suffixes(name)
        }
        self._taken = {*table.values(), *(label for name in survey.names for label in (name, *name.split(".")))}
        self._numbers = Counter[str]()
        self._nearby: dict[str, str] = {}
        for name, kind in survey.names.items():
            self._whole(name, kind)
        for word in words:
            if word not in self.spellings:
                self._part(word, "word", insist=True)

    def _whole(self, name: str, kind: Kind) -> str:
        if name in self.spellings or "." not in name or " " in name:
            return self.spellings.get(name) or self._part(name, kind)
        if kind in ("user", "folder"):
            group, _, member = name.rpartition(".")  # as in an accounting group
            if self._survey.names.get(member) != "user":
                return self._part(name, kind)
            made = f"{self._part(group, kind)}.{self._part(member, kind)}"
        elif halves := self._glued(name):
            made = "".join(self._whole(half, "host") for half in halves)
        else:
            made = self._dotted(name, "domain" if name in self._domains and name not in self._survey.own else kind)
        self.spellings[name] = made
        return made

    def _glued(self, name: str) -> tuple[str, str] | None:
        """The collector writes a submitter's domain and its schedd's name with nothing between them."""
        names = self._survey.names
        cuts = ((name[:cut], name[cut:]) for cut in range(3, len(name) - 1))
        return next(((a, b) for a, b in cuts if "." in a and b in names and (a in names or a in self._domains)), None)

    def _dotted(self, name: str, kind: Kind) -> str:
        first, _, rest = name.partition(".")
        second, _, third = rest.partition(".")
        if rest in PUBLIC_ENDINGS or (not third and len(rest) == 2) or (second in SECOND_LEVELS and len(third) == 2):
            if name not in self._table:
                stem = self._part(first, "domain") if first not in self._keep else self._fresh("domain")
                choices = (f"{stem}{'-x' * n}.test" for n in count())
                self._table[name] = next(choice for choice in choices if choice not in self._taken)
                self._taken.add(self._table[name])
            self._part(first, "domain")
            return self._part(name, "domain")
        label = "*".join(piece and self._part(piece, kind) for piece in first.split("*"))
        return f"{label}.{rest if rest in PRIVATE_ENDINGS else self._whole(rest, 'domain')}"

    def _part(self, name: str, kind: Kind, *, insist: bool = False) -> str:
        if not insist and (is_universal(name) or re.fullmatch(r"\d{1,4}|\d+(-\d+){3}", name)):
            return name  # an address with dashes has a stand-in as an address
        if name not in self._table:
            meant = None if name in self._own or kind in _PLAIN else self._meant(name, kind)
            self._table[name] = self._misspelt(self._table[meant]) if meant else self._fresh(kind)
            self._taken.add(self._table[name])
        if name in self._own:
            self._nearby |= dict.fromkeys(_shortened(name), name)
        self.kinds.setdefault(name, kind)
        self.spellings[name] = name if name in self._keep else self._table[name]
        return self.spellings[name]

    def _meant(self, name: str, kind: Kind) -> str | None:
        """The name of a machine or domain here that is one slip away. Numbered siblings are no slip."""
        close = (other for key in _shortened(name) if (other := self._nearby.get(key)) and self.kinds[other] == kind)
        return next((other for other in close if re.sub(r"\d", "", other) != re.sub(r"\d", "", name)), None)

    def _misspelt(self, stand_in: str) -> str:
        choices = (stand_in[:at] + stand_in[at] * n + stand_in[at:] for n in count(1) for at in (2, 1, 3, 0))
        return next(choice for choice in choices if choice not in self._taken)

    def _fresh(self, kind: Kind) -> str:
        while True:
            self._numbers[kind] += 1
            if (choice := f"{_STEMS[kind]}{self._numbers[kind]}") not in self._taken:
                return choice


def _suffixes(name: str) -> Iterator[str]:
    return (name[at + 1 :] for at, letter in enumerate(name) if letter == ".")


def _shortened(name: str) -> list[str]:
    """Two names that are one letter or one swap apart have one of these in common."""
    return [name, *(name[:at] + name[at + 1 :] for at in range(len(name)) if len(name) > 1)]
