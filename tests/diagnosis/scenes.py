"""A made-up pool, whose machines can be given healthy work and faults at any time."""

from datetime import datetime, timedelta

from tests.samples import banner

BEGIN = datetime(2024, 3, 4, 10)
MINUTE, HOUR, DAY = 60, 3600, 86400
DAEMONS = {"MasterLog": "master", "SchedLog": "schedd", "StartLog": "startd", "CollectorLog": "collector"}


def address(host):
    number = {"hub": 2, "desk": 3}.get(host) or 100 + int(host.removeprefix("node"))
    return f"<192.0.2.{number}:9618>"


class Scene:
    """Times are seconds from BEGIN. Jobs are submitted on desk, and run on node1, node2 and so on."""

    def __init__(self, event_log="batch{cluster}.log"):
        self._event_log = event_log
        self._lines = {"desk/SchedLog": []}
        self._events = {}

    def log(self, path, at, *messages):
        self._lines.setdefault(path, []).extend((at, message) for message in messages)
        return self

    def event(self, code, job, at, text):
        cluster, process = map(int, job.split("."))
        moment = BEGIN + timedelta(seconds=at)
        self._events.setdefault("desk/" + self._event_log.format(cluster=cluster), []).append(
            (at, f"{code:03} ({cluster:03}.{process:03}.000) {moment} {text}\n...\n")
        )
        return self

    def alive(self, node, at):
        return self.log(f"{node}/StartLog", at, "State change: benchmarks completed")

    def submit(self, job, at):
        return self.event(0, job, at, f"Job submitted from host: {address('desk')}")

    def run(self, job, node, at):
        accepted = f"({job}) (77): Request to run on slot1@{node} {address(node)} was ACCEPTED"
        self.log("desk/ShadowLog", at, accepted).alive(node, at)
        self.event(1, job, at, f"Job executing on host: {address(node)}")
        return self.event(5, job, at + 5, "Job terminated.\n\t(1) Normal termination (return value 0)")

    def hold(self, job, at, reason, code):
        return self.submit(job, at - 1).event(12, job, at, f"Job was held.\n\t{reason}\n\tCode {code} Subcode 2")

    def missing_input(self, job, at, name="in.dat"):
        reason = (
            "Transfer input files failure at access point desk while sending files to execution point slot1@node1. "
            f"Details: reading from file /home/ana/{name}: (errno 2) No such file or directory"
        )
        return self.hold(job, at, reason, 13)

    def missing_output(self, job, at, name="fit.out"):
        reason = (
            "Transfer output files failure at execution point slot1@node1 while sending files to access point desk. "
            f"Details: reading from file /scratch/dir_88/{name}: (errno 2) No such file or directory"
        )
        return self.hold(job, at, reason, 12)

    def firewall(self, node, at):
        for moment in (at, at + MINUTE):
            self.log(
                "desk/SchedLog", moment, f"attempt to connect to {address(node)} failed: timed out after 45 seconds."
            )
            self.alive(node, moment + 1)
        return self

    def disk_full(self, host, at):
        text = 'ERROR "write to /var/lib/condor/spool/job_queue.log failed, errno = 28" at line 9 in file log.cpp'
        return self.log(f"{host}/SchedLog", at, text)

    def files(self):
        files = {}
        for path, lines in self._lines.items():
            host, name = path.split("/")
            start = banner(DAEMONS[name], at="09:00:00", address=address(host)) if name in DAEMONS else ""
            in_order = sorted(lines, key=lambda line: line[0])
            files[path] = start + "".join(
                f"{BEGIN + timedelta(seconds=at):%m/%d/%y %H:%M:%S} {message}\n" for at, message in in_order
            )
        for path, events in self._events.items():
            files[path] = "".join(text for _, text in sorted(events, key=lambda event: event[0]))
        return files
