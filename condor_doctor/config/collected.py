"""Reads the files that were dropped for one host. Nothing here touches this computer's files or environment."""

import re
from collections.abc import Sequence

from condor_doctor.common.versions import Version
from condor_doctor.config import knowledge
from condor_doctor.config.chain import read_fragments, read_from_root
from condor_doctor.config.configuration import Configuration
from condor_doctor.config.hosts import describe
from condor_doctor.config.interpreter import Interpreter
from condor_doctor.config.macros import Macros
from condor_doctor.config.model import ConfigFile, Origin
from condor_doctor.config.places import CollectedFiles, base_name, is_drop_in
from condor_doctor.config.syntax import parse

_ROOT = re.compile(r"condor_config(?:\.txt)?", re.I)
_LOCAL = re.compile(r".*\.local(\.txt)?", re.I)
_SPARE_ROOT = re.compile(
    r"condor_config(?:~|[-_. ]+(?:bak|backup|old|orig|save|copy|rpm\w+|dpkg-\w+|annotated).*)", re.I
)
_DUMP = re.compile(r"# (?:Configuration from |Parameters with names that match|Contributing configuration file)")
_FILTERED = re.compile(r"# Parameters with names that match [^:\s]")
_WINDOWS_PATH = re.compile(rb"(?im)^[ \t]*(?:RELEASE_DIR|LOCAL_DIR|LOCAL_CONFIG_FILE|LOG)[ \t]*=[ \t]*(?:[a-z]:|\\\\)")


def read_collected(
    files: Sequence[ConfigFile],
    *,
    version: Version | None = None,
    platform: str | None = None,
    hostname: str | None = None,
    address: str | None = None,
) -> Configuration:
    """The configuration that these files make up: a whole one, fragments, a dump, or with no files the defaults."""
    roots = [file for file in files if _ROOT.fullmatch(base_name(file.name))]
    dumps = [file for file in files if _is_dump(file)]
    root = min(
        (file for file in roots if file not in dumps), key=lambda file: (len(file.name), file.name), default=None
    )
    others = [file for file in files if file not in roots and file not in dumps]
    if platform is None and any(_WINDOWS_PATH.search(file.data) for file in files):
        platform = "windows"
    facts = {
        statement.name.upper(): statement.value
        for dump in dumps
        for statement in parse(dump.data, continuation=False).statements
        if statement.name.upper() in knowledge.detected() and statement.kind == "assign"
    }
    if root and f"/{root.name}".endswith("/etc/condor/condor_config"):
        facts["CONFIG_ROOT"] = "/etc/condor"
    host = describe(version, platform, hostname, address, facts)

    def read(subsystem: str) -> Interpreter:
        # If even the root file ends in .txt, the files were renamed for sending.
        renamed = root is not None and root.name.lower().endswith(".txt")
        reader = Interpreter(CollectedFiles([*others, *([root] if root else [])], renamed), Macros(host, subsystem))
        if root:
            _read_whole(reader, root, others)
        elif dumps:
            _read_dumps(reader, dumps, others)
        else:
            _read_loose(reader, others)
        return reader

    return Configuration(read)


def _is_dump(file: ConfigFile) -> bool:
    return any(_DUMP.match(line) for line in parse(file.data).lines[:8])


def _read_whole(reader: Interpreter, root: ConfigFile, others: list[ConfigFile]) -> None:
    reader.root = root.name
    read_from_root(reader, root)
    unread = [file for file in others if file.name not in reader.documents and file.name not in reader.excluded]
    if not any(name in reader.macros.entries for name in ("RELEASE_DIR", "LOCAL_CONFIG_FILE", "LOCAL_CONFIG_DIR")):
        if unread:  # the root file is an excerpt, without the lines that name the others
            _read_loose(reader, unread)
        return
    reported = {problem.origin.file for problem in reader.problems}
    for file in unread:
        name = base_name(file.name)
        local = _LOCAL.fullmatch(name)
        statements = parse(file.data).statements
        if file.name in reported or not statements or not local:
            continue
        if local[1]:
            twin = next((other for other in others if other.name == file.name[:-4]), None)
            if twin and parse(twin.data).statements != statements:
                reader.report("txt-extension", Origin(file.name, 1), name, "LOCAL_CONFIG_FILE", name[:-4])
        elif reader.complete and name.lower() == "condor_config.local":
            reader.report("not-read", Origin(file.name, statements[0].first), name, "LOCAL_CONFIG_FILE")


def _read_dumps(reader: Interpreter, dumps: list[ConfigFile], others: list[ConfigFile]) -> None:
    """A dump shows what came of all the files, so it is read last. It is no file of HTCondor's and has no mistakes."""
    lines = [line for dump in dumps for line in parse(dump.data).lines]
    whole = any(line.startswith("# Contributing") for line in lines) and not any(map(_FILTERED.match, lines))
    if not whole or others:
        _read_loose(reader, others)
    problems = list(reader.problems)
    for dump in dumps:
        reader.dumps.add(dump.name)
        reader.run(dump, is_dump=True)
    reader.problems = problems


def _read_loose(reader: Interpreter, files: list[ConfigFile]) -> None:
    names = {file.name for file in files}
    usable = []
    for file in files:
        name = base_name(file.name)
        if name.lower() == "condor_config.local.txt":
            reader.report("txt-extension", Origin(file.name, 1), name, "LOCAL_CONFIG_FILE", name[:-4])
        stem = file.name.rpartition(".")[0]
        is_spare = _SPARE_ROOT.fullmatch(name) or (stem in names and stem.lower().endswith(".local"))
        if not is_spare or len(files) == 1:
            usable.append(file)
    read_fragments(reader, usable)
    pasted = {
        file.name
        for file in files
        if not is_drop_in(file.name) and not re.search("conf|local", base_name(file.name), re.I)
    }
    reader.pasted = pasted
    # Pasted text has prompts, prose and wrapped lines, and its encoding is not that of the file it came from.
    reader.problems = [
        problem
        for problem in reader.problems
        if problem.origin.file not in pasted
        or problem.kind not in ("syntax", "bom", "utf16")
        or (problem.suggestion and "_" in problem.name and len(problem.suggestion.split()) == 3)
    ]
