"""A row for every job, and one for every run. Each column is worked out when it is first asked for."""

from functools import cached_property
from typing import Literal, get_args

import numpy as np

from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.addresses import parse_address
from condor_doctor.records.ads import Ads
from condor_doctor.records.columns import Coded, Floats, Index, Mask, first_known, numbers_of
from condor_doctor.records.fields import Fields
from condor_doctor.records.jobids import clusters
from condor_doctor.records.jobsteps import Kind, Steps, begins, latest_where
from condor_doctor.records.listings import Listings
from condor_doctor.records.matches import Matches

# A job that has `ended` did so with an exit code that the input does not give.
State = Literal["idle", "running", "held", "removed", "completed", "failed", "ended", "unknown"]
STATES: tuple[State, ...] = get_args(State)
Outcome = Literal["running", "completed", "failed", "ended", "held", "removed", "requeued", "unknown"]
OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
GONE: tuple[State, ...] = ("removed", "completed", "failed", "ended")

_LEAVES: dict[Kind, State] = {
    Kind.SUBMITTED: "idle",
    Kind.STARTED: "running",
    Kind.REQUEUED: "idle",
    Kind.HELD: "held",
    Kind.RELEASED: "idle",
    Kind.REMOVED: "removed",
    Kind.ENDED: "ended",
    Kind.WAITING: "idle",
}
STATE_AFTER = np.array([STATES.index(_LEAVES.get(kind, "unknown")) for kind in Kind], np.int8)
_STARTING = 60_000  # milliseconds for which the schedd may call a job running before its program begins
_ONE_STEP = 5000  # milliseconds within which an eviction, and the hold or removal that it was for, are logged


def among(column: Coded, *values: object) -> Mask:
    mask: Mask = column.each(values.__contains__, bool)
    return mask


def picked(column: Coded, rows: Index) -> Coded:
    """Unknown where the row is -1."""
    return Coded(np.append(column.codes, len(column.values))[rows], [*column.values, None])


def _at(numbers: Floats, rows: Index) -> Floats:
    return np.append(numbers, np.nan)[rows]


