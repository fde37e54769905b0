"""The one line that names a finding: what happened, and to whom."""

import numpy as np

from condor_doctor.common.wording import listing
from condor_doctor.diagnosis.phrasing import Phraser
from condor_doctor.diagnosis.weighing import Candidate
from condor_doctor.records.columns import Floats, unique
from condor_doctor.records.jobids import clusters, job_text
from condor_doctor.records.records import Records
from condor_doctor.ruleset.vocabulary import PLACEHOLDER


def headline(candidate: Candidate, phraser: Phraser, records: Records) -> str:
    """It speaks for all triggers, so a field that has several values among them lists them."""
    cause = candidate.cause
    template = next((fired.evidence.headline for fired in candidate.fired[:1]), "") or cause.headline
    if not (template and candidate.triggers):
        return cause.title
    values = {
        "subject": listing([host.name for host in candidate.blamed]),
        "jobs": jobs_in_words(candidate.jobs, records),
    }
    for path in {found[1] for found in PLACEHOLDER.finditer(template) if found[1]} - values.keys():
        distinct = candidate.fired[0].matches.column(path).coded().values
        if len(texts := list(dict.fromkeys(str(value) for value in distinct if value not in (None, "")))) > 1:
            values[path] = listing(texts)
    text = phraser.knowing(values).sentence(template)
    is_name = (found := PLACEHOLDER.match(template)) and found[1] != "jobs" and phraser.knowing(values).value(found[1])
    return text if is_name else text[:1].upper() + text[1:]


def jobs_in_words(jobs: Floats, records: Records) -> str:
    """Such as "job 12.0", "18 of 29 jobs of cluster 41" or "7 jobs"."""
    if len(jobs) <= 1:
        return f"job {job_text(jobs.item(0))}" if len(jobs) else ""
    if len(cluster := unique(clusters(jobs))) > 1:
        return f"{len(jobs):,} jobs"
    known = np.count_nonzero(clusters(records.jobs.numbers) == cluster)
    share = f"{len(jobs):,} of {known:,}" if known > len(jobs) else f"{len(jobs):,}"
    return f"{share} jobs of cluster {cluster.item(0):.0f}"
