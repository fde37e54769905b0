"""Says why a cause is reported or not: each piece of its evidence, what matched, and what stopped it."""

from collections.abc import Iterator

import numpy as np

from condor_doctor.diagnosis.analysis import Analysis
from condor_doctor.diagnosis.story import cite
from condor_doctor.diagnosis.weighing import Candidate
from condor_doctor.query.conditions import Evaluator, Stage
from condor_doctor.records.columns import is_among
from condor_doctor.records.matches import Matches
from condor_doctor.ruleset.base import listed
from condor_doctor.ruleset.conditions import Condition
from condor_doctor.ruleset.model import Cause, Evidence

_STOPPED_BY = {
    "present": "for lack of",
    "absent": "as the input does not show the absence of",
    "maybe": "as the input shows the absence of",
    "unknown": "as the input can tell of",
}


def why(cause: Cause, analysis: Analysis) -> Iterator[str]:
    """Lines of text, with their indents."""
    candidates = [candidate for candidate in analysis.candidates if candidate.cause is cause]
    triggers = analysis.scales.triggers(cause)
    yield f"{cause.id}: {cause.title}"
    for number, evidence in enumerate(cause.evidence, 1):
        yield ""
        yield f"{number}. {evidence.weight}{', in support' if evidence.supports else ''}: {describe(evidence.when)}"
        yield from (f"   {line}" for line in _of_piece(evidence, cause, triggers, analysis.evaluator))
    yield ""
    yield from (_verdict(candidate, analysis) for candidate in candidates)


def describe(condition: Condition) -> str:
    """Short enough for one line: what it looks at, and the names of the fields that it tests."""
    if condition.any:
        name = " or ".join(map(describe, condition.any))
    else:
        names = (condition.is_, condition.fact, condition.answer, *listed(condition.event), *listed(condition.setting))
        name = ", ".join(filter(None, names)) or "a test"
    tests = [*condition.where, *condition.unless]
    return f"{name} ({', '.join(dict.fromkeys(tests))})" if tests else name


def _of_piece(evidence: Evidence, cause: Cause, triggers: Matches, evaluator: Evaluator) -> Iterator[str]:
    when = evidence.when
    if evidence.raises or not (evaluator.is_relative(when) or (triggers and cause.about != "pool")):
        yield from _of_condition(when, listed(evidence.blame), evaluator)
    elif not triggers:
        yield "not looked at, since it speaks of triggers and there is none"
    else:
        exists, partners = evaluator.partners(when, triggers, itself=cause.format > 1)
        yield f"holds for {np.count_nonzero(exists):,} of {len(triggers):,} triggers"
        yield from _example(partners.take(partners.exist))


def _of_condition(condition: Condition, blame: list[str] | None, evaluator: Evaluator) -> Iterator[str]:
    before = evaluator.nothing()
    for stage in evaluator.stages(condition, blame):
        if stage.key == "source":
            yield f"{len(stage.left):,} to begin with"
            if not stage.left:
                for option in evaluator.options(condition):
                    if len(lines := list(_of_condition(option, None, evaluator))) > 2:
                        yield f"  {describe(option)}:"
                        yield from (f"    {line}" for line in lines[:-1])
        elif len(stage.left) < len(before):
            stopped = before.take(~is_among(before.places, stage.left.places))
            yield f"{len(before) - len(stage.left):,} stopped {_reason(stage)}"
            yield from _example(stopped)
            if stage.key == "without" and stopped:
                yield from _example(evaluator.partners(stage.part, stopped).partners, "because of ")
        before = stage.left
    yield f"{len(before):,} matched" if before else "no match"
    yield from _example(before)


def _reason(stage: Stage) -> str:
    part = stage.part
    match stage.key:
        case "where" | "unless":
            return f"by {stage.key}: {getattr(part, stage.key)}"
        case "with":
            return f"{_STOPPED_BY[part.need]} {describe(part)}"
        case "without":
            return f"by {describe(part)}"
    return f"as there are fewer than {part.at_least}" + (f" over {part.lasting}" if part.lasting else "")


def _example(matches: Matches, label: str = "") -> Iterator[str]:
    if matches and (citation := cite(matches[0])):
        yield f"  {label}{citation.file}:{citation.line}: {citation.text[:200]}"


def _verdict(candidate: Candidate, analysis: Analysis) -> str:
    finding = analysis.finding(candidate)
    if candidate.ruled_out:
        shown = (one.why for one in analysis.diagnosis.ruled_out if one.cause == candidate.cause.id)
        return f"Ruled out: {next(shown, candidate.ruled_out)}"
    if candidate.absorbed_by:
        return f"A consequence of {candidate.absorbed_by.cause.id}: {finding.headline}"
    if candidate not in analysis.reported:
        return (
            f"Not reported: it has {candidate.evidence_points} points, and {len(candidate.triggers) or 'no'} triggers."
        )
    facts = [finding.confidence, f"{candidate.evidence_points} points", "going on" if finding.ongoing else "over"]
    if candidate.rival_of:
        facts.append(f"an alternative to {candidate.rival_of.cause.id}")
    return f"Finding {analysis.reported.index(candidate) + 1} ({', '.join(facts)}): {finding.headline}"
