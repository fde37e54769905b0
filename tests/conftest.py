import os
import zipfile

import pytest
from hypothesis import HealthCheck, settings

from condor_doctor import Investigation, load_rules
from tests.accuracy.cases import Cases

if os.name != "nt":  # there, Qt's offscreen platform has no fonts
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
settings.register_profile(
    "quick", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)  # before pytest-xdist reads the marks
def pytest_collection_modifyitems(items):
    """On a real screen only one window has the keyboard, so there the window's tests share one process."""
    for item in items:
        if "qapp" in item.fixturenames and os.environ.get("QT_QPA_PLATFORM") != "offscreen":
            item.add_marker(pytest.mark.xdist_group("screen"))


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """One more than there are cores, since tests of real pools and of watching mostly wait."""
    return min((os.cpu_count() or 1) + 1, 8)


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


@pytest.fixture(scope="session")
def cases(tmp_path_factory):
    """`cases["p001"]` is the folder of one of the recorded cases in tests/accuracy. Do not write into it."""
    return Cases(tmp_path_factory.mktemp("cases"))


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
