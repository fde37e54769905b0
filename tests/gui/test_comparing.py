"""Comparing in the window: from a finding, with a good day, and taking over a value."""

import pytest
from PySide6.QtWidgets import QFileDialog

from condor_doctor import Investigation
from tests.changes.site import Site

UNRESOLVED = "Can't resolve collector bos.acme.org; skipping update"


@pytest.fixture
def site(tmp_path, rules):
    """node2 has a mistyped manager, and had none on the good day."""
    made = Site(tmp_path / "pool", None)
    with Investigation(rules) as good:
        good.add([made.folder])
        good.save(tmp_path / "good.cdoctor")
    made.at("10:00:00").add("node2", "CONDOR_HOST = bos.acme.org\nRack = <b>7</b>")
    made.at("10:00:05").reload("node2")
    made.log("node2", "StartLog", UNRESOLVED)
    return made


@pytest.fixture
def page(user, site):
    user.drop(site.folder)
    user.click("Compare with a machine that works")
    return user.window.features["comparing"].tab.page


def listed(page):
    return [[cell.text for cell in row.cells] for row in page.table.rows]


def test_a_finding_is_compared_with_a_sound_peer(user, page):
    assert (page.machine.currentText(), page.peer.currentText()) == ("node2", "node1")
    assert listed(page)[0] == ["! Setting: CONDOR_HOST", "bos.acme.org", "boss.acme.org"]
    assert "It can bring this on" in user.sees(page)
    assert ["Setting: Rack", "<b>7</b>", "(not set)"] in listed(page)
    assert "Setting: NUM_CPUS" not in [name for name, *_ in listed(page)]
    user.click(page.ordinary)
    assert listed(page)[-1] == ["Setting: NUM_CPUS", "6", "4"]
    user.choose(page.peer, "node3")
    assert listed(page)[-1] == ["Setting: NUM_CPUS", "6", "8"]
    user.press("Ctrl+End", page.table)
    assert "suits only that machine" in user.sees(page)


def test_the_peers_value_becomes_a_guided_edit(user, page):
    user.click("Take over the other's value")
    dialog = user.window.features["fixing"].dialog
    user.qtbot.waitUntil(lambda: "Set CONDOR_HOST as on node1" in user.sees(dialog))
    user.qtbot.waitUntil(lambda: "+CONDOR_HOST = boss.acme.org" in dialog.diff.toPlainText())


def test_a_message_leads_to_its_line(user, page):
    user.press("Down", page.table)
    user.click("Show the line", page)
    assert not page.isVisible()
    assert UNRESOLVED in user.sees()


def test_a_good_day_is_the_peer_and_adds_nothing_to_what_is_open(user, page, tmp_path, monkeypatch):
    sources = user.state.sources
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "good.cdoctor"), ""))
    user.click("Open a good day")
    assert "node2 on the good day: boss.acme.org" in user.sees(page)
    assert user.state.sources == sources
    user.click("Close the good day")
    assert page.peer.currentText() == "node1"


def test_a_good_day_that_cannot_be_read_changes_nothing(user, page, tmp_path, monkeypatch):
    (tmp_path / "bad.cdoctor").write_text("no zip")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "bad.cdoctor"), ""))
    user.click("Open a good day")
    assert "is damaged" in user.sees()
    assert page.peer.currentText() == "node1"


def test_a_machine_alone_is_told_what_to_add(user, site):
    user.drop(site.folder / "node2")
    user.click("Compare with a machine that works")
    assert "No machine of the same kind is known to work" in user.sees()
