"""A finding begins with the change behind it and offers the former value. A change that is not behind it stays out."""

import pytest

from condor_doctor import Investigation
from condor_doctor.app.fixing import preview, proposals_for
from condor_doctor.config.knowledge import is_known
from condor_doctor.report.draft import Choices, Draft
from condor_doctor.report.standins import StandIns
from condor_doctor.ruleset.changes import fits
from condor_doctor.ruleset.loader import change_rules, part_rules
from tests.changes.site import LOCAL, NODES, address
from tests.machines.pools import Batch

UNRESOLVED = "Can't resolve collector bos.acme.org; skipping update"
DISK_FULL = "ERROR: failed to write to /var/lib/condor/spool/job_queue.log, errno = 28 (No space left on device)"
NO_WRAPPER = "(pid:80) Cannot find/execute USER_JOB_WRAPPER file /opt/site/wrap"


def first(state):
    return state.analysis.diagnosis.findings[0]


def changes_told(finding):
    return [step.says for step in finding.story if step.kind == "change"]


def edits_of(fix):
    return [(host, one.action, one.name, one.value) for host, changes in fix.changes.items() for one in changes]


def is_blamed(finding):
    return (
        bool(changes_told(finding)) or "changed" in finding.headline or any("back as" in f.title for f in finding.fixes)
    )


def mistype(site, at="10:00:00", reloaded="10:00:05"):
    site.edit("node2", "CONDOR_HOST = bos.acme.org", at, reloaded)
    site.log("node2", "StartLog", UNRESOLVED)
    return site.look()


@pytest.mark.parametrize("watched", [(), ("node2",)], ids=["the pool", "that machine alone"])
def test_a_mistyped_manager_comes_first_with_its_former_value(site, watched):
    finding = first(mistype(site.watch(*watched)))
    assert (finding.cause, finding.confidence, finding.hosts) == ("config.condor-host-wrong", "likely", ("node2",))
    assert finding.headline.endswith("in the wrong place, after CONDOR_HOST was changed at 10:00:00")
    assert [step.says for step in finding.story[:2]] == [
        "CONDOR_HOST on node2 was changed from boss.acme.org to bos.acme.org at 10:00:00.",
        "The configuration of node2 was reloaded at 10:00:05, and the errors began in that second.",
    ]
    assert edits_of(finding.fixes[0]) == [("node2", "set", "CONDOR_HOST", "boss.acme.org")]


def test_the_former_value_is_still_offered_after_saving_and_goes_into_the_file(site, tmp_path, rules, monkeypatch):
    monkeypatch.setenv("CONDOR_DOCTOR_HOME", str(tmp_path / "home"))
    mistype(site.watch("node2"))
    site.investigation.save(tmp_path / "day.cdoctor")
    with Investigation(rules) as later:
        later.add([tmp_path / "day.cdoctor"])
        (proposal,) = proposals_for(first(later.state).fixes[0], later.state.pool)
        preview(proposal, site.folder / "node2/condor_config", None).apply(None)
    assert (site.folder / "node2" / LOCAL).read_text() == "NUM_CPUS = 6\nCONDOR_HOST = boss.acme.org\n"


def test_the_macro_that_was_edited_is_put_back_and_not_the_setting_that_uses_it(site):
    site.add("node2", "HEAD = boss\nCONDOR_HOST = $(HEAD).acme.org")
    site.watch().edit("node2", "HEAD = bos")
    site.log("node2", "StartLog", UNRESOLVED)
    assert edits_of(first(site.look()).fixes[0]) == [("node2", "set", "HEAD", "boss")]


def test_of_several_edits_only_that_which_touches_the_fault_is_put_back(site):
    site.watch().at("09:59:00").add("node2", "RANK = 5\nSTARTD_DEBUG = D_FULLDEBUG")
    site.look()
    finding = first(mistype(site))
    assert len(changes_told(finding)) == 2
    assert edits_of(finding.fixes[0]) == [("node2", "set", "CONDOR_HOST", "boss.acme.org")]


def test_a_second_wrong_value_leads_back_to_the_first_right_one(site):
    mistype(site.watch())
    site.edit("node2", "CONDOR_HOST = bosss.acme.org", "10:02:00", "10:02:05")
    site.log("node2", "StartLog", UNRESOLVED.replace("bos.", "bosss."))
    assert edits_of(first(site.look()).fixes[0]) == [("node2", "set", "CONDOR_HOST", "boss.acme.org")]


def test_the_edit_that_fixes_it_is_not_blamed_for_a_last_error(site):
    mistype(site.watch())
    site.edit("node2", "CONDOR_HOST = boss.acme.org", "10:20:00", "10:20:05")
    site.log("node2", "StartLog", UNRESOLVED)
    offered = [edit for one in site.look().analysis.diagnosis.findings for fix in one.fixes for edit in edits_of(fix)]
    assert offered
    assert "bos.acme.org" not in [value for *_, value in offered]


