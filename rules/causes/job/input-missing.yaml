id: job.input-missing
title: An input file of the job is missing or unreadable
explanation: >-
  Before a job starts, HTCondor sends its input files from the submit machine. It could not read {path|one of them}. The
  name may be misspelt, or the file was moved after submission. Names in transfer_input_files are separated by commas,
  and are relative to the job's working folder.
symptoms: [jobs-held, submit-fails, jobs-restart]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/file-transfer.html
tell_apart: Read the whole hold reason with condor_q -hold and the job id. It names the file, and the side that could not read it.
ask_for: [joblog, submit, shadow]

evidence:
  - weight: states
    when:
      any:
        - {event: transfer.read-failed, where: {sender: [SHADOW, TOOL, SUBMIT, C_GAHP_WORKER_THREAD], errno: [2, 3, 20]}}
        - {event: submit.cannot-open, where: {flags: ["00", "0100000"]}}
      unless: {path: {matches: '^[F-Zf-z]:'}}
    says: The submit machine could not open the input file {path}.
  - weight: strong
    when:
      any:
        - {event: transfer.read-failed, where: {sender: [SHADOW, TOOL], errno: [1, 13, 21, 22]}}
        - {event: hold.stream-failed, where: {stream: input}, unless: {errno: 13}}
        - event: [transfer.read-failed, transfer.open-failed]
          where: {sender: {known: false}, errno: [2, 13], path: {not: {matches: 'dir_\d+'}}, daemon: {not: starter}}
          without: [{event: transfer.read-failed, where: {sender: {known: true}}, within: 1m}]
      unless: {path: {matches: '^[F-Zf-z]:'}}
    says: The job's input {path} could not be read.
  - weight: fair
    when:
      any:
        - {event: transfer.read-failed, where: {path: {matches: '^[F-Zf-z]:'}}, unless: {sender: STARTER}}
        - {event: submit.cannot-open, where: {flags: "00", path: {matches: '^[F-Zf-z]:'}}}
        - {event: hold.stream-failed, where: {stream: input, errno: 13}}
        - event: transfer.broken
          where: {direction: input, daemon: {not: [shadow, starter]}}
          without: [{event: [transfer.*-failed, transfer.no-plugin, transfer.too-large, socket.*-failed, connect.failed]}]
    says: The job did not get {path|its input files}.
  - weight: fair
    when:
      event: hold.code
      where: {hold_code: [8, 10, 13]}
      unless: {subcode: {not: [2, 13]}}
      without:
        - {event: [transfer.*-failed, transfer.no-plugin, transfer.too-large, hold.stream-failed], within: 1m}
        - {event: hold.subcode, where: {subcode: {not: [2, 13]}}, within: 1s}
    says: Hold code {hold_code} means that a file could not be read for the job, most often an input file.
  - weight: fair
    when:
      event: transfer.failed
      where: {text: {contains: Failed to transfer files}}
      without:
        - event: [transfer.*-failed, transfer.broken, transfer.no-plugin, transfer.too-large, file.no-space, socket.*-failed,
                  socket.closed, connect.failed, "auth.*-failed", sec.denied]
          within: 1m
    says: The job did not get its input files, and nothing here says why. The ShadowLog names the file and the error.
  - weight: fair
    when: {event: submit.file-closed, where: {access: readable}}
    says: condor_submit warned that {path} cannot be read.
  - weight: weak
    supports: true
    when: {event: hold.code, where: {hold_code: 13}, without: [{event: transfer.read-failed}]}
    says: Since version 10, code 13 in the queue is always about input.

explains: [transfer.broken, transfer.open-failed, transfer.read-failed, transfer.failed, hold.streams-not-opened,
           starter.job-not-started, job.shadow-exception,
           job.remote-error, shadow.job-held, schedd.job-held, job.held, job.evicted, shadow.exited,
           starter.shadow-unreachable]
leads_to: [job.execute-node-lost]

fixes:
  - title: Put the file in place, then release the job
    role: submit
    steps:
      - text: See whether the file is there, and whether the job's owner can read it.
        command: {linux: 'ls -l "{path|FILE}"', windows: 'icacls "{path|FILE}"'}
      - {use: release-job}
  - title: Correct the name in the submit file
    role: submit
    steps:
      - Check "transfer_input_files =" and "input =". Put commas between names and no quotes around them.
      - Remove the held job and submit it again.

healed:
  says: The job starts and runs to its end without being held.
  seen: {event: [job.terminated, shadow.job-terminated], same: job}
  quiet: 1h

tests:
  fires:
    - name: the old wording
      confidence: certain
      files:
        pasted.txt: 'SHADOW at 192.0.2.4 failed to send file(s) to <192.0.2.9:4101>: error reading from C:\jobs\in.csv: (errno 2) No such file or directory'
    - name: the new wording
      confidence: certain
      files:
        pasted.txt: "Transfer input files failure at access point desk4 while sending files to execution point slot1@node2. Details: reading from file /home/ana/in.csv: (errno 2) No such file or directory"
    - {name: the bare code, confidence: possible, files: {pasted.txt: HoldReasonCode = 13}}
    - name: the transfer fails with no reason
      confidence: possible
      files: {node2/StarterLog.slot1: '03/04/24 10:00:01 ERROR "Failed to transfer files" at line 9 in file jic_shadow.cpp'}
    - name: a warning at submission
      files: {pasted.txt: "WARNING: File /data/mia/in.dat is not readable by condor."}
  near_misses:
    - name: the starter is the reader
      files:
        pasted.txt: |
          STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: error reading from /scratch/dir_88/a.out: (errno 2) No such file or directory; SHADOW failed to receive file(s) from <192.0.2.9:4101>
          Code 13 Subcode 2
    - name: the transfer fails because the connection is lost
      files:
        node2/StarterLog.slot1: |
          03/04/24 10:00:01 condor_read() failed: recv(fd=9) returned -1, errno = 104 Connection reset by peer, reading 5 bytes from <192.0.2.7:9618>.
          03/04/24 10:00:01 ERROR "Failed to transfer files" at line 9 in file jic_shadow.cpp
