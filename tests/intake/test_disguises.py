"""The project's own incidents give the same causes however they are sent, and cite lines that are really there."""

import random
import tomllib
import zipfile

import pytest

from condor_doctor import Investigation, Pasted
from tests.intake.disguises import CONTAINERS, DISGUISES, GATHERINGS, combination, disguised, zipped
from tests.samples import BUSY_POOLS, EXAMPLES, example_files

LISTED = [example["name"] for example in tomllib.loads((EXAMPLES / "index.toml").read_text())["example"]]
INCIDENTS = [name for name in LISTED if name not in BUSY_POOLS]
WHOLE_POOLS = [name for name in INCIDENTS if name.endswith(".zip")]
EXCERPTS = [name for name in INCIDENTS if name not in WHOLE_POOLS]


def files_of(incident):
    if incident in EXCERPTS:
        return example_files(incident)
    with zipfile.ZipFile(EXAMPLES / incident) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


@pytest.fixture(scope="module")
def diagnose(rules):
    def findings(data, name="logs.zip"):
        with Investigation(rules) as investigation:
            investigation.add([Pasted(data, name)])
            return investigation.diagnosis.findings

    return findings


@pytest.fixture(scope="module")
def clean(diagnose):
    causes = {incident: [f.cause for f in diagnose(zipped(files_of(incident)))] for incident in INCIDENTS}
    assert [incident for incident, found in causes.items() if not found] == ["healthy.zip"]
    return causes


def assert_cited_lines_exist(findings, files):
    for cited in (step.citation for finding in findings for step in finding.story if step.citation):
        data = files[cited.file]
        text = data.decode("utf-16" if data.startswith(b"\xff\xfe") else "utf-8", "replace")
        assert cited.text.split()[0][:5] in text.split("\n")[cited.line - 1], cited


def incidents_for(name):
    """Whole pools take ten times as long, so they are tried alone only with what gathers them into one text."""
    return [*EXCERPTS, *random.Random(name).sample(WHOLE_POOLS, name in GATHERINGS)]


@pytest.mark.parametrize("name", DISGUISES)
def test_one_disguise(name, diagnose, clean):
    for incident in incidents_for(name):
        files = disguised(files_of(incident), [name], random.Random(incident))
        findings = diagnose(zipped(files))
        assert [finding.cause for finding in findings] == clean[incident], incident
        assert_cited_lines_exist(findings, files)


@pytest.mark.parametrize("name", CONTAINERS)
def test_one_container(name, diagnose, clean):
    for incident in random.Random(name).sample(INCIDENTS, 2):
        findings = diagnose(CONTAINERS[name](files_of(incident)), name)
        assert [finding.cause for finding in findings] == clean[incident], incident


@pytest.mark.parametrize("seed", range(16))
def test_disguises_combined(seed, diagnose, clean):
    rng, incident = random.Random(seed), INCIDENTS[seed % len(INCIDENTS)]
    names, container = combination(rng), rng.choice(list(CONTAINERS))
    findings = diagnose(CONTAINERS[container](disguised(files_of(incident), names, rng)), container)
    assert [finding.cause for finding in findings] == clean[incident], (incident, names, container)
