"""The entries of ALLOW and DENY lists that the bug `host-lists` of rules/config/bugs.yaml makes match every machine."""

import re
from typing import NamedTuple

from condor_doctor.config.syntax import list_items

BUG = "host-lists"

_LIST = re.compile(
    r"(?:\w+\.)*(?:ALLOW|DENY)_(?:READ|WRITE|ADMINISTRATOR|CONFIG|DAEMON|NEGOTIATOR|CLIENT|ADVERTISE)(?:_\w+)?", re.I
)
_ADDRESS = re.compile(r"(\d{1,3}(?:\.\d{1,3}){3})(?:/32|/255\.255\.255\.255)?")
# These macros stay as they are written where the machine's own name or address is not known.
_NAME = re.compile(r"(?:\d*[a-z_-]|\$\((?:FULL_HOSTNAME|HOSTNAME|IP_ADDRESS|IPV4_ADDRESS|CONDOR_HOST)\))[\w.-]*", re.I)


class Entry(NamedTuple):
    text: str
    user: str
    host: str

    @property
    def narrowed(self) -> str | None:
        """The same with the longest mask that works, which takes in one more address. None for a host name."""
        address = _ADDRESS.fullmatch(self.host)
        return f"{self.text.removesuffix(self.host)}{address[1]}/31" if address else None


def is_host_list(name: str) -> bool:
    return _LIST.fullmatch(name) is not None


def single_hosts(value: str) -> list[Entry]:
    """The entries that are meant for one machine, less those whose user the list matches on any machine anyway."""
    entries = [_split(text) for text in list_items(value)]
    anywhere = {entry.user.lower() for entry in entries if entry.host == "*"}
    return [
        entry
        for entry in entries
        if (_ADDRESS.fullmatch(entry.host) or _NAME.fullmatch(entry.host))
        and anywhere.isdisjoint({"*", "*@*", entry.user.lower(), entry.user.lower().partition("@")[0] + "@*"})
    ]


def _split(text: str) -> Entry:
    """As HTCondor tells `user/host` from `network/mask`, and a user alone from a host alone."""
    first, slash, rest = text.partition("/")
    if not slash:
        return Entry(text, text, "*") if "@" in text else Entry(text, "*", text)
    if "/" not in rest and re.fullmatch(r"[\d.]+|[\da-fA-F]*:[\da-fA-F:.]*", first):
        return Entry(text, "*", text)
    return Entry(text, first, rest)
