format: 2
id: job.preempted
title: The machine's policy or another user evicts the job
headline: "{subject|A machine} evicted {jobs|a running job}"
explanation: >-
  An execute machine may pause or evict a job when its policy says so, such as when somebody uses its keyboard. The slot
  may also go to a user with a better priority. An evicted job goes back to idle and starts over.
symptoms: [jobs-restart, slow]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html
tell_apart: Read the execute machine's StartLog at the time of the eviction. The line "State change" gives the reason.
ask_for: [startd, config]

about: job
blame: worker
evidence:
  - strong: {any: [[evict.by-policy, &evicted {is: job.left-that-machine, need: optional, gives: [job, worker]}],
                   {event: [hold.code, starter.vacating], where: {hold_code: 1011}}]}
    says: The machine's PREEMPT expression became true, so it evicted its job.
  - strong: {any: [[evict.by-claim, *evicted], {event: [hold.code, starter.vacating], where: {hold_code: [1018, 1019]}}]}
    says: The slot was given to another job, on the grounds of {basis|priority or rank}.
  - fair:
      any:
        - evict.suspended
        - [{event: [job.evicted, job.suspended, shadow.job-evicted], where: {hold_code: {known: false}},
            unless: {record: {matches: "terminated and was requeued|TerminatedAndRequeued.{0,12}(true|\"t\")"}}},
           unknown job.eviction-explained]
    says: The job was paused or taken off its machine before it had ended.
  - weak: {setting: PREEMPT, of: subject, where: {explicit: true, value: {not: "false"}}}
    supports: true
    says: PREEMPT on {host|the machine} is {value}.

produces: [job-lost]
follows: [job-evicted]
explains: [job.evicted, shadow.job-evicted, job.suspended, starter.vacating, schedd.claim-taken-back]

fixes:
  - title: Give running jobs a day to finish before eviction
    role: execute
    set: {MAXJOBRETIREMENTTIME: 86400}
    risk: The machine's owner, or a user with a better priority, may wait that long.
  - title: Stop the machine from pausing and evicting jobs
    role: execute
    set: {PREEMPT: "False", SUSPEND: "False"}
    risk: Jobs go on running while somebody works at the machine.
  - title: Stop evictions for another user's priority
    role: central-manager
    set: {PREEMPTION_REQUIREMENTS: "False"}
    risk: A user with long jobs keeps the slots until those jobs end.

healed:
  says: Long jobs run to their end without "Job was evicted" in their logs.
  seen: [job.got-to-its-end]
  quiet: 4h

tests:
  fires:
    - name: the machine's policy
      headline: node2 evicted a running job
      confidence: likely
      files: {node2/StartLog: "03/04/24 10:00:01 slot1: State change: PREEMPT is TRUE"}
    - {name: a better priority, files: {pasted.txt: "State change: preempting claim based on user priority"}}
    - name: only the job's log
      confidence: possible
      files: {pasted.txt: "004 (031.000.000) 03/04 10:00:01 Job was evicted."}
    - name: the job then runs to its end
      ongoing: false
      files:
        fit.log: |
          004 (041.000.000) 2024-05-06 14:00:00 Job was evicted. Code 1011 Subcode 0
          ...
          001 (041.000.000) 2024-05-06 14:10:00 Job executing on host: <10.1.0.32:9618>
          ...
          005 (041.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
  near_misses:
    - name: newer shadows log an eviction after every failed transfer
      files:
        desk4/ShadowLog: |
          05/06/26 14:00:00 (41.0) (700): File transfer failed (status=0).
          05/06/26 14:00:00 (41.0) (700): Job 41.0 is being evicted from slot1@node2
    - name: the program ended by itself, and max_retries runs it again
      files:
        fit.log: |
          004 (007.000.000) 2026-05-06 10:00:00 Job was evicted.
              (0) Job terminated and was requeued
              (1) Normal termination (return value 4)
    - name: the user removes the job
      files:
        desk4/job.log: |
          004 (031.000.000) 03/04 10:00:01 Job was evicted.
          ...
          009 (031.000.000) 03/04 10:00:01 Job was aborted by the user.
          ...
