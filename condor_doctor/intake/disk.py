"""Lists and opens the files that the user gave."""

import io
import os
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from condor_doctor.common.errors import InputError
from condor_doctor.common.files import sharing
from condor_doctor.intake.feed import LINK, tidy_name
from condor_doctor.intake.limits import Budget
from condor_doctor.intake.source import Skipped

_JUNCTION = 0xA0000003  # a link to a folder that Windows does not report as one


class Listed(NamedTuple):
    path: Path
    file: str
    root: Path
    status: os.stat_result
    alone: bool = False


class CountedFile(io.FileIO):
    def __init__(self, path: Path, budget: Budget) -> None:
        super().__init__(path, opener=sharing)
        self._budget = budget

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._budget.read(len(data))
        return data


def list_files(path: Path) -> Iterator[Listed | Skipped]:
    """A link is followed only where it is `path` itself."""
    try:
        path = path.resolve(strict=True)
        status = path.stat()
    except (OSError, RuntimeError, ValueError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from None
    if stat.S_ISREG(status.st_mode):
        yield Listed(path, tidy_name(path.name), path.parent, status, alone=True)
    elif not stat.S_ISDIR(status.st_mode):
        yield Skipped(tidy_name(path.name), LINK)
    else:
        folders = [path]
        while folders:
            yield from _entries(folders, path)


def _entries(folders: list[Path], root: Path) -> Iterator[Listed | Skipped]:
    """The files of the last folder, whose place its subfolders take."""
    folder = folders.pop()
    inner = []
    try:
        paths = sorted(folder.iterdir(), key=str)
    except OSError as error:
        paths = []
        yield Skipped(tidy_name(str(folder.relative_to(root))) or root.name, f"cannot be listed: {error.strerror}")
    for path in paths:
        file = tidy_name(str(path.relative_to(root)))
        try:
            status = path.lstat()
        except OSError as error:
            yield Skipped(file, f"cannot be read: {error.strerror}")
            continue
        if stat.S_ISREG(status.st_mode):
            yield Listed(path, file, root, status)
        elif stat.S_ISDIR(status.st_mode) and getattr(status, "st_reparse_tag", 0) != _JUNCTION:
            inner.append(path)
        else:
            yield Skipped(file, LINK)
    folders += reversed(inner)
