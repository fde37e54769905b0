"""What changed on each machine, as marks for the timeline."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from condor_doctor.common.errors import InputError
from condor_doctor.diagnosis.change_words import what_happened
from condor_doctor.diagnosis.interview import Attempt
from condor_doctor.investigation.investigation import State
from condor_doctor.pool.model import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.pool.time.file_times import on_log_clock
from condor_doctor.views.words import one_line

TITLES = {
    "restart": "Restart",
    "reconfiguration": "Reconfiguration",
    "upgrade": "Other version",
    "new-address": "New address",
    "new-source": "Other configuration files",
    "edit": "Setting changed",
    "file": "File saved",
    "fix": "Fix",
}


class ChangeMark(NamedTuple):
    time: int  # wall-clock milliseconds, as in the lanes
    host: str
    kind: str  # a key of TITLES
    text: str  # one sentence, with secrets masked
    place: tuple[int, int] | None  # the source id and row of a line that shows it


def change_marks(state: State) -> list[ChangeMark]:
    """In time order. While a watch runs they are as new as the findings."""
    pool = state.analysis.pool
    changes = state.analysis.records.changes
    marks = [
        ChangeMark(one.time, host.name, one.kind, one_line(f"{what_happened(one)}."), one.line.place)
        for host in pool.hosts
        for one in changes.of(host)
        if one.time
    ]
    return sorted([*marks, *_fixes(pool, state.history[-1].attempts)], key=lambda mark: mark.time)


def _fixes(pool: Pool, attempts: tuple[Attempt, ...]) -> Iterator[ChangeMark]:
    """An edit that was made here has its own time. Any other fix stands where the logs ended when it was applied."""
    dated = []
    for host, time, title, attempt in _edits_made_here(pool):
        dated.append(attempt and (attempt.finding, attempt.fix, attempt.logs_until))
        yield _fix(time, host, title)
    for attempt in attempts:
        if (attempt.finding, attempt.fix, attempt.logs_until) not in dated:
            hosts = [host for host in pool.hosts if attempt.concerns(host) and host.name in attempt.logs_until]
            for host in hosts if attempt.hosts else hosts[:1]:
                yield _fix(attempt.applied.until(host if attempt.hosts else None), host, attempt.title)


def _fix(time: int, host: Host, title: str) -> ChangeMark:
    return ChangeMark(time, host.name, "fix", one_line(f"You applied a fix: {title}."), None)


def _edits_made_here(pool: Pool) -> Iterator[tuple[Host, int, str, Attempt | None]]:
    """Those of the history whose files are open."""
    from condor_doctor.fixing.history import entries

    with suppress(InputError, OSError):  # the history's own window says what is wrong with it
        made = [entry for entry in entries() if entry.state != "writing"]
        logs = [log for log in pool.logs if log.kind.id == "config" and log.source.container] if made else []
        owners = {Path(log.source.container, log.source.file).absolute(): log.host for log in logs}
        for entry in made:
            host = next((owners[path] for path in map(Path, (entry.root, *entry.files)) if path in owners), None)
            if host and pool.span:
                time = on_log_clock(datetime.fromisoformat(entry.time).timestamp(), host)
                if time >= pool.span[0]:
                    yield host, time, entry.title, entry.attempt
