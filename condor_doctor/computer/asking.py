"""Asks the pool through HTCondor's own tools. What the replies mean is for the rules to say; see docs/checking.md.

The argument lists stand here, and not in the rules, so that no rule of a user's can change what runs.
"""

import re
import time
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import NamedTuple

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress, unreported
from condor_doctor.common.versions import Version, parse_version
from condor_doctor.computer.fetching import is_host_name
from condor_doctor.computer.report import FORMAT, Fact, reason
from condor_doctor.computer.running import Command, Outcome, run_together
from condor_doctor.computer.site import Site
from condor_doctor.config.syntax import list_items
from condor_doctor.secrets import PARTS, mask_secrets

TIME_LIMIT = 30  # seconds for each tool. condor_q gives up after 20, and then says more than we could.
MOST_JOBS, MOST_FINISHED = 20_000, 200
REPORT = "pool-report.txt"

ALL_USERS: Version = (8, 5, 2)  # before it, condor_q lists everyone's jobs anyway
LIMIT: Version = (8, 3, 3)
_MODULAR: Version = (8, 3, 8)  # before it, condor_userprio prints one ad with numbered attributes
ANY_NEWER: Version = (999, 0, 0)  # taken for a release that is not known
_STATES = {b"1": "idle", b"2": "running", b"5": "held"}
_HELD_ON_PURPOSE = (b"1", b"15", b"16")  # by condor_hold, by the submit file, and while input is spooled
_ATTRIBUTE = re.compile(rb"(?m)^\w+ = ")
_JOB_TEXT = re.compile(rb"(?i)\n\w*(?:Args|Arguments|Env|Environment|UserData) = .*")


class Query(NamedTuple):
    topic: str
    file: str
    words: tuple[str, ...]


SLOTS = Query("Machines", "pool-slots.txt", ("condor_status", "-long"))
MASTERS = Query("Masters", "pool-masters.txt", ("condor_status", "-master", "-long"))
SUBMITTERS = Query("Submitters", "pool-submitters.txt", ("condor_status", "-submitters", "-long"))
NEGOTIATOR = Query("Negotiator", "pool-negotiator.txt", ("condor_status", "-negotiator", "-long"))
QUEUE = Query("Queue", "pool-queue.txt", ("condor_q", "-long"))
HISTORY = Query("History", "pool-history.txt", ("condor_history", "-backwards", "-match", f"{MOST_FINISHED}", "-l"))
USERS = Query("Users", "pool-users.txt", ("condor_userprio", "-allusers", "-l"))
_VERSION = Query("Tools", "", ("condor_version",))
FILES = (REPORT, *(query.file for query in (SLOTS, MASTERS, SUBMITTERS, NEGOTIATOR, QUEUE, HISTORY, USERS)))


@dataclass
class Reply:
    """What the tools said at one moment. The values in jobs' arguments and environment are already hidden."""

    made: datetime
    seconds: float = 0  # that it took
    facts: list[Fact] = field(default_factory=list)
    ads: dict[Query, bytes] = field(default_factory=dict)
    said: dict[Query, str] = field(default_factory=dict)  # what a tool printed besides ads
    failed: list[Fact] = field(default_factory=list)  # those of the facts

    def ads_of(self, query: Query) -> bytes:
        return next((ads for asked, ads in self.ads.items() if asked.file == query.file), b"")

    @property
    def machines(self) -> list[str]:
        """Those whose master the central manager lists."""
        names = {name.decode(errors="replace") for name in _values(self.ads_of(MASTERS), "Machine")}
        return sorted(filter(is_host_name, names))

    def files(self, host: str) -> dict[str, bytes]:
        """Each reads as a terminal session, whose prompt ties it to its host. The report comes first."""
        lines = [
            prompt(host, "condor-doctor check --ask-pool"),
            f"POOL: v{FORMAT} Asked at {self.made.isoformat(timespec='seconds')}.",
            *map(fact_line, self.facts),
            *(f"{prompt(host, ' '.join(query.words))}\n{text}" for query, text in self.said.items()),
        ]
        listings = {
            query.file: f"{prompt(host, ' '.join(query.words))}\n".encode() + ads for query, ads in self.ads.items()
        }
        return {REPORT: "".join(f"{line}\n" for line in lines).encode(), **listings}


