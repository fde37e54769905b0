"""Each kind of change becomes one mark, and former values are kept as safely as all else."""

import base64
import json
import os
import shutil

import pytest

from condor_doctor import Investigation
from condor_doctor.app.fixing import for_host, preview
from condor_doctor.app.model import Change
from condor_doctor.report.draft import Choices, Draft
from condor_doctor.report.standins import StandIns
from condor_doctor.watch.watch import Watch
from tests.changes.site import LOCAL, NODES, RELOAD, marks
from tests.report.helpers import members

TYPO = ("10:00:00", "edit", "CONDOR_HOST on node2 was changed from boss.acme.org to bos.acme.org.")
RELOADED = ("10:00:05", "reconfiguration", "The configuration of node2 was reloaded.")


def stored_text(path):
    found = members(path)
    manifest = json.loads(found["investigation.json"])
    packed = [base64.b64decode(one["original"] or "").decode() for one in manifest["sources"] + manifest["former"]]
    return "\n".join([*found, *found.values(), *packed])


def reopened(path, rules):
    with Investigation(rules) as other:
        other.add([path])
        return marks(other.state)


def test_a_first_start_is_no_change(site):
    assert marks(site.open()) == []


def test_what_several_daemons_log_is_one_change(site):
    site.at("10:00:05").reload("node2")
    site.at("11:00:00").start("node1", version="24.0.1", address="<192.0.2.77:9618?alias=node1.acme.org>")
    site.at("11:30:00").log("node3", "StartLog", RELOAD)
    assert marks(site.open()) == [
        RELOADED,
        ("11:00:00", "restart", "HTCondor was restarted on node1."),
        ("11:00:00", "upgrade", "HTCondor on node1 went from version 23.0.4 to 24.0.1."),
        ("11:00:00", "new-address", "The address of node1 changed from 192.0.2.11 to 192.0.2.77."),
        ("11:30:00", "reconfiguration", "The configuration of node3 was reloaded."),
    ]


def test_a_daemon_that_its_master_starts_again_is_no_change(site):
    site.at("10:00:00").log("node1", "StartLog", "** condor_startd (CONDOR_STARTD) STARTING UP")
    assert marks(site.open()) == []


def test_a_file_that_a_daemon_begins_to_read_shows_which_settings_are_new(site):
    def list_sources(*names):
        paths = (f"   /etc/condor/config.d/{name}" for name in names)
        site.log("node1", "MasterLog", "Using local config sources: ", *paths, "CLASSAD_CACHING is OFF")

    list_sources("10-pool", "20-old")
    site.write("node1", "config.d/30-new", "START = false\n")
    site.at("10:00:00").start("node1")
    list_sources("10-pool", "30-new")
    assert {text for _, _, text in marks(site.open())} == {
        "HTCondor was restarted on node1.",
        "HTCondor on node1 began to read /etc/condor/config.d/30-new.",
        "HTCondor on node1 stopped reading /etc/condor/config.d/20-old.",
        "START on node1 was changed from True to false.",
    }


def test_an_edit_is_seen_with_both_values(site):
    assert marks(site.watch().edit("node2", "CONDOR_HOST = bos.acme.org")) == [TYPO, RELOADED]


def test_files_that_come_and_go_are_edits(site):
    site.watch().at("10:00:00").write("node1", "config.d/50-gpu", "GPU_DISCOVERY_EXTRA = -nested\n")
    site.look()
    site.at("10:10:00").look()
    (site.folder / "node1/config.d/50-gpu").unlink()
    first, second = marks(site.look())
    assert first[:2] == ("10:00:00", "edit")
    assert "to -nested" in first[2]
    assert second[:2] == ("10:10:00", "edit")
    assert "-nested" in second[2]


@pytest.mark.parametrize("moment", ["empty", "away"])
def test_a_file_that_is_caught_while_it_is_saved_is_one_edit(site, moment):
    site.watch().at("10:00:00")
    if moment == "empty":
        site.write("node2", LOCAL, "")
    else:
        (site.folder / "node2" / LOCAL).unlink()
    site.look()
    site.at("10:00:01").write("node2", LOCAL, "NUM_CPUS = 6\nCONDOR_HOST = bos.acme.org\n")
    assert marks(site.look()) == [TYPO]


def test_a_comment_changes_no_setting_and_an_editors_backup_nothing(site):
    site.watch().at("10:00:00").add("node2", "# bought in 2019")
    site.write("node2", "config.d/10-pool~", "CONDOR_HOST = old.acme.org\n")
    assert marks(site.look()) == [("10:00:00", "file", f"The file {LOCAL} on node2 was saved.")]


def test_a_file_that_is_rewritten_all_day_keeps_its_last_versions(site):
    site.watch()
    for minute in range(30):
        site.at(f"10:{minute:02}:00").write("node2", LOCAL, f"NUM_CPUS = {100 + minute}\n")
        site.watching.poll()
    found = marks(site.look())
    assert len(found) == 20
    assert found[0] == ("10:10:00", "edit", "NUM_CPUS on node2 was changed from 109 to 110.")


def test_a_machine_in_another_time_zone_has_its_edits_on_its_own_clock(site):
    site.watch("node2").at("10:00:00")
    site.now -= 3 * 3600
    site.watching.poll()
    site.add("node2", "CONDOR_HOST = bos.acme.org")
    site.reload("node2")
    assert marks(site.look())[0] == TYPO


