"""The Windows checks, against a made-up registry and service manager."""

import struct
from types import SimpleNamespace

import psutil
import pytest

from condor_doctor.computer import check, firewall, registry, windows
from condor_doctor.views.checks import assess

ALLOW = r"v2.30|Action=Allow|Active=TRUE|Dir=In|App=C:\condor\bin\condor_shared_port.exe|Name=HTCondor|"
BLOCK = ALLOW.replace("Allow", "Block")


def catalog_item(library, chain, name):
    """A path, then a WSAPROTOCOL_INFOW field by field."""
    info = struct.pack("<5I16sI", *[0] * 5, b"", 1001) + struct.pack("<i7I", chain, *[0] * 7) + bytes(9 * 4 + 2 * 4)
    return library.encode().ljust(260, b"\0") + info + name.encode("utf-16-le").ljust(512, b"\0")


@pytest.fixture
def pc(computer, monkeypatch, rules):
    keys = {
        rf"{windows.CATALOG}\Catalog_Entries\000000000001": {
            "PackedCatalogItem": catalog_item(r"%SystemRoot%\system32\mswsock.dll", 1, "MSAFD Tcpip [TCP/IP]")
        },
        rf"{firewall.LOCAL}\FirewallRules": {"a": ALLOW},
        **{rf"{firewall.LOCAL}\{name}Profile": {"EnableFirewall": 1} for name in ("Domain", "Standard", "Public")},
    }
    made = SimpleNamespace(keys=keys, state="running", start="automatic", account="LocalSystem")

    def read_key(path):
        if isinstance(keys.get(path), OSError):
            raise keys[path]
        below = [key.removeprefix(path + "\\").partition("\\")[0] for key in keys if key.startswith(path + "\\")]
        return registry.Key(keys.get(path, {}), below)

    def service(name):
        if made.state is None:
            raise psutil.NoSuchProcess(0, name)
        return SimpleNamespace(status=lambda: made.state, start_type=lambda: made.start, username=lambda: made.account)

    def results(topic):
        made.found = assess(check.check_computer(computer.site), rules)
        made.causes = [finding.cause for finding in made.found.findings]
        return [(result.verdict, result.text) for result in made.found.results if result.topic == topic]

    made.results = results
    monkeypatch.setattr(check, "PLATFORM", "Windows")
    monkeypatch.setattr(registry, "read_key", read_key)
    monkeypatch.setattr(psutil, "win_service_get", service, raising=False)
    return made


def test_a_healthy_pc_passes(pc):
    pc.keys[windows.TCP] = {"KeepAliveTime": 300_000}
    assert pc.results("Keep-alive") == [("passed", "The system first probes an idle connection after 300 seconds.")]
    assert (pc.found.count("problem"), pc.found.count("unknown"), pc.causes) == (0, 1, [])
    assert {"Service", "Winsock", "Firewall"} < {result.topic for result in pc.found.results}


@pytest.mark.parametrize(
    ("change", "verdicts", "causes"),
    [
        ({"account": ".\\ann"}, ["passed", "problem"], ["win.service-account"]),
        ({"state": "stopped"}, ["problem", "passed"], ["win.service-account"]),
        ({"state": None}, ["problem"], ["win.service-account"]),
        ({"start": "manual"}, ["problem", "passed"], []),
    ],
)
def test_the_service(pc, change, verdicts, causes):
    vars(pc).update(change)
    assert ([verdict for verdict, _ in pc.results("Service")], pc.causes) == (verdicts, causes)


def test_a_filter_is_named_once_and_an_added_provider_is_none(pc):
    for number, item in enumerate(
        [
            ("vsocklib.dll", 1, "vSockets DGRAM"),
            ("shield.dll", 0, "WebShield"),
            ("shield.dll", 2, "WebShield over [MSAFD]"),
        ]
    ):
        pc.keys[rf"{windows.CATALOG}\Catalog_Entries64\{number}"] = {"PackedCatalogItem": catalog_item(*item)}
    assert pc.results("Winsock") == [
        ("passed", '"vSockets DGRAM" is an added provider that filters nothing, in "vsocklib.dll".'),
        ("problem", '"WebShield" is a filter that all traffic passes through, in "shield.dll".'),
    ]


def test_a_closed_or_odd_registry_is_unknown(pc):
    pc.keys[rf"{windows.CATALOG}\Catalog_Entries\2"] = {"PackedCatalogItem": b"short"}
    pc.keys[rf"{firewall.LOCAL}\FirewallRules"] = PermissionError(5, "Access is denied")
    assert pc.results("Winsock") == [
        ("unknown", "Could not check the Winsock catalog: its entry 2 has an unknown form.")
    ]
    assert pc.results("Firewall") == [("unknown", "Could not check Windows Firewall: Access is denied.")]


@pytest.mark.parametrize(
    ("rules_there", "open_on"),
    [
        ([ALLOW + "Profile=Domain|Profile=Private|"], [True, True, False]),
        (["v2.10|Action=Allow|Active=TRUE|Dir=In|Protocol=6|LPort2_10=9600-9700|Name=Range|"], [True] * 3),
        ([ALLOW.replace("Allow", "Block") + "Profile=Public|", ALLOW], [True, True, False]),
        ([ALLOW.replace("TRUE", "FALSE"), ALLOW.replace("=In", "=Out"), ALLOW + "Protocol=17|"], [False] * 3),
        ([ALLOW.replace("condor_shared_port", "java"), ALLOW + "LPort=80|", "nonsense"], [False] * 3),
    ],
)
def test_firewall_rules(pc, rules_there, open_on):
    pc.keys[rf"{firewall.LOCAL}\FirewallRules"] = dict(enumerate(rules_there))
    assert [verdict == "passed" for verdict, _ in pc.results("Firewall")] == open_on
    assert pc.causes == ["net.firewall-blocks-port"] * (not any(open_on))


