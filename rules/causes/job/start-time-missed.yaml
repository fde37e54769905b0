format: 2
id: job.start-time-missed
title: The job missed the time at which it was to start
headline: "{jobs|A job} missed the time at which it was to start"
explanation: >-
  With deferral_time or cron_ lines, a job must be on a machine when its time comes. This one got there later, as happens
  when the pool is busy or a clock is wrong. By default not even a second's delay is allowed.
symptoms: [jobs-held]
checked: source
manual: https://htcondor.readthedocs.io/en/latest/users-manual/job-scheduling.html
ask_for: [joblog, submit]

about: job
evidence:
  - states: hold.missed-start
    says: The job reached its machine after its start time.
  - strong: {is: job.hold-code-alone, where: {hold_code: 20}}
    says: Hold code 20 means that the job missed its start time.

produces: [job-held, job-lost]

fixes:
  - title: Allow a late start, and look for a machine earlier
    who: owner
    role: submit
    submit: {deferral_window: 600, deferral_prep_time: 300}
    steps: ["Both are in seconds. Check that the start time is still to come, remove the held job and submit again."]
    risk: The job holds a slot while it waits for its time.

healed:
  says: The job starts at its time.
  seen: [job.got-to-its-end, job.resubmitted]
  quiet: 24h

tests:
  fires:
    - {name: a hold reason, confidence: certain, files: {pasted.txt: "Error from slot1@node2: Job 31.0 missed its execution time."}}
    - {name: the bare code, files: {pasted.txt: Code 20 Subcode 0}}
  near_misses:
    - name: late, but within the window
      files: {node2/StarterLog.slot1: "05/06/24 10:00:00 Job 31.0 missed its execution time but is within the 600 seconds window"}
