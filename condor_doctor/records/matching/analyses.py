"""What the output of condor_q -better-analyze says of each job in it."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from condor_doctor.common.wording import counted, listing
from condor_doctor.records.columns import groups, numbers_of
from condor_doctor.records.matches import Matches
from condor_doctor.records.matching.results import Fit, Line, Verdict
from condor_doctor.records.matching.words import amounts, phrase, sentence, short
from condor_doctor.ruleset.matching import matching_rules

_STEP = re.compile(r"(?<![\w)\]])\[(\d{1,5})\]")  # in a line that combines earlier steps
_FIELDS = {
    "condition": ["step", "matched", "clause"],
    "request": ["resource", "amount"],
    "offer": ["resource", "amount"],
    "total": ["total"],
    "not_waiting": [],
}


class Said(NamedTuple):
    place: int  # of its line
    fields: dict[str, Any]


Analysis = dict[str, list[Said]]  # by the keys of `analysis` in rules/matching.yaml


def analysed_jobs(lines_of: Callable[[str], Matches]) -> Iterator[tuple[float, int, Verdict, Fit]]:
    """Each waiting job, with the place of the line that decides. The last file with the job counts."""
    found: dict[float, dict[int, Analysis]] = {}
    for key, event in matching_rules().analysis.items():
        lines = lines_of(event)
        lines = lines.take(lines.column("job").known()) if lines else lines
        if not lines:
            continue
        columns = {name: lines.column(name) for name in _FIELDS.get(key, ["count"])}
        jobs = numbers_of(lines.column("job"))
        places = lines.places
        for log, own in groups(lines.logs):
            if lines.fields.pool.logs[log].source.nature != "ads":
                for row in own[np.argsort(places[own])].tolist():
                    said = Said(places.item(row), {name: column[row] for name, column in columns.items()})
                    found.setdefault(jobs.item(row), {}).setdefault(log, {}).setdefault(key, []).append(said)
    for job, by_log in found.items():
        analysis = by_log[max(by_log)]
        if "not_waiting" not in analysis and (judged := _judged(analysis)):
            yield job, *judged


def _judged(analysis: Analysis) -> tuple[int, Verdict, Fit] | None:
    steps = {said.fields["step"]: said for said in analysis.get("condition", [])}
    counts = {
        key: sum(said.fields["count"] for said in analysis.get(key, []))
        for key in ("available", "busy", "refused", "odd")
    }
    shown = _outermost(steps)
    total = max(
        [said.fields["total"] for said in analysis.get("total", [])] + [s.fields["matched"] for s in steps.values()],
        default=0,
    )
    if not total:
        return None
    unmet = [said for said in shown if not said.fields["matched"]]
    for reason in ("available", "busy", "refused"):
        if counts[reason]:
            said = next(said for said in analysis[reason] if said.fields["count"])
            refusal = phrase("also", sentence=sentence("refused", machines=counted(counts["refused"], "slot")))
            notes = (refusal,) if reason == "busy" and counts["refused"] else ()
            verdict = Verdict(reason, sentence(reason, machines=counted(counts[reason], "slot")), notes=notes)
            unmet = []
            break
    else:
        joint = [one for one in steps.values() if not one.fields["matched"] and _STEP.search(one.fields["clause"])]
        if counts["odd"] or not (unmet or joint):
            return None
        said = (unmet or joint)[0]
        verdict = _unmet(said, steps, analysis, total) if unmet else _never_together(shown, total)
    lines = tuple(Line(_text(one, steps), False, one.fields["matched"], blocks=one in unmet) for one in shown)
    return said.place, verdict, Fit(total, counts["available"] + counts["busy"], lines=lines)


def _outermost(steps: dict[int, Said]) -> list[Said]:
    """The conditions that && joins. One that is only a branch of another may be false without harm."""
    branches = set()
    for number, said in sorted(steps.items(), reverse=True):
        if number in branches or not _is_joint(said):
            branches |= set(map(int, _STEP.findall(said.fields["clause"])))
    return [said for number, said in steps.items() if number not in branches and not _is_joint(said)]


def _is_joint(said: Said) -> bool:
    return not _STEP.sub("", said.fields["clause"]).replace("&&", "").strip()


def _text(said: Said, steps: dict[int, Said], depth: int = 3) -> str:
    """With the earlier steps in place of their numbers."""

    def inner(found: re.Match[str]) -> str:
        step = steps.get(int(found[1]))
        return f"({short(_text(step, steps, depth - 1), 200)})" if step and depth else found[0]

    return _STEP.sub(inner, short(said.fields["clause"], 1000))


def _unmet(said: Said, steps: dict[int, Said], analysis: Analysis, total: int) -> Verdict:
    text = _text(said, steps)
    for request in analysis.get("request", []):
        resource, asked = request.fields["resource"], request.fields["amount"]
        if matching_rules().request.format(resource).lower() in text.lower():
            offers = [one.fields["amount"] for one in analysis.get("offer", []) if one.fields["resource"] == resource]
            words, offered = amounts(asked, max(offers, default=0), resource)
            reason = "slot-too-small" if any(offers) and total == 1 else "no-slot-has"
            says = sentence(reason, asked=words, offered=offered)
            return Verdict(reason, says, text, name=resource, notes=(phrase("only-free"),))
    return Verdict("unmet", sentence("unmet", condition=short(text), values=""), text)


def _never_together(shown: list[Said], total: int) -> Verdict:
    partial = [said.fields for said in shown if said.fields["matched"] < total]
    texts = [f"{short(fields['clause'], 60)} ({counted(fields['matched'], 'slot')})" for fields in partial]
    together = " && ".join(fields["clause"] for fields in partial)
    return Verdict("never-together", sentence("never-together", conditions=listing(texts, 4)), together)
