"""The record of what changed on each machine, and when: from its logs, and from its configuration files."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise

import numpy as np

from condor_doctor.config import ConfigFile, Configuration
from condor_doctor.config.places import base_name
from condor_doctor.config.problems import STOPPERS
from condor_doctor.pool.former import Former
from condor_doctor.pool.model import Hit, Host, Log, cached_per_log
from condor_doctor.pool.processes import families
from condor_doctor.pool.time.file_times import on_log_clock, saved_at
from condor_doctor.records.facts import setting_line
from condor_doctor.records.fields import Fields
from condor_doctor.records.matches import Matches
from condor_doctor.records.parts import parts_of
from condor_doctor.records.settings import SettingDifference, differences, shown
from condor_doctor.records.tables import table_of
from condor_doctor.ruleset.changes import ChangeKind, LoggedChange
from condor_doctor.ruleset.loader import change_rules

_ONE_CHANGE = 15_000  # milliseconds within which several daemons tell of the same change
_SAVING = 2.0  # seconds for which an editor may leave a file empty, or away
_MOST_SOURCES = 200  # that one banner lists
_NO_LINE = Hit(None)
CHANGE = "(change)"  # the field that holds the record itself


@dataclass(frozen=True, eq=False)
class MachineChange:
    """Times are wall-clock milliseconds, and 0 is unknown. Secrets in `was` and `value` are masked."""

    kind: ChangeKind
    host: Host
    time: int
    line: Hit = _NO_LINE  # that shows it
    name: str = ""  # of the setting or the file
    was: str | None = None
    value: str | None = None
    # Of an edit.
    setting: SettingDifference | None = None  # `ours` is the new one
    earliest: int = 0  # without a time: it was not before this
    reloaded: int = 0  # when the daemons next read the configuration
    undone: int | None = None  # when the setting was changed again

    @property
    def since(self) -> int:
        return self.time or self.earliest

    @property
    def is_edit(self) -> bool:
        return self.setting is not None or (self.kind == "file" and self.line.log is not None)

    @property
    def is_load(self) -> bool:
        """Whether the daemons read their configuration by it."""
        return self.kind in ("restart", "reconfiguration")

    @property
    def names(self) -> tuple[str, ...]:
        """The setting, and those that refer to it."""
        return self.setting.names if self.setting else ()

    @property
    def in_force_from(self) -> int:
        """0 while the daemons have not read it. Without their logs, nothing shows that they have not."""
        at_once = any(part.at_once for part in parts_of(self.names))
        return self.since if at_once or not _lasting_logs(self.host) else self.reloaded


class Changes:
    """Worked out for one machine at a time, since a diagnosis asks only about those at fault."""

    def __init__(self, fields: Fields) -> None:
        self._fields = fields
        self._pool = fields.pool

    def of(self, host: Host) -> list[MachineChange]:
        """Oldest first. Within a second, an edit comes before the reload that follows it."""
        return host.cached("changes", lambda: self._of(host))

    @cached_property
    def edits(self) -> list[MachineChange]:
        """Those of settings, and those that made a file unreadable. It is quick to see that there are none."""
        hosts = [host for host in self._pool.hosts if any(log.kind.id == "config" for log in host.logs)]
        edited = (host for host in hosts if self._pool.former_files(host) or _source_changes(host))
        return [change for host in edited for change in self.of(host) if change.is_edit and change.since]

    @cached_property
    def table(self) -> Matches:
        return self._table_of({change: change.since for host in self._pool.hosts for change in self.of(host)})

    @cached_property
    def in_force(self) -> Matches:
        """The edits that the daemons have read, and that still stand, each at the time when it took effect."""
        standing = (edit for edit in self.edits if edit.setting and edit.undone is None and edit.in_force_from)
        return self._table_of({edit: edit.in_force_from for edit in standing})

    def _table_of(self, times: dict[MachineChange, int]) -> Matches:
        hits = []
        for change, time in times.items():
            fields = {"kind": change.kind, "name": change.name or None, "was": change.was, "value": change.value}
            fields_of_edit = {
                "setting": change.name or None,
                "part": [part.id for part in parts_of(change.names)],
                CHANGE: change,
            }
            hits.append(Hit(change.line.log, change.line.row, fields=fields | fields_of_edit, host=change.host))
            hits[-1].time = time
        return Matches.of(self._fields, table_of(hits, self._pool))

    def _of(self, host: Host) -> list[MachineChange]:
        logged = [change for rule in change_rules().logged for change in self._logged(rule, _lasting_logs(host))]
        logged = _told_once([*logged, *_source_changes(host)])
        loads = np.array([change.time for change in logged if change.is_load], np.int64)
        edits = [_with_reload(edit, loads) for edit in _edits(host, self._pool.former_files(host), logged)]
        return sorted([*edits, *logged], key=lambda change: change.since)

    def _logged(self, rule: LoggedChange, logs: list[Log]) -> Iterator[MachineChange]:
        for parts in families([log for log in logs if log.kind.id == rule.only] or logs):
            host = parts[0].host
            began = Hit(parts[0]).time or 0
            for event in rule.events:
                if rule.differs:
                    hits = [hit for log in parts for hit in log.hits(log.positions(event))]
                    for hit, was, value in self._unlike_the_last(hits, rule.differs):
                        yield MachineChange(rule.kind, host, hit.time or 0, hit, was=was, value=value)
                    continue
                for hit in (hit for log in parts for hit in _one_a_second(log, event)):
                    if rule.kind != "restart" or (hit.time or 0) > began + 1000:  # else nothing shows it ran before
                        yield MachineChange(rule.kind, host, hit.time or 0, hit)

    def _unlike_the_last(self, hits: list[Hit], path: str) -> Iterator[tuple[Hit, str, str]]:
        if len(hits) > 1:
            values = Matches.of(self._fields, table_of(hits, self._pool)).column(path)
            known = [(hit, str(values[row])) for row, hit in enumerate(hits) if values[row] is not None]
            yield from ((hit, was, value) for (_, was), (hit, value) in pairwise(known) if was != value)


def _lasting_logs(host: Host) -> list[Log]:
    return [log for log in host.logs if log.kind.id in change_rules().daemons and log.times is not None]


def _one_a_second(log: Log, event: str) -> list[Hit]:
    assert log.times is not None
    positions = log.positions(event)
    return log.hits(positions[np.diff(log.times[log.index.event_rows[positions]] // 1000, prepend=0) != 0])


def _told_once(changes: list[MachineChange]) -> list[MachineChange]:
    """In time order, less what another daemon has just told."""
    kept: list[MachineChange] = []
    last: dict[tuple[str, str, str | None], MachineChange] = {}
    for change in sorted(changes, key=lambda change: (change.time, _daemon(change))):
        key = change.kind, change.name, change.value
        told = last.get(key)
        is_again = told and not change.value and _daemon(told) == _daemon(change) and change.time > told.time + 1000
        if not told or is_again or change.time - told.time > _ONE_CHANGE:
            last[key] = change
            kept.append(change)
    return kept


def _daemon(change: MachineChange) -> int:
    assert change.line.log
    return change_rules().daemons.index(change.line.log.kind.id)


def _source_changes(host: Host) -> list[MachineChange]:
    """All daemons read the same files, so the first one's log will do."""
    logs = _lasting_logs(host)
    heading = change_rules().source_list
    first = [log for log in logs if log.kind.id == change_rules().daemons[0] and heading in log.events]
    repeated = (parts for parts in families(first or logs) if sum(len(log.positions(heading)) for log in parts) > 1)
    return [change for parts in repeated for change in _other_sources(parts)]


