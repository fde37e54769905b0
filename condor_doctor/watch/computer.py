"""Follows this computer's HTCondor: its configuration files, and the log folder that they name."""

import os
import socket
import time
from pathlib import Path

from condor_doctor.common.progress import Progress, unreported
from condor_doctor.computer.locate import Installation, installation_at
from condor_doctor.intake.source import Skipped, Source
from condor_doctor.pool.addresses import short_name
from condor_doctor.ruleset.files import Files
from condor_doctor.watch.access import why_unreadable
from condor_doctor.watch.folder import Folder
from condor_doctor.watch.store import Store
from condor_doctor.watch.whole import WholeFiles


class Computer:
    def __init__(self, installation: Installation, store: Store, files: Files) -> None:
        self.installation = installation
        self.host = short_name(socket.gethostname())
        self._store = store
        self._files = files
        self._whole = WholeFiles(store)
        self._folders: dict[Path, Folder] = {}
        self._stamps: dict[Path, tuple[int, ...]] = {}
        self._taken: set[str] = set()
        self._unreadable: list[str] = []

    @property
    def root(self) -> Path:
        return self.installation.log or self.installation.root

    @property
    def reachable(self) -> bool:
        """The configuration alone is worth a look: it may be why there are no logs."""
        return bool(self._taken) or any(folder.reachable for folder in self._folders.values())

    @property
    def skipped(self) -> list[Skipped]:
        return [item for folder in self._folders.values() for item in folder.skipped]

    @property
    def troubles(self) -> list[str]:
        folder = self._folders.get(self.root)
        unknown = [f"{self.installation.root} does not show where the logs are. Watch their folder instead."]
        return self._unreadable + (folder.troubles if folder else unknown)

    def poll(self, progress: Progress = unreported) -> None:
        began = time.time()
        if not self._stamps or any(_stamp(path) != stamp for path, stamp in self._stamps.items()):
            self._read_configuration()
        self._whole.polled(began)
        if (log := self.installation.log) and log not in self._folders:
            self._folders[log] = Folder(log, self._store, self._files, self.host)
        for folder in self._folders.values():  # daemons write to the old one until they are restarted
            folder.poll(progress)

    def _read_configuration(self) -> None:
        # Stamps are taken before the files are read, so that a change in between is seen at the next poll.
        before = {path: _stamp(path) for path in self._places()}
        self.installation = installation_at(self.installation.root, self.installation.found_by)
        stamps = {path: before.get(path) or _stamp(path) for path in self._places()}
        taken = set()
        self._unreadable = []
        for path in map(Path, self.installation.configuration.files or [str(self.installation.root)]):
            try:
                data, modified = path.read_bytes(), path.stat().st_mtime
            except OSError as error:
                self._unreadable.append(f"{path} cannot be read: {why_unreadable(path, error)}.")
            else:
                source = Source(0, path.as_posix(), path, "config", str(self.root), modified=modified, host=self.host)
                self._whole.put_config(source, data)
                taken.add(source.file)
        for name in self._taken - taken:
            self._whole.remove(name)
        self._taken = taken
        self._stamps = stamps

    def _places(self) -> set[Path]:
        """The files that were read, and where more could appear."""
        configuration = self.installation.configuration
        named = configuration.paths("LOCAL_CONFIG_DIR") + configuration.paths("LOCAL_CONFIG_FILE")
        files = [self.installation.root, *map(Path, configuration.files)]
        return {*files, *(file.parent for file in files), *map(Path, named)}


def _stamp(path: Path) -> tuple[int, ...]:
    try:
        status = os.stat(path)  # noqa: PTH116
    except OSError:
        return (0,)
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
