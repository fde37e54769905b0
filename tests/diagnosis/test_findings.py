"""Subjects, episodes and the order of findings."""

from datetime import timedelta

from condor_doctor import Investigation
from tests.diagnosis.scenes import BEGIN, DAY, HOUR, MINUTE, Scene, address
from tests.samples import stamped

FIREWALL = "net.firewall-blocks-port"


def test_jobs_held_for_one_file_are_one_finding_and_two_files_are_two(diagnose):
    scene = Scene().missing_input("8.0", HOUR, "table.csv")
    for number in range(200):
        scene.missing_input(f"7.{number}", HOUR + number)
    many, one = diagnose(scene)
    assert (many.job_count, many.count, one.jobs) == (200, 200, ("8.0",))
    assert "in.dat" in many.headline and "table.csv" in one.headline
    assert (many.first_seen - BEGIN, many.last_seen - many.first_seen) == (timedelta(hours=1), timedelta(seconds=199))


def test_one_fault_on_many_machines_at_once_is_one_finding(diagnose):
    scene = Scene()
    for node in ("node1", "node2", "node3"):
        scene.firewall(node, HOUR)
    (finding,) = diagnose(scene)
    assert (finding.hosts, finding.count) == (("node1", "node2", "node3"), 6)


def test_a_story_cites_only_its_own_jobs(diagnose):
    for finding in diagnose(Scene().missing_input("7.0", HOUR).missing_input("8.0", HOUR, "table.csv")):
        other = "table.csv" if finding.jobs == ("7.0",) else "in.dat"
        assert finding.story and not any(other in step.citation.text for step in finding.story if step.citation)


def test_only_success_on_the_same_machine_ends_a_firewall(diagnose):
    (elsewhere,) = diagnose(Scene().firewall("node1", HOUR).run("5.0", "node2", HOUR + 3 * MINUTE))
    (there,) = diagnose(Scene().firewall("node1", HOUR).run("5.0", "node1", HOUR + 3 * MINUTE))
    assert (elsewhere.ongoing, there.ongoing) == (True, False)
    assert there.story[-1].kind == "recovery"


def test_a_hold_is_over_only_when_all_its_jobs_have_run(diagnose):
    scene = Scene().missing_input("7.0", HOUR).missing_input("7.1", HOUR).run("7.0", "node1", 2 * HOUR)
    assert [finding.ongoing for finding in diagnose(scene)] == [True]
    assert [finding.ongoing for finding in diagnose(scene.run("7.1", "node1", 3 * HOUR))] == [False]


def test_a_fault_that_comes_back_after_a_recovery_is_a_new_finding(diagnose):
    now, past = diagnose(Scene().firewall("node1", HOUR).run("5.0", "node1", 2 * HOUR).firewall("node1", 5 * HOUR))
    assert (now.ongoing, past.ongoing, now.count, past.count) == (True, False, 2, 2)
    assert now.id != past.id


def test_what_goes_on_comes_before_what_is_over_however_sure_and_large(diagnose):
    scene = Scene().firewall("node2", 2 * HOUR)
    for number in range(50):
        scene.missing_input(f"7.{number}", HOUR).run(f"7.{number}", "node1", HOUR + 20 * MINUTE)
    assert [(finding.cause, finding.confidence) for finding in diagnose(scene)] == [
        (FIREWALL, "likely"),
        ("job.input-missing", "certain"),
    ]


def test_of_equally_sure_findings_the_one_that_hits_more_comes_first(diagnose):
    for inputs, outputs, first in ((30, 2, "job.input-missing"), (2, 30, "job.output-missing")):
        scene = Scene()
        for number in range(inputs):
            scene.missing_input(f"7.{number}", HOUR)
        for number in range(outputs):
            scene.missing_output(f"8.{number}", HOUR)
        assert diagnose(scene)[0].cause == first


def causes(investigation):
    return [finding.cause for finding in investigation.diagnosis.findings]


def test_what_explains_the_symptom_comes_first(investigation, write):
    investigation.add([write(Scene().firewall("node2", HOUR).missing_input("7.0", HOUR).files())])
    assert causes(investigation) == ["job.input-missing", FIREWALL]
    investigation.set_symptom("machines-missing")
    assert causes(investigation) == [FIREWALL, "job.input-missing"]


