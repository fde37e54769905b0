"""Reads the many ways in which a log names the other end of a connection."""

import ipaddress
import re
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

_IP = re.compile(r"(?<![\w.])(\d{1,3}(?:\.\d{1,3}){3})(?::(\d{1,5}))?(?!\w)|\[([0-9a-fA-F:]{2,45})\](?::(\d{1,5}))?")
_NAME = re.compile(
    r"(?:^|[\s@])([A-Za-z][\w-]{0,62}(?:\.[\w-]{1,63}){1,8})|@([\w-]{1,63})|^([A-Za-z][\w-]{0,62})(?::\d+)?$"
)


class Address(NamedTuple):
    ip: ipaddress.IPv4Address | ipaddress.IPv6Address | None
    port: int | None
    name: str | None
    options: dict[str, str]  # of a sinful string, such as `sock` and `CCBID`


@lru_cache(maxsize=8192)
def parse_address(text: str) -> Address:
    """Takes a sinful string, a bare address or name, or a description such as `collector cm.example.org <...>`."""
    text = text[:1000].strip()
    head, _, query = text.partition("?")
    options = {key: value for key, _, value in (part.partition("=") for part in query.partition(">")[0].split("&"))}
    found = _IP.search(head)
    ip = _ip((found[1] or found[3]) if found else head.strip("<>."))
    port = (found[2] or found[4]) if found else "".join(re.findall(r"[A-Za-z]:(\d{1,5})\b", head)[:1])
    named = _NAME.search(head)
    name = options.get("alias") or (named and (named[1] or named[2] or named[3]))
    return Address(ip, int(port) if port else None, name if name and not is_masked(name) else None, options)


@lru_cache(maxsize=8192)
def _ip(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None


@lru_cache(maxsize=8192)
def short_name(name: str) -> str:
    """What two spellings of one host's name have in common."""
    return normalize("NFC", name if re.fullmatch(r"[\d.]+", name) else name.partition(".")[0]).lower()


def is_masked(name: str) -> bool:
    """Whether it only stands for a name, as the x's in a mailing list's archive do."""
    return re.fullmatch(r"(?i)x{3,}|\*+|<?(?:redacted|removed|hidden|hostname)>?", name.partition(".")[0]) is not None
