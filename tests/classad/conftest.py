import pytest


@pytest.fixture(scope="session")
def classad2():
    """HTCondor's own evaluator. Only with htcondor2 does it work as in a pool, where a bare name may be the other ad's."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CONDOR_CONFIG", "ONLY_ENV")
        pytest.importorskip("htcondor2")
    return pytest.importorskip("classad2")
