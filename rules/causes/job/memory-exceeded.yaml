id: job.memory-exceeded
title: The job used more memory than it asked for
explanation: >-
  A job gets the memory that request_memory asks for, and this pool stops jobs that take more. Without that line a job
  gets a small default. The machine itself is fine.
symptoms: [jobs-held, jobs-restart, jobs-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/troubleshooting.html
tell_apart: Compare the two numbers that "condor_q -af MemoryUsage RequestMemory" prints for the job.
ask_for: [joblog, starter]

evidence:
  - weight: states
    when: {event: hold.memory}
    says: The job was stopped for going over its memory limit.
  - weight: strong
    when:
      any:
        - {event: hold.site-limit, where: {resource: memory}}
        - event: hold.policy
          where: {text: {matches: "MemoryUsage|ResidentSetSize|ImageSize"}, result: "TRUE"}
          unless: {text: {matches: '\|\|'}}
        - {event: hold.code, where: {hold_code: [21, 34], subcode: 102}}
        - {event: hold.subcode, where: {subcode: 102}, with: [{event: hold.code, where: {hold_code: [21, 34]}}]}
      without: [{event: hold.memory}]
    says: A policy stopped the job because of its memory use.
  - weight: fair
    when:
      any:
        - {event: hold.out-of-memory}
        - {event: hold.policy, where: {text: {matches: '(MemoryUsage|ResidentSetSize).*\|\||\|\|.*(MemoryUsage|ResidentSetSize)'}}}
      without: [{event: hold.memory}]
    says: The job was stopped, and its memory use may be why.
  - weight: fair
    when:
      event: hold.code
      where: {hold_code: 34}
      unless: {subcode: {not: [0, 102]}}
      without:
        - {event: [hold.memory, hold.disk, hold.out-of-memory], within: 1m}
        - {event: hold.subcode, where: {subcode: {not: [0, 102]}}, within: 1s}
    says: Hold code 34 means that the job ran out of a resource, nearly always memory.
  - weight: fair
    when:
      event: job.killed
      where: {signal: 9}
      without: [{event: [daemon.started, "hold.*", "evict.*", "host.*", job.aborted]}]
    says: The job was killed with signal 9, which is how Linux ends a program when memory runs out.
  - weight: weak
    supports: true
    when: {event: hold.out-of-memory}
    says: The system's out-of-memory killer acted, which is how the job's own limit is enforced.
  - weight: weak
    supports: true
    when: {fact: submit-setting, where: {name: request_memory}}
    says: The submit file asks for {value}.

explains: [hold.out-of-memory, hold.machine-policy, evict.by-policy, job.killed,
           job.remote-error, shadow.job-held, schedd.job-held, job.held, job.evicted, shadow.exited,
           starter.shadow-unreachable]
leads_to: [job.policy-hold, job.preempted, job.output-missing, job.execute-node-lost]

fixes:
  - title: Ask for more memory
    role: submit
    steps:
      - text: See what the job had used when it was stopped, in MB. Its real peak may be higher.
        command: condor_q {job|JOB} -af MemoryUsage RequestMemory
        version: ">= 7.9.0"
        older: condor_q -long {job|JOB}
      - text: Give the held job more. Put a number of megabytes in place of MB, such as twice the old request.
        command: condor_qedit {job|JOB} RequestMemory MB
      - {use: release-job}
      - Raise request_memory in the submit file for later jobs.
    risk: Fewer machines suit a larger request, so the job may wait longer.

healed:
  says: The job runs to its end without being held.
  seen: {event: [job.terminated, shadow.job-terminated], same: job}
  quiet: 4h

tests:
  fires:
    - name: the limit of a control group
      confidence: certain
      files: {pasted.txt: "Job has gone over memory limit of 512 megabytes. Peak usage: 530 megabytes."}
    - name: a policy on memory
      files: {pasted.txt: "The system macro SYSTEM_PERIODIC_HOLD expression 'MemoryUsage > RequestMemory' evaluated to TRUE"}
    - {name: the bare code, files: {pasted.txt: HoldReasonCode = 34}}
    - {name: code and subcode on two lines, files: {pasted.txt: "HoldReasonCode = 21\nHoldReasonSubCode = 102"}}
    - name: killed, with no reason given
      confidence: possible
      files:
        pasted.txt: |
          005 (008.000.000) 05/06 12:10:00 Job terminated.
          	(0) Abnormal termination (signal 9)
          ...
  near_misses:
    - {name: the disk's subcode, files: {pasted.txt: Code 34 Subcode 104}}
    - name: the program crashed by itself
      files:
        pasted.txt: |
          005 (008.000.000) 05/06 12:10:00 Job terminated.
          	(0) Abnormal termination (signal 11)
          ...
