"""What a user does in the wizard beyond its plain moves: paste a command's output, and turn to a job or a machine."""

from collections.abc import Collection
from contextlib import suppress

from msgspec.structs import replace

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress
from condor_doctor.diagnosis.answers import output_name
from condor_doctor.diagnosis.interview import DONT_KNOW, Interview
from condor_doctor.intake.source import Pasted
from condor_doctor.investigation.investigation import Investigation
from condor_doctor.views.findings import involves
from condor_doctor.wizard.questions import NOT_AVAILABLE, Prompt
from condor_doctor.wizard.wizard import Wizard, has_run_out

__all__ = ["has_run_out"]


def add_output(investigation: Investigation, prompt: Prompt, text: str, progress: Progress) -> None:
    """Text in which nothing is known changes nothing, and the question stays."""
    with suppress(InputError):
        investigation.add([Pasted(text, output_name(prompt.id), prompt.host)], progress)


def skipped(wizard: Wizard) -> list[str]:
    """The questions and requests for files that got no answer."""
    return [name for name, choice in wizard.interview.answers.items() if choice in (DONT_KNOW, NOT_AVAILABLE)]


def ask_again(wizard: Wizard) -> Interview:
    answers = {name: choice for name, choice in wizard.interview.answers.items() if name not in skipped(wizard)}
    return replace(wizard.interview, stage="question", answers=answers)


def turn_to_job(investigation: Investigation, job: str | None) -> None:
    """Going from one job to the next is one move, so that Back leaves them all."""
    wizard, history = investigation.state.wizard, investigation.state.history
    if wizard.interview.focus.job == job:
        return
    turned = wizard.focus_on(replace(wizard.interview.focus, job=job))
    just_turned = len(history) > 1 and history[-2].focus.job != history[-1].focus.job
    if job and wizard.interview.focus.job and just_turned:
        investigation.replace_move(turned)
    else:
        investigation.move(turned)


def turn_to_period(investigation: Investigation, period: tuple[int, int] | None) -> None:
    wizard = investigation.state.wizard
    since, until = period or (None, None)
    if (focus := replace(wizard.interview.focus, since=since, until=until)) != wizard.interview.focus:
        investigation.move(wizard.focus_on(focus))


def turn_to_machines(investigation: Investigation, names: Collection[str]) -> None:
    """Opens the first finding that involves them all, unless the open one does."""
    turn_to_job(investigation, None)
    wizard = investigation.state.wizard
    theirs = [finding for finding in wizard.diagnosis.findings if involves(finding, names)]
    if theirs and wizard.finding not in theirs:
        investigation.move(wizard.choose(theirs[0].id))
