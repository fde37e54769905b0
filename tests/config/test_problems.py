import pytest

from condor_doctor.config import Origin
from tests.config.helpers import ROOT, dropped, kinds, whole


@pytest.mark.parametrize(
    ("text", "kind", "name", "suggestion"),
    [
        ("NUM_CPUS 2", "syntax", "NUM_CPUS", "NUM_CPUS = 2"),
        ("NUM-CPUS = 2", "syntax", "NUM-CPUS", ""),
        ("if true\nA = 1", "syntax", "if", ""),
        ("if $(A) == 1\nA = 1\nendif", "syntax", "if", ""),
        ("A @=end\n1", "syntax", "A", ""),
        ("CONDOR_HOST = $$(FULL_HOSTNAME)", "double-dollar", "CONDOR_HOST", "$(FULL_HOSTNAME)"),
        ("CONDOR_HOST = $(CM)\nCM = $$(FULL_HOSTNAME)", "double-dollar", "CONDOR_HOST", ""),
        ("CONDOR_HOTS = cm", "misspelt", "CONDOR_HOTS", "CONDOR_HOST"),
        ("CONDOR HOST = cm", "misspelt", "CONDOR HOST", "CONDOR_HOST"),
        ("UPDATEINTERVAL = 5", "misspelt", "UPDATEINTERVAL", "UPDATE_INTERVAL"),
        ("ALOW_WRITE = $(ALOW_WRITE) a", "misspelt", "ALOW_WRITE", "ALLOW_WRITE"),
        ("SEC_DEFAULT_AUTHENTICATION_METHOD = FS", "misspelt", None, "SEC_DEFAULT_AUTHENTICATION_METHODS"),
        ("HOSTALLOW_WRITE = *\nuse SECURITY : recommended", "obsolete", "HOSTALLOW_WRITE", "ALLOW_WRITE"),
        ("TRUST_UID_DOMAIN = yes", "bad-value", "TRUST_UID_DOMAIN", "true"),
        ("NUM_CPUS = 4 # half", "bad-value", "NUM_CPUS", "4"),
        ("MEMORY = 8 GB", "bad-value", "MEMORY", ""),
        ("DAEMON_LIST = MASTER # STARTD", "bad-value", "DAEMON_LIST", "MASTER"),
        ("SEC_DEFAULT_ENCRYPTION = always", "bad-value", "SEC_DEFAULT_ENCRYPTION", ""),
        ("START = (Memory > 1", "bad-expression", "START", "(Memory > 1)"),
        ('START = Owner = "a=b(" # who', "bad-expression", "START", 'Owner == "a=b("'),
        ('START = Owner == "ann', "bad-expression", "START", ""),
        ("START = Owner == “ann”", "bad-expression", "START", 'Owner == "ann"'),
        ("START = KeyboardIdle > 60 and LoadAvg < 1", "bad-expression", "START", ""),
        ("SYSTEM_PERIODIC_HOLD = $(SYSTEM_PERIODIC_HOLD) || x", "bad-expression", "SYSTEM_PERIODIC_HOLD", ""),
        ("UID_DOMAIN = $(FULL_HOSTNAM)", "undefined-macro", "FULL_HOSTNAM", "FULL_HOSTNAME"),
        ("CONDOR_HOST = $(MANAGER)", "undefined-macro", "MANAGER", ""),
        ("EXECUTE = D:\\jobs\\\nMyFlag = 1", "swallowed-line", "EXECUTE", "EXECUTE = D:\\jobs"),
        ("A = $(B)\nB = $(A)", "macro-loop", "A", ""),
        ("use ROLE : Exceute", "unknown-template", "ROLE:Exceute", "ROLE:Execute"),
        ("use ROLE = Execute", "unknown-template", "use", "use ROLE : Execute"),
        (b"\xef\xbb\xbf# note\nA = 1", "bom", "condor_config.local", ""),
        ("A = 1\r\n".encode("utf-16"), "utf16", "condor_config.local", ""),
    ],
)
def test_mistake(text, kind, name, suggestion):
    (problem,) = whole(text).problems
    assert (problem.kind, problem.name, problem.suggestion) == (kind, name or text.split()[0], suggestion)
    assert problem.origin == Origin("condor_config.local", 1)


