"""Reads the event logs and error files of troubled jobs.

Whoever submits a job chooses these paths, and whoever collects may be root. So no path is trusted.
"""

import os
import re
import stat
import sys
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO, NamedTuple

import psutil

from condor_doctor.classad.evaluating import value_of
from condor_doctor.classad.forms import read_ad
from condor_doctor.common.files import open_shared
from condor_doctor.computer.asking import HISTORY, QUEUE, Reply
from condor_doctor.computer.report import reason
from condor_doctor.intake.nature import is_job_output, kind_by_name
from condor_doctor.intake.source import Skipped
from condor_doctor.ruleset.files import Files

MOST_FILES, MOST_OF_A_CLUSTER = 200, 20
LONGEST_EVENT_LOG, LONGEST_ERRORS, MOST_BYTES = 4 << 20, 256 << 10, 64 << 20
_MOST_LINKS = 16
# The most troubled first: held, failed, idle.
_TROUBLES = [
    re.compile(rb"\nJobStatus = 5\n"),
    re.compile(rb"\n(?:ExitCode = -?[1-9]|ExitBySignal = (?i:true))"),
    re.compile(rb"\nJobStatus = 1\n"),
]
_NEEDED = re.compile(rb"\n(?:ClusterId|Owner|Iwd|UserLog|DAGManNodesLog|Err) = .*")
_EVENT = re.compile(rb'(?m)^\d{3} \(\d+\.\d+\.\d+\) |"EventTypeNumber"')
_NETWORK = re.compile(r"nfs\d?|cifs|smb\w*|autofs|afs|ceph|lustre|gpfs|beegfs|glusterfs|9p|davfs|webdav|fuse(\..*)?")


class JobFile(NamedTuple):
    name: str  # in the host's folder
    data: bytes
    modified: float


class _Named(NamedTuple):
    path: str
    owner: str
    is_event_log: bool


class _Refused(Exception):
    """The message says why, as the end of a sentence."""


def job_files(
    reply: Reply, files: Files, is_secret: Callable[[Path], bool], tick: Callable[[], None]
) -> Iterator[JobFile | Skipped]:
    """Of a long file, the end. One that is missing or empty is passed over in silence, as a waiting job's is."""
    named, surplus = _named_files(reply)
    mounts = psutil.disk_partitions(all=True)
    room = MOST_BYTES
    remote = {Path(m.mountpoint): bool(_NETWORK.fullmatch(m.fstype)) or "remote" in m.opts.split(",") for m in mounts}
    for one in named:
        tick()
        if room <= 0:
            surplus += 1
            continue
        try:
            path = _local_path(one.path, remote)
            if is_secret(path):
                raise _Refused("may hold a key or password")
            data, modified = _end_of(path, one)
        except (FileNotFoundError, NotADirectoryError):
            continue
        except OSError as error:
            yield Skipped(one.path, f"cannot be read: {reason(error)}")
        except _Refused as why:
            yield Skipped(one.path, str(why))
        else:
            room -= len(data)
            if data:
                yield JobFile(_stored_name(one, files), data, modified)
    if surplus:
        yield Skipped(f"up to {surplus} more files of jobs", "there are too many")


def _named_files(reply: Reply) -> tuple[list[_Named], int]:
    """Each once, and how many more there are."""
    ads = [b"\n" + ad + b"\n" for query in (QUEUE, HISTORY) for ad in reply.ads_of(query).split(b"\n\n")]
    found: dict[str, _Named] = {}
    surplus: set[str] = set()
    taken = Counter[str]()
    for needed in dict.fromkeys(b"".join(_NEEDED.findall(ad)) for sign in _TROUBLES for ad in ads if sign.search(ad)):
        ad = read_ad(needed.decode(errors="surrogateescape"), "long")
        cluster, owner, folder = (str(value_of(ad, name) or "") for name in ("ClusterId", "Owner", "Iwd"))
        for attribute in ("UserLog", "DAGManNodesLog", "Err"):
            name = value_of(ad, attribute)
            if not isinstance(name, str) or name.lower() in ("", "/dev/null", "nul"):
                continue
            if (path := str(Path(folder, name))) in found:
                continue
            if len(found) < MOST_FILES and taken[cluster] < MOST_OF_A_CLUSTER:
                found[path] = _Named(path, owner, attribute != "Err")
                taken[cluster] += 1
            else:
                surplus.add(path)
    return list(found.values()), len(surplus - found.keys())


