"""Says why a file or folder cannot be read, down to the permission that is missing."""

import os
import sys
from contextlib import suppress
from pathlib import Path

if sys.platform == "win32":

    def _missing_permission(path: Path) -> str:
        right = "List folder contents" if os.path.isdir(path) else "Read"  # noqa: PTH112 (it never raises)
        return (
            f'your account lacks the "{right}" permission on it. '
            "Grant that under Properties > Security, or run Condor Doctor as administrator"
        )

else:
    import grp
    import pwd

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
