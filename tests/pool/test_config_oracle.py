"""The configuration reader against the real condor_config_val, on the same files."""

import os
import random
import re
import subprocess
import tempfile
from pathlib import Path

import pytest

from condor_doctor.config import ConfigFile, knowledge, read_collected, read_local
from tests.pool.lab import SUITES, alone, unpacked

ENVIRON = {"SITE": "north", "_CONDOR_FROM_ENVIRONMENT": "$(A) outside"}
FATAL = {"syntax", "bom", "utf16", "missing-file", "unknown-template", "bad-value"}


class Oracle:
    """Runs an unpacked condor_config_val."""

    def __init__(self, root):
        self.root = root
        self.version = None

    def run(self, config, *arguments):
        command = [*alone(self.root, "condor_config_val", {**ENVIRON, "CONDOR_CONFIG": config}), *arguments]
        return subprocess.run(command, capture_output=True, text=True, errors="replace", timeout=20, check=False)

    def values(self, config, names, subsystem=None):
        """The value and the file of each name that is defined."""
        done = self.run(config, *(["-subsystem", subsystem] if subsystem else []), "-verbose", *names)
        assert not re.search("^(Configuration Error|ERROR)", done.stderr, re.M), done.stderr
        found = {}
        pattern = r"^([\w.]+) (?:= ?(.*)|@=end\n((?s:.*?))\n@end)\n # at: ([^,\n]*)"
        for name, line, block, file in re.findall(pattern, done.stdout, re.M):
            found[name.upper().rpartition(".")[2]] = (tidy(line or block), file)
        return found


def tidy(value):
    """condor_config_val indents the lines of a block."""
    return "\n".join(line.strip() for line in value.strip().splitlines())


@pytest.fixture(scope="module", params=SUITES)
def oracle(request):
    oracle = Oracle(unpacked(request.param))
    done = oracle.run("ONLY_ENV", "-version")
    if not (found := re.search(r"CondorVersion: (\d+)\.(\d+)\.(\d+)", done.stdout)):
        pytest.skip(f"condor_config_val cannot run in a namespace of its own: {done.stderr.strip()}")
    oracle.version = tuple(map(int, found.groups()))
    return oracle


