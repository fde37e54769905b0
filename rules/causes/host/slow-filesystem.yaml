format: 2
id: host.slow-filesystem
title: A slow disk or network drive stalls a daemon
headline: A slow disk or network drive stalls a daemon on {subject|the machine}
explanation: >-
  The schedd waits for the disk each time it changes the job queue or a job's event log, and answers nobody meanwhile.
  Here single writes take seconds. The folder is on a network drive, or the disk is failing or busy with other work.
symptoms: [slow, commands-fail, submit-fails, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/logging.html#directories
tell_apart: Check whether SPOOL, LOG or the jobs' event logs are on a network drive, and how busy that disk is.
ask_for: [schedd, master]
debug:
  daemon: schedd
  flags: D_FULLDEBUG
  why: The schedd then logs every write that takes more than a few seconds.
  skip_if: {event: file.slow}

about: machine
evidence:
  - strong: {event: file.slow, where: {seconds: {min: 5}}}
    says: One write to {what} on {host|the machine} took {seconds} seconds.
  - strong: {event: file.lock-wait, where: {percent: {min: 10}}}
    says: A daemon spent {percent}% of its time waiting to write to its log.
  - fair: {event: file.slow, where: {seconds: {min: 5}}, at_least: 3}
    says: That happened again and again.
  - fair: {any: [{event: file.lock-wait, where: {percent: {max: 9.99}}}, file.stale-handle]}
    says: A daemon was held up by the disk that holds its files.
  - fair: {event: host.lock-refused, where: {errno: 37}}
    says: The file system has no lock to give, which is typical of NFS.
  - weak: daemon.not-responding
    says: A daemon hung, and a disk that does not answer is a common reason.

produces: [daemon-stalls, daemon-unreachable]
explains: [negotiator.submitter-skipped]

fixes:
  - title: Keep HTCondor's busy files on a fast local disk
    steps:
      - {text: See where they are., command: condor_config_val SPOOL LOG LOCK}
      - Stop HTCondor, move any that is on a network drive to a local disk, change its setting and start again.
      - In submit files, point "log =" at a local disk too.
      - If they are local already, look for a backup, a virus scan or jobs that keep the disk busy, and check its health.
  - title: Stop waiting for each write to a job's event log
    when: {version: ">= 8.2"}
    role: submit
    set: {ENABLE_USERLOG_FSYNC: "False"}
    risk: After a power cut the last events may be missing, which can confuse DAGMan. It is the default in new releases.

healed:
  says: Commands answer at once and no slow write is logged for an hour.
  quiet: 1h

tests:
  fires:
    - name: one pasted line
      confidence: likely
      files: {pasted.txt: "UserLog::doWriteEvent(): fsyncing file took 14 secs"}
    - name: waiting for the log
      headline: A slow disk or network drive stalls a daemon on desk4
      files:
        desk4/SchedLog: >-
          05/06/24 10:00:00 WARNING: child process 88 reports that it has spent 31.5% of its time waiting for a lock to its log
          file.
    - name: locks on NFS
      files: {pasted.txt: "FileLock::obtain(1) failed - errno 37 (No locks available)"}
  near_misses:
    - name: a short wait
      files: {SchedLog: "05/06/24 10:00:00 actOnJobs(): CommitTransaction() took 1 seconds to run"}
