"""Works out from the registry what Windows Firewall does with a call to HTCondor, on each kind of network."""

import re
from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from condor_doctor.computer import registry
from condor_doctor.computer.daemons import daemon_name
from condor_doctor.computer.report import CannotCheck, Fact, unknown

TOPIC = "Firewall"
LOCAL = r"SYSTEM\CurrentControlSet\Services\SharedAccess\Parameters\FirewallPolicy"
POLICY = r"SOFTWARE\Policies\Microsoft\WindowsFirewall"

_PROFILES = {"Domain": "DomainProfile", "Private": "StandardProfile", "Public": "PublicProfile"}
_CALLED_FROM_OUTSIDE = ("MASTER", "COLLECTOR", "NEGOTIATOR", "SCHEDD", "STARTD", "CREDD")
# A rule's keys: those that make it one for something else, for some addresses, or for some callers in another way.
_FOR_OTHERS = {"Svc", "AppPkgId", "PFN", "LUOwn", "LUAuth", "TTK", "TTK2_22", "TTK2_27", "TTK2_28"}
_ADDRESSES = ("RA4", "RA6", "RA42", "RA62", "RA43", "RA63")
_CONDITIONS = {"LA4", "LA6", "IF", "IFType", "RPort", "RPort2_10", "RMAuth", "RUAuth", "Security"}


class _Access(IntEnum):
    BLOCKED = 0
    SOME = 1
    OPEN = 2


class _Verdict(NamedTuple):
    access: _Access
    words: str


class _Listener(NamedTuple):
    daemon: str
    port: int | None


class _Rule:
    """From `v2.30|Action=Allow|Active=TRUE|Dir=In|...`, where a key may be repeated."""

    def __init__(self, text: str, *, from_policy: bool) -> None:
        self.from_policy = from_policy
        self._keys: dict[str, list[str]] = {}
        for key, _, value in (part.partition("=") for part in text.split("|")):
            self._keys.setdefault("LPort" if key == "LPort2_10" else key, []).append(value)
        self.action = self._first("Action")
        self.daemon = daemon_name(self._first("App"))

    def __str__(self) -> str:
        return f'the rule "{self._first("Name")}"' + (" of group policy" if self.from_policy else "")

    @property
    def scope(self) -> str:
        """The callers that it is limited to, in words. Empty if it is for all."""
        if addresses := [address for key in _ADDRESSES for address in self._keys.get(key, [])]:
            return f"those from {', '.join(dict.fromkeys(addresses))}"
        return "those that meet its conditions" if _CONDITIONS & self._keys.keys() else ""

    def is_in_force(self, profile: str) -> bool:
        keys = self._keys
        incoming = keys.get("Active") == ["TRUE"] and keys.get("Dir") == ["In"] and keys.get("Protocol", ["6"]) == ["6"]
        return incoming and profile in keys.get("Profile", [profile]) and not _FOR_OTHERS & keys.keys()

    def covers(self, listener: _Listener) -> bool:
        if "App" in self._keys and self.daemon != listener.daemon:
            return False
        if "LPort" not in self._keys:
            return True
        spans = filter(None, (re.fullmatch(r"(\d+)(?:-(\d+))?", text) for text in self._keys["LPort"]))
        return any(int(span[1]) <= (listener.port or 0) <= int(span[2] or span[1]) for span in spans)

    def _first(self, key: str) -> str:
        return self._keys.get(key, [""])[0]


def firewall_facts(ports: list[int], running: list[str]) -> Iterator[Fact]:
    """`ports` has the collector's first, if there is one, and the master's last. `running` names the daemons."""
    rules = [
        _Rule(str(text), from_policy=place == POLICY)
        for place in (POLICY, LOCAL)
        for text in registry.read_key(rf"{place}\FirewallRules").values.values()
    ]
    accesses = []
    for profile, key in _PROFILES.items():
        local = registry.read_key(rf"{LOCAL}\{key}").values
        policy = registry.read_key(rf"{POLICY}\{profile}Profile").values
        in_force = [rule for rule in rules if rule.is_in_force(profile)]
        verdicts = {
            min((_verdict(listener, in_force, local, policy) for listener in listeners), key=lambda v: v.access)
            for listeners in _ways_to_listen(ports, running)
        }
        if len({verdict.access for verdict in verdicts}) > 1:
            why = "its rules cover only some of HTCondor's programs, and HTCondor is not running to show which it needs"
            yield unknown(TOPIC, f"Windows Firewall on {profile.lower()} networks", why)
            continue
        verdict = min(verdicts)
        accesses.append(verdict.access)
        yield Fact(TOPIC, f"On {profile.lower()} networks, Windows Firewall {verdict.words}.")
    if _Access.SOME in accesses:
        yield unknown(TOPIC, "whether the firewall lets every machine of the pool in", "their addresses are not known")


def _ways_to_listen(ports: list[int], running: list[str]) -> list[list[_Listener]]:
    """The programs that take calls. While HTCondor is down, it may be the shared port daemon or the daemons."""
    first, last = (ports[0], ports[-1]) if ports else (None, None)
    shared = [_Listener("SHARED_PORT", port) for port in dict.fromkeys((first, last))]
    if "SHARED_PORT" in running:
        return [shared]
    own = [_Listener(name, first if name == "COLLECTOR" else last) for name in _CALLED_FROM_OUTSIDE if name in running]
    return [own] if own else [shared, [_Listener("MASTER", last)]]


def _verdict(listener: _Listener, rules: list[_Rule], local: dict[str, object], policy: dict[str, object]) -> _Verdict:
    """Group policy goes before the local settings, and a rule that blocks before one that allows."""
    settings = local | policy
    if "EnableFirewall" not in settings:
        raise CannotCheck("the registry does not say whether it is on")
    if not settings["EnableFirewall"]:
        return _Verdict(_Access.OPEN, "is off")
    if settings.get("DoNotAllowExceptions"):
        source = ", by group policy" if policy.get("DoNotAllowExceptions") else ""
        return _Verdict(_Access.BLOCKED, f"blocks HTCondor, as it does all incoming connections{source}")
    local_rules_count = policy.get("AllowLocalPolicyMerge") != 0
    covering = [rule for rule in rules if rule.covers(listener) and (rule.from_policy or local_rules_count)]
    covering.sort(key=lambda rule: bool(rule.scope))
    block = next((rule for rule in covering if rule.action == "Block"), None)
    allowing = [rule for rule in covering if rule.action == "Allow"]
    open_by_default = settings.get("DefaultInboundAction") == 0
    if block and not block.scope:
        return _Verdict(_Access.BLOCKED, f"blocks HTCondor, by {block}")
    if not allowing and not open_by_default:
        if not local_rules_count:
            return _Verdict(_Access.BLOCKED, "blocks HTCondor: group policy has no rule for it and ignores local rules")
        if any(rule.daemon and rule.action == "Allow" for rule in rules):
            return _Verdict(
                _Access.BLOCKED, f"blocks HTCondor: no rule lets in calls to condor_{listener.daemon.lower()}"
            )
        return _Verdict(_Access.BLOCKED, "is on, and has no rule for HTCondor")
    limits = [] if open_by_default or not allowing[0].scope else [f"{rule.scope}, by {rule}" for rule in allowing]
    if block:
        limits.append(f"not {block.scope}, by {block}")
    if limits:
        return _Verdict(_Access.SOME, f"lets in only some callers of HTCondor: {'; '.join(limits)}")
    reason = "as it does all that no rule blocks" if open_by_default else f"by {allowing[0]}"
    return _Verdict(_Access.OPEN, f"lets HTCondor in, {reason}")
