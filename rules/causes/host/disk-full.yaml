format: 2
id: host.disk-full
title: A disk that HTCondor writes to is full
headline: A disk on {subject|the machine} is full
explanation: >-
  HTCondor keeps its logs in LOG, the job queue in SPOOL and the files of running jobs in EXECUTE. A write to one of
  them failed for lack of space. A daemon that cannot write its log or the job queue stops at once.
symptoms: [wont-start, submit-fails, jobs-held, commands-fail, jobs-restart, jobs-idle, machines-missing]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/logging.html#directories
tell_apart:
  - Look at the free space of the LOG, SPOOL and EXECUTE folders.
  - platform: linux
    text: On Linux check inodes (df -i) and quotas too.
ask_for: [master, schedd, crash]

about: machine
evidence:
  - states:
      any:
        - {event: [file.failed, file.error-number], where: {errno: [28, 122]}}
        - {event: [file.failed, file.error-number], where: {errno: 112, platform: windows}}
        - event: file.no-space
          where: {daemon: [master, collector, negotiator, schedd, startd, starter, crash]}
          unless: {text: {matches: "failed to (send|receive) file|Transfer (in|out)put|[Hh]old|cgroup|inotify"}}
    unless: [job.over-quota]
    says: '{host|The machine} had no room left to write {path|a file}.'
  - strong: {event: file.no-space, unless: {text: {matches: "cgroup|inotify|keyring|URL file|using protocol"}}}
    blame: callee
    unless: [job.over-quota]
    says: The system refused a write because the disk or the quota is full.
  - strong:
      - {is: daemon.could-not-log, where: {event: master.child-exited}}
      - {fact: log, within: 1m, where: {cut: true, daemon: [collector, negotiator, schedd, shadow, startd, starter, shared-port]},
         says: A log there breaks off in the middle of a line.}
    says: The {subsystem|daemon} on {host|the machine} stopped because it could not write its log.
  - strong: {any: [{event: check.folder-space, where: {free: {max: 1}}}, check.folder-no-inodes]}
    says: The check found no room left in {knob}, {path}.
  - fair:
      any:
        - [{event: file.logging-failed, where: {text: {contains: Error writing}}},
           {event: file.error-number, need: unless, of: file, within: 2s}]
        - [daemon.could-not-log, {event: file.log-not-opened, need: unless}]
    headline: A disk on {subject|the machine} may be full
    says: A daemon stopped because it could not write its log. A full disk is the usual reason.
  - fair: {event: check.folder-space, where: {free: {min: 2, max: 50}}}
    headline: A disk on {subject|the machine} is nearly full
    says: The check found only {free} MB free in {knob}, {path}.
  - weak: {event: [queue.bad-record, schedd.queue-repaired], after: 1h}
    supports: true
    says: The job queue's last record was cut short, as happens when the disk fills up.
  - weak: {event: check.folder-space, where: {free: {min: 51, max: 1000}}}
    supports: true
    says: "{knob} had only {free} MB free when it was checked."

produces: [daemon-stops, daemon-stalls, daemon-unreachable, own-files-fail, updates-fail, jobs-wait, job-lost,
           job-ends-early, job-files-fail]
explains: [job.held, queue.bad-record, file.logging-failed, file.log-not-opened, file.queue-not-opened, transfer.failed,
           shadow.job-held]

