"""Names and addresses get stand-ins that keep what a diagnosis needs."""

import json
import re
from ipaddress import ip_address, ip_network

import pytest
from hypothesis import given
from hypothesis import strategies as st

from condor_doctor import InputError
from condor_doctor.report.redactor import Redactor
from condor_doctor.report.standins import StandIns
from condor_doctor.report.survey import Survey
from tests.report.helpers import everything_in, members
from tests.samples import banner, stamped

SPELLINGS = [
    ("slot1_2@NODE7.acme.org and Node7", "slot1_2@host2.site1.test and host2"),
    (
        "cm.acme.org, CM, cm:12:1709546400:3, but not acme1 of 3cm4",
        "host1.site1.test, HOST1, host1:12:1709546400:3, but not site1-1 of 3cm4",
    ),
    (
        "ALLOW_WRITE = *.acme.org, *.lab.acme.org, 10.1.*, 10.1.2.0/24, 10.0.0.0/8",
        "ALLOW_WRITE = *.site1.test, *.site2.site1.test, 10.200.*, 10.200.2.0/24, 10.0.0.0/8",
    ),
    (
        "<10.1.2.3:9618?addrs=10.1.2.3-9618+[fd00-20--21]-9618>",
        "<10.200.2.3:9618?addrs=10.200.2.3-9618+[fd77-0-1--21]-9618>",
    ),
    ("addrs=10-1-9-9-9618 on 12-25-26", "addrs=10-200-9-9-9618 on 12-25-26"),
    ("PrivAddr=%3c10.1.7.7:9618%3falias%3dnode7%3e", "PrivAddr=%3c10.200.7.7:9618%3falias%3dhost2%3e"),
    ("3.2.1.10.in-addr.arpa ::ffff:10.1.2.3", "3.2.200.10.in-addr.arpa ::ffff:10.200.2.3"),
    (
        "127.0.1.1 0.0.0.0 255.255.255.0 [::1] Face::add 8.2.1 10:00:00",
        "127.0.1.1 0.0.0.0 255.255.255.0 [::1] Face::add 8.2.1 10:00:00",
    ),
    ("fe80::803a:11ff:fe5a:2acf%12 [2a01:4f8:c0c:1::5]:9618", "fe80::1:1%12 [2001:db8:1:1::5]:9618"),
    (
        "Physical Address. . : 00-50-56-C0-12-08 ether 00:50:56:c0:12:08",
        "Physical Address. . : 00-50-56-00-00-01 ether 00:50:56:00:00:01",
    ),
    ("   Host Name . . . . . : WS-Finance", "   Host Name . . . . . : host2"),
    (
        'as "PHYSLAB\\jsmith" in C:\\Users\\jsmith\\a.sub by jsmith@PHYSLAB',
        'as "HOST2\\user1" in C:\\Users\\user1\\a.sub by user1@HOST2',
    ),
    (
        "C:\\Documents and Settings\\Zoë Ann Roy\\job.log of Zoë Ann Roy",
        "C:\\Documents and Settings\\user1\\job.log of user1",
    ),
    (
        "\\\\filer2\\share\\in.dat in C:\\condor\\execute\\dir_12",
        "\\\\host2\\share\\in.dat in C:\\condor\\execute\\dir_12",
    ),
    ("write to j.roy@uni-x.ac.uk about /home/kim/kim_2.sub", "write to user1@site2.test about /home/user2/user2_2.sub"),
    ('Inserting ** "< kim@acme.orgcm.acme.org >"', 'Inserting ** "< user1@site1.testhost1.site1.test >"'),
    (
        "condor_pool@acme.org NT AUTHORITY\\SYSTEM unauthenticated@unmapped",
        "condor_pool@site1.test NT AUTHORITY\\SYSTEM unauthenticated@unmapped",
    ),
    ("read condor_config.local, run.sh and TARGET.Memory", "read condor_config.local, run.sh and TARGET.Memory"),
    ("looking for cn.acme.org and cm.amce.org", "looking for hosst1.site1.test and host1.sitte1.test"),
    (r"['Error: no known method\n', 'next']", r"['Error: no known method\n', 'next']"),
    ("CREDD_HOST = vault9:9620", "CREDD_HOST = host2:9620"),
    ('Owner = "jsmith"', 'Owner = "user1"'),
]


@pytest.mark.parametrize(("line", "redacted"), SPELLINGS)
def test_every_spelling_gets_its_stand_in(redact, line, redacted):
    assert redact(line) == [redacted]


