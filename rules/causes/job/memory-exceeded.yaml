format: 2
id: job.memory-exceeded
title: The job used more memory than it asked for
headline: "{jobs|A job} used more memory than requested"
explanation: >-
  A job gets the memory that request_memory asks for, and this pool stops jobs that take more. Without that line a job
  gets a small default. The machine itself is fine.
symptoms: [jobs-held, jobs-restart, jobs-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/troubleshooting.html
tell_apart: Compare the two numbers that "condor_q -af MemoryUsage RequestMemory" prints for the job.
ask_for: [joblog, starter]

about: job
evidence:
  - states: hold.memory
    says: The job was stopped for going over its memory limit.
  - strong:
      any:
        - {event: hold.site-limit, where: {resource: memory}}
        - {event: hold.policy, where: {text: {matches: "MemoryUsage|ResidentSetSize|ImageSize|(?i)due to.*memory"}, result: ['TRUE', {known: false}]},
           unless: {text: {matches: '\|\|'}}}
        - {is: job.hold-codes, where: {hold_code: [21, 34], subcode: 102}}
    says: A policy stopped the job because of its memory use.
  - fair: {any: [hold.out-of-memory,
                 {event: hold.policy,
                  where: {text: {matches: '(MemoryUsage|ResidentSetSize).*\|\||\|\|.*(MemoryUsage|ResidentSetSize)'}}}]}
    says: The job was stopped, and its memory use may be why.
  - fair: {is: job.hold-code-alone, where: {hold_code: 34}, unless: {subcode: {not: [0, 102]}}}
    says: Hold code 34 means that the job ran out of a resource, nearly always memory.
  - fair: [{event: job.killed, where: {signal: 9}}, unknown job.stopped-on-purpose]
    headline: Something killed {jobs|a job}, perhaps for using too much memory
    says: The job was killed with signal 9, which is how Linux ends a program when memory runs out.
  - strong:
      any:
        - {is: job.held-in-own-words, where: {reason: &named {matches: '(?i)(exceed|over|more|too|limit|above|beyond|>).*(memory|\bRAM\b|\bRSS\b)|(memory|\bRAM\b|\bRSS\b).*(exceed|over|more|too|limit|above|beyond|>)', not: {contains: by user}}}}
        - {is: job.held-in-own-words, where: {event: job.held, below: *named}}
    says: The hold reason, in the site's own words, says that the job took too much memory.
  - fair: [output.out-of-memory, output.of-a-troubled-job]
    headline: The program of {jobs|a job} may have run out of memory
    says: The program was refused memory, or was killed as Linux does when memory runs out.
  - weak: hold.out-of-memory
    supports: true
    says: The system's out-of-memory killer acted, which is how the job's own limit is enforced.
  - weak: {is: job.submit-line, where: {name: request_memory}}
    supports: true
    says: The submit file asks for {value}.

produces: [job-held, job-lost, job-evicted, job-ends-early, policy-acts]
follows: [memory-runs-out]
explains: [hold.out-of-memory, hold.machine-policy, evict.by-policy, job.killed]

fixes:
  - title: Ask for more memory
    who: owner
    role: submit
    submit: {request_memory: "{more_memory|NUMBER} MB"}
    steps:
      - text: See what the jobs had used when they were stopped, in MB. The real peak may be higher.
        command: condor_q {jobs|JOB} -af MemoryUsage RequestMemory
        version: ">= 7.9.0"
        older: condor_q -long {jobs|JOB}
      - text: Give the jobs that are already queued the same amount. The number is in megabytes.
        command: condor_qedit {job_set|JOB} RequestMemory {more_memory|NUMBER}
      - {use: release-job}
    risk: Fewer machines suit a larger request, so the job may wait longer.

healed:
  says: The job runs to its end without being held.
  seen: [job.exited, job.resubmitted]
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
      headline: Something killed job 8.0, perhaps for using too much memory
      confidence: possible
      files:
        pasted.txt: |
          005 (008.000.000) 05/06 12:10:00 Job terminated.
          	(0) Abnormal termination (signal 9)
          ...
    - name: the job is released and runs to its end
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              Job has gone over cgroup memory limit of 512 megabytes. Last measured usage: 530 megabytes.
          ...
          013 (041.000.000) 2024-05-06 14:10:00 Job was released.
          ...
          005 (041.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
    - name: only another job runs to its end
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              Job has gone over cgroup memory limit of 512 megabytes. Last measured usage: 530 megabytes.
          ...
          005 (041.001.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
    - name: the job is released and then killed
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              Job has gone over cgroup memory limit of 512 megabytes. Last measured usage: 530 megabytes.
          ...
          013 (041.000.000) 2024-05-06 14:10:00 Job was released.
          ...
        desk4/ShadowLog: "05/06/24 14:20:00 (41.0) (700): Job 41.0 terminated: killed by signal 9"
    - {name: a site's own words, files: {pasted.txt: 'HoldReason = "RAM above what was booked"'}}
    - {name: the script's shell reports it, confidence: possible, files: {fit.err: "fit.sh: line 3:  4121 Killed  ./solve"}}
  near_misses:
    - {name: typed at a prompt, files: {pasted.txt: "ann@ap1:~$ python fit.py\nMemoryError"}}
    - {name: a user's own words, files: {pasted.txt: 'HoldReason = "takes too much of the RAM (by user ana)"'}}
    - {name: the disk's subcode, files: {pasted.txt: Code 34 Subcode 104}}
    - name: the program crashed by itself
      files:
        pasted.txt: |
          005 (008.000.000) 05/06 12:10:00 Job terminated.
          	(0) Abnormal termination (signal 11)
          ...
