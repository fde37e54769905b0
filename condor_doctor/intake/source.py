"""What intake hands on."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

Folder = tuple[str, str]  # the container, and a path in it
Nature = Literal["log", "text", "config", "submit", "ads"]
SETTINGS = ("config", "submit")  # the natures, and the kinds of file, that hold settings and no messages
SCRIPTS = ("dag", "rescue")  # the kinds of file that DAGMan reads; their lines are kept as they stand
EMPTY, ALREADY_OPEN, WORKING_FILE = "empty", "already open", "one of HTCondor's working files"  # how reasons begin


@dataclass(frozen=True)
class Pasted:
    """Text that the user pasted. `host` names the machine that it came from, if the user said so."""

    text: str | bytes
    name: str = "pasted text"
    host: str | None = None


@dataclass(frozen=True)
class Skipped:
    file: str
    reason: str

    @property
    def harmless(self) -> bool:
        """Whether nothing that could help was lost with it."""
        return self.reason.startswith((EMPTY, ALREADY_OPEN, WORKING_FILE))


@dataclass(frozen=True, eq=False)
class Source:
    """One file, or the part of one that came from one host, as UTF-8 lines in the spool."""

    id: int
    file: str  # the path inside the input, with `/`
    path: Path  # in the spool
    nature: Nature  # "text" is small and may hold tools' tables
    container: str = ""  # the archive or folder that `file` is inside; empty for a paste
    batch: int = 0  # counts the times that the user added something
    modified: float | None = None
    host: str | None = None  # where the text itself says so, as a shell prompt does
    lines: tuple[int, ...] | None = None  # the original line number of each row, where that is not row + 1
    original: bytes | None = None  # of configuration, whose encoding matters to HTCondor
    cut: bool = False  # the last line has no end
    called: str | None = None  # the file that a heading or a prefix in the text says these lines are from
    note: str = ""  # what the user should know about how it was read, such as damage
    first_line: int = 1  # of the file: a watched log that grows large is kept as several sources
    gap_before: str = ""  # why lines are missing, before the first
    gap_after: str = ""  # and after the last
    machine: str = ""  # how a heading describes the host: a role, perhaps with a number, or a word such as "second"
    encoding: str = ""  # that the user named
    damage: str = ""  # the part of the note that tells of text that could not be read
    replaced: float | None = None  # of configuration that a watch saw change: until this Unix time the file said this

    @property
    def name(self) -> str:
        return (self.called or self.file).rpartition("/")[2]

    @property
    def folder(self) -> Folder:
        return self.container, self.file.rpartition("/")[0]

    @property
    def added_file(self) -> tuple[int, str, str]:
        """The same for all parts of one file that was added once."""
        return self.batch, self.container, self.file

    def line_number(self, row: int) -> int:
        return self.lines[row] if self.lines else row + self.first_line
