"""Files that are edited rather than appended to, such as configuration. Each change takes them in again."""

import io
import time
from dataclasses import replace
from pathlib import Path

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import unreported
from condor_doctor.intake.decoding import NotText, utf8_chunks
from condor_doctor.intake.reader import take_in
from condor_doctor.intake.source import Pasted, Skipped, Source
from condor_doctor.ruleset.files import Files
from condor_doctor.watch.store import Segment, Store

_REST = 10  # a large file that keeps changing may take one part in this many of the time
_MOST_VERSIONS = 20  # former texts of one configuration file


def text_of(data: bytes) -> bytes | None:
    """As UTF-8, or None if it is not text."""
    try:
        return b"".join(utf8_chunks(io.BytesIO(data)))
    except NotText:
        return None


class WholeFiles:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._segments: dict[str, list[Segment]] = {}
        self._rested: dict[str, float] = {}
        self._former: dict[str, list[Segment]] = {}
        self._polled: float | None = None  # the Unix time at which the last whole poll began

    def polled(self, began: float) -> None:
        self._polled = began

    def put_config(self, template: Source, data: bytes) -> None:
        if any(segment.source.original == data for segment in self._segments.get(template.file, [])):
            return
        if self._polled and not any(one.source.nature == "config" for one in self._segments.get(template.file, [])):
            absent = replace(template, path=self._store.new_path(), nature="config")
            self._keep_as_former(self._store.add(absent, template.file), template.modified)
        self.remove(template.file, template.modified)
        text = text_of(data) or b""
        path = self._store.new_path()
        cut = text[-1:] not in (b"", b"\n")
        path.write_bytes(text + (b"\n" if cut else b""))
        self._put(template.file, [replace(template, path=path, nature="config", original=data, cut=cut)])

    def is_rested(self, name: str) -> bool:
        return self._rested.get(name, 0) <= time.monotonic()

    def put(self, template: Source, path: Path, files: Files) -> list[Skipped]:
        def renamed(file: str) -> str:
            return template.file + (file.removeprefix(path.name) if file.startswith(path.name) else f"/{file}")

        began = time.monotonic()
        try:
            with self._store.spool.keeping_on_success():
                found = list(take_in([path], self._store.spool, files, unreported))
        except InputError as error:
            return [Skipped(template.file, str(error))]
        finally:
            self._rested[template.file] = began + (time.monotonic() - began) * _REST
        sources = [
            replace(item, file=renamed(item.file), container=template.container, host=item.host or template.host)
            for item in found
            if isinstance(item, Source)
        ]
        self._put(template.file, sources)
        return [Skipped(renamed(item.file), item.reason) for item in found if isinstance(item, Skipped)]

    def put_text(self, name: str, text: bytes, host: str, files: Files) -> None:
        """What a tool has printed."""
        with self._store.spool.keeping_on_success():
            found = list(take_in([Pasted(text, name, host)], self._store.spool, files, unreported))
        self._put(name, [item for item in found if isinstance(item, Source)])

    def remove(self, name: str, modified: float | None = None) -> None:
        for segment in self._segments.pop(name, []):
            if segment.source.nature == "config":
                self._keep_as_former(segment, modified)
            else:
                self._store.remove(segment)

    def _keep_as_former(self, segment: Segment, modified: float | None) -> None:
        """It went between the last poll and now. The time of the new file counts as far as it fits that."""
        now = time.time()
        self._store.describe(segment, replaced=min(max(modified or now, self._polled or 0), now))
        segment.gone = True
        versions = self._former.setdefault(segment.source.file, [])
        versions.append(segment)
        if len(versions) > _MOST_VERSIONS:
            self._store.remove(versions.pop(0))
        self._former = {name: kept for name, kept in self._former.items() if not kept[-1].dropped}

    def lose(self, name: str) -> None:
        """A deleted configuration file no longer counts. Any other text stays readable."""
        self._rested.pop(name, None)
        for segment in self._segments.get(name, []):
            segment.gone = True
        if any(segment.source.nature == "config" for segment in self._segments.get(name, [])):
            self.remove(name)
        self._segments = {n: found for n, found in self._segments.items() if not all(s.dropped for s in found)}

    def _put(self, name: str, sources: list[Source]) -> None:
        self.remove(name)
        self._segments[name] = [self._store.add(source, name) for source in sources]