def test_the_time_of_a_file_counts_unless_copying_set_it(site, rules):
    site.at("10:00:00").add("node2", "START = false")
    site.at("10:00:05").reload("node2")
    assert marks(site.open()) == [("10:00:00", "file", f"The file {LOCAL} on node2 was saved."), RELOADED]
    for copied in (site.now + 1, site.now + 3600, site.now + 40 * 86400):
        for path in site.folder.rglob("*"):
            os.utime(path, (copied, copied))
        assert reopened(site.folder, rules) == [RELOADED]


def test_a_newer_copy_shows_what_was_edited(site, tmp_path):
    site.investigation.add([shutil.copytree(site.folder, tmp_path / "before" / "pool")])
    site.at("10:00:00").add("node2", "CONDOR_HOST = bos.acme.org")
    site.at("10:00:05").reload("node2")
    assert marks(site.open()) == [TYPO, RELOADED]


def test_our_own_edit_is_marked(site, monkeypatch, tmp_path):
    monkeypatch.setenv("CONDOR_DOCTOR_HOME", str(tmp_path / "home"))
    pool = site.open().pool
    proposal = for_host("Take jobs", (Change("set", "START", "true"),), pool.host_at("node2"))
    preview(proposal, site.folder / "node2/condor_config", pool).apply(None)
    assert [mark[1:] for mark in marks(site.investigation.state)] == [("fix", "You applied a fix: Take jobs.")]


def test_a_fix_that_was_made_by_hand_is_marked_where_the_logs_ended(site):
    site.at("10:00:00").log("node2", "StartLog", "Can't resolve collector bos.acme.org; skipping update")
    wizard = site.open().wizard
    site.investigation.move(wizard.fix_applied(wizard.finding.fixes[0]))
    assert marks(site.investigation.state) == [
        ("10:00:00", "fix", f"You applied a fix: {wizard.finding.fixes[0].title}.")
    ]


def test_former_values_are_saved_apart_from_todays_files_and_without_secrets(site, tmp_path, rules):
    site.add("node2", "DATABASE_PASSWORD = hunter2-of-old")
    site.watch().at("10:00:00").write("node2", LOCAL, "NUM_CPUS = 6\nCONDOR_HOST = bos.acme.org\n")
    seen = marks(site.look())
    assert seen == [TYPO, ("10:00:00", "edit", "DATABASE_PASSWORD = [secret] was removed on node2.")]
    site.investigation.save(tmp_path / "day.cdoctor")
    assert reopened(tmp_path / "day.cdoctor", rules) == seen
    assert "hunter2" not in stored_text(tmp_path / "day.cdoctor")
    manifest = json.loads(members(tmp_path / "day.cdoctor")["investigation.json"])
    assert [one["file"] for one in manifest["sources"]].count(f"node2/{LOCAL}") == 1


def test_a_name_that_only_a_former_value_has_is_redacted(site, tmp_path, rules):
    site.add("node2", "CREDD_HOST = vaultbox.hidden-lab.net")
    site.watch().edit("node2", "CREDD_HOST = boss.acme.org")
    site.at("10:01:00").write("node2", LOCAL, "NUM_CPUS = 6\n")
    state = site.look()
    with Draft(state) as draft:
        draft.write(tmp_path / "help.zip", Choices(), lambda *_: None)
    StandIns.path().unlink()
    assert not {word for word in ("vaultbox", "hidden-lab", "acme") if word in stored_text(tmp_path / "help.zip")}
    assert [mark[:2] for mark in reopened(tmp_path / "help.zip", rules)] == [mark[:2] for mark in marks(state)]


def test_a_file_that_is_taken_out_takes_its_past_along(site):
    state = site.watch().edit("node2", "CONDOR_HOST = bos.acme.org")
    site.investigation.remove([log.source.id for log in state.pool.logs if log.source.file == f"node2/{LOCAL}"])
    assert marks(site.investigation.state) == [RELOADED]


def test_condor_reconfig_shows_in_the_masters_log_without_a_signal(site):
    site.at("10:00:05").log("node2", "MasterLog", "Reconfiguring all managed daemons.")
    site.at("10:00:10").log("node2", "MasterLog", RELOAD, "Reconfiguring all managed daemons.")
    assert marks(site.open()) == [RELOADED, ("10:00:10", *RELOADED[1:])]


def test_this_computers_edits_are_seen(investigation, tmp_path, monkeypatch):
    root = tmp_path / "condor_config"
    root.write_text("LOG = $(CONFIG_ROOT)/log\nLOCAL_CONFIG_FILE = $(CONFIG_ROOT)/condor_config.local\n")
    (tmp_path / LOCAL).write_text("CONDOR_HOST = boss.acme.org\n")
    (tmp_path / "log").mkdir()
    monkeypatch.setenv("CONDOR_CONFIG", str(root))
    with Watch(investigation) as watch:
        watch.add_this_computer()
        (tmp_path / LOCAL).write_text("CONDOR_HOST = bos.acme.org\n")
        watch.poll()
        watch.update(at_once=True)
    ((_, kind, text),) = marks(investigation.state)
    assert (kind, text.endswith("from boss.acme.org to bos.acme.org.")) == ("edit", True)


def test_configuration_that_is_watched_apart_from_the_logs_belongs_to_their_machine(site):
    for node in NODES:
        logs, settings = site.folder / node / "var/log/condor", site.folder / node / "etc/condor"
        files = list((site.folder / node).iterdir())
        for folder in (logs, settings):
            folder.mkdir(parents=True)
        for path in files:
            path.rename((logs if path.name.endswith("Log") else settings) / path.name)
        site.watch(logs, settings)
    site.at("10:00:00").write("node2", f"etc/condor/{LOCAL}", "CONDOR_HOST = bos.acme.org\n", "a")
    assert marks(site.look()) == [TYPO]
