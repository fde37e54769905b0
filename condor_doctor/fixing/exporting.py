"""A fix for another machine, as a folder of files and scripts that back up, apply and undo."""

import re
import shlex
from dataclasses import dataclass
from importlib.resources import files as package_files
from itertools import count
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import Literal

from jinja2 import Environment, StrictUndefined

from condor_doctor.common.errors import InputError
from condor_doctor.config.places import base_name, is_drop_in
from condor_doctor.diagnosis.machines import PLATFORM_NAMES
from condor_doctor.diagnosis.steps import activation_steps
from condor_doctor.fixing.activating import costs
from condor_doctor.fixing.diffs import masked_diff
from condor_doctor.fixing.plan import FileEdit, Plan
from condor_doctor.fixing.proposals import Proposal
from condor_doctor.fixing.registry import RegistryValue, registry_value
from condor_doctor.fixing.sites import DROP_IN, CopiedSite, LocalSite
from condor_doctor.fixing.submit_plan import SubmitPlan
from condor_doctor.ruleset.base import Platform
from condor_doctor.ruleset.files import Files
from condor_doctor.ruleset.model import RuleSet

_PLAIN_PATH = {"windows": r"(?:[A-Za-z]:|\\)\\[\w .\\()$~-]+", "linux": r"/[\w ./@+-]+"}
# A step's box may also hold a line for a submit or map file.
_PROGRAM = re.compile(r"(?!use \w+ ?:|export )[a-z][\w.-]*(?: (?!=)[ -~]*)?", re.ASCII)


@dataclass(frozen=True)
class _Operation:
    """`append` adds the file `new` to the target. `replace` needs the target to be `old`; either may be absent."""

    mode: Literal["append", "replace"]
    target: str
    old: str = ""
    new: str = ""


@dataclass(frozen=True)
class _Command:
    text: str
    run: str
    undo: str
    registry: RegistryValue | None
    by_hand: str  # why the script only points to it; empty if it can run it

    @property
    def can_be_undone(self) -> bool:
        return not self.by_hand and bool(self.undo or self.registry)


def exported(proposal: Proposal, plan: Plan | SubmitPlan | None, rules: RuleSet) -> dict[str, bytes]:
    """The folder's files. If the platform is not known, there are scripts for both."""
    if isinstance(plan, SubmitPlan):
        return _changed_copy(proposal, plan)
    made: dict[str, bytes] = {}
    platforms = _platforms(proposal)
    restart = bool(plan and plan.restart)
    activate = {name: activation_commands(rules, restart, name) for name in platforms}
    scripts, targets = [], []
    for platform in platforms:
        operations = _operations(plan, platform, rules.files, made) if plan else []
        commands = _commands(proposal, platform)
        for number, command in enumerate(commands, 1):
            if command.registry:
                made[f"step-{number}.reg"] = command.registry.as_file()
        if operations or any(not command.by_hand for command in commands):
            ending, newline = ("cmd", "\r\n") if platform == "windows" else ("sh", "\n")
            names = [change.name for change in proposal.changes if change.action in ("set", "rewrite")]
            text = _render(ending, operations=operations, commands=commands, names=names, activate=activate[platform])
            made[f"fix.{ending}"] = text.replace("\n", newline).encode("ascii" if ending == "cmd" else "utf-8")
            scripts.append(ending)
            targets += [operation.target for operation in operations]
    readme = _render(
        "txt",
        proposal=proposal,
        plan=plan,
        diff=masked_diff(plan.edits, plan.shown) if plan else [],
        scripts=scripts,
        targets=targets,
        drop_in=DROP_IN if DROP_IN in made else "",
        costs=costs(restart),
        activate={PLATFORM_NAMES[name]: commands for name, commands in activate.items()},
        undoing=what_undo_does(proposal, plan),
    )
    return {"README.txt": readme.replace("\n", "\r\n" if "windows" in platforms else "\n").encode(), **made}


def _changed_copy(proposal: Proposal, plan: SubmitPlan) -> dict[str, bytes]:
    """A submit file belongs to its owner, who needs no script to put it in place."""
    files = {base_name(edit.name): edit.after or b"" for edit in plan.edits}
    readme = _render("submit", proposal=proposal, files=list(files), diff=masked_diff(plan.edits), notes=plan.notes)
    return {**files, "README.txt": readme.encode()}


def activation_commands(rules: RuleSet, restart: bool, platform: Platform) -> list[str]:
    return [step.command for step in activation_steps(rules, restart, platform) if step.command]


def what_undo_does(proposal: Proposal, plan: Plan | SubmitPlan | None) -> str:
    """In words, and no more than the scripts can do."""
    if proposal.submit:
        return "Keep the old submit file, to take the change back."
    commands = [command for platform in _platforms(proposal) for command in _commands(proposal, platform)]
    lasting = any(not command.can_be_undone for command in commands)
    undone = []
    if plan and plan.edits:
        undone.append("the change of the configuration")
    if any(command.can_be_undone for command in commands):
        undone.append("some of the commands" if lasting else "the commands")
    if not undone:
        return "The script has no undo. What its commands change, you have to change back by hand."
    rest = " What other commands change, you have to change back by hand." if lasting else ""
    return f"With undo in place of apply, it takes back {' and '.join(undone)}.{rest}"


