"""When it is time to ask a person."""

from condor_doctor.diagnosis.wizard import Wizard


def has_run_out(wizard: Wizard) -> bool:
    """Something is wrong, no question is left, and there is no trusted fix that has not been tried."""
    if wizard.stage in ("symptom", "verify", "done") or wizard.question:
        return False
    interview, diagnosis = wizard.interview, wizard.diagnosis
    trusted = [f for f in diagnosis.findings if f.confidence != "possible" and f.explains_symptom is not False]
    if any(not fix.failed for finding in trusted for fix in finding.fixes):
        return False
    return bool(interview.symptom or interview.attempts or diagnosis.findings or diagnosis.unexplained)
