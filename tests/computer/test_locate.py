import sys
from types import SimpleNamespace

import psutil
import pytest

from condor_doctor.common.errors import InputError
from condor_doctor.computer import locate as module
from condor_doctor.computer.locate import locate

TOOL = "condor_reconfig.exe" if sys.platform == "win32" else "condor_reconfig"


@pytest.fixture(autouse=True)
def bare_computer(monkeypatch, tmp_path):
    monkeypatch.setattr(module, "_registered", list)
    monkeypatch.setattr(module, "_usual_places", lambda environ: [tmp_path / "usual" / "condor_config"])
    monkeypatch.setattr(psutil, "process_iter", lambda names: [])


def install(write, name):
    files = {
        "condor_config": "RELEASE_DIR = $(CONFIG_ROOT)\nLOCAL_CONFIG_FILE = $(CONFIG_ROOT)/local\n",
        "local": "LOG = $(RELEASE_DIR)/elsewhere\n",
        "elsewhere/MasterLog": "** $CondorVersion: 8.8.1 $\n** $CondorVersion: 9.0.17 Oct 04 2022 $\n",
        f"bin/{TOOL}": "",
    }
    return write(files, name)


def test_the_environment_comes_first_and_the_whole_chain_is_read(write):
    install(write, "usual")
    folder = install(write, "named")
    found = locate({"CONDOR_CONFIG": str(folder / "condor_config")})
    assert (found.root, found.log, found.bin) == (folder / "condor_config", folder / "elsewhere", folder / "bin")
    assert found.version == (9, 0, 17)
    assert found.tool("condor_reconfig") == folder / "bin" / TOOL
    assert found.tool("condor_fetchlog") is None


def test_a_usual_place(write):
    folder = install(write, "usual")
    assert locate({}).root == folder / "condor_config"


def test_beside_a_running_master_whose_environment_is_closed(write, monkeypatch):
    def closed():
        raise psutil.AccessDenied

    folder = install(write, "odd")
    master = SimpleNamespace(info={"name": "condor_master.exe"}, environ=closed, exe=lambda: str(folder / "bin/m"))
    monkeypatch.setattr(psutil, "process_iter", lambda names: [SimpleNamespace(info={"name": None}), master])
    assert locate({}).found_by == "the running condor_master"


def test_a_wrong_variable_is_not_passed_over(write, tmp_path):
    install(write, "usual")
    with pytest.raises(InputError, match=r"CONDOR_CONFIG names .*gone"):
        locate({"CONDOR_CONFIG": str(tmp_path / "gone")})


def test_the_error_says_where_it_looked(tmp_path):
    with pytest.raises(InputError) as raised:
        locate({})
    assert str(tmp_path / "usual" / "condor_config") in str(raised.value)
