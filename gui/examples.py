"""The example incidents that ship with the program."""

from functools import cache
from importlib.resources import files
from pathlib import Path

import msgspec

_FOLDER = Path(str(files("condor_doctor_resources"))) / "examples"


class Example(msgspec.Struct, frozen=True):
    name: str
    title: str
    about: str
    reconstruction: bool
    symptom: str | None = None

    @property
    def path(self) -> Path:
        return _FOLDER / self.name

    @property
    def origin(self) -> str:
        return "Reconstruction" if self.reconstruction else "Recorded"


@cache
def examples() -> list[Example]:
    """The first is the one that `--demo` opens."""
    return msgspec.toml.decode((_FOLDER / "index.toml").read_bytes(), type=dict[str, list[Example]])["example"]
