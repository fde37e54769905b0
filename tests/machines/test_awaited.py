import pytest

from tests.machines.pools import Daemons

LICENCE = "HasSolver = true\nSTARTD_ATTRS = $(STARTD_ATTRS) HasSolver\n"
SUBMITTED = "000 (007.000.000) 2024-03-04 10:10:20 Job submitted from host: <10.1.0.252:9618>\n...\n"


def job(requirements, memory=128):
    return (
        f'MyType = "Job"\nClusterId = 7\nProcId = 0\nJobStatus = 1\nOwner = "kim"\nJobUniverse = 5\n'
        f"RequestMemory = {memory}\nRequirements = {requirements}\n"
    )


@pytest.fixture
def stopped(investigation, write):
    """node1 is stopped and node2 runs. Gives the machines that are surely blamed for that."""

    def blamed(files, off, on):
        pool = Daemons().start("node1", "startd", 0).stop("node1", "startd", 600).start("node2", "startd", 0)
        pool.log("node2", "startd", 630, "State change: benchmarks completed")
        configs = {f"{node}/condor_config.local": text for node, text in (("node1", off), ("node2", on)) if text}
        investigation.add([write(pool.files() | configs | {"desk/sim.log": SUBMITTED} | files)])
        found = [one for one in investigation.diagnosis.findings[:1] if one.cause == "daemon.stopped"]
        return [host for one in found if one.confidence == "likely" for host in one.hosts]

    return blamed


@pytest.mark.parametrize(
    ("requirements", "off", "on", "is_needed"),
    [
        ('TARGET.HasSolver && TARGET.OpSys == "LINUX"', LICENCE, "NUM_CPUS = 2", True),
        ("HasSolver =?= true", LICENCE, LICENCE.replace("true", "false"), True),
        ("TARGET.HasSolver", LICENCE, LICENCE, False),
        ("TARGET.HasSolver", LICENCE, None, False),
        ("TARGET.HasSolver", "HasSolver = true", "NUM_CPUS = 2", False),
        ("TARGET.HasSolvr", LICENCE, "NUM_CPUS = 2", False),
        ("TARGET.Memory >= RequestMemory", "MEMORY = 64000", "MEMORY = 8000", True),
        ("TARGET.Memory >= RequestMemory", "MEMORY = 16000", "MEMORY = 8000", False),
        ("TARGET.Memory >= RequestMemory", "MEMORY = 64000", "NUM_CPUS = 2", False),
    ],
)
def test_jobs_need_a_stopped_machine_for_what_it_alone_offers(stopped, requirements, off, on, is_needed):
    assert stopped({"desk/jobs.ads": job(requirements, 20000)}, off, on) == ["node1"] * is_needed


def test_the_submit_file_is_enough(stopped):
    submit = "executable = sim\nlog = sim.log\nrequirements = HasSolver\nqueue\n"
    assert stopped({"desk/sim.sub": submit}, LICENCE, "NUM_CPUS = 2") == ["node1"]
