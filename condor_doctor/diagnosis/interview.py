"""What the user has told us. It is small and immutable, so going back is returning to an earlier one."""

import time
from typing import Literal

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from condor_doctor.pool.model import Host, Log
from condor_doctor.pool.pool import Pool
from condor_doctor.records.columns import Coded, Mask
from condor_doctor.records.matches import Matches
from condor_doctor.ruleset.model import RuleSet

DONT_KNOW = "unknown"

Outcome = Literal["pending", "worked", "failed"]
Stage = Literal["symptom", "cause", "question", "fix", "verify", "done"]


class Moment(Struct, frozen=True):
    """How far the input went at some moment, so that what came later can be told from it."""

    batch: int | None  # the sources up to this batch were there; None if they were another investigation's
    logs_until: dict[str, int]  # each host's last line
    unix_time: float | None = None

    @staticmethod
    def now(pool: Pool) -> "Moment":
        batch = max((log.source.batch for log in pool.logs), default=0)
        return Moment(batch, {host.name: host.last_time for host in pool.hosts if host.last_time}, time.time())

    def until(self, host: object) -> int:
        return self.logs_until.get(str(host), max(self.logs_until.values(), default=0))

    def is_fresh(self, log: Log | None) -> bool:
        """Whether the file was added or written since."""
        if log is None:
            return False
        if self.batch is not None and log.source.batch > self.batch:
            return True
        unknown = self.unix_time if self.batch is None else 0
        return self.unix_time is not None and (log.source.modified or unknown or 0) >= self.unix_time

    def precedes(self, lines: Matches) -> Mask:
        fresh = Coded(lines.logs, [*lines.fields.pool.logs, None]).each(self.is_fresh, bool)
        return np.where(lines.times > 0, lines.times > lines.hosts.each(self.until, np.int64), fresh)


class Attempt(Struct, frozen=True):
    """A fix that the user says they have applied."""

    cause: str
    fix: int  # its position among the cause's fixes
    title: str
    batch: int  # the sources up to this batch are from before it
    logs_until: dict[str, int]  # each host's last line at the time
    outcome: Outcome = "pending"
    # What it was for. The machines and jobs tell the trouble once the finding's id is gone with its first lines.
    hosts: tuple[str, ...] = ()
    finding: str = ""
    jobs: tuple[str, ...] = ()
    job_count: int = 0
    closed: Moment | None = None  # when the user said that it worked

    def concerns(self, machine: Host | None) -> bool:
        return not (machine and self.hosts) or machine.name in self.hosts

    @property
    def applied(self) -> Moment:
        return Moment(self.batch, self.logs_until)


class Focus(Struct, frozen=True):
    """Limits a diagnosis to one job or one period. Times are wall-clock milliseconds."""

    job: str | None = None
    since: int | None = None
    until: int | None = None


class Interview(Struct, frozen=True):
    stage: Stage = "cause"
    symptom: str | None = None
    answers: dict[str, str] = {}
    attempts: tuple[Attempt, ...] = ()
    chosen: str | None = None  # the finding in view, where it is not the leading one; a cause stands for its best
    set_aside: tuple[str, ...] = ()  # ids of findings
    focus: Focus = Focus()

    def known_to(self, rules: RuleSet) -> "Interview":
        """Without a symptom that came from rules which are not here."""
        return self if self.symptom in rules.symptoms else replace(self, symptom=None)

    def tells_the_same(self, other: "Interview") -> bool:
        """Whether the two differ only in the page that is shown."""
        return replace(self, stage=other.stage, chosen=other.chosen) == other
