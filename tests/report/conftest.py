import pytest

from condor_doctor.report.draft import Choices, Draft
from condor_doctor.report.standins import StandIns
from tests.report.helpers import members


@pytest.fixture(autouse=True)
def no_stand_ins(home):
    yield
    StandIns.path().unlink(missing_ok=True)


@pytest.fixture
def send(investigation, tmp_path):
    """Writes what is open as a report, and gives its path."""

    def send_as(name="help.zip", **choices):
        with Draft(investigation.state) as draft:
            draft.write(tmp_path / name, Choices(**choices), lambda *_: None)
        return tmp_path / name

    return send_as


@pytest.fixture
def redact(load, send):
    """Gives lines as they come out, from the log of a machine called cm.acme.org."""

    def redact_lines(*lines, host="cm.acme.org", **choices):
        address = f"<10.1.2.3:9618?addrs=10.1.2.3-9618&alias={host}&noUDP&sock=master_4100_a1b2>"
        start = f"03/04/24 10:00:00 DaemonCore: command socket at {address}\n"  # too long to be wrapped mail
        load({"MasterLog": start + "".join(f"{line}\n" for line in lines)})
        return members(send(**choices))["MasterLog"].splitlines()[1:]

    return redact_lines
