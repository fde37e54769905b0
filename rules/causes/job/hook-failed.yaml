format: 2
id: job.hook-failed
title: A script that prepares the job failed
headline: "{program|A script} that runs around {jobs|a job} failed"
explanation: >-
  A site can run a hook or a wrapper before each job, and a job can bring a pre or post script (+PreCmd, +PostCmd). That
  script failed, so the job was held. The job's own program is not at fault.
symptoms: [jobs-held]
checked: source
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html
tell_apart: Read the whole hold reason, and the StarterLog of the slot from that time.
ask_for: [starter, joblog]

about: job
blame: worker
evidence:
  - strong: hold.hook-failed
    says: "{program|The script} failed: {reason|its own output says why}."
  - strong: {is: job.hold-code-alone, where: {hold_code: [19, 43, 44, 48]}}
    says: Hold code {hold_code} means that a hook or script around the job failed.

produces: [job-held, job-lost]
follows: [program-not-started]

fixes:
  - title: Correct the job's own script
    when: {where: {script: [Pre, Post]}}
    who: owner
    role: submit
    steps: ["Run the script that +PreCmd or +PostCmd names by hand. It must end with exit code 0. Correct it and submit again."]
  - title: Correct the site's hook or wrapper
    role: execute
    steps:
      - {text: Find the hooks. One for the shadow is set on the submit machine., command: condor_config_val -dump HOOK_}
      - {text: Find the wrapper., command: condor_config_val -v USER_JOB_WRAPPER}
      - Check that the script exists and may be executed, and run it by hand to see its error.
      - {use: release-job}

healed:
  says: The job starts and runs to its end without being held.
  seen: [job.got-to-its-end, job.resubmitted]
  quiet: 1h

tests:
  fires:
    - {name: a hook, files: {pasted.txt: "Error from slot1@node2: HOOK_PREPARE_JOB (/opt/site/prepare) failed (exited with status 1)"}}
    - {name: the bare code, files: {pasted.txt: Code 43 Subcode 0}}
  near_misses:
    - {name: a DAG's script, files: {pasted.txt: "05/06/24 10:00:00 PRE Script of node A failed with status 1"}}
