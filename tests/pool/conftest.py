from pathlib import Path

import pytest

from tests.pool.lab import Lab


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.pool)


@pytest.fixture
def idle_lab(request, tmp_path):
    """Hosts on which HTCondor is not started yet. Parametrize it indirectly with "sid" for HTCondor 25."""
    lab = Lab(tmp_path / "pool", getattr(request, "param", "trixie"))
    try:
        lab.up(start=False)
        yield lab
    finally:
        lab.down()


@pytest.fixture
def lab(idle_lab):
    """A healthy pool that is ready for jobs."""
    idle_lab.start()
    idle_lab.wait()
    return idle_lab
