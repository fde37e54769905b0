"""Replaces one file so that HTCondor sees the old one or the new one, whatever happens on the way."""

import errno
import os
import shutil
import stat
import sys
from contextlib import suppress
from pathlib import Path

from condor_doctor.common.errors import InputError
from condor_doctor.common.files import is_held_open

_WORKROOM = ".condor-doctor-"


class NoRights(InputError):
    """The file can be changed only with more rights."""

    def __init__(self, path: Path) -> None:
        way = (
            "Start Condor Doctor or the command prompt with right-click, Run as administrator."
            if sys.platform == "win32"
            else "Make the change as root, with sudo."
        )
        super().__init__(f"You do not have the right to change {path}. {way}")


def current(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def check_writable(path: Path) -> None:
    """A rename would get round a read-only file, but somebody made it so on purpose."""
    real = path.resolve()
    if real.exists() and not real.is_file():
        raise InputError(f"{path} is not a regular file.")
    if real.exists() and real.stat().st_nlink > 1:
        raise InputError(f"{path} has hard links, which a safe replacement would break. Change it by hand.")
    if real.exists() and sys.platform == "win32" and not os.access(real, os.W_OK):
        raise InputError(f"{path} is marked read-only. Clear that mark in its properties first.")
    if sys.platform != "win32" and os.statvfs(real.parent).f_flag & os.ST_RDONLY:
        raise InputError(f"{path} is on a read-only file system.")
    if not os.access(real.parent, os.W_OK | os.X_OK) or (real.exists() and not os.access(real, os.W_OK)):
        raise NoRights(path)


def put(path: Path, expected: bytes | None, data: bytes | None, like: Path | None = None) -> None:
    """Give the file these bytes, or with None remove it, unless it differs from `expected`.

    A new file gets the owner and permissions of `like`.
    """
    try:
        if data is None:
            _check_unchanged(path, expected)
            path.unlink()
        else:
            _replace(path.resolve(), expected, data, like)
    except PermissionError:
        if is_held_open(path):
            raise InputError(f"{path} is as it was: another program has it open. Close that, and try again.") from None
        raise NoRights(path) from None
    except OSError as error:
        reason = "the disk is full" if error.errno in (errno.ENOSPC, errno.EDQUOT) else error.strerror or error
        raise InputError(f"{path} could not be written: {reason}. It is as it was.") from None


def _check_unchanged(path: Path, expected: bytes | None) -> None:
    if current(path) != expected:
        raise InputError(f"{path} has changed since the preview, so it was left alone. Preview the change again.")


def _replace(path: Path, expected: bytes | None, data: bytes, like: Path | None) -> None:
    # Every version passes over a folder inside config.d, but not every version passes over a file with a dot.
    for left_by_a_kill in path.parent.glob(f"{_WORKROOM}*"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
    workroom = path.parent / f"{_WORKROOM}{os.getpid()}"
    workroom.mkdir(0o777 if sys.platform == "win32" else 0o700)  # on Windows, 0o700 cuts off inherited rights
    try:
        new = workroom / path.name
        with new.open("xb") as stream:
            stream.write(data)
            stream.flush()
            _copy_rights(path if expected is not None and path.exists() else like, new)
            os.fsync(stream.fileno())
        _check_unchanged(path, expected)
        new.replace(path)
    finally:
        shutil.rmtree(workroom, ignore_errors=True)
    with suppress(OSError):  # the rename is done; not every system can flush a folder
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _copy_rights(model: Path | None, new: Path) -> None:
    if sys.platform == "win32":
        if model:
            _copy_windows_security(model, new)
    elif model is None:
        new.chmod(0o644)  # the daemons must be able to read it, whatever the umask
    else:
        old = model.stat()
        try:
            if (old.st_uid, old.st_gid) != (new.stat().st_uid, new.stat().st_gid):
                os.chown(new, old.st_uid, old.st_gid)
        except PermissionError:  # an owner outside the file's group; that group is no loss if it has no own rights
            if old.st_uid != new.stat().st_uid or old.st_mode >> 3 & 0o7 != old.st_mode & 0o7:
                raise
        new.chmod(stat.S_IMODE(old.st_mode))
        if sys.platform == "linux":
            _copy_attributes(model, new)


if sys.platform == "linux":

    def _copy_attributes(model: Path, new: Path) -> None:
        """Access control lists and SELinux labels."""
        try:
            for name in os.listxattr(model):
                os.setxattr(new, name, os.getxattr(model, name))
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.ENODATA, errno.EINVAL):
                raise


if sys.platform == "win32":
    import ctypes

    def _copy_windows_security(model: Path, new: Path) -> None:
        """Owner, group and access list. Only a privileged account can give a file away, so the list may have to do."""
        api = ctypes.WinDLL("advapi32", use_last_error=True)
        everything = 0b111
        access_list = 0b100
        size = ctypes.c_ulong()
        descriptor = ctypes.create_string_buffer(0x20000)
        if not api.GetFileSecurityW(str(model), everything, descriptor, len(descriptor), ctypes.byref(size)):
            return  # a file system without access lists
        if not any(api.SetFileSecurityW(str(new), parts, descriptor) for parts in (everything, access_list)):
            raise ctypes.WinError(ctypes.get_last_error())
