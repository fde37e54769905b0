import pytest

from condor_doctor import Pasted
from tests.intake.disguises import wrap
from tests.samples import stamped

A, B = "03/04/24 10:00:00 first message", "03/04/24 10:00:05 second message"
LONG = (
    "03/04/24 10:00:00 (pid:41) attempt to connect to <192.0.2.7:9618?addrs=192.0.2.7-9618&alias=exec-1.example.org"
    "&noUDP&sock=startd_1_a> failed: Connection refused (connect errno = 111). Will keep trying for 45 total seconds."
)
NO_CREDENTIAL = "Could not locate valid credential for user 'al@LAB'"


def paste(*lines):
    return "".join(f"{line}\n" for line in lines)


@pytest.mark.parametrize(
    ("heading", "host", "called"),
    [
        ("from SchedLog:", None, "SchedLog"),
        ("StartLog", None, "StartLog"),
        ("==> /var/log/condor/StartLog <==", None, "StartLog"),
        ("==> node7/StarterLog.slot1 <==", "node7", "StarterLog.slot1"),
        ("==> saved/StartLog <==", None, "StartLog"),
        ("----- MasterLog (node7) -----", "node7", "MasterLog"),
        ("### ShadowLog", None, "ShadowLog"),
        ("**`CollectorLog`**", None, "CollectorLog"),
        ("Here is the StartLog from node7.example.org:", "node7.example.org", "StartLog"),
        ("The SchedLog on submit:", "submit", "SchedLog"),
        ("The SchedLog on the submit machine says:", None, "SchedLog"),
        ("The StartLog is empty. In the schedd log I see this.", None, "SchedLog"),
        ("On node7, the starter log has:", "node7", "StarterLog"),
        ("StarterLog.slot1 - pc1", "pc1", "StarterLog.slot1"),
        ("node7's MasterLog:", "node7", "MasterLog"),
        ("MasterLog at startup:", None, "MasterLog"),
        ("node7:/var/log/condor/StartLog", "node7", "StartLog"),
        ("C:\\condor\\log\\MasterLog:", None, "MasterLog"),
        ("On node7:", "node7", None),
        ("On Tue, Bob wrote:", None, None),
        ("Auf node7:", "node7", None),
        ("STARTLOG:", None, "STARTLOG"),
        ("Das Starter-Log von node7 sieht so aus", "node7", "StarterLog"),
        ("Le log du schedd sur node7", "node7", "SchedLog"),
        ("node7\u2014masterLog (the SchedLog has it too)", "node7", "masterLog"),
        ("On that side of things, this is in the ShadowLog:", None, "ShadowLog"),
        ("StartLog of version 23.0.4 on Windows10, with D_FULLDEBUG", None, "StartLog"),
        ("I see it in the StartLog but not in the MasterLog:", None, None),
        ("[root@node7 ~]# tail -n 20 /var/log/condor/StartLog", "node7", "StartLog"),
        ("PS C:\\condor\\log> Get-Content .\\SchedLog -Tail 5", None, "SchedLog"),
    ],
)
def test_a_heading_names_the_log_and_the_host(take, heading, host, called):
    assert take(paste(heading, "", A, B)).lanes[host, called] == {3: A, 4: B}


def test_headings_split_a_paste_into_lanes(investigation):
    investigation.add([Pasted(paste("from SchedLog:", A, "and from the StartLog:", B, "", "A bit later:", "", B))])
    assert [(log.kind.id, log.index.stamped) for log in investigation.state.pool.logs] == [("schedd", 1), ("startd", 2)]


def test_logs_without_headings_are_parted_where_time_steps_back(take):
    assert [s.lines or (1,) for s in take(paste(B, "", "And I also have:", "", A, B)).sources] == [(1,), (5, 6)]


def test_job_events_and_a_tool_get_lanes_of_their_own(take):
    event = ["012 (001.000.000) 03/04 10:00:00 Job was held.", "\tCode 1 Subcode 0", "..."]
    sources = take(paste("SchedLog:", A, *event, "", "al@sub:~$ condor_q", "0 jobs")).sources
    assert [(s.called, s.host, s.nature, s.line_number(0)) for s in sources] == [
        ("SchedLog", None, "log", 2),
        (None, None, "log", 3),
        (None, "sub", "text", 7),
    ]