class JobTable:
    """In the order of their ids. Unknown numbers are NaN, and unknown times 0. Times are in milliseconds."""

    def __init__(self, fields: Fields, ads: Ads) -> None:
        self.fields = fields
        self.listings = Listings(fields, ads)
        self.steps = Steps(fields, self.listings.told, self.listings.column("schedd").coded())
        self.details = self.steps.details
        self.numbers, self.schedds = self.steps.numbers, self.steps.schedds
        self.last_steps = self.last_of(self.steps.jobs)

    def __len__(self) -> int:
        return len(self.numbers)

    def last_of(self, jobs: Index, mask: Mask | None = None) -> Index:
        """For each job, the last of the rows that are its own and pass the mask, or -1."""
        last = np.full(len(self), -1)
        rows = np.arange(len(jobs)) if mask is None else np.flatnonzero(mask)
        last[jobs[rows]] = rows
        return last

    def rows_of(self, numbers: Floats) -> Index:
        """The last job with each id, or -1."""
        rows = self.numbers.searchsorted(numbers, "right") - 1
        return np.where(np.append(self.numbers, -1)[rows] == numbers, rows, -1)

    def rows_of_lines(self, lines: Matches) -> Index:
        """The job that each line is about, or -1. Of several with its id, the one in its queue and of its time."""
        numbers = numbers_of(lines.column("job"))
        last = self.rows_of(numbers)
        first = np.where(last >= 0, self.numbers.searchsorted(numbers), -1)
        if not len(several := np.flatnonzero(last > first)):
            return last
        some = lines.take(several)
        first = first[several]
        final = last[several]
        codes = {host: code for code, host in enumerate(self.schedds.values) if host}
        queues = some.column("schedd").coded().each(lambda host: codes.get(host, -1), int)
        order = np.argsort(self.steps.all_told.places)
        above = self.steps.all_jobs[order[self.steps.all_told.places[order].searchsorted(some.places, "right") - 1]]
        best = np.zeros(len(several))
        for offset in range(int((final - first).max()), -1, -1):
            rows = np.minimum(first + offset, final)
            apart = np.maximum(self.first_seen[rows] - some.times, some.times - self.changed[rows]).clip(0)
            fit = 4 * (self.schedds.codes[rows] == queues) + 2 * (above == rows) + 1 / (2 + apart)
            last[several[fit > best]] = rows[fit > best]
            best = np.maximum(fit, best)
        return last

    @cached_property
    def clusters(self) -> Index:
        """A number, counted from 0, that the jobs of one cluster of one queue share."""
        keys = clusters(self.numbers) * (len(self.schedds.values) + 1) + self.schedds.codes
        return np.unique(keys, return_inverse=True)[1]

    # How each job stands

    @cached_property
    def _listing(self) -> Index:
        """The listing that is newer than the job's last step, or -1."""
        listed = self.listings.told
        steps = self.steps
        states = self.listings.column("state").coded()
        is_gone = among(states, *GONE)
        is_known = ~among(states, "unknown", None)
        order = np.lexsort((among(states, "completed", "failed"), listed.times, is_gone, is_known))
        best = np.append(order, -1)[self.last_of(steps.listed_jobs[order])]
        own = np.flatnonzero((best >= 0) & (self.last_steps >= 0))
        step = steps.told.take(self.last_steps[own])
        listing = best[own]
        has_end = np.isin(step.kinds, (Kind.REMOVED, Kind.ENDED))
        lag = np.where(among(states, "running")[listing], _STARTING, 1000)
        is_newer = ~has_end & (is_gone[listing] | (listed.times[listing] > step.times + lag))
        is_fuller = (step.ranks > 0) & (step.kinds == Kind.ENDED) & among(states, "completed", "failed")[listing]
        best[own[~((is_newer | is_fuller | steps.is_hearsay(step.ranks)) & is_known[listing])]] = -1
        return best

    @property
    def is_listed(self) -> Mask:
        """Whether its state is that which a tool or an ad gives."""
        return self._listing >= 0

    @cached_property
    def _ends(self) -> tuple[Floats, Floats]:
        """Exit codes and signals."""
        told = self.steps.told
        last = self.last_steps
        own = np.flatnonzero((np.append(told.kinds, -1)[last] == Kind.ENDED) & (self._listing < 0))
        columns = []
        for name in ("exit_code", "signal"):
            numbers = _at(numbers_of(self.listings.column(name)), self._listing)
            numbers[own] = self.details.numbers(name, told.places[last[own]])
            columns.append(numbers)
        return columns[0], columns[1]

    @property
    def exit_codes(self) -> Floats:
        return self._ends[0]

    @property
    def signals(self) -> Floats:
        return self._ends[1]

    @cached_property
    def states(self) -> Coded:
        """The codes are places in `STATES`."""
        codes = STATE_AFTER[np.append(self.steps.told.kinds, Kind.SEEN)[self.last_steps]]
        own = np.flatnonzero(self._listing >= 0)
        listed = self.listings.column("state").coded().take(self._listing[own])
        codes[own] = listed.each(lambda state: STATES.index(state or "unknown"), np.int8)
        codes[self.exit_codes == 0] = STATES.index("completed")
        codes[(abs(self.exit_codes) > 0) | ~np.isnan(self.signals)] = STATES.index("failed")
        return Coded(codes, STATES)

    def are(self, *states: State) -> Mask:
        return among(self.states, *states)

    @cached_property
    def places(self) -> Ints:
        """The line that shows the job's state."""
        places = np.append(self.steps.told.places, -1)[self.last_steps]
        own = np.flatnonzero(self.are("completed", "failed"))
        places[own] = self.details.lines("signal", places[own])
        places[own] = self.details.lines("exit_code", places[own])
        listing = np.where(self._listing >= 0, self._listing, self.last_of(self.steps.listed_jobs))
        listed = (self._listing >= 0) | (places < 0)
        by_signal = listed & ~np.isnan(self.signals)
        by_code = listed & (abs(self.exit_codes) > 0)
        for name, mask in (("state", listed & ~by_signal & ~by_code), ("signal", by_signal), ("exit_code", by_code)):
            places[mask] = self.listings.lines(listing[mask], name)
        return places

    @cached_property
    def reasons(self) -> Coded:
        """Why it was held or removed, in HTCondor's words."""
        told = self.steps.told
        last = self.last_steps
        kinds = np.append(told.kinds, -1)[last]
        own = (self.are("held") & (kinds == Kind.HELD)) | (self.are("removed") & (kinds == Kind.REMOVED))
        logged = picked(self.details.reasons(told.places[last[own]]), np.where(own, np.cumsum(own) - 1, -1))
        listed = self.listed("reason")
        return first_known(
            [logged, picked(listed, np.where(self.are("held", "removed"), np.arange(len(self)), -1))]
        ).coded()

    @cached_property
    def in_event_log(self) -> Mask:
        found = np.zeros(len(self), bool)
        found[self.steps.jobs[self.steps.told.ranks == 0]] = True
        return found

    # Who and when

    def listed(self, name: str) -> Coded:
        """From the job's last listing that has it."""
        column = self.listings.column(name).coded()
        return picked(column, self.last_of(self.steps.listed_jobs, column.known()))

    def _from_any_line(self, name: str, kinds: list[Kind]) -> Coded:
        told = self.steps.all_told
        own = np.flatnonzero(np.isin(told.kinds, kinds))
        column = self.details.column(name, told.places[own]).coded()
        return picked(column, self.last_of(self.steps.all_jobs[own], column.known()))

    @cached_property
    def owners(self) -> Coded:
        """A cluster has one owner."""
        logged = self._from_any_line("owner", [Kind.STARTED, Kind.WAITING, Kind.SEEN])
        names = first_known([self.listed("owner"), logged]).coded()
        naming = np.full(len(self), -1)
        naming[self.clusters[names.known()]] = np.flatnonzero(names.known())
        return picked(names, naming[self.clusters])

    @cached_property
    def nodes(self) -> Coded:
        """The name of its node in a DAG, as far as the job's own records say."""
        return first_known([self._from_any_line("node", [Kind.SUBMITTED]), self.listed("node")]).coded()

    def _listed_times(self, name: str) -> Ints:
        return np.nan_to_num(numbers_of(self.listed(name))).astype(np.int64)

    @cached_property
    def submitted(self) -> Ints:
        told = self.steps.told
        times = np.append(told.times, 0)[self.last_of(self.steps.jobs, told.kinds == Kind.SUBMITTED)]
        return np.where(times > 0, times, self._listed_times("submitted"))

    @cached_property
    def first_seen(self) -> Ints:
        first = np.zeros(len(self), np.int64)
        first[self.steps.jobs[::-1]] = self.steps.told.times[::-1]
        return np.where(self.submitted > 0, self.submitted, np.where(first > 0, first, self.changed))

    @cached_property
    def changed(self) -> Ints:
        """When it came into its state."""
        kinds = np.append(self.steps.told.kinds, Kind.SEEN)[self.last_steps]
        is_as_logged = (self._listing < 0) | (STATE_AFTER[kinds] == self.states.codes) | (kinds == Kind.ENDED)
        logged = np.append(self.steps.told.times, 0)[self.last_steps] * is_as_logged
        return np.where(logged > 0, logged, self._listed_times("changed"))

    # Runs and resources

    @cached_property
    def runs(self) -> "Runs":
        return Runs(self)

    @cached_property
    def last_runs(self) -> Index:
        """The row in `runs` of the last run that started, or -1."""
        return self.last_of(self.runs.jobs, self.runs.started)

    @cached_property
    def run_counts(self) -> Ints:
        counts = np.bincount(self.runs.jobs[self.runs.started], minlength=len(self))
        return np.fmax(counts, numbers_of(self.listed("runs"))).astype(np.int64)

    @cached_property
    def machines(self) -> Coded:
        """Where it last ran."""
        return first_known([picked(self.runs.machines, self.last_runs), self.listed("worker")]).coded()

    @cached_property
    def run_times(self) -> Floats:
        """Of its last run, in seconds."""
        seconds = _at(self.runs.seconds, self.last_runs)
        return np.where(np.isnan(seconds), numbers_of(self.listed("run_time")), seconds)

    def _greatest(self, name: str) -> Floats:
        """Over the job's life."""
        greatest = numbers_of(self.listed(name)).copy()
        for _, lines, path in self.details.sources(name):
            rows = self.rows_of_lines(lines)
            np.fmax.at(greatest, rows[rows >= 0], numbers_of(lines.column(path))[rows >= 0])
        return greatest

    @cached_property
    def memory_used(self) -> Floats:
        """In MB."""
        return self._greatest("memory_used")

    @cached_property
    def memory_asked(self) -> Floats:
        return self._greatest("memory_asked")

    @cached_property
    def disk_used(self) -> Floats:
        """In KB."""
        return self._greatest("disk_used")

    @cached_property
    def disk_asked(self) -> Floats:
        return self._greatest("disk_asked")


