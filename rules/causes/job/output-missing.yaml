format: 2
id: job.output-missing
title: The job did not make an output file that it promised
headline: "{jobs|A job} did not create {path.base|an expected output file}"
explanation: >-
  When the job ended, HTCondor could not find {path.base|a file} to send back, although transfer_output_files lists it.
  Most often the program failed before it wrote the file. It may also have used another name or folder.
symptoms: [jobs-held, jobs-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/file-transfer.html
tell_apart: Read the whole hold reason with condor_q -hold and the job id, and the job's own error file.
ask_for: [joblog, submit, starter]

about: job
per: path.base
evidence:
  - states: {event: transfer.read-failed, where: {sender: STARTER, errno: [2, 3, 20]},
             unless: &printed {path: {contains: _condor_std}}}
    says: The job had ended, and {path.base} was not in its folder on the execute machine.
  - strong:
      any:
        - {event: transfer.read-failed, where: {sender: STARTER, errno: [13, 21, 22]}}
        - {is: job.read-failed-somewhere, where: {errno: 2, path: {matches: 'dir_\d+'}}}
      unless: *printed
    says: The execute machine could not read the output file {path.base}.
  - fair: {event: transfer.read-failed, where: {errno: 2, <<: *printed}}
    unless: [{event: [starter.job-not-started, transfer.plugin-failed, hold.exec-failed, hold.container], within: 1m}]
    says: The file that catches what the job prints was gone. The job deleted it, or never started.
  - fair: {is: job.transfer-broke-unexplained, where: {direction: output}}
    says: Sending the job's output back failed. A file that the job never wrote is the commonest reason.
  - fair: {is: job.hold-code-alone, where: {hold_code: [12, 13]}, unless: {subcode: {not: 2}}}
    says: A missing output file gives hold code 12, or 13 before version 10.
  - weak: {is: job.hold-code-alone, where: {hold_code: 12}}
    supports: true
    says: It is the commonest reason for code 12.
  - rules-out: job.got-no-input

produces: [job-held, job-lost]
follows: [job-ends-early]
explains: [transfer.broken, transfer.open-failed, transfer.failed]

fixes:
  - title: Find out why the program did not write the file
    who: owner
    role: submit
    steps:
      - Read the files that "error =" and "output =" name in the submit file. Correct what they show.
      - {use: release-job}
  - title: List the file as the job really writes it
    who: owner
    role: submit
    steps:
      - Correct {path.base|the name} in "transfer_output_files =". Names are relative to the folder that the job starts in.
      - &anew {text: "Remove the held jobs, and submit again.", command: "condor_rm {jobs|JOB}"}
  - title: Let every new file come back, whichever the job writes
    number: 2
    who: owner
    role: submit
    submit: {transfer_output_files: null}
    steps: [*anew]
    risk: Temporary files then come back too, and files in the job's own subfolders do not.

healed:
  says: The job ends with "Job terminated" in its event log, and its output is back.
  seen: [job.got-to-its-end, job.resubmitted]
  quiet: 1h

tests:
  fires:
    - name: the old wording
      confidence: certain
      files:
        pasted.txt: >-
          STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: error reading from /scratch/dir_88/fit.out: (errno 2)
          No such file or directory
    - name: the new wording
      confidence: certain
      files:
        pasted.txt: >-
          Transfer output files failure at execution point slot1@node2 while sending files to access point desk4. Details: reading
          from file /scratch/dir_88/fit.out: (errno 2) No such file or directory
    - {name: the bare code, confidence: possible, files: {pasted.txt: Code 12 Subcode 2}}
    - name: the job is released and runs to its end
      headline: Job 41.0 did not create fit.out
      ongoing: false
      files:
        fit.log: >
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.

          STARTER at 10.1.0.31 failed to send file(s) to <10.1.0.4:9618>: error reading from /x/dir_7/fit.out: (errno 2) No such
          file or directory

          ...

          013 (041.000.000) 2024-05-06 14:10:00 Job was released.

          ...

          005 (041.000.000) 2024-05-06 14:20:00 Job terminated.

          (1) Normal termination (return value 0)

          ...
    - name: only another job runs to its end
      files:
        fit.log: >
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.

          STARTER at 10.1.0.31 failed to send file(s) to <10.1.0.4:9618>: error reading from /x/dir_7/fit.out: (errno 2) No such
          file or directory

          ...

          005 (041.001.000) 2024-05-06 14:20:00 Job terminated.

          (1) Normal termination (return value 0)

          ...
  near_misses:
    - name: the job never ran, for lack of input
      files:
        node2/StarterLog.slot1: >
          03/04/24 10:00:01 (pid:88) DoDownload: SHADOW at 192.0.2.4 failed to send file(s) to <192.0.2.9:4101>: |Error: reading
          from file /home/ana/in.csv: (errno 2) No such file or directory

          03/04/24 10:00:02 (pid:88) DoUpload: STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: |Error: reading
          from file /scratch/dir_88/_condor_stdout: (errno 2) No such file or directory
    - name: the shadow cannot write it
      files:
        pasted.txt: >-
          STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>; SHADOW at 192.0.2.4 failed to write to file
          /home/ana/res/a.out: (errno 2) No such file or directory
    - name: the job never started, so it printed nothing
      files:
        node2/StarterLog.slot1: >
          05/06/24 14:00:00 Failed to start job, exiting

          05/06/24 14:00:00 STARTER at 10.1.0.31 failed to send file(s) to <10.1.0.4:9618>: error reading from
          /x/dir_7/_condor_stdout: (errno 2) No such file or directory
    - name: the input never arrived
      files:
        desk4/ShadowLog: >
          05/06/24 14:00:00 (41.0) (700): Transfer input files failure at access point desk4 while sending files

          05/06/24 14:00:00 (41.0) (700): STARTER at 10.1.0.31 failed to send file(s) to <10.1.0.4:9618>: error reading from
          /x/dir_7/fit.out: (errno 2) No such file or directory
