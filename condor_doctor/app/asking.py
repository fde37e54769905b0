"""Asks the pool, once or all through a watch, and makes its reply evidence."""

from dataclasses import dataclass

from condor_doctor.common.errors import InputError
from condor_doctor.common.progress import Progress
from condor_doctor.computer import asking
from condor_doctor.computer.asking import FILES, Reply, can_ask, list_machines
from condor_doctor.computer.site import Site
from condor_doctor.intake.source import Pasted
from condor_doctor.investigation.investigation import Investigation, State
from condor_doctor.pool.addresses import short_name
from condor_doctor.pool.pool import Pool
from condor_doctor.views.own import open_own_files, own_host, own_name
from condor_doctor.watch.watch import Watch

__all__ = ["can_ask", "list_machines"]

_ANOTHER_POOL = (
    "Nothing shows that the open logs are from this computer's pool, so its reply is not used. To ask their pool, "
    "collect the logs on its submit machine. To ask this one, close the investigation and ask again."
)


@dataclass(frozen=True)
class Asked:
    summary: str
    reply: Reply


def ask_pool(investigation: Investigation, watch: Watch | None, progress: Progress) -> Asked:
    """The reply replaces any before it. With nothing open, this computer's logs and configuration are opened too.

    A watch asks again from then on. Raises InputError without HTCondor's tools, or if another pool's logs are open.
    """
    site = Site.find()
    reply = asking.ask_pool(site, lambda share, doing: progress(share * 0.7, doing))
    if not _is_of_this_pool(investigation.state.pool, site, reply):
        raise InputError(_ANOTHER_POOL)

    def reading(share: float, doing: str) -> None:
        progress(0.7 + share * 0.3, doing)

    with investigation.all_or_nothing():
        if not watch and not investigation.state.pool.logs:
            open_own_files(investigation, site, reading)
        host = own_name(investigation.state.pool, site)
        interview = investigation.state.history[-1]
        if interview.stage == "done":  # that page is about the last fix, and would hide the reply
            interview = investigation.state.wizard.go_to("cause")
            investigation.move(interview)
        investigation.remove(_earlier_replies(investigation.state, site))
        if watch:
            watch.keep_asking(reply, lambda again: asking.ask_pool(Site.find(), again), host, reading)
            investigation.replace_move(interview)  # a watch would keep the finding in view that led before
        else:
            investigation.add([Pasted(text, name, host) for name, text in reply.files(host).items()], reading)
    telling = [fact for fact in reply.facts if fact in reply.failed or fact.topic in ("Machines", "Queue")]
    return Asked(" ".join(fact.sentence for fact in telling), reply)


def may_be_own_pool(pool: Pool, site: Site) -> bool:
    """As far as can be told without asking."""
    named = [host for host in pool.hosts if host.has_name]
    if not named or own_host(pool, site):
        return True
    ours = _managers(site.optional("COLLECTOR_HOST"))
    theirs = (host.configuration.lookup("COLLECTOR_HOST") for host in named if host.configuration)
    return any(host.is_named(name) for host in named for name in ours) or any(
        ours & _managers(setting.value or "") for setting in theirs if setting
    )


def can_ask_about(pool: Pool) -> bool:
    """Whether to offer it."""
    site = Site.find()
    return can_ask(site) and may_be_own_pool(pool, site)


def was_asked(pool: Pool) -> bool:
    return "asked.report" in pool.events


def _managers(value: str) -> set[str]:
    return {item.partition(":")[0].partition("?")[0] for item in value.lower().replace(",", " ").split()}


def _is_of_this_pool(pool: Pool, site: Site, reply: Reply) -> bool:
    """The machines of one pool would seem to be missing from another."""
    listed = set(map(short_name, reply.machines))
    return may_be_own_pool(pool, site) or any(short_name(host.name) in listed for host in pool.hosts)


def _earlier_replies(state: State, site: Site) -> list[int]:
    """Also one that came in this computer's collected zip."""
    own = own_host(state.pool, site)
    sources = [item.source for item in state.sources if not item.source.container]
    return [
        source.id for source in [*sources, *(log.source for log in (own.logs if own else ()))] if source.name in FILES
    ]
