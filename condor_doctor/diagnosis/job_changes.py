"""The steps and edits that carry out a proposed change to idle jobs."""

import re
import shlex
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

import numpy as np

from condor_doctor.diagnosis.findings import Change, Instruction
from condor_doctor.diagnosis.phrasing import Phraser
from condor_doctor.diagnosis.selectors import Selectors
from condor_doctor.pool.model import Log
from condor_doctor.records.columns import combined, is_among, numbers_of
from condor_doctor.records.matches import Matches
from condor_doctor.records.records import Records
from condor_doctor.ruleset.base import Platform
from condor_doctor.ruleset.matching import matching_rules
from condor_doctor.secrets import mask_secrets

if TYPE_CHECKING:
    from condor_doctor.records.matching.results import Proposal


def proposal_for(lines: Matches) -> "Proposal | None":
    """The one that all of these jobs have. Another job's change could do harm."""
    proposals: Sequence[Proposal | None] = lines.column("proposal").coded().values if lines else []
    return proposals[0] if len({one and (one.edits, one.submit) for one in proposals}) == 1 else None


def queue_steps(
    proposal: "Proposal", lines: Matches, records: Records, platform: Platform | None
) -> Iterator[Instruction]:
    """For the jobs that are queued. No shell reads any part of an expression as its own."""
    rules = matching_rules().edit
    selectors = Selectors([lines], records)

    def commands(template: str, ending: str = "") -> tuple[str, tuple[str, ...]]:
        command, blanks = Phraser([]).command(selectors.fill(template))
        return "\n".join(mask_secrets(f"{line} {ending}".strip()) for line in command.split("\n")), blanks

    is_plain = all(text.isdigit() for _, text in proposal.edits)
    if is_plain or platform == "linux":
        command, blanks = commands(rules.command, shlex.join(word for edit in proposal.edits for word in edit))
        yield Instruction(rules.says, command, blanks=blanks)
    else:
        yield Instruction(rules.save, mask_secrets("\n".join(f"{name} = {text}" for name, text in proposal.edits)))
        command, blanks = commands(rules.from_file)
        yield Instruction(rules.says, command, blanks=blanks)


def file_changes(proposal: "Proposal", lines: Matches, records: Records) -> dict[str, tuple[Change, ...]]:
    """By the id of each source that is these jobs' submit file. "" stands for one that is not here."""
    changes = tuple(Change("set", name, value) for name, value in proposal.submit)
    return (
        dict.fromkeys([str(log.source.id) for log in _submit_files(lines, records)] or [""], changes) if changes else {}
    )


def _submit_files(lines: Matches, records: Records) -> list[Log]:
    """For each path that the jobs' ads give, the file here whose own path ends most like it."""
    files = [log for log in records.pool.logs if log.kind.id == "submit"]
    jobs = records.ads.jobs
    own = jobs.take(np.flatnonzero(is_among(jobs.jobs, numbers_of(lines.column("job")))))
    found: dict[Log, None] = {}
    for parts in (
        combined([own.values(name) for name in matching_rules().submit_file]).values if files and len(own) else ()
    ):
        wanted = re.split(r"[/\\]+", "/".join(map(str, parts)))[::-1]
        shared = {log: _common(wanted, log.source.file.split("/")[::-1]) for log in files}
        best = [log for log in files if shared[log] == max(shared.values()) > 0]
        found |= dict.fromkeys(best if len(best) == 1 else [])
    return list(found)


def _common(one: list[str], other: list[str]) -> int:
    pairs = list(zip(one, other, strict=False))
    return next((place for place, (left, right) in enumerate(pairs) if left != right), len(pairs))
