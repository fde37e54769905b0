"""Copies everything that the user gave into the spool."""

import errno
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from pathlib import Path

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress
from condor_doctor.common.text import DEFAULT
from condor_doctor.intake.containers import Unpacker
from condor_doctor.intake.copying import Copier, Spooled
from condor_doctor.intake.disk import CountedFile, Listed, list_files
from condor_doctor.intake.feed import Feed, Member, tidy_name
from condor_doctor.intake.gathered import with_gathered_hosts
from condor_doctor.intake.limits import Budget
from condor_doctor.intake.prose import EventOf
from condor_doctor.intake.source import Pasted, Skipped, Source
from condor_doctor.intake.spool import Spool
from condor_doctor.ruleset.files import Files

_READ = 256 << 10  # small, since what is read ahead hides how much an archive grows


def take_in(
    inputs: Iterable[Path | Pasted],
    spool: Spool,
    files: Files,
    progress: Progress,
    spooled: Spooled = lambda *_: None,
    event_of: EventOf | None = None,
    encoding: str = "",
    only: Collection[tuple[str, str]] | None = None,
    *,
    borrow: bool = False,
) -> Iterator[Source | Skipped]:
    """Raises InputError past one of the limits. `only` chooses files, each by its container and its path in that.

    With `borrow`, a source's path may be a link to the user's own file, which nobody may write to.
    """
    budget = Budget(progress)
    unpacker = Unpacker(budget, files, spool.folder)
    copier = Copier(spool, files, budget, spooled, encoding, event_of)
    found: list[Source | Skipped] = []
    try:
        for item in _listed(inputs, budget):
            host = item.host if isinstance(item, Pasted) else None
            for leaf in _leaves(item, unpacker):
                if isinstance(leaf, Skipped):
                    found.append(leaf)
                elif only is None or (leaf.container, leaf.file) in only:
                    on_disk = leaf.seekable.fileno() if borrow and isinstance(leaf.seekable, CountedFile) else None
                    found += copier.copy(leaf, host, on_disk)
        found += copier.prose()
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        raise InputError(f"The disk that holds {spool.folder.parent} is full. Logs are unpacked there.") from None
    yield from with_gathered_hosts([item for item in found if isinstance(item, Source)])
    yield from (item for item in found if isinstance(item, Skipped))


def _listed(inputs: Iterable[Path | Pasted], budget: Budget) -> list[Listed | Pasted | Skipped]:
    listed: list[Listed | Pasted | Skipped] = []
    for item in inputs:
        if isinstance(item, Pasted):
            listed.append(item)
            continue
        for entry in list_files(item):
            listed.append(entry)
            budget.total += entry.status.st_size if isinstance(entry, Listed) else 0
            budget.expect(len(listed), budget.total)
            budget.listing(entry.file)
    return listed


def _leaves(item: Listed | Pasted | Skipped, unpacker: Unpacker) -> Iterator[Member | Skipped]:
    if isinstance(item, Skipped):
        yield item
    elif isinstance(item, Pasted):
        data = item.text.encode(errors="replace") if isinstance(item.text, str) else item.text
        unpacker.budget.read(len(data))
        member = Member(tidy_name(item.name), Feed([data]), encoding=DEFAULT if isinstance(item.text, str) else None)
        yield from unpacker.leaves(member, alone=item.name)
    else:
        try:
            stream = CountedFile(item.path, unpacker.budget)
        except OSError as error:
            yield Skipped(item.file, f"cannot be read: {error.strerror}")
            return
        with stream:
            feed = Feed(iter(partial(stream.read, _READ), b""))
            member = Member(item.file, feed, item.status.st_mtime, str(item.root), stream)
            yield from unpacker.leaves(member, alone=str(item.path) if item.alone else None)