def test_the_same_slip_again_is_told_again(site):
    mistype(site.watch())
    site.edit("node2", "CONDOR_HOST = boss.acme.org", "10:01:00", "10:01:05")
    finding = first(mistype(site, "10:03:00", "10:03:05"))
    assert finding.headline.endswith("at 10:03:00")
    assert edits_of(finding.fixes[0]) == [("node2", "set", "CONDOR_HOST", "boss.acme.org")]


@pytest.mark.parametrize(
    ("host", "text", "reloaded", "failed"),
    [
        pytest.param("node2", "RANK = 5", "10:00:05", "10:00:06", id="another part"),
        pytest.param("node1", "CONDOR_HOST = boss", "10:00:05", "10:00:06", id="another machine"),
        pytest.param("node2", "CONDOR_HOST = boss", None, "10:00:06", id="not yet read"),
        pytest.param("node2", "CONDOR_HOST = boss", "10:00:05", "15:00:00", id="it worked for hours"),
    ],
)
def test_an_edit_is_not_blamed_for_a_name_that_stops_resolving(site, host, text, reloaded, failed):
    site.watch().edit(host, text, reloaded=reloaded)
    site.at(failed).log("node2", "StartLog", "Can't resolve collector boss.acme.org; skipping update")
    findings = site.look().analysis.diagnosis.findings
    assert findings
    assert not any(map(is_blamed, findings))


def test_an_edit_is_not_blamed_for_what_began_before_it(site):
    site.watch().at("09:50:00").log("node2", "StartLog", UNRESOLVED)
    assert not any(map(is_blamed, mistype(site).analysis.diagnosis.findings))


@pytest.mark.parametrize("text", ["", "EXECUTE = /scratch/condor", "RESERVED_DISK = 10"])
def test_a_full_disk_is_not_laid_on_a_reload_or_on_another_folder(site, text):
    site.watch().edit("boss", text)
    site.log("boss", "SchedLog", DISK_FULL)
    (finding,) = site.look().analysis.diagnosis.findings
    assert (finding.cause, is_blamed(finding)) == ("host.disk-full", False)


def test_harmless_edits_alone_are_no_finding(site):
    state = site.watch().edit("node2", "START = true && true\nUPDATE_INTERVAL = 60\nUSER_JOB_WRAPPER = /opt/site/wrap")
    assert not state.analysis.diagnosis.findings


def test_an_error_that_no_cause_knows_is_laid_on_the_edit_that_it_names(site):
    site.watch().edit("node3", "USER_JOB_WRAPPER = /opt/site/wrap")
    site.at("13:00:00").log("node3", "StarterLog.slot1", NO_WRAPPER)
    finding = first(site.look())
    assert finding.headline == "node3 has errors, after USER_JOB_WRAPPER was changed at 10:00:00"
    assert (finding.confidence, edits_of(finding.fixes[0])) == ("likely", [("node3", "unset", "USER_JOB_WRAPPER", "")])


def test_a_machine_that_is_closed_says_so_once_it_has_read_the_line(site):
    assert not site.watch().edit("node1", "START = false", reloaded=None).analysis.diagnosis.findings
    site.at("10:05:00").reload("node1")
    finding = first(site.look())
    assert finding.headline == "node1 takes no jobs, after START was changed at 10:00:00"
    assert "on purpose" in finding.fixes[0].risk
    assert not site.edit("node1", "START = true", "10:10:00", "10:10:05").analysis.diagnosis.findings


def test_a_line_that_cannot_be_read_is_told_with_its_moment(site):
    finding = first(site.watch().edit("node1", "NUM_CPUS 3"))
    assert finding.cause == "config.syntax-error"
    assert changes_told(finding)[0] == f"The file {LOCAL} on node1 was saved at 10:00:00."


def test_without_a_watch_the_story_begins_with_the_reload_and_names_the_odd_setting(site):
    site.add("node3", "USER_JOB_WRAPPER = /opt/site/wrap")
    site.at("10:00:00").reload("node3")
    site.at("10:00:20").log("node3", "StarterLog.slot1", NO_WRAPPER)
    finding = first(site.open())
    assert finding.story[0].says.endswith("reloaded at 10:00:00, and the errors began 20 seconds later.")
    assert (
        finding.story[-1].says == "Only node3 has USER_JOB_WRAPPER = /opt/site/wrap. On node1 and node2 it is not set."
    )
    assert finding.fixes[0].title == "Set USER_JOB_WRAPPER as on node1"


