format: 2
id: job.user-log-unwritable
title: The job's event log cannot be written
headline: HTCondor cannot write the event log of {jobs|a job} to {path|its file}
explanation: >-
  HTCondor records what happens to a job in the file that "log =" names, writing as the job's owner. It cannot open
  {path|that file}: the folder is missing, or the owner may not write there. The job is held or runs unrecorded, and
  whatever waits on the log, such as DAGMan, waits for ever.
symptoms: [jobs-held, submit-fails, odd-messages, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/managing-a-job.html
tell_apart: As the job's owner, try to open the file for writing on the submit machine.
ask_for: [shadow, schedd, submit]

about: job
per: path
evidence:
  - strong: {event: &failed [hold.user-log-failed, submit.bad-log]}
    unless: [job.log-drive-absent-or-full]
    says: HTCondor could not open the job's event log {path|file}.
  - strong: {is: job.hold-code-alone, where: {hold_code: 22}}
    says: Hold code 22 means that the event log could not be opened.
  - fair: {any: [[{event: *failed}, path.on-a-late-drive], {event: hold.user-log-failed, where: {errno: [28, 122]}}]}
    says: The event log {path} could not be opened. Its drive may be absent or full.
  - weak: {event: hold.user-log-failed, within: 5s, where: {daemon: [shadow, schedd], errno: {known: false}}}
    supports: true
    says: It gave up on the file, so the job's events go unrecorded.

produces: [job-held]
follows: [job-paths-fail, job-files-fail]

fixes:
  - title: Make the log writable for the job's owner
    who: owner
    role: submit
    steps:
      - Create the folder {path.parent|that the log is in} if it is missing.
      - text: See who may write the file. It must belong to the job's owner, and not be read-only.
        command: {linux: 'ls -l "{path|LOGFILE}"', windows: 'icacls "{path|LOGFILE}"'}
      - {use: release-job}
  - title: Keep the log on a local disk
    who: owner
    role: submit
    submit: {log: "{ask|PATH}"}
    steps:
      - Give a file in a local folder of the owner's, and submit the job again.

healed:
  says: New events appear in the job's log.
  seen: [job.executing, job.resubmitted]
  quiet: 1h

tests:
  fires:
    - name: a hold reason
      confidence: likely
      files: {pasted.txt: Failed to initialize user log to /home/ana/logs/fit.log}
    - name: the shadow's complaint
      headline: HTCondor cannot write the event log of job 31.0 to /home/ana/fit.log
      files:
        desk4/ShadowLog: >
          03/04/24 10:00:01 (31.0) (700): WriteUserLog::initialize: safe_open_wrapper("/home/ana/fit.log") failed - errno 13
          (Permission denied)
    - name: the job's start is then written to its event log
      ongoing: false
      files:
        desk4/ShadowLog: >
          05/06/24 14:00:00 (41.0) (700): WriteUserLog::initialize: safe_open_wrapper("/home/mia/fit.log") failed - errno 13
          (Permission denied)
        fit.log: |
          001 (041.000.000) 2024-05-06 14:10:00 Job executing on host: <10.1.0.31:9618>
          ...
    - name: only another job's start is written
      files:
        desk4/ShadowLog: >
          05/06/24 14:00:00 (41.0) (700): WriteUserLog::initialize: safe_open_wrapper("/home/mia/fit.log") failed - errno 13
          (Permission denied)
        other.log: |
          001 (042.000.000) 2024-05-06 14:10:00 Job executing on host: <10.1.0.31:9618>
          ...
  near_misses:
    - name: the log opens
      files:
        desk4/ShadowLog: "03/04/24 10:00:01 (31.0) (700): WriteUserLog::initialize: opened /home/ana/fit.log successfully"
    - name: the event log is on a drive that may be a mapped share
      confidence: possible
      files:
        desk4/ShadowLog: >
          05/06/24 14:00:00 (41.0) (700): WriteUserLog::initialize: safe_open_wrapper("P:\runs\fit.log") failed - errno 13
          (Permission denied)
