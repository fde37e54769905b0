"""Makes the running HTCondor take up a change. Nothing here runs unless the user asks for it."""

import logging
import os
import re
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from condor_doctor.common.errors import InputError
from condor_doctor.computer.locate import installation_at, locate
from condor_doctor.diagnosis.findings import Change

logger = logging.getLogger(__name__)

_PATIENCE = 180  # seconds; a service may wait for its jobs to leave
_SYSTEM_ROOT = Path("/etc/condor/condor_config")
_RESTART_SERVICE = (("net", "stop", "condor"), ("net", "start", "condor"))


@dataclass(frozen=True)
class Activation:
    root: Path
    restart: bool
    commands: tuple[tuple[str, ...], ...]

    @property
    def shown(self) -> str:
        """One command a line, since cmd and PowerShell have no way of joining two in common."""
        return "\n".join(map(command_line, self.commands))

    def run(self) -> str:
        """What the last command printed. Only that one has to succeed: a service that is down cannot be stopped."""
        environment = os.environ | {"CONDOR_CONFIG": str(self.root)}
        try:
            for command in self.commands:
                shown = command_line(command)
                logger.info("Running %s", shown)
                done = subprocess.run(
                    command,
                    env=environment,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.STDOUT,
                    text=True,
                    errors="replace",
                    timeout=_PATIENCE,
                    check=False,
                    creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                )
        except subprocess.TimeoutExpired:
            raise InputError(f"{shown} did not finish within {_PATIENCE} seconds.") from None
        except OSError as error:
            raise InputError(f"{shown} could not be run: {error.strerror}. The edit itself stands.") from None
        if done.returncode:
            said = done.stdout.strip()[:600] or f"status {done.returncode}"
            raise InputError(f"{shown} failed: {said}. The edit itself stands. {self._way_out()}")
        return done.stdout.strip()

    def _way_out(self) -> str:
        if sys.platform != "win32":
            return "Run the command as root, or start HTCondor if it is not running."
        restart = 'run "net stop condor" and then "net start condor" as administrator'
        if self.commands == _RESTART_SERVICE:
            return f"To try again, {restart}."
        return (
            'HTCondor takes this only from an account in ALLOW_ADMINISTRATOR, and "Run as administrator" does not '
            f"change that. To restart the service instead, {restart}. Jobs that run here may then start over."
        )


def costs(restart: bool) -> str:
    if restart:
        return "HTCondor needs a restart for this. Jobs that run there, or from there, may stop and start over."
    return "HTCondor only has to read its configuration again. Running jobs are not disturbed."


def activation(root: Path, restart: bool) -> Activation:
    """The service is restarted only if it is the one that reads this configuration."""
    if restart and sys.platform == "win32" and _is_installed(root):
        return Activation(root, restart, _RESTART_SERVICE)
    if restart and root == _SYSTEM_ROOT and Path("/run/systemd/system").is_dir():
        return Activation(root, restart, (("systemctl", "--no-ask-password", "restart", "condor"),))
    name, *options = ("condor_restart", "-master") if restart else ("condor_reconfig",)
    program = installation_at(root).tool(name) or shutil.which(name) or name
    return Activation(root, restart, ((str(program), *options),))


def _is_installed(root: Path) -> bool:
    try:
        return locate({name: value for name, value in os.environ.items() if name != "CONDOR_CONFIG"}).root == root
    except InputError:
        return False


def command_line(arguments: tuple[str, ...] | list[str]) -> str:
    if sys.platform != "win32":
        return shlex.join(arguments)
    program, *rest = map(_quoted_for_windows, arguments)
    # PowerShell takes a line that begins with a quotation mark for text, not for a command.
    return " ".join([re.sub(r'^"([A-Za-z]:\\)', r'\1"', program), *rest])


def _quoted_for_windows(argument: str) -> str:
    """PowerShell needs quotation marks around more than cmd does, such as commas and brackets."""
    quoted = subprocess.list2cmdline([argument])
    return quoted if quoted.startswith('"') or re.fullmatch(r"[\w.:=/\\-]+", argument) else f'"{quoted}"'


def elevated(arguments: list[str]) -> str:
    """This program's command line, for a terminal with an administrator's rights."""
    program = shutil.which("condor-doctor", path=Path(sys.executable).parent) or shutil.which("condor-doctor")
    if sys.platform != "win32":
        return command_line(["sudo", program or "condor-doctor", *arguments])
    line = command_line([program or "condor-doctor", *arguments])
    return f"{line} (in the Command Prompt, not in PowerShell)" if re.search("[$`]", line) else line


def elevated_edit(root: Path, changes: tuple[Change, ...]) -> str | None:
    """The same edit as a command, if it only sets values and a command line can carry them in any shell."""
    settings = [f"{change.name}={change.value}" for change in changes]
    if any(change.action != "set" for change in changes):
        return None
    if sys.platform == "win32" and any(sign in text for text in (str(root), *settings) for sign in '"%^&|<>$`'):
        return None
    return elevated(["fix", "--config", str(root), *(word for text in settings for word in ("--set", text)), "--apply"])
