"""The one door to the engine, for the window, the command line and other programs. See docs/api.md."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path
from typing import Self

import msgspec

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress, unreported
from condor_doctor.common.text import encoding_name
from condor_doctor.diagnosis.analysis import Analysis
from condor_doctor.diagnosis.findings import Diagnosis
from condor_doctor.diagnosis.interview import Interview
from condor_doctor.intake.source import Pasted, Skipped, Source
from condor_doctor.intake.spool import Spool
from condor_doctor.investigation.archive import FORMAT, Saved, is_saved, read_saved, write_saved
from condor_doctor.investigation.loading import SCANNED, Load, indexed, reading, unread
from condor_doctor.investigation.previews import troubled_part
from condor_doctor.logs.indexer import BLOCK_SIZE, Indexer
from condor_doctor.logs.matcher import Matcher
from condor_doctor.pool.corrections import Corrections
from condor_doctor.pool.model import Indexed
from condor_doctor.pool.pool import Pool, WatchCache
from condor_doctor.ruleset.loader import load_rules
from condor_doctor.ruleset.model import RuleSet
from condor_doctor.wizard.wizard import Wizard

Input = str | os.PathLike[str] | Pasted


_MOST_KEPT_LINES = 150_000  # that stay parsed in memory while sources grow
_FIRST_LIVE_ID = 1 << 30


@dataclass(frozen=True)
class State:
    """Everything at one moment. Another thread may go on reading it while the investigation moves on."""

    sources: tuple[Indexed, ...]
    skipped: tuple[Skipped, ...]
    corrections: Corrections
    history: tuple[Interview, ...]
    pool: Pool
    analysis: Analysis
    wizard: Wizard
    bookmarks: frozenset[tuple[int, int]] = frozenset()  # the source id and row of each line

    @property
    def diagnosed(self) -> bool:
        """False while a watch has brought in lines that the findings do not take into account yet."""
        return self.analysis.pool is self.pool


@dataclass
class SourceChanges:
    """What a watch has found since it last looked."""

    sources: dict[Source, int] = field(default_factory=dict)  # new or changed, each with its size in the spool
    withdrawn: set[int] = field(default_factory=set)
    skipped: list[Skipped] = field(default_factory=list)
    unskipped: list[Skipped] = field(default_factory=list)


class Investigation:
    """Sources, answers and the findings that follow from them. Change it from one thread at a time.

    With `workers`, large inputs are scanned in that many processes, so the main module must be safe to import.
    """

    def __init__(self, rules: RuleSet | None = None, *, workers: int = 0) -> None:
        self.rules = rules or load_rules()
        self._workers = workers
        self._block_size = BLOCK_SIZE
        self._matcher = Matcher(self.rules.events.values())
        self._spool = Spool()
        self.preview: Callable[[Pool], None] | None = None  # is shown what a long `add` has read so far
        # is shown a few machines of many, diagnosed alone, and says whether that was of use
        self.first_findings: Callable[[Pool, Diagnosis], bool] | None = None
        self._originals: dict[int, list[Path | Pasted]] = {}  # what was added, by batch
        self._live_spools: list[Spool] = []
        self._live_ids = count(_FIRST_LIVE_ID)
        self._cache = WatchCache()
        pool = self._pool((), (), Corrections())
        interview = Interview()
        analysis = Analysis(pool, interview)
        self.state = State((), (), Corrections(), (interview,), pool, analysis, Wizard(analysis, interview))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Remove the private copy of the text."""
        for spool in (self._spool, *self._live_spools):
            spool.close()

    @property
    def diagnosis(self) -> Diagnosis:
        return self.state.analysis.diagnosis

    def add(self, inputs: Iterable[Input], progress: Progress = unreported, *, encoding: str | None = None) -> None:
        """Add zips, folders, files, pastes and saved investigations to what is open.

        `encoding` is for the files that have no byte order mark, in place of UTF-8.
        Raises InputError if none of it can be used. Then, and if `progress` raises, nothing changes.
        """
        state = self.state
        items = [item if isinstance(item, Pasted) else Path(item) for item in inputs]
        saved = [item for item in items if isinstance(item, Path) and is_saved(item)]
        history, corrections = state.history, state.corrections
        look = self._look if self.preview else None
        load = Load(
            self._spool,
            self.rules.files,
            self._matcher.event_of,
            self._indexer,
            look,
            encoding_name(encoding) if encoding else "",
        )
        with self._spool.keeping_on_success():
            opened = [read_saved(path, self._spool, reading(progress)) for path in saved]
            for one in opened:
                history = tuple(step.known_to(self.rules) for step in one.history)
                corrections |= one.corrections
            restored = [source for one in opened for source in one.sources]
            batch = _next_batch([*(item.source for item in state.sources), *restored])
            originals = [item for item in items if item not in saved]
            fresh, left = load.run(originals, restored, batch, progress)
            sources = (*state.sources, *fresh)
            skipped = (*state.skipped, *(item for one in opened for item in one.skipped), *left)
            progress(SCANNED, "Working out the cause")
            told = load.looked and not saved and self._diagnose_first(fresh)
            pool = self._pool(sources, skipped, corrections)
            if not saved and not pool.recognised.intersection(item.source.id for item in fresh):
                unused = [item for item in pool.skipped if item not in state.pool.skipped]
                raise InputError(_nothing_usable(unused or [*(item.source for item in fresh), *left]))
            if self.preview and load.looked and not told:
                self.preview(pool)
            new = self._rebuilt(sources, skipped, corrections, history, pool)
            progress(1, "Done")
        self._originals[batch] = originals
        self.state = replace(new, bookmarks=new.bookmarks.union(*(one.bookmarks for one in opened)))

    def read_again(self, ids: Collection[int], encoding: str, progress: Progress = unreported) -> None:
        """Read the files of these sources once more, from where they were added, in this encoding."""
        state = self.state
        encoding = encoding_name(encoding)
        wanted = [item.source for item in state.sources if item.source.id in ids]
        if lost := [source for source in wanted if source.id >= _FIRST_LIVE_ID or source.batch not in self._originals]:
            raise InputError(f"{lost[0].file} is watched or was saved as text. Open the file itself, and try again.")
        sources = list(state.sources)
        corrections = state.corrections
        bookmarks = set(state.bookmarks)
        with self._spool.keeping_on_success():
            for batch in {source.batch for source in wanted}:
                files = {(source.container, source.file) for source in wanted if source.batch == batch}
                load = Load(self._spool, self.rules.files, self._matcher.event_of, self._indexer, None, encoding, files)
                fresh, _ = load.run(self._originals[batch], [], batch, progress)
                if missing := files - {(item.source.container, item.source.file) for item in fresh}:
                    raise InputError(f"{min(missing)[1]} is gone, or is no text in {encoding}.")
                old = [i for i in sources if i.source.batch == batch and (i.source.container, i.source.file) in files]
                sources = [item for item in sources if item not in old] + fresh
                if len(old) == len(fresh):
                    new_ids = {was.source.id: now.source.id for was, now in zip(old, fresh, strict=True)}
                    corrections |= corrections.renumbered(new_ids)
                    bookmarks = {(new_ids.get(source, source), row) for source, row in bookmarks}
            new = self._rebuilt(tuple(sources), state.skipped, corrections, state.history)
            self.state = replace(new, bookmarks=frozenset(bookmarks))

    def remove(self, sources: Collection[int]) -> None:
        """Take out the sources with these ids. Their text stays until `close`, since an earlier state may be in use."""
        state = self.state
        files = {(item.source.container, item.source.file) for item in state.sources if item.source.id in sources}
        kept = tuple(
            item
            for item in state.sources
            if item.source.id not in sources
            and not (item.source.replaced and (item.source.container, item.source.file) in files)
        )
        if len(kept) < len(state.sources):
            self.state = self._rebuilt(kept, state.skipped, state.corrections, state.history)
            batches = {item.source.batch for item in kept}
            self._originals = {batch: added for batch, added in self._originals.items() if batch in batches}

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """If one of the changes inside fails, those before it are undone."""
        before = self.state
        try:
            yield
        except BaseException:
            self.state = before
            raise

    def new_spool(self) -> Spool:
        """For a watch, whose thread must not share the one that `add` clears up after a failure."""
        self._live_spools.append(Spool())
        return self._live_spools[-1]

    def new_source_id(self) -> int:
        return next(self._live_ids)

    def grow(self, changes: SourceChanges, progress: Progress = unreported) -> None:
        """Bring in a watch's lines. The findings stay as they are until `diagnose_again`."""
        state = self.state
        sources = {item.source.id: item for item in state.sources if item.source.id not in changes.withdrawn}
        batch = _next_batch(item.source for item in state.sources)
        grown = {}
        for source, size in changes.sources.items():
            old = sources.get(source.id)
            source = replace(source, batch=old.source.batch if old else batch)
            goes_on = old and old.source.path == source.path
            grown[replace(old, source=source, derived={}) if old and goes_on else unread(source)] = size
        with self._indexer() as indexer:
            sources |= {item.source.id: item for item in indexed(grown, indexer, progress)}
        if sum(len(item.lines) for item in sources.values()) > _MOST_KEPT_LINES:
            sources = {number: replace(item, lines={}, headers={}, fields={}) for number, item in sources.items()}
        skipped = (*(item for item in state.skipped if item not in changes.unskipped), *changes.skipped)
        pool = Pool(sources.values(), self.rules, self._matcher, skipped, state.corrections, self._cache)
        self.state = replace(state, sources=tuple(sources.values()), skipped=skipped, pool=pool)

    def diagnose_again(self, analysis: Analysis | None = None) -> None:
        """The finding that the wizard shows stays in view, even if another now leads.

        `analysis` is one that was made meanwhile, for the present interview and for this pool or an earlier one.
        """
        state = self.state
        now = self.state.history[-1]
        analysis = analysis or Analysis(state.pool, now)
        shown = state.wizard.finding if state.wizard.stage == "cause" else None
        leading = Wizard(analysis, now).finding
        if shown and leading and shown.id != leading.id and shown.current and analysis.diagnosis.named(shown.id):
            now = msgspec.structs.replace(now, chosen=shown.id)
        self.state = replace(state, history=(*state.history[:-1], now), analysis=analysis, wizard=Wizard(analysis, now))

    def correct(self, corrections: Corrections) -> None:
        """Replace what the user has put right about hosts, kinds of file and clocks."""
        self.state = self._rebuilt(self.state.sources, self.state.skipped, corrections, self.state.history)

    def toggle_bookmark(self, source: int, row: int) -> None:
        self.state = replace(self.state, bookmarks=self.state.bookmarks ^ {(source, row)})

    def set_symptom(self, symptom: str | None) -> None:
        self.move(self.state.wizard.choose_symptom(symptom))

    def answer(self, question: str, choice: str) -> None:
        self.move(self.state.wizard.answer(question, choice))

    def move(self, interview: Interview) -> None:
        """Make one of the wizard's moves."""
        self._set_history((*self.state.history, interview))

    def replace_move(self, interview: Interview) -> None:
        """Make a move in place of the last one."""
        self._set_history((*self.state.history[:-1], interview))

    def back(self) -> None:
        """Undo the last move. Files that were added since then stay."""
        self._set_history(self.state.history[:-1] or self.state.history)

    def save(self, path: str | os.PathLike[str], progress: Progress = unreported) -> None:
        state = self.state
        sources = [item.source for item in state.sources]
        history = list(state.history)
        bookmarks = sorted(state.bookmarks)
        saved = Saved(FORMAT, sources, list(state.skipped), history, state.corrections, bookmarks=bookmarks)
        write_saved(Path(path), saved, progress)

    def _indexer(self) -> Indexer:
        return Indexer(self._matcher, workers=self._workers, block_size=self._block_size)

    def _look(self, begun: list[Indexed]) -> None:
        if self.preview:
            self.preview(self._pool(tuple(begun), (), Corrections()))

    def _diagnose_first(self, fresh: list[Indexed]) -> bool:
        if not self.first_findings or not (part := troubled_part(fresh, self._matcher)):
            return False
        pool = self._pool(tuple(part), (), Corrections())
        return self.first_findings(pool, Analysis(pool, Interview()).diagnosis)

    def _pool(self, sources: tuple[Indexed, ...], skipped: tuple[Skipped, ...], corrections: Corrections) -> Pool:
        return Pool(sources, self.rules, self._matcher, skipped, corrections)

    def _rebuilt(
        self,
        sources: tuple[Indexed, ...],
        skipped: tuple[Skipped, ...],
        corrections: Corrections,
        history: tuple[Interview, ...],
        pool: Pool | None = None,
    ) -> State:
        pool = pool or self._pool(sources, skipped, corrections)
        analysis = Analysis(pool, history[-1])
        wizard = Wizard(analysis, history[-1])
        return State(sources, skipped, corrections, history, pool, analysis, wizard, self.state.bookmarks)

    def _set_history(self, history: tuple[Interview, ...]) -> None:
        analysis = self.state.analysis
        now = history[-1]
        if not analysis.interview.tells_the_same(now):
            analysis = Analysis(self.state.pool, now, analysis)
        self.state = replace(self.state, history=history, analysis=analysis, wizard=Wizard(analysis, now))


def _next_batch(sources: Iterable[Source]) -> int:
    return 1 + max((source.batch for source in sources), default=0)


def _nothing_usable(found: Iterable[Source | Skipped]) -> str:
    reasons = [f"{item.file}: {item.reason if isinstance(item, Skipped) else 'not a log'}" for item in found]
    listed = "; ".join(reasons[:3]) + (f"; and {len(reasons) - 3} more" if len(reasons) > 3 else "")
    return f"No HTCondor log, configuration or tool output found ({listed or 'there are no files in it'})."
