format: 2
id: job.input-missing
title: An input file of the job is missing or unreadable
headline: "{jobs|A job} cannot start: {path.base|an input file} is missing or unreadable"
explanation: >-
  Before a job starts, HTCondor sends its input files from the submit machine. It could not read {path|one of them}. The
  name may be misspelt, or the file was moved after submission. Names in transfer_input_files are separated by commas,
  and are relative to the job's working folder.
symptoms: [jobs-held, submit-fails, jobs-restart]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/file-transfer.html
tell_apart: Read the whole hold reason with condor_q -hold and the job id. It names the file, and the side that could not read it.
ask_for: [joblog, submit, shadow]

about: job
per: path
evidence:
  - states:
      any:
        - {event: transfer.read-failed, where: {sender: [SHADOW, TOOL, SUBMIT, C_GAHP_WORKER_THREAD], errno: [2, 3, 20]}}
        - {event: submit.cannot-open, where: {flags: ["00", "0100000"]}}
    unless: [path.on-a-late-drive]
    headline: "{jobs|A job} cannot start: {path.base|an input file} is missing"
    follows: [job-paths-fail]
    says: The submit machine could not open the input file {path}.
  - strong:
      any:
        - {event: transfer.read-failed, where: {sender: [SHADOW, TOOL], errno: [1, 13, 21, 22]}}
        - {event: transfer.read-failed, where: {text: {contains: symlinks to directories}}, unless: {sender: STARTER}}
        - {event: hold.stream-failed, where: {stream: input}, unless: {errno: 13}}
        - {is: job.read-failed-somewhere, where: {errno: [2, 13], path: {not: {matches: 'dir_\d+'}}, daemon: {not: starter}}}
    unless: [path.on-a-late-drive]
    says: The job's input {path} could not be read.
  - fair:
      any:
        - [{event: transfer.read-failed, unless: {sender: STARTER}}, path.on-a-late-drive]
        - [{event: submit.cannot-open, where: {flags: "00"}}, path.on-a-late-drive]
        - {event: hold.stream-failed, where: {stream: input, errno: 13}}
        - {is: job.transfer-broke-unexplained, where: {direction: input}}
    says: The job did not get {path|its input files}.
  - fair: {is: job.hold-code-alone, where: {hold_code: [8, 10, 13]}, unless: {subcode: {not: [2, 13]}}}
    says: Hold code {hold_code} means that a file could not be read for the job, most often an input file.
  - fair: job.transfer-failed-unexplained
    says: The job did not get its input files, and nothing here says why. The ShadowLog names the file and the error.
  - fair: {event: submit.file-closed, where: {access: readable}}
    says: condor_submit warned that {path} cannot be read.
  - fair: {event: transfer.write-failed, where: {receiver: STARTER, errno: [2, 20, 21]}}
    says: The execute machine could not place the input {path.base}. Two inputs may have the same name.
  - weak: {is: job.hold-code-alone, where: {hold_code: 13}}
    supports: true
    says: Since version 10, code 13 in the queue is always about input.

produces: [job-held, job-lost]
follows: [job-paths-fail, job-files-fail]
explains: [transfer.broken, transfer.open-failed, transfer.read-failed, transfer.failed, hold.streams-not-opened]

fixes:
  - title: Take the quotes or the comment out of the list of files
    number: 2
    who: owner
    role: submit
    from: {fact: submit-problem, where: {kind: not-plain, name: [transfer_input_files, input]}}
    mend: true
    steps: [{text: "Remove the held jobs, and submit again.", command: "condor_rm {jobs|JOB}"}]
  - title: Let the job's owner read the file
    number: 3
    when: {where: {errno: [1, 13]}}
    who: owner
    role: submit
    steps:
      - "{path|The file} is there, but may not be read. Give the owner that right, also for the folders above it. On AFS or NFS with Kerberos, run kinit."
      - {use: release-job}
  - title: Name a real folder or a file
    number: 4
    when: {where: {errno: 21}}
    who: owner
    role: submit
    steps: ['HTCondor does not follow a link to a folder, and "input =" must name a file. Correct {path|the name} and submit again.']
  - title: Put the file in place, then release the job
    who: owner
    role: submit
    steps:
      - text: See whether the file is there, and whether the job's owner can read it.
        command: {linux: 'ls -l "{path|FILE}"', windows: 'icacls "{path|FILE}"'}
      - {use: release-job}
  - title: Correct the name in the submit file
    who: owner
    role: submit
    steps:
      - Check "transfer_input_files =" and "input =". Put commas between names and no quotes around them.
      - Remove the held job and submit it again.