def _platforms(proposal: Proposal) -> list[Platform]:
    if proposal.platform is None:
        return ["windows", "linux"]
    return ["windows" if proposal.platform == "windows" else "linux"]


def write_export(folder: Path, files: dict[str, bytes]) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is in use. Name a new or empty folder.")
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)


def export_into(parent: Path, proposal: Proposal, plan: Plan | SubmitPlan | None, rules: RuleSet) -> Path:
    """Write the fix into a new folder inside `parent`."""
    name = re.sub(r"[^\w.-]+", "-", f"condor-fix-{proposal.host or ''}", flags=re.ASCII).strip("-.")
    folders = (parent / (f"{name}-{number}" if number > 1 else name) for number in count(1))
    folder = next(folder for folder in folders if not folder.exists())
    write_export(folder, exported(proposal, plan, rules))
    return folder


def _operations(plan: Plan, platform: Platform, places: Files, made: dict[str, bytes]) -> list[_Operation]:
    if not plan.edits:
        return []
    is_utf16 = any(b"\0" in (edit.before or b"") for edit in plan.edits)
    if all(change.action == "set" for change in plan.changes) and not is_utf16:
        newline = "\r\n" if platform == "windows" else "\n"
        lines = (change.line + newline for change in plan.changes)
        made.setdefault(DROP_IN, "".join(lines).encode())
        last = max(plan.edits, key=lambda edit: plan.outcome.files.index(edit.name))
        return [_Operation("append", _target(last, plan, platform, places), new=DROP_IN)]
    operations = []
    for number, edit in enumerate(plan.edits, 1):
        sides = {f"old-{number}.txt": edit.before, f"new-{number}.txt": edit.after}
        made |= {name: data for name, data in sides.items() if data is not None}
        old, new = ("" if data is None else name for name, data in sides.items())
        operations.append(_Operation("replace", _target(edit, plan, platform, places), old, new))
    return operations


def _target(edit: FileEdit, plan: Plan, platform: Platform, places: Files) -> str:
    """Where the file lies on its machine: as its configuration says, or else in the usual place."""
    name = base_name(edit.name)
    path = PureWindowsPath if platform == "windows" else PurePosixPath
    usual = path(places.local_config[platform]).parent
    local = [path(item) for item in plan.outcome.paths("LOCAL_CONFIG_FILE")]
    folders = [path(item) for item in plan.outcome.paths("LOCAL_CONFIG_DIR")]
    guesses = [item.with_name(name) for item in local if item.name and name.lower().startswith(item.name.lower())]
    if isinstance(plan.site, LocalSite) and not isinstance(plan.site, CopiedSite):
        guesses = [path(plan.shown(edit.name))]
    if is_drop_in(edit.name):
        guesses += [
            *(folder / name for folder in folders[-1:]),
            usual / ("config" if platform == "windows" else "config.d") / name,
        ]
    for guess in map(str, [*guesses, usual / name]):
        if re.fullmatch(_PLAIN_PATH[platform], guess, re.ASCII):
            return guess
    raise InputError(f"The name {name!r} has characters that a script cannot carry safely. Make the change by hand.")


def _commands(proposal: Proposal, platform: Platform) -> list[_Command]:
    other = "Linux" if platform == "windows" else "Windows"
    commands = []
    for step in proposal.steps:
        is_for_the_other = proposal.platform is None and re.search(rf"^{other}\b|\bOn {other}\b[^:]*:$", step.text)
        if not step.command or is_for_the_other or not (step.shell or _PROGRAM.fullmatch(step.command)):
            continue
        if step.shell and platform != "windows":
            continue
        by_hand = ""
        if blanks := [blank for blank in step.blanks if blank in step.command]:
            by_hand = f"The files do not show what belongs in place of {' and '.join(blanks)}."
        elif step.shell == "powershell" or not re.fullmatch("[ -~]+", step.command):
            by_hand = "It is for PowerShell." if step.shell == "powershell" else "A script cannot carry it safely."
        registry = registry_value(step.command) if platform == "windows" and not by_hand else None
        undo = "" if any(blank in (step.undo or "") for blank in step.blanks) else step.undo or ""
        commands.append(_Command(step.text, step.command, undo, registry, by_hand))
    return commands


def _echoed(text: str) -> str:
    """As text after `echo` in a .cmd file. An escaped quotation mark does not open a quotation."""
    plain = re.sub(r"[^ -~]", "?", text)
    return re.sub(r'[\^&|<>()"]', r"^\g<0>", plain).replace("%", "%%")


def _render(kind: str, **values: object) -> str:
    engine = Environment(trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True, undefined=StrictUndefined)
    engine.filters |= {"sh": shlex.quote, "echo": _echoed, "cmd": lambda text: text.replace("%", "%%")}
    source = (package_files("condor_doctor.fixing") / "templates" / f"fix.{kind}.jinja").read_text("utf-8")
    return engine.from_string(source).render(values)