# In each, § stands for a user who is named nowhere else.
PLACES = [
    "/home/§", "/home/physics/§/in.dat", "Iwd = \"/home/physics/optics/§/run\"", "/home/n/§/in.dat", "/home2/LAB/§",
    "/afs/cell.test/user/n/§/private/in.dat", "/afs/cell.test/work/n/§/in.dat", "/eos/user/n/§/a", "/eos/home-n/§/a",
    "/scratch/§/in.dat", "cannot enter /scratch/§: denied", "/scratch/optics/§/in.dat", "/lustre/fs2/optics/§/in.dat",
    "/gpfs/data/optics/users/§/a", "/nfs/nethome/§/a", "/export/home/§/a", "/var/home/§/a", "/u/§/a", "/u01/§/a",
    "/data/§/in.dat", "/staging/§/in.tar", "/ospool/ap20/data/§/a", "/tmp/§/in.dat", "/mnt/c/Users/§/a", "~§/in.dat",
    "/var/mail/§", "../home/§/a", "osdf:///ospool/ap40/data/§/a", "root://door.test//store/user/§/a",
    "https://www.site.test/~§/in.dat", "file:///scratch/§/a", "%2Fhome%2Foptics%2F§%2Fa", '"\\/home\\/optics\\/§\\/a"',
    r"\\fs01\home$\§\in.dat", r"\\fs01\staff\optics\§\in.dat", r"\\fs01\§$\in.dat", r"\\\\fs01\\homes\\§\\in.dat",
    r"C:\Users\§\in.dat", r"C:\Users\§>condor_q", r"D:\Profiles\§\a", r"H:\§\in.dat", r"D:\work\§\in.dat",
    "C:/Users/§/a", '  "Owner": "§",', '{"AcctGroupUser":"§"}', '<a n="Owner"><s>§</s></a>', '103 12.0 Owner "§"',
    'START = Owner == "§"', 'OsUser = "§"', "Total for §: 3 jobs; 0 completed", "uid=1004(§)",
    "/var/tmp/§/in.dat", "/usr/users/§/a", "/run/media/§/USB/a", r"C:\condor\jobs\§\a", r"D:\Data\Jo §\in.dat",
    r"E:\Shared Data\§\in.dat", r"\\fs01\dfs\Home Drives\§\in.dat", r"C:\Dokumente und Einstellungen\§\in.dat",
    "accounting_group = optics\n/home/optics/§/in.dat",
]  # fmt: skip


@pytest.mark.parametrize("user", ["nlindqvist", "Ole.Lindqvist", "s4471902", "sean.o'Lindqvist"])
def test_a_user_is_found_in_every_kind_of_home_and_ad(load, user):
    pool = load({"MasterLog": banner("master")})
    survey = Survey(pool, lambda _: None)
    for place in PLACES:
        line = place.replace("Jo §", f"Jo {user.title()}").replace("§", user)
        redacted = Redactor(survey.including(line), StandIns()).text(line)
        assert not re.search("(?i)lindq|ole|sean|4471", redacted), redacted
        assert ("in.dat" in redacted) == ("in.dat" in line)


@pytest.mark.parametrize(
    ("line", "redacted"),
    [
        ("/home/optics/will/in.dat will not do", "/home/user1/folder1/in.dat will not do"),
        ("/home/kim/spectra/in.dat of kim@acme.org", "/home/user1/spectra/in.dat of user1@site1.test"),
        (r"\\fs01\home$\Maria de Rossi\in.dat", r"\\host2\home$\user2\in.dat"),
        ("/Users/Ann Roy/in.dat", "/Users/user2/in.dat"),
    ],
)
def test_folders_are_replaced_down_to_the_user(redact, line, redacted):
    assert redact(line) == [redacted]


def test_the_folders_of_the_system_and_of_htcondor_stay(redact):
    lines = [
        "/var/lib/condor/execute/dir_4410/scratch/fit.sh /usr/libexec/condor/curl_plugin /tmp/FS_XXXq7ZbLm",
        "/scratch/condor/execute/dir_12/model /home/condor/log/MasterLog /opt/gaussian/g16 /data/results/run12/a.out",
        r"C:\condor\spool\job_queue.log C:\Windows\SysWOW64\mswsock.dll C:\Program Files\Java\bin\java.exe",
        "12/25/26 and/or https://htcondor.test/manual/admin/security.html",
    ]
    assert redact(*lines)[:3] == lines[:3] and "/manual/admin/security.html" in redact(*lines)[3]


