"""Measures this computer. What the measurements mean is for the rules to say."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from functools import cache, partial
from pathlib import Path

import psutil

from condor_doctor.common.progress import Progress, unreported
from condor_doctor.computer import daemons, folders, network, windows
from condor_doctor.computer.report import CannotCheck, Fact, Report, unknown
from condor_doctor.computer.site import DEFAULT_PORT, Site

Check = tuple[str, str, Callable[[], Iterable[Fact]]]  # the topic, what is checked, and how

PLATFORM = {"win32": "Windows", "darwin": "macOS"}.get(sys.platform, "Linux")
_KEEP_ALIVE = "Keep-alive"


def check_computer(site: Site, progress: Progress = unreported, *, contact: bool = False) -> Report:
    """With `contact`, the configured central manager is looked up and called. No other machine ever is."""
    checks = list(_checks(site, contact))
    facts: list[Fact] = []
    for done, (topic, what, measure) in enumerate(checks):
        progress(done / len(checks), f"Checking {what}")
        try:
            for fact in measure():
                facts.append(fact)
        except psutil.AccessDenied:
            facts.append(unknown(topic, what, "only root or an administrator may look"))
        except (CannotCheck, OSError, ValueError, psutil.Error) as why:
            facts.append(unknown(topic, what, why))
    managers = None
    with suppress(CannotCheck):
        managers = ", ".join(map(str, site.managers()))
    return Report(site.name, PLATFORM, datetime.now().astimezone(), tuple(facts), managers or None)


def _checks(site: Site, contact: bool) -> Iterator[Check]:
    running = cache(daemons.running_daemons)
    adapters = cache(network.list_adapters)

    def firewall() -> Iterator[Fact]:
        ports = [DEFAULT_PORT]
        with suppress(CannotCheck):
            ports = network.pool_ports(site, running())
        return windows.firewall_facts(ports)

    def folder(name: str) -> Iterator[Fact]:
        return folders.folder_facts(name, site, running())

    yield "HTCondor", "the configuration", partial(_configuration, site)
    yield daemons.TOPIC, "which daemons run", lambda: daemons.daemon_facts(site, running())
    if PLATFORM == "Windows":
        yield windows.SERVICE, "the service", windows.service_facts
    yield network.ADAPTERS, "the adapters", lambda: network.adapter_facts(adapters())
    yield network.ADDRESS, "the advertised address", lambda: network.advertised_facts(site, running(), adapters())
    yield network.ADDRESS, "NETWORK_INTERFACE", lambda: network.interface_facts(site, adapters())
    yield network.ADDRESS, "this computer's name", lambda: network.name_facts(site, adapters())
    yield network.PORTS, "who listens on the pool's ports", lambda: network.port_facts(site, running())
    for name in folders.NAMES:
        yield folders.TOPIC, f"the {name} folder", partial(folder, name)
    if PLATFORM == "Windows":
        yield windows.WINSOCK, "the Winsock catalog", windows.winsock_facts
        yield windows.FIREWALL, "Windows Firewall", firewall
    yield _KEEP_ALIVE, "the keep-alive time", _keep_alive
    yield network.MANAGER, "whether the central manager answers", partial(_managers, site, contact)


def _configuration(site: Site) -> Iterator[Fact]:
    if (found := site.installation) is None:
        raise CannotCheck(site.missing)
    if not found.configuration.complete:
        raise CannotCheck(f'"{found.root}", or a file or command that it names, cannot be read')
    yield Fact("HTCondor", f'The configuration begins in "{found.root}".')


def keep_alive_seconds() -> int:
    return int(Path("/proc/sys/net/ipv4/tcp_keepalive_time").read_text())


def _keep_alive() -> Iterator[Fact]:
    seconds = windows.keep_alive_seconds() if PLATFORM == "Windows" else keep_alive_seconds()
    yield Fact(_KEEP_ALIVE, f"The system first probes an idle connection after {seconds} seconds.")


def _managers(site: Site, contact: bool) -> Iterator[Fact]:
    if not (managers := site.managers()):
        raise CannotCheck("the configuration names none")
    for manager in managers:
        if not manager.port:
            yield unknown(network.MANAGER, f"whether {manager.name} answers", "its port changes at every start")
        elif contact:
            yield from network.manager_facts(manager)
        else:
            yield unknown(network.MANAGER, f"whether {manager} answers", "it is contacted only when you ask")
