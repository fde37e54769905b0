"""The project's own incidents give the same causes under other names, formats and clocks."""

import random
import re
import zipfile
from datetime import UTC, datetime, timedelta
from functools import cache

import pytest

from condor_doctor import Investigation
from tests.samples import BUSY_POOLS, EXAMPLES, example_files

NAMES = sorted({path.name for path in EXAMPLES.iterdir() if path.is_dir() or path.suffix == ".zip"} - set(BUSY_POOLS))
STAMP = re.compile(r"(?m)^(\d{3} \([\d.]+\) )?(\d\d?/\d\d?(?:/\d\d)?|\d{4}-\d\d-\d\d) (\d\d:\d\d:\d\d)")
QUOTED = re.compile(r"(\d{10}) (\w{3} \w{3} +\d+ [\d:]{8} \d{4})")
FORMATS = [
    "%Y-%m-%dT%H:%M:%S",
    "%d.%m.%Y %H:%M:%S",
    "%d/%m/%Y %H:%M:%S",
    "%m/%d/%y %I:%M:%S %p",
    "%a %b %d %H:%M:%S %Y",
]


@cache
def original(name):
    if name.endswith(".zip"):
        with zipfile.ZipFile(EXAMPLES / name) as archive:
            files = {file: archive.read(file) for file in archive.namelist() if not file.endswith("/")}
    else:
        files = example_files(name)
    return {file: data.decode("latin-1") for file, data in files.items()}


def moment(stamp, files):
    if "-" in stamp[2]:
        return datetime.fromisoformat(f"{stamp[2]} {stamp[3]}")
    month, day, *year = map(int, stamp[2].split("/"))
    if not year:
        quoted = QUOTED.search("".join(files.values()))
        year = [int(quoted[2][-2:]) if quoted else 9]
        year[0] += (month == 1) - bool(quoted and "Jan" in quoted[2])  # once it is moved to New Year
    return datetime.fromisoformat(f"{2000 + year[0]}-{month:02}-{day:02} {stamp[3]}")


def restamped(files, *, by=timedelta(), zone=timedelta(), form=None, host=""):
    """Moves the files of `host` in time, to another zone, or to another format. Job event logs keep their format."""

    def stamp(found):
        when = moment(found, files) + by + zone
        if form and not found[1]:
            return f"{when:{form}}"
        if "-" in found[2]:
            return f"{found[1] or ''}{when}"
        day = f"{when:%m/%d/%y}" if found[2].count("/") == 2 else f"{when.month}/{when.day}"
        return f"{found[1] or ''}{day} {when:%H:%M:%S}"

    def quoted(found):
        local = datetime.strptime(found[2], "%a %b %d %H:%M:%S %Y") + by + zone
        return f"{int(found[1]) + int(by.total_seconds())} {local:%a %b %d %H:%M:%S %Y}"

    return {
        file: QUOTED.sub(quoted, STAMP.sub(stamp, text)) if file.startswith(host) else text
        for file, text in files.items()
    }


def some_host(files, rng):
    return rng.choice(sorted({file.partition("/")[0] + "/" for file in files if "/" in file}))


def new_year(files, rng):
    moments = sorted(moment(found, files) for text in files.values() for found in STAMP.finditer(text))
    middle = rng.choice(moments[len(moments) // 4 : -len(moments) // 4])
    return restamped(files, by=datetime(middle.year + 1, 1, 1) - middle)


def zones(files, rng):
    return restamped(files, zone=timedelta(hours=rng.choice([-8, -1, 1, 5.5, 9])), host=some_host(files, rng))


def formats(files, rng):
    return restamped(files, form=rng.choice(FORMATS), host=rng.choice(["", some_host(files, rng)]))


def unix_time(files, rng):
    host, quoted = some_host(files, rng), QUOTED.search("".join(files.values()))
    # Where a log quotes one moment both ways, that tells the zone. Any other would make the clocks really differ.
    behind = int(quoted[1]) - datetime.strptime(quoted[2], "%c").replace(tzinfo=UTC).timestamp() if quoted else 0

    def stamp(found):
        return found[0] if found[1] else str(int(moment(found, files).replace(tzinfo=UTC).timestamp() + behind))

    plain = [file for file, text in files.items() if file.startswith(host) and "ProcLog" not in file]
    return files | {file: STAMP.sub(stamp, files[file]) for file in plain if not QUOTED.search(files[file])}


def renamed(files, rng):
    styles = [str.upper, str.lower, "{}.txt".format, "{} (1)".format, "{} - Copy.log".format]
    return {
        re.sub(r"[^/]*Log[^/]*$", lambda name: rng.choice(styles)(name[0]), file): text for file, text in files.items()
    }


def nameless(files, rng):
    return {
        re.sub(r"[^/]*Log[^/]*$", f"attachment{number}.dat", file): text
        for number, (file, text) in enumerate(files.items())
    }


def flattened(files, rng):
    separator = rng.choice("_-")
    return {re.sub(r"/(?=.*Log)", separator, file): text for file, text in files.items()}


def nested(files, rng):
    return {"Überprüfung/" + re.sub(r"/(?=.*Log)", "/var/log/condor/", file): text for file, text in files.items()}


def combined(files, rng):
    for disguise in (new_year, zones, formats, renamed, rng.choice([flattened, nested])):
        files = disguise(files, rng)
    return files


@pytest.fixture
def causes(rules, write):
    def diagnose(files, name):
        with Investigation(rules) as investigation:
            investigation.add([write({file: text.encode("latin-1") for file, text in files.items()}, name)])
            return [(finding.cause, finding.confidence) for finding in investigation.diagnosis.findings]

    return diagnose


@pytest.mark.parametrize("name", NAMES)
def test_disguises_change_no_cause(causes, name):
    disguises = [new_year, zones, formats, unix_time, renamed, nameless, flattened, nested, combined]
    found = {
        disguise.__name__: causes(disguise(original(name), random.Random(f"{name} {number}")), f"{number}/logs")
        for number, disguise in enumerate(disguises)
    }
    assert found == dict.fromkeys(found, causes(original(name), "logs"))
