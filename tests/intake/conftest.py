import pytest

from condor_doctor import Pasted
from condor_doctor.intake.reader import take_in
from condor_doctor.intake.source import Source
from condor_doctor.intake.spool import Spool
from condor_doctor.logs.matcher import Matcher


class Taken:
    def __init__(self, found):
        self.sources = [item for item in found if isinstance(item, Source)]
        self.skipped = {item.file: item.reason for item in found if not isinstance(item, Source)}
        self.texts = {source.file: source.path.read_text(encoding="utf-8") for source in self.sources}

    @property
    def lanes(self):
        """{(host, name): {original line number: text}}, without blank lines."""
        lanes = {}
        for source in self.sources:
            rows = enumerate(source.path.read_text(encoding="utf-8").split("\n"))
            lines = {source.line_number(row): line for row, line in rows if line.strip()}
            lanes.setdefault((source.host, source.called), {}).update(lines)
        return lanes

    @property
    def lines(self):
        return [line for _, line in sorted(item for lane in self.lanes.values() for item in lane.items())]


@pytest.fixture(scope="session")
def matcher(rules):
    return Matcher(rules.events.values())


@pytest.fixture
def take(rules, matcher, tmp_path):
    """Takes in a path, a paste, or bytes under a file name."""
    spool = Spool()

    def take_one(given, name=None):
        if name:
            (tmp_path / name).write_bytes(given.encode() if isinstance(given, str) else given)
            given = tmp_path / name
        inputs = [Pasted(given) if isinstance(given, str | bytes) else given]
        return Taken(list(take_in(inputs, spool, rules.files, lambda *_: None, event_of=matcher.event_of)))

    yield take_one
    spool.close()
