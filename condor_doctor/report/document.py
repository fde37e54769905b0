"""The JSON that the commands print. docs/cli.md and docs/checking.md describe it; keys may be added, never changed."""

from typing import TYPE_CHECKING, Any

from condor_doctor.diagnosis.findings import Citation, Finding, Remark, Remedy, StoryStep
from condor_doctor.investigation.investigation import State
from condor_doctor.views.explain import numbers_in
from condor_doctor.views.waiting import waits, waits_json
from condor_doctor.views.words import verdict
from condor_doctor.wizard.questions import Prompt

if TYPE_CHECKING:
    from condor_doctor.views.checks import Assessment

FORMAT = 1

Json = dict[str, Any]


def document(state: State) -> Json:
    pool = state.pool
    diagnosis = state.analysis.diagnosis
    question = state.wizard.question
    return {
        "format": FORMAT,
        "findings": [_finding(finding) for finding in diagnosis.findings],
        "leads": [_finding(finding) for finding in diagnosis.leads],
        "ruled_out": [{"cause": item.cause, "title": item.title, "why": item.why} for item in diagnosis.ruled_out],
        "waiting": waits_json(waits(state.analysis)),
        "question": _question(question) if question else None,
        "failure": diagnosis.failure and _failure(diagnosis.failure, state),
        "unexplained": [_remark(remark) for remark in diagnosis.unexplained],
        "harmless": [_remark(remark) for remark in diagnosis.harmless],
        "wanted": [{"file": item.file, "machine": item.machine, "place": item.place} for item in diagnosis.wanted],
        "notes": list(diagnosis.notes),
        "hosts": [
            {"name": host.name, "roles": host.roles, "platform": host.platform, "version": str(host.version)}
            for host in pool.machines
        ],
        "sources": [
            {
                "file": log.source.file,
                "host": log.host.name,
                "kind": log.kind.id,
                "lines": len(log),
                "note": log.source.note,
            }
            for log in pool.logs
        ],
        "skipped": [{"file": item.file, "reason": item.reason} for item in pool.skipped],
    }


def check_document(assessment: "Assessment") -> Json:
    return {
        "format": FORMAT,
        "host": assessment.report.host,
        "pool_asked": assessment.pool_asked,
        "checks": [
            {"topic": item.topic, "text": item.text, "verdict": item.verdict, "why": item.why, "marks": item.marks}
            for item in assessment.results
        ],
        "findings": [_finding(finding) for finding in assessment.findings],
    }


def _finding(finding: Finding) -> Json:
    return {
        "id": finding.id,
        "cause": finding.cause,
        "title": finding.title,
        "headline": finding.headline,
        "confidence": finding.confidence,
        "hosts": list(finding.hosts),
        "jobs": list(finding.jobs),
        "job_count": finding.job_count,
        "count": finding.count,
        "first_seen": finding.first_seen and finding.first_seen.isoformat(timespec="seconds"),
        "last_seen": finding.last_seen and finding.last_seen.isoformat(timespec="seconds"),
        "explanation": finding.explanation,
        "evidence": [_step(step) for step in finding.story],
        "fixes": [_fix(fix) for fix in finding.fixes],
        "how_to_tell": finding.how_to_tell,
        "tell_apart": finding.tell_apart,
        "ongoing": finding.ongoing,
        "set_aside": finding.set_aside,
        "explains_symptom": finding.explains_symptom,
        "alternative_to": finding.alternative_to,
        "manual": finding.manual,
    }


def _line(citation: Citation) -> Json:
    return {"file": citation.file, "line": citation.line, "text": citation.text}


def _step(step: StoryStep) -> Json:
    return _line(step.citation) | {"says": step.says, "kind": step.kind} if step.citation else {"text": step.says}


def _fix(fix: Remedy) -> Json:
    steps = [{"text": step.text, "command": step.command} for step in fix.steps]
    where = {"who": fix.who, "machine": fix.machine, "only_for": fix.only_for}
    return {"title": fix.title, **where, "risk": fix.risk, "steps": steps}


def _remark(remark: Remark) -> Json:
    return _line(remark.citation) | {"says": remark.says, "count": remark.repeats}


def _failure(remark: Remark, state: State) -> Json:
    pool, diagnosis = state.analysis.pool, state.analysis.diagnosis
    return _remark(remark) | {"title": verdict(diagnosis, pool), "numbers": numbers_in(remark.citation, pool)}


def _question(prompt: Prompt) -> Json:
    return {
        "id": prompt.id,
        "ask": prompt.ask,
        "why": prompt.why,
        "how": prompt.how,
        "machine": prompt.machine,
        "commands": [step.command for step in prompt.commands],
        "choices": [{"id": choice, "label": label} for choice, label in prompt.choices],
    }
