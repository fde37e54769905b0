"""Real incidents, redacted: the same first cause, and nothing private left."""

import re
from ipaddress import ip_address

import pytest

from condor_doctor import Investigation
from condor_doctor.report.draft import Choices, Draft
from tests.accuracy.cases import SETS
from tests.report.helpers import everything_in
from tests.samples import EXAMPLES

SHIPPED = [path.name for path in sorted(EXAMPLES.iterdir()) if path.suffix != ".toml" and not path.name.startswith("_")]
# Written apart from the product's own patterns, from what the cases are known to hold.
PRIVATE = re.compile(
    r"(?i)example\.(?:org|net|edu|com)|\b(?:alice|bob|carol|exec\d+|cm\d*|submit\d+|pc\d+)\b|(?:@|alias=|^)submit[./:\s]"
    r"|\b\d+\.\d+\.\d+\.\d+\b|\bf[de][0-9a-f]{2}[:-][0-9a-f:-]{4,}|\b(?:[0-9a-f]{2}:){5}[0-9a-f]{2}\b"
    r"|(?<=[#\]])[0-9a-f]{16,}|eyJ[\w.-]{20,}"
)


def private_in(investigation):
    texts = (f"{log.source.file} {log.source.path.read_text('utf-8')}" for log in investigation.state.pool.logs)
    return {found for text in texts for found in PRIVATE.findall(text) if not is_everybodys(found)}


def is_everybodys(text):
    try:
        return ip_address(text).is_loopback or text.startswith(("0.", "255."))
    except ValueError:
        return text[0].isdigit() and "." in text  # a version


def first_cause(investigation):
    return [(finding.cause, finding.confidence) for finding in investigation.diagnosis.findings[:1]]


@pytest.mark.parametrize("name", [*SHIPPED, *SETS["lab"]])
def test_the_redacted_zip_has_the_same_first_cause_and_nothing_private(name, cases, rules, investigation, tmp_path):
    investigation.add([EXAMPLES / name if name in SHIPPED else cases[name]])
    with Draft(investigation.state) as draft:
        draft.write(tmp_path / "help.zip", Choices(), lambda *_: None)
    with Investigation(rules) as received:
        received.add([tmp_path / "help.zip"])
        assert first_cause(received) == first_cause(investigation)
    private = private_in(investigation)
    assert private
    assert not private & set(PRIVATE.findall(everything_in(tmp_path / "help.zip")))
