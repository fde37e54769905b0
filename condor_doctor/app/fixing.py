"""Previews an edit, makes it here or saves it for another machine, checks that it worked, and takes it back."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress
from condor_doctor.diagnosis.findings import Change, Finding, Remedy
from condor_doctor.diagnosis.interview import Attempt
from condor_doctor.fixing import applying, history
from condor_doctor.fixing.activating import Activation, activation, command_line, costs, elevated, elevated_edit
from condor_doctor.fixing.applying import diff_of, undoable
from condor_doctor.fixing.diffs import masked_diff
from condor_doctor.fixing.exporting import export_into, exported, what_undo_does, write_export
from condor_doctor.fixing.history import Entry
from condor_doctor.fixing.plan import Plan
from condor_doctor.fixing.proposals import (
    DAEMONS,
    DETAIL_FLAGS,
    Proposal,
    for_host,
    logging_off,
    logging_on,
    proposals_for,
)
from condor_doctor.fixing.sites import CopiedSite, LocalSite, site_at
from condor_doctor.fixing.submit_plan import SubmitPlan, path_of
from condor_doctor.fixing.targets import check_owner, fresh_copies, host_of, named_site, own_site
from condor_doctor.fixing.writing import NoRights
from condor_doctor.investigation.investigation import Investigation, State
from condor_doctor.pool.model import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.ruleset.loader import load_rules
from condor_doctor.secrets import mask_secrets
from condor_doctor.wizard.verifying import Verdict, verify
from condor_doctor.wizard.wizard import Wizard

# What front ends need beside the use cases here.
__all__ = [
    "DAEMONS", "DETAIL_FLAGS", "Activation", "Entry", "NoRights", "Proposal", "command_line", "costs", "diff_of",
    "elevated", "elevated_edit", "for_host", "logging_off", "logging_on", "proposals_for", "undoable",
]  # fmt: skip


@dataclass(frozen=True)
class Outcome:
    """Of an edit or an undo."""

    entry: Entry
    lines: list[str]  # what the configuration now gives, or what was done to each file
    activation: Activation | None  # None where no HTCondor here reads the files


@dataclass(frozen=True)
class Edit:
    """A proposal, worked out for the files that it would change."""

    proposal: Proposal
    site: LocalSite | None  # None for a submit file, and for a machine that is not known to be this computer
    plan: Plan | SubmitPlan | None = None  # None if the fix is no edit, or if there is a `problem`
    problem: str = ""

    @property
    def changes_files(self) -> bool:
        return bool(self.plan and self.plan.edits)

    @property
    def is_here(self) -> bool:
        """Whether the files are on this computer, so that the edit can be applied."""
        return bool(self.plan.path if isinstance(self.plan, SubmitPlan) else self.site)

    @property
    def diff(self) -> list[str]:
        return masked_diff(self.plan.edits, self.plan.shown) if self.plan else []

    @property
    def results(self) -> list[str]:
        return list(map(mask_secrets, self.plan.results())) if self.plan else []

    @property
    def notes(self) -> list[str]:
        return list(map(mask_secrets, self.plan.notes)) if self.plan else []

    @property
    def restart(self) -> bool:
        return self.plan.restart if self.plan else self.proposal.restart

    @property
    def what_undo_does(self) -> str:
        """Of the exported script."""
        return what_undo_does(self.proposal, self.plan)

    def activation(self) -> Activation | None:
        return _activation(self.site.root, self.restart) if self.site else None

    def apply(self, attempt: Attempt | None) -> Outcome:
        """Raises InputError, and NoRights where more rights would help. Then nothing has changed."""
        assert self.plan and self.is_here
        step = self.activation()
        applied = applying.apply(self.plan, self.proposal.title, attempt)
        return Outcome(applied.entry, applied.proof, step)

    def export_as(self, folder: Path) -> None:
        write_export(folder, exported(self.proposal, self.plan, load_rules()))

    def export_into(self, parent: Path) -> Path:
        """In a new folder that is named after the fix."""
        return export_into(parent, self.proposal, self.plan, load_rules())


def preview(proposal: Proposal, root: Path | None, pool: Pool | None, *, here: bool = False) -> Edit:
    """For the configuration that begins at `root`, else this computer's if it is the host's, or is meant (`here`).

    For a change to a submit file, `root` is that file, in place of the one among the input.
    """
    if proposal.submit:
        try:
            return Edit(proposal, None, proposal.submit_plan(root))
        except InputError as error:
            return Edit(proposal, None, problem=str(error))
    if root and pool:
        check_owner(root, [proposal.host], pool)
    site = named_site(root, proposal.host) if root else own_site(proposal.host, assumed=here)
    try:
        return Edit(proposal, site, proposal.plan(site) if proposal.changes else None)
    except InputError as error:
        return Edit(proposal, site, problem=str(error))


def usual_remedy(finding: Finding, names: Iterable[str], *, submit: bool | None = None) -> Remedy:
    """The first edit of one of these settings, else the first edit, else the first fix.

    `submit` says whether only edits of a submit file count, or only those of the configuration.
    """
    wanted = {name.upper() for name in names}
    edits = [fix for fix in finding.fixes if fix.changes and submit in (None, fix.submit)]
    for fix in edits:
        if any(change.name.upper() in wanted for changes in fix.changes.values() for change in changes):
            return fix
    return (edits or finding.fixes)[0]


def nearest_proposal(remedy: Remedy, root: Path | None, pool: Pool) -> Proposal:
    """Of a fix for several machines: the part for the configuration at `root`, or else for this computer."""
    proposals = proposals_for(remedy, pool)
    if remedy.submit:
        return _for_submit_file(proposals, root)
    if root:
        check_owner(root, [proposal.host for proposal in proposals], pool)
        owner = host_of(root, pool)
        fitting = [proposal for proposal in proposals if owner and proposal.host is owner]
    else:
        fitting = [proposal for proposal in proposals if own_site(proposal.host)]
    return (fitting or proposals)[0]


def setting_proposal(host: Host, name: str, value: str) -> Proposal:
    return for_host(f"Change {name}", (Change("set", name, value),), host)


def logging_off_proposal(daemon: str, host: Host | None) -> Proposal:
    """Without a `host`, for this computer."""
    at_hand = host is None or any(log.kind.id == "config" for log in host.logs) or own_site(host) is not None
    return logging_off(daemon, host, files_at_hand=at_hand)


def begin_check(investigation: Investigation, finding: str, remedy: Remedy) -> Attempt | None:
    """The fix has been applied, so new lines count for or against it. None if the finding is gone."""
    wizard = investigation.state.wizard
    if not wizard.finding or wizard.finding.id != finding:
        investigation.move(wizard.choose(finding))
    if not investigation.state.wizard.finding:
        return None
    investigation.move(investigation.state.wizard.fix_applied(remedy))
    return investigation.state.wizard.attempt


def read_edited_files(investigation: Investigation, files: list[str], host: str | None, progress: Progress) -> None:
    """Those of the host's open files that were just written are added as they are now."""
    if copies := fresh_copies(files, host, investigation.state.pool):
        investigation.add(copies, progress)


