"""What `fix` and `undo` print. Their options are in fix.py, which imports this only when one runs."""

import sys
from dataclasses import dataclass
from pathlib import Path

from condor_doctor.app import fixing
from condor_doctor.app.computer import own_config
from condor_doctor.app.fixing import Activation, Edit, NoRights
from condor_doctor.app.model import VERDICT_TITLES, Attempt, Finding, Instruction, Remedy, State
from condor_doctor.cli.printing import say
from condor_doctor.common.errors import InputError
from condor_doctor.views.words import verdict

_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


@dataclass(frozen=True)
class Request:
    """The options of `fix`."""

    cause: str | None
    option: int | None
    values: dict[str, str]
    root: Path | None
    submit_file: Path | None
    apply: bool
    activate: bool
    export: Path | None


def fix_finding(state: State, request: Request) -> None:
    if (finding := _finding(state, request.cause)) is None:
        say(f"{verdict(state.analysis.diagnosis, state.pool)}, so there is no fix to offer.")
        if request.values:
            raise InputError("Nothing was changed. For a plain edit, leave out PATH.")
        if request.apply or request.export:
            raise InputError("Nothing was changed.")
        return
    remedy = _remedy(finding, request)
    say(f"{finding.headline} ({finding.confidence}; {finding.cause})")
    if len(finding.fixes) > 1:
        for number, other in enumerate(finding.fixes, 1):
            title = f"{other.title} (an edit)" if other.changes else other.title
            say(f" {'>' if other is remedy else ' '} --option {number}: {title}")
    if request.option is None and not (first := finding.fixes[0]).changes and remedy is not first:
        say("Option 1 ranks higher, but is done by hand; --option 1 shows its steps. This is the edit:", "yellow")
    say()
    if remedy.submit and (request.root or request.activate):
        raise InputError("This fix changes a submit file, so --config and --activate do not apply. See --submit-file.")
    if request.submit_file and not remedy.submit:
        raise InputError("This fix does not change a submit file, so nothing was changed.")
    root = request.root or request.submit_file
    proposal = fixing.nearest_proposal(remedy, root, state.pool).with_values(request.values)
    edit = fixing.preview(proposal, root, None)
    _carry_out(edit, request, fixing.attempt_at(state, finding.id, remedy))
    say(f"\nHow to tell that it worked: {finding.how_to_tell}")
    if request.apply:
        say("To check it against new logs: condor-doctor fix PATH --verify")


def fix_plainly(request: Request, logging: tuple[str, bool] | None) -> None:
    root = request.root or (None if request.export else own_config())
    if logging is None:
        proposal = fixing.for_host(f"Set {', '.join(request.values)}", (), None)
    elif logging[1]:
        proposal = fixing.logging_on(logging[0], None)
    else:
        proposal = fixing.logging_off(logging[0], None, files_at_hand=root is not None)
    _carry_out(fixing.preview(proposal.with_values(request.values), root, None), request, None)


def fix_as_proposed(proposal: fixing.Proposal, state: State, request: Request) -> None:
    _carry_out(fixing.preview(proposal, request.root, state.pool), request, None)


def _finding(state: State, name: str | None) -> Finding | None:
    diagnosis = state.analysis.diagnosis
    if name is None:
        return next(iter(diagnosis.findings), None)
    if finding := diagnosis.named(name):
        return finding
    if name.partition(":")[0] not in state.pool.rules.causes:
        raise InputError(f"unknown cause {name!r}; `condor-doctor rules list` lists them")
    found = ", ".join(finding.id for finding in diagnosis.findings) or "none"
    raise InputError(f"{name} is not a finding in these files. The findings are: {found}.")


def _remedy(finding: Finding, request: Request) -> Remedy:
    if request.option is None:
        submit = bool(request.submit_file) if request.submit_file or request.root or request.activate else None
        return fixing.usual_remedy(finding, request.values, submit=submit)
    if request.option > len(finding.fixes):
        raise InputError(f"--option {request.option}: {finding.cause} has only {len(finding.fixes)} here.")
    return finding.fixes[request.option - 1]


