from itertools import count

import pytest

from condor_doctor import Investigation


@pytest.fixture
def diagnose(rules, write):
    """Gives the findings of a scene, each time from a new investigation."""
    numbers = count()

    def findings(scene):
        with Investigation(rules) as investigation:
            investigation.add([write(scene.files(), f"scene{next(numbers)}")])
            return list(investigation.diagnosis.findings)

    return findings
