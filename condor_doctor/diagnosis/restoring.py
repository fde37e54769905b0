"""Guided edits that give a setting the value which it had before, or which another machine has."""

from collections.abc import Iterator

from condor_doctor.common.wording import listing
from condor_doctor.diagnosis.changes import needs_restart
from condor_doctor.diagnosis.findings import Change, Remedy
from condor_doctor.diagnosis.interview import Interview
from condor_doctor.diagnosis.machines import machine_words
from condor_doctor.diagnosis.remedies import RESTORE, TAKE_OVER, editing_steps
from condor_doctor.diagnosis.weighing import Candidate
from condor_doctor.pool.model import Host
from condor_doctor.records.parts import is_ordinary, parts_of, without_own_names
from condor_doctor.records.settings import SettingDifference, is_same
from condor_doctor.ruleset.model import RuleSet
from condor_doctor.secrets import HIDDEN, MASK, mask_secrets


def change_to(difference: SettingDifference, host: Host) -> Change | None:
    """What makes the host's setting as `theirs` is. None if it is so already, or that cannot be written."""
    name, wanted = difference.name, difference.theirs
    now = host.configuration.lookup(name) if host.configuration else None
    if host.configuration is None or is_same(now, wanted):
        return None
    if wanted and wanted.origin:
        change = Change("set", name, wanted.raw)
        is_secret = MASK in mask_secrets(change.line) or HIDDEN in change.line
        return None if is_secret or "\n" in wanted.raw else change
    assignments = host.configuration.assignments(name)
    if any(one.template for one in assignments):  # it has no line to take out
        return Change("set", name, wanted.raw if wanted else "")
    return Change("unset", name) if assignments else None


def taken_over(difference: SettingDifference, host: Host, peer: Host) -> Change | None:
    """Not a value that describes the peer itself, or that is for another kind of machine."""
    change = change_to(difference, host)
    if change is None or difference.derived:
        return None
    if host.name == peer.name:  # on another day
        return change
    if host.roles != peer.roles or len({host.platform, peer.platform} - {None}) > 1:
        return None
    is_own = is_ordinary(difference.name) or any(part.own for part in parts_of(difference.names))
    names_itself = without_own_names(change.value, peer) != change.value
    return None if change.action == "set" and (is_own or names_itself) else change


def risk_of(names: tuple[str, ...]) -> str:
    return " ".join(dict.fromkeys(part.risk for part in parts_of(names) if part.risk))


def wants_restart(names: tuple[str, ...]) -> bool:
    return any(part.restart for part in parts_of(names))


def with_restoring(
    fixes: tuple[Remedy, ...], candidate: Candidate, interview: Interview, rules: RuleSet
) -> tuple[Remedy, ...]:
    """The former value comes first. A peer's comes after the cause's own edits, which know what they are for."""
    if not (suspects := candidate.suspects):
        return fixes
    failed = {one.fix for one in interview.attempts if one.outcome == "failed" and candidate.is_for(one)}
    former = [(edit.host, edit.names, change_to(edit.setting, edit.host)) for edit in suspects.edits if edit.setting]
    usual = [(odd.host, odd.names, taken_over(odd.setting, odd.host, odd.peers[0])) for odd in suspects.odd]
    peer = suspects.odd[0].peers[0] if usual else None
    first = list(_remedy(RESTORE, ("Put", "back as before"), former, failed, rules))
    last = list(_remedy(TAKE_OVER, ("Set", f"as on {peer}"), usual, failed, rules))
    fixes = tuple(fix for fix in fixes if not (first and _effect(fix) == _effect(first[0])))
    last = [remedy for remedy in last if all(_effect(remedy) != _effect(fix) for fix in fixes)]
    place = max((number for number, fix in enumerate(fixes, 1) if _is_ready(fix)), default=0)
    return (*first, *fixes[:place], *last, *fixes[place:])


def _remedy(
    index: int,
    title: tuple[str, str],
    wanted: list[tuple[Host, tuple[str, ...], Change | None]],
    failed: set[int],
    rules: RuleSet,
) -> Iterator[Remedy]:
    """One for all machines and settings, or none. The title has their names between its two parts."""
    by_host: dict[Host, tuple[Change, ...]] = {}
    names: tuple[str, ...] = ()
    for host, own_names, change in wanted:
        if change:
            by_host[host], names = (*by_host.get(host, ()), change), (*names, *own_names)
    if not by_host:
        return
    host, changes = next(iter(by_host.items()))
    restart = wants_restart(names) or needs_restart(changes, host.version.newest)
    settings = listing(list(dict.fromkeys(change.name for own in by_host.values() for change in own)))
    yield Remedy(
        index,
        f"{title[0]} {settings} {title[1]}",
        machine_words("affected", list(by_host)),
        tuple(editing_steps(changes, restart, rules, host.platform)),
        risk=risk_of(names),
        failed=index in failed,
        changes={one.name: own for one, own in by_host.items()},
        restart=restart,
        platform=host.platform,
    )


def _effect(fix: Remedy) -> set[tuple[str, ...]]:
    return {(host, one.action, one.name, one.value) for host, changes in fix.changes.items() for one in changes}


def _is_ready(fix: Remedy) -> bool:
    return bool(fix.changes) and not any(change.blanks for changes in fix.changes.values() for change in changes)
