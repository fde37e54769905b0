"""Compares a machine with another, or with itself on a good day, and takes over the other's value."""

from pathlib import Path

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress, unreported
from condor_doctor.common.wording import listing
from condor_doctor.comparing.comparison import Comparison, compare
from condor_doctor.comparing.model import Difference, Side
from condor_doctor.diagnosis.findings import Finding
from condor_doctor.diagnosis.restoring import risk_of, taken_over, wants_restart
from condor_doctor.fixing.proposals import Proposal
from condor_doctor.investigation.archive import is_saved
from condor_doctor.investigation.investigation import Investigation, State
from condor_doctor.records.machines import Machine
from condor_doctor.ruleset.model import RuleSet
from condor_doctor.views.machines import MachineView, pool_view

__all__ = ["Comparison", "Difference", "is_saved"]

NOT_TO_COPY = "Its value suits only that machine, is a secret, or follows from another setting."
_MOST_OFFERED = 12


def open_good_day(path: Path, rules: RuleSet, progress: Progress = unreported) -> Investigation:
    """Apart from what is open, so that its files replace nothing. The caller closes it."""
    investigation = Investigation(rules)
    try:
        investigation.add([path], progress)
    except BaseException:
        investigation.close()
        raise
    return investigation


def compare_machines(state: State, name: str, peer: str, good_day: State | None = None) -> Comparison:
    """The peer is of the good day, if one is given. Raises InputError for a name that is not there."""
    ours = _machine(state, name, "these files")
    theirs = _machine(good_day, peer, "the good day's files") if good_day else _machine(state, peer, "these files")
    if ours is theirs:
        raise InputError(
            f"Both names stand for {ours.name}. Name another machine, or a saved investigation of a good day."
        )
    then = " on the good day" if good_day else ""
    now = " now" if good_day and ours.name == theirs.name else ""
    return compare(
        Side(state.analysis, ours, ours.name + now), Side((good_day or state).analysis, theirs, theirs.name + then)
    )


def _machine(state: State, name: str, where: str) -> Machine:
    machines = state.analysis.records.machines
    if machine := machines.named(name):
        return machine
    names = [one.name for one in machines.all]
    more = f", and {len(names) - _MOST_OFFERED:,} more" if names[_MOST_OFFERED:] else ""
    raise InputError(
        f"There is no machine {name} in {where}. They have: {', '.join(names[:_MOST_OFFERED]) or 'none'}{more}."
    )


def machine_names(state: State) -> list[str]:
    """The troubled first."""
    return [view.name for view in pool_view(state).machines]


def machine_of(state: State, finding: Finding) -> str | None:
    """The one that it blames; for a finding about jobs, the one that they ran on if they all did."""
    candidate = state.analysis.candidate(finding.id)
    if candidate and candidate.triggers and candidate.cause.about == "job":
        workers = [host for host in candidate.triggers.column("worker").coded().values if host]
        if len(workers) == 1:
            return str(workers[0].name)
    return next(iter(finding.hosts), None)


def nearest_sound_peer(state: State, name: str) -> str | None:
    """Of the machines in the same roles that have no trouble, the one that is best shown to work and is most alike."""
    view = pool_view(state)
    if (ours := view.named(name)) is None:
        return None
    own = ours.machine

    def distance(peer: MachineView) -> tuple[object, ...]:
        other = peer.machine
        return (
            not other.host.logs,
            peer.tone != "good",
            other.failed * 2 > other.completed,
            other.platform != own.platform,
            other.host.configuration is None,
            not other.completed,
            other.version != own.version,
            len(_written(own) ^ _written(other)),
        )

    peers = [one for one in view.machines if one is not ours and one.tone in ("good", "muted")]
    peers = [one for one in peers if set(one.machine.roles) & set(own.roles) or one.machine.roles == own.roles]
    alike = [one for one in peers if one.machine.roles == own.roles] or peers
    return min(alike, key=distance).name if alike else None


def _written(machine: Machine) -> set[tuple[str, str]]:
    configuration = machine.host.configuration
    return {(one.name.upper(), one.raw) for one in configuration.settings()} if configuration else set()


def take_over(comparison: Comparison, difference: Difference) -> Proposal | None:
    """Gives the first machine the second's value. None where that cannot be done, or would do harm."""
    ours, theirs = comparison.sides
    if not (difference.setting and (change := taken_over(difference.setting, ours.host, theirs.host))):
        return None
    names = difference.setting.names
    title = f"Set {change.name} as on {theirs.title}"
    return Proposal(
        title, ours.host.name, (change,), ours.host, ours.host.platform, wants_restart(names), risk_of(names)
    )


def take_over_named(comparison: Comparison, name: str) -> Proposal:
    settings = [one for one in comparison.differences if one.setting]
    if (difference := next((one for one in settings if one.name.upper() == name.upper()), None)) is None:
        raise InputError(
            f"The two do not differ in {name}. They do in: {listing([one.name for one in settings]) or 'no setting'}."
        )
    if (proposal := take_over(comparison, difference)) is None:
        raise InputError(f"{difference.name} cannot be taken over. {NOT_TO_COPY}")
    return proposal


def same_machine(good_day: State, name: str) -> str | None:
    """What it is called there. With only one machine there, it is that."""
    machines = good_day.analysis.records.machines
    own = [one for one in machines.all if one.host.logs]
    found = machines.named(name) or (own[0] if len(own) == 1 else None)
    return found.name if found else None