fixes:
  - title: Free some space
    steps:
      - {text: See where HTCondor's folders are., command: condor_config_val LOG SPOOL EXECUTE}
      - text: See which disk is full.
        command: {windows: powershell Get-PSDrive -PSProvider FileSystem, linux: df -h && df -i}
      - >-
        Delete what is not needed there, such as old logs, core files and old history files. Never delete
        job_queue.log: it holds every queued job.
      - {use: restart}
      - {use: release-job, text: Release any job that went on hold for this.}
  - title: Keep 5 GB of the execute disk away from jobs
    role: execute
    set: {RESERVED_DISK: 5000}
    risk: It only lowers the space that is offered to jobs. It does not stop a job that writes more than it asked for.

healed:
  says: The daemons stay up and no write fails for an hour.
  seen:
    - subject.runs-a-whole-job
    - {is: subject.stays-up, where: {affected: $affected}}
    - {event: check.folder-space, of: subject, where: {free: {min: 1000}}}
  quiet: 1h

tests:
  fires:
    - name: the job queue cannot be written
      headline: A disk on desk4 is full
      confidence: certain
      hosts: [desk4]
      files:
        desk4/SchedLog: >-
          05/06/24 10:00:00 ERROR "flush to D:\condor\spool\job_queue.log failed, errno = 28" at line 9 in file log.cpp
    - name: one pasted line
      confidence: likely
      files: {pasted.txt: "write failed: (errno 28) No space left on device"}
    - name: the log cannot be written
      confidence: certain
      files:
        node2/dprintf_failure.STARTD: |
          05/06/24 10:00:00 dprintf() had a fatal error in pid 51
          Error writing debug log
          errno: 28 (No space left on device)
    - name: the check finds no room
      confidence: likely
      files:
        node2/check.txt: |
          CHECK: v1 Folders: SPOOL "/srv/spool" has 0 MB free of 50000 MB.
    - name: the check finds little room
      confidence: possible
      files:
        node2/check.txt: |
          CHECK: v1 Folders: SPOOL "/srv/spool" has 20 MB free of 50000 MB.
    - name: a log breaks off as its daemon exits with 44
      confidence: likely
      files:
        node2/MasterLog: "05/06/24 10:00:05 The STARTD (pid 51) exited with status 44\n"
        node2/StartLog: "05/06/24 10:00:00 slot1: Request accepted.\n05/06/24 10:00:05 slot1: Remote ow"
    - name: a shadow cannot write its log
      rank: 2
      files: {pasted.txt: "Shadow pid 700 for job 8.0 exited with status 44"}
    - name: the schedd stays up after space was freed
      ongoing: false
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 failed to open log /srv/spool/job_queue.log, errno = 28
          05/06/24 14:10:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
          05/06/24 14:15:00 Number of Active Workers 0
    - name: a job that began before it comes to its end
      files:
        node2/StartLog: "05/06/24 14:00:00 failed to open log /srv/spool/startd_history, errno = 28"
        node2/StarterLog.slot1: |
          05/06/24 13:50:00 Create_Process succeeded, pid=5124
          05/06/24 14:00:01 Process exited, pid=5124, status=0
    - name: a job that begins after it comes to its end
      ongoing: false
      files:
        node2/StartLog: "05/06/24 14:00:00 failed to open log /srv/spool/startd_history, errno = 28"
        node2/StarterLog.slot1: |
          05/06/24 14:05:00 Create_Process succeeded, pid=5124
          05/06/24 14:10:00 Process exited, pid=5124, status=0
    - name: only another machine finishes a job
      files:
        desk4/SchedLog: "05/06/24 14:00:00 failed to open log /srv/spool/job_queue.log, errno = 28"
        desk5/ShadowLog: "05/06/24 14:10:00 (41.0) (701): Job 41.0 terminated: exited with status 0"
  near_misses:
    - name: a user's own quota
      files: {desk4/SchedLog: "05/06/24 10:00:00 writing to file /home/ana/fit.log: (errno 122) Disk quota exceeded"}
    - name: the write was forbidden
      files: {SchedLog: "05/06/24 10:00:00 failed to open log /srv/condor/spool/job_queue.log, errno = 13"}
    - name: the check finds room
      files:
        node2/check.txt: |
          CHECK: v1 Folders: SPOOL "/srv/spool" has 900 MB free of 50000 MB.
    - name: the log could not be written for another reason
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 dprintf() had a fatal error in pid 812
          05/06/24 14:00:00 Error writing debug log
          05/06/24 14:00:00 errno: 5 (Input/output error)
    - name: the log could not even be opened
      files:
        node2/MasterLog: "05/06/24 14:00:00 The STARTD (pid 812) exited with status 44"
        node2/StartLog: |
          05/06/24 14:00:00 ERROR "Cannot open log file '/srv/condor/log/StartLog'" at line 170 in file dprintf_setup.cpp
