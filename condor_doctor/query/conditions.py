"""Evaluates conditions. Each gives the matches that make it true; none means that it is not."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

import msgspec
import numpy as np

from condor_doctor.common.durations import parse_duration
from condor_doctor.pool.model import Host
from condor_doctor.query.comparing import FALSE, TRUE, UNKNOWN, Truth, comparable, passes, truth
from condor_doctor.query.joining import FOREVER, Joined, Relation, join
from condor_doctor.records.columns import Coded, Index, Mask, Numbers, first_known, groups, numbers_of
from condor_doctor.records.coverage import covers, is_witness
from condor_doctor.records.matches import SUBJECT, Matches, Partner
from condor_doctor.records.records import Records
from condor_doctor.ruleset.base import listed
from condor_doctor.ruleset.conditions import Condition, Scope, references

EPISODE_GAP = 24 * 3_600_000  # milliseconds without a sign of a trouble, after which the next sign begins another
_NEARBY = 3_600_000  # the time that a scope allows, unless the rule gives one
_ONE_CALL = 2000
_SAME: dict[Scope, list[str]] = {
    "call": ["file", "peer", "job"],
    "file": ["file", "job"],
    "process": ["host", "daemon", "pid"],
    "daemon": ["host", "daemon"],
    "job": ["job", "schedd"],
}
_PASSING = {"absent": [FALSE], "maybe": [UNKNOWN, TRUE], "unknown": [UNKNOWN]}

Chain = tuple[Condition, ...]  # from a condition, through `any` and `is`, down to one that looks at something


class Found(NamedTuple):
    """For each of some matches."""

    exists: Mask
    partners: Matches  # the nearest one, or a match that is nowhere


class Stage(NamedTuple):
    key: str  # of the condition: "source", "where", "unless", "with", "without" or "count"
    part: Condition
    left: Matches


class Evaluator:
    """Remembers what it has worked out, so keep one for each pool and set of answers."""

    def __init__(self, records: Records, answers: Mapping[str, str]) -> None:
        self.records = records
        self.pool = records.pool
        self._answers = answers
        self._matches: dict[bytes, Matches] = {}
        self._offered: dict[bytes, Matches] = {}
        self._possible: dict[str, bool] = {}  # by observation
        self._asked: set[str] = set()  # the questions whose answers a result rests on

    def take_answers(self, answers: Mapping[str, str]) -> bool:
        """Go on with other answers, unless something that has been worked out would differ."""
        if any(answers.get(question) != self._answers.get(question) for question in self._asked):
            return False
        self._answers = answers
        return True

    def nothing(self, length: int = 0) -> Matches:
        return Matches.nowhere(self.records.fields, length)

    def matches(self, condition: Condition, blame: list[str] | None = None) -> Matches:
        """With `blame`, the first of those fields that names a machine becomes each match's `subject`."""
        if not self.is_possible(condition):
            return self.nothing()
        key = msgspec.msgpack.encode((condition, blame))
        if key not in self._matches:
            *_, last = self.stages(condition, blame)
            self._matches[key] = last.left
        return self._matches[key]

    def stages(self, condition: Condition, blame: list[str] | None = None) -> Iterator[Stage]:
        """What is left after each part of the condition, until nothing is."""
        options = self.options(condition)
        left = self.records.together(map(self.matches, options)) if options else self._source(condition)
        yield Stage("source", condition, left)
        if left and condition.where:
            left = left.take(truth(left, condition.where) == TRUE)
            yield Stage("where", condition, left)
        if left and condition.unless:
            left = left.take(truth(left, condition.unless) != TRUE)
            yield Stage("unless", condition, left)
        for stage in self._joins(condition, with_subject(left, blame)):
            left = stage.left
            yield stage
        if left and condition.counts:
            left = left.take(_enough(condition, left))
        yield Stage("count", condition, with_subject(left, blame))

    def partners(self, condition: Condition, outer: Matches, *, itself: bool = False) -> Found:
        """What relates to each match as the condition asks. With `itself`, that may be the match's own line."""
        if not (outer and self.is_possible(condition)):
            return Found(np.zeros(len(outer), bool), self.nothing(len(outer)))
        exists, rows = np.zeros(len(outer), bool), np.zeros(len(outer), np.int64)
        offered = [self.nothing(1)]
        for chain in self._chains(condition):
            if not len(open_ := np.flatnonzero(~exists)):
                break
            if chain[-1].is_test:
                exists[open_] = self._tested(chain, outer.take(~exists)) == TRUE
            elif inner := self._offer(chain):
                found = _partner_rows(chain, outer.take(~exists), inner, itself)
                used, places = np.unique(found[found >= 0], return_inverse=True)
                exists[open_[found >= 0]], rows[open_[found >= 0]] = True, places + sum(map(len, offered))
                offered.append(inner.take(used))
        return Found(exists, self.records.together(offered).take(rows))

    def is_relative(self, condition: Condition) -> bool:
        """Whether the condition has meaning only beside another match."""
        tests = [*condition.where.values(), *condition.unless.values()]
        tied = condition.same or condition.has_window or references(tests) or condition.is_test
        return bool(tied) or any(map(self.is_relative, self.options(condition)))

    def events_of(self, condition: Condition) -> list[str]:
        """Those that its own matches can be."""
        return [event for chain in self._chains(condition) for event in listed(chain[-1].event)]

    def is_possible(self, condition: Condition) -> bool:
        """False if an event that it needs occurs nowhere, which is known without reading a line."""
        if condition.event and not self.pool.present(listed(condition.event)):
            return False
        if condition.is_:
            if condition.is_ not in self._possible:
                self._possible[condition.is_] = self.is_possible(self.options(condition)[0])
            if not self._possible[condition.is_]:
                return False
        if condition.any and not any(map(self.is_possible, condition.any)):
            return False
        return all(self.is_possible(part) for part in condition.with_ if part.need == "present")

    def options(self, condition: Condition) -> list[Condition]:
        return [self.pool.rules.observations[condition.is_].when] if condition.is_ else condition.any

    def _chains(self, condition: Condition) -> list[Chain]:
        options = self.options(condition)
        return [(condition, *chain) for option in options for chain in self._chains(option)] or [(condition,)]

    def _source(self, condition: Condition) -> Matches:
        records = self.records
        if condition.event:
            return records.events(listed(condition.event))
        if condition.setting:
            return records.settings(listed(condition.setting))
        if condition.fact == "process":  # shadows and starters are many, and few rules ask for them
            test = condition.where.get("daemon")
            kinds = [kind.id for kind in self.pool.rules.files.kinds if kind.daemon]
            return records.processes(kind for kind in kinds if not test or references(test) or passes(kind, test, str))
        if condition.fact:
            return records.fact(condition.fact)
        question, _, choice = (condition.answer or "").partition("=")
        self._asked.add(question)
        return self.nothing(int(self._answers.get(question) == choice))

    def _joins(self, condition: Condition, left: Matches) -> Iterator[Stage]:
        for wanted in condition.with_:
            if not left:
                return
            exists, partners = self.partners(wanted, left)
            keep = exists | (wanted.need == "optional")
            if wanted.need in _PASSING:
                known = np.where(exists, TRUE, np.where(self._witnessed(wanted, left), FALSE, UNKNOWN))
                keep = np.isin(known, _PASSING[wanted.need])
            for name in listed(wanted.gives):
                left = left.with_field(name, first_known([left.column(name), partners.column(name)]))
            partner = Partner(wanted.as_, self._sentence(wanted), partners)
            left = replace(
                left, partners=(*left.partners, partner) if partners.exist.any() or wanted.as_ else left.partners
            )
            left = left.take(keep)
            yield Stage("with", wanted, left)
        for unwanted in condition.without:
            if not left:
                return
            left = left.take(~self.partners(unwanted, left).exists)
            yield Stage("without", unwanted, left)

    def _sentence(self, condition: Condition) -> str:
        if condition.says or condition.as_:
            return condition.says
        return self.pool.rules.observations[condition.is_].says if condition.is_ else ""

    def _offer(self, chain: Chain) -> Matches:
        """All that could be a partner, by the tests and joins that need no other match."""
        key = msgspec.msgpack.encode(chain)
        if key not in self._offered:
            possible = all(map(self.is_possible, chain))
            inner = self._source(chain[-1]) if possible else self.nothing()
            for link in reversed(chain):
                own = {path: test for path, test in link.where.items() if not references(test)}
                inner = inner.take(truth(inner, own) == TRUE)
                if link.unless and not references(list(link.unless.values())):
                    inner = inner.take(truth(inner, link.unless) != TRUE)
            for link in reversed(chain):
                for stage in self._joins(link, inner):
                    inner = stage.left
            self._offered[key] = inner
        return self._offered[key]

    def _tested(self, chain: Chain, outer: Matches) -> Truth:
        """For a condition that looks at the match itself."""
        result = np.full(len(outer), TRUE, np.int8)
        numbered = outer.with_field("(row)", Numbers(np.arange(len(outer), dtype=float)))
        for link in chain:
            result = np.minimum(result, truth(outer, link.where))
            if link.unless:
                result[truth(outer, link.unless) == TRUE] = FALSE
            if link.with_ or link.without:
                left = numbered.take(result == TRUE)
                for stage in self._joins(link, left):
                    left = stage.left
                result[result == TRUE] = FALSE
                result[numbers_of(left.column("(row)")).astype(int)] = TRUE
        return result

    def _witnessed(self, condition: Condition, outer: Matches) -> Mask:
        """Whether the input would show the condition if it were true."""
        seen = np.ones(len(outer), bool)
        for chain in self._chains(condition):
            scope = _scope(chain)
            kinds = next((listed(link.witness) for link in chain if link.witness), [])
            if chain[-1].is_test:
                seen &= self._tested(chain, outer) != UNKNOWN
            elif scope in ("line", "call", "file", "process", "daemon"):
                seen &= Coded(outer.logs, [*self.pool.logs, None]).each(lambda log: log and is_witness(log), bool)
            elif scope in ("machine", "callee", "subject"):
                hosts = (
                    outer.hosts
                    if scope == "machine"
                    else outer.subjects
                    if scope == "subject"
                    else outer.column(scope).coded()
                )
                for code, own in groups(hosts.codes):
                    host = hosts.values[code]
                    seen[own] &= covers(host, kinds, outer.times[own]) if host else False
            else:
                seen &= np.any([covers(host, kinds, outer.times) for host in self.pool.hosts], axis=0)
        return seen


