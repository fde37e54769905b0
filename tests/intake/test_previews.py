"""A long load can be looked at before it has ended."""

from condor_doctor import Investigation
from condor_doctor.investigation import previews

LINE = "03/04/26 09:00:00 all is well\n"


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
