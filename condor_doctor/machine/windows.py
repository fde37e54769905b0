"""What only Windows has. It is read from the registry and the service manager, never from a tool's localised text."""

import re
import struct
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PureWindowsPath

import psutil

from condor_doctor.machine import registry
from condor_doctor.machine.daemons import daemon_name
from condor_doctor.machine.report import CannotCheck, Fact

SERVICE, WINSOCK, FIREWALL = "Service", "Winsock", "Firewall"

SYSTEM = r"SYSTEM\CurrentControlSet"
NETWORK_CLASS = "{4D36E972-E325-11CE-BFC1-08002BE10318}"
CATALOG = rf"{SYSTEM}\Services\WinSock2\Parameters\Protocol_Catalog9"
LOCAL_FIREWALL = rf"{SYSTEM}\Services\SharedAccess\Parameters\FirewallPolicy"
POLICY_FIREWALL = r"SOFTWARE\Policies\Microsoft\WindowsFirewall"
TCP = rf"{SYSTEM}\Services\Tcpip\Parameters"

# A PackedCatalogItem is the library's path, then a WSAPROTOCOL_INFOW, of which the chain's length and name are read.
_CATALOG_ITEM = struct.Struct("<260s40xi72x512s")
_PROFILES = {"Domain": "DomainProfile", "Private": "StandardProfile", "Public": "PublicProfile"}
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
    makes, drivers = {}, rf"{SYSTEM}\Control\Class\{NETWORK_CLASS}"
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
    """Windows has a profile for each kind of network. Group policy goes before the local settings."""
    texts = [
        str(text)
        for place in (POLICY_FIREWALL, LOCAL_FIREWALL)
        for text in registry.read_key(rf"{place}\FirewallRules").values.values()
    ]
    rules = [rule for rule in map(_firewall_rule, texts) if _concerns_htcondor(rule, ports)]
    for profile, key in _PROFILES.items():
        local = registry.read_key(rf"{LOCAL_FIREWALL}\{key}").values
        settings = local | registry.read_key(rf"{POLICY_FIREWALL}\{profile}Profile").values
        if "EnableFirewall" not in settings:
            raise CannotCheck("the registry does not say whether it is on")
        by_action = {rule["Action"][0]: rule for rule in rules if profile in rule.get("Profile", [profile])}
        if not settings["EnableFirewall"]:
            state = "is off"
        elif settings.get("DoNotAllowExceptions"):
            state = "blocks HTCondor, as it does all incoming connections"
        elif rule := by_action.get("Block") or by_action.get("Allow"):
            verb = "blocks HTCondor" if "Block" in by_action else "lets HTCondor in"
            state = f'{verb}, by the rule "{rule.get("Name", [""])[0]}"'
        elif settings.get("DefaultInboundAction") == 0:
            state = "lets HTCondor in, as it does all that no rule blocks"
        else:
            state = "is on, and has no rule for HTCondor"
        yield Fact(FIREWALL, f"On {profile.lower()} networks, Windows Firewall {state}.")


def _firewall_rule(text: str) -> dict[str, list[str]]:
    """From `v2.30|Action=Allow|Active=TRUE|Dir=In|...`, where a key may be repeated."""
    rule: dict[str, list[str]] = {}
    for key, _, value in (part.partition("=") for part in text.split("|")):
        rule.setdefault("LPort" if key == "LPort2_10" else key, []).append(value)
    return rule


def _concerns_htcondor(rule: dict[str, list[str]], ports: list[int]) -> bool:
    incoming = rule.get("Active") == ["TRUE"] and rule.get("Dir") == ["In"] and rule.get("Protocol", ["6"]) == ["6"]
    if not incoming or "Action" not in rule or {"Svc", "AppPkgId", "PFN"} & rule.keys():
        return False
    spans = [found for text in rule.get("LPort", []) if (found := re.fullmatch(r"(\d+)(?:-(\d+))?", text))]
    our_port = any(int(span[1]) <= port <= int(span[2] or span[1]) for span in spans for port in ports)
    if "App" in rule:
        return daemon_name(rule["App"][0]) is not None and (our_port or "LPort" not in rule)
    return our_port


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