def _other_sources(parts: list[Log]) -> Iterator[MachineChange]:
    """The files that a daemon lists at one start, and not at the one before, or the other way round."""
    lists = [(log, *listed) for log in parts for listed in _source_lists(log)]
    for (_, _, before), (log, heading, now) in pairwise(lists):
        for path in [path for path in before | now if (path in before) != (path in now)]:
            line = Hit(log, now.get(path, heading))
            was, value = (None, path) if path in now else (path, None)
            yield MachineChange("new-source", log.host, line.time or 0, line, base_name(path), was, value)


@cached_per_log
def _source_lists(log: Log) -> list[tuple[int, dict[str, int]]]:
    """The row of each heading, with the paths after it and their rows. A list that is cut off is left out."""
    headings = log.index.event_rows[log.positions(change_rules().source_list)].tolist()
    lists = []
    for heading in headings:
        paths: dict[str, int] = {}
        for row in range(heading + 1, min(heading + _MOST_SOURCES, len(log))):
            path = log.header(row).message.decode(errors="replace").strip()
            if not log.text(row).rstrip().removesuffix(path).endswith("   "):
                lists.append((heading, paths))
                break
            paths[path] = row
    return lists


def _with_reload(edit: MachineChange, loads: np.ndarray) -> MachineChange:
    later = loads[loads >= edit.time] if edit.time else loads[loads > edit.earliest]
    return replace(edit, reloaded=later.item(0)) if len(later) else edit


