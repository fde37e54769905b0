"""Chooses the question that best separates the causes still in the running."""

from collections.abc import Iterable, Iterator
from math import exp, log2
from typing import Literal

from msgspec import Struct

from condor_doctor.diagnosis.diagnose import Analysis
from condor_doctor.diagnosis.findings import Instruction
from condor_doctor.diagnosis.ranking import confidence
from condor_doctor.diagnosis.remedies import for_platform, hosts_in_role, machine_words, platform_of
from condor_doctor.diagnosis.weighing import POINTS, Weighed
from condor_doctor.ruleset.model import Question, Symptom

NOT_AVAILABLE = "unavailable"
_POINTS_PER_E = 1.5  # this many points make a cause e times as probable
_WORTH_ASKING = 0.02  # bits
_OTHER = ""  # stands for a cause that is not in the running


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


def suggested_symptoms(analysis: Analysis) -> list[tuple[Symptom, bool]]:
    """Every symptom, with whether the input suggests it. Those come first."""
    likely = [name for weighed in analysis.reported[:2] for name in weighed.cause.symptoms[:1]]
    symptoms = [
        (symptom, symptom.id in likely or bool(symptom.shown_by and analysis.evaluator.matches(symptom.shown_by)))
        for symptom in analysis.pool.rules.symptoms.values()
    ]
    return sorted(symptoms, key=lambda item: not item[1])


def next_question(analysis: Analysis) -> Prompt | None:
    """None once the diagnosis is settled, or nothing that could be asked would help."""
    if analysis.settled:
        return None
    running = [w for w in analysis.reported if w.explains_symptom is not False or confidence(w) == "possible"]
    running = sorted(running + analysis.open, key=lambda weighed: -weighed.score)
    requests = [prompt for prompt in _requests(analysis, running) if prompt.id not in analysis.interview.answers]
    if requests and requests[0].id.startswith("file."):
        return requests[0]  # a log answers many questions at once
    odds = {weighed.cause.id: exp(min(weighed.score, 60) / _POINTS_PER_E) for weighed in running}
    odds[_OTHER] = max(odds.values(), default=1) * 0.15
    gains = [(_information(question, odds), question) for question in _askable(analysis, running)]
    for gain, question in sorted(gains, key=lambda item: -item[0]):
        if gain >= _WORTH_ASKING and not _already_shown(question, analysis):
            return _prompt(question, analysis, running)
    return next(iter(requests), None)


def _askable(analysis: Analysis, running: list[Weighed]) -> Iterator[Question]:
    interview, pool = analysis.interview, analysis.pool
    symptoms = {interview.symptom} if interview.symptom else {name for w in running[:3] for name in w.cause.symptoms}
    platforms = {host.platform for host in pool.hosts} or {None}
    for question in pool.rules.questions.values():
        fits = not question.symptoms or symptoms.intersection(question.symptoms)
        possible = not question.platform or platforms & {question.platform, None}
        if fits and possible and question.id not in interview.answers:
            yield question


def _already_shown(question: Question, analysis: Analysis) -> bool:
    return any(choice.shown_by and analysis.evaluator.matches(choice.shown_by) for choice in question.choices)


def expected_answers(question: Question, cause: str) -> list[str]:
    """What a user whose pool has this fault would answer: a choice that names it, else one that names nothing."""
    naming = [choice.id for choice in question.choices if cause in choice.confirms + choice.suggests]
    neutral = [choice.id for choice in question.choices if not choice.confirms and not choice.suggests]
    return naming or neutral


def _information(question: Question, odds: dict[str, float]) -> float:
    """The bits that the answer is expected to tell about the cause."""
    total = sum(odds.values())
    outcomes = dict.fromkeys((choice.id for choice in question.choices), 0.0)
    noise = 0.0
    for cause, weight in odds.items():
        answers = expected_answers(question, cause) or list(outcomes)
        noise += weight / total * log2(len(answers))
        for answer in answers:
            outcomes[answer] += weight / total / len(answers)
    confirms = sum(odds.get(cause, 0) for choice in question.choices for cause in choice.confirms) / total
    return (_entropy(outcomes.values()) - noise) * (1 + confirms / 2)  # an answer that ends the search is worth more


def _entropy(shares: Iterable[float]) -> float:
    return -sum(share * log2(share) for share in shares if share > 0)


def _prompt(question: Question, analysis: Analysis, running: list[Weighed]) -> Prompt:
    named = {cause for choice in question.choices for cause in choice.suggests + choice.confirms}
    about = next((weighed for weighed in running if weighed.cause.id in named), running[0])
    hosts = hosts_in_role(question.role, about.blamed(analysis.evaluator), analysis.pool)
    phraser = analysis.phraser(about)
    commands = for_platform(question.command, question.platform or platform_of(hosts, analysis.pool))
    return Prompt(
        question.id,
        "choice",
        question.ask,
        question.why,
        phraser.sentence(question.how),
        machine_words(question.role, hosts),
        tuple(Instruction(platform, phraser.command(command)) for platform, command in commands),
        tuple((choice.id, choice.label) for choice in question.choices),
        hosts[0].name if len(hosts) == 1 else None,
    )


def _requests(analysis: Analysis, running: list[Weighed]) -> Iterator[Prompt]:
    """Missing logs, then more detailed ones. Someone who came with no logs is asked questions instead."""
    shown = [weighed for weighed in running[:3] if any(POINTS[fired.evidence.weight] > 0 for fired in weighed.fired)]
    refusal = ((NOT_AVAILABLE, "I can't get it"),)
    helpful = [kind for weighed in shown for kind in weighed.cause.ask_for][:2]
    for wanted in (wanted for wanted in analysis.diagnosis.wanted if wanted.kind in helpful):
        how = f"Where it is: {wanted.place}."
        yield Prompt(
            f"file.{wanted.kind}", "files", f"Can you add {wanted.file}?", wanted.why, how, wanted.machine, (), refusal
        )
    for weighed in shown:
        debug = weighed.cause.debug
        if debug and not (debug.skip_if and analysis.evaluator.matches(debug.skip_if)):
            kind = analysis.pool.rules.kind(debug.daemon)
            hosts = hosts_in_role(kind.role or "affected", weighed.blamed(analysis.evaluator), analysis.pool)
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
                refusal,
            )
