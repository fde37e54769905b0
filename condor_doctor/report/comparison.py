"""The JSON of `condor-doctor compare`. docs/machines.md describes it; keys may be added, never changed."""

from condor_doctor.comparing.comparison import Comparison
from condor_doctor.report.document import FORMAT, Json
from condor_doctor.secrets import mask_secrets
from condor_doctor.views.comparison import is_ordinary, is_suspect


def comparison_document(comparison: Comparison) -> Json:
    return {
        "format": FORMAT,
        "machines": [mask_secrets(side.machine.name) for side in comparison.sides],
        "differences": [
            {
                "kind": one.kind,
                "name": one.name,
                "values": list(one.values),
                "suspect": is_suspect(one),
                "ordinary": is_ordinary(one),
                "why": one.why,
                "lines": [line and {"file": line.file, "line": line.line, "text": line.text} for line in one.lines],
            }
            for one in comparison.differences
        ],
        "notes": comparison.notes,
    }
