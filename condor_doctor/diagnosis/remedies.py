"""Chooses the fixes that suit the machine's platform and version, and words them for it."""

from collections.abc import Iterator, Mapping

from condor_doctor.config import knob
from condor_doctor.diagnosis.conditions import Evaluator
from condor_doctor.diagnosis.findings import Instruction, Remedy
from condor_doctor.diagnosis.interview import Interview
from condor_doctor.diagnosis.phrasing import Phraser
from condor_doctor.diagnosis.weighing import Weighed
from condor_doctor.pool.host import Host
from condor_doctor.pool.pool import Pool
from condor_doctor.ruleset.model import Fix, Platform, Step
from condor_doctor.versions import VersionRange

ROLE_NAMES = {
    "central-manager": "the central manager",
    "submit": "the submit machine",
    "execute": "the execute machine",
    "affected": "the machine with the problem",
    "all": "every machine of the pool",
}
PLATFORM_NAMES: dict[Platform, str] = {"windows": "Windows", "linux": "Linux", "macos": "macOS"}


def machine_words(role: str, hosts: list[Host]) -> str:
    names = ", ".join(host.name for host in hosts[:3]) + (f" and {len(hosts) - 3} more" if len(hosts) > 3 else "")
    if role == "affected" and hosts:
        return names
    return ROLE_NAMES[role] + (f" ({names})" if hosts and role != "all" else "")


def hosts_in_role(role: str, blamed: list[Host], pool: Pool) -> list[Host]:
    if role in ("affected", "all"):
        return blamed
    known = [host for host in pool.hosts if host.known and role in host.roles]
    return [host for host in blamed if host in known] or (known if len(known) == 1 else [])


def platform_of(hosts: list[Host], pool: Pool) -> Platform | None:
    """That of these hosts, else of the pool, if they agree."""
    platforms = {host.platform for host in hosts} - {None} or {host.platform for host in pool.hosts} - {None}
    return platforms.pop() if len(platforms) == 1 else None


def for_platform(options: str | Mapping[Platform, str] | None, platform: Platform | None) -> list[tuple[str, str]]:
    """The variants that apply, each with the platform's name where the user has to choose."""
    if options is None or isinstance(options, str):
        return [("", options)] if options else []
    if platform is None:
        return [(PLATFORM_NAMES[name], text) for name, text in options.items() if name != "macos"]
    text = options.get(platform) or (options.get("linux") if platform == "macos" else None)
    return [("", text)] if text else []


def remedies(weighed: Weighed, phraser: Phraser, evaluator: Evaluator, interview: Interview) -> tuple[Remedy, ...]:
    failed = {a.fix for a in interview.attempts if a.cause == weighed.cause.id and a.outcome == "failed"}
    targets = [_Target(fix, weighed, phraser, evaluator) for fix in weighed.cause.fixes]
    suited = [index for index, target in enumerate(targets) if target.suits()]
    return tuple(targets[index].remedy(index, index in failed) for index in suited or range(len(targets)))


class _Target:
    """One fix, and the machine that it belongs on."""

    def __init__(self, fix: Fix, weighed: Weighed, phraser: Phraser, evaluator: Evaluator) -> None:
        self.fix, self.weighed, self.phraser, self.evaluator = fix, weighed, phraser, evaluator
        pool, named = evaluator.pool, phraser.value(fix.at) if fix.at else None
        blamed = [] if fix.at else weighed.blamed(evaluator)
        self.hosts = [named] if isinstance(named, Host) else hosts_in_role(fix.role, blamed, pool)
        self.platform = weighed.cause.platform or platform_of(self.hosts, pool)
        versions = (host.version for host in [*self.hosts, *blamed, *pool.hosts])
        self.version = next((version for version in versions if version.known), VersionRange())

    def _fits(self, version: str | None, platform: Platform | None) -> bool:
        if platform and self.platform and (platform == "windows") != (self.platform == "windows"):
            return False
        return not version or self.version.within(VersionRange.parse(version)) is not False

    def _only_for(self, version: str | None, platform: Platform | None) -> str:
        parts = [PLATFORM_NAMES[platform]] if platform and not self.platform else []
        if version and not self.version.within(wanted := VersionRange.parse(version)):
            parts.append(f"HTCondor {wanted}")
        return ", ".join(parts)

    def suits(self) -> bool:
        when = self.fix.when
        hits = [hit for fired in self.weighed.fired for hit in fired.hits[:20]]
        shown = not when.where or not hits or any(self.evaluator.holds(hit, when.where) for hit in hits)
        return shown and self._fits(when.version, when.platform)

    def remedy(self, index: int, failed: bool) -> Remedy:
        fix, phraser = self.fix, self.phraser
        only_for = self._only_for(fix.when.version, fix.when.platform)
        self.platform = self.platform or fix.when.platform
        settings = {phraser.command(name): phraser.command(_written(value)) for name, value in fix.set.items()}
        return Remedy(
            index,
            phraser.sentence(fix.title),
            machine_words(fix.role, self.hosts),
            (*self._steps(), *self._setting_steps(settings)),
            settings,
            only_for,
            fix.risk,
            failed,
        )

    def _steps(self) -> Iterator[Instruction]:
        for step in (Step(item) if isinstance(item, str) else item for item in self.fix.steps):
            if self._fits(step.version, step.platform):
                only_for = self._only_for(step.version, step.platform)
                yield from self._instructions(f"{only_for}: " * bool(only_for) + step.text, step.command)

    def _instructions(self, text: str, command: str | Mapping[Platform, str] | None) -> Iterator[Instruction]:
        text = self.phraser.sentence(text)
        for position, (platform, line) in enumerate(for_platform(command, self.platform) or [("", "")]):
            words = f"{text} On {platform}:" if platform and not position else f"On {platform}:" if platform else text
            yield Instruction(words, self.phraser.command(line) or None)

    def _setting_steps(self, settings: dict[str, str]) -> Iterator[Instruction]:
        if not settings:
            return
        files = self.evaluator.pool.rules.files
        paths = " or ".join(path for _, path in for_platform(files.local_config, self.platform))
        lines = "\n".join(f"{name} = {value}".strip() for name, value in settings.items())
        yield Instruction(f"Add this at the end of the local configuration file, usually {paths}.", lines)
        if any((known := knob(name)) and known.apply == "restart" for name in settings):
            yield from self._instructions("Restart HTCondor there. Jobs that run there may start over.", files.restart)
        else:
            yield from self._instructions("Tell HTCondor to read its configuration again.", files.reconfigure)


def _written(value: object) -> str:
    return str(value).lower() if isinstance(value, bool) else str(value)
