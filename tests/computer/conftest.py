import pytest

from tests.computer.computer import Computer


@pytest.fixture
def computer(tmp_path, monkeypatch):
    return Computer(tmp_path / "condor", monkeypatch)
