"""What only Windows has. It is read from the registry and the service manager, never from a tool's localised text."""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PureWindowsPath

import psutil

from condor_doctor.computer import daemons, firewall, registry
from condor_doctor.computer.report import CannotCheck, Fact

SERVICE = "Service"
WINSOCK = "Winsock"
FIREWALL = firewall.TOPIC

SYSTEM = r"SYSTEM\CurrentControlSet"
NETWORK_CLASS = "{4D36E972-E325-11CE-BFC1-08002BE10318}"
CATALOG = rf"{SYSTEM}\Services\WinSock2\Parameters\Protocol_Catalog9"
TCP = rf"{SYSTEM}\Services\Tcpip\Parameters"

# A PackedCatalogItem is the library's path, then a WSAPROTOCOL_INFOW, of which the chain's length and name are read.
_CATALOG_ITEM = struct.Struct("<260s40xi72x512s")
_SYSTEM_IS_IN = {"SY", "BA", "WD", "AU", "BU"}  # itself, Administrators, Everyone, Authenticated Users, Users
_WRITING = {"FA", "FW", "GA", "GW", "DC"}  # DC is the bit that, on a folder, allows adding a file
_WRITING_BITS = 0x5000_0002


def _service() -> dict[str, object] | None:
    try:
        service = psutil.win_service_get("condor")  # type: ignore[attr-defined,unused-ignore]
    except psutil.NoSuchProcess:
        return None
    return {"state": service.status(), "start": service.start_type(), "account": service.username() or "LocalSystem"}


def service_facts() -> Iterator[Fact]:
    if (service := _service()) is None:
        yield Fact(SERVICE, "There is no service named condor.")
        return
    yield Fact(SERVICE, f"The condor service is {service['state']}, and its start type is {service['start']}.")
    yield Fact(SERVICE, f"The condor service logs on as {service['account']}.")


def adapter_makes() -> dict[str, str]:
    """By the name of the connection, such as "Ethernet 2"."""
    makes = {}
    drivers = rf"{SYSTEM}\Control\Class\{NETWORK_CLASS}"
    with suppress(OSError):
        for child in registry.read_key(drivers).children:
            with suppress(OSError, KeyError):  # one child, "Properties", is closed even to administrators
                driver = registry.read_key(rf"{drivers}\{child}").values
                connection = rf"{SYSTEM}\Control\Network\{NETWORK_CLASS}\{driver['NetCfgInstanceId']}\Connection"
                makes[str(registry.read_key(connection).values["Name"])] = str(driver["DriverDesc"])
    return makes


def winsock_facts() -> Iterator[Fact]:
    entries = []
    for folder in (rf"{CATALOG}\Catalog_Entries", rf"{CATALOG}\Catalog_Entries64"):
        for child in registry.read_key(folder).children:
            item = registry.read_key(rf"{folder}\{child}").values.get("PackedCatalogItem")
            if not isinstance(item, bytes) or len(item) < _CATALOG_ITEM.size:
                raise CannotCheck(f"its entry {child} has an unknown form")
            path, chain, name = _CATALOG_ITEM.unpack_from(item)
            library = path.partition(b"\0")[0].decode("cp1252", "replace")
            entries.append((library, chain != 1, name.decode("utf-16-le", "replace").partition("\0")[0]))
    if not entries:
        raise CannotCheck("the registry lists no providers")
    others = {}
    for library, layered, name in sorted(entries, key=lambda entry: entry[1]):
        if layered or PureWindowsPath(library).name.lower() != "mswsock.dll":
            others[library.lower()] = library, layered, name.partition(" over [")[0]
    for library, layered, name in others.values():
        kind = "a filter that all traffic passes through" if layered else "an added provider that filters nothing"
        yield Fact(WINSOCK, f'"{name}" is {kind}, in "{library}".')
    if not any(layered for _, layered, _ in entries):
        yield Fact(WINSOCK, f"None of the catalog's {len(entries)} entries is a filter.")


def firewall_facts(ports: list[int]) -> Iterator[Fact]:
    return firewall.firewall_facts(ports, [daemon.name for daemon in daemons.running_daemons()])


def keep_alive_seconds() -> int:
    millis = registry.read_key(TCP).values.get("KeepAliveTime")
    return millis // 1000 if isinstance(millis, int) else 7200


def folder_access(path: Path) -> tuple[str, str | None]:
    """The daemons' account, and what keeps it from writing, if anything does."""
    if (service := _service()) is None or str(service["account"]).lower() != "localsystem":
        raise CannotCheck("HTCondor is not set up as a service of the LocalSystem account")
    permissions = registry.read_permissions(path)
    if "NO_ACCESS_CONTROL" in permissions or "D:" not in permissions:
        return "SYSTEM", None
    for kind, flags, rights, who in re.findall(r"\(([AD]);(\w*);(\w*);[^;]*;[^;]*;([\w-]+)\)", permissions):
        as_bits = rights.startswith("0x")
        writing = int(rights, 16) & _WRITING_BITS if as_bits else _WRITING.intersection(re.findall("..", rights))
        if writing and who in _SYSTEM_IS_IN and "IO" not in re.findall("..", flags):
            return "SYSTEM", None if kind == "A" else "its permissions deny it"
    return "SYSTEM", "its permissions do not grant it"
