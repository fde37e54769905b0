"""Stand-ins for HTCondor's tools on the made-up computer. They note their calls, and print what they are told."""

import getpass
import sys

import pytest

unix = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins need a shell")

PROGRAMS = ["condor_status", "condor_q", "condor_history", "condor_userprio", "condor_version", "condor_config_val"]
SCRIPT = """\
#!/bin/sh
name=${0##*/}
line=$name; for word; do line="$line|$word"; done
printf '%s\\n' "$line" >>FOLDER/calls
case $1 in -master | -negotiator | -submitters) name=$name$1 ;; esac
[ ! -f FOLDER/$name ] || . FOLDER/$name
"""
MISSING_INPUT = (
    "Transfer input files failure at access point desk4 while sending files to execution point slot1@wn1. "
    "Details: reading from file /data/in.dat: (errno 2) No such file or directory"
)


def ad(**attributes):
    def written(value):
        return f'"{value}"' if isinstance(value, str) else str(value).lower()

    return "".join(f"{name} = {written(value)}\n" for name, value in attributes.items()) + "\n"


def job(number, status, **more):
    cluster, process = map(int, number.split("."))
    name = f"desk4.example.org#{number}#1715004000"
    return ad(
        **{"MyType": "Job", "ClusterId": cluster, "ProcId": process, "JobStatus": status, "GlobalJobId": name}
        | {"Owner": getpass.getuser(), "QDate": 1715004000, "JobUniverse": 5, "Requirements": True}
        | more
    )


def held(number, **more):
    return job(number, 5, **{"HoldReason": MISSING_INPUT, "HoldReasonCode": 13, "HoldReasonSubCode": 2} | more)


def slot(machine, **more):
    own = {
        "MyType": "Machine",
        "Name": f"slot1@{machine}",
        "Machine": machine,
        "State": "Unclaimed",
        "Activity": "Idle",
    }
    return ad(**own | {"Requirements": True} | more)


class Tools:
    """At first they tell of a healthy pool with one execute machine and no jobs."""

    def __init__(self, computer):
        self.computer, self.folder = computer, computer.folder / "tools"
        self.folder.mkdir()
        for name in PROGRAMS:
            (program := computer.folder / "sbin" / name).write_text(SCRIPT.replace("FOLDER", str(self.folder)))
            program.chmod(0o755)
        self.version("24.0.3")
        self.machines("desk4.example.org", "hub.example.org", "wn1.example.org")
        self.prints("condor_status", slot("wn1.example.org"))
        self.prints("condor_status-negotiator", ad(MyType="Negotiator", Name="hub", Machine="hub.example.org"))

    @property
    def calls(self):
        path = self.folder / "calls"
        return [line.split("|") for line in path.read_text().splitlines()] if path.exists() else []

    def does(self, name, shell):
        (self.folder / name).write_text(shell + "\n")

    def prints(self, name, text):
        (self.folder / f"{name}.out").write_text(text)
        self.does(name, f"cat {self.folder}/{name}.out")

    def fails(self, name, text):
        (self.folder / f"{name}.out").write_text(text)
        self.does(name, f"cat {self.folder}/{name}.out >&2; exit 1")

    def hangs(self, name):
        """Its process id is then in the file `pid`."""
        self.does(name, f"echo $$ >{self.folder}/pid.new; mv {self.folder}/pid.new {self.folder}/pid; exec sleep 600")

    def version(self, number):
        self.prints("condor_version", f"$CondorVersion: {number} 2024-05-06 $\n")

    def machines(self, *names):
        self.prints("condor_status-master", "".join(ad(MyType="DaemonMaster", Name=n, Machine=n) for n in names))
