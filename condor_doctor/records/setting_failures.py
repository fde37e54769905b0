"""Joins failures to the setting that may be behind them: one that was just edited, or that only their machine has."""

from collections.abc import Callable, Iterator, Mapping

import numpy as np

from condor_doctor.logs.clock import DAY
from condor_doctor.pool.model import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.records.changes import CHANGE, MachineChange
from condor_doctor.records.columns import Coded
from condor_doctor.records.matches import Matches
from condor_doctor.records.odd_settings import OddSetting
from condor_doctor.records.parts import as_quoted, involve, parts_of, quote, telling_words, time_to_fail
from condor_doctor.records.settings import shown
from condor_doctor.ruleset.changes import fits

LinesOf = Callable[[str], Matches]


def setting_failures(
    edits: list[MachineChange], odd_settings: list[OddSetting], pool: Pool, lines_of: LinesOf
) -> Iterator[Matches]:
    edited = {(edit.host, edit.name.upper()) for edit in edits}
    for edit in edits:
        yield from _after(edit, pool, lines_of)
    for odd in odd_settings:
        if (odd.host, odd.name.upper()) not in edited:
            yield from _quoting(odd, pool, lines_of)


def complaints(pool: Pool) -> list[str]:
    """The events here that tell of something going wrong."""
    return [name for name in pool.events if pool.rules.events[name].severity != "info"]


def _after(edit: MachineChange, pool: Pool, lines_of: LinesOf) -> Iterator[Matches]:
    """Lines that quote the setting, or tell that its part fails on no other machine.

    Their like must not have been logged in the day before.
    """
    if not (edit.setting and edit.in_force_from):
        return
    pattern = as_quoted(telling_words(edit.name, edit.value, pool), whole=True)
    of_part = [event for part in parts_of(edit.names) for event in part.events]
    latest = min(edit.in_force_from + time_to_fail(edit.names), edit.undone or np.inf)
    for event in complaints(pool):
        lines = lines_of(event)
        lines = lines.take(lines.times > edit.since - DAY)
        if not (lines and lines.times.max() >= edit.since and (here := involve(lines, [edit.host])).any()):
            continue
        is_of_part = fits(event, of_part) and not (lines.times[~here] >= edit.since).any()
        lines = lines.take(here)
        quoted = quote(lines, pattern)
        lines, quoted = (lines, quoted) if is_of_part else (lines.take(quoted), quoted[quoted])
        if lines and edit.since <= lines.times.min() <= latest:
            fields = {"was": edit.was, "edited": True, CHANGE: edit}
            yield _with_setting(lines, edit.host, edit.name, edit.value, fields).with_field("quoted", _flags(quoted))


def _quoting(odd: OddSetting, pool: Pool, lines_of: LinesOf) -> Iterator[Matches]:
    """Only the machine's own lines, and only for a setting of a known part."""
    value = shown(odd.setting.ours)
    words = list(telling_words(odd.name, value, pool)) if value and parts_of(odd.names) else []
    if not words:
        return
    for event in complaints(pool):
        if any(log.host is odd.host for log in pool.events[event]):
            lines = lines_of(event)
            lines = lines.take(lines.hosts.each(lambda host: host is odd.host, bool))
            if lines and (lines := lines.take(quote(lines, as_quoted(words, whole=True)))):
                fields = {"edited": False, "quoted": True, CHANGE: odd}
                yield _with_setting(lines, odd.host, odd.name, value, fields)


def _flags(values: np.ndarray) -> Coded:
    return Coded(values.astype(np.int8), [False, True])


def _with_setting(lines: Matches, host: Host, name: str, value: str | None, more: Mapping[str, object]) -> Matches:
    for field, one in {"set_on": host, "setting": name, "value": value, **more}.items():
        lines = lines.with_field(field, Coded.same(one, len(lines)))
    return lines
