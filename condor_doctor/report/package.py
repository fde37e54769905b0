"""The copy of an investigation that may leave this computer. Every report is made from it, never from the original."""

import re
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace
from functools import partial
from pathlib import Path
from typing import Any

import msgspec
import numpy as np

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress
from condor_doctor.common.text import DEFAULT, decode, decode_editable
from condor_doctor.diagnosis.interview import Interview
from condor_doctor.intake.nature import kind_by_name
from condor_doctor.intake.source import SETTINGS, Skipped, Source
from condor_doctor.investigation.archive import FORMAT, MANIFEST, Saved, write_saved
from condor_doctor.investigation.investigation import Investigation, State
from condor_doctor.pool.model import Log
from condor_doctor.report.redactor import Redactor
from condor_doctor.secrets import Part, mask_secrets, masked_blocks, rewritten
from condor_doctor.views.lanes import Span, in_order
from condor_doctor.views.words import TURNS_TEXT, describe_host

REPORTS = ("report.html", "report.txt")
_IDS = {
    "stage",
    "symptom",
    "answers",
    "chosen",
    "cause",
    "finding",
    "outcome",
}  # of an interview; from the rules
_FINDING_IDS = ("chosen", "finding", "set_aside")
_NO_NAMES = {"nature", "encoding"}  # in a source
_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\.|$)")


class Package:
    """Secrets are always masked, and names are replaced if there is a redactor. Close it to remove the copy.

    `hidden` names the parts of jobs whose values are hidden.
    """

    def __init__(
        self,
        original: State,
        redactor: Redactor | None,
        hidden: tuple[Part, ...],
        span: Span | None,
        progress: Progress,
        workers: int,
    ) -> None:
        self._original = original
        self.redactor = redactor
        self.span = span
        self.hidden = hidden
        self._folder = tempfile.TemporaryDirectory(prefix="condor-doctor-", ignore_cleanup_errors=True)
        self._copy = Investigation(original.pool.rules, workers=workers)
        self.archive = Path(self._folder.name, "copy.zip")
        try:
            self._write(progress)
            self._copy.add([self.archive], lambda share, _: progress(0.75 + share / 4, "Checking the copy"))
        except BaseException:
            self.close()
            raise
        self.state = self._copy.state
        # From the original, since a time range may leave out the lines that give the version.
        self.machines = {self._name(host.name): describe_host(host) for host in original.pool.hosts}

    def close(self) -> None:
        self._copy.close()
        self._folder.cleanup()

    def clean(self, text: str) -> str:
        text = mask_secrets(text, self.hidden)
        return self.redactor.text(text) if self.redactor else text

    def _name(self, name: str) -> str:
        name = mask_secrets(name)
        return self.redactor.name(name) if self.redactor else name

    @property
    def warning(self) -> str:
        """What to tell the sender if the copy does not lead to the cause that they see."""
        before, after = (state.analysis.diagnosis.findings[:1] for state in (self._original, self.state))
        if [finding.cause for finding in before] == [finding.cause for finding in after]:
            return ""
        ours, theirs = (f'"{found[0].title}"' if found else "no known cause" for found in (before, after))
        advice = "Widen the time range." if self.span else "A word that is replaced may matter to it."
        return f"The copy points to {theirs}, where your own files point to {ours}. {advice}"

    def _write(self, progress: Progress) -> None:
        state = self._original
        rows = {log: _rows(log, self.span) for log in (*state.pool.logs, *state.pool.former)}
        if self.span and not any(kept for log, kept in rows.items() if _is_timed(log)):
            raise InputError("No log has a line in that time range.")
        rows = {log: kept for log, kept in rows.items() if kept or not len(log)}
        total = sum(log.index.size for log in rows) or 1
        done = 0
        sources = []
        containers = list(dict.fromkeys(log.source.container for log in rows))
        for log, kept in rows.items():
            container = log.source.container and f"input {containers.index(log.source.container) + 1}"
            sources.append(replace(self._source(log, kept), container=container))
            with sources[-1].path.open("wb") as target:
                for block in self._text(log, kept):
                    target.write(block)
                    progress(min((done + target.tell()) / total, 1) * 0.55, "Making a copy")
            done += log.index.size
        corrections = msgspec.structs.replace(
            state.corrections.renumbered({source.id: source.id for source in sources}),
            hosts={log.source.id: self._name(log.host.name) for log in rows},
            offsets={self._name(host): offset for host, offset in state.corrections.offsets.items()},
        )
        history = msgspec.convert(self._cleaned(msgspec.to_builtins(state.history)), list[Interview])
        saved = Saved(FORMAT, sources, list(self._skipped()), history, corrections)
        write_saved(
            self.archive, saved, lambda share, _: progress(0.55 + share / 5, "Packing"), names=_members(sources)
        )
        for source in sources:
            source.path.unlink()

    def _source(self, log: Log, kept: range) -> Source:
        source = log.source
        texts = {field.name: getattr(source, field.name) for field in fields(source) if field.name not in _NO_NAMES}
        changes: dict[str, Any] = {name: self._path(text) for name, text in texts.items() if isinstance(text, str)}
        if len(kept) < len(log):
            first, last = source.line_number(kept[0]), source.line_number(kept[-1])
            note = f"Cut to lines {first} to {last} of the original."
            changes |= {"lines": None, "first_line": 1, "cut": False, "note": note}
        original = source.original and rewritten(source.original, partial(self._clean_settings, source))
        return replace(source, path=Path(self._folder.name, f"{source.id}.txt"), original=original, **changes)

    def _clean_settings(self, source: Source, text: str) -> str:
        """Names were learnt from the text as it was read, so a file that is not UTF-8 is searched in that form."""
        assert source.original
        if decode_editable(source.original).fits:
            return self.clean(text)
        read = decode(source.original, source.encoding or DEFAULT).replace("\0", "")
        lines = zip(text.split("\n"), read.split("\n"), self.clean(read).split("\n"), strict=False)
        return "\n".join(kept if new == old else new for kept, old, new in lines)

    def _text(self, log: Log, kept: range) -> Iterator[bytes]:
        start = int(log.index.offsets[kept.start])
        end = int(log.index.offsets[kept.stop])
        with log.source.path.open("rb") as stream:
            stream.seek(start)
            for block in masked_blocks(stream, end - start, self.hidden):
                yield self.redactor.block(block) if self.redactor else block

    def _path(self, path: str) -> str:
        return "/".join(map(self._name, path.split("/")))

    def _skipped(self) -> Iterator[Skipped]:
        """Only HTCondor's own files: the names of others are nobody's business."""
        for item in self._original.skipped:
            if kind_by_name(item.file.rpartition("/")[2], self._original.pool.rules.files):
                yield Skipped(self._path(item.file), self.clean(item.reason))

    def _cleaned(self, value: Any) -> Any:
        if isinstance(value, dict):
            value = value | {key: _causes_only(value[key]) for key in _FINDING_IDS if value.get(key)}
            return {
                key: item if key in _IDS else self._by_host(item) if key == "logs_until" else self._cleaned(item)
                for key, item in value.items()
            }
        if isinstance(value, list | tuple):
            return [self._cleaned(item) for item in value]
        return self.clean(value) if isinstance(value, str) else value

    def _by_host(self, times: dict[str, int]) -> dict[str, int]:
        return {self._name(host): time for host, time in times.items()}


