"""The ClassAds in the input: of jobs, slots and daemons. Each points to its lines, and the newest counts."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

import numpy as np

from condor_doctor.intake.sections import typed_command
from condor_doctor.logs.bytewise import Ints
from condor_doctor.pool.model import Log, cached_per_log
from condor_doctor.pool.pool import Pool
from condor_doctor.records.columns import Coded, Floats, Index, Mask, assembled, combined, groups, numbers_of
from condor_doctor.records.jobids import Stretches, job_number
from condor_doctor.ruleset.ads import ad_rules

if TYPE_CHECKING:  # imported late, since most inputs have no ads
    from condor_doctor.classad.ad import Ad
    from condor_doctor.classad.listing import Listing
    from condor_doctor.records.fields import Fields

_QUARTER_HOUR, _DAY = 900, 86400


@dataclass(frozen=True, eq=False)
class AdTable:
    """Attributes are named in any letter case. Each is read for all ads at once, when it is first asked for."""

    sources: tuple[Log, ...]
    which: Index  # of the sources
    at: Index  # in that source's listing
    _known: dict[tuple[str, str], Any] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.at)

    def take(self, rows: Index | Mask) -> "AdTable":
        return AdTable(self.sources, self.which[rows], self.at[rows])

    def log(self, row: int) -> Log:
        return self.sources[self.which.item(row)]

    def line(self, row: int, name: str = "") -> int:
        """The row, in its log, of an attribute; else of the ad's first line."""
        return _listing(self.log(row)).row_of(self.at.item(row), name)

    @property
    def lines(self) -> Ints:
        """The row, in its log, at which each ad begins."""
        rows = np.zeros(len(self), np.int64)
        for listing, own in self._parts:
            rows[own] = listing.rows[self.at[own]]
        return rows

    def lines_of(self, name: str) -> Ints:
        """`line` for all."""
        rows = np.zeros(len(self), np.int64)
        for listing, own in self._parts:
            rows[own] = listing.rows_of(self.at[own], name)
        return rows

    def logs(self, pool: Pool) -> Index:
        """Places in the pool's list."""
        return np.array([pool.log_numbers[log] for log in self.sources], np.int32)[self.which]

    def ad(self, row: int) -> "Ad":
        """The whole of one. It is read anew each time."""
        return next(self.ads(np.array([row])))

    def ads(self, rows: Index) -> Iterator["Ad"]:
        if not len(rows):
            return
        for run in np.split(rows, np.flatnonzero(np.diff(self.which[rows])) + 1):
            ads = _listing(self.log(run.item(0))).ads(self.at[run].tolist())
            for ad, moment in zip(ads, np.nan_to_num(self.moments[run]).tolist(), strict=True):
                ad.time = int(moment) or None
                yield ad

    def texts(self, name: str) -> Coded:
        """The expressions as they are written. None where the attribute is missing."""
        key = "texts", name.lower()
        if key not in self._known:
            parts = [(own, Coded(*listing.texts(name)).take(self.at[own])) for listing, own in self._parts]
            self._known[key] = assembled(len(self), parts).coded()
        texts: Coded = self._known[key]
        return texts

    def values(self, name: str) -> Coded:
        """Each worked out in its own ad: a number, boolean, string, list or dict. None where it has no value."""
        key = "values", name.lower()
        if key not in self._known:
            self._known[key] = self._values(name) if len(self) else Coded.same(None, 0)
        values: Coded = self._known[key]
        return values

    def numbers(self, name: str) -> Floats:
        """NaN where the value is no number. True is 1."""
        return numbers_of(self.values(name))

    @cached_property
    def moments(self) -> Floats:
        """In seconds since 1970; NaN where the ad does not tell. `Ads.times` puts them on the pool's time line."""
        moments = np.full(len(self), np.nan)
        for name in ad_rules().moment:
            if (missing := ~(moments > 0)).any():
                moments[missing] = self.texts(name).take(missing).each(_plain_number, float)
        return np.where(moments > 0, moments, np.nan)

    @cached_property
    def jobs(self) -> Floats:
        """Of job ads: their ids, as `jobids` numbers them."""
        cluster, process = (self.texts(name).each(_plain_number, float) for name in ad_rules().kinds["job"].identity)
        numbers: Floats = cluster * job_number("1.0") + process
        return numbers

    @cached_property
    def schedds(self) -> Coded:
        """Of job ads: the name of the schedd that has the job."""
        return self.texts(ad_rules().queue).map(lambda text: text.lstrip('"').partition("#")[0])

    @cached_property
    def is_old(self) -> Mask:
        """Whether each ad's texts are in the old syntax."""
        old = np.zeros(len(self), bool)
        for listing, own in self._parts:
            old[own] = listing.is_old(self.at[own])
        return old

    @property
    def _parts(self) -> list[tuple["Listing", Index]]:
        return [(_listing(self.sources[code]), own) for code, own in groups(self.which)]

    def _values(self, name: str) -> Coded:
        from condor_doctor.classad.evaluating import NOT_CONSTANT, constant, value_of

        texts = self.texts(name)
        values = list[Any]()
        codes = np.zeros(len(self), np.int64)
        for old, own in groups(self.is_old.view(np.int8)):
            some = texts.take(own).coded()
            codes[own] = some.codes + len(values)
            values += [None if text is None else constant(text, bool(old)) for text in some.values]
        rows = np.flatnonzero(np.array([value is NOT_CONSTANT for value in values])[codes])
        codes[rows] = np.arange(len(rows)) + len(values)
        values += [value_of(ad, name) for ad in self.ads(rows)]
        return Coded(codes, values).coded()


