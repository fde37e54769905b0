"""What can be asked of a value, such as an address's `ip` or a path's `base`. None means unknown."""

import ipaddress
import re
from collections.abc import Callable
from difflib import SequenceMatcher
from functools import partial
from typing import Any

from condor_doctor.common.durations import describe_duration
from condor_doctor.config.syntax import list_items
from condor_doctor.pool.addresses import parse_address, short_name
from condor_doctor.pool.model import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.ruleset.loader import record_rules

_PRIVATE = [
    ipaddress.ip_network(net)
    for net in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "169.254.0.0/16", "fc00::/7")
]


def setting_value(host: Host, name: str, subsystem: str | None = None) -> str | None:
    """A default counts only if the whole configuration is here, since a missing file could change it."""
    if (configuration := host.configuration) is None:
        return None
    setting = configuration.lookup(name, subsystem)
    if setting is None:
        return "" if configuration.complete else None
    return setting.value if setting.origin or configuration.complete else None


def is_own(text: str, host: Host | None, pool: Pool) -> bool | None:
    """Whether the address is one of the host's."""
    ip = parse_address(text).ip
    if ip and ip.is_loopback:
        return True
    if (owner := pool.host_at(text)) and host and host.known:
        return owner is host
    return False if ip and host and host.addresses else None


def folder_of(text: str, host: Host | None, pool: Pool) -> str | None:
    """Which of HTCondor's folders a path is in: by the host's configuration, else by the usual names."""
    path = re.sub(r"[\\/]+", "/", text.lower()) + "/"
    folders = record_rules().folders
    for name in folders:
        configured = host and setting_value(host, name)
        if configured and path.startswith(re.sub(r"[\\/]+", "/", configured.lower() + "/")):
            return name
    return next((name for name in folders if f"/{name.lower()}/" in path and "condor" in path), None)


def similar_name(text: str, pool: Pool) -> str | None:
    """The name of a host here that is nearly, but not quite, this name. Numbered siblings are no near miss."""
    name = (parse_address(text).name or "").lower()
    candidates = [known for host in pool.hosts if host.has_name for known in host.names or [host.name]]
    if not name or name in map(str.lower, candidates) or ("." not in name and pool.host_at(text)):
        return None

    def closeness(known: str) -> float:
        ours, theirs = (name, known.lower()) if "." in known else (short_name(name), known.lower())
        if re.sub(r"\d", "", ours) == re.sub(r"\d", "", theirs):
            return 0
        return SequenceMatcher(None, ours, theirs).ratio()

    return max((known for known in candidates if closeness(known) >= 0.8), key=closeness, default=None)


def number_in(text: str) -> float | None:
    return float(text) if re.fullmatch(r"-?\d{1,18}(\.\d+)?", text) else None


def _of_number(read: Callable[[float], Any]) -> Callable[[str], Any]:
    return lambda text: None if (number := number_in(text)) is None else read(number)


OF_IP: dict[str, Callable[[ipaddress.IPv4Address | ipaddress.IPv6Address], Any]] = {
    "ip": str,
    "loopback": lambda ip: ip.is_loopback,
    "private": lambda ip: any(ip in network for network in _PRIVATE),
    "ipv6": lambda ip: ip.version == 6,
    "subnet": lambda ip: str(ipaddress.ip_network((ip, 24 if ip.version == 4 else 64), strict=False)),
}

PORTLESS = "(portless)"
OF_MACHINE = {*OF_IP, "name", "zone", "host", "machine", "own", "similar"}  # these do not depend on the port

OF_TEXT: dict[str, Callable[[str], Any]] = {
    # Addresses and names
    PORTLESS: partial(re.compile(r"(\.\d{1,3}|\]):\d+|(?:addrs|sock)=[^&>]*").sub, lambda found: found[1] or ""),
    "port": lambda text: parse_address(text).port,
    "name": lambda text: parse_address(text).name,
    "sock": lambda text: re.sub(r"_\d+_.*", "", parse_address(text).options.get("sock", "")) or None,
    "zone": lambda text: (parse_address(text).name or "").partition(".")[2] or None,
    "ccb": lambda text: "CCBID" in parse_address(text).options,
    "user": lambda text: text.partition("@")[0],
    "domain": lambda text: text.partition("@")[2] or None,
    # Paths
    "drive": lambda text: text[0].upper() if re.match(r"[A-Za-z]:", text) else None,
    "base": lambda text: re.split(r"[\\/]", text)[-1],
    "parent": lambda text: text[: max(text.rfind("/"), text.rfind("\\"), 0)] or None,
    # Lists and numbers
    "items": list_items,
    "hex": _of_number(lambda number: f"0x{int(number) & 0xFFFFFFFF:08X}"),
    "duration": _of_number(describe_duration),
}

OF_HOST: dict[str, Callable[[Host], Any]] = {
    "name": lambda host: next(iter(host.names), host.name) if host.has_name else None,
    "role": lambda host: host.roles or None,
    "platform": lambda host: host.platform,
    "version": lambda host: host.version if host.version.known else None,
    "logs": lambda host: sorted({log.kind.id for log in host.logs}),
    "addresses": lambda host: host.addresses or None,
    "subnets": lambda host: [OF_IP["subnet"](ip) for text in host.addresses if (ip := parse_address(text).ip)] or None,
}
