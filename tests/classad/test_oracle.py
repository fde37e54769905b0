"""The evaluator beside HTCondor's own, which has wheels only for some platforms."""

import math
import os
import random

import pytest

from condor_doctor.classad.ad import Ad
from condor_doctor.classad.evaluating import evaluate
from condor_doctor.classad.syntax import ParseError, parse
from condor_doctor.classad.values import UNKNOWN, AbsTime, RelTime, written
from tests.classad.generating import JOB, SLOT, expression

ROUNDS = int(os.environ.get("CONDOR_DOCTOR_EXPRESSIONS", 4000))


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
