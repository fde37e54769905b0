format: 2
id: job.checkpoint-failed
title: The job's checkpoint could not be saved or read
headline: The checkpoint of {jobs|a job} could not be saved or read
explanation: >-
  A job that saves its own progress exits with checkpoint_exit_code, and HTCondor then stores its checkpoint files. Storing
  them, or fetching them for the next run, failed.
symptoms: [jobs-held]
checked: source
manual: https://htcondor.readthedocs.io/en/latest/users-manual/self-checkpointing-applications.html
tell_apart: Read the StarterLog of the slot from that time. It names the file.
ask_for: [starter, submit]

about: job
evidence:
  - strong: hold.checkpoint-failed
    says: The starter could not store the checkpoint, or found the stored one damaged.
  - strong: {is: job.hold-code-alone, where: {hold_code: 36}}
    says: Hold code 36 means that the job failed to checkpoint.

produces: [job-held, job-lost, job-ends-early]
follows: [job-files-fail, job-paths-fail]

fixes:
  - title: Check the checkpoint's files and where they go
    who: owner
    role: submit
    steps:
      - Check that the program writes every file of transfer_checkpoint_files before it exits with checkpoint_exit_code.
      - If checkpoint_destination is set, check that you may write there, and that it has room.
      - {use: release-job}

healed:
  says: The job runs to its end without being held.
  seen: [job.got-to-its-end, job.resubmitted]
  quiet: 4h

tests:
  fires:
    - {name: a hold reason, files: {pasted.txt: "Error from slot1@node2: Starter failed to upload checkpoint"}}
    - {name: the bare code, files: {pasted.txt: Code 36 Subcode 0}}
  near_misses:
    - {name: a checkpoint that worked, files: {pasted.txt: Code 1025 Subcode 0}}