def prompt(host: str, command: str) -> str:
    return f"ask@{host}:~$ {command}"


def fact_line(fact: Fact) -> str:
    return f"POOL: v{FORMAT} {fact.topic}: {fact.sentence}"


def can_ask(site: Site) -> bool:
    return site.tool(SLOTS.words[0]) is not None


def has_queue(site: Site) -> bool:
    """Whether the jobs' own files are on this computer."""
    return "SCHEDD" in list_items(site.optional("DAEMON_LIST").upper())


def ask_pool(site: Site, progress: Progress = unreported, time_limit: float = TIME_LIMIT) -> Reply:
    """Raises InputError only where the tools are not installed. One that fails is part of the reply."""
    began = time.monotonic()
    asker = _Asker(site, progress, time_limit)
    version = asker.version()
    answered = asker.ask([SLOTS, *_job_queries(site, version)], 0.1)
    if SLOTS in answered:  # or these would only fail in the same way
        asker.ask([NEGOTIATOR, MASTERS, SUBMITTERS], 0.6)
    if NEGOTIATOR in asker.reply.ads and not asker.reply.failed:  # a schedd that hangs holds up the negotiator
        asker.ask([_with(USERS, "-modular") if version >= _MODULAR else USERS], 0.8)
    asker.reply.seconds = time.monotonic() - began
    return asker.reply


def list_machines(site: Site, progress: Progress = unreported) -> list[str]:
    """Raises InputError, with the tool's own words, if the central manager does not tell."""
    asker = _Asker(site, progress, TIME_LIMIT)
    if not asker.ask([MASTERS], 0.1):
        said = first_words(asker.reply.said.get(MASTERS, ""))
        raise InputError(f"{asker.reply.failed[0].sentence} {said}".strip())
    return asker.reply.machines


def first_words(said: str) -> str:
    """The first paragraph of a tool's complaint, on one line."""
    return mask_secrets(" ".join(said.strip().partition("\n\n")[0].split()))[:300]


def failure(topic: str, program: str, outcome: Outcome, time_limit: float) -> Fact | None:
    if outcome.not_started:
        return Fact(topic, f"Could not run {program}: {reason(outcome.not_started)}.")
    if outcome.status is None and not outcome.cut:
        return Fact(topic, f"{program} gave no answer within {time_limit:g} seconds.")
    waited = f", after {outcome.seconds:.0f} seconds" if outcome.seconds >= 2 else ""
    how = waited if outcome.errors.strip() or outcome.output.strip() else ", and said nothing"
    return Fact(topic, f"{program} failed with status {outcome.status}{how}.") if outcome.status else None


def _with(query: Query, *options: str) -> Query:
    return query._replace(words=(query.words[0], *options, *query.words[1:]))


def _job_queries(site: Site, version: Version) -> list[Query]:
    queue = _with(QUEUE, "-limit", str(MOST_JOBS)) if version >= LIMIT else QUEUE
    queue = _with(queue, "-allusers") if version >= ALL_USERS else queue
    if has_queue(site):
        return [queue, HISTORY]
    queue = queue._replace(topic="Queues")  # so that a failure is not put down to a schedd here
    return [queue if site.optional("SCHEDD_HOST") else _with(queue, "-global")]


