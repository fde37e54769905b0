"""Adapters, addresses, names and ports. Only `manager_facts` contacts another machine."""

import ipaddress
import re
import socket
import sys
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import suppress
from fnmatch import fnmatchcase
from pathlib import Path
from threading import Thread
from typing import NamedTuple

import psutil

from condor_doctor.computer import windows
from condor_doctor.computer.daemons import Daemon, daemon_name, has_master
from condor_doctor.computer.report import CannotCheck, Fact, reason, unknown
from condor_doctor.computer.site import Endpoint, Site
from condor_doctor.pool.addresses import parse_address

ADAPTERS = "Adapters"
ADDRESS = "Address"
PORTS = "Ports"
MANAGER = "Central manager"
PATIENCE = 5  # seconds, for a lookup or a connection
_MOST_TRIED = 3  # addresses of one name


class Adapter(NamedTuple):
    name: str
    about: str  # the make or kind, which tells more than "Ethernet 2"
    up: bool
    addresses: list[str]

    def __str__(self) -> str:
        return f'"{self.name}"' + (f" ({self.about})" if self.about else "")


def list_adapters() -> list[Adapter]:
    states = psutil.net_if_stats()
    makes = windows.adapter_makes() if sys.platform == "win32" else {}
    adapters = []
    for name, entries in psutil.net_if_addrs().items():
        addresses = [entry.address for entry in entries if entry.family in (socket.AF_INET, socket.AF_INET6)]
        addresses = [address for address in addresses if not address.lower().startswith("fe80:")]
        state = states.get(name) or states.get(name.partition(":")[0])  # eth0:1 is a second address of eth0
        adapters.append(Adapter(name, makes.get(name) or _linux_kind(name), state is None or state.isup, addresses))
    return adapters


def _linux_kind(name: str) -> str:
    with suppress(OSError):
        if found := re.search(r"(?m)^DEVTYPE=(\w+)", Path("/sys/class/net", name, "uevent").read_text()):
            return found[1]
    return ""


def adapter_facts(adapters: list[Adapter]) -> Iterator[Fact]:
    for adapter in adapters:
        for address in adapter.addresses:
            state = "up" if adapter.up else "down"
            yield Fact(ADAPTERS, f"{adapter} is {state}, with the {_kind(address)}address {address}.")
        if not adapter.addresses and not adapter.up:
            yield Fact(ADAPTERS, f"{adapter} is down, with no address.")


def _kind(address: str) -> str:
    return "loopback " if ipaddress.ip_address(address).is_loopback else ""


def _whose(address: str, adapters: list[Adapter]) -> str:
    if _kind(address):
        return "a loopback address"
    owner = next((adapter for adapter in adapters if address in adapter.addresses), None)
    return f"the address of {owner}" if owner else "which no adapter here has"


def advertised_facts(site: Site, running: list[Daemon], adapters: list[Adapter]) -> Iterator[Fact]:
    if not has_master(running):
        raise CannotCheck("HTCondor is not running")
    if (ip := parse_address(site.address or "").ip) is None:
        raise CannotCheck(f"the master's address file {site.value('MASTER_ADDRESS_FILE')} cannot be read")
    whose = "as TCP_FORWARDING_HOST asks" if site.optional("TCP_FORWARDING_HOST") else _whose(str(ip), adapters)
    yield Fact(ADDRESS, f"HTCondor advertises {ip}, {whose}.")


def interface_facts(site: Site, adapters: list[Adapter]) -> Iterator[Fact]:
    if (patterns := site.items("NETWORK_INTERFACE")) in ([], ["*"]):
        return
    fitting = [
        adapter
        for adapter in adapters
        for word in (adapter.name, adapter.about, *adapter.addresses)
        if adapter.up and adapter.addresses and any(fnmatchcase(word.lower(), p.lower().strip("[]")) for p in patterns)
    ]
    fits = fitting[0] if fitting else "no adapter that is up"
    yield Fact(ADDRESS, f'NETWORK_INTERFACE is "{site.value("NETWORK_INTERFACE")}", which fits {fits}.')


