"""A check of a computer answers the wizard's questions, for that computer only."""

import pytest

from condor_doctor import Pasted
from condor_doctor.computer.check import check_computer
from tests.computer.conftest import computer  # noqa: F401
from tests.diagnosis.test_wizard import all_questions, answered
from tests.samples import banner, stamped

DIED = banner("master") + stamped("The STARTD (pid 120) exited with status 4")


@pytest.fixture
def check_of(computer):  # noqa: F811
    return lambda host: Pasted(check_computer(computer.site).text(host), "check", host)


@pytest.mark.parametrize(
    ("running", "label"),
    [(["MASTER", "SHARED_PORT", "SCHEDD"], "All that"), (["MASTER", "SHARED_PORT"], "The master is"), ([], "None")],
)
def test_a_check_answers_which_programs_run(investigation, computer, check_of, running, label):  # noqa: F811
    computer.running = running
    investigation.add([check_of("desk4")])
    investigation.set_symptom("wont-start")
    answer = answered(investigation)["running-programs"]
    assert answer.label.startswith(label) and answer.citation
    assert "running-programs" not in all_questions(investigation)


@pytest.mark.parametrize(("checked", "is_asked"), [("node2", False), ("desk4", True)])
def test_a_check_settles_only_questions_about_its_own_host(investigation, write, check_of, checked, is_asked):
    investigation.add([write({"node2/MasterLog": DIED, "desk4/SchedLog": banner("schedd", address="<10.1.0.4:9618>")})])
    investigation.add([check_of(checked)])
    investigation.set_symptom("wont-start")
    assert investigation.diagnosis.findings[0].hosts == ("node2",)
    assert ("running-programs" in all_questions(investigation)) == is_asked
