"""Finds IP and hardware addresses in all their spellings, and gives stand-ins in the same kind of network."""

import re
from collections.abc import Iterable, Iterator
from ipaddress import AddressValueError, IPv6Address
from itertools import count

from condor_doctor.common.errors import InputError

_OCTET = r"(?:25[0-5]|2[0-4]\d|[01]?\d?\d)"
_ESCAPED = r"(?<=%[0-9a-f]{2})"
ADDRESS = (
    r"(?=[0-9a-f]{1,4}[-:._])(?:"  # only for speed
    r"(?P<mac>(?<![0-9a-z])[0-9a-f]{2}(?P<mark>[:-])[0-9a-f]{2}(?:(?P=mark)[0-9a-f]{2}){4,18}(?![0-9a-z]))"
    rf"|(?P<six>(?:(?<![0-9a-z])|{_ESCAPED})(?:(?:[0-9a-f]{{1,4}}:){{7}}[0-9a-f]{{1,4}}"
    r"|(?:[0-9a-f]{1,4}:){1,7}(?::|(?::[0-9a-f]{1,4}){1,6}))(?![0-9a-z])"
    r"|(?:(?<=\[)|(?<=%5b))[0-9a-f]{1,4}(?:-[0-9a-f]{0,4}){2,7}(?=\]|%5d))"
    rf"|(?P<four>(?:(?<!\d)(?<!\d\.)|{_ESCAPED}){_OCTET}\.{_OCTET}\.(?:{_OCTET}\.(?:{_OCTET}(?!\d|\.\d+\.\d)|\*)|\*))"
    rf"|(?P<dashed>(?<!\d){_OCTET}(?P<dash>[-_]){_OCTET}(?P=dash){_OCTET}(?P=dash){_OCTET}(?!\d)))"
)
_WHOLE_RANGE = re.compile(r"(?:10\.0\.0\.0/8|172\.16\.0\.0/12|192\.168\.0\.0/16|100\.64\.0\.0/10)\b")
# Virtual machines and containers use these by default, which is how a wrong adapter is recognised.
_VIRTUAL = [f"192.168.{third}" for third in (57, 56, 99, 122, 137)] + ["10.0.75"]


def canonical(found: re.Match[str]) -> str | None:
    """The usual spelling of a match of `ADDRESS`. None if it is no address, or one that every machine has."""
    text = found[0].lower()
    if found["mac"]:
        return None if set(text) <= set("0f:-") else text.replace("-", ":")
    if found["six"]:
        try:
            address = IPv6Address(text.replace("-", ":"))
        except AddressValueError:
            return None
        return (
            str(address) if address.is_link_local or address.packed[0] >> 4 in (2, 3) or text[:2] in "fc fd" else None
        )
    octets = [part if part == "*" else str(int(part)) for part in re.split("[._-]", text)]
    if _is_reversed(found):
        octets.reverse()
    if octets[0] in ("0", "127", "255", "*") or 224 <= int(octets[0]) < 240:
        return None
    return None if _WHOLE_RANGE.match(found.string, found.start()) else ".".join(octets)


def spelt_like(found: re.Match[str], address: str) -> str:
    if _is_reversed(found):
        return ".".join(reversed(address.split(".")))
    if found["dashed"]:
        return address.replace(".", found["dash"])
    address = address.replace(":", "-") if "-" in found[0] else address
    return address.upper() if found[0].isupper() else address


def _is_reversed(found: re.Match[str]) -> bool:
    return found.string.startswith(".in-addr.", found.end())


def stand_ins(addresses: Iterable[str], table: dict[str, str]) -> dict[str, str]:
    """The network changes and the machine's number in it stays, so that masks and wildcards still hold.

    `table` has the parts that were given stand-ins before, and gains the new ones.
    """
    parts = {address: list(_parts(address)) for address in sorted(addresses)}
    taken = {part for found in parts.values() for part, _ in found} | set(table.values())
    for part, choices in (pair for found in parts.values() for pair in found):
        if choices is not None and part not in table:
            table[part] = _free(part, choices, taken, table)
            taken.add(table[part])
    changed = {address: "".join(table.get(part, part) for part, _ in found) for address, found in parts.items()}
    return {old: str(IPv6Address(new)) if _is_six(old) else new for old, new in changed.items()}


def _free(part: str, choices: Iterable[str], taken: set[str], table: dict[str, str]) -> str:
    """One that the logs do not use themselves, else at least one that stands for nothing else."""
    crowded = []
    for choice in choices:
        if choice not in taken:
            return choice
        crowded.append(choice)
    given = set(table.values())
    if spare := sorted((choice for choice in crowded if choice not in given), key=lambda choice: choice == part):
        return spare[0]
    raise InputError(f"There are no stand-ins left for the network {part}; remove the file of stand-ins to start anew.")


def _is_six(address: str) -> bool:
    return "::" in address or (address.count(":") == 7 and len(address) != 23)


def _parts(address: str) -> Iterator[tuple[str, Iterable[str] | None]]:
    """The address in pieces, each with what may stand in for it, or None if it stays."""
    if _is_six(address):
        full = IPv6Address(address).exploded
        site = "fd77:0" if full[0] == "f" else "2001:0db8"
        yield full[:14], None if full.startswith("fe") else (f"{site}:{n:04x}" for n in range(1, 0x10000))
        yield full[14:19], None
        numbered = full[19:].startswith(":0000:0000:0000")  # by a person; others may hold the hardware address
        yield full[19:], None if numbered else (f":0:0:{1 + (n >> 16):x}:{n & 0xFFFF:x}" for n in count(1))
    elif ":" in address:
        yield address[:8], None  # the maker, which tells a virtual adapter
        yield address[8:], (":" + n.to_bytes(address.count(":") - 2).hex(":") for n in count(1))
    else:
        network, choices = _network(address.split("."))
        yield network, choices
        yield address[len(network) :], None


def _network(octets: list[str]) -> tuple[str, Iterable[str] | None]:
    two, three = ".".join(octets[:2]), ".".join(octets[:3])
    first, second = int(octets[0]), int(octets[1])
    if three in _VIRTUAL:
        return three, _VIRTUAL
    if two in ("192.168", "172.16", "169.254"):
        thirds = (f"{two}.{(n + 200) % 256}" for n in range(256))
        return three, None if octets[2] == "*" else (choice for choice in thirds if choice not in _VIRTUAL)
    if first == 10:
        return two, (f"10.{(n + 200) % 256}" for n in range(256))
    if first == 172 and 17 <= second < 32:
        return two, (f"172.{n}" for n in range(31, 16, -1))
    if first == 100 and 64 <= second < 128:
        return two, (f"100.{n}" for n in range(127, 63, -1))
    # Reserved ranges, which belong to nobody. A log full of scanners can use them up; then any will do.
    firsts = [*range(240, 255), *range(11, 100), *range(101, 127), *range(128, 169), *range(173, 192), *range(193, 224)]
    return two, (f"{a}.{b}" for a, seconds in [(198, (18, 19)), *((a, range(256)) for a in firsts)] for b in seconds)
