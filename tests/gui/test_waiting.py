"""The card that says why jobs wait."""

from PySide6.QtWidgets import QApplication

from condor_doctor_gui.waiting.card import WaitCard
from tests.classad.pools import child, job, slot, written
from tests.diagnosis.test_waiting import ANALYSIS, BRANCH


def open_pool(user, write, jobs, slots):
    user.drop(write({"ap/jobs.ads": written(*jobs), "ap/slots.ads": written(*slots)}))
    user.wait()
    (card,) = (card for card in user.panel.findChildren(WaitCard) if card.isVisible())
    return card


def test_the_table_and_trying_another_value(user, write):
    card = open_pool(user, write, [job(RequestMemory=20480)], [slot("small", 2, 4096), slot("large", 8, 16384)])
    assert "the largest machine has 16 GB" in user.sees(card) and "✕ 0 of 2" in user.sees(card)
    assert "TARGET.Arch" not in user.sees(card)
    user.click("Conditions that all machines meet", card)
    assert "TARGET.Arch" in user.sees(card)
    for text, said in (("lots", "Write a number"), ("17 GB", "would fit no machine"), ("4 GB", "would fit 2 machines")):
        user.type(card.value, text)
        user.wait()
        assert said in user.sees(card)
    assert "condor_qedit 7.0 RequestMemory 4096" in user.sees(card)
    user.click("Copy", card)
    assert QApplication.clipboard().text() == "condor_qedit 7.0 RequestMemory 16384"


def test_waiting_ones_turn_is_said_to_be_no_fault(user, write):
    card = open_pool(user, write, [job()], [slot("wn", 1, 4096, 1), child("wn")])
    assert "It waits its turn, which is no fault." in user.sees(card)
    assert not user.state.analysis.diagnosis.findings


def test_from_no_logs_the_symptom_and_one_paste_give_the_reason(user):
    user.click("No logs yet?")
    user.click("Jobs stay idle")
    assert "condor_q -better-analyze" in user.sees(user.panel)
    QApplication.clipboard().setText(ANALYSIS.format(job="001.000", table=BRANCH, rejected=4, busy=0))
    user.press("Ctrl+V")
    assert "Job 1.0 cannot start: no machine meets TARGET.HasSolver" in user.sees(user.panel)
