"""Log text that several test files use."""

from importlib.resources import files
from pathlib import Path

EXAMPLES = Path(str(files("condor_doctor_resources"))) / "examples"
BUSY_POOLS = ("two-faults.zip", "too-much-memory.zip", "held-jobs.zip", "bad-machine.zip")  # too slow to disguise


def stamped(*messages, at="10:00:00", day="03/04/24"):
    return "".join(f"{day} {at} {message}\n" for message in messages)


def banner(daemon, *, at="10:00:00", pid=100, version="23.0.4", address="<192.0.2.7:9618>"):
    return stamped(
        "*" * 54,
        f"** condor_{daemon} (CONDOR_{daemon.upper()}) STARTING UP",
        f"** $CondorVersion: {version} 2024-02-08 BuildID: 1 $",
        "** $CondorPlatform: x86_64_AlmaLinux9 $",
        f"** PID = {pid}",
        "*" * 54,
        f"DaemonCore: command socket at {address}",
        at=at,
    )


def example_files(name):
    """{path: bytes} of one of the reconstructed examples."""
    folder = EXAMPLES / name
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