def test_group_policy_goes_first(pc):
    pc.keys[rf"{firewall.POLICY}\DomainProfile"] = {"EnableFirewall": 0}
    assert pc.results("Firewall")[0] == ("passed", "On domain networks, Windows Firewall is off.")


def on_domain_networks(pc, *rules_there):
    pc.keys[rf"{firewall.LOCAL}\FirewallRules"] = dict(enumerate(rules_there))
    verdict, text = pc.results("Firewall")[0]
    return verdict, text.removeprefix("On domain networks, Windows Firewall ")


def test_group_policy_can_switch_local_rules_off_and_then_the_fix_is_to_ask(pc):
    for profile in ("Domain", "Private", "Public"):
        pc.keys[rf"{firewall.POLICY}\{profile}Profile"] = {"AllowLocalPolicyMerge": 0}
    assert on_domain_networks(pc, ALLOW)[0] == "problem"
    assert "group policy" in pc.found.findings[0].fixes[0].title
    pc.keys[rf"{firewall.POLICY}\FirewallRules"] = {"a": ALLOW}
    assert on_domain_networks(pc, BLOCK) == ("passed", 'lets HTCondor in, by the rule "HTCondor" of group policy.')


def test_only_a_rule_for_the_program_that_takes_the_calls_counts(pc, computer):
    tool, master, schedd = (ALLOW.replace("shared_port", name) for name in ("q", "master", "schedd"))
    lacking = "blocks HTCondor: no rule lets in calls to condor_"
    assert on_domain_networks(pc, tool, master) == ("problem", f"{lacking}shared_port.")
    assert on_domain_networks(pc, ALLOW, BLOCK.replace("shared_port", "status"))[0] == "passed"
    computer.running = ["MASTER", "SCHEDD"]
    assert on_domain_networks(pc, ALLOW, master) == ("problem", f"{lacking}schedd.")
    assert on_domain_networks(pc, master, schedd)[0] == "passed"
    computer.running = []
    assert on_domain_networks(pc, master)[0] == "unknown"
    assert on_domain_networks(pc, ALLOW, master)[0] == "passed"


@pytest.mark.parametrize(
    ("rules_there", "callers"),
    [
        ([ALLOW + "RA4=LocalSubnet|RA6=LocalSubnet|"], "those from LocalSubnet,"),
        ([ALLOW, BLOCK + "RA4=203.0.113.9|"], "not those from 203.0.113.9,"),
        (["v2.30|Action=Allow|Active=TRUE|Dir=In|RA4=10.1.0.0/255.255.0.0|Name=Office|"], "those from 10.1.0.0/"),
        ([ALLOW + "IFType=Wireless|"], "those that meet its conditions"),
    ],
)
def test_a_rule_for_some_addresses_neither_opens_nor_blocks(pc, rules_there, callers):
    assert on_domain_networks(pc, *rules_there)[1].startswith(f"lets in only some callers of HTCondor: {callers}")
    assert (pc.results("Firewall")[-1][0], pc.causes) == ("unknown", [])


def test_a_rule_for_all_addresses_goes_before_one_for_some(pc):
    assert on_domain_networks(pc, ALLOW + "RA4=LocalSubnet|", ALLOW)[1].startswith("lets HTCondor in")
    assert on_domain_networks(pc, ALLOW, BLOCK + "RA4=LocalSubnet|", BLOCK)[1].startswith("blocks HTCondor")


def test_adapters_get_their_make(pc):
    drivers = rf"{windows.SYSTEM}\Control\Class\{windows.NETWORK_CLASS}"
    pc.keys[rf"{drivers}\Properties"] = PermissionError()
    pc.keys[rf"{drivers}\0007"] = {"NetCfgInstanceId": "{A}", "DriverDesc": "TAP-Windows Adapter V9"}
    pc.keys[rf"{windows.SYSTEM}\Control\Network\{windows.NETWORK_CLASS}\{{A}}\Connection"] = {"Name": "Ethernet 3"}
    assert windows.adapter_makes() == {"Ethernet 3": "TAP-Windows Adapter V9"}


@pytest.mark.parametrize(
    ("permissions", "obstacle"),
    [
        ("D:AI(A;OICIID;FA;;;SY)(A;OICIID;0x1200a9;;;BU)", None),
        ("D:(A;;0x1301bf;;;AU)", None),
        ("D:NO_ACCESS_CONTROL", None),
        ("D:(D;OICI;DCLCRPCR;;;WD)(A;OICI;FA;;;SY)", "its permissions deny it"),
        ("D:P(A;OICI;0x1200a9;;;SY)(A;OICIIO;GA;;;SY)(A;;FA;;;S-1-5-21-1-2-3-1001)", "its permissions do not grant it"),
    ],
)
def test_who_may_write_to_a_folder(pc, monkeypatch, tmp_path, permissions, obstacle):
    monkeypatch.setattr(registry, "read_permissions", lambda path: permissions)
    assert windows.folder_access(tmp_path) == ("SYSTEM", obstacle)