@pytest.mark.parametrize(
    ("prefix", "host", "called"),
    [
        ("SchedLog:", None, "SchedLog"),
        ("./log/SchedLog.old:1207:", None, "SchedLog.old"),
        ("SchedLog-1207-", None, "SchedLog"),
        ("C:\\condor\\log\\SchedLog:12:", None, "SchedLog"),
        ("\x1b[35mSchedLog\x1b[m\x1b[36m:\x1b[m", None, "SchedLog"),
        ("1207:", None, None),
        ("\tLine 12: ", None, None),
        ("node7: ", "node7", None),
        ("node7: StartLog:", "node7", "StartLog"),
        ("Mar  4 09:00:00 node7 condor_schedd[812]: ", "node7", "SchedLog"),
        ("2024-03-04T09:00:00+0100 node7 supervisord[1]: ", "node7", None),
        ("node7  | 2024-03-04T09:00:00.123456789Z ", "node7", None),
        ("[pod/node7/condor] ", "node7", None),
        (">> ", None, None),
        ("&gt;&nbsp;", None, None),
    ],
)
def test_prefixes_come_off(take, prefix, host, called):
    assert take(paste(prefix + A, prefix + B)).lanes == {(host, called): {1: A, 2: B}}


def test_the_journal_gives_its_time_to_lines_that_have_none(take):
    kernel = "Mar 04 09:00:01 node7 kernel: Out of memory: Killed process 9 (condor_startd)"
    lanes = take(paste("Mar 04 09:00:00 node7 condor_master[8]: ERROR: no log", kernel)).lanes
    assert lanes == {("node7", "MasterLog"): {1: "Mar 04 09:00:00 ERROR: no log"}, ("node7", None): {2: kernel}}


def test_settings_from_grep_and_continued_lines_are_settings(investigation):
    grep = "/etc/condor/config.d/10-site:CONDOR_HOST = cm"
    investigation.add([Pasted(paste("$ grep -r HOST /etc/condor", grep, "ALLOW_WRITE = a, \\", "   b"))])
    configuration = investigation.state.pool.hosts[0].configuration
    assert [configuration.lookup(name).value for name in ("CONDOR_HOST", "ALLOW_WRITE")] == ["cm", "a, b"]


