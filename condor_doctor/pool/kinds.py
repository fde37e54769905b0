"""Tells which daemon or tool wrote a log: by its banner, else by its name, else by its messages."""

import re
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from condor_doctor.config.knowledge import is_known
from condor_doctor.config.syntax import parse
from condor_doctor.intake.nature import is_job_error, kind_by_name
from condor_doctor.intake.source import SETTINGS
from condor_doctor.logs.header import split_header
from condor_doctor.pool.model import Log, cached_per_log
from condor_doctor.ruleset.files import FileKind
from condor_doctor.ruleset.model import RuleSet

BY_USER = "You set it."
_SHORT = 50  # lines


class Kind(NamedTuple):
    kind: FileKind
    reason: str
    guessed: bool = False


def possible_kinds(nature: str, rules: RuleSet) -> list[FileKind]:
    """Settings are not searched for messages when they are read in, so they cannot become a log, nor a log settings."""
    return [kind for kind in rules.files.kinds if kind.id == nature or not {kind.id, nature} & set(SETTINGS)]


def kind_of(log: Log, rules: RuleSet, corrected: str | None) -> Kind | None:
    """None for text that has nothing to do with HTCondor."""
    if corrected:
        for kind in possible_kinds(log.source.nature, rules):
            if kind.id == corrected:
                return Kind(kind, BY_USER)
    if log.source.nature == "ads":
        return Kind(rules.kind("tool"), "It holds ClassAds.")
    if _is_foreign(log, rules):
        return None
    if log.source.nature in SETTINGS:
        return Kind(rules.kind(log.source.nature), "It holds settings.")
    subsystems = _subsystems(log)
    bannered = [k for k in rules.files.kinds if k.subsystem and _any_fits(k.subsystem, subsystems)]
    named = kind_by_name(log.source.name, rules.files)
    if len(bannered) == 1 and not (named and named.id == "audit"):
        return Kind(bannered[0], "Its start-up banner says so.")
    if named and named.id not in SETTINGS and not (log.source.called and _belies(log, named, rules)):
        return Kind(named, "Its name says so.")
    if (written := kind_by_name(log.written_as or "", rules.files)) and written.id not in SETTINGS:
        return Kind(written, f"It was written as {log.written_as}.")
    if by_headers := _by_headers(log):
        return Kind(rules.kind(by_headers), "The start of its lines shows it.")
    events = [rules.events[name] for name in log.events]
    votes = Counter(event.daemon for event in events if event.daemon).most_common(2)
    if votes and (len(votes) == 1 or votes[0][1] > 2 * votes[1][1]) and len(bannered) < 2:
        voted = rules.kind(votes[0][0])
        if log.index.stamped or not voted.daemon:
            return Kind(voted, "Most of its known messages are typical of that.", guessed=voted.id != "tool")
    if log.index.stamped:
        return Kind(rules.kind("log"), "Nothing tells which daemon wrote it.", guessed=True)
    if events or re.search(rules.files.vocabulary, log.head) or is_job_error(log.source.name):
        return Kind(rules.kind("tool"), "It has no time stamps.")
    return None


def is_short_text(log: Log, rules: RuleSet) -> bool:
    return log.source.nature == "text" and 0 < len(log) <= _SHORT and not _is_foreign(log, rules)


def _belies(log: Log, named: FileKind, rules: RuleSet) -> bool:
    """Whether its messages are all another daemon's. A sentence that names a log need not be about the next lines."""
    daemons = {_by_headers(log), *(rules.events[name].daemon for name in log.events)} - {None}
    return named.daemon and len(daemons) == 1 and named.id not in daemons and bool(log.index.stamped)


def _is_foreign(log: Log, rules: RuleSet) -> bool:
    """Whether it only looks like configuration, by its ending or its folder."""
    path = log.source.called or log.source.file
    if re.search(rules.files.not_config, path):
        return True
    if log.source.nature != "config" or re.search(rules.files.surely_config, path) or not log.source.container:
        return False
    statements = parse(log.source.original or b"").statements
    if any(statement.kind in ("use", "include") or is_known(statement.name) for statement in statements):
        return sum(statement.kind == "invalid" for statement in statements) * 2 > len(statements) + 1
    return not all(statement.kind == "assign" and statement.name.isupper() for statement in statements)


@lru_cache(maxsize=1024)
def _any_fits(pattern: str, words: frozenset[str]) -> bool:
    return any(re.fullmatch(pattern, word) for word in words)


@cached_per_log
def _subsystems(log: Log) -> frozenset[str]:
    banners = {log.index.event_shapes.item(hit.position or 0): hit for hit in log.marked("start", 20)}
    return frozenset(str(hit.fields.get("subsystem", "")).upper() for hit in banners.values())


@cached_per_log
def _by_headers(log: Log) -> str | None:
    stamped = [header for line in log.head.split("\n")[:60] if (header := split_header(line.encode())).time]
    if sum(header.form == "job-event" for header in stamped) * 2 > len(stamped):
        return "joblog"
    return "shadow" if sum(header.job is not None for header in stamped) * 2 > len(stamped) else None
