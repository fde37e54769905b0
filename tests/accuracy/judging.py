"""Holds the JSON of a diagnosis against a case's label."""

import json
import re

from condor_doctor import Investigation
from condor_doctor.report.document import document

_MOST_HINTS = 2  # that a healthy pool may get


def diagnose(folder, rules):
    with Investigation(rules) as investigation:
        investigation.add([folder])
        return json.loads(json.dumps(document(investigation.state)))


def mistakes(result, label):
    """A sentence for each thing that is wrong. There is none if the case is wholly right."""
    findings = result["findings"]
    found = list(_cause_mistakes(findings, label) if label.cause else _false_alarms(findings, label))
    for finding in findings:
        if finding["cause"] in label.never and _is_confident(finding):
            found.append(f"{finding['cause']} is {finding['confidence']}, but is no fault here")
        if finding["cause"] in label.over and finding["ongoing"]:
            found.append(f"{finding['cause']} is not called over")
        if not (finding["evidence"] and finding["fixes"]):
            found.append(f"{finding['cause']} has no evidence or no fix")
    if label.machines not in (None, len(result["hosts"])):
        found.append(f"{len(result['hosts'])} machines are seen, not {label.machines}")
    return found


def _is_confident(finding):
    return finding["confidence"] != "possible"


def _false_alarms(findings, label):
    unasked = [finding for finding in findings if finding["ongoing"] and finding["cause"] not in label.also]
    if len(unasked) > _MOST_HINTS or any(map(_is_confident, unasked)):
        yield f"a false alarm: {', '.join(finding['cause'] for finding in unasked)}"


def _cause_mistakes(findings, label):
    fair = [label.cause, *label.also]
    causes = [finding["cause"] for finding in findings]
    must_be_first = label.decidable or (findings and _is_confident(findings[0]))
    if not set(fair) & set(causes[: 1 if must_be_first else 3]):
        yield f"{label.cause} is wanted, but the list begins with {', '.join(causes[:3]) or 'nothing'}"
        return
    yield from (f"{cause} is not listed" for cause in label.besides if cause not in causes)
    best = next(cause for cause in fair if cause in causes)
    right = [finding for finding in findings if finding["cause"] == best]
    if label.over and not any(finding["ongoing"] for finding in right):
        yield f"{best} is called over"
    if label.job and not any(label.job in finding["jobs"] for finding in right):
        yield f"job {label.job} is not named"
    words = " ".join(map(_own_words, right))
    yield from (f"it does not say {pattern}" for pattern in label.says if not re.search(pattern, words, re.I))
    if label.hosts:
        faults = [finding for finding in findings if finding["ongoing"] and finding["cause"] in (best, *label.besides)]
        blamed = {_short(host) for finding in faults for host in finding["hosts"]}
        guilty = set(map(_short, label.hosts))
        if guilty - blamed or (blamed - guilty and not label.besides):
            yield f"it blames {sorted(blamed)}, not {sorted(guilty)}"


def _short(host):
    return host.partition(".")[0].lower()


def _own_words(finding):
    """A line that it only quotes does not count."""
    steps = [step["says" if "file" in step else "text"] for step in finding["evidence"]]
    return json.dumps([finding["headline"], finding["explanation"], steps, finding["fixes"]], ensure_ascii=False)
