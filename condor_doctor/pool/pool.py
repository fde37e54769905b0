"""Everything that is open, as one snapshot. A new pool is built whenever the sources change."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, field
from fnmatch import filter as glob
from functools import cached_property
from typing import Any

from condor_doctor.intake.source import ALREADY_OPEN, Skipped, Source
from condor_doctor.logs.matcher import Matcher
from condor_doctor.pool.addresses import parse_address, short_name
from condor_doctor.pool.corrections import IGNORED, Corrections
from condor_doctor.pool.duplicates import link_rotated, superseded
from condor_doctor.pool.former import Former, former_files, place_watched
from condor_doctor.pool.hosts.identify import assign_hosts
from condor_doctor.pool.jobnames import named_error_files
from condor_doctor.pool.kinds import is_short_text, kind_of
from condor_doctor.pool.model import Hit, Host, Indexed, Log
from condor_doctor.pool.time.dating import set_times
from condor_doctor.pool.time.gap_cache import GapCache
from condor_doctor.ruleset.model import RuleSet

logger = logging.getLogger(__name__)


@dataclass
class WatchCache:
    """What the pools of a watch hand on, so that each works only on the new lines. It refers to none of them."""

    gaps: GapCache = field(default_factory=GapCache)
    columns: dict[tuple[str, str], Any] = field(default_factory=dict)  # by event and field


class Pool:
    def __init__(
        self,
        sources: Iterable[Indexed],
        rules: RuleSet,
        matcher: Matcher,
        skipped: Iterable[Skipped],
        corrections: Corrections,
        cache: WatchCache | None = None,
    ) -> None:
        self.cache = cache
        self.rules = rules
        self.matcher = matcher
        self.skipped = list(skipped)
        self.left_out: dict[Source, str] = {}  # what was read but is not used, and why
        logs, strange, former = [], [], []
        for log in (Log(indexed, matcher) for indexed in sources):
            corrected = corrections.kinds.get(log.source.id)
            if log.source.replaced:
                former.append(log)
            elif corrected == IGNORED:
                self.left_out[log.source] = "you left it out"
            elif found := kind_of(log, rules, corrected):
                log.kind, log.kind_reason, log.kind_guessed = found
                logs.append(log)
            else:
                strange.append(log)
        unclear = [log for log in logs if log.kind.id in ("tool", "log") and log.source.id not in corrections.kinds]
        for log in named_error_files([*strange, *(log for log in unclear if not log.is_job_output)], logs):
            log.kind = rules.kind("job-error")
            log.kind_reason = "A submit file names it."
            if log in strange:
                logs.append(log)
                strange.remove(log)
        # A short text is not refused, since a message that no rule knows may have none of the usual words.
        batches = {log.source.batch for log in logs}
        for log in [log for log in strange if is_short_text(log, rules) and log.source.batch not in batches]:
            log.kind = rules.kind("tool")
            log.kind_reason = "It has no time stamps."
            logs.append(log)
            strange.remove(log)
        used = {log.source.added_file for log in logs}
        for source in (log.source for log in strange):
            partly = source.added_file in used
            reason = "not HTCondor's configuration" if source.nature == "config" else "not a log"
            self.left_out[source] = "a part of it is not a log; the rest is used" if partly else reason
        self.recognised = {log.source.id for log in logs}
        hosts = assign_hosts(logs, rules, corrections.hosts)
        unused = {(source.container, source.file) for source in self.left_out}
        former = [log for log in former if (log.source.container, log.source.file) not in unused]
        self.former = place_watched(former, logs, rules)  # what watched configuration files said before
        redundant = self._redundant = superseded(logs)
        self.left_out |= {old.source: f"{ALREADY_OPEN} as {new.source.file}" for old, new in redundant.items()}
        self.skipped += [Skipped(source.file, reason) for source, reason in self.left_out.items()]
        self.logs = [log for log in logs if log not in redundant]
        for log in self.logs:
            log.host.logs.append(log)
        self.hosts = sorted((host for host in hosts if host.logs), key=_precedence)
        self.machines = [host for host in self.hosts if host.is_machine]
        for host in self.machines:
            host.is_told_apart = len(self.machines) > 1
        self._by_id = {log.source.id: log for log in self.logs}
        self.log_numbers = {log: number for number, log in enumerate(self.logs)}
        self.host_numbers = {host: number for number, host in enumerate(self.hosts)}
        self._counts: dict[str, int] = {}
        self._hosts_at: dict[str, Host | None] = {}
        dating = set_times(self.logs, self.events, self.host_at, corrections, cache.gaps if cache else None)
        self.year_known = dating.year_known
        self.clocks = dating.clocks
        self.notes = dating.notes
        link_rotated(self.logs)
        for log in self.logs:
            reasons = f"{log.kind_reason} {log.host_reason}"
            logger.debug("%r is %s of %s. %s", log.source.file, log.kind.id, log.host, reasons)
        logger.info("Found %d machines in %d logs", len(self.machines), len(self.logs))

    def log(self, source: int) -> Log:
        return self._by_id[source]

    def former_files(self, host: Host) -> list[Former]:
        watched = [log for log in self.former if log.host is host]
        return list(former_files(host.logs, watched, self._redundant))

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

    def count(self, event: str) -> int:
        if event not in self._counts:
            self._counts[event] = sum(len(log.positions(event)) for log in self.events.get(event, []))
        return self._counts[event]

    def place_of(self, line: Hit) -> int:
        """The number of its log and its row in one integer, or -1 if it has no log."""
        return self.log_numbers[line.log] << 32 | line.row if line.log else -1

    def host_at(self, text: str) -> Host | None:
        """The host, of those whose files are here, that an address or name stands for."""
        if text not in self._hosts_at:
            address = parse_address(text)
            by_address, by_name = self._directory
            owners = by_address.get(str(address.ip), [])
            named = by_name.get(short_name(address.name or text), [])
            self._hosts_at[text] = next(iter([host for host in named if host in owners] + owners + named), None)
        return self._hosts_at[text]

    @cached_property
    def _directory(self) -> tuple[dict[str, list[Host]], dict[str, list[Host]]]:
        by_address: dict[str, list[Host]] = {}
        by_name: dict[str, list[Host]] = {}
        for host in (host for host in self.hosts if host.known):
            for address in host.addresses:
                by_address.setdefault(address, []).append(host)
            for name in {short_name(name) for name in [host.name, *host.names]} - {""}:
                by_name.setdefault(name, []).append(host)
        return by_address, by_name


def _precedence(host: Host) -> tuple[bool, bool, str]:
    return not host.is_machine, not host.has_name, host.name