class Ads:
    """Nothing is read until a kind is asked for. The kinds are those of rules/ads.yaml."""

    def __init__(self, fields: "Fields") -> None:
        self._fields = fields
        self._tables: dict[str, AdTable] = {}

    @cached_property
    def _logs(self) -> tuple[Log, ...]:
        return tuple(log for log in self._fields.pool.logs if log.kind.id == "tool" and _kinds(log))

    def __bool__(self) -> bool:
        return bool(self._logs)

    @property
    def jobs(self) -> AdTable:
        """In the order of their ids."""
        return self.of("job")

    @property
    def slots(self) -> AdTable:
        return self.of("slot")

    def every(self, kind: str) -> AdTable:
        """With the older ads too, in the order of the input."""
        numbers = [_kinds(log).get(kind, np.empty(0, np.int64)) for log in self._logs]
        which = np.repeat(np.arange(len(numbers)), list(map(len, numbers)))
        return AdTable(self._logs, which, np.concatenate([np.empty(0, np.int64), *numbers]))

    def of(self, kind: str) -> AdTable:
        if kind not in self._tables:
            table = self.every(kind)
            self._tables[kind] = table.take(_newest(table, kind)) if len(table) > 1 else table
        return self._tables[kind]

    def times(self, seconds: Floats) -> Ints:
        """Seconds since 1970, which is how ads give any moment, as times of the pool's lines. 0 is unknown."""
        return np.where(seconds > 0, (np.nan_to_num(seconds) + self._zone) * 1000, 0).astype(np.int64)

    def hosts(self, table: AdTable) -> Coded:
        """The machine of each daemon's ad, and the submit machine of each job's, also where its logs are missing."""
        names = combined([table.values(ad_rules().machine), table.schedds]).map(lambda pair: pair[0] or pair[1])
        return names.map(lambda name: self._fields.directory.machine_at(f"@{str(name).rpartition('@')[2]}"))

    @cached_property
    def _zone(self) -> float:
        """Seconds by which the pool's logs are ahead of UTC."""
        rules = ad_rules()
        jobs = self.jobs
        slots = self.slots
        gaps = np.empty(0)
        if len(jobs) and len(lines := self._fields.lines(rules.submitted.event)):
            logged = numbers_of(self._fields.column(lines, lines.every_row, "job"))
            rows = np.minimum(jobs.jobs.searchsorted(logged), len(jobs) - 1)
            gaps = (lines.times / 1000 - jobs.numbers(rules.submitted.attribute)[rows])[jobs.jobs[rows] == logged]
        if not (np.abs(gaps) < _DAY).any():
            gaps = (slots.numbers(rules.local_minutes) * 60 - slots.moments + 11.5 * 3600) % _DAY - 11.5 * 3600
        gaps = np.sort(gaps[np.abs(gaps) < _DAY])
        return round(gaps.item(len(gaps) // 2) / _QUARTER_HOUR) * _QUARTER_HOUR if len(gaps) else 0


def _newest(table: AdTable, kind: str) -> Index:
    """The rows that count. A machine's slots come and go, so those of its newest listing count, and no others."""
    batches = np.array([log.source.batch for log in table.sources])[table.which]
    age = np.argsort(np.lexsort((batches, np.nan_to_num(table.moments))))  # the newest has the highest

    def newest_alike(codes: Index) -> Index:
        order = np.argsort(age)
        last = np.zeros(int(codes.max()) + 1, np.int64)
        last[codes[order]] = order
        newest: Index = last[codes]
        return newest

    rows: Index = np.arange(len(table))
    if kind == "job":
        schedds = table.schedds.codes if table.schedds.known().all() else 0
        codes = np.unique(np.nan_to_num(table.jobs) + 1j * schedds, return_inverse=True)[1]
        rows = rows[(newest_alike(codes) == rows) & ~np.isnan(table.jobs)]
        in_order: Index = rows[np.argsort(table.jobs[rows], kind="stable")]
        return in_order
    names = [table.texts(name) for name in ad_rules().kinds[kind].identity]
    kept = (newest_alike(combined(names).codes) == rows) | ~names[0].known()
    if kind == "slot":
        machines = table.texts(ad_rules().machine)
        newest = newest_alike(machines.codes)
        is_outdated = (table.which[newest] != table.which) & (table.moments[newest] > table.moments)
        kept &= ~(is_outdated & machines.known())
    return np.flatnonzero(kept)


def _plain_number(text: str | None) -> float:
    return float(text) if text and text.isascii() and text.isdigit() and len(text) < 16 else np.nan


@cached_per_log
def _listing(log: Log) -> "Listing":
    from condor_doctor.classad.listing import Listing

    return Listing(log.index, typed_command)


@cached_per_log
def _kinds(log: Log) -> dict[str, Ints]:
    """The ads of each kind, by their places in the log's listing."""
    rules = ad_rules().kinds
    signs = [b"MyType", *(kind.has[-1].encode() for kind in rules.values() if kind.has)]
    _, start = next(log.index.blocks(), (0, b""))
    if not any(sign in start for sign in signs) or not len(listing := _listing(log)):
        return {}
    types = Coded(*listing.texts("MyType")).map(lambda text: text.strip('"').lower())
    untyped = ~types.known()
    found = {}
    for name, kind in rules.items():
        fits = types.each({type_.lower() for type_ in kind.types}.__contains__, bool)
        if kind.has and untyped.any():
            shown = untyped & np.all([Coded(*listing.texts(has)).known() for has in kind.has], axis=0)
            fits, untyped = fits | shown, untyped & ~shown
        if fits.any():
            found[name] = np.flatnonzero(fits)
    return found


def ad_kinds(log: Log, rows: Index) -> Coded:
    """The kind of ad that each line is part of."""
    kinds = _kinds(log) if log.kind.id == "tool" else {}
    codes = np.full(len(rows), len(kinds))
    for code, numbers in enumerate(kinds.values()):
        listing = _listing(log)
        offsets = log.index.offsets[rows]
        above = listing.starts[numbers].searchsorted(offsets, "right") - 1
        codes[(above >= 0) & (offsets < listing.ends[numbers][above])] = code
    return Coded(codes, [*kinds, None])


@cached_per_log
def ad_jobs(log: Log) -> Stretches:
    """Which job each line of a job's ad is about."""
    if (numbers := _kinds(log).get("job")) is None:
        return Stretches.of({})
    listing = _listing(log)
    jobs = AdTable((log,), np.zeros(len(numbers), np.int64), numbers).jobs
    ends = log.index.rows_at(listing.ends[numbers] - 1) + 1
    rows = np.maximum.accumulate(np.stack([listing.rows[numbers], ends], axis=1).ravel())
    return Stretches(rows, np.stack([jobs, np.full(len(jobs), np.nan)], axis=1).ravel())