@pytest.mark.parametrize("encoding", [None, "cp1252"])
def test_a_name_in_configuration_that_is_not_utf8_is_replaced(investigation, write, send, encoding):
    settings = "# Größe\nLOCAL_DIR = C:\\Users\\Zoë.Lindqvist\\condor\n".encode("cp1252")
    investigation.add([write({"condor_config.local": settings})], encoding=encoding)
    sent = everything_in(send())
    assert "Lindqvist" not in sent and "# Größe\nLOCAL_DIR = C:\\Users\\user1\\condor" in sent


def test_a_name_that_is_an_ordinary_word_is_replaced_only_as_a_name(redact):
    lines = ["DAEMON_LIST = MASTER", "CONDOR_HOST = master", "slot1@master told condor_master", "The master exits"]
    assert redact(*lines, host="master.acme.org") == [
        lines[0], "CONDOR_HOST = host1", "slot1@host1 told condor_master", lines[3]
    ]  # fmt: skip


def test_a_stand_in_is_never_a_real_name(redact):
    assert redact("slot1@host1 slot1@host2") == ["slot1@host4 slot1@host5"]


def test_networks_keep_their_kind(redact):
    originals = ["10.1.9.1", "192.168.1.7", "172.16.4.4", "169.254.3.3", "128.104.1.9", "128.104.1.10", "192.168.56.1"]
    new = [ip_address(line) for line in redact(*originals)]
    kinds = ["10.0.0.0/8", "192.168.0.0/16", "172.16.0.0/12", "169.254.0.0/16", "198.18.0.0/15"]
    assert all(address in ip_network(kind) for address, kind in zip(new, kinds, strict=False))
    assert (new[5], str(new[6])) == (new[4] + 1, "192.168.57.1")
    assert not set(originals) & set(map(str, new))


def test_own_words_are_hidden_and_kept_names_stay(redact):
    lines = redact(
        "Blue Heron: /data/fusion_x.dat on cm.acme.org", hide=("blue heron", "Fusion"), keep=frozenset({"cm"})
    )
    assert lines == ["word1: /data/word2_x.dat on cm.site1.test"]


def test_file_names_and_configuration_in_any_encoding_are_redacted(load, send):
    settings = "CONDOR_HOST = cm.acme.org\r\nDB_PASSWORD = hunter2\r\n".encode("utf-16")
    files = {"node7/MasterLog": banner("master"), "node7/condor_config.node7": settings, "salaries.png": b"\x89PNG"}
    files |= {"submit/GridmanagerLog.jsmith": banner("gridmanager", address="<192.0.2.8:1>")}
    load(files | {"node7/tokens.d/jsmith": "condor", "node7/passwords.d/POOL": "condor hunter2"}, "acme-logs.zip")
    sent = send()
    assert set(members(sent)) == {
        "investigation.json", "report.html", "report.txt",
        "host1/MasterLog", "host1/condor_config.host1", "host2/GridmanagerLog.user1",
    }  # fmt: skip
    text = everything_in(sent)
    assert [word for word in ("acme", "node7", "jsmith", "hunter2", "salaries", sent.parent.name) if word in text] == []


def test_stand_ins_stay_the_same_from_one_report_to_the_next(investigation, load, send):
    load({"zeta/MasterLog": banner("master")})
    assert "host1/MasterLog" in members(send())
    load({"alpha/SchedLog": banner("schedd", address="<10.0.0.9:1>")}, "more")
    assert {"host1/MasterLog", "host2/SchedLog"} < set(members(send()))
    stored = json.loads(StandIns.path().read_text())
    assert (stored["format"], stored["names"]) == (1, {"zeta": "host1", "alpha": "host2"})


@pytest.mark.parametrize(("stored", "says"), [('{"format": 2, "names": 5}', "newer"), ("{", "damaged")])
def test_stand_ins_that_cannot_be_read_are_refused_and_left_alone(redact, stored, says):
    StandIns.path().write_text(stored)
    with pytest.raises(InputError, match=says):
        redact("a line")
    assert StandIns.path().read_text() == stored


def test_word_by_word_gives_the_same_as_line_by_line(load):
    pieces = [word for line, _ in SPELLINGS for word in line.split()] + ["submit", "user", "host", "=", "İ", "\n"]
    pool = load({"submit/MasterLog": stamped("slot1@istanbul", *(line for line, _ in SPELLINGS))})
    redactor = Redactor(Survey(pool, lambda _: None), StandIns(), ["Ann Roy"])

    @given(st.lists(st.sampled_from([*pieces, "İstanbul"]), max_size=12).map(" ".join))
    def check(text):
        assert redactor.block(f"{text}\n".encode()).decode() == redactor.text(f"{text}\n")

    check()