def test_putting_a_value_back_and_taking_the_machine_out_are_tried_apart(site):
    site.watch().edit("node2", "USER_JOB_WRAPPER = /opt/site/wrap")
    error = "sim: error while loading shared libraries: libgsl.so.27: cannot open shared object file\n"
    site.at("10:20:00").write("boss", "sweep.7.12.err", error)
    batch = Batch().runs("node1", 6, "ok").runs("node3", 6, "ok").runs("node2", 9, "127", at=19, every=1)
    (events,) = batch.files().values()
    site.write("boss", "sweep.log", events.replace("example.org", "acme.org").replace("10.1.0.", "192.0.2.1"))
    site.look()
    fixes = first(site.open()).fixes
    assert fixes[0].title == "Put USER_JOB_WRAPPER back as before"
    assert fixes[-1].title.startswith("Take the machine out")
    assert len({fix.index for fix in fixes}) == len(fixes)


def test_another_machines_own_address_is_never_offered(site):
    for node in NODES:
        site.at("08:00:00").add(node, f"NETWORK_INTERFACE = {address(node)[1:11] if node != 'node2' else '127.0.0.1'}")
    site.at("10:00:00").start("node2", address="<127.0.0.1:9618?alias=node2.acme.org>")
    finding = first(site.open())
    assert finding.cause == "net.loopback-address"
    assert finding.story[0].says.startswith("The address of node2 changed from 192.0.2.12 to 127.0.0.1 at 10:00:00")
    assert "192.0.2.11" not in [value for fix in finding.fixes for *_, value in edits_of(fix)]


def test_a_crash_is_told_after_the_upgrade_of_the_day_before(site):
    site.at("10:00:00").start("node1", version="24.0.1")
    site.write("node1", "MasterLog", "03/05/24 02:00:00 The STARTD (pid 100) died due to signal 11\n", "a")
    assert changes_told(first(site.open())) == [
        "HTCondor on node1 went from version 23.0.4 to 24.0.1 on 4 Mar at 10:00:00, "
        "and the errors began 16 hours later."
    ]


def test_the_parts_name_only_what_exists(rules):
    parts = part_rules().parts
    causes = [name for part in parts for name in (*part.causes, *part.if_quoted)]
    causes += [name for rule in change_rules().brings_on for name in rule.causes]
    events = [*part_rules().ordinary.events, *(name for part in parts for name in part.events)]
    assert [name for name in events if not any(fits(event, [name]) for event in rules.events)] == []
    assert [name for part in parts for name in part.settings if "*" not in name and not is_known(name)] == []
    wanted = ["host.fails-jobs", "job.software-missing", "config.queue-limit-reached", "job.site-rule-refused"]
    assert [name for name in causes if not any(fits(cause, [name]) for cause in [*rules.causes, *wanted])] == []


def test_a_second_slip_does_not_bring_back_the_first(site):
    site.watch().edit("node3", "USER_JOB_WRAPPER = /opt/site/wrap")
    site.log("node3", "StarterLog.slot1", NO_WRAPPER)
    site.edit("node3", "USER_JOB_WRAPPER =", "10:01:00", "10:01:05")
    site.log("node3", "StarterLog.slot1", "(pid:90) Create_Process succeeded, pid=91")
    site.edit("node3", "STARTER = /opt/new/starter", "10:02:00", "10:02:05")
    site.log("node3", "StartLog", "Failed to execute /opt/new/starter!")
    (finding,) = [one for one in site.look().analysis.diagnosis.findings if one.current]
    assert finding.headline.endswith("STARTER was changed at 10:02:00")


def test_an_edit_is_not_blamed_for_what_all_machines_suffer(site):
    site.watch().edit("node2", "CONDOR_HOST = boss")
    for node in NODES:
        site.at("10:01:00").log(node, "StartLog", *[f"Failed to start non-blocking update to {address('boss')}."] * 3)
    assert not any(map(is_blamed, site.look().analysis.diagnosis.findings))


def test_a_machine_is_not_offered_its_own_name_as_the_managers(site):
    site.watch("node2").edit("node2", "CONDOR_HOST = nodes2.acme.org")
    site.log("node2", "StartLog", UNRESOLVED.replace("bos.", "nodes2."))
    values = [value for fix in first(site.look()).fixes for *_, value in edits_of(fix)]
    assert (values[0], "node2.acme.org" in values) == ("boss.acme.org", False)


def test_every_report_tells_the_change_with_stand_ins(site, tmp_path):
    mistype(site.watch())
    site.edit("node2", "CONDOR_HOST = bosss.acme.org", "10:02:00", "10:02:05")  # the first edit now has no line
    with Draft(site.investigation.state) as draft:
        for name in ("help.html", "help.txt"):
            draft.write(tmp_path / name, Choices(), lambda *_: None)
            text = (tmp_path / name).read_text(encoding="utf-8")
            assert "was changed from" in " ".join(text.split())
            assert "acme" not in text
    StandIns.path().unlink()
