"""Whether HTCondor's folders are there, have room, and are open to the daemons. Nothing is written to find out."""

import os
import shutil
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from condor_doctor.computer import windows
from condor_doctor.computer.daemons import Daemon
from condor_doctor.computer.report import CannotCheck, Fact, unknown
from condor_doctor.computer.site import Site

TOPIC = "Folders"
NAMES = ("LOG", "SPOOL", "EXECUTE")


class Account(NamedTuple):
    name: str
    uid: int
    groups: list[int]


def folder_facts(name: str, site: Site, running: list[Daemon]) -> Iterator[Fact]:
    if not (value := site.value(name)):
        raise CannotCheck("it is not set")
    path = Path(value)
    folder = f'{name} "{value}"'
    try:
        exists = stat.S_ISDIR(path.stat().st_mode)
    except (FileNotFoundError, NotADirectoryError):
        exists = False
    if not exists:
        yield Fact(TOPIC, f"{folder} does not exist.")
        return
    disk = shutil.disk_usage(path)
    yield Fact(TOPIC, f"{folder} has {disk.free >> 20} MB free of {disk.total >> 20} MB.")
    if sys.platform != "win32":
        volume = os.statvfs(path)
        if volume.f_files and not volume.f_favail:
            yield Fact(TOPIC, f"{folder} has no room for another file: its disk is out of inodes.")
        if volume.f_flag & os.ST_RDONLY:
            yield Fact(TOPIC, f"{folder} is not writable for any account: its disk is mounted read-only.")
            return
    try:
        account, obstacle = _access(path, site, running)
    except (CannotCheck, OSError) as why:
        yield unknown(TOPIC, f"who may write to {name}", why)
        return
    state = f"is not writable for {account}: {obstacle}" if obstacle else f"is writable for {account}"
    yield Fact(TOPIC, f"{folder} {state}.")


if sys.platform == "win32":

    def _access(path: Path, site: Site, running: list[Daemon]) -> tuple[str, str | None]:
        return windows.folder_access(path)

else:
    import pwd

    def _access(path: Path, site: Site, running: list[Daemon]) -> tuple[str, str | None]:
        """The daemons' account, and what keeps it from writing, if anything does."""
        account = _daemons_account(path, site, running)
        return account.name, obstacle_for(account, path.resolve())

    def _daemons_account(path: Path, site: Site, running: list[Daemon]) -> Account:
        """A master that root started works as "condor", or as CONDOR_IDS says. Any other stays who it is."""
        if uid := next((daemon.uid for daemon in running if daemon.name == "MASTER"), None):
            return _account(uid)
        if os.geteuid() and path.stat().st_uid == os.geteuid():
            return _account(os.geteuid())
        if (ids := os.environ.get("CONDOR_IDS") or site.optional("CONDOR_IDS")).partition(".")[0].isdecimal():
            return _account(int(ids.partition(".")[0]))
        with suppress(KeyError):
            return _account(pwd.getpwnam("condor").pw_uid)
        raise CannotCheck('HTCondor is not running, and there is no account "condor"')

    def _account(uid: int) -> Account:
        try:
            entry = pwd.getpwuid(uid)
        except KeyError:
            return Account(f"user {uid}", uid, [])
        return Account(entry.pw_name, uid, os.getgrouplist(entry.pw_name, entry.pw_gid))

    def obstacle_for(account: Account, path: Path) -> str | None:
        for folder in [*reversed(path.parents), path]:
            status = folder.stat()
            needed = 0o3 if folder == path else 0o1
            shift = 6 if status.st_uid == account.uid else 3 if status.st_gid in account.groups else 0
            if account.uid and (status.st_mode >> shift) & needed != needed:
                if sys.platform == "linux" and "system.posix_acl_access" in os.listxattr(folder):
                    raise CannotCheck(f"an access control list on {folder} decides")
                which = "it" if folder == path else f'"{folder}"'
                mode = stat.S_IMODE(status.st_mode)
                return f"{which} belongs to {_account(status.st_uid).name} and has the mode {mode:03o}"
        return None
