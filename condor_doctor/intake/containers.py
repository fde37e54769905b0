"""Lists the files in a folder, a zip or a single file."""

import os
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import IO

from condor_doctor.errors import InputError
from condor_doctor.intake.source import Skipped


@dataclass(frozen=True)
class Member:
    file: str
    container: str
    size: int
    modified: float | None
    open: Callable[[], IO[bytes]]


def members_of(path: Path, stack: ExitStack) -> Iterator[Member | Skipped]:
    """Archives stay open until `stack` closes."""
    try:
        path = path.resolve(strict=True)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if not path.is_dir():
        yield from _file(path, path.name, path.parent, stack, alone=True)
        return
    unreadable: list[OSError] = []
    for folder, subfolders, names in os.walk(path, onerror=unreadable.append):
        subfolders.sort()
        for name in sorted(names):
            yield from _file(Path(folder, name), Path(folder, name).relative_to(path).as_posix(), path, stack)
    for problem in unreadable:
        yield Skipped(str(problem.filename), f"cannot be listed: {problem.strerror}")


def _file(path: Path, file: str, root: Path, stack: ExitStack, *, alone: bool = False) -> Iterator[Member | Skipped]:
    try:
        if path.is_symlink() or not path.is_file():
            yield Skipped(file, "a link or device, which is not followed")
        elif path.suffix.lower() == ".zip" or zipfile.is_zipfile(path):
            archive = stack.enter_context(zipfile.ZipFile(path))
            yield from _zip(archive, *(("", str(path)) if alone else (f"{file}/", str(root))))
        else:
            status = path.stat()
            yield Member(file, str(root), status.st_size, status.st_mtime, lambda: path.open("rb"))
    except zipfile.BadZipFile:
        yield Skipped(file, "a damaged or incomplete zip")
    except OSError as error:
        yield Skipped(file, f"cannot be read: {error.strerror}")


def _zip(archive: zipfile.ZipFile, prefix: str, container: str) -> Iterator[Member | Skipped]:
    for info in sorted(archive.infolist(), key=lambda info: info.filename):
        file = prefix + info.filename.replace("\\", "/").removeprefix("./")
        if info.flag_bits & 1:
            yield Skipped(file, "encrypted; unpack the zip with its password first")
        elif not file.endswith("/"):
            try:
                modified: float | None = datetime(*info.date_time).timestamp()
            except (ValueError, OSError):
                modified = None
            yield Member(file, container, info.file_size, modified, partial(archive.open, info))
