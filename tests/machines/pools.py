"""Made-up event logs and daemon logs of a pool. Times are seconds from BEGIN."""

from datetime import datetime, timedelta
from itertools import count

BEGIN = datetime(2024, 3, 4, 10)
ENDS = {
    "ok": "005 Job terminated.\n\t(1) Normal termination (return value 0)",
    "fail": "005 Job terminated.\n\t(1) Normal termination (return value 3)",
    "crash": "005 Job terminated.\n\t(0) Abnormal termination (signal 4)",
    "127": "005 Job terminated.\n\t(1) Normal termination (return value 127)",
    "evict": "004 Job was evicted.\n\t(0) CPU times",
    "hold": "012 Job was held.\n\tThe wrapper said no\n\tCode 999 Subcode 0",
}


def address(name):
    number = {"hub": 251, "desk": 252}.get(name) or int(name.removeprefix("node"))
    return f"<10.1.0.{number}:9618?alias={name}.example.org>"


class Batch:
    """One event log."""

    def __init__(self):
        self._events, self._procs = [], {}

    def run(self, node, at, end, seconds=None, cluster=7, job=None):
        """A job's run, which goes on if it has no `end`. Gives the job, so that it can run again."""
        if job is None:
            job = cluster, next(self._procs.setdefault(cluster, count()))
            self._events.append((at - 1, job, f"000 Job submitted from host: {address('desk')}"))
        self._events.append((at, job, f"001 Job executing on host: {address(node)}"))
        if end:
            self._events.append((at + (seconds or (600 if end == "ok" else 1)), job, ENDS[end]))
        return job

    def runs(self, node, number, end, at=1, every=2, **how):
        for turn in range(number):
            self.run(node, at + turn * every, end, **how)
        return self

    def files(self):
        text = "".join(
            f"{text[:3]} ({job[0]:03}.{job[1]:03}.000) {BEGIN + timedelta(seconds=at)} {text[4:]}\n...\n"
            for at, job, text in sorted(self._events, key=lambda event: event[0])
        )
        return {"desk/sweep.log": text}


class Daemons:
    FILES = (("master", "Master"), ("startd", "Start"), ("schedd", "Sched"), ("collector", "Collector"))

    def __init__(self):
        self._lines = {}

    def log(self, host, daemon, at, *messages):
        lines = self._lines.setdefault(f"{host}/{dict(self.FILES)[daemon]}Log", [])
        lines += [(at, message) for message in messages]
        return self

    def start(self, host, daemon, at):
        banner = f"** condor_{daemon} (CONDOR_{daemon.upper()}) STARTING UP"
        version = "** $CondorVersion: 24.0.3 2025-01-03 BuildID: 1 $"
        return self.log(host, daemon, at, "*" * 54, banner, version, f"DaemonCore: command socket at {address(host)}")

    def stop(self, host, daemon, at, status=0):
        line = f"**** condor_{daemon} (condor_{daemon.upper()}) pid 70 EXITING WITH STATUS {status}"
        return self.log(host, daemon, at, line)

    def ad(self, what, node, at, slot="slot1"):
        line = {
            "joins": 'StartdAd     : Inserting ** "< {} >"',
            "leaves": '\t\t**** Removed(1) ad(s): "< {} >"',
            "expires": '\t\t**** Removing stale ad: "< {} >"',
        }[what]
        return self.log("hub", "collector", at, line.format(f"{slot}@{node}.example.org"))

    def unreachable(self, host, daemon, callee, at):
        return self.log(
            host, daemon, at, f"attempt to connect to {address(callee)} failed: timed out after 45 seconds."
        )

    def until(self, at):
        return self.log("hub", "collector", at, "Housekeeper:  Ready to clean old ads")

    def files(self):
        return {
            path: "".join(
                f"{BEGIN + timedelta(seconds=at):%m/%d/%y %H:%M:%S} {message}\n"
                for at, message in sorted(lines, key=lambda line: line[0])
            )
            for path, lines in self._lines.items()
        }


def status_table(*slots, command="condor_status"):
    rows = "".join(f"{slot} WINDOWS X86_64 Unclaimed Idle 0.000 8192 0+00:00:51\n" for slot in slots)
    totals = f"\n         Total {len(slots)} 0 0 {len(slots)} 0 0 0\n"
    table = f"Name OpSys Arch State Activity LoadAv Mem ActvtyTime\n\n{rows}{totals}" if slots else ""
    return {"pasted.txt": f"kim@desk:~$ {command}\n{table}\nkim@desk:~$ date\n"}


def troubled_pool(size):
    """Jobs fail on node2, node3 cannot be reached, node4 comes and goes, and node5 was stopped."""
    pool, batch = Daemons().start("hub", "collector", 0).start("desk", "schedd", 0).until(3600), Batch()
    pool.log("hub", "collector", 3, 'ScheddAd     : Inserting ** "< desk.example.org >"')
    for number in range(1, size + 1):
        pool.ad("joins", f"node{number}", 5)
        if number != 3:
            batch.runs(f"node{number}", *((12, "fail") if number == 2 else (4, "ok")), at=10)
    if size >= 3:
        pool.start("node3", "startd", 1).log("node3", "startd", 3590, "State change: benchmarks completed")
        pool.unreachable("desk", "schedd", "node3", 3400).unreachable("desk", "schedd", "node3", 3500)
    if size >= 5:
        pool.ad("expires", "node4", 1000).ad("joins", "node4", 1500).ad("expires", "node4", 2600)
        pool.ad("leaves", "node5", 2000)
    return pool.files() | batch.files()
