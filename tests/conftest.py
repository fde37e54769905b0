import os
import zipfile

import pytest
from hypothesis import HealthCheck, settings

from condor_doctor import Investigation, load_rules

if os.name != "nt":  # there, Qt's offscreen platform has no fonts
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.fixture(scope="session", autouse=True)
def home(tmp_path_factory):
    """No test sees or touches the real settings."""
    folder = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CONDOR_DOCTOR_HOME", str(folder))
        yield folder


@pytest.fixture(scope="session")
def rules(home):
    return load_rules()


@pytest.fixture
def investigation(rules):
    with Investigation(rules) as opened:
        yield opened


@pytest.fixture
def write(tmp_path):
    """Writes {path: text or bytes} as a folder, or as a zip if the name says so."""

    def write_files(files, name="logs"):
        target = tmp_path / name
        data = {path: text.encode() if isinstance(text, str) else text for path, text in files.items()}
        if name.endswith(".zip"):
            with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
                for path, content in data.items():
                    archive.writestr(path, content)
        else:
            for path, content in data.items():
                (target / path).parent.mkdir(parents=True, exist_ok=True)
                (target / path).write_bytes(content)
        return target

    return write_files


@pytest.fixture
def load(investigation, write):
    """Opens {path: text} and gives the pool."""

    def load_files(files, name="logs"):
        investigation.add([write(files, name)])
        return investigation.state.pool

    return load_files
