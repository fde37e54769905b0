"""The record of applied edits, with each file as it was before and after. It lives in the settings folder."""

import shutil
import stat
import time
from datetime import datetime
from hashlib import sha256
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from condor_doctor.common.errors import InputError
from condor_doctor.common.files import replacing, settings_folder
from condor_doctor.common.versioned_json import DAMAGE, decode_stored
from condor_doctor.config.syntax import parse
from condor_doctor.diagnosis.interview import Attempt
from condor_doctor.fixing.writing import current

FORMAT = 1
_SAME_MOMENT = 0.005  # seconds; file times move in steps


class FileRecord(Struct, frozen=True):
    """The checksums of a file's two copies, None where there was no file, and what a copy cannot hold."""

    before: str | None
    after: str | None
    mode: int | None = None
    link: str | None = None  # where it pointed, if it was a symbolic link


class Entry(Struct, frozen=True):
    """`writing` is the state of an entry whose edit was cut short, or is under way."""

    format: int
    id: str
    time: str
    title: str
    root: str
    files: list[str]
    restart: bool
    attempt: Attempt | None = None
    state: Literal["writing", "applied", "undone"] = "writing"
    records: list[FileRecord] = []  # one for each file; release 0.1.0 kept none
    submit: bool = False  # `root` is a submit file, which no daemon reads

    @property
    def folder(self) -> Path:
        return _folder() / self.id

    @property
    def when(self) -> str:
        return self.time[:16].replace("T", " ")

    def copy_of(self, index: int, side: Literal["before", "after"]) -> Path:
        """It is not there if the file was not."""
        return self.folder / f"{side}-{index + 1}-{Path(self.files[index]).name}"

    def copies(self, index: int) -> tuple[bytes | None, bytes | None]:
        """A file as it was before and after. Raises InputError if a copy is missing or damaged."""
        before = current(self.copy_of(index, "before"))
        after = current(self.copy_of(index, "after"))
        if index < len(self.records):
            record = self.records[index]
            if _checksum(before) != record.before:
                raise self._unusable(index, "before")
            if _checksum(after) != record.after:
                raise self._unusable(index, "after")
        elif not before and not self._began_with_nothing(after):
            raise self._unusable(index, "before")
        return before, after

    def _began_with_nothing(self, after: bytes | None) -> bool:
        """Without a record, whether the edit made the file, as against its backup being lost.

        Nothing has left the folder since the entry was written, and the file holds only what an edit puts into one.
        """
        entry = (self.folder / "entry.json").stat()
        if after is None or self.folder.stat().st_mtime > max(entry.st_mtime, entry.st_ctime) + _SAME_MOMENT:
            return False
        renamed = any(current(self.copy_of(other, "before")) == after for other in range(len(self.files)))
        document = parse(after)
        return renamed or [statement.kind for statement in document.statements] == ["assign"] * len(document.lines)

    def _unusable(self, index: int, side: Literal["before", "after"]) -> InputError:
        copy = self.copy_of(index, side)
        return InputError(
            f"The backup {copy} is {'damaged' if copy.exists() else 'missing'}, so nothing was undone. Put it back, or "
            f"change {self.files[index]} by hand. To take this edit off the list, move the backup's folder away."
        )

    def concerns(self, file: Path) -> bool:
        return any(Path(name).resolve() == file.resolve() for name in (self.root, *self.files))


def _checksum(data: bytes | None) -> str | None:
    return None if data is None else sha256(data).hexdigest()


def _record(path: Path, before: bytes | None, after: bytes | None) -> FileRecord:
    mode = stat.S_IMODE(path.stat().st_mode) if path.exists() else None
    link = str(path.readlink()) if path.is_symlink() else None
    return FileRecord(_checksum(before), _checksum(after), mode, link)


def _folder() -> Path:
    return settings_folder().absolute() / "edits"


def entries(config: Path | None = None) -> list[Entry]:
    """Newest first; with `config`, those for that configuration or file."""
    found = [_read(path) for path in sorted(_folder().glob("*/entry.json"), reverse=True)]
    return [entry for entry in found if config is None or entry.concerns(config)]


def _read(path: Path) -> Entry:
    try:
        return msgspec.structs.replace(decode_stored(path.read_bytes(), Entry, FORMAT, path), id=path.parent.name)
    except DAMAGE:
        raise InputError(f"{path} is damaged. The backups beside it are plain files; move its folder away.") from None


def begin(
    title: str,
    root: Path,
    files: dict[Path, tuple[bytes | None, bytes | None]],
    restart: bool,
    attempt: Attempt | None,
    *,
    submit: bool = False,
) -> Entry:
    """Keep the backups. The entry is written last, so one that is there has them all."""
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    records = [_record(path, before, after) for path, (before, after) in files.items()]
    names = list(map(str, files))
    entry = Entry(FORMAT, _next_id(), now, title, str(root), names, restart, attempt, records=records, submit=submit)
    try:
        _folder().mkdir(0o700, parents=True, exist_ok=True)
        entry.folder.mkdir(0o700)
        for index, (before, after) in enumerate(files.values()):
            for path, data in ((entry.copy_of(index, "before"), before), (entry.copy_of(index, "after"), after)):
                if data is not None:
                    with replacing(path) as stream:
                        stream.write(data)
        return mark(entry, "writing")
    except OSError as error:
        if not isinstance(error, FileExistsError):
            forget(entry)
        raise InputError(f"No backup could be made in {_folder()}: {error.strerror}. Nothing was changed.") from None


def _next_id() -> str:
    """Later than every other, even if the clock was put back."""
    taken = [int(path.name) for path in _folder().glob("*") if path.name.isdecimal()]
    return f"{max([time.time_ns() // 1000, *(number + 1 for number in taken)]):017}"


def mark(entry: Entry, state: Literal["writing", "applied", "undone"]) -> Entry:
    entry = msgspec.structs.replace(entry, state=state)
    with replacing(entry.folder / "entry.json") as stream:
        stream.write(msgspec.json.format(msgspec.json.encode(entry)))
    return entry


def forget(entry: Entry) -> None:
    shutil.rmtree(entry.folder, ignore_errors=True)
