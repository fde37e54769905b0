"""The differences in what two machines are: their settings, releases, ads, check results and jobs."""

import re
from collections.abc import Iterator

import numpy as np

from condor_doctor.comparing.messages import Message
from condor_doctor.comparing.model import CHECKS, Difference, Rank, Side
from condor_doctor.config import Setting
from condor_doctor.config.knowledge import is_known
from condor_doctor.config.problems import STOPPERS, explain
from condor_doctor.diagnosis.findings import Citation
from condor_doctor.diagnosis.machines import PLATFORM_NAMES
from condor_doctor.diagnosis.story import cite
from condor_doctor.pool.model import Hit
from condor_doctor.records.ads import AdTable
from condor_doctor.records.columns import is_among
from condor_doctor.records.facts import setting_line
from condor_doctor.records.matches import Match
from condor_doctor.records.parts import as_quoted, is_ordinary, parts_of, quote, telling_words, without_own_names
from condor_doctor.records.settings import SettingDifference, differences, shown
from condor_doctor.ruleset.changes import fits
from condor_doctor.ruleset.loader import change_rules, part_rules
from condor_doctor.secrets import mask_secrets, mask_value

Sides = tuple[Side, Side]

_ANY_PAIR = "Any two machines may differ in this."
_TOPIC = re.compile(r"CHECK: v\d+ ([^:]+): (.*)")
_FEW_FAILURES = 3


def setting_differences(sides: Sides, lone: tuple[list[Message], list[Message]]) -> Iterator[Difference]:
    ours, theirs = (side.host.configuration for side in sides)
    if not (ours and theirs):
        return
    troubled = _troubled(sides, lone)
    for one in differences(ours, theirs):
        views = one, SettingDifference(one.name, one.theirs, one.ours, one.used_by)
        ranks = [_touching(views[at], sides[at], lone[at]) for at in (0, 1)]
        rank, why = next(filter(None, ranks), None) or _by_itself(one, sides, troubled)
        lines = _line_of(one.ours, sides[0]), _line_of(one.theirs, sides[1])
        order = (not parts_of(one.names),)
        yield Difference("setting", one.name, (shown(one.ours), shown(one.theirs)), rank, why, lines, order, one)


def mistake_differences(sides: Sides) -> Iterator[Difference]:
    """The lines at which HTCondor stops reading the configuration of one machine."""
    mistakes = [
        {(one.kind, one.name): one for one in side.host.configuration.problems if one.kind in STOPPERS}
        for side in sides
        if side.host.configuration
    ]
    if len(mistakes) != 2:
        return
    for at in (0, 1):
        for problem in (problem for key, problem in mistakes[at].items() if key not in mistakes[1 - at]):
            if line := cite(setting_line(sides[at].host, problem.origin, {})):
                values, lines = ((None, line.text), (None, line)) if at else ((line.text, None), (line, None))
                name = line.text.split()[0].partition("=")[0]
                why = mask_secrets(explain(problem))
                yield Difference("setting", name, values, Rank.TOUCHES_THE_FAILURE, why, lines)


def _troubled(sides: Sides, lone: tuple[list[Message], list[Message]]) -> list[Side]:
    """The one with a finding, or else that is missing, fails jobs or has more errors. Both, if nothing tells."""
    errors = [sum(one.event.severity in ("error", "fatal") for one in messages) for messages in lone]
    signs = [
        (bool(side.troubles), side.machine.state == "missing", side.machine.failed >= _FEW_FAILURES, count)
        for side, count in zip(sides, errors, strict=True)
    ]
    return [side for side, sign in zip(sides, signs, strict=True) if sign == max(signs)]


