"""The order in which HTCondor reads its files."""

import re
from collections.abc import Sequence

from condor_doctor.config.interpreter import Interpreter
from condor_doctor.config.macros import MARK, readable
from condor_doctor.config.model import Assignment, ConfigFile, Origin
from condor_doctor.config.places import base_name, is_drop_in
from condor_doctor.config.syntax import list_items
from condor_doctor.ruleset.wording import linear_regex

ENVIRONMENT = "<environment>"

_PACKAGE_FOLDER = "/usr/share/condor/config.d"
_BACKUP = re.compile(
    r".*(?:\.(?:bak|backup|old|orig|save|saved|tmp|swp|disabled|off|rpmorig|dpkg-\w+|ucf-\w+)[-_.\d]*|~"
    r"| - copy(?: \(\d+\))?(?:\.\w+)?)",
    re.I,
)


def read_from_root(reader: Interpreter, root: ConfigFile) -> None:
    """The root file, LOCAL_CONFIG_DIR, LOCAL_CONFIG_FILE, and LOCAL_CONFIG_DIR again if it has changed."""
    reader.run(root)
    folders = _value(reader, "LOCAL_CONFIG_DIR")
    _read_folders(reader, folders)
    _read_local_files(reader)
    if (changed := _value(reader, "LOCAL_CONFIG_DIR")) != folders:
        _read_folders(reader, changed)


def read_fragments(reader: Interpreter, files: Sequence[ConfigFile]) -> None:
    """Files whose place in the chain is not known, in the usual order: drop-ins, local files, anything else."""

    def order(file: ConfigFile) -> tuple[int, str]:
        name = base_name(file.name)
        return 0 if is_drop_in(file.name) else 1 if "local" in name.lower() else 2, name

    reader.note_gap()
    for file in sorted(files, key=order):
        if file.name in reader.documents:
            continue
        if is_drop_in(file.name):
            _read_drop_in(reader, file.name, Origin(file.name, 0))
        else:
            reader.run(file)


def read_environment(reader: Interpreter) -> None:
    for variable, value in (reader.macros.host.environ or {}).items():
        if variable.upper().startswith("_CONDOR_") and (name := variable[len("_CONDOR_") :]):
            reader.macros.assign(Assignment(name, value.strip(), Origin(ENVIRONMENT, 0), None), value.strip())


def _value(reader: Interpreter, name: str) -> str:
    macros = reader.macros
    history = macros.history(name)
    return macros.expand(history[-1].text if history else macros.default(name) or "", name).strip()


def _origin(reader: Interpreter, name: str) -> Origin | None:
    history = reader.macros.history(name)
    return history[-1].assignment.origin if history else None


def _read_folders(reader: Interpreter, text: str) -> None:
    paths = list_items(text)
    origin = _origin(reader, "LOCAL_CONFIG_DIR")
    for path, members in zip(paths, reader.place.folders(paths), strict=True):
        if members is None and origin and path != _PACKAGE_FOLDER:
            kind = "unreadable" if reader.place.is_local and MARK not in path else "not-collected"
            reader.report(kind, origin, readable(path), "LOCAL_CONFIG_DIR")
            reader.note_gap()
        for member in members or ():
            _read_drop_in(reader, member, origin or Origin(member, 0))


def _read_drop_in(reader: Interpreter, path: str, origin: Origin) -> None:
    name = base_name(path)
    if _is_excluded(reader, name):
        reader.excluded.add(path)
        return
    reader.follow(path, origin, "LOCAL_CONFIG_DIR", required=False)
    if _BACKUP.fullmatch(name) and path in reader.documents and (statements := reader.documents[path].statements):
        reader.report("backup-file-read", Origin(path, statements[0].first), name)


def _is_excluded(reader: Interpreter, name: str) -> bool:
    pattern = _value(reader, "LOCAL_CONFIG_DIR_EXCLUDE_REGEXP")
    if not pattern or MARK in pattern:
        return False
    if not _origin(reader, "LOCAL_CONFIG_DIR_EXCLUDE_REGEXP"):
        return re.search(pattern, name) is not None
    try:
        return linear_regex(pattern).search(name) is not None
    except ValueError:
        reader.complete = False
        return False


def _read_local_files(reader: Interpreter) -> None:
    """A local file may set LOCAL_CONFIG_FILE anew. The new list replaces the old one, less what has been read."""
    done: set[str] = set()
    while len(done) < 1000 and (origin := _origin(reader, "LOCAL_CONFIG_FILE")):
        text = _value(reader, "LOCAL_CONFIG_FILE")
        path = next((item for item in ([text] if text.endswith("|") else list_items(text)) if item not in done), None)
        if path is None:
            return
        done.add(path)
        required = _value(reader, "REQUIRE_LOCAL_CONFIG_FILE")[:1].lower() not in ("f", "0")
        reader.follow(path, origin, "LOCAL_CONFIG_FILE", required=required)
