import pytest

from condor_doctor import Investigation
from condor_doctor.common.versions import VersionRange
from condor_doctor.intake.source import Pasted
from condor_doctor.pool.corrections import Corrections
from condor_doctor.pool.processes import families, processes_of
from tests.accuracy.cases import SETS
from tests.samples import banner, stamped


def of(daemon, host, number, **more):
    return banner(daemon, address=f"<192.0.2.{number}:9618?alias={host}.example.org>", **more)


def hosts(pool):
    return {log.source.file: log.host.name + "?" * log.host_guessed for log in pool.logs}


def lines(word, *clock):
    return "".join(stamped(f"{word} {at}", at=at) for at in clock or ["10:00:00"])


@pytest.mark.parametrize(
    "pattern",
    [
        "{}/StartLog",
        "pool/{}/var/log/condor/startlog.TXT",
        "{}-logs/StartLog (1)",
        "{}.tar.gz/log/StartLog",
        "{}/C/Program Files/condor/log/StartLog",
        "{}_StartLog",
        "{}-StartLog.txt",
        "{}.StartLog.old",
        "{}_var_log_condor_StartLog",
        "{} StartLog - Copy.log",
        "2024-03-04_{}_StartLog",
        "StartLog.{}",
        "StartLog_{}.txt",
        "Журналы/STARTLOG-{} (2).txt",
    ],
)
@pytest.mark.parametrize("names", [("node7", "node-8"), ("büro1", "計算2"), ("10.0.0.1", "10.0.0.2")])
def test_hosts_in_paths(load, pattern, names):
    pool = load({pattern.format(name): lines(name) for name in names})
    assert hosts(pool) == {pattern.format(name): name for name in names}
    assert {log.kind.id for log in pool.logs} == {"startd"}


def test_other_files_follow_a_host_in_their_name(load):
    files = {f"{host}_{name}": lines(host) for host in "ab" for name in ("MasterLog", "StarterLog.slot1")}
    files |= {"a_condor_config": "LOG = /a\n", "condor_config.local.b": "LOG = /b\n", "StarterLog.slot2.b": lines("x")}
    assert hosts(load(files)) == {name: "a" if name.startswith("a") else "b" for name in files}


@pytest.mark.parametrize("name", ["SchedLog.jobs2", "yesterday_SchedLog", "SchedLog.bak", "Copy of SchedLog"])
def test_a_word_in_a_name_makes_no_host_of_its_own(load, name):
    pool = load({"MasterLog": of("master", "hub", 1), name: of("schedd", "hub", 1)})
    assert [host.name for host in pool.hosts] == ["hub"]


def test_many_hosts_flat_with_no_telling_names(load):
    files = {
        "1.txt": of("master", "a", 1),
        "2.txt": of("master", "b", 2),
        "3.txt": of("schedd", "a", 1),
        "4.txt": of("startd", "b", 2) + stamped('Saving log file to "/log/StartLog.old"', at="11:00:00"),
        "5.txt": stamped("Now in new log file /log/StartLog", at="11:00:00"),
        "6.txt": "000 (001.000.000) 2024-03-04 10:00:00 Job submitted from host: <192.0.2.1:9618>\n...\n",
        "7.txt": lines("who knows"),
    }
    pool = load(files)
    assert list(hosts(pool).values()) == ["a", "b", "a", "b", "b?", "a?", "an unnamed machine?"]
    assert [log.kind.id for log in pool.logs] == ["master", "master", "schedd", "startd", "startd", "joblog", "log"]
    assert ["4.txt", "5.txt"] in [[log.source.file for log in parts] for parts in families(pool.logs)]


def test_two_logs_of_one_daemon_at_one_time_are_two_machines(load):
    pool = load({"StartLog": lines("a", "10:00:00", "11:00:00"), "StartLog (1)": lines("b", "10:30:00", "11:30:00")})
    assert hosts(pool) == {"StartLog": "the execute machine?", "StartLog (1)": "the execute machine (2)?"}