class Runs:
    """Each time that a job was given to a machine, in the order of job and time."""

    def __init__(self, table: JobTable) -> None:
        self._table = table
        self._details = table.details
        told, jobs = table.steps.told, table.steps.jobs
        new = begins(jobs)
        kinds = told.kinds
        is_last = np.append(new[1:], True)[: len(new)]
        follows_start = ~new & (np.roll(kinds, 1) == Kind.STARTED)
        echoes = ~new & (np.roll(kinds, 1) == Kind.REQUEUED) & (told.times - np.roll(told.times, 1) <= _ONE_STEP)
        echoes &= np.isin(kinds, (Kind.HELD, Kind.REMOVED))
        refused = np.isin(kinds, (Kind.REQUEUED, Kind.HELD)) & ~follows_start & ~echoes
        places = told.places.copy()
        places[refused] = self._details.last_before("refused_by", told.take(refused), _ONE_STEP)
        refused[refused] = self._details.column("refused_by", places[refused]).known()
        unseen_start = (kinds == Kind.ENDED) & (latest_where(kinds == Kind.STARTED, new) < 0)
        first = np.flatnonzero((kinds == Kind.STARTED) | refused | unseen_start)
        has_start = kinds[first] == Kind.STARTED
        last = first + (has_start & ~is_last[first])
        last += np.append(echoes, False)[last + 1]
        self.jobs: Index = jobs[first]  # rows of the job table
        self.started: Mask = ~refused[first]  # else the machine failed before the program began
        self.begin_places = places[first]
        self.end_places = told.places[last]
        self.begins: Ints = np.where(unseen_start[first], 0, told.times[first])
        self.ends: Ints = np.where((kinds[last] == Kind.STARTED) | (kinds[last] == Kind.SUBMITTED), 0, told.times[last])
        self._end_kinds = np.where(has_start & (last == first), -1, kinds[last])

    def __len__(self) -> int:
        return len(self.jobs)

    @cached_property
    def machines(self) -> Coded:
        """Hosts, also those whose files are not here."""
        return self._details.column("worker", self.begin_places).coded()

    @cached_property
    def local(self) -> Mask:
        """Whether the schedd ran it itself, as it does DAGMan."""
        addresses = self._details.column("address", self.begin_places).coded()
        mask: Mask = addresses.each(lambda text: "schedd" in parse_address(text or "").options.get("sock", ""), bool)
        return mask

    @cached_property
    def exit_codes(self) -> Floats:
        return self._details.numbers("exit_code", self.end_places)

    @cached_property
    def signals(self) -> Floats:
        return self._details.numbers("signal", self.end_places)

    @cached_property
    def outcomes(self) -> Coded:
        """A run whose program failed is `failed`, also where the job was then tried again."""
        names: dict[int, Outcome] = {
            Kind.REQUEUED: "requeued",
            Kind.HELD: "held",
            Kind.REMOVED: "removed",
            Kind.ENDED: "ended",
        }
        codes = np.array([OUTCOMES.index(names.get(kind, "unknown")) for kind in (*Kind, -1)], np.int8)[self._end_kinds]
        codes[(self._end_kinds < 0) & self._table.are("running")[self.jobs]] = OUTCOMES.index("running")
        codes[self.exit_codes == 0] = OUTCOMES.index("completed")
        codes[(abs(self.exit_codes) > 0) | ~np.isnan(self.signals)] = OUTCOMES.index("failed")
        return Coded(codes, OUTCOMES)

    @cached_property
    def seconds(self) -> Floats:
        """One that goes on is counted to the end of the input."""
        now = (self._table.fields.pool.span or (0, 0))[1]
        ends = np.where(among(self.outcomes, "running"), now, self.ends)
        return np.where((self.begins > 0) & (ends > 0), np.maximum(ends - self.begins, 0) / 1000, np.nan)
