"""HTCondor's processes on this computer, and what they use."""

import re
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

import psutil

from condor_doctor.computer.report import CannotCheck, Fact, unknown
from condor_doctor.computer.site import Site

TOPIC = "Daemons"
_MEASURED_FOR = 0.3  # seconds


class Daemon(NamedTuple):
    name: str  # MASTER for condor_master
    pid: int
    account: str
    uid: int | None  # the effective one, where there is such a thing
    cpu: float  # per cent of one core, since the sample before
    memory: int  # resident bytes


def daemon_name(program: str) -> str | None:
    found = re.fullmatch(r"condor_([\w.-]+?)(?:\.exe)?", PureWindowsPath(program).name, re.IGNORECASE)
    return found[1].upper() if found else None


class Sampler:
    """Keeps the processes between samples, since CPU use is a difference."""

    def __init__(self) -> None:
        self._known: dict[int, tuple[psutil.Process, str | None]] = {}

    def sample(self) -> list[Daemon]:
        """Tools such as condor_q are left out, and so is a pool that runs inside a job or a container."""
        pids = psutil.pids()
        if sys.platform == "linux" and 1 not in pids:
            raise CannotCheck("this account may not see other accounts' processes; run the check as root")
        self._known = {pid: self._known[pid] for pid in pids if pid in self._known}
        found = []
        for pid in pids:
            with suppress(psutil.Error):
                # A process that was just forked still has its parent's name, so a young one is looked at again.
                if pid not in self._known or time.time() - self._known[pid][0].create_time() < 10:
                    process = self._known[pid][0] if pid in self._known else psutil.Process(pid)
                    self._known[pid] = process, _own_daemon(process)
                process, name = self._known[pid]
                if name and process.status() != psutil.STATUS_ZOMBIE:
                    found.append(_measured(process, name))
        return found


def _own_daemon(process: psutil.Process) -> str | None:
    if not (name := daemon_name(process.name())):
        return None
    with suppress(OSError):
        if re.search(r"(?m)^NSpid:\s+\d+\s+\d", Path(f"/proc/{process.pid}/status").read_text(errors="replace")):
            return None
    with suppress(psutil.Error):
        above = [daemon_name(parent.name()) for parent in process.parents()]
        if "STARTER" in above or (name in above[:1] and name != "MASTER"):  # a job, or a daemon's forked worker
            return None
        if name != "MASTER" and not any(above) and len(above) > 1:  # a daemon that outlived its master has no parents
            return None
    return name


def _measured(process: psutil.Process, name: str) -> Daemon:
    facts = process.as_dict(["username", "cpu_percent", "memory_info", *(["uids"] if sys.platform != "win32" else [])])
    uid = facts["uids"].effective if facts.get("uids") else None
    memory = facts["memory_info"].rss if facts["memory_info"] else 0
    return Daemon(name, process.pid, facts["username"] or "another account", uid, facts["cpu_percent"] or 0, memory)


def has_master(running: list[Daemon]) -> bool:
    return any(daemon.name == "MASTER" for daemon in running)


def running_daemons() -> list[Daemon]:
    sampler = Sampler()
    if not sampler.sample():
        return []
    time.sleep(_MEASURED_FOR)
    return sampler.sample()


def daemon_facts(site: Site, running: list[Daemon]) -> Iterator[Fact]:
    groups: dict[str, list[Daemon]] = {}
    for daemon in running:
        groups.setdefault(daemon.name, []).append(daemon)
    if not (running or site.installation):
        raise CannotCheck("HTCondor was not found")
    if not (masters := groups.get("MASTER", [])):
        yield Fact(TOPIC, "HTCondor is not running: there is no condor_master process.")
    elif len(masters) > 1:
        yield Fact(TOPIC, f"{len(masters)} masters are running at once.")
    for name, group in groups.items():
        which = f"process {group[0].pid}" if len(group) == 1 else f"{len(group)} processes"
        cpu = sum(daemon.cpu for daemon in group)
        memory = sum(daemon.memory for daemon in group)
        using = f"using {cpu:.0f}% of a core and {memory / 2**20:.0f} MB"
        yield Fact(TOPIC, f"{name} is running as {group[0].account} ({which}), {using}.")
    try:
        listed = dict.fromkeys(name.upper() for name in site.items("DAEMON_LIST"))
    except CannotCheck as why:
        yield unknown(TOPIC, "which daemons should run", why)
        return
    left = Counter(daemon.name for daemon in running)
    for name in (name for name in listed if name != "MASTER"):
        program = site.optional(name)
        if program and not daemon_name(program):
            yield unknown(TOPIC, f"whether {name} is running", "it is not one of HTCondor's own programs")
        elif left[process := daemon_name(program) or name] > 0:
            left[process] -= 1
        else:
            yield Fact(TOPIC, f"{name} is in DAEMON_LIST, but is not running.")
