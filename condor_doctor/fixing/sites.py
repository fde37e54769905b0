"""The set of configuration files that an edit is for: this computer's, a copy of a machine's, or dropped ones."""

import os
import re
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Protocol

from condor_doctor.common.errors import InputError
from condor_doctor.common.versions import Version
from condor_doctor.config import ConfigFile, Configuration, read_collected, read_local
from condor_doctor.config.places import MAX_FILE_SIZE, base_name, is_drop_in
from condor_doctor.pool.model import Host

Edited = Mapping[str, bytes | None]  # files by name; None is one that is removed

DROP_IN = "99-condor-doctor.config"


class Site(Protocol):
    def read(self, edited: Edited) -> Configuration:
        """The configuration as it would be with these files."""

    def data(self, name: str) -> bytes | None:
        """A file's bytes, or None if it is not there."""

    def new_files(self, configuration: Configuration) -> list[str]:
        """Files that HTCondor would read if they were made, best first."""


class LocalSite:
    """The chain that starts at a file on this computer."""

    def __init__(self, root: Path, version: Version | None = None) -> None:
        self.root = root.absolute()
        self.version = version

    def read(self, edited: Edited) -> Configuration:
        # The service does not have this terminal's variables.
        environ = {name: value for name, value in os.environ.items() if not name.upper().startswith("_CONDOR_")}
        return read_local(self.root, version=self.version, environ=environ, edited=edited)

    def path(self, name: str) -> Path:
        return Path(name).absolute()

    def data(self, name: str) -> bytes | None:
        return self.path(name).read_bytes() if self.path(name).is_file() else None

    def new_files(self, configuration: Configuration) -> list[str]:
        folders = configuration.paths("LOCAL_CONFIG_DIR")[-1:]
        names = [*configuration.paths("LOCAL_CONFIG_FILE")[-1:], *(str(Path(f, DROP_IN)) for f in folders)]
        return [name for name in names if Path(name).parent.is_dir() and not Path(name).exists()]


class CopiedSite(LocalSite):
    """A copy of a machine's configuration folder. Its paths mean the files beside the root, not this computer's."""

    def read(self, edited: Edited) -> Configuration:
        folder = self.root.parent
        paths = [*folder.glob("*"), *folder.glob("*/*")]
        names = {path.relative_to(folder).as_posix() for path in paths if _is_configuration(path)} | set(edited)
        files = {name: edited[name] if name in edited else self.data(name) for name in sorted(names)}
        present = [ConfigFile(name, data) for name, data in files.items() if data is not None]
        return read_collected(present, version=self.version)

    def path(self, name: str) -> Path:
        return self.root.parent / name

    def new_files(self, configuration: Configuration) -> list[str]:
        return [name for name in _beside_root(configuration) if self.path(name).parent.is_dir()]


class DroppedSite:
    """The files that came with a host's logs, if any did. Nothing is ever written to it."""

    def __init__(self, host: Host | None) -> None:
        self._host = host
        files = host.config_logs.items() if host else ()
        self._files = {name: data for name, (log, data) in files if log.kind.id == "config"}

    def read(self, edited: Edited) -> Configuration:
        files = [ConfigFile(name, data) for name, data in {**self._files, **edited}.items() if data is not None]
        return self._host.configured_by(files) if self._host else read_collected(files)

    def data(self, name: str) -> bytes | None:
        return self._files.get(name)

    def new_files(self, configuration: Configuration) -> list[str]:
        return _beside_root(configuration) or ["condor_config.local"]


def site_at(root: Path, version: Version | None = None) -> LocalSite:
    if not root.is_file():
        raise InputError(
            f"{root} is {'a folder; name the file condor_config in it' if root.is_dir() else 'not there'}."
        )
    root.open("rb").close()
    site = LocalSite(root, version)
    return CopiedSite(root, version) if _is_copy(site) else site


def _is_copy(site: LocalSite) -> bool:
    """Whether what the root names lies beside it, while the path itself leads nowhere or to another installation."""
    if site.root.name.lower() != "condor_config":
        return False
    configuration = site.read({})
    folder = site.root.parent
    named = [*configuration.paths("LOCAL_CONFIG_FILE"), *configuration.paths("LOCAL_CONFIG_DIR")]
    beside = [name for name in named if (folder / base_name(name.rstrip("/\\"))).exists()]

    def is_elsewhere(name: str) -> bool:
        home = Path(name.replace("\\", "/")).parent
        return not home.is_dir() or ((home / "condor_config").exists() and not home.samefile(folder))

    return bool(beside) and is_elsewhere(beside[0]) and is_elsewhere(beside[-1])


def _is_configuration(path: Path) -> bool:
    named = is_drop_in(path.as_posix()) or re.search(r"condor_config|\.local", path.name, re.I)
    return bool(named) and path.is_file() and path.stat().st_size <= MAX_FILE_SIZE


def _beside_root(configuration: Configuration) -> list[str]:
    if not configuration.root:
        return []
    files = [base_name(name) for name in configuration.paths("LOCAL_CONFIG_FILE")[-1:]]
    files += [f"{base_name(name)}/{DROP_IN}" for name in configuration.paths("LOCAL_CONFIG_DIR")[-1:]]
    names = (str(PurePosixPath(configuration.root).parent / name) for name in files)
    return [name for name in names if name not in configuration.files]
