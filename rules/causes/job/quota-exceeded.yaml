format: 2
id: job.quota-exceeded
title: The user's disk quota is full
headline: The disk quota of the owner of {jobs|the job} is full
explanation: >-
  The job's output and logs are written as its owner, and count towards that user's quota. The quota is used up, in bytes or
  in number of files. The disk itself may have room, and HTCondor needs no restart.
symptoms: [jobs-held, submit-fails]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/file-transfer.html
tell_apart: As the job's owner, try to create a file in the job's folder.
ask_for: [joblog, shadow]

about: job
evidence:
  - states: job.over-quota
    says: "{path|A file of the job} could not be written, because the quota is used up."
  - strong: {is: job.hold-code-alone, where: {hold_code: [7, 9, 12, 22], subcode: 122}}
    says: Subcode 122 means that a quota is used up.

produces: [job-held, job-lost, job-files-fail, job-ends-early, program-fails]
explains: [transfer.broken, transfer.write-failed, transfer.create-failed, transfer.failed, hold.stream-failed,
           hold.streams-not-opened, hold.user-log-failed, submit.cannot-open, submit.bad-log, file.no-space]

fixes:
  - title: Free some of the quota, then release the jobs
    who: owner
    role: submit
    steps:
      - {text: "See what you use, and how much you may. On AFS the command is fs listquota.", command: quota -s, platform: linux}
      - Delete or move files that you no longer need. Leave room for the output of all your jobs.
      - {use: release-job}
    risk: A released job runs again from its start.
  - title: Send the output elsewhere
    who: owner
    role: submit
    steps:
      - Submit from a folder with more room, or list fewer files in transfer_output_files.
  - title: Raise the user's quota
    role: submit
    steps: ["Raise it on the file system that holds {path|the job's folder}. Check the limit on the number of files too."]

healed:
  says: The job ends with "Job terminated" in its event log, and its output is back.
  seen: [job.got-to-its-end, job.resubmitted]
  quiet: 1h

tests:
  fires:
    - name: the output cannot return
      confidence: certain
      files: {pasted.txt: "SHADOW at 192.0.2.4 failed to write to file /home/ana/a.out: (errno 122) Disk quota exceeded"}
    - name: refused at submission
      files: {pasted.txt: 'ERROR: Invalid log file: "/home/ana/fit.log" (Disk quota exceeded)'}
    - {name: the bare code, files: {pasted.txt: Code 12 Subcode 122}}
  near_misses:
    - name: the disk is full
      files: {pasted.txt: "SHADOW at 192.0.2.4 failed to write to file /home/ana/a.out: (errno 28) No space left on device"}