@pytest.mark.parametrize(
    "lines",
    [
        wrap(LONG),
        wrap(LONG, 76, break_long_words=True, break_on_hyphens=True),
        [f"> {line}" for line in wrap(LONG, 70)],
        [f"> > {again}" for line in wrap(LONG) for again in wrap(line, 68)],
        [spaced for line in wrap(LONG) for spaced in (line, "")],
        [LONG[at : at + 80] for at in range(0, len(LONG), 80)],
        [LONG.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;").replace(" ", "\xa0")],
        ["```", LONG, "```"],
    ],
)
def test_a_mangled_line_is_restored(take, lines):
    assert take(paste(*lines)).lines == [LONG]


def test_a_wrapped_piece_is_not_taken_for_a_stamp_or_a_prompt(take):
    lines = [
        "03/04/24 10:00:00 (12345.0) (12345): Its LastJobLeaseRenewal was at:",
        "1709546400 Mon Mar  4 10:00:00 2024",
        "03/04/24 10:00:01 (12345.0) (12345): Request to run on the machine",
        "slot1@node7 <192.0.2.7:9618> was ACCEPTED",
    ]
    assert take(paste(*lines)).lanes == {(None, None): {1: " ".join(lines[:2]), 3: " ".join(lines[2:])}}


@pytest.mark.parametrize(
    "lines",
    [
        [f"slot{n}@node7.example.org   LINUX      X86_64 Unclaimed Idle      0.000 2048  0+00:00:03" for n in range(5)],
        [
            "AUTHENTICATE:1003:Failed to authenticate with any method that both sides know",
            "AUTHENTICATE:1004:Failed to authenticate using FS",
        ],
        ["ALLOW_WRITE = alpha.example.org, beta.example.org, gamma.example.org, delta", "ALLOW_READ = *", "$ ls"],
        ["Using config source: /etc/condor/condor_config"],
        ["File specified in CONDOR_CONFIG environment variable:", "/etc/nothing does not exist"],
        ["LastJobLeaseRenewal: 1709546400 Mon Mar  4 10:00:00 2024"] * 2,
        ["$ condor_status", "Failed to determine my IP address"],
    ],
)
def test_what_was_not_mangled_is_left_alone(take, lines):
    assert take(paste(*lines)).lines == lines


def test_a_log_that_a_reply_quotes_counts_once(take):
    assert take(paste(A, A, "", "Al wrote:", f"> {A}", f"> {B}")).lines == [A, A, B]


def causes(investigation, *inputs):
    investigation.add(inputs)
    return [finding.cause for finding in investigation.diagnosis.findings]


@pytest.mark.parametrize(
    "text",
    [NO_CREDENTIAL, f'Hi,\n\nwhen I submit, I get "{NO_CREDENTIAL}". Any ideas?\n', f"Could it be {NO_CREDENTIAL}?"],
)
def test_a_message_counts_where_there_is_nothing_else(investigation, text):
    assert causes(investigation, Pasted(text))[0] == "win.credential-not-stored"


def test_a_guess_does_not_outweigh_a_bare_message(investigation):
    text = paste('At first I thought it was "No space left on device".', "", NO_CREDENTIAL)
    assert "host.disk-full" not in causes(investigation, Pasted(text))


def test_prose_does_not_outweigh_a_log(investigation):
    prose = wrap(f'Our other pool is fine now, although for a long while it answered "{NO_CREDENTIAL}" to everything.')
    assert causes(investigation, Pasted(paste(*prose, "", "SchedLog:", A))) == []
    assert "prose" in investigation.state.sources[0].source.note


def test_in_a_conversation_plain_narrative_is_prose_too(investigation):
    text = paste("Hello,", "", "SchedLog:", A, "", "The disk could also be full, which gives No space left on device.")
    assert causes(investigation, Pasted(text)) == []


def test_a_wide_table_above_a_log_does_not_hide_its_wrapping(take):
    table = "slot1@node7.example.org   LINUX      X86_64 Unclaimed Idle      0.000 2048  0+00:00:03"
    assert take(paste("a", "b", "", table, "", table, "", table, *wrap(LONG))).lines[-1] == LONG


def test_a_pasted_submit_file_is_one(take):
    sources = take(paste("SchedLog:", A, "", "My submit file:", "", "executable = a", "", "queue")).sources
    assert [(source.nature, source.line_number(0)) for source in sources] == [("log", 2), ("submit", 6)]


def test_a_covering_note_does_not_outweigh_the_files(investigation, write):
    note = f'We once had "{NO_CREDENTIAL}" here.'
    assert causes(investigation, write({"README.txt": note, "SchedLog": stamped("quiet")})) == []
    assert "prose" in investigation.state.skipped[0].reason


def test_a_message_on_its_own_line_counts_beside_a_log(investigation):
    text = paste("I get this:", "", NO_CREDENTIAL, "", "SchedLog:", A)
    assert causes(investigation, Pasted(text))[0] == "win.credential-not-stored"


def test_rows_that_end_in_a_blank_are_not_taken_for_one_wrapped_line(investigation):
    counts = "3 jobs; 0 completed, 0 removed, 3 idle, 0 running, 0 held, 0 suspended "
    rows = [f"Total for {whom}: {counts}" for whom in ("query", "kim@lab.example.org", "all users")]
    investigation.add([Pasted(paste("kim@desk4:~$ condor_q", *rows))])
    (log,) = investigation.state.pool.logs
    assert [line.decode().strip() for line in log.index.read(range(1, len(log)))] == [row.strip() for row in rows]


@pytest.mark.parametrize("tag", ["[812331.120]", "[ERROR]", "[...]"])
def test_a_line_that_begins_with_a_tag_is_no_continuation(tag, investigation):
    first = "03/04/24 10:00:00 The SCHEDD (pid 4100) died due to signal 9 (Killed)"
    investigation.add([Pasted(paste(first, f"{tag} condor_schedd failed", B))])
    assert first.encode() in [log.index.read([0])[0] for log in investigation.state.pool.logs]


def test_a_stamp_begins_a_message_whatever_stands_before_it(take):
    assert take(paste(f"Mein SchedLog sagt: {A}", B)).lanes == {(None, "SchedLog"): {1: A, 2: B}}


def test_a_time_in_a_sentence_begins_nothing(take):
    assert take(paste("I saw that at 03/04/24 09:00:00 the pool was fine.", "", A)).lines == [A]


def test_a_crash_report_has_no_time_and_takes_no_log_in(investigation):
    crash = ["//" + "=" * 53, "PID: 7", "Exception code: C0000005 ACCESS_VIOLATION", "", "Registers:", "EAX:00000000"]
    investigation.add([Pasted(paste("SchedLog:", A, *crash, "", "Und danach kam noch dies.", "", B))])
    logs = investigation.state.pool.logs
    assert [(log.kind.id, log.index.stamped, log.times is None) for log in logs] == [
        ("schedd", 1, False),
        ("crash", 0, True),
        ("log", 1, False),
    ]


def test_a_daemons_own_messages_say_whose_log_it_is(investigation):
    shadow, starter = (
        stamped("(7.0) (41): Trying to reconnect to disconnected job"),
        stamped("Create_Process succeeded, pid=9"),
    )
    text = paste(
        "The MasterLog has nothing, but I found:", "", shadow, "Und auf der anderen Seite steht dies.", "", starter
    )
    investigation.add([Pasted(text)])
    assert [(log.kind.id, log.host.name) for log in investigation.state.pool.logs] == [
        ("shadow", "the submit machine"),
        ("starter", "the execute machine"),
    ]


def test_a_setting_counts_as_it_is_and_not_as_it_should_be(investigation):
    text = paste(
        "Da steht", "", "CONDOR_HOST = $$(FULL_HOSTNAME)", "", "statt", "", "CONDOR_HOST = $(FULL_HOSTNAME)", "", A
    )
    assert causes(investigation, Pasted(text)) == ["config.macro-typo"]


def test_curly_quotes_in_a_file_are_read_as_in_a_paste(take):
    assert take(stamped("Started \u201c/usr/sbin/condor_schedd\u201d"), "MasterLog").lines[0].endswith('schedd"')


def test_an_export_from_a_log_server_gives_its_lines_and_hosts(take):
    rows = ['"_time","host","_raw"', f'"2024-03-04T09:00:00Z","node7","{A} ""x"""', f'"2024-03-04T09:00:05Z",node8,{B}']
    assert take(paste(*rows), "StartLog.csv").lanes == {("node7", None): {2: f'{A} "x"'}, ("node8", None): {3: B}}


def test_a_subject_and_a_signature_get_no_lane(take):
    text = paste("[HTCondor-users] write failures", "", "Hello all,", "", A, "", "Kim Roy | Physics | +44 1234 567")
    assert take(text).lines == [A]


@pytest.mark.parametrize("length", range(4, 40, 5))
def test_rows_of_a_table_stay_apart_when_its_columns_are_closed_up(investigation, length):
    rows = [f"slot1@{letter * length} WINDOWS X86_64 Unclaimed Idle 0.000 8192 0+00:00:51" for letter in "abc"]
    investigation.add([Pasted(paste("kim@desk:~$ condor_status", "", *rows))])
    names = {machine.name for machine in investigation.state.analysis.records.machines.all}
    assert names - {"desk"} == {letter * length for letter in "abc"}


def test_tails_heading_begins_a_file_of_any_name(take):
    text = paste("==> SchedLog <==", A, "", "==> notes.ads <==", "RequestCpus = 2")
    assert take(text).lanes == {(None, "SchedLog"): {2: A}, (None, "notes.ads"): {5: "RequestCpus = 2"}}


def test_a_users_folder_below_a_machines_is_no_machine(take):
    submitted = "000 (007.000.000) 2024-03-04 10:00:00 Job submitted from host: <192.0.2.4:9618>"
    text = paste("==> desk/SchedLog <==", A, "==> desk/ana/fit/fit.log <==", submitted, "==> node/StartLog <==", B)
    assert {host for host, _ in take(text).lanes} == {"desk", "node"}