@pytest.mark.parametrize(
    "text",
    [
        "CONDOR_HOSTS = a b\nALLOW_READ = $(CONDOR_HOSTS)",
        "Memory2 = 1\nHasMatlab = true\nSTARTD_ATTRS = $(STARTD_ATTRS) HasMatlab",
        "EVENTD = /opt/eventd\nEVENTD_LOG = /tmp/log",
        "SLOT_TYPE_3 = cpus=1\nNUM_SLOTS_TYPE_3 = 2\nSLOT12_USER = u\nSTARTD_CRON_GPU_PERIOD = 5m\nMATLAB_LIMIT = 3",
        "CONDOR_DEVELOPERS = NONE",
        "HOSTALLOW_WRITE = *\nALLOW_WRITE = *",
        "ALLOW_WRITE = a $(MORE_WRITERS) # and the lab",
        'Site = "$$(GLIDEIN_Site)"\nSUBMIT_ATTRS = Site',
        "MAX_JOBS_RUNNING = MIN({$(DETECTED_MEMORY), 10 * 20})\nMEMORY = 8 * 1024\nMAX_DEFAULT_LOG = 10 Mb",
        "TRUST_UID_DOMAIN = True # only its first letter counts\nHIGHPORT = UNDEFINED\nENABLE_IPV6 = auto",
        'START = Owner =!= "a = (b" && x isnt undefined && [a = 1].a >= -1 && (y ?: z) && member(1, {1, 2})',
        "START = a && \\\n  Memory == 5 && \\\n  Disk =?= 1",
        "STARTER_JOB_ENVIRONMENT = A=1 \\\n  B=2",
        "START = (\nSTART = true",
        "if version < 8.0\nHOSTALLOW_WRITE = *\nnot even a setting\nendif",
        "UPDATE_INTERVAL = 60",
        "UPDATE_INTERVAL = $(UPDATE_INTERVAL) * 2",
        "RELEASE_DIR = /opt/condor",
    ],
)
def test_no_mistake(text):
    assert whole(text).problems == []


@pytest.mark.parametrize(
    ("text", "version", "expected"),
    [
        ("TCP_KEEPALIVE_INTERVAL = 60", (7, 8, 2), ["too-new"]),
        ("TCP_KEEPALIVE_INTERVAL = 60", (8, 2, 0), []),
        ("SEC_TOKEN_DIRECTORY = /t", (8, 8, 0), ["too-new"]),
        ("HOSTALLOW_WRITE = *", (8, 8, 17), []),
        ("HOSTALLOW_WRITE = *", (9, 0, 0), ["obsolete"]),
        ("use ROLE : Submit", (7, 8, 2), ["too-new"]),
        ("use SECURITY : recommended", (9, 0, 0), ["unknown-template"]),
        ("use FEATURE : NotYetInvented", (30, 0, 0), []),
        ("if true\nendif", (7, 8, 2), ["syntax"]),
        ("A += 1", (24, 0, 1), ["too-new"]),
        ("USE_PROCD = true # on", (6, 9, 5), []),
    ],
)
def test_versions(text, version, expected):
    assert kinds(whole(text, version=version)) == expected


def test_an_edit_that_a_later_file_overrides():
    (problem,) = whole("UPDATE_INTERVAL = 300").problems
    assert (problem.kind, problem.origin) == ("overridden", Origin("config.d/10-site", 1))
    assert problem.detail == "condor_config.local, line 1, sets it to 300"


def test_an_edit_that_a_template_below_it_overrides():
    assert kinds(whole("ALLOW_WRITE = *.example.org\nuse SECURITY : recommended")) == ["overridden"]


def test_a_longer_list_overrides_nothing():
    assert whole("DAEMON_LIST = MASTER, STARTD, SCHEDD", site="DAEMON_LIST = MASTER STARTD").problems == []


def test_a_misspelling_is_found_though_another_file_sets_the_right_name():
    assert kinds(whole("UPDATE_INTERVALL = 5")) == ["misspelt"]


def test_a_bad_expression_is_found_around_an_unknown_macro():
    assert kinds(dropped({"a.conf": "START = ($(ELSEWHERE) && true"})) == ["bad-expression"]
    assert kinds(dropped({"a.conf": "START = $(ELSEWHERE) && (true $(MORE))"})) == []


def test_a_file_of_prose_gives_a_bounded_list():
    assert (
        len(dropped({"condor_config": ROOT, "config.d/README": "read me\n" * 500, "condor_config.local": ""}).problems)
        == 20
    )
