"""Files that are edited rather than appended to, such as configuration. Each change takes them in again."""

import io
import time
from dataclasses import replace
from pathlib import Path

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import unreported
from condor_doctor.intake.decoding import NotText, utf8_chunks
from condor_doctor.intake.reader import take_in
from condor_doctor.intake.source import Skipped, Source
from condor_doctor.ruleset.files import Files
from condor_doctor.watch.store import Segment, Store

_REST = 10  # a large file that keeps changing may take one part in this many of the time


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

    def put_config(self, template: Source, data: bytes) -> None:
        if any(segment.source.original == data for segment in self._segments.get(template.file, [])):
            return
        text, path = text_of(data) or b"", self._store.new_path()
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

    def remove(self, name: str) -> None:
        for segment in self._segments.pop(name, []):
            self._store.remove(segment)

    def lose(self, name: str) -> None:
        """A deleted configuration file no longer counts. Any other text stays readable."""
        self._rested.pop(name, None)
        for segment in self._segments.get(name, []):
            segment.gone = True
            if segment.source.nature == "config":
                self._store.remove(segment)
        self._segments = {n: found for n, found in self._segments.items() if not all(s.dropped for s in found)}

    def _put(self, name: str, sources: list[Source]) -> None:
        self.remove(name)
        self._segments[name] = [self._store.add(source, name) for source in sources]
