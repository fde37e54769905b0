"""The changes to submit files that a fix asks for: in which files, and with which larger request."""

import math

import numpy as np
from msgspec import structs

from condor_doctor.config import Problem
from condor_doctor.diagnosis.changes import proposed
from condor_doctor.diagnosis.findings import Change, Instruction
from condor_doctor.diagnosis.phrasing import Phraser
from condor_doctor.pool.model import Log
from condor_doctor.records.columns import Index, numbers_of
from condor_doctor.records.matches import Match, Matches
from condor_doctor.records.records import Records
from condor_doctor.ruleset.fixes import Fix
from condor_doctor.secrets import mask_secrets


def _jobs_in(triggers: Matches, records: Records) -> Index:
    rows = records.jobs.all.rows_of_lines(triggers) if triggers else np.empty(0, np.int64)
    return rows[rows >= 0]


def submit_files_of(triggers: Matches, records: Records) -> list[Log]:
    """Those that the jobs came from. If that is not known, all that are not tied to other jobs."""
    files = [log for log in records.pool.logs if log.kind.id == "submit"]
    if not files or not len(rows := _jobs_in(triggers, records)):
        return files
    tied = records.jobs.files.submit_files
    own, of_any = ({tied.values[code] for code in np.unique(codes)} for codes in (tied.codes[rows], tied.codes))
    return [log for log in files if log in own] or [log for log in files if log not in of_any]


def larger_requests(triggers: Matches, records: Records) -> dict[str, str]:
    """Twice the most that any of the jobs had or used, so that one value suits all and lowers none."""
    if not triggers:
        return {}
    table = records.jobs.all
    rows = _jobs_in(triggers, records)
    in_lines = [numbers_of(triggers.column(name)) for name in ("limit", "used")]
    amounts = {
        "more_memory": [table.memory_used[rows], table.memory_asked[rows], *in_lines],
        "more_disk": [table.disk_used[rows], table.disk_asked[rows]],
    }
    most = {name: np.nan_to_num(np.concatenate(parts)).max(initial=0) for name, parts in amounts.items()}
    return {name: str(math.ceil(2 * amount)) for name, amount in most.items() if amount > 0}


def submit_changes(fix: Fix, phraser: Phraser, sources: list[Match], files: list[Log]) -> dict[str, tuple[Change, ...]]:
    """By the id of each file's source. "" stands for a submit file that is not here."""
    phrasers = [phraser.led_by(hit) for hit in sources] or [phraser]
    common = [
        Change("unset", name) if value is None else proposed(name, [value, *fix.choices.get(name, [])], phrasers)
        for name, value in fix.submit.items()
    ]
    made = {} if files else {"": tuple(common)}
    for log in files:
        problems = [hit.value("problem") for hit in sources if fix.mend and hit.log is log]
        made[str(log.source.id)] = (*map(_repair, problems), *common)
    return {key: changes for key, changes in made.items() if changes}


def _repair(problem: Problem) -> Change:
    if problem.kind == "misspelt":
        return Change("rename", problem.name, problem.suggestion, origin=problem.origin)
    if problem.kind in ("not-a-command", "no-queue"):
        return Change("line", problem.detail, problem.suggestion, origin=problem.origin)
    value = problem.suggestion or problem.detail
    return Change("rewrite", problem.name, value, origin=problem.origin, was=problem.detail)


def by_hand(change: Change) -> Instruction:
    place = f"In {change.origin.file}, line {change.origin.line}," if change.origin else "In the submit file,"
    if change.action == "unset":
        step = Instruction(f"{place} remove the line that sets {change.name}.")
    elif change.action == "rename":
        step = Instruction(f"{place} change {change.name} to {change.value}.")
    elif change.action == "set":
        text = f'{place} put this above "queue", in place of any line that sets {change.name}.'
        step = Instruction(text, mask_secrets(change.line), blanks=change.blanks)
    elif change.value == change.was:
        step = Instruction(f"{place} correct this line.", mask_secrets(change.line))
    elif change.action == "rewrite":
        step = Instruction(f"{place} replace the line with this.", mask_secrets(change.line))
    else:
        doing = "replace the line with this" if change.name else "add this line below"
        step = Instruction(f"{place} {doing}.", mask_secrets(change.value))
    return structs.replace(step, automatic=True)
