format: 2
id: job.policy-hold
title: A policy expression held or removed the job
headline: "{policy|A policy} stopped {jobs|a job}"
explanation: >-
  The submit file or the pool's configuration has a rule that stops jobs, such as a limit on run time or on restarts.
  This job met the rule. HTCondor did as it was told, so either the job or the rule must change.
symptoms: [jobs-held, jobs-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/automatic-job-management.html
tell_apart: >-
  Read the hold reason with condor_q -hold and the job id. A "job attribute" comes from the submit file, and a "system macro" from the
  submit machine's configuration.
ask_for: [joblog, submit, config]

about: job
evidence:
  - states: hold.policy
    says: "{policy} stopped the job: {expression|its expression} came out {result|true}."
  - states: hold.time-limit
    headline: "{jobs|A job} ran longer than is allowed"
    says: The job ran longer than it is allowed to.
  - strong: hold.machine-policy
    blame: worker
    says: The execute machine's WANT_HOLD policy held the job.
  - strong: {is: job.hold-code-alone, where: {hold_code: [3, 5, 21, 26, 27, 46, 47]},
             unless: {hold_code: 21, subcode: [102, 104]}}
    says: Hold code {hold_code} means that a policy held the job.

produces: [job-held, job-lost, job-evicted]
follows: [policy-acts]
explains: [evict.by-policy]

fixes:
  - title: Change the pool's rule
    when: {where: {origin: system macro}}
    role: submit
    steps:
      - {text: See the rule and the file that sets it., command: "condor_config_val -v {policy|SYSTEM_PERIODIC_HOLD}"}
      - Raise its limit in that file.
      - {use: reconfigure}
      - {use: release-job}
    risk: The rule applies to every job of this submit machine.
  - title: Find the rule, and change it or the job
    role: submit
    steps:
      - >-
        Look in the submit file for periodic_hold, periodic_remove, on_exit_hold and allowed_execute_duration. A rule on
        the exit code means that the program itself failed, so read its error file.
      - {text: "If it is not there, list the submit machine's rules.", command: condor_config_val -dump SYSTEM_PERIODIC}
      - {text: "For hold code 21, run this on the execute machine.", command: condor_config_val -v WANT_HOLD}
      - Raise the limit or make the job fit it, and submit again. A released job that still meets the rule is held again.

healed:
  says: The job runs to its end without being held.
  seen: [job.got-to-its-end, job.resubmitted]
  quiet: 4h

tests:
  fires:
    - name: the job's own rule
      confidence: certain
      files: {pasted.txt: "The job attribute PeriodicHold expression 'NumJobStarts > 3' evaluated to TRUE"}
    - {name: a time limit, files: {pasted.txt: "The job exceeded allowed execute duration of 1:00:00"}}
    - {name: the bare code, files: {pasted.txt: Code 26 Subcode 0}}
    - name: the job is released and runs to its end
      headline: PeriodicHold stopped job 41.0
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              The job attribute PeriodicHold expression 'NumJobStarts > 3' evaluated to TRUE
          ...
          013 (041.000.000) 2024-05-06 14:10:00 Job was released.
          ...
          005 (041.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
  near_misses:
    - name: the user holds it
      files:
        desk4/job.log: |
          012 (031.000.000) 03/04 10:00:01 Job was held.
              via condor_hold (by user ana)
              Code 1 Subcode 0
          ...
    - name: an ordinary end
      files:
        desk4/ShadowLog: "03/04/24 10:00:01 (31.0) (700): The job attribute OnExitRemove expression 'true' evaluated to TRUE"
