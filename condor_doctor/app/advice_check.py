"""Finds advice that is offered to a version that cannot follow it, or that fails in one of Windows' two shells."""

import re
from collections.abc import Iterator
from pathlib import Path

from condor_doctor.app.rule_tests import problem_at
from condor_doctor.common.versions import Version, VersionRange, dotted
from condor_doctor.config import knowledge
from condor_doctor.ruleset.base import Platform
from condor_doctor.ruleset.fixes import Command, Fix, Step, expanded, variants
from condor_doctor.ruleset.loader import BUILTIN_FOLDER
from condor_doctor.ruleset.model import Cause, Question, RuleSet
from condor_doctor.ruleset.vocabulary import PLACEHOLDER

Complaints = Iterator[tuple[tuple[str | int, ...], str]]

_SETTING = re.compile(r"(?<![\w.$-])([A-Z][A-Z\d_.]+) = \S")
_TEMPLATE = re.compile(r"\buse (\w+) ?: ?(\w+)")
_CALL = re.compile(r"\b(condor_\w+)((?: (?!condor_)[^\s;&|]+)*)")
_LINE_OF_A_FILE = re.compile(r"\+?[\w.]+ = |use \w+ ?:|[A-Z]+ \"")


def check_advice(rule: Cause | Question, rules: RuleSet) -> None:
    """Add to the rule set's problems. A user's rule of format 1 gets only warnings, so that it stays valid."""
    section = "causes" if isinstance(rule, Cause) else "questions"
    strict = rule.format > 1 or BUILTIN_FOLDER in Path(rules.origins[f"{section}/{rule.id}"]).parents
    for at, message in dict.fromkeys(_complaints(rule, rules)):
        (rules.problems if strict else rules.warnings).append(problem_at(rules, section, rule.id, at, message))


def windows_commands(step: Step, platform: Platform | None) -> list[str]:
    """What the step has the user type on Windows, with a word for each field. `platform` is that of its rule."""
    if (step.platform or platform) not in (None, "windows"):
        return []
    commands = (_on_windows(command) for command in (step.command, step.older, step.undo))
    lines = [line for command in commands for line in command.splitlines() if not _LINE_OF_A_FILE.match(line)]
    return [_filled(line) for line in lines]


def calls_in(text: str) -> Iterator[tuple[str, list[str]]]:
    """HTCondor's programs that the text names, each with the words up to the end of the command or the sentence."""
    for sentence in re.split(r"[.,] |\n", _filled(text)):
        for program, rest in _CALL.findall(sentence):
            yield program, [word.partition(":")[0].rstrip('."') for word in rest.split()]


def _filled(text: str) -> str:
    return PLACEHOLDER.sub(lambda found: (found[2] or "VALUE") if found[1] else found[0][0], text)


def _on_windows(command: Command | None) -> str:
    return command.get("windows", "") if isinstance(command, dict) else command or ""


def _complaints(rule: Cause | Question, rules: RuleSet) -> Complaints:
    everywhere = VersionRange(low=knowledge.oldest_advised())
    if isinstance(rule, Question):
        yield from ((("command",), message) for message in _of_step(rule.step, everywhere, rule.platform))
        return
    for number, fix in enumerate(rule.fixes):
        at = "fixes", number
        for key, name in (("bug", fix.when.bug), ("without_bug", fix.when.without_bug)):
            if name and not knowledge.bug(name):
                yield (*at, "when", key), f"unknown bug {name!r}"
        offered = everywhere & _versions_of(fix)
        for name in fix.set:
            yield from (((*at, "set", name), message) for message in _of_setting(name, offered, list(fix.set)))
        for index, written in enumerate(fix.full_steps):
            for step in expanded([written], rules.steps):
                for message in _of_step(step, offered, fix.when.platform or rule.platform):
                    yield (*at, "steps", index), message


def _versions_of(fix: Fix) -> VersionRange:
    """Those for which the fix can be offered."""
    offered = VersionRange()
    for bound in (fix.when.version, fix.when.where.get("version"), fix.from_ and fix.from_.where.get("version")):
        if isinstance(bound, str) and not bound.startswith("$"):
            offered &= VersionRange.parse(bound)
    if fix.when.bug and (bug := knowledge.bug(fix.when.bug)):
        offered &= VersionRange(min(bug.releases), max(bug.releases))
    return offered


def _of_step(step: Step, offered: VersionRange, platform: Platform | None) -> Iterator[str]:
    own = offered & VersionRange.parse(step.version) if step.version else offered
    for command in [*variants(step.command), *variants(step.undo)]:
        yield from _of_text(command, own)
    for command in variants(step.older):
        yield from _of_text(command, offered & VersionRange.parse(f"< {dotted(own.low)}"))
    yield from _of_text(step.text, offered if step.older else own)
    for command in [] if step.shell else windows_commands(step, platform):
        bare = re.sub(r'"[^"]*"', "", command)
        words = [part.split()[0].lower() for part in bare.split("|") if part.strip()]
        found = re.findall(r"&+|\|\||[;$(']|%\w+%", bare) + [w for w in words if w in knowledge.one_shell_only()]
        if found:
            yield f"cmd and PowerShell do not read {found[0]!r} alike; change the command, or name its shell"


def _of_text(text: str, offered: VersionRange) -> Iterator[str]:
    names = _SETTING.findall(text)
    for name in names:
        yield from _of_setting(name, offered, names)
    for category, name in _TEMPLATE.findall(text):
        if template := knowledge.template(f"{category}:{name}"):
            yield from _outside(f"the template {template.name}", offered, template.since, template.until)
        elif category.isupper():
            yield f"HTCondor has no template {category}:{name}"
    for program, words in calls_in(text):
        if tool := knowledge.tool(program):
            yield from _outside(program, offered, tool.since)
            for word in words:
                if word in tool.options and tool.options[word] != tool.since:
                    yield from _outside(f"{program} {word}", offered, tool.options[word])


def _of_setting(name: str, offered: VersionRange, beside: list[str]) -> Iterator[str]:
    record = knowledge.knob(name)
    listed = knowledge.names().get(name.upper().rpartition(".")[2])
    if offered.empty:
        return
    if record:
        yield from _outside(name, offered, record.since, record.until)
        for other, until in record.needs:
            if offered.low < until and other not in beside:
                yield f"before {dotted(until)}, {name} needs {other} as well, but this is offered to {offered}"
    elif listed and listed.absent_until and offered.low <= listed.absent_until:
        yield f"HTCondor {dotted(listed.absent_until)} lacks {name}, but this is offered to {offered}"


def _outside(what: str, offered: VersionRange, since: Version | None, until: Version | None = None) -> Iterator[str]:
    if offered.empty:
        return
    if since and offered.low < since:
        yield f"{what} came in {dotted(since)}, but this is offered to {offered}"
    if until and offered.high >= until:
        yield f"{what} is gone from {dotted(until)}, but this is offered to {offered}"
