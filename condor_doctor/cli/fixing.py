"""What `fix` and `undo` do and print. Their options are in fix.py, which imports this only when one runs."""

import sys
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from condor_doctor.cli.printing import say
from condor_doctor.diagnosis.findings import Finding, Instruction, Remedy
from condor_doctor.diagnosis.interview import Attempt
from condor_doctor.diagnosis.verifying import VERDICT_TITLES, verify
from condor_doctor.errors import InputError
from condor_doctor.fixing.activating import activation, command_line, costs, elevated
from condor_doctor.fixing.applying import apply, undo, undoable
from condor_doctor.fixing.diffs import masked_diff
from condor_doctor.fixing.exporting import exported, write_export
from condor_doctor.fixing.plan import Plan
from condor_doctor.fixing.proposals import Proposal, for_host, logging_off, logging_on, proposals_for
from condor_doctor.fixing.sites import CopiedSite, LocalSite, site_at
from condor_doctor.fixing.targets import check_owner, host_of, named_site, own_site
from condor_doctor.fixing.writing import NoRights
from condor_doctor.investigation import Investigation
from condor_doctor.machine.locate import locate
from condor_doctor.ruleset.loader import load_rules
from condor_doctor.secrets import mask_secrets

_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


@dataclass(frozen=True)
class Request:
    """The options of `fix`."""

    cause: str | None
    option: int | None
    values: dict[str, str]
    root: Path | None
    apply: bool
    activate: bool
    export: Path | None


def fix_finding(investigation: Investigation, request: Request) -> None:
    if (finding := _finding(investigation, request.cause)) is None:
        say("No known problem in these files, so there is nothing to fix.")
        if request.values or request.apply or request.export:
            raise InputError("Nothing was changed." + " For a plain edit, leave out PATH." * bool(request.values))
        return
    remedy = _remedy(finding, request)
    say(f"{finding.headline} ({finding.confidence}; {finding.cause})")
    for number, other in enumerate(finding.fixes, 1) if len(finding.fixes) > 1 else ():
        say(f" {'>' if other is remedy else ' '} --option {number}: {other.title}{' (an edit)' * bool(other.changes)}")
    if request.option is None and not (first := finding.fixes[0]).changes and remedy is not first:
        say("Option 1 ranks higher, but is done by hand; --option 1 shows its steps. This is the edit:", "yellow")
    say()
    pool = investigation.state.pool
    proposals = proposals_for(remedy, pool)
    owner = host_of(request.root, pool) if request.root else None
    fitting = [
        item for item in proposals if (item.host is owner if owner else not request.root and own_site(item.host))
    ]
    if request.root:
        check_owner(request.root, [item.host for item in proposals], pool)
    proposal = (fitting or proposals)[0].with_values(request.values)
    site = named_site(request.root, proposal.host) if request.root else own_site(proposal.host)
    investigation.move(investigation.state.wizard.choose(finding.id))
    _carry_out(proposal, site, request, investigation.state.wizard.fix_applied(remedy).attempts[-1])
    say(f"\nHow to tell that it worked: {finding.how_to_tell}")
    if request.apply:
        say("To check it against new logs: condor-doctor fix PATH --verify")


def fix_plainly(request: Request, logging: tuple[str, bool] | None) -> None:
    site = None if request.export and not request.root else named_site(request.root or locate().root)
    if logging is None:
        proposal = for_host(f"Set {', '.join(request.values)}", (), None)
    elif logging[1]:
        proposal = logging_on(logging[0], None)
    else:
        proposal = logging_off(logging[0], None, files_at_hand=site is not None)
    _carry_out(proposal.with_values(request.values), site, request, None)


def _finding(investigation: Investigation, cause: str | None) -> Finding | None:
    diagnosis = investigation.diagnosis
    if cause is None:
        return next(iter(diagnosis.findings), None)
    if finding := diagnosis.named(cause):
        return finding
    if cause not in investigation.rules.causes:
        raise InputError(f"unknown cause {cause!r}; `condor-doctor rules list` lists them")
    found = ", ".join(finding.cause for finding in diagnosis.findings) or "none"
    raise InputError(f"{cause} is not a finding in these files. The findings are: {found}.")


def _remedy(finding: Finding, request: Request) -> Remedy:
    if request.option is None:
        names = {name.upper() for name in request.values}
        edits = [fix for fix in finding.fixes if fix.changes]
        named = [fix for fix in edits if names & {c.name.upper() for cs in fix.changes.values() for c in cs}]
        return (named or edits or finding.fixes)[0]
    if request.option > len(finding.fixes):
        raise InputError(f"--option {request.option}: {finding.cause} has only {len(finding.fixes)} here.")
    return finding.fixes[request.option - 1]


