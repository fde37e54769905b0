"""Finds the files that a configuration names: on this computer, or among the files that were dropped."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import Protocol

from condor_doctor.config.macros import MARK, MARKED
from condor_doctor.config.model import ConfigFile

MAX_FILE_SIZE = 16 * 2**20

_DROP_IN = re.compile(r"\d\d.*|.*\.(?:conf|config|cfg)(?:\W.*)?", re.I)


def base_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]


def is_drop_in(name: str) -> bool:
    """Whether the file looks like a member of LOCAL_CONFIG_DIR."""
    return _in_config_folder(name) or _DROP_IN.fullmatch(base_name(name)) is not None


def _in_config_folder(name: str) -> bool:
    folder = PurePosixPath(name).parent.name.lower()
    return folder in ("config.d", "config") and not base_name(name).lower().startswith("condor_config")


class Place(Protocol):
    is_local: bool

    def file(self, path: str, beside: str) -> ConfigFile | None:
        """The file at `path`, named in the file `beside`. None if it is not there; OSError if it is unreadable."""

    def folders(self, paths: Sequence[str]) -> list[list[str] | None]:
        """For each folder, the paths of its files in reading order, or None if it is not there."""


class LocalFiles:
    """This computer's files. A relative path counts from the working directory, as it does for HTCondor."""

    is_local = True

    def __init__(self, edited: Mapping[str, bytes | None]) -> None:
        self._edited = {Path(name): data for name, data in edited.items()}
        self._read: dict[str, ConfigFile] = {}  # so that every subsystem's view comes from the same bytes

    def file(self, path: str, beside: str) -> ConfigFile | None:
        if Path(path) in self._edited:
            return None if (data := self._edited[Path(path)]) is None else ConfigFile(path, data)
        if path not in self._read:
            target = Path(path)
            if MARK in path or not target.exists():
                return None
            if target.is_char_device():  # /dev/null is a common way to say "no file"
                return ConfigFile(path, b"")
            if not target.is_file():
                raise OSError("it is not a regular file")
            if target.stat().st_size > MAX_FILE_SIZE:
                raise OSError("it is too large to be a configuration file")
            self._read[path] = ConfigFile(path, target.read_bytes())
        return self._read[path]

    def folders(self, paths: Sequence[str]) -> list[list[str] | None]:
        return [None if MARK in path else self._folder(Path(path)) for path in paths]

    def _folder(self, folder: Path) -> list[str] | None:
        try:
            paths = {*folder.iterdir(), *(path for path in self._edited if path.parent == folder)}
            return sorted(str(path) for path in paths if not path.is_dir() and self._edited.get(path, b"") is not None)
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError:
            return None


class CollectedFiles:
    """One host's dropped files. A path means the file whose name ends most like it."""

    is_local = False

    def __init__(self, files: Sequence[ConfigFile], renamed_to_txt: bool) -> None:
        self._renamed_to_txt = renamed_to_txt
        self._files = {file.name: file for file in files}

    def file(self, path: str, beside: str) -> ConfigFile | None:
        if path in self._files:
            return self._files[path]
        wanted = _parts(path)
        scored = []
        for name in self._files:
            score = _likeness(wanted, _parts(name.removesuffix(".txt") if self._renamed_to_txt else name))
            if score == 1 and (_in_config_folder(name) or name == beside):
                continue  # the same name in another folder
            if MARK in wanted[-1] and (name == beside or _in_config_folder(name)):
                continue
            if score:
                scored.append((score, -len(name), name))
        if not scored or (MARK in wanted[-1] and len(scored) > 1):
            return None
        return self._files[max(scored)[2]]

    def folders(self, paths: Sequence[str]) -> list[list[str] | None]:
        found: list[list[str] | None] = [None] * len(paths)
        loose = []
        for name in sorted(self._files, key=base_name):
            folder = _parts(name)[:-1]
            # With /usr/share/condor/config.d and /etc/condor/config.d, a bare config.d is the last: the admin's.
            score, index = max(((_likeness(_parts(path), folder), i) for i, path in enumerate(paths)), default=(0, 0))
            if score and base_name(name).lower() != "condor_config":
                found[index] = [*(found[index] or []), name]
            elif is_drop_in(name):
                loose.append(name)
        if loose and paths and not any(found):
            found[-1] = loose  # they were copied without their folder, or into one with another name
        return found


def _parts(path: str) -> list[str]:
    parts: list[str] = []
    for part in re.split(r"[\\/]+", path.lower()):
        if part == ".." and parts:
            parts.pop()
        elif part not in ("", "."):
            parts.append(part)
    return parts or [""]


def _likeness(wanted: list[str], have: list[str]) -> int:
    """How many parts agree, counted from the end. In the last part, an unknown piece matches anything."""
    count = 0
    for a, b in zip(reversed(wanted), reversed(have), strict=False):
        pieces = MARKED.split(a)[::2]
        fits = count == 0 and len(pieces) > 1 and any(pieces) and b.startswith(pieces[0]) and b.endswith(pieces[-1])
        if a != b and not fits:
            break
        count += 1
    return count
