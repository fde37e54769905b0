"""Opens a live log without getting in its writer's way, and says which permission is missing when that fails."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO


def open_shared(path: Path) -> IO[bytes]:
    """On Windows a plain `open` would make the daemon's rename fail, and the daemon would then empty its log."""
    return open(path, "rb", buffering=0, opener=_opener)


if sys.platform == "win32":
    import _winapi
    import msvcrt

    _SHARE_READ_WRITE_DELETE = 7

    def _opener(path: str, flags: int) -> int:
        handle = _winapi.CreateFile(
            os.fspath(path), _winapi.GENERIC_READ, _SHARE_READ_WRITE_DELETE, 0, _winapi.OPEN_EXISTING, 0, 0
        )
        return msvcrt.open_osfhandle(handle, os.O_RDONLY | os.O_NOINHERIT)

    def _missing_permission(path: Path) -> str:
        right = "List folder contents" if os.path.isdir(path) else "Read"  # noqa: PTH112 (it never raises)
        return (
            f'your account lacks the "{right}" permission on it. '
            "Grant that under Properties > Security, or run Condor Doctor as administrator"
        )

else:
    import grp
    import pwd

    def _opener(path: str, flags: int) -> int:
        return os.open(path, flags | os.O_NONBLOCK)  # a log that was replaced by a pipe must not hang us

    def _missing_permission(path: Path) -> str:
        folders = [folder for folder in (*reversed(path.parents), path) if os.path.isdir(folder)]  # noqa: PTH112
        closed = next((folder for folder in folders if not os.access(folder, os.X_OK)), None)
        lack = f"search (x) permission on the folder {closed}" if closed else "read (r) permission on it"
        with suppress(OSError, KeyError):
            status = (closed or path).stat()
            owner, group = pwd.getpwuid(status.st_uid).pw_name, grp.getgrgid(status.st_gid).gr_name
            lack += f" (owner {owner}, group {group}, mode {status.st_mode & 0o777:o})"
        return f"your account lacks {lack}. Grant that, or use an account that has it"


def why_unreadable(path: Path, error: OSError) -> str:
    """Words to follow "cannot be read: "."""
    in_use = getattr(error, "winerror", None) in (32, 33)  # Python reports these as a lack of permission
    if isinstance(error, PermissionError) and not in_use:
        return _missing_permission(path)
    return (error.strerror or str(error)).rstrip(".")
