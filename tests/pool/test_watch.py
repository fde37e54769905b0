"""Watching real daemons whose logs rotate every few kilobytes."""

from collections import Counter

from condor_doctor.watch.watch import Watch
from tests.pool.lab import HOSTS, until

# Every rotated file is kept, so that the files at the end are the whole truth.
FAST_ROTATION = "MAX_DEFAULT_LOG = 8000\n" + "".join(
    f"MAX_NUM_{daemon}_LOG = 1000\n"
    for daemon in ("MASTER", "COLLECTOR", "NEGOTIATOR", "SCHEDD", "SHADOW", "STARTD", "STARTER", "SHARED_PORT")
)


def causes(watch):
    watch.update()
    return [finding.cause for finding in watch.investigation.diagnosis.findings]


def test_a_fault_during_fast_rotation_becomes_the_finding_and_no_line_is_lost(idle_lab, investigation):
    lab = idle_lab
    for host in HOSTS:
        lab.configure(host, f"{FAST_ROTATION}SCHEDD_DEBUG = D_FULLDEBUG\nSTARTD_DEBUG = D_FULLDEBUG")
    with Watch(investigation) as watch:
        for host in HOSTS:
            watch.add(lab.logs(host))
        watch.start()
        lab.start()
        lab.wait()
        lab.wait_for_job(lab.submit(count=4), count=4)
        until(
            lambda: causes(watch) == [] and investigation.state.diagnosed and len(investigation.state.pool.hosts) == 3,
            "a healthy pool",
        )

        lab.configure("exec1", "STARTD = /usr/sbin/condor_startd.missing")
        lab.restart("exec1")
        until(lambda: causes(watch)[:1] == ["config.binary-path-wrong"], "the finding")
        assert investigation.diagnosis.findings[0].hosts == ("exec1",)
        for host in HOSTS:
            lab.stop(host)
    watch.poll()
    watch.poll()
    watch.update(at_once=True)

    rotated = 0
    for host in HOSTS:
        files = [path for path in lab.logs(host).iterdir() if "Log" in path.name and "Lock" not in path.name]
        on_disk = Counter(line for path in files for line in path.read_bytes().splitlines())
        sources = [item for item in investigation.state.sources if item.source.container == str(lab.logs(host))]
        logs = [item.index for item in sources if "Log" in item.source.name]
        watched = Counter(line for index in logs for line in index.read(range(len(index))))
        # Two rotations in one second give one name, so the disk can lack a file that the watch still has.
        gone = [item.index for item in sources if "no longer on disk" in item.source.file]
        assert watched - Counter(line for index in gone for line in index.read(range(len(index)))) == on_disk
        assert len({index.path.read_bytes() for index in logs if len(index)}) == sum(len(index) > 0 for index in logs)
        rotated += sum(".20" in path.name for path in files)
    assert rotated >= 5