def _is_timed(log: Log) -> bool:
    return log.times is not None and log.kind.id not in (*SETTINGS, "tool")


def _rows(log: Log, span: Span | None) -> range:
    if span is None or not _is_timed(log):
        return range(len(log))
    times = in_order(log)
    return range(int(np.searchsorted(times, span[0])), int(np.searchsorted(times, span[1], "right")))


def _members(sources: list[Source]) -> dict[int, str]:
    """Names that are distinct, and safe to unpack on any system."""
    members = {}
    taken = {MANIFEST, *REPORTS}
    paths = {
        source.id: [
            re.sub(rf'[\x00-\x1f\x7f<>:"|?*{TURNS_TEXT}]', "_", part).rstrip(". ")
            for part in re.split(r"[/\\]", f"before edits/{source.file}" if source.replaced else source.file)
        ]
        for source in sources
    }
    paths = {
        key: [("_" if _DEVICE.match(p) else "") + p for p in parts if p] or ["text"] for key, parts in paths.items()
    }
    taken |= {"/".join(parts[:end]).lower() for parts in paths.values() for end in range(len(parts))}
    for key, (*folders, name) in paths.items():
        member = "/".join([*folders, name])
        number = 1
        while member.lower() in taken:
            number += 1
            member = "/".join([*folders, f"{number}-{name}"])
        taken.add(member.lower())
        members[key] = member
    return members


def _causes_only(ids: str | Sequence[str]) -> str | list[str]:
    """A finding's id is made from real names, so it stays behind."""
    return ids.partition(":")[0] if isinstance(ids, str) else []
