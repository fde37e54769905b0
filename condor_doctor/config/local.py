"""Reads the configuration of this computer."""

import os
import socket
import sys
from collections.abc import Mapping
from pathlib import Path

from condor_doctor.common.versions import Version
from condor_doctor.config.chain import read_environment, read_from_root
from condor_doctor.config.configuration import Configuration
from condor_doctor.config.hosts import describe
from condor_doctor.config.interpreter import Interpreter
from condor_doctor.config.macros import Macros
from condor_doctor.config.model import Origin
from condor_doctor.config.places import LocalFiles


def read_local(
    root: Path,
    *,
    version: Version | None = None,
    environ: Mapping[str, str] | None = None,
    edited: Mapping[str, bytes | None] | None = None,
) -> Configuration:
    """The configuration that starts at the file `root`. `environ` is this process's unless one is given.

    `edited` is read in place of the disk, to try a change before it is made. None stands for a removed file.
    """
    root = root.absolute()
    platform = {"win32": "windows", "darwin": "macos"}.get(sys.platform, "linux")
    facts = {"CONFIG_ROOT": str(root.parent), **_accounts()}
    # The name is not looked up: a look-up would contact a name server, and may hang on a broken network.
    host = describe(
        version, platform, socket.gethostname(), None, facts, dict(os.environ if environ is None else environ)
    )
    place = LocalFiles(edited or {})

    def read(subsystem: str) -> Interpreter:
        reader = Interpreter(place, Macros(host, subsystem))
        reader.root = str(root)
        try:
            file = place.file(str(root), "")
        except OSError:
            file = None
        if file:
            read_from_root(reader, file)
        else:
            reader.follow(str(root), Origin(str(root), 0), "CONDOR_CONFIG", required=True)
            reader.note_gap()
        read_environment(reader)
        return reader

    return Configuration(read)


def _accounts() -> dict[str, str]:
    """TILDE is the home folder of the account "condor"."""
    if sys.platform == "win32":
        return {}
    import pwd

    try:
        return {"TILDE": pwd.getpwnam("condor").pw_dir}
    except KeyError:
        return {"TILDE": ""}
