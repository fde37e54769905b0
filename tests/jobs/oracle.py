"""What HTCondor's own reader makes of event logs."""

import pytest


def outcomes(*paths):
    """{job id: (state, exit code, signal)}. Skips the test where HTCondor's Python package is not to be had."""
    htcondor = pytest.importorskip("htcondor2")
    kinds = htcondor.JobEventType
    states = {
        kinds.SUBMIT: "idle",
        kinds.EXECUTE: "running",
        kinds.JOB_HELD: "held",
        kinds.JOB_RELEASED: "idle",
        kinds.JOB_ABORTED: "removed",
    }
    stops = (kinds.JOB_EVICTED, kinds.SHADOW_EXCEPTION, kinds.JOB_RECONNECT_FAILED)
    found = {}
    for path in paths:
        for event in htcondor.JobEventLog(str(path)).events(stop_after=0):
            job = f"{event.cluster}.{event.proc}"
            if event.type == kinds.JOB_TERMINATED:
                code = event["ReturnValue"] if event["TerminatedNormally"] else None
                signal = None if event["TerminatedNormally"] else event["TerminatedBySignal"]
                found[job] = ("completed" if code == 0 else "failed", code, signal)
            elif event.type in states:
                found[job] = (states[event.type], None, None)
            elif event.type in stops and found.get(job, ["running"])[0] == "running":
                found[job] = ("idle", None, None)
    return found
