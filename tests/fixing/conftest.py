import pytest
from click.testing import CliRunner

from condor_doctor.cli.main import cli

ROOT = "LOCAL_CONFIG_DIR = $(CONFIG_ROOT)/config.d\nLOCAL_CONFIG_FILE = $(CONFIG_ROOT)/condor_config.local\n"


@pytest.fixture(autouse=True)
def own_history(tmp_path, monkeypatch):
    """Each test has its own history, and finds no HTCondor on this computer."""
    monkeypatch.setattr("condor_doctor.fixing.history.settings_folder", lambda: tmp_path / "settings")
    monkeypatch.setenv("CONDOR_CONFIG", str(tmp_path / "no-such-file"))


@pytest.fixture
def installed(write):
    """Writes a configuration that reads config.d and condor_config.local, and gives its root file."""

    def install(files, root=""):
        text = f"{ROOT}REQUIRE_LOCAL_CONFIG_FILE = false\n{root}"
        folder = write({"condor_config": text, **files}, "etc")
        (folder / "config.d").mkdir(exist_ok=True)
        return folder / "condor_config"

    return install


@pytest.fixture
def doctor():
    return lambda *arguments: CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False)