def _local_path(text: str, remote: dict[Path, bool]) -> Path:
    """With its folders' links followed one at a time, so that nothing on the network is even looked at."""
    path = Path(text)
    if not text.isprintable():
        raise _Refused("not a plain path")
    for _ in range(_MOST_LINKS):
        if path.anchor.startswith(("\\\\", "//")):
            raise _Refused("on the network")
        if not path.is_absolute() or (sys.platform == "win32" and (path.is_reserved() or ":" in str(path)[2:])):
            raise _Refused("not a plain path")
        reached = Path()
        for count, part in enumerate(path.parts, 1):
            reached = reached.parent if part == ".." else reached / part
            if remote.get(reached):
                raise _Refused("on the network")
            status = reached.lstat()
            if stat.S_ISLNK(status.st_mode) or getattr(status, "st_reparse_tag", 0) & 0x20000000:  # or a junction
                if count == len(path.parts):
                    raise _Refused("a link, which is not followed")
                target = re.sub(r"^\\\\\?\\(?=[A-Za-z]:)", "", str(reached.readlink()))
                path = Path(reached.parent, target, *path.parts[count:])
                break
        else:
            if not stat.S_ISREG(status.st_mode):
                raise _Refused("not a regular file")
            return reached
    raise _Refused("behind too many links")


def _end_of(path: Path, named: _Named) -> tuple[bytes, float]:
    longest = LONGEST_EVENT_LOG if named.is_event_log else LONGEST_ERRORS
    with ExitStack() as stack:
        stream = _opened(path, named.owner, stack)
        status = os.fstat(stream.fileno())
        if not stat.S_ISREG(status.st_mode):
            raise _Refused("not a regular file")
        start = stream.seek(max(status.st_size - longest, 0))
        data = stream.read(longest)
    data = data.partition(b"\n")[2] if start else data
    if data and named.is_event_log and not _EVENT.search(data):
        raise _Refused("not an event log")
    return data, status.st_mtime


if sys.platform == "win32":

    def _opened(path: Path, owner: str, stack: ExitStack) -> IO[bytes]:
        return stack.enter_context(open_shared(path))

else:
    import pwd

    def _opened(path: Path, owner: str, stack: ExitStack) -> IO[bytes]:
        """A job must not get another's file collected. Owners are read from what is open, which cannot be swapped."""
        folder = os.open(path.parent, getattr(os, "O_PATH", os.O_RDONLY) | os.O_DIRECTORY | os.O_NOFOLLOW)
        stack.callback(os.close, folder)
        number = os.open(path.name, os.O_RDONLY | os.O_NONBLOCK | os.O_NOFOLLOW, dir_fd=folder)
        stream = stack.enter_context(os.fdopen(number, "rb"))
        status = os.fstat(number)
        try:
            uid = pwd.getpwnam(owner).pw_uid
        except (KeyError, ValueError):
            raise _Refused("the job's owner has no account here") from None
        if status.st_uid != uid and (os.fstat(folder).st_uid != uid or status.st_nlink > 1):
            raise _Refused("neither it nor its folder belongs to the job's owner")
        return stream


def _stored_name(named: _Named, files: Files) -> str:
    """Its path, so that a job's files stay together; but never a name that passes for HTCondor's own."""
    *folders, name = (re.sub(r"[^\w.+-]|^\.", "_", part)[-100:] for part in Path(named.path).parts[1:])
    folders = [f"{part}_" if re.search(files.config_folders, f"{part}/x", re.IGNORECASE) else part for part in folders]
    if kind_by_name(name, files) or re.search(files.not_logs, name, re.IGNORECASE):
        name = f"job-{zlib.crc32(name.encode()):08x}"
    if not (named.is_event_log or is_job_output(name)):
        name += ".err"
    return "/".join(["jobs", *folders[-8:], name])
