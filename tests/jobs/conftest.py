import pytest

from condor_doctor.report.jobs import jobs_document
from condor_doctor.views.joblist import JobList
from condor_doctor.views.workflows import workflow_views
from tests.jobs.logs import unpack_lab


@pytest.fixture(scope="session")
def lab_logs(tmp_path_factory):
    return unpack_lab(tmp_path_factory.mktemp("lab"))


@pytest.fixture
def listed(investigation, write):
    """Opens {path: text} or a path, and gives the JSON of `condor-doctor jobs`."""

    def document(files):
        investigation.add([write(files) if isinstance(files, dict) else files])
        analysis = investigation.state.analysis
        jobs = JobList(analysis).prepared()
        return jobs_document(jobs, jobs.with_words("").nonzero()[0], workflow_views(analysis))

    return document


@pytest.fixture
def jobs_in(listed):
    """The same, as a tuple of some keys for each job."""
    return lambda files, *keys: [tuple(job[key] for key in ("id", *keys)) for job in listed(files)["jobs"]]
