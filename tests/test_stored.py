"""Files as the first release stores them. They must open for ever, so these texts are never changed."""

import json
import zipfile

import pytest

from condor_doctor import InputError
from condor_doctor_gui.settings import Settings

MANIFEST = """{"format": 1,
"sources": [{"id": 4, "file": "SchedLog", "path": "text/4.txt", "nature": "log", "container": "logs.zip", "batch": 1,
             "modified": 1709546400.0, "host": null, "lines": [7], "original": null, "cut": false, "note": ""}],
"skipped": [{"file": "photo.png", "reason": "not a log"}],
"history": [{"stage": "cause", "symptom": null, "answers": {}, "attempts": [], "chosen": null},
            {"stage": "verify", "symptom": "wont-start", "answers": {"file.master": "unavailable"},
             "attempts": [{"cause": "win.winsock-provider", "fix": 0, "title": "Remove it", "batch": 1,
                           "logs_until": {"desk4": 1709546400000}, "outcome": "pending"}],
             "chosen": "win.winsock-provider"}],
"corrections": {"hosts": {"4": "desk4"}, "kinds": {}, "offsets": {}}}"""
LOG = '03/04/24 10:00:00 ERROR "select, error # = 10038" at line 9 in file daemon_core.C\n'


def saved(folder, manifest):
    with zipfile.ZipFile(folder / "old.cdoctor", "w") as archive:
        archive.writestr("investigation.json", manifest)
        archive.writestr("text/4.txt", LOG)
    return folder / "old.cdoctor"


def test_a_saved_investigation_opens_whole(investigation, tmp_path):
    investigation.add([saved(tmp_path, MANIFEST)])
    finding, wizard = investigation.diagnosis.findings[0], investigation.state.wizard
    assert (finding.cause, finding.hosts, finding.story[0].citation.line) == ("win.winsock-provider", ("desk4",), 7)
    assert (wizard.stage, wizard.interview.symptom, wizard.attempt.title) == ("verify", "wont-start", "Remove it")
    assert [item.file for item in investigation.state.skipped] == ["photo.png"]


def test_a_newer_investigation_is_refused(investigation, tmp_path):
    with pytest.raises(InputError, match="newer Condor Doctor"):
        investigation.add([saved(tmp_path, '{"format": 2}')])


def test_saving_masks_secrets(load, investigation, tmp_path):
    load({"StartLog": "03/04/24 10:00:00 claim <192.0.2.7:9618>#1700000000#3#0123456789abcdef\n"})
    investigation.save(tmp_path / "mine.cdoctor")
    with zipfile.ZipFile(tmp_path / "mine.cdoctor") as archive:
        text = b"".join(map(archive.read, archive.namelist()))
    assert b"#3#[secret]" in text and b"abcdef" not in text


@pytest.mark.parametrize(("format", "theme_after"), [(1, "light"), (2, "dark")])
def test_settings_open_and_newer_ones_are_left_alone(format, theme_after, tmp_path, monkeypatch):
    monkeypatch.setenv("CONDOR_DOCTOR_HOME", str(tmp_path))
    path = tmp_path / "settings.json"
    path.write_text(f'{{"format": {format}, "theme": "dark", "recent": ["a.zip"], "layout": {{"log": "AAAA"}}}}')
    settings = Settings.load()
    assert (settings.theme, settings.recent, settings.layout) == ("dark", ["a.zip"], {"log": "AAAA"})
    settings.theme = "light"
    settings.save()
    assert json.loads(path.read_text())["theme"] == theme_after
