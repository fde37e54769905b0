"""The plain collectors, for a machine that cannot run Condor Doctor."""

from importlib.resources import files
from pathlib import Path

from condor_doctor.common.errors import InputError
from condor_doctor.common.files import replacing

SUFFIXES = {"windows": ".cmd", "linux": ".sh"}
NAME = "condor-collect"


def save_collector(target: Path) -> None:
    """The name's ending chooses between the two."""
    if (suffix := target.suffix.lower()) not in SUFFIXES.values():
        raise InputError(f"{target}: a collector's name ends in .cmd for Windows, or .sh for Linux")
    if not target.parent.is_dir():
        raise InputError(f"{target}: its folder does not exist")
    text = (files("condor_doctor_resources") / "collectors" / f"{NAME}{suffix}").read_text("ascii")
    with replacing(target) as stream:
        stream.write(text.replace("\n", "\r\n" if suffix == ".cmd" else "\n").encode())
    target.chmod(0o755)
