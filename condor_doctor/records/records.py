"""All that can be looked at in one pool: the lines of events, and the records that are built from them."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from condor_doctor.pool.model import Hit
from condor_doctor.pool.pool import Pool
from condor_doctor.records.ads import Ads
from condor_doctor.records.changes import Changes
from condor_doctor.records.columns import Coded
from condor_doctor.records.facts import FACTS, processes, settings
from condor_doctor.records.fields import Fields
from condor_doctor.records.jobs import FACTS as JOB_FACTS
from condor_doctor.records.jobs import Jobs
from condor_doctor.records.machines import Machines
from condor_doctor.records.matches import Matches
from condor_doctor.records.odd_machines import OddMachines
from condor_doctor.records.odd_settings import OddSettings
from condor_doctor.records.outdated import OutdatedChecks
from condor_doctor.records.setting_failures import setting_failures
from condor_doctor.records.tables import table_of
from condor_doctor.records.waiting import Waiting
from condor_doctor.ruleset.loader import record_rules


class Records:
    """Each is worked out when it is first asked for."""

    def __init__(self, pool: Pool) -> None:
        self.pool = pool
        self.fields = Fields(pool)
        self.ads = Ads(self.fields)
        self.jobs = Jobs(self.fields, self.ads)
        self.fields.derived |= self.jobs.line_fields
        self.changes, self.odd_settings = Changes(self.fields), OddSettings(self.fields)
        self.outdated = OutdatedChecks(self.fields)
        self._known: dict[tuple[str, ...], Matches] = {}

    @cached_property
    def machines(self) -> Machines:
        return Machines(self.fields, self.jobs, self.ads)

    @cached_property
    def odd_machines(self) -> OddMachines:
        return OddMachines(self.jobs.all)

    @cached_property
    def waiting(self) -> Waiting:
        return Waiting(self.fields, self.ads, lambda event: self.events([event]))

    def together(self, parts: Iterable[Matches]) -> Matches:
        return Matches.together(self.fields, list(parts))

    def event(self, event: str) -> Matches:
        if ("event", event) not in self._known:
            self._known["event", event] = self.outdated.left_out_of(
                event, Matches.of(self.fields, self.fields.lines(event))
            )
        return self._known["event", event]

    def events(self, patterns: Iterable[str]) -> Matches:
        return self.together(map(self.event, self.pool.present(patterns)))

    def settings(self, patterns: list[str]) -> Matches:
        return self._of_hits(("setting", *patterns), settings(self.pool, patterns))

    def processes(self, kinds: Iterable[str]) -> Matches:
        return self.together(self._of_hits(("process", kind), processes(self.pool, kind)) for kind in kinds)

    def fact(self, name: str) -> Matches:
        match name:
            case "job":
                return Matches.of(self.fields, self.jobs.table)
            case "presence":
                return Matches.of(self.fields, self.machines.table)
            case "odd-job":
                return Matches.of(self.fields, self.odd_machines.table)
            case _ if name in JOB_FACTS:
                return self.jobs.fact(name)
            case "idle-job":
                return Matches.of(self.fields, self.waiting.table)
            case "idle-slot":
                return Matches.of(self.fields, self.waiting.slot_table)
            case "change":
                return self.changes.table
            case "edit":
                return self.changes.in_force
            case "odd-setting":
                return self.odd_settings.table
            case "setting-failure":
                return self._setting_failures
            case "call":
                if (name,) not in self._known:
                    self._known[name,] = self.together(self._calls())
                return self._known[name,]
        return self._of_hits((name,), FACTS[name](self.pool))

    @cached_property
    def _setting_failures(self) -> Matches:
        return self.together(setting_failures(self.changes.edits, self.odd_settings.all, self.pool, self.event))

    def _of_hits(self, key: tuple[str, ...], hits: Iterator[Hit]) -> Matches:
        if key not in self._known:
            self._known[key] = Matches.of(self.fields, table_of(list(hits), self.pool))
        return self._known[key]

    def _calls(self) -> Iterator[Matches]:
        for rule in record_rules().calls:
            if lines := self.events(rule.events):
                ends = {"caller": lines.column(rule.caller), "callee": lines.column(rule.callee)}
                for name, column in {**ends, "outcome": Coded.same(rule.outcome, len(lines))}.items():
                    lines = lines.with_field(name, column)
                yield lines
