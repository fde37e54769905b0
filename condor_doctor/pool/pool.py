"""Everything that is open, as one snapshot. A new pool is built whenever the sources change."""

from collections.abc import Iterable
from fnmatch import filter as glob
from functools import cached_property

import numpy as np

from condor_doctor.intake.source import Skipped
from condor_doctor.logs.matcher import Matcher
from condor_doctor.logs.stamps import Ints
from condor_doctor.pool.addresses import parse_address
from condor_doctor.pool.corrections import Corrections
from condor_doctor.pool.dating import set_times
from condor_doctor.pool.duplicates import superseded
from condor_doctor.pool.host import Host
from condor_doctor.pool.identify import assign_hosts
from condor_doctor.pool.kinds import kind_of
from condor_doctor.pool.log import Hit, Indexed, Log
from condor_doctor.ruleset.model import RuleSet

MOST_HITS = 3000  # lines of one event whose fields are read; of a flood, a sample


class Pool:
    def __init__(
        self,
        sources: Iterable[Indexed],
        rules: RuleSet,
        matcher: Matcher,
        skipped: Iterable[Skipped],
        corrections: Corrections,
    ) -> None:
        self.rules, self.matcher, self.skipped = rules, matcher, list(skipped)
        logs = []
        for log in (Log(indexed, matcher) for indexed in sources):
            if kind := kind_of(log, rules):
                log.kind = kind
                logs.append(log)
            else:
                self.skipped.append(Skipped(log.source.file, "not a log"))
        self.recognised = {log.source.id for log in logs}
        hosts = assign_hosts(logs, rules, corrections.hosts)
        redundant = superseded(logs)
        self.skipped += [
            Skipped(old.source.file, f"already open as {new.source.file}") for old, new in redundant.items()
        ]
        self.logs = [log for log in logs if log not in redundant]
        for log in self.logs:
            log.host.logs.append(log)
        self.hosts = sorted((host for host in hosts if host.logs), key=lambda host: (not host.known, host.name))
        self.year_known = set_times(self.logs)
        self._by_id = {log.source.id: log for log in self.logs}
        self._hits: dict[str, list[Hit]] = {}
        self._counts: dict[str, int] = {}
        self._hosts_at: dict[str, Host | None] = {}

    def log(self, source: int) -> Log:
        return self._by_id[source]

    @cached_property
    def span(self) -> tuple[int, int] | None:
        timed = [log.times for log in self.logs if log.times is not None]
        return (min(int(t.min()) for t in timed), max(int(t.max()) for t in timed)) if timed else None

    @cached_property
    def events(self) -> dict[str, list[Log]]:
        """The ids of the events that occur, each with the logs that have it."""
        events: dict[str, list[Log]] = {}
        for log in self.logs:
            for event in log.events:
                events.setdefault(event, []).append(log)
        return events

    def present(self, patterns: Iterable[str]) -> list[str]:
        """The events that occur, of those named. A name may have `*` in it."""
        names = (name for pattern in patterns for name in (glob(self.events, pattern) if "*" in pattern else [pattern]))
        return [name for name in dict.fromkeys(names) if name in self.events]

    def hits(self, event: str) -> list[Hit]:
        if event not in self._hits:
            found = {log: log.positions(event) for log in self.events.get(event, [])}
            if sum(map(len, found.values())) > MOST_HITS:
                share = max(MOST_HITS // len(found), 12)
                found = {log: _sample(log, positions, share) for log, positions in found.items()}
            self._hits[event] = [hit for log, positions in found.items() for hit in log.hits(positions)]
        return self._hits[event]

    def count(self, event: str) -> int:
        if event not in self._counts:
            self._counts[event] = sum(len(log.positions(event)) for log in self.events.get(event, []))
        return self._counts[event]

    def hits_near(self, event: str, time: int, each_side: int) -> list[Hit]:
        """The event's lines closest to a moment, whether or not they are in the sample."""
        hits = []
        for log in self.events.get(event, []):
            if log.times is not None:
                positions = log.positions(event)
                middle = int(np.searchsorted(positions, log.position_at(time)))
                hits += log.hits(positions[max(middle - each_side, 0) : middle + each_side])
        return hits

    def host_at(self, text: str) -> Host | None:
        """The host, of those whose files are here, that an address or name stands for."""
        if text not in self._hosts_at:
            address = parse_address(text)
            owners = [host for host in self.hosts if host.known and str(address.ip) in host.addresses]
            named = [host for host in self.hosts if host.known and address.name and host.is_named(address.name)]
            self._hosts_at[text] = next(iter([host for host in named if host in owners] + owners + named), None)
        return self._hosts_at[text]


def _sample(log: Log, positions: Ints, size: int) -> Ints:
    """The first and last lines, an even spread, and the first of each form that differs by more than digits."""
    if len(positions) <= size:
        return positions
    part = size // 4
    stride = 1 << (len(positions) // part).bit_length()  # a power of two, so that a growing log keeps its sample
    _, firsts = np.unique(log.index.event_shapes[positions], return_index=True)
    chosen = [positions[:part], positions[-part:], positions[::stride], positions[np.sort(firsts)[:part]]]
    return np.unique(np.concatenate(chosen))
