"""Decides what to ask next, a question or for a file, and words it for the machine that it concerns."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from condor_doctor.common.versions import VersionRange
from condor_doctor.diagnosis.analysis import Analysis, phraser_for
from condor_doctor.diagnosis.answers import is_from_elsewhere, points_to, shown_answer
from condor_doctor.diagnosis.findings import Instruction
from condor_doctor.diagnosis.interview import DONT_KNOW
from condor_doctor.diagnosis.machines import hosts_in_role, machine_words, may_have, platform_of
from condor_doctor.diagnosis.ranking import confidence
from condor_doctor.diagnosis.steps import commands_of, version_of
from condor_doctor.diagnosis.weighing import Candidate
from condor_doctor.pool.pool import Pool
from condor_doctor.ruleset.model import Choice, Question, Symptom
from condor_doctor.wizard.separating import most_telling

NOT_AVAILABLE, ADDED = "unavailable", "added"
_REFUSAL = NOT_AVAILABLE, "I can't get it"
_SKIPS_PER_REQUEST = 3


class Prompt(Struct, frozen=True):
    id: str
    kind: Literal["choice", "files"]  # "files" is answered by adding them
    ask: str
    why: str
    how: str
    machine: str
    commands: tuple[Instruction, ...] = ()
    choices: tuple[tuple[str, str], ...] = ()  # id and label; "I don't know" is always allowed besides
    host: str | None = None  # the machine, where it is one known host
    logging: tuple[str, str] | None = None  # the daemon and the debug flags that it asks to turn on
    hosts: tuple[str, ...] = ()  # all that it is meant for, where their names are known


def suggested_symptoms(analysis: Analysis) -> list[tuple[Symptom, bool]]:
    """Every symptom, with whether the input suggests it. Those come first."""
    likely = [name for candidate in analysis.reported[:1] for name in candidate.cause.symptoms[:1]]
    symptoms = [
        (symptom, symptom.id in likely or bool(symptom.shown_by and analysis.evaluator.matches(symptom.shown_by)))
        for symptom in analysis.pool.rules.symptoms.values()
    ]
    return sorted(symptoms, key=lambda item: not item[1])


def next_question(analysis: Analysis) -> Prompt | None:
    """None once the diagnosis is settled, or nothing that could be asked would help."""
    if analysis.settled or analysis.only_waiting or not (running := _in_the_running(analysis)):
        return None
    answers = analysis.interview.answers
    if request := next((prompt for prompt in _telling_files(analysis, running) if prompt.id not in answers), None):
        return request  # a log answers many questions at once
    later = (*_more_detail(analysis, running), *_symptom_files(analysis))
    request = next((prompt for prompt in later if prompt.id not in answers), None)
    if request and _is_stuck(analysis):
        return request
    question = _best_question(analysis, running)
    return _prompt(question, analysis, running) if question else request


def _best_question(analysis: Analysis, running: list[Candidate]) -> Question | None:
    fitting = list(_fitting(analysis, running))
    known = {answer.question.id: answer for answer in analysis.answers}
    blamed = next(filter(None, (candidate.blamed for candidate in running[:3])), [])
    for question in fitting:
        hosts = hosts_in_role(question.role, blamed, analysis.pool)
        lines = known[question.id].lines if question.id in known else ()
        if any(is_from_elsewhere(line, question, hosts) for line in lines):
            del known[question.id]
        if question.id not in known and (shown := shown_answer(question, analysis.evaluator, about=hosts)):
            known[question.id] = shown
    unanswered = [q for q in fitting if q.id not in known and q.id not in analysis.interview.answers]
    opening = next((question for question in fitting if question.symptoms), None)
    if opening in unanswered and not any(candidate.triggers for candidate in running):
        return opening
    return most_telling(unanswered, running, known.values())


def _in_the_running(analysis: Analysis) -> list[Candidate]:
    """Best first. A cause that an answer spoke against stays in, since the answer may have been wrong."""
    running = [one for one in analysis.reported if one.explains_symptom is not False or confidence(one) == "possible"]
    others = (one for one in analysis.candidates if one.explains_symptom and not one.ruled_out and not one.absorbed_by)
    return sorted(dict.fromkeys([*running, *analysis.open, *others]), key=lambda candidate: -candidate.score)


def _is_stuck(analysis: Analysis) -> bool:
    """Whether so many questions went unanswered that a file is the easier way."""
    answers = analysis.interview.answers
    questions = analysis.pool.rules.questions
    skipped = sum(choice == DONT_KNOW for name, choice in answers.items() if name in questions)
    return skipped // _SKIPS_PER_REQUEST > sum(name not in questions for name in answers)


def _fitting(analysis: Analysis, running: list[Candidate]) -> Iterator[Question]:
    interview, pool = analysis.interview, analysis.pool
    symptoms = (
        {interview.symptom} if interview.symptom else {name for one in running[:3] for name in one.cause.symptoms[:2]}
    )
    for question in pool.rules.questions.values():
        fits = not question.symptoms or symptoms.intersection(question.symptoms)
        if fits and may_have(pool, question.platform) and _can_be_run(question, pool):
            yield question


def _can_be_run(question: Question, pool: Pool) -> bool:
    """False where every machine is too old for its only command."""
    if not question.version or question.older:
        return True
    needed = VersionRange.parse(question.version)
    return not pool.hosts or any(host.version.within(needed) is not False for host in pool.hosts)


def _prompt(question: Question, analysis: Analysis, running: list[Candidate]) -> Prompt:
    named = (
        candidate for candidate in running if any(points_to(choice, candidate.cause.id) for choice in question.choices)
    )
    about = next(named, running[0])
    hosts = hosts_in_role(question.role, about.blamed, analysis.pool)
    phraser = phraser_for(about)
    platform = question.platform or platform_of(hosts, analysis.pool)
    commands = commands_of(question.step, platform, version_of(hosts, analysis.pool))
    how = phraser.sentence(question.how)
    if analysis.pool.present(question.output):
        commands = []
        how = "Its output is already here. Look at it, and choose."
    return Prompt(
        question.id,
        "choice",
        question.ask,
        question.why,
        how,
        machine_words(question.role, hosts),
        tuple(Instruction(item.label, phraser.command(item.line)[0], shell=item.shell) for item in commands),
        tuple((choice.id, choice.label) for choice in question.choices if _may_apply(choice, analysis.pool)),
        hosts[0].name if len(hosts) == 1 else None,
        hosts=tuple(host.name for host in hosts if host.has_name),
    )


def _may_apply(choice: Choice, pool: Pool) -> bool:
    """False for one that points only to causes of a platform which the pool does not have."""
    causes = [cause for cause in pool.rules.causes.values() if points_to(choice, cause.id)]
    return not causes or any(may_have(pool, cause.platform) for cause in causes)


def _with_evidence(running: list[Candidate]) -> list[Candidate]:
    return [candidate for candidate in running[:3] if any(fired.points > 0 for fired in candidate.fired)]


def _telling_files(analysis: Analysis, running: list[Candidate]) -> Iterator[Prompt]:
    """Files that would settle what the input points to. For a tool's output there are questions with a command."""
    kinds = [kind for candidate in _with_evidence(running) for kind in candidate.cause.ask_for if kind != "tool"]
    return _file_requests(analysis, kinds[:2])


