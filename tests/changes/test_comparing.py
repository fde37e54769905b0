"""The real difference between two machines comes first, and what any pair differs in comes last."""

import json

import pytest
from click.testing import CliRunner

from condor_doctor.app import comparing
from condor_doctor.cli.main import cli
from tests.changes.site import LOCAL, NODES, address

UNRESOLVED = "Can't resolve collector bos.acme.org; skipping update"
READ_ONLY = "(pid:80) couldn't create dir /var/lib/condor/execute/dir_80: Read-only file system"


def run(*arguments):
    return CliRunner().invoke(cli, ["compare", *map(str, arguments)])


def compared(*arguments):
    result = run("--json", *arguments)
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


def brief(document):
    return [(one["kind"], one["name"], *one["values"]) for one in document["differences"]]


@pytest.fixture
def mistyped(site):
    site.add("node2", "CONDOR_HOST = bos.acme.org\nRANK = 5\nRack = 7")
    site.at("10:00:00").log("node2", "StartLog", UNRESOLVED)
    return site


def test_the_setting_behind_the_failure_is_first_and_sizes_are_last(mistyped):
    document = compared("node2", "node1.acme.org", mistyped.folder)
    assert (document["format"], document["machines"]) == (1, ["node2", "node1"])
    assert brief(document)[0] == ("setting", "CONDOR_HOST", "bos.acme.org", "boss.acme.org")
    assert brief(document)[1][::2] == ("message", UNRESOLVED)
    assert [name for _, name, *_ in brief(document)[2:]] == ["RANK", "Rack", "NUM_CPUS"]
    assert [one["ordinary"] for one in document["differences"]] == [False] * 4 + [True]
    assert brief(compared("node1", "node2", mistyped.folder))[0] == (
        "setting",
        "CONDOR_HOST",
        "boss.acme.org",
        "bos.acme.org",
    )


def test_a_harmless_setting_stands_behind_the_message_that_tells_the_fault(site):
    site.add("node2", "RANK = 5")
    site.log("node1", "StarterLog.slot1", "(pid:70) Output file: /var/lib/condor/execute/dir_70/out")
    site.log("node2", "StarterLog.slot1", READ_ONLY)
    assert brief(compared("node2", "node1", site.folder))[0][2].endswith("Read-only file system")


def test_a_machine_whose_log_is_missing_is_not_said_to_be_silent(site):
    site.log("node2", "StarterLog.slot1", READ_ONLY)
    assert [kind for kind, *_ in brief(compared("node2", "node1", site.folder))] == ["setting"]


def test_what_others_log_of_a_machine_counts_for_it(site):
    failed = f"attempt to connect to {address('node3')} failed: timed out after 45 seconds."
    site.log("boss", "SchedLog", failed)
    first = compared("node3", "node1", site.folder)["differences"][0]
    assert first["values"] == [failed, None]
    assert "in the logs of boss" in first["why"]


def test_values_that_only_name_their_own_machine_or_are_spelt_otherwise_sink(site):
    for node, truth, items in (("node1", "True", "a,b"), ("node2", "true", "a, b")):
        site.add(node, f"NETWORK_INTERFACE = {address(node)[1:11]}\nEXECUTE = /scratch/{node}")
        site.add(node, f"WANT_SUSPEND = {truth}\nSTARTD_ATTRS = {items}")
    found = compared("node2", "node1", site.folder)["differences"]
    assert {one["name"]: one["ordinary"] for one in found} == dict.fromkeys(
        ["EXECUTE", "NETWORK_INTERFACE", "NUM_CPUS"], True
    )


def test_a_setting_that_a_missing_file_may_hold_is_no_difference(mistyped):
    (mistyped.folder / "node1/condor_config").unlink()
    document = compared("node2", "node1", mistyped.folder)
    assert "RANK" not in [name for _, name, *_ in brief(document)]
    assert "Not all configuration files of node1" in document["notes"][0]


def test_a_line_that_cannot_be_read_is_first(site):
    site.add("node2", "START false")
    assert brief(compared("node2", "node1", site.folder))[0] == ("setting", "START", "START false", None)


def test_versions_ads_and_checks_are_compared(site):
    site.at("10:00:00").start("node2", version="24.0.1")
    ads = [
        f'MyType = "Machine"\nName = "slot1@{node}.acme.org"\nMachine = "{node}.acme.org"\nMemory = {memory}\n{more}\n'
        for node, memory, more in (("node1", 4096, "HasDocker = true\n"), ("node2", 8192, ""))
    ]
    site.write("boss", "slots.txt", "".join(ads))
    for node, result in (
        ("node1", "boss.acme.org:9618 accepts the connection."),
        ("node2", "Could not check the manager: no route."),
    ):
        head = f"check@{node}:~$ condor-doctor check\nCHECK: v1 Made on linux at 2024-03-04T10:00:00.\n"
        site.write(node, "check.txt", f"{head}CHECK: v1 Central manager: {result}\n")
    found = {one["name"]: one for one in compared("node2", "node1", site.folder)["differences"]}
    assert found["HTCondor version"]["values"] == ["24.0.1", "23.0.4"]
    assert (found["HasDocker"]["values"], found["HasDocker"]["ordinary"]) == ([None, "true"], False)
    assert all(found[name]["ordinary"] for name in ("Memory", "Name", "Machine"))
    assert found["Central manager"]["values"][0] == "Could not check the manager: no route."


