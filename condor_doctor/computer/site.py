"""HTCondor as it is set up on this computer: what the checks compare their measurements with."""

import os
import re
import socket
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from condor_doctor.common.errors import InputError
from condor_doctor.computer.locate import Installation, installation_at, locate
from condor_doctor.computer.report import CannotCheck
from condor_doctor.config.syntax import list_items
from condor_doctor.pool.addresses import parse_address

DEFAULT_PORT = 9618


class Endpoint(NamedTuple):
    name: str
    port: int

    def __str__(self) -> str:
        return f"[{self.name}]:{self.port}" if ":" in self.name else f"{self.name}:{self.port}"


class Site:
    """Without an installation, `missing` says where it was looked for."""

    def __init__(self, installation: Installation | None, missing: str = "") -> None:
        self.installation = installation
        self.missing = missing
        self.configuration = installation.configuration if installation else None
        self.log_folder = installation.log if installation else None

    @classmethod
    def find(cls, root: Path | None = None) -> "Site":
        """`root` is the first configuration file, if the user named one."""
        if root and not root.is_file():
            raise InputError(f"{root}: no such configuration file")
        try:
            return cls(installation_at(root) if root else locate())
        except InputError as error:
            return cls(None, str(error))

    def tool(self, name: str) -> Path | None:
        return self.installation.tool(name) if self.installation else None

    @property
    def environment(self) -> dict[str, str]:
        """For HTCondor's tools, so that they read this very configuration."""
        return os.environ | ({"CONDOR_CONFIG": str(self.installation.root)} if self.installation else {})

    def value(self, name: str) -> str:
        """Empty if it is not set. A default is not trusted while a file that could change it is unread."""
        if self.configuration is None:
            raise CannotCheck("HTCondor was not found")
        setting = self.configuration.lookup(name, "MASTER")
        if not self.configuration.complete and not (setting and setting.origin):
            raise CannotCheck(f"part of the configuration cannot be read, so {name} is not known")
        if setting and setting.value is None:
            raise CannotCheck(f"{name} depends on a value that only HTCondor can work out")
        return (setting and setting.value) or ""

    def optional(self, name: str) -> str:
        """The best guess, for where a wrong one does no harm."""
        setting = self.configuration.lookup(name, "MASTER") if self.configuration else None
        return (setting and setting.value) or ""

    def items(self, name: str) -> list[str]:
        return list_items(self.value(name))

    @cached_property
    def address(self) -> str | None:
        """What the master last wrote as its own."""
        with suppress(OSError):
            if (path := Path(self.optional("MASTER_ADDRESS_FILE"))).is_file():
                found = re.match(r"<[^\s>]+>", path.read_text(errors="replace"))
                return found[0] if found else None
        return None

    @cached_property
    def name(self) -> str:
        """As HTCondor knows this computer."""
        name = parse_address(self.address or "").name or self.optional("NETWORK_HOSTNAME") or socket.gethostname()
        return re.sub(r"[^\w.-]", "-", name, flags=re.ASCII).strip(".") or "localhost"

    def managers(self) -> list[Endpoint]:
        port = self.port("COLLECTOR_PORT")
        found = []
        for item in self.items("COLLECTOR_HOST"):
            text = item.strip("<>").partition("?")[0]
            parts = re.fullmatch(r"\[(.+)\](?::(\d{1,5}))?", text) or re.fullmatch(r"([^:]+):(\d{1,5})", text)
            found.append(Endpoint(parts[1], int(parts[2] or port)) if parts else Endpoint(text, port))
        return list(dict.fromkeys(found))

    def port(self, name: str) -> int:
        return int(text) if (text := self.optional(name)).isdecimal() else DEFAULT_PORT