def test_an_excerpt_is_not_another_machine(load):
    whole = lines("a", "10:00:00", "10:30:00", "11:00:00")
    assert len(load({"StartLog": whole, "StartLog (1)": lines("a", "10:30:00")}).hosts) == 1


def test_a_shared_virtual_address_does_not_merge_named_machines(load):
    assert set(hosts(load({"x": of("master", "a", 1), "y": of("master", "b", 1)})).values()) == {"a", "b"}


@pytest.mark.parametrize("folder", ["cgi-alice-jid12.0-2024-03-04-10_00_00AM-UTC/", "unpacked/", ""])
def test_condor_gather_info(load, folder):
    submit = {name: lines(name) for name in ("MasterLog", "ShadowLog", "12.0/job_userlog_lines")}
    submit |= {"condor-profile.txt": "Condor Version\n", "MasterLog.old": lines("older", "09:00:00")}
    execute = {name: lines(name) for name in ("MasterLog.node7.example.org", "StartLog", "StarterLog.slot1")}
    pool = load({folder + name: text for name, text in (submit | execute).items()})
    expected = dict.fromkeys(submit, "submit") | dict.fromkeys(execute, "node7.example.org")
    assert hosts(pool) == {folder + name: host for name, host in expected.items()}


@pytest.mark.parametrize(
    ("name", "text", "kind", "guessed"),
    [
        ("SchedLog", banner("startd"), "startd", False),
        ("MASTERLOG.TXT", lines("x"), "master", False),
        ("a", stamped("(9.0) (12): hello"), "shadow", False),
        ("a", stamped("Negotiating for owner: alice@example.org"), "schedd", True),
        ("a", lines("x"), "log", True),
    ],
)
def test_kinds(load, name, text, kind, guessed):
    log = load({name: text}).logs[0]
    assert (log.kind.id, log.kind_guessed) == (kind, guessed)


@pytest.mark.parametrize(
    "names",
    [
        ("SchedLog.old", "SchedLog (1)"),
        ("schedlog.20240304T100000.txt", "SchedLog.txt"),
        ("x.txt", "y.txt"),
        ("SchedLog-20240304", "SchedLog"),
    ],
)
def test_rotated_files_read_as_one_log(load, names):
    later = stamped("Negotiating for owner: alice@example.org", at="11:00:00")
    pool = load({names[0]: banner("schedd"), names[1]: later})
    assert [[log.source.file for log in parts] for parts in families(pool.logs)] == [list(names)]
    assert len(processes_of(pool.hosts[0], pool.logs[0].kind.id)) == 1


def test_the_same_file_counts_once_and_the_longer_wins(load):
    text = of("schedd", "a", 1)
    pool = load({"SchedLog": text[:-9], "SchedLog (1)": text + lines("more"), "SchedLog (2)": text + lines("more")})
    assert [log.source.file for log in pool.logs] == ["SchedLog (1)"]
    assert {item.reason for item in pool.skipped} == {"already open as SchedLog (1)"}


def test_logs_that_only_begin_alike_are_both_kept(load):
    start = banner("starter") * 30
    assert len(load({f"StarterLog.slot{slot}": start + lines(slot) for slot in range(12)}).logs) == 12


def test_a_copy_with_a_guessed_host_gives_way(investigation, load):
    text = lines("a", *(f"10:00:0{second}" for second in range(6)))
    load({"a/StartLog": text, "b/StartLog": lines("b")})
    assert list(hosts(load({"StartLog": text}, "mail.zip")).values()) == ["a", "b"]
    investigation.add([Pasted(text, host="c")])
    assert len(investigation.state.pool.logs) == 3


def test_identical_configuration_is_one_file_on_one_host_and_two_on_two(load):
    names = "a/condor_config", "a/condor_config (1)", "b/condor_config"
    assert list(hosts(load(dict.fromkeys(names, "CONDOR_HOST = cm\n")))) == ["a/condor_config", "b/condor_config"]