def _carry_out(proposal: Proposal, site: LocalSite | None, request: Request, attempt: Attempt | None) -> None:
    say(proposal.title, bold=True)
    if proposal.machine:
        say(f"On {proposal.machine}." + f" Only for {proposal.only_for}." * bool(proposal.only_for))
    if proposal.risk:
        say(f"Note: {proposal.risk}", "yellow")
    try:
        plan = proposal.plan(site) if proposal.changes else None
    except InputError as error:
        if request.apply or request.export or request.values:
            raise
        _print_steps([*proposal.steps, *proposal.by_hand()])
        say(f"\nThis cannot be made as an edit yet. {error} See --set and --config.")
        return
    _print_steps(list(proposal.steps))
    if plan:
        _print_plan(plan)
    if request.export:
        write_export(request.export, exported(proposal, plan, load_rules()))
        say(f"\nWritten to {request.export}. Take that folder to the machine, and read README.txt in it.")
    if plan is None:
        if request.apply:
            raise InputError("This fix is not an edit of the configuration, so nothing was changed. Follow its steps.")
    elif site is None:
        ways = "Name its condor_config with --config FILE, or write scripts for it with --export FOLDER."
        if request.apply:
            raise InputError(f"These logs are not from this computer, so nothing was changed. {ways}")
        if not request.export:
            say(f"\nNothing was changed. The fix is for another machine. {ways}")
    elif request.apply:
        _apply(proposal, plan, site, request, attempt)
    elif plan.edits:
        say("\nNothing was changed. Add --apply to make this edit.")


def _print_steps(steps: list[Instruction]) -> None:
    for number, step in enumerate(steps, 1):
        say(f"{number}. {step.text}")
        for line in (step.command or "").splitlines():
            say(f"       {line}")


def _print_plan(plan: Plan) -> None:
    say()
    for line in masked_diff(plan.edits, plan.shown) or ["The configuration already says this."]:
        say(line, _DIFF_COLOURS.get(line[:1]))
    say()
    for line in plan.results():
        say(f"With this: {mask_secrets(line)}")
    for note in plan.notes:
        say(f"Note: {mask_secrets(note)}", "yellow")


def _apply(proposal: Proposal, plan: Plan, site: LocalSite, request: Request, attempt: Attempt | None) -> None:
    if plan.edits:
        try:
            applied = apply(plan, proposal.title, attempt)
        except NoRights as error:
            raise InputError(f"{error} The command is: {elevated(sys.argv[1:])}") from None
        say("\nApplied. Reading the configuration again gives the values above.", "green")
        undoing = ["condor-doctor", "undo", *(["--config", str(site.root)] if request.root else [])]
        say(f"The backup is in {applied.entry.folder}. To take it back: {command_line(undoing)}")
    _offer_activation(site, plan.restart, request.activate)


def _offer_activation(site: LocalSite, restart: bool, wanted: bool) -> None:
    say(costs(restart))
    if isinstance(site, CopiedSite):
        if wanted:
            raise InputError("These files are a copy, so there is no HTCondor here to tell. The edit itself stands.")
        return
    step = activation(site.root, restart)
    for command in step.shown.splitlines():
        say(f"{'Running' if wanted else 'Run'}: {command}")
    if wanted:
        say(step.run() or "Done.")


def check_last_fix(investigation: Investigation, cause: str | None, root: Path | None) -> bool:
    """Print the verdict, and give whether it is "fixed"."""
    known = investigation.rules.causes
    for entry in undoable(root):
        if (
            entry.attempt
            and entry.attempt.cause in known
            and cause in (None, entry.attempt.cause, entry.attempt.finding)
        ):
            when = datetime.fromisoformat(entry.time).timestamp()
            verdict = verify(entry.attempt, investigation.state.analysis, when)
            say(f"{VERDICT_TITLES[verdict.result]}: {entry.title}. {verdict.says}")
            if cited := verdict.citation:
                say(f"    {cited.file}, line {cited.line}: {cited.text}")
            return verdict.result == "fixed"
    raise InputError("No fix for a finding has been applied here, so there is nothing to verify.")


def undo_last(root: Path | None, *, listing: bool, activate: bool) -> None:
    entries = undoable(root)
    if listing:
        for entry in entries:
            say(f"{entry.when}  {entry.title}  ({', '.join(entry.files)})")
        return
    if not entries:
        raise InputError(f"There is no edit{f' of {root}' if root else ''} to undo.")
    try:
        said = undo(entries[0])
    except NoRights as error:
        raise InputError(f"{error} The files as they were before are in {entries[0].folder}.") from None
    say(f"Undone: {entries[0].title}")
    for line in said:
        say(line)
    if Path(entries[0].root).is_file():
        _offer_activation(site_at(Path(entries[0].root)), entries[0].restart, activate)
