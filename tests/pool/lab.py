"""A real three-host HTCondor pool (cm, submit, exec1), driven through the script `pool-lab` beside this file."""

import os
import re
import shutil
import subprocess
import sys
import time
from functools import cache
from pathlib import Path

import pytest

SCRIPT = Path(__file__).with_name("pool-lab")
PREFIX = Path(os.environ.get("POOL_LAB_PREFIX", "/opt/pool-lab"))
SUITES = ["trixie", "sid"]  # HTCondor 23 and 25
HOSTS = ["cm", "submit", "exec1"]
PATIENCE = 240  # seconds; only a failing test waits this long


def unpacked(suite):
    """The folder into which `pool-lab install` unpacked HTCondor. Skips the test if it cannot be run here."""
    if reason := _why_no_namespaces():
        pytest.skip(reason)
    if not (PREFIX / suite / ".complete").exists():
        pytest.skip(f"no HTCondor is unpacked in {PREFIX / suite}; run tests/pool/pool-lab install {suite}")
    return PREFIX / suite


@cache
def _why_no_namespaces():
    if sys.platform != "linux":
        return "real HTCondor programs are run only on Linux"
    if os.geteuid():
        return "only root can make the namespaces in which HTCondor is run"
    if missing := [name for name in ("unshare", "nsenter", "setpriv", "ip") if not shutil.which(name)]:
        return f"{', '.join(missing)} must be installed to make namespaces"
    namespaces = ["unshare", "--net", "--mount", "--uts", "--ipc", "--pid", "--fork", "--mount-proc"]
    links = "ip link add br0 type bridge && ip link add eth0 type veth peer name eth1"
    done = subprocess.run([*namespaces, "sh", "-c", links], capture_output=True, text=True, check=False)
    return f"this machine cannot make namespaces: {done.stderr.strip()}" if done.returncode else None


def alone(root, tool, variables):
    """The command that runs an unpacked tool as nobody, in a network namespace with no way out."""
    loader = next(root.glob("usr/lib/*/ld-linux*.so.*"))
    program = [
        loader,
        "--library-path",
        f"{loader.parent}:{root}/usr/lib:{root}/usr/lib/condor",
        root / "usr/bin" / tool,
    ]
    namespace = ["unshare", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"]
    nobody = ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups", "--no-new-privs"]
    return [*namespace, *nobody, "env", "-i", *(f"{name}={value}" for name, value in variables.items()), *program]


def until(condition, what, timeout=PATIENCE):
    """Wait until `condition()` gives something true, and return that."""
    end = time.monotonic() + timeout
    while not (result := condition()):
        assert time.monotonic() < end, f"gave up waiting for {what}"
        time.sleep(0.2)
    return result


class Lab:
    """The daemons run unprivileged, in namespaces with no route out. Each host's files lie in `folder/HOST`."""

    def __init__(self, folder, suite):
        self.folder = folder
        self.suite = suite
        self.unpacked = unpacked(suite)

    def up(self, start=True, three=False):
        """With `start=False`, configure them and then call `start`. `three` adds exec2 and exec3."""
        self._script("up", self.suite, *([] if start else ["--no-start"]), *(["--three"] if three else []))

    def down(self):
        if (self.folder / "suite").exists():
            self._script("down")

    def start(self, *hosts):
        """Start the master of these hosts, or of all. `wait` tells when the pool is ready."""
        for host in hosts or HOSTS:
            self._script("start", host)
            if host == "cm":  # or the other hosts log refused connections
                until((self.logs("cm") / ".collector_address").exists, "the collector")

    def stop(self, host):
        self._script("stop", host)

    def restart(self, host):
        self._script("restart", host)

    def wait(self):
        """Wait until the collector knows the schedd, the negotiator and a slot."""
        self._script("wait")

    def exec(self, host, *command, user="alice", check=True):
        """Run a command on a host as alice, condor or root. Gives the CompletedProcess, with text."""
        return self._script("exec", host, "-u", user, *command, check=check)

    def path(self, host, path):
        """Where a host's file, such as "/etc/condor/condor_config", is seen from outside."""
        return self.folder / host / path.lstrip("/")

    def logs(self, host):
        return self.path(host, "/var/log/condor")

    def write(self, host, path, text, mode=0o644):
        target = self.path(host, path)
        target.write_text(text)
        target.chmod(mode)
        return target

    def configure(self, host, text):
        """Add lines to the host's condor_config.local. They count from its next start or condor_reconfig."""
        path = "/etc/condor/condor_config.local"
        before = self.path(host, path).read_text() if self.path(host, path).exists() else ""
        return self.write(host, path, f"{before}{text}\n")

    def submit(self, description="executable = /bin/true", count=1):
        """Submit jobs as alice, with the event log /home/alice/job.log. Gives the cluster's number."""
        self.write("submit", "/home/alice/job.sub", f"log = job.log\n{description}\nqueue {count}\n")
        return int(self.exec("submit", "condor_submit", "-terse", "job.sub").stdout.partition(".")[0])

    def wait_for_job(self, cluster, event=5, count=1):
        """Wait until `count` jobs of the cluster have logged an event: 1 started, 5 ended, 12 held."""
        log = self.path("submit", "/home/alice/job.log")
        pattern = re.compile(rf"^{event:03} \(0*{cluster}\.(\d+)", re.M)
        until(lambda: len(set(pattern.findall(log.read_text()))) >= count, f"event {event} of cluster {cluster}")

    def _script(self, action, *arguments, check=True):
        done = subprocess.run(
            ["bash", SCRIPT, action, self.folder, *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            env={**os.environ, "POOL_LAB_WAIT": str(PATIENCE)},
            timeout=2 * PATIENCE,
            check=False,
        )
        assert not (check and done.returncode), f"pool-lab {action} {arguments}: {done.stdout}{done.stderr}"
        return done