healed:
  says: The job starts and runs to its end without being held.
  seen: [job.started, job.got-to-its-end, job.resubmitted]
  quiet: 1h

tests:
  fires:
    - name: the old wording
      confidence: certain
      files:
        pasted.txt: >-
          SHADOW at 192.0.2.4 failed to send file(s) to <192.0.2.9:4101>: error reading from C:\jobs\in.csv: (errno 2) No such
          file or directory
    - name: the new wording
      confidence: certain
      files:
        pasted.txt: >-
          Transfer input files failure at access point desk4 while sending files to execution point slot1@node2. Details: reading
          from file /home/ana/in.csv: (errno 2) No such file or directory
    - {name: the bare code, confidence: possible, files: {pasted.txt: HoldReasonCode = 13}}
    - name: the transfer fails with no reason
      confidence: possible
      files: {node2/StarterLog.slot1: '03/04/24 10:00:01 ERROR "Failed to transfer files" at line 9 in file jic_shadow.cpp'}
    - name: a warning at submission
      files: {pasted.txt: "WARNING: File /data/mia/in.dat is not readable by condor."}
    - name: the job is released and starts
      headline: "Job 41.0 cannot start: in.csv is missing"
      ongoing: false
      files:
        fit.log: >
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.

          SHADOW at 10.1.0.4 failed to send file(s) to <10.1.0.31:9618>: error reading from /home/mia/in.csv: (errno 2) No such
          file or directory

          ...

          013 (041.000.000) 2024-05-06 14:10:00 Job was released.

          ...

          001 (041.000.000) 2024-05-06 14:11:00 Job executing on host: <10.1.0.31:9618>

          ...

          006 (041.000.000) 2024-05-06 14:11:10 Image size of job updated: 9000

          ...
    - name: only a job that was submitted earlier runs to its end
      files:
        fit.log: >
          000 (040.000.000) 2024-05-06 13:00:00 Job submitted from host: <10.1.0.4:9618>

          ...

          012 (041.000.000) 2024-05-06 14:00:00 Job was held.

          SHADOW at 10.1.0.4 failed to send file(s) to <10.1.0.31:9618>: error reading from /home/mia/in.csv: (errno 2) No such
          file or directory

          ...

          005 (040.000.000) 2024-05-06 14:20:00 Job terminated.

          (1) Normal termination (return value 0)

          ...
  near_misses:
    - name: the starter is the reader
      files:
        pasted.txt: >
          STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: error reading from /scratch/dir_88/a.out: (errno 2) No
          such file or directory; SHADOW failed to receive file(s) from <192.0.2.9:4101>

          Code 13 Subcode 2
    - name: the transfer fails because the connection is lost
      files:
        node2/StarterLog.slot1: >
          03/04/24 10:00:01 condor_read() failed: recv(fd=9) returned -1, errno = 104 Connection reset by peer, reading 5 bytes
          from <192.0.2.7:9618>.

          03/04/24 10:00:01 ERROR "Failed to transfer files" at line 9 in file jic_shadow.cpp
    - name: the file is on a drive that may be a mapped share
      confidence: possible
      files:
        desk4/ShadowLog: >
          05/06/24 14:00:00 (41.0) (700): SHADOW at 10.1.0.4 failed to send file(s) to <10.1.0.31:9618>: error reading from
          P:\data\in.csv: (errno 2) No such file or directory
    - name: the standard input is on such a drive
      files:
        desk4/ShadowLog: |
          05/06/24 14:00:00 (41.0) (700): Failed to open 'P:\data\in.csv' as standard input: No such file or directory (errno 2)
