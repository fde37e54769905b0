id: job.output-destination-missing
title: The folder for the job's output is missing or not writable
explanation: >-
  The job's output should go to {path|a file on the submit machine}, and that file cannot be created. HTCondor does not
  make the folders that "output =", "error =" or "transfer_output_remaps =" name.
symptoms: [jobs-held, submit-fails]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/file-transfer.html
tell_apart: As the job's owner, try to create a file in that folder.
ask_for: [joblog, submit, shadow]

evidence:
  - weight: states
    when:
      event: transfer.write-failed
      where: {receiver: [SHADOW, TOOL], errno: [2, 3, 20]}
      unless: {path: {matches: '^[F-Zf-z]:|(?i)[\\/]spool[\\/]'}}
    says: The submit machine could not create {path}, because the folder {path.parent|for it} does not exist.
  - weight: strong
    when:
      any:
        - {event: transfer.write-failed, where: {receiver: [SHADOW, TOOL], errno: [13, 21, 30]}}
        - {event: hold.stream-failed, where: {stream: [output, error], errno: [2, 3, 20, 21]}}
        - {event: submit.cannot-open, where: {flags: {not: ["00", "0100000"]}, reason: {matches: "No such|denied|directory"}}}
        - event: [transfer.write-failed, transfer.create-failed]
          where: {receiver: {known: false}, errno: 2, daemon: {not: starter}}
          without: [{event: transfer.write-failed, where: {receiver: {known: true}}, within: 1m}]
      unless: {path: {matches: '^[F-Zf-z]:|dir_\d+|(?i)[\\/]spool[\\/]'}}
    says: The output file {path} could not be created.
  - weight: fair
    when:
      any:
        - {event: hold.stream-failed, where: {stream: [output, error]}, unless: {errno: {not: 13}}}
        - {event: [transfer.write-failed, hold.stream-failed], where: {errno: [2, 3], path: {matches: '^[F-Zf-z]:'}}, unless: {stream: input}}
        - {event: transfer.write-failed, where: {receiver: {known: false}, errno: 13}}
        - {event: transfer.write-failed, where: {receiver: SHADOW, errno: {known: false}}}
        - {event: transfer.write-failed, where: {receiver: SHADOW, errno: 122}}
      unless: {path: {matches: 'dir_\d+'}}
    says: The job's account could not write {path|an output file}.
  - weight: fair
    when:
      event: hold.code
      where: {hold_code: [7, 9, 12]}
      unless: {subcode: {not: [2, 13]}}
      without:
        - {event: [transfer.*-failed, transfer.no-plugin, transfer.too-large, hold.stream-failed], within: 1m}
        - {event: hold.subcode, where: {subcode: {not: [2, 13]}}, within: 1s}
    says: Hold code {hold_code} can mean that an output file could not be created.
  - weight: fair
    when: {event: submit.file-closed, where: {access: writable}}
    says: condor_submit warned that {path} cannot be written.

explains: [transfer.broken, transfer.create-failed, transfer.failed, hold.streams-not-opened,
           starter.job-not-started, job.shadow-exception,
           job.remote-error, shadow.job-held, schedd.job-held, job.held, job.evicted, shadow.exited,
           starter.shadow-unreachable]
leads_to: [job.execute-node-lost]

fixes:
  - title: Create the folder, then release the job
    role: submit
    steps:
      - text: >-
          Create it as the job's owner. If it exists, give the owner permission to write there, and check the owner's quota.
        command: {linux: 'mkdir -p "{path.parent|FOLDER}"', windows: 'mkdir "{path.parent|FOLDER}"'}
      - {use: release-job}
    risk: A released job runs again from its start.
  - title: Correct the path in the submit file
    role: submit
    steps:
      - Check "output =", "error =" and "transfer_output_remaps =". Then submit the job again.

healed:
  says: The job ends with "Job terminated" in its event log, and its output is back.
  seen: {event: [job.terminated, shadow.job-terminated], same: job}
  quiet: 1h

tests:
  fires:
    - name: a hold reason
      confidence: certain
      files:
        pasted.txt: "Transfer output files failure at access point desk4 while receiving files from execution point slot1@node2. Details: writing to file /home/ana/res/a.out: (errno 2) No such file or directory"
    - name: refused at submission
      files:
        pasted.txt: |
          ERROR: Can't open "/home/ana/res/1.out"  with flags 01101 (No such file or directory)
    - name: a warning at submission
      files: {pasted.txt: "WARNING: File /data/mia/out/a.txt is not writable by condor."}
  near_misses:
    - name: the disk is full
      files:
        pasted.txt: "SHADOW at 192.0.2.4 failed to write to file /home/ana/a.out: (errno 28) No space left on device"