def with_subject(matches: Matches, blame: list[str] | None) -> Matches:
    if blame is None or not matches:
        return matches
    named = [matches.column(path).coded().map(_if_machine) for path in blame]
    return matches.with_field(SUBJECT, first_known(named) if named else Coded.same(None, len(matches)))


def _if_machine(value: Any) -> Host | None:
    return value if isinstance(value, Host) and value.known else None


def _scope(chain: Chain) -> Scope | None:
    return next((link.of for link in chain if link.of), None)


def _relation(chain: Chain, itself: bool) -> Relation:
    scope = _scope(chain)
    relation = Relation(same_line=scope == "line", itself=itself or scope == "line")
    names = [*(_SAME.get(scope, []) if scope else []), *(name for link in chain for name in listed(link.same))]
    relation.same = [(name, name) for name in dict.fromkeys(names)]
    relation.where = [(path, test) for link in chain for path, test in link.where.items() if references(test)]
    relation.instead = "worker" if scope == "job" else None
    relation.unless = [link.unless for link in chain if references(list(link.unless.values()))]
    machine = next((link.machine for link in chain if link.machine != "host"), "host")
    if scope == "callee":
        relation.where.append((machine, "$callee"))
    elif scope in ("machine", "subject"):
        relation.same.append((machine, "host" if scope == "machine" else SUBJECT))
    windows = [link for link in chain if link.has_window]
    for link in windows[:1] if scope else windows:
        early, late = (int(parse_duration(side or link.within or "0s") * 1000) for side in (link.before, link.after))
        relation.before, relation.after = min(relation.before, early), min(relation.after, late)
        if chain[-1].event and not link.within and not (link.before and link.after):
            relation.order = -1 if link.before else 1
    if scope and not windows and chain[-1].fact not in ("log", "process", "job"):
        relation.before = relation.after = _ONE_CALL if scope == "call" else _NEARBY
    return relation