def _symptom_files(analysis: Analysis) -> Iterator[Prompt]:
    symptom = analysis.pool.rules.symptoms.get(analysis.interview.symptom or "")
    return _file_requests(analysis, symptom.files if symptom else [])


def _file_requests(analysis: Analysis, kinds: list[str]) -> Iterator[Prompt]:
    for wanted in analysis.diagnosis.wanted:
        if wanted.kind in kinds:
            ask = f"Can you add {'the ' if wanted.file[0].isupper() else ''}{wanted.file}?"
            yield Prompt(f"file.{wanted.kind}", "files", ask, wanted.why, wanted.place, wanted.machine, (), (_REFUSAL,))


def _more_detail(analysis: Analysis, running: list[Candidate]) -> Iterator[Prompt]:
    for candidate in _with_evidence(running):
        debug = candidate.cause.debug
        if debug is None or analysis.interview.answers.get(f"file.{debug.daemon}") == NOT_AVAILABLE:
            continue
        if debug.skip_if and analysis.evaluator.matches(debug.skip_if):
            continue
        kind = analysis.pool.rules.kind(debug.daemon)
        hosts = hosts_in_role(kind.role or "affected", candidate.blamed, analysis.pool)
        setting = f"{kind.subsystem}_DEBUG"
        yield Prompt(
            f"debug.{kind.id}",
            "files",
            f"Can you make the {kind.file} more detailed?",
            debug.why,
            "Add this line to the local configuration file and run condor_reconfig. Let the problem happen again, "
            f"then add the new {kind.file} here. Take the line out afterwards.",
            machine_words(kind.role or "affected", hosts),
            (Instruction("", f"{setting} = $({setting}) {debug.flags}"),),
            ((ADDED, "I have added it"), _REFUSAL),
            logging=(str(kind.subsystem), debug.flags),
        )
