import pytest

from tests.machine.computer import Computer


@pytest.fixture
def computer(tmp_path, monkeypatch):
    return Computer(tmp_path / "condor", monkeypatch)
