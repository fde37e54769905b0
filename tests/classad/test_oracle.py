"""The evaluator beside HTCondor's own, which has wheels only for some platforms."""

import math
import os
import random

import pytest

from condor_doctor.classad.ad import Ad
from condor_doctor.classad.evaluating import evaluate
from condor_doctor.classad.syntax import ParseError, parse
from condor_doctor.classad.values import UNKNOWN, AbsTime, RelTime, written
from condor_doctor.records.matching.results import Counts
from condor_doctor.records.records import Records
from tests.classad import pools
from tests.classad.generating import JOB, SLOT, expression

ROUNDS = int(os.environ.get("CONDOR_DOCTOR_EXPRESSIONS", 4000))
JOBS = int(os.environ.get("CONDOR_DOCTOR_JOBS", 100))


def theirs(classad2, attributes):
    return classad2.ClassAd("[" + "; ".join(f"{name} = {text}" for name, text in attributes.items()) + "]")


def same_as(value):
    """A test, in the language itself, that X has this value."""
    match value:
        case list():
            return f"isList(X) && size(X) == {len(value)}"
        case dict():
            return "isClassAd(X)"
        case AbsTime():
            return f"isAbsTime(X) && int(X) == {value.seconds}"
        case RelTime():
            return "isRelTime(X)" + (f" && X == relTime({value.seconds!r})" if abs(value.seconds) < 2**31 else "")
        case float() if math.isnan(value):
            return "isReal(X) && X != X"
        case float() if math.isfinite(value):
            return f"X =?= {value!r}"
    return f"X =?= {written(value)}"


def test_generated_expressions_have_htcondors_values(classad2):
    rng, job, slot, their_slot = random.Random(18), Ad.of(JOB), Ad.of(SLOT), theirs(classad2, SLOT)
    wrong, unknown = [], 0
    for _ in range(ROUNDS):
        text = expression(rng, rng.randint(1, 4))
        try:
            value = evaluate(parse("X"), job.changed({"X": parse(text).text}), slot)
        except ParseError:
            with pytest.raises(classad2.ClassAdException):
                theirs(classad2, {"X": text})
            continue
        if value is UNKNOWN:
            unknown += 1
        elif not their_slot.matches(theirs(classad2, JOB | {"X": text, "Requirements": same_as(value)})):
            wrong.append((text, value))
    assert not wrong, "\n".join(map(str, sorted(wrong, key=lambda pair: len(pair[0]))[:30]))
    assert unknown < ROUNDS * 0.04


@pytest.mark.parametrize("form", ["long", "new", "json"])
def test_generated_jobs_match_as_many_real_slots_as_in_htcondor(classad2, load, form):
    rng = random.Random(form)
    slots, jobs = pools.many_slots(rng, 30), [pools.some_job(rng, cluster) for cluster in range(1, JOBS + 1)]
    their_slots, their_jobs = ([classad2.parseOne(pools.written(ad)) for ad in ads] for ads in (slots, jobs))
    write = {"long": lambda ad: ad.printOld(), "new": repr, "json": lambda ad: ad.printJson()}[form]
    files = {"slots.ads": their_slots, "jobs.ads": their_jobs}
    waiting = Records(load({name: "\n".join(map(write, ads)) + "\n" for name, ads in files.items()})).waiting
    counts = waiting.counts(waiting.queue.table.jobs)
    expected = []
    for job in their_jobs:
        pairs = [(slot.matches(job), job.matches(slot)) for slot in their_slots]
        expected.append(Counts(30, *map(sum, zip(*pairs, strict=True)), sum(map(all, pairs)), 0))
    assert [counts[row] for row in range(len(counts))] == expected
    assert len(set(expected)) > 20
