id: job.user-log-unwritable
title: The job's event log cannot be written
explanation: >-
  HTCondor records what happens to a job in the file that "log =" names, writing as the job's owner. It cannot open
  {path|that file}: the folder is missing, or the owner may not write there. The job is held or runs unrecorded, and
  whatever waits on the log, such as DAGMan, waits for ever.
symptoms: [jobs-held, submit-fails, odd-messages, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/managing-a-job.html
tell_apart: As the job's owner, try to open the file for writing on the submit machine.
ask_for: [shadow, schedd, submit]

evidence:
  - weight: strong
    when:
      event: [hold.user-log-failed, submit.bad-log]
      unless: {path: {matches: '^[F-Zf-z]:'}}
      without: [{event: hold.user-log-failed, where: {errno: [24, 28, 122]}, within: 1m},
                {event: hold.user-log-failed, where: {path: {matches: '^[F-Zf-z]:'}}, within: 1m}]
    says: HTCondor could not open the job's event log {path|file}.
  - weight: fair
    when:
      any:
        - {event: [hold.user-log-failed, submit.bad-log], where: {path: {matches: '^[F-Zf-z]:'}}}
        - {event: hold.user-log-failed, where: {errno: [28, 122]}}
    says: The event log {path} could not be opened. Its drive may be absent or full.
  - weight: strong
    when:
      event: hold.code
      where: {hold_code: 22}
      without:
        - {event: hold.user-log-failed, within: 1m}
    says: Hold code 22 means that the event log could not be opened.
  - weight: weak
    supports: true
    when: {event: hold.user-log-failed, where: {daemon: [shadow, schedd], errno: {known: false}}, within: 5s}
    says: It gave up on the file, so the job's events go unrecorded.

explains: [job.remote-error, shadow.job-held, schedd.job-held, job.held, job.evicted, shadow.exited,
           starter.shadow-unreachable]

fixes:
  - title: Make the log writable for the job's owner
    role: submit
    steps:
      - Create the folder {path.parent|that the log is in} if it is missing.
      - text: See who may write the file. It must belong to the job's owner, and not be read-only.
        command: {linux: 'ls -l "{path|LOGFILE}"', windows: 'icacls "{path|LOGFILE}"'}
      - {use: release-job}
  - title: Keep the log on a local disk
    role: submit
    steps:
      - Point "log =" at a local folder of the owner's, and submit the job again.

healed:
  says: New events appear in the job's log.
  seen: {event: [job.executing, job.terminated], same: job}
  quiet: 1h

tests:
  fires:
    - name: a hold reason
      confidence: likely
      files: {pasted.txt: Failed to initialize user log to /home/ana/logs/fit.log}
    - name: the shadow's complaint
      files:
        desk4/ShadowLog: |
          03/04/24 10:00:01 (31.0) (700): WriteUserLog::initialize: safe_open_wrapper("/home/ana/fit.log") failed - errno 13 (Permission denied)
  near_misses:
    - name: the log opens
      files:
        desk4/ShadowLog: "03/04/24 10:00:01 (31.0) (700): WriteUserLog::initialize: opened /home/ana/fit.log successfully"
