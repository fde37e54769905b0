"""Our own cases. A set is SET.tar.xz, with a folder of files for each case, and SET.yaml, with their labels."""

import os
import tarfile
from pathlib import Path

import msgspec

HERE = Path(__file__).parent


class Label(msgspec.Struct, forbid_unknown_fields=True):
    story: str  # what was done to the pool, or what the admin saw
    cause: str | None  # null for a healthy pool
    recorded: bool = True  # on a real pool; otherwise it was written
    decidable: bool = True  # if the files cannot decide it, the cause need only be among the first three
    also: list[str] = []  # other causes that are fair in first place; in a healthy pool, those that are no alarm
    besides: list[str] = []  # further faults, which must be listed too
    never: list[str] = []  # causes that must not be likely or certain
    over: list[str] = []  # earlier faults, which must be called over or left out
    hosts: list[str] = []  # the machines to blame, and no others; with `besides`, at least these
    job: str | None = None  # a job that the finding must name
    says: list[str] = []  # regular expressions that the finding's own words must match
    machines: int | None = None  # how many the files show


SETS = {
    path.stem: msgspec.yaml.decode(path.read_bytes(), type=dict[str, Label]) for path in sorted(HERE.glob("*.yaml"))
}
LABELS = {name: label for labels in SETS.values() for name, label in labels.items()}


class Cases:
    """Gives the folder of a case by its name. A set is unpacked when one of its cases is first wanted."""

    def __init__(self, folder):
        self._folder = folder

    def __getitem__(self, name):
        if not (self._folder / name).exists():
            (home,) = (home for home, labels in SETS.items() if name in labels)
            with tarfile.open(HERE / f"{home}.tar.xz") as archive:
                for member in archive:
                    if member.isfile():
                        path = self._folder / member.name
                        path.parent.mkdir(parents=True, exist_ok=True)
                        path.write_bytes(archive.extractfile(member).read())
                        os.utime(path, (member.mtime, member.mtime))
        return self._folder / name
