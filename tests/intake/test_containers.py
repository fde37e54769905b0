import gzip
import io
import os
import random
import stat
import subprocess
import sys
import tarfile
import zipfile

import pytest

from tests.intake.disguises import CONTAINERS, explorer_zip, mac_zip, mailed, seven_zipped, tarred, zipped
from tests.samples import stamped

LOG = stamped("one", "two").encode()
LONG = stamped(*(f"message {random.Random(n).random()}" for n in range(6000))).encode()
POOL = {"cm/MasterLog": LOG, "exec1/StartLog": LOG + LOG}


@pytest.mark.parametrize("name", CONTAINERS)
def test_every_container_gives_its_files_whatever_it_is_called(take, name):
    taken = take(CONTAINERS[name](POOL), "download")
    assert {s.name: s.path.read_bytes() for s in taken.sources if s.nature == "log"} == {
        "MasterLog": LOG,
        "StartLog": LOG + LOG,
    }
    assert not any(source.note for source in taken.sources)


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_the_rarer_zip_methods(take, method):
    assert take(zipped({"SchedLog": LONG}, method), "a.zip").texts == {"SchedLog": LONG.decode()}


def test_explorer_names_get_forward_slashes(take):
    assert list(take(explorer_zip(POOL), "a.zip").texts) == list(POOL)


def test_macos_litter_is_skipped_as_such(take):
    taken = take(mac_zip(POOL), "a.zip")
    assert list(taken.texts) == list(POOL)
    assert set(taken.skipped.values()) == {"left by a file manager, not a log"}


def test_utf8_names_need_no_flag(take):
    data = zipped({"bXXro/MasterLog": LOG}).replace(b"bXXro", "büro".encode())
    assert list(take(data, "a.zip").texts) == ["büro/MasterLog"]


def test_a_compressed_log_is_cited_by_its_own_name(take):
    (source,) = take(gzip.compress(LOG), "SchedLog.old.gz").sources
    assert (source.file, source.name) == ("SchedLog.old.gz", "SchedLog.old")


def test_an_inner_archive_is_part_of_the_path(take):
    taken = take(zipped({"exec1.tar.gz": tarred({"log/StartLog": LOG}, "gz")}), "all.zip")
    assert list(taken.texts) == ["exec1.tar.gz/log/StartLog"]


