"""Which change, or which odd setting, may lie behind a trouble. rules/config says what can bring on what."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import numpy as np

from condor_doctor.common.durations import parse_duration
from condor_doctor.pool.model import Hit, Host
from condor_doctor.records.changes import CHANGE, MachineChange
from condor_doctor.records.columns import Coded, numbers_of
from condor_doctor.records.facts import setting_line
from condor_doctor.records.matches import Matches
from condor_doctor.records.odd_settings import OddSetting
from condor_doctor.records.parts import as_quoted, involve, parts_of, quote, telling_words, time_to_fail
from condor_doctor.records.records import Records
from condor_doctor.records.settings import SettingDifference
from condor_doctor.ruleset.changes import fits
from condor_doctor.ruleset.loader import change_rules

_MOST = 0.8  # of a trouble's lines
_STRAGGLER = 30_000  # milliseconds for which a value that is gone may still show
_LOGGED_FIRST = 1000  # one daemon may fail in the second before another logs the reload

Suspect = MachineChange | OddSetting


class Suspects:
    """For one trouble. `evidence` is all that speaks for it, and `triggers` have the field `(points)`."""

    def __init__(
        self, cause: str, triggers: Matches, evidence: list[Matches], blamed: list[Host], records: Records
    ) -> None:
        self._cause = cause
        self._triggers = triggers
        self._blamed = blamed
        self._records = records
        self._fired = evidence

    @cached_property
    def edits(self) -> list[MachineChange]:
        """For each machine and setting, the edit that touches the trouble, and with which it began."""
        found: dict[tuple[Host, str], MachineChange] = {}
        for edit in self._records.changes.edits:
            if (first := found.get(_key(edit))) is None:
                if self._brought_it_on(edit):
                    found[_key(edit)] = edit
            elif edit.was == first.was and self._is_followed(edit):  # it was put right, and then made wrong again
                found[_key(edit)] = edit
        hosts = {name: [host for host, other in found if other == name] for _, name in found}
        return [edit for (_, name), edit in found.items() if self.lie_with(hosts[name])]

    @cached_property
    def is_edit_quoted(self) -> bool:
        """Whether the failures name a setting that was edited, or its new value."""
        return self._is_quoted(self.edits)

    @cached_property
    def odd(self) -> list[OddSetting]:
        """The settings that touch the trouble and that only its machine has, apart from those that were edited."""
        unseen = [odd for odd in self._records.odd_settings.all if not self._edits_of(odd)]
        touching = [odd for odd in unseen if odd in self.named or self.touches(odd.setting, odd.host)]
        return [odd for odd in touching if self.lie_with([odd.host])]

    @cached_property
    def other_change(self) -> MachineChange | None:
        """Where no edit is known to be behind it: the last change before it, of a kind that can bring it on."""
        if self.edits or not (first := self.first_failure(0)):
            return None
        for rule in change_rules().brings_on:
            # A setting that only this machine has took effect with some reload.
            if fits(self._cause, rule.causes) or (self.odd and "reconfiguration" in rule.kinds):
                earliest = first - parse_duration(rule.within) * 1000
                changes = [one for host in self._blamed for one in self._records.changes.of(host)]
                near = [one for one in changes if earliest <= one.time <= first + _LOGGED_FIRST]
                near = [one for one in near if one.kind in rule.kinds and not _only_loads_edits(one, changes)]
                if near:
                    return max(near, key=lambda change: change.time)
        return None

    def include(self, settings: list[Suspect]) -> bool:
        return set(map(_key, settings)) <= {*map(_key, self.edits), *map(_key, self.odd)}

    def is_named(self, setting: str) -> bool:
        return setting.upper() in (one.name.upper() for one in self.named)

    def first_failure(self, since: int) -> int:
        """0 if there is none."""
        times = self._failures.times
        return int(times[times >= since].min()) if (times >= since).any() else 0

    def touches(self, setting: SettingDifference, host: Host) -> bool:
        """Whether the evidence cites the setting's line, or the setting belongs to the part that fails."""
        parts = parts_of(setting.names)
        ours = setting.ours
        if any(fits(self._cause, part.causes) for part in parts):
            return True
        is_of_today = host.configuration is not None and host.configuration.lookup(setting.name) == ours
        if ours and is_of_today and not ours.template and self._cites(setting_line(host, ours.origin, {})):
            return True
        if ours and any(fits(self._cause, part.if_quoted) for part in parts):
            pattern = as_quoted([ours.value], whole=False)
            return any(quote(lines, pattern).any() for lines in self._evidence if lines)
        return False

    def _cites(self, line: Hit) -> bool:
        logs, rows = self._triggers.logs, self._triggers.rows
        return bool(line.log and ((logs == self._records.pool.log_numbers[line.log]) & (rows == line.row)).any())

    @property
    def _evidence(self) -> Iterator[Matches]:
        return (part for matches in self._fired for part in matches.and_partners())

    @cached_property
    def _failures(self) -> Matches:
        """The triggers that were logged at some time. A setting's time is only borrowed."""
        triggers = self._triggers
        logged = Coded(triggers.logs, [*self._records.pool.logs, None]).each(lambda log: log and log.timed, bool)
        return triggers.take(logged & (triggers.times > 0))

    @cached_property
    def named(self) -> list[Suspect]:
        """The edits and odd settings that the cause's own evidence rests on."""
        if not (self._records.changes.edits or self._records.odd_settings.all):
            return []
        return [one for lines in self._evidence if lines for one in lines.column(CHANGE).coded().values if one]

    def lie_with(self, hosts: list[Host]) -> bool:
        """Whether the fault may lie with these machines. It does not if it also happens without them."""
        if self._blamed and set(self._blamed) <= set(hosts):
            return True
        return bool(involve(self._triggers, hosts).mean() >= _MOST)

    def _brought_it_on(self, edit: MachineChange) -> bool:
        if edit.setting is None:
            return self._cites(edit.line)
        if edit not in self.named and not self.touches(edit.setting, edit.host):
            return False
        if not self._failures:
            return edit.undone is None and (edit in self.named or self._cites(edit.line))
        earlier = [one for one in self._edits_of(edit) if one.since < edit.since]
        takes_back = bool(earlier) and earlier[-1].was == edit.value and not self._is_quoted([edit])
        return not takes_back and self._is_followed(edit) and self._begins_after(edit)

    def _is_followed(self, edit: MachineChange) -> bool:
        """Whether it failed soon enough after the edit took effect."""
        first = self.first_failure(edit.since)
        if not (first and edit.in_force_from) or first > (edit.undone or np.inf) + _STRAGGLER:
            return False
        return -_LOGGED_FIRST <= first - edit.in_force_from <= time_to_fail(edit.names)

    def _begins_after(self, edit: MachineChange) -> bool:
        """Whether only weaker signs came before."""
        before = self._failures.times < edit.since
        points = numbers_of(self._failures.column("(points)"))
        return not before.any() or bool(points[before].max() < points[~before].max())

    def _is_quoted(self, edits: list[MachineChange]) -> bool:
        words = [word for edit in edits for word in telling_words(edit.name, edit.value, self._records.pool)]
        return bool(words and self._failures and quote(self._failures, as_quoted(words, whole=True)).any())

    def _edits_of(self, setting: Suspect) -> list[MachineChange]:
        return [one for one in self._records.changes.edits if _key(one) == _key(setting)]


def _key(one: Suspect) -> tuple[Host, str]:
    return one.host, one.name.upper()


def _only_loads_edits(change: MachineChange, others: Iterable[MachineChange]) -> bool:
    """Whether it is known what a reload was for."""
    is_reload = change.kind == "reconfiguration"
    return is_reload and any(one.setting and one.host is change.host and one.reloaded == change.time for one in others)
