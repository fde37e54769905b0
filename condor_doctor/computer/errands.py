"""Finds the answer to one of the wizard's built-in questions on this computer: "Run it for me".

Every program and argument stands here. No rule and no log adds any; the only blank is a job's id, as numbers.
"""

import os
import platform
import re
import shutil
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from condor_doctor.common.errors import InputError
from condor_doctor.common.files import open_shared
from condor_doctor.common.versions import Version
from condor_doctor.computer import asking, daemons, folders, network
from condor_doctor.computer.report import FORMAT, CannotCheck, Fact, reason
from condor_doctor.computer.running import run_together
from condor_doctor.computer.site import Site

WINDOWS = sys.platform == "win32"
JOB = "JOB"
_LONGEST = 256 << 10  # bytes of one program's output
_SEARCHED = 8 << 20  # bytes from the end of each log
_AUTOFORMAT: Version = (7, 9, 1)


class Own(NamedTuple):
    """What Condor Doctor does itself, where the question's command would need a shell."""

    described: str
    do: Callable[[], str]


Step = tuple[str, ...] | Own


@dataclass(frozen=True)
class Errand:
    site: Site
    steps: tuple[Step, ...]

    @property
    def needs_job(self) -> bool:
        return any(JOB in step for step in self.steps)

    @property
    def is_about_pool(self) -> bool:
        """Whether any machine of the pool gives the same answer."""
        return all(step[0] == "condor_status" for step in self.steps)

    def shown(self, job: str = JOB) -> str:
        """Exactly what is run or read, a line for each step."""
        return "\n".join(step.described if isinstance(step, Own) else _typed(step, job) for step in self.steps)

    def run(self, host: str, job: str, tick: Callable[[], None]) -> str:
        """As a terminal would show it. Raises InputError if a job's id is needed and `job` is none."""
        job = job_id(job) if self.needs_job else JOB
        parts = []
        for step in self.steps:
            if isinstance(step, Own):
                parts.append(_own_output(step))
            else:
                parts += [asking.prompt(host, _typed(step, job)), self._output(step, job, tick)]
        return "".join(f"{part.rstrip()}\n" for part in parts if part.strip())

    def _output(self, words: tuple[str, ...], job: str, tick: Callable[[], None]) -> str:
        if (program := _program(words[0], self.site)) is None:
            raise InputError(f"{words[0]} is not installed on this computer.")
        arguments = [job if word == JOB else word for word in words[1:]]
        environment = self.site.environment | {"LC_ALL": "C"}
        (outcome,) = run_together([[program, *arguments]], environment, asking.TIME_LIMIT, tick)
        text = (outcome.output[:_LONGEST] + outcome.errors).decode(
            "oem" if sys.platform == "win32" else "utf-8", "replace"
        )
        failed = outcome.status is None and asking.failure("Tools", words[0], outcome, asking.TIME_LIMIT)
        return "\n".join([*text.splitlines(), *([asking.fact_line(failed)] if failed else [])])


def job_id(text: str) -> str:
    if not re.fullmatch(r"[0-9]{1,10}(\.[0-9]{1,7})?", text := text.strip()):
        raise InputError("Give the job's number first, such as 12.0.")
    return ".".join(str(int(number)) for number in text.split("."))


def errand_for(question: str, command: str, site: Site) -> Errand | None:
    """`command` is the built-in question's own. It only tells which logs to read, and for which words."""
    if site.installation is None:
        return None
    version = site.installation.version or asking.ANY_NEWER
    steps = (_condor_steps(version) | _system_steps(site)).get(question) or _log_search(command, site)
    installed = [step for step in steps if isinstance(step, Own) or _program(step[0], site)]
    return Errand(site, tuple(steps)) if steps and installed == steps else None


def _condor_steps(version: Version) -> dict[str, list[Step]]:
    def attributes(*names: str) -> tuple[str, ...]:
        """With their names, as -af:l prints them."""
        if version >= _AUTOFORMAT:
            return ("-af:l", *names)
        return tuple(word for name in names for word in ("-format", f"{name} = %s\\n", name))

    held: tuple[str, ...] = ("condor_q", "-allusers", "-hold", "-af", "HoldReason")
    if version < asking.ALL_USERS:
        held = ("condor_q", "-constraint", "JobStatus==5", "-format", "%s\\n", "HoldReason")
    finished = ("-limit", "5") if version >= asking.LIMIT else ("-backwards", "-match", "5")
    credd: tuple[str, ...] = ("-af", "Name", "LocalCredd")
    if version < _AUTOFORMAT:
        credd = ("-format", "\\n%s ", "Name", "-format", "%s", "LocalCredd")
    value = "condor_config_val"
    commands: dict[str, tuple[str, ...]] = {
        **dict.fromkeys(["hold-reason", "program-error", "hold-file", "limit", "rarer-hold"], held),
        "pool-status": ("condor_status",),
        "own-schedd": ("condor_status", "-schedd"),
        "shares": ("condor_userprio", "-all"),
        "slow-how": ("condor_q",),
        "job-analysis": ("condor_q", "-better-analyze", JOB),
        "job-output": ("condor_history", *finished, *attributes("ClusterId", "ExitCode", "RemoveReason")),
        "duty-cycle": ("condor_status", "-schedd", *attributes("RecentDaemonCoreDutyCycle")),
        "keyboard": ("condor_status", *attributes("Name", "KeyboardIdle")),
        "credd": ("condor_status", *credd),
        "daemon-list": (value, "-v", "DAEMON_LIST"),
        "start-policy": (value, "-v", "START"),
        "central-manager-name": (value, "-v", "COLLECTOR_HOST"),
        "setting-put-back": (value, "-dump"),
        "job-account": (value, "UID_DOMAIN"),
        "comes-and-goes": (value, "UPDATE_COLLECTOR_WITH_TCP"),
        "auth-method": (value, "-dump", "AUTHENTICATION_METHODS"),
        "settings-fit": (value, "-dump", "SEC_DEFAULT"),
        "tokens": ("condor_token_list",),
        "versions": ("condor_version",),
        "stored-password": ("condor_store_cred", "query"),
    }
    return {question: [words] for question, words in commands.items()}


