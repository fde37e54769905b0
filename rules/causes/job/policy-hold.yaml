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
  - strong:
      - {is: job.held-in-own-words, where: {reason: {matches: '^\pL'}}}
      - &by-policy {is: job.hold-codes, within: 1s, where: {hold_code: [3, 21, 26]}}
    headline: '{jobs|A job} went on hold by a policy: "{reason}"'
    says: 'A policy held the job, and gave this reason: "{reason}"'
  - strong: [{is: job.held-in-own-words, where: {event: job.held, below: {matches: '^\pL', not: {matches: '^Code '}}}}, *by-policy]
    headline: '{jobs|A job} went on hold by a policy: "{below}"'
    says: 'A policy held the job, and gave this reason: "{below}"'
  - strong: {is: job.hold-code-alone, where: {hold_code: [3, 5, 21, 26, 27, 46, 47]},
             unless: {hold_code: 21, subcode: [102, 104]}}
    says: Hold code {hold_code} means that a policy held the job.
  - fair: {event: hold.site-rule, unless: {daemon: [master, collector, negotiator, dagman]}}
    says: 'The reason reads like a limit of the site: "{text}"'
  - fair: {is: job.held-in-own-words, where: {reason: &own {matches: '^\pL', not: {matches: '(?i)error|fail|cannot|can.t|unable|spool|by user|unspecified|^(un|code )|memory|disk'}}}}
    headline: '{jobs|A job} went on hold: "{reason}"'
    says: 'The reason is not one of HTCondor, so a rule of the site or the submit file wrote it: "{reason}"'
  - fair: {is: job.held-in-own-words, where: {event: job.held, below: *own}}
    headline: '{jobs|A job} went on hold: "{below}"'
    says: 'The reason is not one of HTCondor, so a rule of the site or the submit file wrote it: "{below}"'

produces: [job-held, job-lost, job-evicted]
follows: [policy-acts]
explains: [evict.by-policy]

fixes:
  - title: Allow the job more time, or make it shorter
    number: 2
    when: {where: {text: {matches: '(?i)duration|wall|run.?time|time limit|too long|to complete in|longer than|StartDate|EnteredCurrent'}}}
    who: owner
    role: submit
    steps:
      - If the submit file sets the limit (allowed_execute_duration, allowed_job_duration or periodic_hold), raise it there.
      - If the site sets it, its guide names the line that asks for more time, such as +MaxRuntime or +JobFlavour.
      - Otherwise divide the work among shorter jobs. A job that is only released meets the same limit again.
  - title: Find out why the program failed
    number: 3
    when: {where: {text: {matches: 'OnExitHold|ExitCode|ExitBySignal|ExitStatus'}}}
    who: owner
    role: submit
    steps:
      - The rule holds a job whose program ends with an error. Read the file that "error =" names, and correct what it shows.
      - {use: release-job}
  - title: Change the pool's rule
    when: {where: {policy: {contains: SYSTEM_}}}
    role: submit
    steps:
      - {text: See the rule and the file that sets it., command: "condor_config_val -v {policy|SYSTEM_PERIODIC_HOLD}"}
      - Raise its limit in that file.
      - {use: reconfigure}
      - {use: release-job}
    risk: The rule applies to every job of this submit machine.
  - title: Find the rule, and change it or the job
    who: owner
    role: submit
    steps:
      - Look in the submit file for periodic_hold, periodic_remove and on_exit_hold.
      - {text: "If it is not there, list the submit machine's rules. Only the admin can change those.", command: condor_config_val -dump SYSTEM_PERIODIC}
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
    - name: a site's own words are repeated
      headline: 'Job 31.0 went on hold by a policy: "No jobs on Sundays"'
      files:
        desk4/job.log: |
          012 (031.000.000) 03/04 10:00:01 Job was held.
              No jobs on Sundays
              Code 26 Subcode 0
          ...
    - name: such words without a code
      confidence: possible
      headline: 'A job went on hold: "No jobs on Sundays"'
      files: {pasted.txt: 'HoldReason = "No jobs on Sundays"'}
  near_misses:
    - {name: its files are on their way, files: {pasted.txt: 'HoldReason = "Spooling input data files"'}}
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
