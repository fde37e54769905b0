"""A watch that has kept much, or has run for long."""

import gc
import threading
import weakref

import pytest

from condor_doctor import Investigation
from condor_doctor.pool.time import gap_cache
from condor_doctor.records import tables
from condor_doctor.records.records import Records
from condor_doctor.views.scene import scene_of
from condor_doctor.watch import judging
from condor_doctor.watch import watch as watch_module
from tests.bench import inputs
from tests.samples import stamped
from tests.watch.watched import DISK_FULL, append, clock, numbered, texts


def refusals(*numbers):
    line = "({0}.0) ({0}): attempt to connect to <192.0.2.{1}:{0}> failed: Connection refused (connect errno = 111)."
    return "".join(stamped(line.format(number, number % 3 + 1), at=clock(number // 10)) for number in numbers)


def test_nothing_of_earlier_updates_stays_in_memory(watch, folder, monkeypatch):
    monkeypatch.setattr(watch_module, "_WORK_BETWEEN_COLLECTIONS", 0)
    monkeypatch.setattr(tables, "_WORTH_CACHING", 1)
    watched, scene, made = watch(text=30_000, segment=10_000), None, weakref.WeakSet()
    gc.disable()  # Python's own collections come too seldom to count on
    try:
        for start in range(100, 700, 100):
            append(folder / "ShadowLog", refusals(*range(start, start + 100)))
            pool = watched.look()
            scene = scene_of(watched.state, scene)
            made |= {pool, watched.state.analysis, *pool.logs, *(log.index for log in pool.logs)}
            watched.watch.wait(0)
            assert len(made) == 2 + 2 * len(pool.logs)
    finally:
        gc.enable()
    assert watched.gaps == ["ShadowLog"]


def test_fields_are_read_from_new_lines_alone_and_stay_right(watch, folder, monkeypatch):
    monkeypatch.setattr(tables, "_WORTH_CACHING", 1)
    watched, read, counts = watch(text=40_000, segment=10_000), tables.Lines._read, []
    monkeypatch.setattr(tables.Lines, "_read", lambda lines, name, at: counts.append(len(at)) or read(lines, name, at))
    for start in range(100, 700, 100):
        append(folder / "ShadowLog", refusals(*range(start, start + 100)))
        pool = watched.look()
        numbers = [int(line.split("(")[2].partition(")")[0]) for line in texts(pool)["ShadowLog"]]
        lines = Records(pool).event(max(pool.events, key=pool.count))
        jobs, peers = lines.column("job"), lines.column("peer")
        assert [jobs[row] for row in range(len(jobs))] == [f"{number}.0" for number in numbers]
        assert [peers[row] for row in range(len(peers))] == [f"<192.0.2.{n % 3 + 1}:{n}>" for n in numbers]
    assert watched.gaps
    assert max(counts) == 100


def test_clocks_are_measured_again_only_after_many_new_moments(watch, folder, monkeypatch, rules):
    def write(logs):
        for name, text in logs.items():
            if name.endswith(("StartLog", "ShadowLog")):
                (folder / name).parent.mkdir(exist_ok=True)
                append(folder / name, text)

    def clocks(pool):
        return {host.name: (clock.offset, clock.reason, len(clock.lines)) for host, clock in pool.clocks.items()}

    write(inputs.recorded())
    watched, measure, calls = watch(), gap_cache.measured_gaps, []
    monkeypatch.setattr(gap_cache, "measured_gaps", lambda *given: calls.append(1) or measure(*given))
    write({name: text[: text.index(b"\n") + 1] for name, text in inputs.round_of(1).items() if text})
    with Investigation(rules) as fresh:
        fresh.add([folder])
        assert clocks(watched.look()) == clocks(fresh.state.pool)
    assert all(
        clock.lines and clock.lines[0][0] in watched.state.pool.logs for clock in watched.state.pool.clocks.values()
    )
    assert not calls
    write(inputs.round_of(2))
    watched.look()
    assert calls


@pytest.fixture
def slow(monkeypatch):
    """A diagnosis in the background lasts until this is set."""
    may_end, analysis = threading.Event(), judging.Analysis
    monkeypatch.setattr(watch_module, "_PATIENCE", 0)
    monkeypatch.setattr(judging, "Analysis", lambda *given: may_end.wait(60) and analysis(*given))
    yield may_end
    may_end.set()


@pytest.mark.parametrize("answered", [False, True])
def test_lines_keep_coming_during_a_long_diagnosis(watch, folder, slow, answered):
    def causes():
        return [finding.cause for finding in watched.state.analysis.diagnosis.findings]

    append(folder / "SchedLog", numbered(1))
    watched = watch()
    for text in (stamped(DISK_FULL, at="10:00:02"), numbered(3)):
        append(folder / "SchedLog", text)
        watched.watch.poll()
        watched.watch.update(overlap=True)
        assert (texts(watched.state.pool)["SchedLog"][-1], causes()) == (text.strip(), [])
    assert not watched.watch.due
    symptom = next(iter(watched.state.pool.rules.symptoms)) if answered else None
    if answered:
        watched.watch.investigation.set_symptom(symptom)
    slow.set()
    assert watched.watch._judging.is_done(60)
    assert watched.watch.due
    watched.watch.update(overlap=True)
    assert (causes(), watched.state.analysis.interview.symptom) == (["host.disk-full"], symptom)
    assert watched.state.diagnosed == answered
