"""Sorts files into the groups that tend to come from one machine: by folder, and by a host in their names."""

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache

from condor_doctor.intake.source import Folder
from condor_doctor.pool.addresses import short_name
from condor_doctor.pool.hosts.clues import Identity, merged
from condor_doctor.pool.model import Log
from condor_doctor.pool.naming import ends_of, file_word, folder_word
from condor_doctor.ruleset.files import Files
from condor_doctor.ruleset.loader import source_rules

_DRIVE = re.compile(r"(?<![^/])[a-z]/(?=(ht)?condor(/|$)|program ?(files|data))", re.IGNORECASE)


@dataclass(eq=False)
class Group:
    container: str  # empty for a paste
    label: str | None
    reason: str
    logs: list[Log]
    stand_in: bool = False  # the label counts only where the logs give no name
    is_machine: bool = True  # False for a user's folder of jobs, and the like


def groups_of(identities: Mapping[Log, Identity], names: Collection[str], files: Files) -> Iterator[Group]:
    """`names` are the short names of all machines that any log mentions."""
    gathered = {
        (log.source.container, log.source.file[: found.end()])
        for log in identities
        if (found := re.search(source_rules().gathered, log.source.file, re.IGNORECASE))
    }

    @cache
    def folder_of(container: str, path: str) -> str:
        """Less the trailing parts such as `var/log/condor`. It ends in a slash unless it is empty."""
        parts = [f"{part}/" for part in _DRIVE.sub("", path).split("/") if path]
        roots = ("".join(parts[:end]) for end in range(len(parts), -1, -1))
        if (root := next((root for root in roots if (container, root) in gathered), None)) is not None:
            return root
        while parts and not folder_word(parts[-1], files):
            parts.pop()
        return "".join(parts)

    folders: dict[Folder, list[Log]] = {}
    for log in identities:
        container, path = log.source.folder
        if container:
            folders.setdefault((container, folder_of(container, path)), []).append(log)
        else:
            folders["", str(log.source.id)] = [log]
    machines = _machine_folders(folders, names, files) | gathered
    for (container, folder), logs in _within_machines(folders, machines).items():
        if (container, folder) in gathered:
            yield from _gathered(container, logs, files)
            continue
        if folder and container and (container, folder) not in machines:
            yield Group(container, None, "", logs, is_machine=False)
            continue
        label = folder_word(folder, files) if container else None
        by_word: dict[str, Group] = {}
        words = _words({log: identities[log] for log in logs}, names, files, labelled=bool(label))
        for log in logs:
            word = words.get(log)
            group = Group(container, word or label, f"Its {'name' if word else 'folder'} says so.", [])
            group.is_machine = bool(word) or (container, folder) in machines
            by_word.setdefault(short_name(word or ""), group).logs.append(log)
        yield from by_word.values()


def _above(folder: Folder) -> list[Folder]:
    """The folder and those that it lies in, nearest first, without the container itself."""
    container, path = folder
    return [(container, path[: found.end()]) for found in re.finditer("/", path)][::-1]


def _machine_folders(folders: Mapping[Folder, list[Log]], names: Collection[str], files: Files) -> set[Folder]:
    """Those with a daemon's log or configuration, or with a name that some log knows as a machine's."""
    machines = {folder for folder, logs in folders.items() if any(log.is_of_machine for log in logs)}
    holders = {outer for folder in machines for outer in _above(folder)[1:]}
    parents = {(container, path[: path.rfind("/", 0, -1) + 1]) for container, path in machines if path}
    for folder, logs in folders.items():
        container, path = folder
        if folder in holders or machines.intersection(_above(folder)):
            continue
        machines.update(outer for outer in _above(folder) if short_name(folder_word(outer[1], files) or "") in names)
        # Beside the folders of machines, one with the output of some commands is another machine's.
        is_beside = not parents or (container, path[: path.rfind("/", 0, -1) + 1]) in parents
        if is_beside and not any(log.is_of_job for log in logs) and re.search(r"\d", path):
            machines.add(folder)
    return machines


def _within_machines(folders: Mapping[Folder, list[Log]], machines: set[Folder]) -> dict[Folder, list[Log]]:
    """Any other folder counts as part of the machine's that it lies in."""
    within: dict[Folder, list[Log]] = {}
    for folder, logs in folders.items():
        owner = next((outer for outer in _above(folder) if outer in machines), folder)
        within.setdefault(owner, []).extend(logs)
    return within


def _gathered(container: str, logs: list[Log], files: Files) -> Iterator[Group]:
    """The execute machine's MasterLog is the one file with a host in its name."""
    named = {log: word for log in logs if log.kind.id == "master" and (word := file_word(log.name.after, files))}
    for log in named:
        log.part_of = log.name.core
    execute = [log for log in logs if log in named or log.kind.role == "execute"]
    submit = [log for log in logs if log not in named and log.kind.role != "execute"]
    for role, label, members in (("execute", next(iter(named.values()), None), execute), ("submit", None, submit)):
        if members:
            reason = f"condor_gather_info takes this file from the {role} machine."
            yield Group(container, label or role, reason, members, stand_in=True)


def _words(
    identities: Mapping[Log, Identity], names: Collection[str], files: Files, *, labelled: bool
) -> dict[Log, str]:
    """The hosts in the file names of one folder. In `SchedLog.jobs2` beside that machine's other logs there is none."""
    before = {log: word for log in identities if log.name.before and (word := file_word(log.name.before, files))}
    after = {
        log: word
        for log in identities
        if log.name.after and log not in before and log.kind.id not in source_rules().own_suffix
        if (word := file_word(log.name.after, files))
    }
    if not before and not after:
        return {}
    machines = merged(identities.values())
    plain = [log for log in identities if log.sole and log not in before and log not in after]
    theirs = {machines.get(identities[log]) for log in plain} - {None}
    several = len(set(machines.values())) > 1 or (not plain and (not labelled or len(set(after.values())) > 1))
    words = before | {log: word for log, word in after.items() if several or short_name(word) in names}
    refuted = {word for log, word in words.items() if machines.get(identities[log]) in theirs}
    words = {log: word for log, word in words.items() if word not in refuted}
    known = {word.lower(): word for word in words.values()}
    for log in identities:
        if log in words and log in after:
            log.part_of = log.name.core
        elif log not in words and (end := next((end for end in ends_of(log.source.name) if end in known), None)):
            words[log] = known[end]
    return words
