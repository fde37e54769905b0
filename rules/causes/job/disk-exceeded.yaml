format: 2
id: job.disk-exceeded
title: The job used more disk space than it asked for
headline: "{jobs|A job} used more disk space than requested"
explanation: >-
  A job's input, output and temporary files on the execute machine must fit into what request_disk asks for, and this pool
  stops jobs that take more. A number without a unit means kilobytes.
symptoms: [jobs-held, jobs-restart, jobs-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/submitting-a-job.html
tell_apart: Compare the two numbers that "condor_q -af DiskUsage RequestDisk" prints for the job.
ask_for: [joblog, starter]

about: job
evidence:
  - states: hold.disk
    says: The job was stopped for going over its disk space.
  - strong:
      any:
        - {event: hold.site-limit, where: {resource: disk}}
        - {event: hold.policy, where: {text: {contains: DiskUsage}, result: "TRUE"}, unless: {text: {matches: '\|\|'}}}
        - {is: job.hold-codes, where: {hold_code: [21, 34], subcode: 104}}
    says: A policy stopped the job because of its disk use.
  - strong:
      any:
        - {is: job.held-in-own-words, where: {reason: &named {matches: '(?i)(exceed|over|more|too|limit|above|beyond|>).*\bdisk|\bdisk.*(exceed|over|more|too|limit|above|beyond|>)', not: {contains: by user}}}}
        - {is: job.held-in-own-words, where: {event: job.held, below: *named}}
    says: The hold reason, in the site's own words, says that the job took too much disk space.
  - weak: {is: job.submit-line, where: {name: request_disk}}
    supports: true
    says: The submit file asks for {value}.

produces: [job-held, job-lost, job-evicted, job-ends-early, policy-acts]
explains: [hold.machine-policy, evict.by-policy]

fixes:
  - title: Ask for more disk space
    who: owner
    role: submit
    submit: {request_disk: "{more_disk|NUMBER} KB"}
    steps:
      - text: See what the jobs had used when they were stopped, in KB. The real peak may be higher.
        command: condor_q {jobs|JOB} -af DiskUsage RequestDisk
        version: ">= 7.9.0"
        older: condor_q -long {jobs|JOB}
      - text: Give the jobs that are already queued the same amount. The number is in kilobytes.
        command: condor_qedit {job_set|JOB} RequestDisk {more_disk|NUMBER}
      - {use: release-job}
    risk: Fewer machines suit a larger request. A job that deletes its temporary files as it goes needs less.

healed:
  says: The job runs to its end without being held.
  seen: [job.got-to-its-end, job.resubmitted]
  quiet: 4h

tests:
  fires:
    - name: a hold reason
      confidence: certain
      files: {pasted.txt: "Job has exceeded allocated disk (2.00 GB). Consider increasing the value of request_disk."}
    - {name: the bare code, files: {pasted.txt: Code 21 Subcode 104}}
    - name: the job is released and runs to its end
      headline: Job 41.0 used more disk space than requested
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              Error from slot1@node2: disk usage exceeded request_disk
          ...
          013 (041.000.000) 2024-05-06 14:10:00 Job was released.
          ...
          005 (041.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
    - {name: a site's own words, files: {pasted.txt: 'HoldReason = "Scratch disk above what was booked"'}}
  near_misses:
    - {name: memory is the resource, files: {pasted.txt: "Error from slot1@node2: memory usage exceeded request_memory"}}
