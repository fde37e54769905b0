"""Tells which host each log came from: by prompts, folders, the addresses in banners, and file names."""

import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Mapping

from condor_doctor.pool.addresses import is_masked, short_name
from condor_doctor.pool.duplicates import clash, raw_span
from condor_doctor.pool.hosts.clues import Identity, Register, identity_of, merged, names_by_address, submit_names
from condor_doctor.pool.hosts.grouping import Group, groups_of
from condor_doctor.pool.hosts.unnamed import Bundle, place_unnamed
from condor_doctor.pool.kinds import BY_USER
from condor_doctor.pool.model import UNKNOWN, Host, Log
from condor_doctor.pool.naming import folder_word
from condor_doctor.ruleset.model import RuleSet

_BY_BANNER = "It gives its own address, as in a start-up banner."
_ONE_EACH = ("master", "config")  # a folder with one of these is a machine's, whatever roles it has


def assign_hosts(logs: list[Log], rules: RuleSet, corrections: Mapping[int, str]) -> list[Host]:
    """Set `host` on every log. `corrections` gives, by source id, the hosts that the user named."""
    return _Placing(logs, rules).run(corrections)


class _Placing:
    def __init__(self, logs: list[Log], rules: RuleSet) -> None:
        self._rules = rules
        self._names_at = {address: name for log in logs for address, name in names_by_address(log).items()}
        self._identities = {log: identity_of(log, self._names_at) for log in logs}
        self._hosts: dict[str, Host] = {}
        self._register = Register[Host]()
        self._places: dict[Log, tuple[str, str, bool]] = {}
        self._placed: dict[Host, list[Log]] = {}
        self._unnamed: list[Bundle] = []
        self._apart: list[Log] = []  # their neighbours say nothing of them
        # A watch also keeps several texts of one name, but it takes no lines out of them.
        parts = Counter(log.source.added_file for log in logs)
        self._mails = {log.source.added_file for log in logs if log.source.lines and parts[log.source.added_file] > 1}

    def run(self, corrections: Mapping[int, str]) -> list[Host]:
        told = {log: corrections.get(log.source.id) or log.source.host for log in self._identities}
        stated = {log: name for log, name in told.items() if name and not is_masked(name)}
        self._place_by_files(stated)
        for log, name in stated.items():
            reason = BY_USER if log.source.id in corrections else "The text, or whoever pasted it, names the host."
            if name != UNKNOWN:
                host = self._host_named(name)
                self._place(log, host.name if host else name, reason, guessed=False)
        self._place_by_own_address([log for log in self._apart if log not in stated])
        for address, name in self._names_at.items():
            if host := self._host_named(name):
                Identity([name] if "." in name else [], [address]).add_to(host)
        bundles = [bundle._replace(logs=[log for log in bundle.logs if log not in stated]) for bundle in self._unnamed]
        bundles.append(Bundle([log for log, name in stated.items() if name == UNKNOWN], UNKNOWN))
        machines = {host: logs for host, logs in self._placed.items() if host.is_machine}
        for log, name, reason, met_at in list(
            place_unnamed([one for one in bundles if one.logs], machines, self._rules)
        ):
            self._place(log, name, reason, guessed=True)
            Identity([], [met_at] if met_at else []).add_to(log.host)
        return list(self._hosts.values())

    def _place_by_files(self, stated: Collection[Log]) -> None:
        names = [*self._names_at.values(), *(name for found in self._identities.values() for name in found.names)]
        names += [name for log in self._identities for name in submit_names(log)]
        groups = list(groups_of(self._identities, set(map(short_name, names)), self._rules.files))
        containers = {group.container for group in groups if group.is_machine} - {""}
        apart = self._told_apart(groups)
        for group in sorted(groups, key=lambda group: not group.label):
            # The name of an archive or folder stands for a host only where there are several to tell apart.
            fallback = self._word_of(group.container, names) if len(containers) > 1 else None
            if group not in apart and not group.stand_in:
                self._set_apart(group, has_name=bool(group.label or fallback))
            if group.logs:
                self._decide(group, fallback, one_of_many=group in apart)
            for log in group.logs:
                if log not in stated and log in self._places:
                    self._place(log, *self._places[log])

    def _word_of(self, container: str, names: list[str]) -> str | None:
        """Its own name, or for one such as `node7/etc/condor`, that of the known machine whose folder it lies in."""
        files = self._rules.files
        above = next(filter(None, (folder_word(part, files) for part in re.split(r"[/\\]", container)[::-1])), "")
        return folder_word(container, files) or (above if short_name(above) in map(short_name, names) else None)

    def _set_apart(self, group: Group, *, has_name: bool) -> None:
        """Take out the parts of a mail, and the files of a folder that is nothing like one machine's."""
        files = [log for log in group.logs if not self._is_part_of_mail(log)]
        roles = {log.kind.role for log in files if log.kind.daemon} - {None}
        machines = set(merged(self._identities[log] for log in files).values())
        is_whole = has_name or len(roles) == 1 or len(machines) > 1 or any(log.kind.id in _ONE_EACH for log in files)
        together = set(files if is_whole and group.is_machine else ())
        self._apart += [log for log in group.logs if log not in together]
        group.logs = [log for log in group.logs if log in together]

    def _is_part_of_mail(self, log: Log) -> bool:
        return bool(log.source.machine) or log.source.added_file in self._mails

    def _place_by_own_address(self, logs: list[Log]) -> None:
        machines = merged(self._identities[log] for log in logs)
        for log in logs:
            if machine := machines.get(self._identities[log]):
                self._place(log, self._name_of(machine) or machine.addresses[0], _BY_BANNER, guessed=False)
            else:
                self._unnamed.append(Bundle([log]))

    def _host_named(self, name: str) -> Host | None:
        return self._hosts.get(short_name(name)) or self._register.named(name)

    def _place(self, log: Log, name: str, reason: str, guessed: bool) -> None:
        if short_name(name) not in self._hosts:
            self._hosts[short_name(name)] = Host(name, self._rules)
        log.host = self._hosts[short_name(name)]
        log.host_reason = reason
        log.host_guessed = guessed
        self._placed.setdefault(log.host, []).append(log)
        self._register.add(log.host, self._identities[log])

    def _name_of(self, machine: Identity) -> str | None:
        host = self._register.find(machine)
        return host.name if host else next(map(short_name, machine.names), None)

    def _told_apart(self, groups: list[Group]) -> set[Group]:
        """The labelled groups that lie beside others, unless all of those hold the logs of one machine."""
        by_container: dict[str, dict[Group, Identity]] = {}
        for group in groups:
            if group.label:
                first = next(filter(None, map(self._identities.__getitem__, group.logs)), Identity())
                by_container.setdefault(group.container, {})[group] = first
        apart: set[Group] = set()
        for firsts in by_container.values():
            if len(firsts) > 1 and not (all(firsts.values()) and len(set(merged(firsts.values()).values())) == 1):
                apart.update(firsts)
        return apart

    def _decide(self, group: Group, fallback: str | None, *, one_of_many: bool) -> None:
        machines = merged(self._identities[log] for log in group.logs)
        own = {log: machines[self._identities[log]] for log in group.logs if self._identities[log]}
        distinct = list(dict.fromkeys(machines.values()))
        if len(distinct) > 1:
            self._decide_mixed(group.logs, own)
            return
        machine = distinct[0] if distinct else Identity()
        sure = bool(group.label) and (one_of_many or group.stand_in)
        if group.label and (not machine.names or (one_of_many and not group.stand_in)):
            name, reason = group.label, group.reason
        elif machine:
            name = self._name_of(machine) or fallback or machine.addresses[0]
            reason = group.reason if group.stand_in else "It lies beside logs whose banner gives the address."
        elif fallback:
            name = fallback
            reason = "The name of the folder or archive that was opened suggests it."
        else:
            name, reason = "", ""
        rivals = [] if sure else list(_rivals(group.logs, own))
        logs = [log for log in group.logs if log not in rivals]
        if name:
            for log in logs:
                self._places[log] = name, _BY_BANNER if log in own else reason, log not in own and not sure
        else:
            self._unnamed.append(Bundle(logs))
        numbers = Counter[str]()
        for log in rivals:
            numbers[log.kind.id] += 1
            self._unnamed.append(Bundle([log], f"copy {log.name.copy or numbers[log.kind.id]}", is_rival=True))

    def _decide_mixed(self, logs: list[Log], own: Mapping[Log, Identity]) -> None:
        """For the files of several machines in one folder."""
        owners: dict[Hashable, set[Identity]] = {}
        for log, machine in own.items():
            self._places[log] = self._name_of(machine) or machine.addresses[0], _BY_BANNER, False
            for key in (*_ties(log, theirs=False), log.kind.role, (log.kind.id, machine)):
                owners.setdefault(key, set()).add(machine)
        for log in (log for log in logs if log not in own):
            tied = next((found for key in _ties(log, theirs=True) if len(found := owners.get(key, set())) == 1), None)
            in_role = owners.get(log.kind.role, set()) if log.kind.role else set()
            if tied:
                machine = next(iter(tied))
                reason = "It continues a log of that machine, or is continued by one."
            elif len(in_role) == 1 and (log.kind.id, machine := next(iter(in_role))) not in owners:
                reason = f"That is the only {log.kind.role} machine in its folder."
            else:
                self._unnamed.append(Bundle([log]))
                continue
            self._places[log] = self._name_of(machine) or machine.addresses[0], reason, True


def _ties(log: Log, *, theirs: bool) -> list[Hashable]:
    """What the rotated files of a log share: a name, and the moment at which one ends and the next begins."""
    ties: list[Hashable] = [(log.name.before, log.family, log.name.copy)] if log.name.telling else []
    if log.timed and log.written_as:
        first, last = raw_span(log)
        ties += [(log.kind.id, theirs, first), (log.kind.id, not theirs, last)]
    return ties


def _rivals(logs: list[Log], own: Mapping[Log, Identity]) -> Iterator[Log]:
    """Logs that one machine cannot have written beside another of their kind."""
    firsts: dict[str, Log] = {}
    whole = [log for log in logs if log.sole and log.name.telling and not log.name.after and log.timed]
    for log in sorted(whole, key=lambda log: (log.name.rotated, log not in own, log.name.copy)):
        first = firsts.setdefault(log.kind.id, log)
        if log.source.file != first.source.file and log not in own and not log.name.rotated and clash(first, log):
            yield log
