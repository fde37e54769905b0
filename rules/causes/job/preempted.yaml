id: job.preempted
title: The machine's policy or another user evicts the job
explanation: >-
  An execute machine may pause or evict a job when its policy says so, such as when somebody uses its keyboard. The slot
  may also go to a user with a better priority. An evicted job goes back to idle and starts over.
symptoms: [jobs-restart, slow]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html
tell_apart: Read the execute machine's StartLog at the time of the eviction. The line "State change" gives the reason.
ask_for: [startd, config]

evidence:
  - weight: strong
    when:
      any:
        - {event: evict.by-policy}
        - {event: [hold.code, starter.vacating], where: {hold_code: 1011}, without: [{event: evict.by-policy}]}
      without: [{event: [hold.memory, hold.disk, hold.machine-policy, hold.time-limit], within: 1m}]
    says: The machine's PREEMPT expression became true, so it evicted its job.
  - weight: strong
    when:
      any:
        - {event: evict.by-claim}
        - {event: [hold.code, starter.vacating], where: {hold_code: [1018, 1019]}}
    says: The slot was given to another job, on the grounds of {basis|priority or rank}.
  - weight: fair
    when:
      any:
        - {event: evict.suspended}
        - event: [job.evicted, job.suspended, shadow.job-evicted]
          where: {hold_code: {known: false}}
          without:
            - {fact: log, where: {daemon: startd}}
            - event: [job.aborted, job.held, job.reconnect-failed, job.shadow-exception, job.remote-error, shadow.job-held,
                      shadow.reconnect-failed, shadow.starter-lost, schedd.job-removed, schedd.job-held, daemon.shutdown-*]
              within: 2m
      without: [{event: [evict.by-policy, evict.by-claim]}]
    says: The job was paused or taken off its machine before it had ended.
  - weight: weak
    supports: true
    when: {setting: PREEMPT, where: {explicit: true, value: {not: "false"}}, same: host}
    says: PREEMPT on {host|the machine} is {value}.

explains: [job.evicted, shadow.job-evicted, job.suspended, starter.vacating, schedd.claim-taken-back]
leads_to: [job.execute-node-lost]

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
  seen: {event: [job.terminated, shadow.job-terminated], same: job}
  quiet: 4h

tests:
  fires:
    - name: the machine's policy
      confidence: likely
      files: {node2/StartLog: "03/04/24 10:00:01 slot1: State change: PREEMPT is TRUE"}
    - {name: a better priority, files: {pasted.txt: "State change: preempting claim based on user priority"}}
    - name: only the job's log
      confidence: possible
      files: {pasted.txt: "004 (031.000.000) 03/04 10:00:01 Job was evicted."}
  near_misses:
    - name: the user removes the job
      files:
        desk4/job.log: |
          004 (031.000.000) 03/04 10:00:01 Job was evicted.
          ...
          009 (031.000.000) 03/04 10:00:01 Job was aborted by the user.
          ...
