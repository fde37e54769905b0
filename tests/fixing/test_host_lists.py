"""In nine releases, one machine in an ALLOW or DENY list stands for all. No advice or edit may set that off."""

import pytest

from condor_doctor import Investigation
from condor_doctor.common.versions import dotted
from condor_doctor.config import knowledge
from condor_doctor.config.hostlists import BUG, single_hosts
from tests.fixing.helpers import LOCAL, contents, denial

WITH_BUG = [dotted(release) for release in knowledge.bug(BUG).releases]
SOUND = ["8.8.17", "23.0.18", "23.8.1", "23.10.19", "24.0.3", "24.3.0", "25.0.1"]


def started(version):
    return f"05/06/24 09:00:00 ** $CondorVersion: {version} 2024-11-01 $\n" if version else ""


@pytest.fixture
def refused(rules, write):
    def fixes(version, line=None):
        log = started(version) + (line or denial())
        with Investigation(rules) as investigation:
            investigation.add([write({"hub/CollectorLog": log, f"hub/{LOCAL}": "ALLOW_DAEMON = 192.0.2.0/28\n"})])
            return investigation.diagnosis.named("sec.host-not-allowed").fixes

    return fixes


def values(fixes):
    return [change.value for fix in fixes for changes in fix.changes.values() for change in changes]


@pytest.fixture
def installation(installed, write):
    def install(version, text="ALLOW_DAEMON = 192.0.2.0/28\n"):
        logs = write({"MasterLog": started(version)}, "log")
        return installed({LOCAL: text}, f"LOG = {logs}\n")

    return install


@pytest.mark.parametrize(
    ("value", "single"),
    [
        ("192.0.2.7, */192.0.2.8 condor@*/192.0.2.9", 3),
        ("192.0.2.7/32, mia@x/192.0.2.7/32, 192.0.2.7/255.255.255.255", 3),
        ("hub, hub.pool.test, condor@*/3d.pool.test, $(IP_ADDRESS)", 4),
        ("192.0.2.7/31, condor@*/192.0.2.0/24, 192.0.2.0/255.255.255.0, 192.0.*, *.pool.test, hub*.pool.test", 0),
        ("mia@pool.test, condor@*, +group, 2001:db8::7, 2001:db8::/32, condor@*/2001:db8::7, $(OTHER)", 0),
        ("*, 192.0.2.7", 0),
        ("condor@*, condor@pool.test/hub, mia@pool.test/hub", 1),
    ],
)
def test_which_entries_set_the_bug_off(value, single):
    assert len(single_hosts(value)) == single


def test_the_rules_name_the_same_releases(rules):
    tests = [evidence.when.where.get("version") for evidence in rules.causes["sec.deny-list-refuses-all"].evidence]
    assert list(filter(None, tests)) == [WITH_BUG]


@pytest.mark.parametrize("version", WITH_BUG)
def test_with_the_bug_the_upgrade_comes_first_and_the_entry_is_safe(refused, version):
    fixes = refused(version)
    assert fixes[0].title.startswith("Upgrade")
    assert values(fixes) == ["$(ALLOW_DAEMON), condor@example.org/192.0.2.31/31"]


def test_a_caller_without_a_name_gets_a_safe_entry_too(refused):
    assert values(refused("24.0.2", denial("unauthenticated@unmapped"))) == ["$(ALLOW_DAEMON), 192.0.2.31/31"]


def test_an_ipv6_address_never_gets_that_mask(refused):
    assert "/31" not in str(refused("24.0.2", denial(peer="2001:db8::7")))


@pytest.mark.parametrize("version", SOUND)
def test_a_sound_release_gets_the_plain_entry_and_no_warning(refused, version):
    fixes = refused(version)
    assert values(fixes) == ["$(ALLOW_DAEMON), condor@example.org/192.0.2.31"]
    assert not any(word in str(fixes) for word in ("23.9", "Upgrade", "bug"))


def test_an_unknown_release_gets_the_warning(refused):
    assert all("condor_version" in fix.risk for fix in refused(None))


@pytest.mark.parametrize(
    ("before", "setting"),
    [
        ("", "ALLOW_DAEMON=$(ALLOW_DAEMON), 192.0.2.31"),
        ("", "deny_write=desk4.pool.test"),
        ("", "COLLECTOR.ALLOW_ADVERTISE_STARTD=condor@*/192.0.2.31/32"),
        ("DESKS = 192.0.*\nALLOW_WRITE = $(DESKS)\n", "DESKS=$(IP_ADDRESS)"),
        ("ALLOW_WRITE = *, 192.0.2.31\n", "ALLOW_WRITE=192.0.2.31"),
    ],
)
def test_a_plain_edit_that_sets_the_bug_off_is_refused(doctor, installation, before, setting):
    root = installation("23.10.18", before)
    files = contents(root.parent)
    result = doctor("fix", "--set", setting, "--config", root, "--apply")
    assert (result.exit_code, "every machine" in result.stderr, "/31" in result.stderr) == (2, True, True)
    assert contents(root.parent) == files


@pytest.mark.parametrize(
    ("version", "entry", "warned"),
    [("23.10.19", "192.0.2.31", False), ("23.10.18", "192.0.2.31/31", False), (None, "192.0.2.31", True)],
)
def test_other_plain_edits_are_made(doctor, installation, version, entry, warned):
    result = doctor("fix", "--set", f"ALLOW_DAEMON={entry}", "--config", installation(version), "--apply")
    assert (result.exit_code, "every machine" in result.output) == (0, warned)


def test_a_list_that_is_open_already_does_not_stand_in_the_way(doctor, installation):
    root = installation("24.2.2", "CONDOR_HOST = hbu\nALLOW_ADMINISTRATOR = $(CONDOR_HOST)\n")
    result = doctor("fix", "--set", "CONDOR_HOST=hub", "--config", root, "--apply")
    assert (result.exit_code, "matches every machine" in result.output) == (0, True)


def test_a_typed_value_and_a_renamed_list_are_refused_for_export_too(doctor, write, tmp_path):
    files = {"hub/CollectorLog": started("24.1.1") + denial(), f"hub/{LOCAL}": "HOSTALLOW_DAEMON = 192.0.2.31\n"}
    logs, out = write(files), tmp_path / "out"
    for options in (["--cause", "config.obsolete-setting"], ["--set", "ALLOW_WRITE=192.0.2.31"]):
        assert "every machine" in doctor("fix", logs, *options, "--export", out).stderr
    assert not out.exists()


@pytest.mark.parametrize(
    ("value", "edits"),
    [("192.0.2.7,  condor@*/192.0.2.9/32 10.*", ["192.0.2.7/31,  condor@*/192.0.2.9/31 10.*"]), ("192.0.2.7, hub", [])],
)
def test_an_open_list_is_rewritten_only_if_that_closes_it(rules, write, value, edits):
    with Investigation(rules) as investigation:
        investigation.add([write({"hub/MasterLog": started("23.9.6"), f"hub/{LOCAL}": f"ALLOW_WRITE = {value}\n"})])
        fixes = investigation.diagnosis.findings[0].fixes
    assert values(fixes) == edits
    assert all(fix.steps for fix in fixes)
