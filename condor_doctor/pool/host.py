"""One machine: its logs, and what they show about it."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Collection
from functools import cached_property

from condor_doctor.config import ConfigFile, Configuration, read_collected
from condor_doctor.intake.nature import is_setting
from condor_doctor.pool.addresses import short_name
from condor_doctor.pool.hit import Hit
from condor_doctor.pool.log import Log
from condor_doctor.pool.processes import Process, ends_of_children, processes_in
from condor_doctor.ruleset.base import Platform, Role
from condor_doctor.ruleset.events import Mark
from condor_doctor.ruleset.model import RuleSet
from condor_doctor.ruleset.wording import linear_regex
from condor_doctor.versions import VersionRange

UNKNOWN = "unknown"  # in saved corrections, this too stands for a machine with no name
_ROLE_WORDS: dict[Role, str] = {"central-manager": "central manager", "submit": "submit", "execute": "execute"}


def unnamed(roles: Collection[Role], *, definite: bool) -> str:
    """What a machine with no name is called: "the execute machine", or "an execute machine" if it may be any here."""
    words = [word for role, word in _ROLE_WORDS.items() if role in roles]
    if list(roles) == ["central-manager"]:
        name = words[0]
    else:
        name = f"{' and '.join(words) if 0 < len(words) < 3 else 'unnamed'} machine"
    return f"{'the' if definite else 'an' if name[0] in 'eu' else 'a'} {name}"


def stated_role(log: Log) -> Role | None:
    """That which a heading gives the log's machine."""
    return next((role for role in _ROLE_WORDS if log.source.machine.partition(" ")[0] == role), None)


def platform_shown_by(logs: list[Log], rules: RuleSet) -> Platform | None:
    """By a banner, else by the messages that only one platform has."""
    banners = [hit for log in logs for hit in log.marked("platform", 1)]
    if banners:
        build = str(min(banners, key=lambda hit: hit.time or 0).fields.get("build"))
        fitting = (name for name, pattern in rules.releases.platforms.items() if linear_regex(pattern).search(build))
        return next(fitting, "linux")
    worded = (log.matcher.forms[wording].wording.platform for log in logs for wording in log.wordings)
    return next((platform for platform, _ in Counter(filter(None, worded)).most_common(1)), None)


class Host:
    """Its `name` is unique in the pool, and fit to show. Only if it `has_name` is that a name or an address."""

    def __init__(self, name: str, rules: RuleSet) -> None:
        self.name, self._rules = name, rules
        self.logs: list[Log] = []
        self.names: list[str] = []  # as HTCondor knows it, with the domain where a log shows one
        self.addresses: list[str] = []
        self._processes: dict[str, list[Process]] = {}
        self._processes_by_log: dict[Log, list[Process]] = {}
        self.is_told_apart = False  # from other machines of the pool
        self.offset = 0  # milliseconds added to its times; `Pool.clocks` says why

    def __str__(self) -> str:
        return self.name

    @property
    def known(self) -> bool:
        """Whether it is one machine, and none of the other hosts. Rules join on such a host, and blame it."""
        return self.has_name or self.is_told_apart

    @property
    def has_name(self) -> bool:
        return self.is_machine and not self.name.startswith("the ")

    @property
    def is_machine(self) -> bool:
        """False where it only holds files that may be from any of the other hosts."""
        return not self.name.startswith(("a ", "an "))

    def is_named(self, name: str) -> bool:
        return short_name(name) in map(short_name, [self.name, *self.names])

    def marked(self, mark: Mark, limit: int) -> list[Hit]:
        return sorted((hit for log in self.logs for hit in log.marked(mark, limit)), key=lambda hit: hit.time or 0)

    @cached_property
    def last_time(self) -> int | None:
        return max((int(log.times[-1]) for log in self.logs if log.times is not None), default=None)

    def processes_of(self, kind: str) -> list[Process]:
        """Worked out for one kind at a time, since shadows and starters are many, and few rules ask for them."""
        if kind not in self._processes:
            logs = [log for log in self.logs if log.kind.id == kind]
            self._processes[kind] = processes_in(logs, ends_of_children(self.logs, logs[0].kind)) if logs else []
        return self._processes[kind]

    def process_at(self, log: Log, row: int) -> Process | None:
        """The process that wrote a line, if it began in the same file."""
        if log not in self._processes_by_log:
            own = (process for process in self.processes_of(log.kind.id) if process.log is log)
            self._processes_by_log[log] = sorted(own, key=lambda process: process.first.row)
        processes = self._processes_by_log[log]
        begun = processes[: bisect_right(processes, row, key=lambda process: process.first.row)]
        pid = log.header(row).pid if log.kind.id == "shadow" else None
        return next((process for process in reversed(begun) if pid in (None, process.pid)), None)

    @cached_property
    def roles(self) -> list[Role]:
        roles = {log.kind.role for log in self.logs if log.kind.daemon}
        if not roles - {None} and self.configuration and (daemons := self.configuration.lookup("DAEMON_LIST")):
            words = re.findall(r"\w+", (daemons.value or "").upper())
            roles = {kind.role for kind in self._rules.files.kinds if kind.subsystem in words}
        if not roles - {None}:
            roles = set(map(stated_role, self.logs))
        return sorted(role for role in roles if role)

    @cached_property
    def version(self) -> VersionRange:
        """From the newest banner, else the range that the header forms and wordings allow."""
        for hit in reversed(self.marked("version", 1)):
            if release := re.match(r"\d{1,3}\.\d{1,3}\.\d{1,3}", str(hit.fields.get("release"))):
                return VersionRange.parse(release[0])
        clues: list[str | None] = []
        for log in self.logs:
            if log.index.stamped and (log.kind.daemon or log.kind.id == "log"):
                clues += [self._rules.releases.headers.get(log.header(row).form or "") for row in (len(log) - 1, 0)]
        clues += [log.matcher.forms[wording].wording.versions for log in self.logs for wording in log.wordings]
        version = VersionRange()
        for clue in filter(None, clues):
            if not (narrower := version & VersionRange.parse(clue)).empty:
                version = narrower
        return version

    @cached_property
    def platform(self) -> Platform | None:
        if shown := platform_shown_by(self.logs, self._rules):
            return shown
        text = "\n".join(line for log in self.logs for line in log.head.split("\n")[:100] if not line.startswith("#"))
        patterns = self._rules.releases.platforms
        votes = +Counter({name: len(linear_regex(pattern).findall(text)) for name, pattern in patterns.items()})
        return votes.most_common(1)[0][0] if votes else None

    @cached_property
    def config_logs(self) -> dict[str, tuple[Log, bytes]]:
        """By file: configuration files, and failing those, pastes with everything but their settings blanked."""
        found = {log.source.file: (log, log.source.original or b"") for log in self.logs if log.kind.id == "config"}
        for log in [] if found else self.logs:
            if log.source.nature == "text":
                lines = [line if is_setting(line) else b"" for line in log.index.read(range(len(log)))]
                if any(lines):
                    found[log.source.file] = log, b"\n".join(lines)
        return found

    @cached_property
    def configuration(self) -> Configuration | None:
        files = [ConfigFile(name, data) for name, (_, data) in self.config_logs.items()]
        return self.configured_by(files) if files else None

    def configured_by(self, files: list[ConfigFile]) -> Configuration:
        """What these files would come to on this host."""
        return read_collected(
            files,
            version=self.version.newest,
            platform=self.platform,
            hostname=next(iter(self.names), None),
            address=next(iter(self.addresses), None),
        )
