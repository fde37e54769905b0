"""The merged list of lines, what a line means, and the bands of the timeline."""

import pytest

from condor_doctor import InputError
from condor_doctor.views.explain import explain
from condor_doctor.views.lines import Filter, LineList
from condor_doctor.views.scene import scene_of
from tests.samples import banner, stamped


def messages(pool, **wanted):
    lines = LineList(pool, Filter(**wanted))
    return [line.message for line in lines.lines(0, len(lines))]


@pytest.fixture
def pool(load):
    return load(
        {
            "north/SchedLog.old": stamped("first", at="09:00:00"),
            "north/SchedLog": stamped("third Größe", at="09:00:20") + "  and its second line\n",
            "south/StartLog": stamped("second", at="09:00:10") + stamped("fourth (a.c)", at="09:00:30"),
        }
    )


def test_logs_merge_by_time_and_a_message_keeps_its_lines_together(pool):
    assert messages(pool) == ["first", "second", "third Größe", "  and its second line", "fourth (a.c)"]


def test_rotated_files_are_one_log(pool):
    newest = next(log for log in pool.logs if log.source.name == "SchedLog")
    assert messages(pool, source=newest.source.id)[:2] == ["first", "third Größe"]


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ({"text": "FIRST"}, ["first"]),
        ({"text": "GRÖ"}, ["third Größe"]),
        ({"text": "(a.c"}, ["fourth (a.c)"]),
        ({"text": "f(irst|ourth)", "regex": True}, ["first", "fourth (a.c)"]),
        ({"text": "second$", "regex": True}, ["second"]),
        ({"text": "second", "host": "north"}, ["  and its second line"]),
        ({"kind": "startd"}, ["second", "fourth (a.c)"]),
    ],
)
def test_search_and_filters(wanted, found, pool):
    assert messages(pool, **wanted) == found


def test_a_bad_pattern_or_job_id_is_explained(pool):
    with pytest.raises(InputError, match="regular expression"):
        messages(pool, text="(", regex=True)
    with pytest.raises(InputError, match="no job id"):
        messages(pool, job="twelve")


def test_a_job_is_not_confused_with_a_longer_id(load):
    pool = load({"ShadowLog": stamped("(12.0) (41): ours", "(112.0) (42): theirs", "(12.01) (43): next")})
    assert messages(pool, job="12.0") == ["(12.0) ours"]


@pytest.mark.parametrize(
    ("message", "number"),
    [
        ("sendto failed: errno = 10054", "Error 10054 (WSAECONNRESET)"),
        ("open failed, errno = 13", "Error 13 (EACCES)"),
        ("The STARTD (pid 70) exited with status -1073741819", "Windows status 0xC0000005"),
        ("The STARTD (pid 70) died due to signal 11 (Segmentation fault)", "Signal 11 (SIGSEGV)"),
        ("Received TCP command 442 from somewhere", "Command 442 (REQUEST_CLAIM)"),
    ],
)
def test_numbers_are_decoded(message, number, load, rules):
    (log,) = load({"MasterLog": stamped(message)}).logs
    assert [found for found in explain(log, 0, rules).numbers if found.number.startswith(number) and found.meaning]


def test_bands_tell_a_crash_from_a_running_process(load, investigation):
    death = stamped("The SCHEDD (pid 200) died due to signal 11 (Segmentation fault)", at="10:05:00")
    load(
        {
            "MasterLog": banner("master") + death,
            "SchedLog": banner("schedd", pid=200, at="10:00:01") + banner("schedd", pid=201, at="10:05:10"),
        }
    )
    lane = next(lane for lane in scene_of(investigation.state, None).timeline.lanes if lane.kind.id == "schedd")
    assert [(band.process.pid, band.process.end) for band in lane.bands] == [(200, "crashed"), (201, "running")]
    assert lane.bands[0].end - lane.bands[0].start == 299_000
