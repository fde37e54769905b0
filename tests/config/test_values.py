import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from condor_doctor.config import Origin
from tests.config.helpers import dropped, kinds, whole


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("B = 1\nA = $(b)\nB = 2", "2"),
        ("A = 1\nA = $(A) 2", "1 2"),
        ("A = $(B:none given)", "none given"),
        ("A = [$(B)]", "[]"),
        ("A = $$(Memory) $(DOLLAR)(B)", "$$(Memory) $(B)"),
        ("P = B\nB = x\nA = $($(P))", "x"),
        ("A = 5 # note", "5 # note"),
        ("N = 7 / 2 * $(MINUTE)\nA = $INT(N)", "180"),
        ("A = /a/b.txt\nA = $Fn(A)", "b"),
        ("A = $CHOICE(1, x, y)", "y"),
        ("A = 1\nA +,= 2\nA +&&= 3", "1,2 && 3"),
        ("if version >= 9.0\nA = new\nelse\nA = old\nendif", "new"),
        ("if defined B\nA = 1\nelif ! defined C\nA = 2\nelse\nA = 3\nendif", "2"),
        ("F =\nA = 0\nif defined F\nA = 1\nendif", "0"),
        ("use ROLE : Submit, Execute\nA = $(DAEMON_LIST)", "MASTER SCHEDD STARTD"),
        ("use FEATURE : PartitionableSlot(2, cpus=4, memory=50%)\nA = $(SLOT_TYPE_2)", "cpus=4, memory=50%"),
        ("NETWORK_HOSTNAME = n1.example.org\nA = $(HOSTNAME)", "n1"),
        ("A = $RANDOM_INTEGER(1, 9)", None),
        ("A = $(DETECTED_MEMORY)", None),
        ("A = $(FULL_HOSTNAME)", None),
        ("use POLICY : Desktop\nA = $(PREEMPT)", None),
        ("A = 0\nif $(IsWindows)\nA = 1\nendif", None),
        ("if $(IsWindows)\nA = 1\nendif\nA = 2", "2"),
    ],
)
def test_value(text, value):
    assert whole(text).lookup("a").value == value


def test_a_setting_names_the_winner_and_what_it_overrode():
    setting = whole("\nUPDATE_INTERVAL = 5 * $(MINUTE)\n").lookup("update_interval")
    assert (setting.raw, setting.value) == ("5 * $(MINUTE)", "5 * 60")
    assert setting.origin == Origin("condor_config.local", 2)
    assert [(old.raw, old.origin) for old in setting.overridden] == [("60", Origin("config.d/10-site", 1))]


def test_a_templates_setting_points_at_the_use_line():
    setting = whole("\nuse role:get_htcondor_submit").lookup("SEC_DEFAULT_ENCRYPTION")
    assert (setting.value, setting.template, setting.origin.line) == ("required", "ROLE:get_htcondor_submit", 2)


def test_templates_differ_by_version():
    text = "use role:get_htcondor_execute"
    assert "condor@password" in whole(text, version=(24, 0, 1)).lookup("ALLOW_DAEMON").value
    assert "condor@password" not in whole(text, version=(23, 0, 0)).lookup("ALLOW_DAEMON").value


def test_each_daemon_has_its_own_view():
    configuration = whole("A = all\nSCHEDD.A = $(A) mine\nA = later\nif $(IsStartd)\nB = 1\nendif\nC = $(A)")
    assert configuration.lookup("C").value == "later"
    assert configuration.lookup("C", "schedd").value == "all mine"
    assert configuration.lookup("SCHEDD.A").value == "all mine"
    assert configuration.lookup("B") is None
    assert configuration.lookup("B", "STARTD").value == "1"
    assert {s.name: s.value for s in configuration.settings()}["SCHEDD.A"] == "all mine"


def test_detected_values_beat_the_files():
    configuration = whole("FULL_HOSTNAME = x\nA = $(IP_ADDRESS)", hostname="n1.example.org", address="192.0.2.7")
    assert configuration.lookup("UID_DOMAIN").value == "n1.example.org"
    assert configuration.lookup("A").value == "192.0.2.7"


@pytest.mark.parametrize(
    ("name", "host", "value"),
    [
        ("USE_SHARED_PORT", {}, "true"),
        ("USE_SHARED_PORT", {"version": (8, 4, 0)}, "false"),
        ("UPDATE_COLLECTOR_WITH_TCP", {"version": (6, 8, 4)}, "false"),
        ("STARTER_ALLOW_RUNAS_OWNER", {"platform": "windows"}, "false"),
        ("SHARED_PORT_PORT", {}, "9618"),
        ("COLLECTOR_HOST", {}, None),
    ],
)
def test_defaults_without_any_file(name, host, value):
    setting = dropped({}, **host).lookup(name)
    assert (setting.value, setting.origin) == (value, None)


def test_no_setting_where_nothing_is_known():
    assert dropped({}).lookup("CONDOR_HOST") is None
    assert dropped({}, version=(7, 8, 2)).lookup("TCP_KEEPALIVE_INTERVAL") is None


@pytest.mark.parametrize(
    "text",
    [
        "M0 = xx\n" + "".join(f"M{n + 1} = $(M{n})$(M{n})\n" for n in range(50)) + "A = $(M50)",
        "A = xx\n" + "A = $(A)$(A)\n" * 60,
        "".join(f"M{n + 1} = $(M{n})\n" for n in range(3000)) + "A = $(M3000)",
        "A = $(B)\nB = $(A)",
    ],
    ids=["doubling", "self-doubling", "deep", "loop"],
)
def test_expansion_is_bounded(text):
    configuration = whole(text)
    assert configuration.lookup("A").value is None
    assert configuration.lookup("RELEASE_DIR").value == "/usr"


PIECES = [
    *("A", "START", "NUM_CPUS", "SCHEDD.A", "LOCAL_CONFIG_FILE", "LOCAL_CONFIG_DIR", "LOCAL_CONFIG_DIR_EXCLUDE_REGEXP"),
    *(" = ", " = ", "\n", "\n", "\n", "$(A)", "$(", "(", ")", "\\", "#", '"', ",", ":", "|", "\0", "é", "²", " ", "9"),
    *("if ", "else", "endif", "use ROLE:", "use FEATURE:StaticSlots(", "include : ", " @=e", "@e", " += ", "1e999"),
    *(
        "$INT(",
        "$SUBSTR(",
        "$CHOICE(",
        "$Fp(",
        "$EVAL(",
        "$REAL(",
        "%d",
        "/",
        "condor_config",
        "defined ",
        "version > ",
    ),
]


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.sampled_from(["condor_config", "pasted.txt"]))
def test_any_text_is_read_and_no_internal_mark_gets_out(text, name):
    configuration = dropped({name: text, "config.d/a": "A = 1"})
    assert "\\x00" not in repr([configuration.settings(), configuration.problems])
    assert all(kinds(configuration))
