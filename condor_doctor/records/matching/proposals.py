"""The smallest change to a job that lets it run. Each is tried against the slots before it is proposed."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np

from condor_doctor.classad.syntax import Brackets, Chain, Node, ParseError, bare, parse
from condor_doctor.common.wording import counted, listing
from condor_doctor.records.columns import Mask
from condor_doctor.records.matching.obstacles import Need, Obstacles
from condor_doctor.records.matching.results import Proposal
from condor_doctor.records.matching.rows import Row
from condor_doctor.records.matching.slots import Condition, is_conjunction
from condor_doctor.records.matching.words import machine_words, phrase, resource_rule, short, submit_value
from condor_doctor.ruleset.matching import matching_rules

Trial = Callable[[Row], tuple[list[str], int]]  # the machines that a job fits, and how many have room now

_MOST_TRIED = 12
_MACRO = re.compile(r"\$[\w$]*\(")  # condor_submit would expand it


class Change(NamedTuple):
    requests: Mapping[str, int]  # by resource
    conditions: Mapping[Node, str | None]  # None leaves one out


def smallest_change(obstacles: Obstacles, conditions: list[Condition], trial: Trial) -> Proposal | None:
    """It gives up the fewest conditions, then changes the fewest, and then keeps most of what was asked for."""
    failing = [condition for condition in conditions if not condition.holds.all()]
    possible = obstacles.slots.meeting([one for one in failing if one.is_policy or _is_essential(one)])
    failing = [one for one in failing if not one.holds[possible].all()]
    if not failing or not possible.any():
        return None
    patterns, kinds = np.unique(np.array([~one.holds for one in failing]).T, axis=0, return_inverse=True)
    usable = [kind for kind in np.argsort(patterns.sum(axis=1), kind="stable") if (possible & (kinds == kind)).any()]
    found = []
    for kind in usable[:_MOST_TRIED]:
        unmet = [condition for condition, fails in zip(failing, patterns[kind], strict=True) if fails]
        for drop in (False, True):
            change, kept = _change(obstacles, unmet, possible & (kinds == kind), drop=drop)
            if (proposal := proposed(obstacles.job, change, trial)) and proposal.machines:
                dropped = list(change.conditions.values()).count(None) + list(change.requests.values()).count(0)
                size = len(change.requests) + len(change.conditions)
                found.append(((dropped, size, len(change.conditions), -kept, -proposal.machines), proposal))
                break
    return min(found, key=lambda pair: pair[0])[1] if found else None


def _is_essential(condition: Condition) -> bool:
    rules = matching_rules()
    read = condition.swept.of_job | condition.swept.of_slots
    is_request = any(key.startswith(rules.request.format("").lower()) for key in read)
    return not is_request and any(re.fullmatch(rules.essential, key) for key in read)


def _change(obstacles: Obstacles, unmet: list[Condition], among: Mask, *, drop: bool) -> tuple[Change, float]:
    """What would meet one of these slots, and the share of the requests that it keeps."""
    needs = {need.resource: need for one in unmet for need in obstacles.needs(one) if need.lacking[among].any()}
    shares = np.ones(len(among))
    for need in needs.values():
        shares *= np.divide(need.offered, need.asked, out=np.ones(len(among)), where=need.lacking & (need.asked > 0))
    best = int(np.argmax(np.where(among, shares, -1)))
    requests = {name: _request(need, best) for name, need in needs.items() if need.lacking[best]}
    job = obstacles.job
    rules = matching_rules()
    lowered = job.changed({rules.request.format(name): str(number) for name, number in requests.items()})
    conditions: dict[Node, str | None] = {}
    for one in unmet:
        if not one.expression.of_slot and not (holds := one.sweeper.sweep(one.expression, lowered).holds)[best]:
            near = among & (shares == shares[best]) & ~holds
            conditions[one.expression.node] = None if drop else obstacles.rewritten(one, near)
    return Change(requests, conditions), shares.item(best)


def _request(need: Need, row: int) -> int:
    rule = resource_rule(need.resource)
    most = int(min(need.offered[row], 2**53) * rule.share)
    step = rule.step * 1024 if rule.share < 1 and most > rule.step * 10240 else rule.step
    return most // step * step or most


def proposed(job: Row, change: Change, trial: Trial) -> Proposal | None:
    """None if the change cannot be written down safely."""
    rules = matching_rules()
    edits = {rules.request.format(name): str(number) for name, number in change.requests.items()}
    submit = {
        rules.submit_command.format(name.lower()): submit_value(number, name)
        for name, number in change.requests.items()
    }
    words = [phrase("resource", command=command, value=value) for command, value in submit.items()]
    if change.conditions:
        whole = job.tree(rules.requirements)
        if whole is None or (text := _rewritten(whole, change.conditions) or "true") == whole.text:
            return None
        edits[rules.requirements] = text
        if own := _own_requirements(whole, change):
            submit[rules.requirements.lower()] = own
        for node, new in change.conditions.items():
            old = short(node.text, 60)
            words.append(phrase("replaced", new=short(new, 60), old=old) if new else phrase("dropped", old=old))
    return tried(job, edits, submit, words, trial) if edits else None


def tried(job: Row, edits: dict[str, str], submit: dict[str, str], words: list[str], trial: Trial) -> Proposal | None:
    for text in [*edits.values(), *submit.values()]:
        if not text.isprintable() or _MACRO.search(text) or ("\\" in text and not job.old):
            return None
    if not all(re.fullmatch(r"\w+", name, re.ASCII) for name in edits):
        return None
    try:
        for text in edits.values():
            parse(text, old=True)
    except ParseError:
        return None
    machines, free = trial(job.changed(edits))
    room = "" if not machines else phrase("free", count=free) if free else phrase("none-free")
    room = phrase("all-free") if free and free == len(machines) else room
    fitting = f"{counted(len(machines), 'machine')} ({machine_words(machines)})" if 0 < len(machines) < 3 else ""
    fitting = fitting or (machine_words(machines) if machines else "no machine")
    says = phrase("proposal", changes=listing(words, 4), machines=fitting, free=room)
    return Proposal(says, len(machines), free, tuple(edits.items()), tuple(submit.items()))


def _rewritten(node: Node, changes: Mapping[Node, str | None]) -> str | None:
    """None if nothing is left."""
    if node in changes:
        return changes[node]
    if isinstance(node, Brackets):
        inner = _rewritten(node.inner, changes)
        return node.text if inner == node.inner.text else inner and f"({inner})"
    if isinstance(node, Chain) and is_conjunction(node):
        parts = [_rewritten(operand, changes) for operand in node.operands]
        if parts != [operand.text for operand in node.operands]:
            return " && ".join(filter(None, parts)) or None
    return node.text


def _own_requirements(whole: Node, change: Change) -> str | None:
    """For the submit file. condor_submit puts the user's own first, and adds those that they do not mention."""
    first, *added = whole.operands if isinstance(whole, Chain) and is_conjunction(whole) else [whole]
    if not (isinstance(first, Brackets) and all(isinstance(one, Brackets) for one in added)):
        first = whole
        added = []
    changed = [text for one in added if (text := _rewritten(one, change.conditions)) and text != one.text]
    own = _rewritten(first if changed else bare(first), change.conditions)
    if not changed and own == bare(first).text:
        return None  # it came from a request, and goes with that
    return " && ".join(filter(None, [own, *changed])) or "true"
