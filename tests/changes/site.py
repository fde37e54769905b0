"""The folders of a small pool, which a test edits by a clock of its own."""

import os
from datetime import datetime

from condor_doctor.logs.header import to_datetime
from condor_doctor.views.changes import change_marks
from tests.samples import banner, stamped

NODES = ("node1", "node2", "node3")
ROOT = (
    "RELEASE_DIR = /usr\nLOCAL_CONFIG_DIR = /etc/condor/config.d\nLOCAL_CONFIG_FILE = /etc/condor/condor_config.local\n"
)
LOCAL = "condor_config.local"
RELOAD = "Got SIGHUP.  Re-reading config files."


def address(host):
    return f"<192.0.2.{10 + int(host[-1]) if host in NODES else 1}:9618?alias={host}.acme.org>"


def marks(state):
    return [(f"{to_datetime(mark.time):%H:%M:%S}", mark.kind, mark.text) for mark in change_marks(state)]


class Site:
    def __init__(self, folder, investigation):
        self.folder, self.investigation = folder, investigation
        self.at("08:00:00")
        for number, host in enumerate(("boss", *NODES), 1):
            daemons = "STARTD" if host in NODES else "COLLECTOR, NEGOTIATOR, SCHEDD"
            self.write(host, "condor_config", ROOT)
            self.write(host, "config.d/10-pool", f"CONDOR_HOST = boss.acme.org\nDAEMON_LIST = MASTER, {daemons}\n")
            self.write(host, LOCAL, f"NUM_CPUS = {2 * number}\n")
        self.at("09:00:00")
        for host in ("boss", *NODES):
            self.start(host)

    def at(self, clock):
        self.clock, self.now = clock, datetime.fromisoformat(f"2024-03-04 {clock}").timestamp()
        return self

    def write(self, host, name, text, mode="w"):
        path = self.folder / host / name
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open(mode) as stream:
            stream.write(text)
        os.utime(path, (self.now, self.now))

    def add(self, host, text):
        self.write(host, LOCAL, f"{text}\n", "a")

    def log(self, host, name, *messages):
        self.write(host, name, stamped(*messages, at=self.clock), "a")

    def start(self, host, **more):
        logs = {"MasterLog": "master"} | ({"StartLog": "startd"} if host in NODES else {"CollectorLog": "collector"})
        for name, daemon in logs.items():
            self.write(host, name, banner(daemon, at=self.clock, **{"address": address(host)} | more), "a")

    def reload(self, host):
        for name in ("MasterLog", "StartLog" if host in NODES else "CollectorLog"):
            self.log(host, name, RELOAD)

    def watch(self, *hosts):
        for folder in [self.folder / host for host in hosts] or [self.folder]:
            self.watching.add(folder)
        return self

    def look(self):
        self.watching.poll()
        self.watching.update(at_once=True)
        return self.investigation.state

    def open(self):
        self.investigation.add([self.folder])
        return self.investigation.state

    def edit(self, host, text, at="10:00:00", reloaded="10:00:05"):
        """Add a line while it is watched, and reload."""
        self.at(at).add(host, text)
        self.look()
        if reloaded:
            self.at(reloaded).reload(host)
        return self.look()