def resolve(name: str) -> list[str]:
    """A lookup cannot be interrupted, so one that hangs is left behind on a thread."""
    answer: Future[list[str]] = Future()

    def look_up() -> None:
        try:
            found = socket.getaddrinfo(name, None, type=socket.SOCK_STREAM)
            answer.set_result(list(dict.fromkeys(str(entry[4][0]) for entry in found)))
        except (OSError, ValueError) as error:
            answer.set_exception(OSError(reason(error)))

    Thread(target=look_up, daemon=True).start()
    try:
        addresses = answer.result(PATIENCE)
    except TimeoutError:
        raise OSError(f"the name service gave no answer within {PATIENCE} seconds") from None
    return [address for address in addresses if not address.lower().startswith("fe80:")] or addresses


def name_facts(site: Site, adapters: list[Adapter]) -> Iterator[Fact]:
    try:
        addresses = [address.partition("%")[0] for address in resolve(site.name)]
    except OSError as error:
        yield Fact(ADDRESS, f"This computer's name {site.name} does not resolve: {reason(error)}.")
        return
    for address in addresses:
        yield Fact(ADDRESS, f"This computer's name {site.name} resolves to {address}, {_whose(address, adapters)}.")


def pool_ports(site: Site, running: list[Daemon]) -> list[int]:
    """The ports on which HTCondor listens here, or will once it has started."""
    ports = []
    if "COLLECTOR" in map(str.upper, site.items("DAEMON_LIST")):
        ports += [manager.port for manager in site.managers()[:1]]
    if has_master(running) and (port := parse_address(site.address or "").port):
        ports.append(port)
    elif not ports and site.value("USE_SHARED_PORT").lower() == "true":
        ports.append(site.port("SHARED_PORT_PORT"))
    return [port for port in dict.fromkeys(ports) if port]


def port_facts(site: Site, running: list[Daemon]) -> Iterator[Fact]:
    if not (ports := pool_ports(site, running)):
        raise CannotCheck("HTCondor is not running, and takes any free port when it starts")
    listening = [item for item in psutil.net_connections("tcp") if item.status == psutil.CONN_LISTEN]
    for port in ports:
        pids = {item.pid for item in listening if item.laddr and item.laddr.port == port}
        programs = {pid: name for pid in sorted(filter(None, pids)) if (name := _program(pid))}
        for pid, name in programs.items():
            whose = "HTCondor's" if daemon_name(name) else "another program,"
            yield Fact(PORTS, f"TCP port {port} is held by {whose} {name} (process {pid}).")
        if not pids:
            state = "has no listener, although HTCondor is running" if has_master(running) else "is free for HTCondor"
            yield Fact(PORTS, f"TCP port {port} {state}.")
        elif not programs and running:
            why = "a program does, but only root or an administrator may see which"
            yield unknown(PORTS, f"who listens on TCP port {port}", why)
        elif not programs:
            yield Fact(PORTS, f"TCP port {port} is held by another program, which belongs to another account.")


def _program(pid: int) -> str | None:
    with suppress(psutil.Error):
        return psutil.Process(pid).name()
    return None


def manager_facts(manager: Endpoint) -> Iterator[Fact]:
    """Looks the name up, and opens a connection on which nothing is sent."""
    try:
        addresses = resolve(manager.name)[:_MOST_TRIED]
    except OSError as error:
        yield Fact(MANAGER, f"The name {manager.name} does not resolve: {reason(error)}.")
        return
    failures = []
    for address in addresses:
        target = f"{manager.name} at {Endpoint(address, manager.port)}"
        try:
            socket.create_connection((address, manager.port), PATIENCE).close()
        except ConnectionRefusedError:
            failures.append(f"{target} refuses the connection.")
        except TimeoutError:
            failures.append(f"{target} gives no answer: none came within {PATIENCE} seconds.")
        except OSError as error:
            failures.append(f"{target} gives no answer: {reason(error)}.")
        else:
            yield Fact(MANAGER, f"{target} accepts the connection.")
            return
    yield from (Fact(MANAGER, failure) for failure in failures)