def test_a_finding_that_is_set_aside_comes_last_and_stays_so_when_saved(investigation, rules, write, tmp_path):
    investigation.add([write(Scene().firewall("node2", HOUR).missing_input("7.0", HOUR).files())])
    investigation.move(investigation.state.wizard.set_aside(investigation.diagnosis.findings[0].id))
    investigation.save(tmp_path / "pool.cdoctor")
    with Investigation(rules) as again:
        again.add([tmp_path / "pool.cdoctor"])
        found = [(finding.cause, finding.set_aside) for finding in again.diagnosis.findings]
    assert found == [(FIREWALL, False), ("job.input-missing", True)]


def apply_fix(investigation):
    wizard = investigation.state.wizard
    investigation.move(wizard.fix_applied(wizard.finding.fixes[0]))


def test_a_fix_is_shown_to_work_only_by_its_own_machine(investigation, write):
    scene = Scene().firewall("node1", HOUR).alive("node2", HOUR)
    investigation.add([write(scene.files())])
    apply_fix(investigation)
    investigation.add([write(scene.run("5.0", "node2", HOUR + 3 * MINUTE).files(), "later")])
    assert investigation.state.wizard.verdict.result == "too-early"
    investigation.add([write(scene.run("5.1", "node1", HOUR + 4 * MINUTE).files(), "latest")])
    assert investigation.state.wizard.verdict.result == "fixed"


def test_a_fix_that_worked_closes_its_finding_but_not_the_next_of_its_kind(investigation, write):
    scene = Scene().firewall("node1", HOUR)
    investigation.add([write(scene.files())])
    apply_fix(investigation)
    investigation.move(investigation.state.wizard.fix_outcome(True))
    assert [finding.ongoing for finding in investigation.diagnosis.findings] == [False]
    investigation.add([write(scene.firewall("node1", HOUR + 5 * MINUTE).files(), "later")])
    assert [(finding.ongoing, finding.count) for finding in investigation.diagnosis.findings] == [(True, 2), (False, 2)]


def test_a_lesser_fault_of_today_comes_before_one_not_seen_for_days(diagnose):
    first, _ = diagnose(Scene().missing_input("7.0", HOUR).firewall("node2", 3 * DAY))
    assert first.cause == FIREWALL


def test_a_story_leaves_out_warnings_that_were_there_before(diagnose):
    def is_told(*times):
        scene = Scene().firewall("node1", HOUR)
        for at in times:
            scene.log("desk/MatchLog", at, f"      Rejected 4.0 ana@example.org {address('node1')}: no match found")
        return any("Rejected" in step.citation.text for step in diagnose(scene)[0].story)

    assert is_told(HOUR + 10)
    assert not is_told(HOUR - 5 * MINUTE, HOUR + 10)


def test_another_job_in_the_same_event_log_does_not_free_one_that_is_held(diagnose):
    def is_ongoing(at):
        (finding,) = diagnose(Scene("all.log").missing_input("7.0", HOUR).submit("8.0", at).run("8.0", "node1", at + 1))
        return finding.ongoing

    assert is_ongoing(2 * HOUR)
    assert not is_ongoing(3 * DAY)


def test_a_story_cites_the_first_of_the_lines_that_led_up_to_it(investigation, load):
    broken = "condor_write(): Socket closed when trying to write 90 bytes to <10.0.0.4:9618>, fd is 7, errno=104"
    starter = "".join(stamped(broken, at=at) for at in ("10:05:00", "10:35:00", "11:05:00"))
    renewal = "(7.0) (90): LastJobLeaseRenewal: 1709546400 Mon Mar 04 10:00:00 2024"
    shadow = stamped(renewal, "(7.0) (90): JobLeaseDuration remaining: EXPIRED!", at="12:00:01")
    load({"node2/StarterLog": starter, "desk4/ShadowLog": shadow})
    finding = investigation.diagnosis.findings[0]
    assert (finding.story[0].citation.file, finding.story[0].citation.line) == ("node2/StarterLog", 1)


def test_a_linux_pool_is_not_told_to_check_with_windows_tools(diagnose):
    (finding,) = diagnose(Scene().firewall("node1", HOUR))
    assert "nc -vz" in finding.tell_apart
    assert "Windows" not in finding.tell_apart


def test_jobs_that_miss_the_same_file_are_one_finding_though_one_is_told_less_surely(diagnose):
    scene = Scene().missing_output("7.0", HOUR)
    scene.log("desk4/ShadowLog", HOUR, "(7.1) (90): error reading from /scratch/dir_9/fit.out: (errno 2) No such file")
    assert [finding.jobs for finding in diagnose(scene)] == [("7.0", "7.1")]
