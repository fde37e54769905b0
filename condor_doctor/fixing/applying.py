"""Carries out a plan on this computer, and takes an edit back."""

import logging
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from condor_doctor.common.errors import InputError
from condor_doctor.diagnosis.interview import Attempt
from condor_doctor.fixing import history
from condor_doctor.fixing.diffs import masked_diff
from condor_doctor.fixing.history import Entry, FileRecord
from condor_doctor.fixing.merging import reverted
from condor_doctor.fixing.plan import FileEdit, Plan
from condor_doctor.fixing.sites import LocalSite
from condor_doctor.fixing.submit_plan import SubmitPlan
from condor_doctor.fixing.writing import check_writable, current, put

logger = logging.getLogger(__name__)

Contents = dict[Path, tuple[bytes | None, bytes | None]]  # each file, before and after


@dataclass(frozen=True)
class Applied:
    entry: Entry
    proof: list[str]  # from reading the files again


def apply(plan: Plan | SubmitPlan, title: str, attempt: Attempt | None = None) -> Applied:
    """All of the plan or none of it. Raises InputError, and NoRights where more rights would help."""
    if isinstance(plan, SubmitPlan):
        assert plan.path, "only files on this computer are written"
        root = plan.path
        paths = [plan.path]
    else:
        assert isinstance(plan.site, LocalSite), "only files on this computer are written"
        root = plan.site.root
        paths = [plan.site.path(edit.name) for edit in plan.edits]
    pairs = zip(paths, plan.edits, strict=False)
    files = {_written_to(path, edit.before): (edit.before, edit.after) for path, edit in pairs}
    for path in files:
        check_writable(path)
    entry = history.begin(title, root, files, plan.restart, attempt, submit=isinstance(plan, SubmitPlan))
    try:
        _write(files)
        proof = plan.results(plan.site.read({})) if isinstance(plan, Plan) else plan.results()
        if proof != plan.results():
            _write({path: (after, before) for path, (before, after) in reversed(files.items())})
            raise InputError(
                "Another file has changed since the preview, so the edit did not give the value shown and was taken "
                "back. Preview the change again."
            )
    except InputError:
        if all(current(path) != after for path, (_, after) in files.items()):
            history.forget(entry)
        raise
    with suppress(OSError):  # an entry that still says "writing" can be undone all the same
        entry = history.mark(entry, "applied")
    return Applied(entry, proof)


def _written_to(path: Path, before: bytes | None) -> Path:
    """Through a link that led nowhere, it is the target that an edit makes and an undo removes."""
    return path.resolve() if before is None and path.is_symlink() else path


def _write(files: Contents) -> None:
    """New files come first, so that a renamed file is never missing under both names."""
    like = next((path for path, (_, after) in files.items() if after is None), None)
    done: list[Path] = []
    try:
        for path in sorted(files, key=lambda path: files[path][1] is None):
            logger.info("Writing %s", path)
            put(path, *files[path], like)
            done.append(path)
    except InputError:
        for path in reversed(done):
            put(path, files[path][1], files[path][0])
        raise


def undoable(config: Path | None = None) -> list[Entry]:
    """Newest first. An edit that was cut short before it wrote anything has nothing to undo."""
    return [entry for entry in history.entries(config) if entry.state == "applied" or _left_a_trace(entry)]


def _left_a_trace(entry: Entry) -> bool:
    written = (current(Path(file)) != current(entry.copy_of(i, "before")) for i, file in enumerate(entry.files))
    return entry.state == "writing" and any(written)


def diff_of(entry: Entry) -> list[str]:
    """Raises InputError if a backup is missing or damaged."""
    return masked_diff(FileEdit(file, *entry.copies(index)) for index, file in enumerate(entry.files))


def undo(entry: Entry) -> list[str]:
    """Take the edit back, and say what was done to each file."""
    files: Contents = {}
    said = []
    for index, path in enumerate(map(Path, entry.files)):
        before, after = entry.copies(index)
        if not entry.records:  # such an entry names the link
            path = _written_to(path, before)
        now = current(path)
        if now == before:
            said.append(f"{path} was already as before.")
            continue
        if now == after:
            files[path] = now, before
            said.append(f"{path} is {'removed again' if before is None else 'exactly as before'}.")
        elif now is not None and after is not None and (merged := reverted(before or b"", after, now)) is not None:
            files[path] = now, merged
            said.append(f"{path} is without the edit, and keeps what was changed since.")
        else:
            kept = "" if before is None else f" The file as it was before is {entry.copy_of(index, 'before')}."
            raise InputError(f"What the edit changed in {path} was changed again since, so nothing was undone.{kept}")
        check_writable(path)
    _write(files)
    for path, record in zip(map(Path, entry.files), entry.records, strict=False):
        if path in files and record.after is None:
            _restore_kind(path, record)
    history.mark(entry, "undone")
    return said


def _restore_kind(path: Path, record: FileRecord) -> None:
    """A removed file is back. It gets its permissions again, or becomes the link that it was if that reads the same."""
    with suppress(OSError):
        if record.mode is not None:
            path.chmod(record.mode)
        if record.link and current(path.parent / record.link) == current(path):
            link = path.with_name(f".{path.name}.link~")  # HTCondor passes over a name that ends so
            link.symlink_to(record.link)
            link.replace(path)
