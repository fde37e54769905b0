"""Bookmarks stay on their lines."""

from condor_doctor import Investigation, Pasted
from tests.samples import stamped


def marked(investigation):
    state = investigation.state
    return [state.pool.log(source).text(row)[18:] for source, row in sorted(state.bookmarks)]


def test_they_outlast_other_changes_and_are_saved(investigation, load, rules, tmp_path):
    (log,) = load({"SchedLog": stamped("one", "two", "three")}).logs
    for row in (0, 1, 0):
        investigation.toggle_bookmark(log.source.id, row)
    investigation.add([Pasted(stamped("ERROR: more"))])
    investigation.set_symptom("jobs-idle")
    investigation.back()
    investigation.read_again([log.source.id], "windows-1252")
    assert marked(investigation) == ["two"]
    investigation.save(tmp_path / "monday.cdoctor")
    with Investigation(rules) as later:
        later.add([Pasted(stamped("ERROR: first"))])  # so that the saved sources get other ids
        later.add([tmp_path / "monday.cdoctor"])
        assert marked(later) == ["two"]
