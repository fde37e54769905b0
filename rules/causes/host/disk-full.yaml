id: host.disk-full
title: A disk that HTCondor writes to is full
explanation: >-
  HTCondor keeps its logs in LOG, the job queue in SPOOL and the files of running jobs in EXECUTE. A write to one of
  them failed for lack of space. A daemon that cannot write its log or the job queue stops at once.
symptoms: [wont-start, submit-fails, jobs-held, commands-fail, jobs-restart, jobs-idle, machines-missing]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/logging.html#directories
tell_apart: Look at the free space of the LOG, SPOOL and EXECUTE folders. On Linux check inodes (df -i) and quotas too.
ask_for: [master, schedd, crash]

evidence:
  - weight: states
    when:
      any:
        - {event: [file.failed, file.error-number], where: {errno: [28, 122]}}
        - {event: [file.failed, file.error-number], where: {errno: 112, platform: windows}}
        - event: file.no-space
          where: {daemon: [master, collector, negotiator, schedd, startd, starter, crash]}
          unless: {text: {matches: "failed to (send|receive) file|Transfer (in|out)put|[Hh]old|cgroup|inotify"}}
    says: '{host|The machine} had no room left to write {path|a file}.'
  - weight: strong
    when: {event: file.no-space, unless: {text: {matches: "cgroup|inotify"}}}
    blame: peer.host
    says: The system refused a write because the disk or the quota is full.
  - weight: strong
    when:
      event: master.child-exited
      where: {status: 44}
      with:
        - {fact: log, where: {cut: true, daemon: [collector, negotiator, schedd, shadow, startd, starter, shared-port]},
           same: host, within: 1m, says: A log there breaks off in the middle of a line.}
      without: [{event: [file.error-number, file.log-not-opened, host.no-descriptors], same: host}]
    says: The {subsystem|daemon} on {host|the machine} stopped because it could not write its log.
  - weight: fair
    when:
      any:
        - event: file.logging-failed
          where: {text: {contains: Error writing}}
          without: [{event: file.error-number, same: file}]
        - event: master.child-exited
          where: {status: 44}
          without: [{event: [file.error-number, file.log-not-opened, host.no-descriptors], same: host}]
    says: A daemon stopped because it could not write its log. A full disk is the usual reason.
  - weight: fair
    when:
      any:
        - {event: daemon.end-reported, where: {status: 44}}
        - {event: schedd.shadow-exited, where: {shadow_status: 44}}
      without: [{event: [master.child-exited, file.error-number, file.no-space, host.no-descriptors]}]
    says: A daemon ended with status 44, which means that it could not write its log.
  - weight: weak
    supports: true
    when: {event: [queue.bad-record, schedd.queue-repaired], same: host, after: 1h}
    says: The job queue's last record was cut short, as happens when the disk fills up.
  - weight: strong
    when: {any: [{event: check.folder-space, where: {free: {max: 1}}}, {event: check.folder-no-inodes}]}
    says: The check found no room left in {knob}, {path}.
  - weight: fair
    when: {event: check.folder-space, where: {free: {min: 2, max: 50}}}
    says: The check found only {free} MB free in {knob}, {path}.
  - weight: weak
    supports: true
    when: {event: check.folder-space, where: {free: {min: 51, max: 1000}}, same: host}
    says: "{knob} had only {free} MB free when it was checked."

explains: [daemon.fatal, master.child-exited, master.restarting, daemon.schedd-not-answering, job.held, master.obituary,
           queue.bad-record, file.logging-failed, file.log-not-opened, file.queue-not-opened, transfer.failed,
           shadow.job-held, negotiator.schedd-unreachable, socket.read-failed, socket.write-failed]
leads_to: [daemon.crashed, daemon.schedd-not-running, daemon.queue-log-corrupt, daemon.overloaded, daemon.hung,
           host.dir-permissions, host.dir-missing, net.shared-port-unavailable, net.collector-unreachable,
           job.execute-node-lost, job.user-log-unwritable, job.output-missing, job.input-missing,
           job.output-destination-missing, job.requirements-unmatched]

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

healed: {says: The daemons stay up and no write fails for an hour., quiet: 1h}

tests:
  fires:
    - name: the job queue cannot be written
      confidence: certain
      hosts: [desk4]
      files:
        desk4/SchedLog: '05/06/24 10:00:00 ERROR "flush to D:\condor\spool\job_queue.log failed, errno = 28" at line 9 in file log.cpp'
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
  near_misses:
    - name: the write was forbidden
      files: {SchedLog: "05/06/24 10:00:00 failed to open log /srv/condor/spool/job_queue.log, errno = 13"}
    - name: the check finds room
      files:
        node2/check.txt: |
          CHECK: v1 Folders: SPOOL "/srv/spool" has 900 MB free of 50000 MB.