def test_configuration_added_later_replaces_the_earlier(load):
    load({"a/condor_config": "CONDOR_HOST = old\n"}, "1")
    (log,) = load({"a/condor_config": "CONDOR_HOST = new\n"}, "2").logs
    assert log.text(0) == "CONDOR_HOST = new"


@pytest.mark.parametrize(
    ("text", "versions"),
    [
        (banner("master", version="8.8.17"), "8.8.17"),
        ("3/4 10:00:00 x\n", "< 7.3"),
        ("03/04 10:00:00 x\n", "7.3.0-7.5.0"),
        ("03/04/24 10:00:00 x\n", ">= 7.5.1"),
        ("24/03 10:00:00 x\n", ">= 7.3"),
    ],
)
def test_version_ranges(load, text, versions):
    assert load({"MasterLog": text}).hosts[0].version == VersionRange.parse(versions)


def test_every_recorded_pool_loads_under_its_hosts_with_its_clocks_untouched(rules, cases, monkeypatch):
    for name in ("Analysis", "Wizard"):  # they would take most of the time
        monkeypatch.setattr(f"condor_doctor.investigation.investigation.{name}", lambda *_: None)
    for case in (cases[name] for name in SETS["lab"]):
        with Investigation(rules) as investigation:
            investigation.add([case])
            pool = investigation.state.pool
            found = {log.source.file: log.host.name for log in pool.logs if log.kind.daemon}
            expected = [path for path in case.glob("*/*") if "Log" in path.name and path.stat().st_size]
            assert all(file.startswith(f"{host}/") for file, host in found.items()), case
            for path in expected:
                if not any(word in path.name for word in ("Match", "Audit", "Xfer", "Reconnect", "Tool")):
                    assert path.relative_to(case).as_posix() in found, case
            assert pool.notes == [], case


def test_a_file_that_is_used_in_part_is_not_called_no_log(load):
    text = "a = shopping list\n\n==> SchedLog <==\n" + banner("schedd")
    assert [item.reason for item in load({"notes.txt": text}).skipped] == [
        "a part of it is not a log; the rest is used"
    ]


def submitted_at(number):
    return f"000 (001.000.000) 2024-03-04 10:00:00 Job submitted from host: <192.0.2.{number}:9618>\n...\n"


JOB = {"fit.sub": "executable = a\nqueue\n", "fit.log": submitted_at(2), "fit.0.err": "error: no input\n"}


@pytest.mark.parametrize("folder", ["ap2/alice/fit", "ap2/jobs", "alice/fit", "run3"])
def test_a_folder_of_jobs_is_no_machine(load, folder):
    files = {f"ap{n}/log/SchedLog": of("schedd", f"ap{n}", n) for n in (1, 2)}
    pool = load(files | {f"{folder}/{name}": text for name, text in JOB.items()})
    assert [host.name for host in pool.machines] == ["ap1", "ap2"]
    assert hosts(pool)[f"{folder}/fit.log"].rstrip("?") == "ap2"


def test_jobs_beside_an_execute_machine_are_from_the_submit_machine(load):
    pool = load({"node7/StartLog": of("startd", "node7", 7)} | {f"fit/{name}": text for name, text in JOB.items()})
    assert [host.name for host in pool.machines] == ["node7", "the submit machine"]


@pytest.mark.parametrize("text", ["ERROR: Failed to connect to local queue manager\n", "StartLog:\n" + lines("x")])
def test_a_paste_is_no_machine_and_is_not_put_on_one(investigation, load, text):
    load({"node7/StartLog": of("startd", "node7", 7)})
    investigation.add([Pasted(text)])
    pool = investigation.state.pool
    assert [host.name for host in pool.machines] == ["node7"]
    assert not pool.logs[-1].host.known


@pytest.mark.parametrize("name", ["StartLog.csv", "StartLog.html", "StartLog.json"])
def test_an_ending_is_no_machine(load, name):
    assert [host.name for host in load({name: lines("x")}).hosts] == ["the execute machine"]


