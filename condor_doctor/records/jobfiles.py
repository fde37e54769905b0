"""Ties each job to its submit file and its error file."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from condor_doctor.intake.nature import is_job_error
from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.jobnames import Named, named_by
from condor_doctor.pool.model import Log, cached_per_log
from condor_doctor.records.columns import Coded, Index, groups, unique
from condor_doctor.records.jobids import clusters, job_number, processes
from condor_doctor.records.jobtable import JobTable, picked
from condor_doctor.records.workflows import Workflows, base_name
from condor_doctor.ruleset.loader import source_rules

_NO_ROWS: Index = np.empty(0, np.int64)
_LAST_MESSAGES = 5  # lines that are not indented
_TAIL = 200  # lines in which these are looked for


class JobFiles:
    def __init__(self, jobs: JobTable, workflows: Workflows) -> None:
        self._jobs = jobs
        self._workflows = workflows
        self._pool = jobs.fields.pool
        self.submits = [log for log in self._pool.logs if log.kind.id == "submit"]

    @cached_property
    def _in_log(self) -> dict[Log, Index]:
        """The jobs of each user's event log. That of a whole schedd, or of a whole DAG, ties none together."""
        steps = self._jobs.steps
        own = np.flatnonzero(steps.all_told.ranks == 0)
        found = {self._pool.logs[n]: steps.all_jobs[own[rows]] for n, rows in groups(steps.all_told.places[own] >> 32)}
        shared = re.compile(source_rules().shared_event_logs)
        return {log: unique(rows) for log, rows in found.items() if not shared.search(log.source.name)}

    @cached_property
    def event_logs(self) -> Coded:
        codes = np.full(len(self._jobs), len(self._in_log))
        for code, rows in enumerate(self._in_log.values()):
            codes[rows] = code
        return Coded(codes, [*self._in_log, None])

    def _matching(self, command: str, logs: list[Log]) -> dict[Log, list[tuple[Log, re.Match[str]]]]:
        """For each file, the submit files that name it: by its path, or else by its name if nothing has that path."""
        names = [(submit, named) for submit in self.submits if (named := named_by(submit, command))]
        found: dict[Log, list[tuple[Log, re.Match[str]]]] = {}
        for by_path in (True, False):
            free: dict[str, list[Log]] = {}
            for log in (log for log in logs if log not in found):
                free.setdefault((log.source.file if by_path else log.source.name).lower(), []).append(log)
            used = set()
            known = {}
            for submit, named in names:
                pattern = named.whole if by_path else named.base
                if pattern not in known:
                    known[pattern] = list(_fitting(pattern, named, free))
                for log, match in known[pattern]:
                    if not by_path or log.source.container == submit.source.container:
                        found.setdefault(log, []).append((submit, match))
                        used.add(submit)
            names = [(submit, named) for submit, named in names if submit not in used]
        return found

    @cached_property
    def _errors_named(self) -> dict[Log, list[tuple[Log, re.Match[str]]]]:
        return self._matching("error", [log for log in self._pool.logs if log.kind.id in ("tool", "log", "job-error")])

    @cached_property
    def submit_files(self) -> Coded:
        """Unknown where several submit files name the job's event log and nothing else decides."""
        jobs = self._jobs
        places = {log: code for code, log in enumerate(self.submits)}
        codes = np.full(len(jobs), len(places))
        if not places:
            return Coded(codes, [None])
        for log, namers in self._matching("log", list(self._in_log)).items():
            if len(namers) == 1:
                codes[self._in_log[log]] = places[namers[0][0]]
        for (submit, match), *others in self._errors_named.values():
            if not others and "cluster" in match.groupdict() and len(rows := self._of_cluster(match["cluster"])):
                codes[rows[codes[rows] == len(places)]] = places[submit]
        workflows, nodes = self._workflows.of_jobs
        for row in np.flatnonzero(workflows.known()).tolist():
            path = workflows[row].submit_file(nodes[row])
            if path and (file := self._workflows.file_at(workflows[row], path)) in places:
                codes[row] = places[file]
        return Coded(codes, [*self.submits, None])

    def _of_cluster(self, cluster: str, process: str | None = None) -> Index:
        first = job_number(f"{cluster}.{process or 0}")
        after = first + 1 if process else job_number(int(cluster) + 1)
        return np.arange(*self._jobs.numbers.searchsorted([first, after]))

    @cached_property
    def _of_submit(self) -> dict[Log | None, Index]:
        return {self.submit_files.values[code]: rows for code, rows in groups(self.submit_files.codes)}

    @cached_property
    def _of_node(self) -> dict[str | None, Index]:
        nodes = self._workflows.of_jobs[1]
        return {nodes.values[code]: rows for code, rows in groups(nodes.codes)}

    @cached_property
    def writers(self) -> dict[Log, Index]:
        """For each error file, the jobs that may have written it. There are none where nothing tells."""
        found = {}
        for log in (log for log in self._pool.logs if len(log)):
            if namers := self._errors_named.get(log):
                found[log] = np.concatenate([self._by_submit_file(*namer) for namer in namers])
            if log.is_job_output and (namers or is_job_error(log.source.name)) and not len(found.get(log, _NO_ROWS)):
                found[log] = self._by_name(log)
        return found

    def _by_submit_file(self, submit: Log, match: re.Match[str]) -> Index:
        """Of jobs that write to one file, the last to end has left its text there."""
        jobs = self._jobs
        parts = match.groupdict()
        rows = self._of_submit.get(submit, _NO_ROWS)
        if "cluster" in parts:
            rows = self._of_cluster(parts["cluster"], parts.get("process"))
            if len(own := rows[self.submit_files.take(rows).each(lambda log: log is submit, bool)]):
                rows = own
        elif "process" in parts:
            rows = rows[processes(jobs.numbers[rows]) == int(parts["process"])]
        if "node" in parts:
            own = self._of_node.get(parts["node"], _NO_ROWS)
            rows = own[np.isin(own, rows)] if len(rows) else own[~self.submit_files.take(own).known()]
        named = named_by(submit, "error")
        return self._last_to_end(rows) if named and named.is_traceable else rows

    def _last_to_end(self, rows: Index) -> Index:
        return rows[np.argsort(self._output_times[rows], kind="stable")][-1:]

    @cached_property
    def _output_times(self) -> Ints:
        """A job that still waits or runs has sent nothing back."""
        return (self._jobs.changed + 1) * self._jobs.are("completed", "failed", "ended", "held")

    @cached_property
    def _by_stem(self) -> dict[str, list[Log]]:
        found: dict[str, list[Log]] = {}
        for log in self._in_log:
            found.setdefault(_stem(log.source.name), []).append(log)
        return found

    @cached_property
    def _in_folder(self) -> dict[str, Index]:
        found: dict[str, list[Index]] = {}
        for log, rows in self._in_log.items():
            found.setdefault(posixpath.dirname(log.source.file), []).append(rows)
        return {folder: np.concatenate(parts) for folder, parts in found.items()}

    def _by_name(self, log: Log) -> Index:
        """Without its submit file: by a job's id in its name, or by an event log of that name, or else beside it."""
        jobs = self._jobs
        name = log.source.name
        folder = posixpath.dirname(log.source.file)
        if len(rows := self._listed_names.get(name, _NO_ROWS)):
            return self._last_to_end(rows)
        numbers = re.findall(r"(?<!\d)\d{1,10}(?!\d)", name)
        beside = self._in_folder.get(folder, _NO_ROWS)
        ids = np.array(
            [job_number(f"{a}.{b}") for a, b in re.findall(r"(?<!\d)(?=(\d{1,10})[._-](\d{1,7})(?!\d))", name)]
        )
        if len(rows := (rows := jobs.rows_of(ids))[rows >= 0]):
            return rows[-1:]
        for stem, process in [
            (_stem(name), None),
            *((_stem(name).removesuffix(n).rstrip("._-"), n) for n in numbers[-1:]),
        ]:
            logs = self._by_stem.get(stem, [])
            logs = [one for one in logs if posixpath.dirname(one.source.file) == folder] or logs
            if len(logs) == 1:
                rows = self._in_log[logs[0]]
                if process is not None:
                    own = rows[processes(jobs.numbers[rows]) == int(process)]
                    rows = own if len(own) else rows[clusters(jobs.numbers[rows]) == int(process)]
                if len(rows):
                    return self._last_to_end(rows)
        return beside

    @cached_property
    def _listed_names(self) -> dict[str, Index]:
        """By the name of the error file that the job's ad gives."""
        names = self._jobs.listed("error").map(base_name)
        return {names.values[code]: rows for code, rows in groups(names.codes) if names.values[code]}

    @cached_property
    def jobs_of(self) -> dict[Log, int]:
        """For the error files whose job is known. The only one in a folder is that of the only job that failed."""
        found = {}
        failed = self._jobs.are("failed")
        per_folder = Counter(posixpath.dirname(log.source.file) for log in self.writers)
        for log, rows in self.writers.items():
            if len(rows) > 1 and per_folder[posixpath.dirname(log.source.file)] == 1:
                rows = rows[failed[rows]]
            if len(rows) == 1:
                found[log] = rows.item(0)
        return found

    @cached_property
    def error_files(self) -> Coded:
        codes = np.full(len(self._jobs), len(self.jobs_of))
        codes[list(self.jobs_of.values())] = np.arange(len(self.jobs_of))
        return Coded(codes, [*self.jobs_of, None])

    @cached_property
    def telling_files(self) -> Coded:
        """A failed job's own error file, or else that of a job of its cluster that failed in the same way."""
        jobs, files = self._jobs, self.error_files
        failed = np.flatnonzero(jobs.are("failed"))
        rows = np.where(files.known(), np.arange(len(jobs)), -1)
        ways = (
            jobs.clusters[failed]
            + 1j * np.where(jobs.signals > 0, 0.5 + jobs.signals, np.nan_to_num(jobs.exit_codes))[failed]
        )
        alike = np.unique(ways, return_inverse=True)[1]
        telling = np.full(len(failed), -1)
        has_file = rows[failed] >= 0
        telling[alike[has_file]] = failed[has_file]
        rows[failed] = np.where(has_file, failed, telling[alike])
        return picked(files, rows)


def _fitting(pattern: re.Pattern[str], named: Named, logs: dict[str, list[Log]]) -> Iterator[tuple[Log, re.Match[str]]]:
    """`logs` are by their path or name, in small letters."""
    by_name = pattern is named.base
    keys = [re.sub(r"\\(.)", r"\1", pattern.pattern).lower()] if named.is_plain else logs
    for log in (log for key in keys for log in logs.get(key, [])):
        if match := pattern.fullmatch(log.source.name if by_name else log.source.file):
            yield log, match


def _stem(name: str) -> str:
    """What the names of a job's event log, output and error file have in common."""
    return re.sub(r"(?i)(?:^|[._-])(?:log|(?:std)?err(?:or)?|txt)(?=$|[._-])", "", name).strip("._-").lower()


@cached_per_log
def last_words(log: Log) -> list[int]:
    """The rows of the file's last few messages. The lines of a stack trace, which are indented, are part of one."""
    rows = range(max(len(log) - _TAIL, 0), len(log))
    lines = dict(zip(rows, log.index.read(rows), strict=True))
    plain = [row for row, line in lines.items() if line[:1].strip() and re.search(rb"\w", line)]
    return (plain or [row for row, line in lines.items() if line.strip()])[-_LAST_MESSAGES:]
