format: 2
id: win.antivirus-lock
title: Antivirus or another program blocks HTCondor's files
headline: Another program blocks {path|HTCondor's files} on {subject|this machine}
explanation: >-
  Windows cannot rename or delete a file while another program has it open. Antivirus, backup, search and sync programs open
  every new file, and so does a log viewer. HTCondor then cannot rotate its logs, save its job queue or clean up after a job.
  Antivirus can also take a job's program for malware and remove it.
symptoms: [odd-messages, wont-start, jobs-held, jobs-restart]
platform: windows
checked: source
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/logging.html
tell_apart: >-
  Open Resource Monitor (resmon) on that machine, and on the CPU tab search "Associated Handles" for the file's name. That
  shows who holds it. Read the antivirus program's history too. If the error comes every time, check the folder's permissions.
ask_for: [master, schedd]

about: machine
evidence:
  - states: win.virus-verdict
    headline: The antivirus program on {subject|this machine} blocked a file
    says: The antivirus program took a file for malware and blocked it.
  - strong: {event: win.rename-failed, where: {win32: [32, 33]}}
    says: Another program had {path} open, so it could not be replaced.
  - fair: {event: win.rename-failed, where: {win32: 5}}
    says: Windows denied replacing {path}. It does so while another program reads the file.
  - fair: win.file-in-use
    says: Another program had a file open that was needed.
  - fair:
      any: [{event: log.rotation-failed, where: {path.drive: {known: true}}},
            {event: log.rotation-failed, where: {platform: windows}}]
      unless: {record: {contains: another Condor process}}
    says: The log could not be renamed to {path}, as happens while another program has it open.
  - fair: win.folder-not-removed
    says: The folder {path} could not be removed even with full permissions, so something still has a file in it open.
  - strong: {event: win.rename-failed, where: {win32: 5, source: {matches: "(?i)\\.(tmp|new)$"}}}
    supports: true
    says: HTCondor had just written a new file in the same folder, so the folder's permissions are not at fault.

produces: [daemon-stops, daemon-unreachable, own-files-fail, program-not-started]
explains: [log.rotation-failed, win.folder-not-removed]

fixes:
  - title: Keep other programs out of the log and spool folders
    steps:
      - Close any editor or viewer that has a log open. Read a copy instead.
      - {text: See where the folders are., command: condor_config_val LOG SPOOL EXECUTE}
      - Exclude the log and spool folders from real-time scanning, backup, search indexing and cloud sync.
      - Exclude the execute folder only if the blocked files are there and you trust everyone who submits jobs.
    risk: Files in an excluded folder are not checked for malware.
  - title: Have the blocked program checked and allowed
    when: {where: {event: win.virus-verdict}}
    steps:
      - Find the file in the antivirus program's history. If you are sure that it is harmless, restore it and allow that one file.

healed:
  says: The logs go on for a day with no file that cannot be renamed or removed.
  quiet: 24h

tests:
  fires:
    - name: the job queue is held open
      headline: Another program blocks C:\condor\spool\job_queue.log on hub
      confidence: likely
      files:
        hub/SchedLog: >
          03/02/24 10:00:01 (pid:812) MoveFileEx(C:\condor\spool\job_queue.log.tmp,C:\condor\spool\job_queue.log) failed with
          error 5

          03/02/24 10:00:01 (pid:812) failed to rotate job queue log!
    - name: one pasted line
      files: {pasted.txt: 'MoveFileEx(C:\condor\log\SchedLog,C:\condor\log\SchedLog.old) failed with error 32'}
    - name: a log is not rotated
      confidence: possible
      files: {pasted.txt: 'WARNING: Failed to rotate old log into file C:\condor\log\StartLog.old!'}
  near_misses:
    - name: the file is simply gone
      files: {pasted.txt: 'MoveFileEx(C:\condor\log\SchedLog,C:\condor\log\SchedLog.old) failed with error 2'}
    - name: a log is not rotated on Linux
      files: {pasted.txt: "WARNING: Failed to rotate old log into file /var/log/condor/ShadowLog.old!"}
