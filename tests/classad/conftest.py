import pytest


@pytest.fixture(scope="session")
def classad2():
    """HTCondor's own evaluator. Only with htcondor2 may a bare name be the other ad's, as in a pool."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CONDOR_CONFIG", "ONLY_ENV")
        pytest.importorskip("htcondor2")
    return pytest.importorskip("classad2")
