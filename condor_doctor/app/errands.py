"""Runs a question's command for the user, where this is the computer that it is meant for."""

import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from getpass import getuser
from pathlib import Path

from condor_doctor.app.asking import may_be_own_pool
from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress
from condor_doctor.computer import errands
from condor_doctor.computer.errands import JOB, Errand, job_id
from condor_doctor.computer.site import Site
from condor_doctor.config.syntax import list_items
from condor_doctor.diagnosis.answers import output_name
from condor_doctor.diagnosis.machines import for_platform
from condor_doctor.intake.source import Pasted
from condor_doctor.investigation.investigation import Investigation, State
from condor_doctor.pool.pool import Pool
from condor_doctor.records.jobids import job_text
from condor_doctor.ruleset.base import Platform
from condor_doctor.ruleset.loader import BUILTIN_FOLDER
from condor_doctor.secrets import PARTS, mask_secrets
from condor_doctor.views.own import own_host, own_name
from condor_doctor.wizard.questions import Prompt

__all__ = ["JOB", "job_id"]

_DAEMONS = {"submit": "SCHEDD", "execute": "STARTD", "central-manager": "COLLECTOR"}


@dataclass(frozen=True)
class Offer:
    question: str
    errand: Errand
    host: str
    account: str
    job: str  # one that the question may be about, or nothing


@dataclass(frozen=True)
class Ran:
    question: str
    job: str
    output: str  # masked
    seconds: float


def offer_for(state: State, prompt: Prompt) -> Offer | None:
    """None for a question that a user's rule has written or replaced."""
    pool = state.pool
    site = Site.find()
    origin = pool.rules.origins.get(f"questions/{prompt.id}")
    if not origin or not Path(origin).is_relative_to(BUILTIN_FOLDER):
        return None
    question = pool.rules.questions[prompt.id]
    platform: Platform = "windows" if errands.WINDOWS else "linux"
    commands = for_platform(question.command, platform)
    errand = errands.errand_for(question.id, commands[0][1], site) if commands else None
    if errand is None or question.platform not in (None, platform) or not may_be_own_pool(pool, site):
        return None
    if not errand.is_about_pool and not _is_meant(question.role, prompt, pool, site):
        return None
    return Offer(prompt.id, errand, own_name(pool, site), _account(), _waiting_job(state) if errand.needs_job else "")


def run_errand(investigation: Investigation, offer: Offer, job: str, progress: Progress) -> Ran:
    """Its output counts as if it had been pasted, in place of what this computer gave for the question before."""
    began = time.monotonic()
    name = output_name(offer.question)
    output = offer.errand.run(offer.host, job, partial(progress, 0.1, f"Running {offer.errand.shown(job)}"))
    ran = Ran(
        offer.question,
        job_id(job) if offer.errand.needs_job else "",
        mask_secrets(output, PARTS),
        time.monotonic() - began,
    )
    sources = [item.source for item in investigation.state.sources]
    with investigation.all_or_nothing():
        investigation.remove([source.id for source in sources if (source.file, source.host) == (name, offer.host)])
        with suppress(InputError):  # nothing in it is known
            investigation.add([Pasted(ran.output, name, offer.host)], progress)
    return ran


def _is_meant(role: str, prompt: Prompt, pool: Pool, site: Site) -> bool:
    own = own_host(pool, site)
    if prompt.hosts:
        return own is not None and own.name in prompt.hosts
    if role in _DAEMONS:
        return _DAEMONS[role] in list_items(site.optional("DAEMON_LIST").upper())
    return own is not None or not any(host.has_name for host in pool.hosts)


def _waiting_job(state: State) -> str:
    if job := state.history[-1].focus.job:
        return job
    jobs = state.analysis.records.jobs.all
    return next((job_text(number) for number in jobs.numbers[jobs.are("idle")][-1:].tolist()), "")


def _account() -> str:
    with suppress(KeyError, OSError, ImportError):
        return getuser()
    return "you"
