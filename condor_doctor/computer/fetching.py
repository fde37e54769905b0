"""Gets other hosts' logs through HTCondor's own condor_fetchlog, with the rights of whoever runs it."""

import math
import re
import time
from collections.abc import Callable, Iterator, Sequence

from condor_doctor.common.errors import InputError
from condor_doctor.computer.report import reason
from condor_doctor.computer.running import run_together
from condor_doctor.computer.site import Site
from condor_doctor.ruleset.files import Files

TIME_LIMIT = 60  # seconds for each host
_MOST_SLOTS = 64
_PROGRAM = "condor_fetchlog"


class Refused(Exception):
    """The message says why a host's logs, or the rest of them, could not be had."""


def can_fetch_logs(site: Site) -> bool:
    return site.tool(_PROGRAM) is not None


def is_host_name(name: str) -> bool:
    return re.fullmatch(r"[A-Za-z0-9][\w.-]{0,252}", name, re.ASCII) is not None


def check_names(hosts: Sequence[str]) -> None:
    for host in hosts:
        if not is_host_name(host):
            raise InputError(f"{host!r} is not a host's name. Give names as condor_status -master lists them.")


class Fetcher:
    def __init__(self, site: Site, files: Files, hosts: Sequence[str]) -> None:
        check_names(hosts)
        if not (program := site.tool(_PROGRAM)):
            raise InputError("condor_fetchlog is not installed on this computer, so other hosts cannot be asked.")
        self._program = program
        self._environment = site.environment
        self._messages = files.fetchlog
        # The master comes first, and the startd before the starters, whose slots its log names.
        self._kinds = [kind for kind in files.kinds if kind.about and kind.subsystem and "*." not in kind.file]

    def logs(self, host: str, time_limit: float, tick: Callable[[], None]) -> Iterator[tuple[str, bytes]]:
        """Each file's name and content. `tick` is called all along, and may raise to stop."""
        deadline = time.monotonic() + time_limit
        slots = list[str]()
        count = 0

        def wait() -> None:
            tick()
            if time.monotonic() > deadline:
                got = f", after {count} of its logs" if count else ""
                raise Refused(f"The time limit of {time_limit:g} seconds ran out{got}.")

        for kind in self._kinds:
            for slot in ["", *slots] if "*" in kind.file else [""]:
                for suffix in (slot, f"{slot}.old"):
                    if (data := self._fetch(host, f"{kind.subsystem}{suffix}", wait)) is None:
                        break
                    if kind.id == "startd":
                        named = [f".{name.decode()}" for name in reversed(re.findall(rb"\bslot\d+(?:_\d+)?\b", data))]
                        slots = list(dict.fromkeys(slots + named))[:_MOST_SLOTS]
                    count += 1
                    yield kind.file.partition(".")[0] + suffix, data
        if not count:
            raise Refused("It answered, but could open none of its logs.")

    def _fetch(self, host: str, log: str, wait: Callable[[], None]) -> bytes | None:
        """None if the host has no such log."""
        (outcome,) = run_together([[self._program, host, log]], self._environment, math.inf, wait)
        if outcome.not_started:
            raise Refused(f"{_PROGRAM} cannot be run: {reason(outcome.not_started)}.")
        if outcome.cut:
            raise Refused(f"Its log {log} is larger than {len(outcome.output) >> 20} MB.")
        if not outcome.status:
            return outcome.output
        said = " ".join(outcome.errors.decode(errors="replace").split())[:300]
        if re.search(self._messages.no_such_log, said):
            return None
        why = next((why for pattern, why in self._messages.refusals.items() if re.search(pattern, said)), None)
        raise Refused(why or f"{self._program.name} ended with status {outcome.status}: {said}")