def test_a_secret_is_neither_shown_nor_taken_over(site):
    site.add("node1", "DATABASE_PASSWORD = hunter2-there")
    site.add("node2", "DATABASE_PASSWORD = hunter2-here")
    for options in (["--json"], ["--all"], ["--take", "DATABASE_PASSWORD"]):
        result = run("node2", "node1", site.folder, *options)
        assert "DATABASE_PASSWORD" in result.output
        assert "hunter2" not in result.output
    assert result.exit_code == 2


@pytest.mark.parametrize("form", ["option", "path"])
def test_a_good_day_serves_as_the_peer(site, tmp_path, form):
    site.add("node2", "DATABASE_PASSWORD = hunter2")
    site.open()
    site.investigation.save(day := tmp_path / "good.cdoctor")
    site.add("node2", "CONDOR_HOST = bos.acme.org")
    site.at("10:00:00").log("node2", "StartLog", UNRESOLVED)
    found = brief(compared("node2", "node2", site.folder, *(["--good-day"] if form == "option" else []), day))
    assert found[0] == ("setting", "CONDOR_HOST", "bos.acme.org", "boss.acme.org")
    assert [kind for kind, *_ in found] == ["setting", "message"]


def test_the_peers_value_is_taken_over_only_when_asked(mistyped, monkeypatch, tmp_path):
    monkeypatch.setenv("CONDOR_DOCTOR_HOME", str(tmp_path / "home"))
    call = ["node2", "node1", mistyped.folder, "--take", "condor_host", "--config"]
    local = mistyped.folder / "node2" / LOCAL
    assert "+CONDOR_HOST = boss.acme.org" in run(*call, local.with_name("condor_config")).output
    assert "= bos.acme.org" in local.read_text()
    assert "belongs on node2" in run(*call, mistyped.folder / "node1/condor_config", "--apply").output
    assert run(*call, local.with_name("condor_config"), "--apply").exit_code == 0
    assert "CONDOR_HOST = boss.acme.org" in local.read_text()


@pytest.mark.parametrize(("peer", "name"), [("node1", "NUM_CPUS"), ("node1", "CREDD_HOST"), ("boss", "DAEMON_LIST")])
def test_a_value_that_describes_the_peer_is_not_taken_over(site, peer, name):
    site.add("node1", "CREDD_HOST = node1.acme.org")
    result = run("node2", peer, site.folder, "--take", name)
    assert (result.exit_code, "cannot be taken over" in result.output) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["node2", "node9"], "There is no machine node9 in these files. They have: boss, node1, node2, node3."),
        (["node2", "node2.acme.org"], "Both names stand for node2."),
        (["node2", "node1", "--take", "START"], "The two do not differ in START."),
        (["node2", "node2", "--good-day", "absent.cdoctor"], "absent.cdoctor"),
        (["node2", "node1", "--apply"], "need --take"),
    ],
)
def test_a_wrong_call_says_what_is_wrong(site, arguments, says):
    result = run(*arguments, site.folder)
    assert (result.exit_code, says in result.output) == (2, True)


def test_the_peer_is_sound_and_as_alike_as_can_be(mistyped):
    mistyped.add("node3", "RANK = 5\nRack = 7")
    assert comparing.nearest_sound_peer(mistyped.open(), "node2") == "node3"
    mistyped.log("node3", "StartLog", UNRESOLVED)
    assert comparing.nearest_sound_peer(mistyped.open(), "node2") == "node1"
    mistyped.log("node1", "StartLog", UNRESOLVED)
    assert {comparing.nearest_sound_peer(mistyped.open(), node) for node in NODES} == {None}


@pytest.mark.parametrize(
    ("case", "bad", "text"),
    [("p001", "node-a2", "libfftw3"), ("p004", "c11", "Read-only"), ("p005", "wn01", "timed out")],
)
def test_the_odd_machine_of_a_lived_in_pool_differs_first_in_its_fault(investigation, cases, case, bad, text):
    investigation.add([cases[case]])
    state = investigation.state
    comparison = comparing.compare_machines(state, bad, comparing.nearest_sound_peer(state, bad))
    assert text in comparison.differences[0].values[0]
