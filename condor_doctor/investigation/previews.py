"""Chooses the beginnings of logs that are shown while a long load goes on."""

from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TypeVar

from condor_doctor.common.files import open_shared
from condor_doctor.common.progress import unreported
from condor_doctor.intake.disk import Listed, list_files
from condor_doctor.intake.reader import take_in
from condor_doctor.intake.source import Pasted, Source
from condor_doctor.intake.spool import Spool
from condor_doctor.ruleset.files import Files

T = TypeVar("T")

WORTH_A_PREVIEW = 16 << 20  # bytes; less is diagnosed before anyone could look
_PREVIEW_BYTES = 1 << 20
_PREVIEW_FILES = 40
_MOST_LISTED = 3000
_SHORTEST_BEGINNING = 8 << 10


def beginnings_on_disk(inputs: list[Path | Pasted], spool: Spool, files: Files) -> dict[Source, int]:
    """Of plain files, which can be looked at before they have been copied in full."""
    listed = islice((entry for item in inputs if isinstance(item, Path) for entry in list_files(item)), _MOST_LISTED)
    entries = [entry for entry in listed if isinstance(entry, Listed)]
    found = {}
    for number, size in shares({n: entry.status.st_size for n, entry in enumerate(entries)}).items():
        entry, text = entries[number], b""
        with suppress(OSError), open_shared(entry.path) as stream:  # the load itself will say what is wrong
            text = stream.read(size)
        whole_lines = [] if b"\0" in text else [Pasted(text[: text.rfind(b"\n") + 1], entry.file)]
        for source in take_in(whole_lines, spool, files, unreported):
            if isinstance(source, Source) and source.nature == "log":
                placed = replace(source, container=str(entry.root), modified=entry.status.st_mtime)
                found[placed] = source.path.stat().st_size
    return found


def shares(sizes: dict[T, int]) -> dict[T, int]:
    """How much to read for a first look: the same share of each large file, so that they cover about the same time.

    Nothing, if the load is short.
    """
    if sum(sizes.values()) <= WORTH_A_PREVIEW:
        return {}
    largest = sorted(sizes, key=lambda file: -sizes[file])[:_PREVIEW_FILES]
    share = _PREVIEW_BYTES / sum(sizes[file] for file in largest)
    return {file: min(max(int(sizes[file] * share), _SHORTEST_BEGINNING), sizes[file]) for file in largest}
