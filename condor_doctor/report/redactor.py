"""Puts the stand-ins into text."""

import re
from collections.abc import Collection, Iterable
from itertools import groupby, takewhile
from typing import NamedTuple, get_args

import re2

from condor_doctor.report import addresses
from condor_doctor.report.naming import Naming
from condor_doctor.report.standins import StandIns
from condor_doctor.report.survey import MAY_NAME, PARTS_WORDS, Kind, Survey
from condor_doctor.secrets import mask_secrets, parted

_PIECES = re.compile(b"([%s\n])" % PARTS_WORDS)
_REMEMBERED = 300_000
_SHORT = 3  # a name as short as this also turns up inside hexadecimal numbers
_START = r"(?:(?<![^\W\d_])|(?<=%[0-9a-f]{2})|(?<=\\[nt]))"
_END = r"(?:(?<=\d)(?!\d)|(?<!\d)(?![^\W\d_])|(?<=\W))"
# Where an ordinary word is taken for a name: what comes before it, and what comes after.
_SPACED = {
    "user": r"(?:user|owner|account)(?: =|:)? [\"']?|[>.] for ",
    "host": r"(?:host|machine|domain)(?: ?= ?|:? )[\"']?|ID: |\"< |-name |-pool ",
}
_BEFORE = {
    "user": re.compile(rf"(?i)(?:{_SPACED['user']}|(?:home|users)[/\\]+|(?:user|owner|name)=|Log\.|(?-i:[A-Z])\\)\Z"),
    "host": re.compile(rf"(?i)(?:{_SPACED['host']}|@|\.\w+,|alias=|://|\\\\|(?:computer|host)name=|domain=|Log\.)\Z"),
}
_AFTER = {"user": re.compile(r"@"), "host": re.compile(r":\d+:\d{10}|#\d+\.\d|:9618|\\\w+(?![\w.\\])")}


class Replacement(NamedTuple):
    kind: str  # a `Kind`, or "address"
    original: str
    stand_in: str
    everywhere: bool  # False for an ordinary word, which is replaced only where it stands as a name


class Redactor:
    """New stand-ins are added to `stand_ins`. `words` are hidden besides its own, and what is in `keep` is not."""

    def __init__(
        self, survey: Survey, stand_ins: StandIns, words: Iterable[str] = (), keep: Collection[str] = ()
    ) -> None:
        keep = {name.lower() for name in keep}
        own = [word for word in dict.fromkeys(w.strip().lower() for w in (*stand_ins.words, *words)) if word]
        naming = Naming(survey, own, stand_ins.names, keep)
        self._names = naming.spellings
        self._ordinary = {
            name: "user" if kind == "user" else "host"
            for name, kind in naming.kinds.items()
            if (name in survey.ordinary or len(name) == 1) and name not in own
        }
        moved = addresses.stand_ins(survey.addresses, stand_ins.addresses)
        self._addresses = {old: new for old, new in moved.items() if old not in keep}
        self.replacements = [
            Replacement(kind, name, stand_ins.names[name], name not in self._ordinary)
            for name, kind in sorted(naming.kinds.items(), key=lambda item: get_args(Kind).index(item[1]))
        ] + [Replacement("address", old, new, True) for old, new in moved.items() if old != new]
        names = _any_of(sorted(self._names)) if self._names else "(?!)"
        self._pattern = re.compile(f"{addresses.ADDRESS}|{_START}(?P<name>{names}){_END}", re.IGNORECASE)
        # Text is redacted word by word, since most words repeat. Lines with one of these need a look as a whole.
        signs = [re2.escape(name) for name in self._names if " " in name]
        signs += [rf"(?:{_SPACED[kind]}){re2.escape(name)}" for name, kind in self._ordinary.items()]
        self._signs = re2.compile(("(?i)" + "|".join(signs or [r"\z."])).encode())
        self._words: dict[bytes, bytes] = {}

    def text(self, text: str) -> str:
        return self._pattern.sub(self._stand_in, mask_secrets(text))

    def name(self, name: str) -> str:
        """For what is known to be a name, such as a host's or a folder's."""
        return self._names.get(name.lower()) or self.text(name)

    def block(self, block: bytes) -> bytes:
        """Whole lines whose secrets are masked already."""
        return b"".join(self._by_word(plain) + self._changed(line) for plain, line in parted(block, self._signs))

    def _by_word(self, lines: bytes) -> bytes:
        known, words = self._words, lines.split(b" ")
        if len(known) > _REMEMBERED:
            known.clear()
        for word in filter(MAY_NAME.search, set(words).difference(known)):
            pieces = _PIECES.split(word)
            for piece in filter(MAY_NAME.search, set(pieces).difference(known)):
                known[piece] = self._changed(piece)
            known[word] = b"".join(map(known.get, pieces, pieces))
        return b" ".join(map(known.get, words, words))

    def _changed(self, text: bytes) -> bytes:
        return self._pattern.sub(self._stand_in, text.decode(errors="replace")).encode()

    def _stand_in(self, found: re.Match[str]) -> str:
        if not found["name"]:
            address = self._addresses.get(addresses.canonical(found) or "")
            return addresses.spelt_like(found, address) if address else found[0]
        name, (start, end) = found[0].lower(), found.span()
        before = found.string[max(start - 20, 0) : start]
        if (kind := self._ordinary.get(name)) and not (
            _BEFORE[kind].search(before) or _AFTER[kind].match(found.string, end)
        ):
            return found[0]
        if (len(name) <= _SHORT or kind) and (before[-1:].isdigit() or found.string[end : end + 1].isalnum()):
            return found[0]
        stand_in = self._names.get(name) or self._names[self._as_listed(found[0])]
        if stand_in == name:
            return found[0]
        stand_in += "-" * found.string[end : end + 1].isdigit()  # or its number would read as another
        return stand_in.upper() if found[0].isupper() else stand_in

    def _as_listed(self, text: str) -> str:
        """A few letters, such as the Turkish i, match in any case and yet have another lower case."""
        return next(name for name in self._names if re.fullmatch(re.escape(name), text, re.IGNORECASE))


def _any_of(names: list[str]) -> str:
    """A pattern for sorted names that tries the longest first, and costs no more for thousands than for a few."""
    shared = "".join(a for a, _ in takewhile(lambda pair: pair[0] == pair[1], zip(names[0], names[-1], strict=False)))
    rests = [name[len(shared) :] for name in names]
    branches = [_any_of(list(group)) for first, group in groupby(rests, lambda rest: rest[:1]) if first]
    return re.escape(shared) + (f"(?:{'|'.join(branches)}){'?' * (not rests[0])}" if branches else "")
