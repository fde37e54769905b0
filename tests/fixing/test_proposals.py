"""From evidence to an edit, and from new logs to a verdict."""

import pytest

from condor_doctor import InputError
from condor_doctor.fixing.applying import apply, undo
from condor_doctor.fixing.proposals import proposals_for
from condor_doctor.fixing.sites import site_at
from tests.fixing.helpers import LOCAL, STOCK, contents, denial, refusing_hub
from tests.samples import banner, stamped


def first_edit(investigation, cause=None):
    diagnosis = investigation.diagnosis
    finding = diagnosis.named(cause) if cause else diagnosis.findings[0]
    return proposals_for(next(fix for fix in finding.fixes if fix.changes), investigation.state.pool)[0]


@pytest.mark.parametrize(
    ("cause", "files", "repaired"),
    [
        (
            "config.macro-typo",
            {LOCAL: "CONDOR_HOST = $$(FULL_HOSTNAME)\n"},
            {LOCAL: "CONDOR_HOST = $(FULL_HOSTNAME)\n"},
        ),
        (
            "config.macro-typo",
            {LOCAL: "# ALOW_WRITE = a\nALOW_WRITE = a\nalow_write=$(ALOW_WRITE), b\n"},
            {LOCAL: "# ALOW_WRITE = a\nALLOW_WRITE = a\nALLOW_WRITE=$(ALLOW_WRITE), b\n"},
        ),
        (
            "config.macro-typo",
            {LOCAL: "UID_DOMAIN = $(FULL_HOSTNAM)\n", "config.d/1": "#"},
            {LOCAL: "UID_DOMAIN = $(FULL_HOSTNAME)\n", "config.d/1": "#"},
        ),
        ("config.obsolete-setting", {LOCAL: "HOSTALLOW_WRITE = a.org\n"}, {LOCAL: "ALLOW_WRITE = a.org\n"}),
        ("config.syntax-error", {LOCAL: "NUM_CPUS 2\r\nset this\r\n"}, {LOCAL: "NUM_CPUS = 2\r\n# set this\r\n"}),
        ("config.syntax-error", {LOCAL: "use ROLE : Exceute, Submit\n"}, {LOCAL: "use ROLE : Execute, Submit\n"}),
        (
            "config.syntax-error",
            {LOCAL: "EXECUTE = D:\\x\\\nNUM_CPUS = 1\n"},
            {LOCAL: "EXECUTE = D:\\x\nNUM_CPUS = 1\n"},
        ),
        ("config.syntax-error", {LOCAL: "NUM_CPUS = 1\r\n".encode("utf-16")}, {LOCAL: "NUM_CPUS = 1\r\n"}),
        ("config.syntax-error", {LOCAL: b"\xef\xbb\xbfNUM_CPUS = 1\n"}, {LOCAL: "NUM_CPUS = 1\n"}),
        ("config.bad-expression", {LOCAL: "USE_SHARED_PORT = yes\n"}, {LOCAL: "USE_SHARED_PORT = true\n"}),
        (
            "config.file-not-found",
            {f"{LOCAL}.txt": "NUM_CPUS = 1\n", "config.d/1": "#"},
            {LOCAL: "NUM_CPUS = 1\n", "config.d/1": "#"},
        ),
        (
            "config.edit-overridden",
            {"config.d/10-a": "NUM_CPUS = 2\n", "config.d/10-a.bak": "NUM_CPUS = 1\n"},
            {"config.d/10-a": "NUM_CPUS = 2\n"},
        ),
        (
            "config.edit-overridden",
            {"config.d/99-mine": "NUM_CPUS = 2\n", LOCAL: "NUM_CPUS = 1\n"},
            {"config.d/99-mine": "NUM_CPUS = 2\n", LOCAL: "NUM_CPUS = 2\n"},
        ),
    ],
)
def test_a_mistake_is_repaired_and_can_be_brought_back(investigation, write, cause, files, repaired):
    folder = write({"condor_config": STOCK, **files}, "node2")
    before = contents(folder)
    investigation.add([folder])
    entry = apply(first_edit(investigation, cause).plan(site_at(folder / "condor_config")), "Repair").entry
    assert contents(folder) == {name: text.encode() for name, text in {"condor_config": STOCK, **repaired}.items()}
    undo(entry)
    assert contents(folder) == before


def test_a_mistake_that_the_named_files_lack_is_not_written_into_them(investigation, load, installed):
    load({LOCAL: "CONDOR_HOST = $$(ELSEWHERE)\n"})
    with pytest.raises(InputError, match="No line here"):
        first_edit(investigation).plan(site_at(installed({LOCAL: "CONDOR_HOST = hub\n"})))


def test_each_refused_machine_is_a_choice(investigation, load):
    load(refusing_hub(denial(), denial(peer="192.0.2.32")))
    (change,) = first_edit(investigation).changes
    assert change.choices == tuple(f"$(ALLOW_DAEMON), condor@example.org/192.0.2.{n}" for n in (31, 32))


@pytest.mark.parametrize(
    ("config", "user", "name", "entry"),
    [
        ("ALLOW_DAEMON = a.org\nALLOW_ADVERTISE_STARTD = b.org\n", "condor@x", "ALLOW_ADVERTISE_STARTD", "condor@x/"),
        ("ALLOW_DAEMON = a.org\n", "unauthenticated@unmapped", "ALLOW_DAEMON", ""),
    ],
)
def test_the_list_that_refused_is_the_one_that_grows(investigation, load, config, user, name, entry):
    load(refusing_hub(denial(user), config=config))
    (change,) = first_edit(investigation, "sec.host-not-allowed").changes
    assert (change.name, change.value) == (name, f"$({name}), {entry}192.0.2.31")


@pytest.mark.parametrize("user", ["condor@$(LOG)", "condor@x,*", "condor@x,evil.org", "condor@x\\", "condor@*"])
def test_text_from_a_log_adds_no_macro_and_no_second_entry(investigation, load, user):
    load(refusing_hub(denial(user)))
    proposal = first_edit(investigation, "sec.host-not-allowed")
    assert proposal.changes[0].value == "$(ALLOW_DAEMON), USER/192.0.2.31"
    with pytest.raises(InputError, match="Fill in USER"):
        proposal.plan(None)
    assert proposal.with_values({"allow_daemon": "$(ALLOW_DAEMON), 192.0.2.31"}).plan(None).edits


ADMITTED = stamped('StartdAd : Inserting ** "< slot1@node2.example.org , 192.0.2.31 >"', at="10:06:00")


@pytest.mark.parametrize(
    ("more", "result"),
    [
        ({"CollectorLog": ""}, "too-early"),
        ({"CollectorLog": ADMITTED.replace(".31", ".40")}, "too-early"),
        ({"CollectorLog": ADMITTED}, "fixed"),
        ({"CollectorLog": denial(at="10:05:00")}, "still-failing"),
        ({"CollectorLog": ADMITTED + denial(at="10:07:00")}, "still-failing"),
        ({"CollectorLog": denial(at="10:02:00"), "MasterLog": banner("master", at="10:03:00")}, "too-early"),
    ],
)
def test_the_verdict_needs_the_causes_own_sign(investigation, load, more, result):
    files = refusing_hub()
    load(files)
    wizard = investigation.state.wizard
    investigation.move(wizard.fix_applied(wizard.finding.fixes[0]))
    load({f"hub/{name}": files.get(f"hub/{name}", "") + text for name, text in more.items()}, "later")
    assert investigation.state.wizard.verdict.result == result