def _partner_rows(chain: Chain, outer: Matches, inner: Matches, itself: bool) -> Index:
    relation = _relation(chain, itself)
    counted = next((link for link in chain if link.counts), None)
    joined = join(outer, inner, relation, counting=counted is not None)
    if counted is None:
        return joined.rows
    count = joined.count
    if counted.distinct:
        values = inner.column(counted.distinct).coded().map(comparable)
        alike = (own for code, own in groups(values.codes) if values.values[code] is not None)
        count = np.zeros_like(count)
        for own in alike:
            count += join(outer, inner.take(own), relation).rows >= 0
    return np.where((count >= counted.at_least) & _lasts(counted, joined), joined.rows, -1)


def _lasts(condition: Condition, joined: Joined) -> Mask:
    lasting: Mask = np.maximum(joined.last - joined.first, 0) >= parse_duration(condition.lasting or "0s") * 1000
    return lasting


def _enough(condition: Condition, matches: Matches) -> Mask:
    """Matches are counted for each host, or each value of `per`; in a scope, also for each episode."""
    per = condition.per or (None if condition.distinct == "host" else "host")
    codes = matches.column(per).coded().map(comparable).codes if per else np.zeros(len(matches), np.int32)
    order = np.lexsort((matches.times, codes))
    times = matches.times[order]
    gap = EPISODE_GAP if condition.of or condition.is_ else FOREVER
    begins = np.concatenate([[True], (np.diff(codes[order]) != 0) | ((np.diff(times) > gap) & (times[:-1] > 0))])
    group = np.cumsum(begins) - 1
    starts = np.flatnonzero(begins)
    if condition.distinct:
        values = matches.column(condition.distinct).coded().map(comparable).take(order)
        items = values.codes
        counted = values.known()
    else:
        places = matches.places[order]
        items = np.where(places < 0, -1 - order, places)
        counted = np.ones(len(order), bool)
    by_item = np.lexsort((items, group))
    is_new = np.concatenate([[True], (np.diff(items[by_item]) != 0) | (np.diff(group[by_item]) != 0)])
    counts = np.bincount(group[by_item], is_new & counted[by_item])
    spans = np.maximum.reduceat(times, starts) - np.minimum.reduceat(np.where(times > 0, times, FOREVER), starts)
    enough = (counts >= condition.at_least) & (np.maximum(spans, 0) >= parse_duration(condition.lasting or "0s") * 1000)
    result = np.empty(len(order), bool)
    result[order] = enough[group]
    return result