@pytest.mark.parametrize("name", ["plain.zip", "explorer.zip", "logs.tar", "logs.tgz", "logs.tar.xz"])
def test_a_cut_archive_gives_what_is_there_and_says_so(take, name):
    data = CONTAINERS[name]({"MasterLog": LOG, "SchedLog": LONG, "StartLog": LOG})
    taken = take(data[: len(data) * 2 // 3], name)
    whole, cut = taken.sources
    assert (whole.path.read_bytes(), whole.note) == (LOG, "")
    assert len(LONG) // 3 < len(text := cut.path.read_bytes()) < len(LONG)
    assert LONG.startswith(text[:-1])
    assert "cut short" in cut.note
    assert not cut.cut
    assert "cut short" in taken.skipped[name]


def test_a_cut_zip_that_was_written_as_a_stream(take):
    class Pipe(io.BytesIO):
        def seek(self, *_):
            raise OSError

    with zipfile.ZipFile(pipe := Pipe(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("MasterLog", LOG)
        archive.writestr("SchedLog", LONG)
    taken = take(pipe.getvalue()[:-2000], "a.zip")
    assert [(s.file, "cut short" in s.note) for s in taken.sources] == [("MasterLog", False), ("SchedLog", True)]


def test_a_wrong_checksum_is_told(take):
    (source,) = take(zipped({"SchedLog": LOG}, zipfile.ZIP_STORED).replace(b"two", b"twa"), "a.zip").sources
    assert "damaged" in source.note


def test_a_damaged_tar_header_is_not_taken_for_the_end(take):
    taken = take(tarred(POOL).replace(b"exec1", b"exec2"), "a.tar")
    assert list(taken.texts) == ["cm/MasterLog"]
    assert "damaged" in taken.skipped["a.tar"]


def test_a_cut_7z_says_so(take):
    assert "cut short" in take(seven_zipped({"SchedLog": LONG})[:-300], "a.7z").skipped["a.7z"]


@pytest.mark.parametrize("hidden_names", [False, True])
def test_an_encrypted_7z_says_so(take, hidden_names):
    taken = take(seven_zipped(POOL, password="secret", header_encryption=hidden_names), "a.7z")
    assert not taken.sources
    assert "encrypted" in taken.skipped["a.7z"]


def test_an_encrypted_zip_says_so(take):
    data = bytearray(zipped({"SchedLog": LOG}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    assert "encrypted" in take(bytes(data), "a.zip").skipped["SchedLog"]


@pytest.mark.parametrize(
    ("name", "data", "reason"),
    [
        ("a.rar", b"Rar!\x1a\x07\x01\x00", "RAR"),
        ("a.msg", b"\xd0\xcf\x11\xe0\xa1\xb1", "Outlook"),
        ("a.zip", bytes(range(256)), "damaged archive"),
        ("a.png", b"\x89PNG\r\n", "not a log"),
        ("a.txt", b"\n \n", "empty"),
        ("pool_password", b"hunter2", "never read"),
        ("pool_password.gz", gzip.compress(b"hunter2", mtime=0), "never read"),
        ("job_queue.log", b"101 1.0", "working files"),
    ],
)
def test_what_is_skipped_says_why(take, name, data, reason):
    assert reason in take(data, name).skipped[name]


def test_names_that_climb_out_are_only_names(take, tmp_path):
    names = ["../../escaped/SchedLog", f"{tmp_path.as_posix()}/escaped/StartLog"]
    for pack in (zipped, tarred):
        taken = take(pack(dict.fromkeys(names, LOG)), "a.bin")
        assert len({source.path.parent for source in taken.sources}) == 1
        assert all(source.path.stem.isdigit() for source in taken.sources)
        assert not (taken.sources[0].path.parent / "../../escaped").exists()
    assert not (tmp_path / "escaped").exists()


def test_links_in_archives_are_not_followed(take, tmp_path):
    (secret := tmp_path / "secret").write_bytes(LOG)
    with tarfile.open(tmp_path / "a.tar", "w") as tar, zipfile.ZipFile(tmp_path / "a.zip", "w") as archive:
        link = tarfile.TarInfo("SchedLog")
        link.type, link.linkname = tarfile.SYMTYPE, str(secret)
        tar.addfile(link)
        entry = zipfile.ZipInfo("SchedLog")
        entry.external_attr = (stat.S_IFLNK | 0o777) << 16
        archive.writestr(entry, str(secret))
    for name in ("a.tar", "a.zip"):
        taken = take(tmp_path / name)
        assert not taken.sources
        assert "not followed" in taken.skipped["SchedLog"]


@pytest.mark.skipif(sys.platform == "win32", reason="links and pipes need privileges there")
def test_links_and_pipes_in_a_folder_are_not_followed(take, write):
    folder, outside = write({"SchedLog": LOG}), write({"StartLog": LOG}, "outside")
    (folder / "link").symlink_to(outside)
    (folder / "StartLog").symlink_to(outside / "StartLog")
    os.mkfifo(folder / "pipe")
    taken = take(folder)
    assert (list(taken.texts), sorted(taken.skipped)) == (["SchedLog"], ["StartLog", "link", "pipe"])


@pytest.mark.parametrize("encoding", ["8bit", "quoted-printable"])
def test_the_text_of_a_mail_is_cited_by_its_line_in_the_file(take, encoding):
    line = f"03/04/24 10:00:00 errno = 13, {'and so on ' * 12}end"
    data = mailed({"StartLog": LOG}, f"Hi,\n\nfrom SchedLog:\n{line}\n03/04/24 10:00:01 last\n", cte=encoding)
    taken = take(data, "help.eml")
    assert [source.file for source in taken.sources] == ["help.eml", "StartLog"]
    lane = taken.lanes[None, "SchedLog"]
    assert list(lane.values()) == [line, "03/04/24 10:00:01 last"]
    assert all(data.split(b"\n")[number - 1].startswith(text[:20].encode()) for number, text in lane.items())


def test_a_mail_in_html_and_base64(take):
    body = (
        "<html><body><div>SchedLog:</div><div>03/04/24&nbsp;10:00:00 to &lt;192.0.2.1:9618&gt;<br></div></body></html>"
    )
    taken = take(mailed({}, body, subtype="html", cte="base64", charset="cp1252"), "help.eml")
    assert taken.lanes == {(None, "SchedLog"): {1: "03/04/24 10:00:00 to <192.0.2.1:9618>"}}


def test_gather_info_holds_two_hosts(take):
    profile = (
        "####\n Machine: sub.example.org\n####\n# Configuration from machine: sub\nA_B = 1\n####\n# ldd\nlibc.so\n"
    )
    logs = dict.fromkeys(
        ["MasterLog", "MasterLog.old", "MasterLog.n7.example.org", "StartLog", "StarterLog.slot1"], LOG
    )
    files = {f"cgi-al-jid1.0/{name}": data for name, data in (logs | {"condor-profile.txt": profile.encode()}).items()}
    sources = take(tarred(files, "gz"), "cgi.tar.gz").sources
    assert {s.name for s in sources if s.host == "n7.example.org"} == set(list(logs)[2:])
    assert {s.name for s in sources if s.host == "sub.example.org"} == {*list(logs)[:2], "condor-profile.txt"}
    assert [s.original for s in sources if s.nature == "config"] == [b"# Configuration from machine: sub\nA_B = 1\n"]


def test_a_zip_imports_no_other_archive_library(write):
    script = (
        "import sys; from condor_doctor import Investigation; Investigation().add([sys.argv[1]]);"
        "print(sorted({'py7zr', 'inflate64', 'tarfile', 'condor_doctor.intake.mail'} & set(sys.modules)))"
    )
    run = subprocess.run([sys.executable, "-c", script, write(POOL, "a.zip")], capture_output=True, text=True)
    assert run.stdout.strip() == "[]", run.stderr
