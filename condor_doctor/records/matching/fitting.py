"""Holds one job against all slots: how many suit it, and if none does, why."""

import re
from dataclasses import replace
from functools import cached_property

import numpy as np
from msgspec import structs

from condor_doctor.classad.syntax import Literal, bare
from condor_doctor.common.wording import listing
from condor_doctor.records.ads import AdTable
from condor_doctor.records.columns import Mask
from condor_doctor.records.matching.obstacles import Need, Obstacles
from condor_doctor.records.matching.proposals import smallest_change
from condor_doctor.records.matching.results import Counts, Fit, Line, Place, Verdict
from condor_doctor.records.matching.rows import Row
from condor_doctor.records.matching.slots import Condition, Slots, whole_slots
from condor_doctor.records.matching.words import amounts, machine_words, phrase, sentence, short, submit_value
from condor_doctor.ruleset.matching import matching_rules

_MOST_NAMED = 20  # machines that a condition shuts out
_MOST_OF_MACHINES = 5  # lines for the machines' own conditions
_MOST_NOTED = 3


class Matchmaker:
    def __init__(self, table: AdTable) -> None:
        self.now = Slots(table)

    @cached_property
    def whole(self) -> Slots:
        return whole_slots(self.now.table)

    @cached_property
    def can_judge(self) -> bool:
        """Not from some of the attributes, as -attributes prints them, or from dynamic slots alone."""
        return len(self.whole) > 0 and bool(self.whole.table.texts(matching_rules().requirements).known().all())

    def counts(self, job: Row) -> Counts:
        now = self.now
        conditions = self.now.conditions(job)
        sides = [[one for one in conditions if one.expression.of_slot == side] for side in (False, True)]
        ours, theirs = map(now.meeting, sides)
        unknown = (now.meeting(sides[0], perhaps=True) & ~ours) | (now.meeting(sides[1], perhaps=True) & ~theirs)
        return Counts(len(now), *(int(mask.sum()) for mask in (ours, theirs, ours & theirs, unknown)))

    def trial(self, job: Row) -> tuple[list[str], int]:
        """The machines that the job fits, and how many of them have room for it now."""
        now, whole = self.now, self.whole
        matching = now.meeting(now.conditions(job))
        machines = {*now.machines_of(matching), *whole.machines_of(whole.meeting(self._lasting(job)))}
        return sorted(machines), now.count(matching & ~now.busy & ~now.offline)

    def fit(self, job: Row) -> Fit:
        now = self.now
        whole = self.whole
        conditions = self._lasting(job)
        obstacles = Obstacles(whole, job)
        matching = now.meeting(now.conditions(job))
        fitting = whole.meeting(conditions)
        machines = sorted({*now.machines_of(matching), *whole.machines_of(fitting)})
        free = now.machines_of(matching & ~now.busy & ~now.offline)
        suited = whole.meeting([one for one in conditions if not one.is_policy])
        refusal = None
        blocking = list[Condition]()
        verdict: Verdict | None
        if not machines:
            verdict, blocking = self._why_not(obstacles, conditions, suited)
        else:
            verdict = None if free else self._out_of_service(fitting)
            if not free and (refusing := suited & ~whole.busy & ~whole.meeting(conditions, perhaps=True)).any():
                refusal, _ = _refusal(obstacles, conditions, refusing)
        needs = obstacles.needs()
        divisible = whole.table.numbers(matching_rules().partitionable) > 0
        at_work = now.machines.each(set(machines).__contains__, bool) & now.busy
        return Fit(
            machines=len(whole.machines.values),
            fit=len(machines),
            free=len(free),
            lines=_lines(obstacles, conditions, blocking),
            verdict=verdict,
            refusal=refusal,
            requests=tuple((need.resource, submit_value(np.nanmax(need.asked), need.resource)) for need in needs),
            where=machine_words(machines),
            where_free=machine_words(free),
            users=tuple(
                sorted(map(str, filter(None, now.table.values(matching_rules().user).take(at_work).coded().values)))
            ),
            needs_much=_needs_much(needs, fitting & divisible),
        )

    def _lasting(self, job: Row) -> list[Condition]:
        """The conditions at the whole slots. What a busy slot says of itself alone may change when its job ends."""
        whole = self.whole
        conditions = self.whole.conditions(job)
        for place, one in enumerate(conditions):
            if one.expression.of_slot and not one.holds.all() and whole.busy.any():
                is_closed = one.is_policy and isinstance(one.expression.node, Literal)
                if not is_closed and not any(key in job for key in one.swept.of_job):
                    conditions[place] = replace(one, holds=one.holds | whole.busy)
        return conditions

    def _out_of_service(self, fitting: Mask) -> Verdict | None:
        whole = self.whole
        for reason, mask in (
            ("asleep", whole.offline),
            ("draining", whole.in_states([matching_rules().draining_state])),
        ):
            if fitting.any() and mask[fitting].all():
                return Verdict(reason, sentence(reason, machines=machine_words(whole.machines_of(fitting))))
        return None

    def _why_not(
        self, obstacles: Obstacles, conditions: list[Condition], suited: Mask
    ) -> tuple[Verdict, list[Condition]]:
        whole = self.whole
        if (perhaps := whole.meeting(conditions, perhaps=True)).any():
            unknown = next(one for one in conditions if one.unknown[perhaps].any())
            return Verdict("unknown", sentence("unknown", condition=short(unknown.text)), unknown.text), [unknown]
        own = [one for one in conditions if not one.is_policy]
        if (suited := suited if suited.any() else whole.meeting(own, perhaps=True)).any():
            return _refusal(obstacles, conditions, suited)
        if unmet := [one for one in own if not (one.holds | one.unknown).any()]:
            distinct: dict[str, Verdict] = {}
            for verdict in map(obstacles.verdict, unmet):
                distinct.setdefault(verdict.says, verdict)
            first, *others = distinct.values()
            notes = tuple(phrase("also", sentence=other.says) for other in others[:_MOST_NOTED])
            verdict = structs.replace(first, notes=notes)
        else:
            unmet = _conflict(whole, own)
            verdict = _never_together(obstacles, unmet)
        if verdict.reason != "not-yet":
            verdict = structs.replace(verdict, proposal=smallest_change(obstacles, conditions, self.trial))
        return verdict, unmet