def _system_steps(site: Site) -> dict[str, list[Step]]:
    def folder_facts() -> str:
        running = daemons.running_daemons()
        return _check_lines(fact for name in folders.NAMES for fact in folders.folder_facts(name, site, running))

    measured = Own(
        f"Measures the folders {', '.join(folders.NAMES)}: their free space, and who may write.", folder_facts
    )
    system = Own("Names this computer's system and processor.", lambda: f"{platform.platform()} {platform.machine()}")
    steps: dict[str, list[Step]] = {
        "folders": [("condor_config_val", "LOG", "SPOOL", "LOCK", "EXECUTE"), measured],
        "free-space": [measured],
        "clocks": [Own("Reads the clock, in UTC.", lambda: time.strftime("%Y-%m-%d %H:%M:%S UTC", time.gmtime()))],
        "programs-fit": [("condor_version",), system],
    }
    with suppress(CannotCheck):
        if managers := [manager for manager in site.managers() if manager.port]:
            steps["reach-central-manager"] = [
                Own(
                    f"Opens one connection to {', '.join(map(str, managers))}, and sends nothing.",
                    lambda: _check_lines(fact for manager in managers for fact in network.manager_facts(manager)),
                )
            ]
    if site.configuration and all(os.access(file, os.R_OK) for file in site.configuration.files):
        steps["config-readable"] = [("condor_config_val", "LOG")]  # or it would fail only for this account
    if not WINDOWS:
        return steps | {
            "running-programs": [("pgrep", "-l", "condor_")],
            "condor-account": [("id", "condor"), ("condor_config_val", "CONDOR_IDS")],
            "machine-up": [("last", "-x", "-n", "10", "reboot", "shutdown")],
            "own-address": [("ip", "addr")],
        }
    newest = ("/rd:true", "/f:text")
    starts = "/q:*[System[(EventID=6005 or EventID=6008 or EventID=42)]]"
    return steps | {
        "running-programs": [("tasklist", "/fi", "imagename eq condor*")],
        "service-account": [("sc", "qc", "condor")],
        "machine-up": [("wevtutil", "qe", "System", "/c:6", *newest, starts)],
        "logon-refused": [("wevtutil", "qe", "Security", "/c:3", *newest, "/q:*[System[(EventID=4625)]]")],
        "named-path": [("net", "use")],
        "own-address": [("ipconfig", "/all")],
        "socket-filter": [("netsh", "winsock", "show", "catalog")],
    }


def _log_search(command: str, site: Site) -> list[Step]:
    """In place of tail, grep, findstr or Get-Content, and in the folder where the logs really are."""
    names = re.findall(r"(?:/var/log/condor/|C:\\condor\\log\\)([\w.*]+)", command)
    if not names or not (folder := site.log_folder):
        return []
    if command.startswith("grep"):
        words = command.split("'")[1].split("|")
    elif command.startswith("findstr"):
        words = re.findall(r'/c:"([^"]+)"', command) or command.split('"')[1].split()
    else:
        words = []
    count = 80 if "-Last 80" in command else 40
    described = f"Reads the last {count} lines of {' and '.join(str(folder / name) for name in names)}"
    described += f" that contain: {', '.join(words)}" if words else ""
    return [Own(described, lambda: _last_lines([path for name in names for path in folder.glob(name)], words, count))]


def _last_lines(paths: list[Path], words: list[str], count: int) -> str:
    """Those of each file stand under its name, the file that was written last at the end."""
    pattern = re.compile("|".join(words).encode(), re.IGNORECASE)
    lines: deque[tuple[Path, bytes]] = deque(maxlen=count)
    for path in sorted((p for p in paths if p.is_file() and not p.is_symlink()), key=lambda p: p.stat().st_mtime):
        with open_shared(path) as stream:
            start = stream.seek(max(stream.seek(0, 2) - _SEARCHED, 0))
            lines.extend((path, line) for line in stream.read().splitlines()[bool(start) :] if pattern.search(line))
    parts = []
    last = None
    for path, line in lines:
        if path != last:
            parts.append(f"==> {path} <==")
        parts.append(line.decode(errors="replace"))
        last = path
    return "\n".join(parts)


def _check_lines(facts: Iterable[Fact]) -> str:
    return "\n".join(f"CHECK: v{FORMAT} {fact.topic}: {fact.sentence}" for fact in facts)


def _own_output(step: Own) -> str:
    try:
        return step.do()
    except (CannotCheck, OSError) as why:
        file = f"{why.filename}: " if isinstance(why, OSError) and why.filename else ""
        raise InputError(f"That could not be done: {file}{reason(why)}.") from None


def _program(name: str, site: Site) -> Path | None:
    """Only in HTCondor's folders and the system's: never in the current folder, or wherever PATH leads."""
    if name.startswith("condor_"):
        return site.tool(name)
    if WINDOWS:
        path = Path(os.environ.get("SYSTEMROOT", r"C:\Windows"), "System32", f"{name}.exe")
        return path if path.is_file() else None
    found = shutil.which(name, path="/usr/bin:/bin:/usr/sbin:/sbin")
    return Path(found) if found else None


def _typed(words: tuple[str, ...], job: str) -> str:
    return " ".join(job if word == JOB else f'"{word}"' if re.search(r"[ %*]", word) else word for word in words)