@dataclass
class _Step:
    """Files that changed at one moment, with what they said before."""

    time: int
    earliest: int
    files: dict[str, bytes | None]


def _edits(host: Host, former: list[Former], logged: list[MachineChange]) -> list[MachineChange]:
    now: dict[str, bytes | None] = {
        name: data for name, (log, data) in host.config_logs.items() if log.kind.id == "config"
    }
    steps = _steps(host, former)
    seen = {name for step in steps for name in step.files}
    for change in logged:  # a file that a daemon has begun to read is new, though nobody saw it come
        new = [name for name in now.keys() - seen if base_name(name) == change.name]
        if change.kind == "new-source" and change.value and len(new) == 1:
            steps.append(_Step(change.time, 0, {new[0]: None}))
            seen.add(new[0])
    changes = list(_between_versions(host, now, sorted(steps, key=lambda step: step.time or step.earliest)))
    for name in now.keys() - seen:
        log = host.config_logs[name][0]
        if host.configuration and name in host.configuration.files and (time := saved_at(log)):
            changes.append(MachineChange("file", host, time, name=base_name(name)))
    return changes


def _steps(host: Host, former: list[Former]) -> list[_Step]:
    timed = []
    last_seen = dict[str, float]()
    for one in sorted(former, key=lambda one: one.replaced or 0):
        if one.replaced is None:
            saved = (one.newer and saved_at(one.newer)) or 0
            timed.append((saved if saved >= one.earliest else 0, one))
        elif one.data or one.replaced - last_seen.get(one.file, 0) > _SAVING:
            last_seen[one.file] = one.replaced
            timed.append((on_log_clock(one.replaced, host), one))
    steps = []
    for (time, earliest), alike in groupby(timed, lambda pair: (pair[0], pair[1].earliest)):
        steps.append(_Step(time, earliest, {}))
        for _, one in alike:
            if one.file in steps[-1].files:
                steps.append(_Step(time, earliest, {}))
            steps[-1].files[one.file] = one.data
    return steps


def _between_versions(host: Host, now: dict[str, bytes | None], steps: list[_Step]) -> Iterator[MachineChange]:
    """HTCondor stops at a line that it cannot read, so the settings of such a version are compared with nothing."""
    if not steps:
        return
    versions = [now]
    for step in reversed(steps):
        versions.insert(0, versions[0] | step.files)
    configurations = [
        host.configured_by([ConfigFile(name, data) for name, data in files.items() if data is not None])
        for files in versions
    ]
    changes: list[MachineChange] = []
    latest: dict[str, int] = {}  # the place among those of each setting's last edit
    sound = configurations[0]
    for number, step in enumerate(steps, 1):
        before, after = configurations[number - 1 : number + 1]
        edited = []
        if _stoppers(after) <= _stoppers(sound):
            edited = [one for one in differences(after, sound, same_files=True) if not one.derived]
            sound = after
        for one in edited:
            if (place := latest.get(one.name.upper())) is not None:
                changes[place] = replace(changes[place], line=_NO_LINE, undone=step.time or step.earliest)
            latest[one.name.upper()] = len(changes)
            today = host.configuration.lookup(one.name) if host.configuration else None
            line = setting_line(host, today.origin if today else None, {})
            values = shown(one.theirs), shown(one.ours)
            changes.append(MachineChange("edit", host, step.time, line, one.name, *values, one, step.earliest))
        for name, data in {} if edited else step.files.items():
            if data != versions[number].get(name) and name in (*before.files, *after.files):
                line = _unreadable_line(host, name) if _stoppers(after) - _stoppers(before) else _NO_LINE
                changes.append(MachineChange("file", host, step.time, line, base_name(name), earliest=step.earliest))
    yield from changes


def _unreadable_line(host: Host, file: str) -> Hit:
    problems = host.configuration.problems if host.configuration else []
    origins = (problem.origin for problem in problems if problem.kind in STOPPERS and problem.origin.file == file)
    return setting_line(host, next(origins, None), {})


def _stoppers(configuration: Configuration) -> set[tuple[str, str]]:
    return {(problem.kind, problem.origin.file) for problem in configuration.problems if problem.kind in STOPPERS}