class _Asker:
    def __init__(self, site: Site, progress: Progress, time_limit: float) -> None:
        if not can_ask(site):
            raise InputError(
                site.missing or "condor_status is not installed on this computer, so it cannot ask the pool."
            )
        self._site = site
        self._progress = progress
        self._time_limit = time_limit
        self.reply = Reply(datetime.now().astimezone())

    def version(self) -> Version:
        """The tools' own, since they may have been upgraded after the master last ran."""
        self.ask([_VERSION], 0)
        if found := re.search(r"\$CondorVersion: (\d+\.\d+\.\d+)", self.reply.said.get(_VERSION, "")):
            return parse_version(found[1])
        return (self._site.installation and self._site.installation.version) or ANY_NEWER

    def ask(self, queries: list[Query], share: float) -> list[Query]:
        """All at once, so that waits do not add up. Gives those that were answered."""
        programs: dict[Query, Path] = {}
        for query in queries:
            if program := self._site.tool(query.words[0]):
                programs[query] = program
            else:
                self.reply.facts.append(Fact(query.topic, f"Could not run {query.words[0]}: it is not installed."))
        names = ", ".join(dict.fromkeys(query.words[0] for query in programs))
        tick = partial(self._progress, share, f"Running {names}")
        tick()
        commands: list[Command] = [[program, *query.words[1:]] for query, program in programs.items()]
        outcomes = run_together(commands, self._site.environment, self._time_limit, tick)
        return [query for query, outcome in zip(programs, outcomes, strict=True) if self._take(query, outcome, tick)]

    def _take(self, query: Query, outcome: Outcome, tick: Callable[[], None]) -> bool:
        reply = self.reply
        output = outcome.output.replace(b"\r\n", b"\n")
        is_whole = outcome.status is not None
        has_ads = _ATTRIBUTE.search(output) is not None
        ads = (output if is_whole else output[: output.rfind(b"\n\n") + 1]) if has_ads else b""
        printed = outcome.errors + (b"" if has_ads else output[:4096])
        if said := "\n".join(printed.decode(errors="replace").splitlines()).strip():
            reply.said[query] = said
        if ads:
            reply.ads[query] = _without_job_values(ads, tick)
        if failed := failure(query.topic, query.words[0], outcome, self._time_limit):
            reply.facts.append(failed)
            reply.failed.append(failed)
            return False
        reply.facts += _facts(query, ads)
        count = len(_values(ads, "ProcId"))
        if outcome.cut or count >= MOST_JOBS:
            reply.facts.append(Fact(query.topic, f"Only part of what {query.words[0]} has to say was read."))
        return True


def _facts(query: Query, ads: bytes) -> Iterator[Fact]:
    fact = partial(Fact, QUEUE.topic if query.file == QUEUE.file else query.topic)
    if query.file == SLOTS.file:
        machines = _values(ads, "Machine")
        counted = f"Execute machines in the pool: {len(set(machines))}. Slots: {len(machines)}."
        yield fact(counted if ads else "The pool has no execute machine.")
    elif query.file == NEGOTIATOR.file:
        yield fact("The pool has a negotiator." if ads else "The pool has no negotiator.")
    elif query.file == HISTORY.file:
        yield fact(f"Finished jobs that were read: {len(_values(ads, 'ProcId'))}.")
    elif query.file == QUEUE.file:
        states = Counter(_values(ads, "JobStatus"))
        yield fact(f"Jobs: {', '.join(f'{states[code]} {state}' for code, state in _STATES.items())}.")
        held = (ad for ad in ads.split(b"\n\n") if b"\nJobStatus = 5\n" in b"\n" + ad + b"\n") if states[b"5"] else ()
        if faulty := sum(set(_values(ad, "HoldReasonCode")).isdisjoint(_HELD_ON_PURPOSE) for ad in held):
            yield fact(f"Jobs that HTCondor has put on hold: {faulty}.")


def _values(ads: bytes, name: str) -> list[bytes]:
    return re.findall(rb'\n%s = "?([^"\n]*)' % name.encode(), b"\n" + ads)


def _without_job_values(ads: bytes, tick: Callable[[], None]) -> bytes:
    """Other people's environments are never kept, not even in the private copy. A cluster's jobs share theirs."""
    hidden: dict[bytes, bytes] = {}

    def hide(line: re.Match[bytes]) -> bytes:
        if line[0] not in hidden:
            tick()
            text = mask_secrets(line[0].decode(errors="surrogateescape"), PARTS)
            hidden[line[0]] = text.encode(errors="surrogateescape")
        return hidden[line[0]]

    return _JOB_TEXT.sub(hide, b"\n" + ads)[1:]
