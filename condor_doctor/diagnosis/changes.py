"""The changes to the configuration that a fix asks for, with their values taken from the evidence."""

import re
from collections.abc import Iterable

from condor_doctor.common.versions import Version
from condor_doctor.config import Problem, knob
from condor_doctor.config.hostlists import single_hosts
from condor_doctor.config.places import base_name
from condor_doctor.config.syntax import parse
from condor_doctor.diagnosis.findings import Change, Instruction
from condor_doctor.diagnosis.phrasing import Phraser
from condor_doctor.pool.model import Host
from condor_doctor.records.matches import Match
from condor_doctor.ruleset.base import Value
from condor_doctor.ruleset.fixes import Fix
from condor_doctor.secrets import mask_secrets

_MOST_SOURCES = 40
_MOST_CHOICES = 12


def changes_for(fix: Fix, phraser: Phraser, sources: list[Match]) -> tuple[Change, ...]:
    """Matches that give a setting other names add changes; those that give it other values add choices."""
    sources = sources[:_MOST_SOURCES]
    phrasers = [phraser.led_by(hit) for hit in sources] or [phraser]
    changes = [_repair(hit.value("problem"), hit.host) for hit in sources if fix.mend and hit.host]
    changes += [Change("unset", name) for template in fix.unset for name in _named(template, phrasers)]
    for template, words in fix.strip.items():
        for name, own in _named(template, phrasers).items():
            text, blanks = own[0].setting(words)
            changes.append(None if blanks else Change("strip", name, text))
    for template, value in fix.set.items():
        for name, own in _named(template, phrasers).items():
            changes.append(proposed(name, [value, *fix.choices.get(template, [])], own))
    return tuple(dict.fromkeys(filter(None, changes)))


def needs_restart(changes: Iterable[Change], version: Version | None = None) -> bool:
    """After a change to a line or a file as a whole, it is not known which settings differ."""
    for change in changes:
        known = knob(change.setting) if change.setting else None
        as_a_whole = change.origin is not None and change.action != "rewrite"
        if (known and known.apply == "restart") or (not known and as_a_whole):
            return True
        if known and known.reconfig_since and version and version < known.reconfig_since:
            return True
    return False


def describe(change: Change) -> Instruction:
    """The change as a step to take by hand."""
    name = mask_secrets(change.name)
    value = mask_secrets(change.value)
    origin = change.origin
    place = f"In {origin.file}, line {origin.line}," if origin else ""
    text, command = {
        "set": ("Set this.", mask_secrets(change.line)),
        "rewrite": (f"{place} give {name} this value.", mask_secrets(change.line)),
        "unset": (f"Remove every line that sets {name}, so that its default applies.", None),
        "strip": (f"Take {', '.join(value.split())} out of {name}.", None),
        "rename": (f"{place} change {name} to {value or 'the name that was meant'}.", None),
        "line": (f"{place} replace the line with this.", value),
        "recode": (f"Save {name} as plain text: ANSI in Notepad, or UTF-8 without a byte order mark.", None),
        "remove-file": (f"Move {name} to a folder that HTCondor does not read.", None),
        "rename-file": (f"Rename {name} to {value}. Explorer hides the ending unless told otherwise.", None),
    }[change.action]
    return Instruction(text, command, automatic=True)


def _named(template: str, phrasers: list[Phraser]) -> dict[str, list[Phraser]]:
    """The names that a template gives, each with the matches that give it."""
    names: dict[str, list[Phraser]] = {}
    for phraser in phrasers:
        name, blanks = phraser.setting(template)
        if re.fullmatch(r"[\w.]+", name) and (not blanks or "|" in template):
            names.setdefault(name, []).append(phraser)
    return names


def proposed(name: str, templates: list[Value], phrasers: list[Phraser]) -> Change:
    texts = [str(value).lower() if isinstance(value, bool) else str(value) for value in templates]
    values = dict(phraser.setting(text) for text in texts for phraser in phrasers)
    whole = [value for value, blanks in values.items() if not blanks][:_MOST_CHOICES]
    best = next(iter(values)) if all(phraser.setting(texts[0])[1] for phraser in phrasers) else whole[0]
    return Change("set", name, best, tuple(whole), values[best])


def _repair(problem: Problem, host: Host) -> Change | None:
    name, meant, origin = problem.name, problem.suggestion, problem.origin
    match problem.kind:
        case "double-dollar" | "bad-value" | "bad-expression":
            value = _written(problem, host)
            return Change("rewrite", name, meant or value, origin=origin, was=value)
        case "overridden":
            return Change("set", name, value, was=value) if (value := _written(problem, host)) else None
        case "matches-all":
            return _narrowing(problem, _written(problem, host))
        case "misspelt" | "obsolete" | "undefined-macro":
            return Change("rename", name.rpartition(".")[2], meant, origin=origin)
        case "bom" | "utf16":
            return Change("recode", name, origin=origin)
        case "backup-file-read":
            return Change("remove-file", name, origin=origin)
        case "txt-extension":
            return Change("rename-file", base_name(origin.file), meant, origin=origin)
    lines = parse(host.config_logs[origin.file][1]).lines if origin.file in host.config_logs else ()
    if not 0 < origin.line <= len(lines):
        return None
    line = lines[origin.line - 1].strip()
    if problem.kind == "unknown-template" and meant and " " not in meant:
        category, _, template = meant.partition(":")
        slip = re.escape(name.partition(":")[2])
        meant = f"use {category} :" + re.sub(rf"(?i)\b{slip}\b", template, line.partition(":")[2], count=1)
    options = tuple(filter(None, (meant, f"# {line}")))
    return Change("line", line, options[0], options, origin=origin)


def _narrowing(problem: Problem, value: str) -> Change | None:
    """Only if that ends the problem: every entry is an address, and stands on this line."""
    narrowed = {entry.text: entry.narrowed for entry in single_hosts(value)}
    if not all(narrowed.get(entry.text) for entry in single_hosts(problem.detail)):
        return None
    new = re.sub(r"[^\s,]+", lambda entry: narrowed.get(entry[0]) or entry[0], value)
    return Change("rewrite", problem.name, new, origin=problem.origin, was=value)


def _written(problem: Problem, host: Host) -> str:
    """The value on the problem's line, unless a template made it."""
    setting = host.configuration.lookup(problem.name) if host.configuration else None
    statements = parse(host.config_logs[problem.origin.file][1]).statements if setting else ()
    return next((s.value for s in statements if s.first == problem.origin.line and s.kind == "assign"), "")
