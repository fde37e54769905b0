"""The values that rules can test and quote, such as `peer.host.config.ALLOW_WRITE`. None means unknown."""

import ipaddress
import re
from collections.abc import Callable
from difflib import SequenceMatcher
from typing import Any

from condor_doctor.config.syntax import list_items
from condor_doctor.durations import describe_duration
from condor_doctor.intake.sections import typed_command
from condor_doctor.logs.clock import Clock
from condor_doctor.logs.header import FIRST_REAL_TIME, split_header
from condor_doctor.pool.addresses import parse_address, short_name
from condor_doctor.pool.hit import Hit
from condor_doctor.pool.host import Host
from condor_doctor.pool.log import Log
from condor_doctor.pool.pool import Pool

_FOLDERS = ("EXECUTE", "SPOOL", "LOCK", "LOG")
_PRIVATE = [
    ipaddress.ip_network(net)
    for net in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10", "169.254.0.0/16", "fc00::/7")
]
_STILL_LOGGING = 30_000  # milliseconds before a line within which another host's last line still shows it alive


def lookup(hit: Hit, path: str, pool: Pool) -> Any:
    value: Any = hit
    names = path.split(".")
    while names and value is not None:
        name = names.pop(0)
        if isinstance(value, Hit):
            hit = value
            if name in hit.bound or hit.has(name):
                value = hit.bound.get(name) or hit.fields[name]
            elif name in _OF_LINE:
                value = _OF_LINE[name](hit, hit.log) if hit.log else None
            else:
                value = _of_hit(hit, name, names)
        elif isinstance(value, Host):
            value = _of_host(value, name, names, hit, None)
        else:
            value = _OF_VALUE[name](str(value), hit, pool) if name in _OF_VALUE else None
    return value


def _of_hit(hit: Hit, name: str, rest: list[str]) -> Any:
    if name == "time":
        return None if hit.time is None else hit.time / 1000
    if name == "event":
        return hit.event and hit.event.id
    if hit.host is None:
        return None
    if name == "host":
        return hit.host if hit.host.known or rest else None
    if name == "remaining":
        return None if hit.time is None or hit.host.last_time is None else (hit.host.last_time - hit.time) / 1000
    return _of_host(hit.host, name, rest, hit, hit.log.kind.subsystem if hit.log else None)


def _of_host(host: Host, name: str, rest: list[str], hit: Hit, subsystem: str | None) -> Any:
    match name:
        case "name":
            return next(iter(host.names), host.name) if host.known else None
        case "role":
            return host.roles or None
        case "platform":
            return host.platform
        case "version":
            return host.version if host.version.known else None
        case "logs":
            return sorted({log.kind.id for log in host.logs})
        case "addresses":
            return host.addresses or None
        case "config" if rest:
            return setting_value(host, rest.pop(0), subsystem)
        case "state" if rest:
            return _state(host, rest.pop(0), hit.time)
    return None


def setting_value(host: Host, name: str, subsystem: str | None = None) -> str | None:
    """A default counts only if the whole configuration is here, since a missing file could change it."""
    if (configuration := host.configuration) is None:
        return None
    setting = configuration.lookup(name, subsystem)
    if setting is None:
        return "" if configuration.complete else None
    return setting.value if setting.origin or configuration.complete else None


def _state(host: Host, daemon: str, time: int | None) -> str | None:
    """What a daemon was doing at a moment."""
    processes = host.processes_of(daemon)
    if time is None or not processes:
        return None
    begun = [process for process in processes if process.start <= time]
    if not begun:
        return "not-started" if processes[0].has_banner else None
    if begun[-1].end != "running" and begun[-1].until <= time:
        return begun[-1].end
    return "running" if (host.last_time or 0) >= time - _STILL_LOGGING else "silent"


def job_of(hit: Hit, log: Log) -> str | None:
    if (job := hit.fields.get("job")) is not None:
        return ".".join(str(int(part)) if part.isdecimal() and len(part) < 20 else part for part in str(job).split("."))
    if log.kind.id == "config":
        return None
    header = log.header(hit.row)
    if not header.time:
        header = log.header(log.record(hit.row).start)
    if header.job or log.kind.id != "starter":
        return header.job
    process = log.host.process_at(log, hit.row)
    return process.job if process else None


def _pid(hit: Hit, log: Log) -> int | None:
    if pid := log.header(hit.row).pid:
        return pid
    process = log.host.process_at(log, hit.row)
    return process.pid if process else None


def _age(hit: Hit, log: Log) -> float | None:
    """Seconds since the process that wrote the line began."""
    process = log.host.process_at(log, hit.row)
    return (hit.time - process.start) / 1000 if process and process.has_banner and hit.time else None


def _silent_for(hit: Hit, log: Log) -> float | None:
    """The line's time less the local time that it quotes. Both come from one clock, so skew cancels."""
    written = int(log.index.raw_times[hit.row])
    quoted = split_header(str(hit.fields.get("local", "")).encode()).time
    if written < 0 and "epoch" in hit.fields:
        return float(-written / 1000 - hit.fields["epoch"])
    if quoted < FIRST_REAL_TIME or written <= 0:
        return None
    resolved = Clock(quoted).resolve(log.index.raw_times[hit.row : hit.row + 1])
    return None if resolved is None else (int(resolved[0]) - quoted) / 1000


