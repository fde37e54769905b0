format: 2
id: job.iwd-inaccessible
title: The job's working folder cannot be reached
headline: "{jobs|A job} cannot start: HTCondor cannot use {path|the given folder} as the working folder"
explanation: >-
  Every job has a working folder: the one it was submitted from, or its initialdir. HTCondor enters it as the job's owner
  each time the job starts. The folder was moved or deleted, is closed to that account, or is on a share that is not there.
symptoms: [jobs-held, submit-fails, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/submitting-a-job.html
tell_apart: >-
  As the job's owner, open the folder on the submit machine. If the job does not transfer its files, try it on the execute
  machine too.
ask_for: [joblog, shadow]

about: job
per: path
evidence:
  - states: {event: &failed [hold.iwd-failed, submit.no-directory], where: {path: {not: {matches: '^[D-Zd-z]:|^\\\\'}}}}
    says: HTCondor could not enter the working folder {path}.
  - strong:
      any:
        - {event: *failed, where: {path: {matches: '^[DEde]:|^\\\\'}}}
        - [{event: hold.iwd-failed, where: {path: {known: false}}},
           {event: hold.iwd-failed, need: unless, where: {path: {known: true}}}]
    says: HTCondor could not enter {path|the job's working folder}.
  - strong: {is: job.hold-code-alone, where: {hold_code: 14}}
    says: Hold code 14 means that the working folder could not be entered.
  - fair: [{event: *failed}, path.on-a-late-drive]
    says: HTCondor could not enter the working folder {path}.
  - fair: {event: hold.windows-spawn-failed, where: {win32: 267}, unless: {daemon: [master, startd]}}
    says: Windows refused the folder in which the job was to start (error 267).
  - fair: win.share-as-folder
    says: The job's batch file cannot use a network share as its working folder.

produces: [job-held, job-lost, job-paths-fail]
follows: [drive-unseen, job-account-wrong]
explains: [hold.user-log-failed]

fixes:
  - title: Restore the folder, then release the job
    who: owner
    role: submit
    steps:
      - Bring back {path|the folder}, or mount its share. The job's owner must be able to read and write there.
      - {use: release-job}
  - title: Submit from a folder on a local disk
    who: owner
    role: submit
    steps:
      - Copy the job's files to a local folder that will stay, correct any "initialdir =" line, and submit from there.
      - text: If the execute machines cannot see that folder, add this to the submit file.
        command: should_transfer_files = YES
  - title: Mount the share on the execute machine
    number: 2
    when: {where: {text: {contains: Error from}}}
    role: execute
    steps: ["The execute machine reported this. If {path|the folder} is missing only there, mount its share.", {use: release-job}]

healed:
  says: The job starts and runs to its end without being held.
  seen: [job.started, job.got-to-its-end, job.resubmitted]
  quiet: 1h

tests:
  fires:
    - name: a hold reason
      confidence: certain
      files: {pasted.txt: "Cannot access initial working directory /home/ana/run3: Permission denied"}
    - {name: the bare code, confidence: likely, files: {pasted.txt: Code 14 Subcode 2}}
    - name: Windows refuses the folder
      rank: 2
      files: {pasted.txt: "Create_Process: CreateProcess failed, errno=267"}
    - name: a batch file on a share
      files: {pasted.txt: "UNC paths are not supported.  Defaulting to Windows directory."}
    - name: the job is released and starts
      headline: "Job 41.0 cannot start: HTCondor cannot use /home/mia/run3 as the working folder"
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              Cannot access initial working directory /home/mia/run3: No such file or directory
          ...
          013 (041.000.000) 2024-05-06 14:10:00 Job was released.
          ...
          001 (041.000.000) 2024-05-06 14:11:00 Job executing on host: <10.1.0.31:9618>
          ...
          006 (041.000.000) 2024-05-06 14:11:10 Image size of job updated: 9000
          ...
  near_misses:
    - {name: the starter names its folder, files: {node2/StarterLog: "03/04/24 10:00:01 IWD: /scratch/dir_88"}}
    - name: the line with the path shows a drive that may be a mapped share
      confidence: possible
      files:
        desk4/ShadowLog: |
          05/06/24 14:00:00 (41.0) (700): Could not cd to initial working directory
          05/06/24 14:00:00 (41.0) (700): Cannot access initial working directory P:\run3: Permission denied
