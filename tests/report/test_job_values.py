"""The values in jobs' arguments and environment are hidden in reports, and secrets leave in no form."""

import json
import zipfile

import pytest
from click.testing import CliRunner

from condor_doctor.cli.main import cli
from condor_doctor.secrets import PARTS, mask_secrets
from tests.report.helpers import everything_in

# In each, § stands for a value with a harmless name.
ARGUMENTS = [
    "arguments = § --site § -n 12 --in=§ $(Process) -p§",
    'arguments = "-v \'§\' ""§"" site=\'§\'"',
    "arguments = -a § \\\n    -b §",
    "arguments @=end\n  § -v\n@end",
    "shell = fit § -v",
    'Args = "§ -v"',
    '[ Cmd = "fit"; Arguments = "-i §"; Owner = "ann" ]',
    '  "Args": "§ \\"§\\"",',
    '<a n="Arguments"><s>§ -v</s></a>',
    '103 12.0 Args "§"',
    'VARS fit arguments="§" n="x"',
    "SCRIPT PRE fit check.sh §",
    "03/04/24 10:00:00 (pid:4) About to exec /scratch/fit § -v",
    "03/04/24 10:00:00 About to exec C:\\Program Files\\Fit\\fit.exe §",
    "03/04/24 10:00:00 Using wrapper /opt/wrap to exec /scratch/fit §",
    "03/04/24 10:00:00 Attempting to run: /usr/bin/docker create -e SITE=§ §",
    "03/04/24 10:00:00 Create_Process(/scratch/fit,§ -v, ...) failed: (errno=8: 'Exec format error')",
    "\tFailed to execute '/opt/fit' with arguments § -v §: (errno=13: 'Permission denied')",
    "Failed to execute '/opt/fit' with arguments §: No such file or directory",
    "Failed to execute 'fit' with arguments §: invalid interpreter (/bin/x) specified (errno=2: 'No')",
    "The full arguments you specified were: fit §",
    "  12.0   ann   3/4  10:00   0+00:00:00 I  0    0.0 fit § -v",
    "  12.0   ann   3/4  10:00   0+00:00:05 C   3/4  10:01 /opt/fit §",
]
ENVIRONMENT = [
    'environment = "SITE=§ PYTHONPATH=\'§\' N=4 DIR=""§"" _CONDOR_MAX_DAGMAN_LOG=none"',
    "env = SITE=§;ZONE=§",
    "environment = SITE=§|ZONE=§",
    'Environment = "SITE=§ ZONE=§"',
    '  "Env": "SITE=§;ZONE=§",',
    "03/04/24 10:00:00 (pid:4) Env = SITE=§ ZONE=§",
    'STARTER_JOB_ENVIRONMENT = "SITE=§"',
]
STAYS = [
    "SHARED_PORT_ARGS = -p 9618",
    'Environment = "production"',
    'arguments = "-f -l . -Lockfile fit.dag.lock -Dag fit.dag"',
    "Reached MAX_JOBS_RUNNING: no more can run",
    "In checkContactQueue(), args = 0x55aa, host=<10.1.2.3:9618>",
    "About to exec /scratch/fit",
]


@pytest.mark.parametrize("value", ["plum", "/data/plum.txt", "81234567"])
@pytest.mark.parametrize(("part", "shape"), [(PARTS[0], s) for s in ARGUMENTS] + [(PARTS[1], s) for s in ENVIRONMENT])
def test_values_are_hidden_and_names_and_quotes_stay(part, shape, value):
    text, hidden = (f"{shape}\nafter\n".replace("§", word) for word in (value, "[hidden]"))
    assert mask_secrets(text, [part]).replace("[secret]", "[hidden]") == hidden == mask_secrets(hidden, PARTS)
    assert value in mask_secrets(text, set(PARTS) - {part})


@pytest.mark.parametrize(
    ("line", "hidden"),
    [
        ("arguments = \"-v 'plum -tree' x\"", "arguments = \"-v '[hidden]' [hidden]\""),
        ("environment = \"A='plum B=tree' C=x\"", "environment = \"A='[hidden]' C=[hidden]\""),
        ("Env = A=plum tree;B=x", "Env = A=[hidden];B=[hidden]"),
        ('arguments = "-v \'never closed"', 'arguments = "-v \'[hidden]"'),
    ],
)
def test_a_value_with_blanks_is_hidden_whole(line, hidden):
    assert mask_secrets(line, PARTS) == hidden


@pytest.mark.parametrize("line", STAYS)
def test_what_is_no_value_of_a_job_stays(line):
    assert mask_secrets(line, PARTS) == line


FILES = {
    "condor_config.local": "CONDOR_HOST = hub\nSMTP_PASSWORD = \\\n  quince1\nLDAP_SECRET @=x\nquince2\n@x\n",
    "fit.sub": (
        'executable = /opt/fit\narguments = "damson --token ""quince3"""\n'
        'environment = "SITE=sloe PGPASSWORD=quince4"\nqueue\n'
    ),
    "fit.log": (
        "012 (007.000.000) 2024-03-04 10:00:00 Job was held.\n\tError from slot1@node2: Failed to execute '/opt/fit' "
        "with arguments damson --api-key quince5 -u ann:quince6: (errno=2: 'No such file or directory')\n"
        "\tCode 6 Subcode 2\n...\n"
    ),
}


def run(*arguments):
    return CliRunner().invoke(cli, list(map(str, arguments)), catch_exceptions=False).stdout


def causes(path):
    return [(found["cause"], found["confidence"]) for found in json.loads(run("diagnose", "--json", path))["findings"]]


def test_no_secret_leaves_in_any_form_and_the_copies_give_the_same_causes(investigation, write, tmp_path):
    investigation.add([logs := write(FILES)])
    investigation.save(saved := tmp_path / "saved.cdoctor")
    for ending in ("zip", "html", "md", "txt", "csv"):
        run("report", logs, "-o", made := tmp_path / f"help.{ending}")
        text = everything_in(made) if zipfile.is_zipfile(made) else made.read_text("utf-8")
        assert "Failed to execute" in text and [word for word in ("quince", "damson", "sloe") if word in text] == []
    for text in (everything_in(saved), run("diagnose", logs), run("diagnose", "--json", logs)):
        assert "damson" in text and "quince" not in text
    assert causes(saved) == causes(tmp_path / "help.zip") == causes(logs) != []


@pytest.mark.parametrize("names", [[], ["--real-names"]])
@pytest.mark.parametrize(("kept", "left"), [("arguments", "damson"), ("environment", "sloe")])
def test_a_part_that_the_user_keeps_leaves_without_its_secrets(write, tmp_path, names, kept, left):
    assert ["job", kept, "(kept)"] in map(
        str.split, run("report", write(FILES), "--preview", "--keep", kept).split("\n")
    )
    run("report", write(FILES), "-o", tmp_path / "help.zip", "--keep", kept, *names)
    assert [word for word in ("quince", "damson", "sloe") if word in everything_in(tmp_path / "help.zip")] == [left]
