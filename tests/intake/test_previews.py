"""A long load can be looked at before it has ended."""

from condor_doctor import Investigation
from condor_doctor.investigation import previews

LINE = "03/04/26 09:00:00 all is well\n"
LOST = "attempt to connect to <192.0.2.1:9618> failed: timed out after 20 seconds."
FULL = "ERROR: failed to write to /var/spool/history, errno = 28 (No space left on device)"


def test_an_archive_is_shown_in_whole_lines_before_its_later_files_are_read(rules, write, monkeypatch):
    monkeypatch.setattr(previews, "WORTH_A_PREVIEW", 20_000)
    monkeypatch.setattr(previews, "_PREVIEW_BYTES", 10_000)
    archive = write(dict.fromkeys(["MasterLog", "SchedLog", "StartLog"], LINE * 1000), "logs.zip")
    seen = []
    with Investigation(rules) as investigation:
        investigation.preview = lambda pool: seen.append({log.source.file: len(log) for log in pool.logs})
        investigation.add([archive], lambda _, doing: seen.append(doing))
    assert seen.index({"MasterLog": 334}) < seen.index("Reading SchedLog")
    assert {"MasterLog": 1000, "SchedLog": 1000, "StartLog": 1000} in seen


def test_of_many_machines_those_with_the_rarest_errors_are_judged_first(rules, write, monkeypatch):
    monkeypatch.setattr(previews, "WORTH_A_PREVIEW", 0)
    monkeypatch.setattr(previews, "_FIRST_FOLDERS", 1)
    files = {f"all/node{n}/log/StartLog": LINE + f"03/04/26 09:00:{n:02} {LOST}\n" for n in range(25)}
    files["all/node9/log/MasterLog"] = f"03/04/26 09:01:00 {FULL}\n"
    seen = []
    with Investigation(rules) as investigation:
        investigation.preview = lambda _: None
        investigation.first_findings = lambda pool, _: seen.extend(log.source.file for log in pool.logs)
        investigation.add([write(files, "logs.zip")])
    assert sorted(seen) == ["all/node9/log/MasterLog", "all/node9/log/StartLog"]
