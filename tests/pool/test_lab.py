def test_the_pool_runs_a_job_after_a_restart(lab):
    lab.configure("exec1", "NUM_CPUS = 3")
    lab.restart("exec1")
    lab.wait()
    lab.wait_for_job(lab.submit())
    assert lab.exec("exec1", "condor_config_val", "NUM_CPUS").stdout == "3\n"
    assert "Got activate_claim request" in (lab.logs("exec1") / "StartLog").read_text()