@pytest.fixture
def folder():
    """Unlike tmp_path, one that the account nobody can read."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(exist_ok=True)
        path.parent.chmod(0o755)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        path.chmod(0o644)
    return folder / "condor_config"


def compare(oracle, root, names, subsystem=None, ours=None):
    """Assert that every value that we claim to know agrees. Returns the names whose values we do not know."""
    ours = ours or read_local(root, version=oracle.version, environ=ENVIRON)
    theirs = oracle.values(root, names, subsystem)
    unknown, differences = [], {}
    for name in names:
        setting = ours.lookup(name, subsystem)
        value, file = theirs.get(name.upper(), ("", ""))
        if setting and setting.value is None:
            unknown.append(name)
        elif (tidy(setting.value) if setting else "") != value:
            differences[name] = (setting and setting.value, value)
        elif value and setting.origin and file.startswith("/") and not file.endswith(setting.origin.file):
            differences[name] = (setting.origin, file)
    assert not differences
    return unknown


@pytest.mark.parametrize("role", ["central_manager", "submit", "execute"])
def test_the_packages_configuration_with_a_role(oracle, folder, role):
    shipped = oracle.root / "etc/condor"
    files = {f"config.d/{path.name}": path.read_text() for path in (shipped / "config.d").iterdir()}
    files["condor_config"] = (shipped / "condor_config").read_text().replace("/etc/condor", str(folder))
    files["config.d/01-role.config"] = f"CONDOR_HOST = cm.example.org\nuse role:get_htcondor_{role}\n"
    files["config.d/10-site.config"] = "UID_DOMAIN = example.org\nBASE_CGROUP =\nUPDATE_INTERVAL = 10\n"
    files["condor_config.local"] = 'Building = "North"\nSTARTD_ATTRS = $(STARTD_ATTRS) Building\n'
    root = write(folder, files)
    dropped = [ConfigFile(name, text.encode()) for name, text in files.items()]
    local = read_local(root, version=oracle.version, environ=ENVIRON)
    for ours in (local, read_collected(dropped, version=oracle.version, platform="linux")):
        names = [setting.name for setting in ours.settings()]
        assert len(names) > 35
        assert compare(oracle, root, names, ours=ours) == []
        assert ours.complete
        assert ours.problems == []
    listed = re.findall(r"^\s+(/\S+)", oracle.run(root, "-config").stdout, re.M)
    assert local.files == listed


def test_defaults(oracle, folder):
    root = write(folder, {"condor_config": "CONDOR_HOST = cm.example.org\nLOCAL_DIR = /var\n"})
    ours = read_local(root, version=oracle.version, environ=ENVIRON)
    theirs = oracle.values(root, sorted(knowledge.names()))
    # The tool does not know the defaults that only a daemon's code has.
    names = [name for name, (value, _) in theirs.items() if value and ours.lookup(name)]
    agreed = len(names) - len(compare(oracle, root, names))
    print(f"{agreed} of {sum(bool(value) for value, _ in theirs.values())} built-in values are known and agree")
    assert agreed > 500
    missed = {name for name in knowledge.knob_names() if theirs.get(name, ("",))[0] and not ours.lookup(name)}
    assert {name for name in missed if knowledge.default(name, oracle.version, "linux") != "?"} == set()


def test_every_template(oracle, folder):
    known = 0
    for name in knowledge.template_names():
        record = knowledge.template(name)
        arguments = "(probe, 60, /bin/true)" if "Cron" in name else ""
        root = write(folder, {"condor_config": f"CONDOR_HOST = cm.example.org\nuse {name}{arguments}\n"})
        ours = read_local(root, version=oracle.version, environ={})
        done = oracle.run(root, "CONDOR_HOST")
        refused = any(problem.kind == "unknown-template" for problem in ours.problems)
        assert refused == ("does not recognise" in done.stderr), name
        if done.returncode == 0:  # some templates stop unless they get particular arguments
            names = [setting.name for setting in ours.settings() if "." not in setting.name]
            theirs = oracle.values(root, knowledge.knob_names())
            assert record.partial or {n for n, (_, file) in theirs.items() if file == str(root)} <= {
                n.upper() for n in names
            }
            known += len(names) - len(compare(oracle, root, names))
    assert known > 200


def test_a_real_dump_reads_back_without_problems(oracle, folder):
    text = "CONDOR_HOST = cm.example.org\nuse ROLE:Execute\nuse POLICY:Desktop\nLOCAL_DIR = C:\\x\nB @=e\n1\n2\n@e\n"
    root = write(folder, {"condor_config": text})
    ours = read_collected([ConfigFile("dump.txt", oracle.run(root, "-dump").stdout.encode())], version=oracle.version)
    assert ours.complete
    assert ours.problems == []
    names = ["B", "START", "DAEMON_LIST", "COLLECTOR_HOST", "LOG", "UID_DOMAIN"]
    theirs = oracle.values(root, names)
    assert {name: tidy(ours.lookup(name).value) for name in names} == {name: theirs[name][0] for name in names}


@pytest.mark.parametrize(
    "text",
    [
        b"\xef\xbb\xbf# comment\nA = 1\n",
        b"\xef\xbb\xbfA = 1\n",
        "A = 1\r\n".encode("utf-16"),
        "NUM_CPUS 2\n",
        "A-B = 1\n",
        "= 1\n",
        "A B = 1\n",
        "A : 1\n",
        "[section]\n",
        "[two words]\n",
        "A @=end\n1\n",
        "A@=end\n1\n@end\n",
        "A += 1\n",
        "A+=1\n",
        "if true\n",
        "endif\n",
        "if true\nelse\nelse\nendif\n",
        "if 1 == 1\nendif\n",
        "if A\nendif\n",
        "if $(NOTHING)\nendif\n",
        "if false\nnot a setting\nif 1 == 1\nendif\nendif\n",
        "if version >= 8\nendif\n",
        "use ROLE : Nothing\n",
        "use ROLE Execute\n",
        "use ROLES : Execute\n",
        "include : /nonexistent/file\n",
        "include ifexist : /nonexistent/file\n",
        "include perhaps : /nonexistent/file\n",
        "include : $(CONFIG_ROOT)/condor_config\n",
        "LOCAL_CONFIG_FILE = /nonexistent/file\n",
        "LOCAL_CONFIG_FILE = /nonexistent/file\nREQUIRE_LOCAL_CONFIG_FILE = false\n",
        "LOCAL_CONFIG_DIR = /nonexistent\n",
        "error : stop\n",
        "warning : go on\n",
        "ABORT_ON_EXCEPTION = yes\n",
        "ABORT_ON_EXCEPTION = false # off\n",
        'ABORT_ON_EXCEPTION = "false"\n',
        "ABORT_ON_EXCEPTION = 1 > 2\n",
        "ABORT_ON_EXCEPTION = 0\n",
    ],
)
def test_what_stops_htcondor_is_a_problem_and_nothing_else(oracle, folder, text):
    root = write(folder, {"condor_config": text})
    done = oracle.run(root, "DAEMON_LIST")
    stops = done.returncode != 0 or "is not a valid boolean" in done.stderr  # the tools of 25 say so and go on
    problems = read_local(root, version=oracle.version, environ=ENVIRON).problems
    assert any(problem.kind in FATAL for problem in problems) == stops, problems


NAMES = ["A", "B", "C", "D", "E", "F", "G", "H"]


def generated_value(rng, index):
    """A name refers only to itself and to earlier ones, because a loop would hang the real tool."""
    other = rng.choice(NAMES[:index] or ["UNSET"])
    pieces = [
        *("word", "7", "a, b", '"quoted"', "x=y", "# no comment", "C:\\dir\\file", "(", "$", "$(", "100%"),
        *(f"$({other})", f"$({other.lower()})", f"$({NAMES[index]})", f"$({NAMES[index]}:first)", "$(UNSET)"),
        *(f"$(UNSET:$({other}))", f"$({other}:a b,c)", "$(UNSET:a-b)", f"$$({other})", "$(DOLLAR)(A)"),
        *("$(SUBSYSTEM)", "$(MINUTE)", "$(COLLECTOR_PORT)", "$(CONFIG_ROOT)", "$ENV(SITE)", "$ENV(NONE)"),
        *("$ENV(NONE:else)", "$($(POINTER))", "$INT(SUM)", "$INT(SUM,%04d)", "$REAL(SUM)", "$EVAL(SUM)"),
        *("$SUBSTR(FILE,2,-3)", "$SUBSTR(FILE,-5)", "$CHOICE(1,p,q,r)", "$Fn(FILE)", "$Fqpn(FILE)", "$Fx(FILE)"),
        *("$BASENAME(FILE)", "$DIRNAME(FILE)", "$STRING(FILE)"),
    ]
    return rng.choice([" ", "  ", " \\\n   ", " \\\n# left out \\\n"]).join(rng.sample(pieces, rng.randrange(4)))


def generated_lines(rng, depth=0):
    lines = []
    for _ in range(rng.randint(1, 6)):
        index, roll = rng.randrange(len(NAMES)), rng.random()
        name = rng.choice([NAMES[index], NAMES[index].lower()])
        if roll < 0.15 and depth < 2:
            conditions = [
                *("true", "No", "0", "2.5", "! yes", f"defined {name}", f"!defined {name}", "$(IsSchedd)", "$(UNSET)"),
                *(
                    "version >= 24.0",
                    "version < 23.9.7",
                    "version == 23.9",
                    "version > 8.2.3",
                    "defined use ROLE:Submit",
                ),
            ]
            lines += [f"if {rng.choice(conditions)}", *generated_lines(rng, depth + 1)]
            for keyword in (f"elif {rng.choice(conditions)}", "else"):
                lines += [keyword, *generated_lines(rng, depth + 1)] if rng.random() < 0.5 else []
            lines.append("endif")
        elif roll < 0.22:
            lines += [f"{name} @=end", f"  one {generated_value(rng, index)}", "# dropped", "", "two", "@end"]
        elif roll < 0.3:
            lines.append(
                rng.choice(["# comment \\", "", "[section]", "use ROLE : Submit, Execute", "use role:personal"])
            )
        elif roll < 0.4:
            lines.append(f"SCHEDD.{name} = {generated_value(rng, index)}")
        else:
            lines.append(
                f"{rng.choice(['', '  '])}{name}{rng.choice(['=', ' = ', '  =  '])}{generated_value(rng, index)}"
            )
    return lines


@pytest.mark.parametrize("seed", range(int(os.environ.get("CONFIG_ORACLE_SEEDS", "60"))))
def test_generated_configurations(oracle, folder, seed):
    rng = random.Random(seed)
    members = rng.sample(["10-a", "9-b", "Z", "a.conf", "a.conf.bak", ".hidden", "x~", "y.rpmnew", "z.sh"], 4)
    paths = ["condor_config", "one.local", "two.local", "extra", "late.d/1", *(f"config.d/{name}" for name in members)]
    lines = {path: generated_lines(rng) for path in paths}
    lines["condor_config"][:0] = [
        f"POINTER = FILE\nFILE = /data/run.1/out.txt\nSUM = (17 - {rng.randrange(40)}) / 3 * 2",
        "LOCAL_CONFIG_DIR = $(CONFIG_ROOT)/config.d",
        "LOCAL_CONFIG_FILE = $(CONFIG_ROOT)/one.local" + rng.choice(["", ", $(CONFIG_ROOT)/two.local"]),
    ]
    lines["one.local"] += rng.sample(
        [
            "include : $(CONFIG_ROOT)/extra",
            "include ifexist : $(CONFIG_ROOT)/none",
            "LOCAL_CONFIG_FILE = $(CONFIG_ROOT)/two.local",
            "LOCAL_CONFIG_DIR = $(CONFIG_ROOT)/late.d",
            "LOCAL_CONFIG_DIR = $(LOCAL_CONFIG_DIR) $(CONFIG_ROOT)/late.d",
        ],
        2,
    )
    files = {path: ("\n".join(text) + "\n").replace("\n", rng.choice(["\n", "\r\n"])) for path, text in lines.items()}
    root = write(folder, files)
    names = [*NAMES, "DAEMON_LIST", "COLLECTOR_HOST", "FROM_ENVIRONMENT"]
    assert compare(oracle, root, names, rng.choice([None, "SCHEDD"])) == []
