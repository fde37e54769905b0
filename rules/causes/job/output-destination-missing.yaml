format: 2
id: job.output-destination-missing
title: The folder for the job's output is missing or not writable
headline: The output of {jobs|a job} cannot be written to {path.parent|its folder}
explanation: >-
  The job's output should go to {path|a file on the submit machine}, and that file cannot be created. HTCondor does not
  make the folders that "output =", "error =" or "transfer_output_remaps =" name.
symptoms: [jobs-held, submit-fails]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/file-transfer.html
tell_apart: As the job's owner, try to create a file in that folder.
ask_for: [joblog, submit, shadow]

about: job
per: path.parent
evidence:
  - states: {event: transfer.write-failed, where: {receiver: [SHADOW, TOOL], errno: [2, 3, 20]},
             unless: {path: {matches: '(?i)[\\/]spool[\\/]'}}}
    unless: [path.on-a-late-drive]
    follows: [job-paths-fail]
    says: The submit machine could not create {path}, because the folder {path.parent|for it} does not exist.
  - strong:
      any:
        - {event: transfer.write-failed, where: {receiver: [SHADOW, TOOL], errno: [13, 21, 27, 30]}}
        - {event: hold.stream-failed, where: {stream: [output, error], errno: [2, 3, 20, 21]}}
        - {event: submit.cannot-open, where: {flags: {not: ["00", "0100000"]}, reason: {matches: "No such|denied|directory"}}}
        - [{event: [transfer.write-failed, transfer.create-failed],
            where: {receiver: {known: false}, errno: 2, daemon: {not: starter}}},
           {event: transfer.write-failed, need: unless, within: 1m, where: {receiver: {known: true}}}]
      unless: {path: {matches: '^[F-Zf-z]:|dir_\d+|(?i)[\\/]spool[\\/]'}}
    says: The output file {path} could not be created.
  - fair:
      any:
        - {event: hold.stream-failed, where: {stream: [output, error]}, unless: {errno: {not: 13}}}
        - [{event: [transfer.write-failed, hold.stream-failed], where: {errno: [2, 3]}, unless: {stream: input}},
           path.on-a-late-drive]
        - {event: transfer.write-failed, where: {receiver: {known: false}, errno: 13}}
        - {event: transfer.write-failed, where: {receiver: SHADOW}, unless: {errno: {not: 122}}}
      unless: {path: {matches: 'dir_\d+'}}
    says: The job's account could not write {path|an output file}.
  - fair: {is: job.hold-code-alone, where: {hold_code: [7, 9, 12]}, unless: {subcode: {not: [2, 13]}}}
    says: Hold code {hold_code} can mean that an output file could not be created.
  - fair: {event: submit.file-closed, where: {access: writable}}
    says: condor_submit warned that {path} cannot be written.
  - fair: {is: job.transfer-broke-unexplained, where: {text: {matches: "output files failure at (the )?access point"}}}
    says: The submit machine failed as it received the output. A missing folder is the commonest reason.
  - weak: {where: {event: transfer.broken}}
    supports: true
    says: The fault was on the receiving side, so the job had made its files.

produces: [job-held, job-lost]
follows: [job-paths-fail, job-files-fail]
explains: [transfer.broken, transfer.create-failed, transfer.failed, hold.streams-not-opened]

fixes:
  - title: Name a file, not a folder
    number: 2
    when: {where: {errno: 21}}
    who: owner
    role: submit
    steps: ["{path|The output} is a folder. Move it away and release the job, or give the output a file's name and submit again.", {use: release-job}]
  - title: Let the job's owner write there
    number: 5
    when: {where: {text: {matches: "Permission denied|Access is denied|Read-only file"}}}
    who: owner
    role: submit
    steps:
      - text: The folder, or an old file of that name, may not be written. Give the owner that right, or choose another folder.
        command: {linux: 'ls -ld "{path.parent|FOLDER}"', windows: 'icacls "{path.parent|FOLDER}"'}
      - {text: "On AFS, or NFS with Kerberos, the ticket may have expired. Get a new one.", command: kinit, platform: linux}
      - {use: release-job}
    risk: A released job runs again from its start.
  - title: Write fewer or smaller files there
    number: 6
    when: {where: {errno: 27}}
    who: owner
    role: submit
    steps:
      - The file is larger than that disk allows. On AFS, the same error means that the folder has too many files.
      - Move files out of {path.parent|the folder} and release the job, or send the output elsewhere and submit again.
      - {use: release-job}
  - title: Create the folder, then release the job
    who: owner
    role: submit
    steps:
      - text: >-
          Create it as the job's owner. If it exists, give the owner permission to write there.
        command: {linux: 'mkdir -p "{path.parent|FOLDER}"', windows: 'mkdir "{path.parent|FOLDER}"'}
      - {use: release-job}
    risk: A released job runs again from its start.
  - title: Correct the path in the submit file
    who: owner
    role: submit
    steps:
      - Check "output =", "error =" and "transfer_output_remaps =". Then submit the job again.
  - title: Have HTCondor bring the output back
    number: 3
    when: {where: &there {event: hold.stream-failed}}
    who: owner
    role: submit
    submit: {should_transfer_files: "YES"}
    steps: ["This helps if the folder exists here, and the execute machine does not see it. Remove the held job and submit again."]
  - title: Mount the share on the execute machine
    number: 4
    when: {where: *there}
    role: execute
    steps:
      - Without file transfer, the execute machine opens {path|the file} itself. If the folder is missing only there, mount its share.
      - {use: release-job}

healed:
  says: The job ends with "Job terminated" in its event log, and its output is back.
  seen: [job.got-to-its-end, job.resubmitted]
  quiet: 1h

tests:
  fires:
    - name: a hold reason
      confidence: certain
      files:
        pasted.txt: >-
          Transfer output files failure at access point desk4 while receiving files from execution point slot1@node2. Details:
          writing to file /home/ana/res/a.out: (errno 2) No such file or directory
    - name: refused at submission
      files:
        pasted.txt: |
          ERROR: Can't open "/home/ana/res/1.out"  with flags 01101 (No such file or directory)
    - name: a warning at submission
      files: {pasted.txt: "WARNING: File /data/mia/out/a.txt is not writable by condor."}
    - name: the job is released and runs to its end
      headline: The output of job 41.0 cannot be written to /home/mia/res
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              SHADOW at 10.1.0.4 failed to write to file /home/mia/res/a.out: (errno 2) No such file or directory
          ...
          013 (041.000.000) 2024-05-06 14:10:00 Job was released.
          ...
          005 (041.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
  near_misses:
    - name: the disk is full
      files:
        pasted.txt: "SHADOW at 192.0.2.4 failed to write to file /home/ana/a.out: (errno 28) No space left on device"
    - name: the folder is on a drive that may be a mapped share
      confidence: possible
      files:
        desk4/ShadowLog: >
          05/06/24 14:00:00 (41.0) (700): SHADOW at 10.1.0.4 failed to write to file P:\res\a.out: (errno 2) No such file or
          directory
    - name: the file could not be made on the execute machine
      files:
        desk4/ShadowLog: >
          05/06/24 14:00:00 (41.0) (700): get_file(): Failed to open file /data/in/a.dat, errno = 2: No such file or directory.

          05/06/24 14:00:00 (41.0) (700): STARTER at 10.1.0.31 failed to write to file /data/in/a.dat: (errno 2) No such file or
          directory
