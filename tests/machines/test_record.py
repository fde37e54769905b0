import json

import pytest
from click.testing import CliRunner

from condor_doctor.cli.main import cli
from condor_doctor.ruleset.loader import machine_rules
from condor_doctor.views.machines import describe_link, pool_view
from tests.machines.pools import Batch, Daemons, address, status_table, troubled_pool


@pytest.fixture
def look(investigation, write):
    def view(*parts):
        files = {}
        for part in parts:
            files |= part if isinstance(part, dict) else part.files()
        investigation.add([write(files)])
        return pool_view(investigation.state)

    return view


def states(view):
    return {one.name.partition(".")[0]: one.machine.state for one in view.machines}


def history(view, name):
    machine = next(one.machine for one in view.machines if one.name.startswith(name))
    return [(part.state, (part.start - view.span[0]) // 1000) for part in machine.stretches]


def watched():
    return Daemons().start("hub", "collector", 0).until(3000)


def test_the_rules_name_only_what_exists(rules):
    own = machine_rules()
    events = {event for rule in (*own.ads, *own.signs, *own.calls) for event in rule.events}
    assert events | {own.table.event, own.table.totals, own.asks_for.clause} <= set(rules.events)
    assert {*own.daemons, own.master, *own.listed.daemons.values()} <= {kind.id for kind in rules.files.kinds}
    assert own.kept_down_by in rules.symptoms


def test_the_collectors_log_alone_shows_who_comes_and_goes(look):
    pool = watched()
    for node in ("node1", "node2", "node3"):
        pool.ad("joins", node, 10)
    pool.ad("joins", "node1", 20, "slot1_1").ad("leaves", "node1", 90, "slot1_1").ad("leaves", "node2", 500)
    pool.ad("expires", "node2", 1500).ad("expires", "node3", 900).ad("joins", "node3", 1200).ad(
        "expires", "node3", 2500
    )
    view = look(pool)
    assert list(states(view).items()) == [("node3", "missing"), ("node2", "stopped"), ("hub", "up"), ("node1", "up")]
    assert history(view, "node3") == [("up", 10), ("missing", 900), ("up", 1200), ("missing", 2500)]
    assert view.summary == "4 machines: 2 up, 1 stopped, 1 missing (the files of 3 are not here)"


def test_the_ads_of_users_are_no_machines(look):
    lines = [
        'SubmittorAd  : Inserting ** "< kim@example.orgdesk.example.org >"',
        'AccountingAd  : Inserting ** "< <none>hub.example.org >"',
        '\t\t**** Removing stale ad: "< group_ahub.example.org >"',
    ]
    assert states(look(watched().log("hub", "collector", 50, *lines))) == {"hub": "up"}


def test_an_old_collector_ties_a_bare_name_to_its_address(look):
    pool = watched().log("hub", "collector", 5, 'StartdAd     : Inserting ** "< LAB7 , 10.1.0.77 >"')
    pool.log("desk", "schedd", 2900, "attempt to connect to <10.1.0.77:1047> failed: timed out after 20 seconds.")
    view = look(pool)
    assert view.named("LAB7").machine.addresses == ["10.1.0.77"]
    assert [describe_link(link) for link in view.links if link.state == "failing"] == ["desk cannot reach LAB7"]


def test_a_machine_that_runs_and_never_joins_is_missing(look):
    pool = watched().start("node1", "startd", 100).start("node2", "startd", 100).ad("joins", "node2", 110)
    assert states(look(pool.start("node3", "startd", 2990))) == {
        "hub": "up",
        "node1": "missing",
        "node2": "up",
        "node3": "unknown",
    }


def test_a_daemon_that_dies_is_not_stopped_although_it_withdraws_its_ads(look):
    pool = watched().start("node1", "startd", 1).ad("joins", "node1", 10)
    assert states(look(pool.stop("node1", "startd", 500, 4).ad("leaves", "node1", 501)))["node1"] == "missing"


def test_a_machine_is_missing_if_its_master_starts_and_its_startd_does_not(look):
    pool = watched().start("node1", "master", 1).start("node1", "startd", 2).ad("joins", "node1", 10)
    pool.stop("node1", "startd", 500).stop("node1", "master", 500).start("node1", "master", 600)
    assert history(look(pool), "node1") == [("up", 2), ("stopped", 500), ("missing", 600)]


def test_a_machine_that_does_not_come_back_to_a_restarted_collector_is_missing(look):
    pool = watched().ad("joins", "node1", 10).ad("joins", "node2", 10).stop("hub", "collector", 100)
    view = look(pool.start("hub", "collector", 110).ad("joins", "node2", 300))
    assert states(view) == {"hub": "up", "node1": "missing", "node2": "up"}


def test_a_machine_stays_up_when_one_of_its_daemons_is_switched_off(look):
    pool = Daemons().start("desk", "schedd", 0).start("desk", "startd", 0).stop("desk", "startd", 100)
    (desk,) = (view := look(pool.log("desk", "schedd", 900, "Number of Active Workers 0"))).machines
    assert (desk.machine.state, view.daemons(desk)) == ("up", "Schedd, Startd (stopped)")


@pytest.mark.parametrize(("quiet", "state"), [(60, "missing"), (2000, "up")])
def test_a_machine_that_cannot_report_is_missing_until_its_log_goes_on_without_that(look, quiet, state):
    pool = Daemons().start("node1", "startd", 0)
    pool.log("node1", "startd", 300, f"Failed to start non-blocking update to {address('hub')}.")
    view = look(pool.log("node1", "startd", 300 + quiet, "State change: benchmarks completed"))
    assert states(view)["node1"] == state and view.named("hub.example.org").roles == "central manager"


def test_an_event_log_shows_only_when_machines_had_jobs(look):
    batch = Batch().runs("node1", 2, "ok").runs("node2", 1, "ok", seconds=20_000).runs("node2", 2, "fail", at=50_000)
    view = look(batch)
    assert states(view) == {"desk": "up", "node1": "unknown", "node2": "up"}
    assert [state for state, _ in history(view, "node2")] == ["up", "up"]
    assert [(one.machine.completed, one.machine.failed) for one in view.machines[1:]] == [(2, 0), (1, 2)]


@pytest.mark.parametrize(
    ("table", "first", "second"),
    [
        (status_table("slot1@node1.example.org"), "up", "missing"),
        (status_table("slot1@node1.exampl"), "up", "missing"),
        (status_table(), "missing", "missing"),
        (status_table("slot1@node1.example.org", command="condor_status -avail"), "up", "up"),
        (status_table(command="condor_status node9"), "up", "up"),
    ],
)
def test_only_a_whole_table_of_condor_status_shows_who_is_missing(look, table, first, second):
    view = look(Batch().runs("node1", 1, "ok").runs("node2", 1, "ok"), table)
    assert (states(view)["node1"], states(view)["node2"], len(view.machines)) == (first, second, 3)


def test_ads_give_version_platform_and_address(look):
    ad = (
        'MyType = "Machine"\nName = "slot1@{0}.example.org"\nMachine = "{0}.example.org"\nOpSys = "WINDOWS"\n'
        'CondorVersion = "$CondorVersion: 24.0.3 2025-01-03 $"\nMyAddress = "{1}"\nState = "Unclaimed"\n{2}\n'
    )
    text = ad.format("node1", address("node1"), "") + ad.format("node2", address("node2"), "Absent = true\n")
    view = look({"slots.ads": text})
    machine = view.named("node1.example.org").machine
    assert (machine.version, machine.platform, machine.addresses) == ("24.0.3", "windows", ["10.1.0.1"])
    assert states(view) == {"node1": "up", "node2": "missing"}


def test_a_link_stands_as_its_last_call_did(look):
    pool = Daemons().start("desk", "schedd", 0)
    for node in ("node1", "node2", "node3"):
        pool.unreachable("desk", "schedd", node, 100)
    view = look(pool.start("node3", "startd", 200), Batch().runs("node1", 1, "ok").runs("node2", 1, "ok", at=200))
    links = {(link.caller.name[:5], link.callee.name[:5]): link.state for link in view.links}
    assert links == {
        ("desk", "node1"): "failing",
        ("node1", "desk"): "working",
        ("desk", "node2"): "working",
        ("node2", "desk"): "working",
        ("desk", "node3"): "unknown",
    }


def test_a_refusal_is_not_called_unreachable(look):
    denial = "PERMISSION DENIED to condor@pool from host 10.1.0.1 for command 0 (UPDATE_STARTD_AD), access level "
    pool = watched().log("hub", "collector", 2900, denial + "ADVERTISE_STARTD: reason: no match")
    pool.start("node1", "startd", 0).log("node1", "startd", 2901, f"Failed to send update to {address('hub')}.")
    assert [describe_link(link) for link in look(pool).links] == ["hub refuses node1"]


def test_the_command_prints_the_troubled_first(write):
    folder = str(write(troubled_pool(5)))
    text, document = (CliRunner().invoke(cli, ["machines", *flags, folder]) for flags in ([], ["--json"]))
    assert text.exit_code == document.exit_code == 0
    assert "7 machines: 5 up, 1 stopped, 1 missing" in text.output and "desk cannot reach node3" in text.output
    result = json.loads(document.stdout)
    first = result["machines"][0]
    assert result["format"] == 1 and {"from": "desk", "to": "node3", "state": "failing"} in result["calls"]
    assert {key: first[key] for key in ("name", "roles", "state", "jobs")} == {
        "name": "node2.example.org",
        "roles": ["execute"],
        "state": "up",
        "jobs": {"completed": 0, "failed": 12},
    }
    assert [problem["cause"] for problem in first["problems"]] == ["host.fails-jobs"]