def _touching(one: SettingDifference, side: Side, messages: list[Message]) -> tuple[Rank, str] | None:
    """`ours` is this side's."""
    if one.derived:
        return None
    for trouble in side.troubles:
        if trouble.suspects and trouble.suspects.is_named(one.name):
            return Rank.TOUCHES_THE_FAILURE, f"The trouble of {side.title} points at it."
        if trouble.suspects and trouble.suspects.touches(one, side.host):
            return Rank.TOUCHES_THE_FAILURE, f"It can bring this on: {trouble.cause.title}."
    if is_ordinary(one.name):
        return None
    complaints = [message for message in messages if message.event.severity != "info"]
    words = as_quoted(telling_words(one.name, shown(one.ours), side.analysis.pool), whole=True)
    if any(quote(message.lines, words).any() for message in complaints):
        return Rank.TOUCHES_THE_FAILURE, f"An error that only {side.title} has names it, or its value."
    if all(trouble.cause.fallback for trouble in side.troubles):
        for part in parts_of(one.names):
            if any(fits(message.event.id, part.events) for message in complaints):
                return Rank.TOUCHES_THE_FAILURE, f"It steers {part.title}, and only {side.title} has errors in that."
    return None


def _by_itself(one: SettingDifference, sides: Sides, troubled: list[Side]) -> tuple[Rank, str]:
    two_machines = sides[0].host.name != sides[1].host.name
    if two_machines and (is_ordinary(one.name) or _name_themselves(shown(one.ours), shown(one.theirs), sides)):
        return Rank.ORDINARY, _ANY_PAIR
    if one.derived:
        return Rank.ROUTINE, "It is written alike, and follows from another difference."
    parts = parts_of(one.names)
    steers = f"It steers {parts[0].title}." if parts else ""
    if not any(is_known(name.upper().rpartition(".")[2]) for name in one.names):
        return Rank.UNKNOWN_TO_HTCONDOR, "It is your site's own setting."
    if not is_ordinary(one.name):
        for side in troubled:
            odd = side.analysis.records.odd_settings.of(side.host)
            if not two_machines or any(own.name.upper() == one.name.upper() for own in odd):
                only = f"Only {side.title} has this value." if two_machines else "It was changed."
                return Rank.ONLY_HERE, f"{only} {steers}".strip()
    return Rank.OF_A_PART if parts else Rank.OTHER_VALUE, steers


def _name_themselves(ours: str | None, theirs: str | None, sides: Sides) -> bool:
    return without_own_names(ours or "", sides[0].host) == without_own_names(theirs or "", sides[1].host)


def _line_of(setting: Setting | None, side: Side) -> Citation | None:
    return cite(setting_line(side.host, setting.origin if setting else None, {}))


def release_differences(sides: Sides) -> Iterator[Difference]:
    ours, theirs = (side.machine for side in sides)
    exact = all(re.fullmatch(r"\d+\.\d+\.\d+", one.version or "") for one in (ours, theirs))
    if exact and ours.version != theirs.version:
        causes = [cause for rule in change_rules().brings_on if "upgrade" in rule.kinds for cause in rule.causes]
        touched = [one.cause for side in sides for one in side.troubles if fits(one.cause.id, causes)]
        why = f"It can bring this on: {touched[0].title}." if touched else ""
        rank = Rank.ONLY_HERE if touched else Rank.OTHER_RELEASE
        yield Difference("version", "HTCondor version", (ours.version, theirs.version), rank, why)
    if ours.platform and theirs.platform and ours.platform != theirs.platform:
        names = PLATFORM_NAMES[ours.platform], PLATFORM_NAMES[theirs.platform]
        yield Difference("platform", "Platform", names, Rank.OTHER_RELEASE, "")


def job_differences(sides: Sides) -> Iterator[Difference]:
    machines = [side.machine for side in sides]
    counts = [one.completed + one.failed for one in machines]
    if all("execute" in one.roles for one in machines) and len({(one.completed, one.failed) for one in machines}) > 1:
        shares = [one.failed / (count or 1) for one, count in zip(machines, counts, strict=True)]
        worse = machines[int(np.argmax(shares))]
        stands_out = worse.failed >= _FEW_FAILURES and max(shares) > 2 * min(shares)
        ours, theirs = (f"{one.completed:,} completed, {one.failed:,} failed" for one in machines)
        rank, why = (Rank.JOBS_FAIL, "Far more jobs fail on one of them.") if stands_out else (Rank.ORDINARY, _ANY_PAIR)
        yield Difference("jobs", "Jobs", (ours, theirs), rank, why)


