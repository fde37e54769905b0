format: 2
id: daemon.queue-log-corrupt
title: The job queue's file is damaged
headline: The job queue file on {subject|the submit machine} is damaged
explanation: >-
  The schedd keeps all jobs in job_queue.log, and the negotiator keeps user priorities in Accountantnew.log, both in the
  SPOOL folder. A record in one of them cannot be read, so its daemon stops each time it starts. A full disk or a power
  cut is the usual origin.
symptoms: [wont-start, commands-fail, submit-fails, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/logging.html#job-and-daemon-logs
tell_apart: If the daemon keeps running after the warning, only the last record was cut short and it has fixed that itself.
ask_for: [schedd, master]

about: machine
evidence:
  - states: queue.damaged
    says: The daemon on {host|the machine} found a damaged record in the middle of its file, and stopped.
  - fair: queue.bad-record
    unless: [{event: schedd.queue-repaired, within: 5s}]
    says: Record {number|of the file} cannot be read.
  - fair: file.queue-not-opened
    says: The schedd could not load the job queue.
  # An orderly stop closes the file, so nothing but damage from outside can leave an entry unfinished.
  - fair: [schedd.queue-repaired, {fact: process, of: daemon, before: 30d, where: {next_start: {known: true}}, as: last,
                                   says: The schedd had been stopped in order.},
           {where: {last.end: stopped, last.status: 0}}]
    says: The schedd found its queue's file cut short, and dropped what was unfinished. Jobs may be missing.

produces: [daemon-stops, daemon-unreachable, jobs-wait]
follows: [own-files-fail]

fixes:
  - title: Remove the damaged record
    steps:
      - {use: stop}
      - {text: Check that this folder's disk has free space., command: condor_config_val SPOOL}
      - Copy job_queue.log there to a safe place. If it is the negotiator that stops, the file is Accountantnew.log.
      - Each line is one record. Delete the damaged line, which the daemon's log numbers and quotes, and start HTCondor.
    risk: The job that the line belongs to may be incomplete. Check it with condor_q, and submit it again if need be.
  - title: Start with an empty queue
    steps:
      - Stop HTCondor, move the file out of SPOOL or put a backup in its place, and start HTCondor.
    risk: Every queued job is lost and must be submitted again. For the negotiator's file, user priorities start afresh.

healed:
  says: The daemon stays up and condor_q lists the jobs.
  seen: [subject.works, subject.stays-up]
  quiet: 10m

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: 'ERROR "Error: bad record with op=103 in corrupt logfile" at line 9 in file classad_log.C'}
    - name: only the warning
      headline: The job queue file on desk4 is damaged
      confidence: possible
      files: {desk4/SchedLog: "05/06/24 10:00:00 WARNING: Encountered corrupt log record 12 (byte offset 480)"}
    - name: the schedd stays up after the repair
      ongoing: false
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 Error: corrupt log record 12 (byte offset 480) occurred inside closed transaction, recovery failed
          05/06/24 14:10:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
          05/06/24 14:15:00 Number of Active Workers 0
    - name: only another machine's schedd stays up
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 Error: corrupt log record 12 (byte offset 480) occurred inside closed transaction, recovery failed
        desk5/SchedLog: |
          05/06/24 14:10:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
          05/06/24 14:15:00 Number of Active Workers 0
  near_misses:
    - name: the last record was cut short
      files:
        desk4/SchedLog: |
          05/06/24 10:00:00 WARNING: Encountered corrupt log record 12 (byte offset 480)
          05/06/24 10:00:00 Detected unterminated log entry in ClassAd Log /srv/condor/spool/job_queue.log. Forcing rotation.