def _tool(hit: Hit, log: Log) -> str | None:
    """The command whose output the line is part of."""
    if log.source.nature != "text":
        return None
    rows = range(hit.row, max(hit.row - 2000, -1), -1)
    return next(filter(None, (typed_command(log.text(row).encode()) for row in rows)), None)


def _section(hit: Hit, log: Log) -> str:
    """The line, and those above it back to the first that is not indented, as in a list of adapters."""
    lines: list[str] = []
    for row in range(hit.row, max(hit.row - 40, -1), -1) if len(log) else ():
        lines.insert(0, log.text(row))
        if lines[0][:1].strip():
            break
    return "\n".join(lines)


_OF_LINE: dict[str, Callable[[Hit, Log], Any]] = {
    "daemon": lambda hit, log: log.kind.id,
    "file": lambda hit, log: log.source.file,
    "text": lambda hit, log: log.text(hit.row) if len(log) else "",
    "record": lambda hit, log: "\n".join(log.text(row) for row in log.record(hit.row)) if len(log) else "",
    "section": _section,
    "job": job_of,
    "pid": _pid,
    "age": _age,
    "silent_for": _silent_for,
    "tool": _tool,
}


def _of_ip(read: Callable[[ipaddress.IPv4Address | ipaddress.IPv6Address], Any]) -> Callable[[str, Hit, Pool], Any]:
    return lambda text, hit, pool: None if (ip := parse_address(text).ip) is None else read(ip)


def _own(text: str, hit: Hit, pool: Pool) -> bool | None:
    ip = parse_address(text).ip
    if ip and ip.is_loopback:
        return True
    if (host := pool.host_at(text)) and hit.host and hit.host.known:
        return host is hit.host
    return False if ip and hit.host and hit.host.addresses else None


def _similar(text: str, hit: Hit, pool: Pool) -> str | None:
    """The name of a host here that is nearly, but not quite, this name. Numbered siblings are no near miss."""
    name = (parse_address(text).name or "").lower()
    candidates = [known for host in pool.hosts if host.known for known in host.names or [host.name]]
    if not name or name in map(str.lower, candidates) or ("." not in name and pool.host_at(text)):
        return None

    def closeness(known: str) -> float:
        ours, theirs = (name, known.lower()) if "." in known else (short_name(name), known.lower())
        return (
            0 if re.sub(r"\d", "", ours) == re.sub(r"\d", "", theirs) else SequenceMatcher(None, ours, theirs).ratio()
        )

    return max((known for known in candidates if closeness(known) >= 0.8), key=closeness, default=None)


def _folder(text: str, hit: Hit, pool: Pool) -> str | None:
    """Which of HTCondor's folders a path is in: by the host's configuration, else by the usual names."""
    path = re.sub(r"[\\/]+", "/", text.lower()) + "/"
    for name in _FOLDERS:
        configured = hit.host and setting_value(hit.host, name)
        if configured and path.startswith(re.sub(r"[\\/]+", "/", configured.lower() + "/")):
            return name
    return next((name for name in _FOLDERS if f"/{name.lower()}/" in path and "condor" in path), None)


def _number(read: Callable[[float, Hit], Any]) -> Callable[[str, Hit, Pool], Any]:
    return lambda text, hit, pool: read(float(text), hit) if re.fullmatch(r"-?\d{1,18}(\.\d+)?", text) else None


_OF_VALUE: dict[str, Callable[[str, Hit, Pool], Any]] = {
    # Addresses and names
    "ip": _of_ip(str),
    "loopback": _of_ip(lambda ip: ip.is_loopback),
    "private": _of_ip(lambda ip: any(ip in network for network in _PRIVATE)),
    "ipv6": _of_ip(lambda ip: ip.version == 6),
    "subnet": _of_ip(lambda ip: str(ipaddress.ip_network((ip, 24 if ip.version == 4 else 64), strict=False))),
    "port": lambda text, hit, pool: parse_address(text).port,
    "name": lambda text, hit, pool: parse_address(text).name,
    "sock": lambda text, hit, pool: re.sub(r"_\d+_.*", "", parse_address(text).options.get("sock", "")) or None,
    "zone": lambda text, hit, pool: (parse_address(text).name or "").partition(".")[2] or None,
    "ccb": lambda text, hit, pool: "CCBID" in parse_address(text).options,
    "host": lambda text, hit, pool: pool.host_at(text),
    "own": _own,
    "similar": _similar,
    "user": lambda text, hit, pool: text.partition("@")[0],
    "domain": lambda text, hit, pool: text.partition("@")[2] or None,
    # Paths
    "drive": lambda text, hit, pool: text[0].upper() if re.match(r"[A-Za-z]:", text) else None,
    "base": lambda text, hit, pool: re.split(r"[\\/]", text)[-1],
    "parent": lambda text, hit, pool: text[: max(text.rfind("/"), text.rfind("\\"), 0)] or None,
    "folder": _folder,
    # Lists and numbers
    "items": lambda text, hit, pool: list_items(text),
    "hex": _number(lambda number, hit: f"0x{int(number) & 0xFFFFFFFF:08X}"),
    "duration": _number(lambda number, hit: describe_duration(number)),
    "ago": _number(lambda number, hit: hit.time and (hit.time / 1000 - number + 900) % 1800 - 900),
}
