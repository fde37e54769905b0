"""Why jobs wait that would fit: a limit, a quota, no negotiator, or simply that it is not their turn."""

import re
from functools import cached_property

import numpy as np

from condor_doctor.common.durations import parse_duration
from condor_doctor.common.wording import counted, listing
from condor_doctor.records.ads import Ads, AdTable
from condor_doctor.records.columns import Floats, Index, Mask, first_known
from condor_doctor.records.matching.results import Fit, Verdict
from condor_doctor.records.matching.words import phrase, sentence, short, time_words
from condor_doctor.ruleset.matching import matching_rules

_MOST_AHEAD = 3


class Turns:
    """`queue` has the jobs that are not finished."""

    def __init__(self, ads: Ads, queue: AdTable, lacks_negotiator: bool) -> None:
        self._said_to_lack_negotiator = lacks_negotiator
        self._ads = ads
        self._queue = queue
        self._rules = matching_rules()
        self.submitters = first_known([queue.values(name) for name in self._rules.submitter]).coded().map(_user)

    def verdict(self, rows: Index, fit: Fit | None) -> Verdict | None:
        """For like jobs of one submitter. Without a `fit` there are no slots to go by."""
        refusal = self._refusal(rows)
        if fit and not fit.free:
            return self._limit(rows, refusal) or self._busy(rows, fit)
        if found := self._limit(rows, refusal) or self._quota(rows, refusal):
            return found
        if fit is None:
            return None
        waited = np.nan_to_num(self._queue.moments[rows] - self._since[rows]).max()
        if self._said_to_lack_negotiator or self._lacks_negotiator:
            return Verdict("no-negotiator", sentence("no-negotiator", machines=fit.where_free))
        if waited > parse_duration(self._rules.patience) and not self._is_being_served(rows):
            return Verdict("passed-over", sentence("passed-over", machines=fit.where_free, time=time_words(waited)))
        return Verdict("starting", sentence("starting", machines=fit.where_free))

    @cached_property
    def _since(self) -> Floats:
        since: Floats = np.fmax.reduce([self._queue.numbers(name) for name in self._rules.since])
        return since

    @cached_property
    def _running(self) -> Mask:
        return np.equal(self._queue.numbers(self._rules.status), self._rules.running)

    def _is_being_served(self, rows: Index) -> bool:
        """Whether a job of the same submitter has just started. A long queue always finds a slot free for a moment."""
        own = self._running & (self.submitters.codes == self.submitters.codes[rows[0]])
        return bool((self._queue.moments[own] - self._since[own] < parse_duration(self._rules.patience)).any())

    def _refusal(self, rows: Index) -> str:
        """The negotiator's latest word. It tries only the first of like jobs."""
        refused, matched = (
            self._queue.numbers(name)[rows] for name in (self._rules.refused_at, self._rules.matched_at)
        )
        reasons = self._queue.values(self._rules.refusal).take(rows)
        current = reasons.known() & ~(matched > refused)
        return str(reasons[int(np.argmax(np.where(current, np.nan_to_num(refused), -1)))]) if current.any() else ""

    def _limit(self, rows: Index, refusal: str) -> Verdict | None:
        if not (found := re.match(self._rules.limit_reached, refusal)):
            return None
        limits = self._queue.values(self._rules.limits)
        own = _limits(limits[rows.item(0)])
        names = [name for name in _limits(found[1]) if name in own] if found[1] else own
        if not names:
            return None  # the job has been edited since
        holding = self._running & limits.each(lambda text: not set(names).isdisjoint(_limits(text)), bool)
        users = sorted(filter(None, self.submitters.take(holding).coded().values))
        holders = (
            phrase("holders", jobs=counted(int(holding.sum()), "running job"), users=listing(users)) if users else ""
        )
        says = sentence("limit", limit=short(listing(names)), holders=holders)
        return Verdict("limit", says, attribute=self._rules.limits, name=", ".join(names))

    def _quota(self, rows: Index, refusal: str) -> Verdict | None:
        keys = self._rules.accounts
        user = self.submitters[rows.item(0)]
        group = str(self._queue.values(self._rules.group)[rows.item(0)] or "")
        for reason, name, key in (("ceiling", user, keys.ceiling), ("quota", group, keys.quota)):
            if not name or (row := self._accounts.get(name.lower())) is None:
                continue
            accounts = self._ads.of("accounting")
            used = np.nan_to_num(accounts.numbers(keys.used)[row])
            quota = accounts.numbers(key)[row]
            is_firm = quota > 0 if reason == "ceiling" else accounts.values(keys.surplus)[row] == keys.no_surplus
            if is_firm and used + self._weight(rows) > quota:
                says = sentence(reason, group=name, user=name, used=f"{used:g}", quota=f"{quota:g}")
                return Verdict(
                    reason, says, attribute=self._rules.submitter[0], name=str(accounts.values(keys.name)[row])
                )
        if group and re.match(self._rules.quota_reached, refusal):
            return Verdict("quota", sentence("quota-said", group=group), attribute=self._rules.group, name=group)
        return None

    def _weight(self, rows: Index) -> float:
        return float(np.nan_to_num(self._queue.take(rows[:1]).numbers(self._rules.weight), nan=1)[0])

    @cached_property
    def _accounts(self) -> dict[str, int]:
        names = self._ads.of("accounting").values(self._rules.accounts.name)
        return {_user(names[row]).lower(): row for row in range(len(names))}

    def _busy(self, rows: Index, fit: Fit) -> Verdict:
        notes = [phrase("running", users=listing(sorted(set(map(_user, fit.users)))))] if fit.users else []
        notes += [phrase("whole")] if fit.needs_much else []
        user = self.submitters[rows.item(0)]
        if (own := self._priority(user)) is not None:
            waiting = self.submitters.take(self._queue.numbers(self._rules.status) == self._rules.idle).coded().values
            better = sorted((priority, name) for name in waiting if (priority := self._priority(name) or own) < own)
            if others := [f"{name} has {priority:,.0f}" for priority, name in better]:
                notes.append(phrase("ahead", user=user, priority=f"{own:,.0f}", others=listing(others, _MOST_AHEAD)))
        notes += [phrase("also", sentence=fit.refusal.says)] if fit.refusal else []
        return Verdict("busy", sentence("busy", machines=fit.where), notes=tuple(notes))

    def _priority(self, user: str | None) -> float | None:
        row = self._accounts.get((user or "").lower())
        priority = (
            np.nan if row is None else self._ads.of("accounting").numbers(self._rules.accounts.priority).item(row)
        )
        return None if np.isnan(priority) else priority

    @cached_property
    def _lacks_negotiator(self) -> bool:
        """A listing that has the collector and the masters is of every daemon."""
        collectors, masters = (set(self._ads.of(kind).which.tolist()) for kind in ("collector", "master"))
        return bool(collectors & masters) and not len(self._ads.of("negotiator"))


def _user(name: object) -> str:
    return str(name).partition("@")[0]


def _limits(text: object) -> list[str]:
    """The names, without the amounts after a colon."""
    return re.findall(r"(?<![\w.:])[a-z_][\w.]*", text.lower()) if isinstance(text, str) else []
