"""Chooses what is shown while a long load goes on: the beginnings of logs, and then the machines with errors."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TypeVar

import numpy as np

from condor_doctor.common.files import open_shared
from condor_doctor.common.progress import unreported
from condor_doctor.intake.disk import Listed, list_files
from condor_doctor.intake.reader import take_in
from condor_doctor.intake.source import Pasted, Source
from condor_doctor.intake.spool import Spool
from condor_doctor.logs.matcher import Matcher
from condor_doctor.pool.model import Indexed
from condor_doctor.ruleset.files import Files

T = TypeVar("T")

WORTH_A_PREVIEW = 16 << 20  # bytes; less is diagnosed before anyone could look
_PREVIEW_BYTES = 1 << 20
_PREVIEW_FILES = 40
_MOST_LISTED = 3000
_SHORTEST_BEGINNING = 8 << 10
_MANY_FOLDERS = 20  # fewer are diagnosed together about as soon as some of them alone
_FIRST_FOLDERS = 4
_FIRST_BYTES = 32 << 20


def beginnings_on_disk(inputs: list[Path | Pasted], spool: Spool, files: Files) -> dict[Source, int]:
    """Of plain files, which can be looked at before they have been copied in full."""
    listed = islice((entry for item in inputs if isinstance(item, Path) for entry in list_files(item)), _MOST_LISTED)
    entries = [entry for entry in listed if isinstance(entry, Listed)]
    found = {}
    for number, size in shares({n: entry.status.st_size for n, entry in enumerate(entries)}).items():
        entry = entries[number]
        text = b""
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


def troubled_part(sources: list[Indexed], matcher: Matcher) -> list[Indexed]:
    """Of many machines' folders, a few that have errors in their logs. Those with the rarest errors come first."""
    paths = [[item.source.container, *item.source.file.split("/")] for item in sources]
    depth = next((n for n, names in enumerate(zip(*paths, strict=False), 1) if len(set(names)) > 1), 1)
    folders: dict[tuple[str, ...], list[Indexed]] = {}
    for path, item in zip(paths, sources, strict=True):
        if len(path) > depth:
            folders.setdefault(tuple(path[:depth]), []).append(item)
    if len(folders) < _MANY_FOLDERS:
        return []
    events = (form.event for form in matcher.forms)
    is_error = np.array([event.severity in ("error", "fatal") and not event.harmless for event in events])
    errors = {}
    for folder, items in folders.items():
        wordings = np.concatenate([item.index.event_wordings for item in items])
        errors[folder] = set(wordings[is_error[wordings]].tolist())
    spread = Counter(error for own in errors.values() for error in own)
    troubled = sorted(filter(errors.__getitem__, folders), key=lambda folder: min(spread[e] for e in errors[folder]))
    chosen: list[Indexed] = []
    for folder in troubled[:_FIRST_FOLDERS]:
        if sum(item.index.size for item in (*chosen, *folders[folder])) <= _FIRST_BYTES:
            chosen += folders[folder]
    return chosen
