"""What holds without HTCondor's own evaluator at hand: some values, the limits, and what is unknown."""

import random

import pytest

from condor_doctor.classad.ad import Ad
from condor_doctor.classad.evaluating import evaluate
from condor_doctor.classad.syntax import ParseError, TooLarge, parse
from condor_doctor.classad.values import ERROR, UNDEFINED, UNKNOWN
from condor_doctor.records.matching.rows import Row, Rows
from condor_doctor.records.matching.sweeps import Expression, Sweeper
from condor_doctor.records.records import Records
from tests.classad import generating, pools

JOB = Ad.of({"A": "1", "Both": '"job"', "Loop": "Loop", "Broken": "1 +"}, time=1000)
SLOT = Ad.of({"B": "A + 1", "Both": '"slot"', "Now": "time()"}, time=2000)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("1 + 2 * 3 - -7 / 2", 10),
        ("-7 % 2", -1),
        ("1 / 0", ERROR),
        ('"a" == "A"', True),
        ('"a" =?= "A"', False),
        ("1 =?= 1.0", False),
        ('1 == "1"', ERROR),
        ("Missing > 1", UNDEFINED),
        ("Missing && false", False),
        ("Missing || 2", True),
        ("error || true", ERROR),
        ('"a" ?: "" != "b"', True),
        ("Both", "job"),
        ("TARGET.Both", "slot"),
        ("B", 2),
        ("MY.B", UNDEFINED),
        ("Loop", UNDEFINED),
        ("{time(), CurrentTime, TARGET.Now}", [1000, 1000, 2000]),
        ("max({1, 0.5})", 1.0),
        ("countMatches(x > A, {[x = 1], [x = 2]})", 1),
        ('regexp("^(?!wn1)wn", "wn2")', True),
        ('regexp("(", "a")', ERROR),
        ("false && random(2)", False),
        ("random(2) > 5", UNKNOWN),
        ("isError(siteFunction())", UNKNOWN),
        ('regexp("(a)\\\\1", "aa")', UNKNOWN),
        ('formatTime(time(), "%H")', UNKNOWN),
        ("Broken", UNKNOWN),
        ('int(absTime("1970-01-01T:00:01:00Z"))', 60),
    ],
)
def test_values(text, value):
    found = evaluate(parse(text), JOB, SLOT)
    assert (type(found), found) == (type(value), value)


def test_without_a_moment_the_time_is_unknown():
    assert evaluate(parse("time() > 0")) is UNKNOWN


@pytest.mark.parametrize(
    ("text", "value"), [(r'"C:\temp\n"', "C:\\temp\\n"), (r'"say \"x\" "', 'say "x" '), ('"C:\\"', "C:\\")]
)
def test_in_the_old_syntax_a_backslash_is_itself(text, value):
    assert evaluate(parse(text, old=True)) == value


@pytest.mark.parametrize("text", ["(" * 5000 + "1" + ")" * 5000, "!" * 5000 + "true", "a" + ".b" * 5000, "1+" * 10**6])
def test_depth_and_length_have_limits(text):
    with pytest.raises(TooLarge):
        parse(text)


def test_a_raised_digit_is_no_number():
    with pytest.raises(ParseError):
        parse("-²")


def test_a_long_list_of_conditions_is_not_deep():
    assert evaluate(parse(" && ".join(f'Both != "wn{number}"' for number in range(5000))), JOB) is True


@pytest.mark.parametrize("step", ["A{0} + A{0}", "strcat(A{0}, A{0})", "{{A{0}, A{0}}}"])
def test_work_that_doubles_at_each_step_is_given_up(step):
    ad = Ad.of({"A0": "1"} | {f"A{number + 1}": step.format(number) for number in range(60)})
    assert evaluate(parse("A60"), ad) is UNKNOWN


def test_a_pattern_that_would_backtrack_for_ever_has_its_value():
    assert evaluate(parse(f'regexp("^(a+)+$", "{"a" * 5000}b")')) is False


def test_whole_columns_give_what_each_pair_gives(load):
    rng = random.Random(3)
    slots = [{"MyType": '"Machine"'} | generating.SLOT | {"Name": f'"s{number}"'} for number in range(6)]
    for ad in slots:
        ad |= {
            name: rng.choice(["1", "2.5", '"a"', "true", "error", None]) for name in ("Cpus", "LoadAvg", "HasMatlab")
        }
    jobs = [generating.JOB | {"ProcId": number, "ImageSize": 10**number} for number in range(3)]
    ads = Records(load({"slots.ads": pools.written(*slots), "jobs.ads": pools.written(*jobs)})).ads
    queue, sweeper = Rows(ads.jobs), Sweeper(Rows(ads.slots), ads.slots.at)
    for _ in range(400):
        try:
            node = parse(generating.expression(rng, 3, "x"))
        except ParseError:
            continue
        for row in range(len(jobs)):
            swept = sweeper.sweep(Expression(node), Row(queue, row)).values
            each = [evaluate(node, ads.jobs.ad(row), ads.slots.ad(number)) for number in range(len(slots))]
            assert repr([swept[number] for number in range(len(slots))]) == repr(each), node.text
