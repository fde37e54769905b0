import pytest

from tests.computer.computer import Computer
from tests.computer.tools import Tools


@pytest.fixture
def computer(tmp_path, monkeypatch):
    return Computer(tmp_path / "condor", monkeypatch)


@pytest.fixture
def tools(computer):
    return Tools(computer)