def _needs_much(needs: list[Need], slots: Mask) -> bool:
    """Whether it wants more than half of each of these slots."""
    return bool(slots.any()) and any(
        ((need.asked > 1) & (need.asked * 2 > need.offered))[slots].all() for need in needs
    )


def _conflict(slots: Slots, conditions: list[Condition]) -> list[Condition]:
    """Some that no slot meets together, of which none can be left out."""
    kept = [one for one in conditions if not one.holds.all()]
    for one in reversed(kept.copy()):
        if not slots.meeting(rest := [other for other in kept if other is not one], perhaps=True).any():
            kept = rest
    return kept


def _never_together(obstacles: Obstacles, conditions: list[Condition]) -> Verdict:
    slots = obstacles.slots
    parts = dict[str, Mask]()
    notes = []
    for one in conditions:
        words = short(one.text, 60)
        rest = slots.meeting([other for other in conditions if other is not one], perhaps=True)
        for need in obstacles.lacks(one, rest)[:1]:
            row = need.largest(rest)
            words, offered = amounts(need.asked[row], need.offered[row], need.resource)
            notes.append(phrase("among-those", asked=words, offered=offered))
        parts[words] = parts.get(words, one.holds) & one.holds
    texts = [f"{words} ({machine_words(slots.machines_of(holds))})" for words, holds in parts.items()]
    says = sentence("never-together", conditions=listing(texts, 4))
    together = " && ".join(one.text for one in conditions)
    return Verdict("never-together", says, together, matching_rules().requirements, notes=tuple(notes[:_MOST_NOTED]))


def _refusal(obstacles: Obstacles, conditions: list[Condition], suited: Mask) -> tuple[Verdict, list[Condition]]:
    """Of slots that suit the job, and do not take it. The part of START that shuts most of them comes first."""
    slots = obstacles.slots
    rules = matching_rules()
    policy = [one for one in conditions if one.is_policy]
    refusing = [one for one in policy if (suited & ~one.holds & ~one.unknown).any()]
    refusing.sort(key=lambda one: -int((suited & ~one.holds).sum()))
    said = []
    for one in refusing[: _MOST_NOTED + 1]:
        shut = suited & ~one.holds & ~one.unknown
        read = one.swept.of_job | one.swept.of_slots
        fitting = (name for name, pattern in rules.policies.items() if any(re.fullmatch(pattern, key) for key in read))
        reason = "closed" if isinstance(bare(one.expression.node), Literal) else next(fitting, "policy")
        machines = machine_words(slots.machines_of(shut))
        values = obstacles.values(one, int(shut.argmax()))
        said.append((reason, sentence(reason, machines=machines, condition=short(one.text), values=values)))
    notes = [phrase("also", sentence=says) for _, says in said[1:]]
    if (
        said[0][0] != "closed"
        and (freed := suited & slots.meeting([one for one in policy if one is not refusing[0]])).any()
    ):
        notes.append(phrase("without-it", machines=machine_words(slots.machines_of(freed))))
    place = Place(tuple(np.flatnonzero(suited & ~refusing[0].holds).tolist()), rules.policy)
    return Verdict(*said[0], refusing[0].text, slots=place, notes=tuple(notes)), refusing


def _lines(obstacles: Obstacles, conditions: list[Condition], blocking: list[Condition]) -> tuple[Line, ...]:
    """All of the job's conditions, and those of the machines that shut it out somewhere for a reason of their own."""
    slots = obstacles.slots
    own = [one for one in conditions if not one.expression.of_slot]
    accepted = slots.meeting(own)
    theirs = [one for one in conditions if one.expression.of_slot and not one.holds.all()]
    told = {need.resource for one in own if not one.holds.all() for need in obstacles.needs(one)}
    theirs = [
        one
        for one in theirs
        if one.is_policy
        or not one.holds[accepted].all()
        or not told.issuperset(need.resource for need in obstacles.needs(one))
    ]
    theirs.sort(key=lambda one: one not in blocking)
    lines = []
    for one in own + theirs[:_MOST_OF_MACHINES]:
        fit = set(slots.machines_of(one.holds)) if not one.holds.all() else None
        shut_out = (
            [] if fit is None else [name for name in slots.machines_of(~one.holds & ~one.unknown) if name not in fit]
        )
        lines.append(
            Line(
                one.text,
                one.expression.of_slot,
                slots.count(one.holds),
                *obstacles.asked_and_offered(one),
                shut_out=tuple(shut_out[:_MOST_NAMED]),
                blocks=one in blocking,
                unknown=slots.count(one.unknown),
                is_policy=one.is_policy,
            )
        )
    return tuple(lines)
