import pytest

from condor_doctor.watch.watch import Watch
from tests.changes.site import Site


@pytest.fixture
def site(tmp_path, investigation, monkeypatch):
    """A manager and three execute machines that have run since 09:00. `watch` begins to follow them."""
    made = Site(tmp_path / "pool", investigation)
    monkeypatch.setattr("time.time", lambda: made.now)
    with Watch(investigation) as made.watching:
        yield made
