"""Files that are edited rather than appended to, such as configuration. Each change takes them in again."""

import io
from dataclasses import replace
from pathlib import Path

from condor_doctor.intake.decoding import NotText, utf8_chunks
from condor_doctor.intake.reader import take_in
from condor_doctor.intake.source import Skipped, Source
from condor_doctor.ruleset.model import Files
from condor_doctor.watch.store import Segment, Store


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

    def put_config(self, template: Source, data: bytes) -> None:
        if any(segment.source.original == data for segment in self._segments.get(template.file, [])):
            return
        text, path = text_of(data) or b"", self._store.new_path()
        cut = text[-1:] not in (b"", b"\n")
        path.write_bytes(text + b"\n" * cut)
        self._put(template.file, [replace(template, path=path, nature="config", original=data, cut=cut)])

    def put(self, template: Source, path: Path, files: Files) -> list[Skipped]:
        def renamed(file: str) -> str:
            return template.file + (file.removeprefix(path.name) if file.startswith(path.name) else f"/{file}")

        found = list(take_in([path], self._store.spool, files, lambda share, doing: None))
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
        for segment in self._segments.get(name, []):
            segment.gone = True
            if segment.source.nature == "config":
                self._store.remove(segment)
        self._segments = {n: found for n, found in self._segments.items() if not all(s.dropped for s in found)}

    def _put(self, name: str, sources: list[Source]) -> None:
        self.remove(name)
        self._segments[name] = [self._store.add(source, name) for source in sources]