def _carry_out(edit: Edit, request: Request, attempt: Attempt | None) -> None:
    proposal = edit.proposal
    say(proposal.title, bold=True)
    if proposal.machine:
        say(proposal.where)
    if proposal.risk:
        say(f"Note: {proposal.risk}", "yellow")
    if edit.problem:
        see = f"See --set and {'--submit-file' if proposal.submit else '--config'}."
        if request.apply or request.export or request.values:
            raise InputError(f"{edit.problem} {see}" if proposal.submit else edit.problem)
        by_hand = proposal.by_hand()
        _print_steps([*by_hand, *proposal.steps] if proposal.submit else [*proposal.steps, *by_hand])
        say(f"\nThis cannot be made as an edit yet. {edit.problem} {see}")
        return
    if proposal.submit:
        _edit_submit_file(edit, request, attempt)
        return
    _print_steps(list(proposal.steps))
    if edit.plan:
        _print_edit(edit)
    if request.export:
        edit.export_as(request.export)
        say(f"\nWritten to {request.export}. Take that folder to the machine, and read README.txt in it.")
    if edit.plan is None:
        if request.apply:
            raise InputError("This fix is not an edit of the configuration, so nothing was changed. Follow its steps.")
    elif edit.site is None:
        ways = "Name its condor_config with --config FILE, or write scripts for it with --export FOLDER."
        if request.apply:
            raise InputError(f"These logs are not from this computer, so nothing was changed. {ways}")
        if not request.export:
            say(f"\nNothing was changed. The fix is for another machine. {ways}")
    elif request.apply:
        _apply(edit, request, attempt)
    elif edit.changes_files:
        say("\nNothing was changed. Add --apply to make this edit.")


def _edit_submit_file(edit: Edit, request: Request, attempt: Attempt | None) -> None:
    _print_edit(edit)
    if request.export:
        edit.export_as(request.export)
        say(f"\nThe changed file is in {request.export}. Read README.txt there.")
    elif not edit.is_here:
        ways = "Name the real one with --submit-file FILE, or save the changed copy with --export FOLDER."
        if request.apply:
            raise InputError(f"This submit file is a copy, so nothing was changed. {ways}")
        say(f"\nNothing was changed. This submit file is a copy. {ways}")
    elif request.apply and edit.changes_files:
        try:
            entry = edit.apply(attempt).entry
        except NoRights:
            raise InputError("You do not have the right to change that file. Run this as the job's owner.") from None
        say("\nApplied. It counts for the jobs that are submitted from now on.", "green")
        say(f"The backup is in {entry.folder}. To take it back: condor-doctor undo")
    elif edit.changes_files:
        say("\nNothing was changed. Add --apply to make this edit.")
    if edit.proposal.steps:
        say("\nThen:")
        _print_steps(list(edit.proposal.steps))


def _print_steps(steps: list[Instruction]) -> None:
    for number, step in enumerate(steps, 1):
        say(f"{number}. {step.text}")
        for line in (step.command or "").splitlines():
            say(f"       {line}")


def _print_edit(edit: Edit) -> None:
    say()
    for line in edit.diff or [f"The {'submit file' if edit.proposal.submit else 'configuration'} already says this."]:
        say(line, _DIFF_COLOURS.get(line[:1]))
    say()
    for line in edit.results:
        say(f"With this: {line}")
    for note in edit.notes:
        say(f"Note: {note}", "yellow")


def _apply(edit: Edit, request: Request, attempt: Attempt | None) -> None:
    if edit.changes_files:
        try:
            entry = edit.apply(attempt).entry
        except NoRights as error:
            raise InputError(f"{error} The command is: {fixing.elevated(sys.argv[1:])}") from None
        say("\nApplied. Reading the configuration again gives the values above.", "green")
        undoing = ["condor-doctor", "undo", *(["--config", entry.root] if request.root else [])]
        say(f"The backup is in {entry.folder}. To take it back: {fixing.command_line(undoing)}")
    _offer_activation(edit.activation(), edit.restart, request.activate)


def _offer_activation(step: Activation | None, restart: bool, wanted: bool) -> None:
    say(fixing.costs(restart))
    if step is None:
        if wanted:
            raise InputError("These files are a copy, so there is no HTCondor here to tell. The edit itself stands.")
        return
    for command in step.shown.splitlines():
        say(f"{'Running' if wanted else 'Run'}: {command}")
    if wanted:
        say(step.run() or "Done.")


def check_last_fix(state: State, request: Request) -> bool:
    """Print the verdict, and give whether it is "fixed"."""
    entry, judged = fixing.verify_last_fix(state, request.cause, request.root)
    say(f"{VERDICT_TITLES[judged.result]}: {entry.title}. {judged.says}")
    if cited := judged.citation:
        say(f"    {cited.file}, line {cited.line}: {cited.text}")
    return judged.result == "fixed"


def undo_last(root: Path | None, *, listing: bool, activate: bool) -> None:
    entries = fixing.undoable(root)
    if listing:
        for entry in entries:
            say(f"{entry.when}  {entry.title}  ({', '.join(entry.files)})")
        return
    if not entries:
        raise InputError(f"There is no edit of {root} to undo." if root else "There is no edit to undo.")
    entry = entries[0]
    try:
        outcome = fixing.undo(entry)
    except NoRights as error:
        raise InputError(f"{error} The files as they were before are in {entry.folder}.") from None
    say(f"Undone: {entry.title}")
    for line in outcome.lines:
        say(line)
    if Path(entry.root).is_file() and not entry.submit:
        _offer_activation(outcome.activation, entry.restart, activate)