def test_a_row_of_xs_is_no_name(investigation):
    investigation.add([Pasted("root@xxxxxxxx:~# cat StartLog\n" + lines("x"))])
    assert [host.name for host in investigation.state.pool.hosts] == ["the execute machine"]


def ends(starter_at, shadow_at):
    shadow = stamped(f"(1.0) (9): Can no longer talk to condor_starter <{starter_at}:9618>")
    return f"ShadowLog:\n{shadow}\nStarterLog:\n" + stamped(f"Communicating with shadow <{shadow_at}:9618>")


def reset(errno):
    return stamped(f"condor_read(): recv() returned -1, errno = {errno}, assuming failure reading 5 bytes from x.")


@pytest.mark.parametrize(
    ("text", "machines"),
    [
        (ends("192.0.2.7", "192.0.2.1"), {"the submit machine": None, "the execute machine": None}),
        (ends("192.0.2.7", "192.0.2.7"), {"the submit and execute machine": None}),
        (f"SchedLog:\n{reset(104)}\nMasterLog:\n{reset(104)}", {"the submit machine": "linux"}),
        (
            f"SchedLog:\n{reset(104)}\nMasterLog:\n{reset(10054)}",
            {"the submit machine": "linux", "the unnamed machine": "windows"},
        ),
        (
            f"StartLog, node 1:\n{reset(104)}\nStartLog, node 2:\n{reset(104)}",
            {"the execute machine": "linux", "the execute machine (2)": "linux"},
        ),
    ],
)
def test_roles_addresses_and_error_numbers_tell_machines_apart(investigation, text, machines):
    investigation.add([Pasted(text)])
    pool = investigation.state.pool
    assert {host.name: host.platform for host in pool.hosts} == machines
    assert all(pool.host_at(host.name) is host for host in pool.hosts if len(machines) > 1)


def test_a_nameless_machine_is_at_the_address_that_the_other_end_calls(investigation):
    investigation.add([Pasted(ends("192.0.2.7", "192.0.2.1"))])
    found = map(investigation.state.pool.host_at, ["<192.0.2.7:9618>", "<192.0.2.1:9618>"])
    assert [host.name for host in found] == ["the execute machine", "the submit machine"]


def test_what_was_saved_as_unknown_keeps_its_clock_and_gets_a_role(investigation, load):
    (log,) = load({"StartLog": lines("x")}).logs
    investigation.correct(Corrections(hosts={log.source.id: "unknown"}, offsets={"unknown": 60_000}))
    assert [(host.name, host.offset) for host in investigation.state.pool.hosts] == [("the execute machine", 60_000)]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("metrics.d/00-load.conf", '[\n  Name = "Load";\n  Units = "jobs";\n]\n'),
        ("ganglia.d/00_default_metrics", '[\n  Name = "JobsSubmitted";\n]\n'),
        ("mapfiles.d/10-site.conf", "SCITOKENS /^https:.*/ alice\n"),
        ("condor_mapfile", 'SSL "/CN=condor" condor\nCLAIMTOBE (.*) \\1\n'),
        ("rsyslog.conf", "module(load=imuxsock)\n*.info /var/log/messages\n"),
        ("condor.conf", "d /run/condor 0775 condor condor -\n"),
        ("config/krb5.conf", "[libdefaults]\ndefault_realm = LAB\nLAB = {\n}\n"),
    ],
)
def test_stock_files_are_not_configuration(investigation, load, name, text):
    pool = load({"condor_config": "CONDOR_HOST = cm\n", name: text})
    assert ([log.source.file for log in pool.logs], investigation.diagnosis.findings) == (["condor_config"], ())


def test_a_file_with_htcondors_settings_is_configuration_under_any_such_name(investigation, load):
    load({"site.conf": "CONDOR_HOST = cm\nDAEMON_LIST MASTER STARTD\nSTART = true\n"})
    assert investigation.diagnosis.findings[0].cause == "config.syntax-error"