def _for_submit_file(proposals: list[Proposal], named: Path | None) -> Proposal:
    if named is None and proposals[1:]:
        files = ", ".join(proposal.target for proposal in proposals)
        raise InputError(f"The change may belong in any of these: {files}. Name one with --submit-file.")
    for proposal in proposals:
        path = path_of(proposal.file) if proposal.file else None
        if named and path and path.resolve() == named.resolve():
            return proposal
    return proposals[0]


def attempt_at(state: State, finding: str, remedy: Remedy) -> Attempt | None:
    """Marks where the logs end now, so that later lines count for or against the fix. None if the finding is gone."""
    wizard = Wizard(state.analysis, state.wizard.choose(finding))
    if wizard.finding is None or wizard.finding.id != finding:
        return None
    return wizard.fix_applied(remedy).attempts[-1]


def verify_last_fix(state: State, name: str | None, root: Path | None) -> tuple[Entry, Verdict]:
    """Judges the newest edit that was a fix, or with a `name`, a fix for that finding or cause."""
    for entry in undoable(root):
        attempt = entry.attempt
        if attempt and attempt.cause in state.pool.rules.causes and name in (None, attempt.cause, attempt.finding):
            return entry, verify(attempt, state.analysis, datetime.fromisoformat(entry.time).timestamp())
    raise InputError("No fix for a finding has been applied here, so there is nothing to verify.")


def past_edits() -> list[tuple[Entry, bool]]:
    """Newest first, each with whether it is still in place."""
    in_place = undoable()
    return [(entry, entry in in_place) for entry in history.entries() if entry in in_place or entry.state == "undone"]


def undo(entry: Entry) -> Outcome:
    lines = applying.undo(entry)
    return Outcome(entry, lines, None if entry.submit else _activation(Path(entry.root), entry.restart))


def _activation(root: Path, restart: bool) -> Activation | None:
    if not root.is_file() or isinstance(site_at(root), CopiedSite):
        return None
    return activation(root, restart)
