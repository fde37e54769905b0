import pytest

from condor_doctor.watch.store import Limits
from condor_doctor.watch.watch import Watch
from tests.watch.watched import Watched


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "log").mkdir()
    return tmp_path / "log"


@pytest.fixture
def watch(investigation, folder):
    """Begins to watch the folder, with these limits. The test polls by hand."""

    def begin(**limits):
        watching = Watch(investigation, Limits(**{"patience": 3600} | limits))
        watching.add(folder)
        return Watched(watching, folder)

    return begin
