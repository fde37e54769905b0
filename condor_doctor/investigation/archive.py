"""A saved investigation: a zip of the spooled text and a manifest. docs/formats.md describes it."""

import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import msgspec

from condor_doctor.common.errors import InputError
from condor_doctor.common.files import replacing
from condor_doctor.common.progress import Progress, unreported
from condor_doctor.common.versioned_json import DAMAGE, decode_stored
from condor_doctor.diagnosis.interview import Interview
from condor_doctor.intake.limits import Budget
from condor_doctor.intake.source import Skipped, Source
from condor_doctor.intake.spool import Spool
from condor_doctor.pool.corrections import Corrections
from condor_doctor.secrets import masked_blocks, rewritten

FORMAT = 1
SUFFIX = ".cdoctor"
MANIFEST = "investigation.json"
_ENCRYPTED = 1  # among a zip member's flags


class Saved(msgspec.Struct):
    format: int
    sources: list[Source]
    skipped: list[Skipped]
    history: list[Interview]
    corrections: Corrections = Corrections()
    former: list[Source] = []  # on disk, apart from `sources`, so that no older release takes them for today's files
    bookmarks: list[tuple[int, int]] = []  # source id and row


def is_saved(path: Path) -> bool:
    """By its suffix, or for a zip made to ask for help, by the manifest in it."""
    if path.suffix.lower() != ".zip" or not path.is_file():
        return path.suffix.lower() == SUFFIX
    try:
        with zipfile.ZipFile(path) as archive:
            return MANIFEST in archive.namelist()
    except (OSError, ValueError, NotImplementedError, zipfile.BadZipFile):
        return False  # intake says what is wrong with it


def write_saved(
    path: Path,
    saved: Saved,
    progress: Progress,
    *,
    names: Mapping[int, str] | None = None,
    extras: Mapping[str, bytes] | None = None,
) -> None:
    """`names` gives the members their paths, by source id. `extras` are more members, which reopening ignores."""
    members = {source.path: (names or {}).get(source.id, f"text/{source.id}.txt") for source in saved.sources}
    masked = [replace(source, original=source.original and rewritten(source.original)) for source in saved.sources]
    current = [one for one in masked if not one.replaced]
    former = [one for one in masked if one.replaced]
    saved = msgspec.structs.replace(saved, sources=current, former=former)
    try:
        with replacing(path) as stream, zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(MANIFEST, msgspec.json.encode(saved, enc_hook=members.get))
            for name, data in (extras or {}).items():
                archive.writestr(name, data)
            for done, source in enumerate(masked):
                progress(done / len(masked), source.file)
                with (
                    archive.open(members[source.path], "w", force_zip64=True) as packed,
                    source.path.open("rb") as text,
                ):
                    packed.writelines(masked_blocks(text, source.path.stat().st_size))
    except OSError as error:
        raise InputError(f"{path} cannot be written: {error.strerror}") from None


def read_saved(path: Path, spool: Spool, progress: Progress) -> Saved:
    """Unpack the text into the spool, under new ids."""
    try:
        with zipfile.ZipFile(path) as archive:
            budget, members = Budget(unreported), archive.infolist()
            if any(member.flag_bits & _ENCRYPTED for member in members):
                raise InputError(f"{path} has a password. Ask for it as it was saved, or unpack it first.")
            budget.begin(path.name)
            budget.expect(len(members), 0)
            budget.read(path.stat().st_size)
            budget.unpacked(sum(member.file_size for member in members))
            saved = decode_stored(archive.read(MANIFEST), Saved, FORMAT, path)
            stored, sources, ids = [*saved.sources, *saved.former], [], {}
            for done, source in enumerate(stored):
                progress(done / len(stored), source.file)
                number, target = spool.allocate()
                with archive.open(source.path.as_posix()) as packed, target.open("wb") as unpacked:
                    lines = 0
                    while block := packed.read(1 << 20):
                        lines += block.count(b"\n")
                        unpacked.write(block)
                budget.spooled(lines)
                if source.lines and len(source.lines) < lines:
                    raise InputError(f"{path} is damaged: {source.file} has more lines than line numbers")
                sources.append(replace(source, id=number, path=target))
                ids[source.id] = number
            history, corrections = saved.history or [Interview()], saved.corrections.renumbered(ids)
            bookmarks = [(ids[source], row) for source, row in saved.bookmarks if source in ids and row >= 0]
            return Saved(FORMAT, sources, saved.skipped, history, corrections, bookmarks=bookmarks)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, NotImplementedError, *DAMAGE) as error:
        raise InputError(f"{path} is damaged, or is no saved investigation: {error}") from None