def machine_ad(side: Side) -> AdTable | None:
    """That of its first slot which was not split off for a job."""
    ads = side.analysis.records.ads
    slots = (
        ads.slots.take(ads.hosts(ads.slots).each(lambda host: host is side.host, bool))
        if ads and len(ads.slots)
        else None
    )
    if not slots:
        return None
    return slots.take(np.lexsort((slots.numbers("SlotID"), slots.numbers("DynamicSlot") == 1))[:1])


def attribute_differences(sides: Sides) -> Iterator[Difference]:
    ours, theirs = tables = [machine_ad(side) for side in sides]
    if not (ours and theirs):
        return
    ads = ours.ad(0), theirs.ad(0)
    for key, name in (ads[1].names | ads[0].names).items():
        texts = [ad.texts.get(key) for ad in ads]
        if texts[0] == texts[1]:
            continue
        first, second = (text and mask_value(name, text) for text in texts)
        lines = [
            cite(Hit(table.log(0), table.line(0, name))) if table and text is not None else None
            for table, text in zip(tables, texts, strict=True)
        ]
        rank, why = _of_attribute(name, (first, second), sides)
        yield Difference("attribute", mask_secrets(name), (first, second), rank, why, (lines[0], lines[1]), (2,))


def _of_attribute(name: str, values: tuple[str | None, str | None], sides: Sides) -> tuple[Rank, str]:
    if _name_themselves(*values, sides):
        return Rank.ORDINARY, _ANY_PAIR
    for part in (part for part in part_rules().parts if fits(name, part.attributes)):
        for trouble in (trouble for side in sides for trouble in side.troubles):
            if fits(trouble.cause.id, part.causes):
                return Rank.TOUCHES_THE_FAILURE, f"It can bring this on: {trouble.cause.title}."
        return Rank.OF_A_PART, f"It belongs to {part.title}."
    if fits(name, part_rules().ordinary.attributes):
        return Rank.ORDINARY, _ANY_PAIR
    return (Rank.OTHER_VALUE, "Only one of them has it.") if None in values else (Rank.UNKNOWN_TO_HTCONDOR, "")


def check_results(side: Side) -> dict[str, list[Match]]:
    """By topic, of the machine's newest check."""
    lines = side.analysis.records.events([f"{CHECKS}*"])
    results: dict[str, list[Match]] = {}
    for line in lines.take(lines.hosts.each(lambda host: host is side.host, bool)).in_time_order():
        if found := _TOPIC.search(line.value("text")):
            results.setdefault(found[1], []).append(line)
    return results


def check_differences(sides: Sides) -> Iterator[Difference]:
    """Two results differ if they are other messages; their numbers and names always differ."""
    results = [check_results(side) for side in sides]
    for topic in (topic for topic in results[0] if topic in results[1]):
        events = [{line.event.id for line in own[topic] if line.event} for own in results]
        if events[0] == events[1]:
            continue
        telling = [_most_telling(results[at][topic], sides[at], events[1 - at]) for at in (0, 1)]
        failed = [side.title for side, line in zip(sides, telling, strict=True) if _fails(line, side)]
        rank, why = (
            (Rank.CHECK_FAILS, f"The check fails on {' and '.join(failed)}.") if failed else (Rank.OTHER_VALUE, "")
        )
        if any(_is_evidence(line, side) for side, line in zip(sides, telling, strict=True)):
            rank = Rank.EVIDENCE
        first, second = map(cite, telling)
        yield Difference("check", mask_secrets(topic), (_result(first), _result(second)), rank, why, (first, second))


def _most_telling(lines: list[Match], side: Side, shared: set[str]) -> Match:
    return max(lines, key=lambda line: (_fails(line, side), bool(line.event and line.event.id not in shared)))


def _result(line: Citation | None) -> str | None:
    found = _TOPIC.search(line.text) if line else None
    return found[2] if found else None


def _is_evidence(line: Match, side: Side) -> bool:
    return any(is_among(line.alone.places, trouble.triggers.places).any() for trouble in side.troubles)


def _fails(line: Match, side: Side) -> bool:
    return _is_evidence(line, side) or bool(line.event and line.event.severity != "info")
