"""Puts the stand-ins into text whose secrets are masked already."""

import re
from collections.abc import Callable, Collection, Iterable
from itertools import groupby, takewhile
from typing import NamedTuple, get_args

import re2

from condor_doctor.report import addresses
from condor_doctor.report.folders import is_common
from condor_doctor.report.naming import Naming
from condor_doctor.report.repeats import WITH_PORT, changed_by_word
from condor_doctor.report.standins import StandIns
from condor_doctor.report.survey import MAY_NAME, PARTS_WORDS, Kind, Survey

_PIECES = re.compile(b"([%s\n])" % PARTS_WORDS)
_REMEMBERED = 300_000
_SHORT = 3  # a name as short as this also turns up inside hexadecimal numbers
_START = r"(?:(?<![^\W\d_])|(?<=%[0-9a-f]{2})|(?<=\\[nt]))"
_END = r"(?:(?<=\d)(?!\d)|(?<!\d)(?![^\W\d_])|(?<=\W))"
# Where an ordinary word is taken for a name: what comes before it, and what comes after.
_SPACED = {
    "user": r"(?:user|owner|account)(?: ==?|\"?:)? [\"']?|[>.] for ",
    "host": r"(?:host|machine|domain)(?: ?= ?|:? )[\"']?|ID: |\"< |-name |-pool ",
}
_BEFORE = {
    "user": re.compile(
        rf"(?i)(?:{_SPACED['user']}|(?:home|users)[/\\]+|(?:user|owner|name|authid)=|(?:user|owner)(?:\":\"|\"><s>)|Log\.|(?-i:[A-Z])\\)\Z"
    ),
    "host": re.compile(rf"(?i)(?:{_SPACED['host']}|@|\.\w+,|alias=|://|\\\\|(?:computer|host)name=|domain=|Log\.)\Z"),
}
_IN_A_PATH = re.compile(r"[/\\]\Z")
_AFTER = {"user": re.compile(r"@"), "host": re.compile(r":\d+:\d{10}|#\d+\.\d|:9618|\\\w+(?![\w.\\])")}


class Replacement(NamedTuple):
    kind: str  # a `Kind`, or "address"
    original: str
    stand_in: str
    everywhere: bool  # False for an ordinary word, which is replaced only where it stands as a name


class _Words(dict[bytes, bytes]):
    """What each word becomes, worked out when it is first asked for."""

    def __init__(self, change: Callable[[bytes], bytes], *, ports_stay: bool) -> None:
        self._change = change
        self._ports_stay = ports_stay

    def __missing__(self, word: bytes) -> bytes:
        if not MAY_NAME.search(word):
            changed = word
        elif len(pieces := _PIECES.split(word)) > 1:
            changed = b"".join(map(self.__getitem__, pieces))
        elif self._ports_stay and (found := WITH_PORT.fullmatch(word)):
            changed = self[found[1]] + found[2]
        else:
            changed = self._change(word)
        self[word] = changed
        return changed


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
            name: kind if kind in ("user", "folder") else "host"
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
        signs += [rf"(?:{_SPACED[kind]}){re2.escape(name)}" for name, kind in self._ordinary.items() if kind in _SPACED]
        self._signs = re2.compile(("(?i)" + "|".join(signs or [r"\z."])).encode())
        self._words = _Words(self._changed, ports_stay=all(any(map(str.isalpha, name)) for name in self._names))

    def text(self, text: str) -> str:
        return self._pattern.sub(self._stand_in, text)

    def name(self, name: str) -> str:
        """For what is known to be a name, such as a host's or a folder's."""
        return self._names.get(name.lower()) or self.text(name)

    def block(self, block: bytes) -> bytes:
        """Whole lines."""
        pieces = []
        done = 0
        while done < len(block) and (found := self._signs.search(block, done)):
            start = block.rfind(b"\n", 0, found.start()) + 1
            end = block.find(b"\n", found.start()) + 1 or len(block)
            pieces += [self._by_word(block[done:start]), self._changed(block[start:end])]
            done = end
        return b"".join([*pieces, self._by_word(block[done:])])

    def _by_word(self, lines: bytes) -> bytes:
        if len(self._words) > _REMEMBERED:
            self._words.clear()
        return changed_by_word(lines, lambda text: b" ".join(map(self._words.__getitem__, text.split(b" "))))

    def _changed(self, text: bytes) -> bytes:
        return self._pattern.sub(self._stand_in, text.decode(errors="replace")).encode()

    def _stand_in(self, found: re.Match[str]) -> str:
        if not found["name"]:
            address = self._addresses.get(addresses.canonical(found) or "")
            return addresses.spelt_like(found, address) if address else found[0]
        name, (start, end) = found[0].lower(), found.span()
        before = found.string[max(start - 20, 0) : start]
        if (kind := self._ordinary.get(name)) and not _stands_as_name(kind, name, before, found.string[end : end + 40]):
            return found[0]
        if (len(name) <= _SHORT or kind) and (before[-1:].isdigit() or found.string[end : end + 1].isalnum()):
            return found[0]
        stand_in = self._names.get(name) or self._names[self._as_listed(found[0])]
        if stand_in == name:
            return found[0]
        if found.string[end : end + 1].isdigit():
            stand_in += "-"  # or its number would read as another
        return stand_in.upper() if found[0].isupper() else stand_in

    def _as_listed(self, text: str) -> str:
        """A few letters, such as the Turkish i, match in any case and yet have another lower case."""
        return next(name for name in self._names if re.fullmatch(re.escape(name), text, re.IGNORECASE))


def _stands_as_name(kind: str, name: str, before: str, after: str) -> bool:
    if kind != "host" and _IN_A_PATH.search(before) and not re.match(r"[\w-]|\.\w", after) and not is_common(name):
        return True
    return kind in _BEFORE and bool(_BEFORE[kind].search(before) or _AFTER[kind].match(after))


def _any_of(names: list[str]) -> str:
    """A pattern for sorted names that tries the longest first, and costs no more for thousands than for a few."""
    shared = "".join(a for a, _ in takewhile(lambda pair: pair[0] == pair[1], zip(names[0], names[-1], strict=False)))
    rests = [name[len(shared) :] for name in names]
    branches = [_any_of(list(group)) for first, group in groupby(rests, lambda rest: rest[:1]) if first]
    return re.escape(shared) + (f"(?:{'|'.join(branches)}){'' if rests[0] else '?'}" if branches else "")
