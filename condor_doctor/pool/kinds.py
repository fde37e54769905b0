"""Tells which daemon or tool wrote a log: by its banner, else by its name, else by its messages."""

import re
from collections import Counter

from condor_doctor.intake.nature import kind_by_name
from condor_doctor.logs.header import split_header
from condor_doctor.pool.log import Log
from condor_doctor.ruleset.model import FileKind, RuleSet


def kind_of(log: Log, rules: RuleSet) -> FileKind | None:
    """None for text that has nothing to do with HTCondor."""
    if log.source.nature in ("config", "submit"):
        return rules.kind(log.source.nature)
    subsystems = {str(hit.fields.get("subsystem", "")).upper() for hit in log.marked("start", 20)}
    bannered = [k for k in rules.files.kinds if k.subsystem and any(re.fullmatch(k.subsystem, s) for s in subsystems)]
    named = kind_by_name(log.source.name, rules.files)
    if len(bannered) == 1 and not (named and named.id == "audit"):
        return bannered[0]
    if named and named.id not in ("config", "submit"):
        return named
    headers = [split_header(line.encode()) for line in log.head.split("\n")[:60]]
    stamped = [header for header in headers if header.time]
    if stamped and sum(header.form == "job-event" for header in stamped) * 2 > len(stamped):
        return rules.kind("joblog")
    if stamped and sum(header.job is not None for header in stamped) * 2 > len(stamped):
        return rules.kind("shadow")
    events = [rules.events[name] for name in log.events]
    votes = Counter(event.daemon for event in events if event.daemon).most_common(2)
    if votes and (len(votes) == 1 or votes[0][1] > 2 * votes[1][1]) and len(bannered) < 2:
        voted = rules.kind(votes[0][0])
        if stamped or not voted.daemon:
            return voted
    if log.index.stamped:
        return rules.kind("log")
    return rules.kind("tool") if events or re.search(rules.files.vocabulary, log.head) else None
