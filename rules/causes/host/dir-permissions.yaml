format: 2
id: host.dir-permissions
title: HTCondor may not write to one of its folders
headline: HTCondor on {subject|the machine} is not allowed to write to {path|one of its folders}
explanation: >-
  The daemons must be able to write to their LOG, SPOOL, LOCK and EXECUTE folders. One of these belongs to another
  account or is read-only. That often follows a copy or a restore, or starting HTCondor once under another account.
symptoms: [wont-start, commands-fail, submit-fails, jobs-idle, machines-missing, jobs-held, jobs-restart]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/logging.html#directories
tell_apart: >-
  Look at the folder that the message names. If it is there, check its owner and the account that started HTCondor.
  If it is not there, it is missing rather than closed.
ask_for: [master, crash, config]

about: machine
evidence:
  - states:
      any:
        - {event: file.failed, where: {errno: &denied [1, 13, 30]}}
        - [{event: [file.log-not-opened, file.logging-failed, file.folder-not-made], unless: {platform: windows}},
           {event: file.error-number, of: file, within: 2s, where: {errno: *denied}}]
    says: The system would not let HTCondor on {host|the machine} write to {path|one of its files}.
  - strong:
      - daemon.log-not-opened-unexplained
      - {fact: process, of: pool, as: last,
         where: {daemon: master, end: stopped, next_start: {known: false}, config.LOG: $path.parent}}
    blame: last.host
    says: The master cannot open {path|its log}, although the folder is there and holds the log of its last run.
  - strong: [check.folder-closed, folder.is-needed]
    says: "The check found that {account} may not write to {knob}, {path}: {why}."
  - fair:
      any:
        - [file.log-not-opened, {event: file.error-number, need: unless, of: file, within: 2s, unless: {errno: *denied}}]
        - {event: [file.owner-not-changed, file.address-not-written, file.queue-not-opened, file.log-folder-unusable]}
        - {event: file.folder-unreadable, where: {errno: 13, path.folder: [SPOOL, LOG, LOCK]}}
    says: A daemon on {host|the machine} could not use {path|one of its own files}.
  - fair: daemon.could-not-log
    says: A daemon ended with status 44, which means that it could not write its log.
  - fair: {any: [hold.no-scratch, {is: job.hold-code-alone, where: {hold_code: [28, 29, 30, 31, 1024]}}]}
    blame: worker
    says: The execute machine could not make the job's folder. It may not be allowed to write in EXECUTE.
  - weak: {event: [file.log-not-opened, file.address-not-written]}
    supports: true
    says: HTCondor makes this file itself, so it needs the right to write to the folder.

produces: [daemon-stops, daemon-unreachable, daemon-not-started, helper-fails, own-files-fail, updates-fail, jobs-wait,
           job-lost]
follows: [own-files-fail]
explains: [file.queue-not-opened, file.address-not-written, file.logging-failed, file.error-number, shadow.starter-lost]

fixes:
  - title: Give the folder back to the condor account
    when: {platform: linux}
    steps:
      - {text: See where HTCondor's folders are., command: condor_config_val LOG SPOOL LOCK EXECUTE}
      - {text: See who owns each folder on the way., command: 'namei -l "{path|FOLDER}"'}
      - text: >-
          Give HTCondor's own folder, and the files directly in it, to condor. For a folder that is not HTCondor's alone,
          choose another place instead.
        command: sudo find -H "{own_folder|FOLDER}" -maxdepth 1 '(' -type f -o -samefile "{own_folder|FOLDER}" ')' -exec chown condor:condor '{}' +
      - If the owner is right, check that the disk is not mounted read-only and that SELinux does not object.
      - &as-service Start HTCondor as a service, not by hand as an ordinary user.
      - {use: restart}
    risk: Files of spooled jobs inside SPOOL belong to their users. Leave the folders inside it alone.
  - title: Give the SYSTEM account full control of the folder
    when: {platform: windows}
    steps:
      - {text: See where HTCondor's folders are., command: condor_config_val LOG SPOOL EXECUTE}
      - text: Run this as administrator for the folder in the message.
        command: icacls "{own_folder|FOLDER}" /grant "*S-1-5-18:(OI)(CI)F" /T
      - *as-service
      - {use: restart}
  - title: Give the folder to the account that runs HTCondor
    when: {platform: macos}
    steps:
      - text: Run this, and then start HTCondor again. It leaves the folders inside alone, which belong to jobs' owners.
        command: sudo find -H "{own_folder|FOLDER}" -maxdepth 1 '(' -type f -o -samefile "{own_folder|FOLDER}" ')' -exec chown condor '{}' +

healed:
  says: The daemon starts and is still running ten minutes later.
  seen: [subject.works, subject.stays-up]
  quiet: 2h

tests:
  fires:
    - name: the execute folder is closed
      headline: HTCondor on node2 is not allowed to write to /big/exec/dir_71
      confidence: certain
      hosts: [node2]
      files: {node2/StarterLog.slot1: "05/06/24 10:00:00 couldn't create dir /big/exec/dir_71: Permission denied"}
    - name: one pasted line
      confidence: possible
      files: {pasted.txt: "Cannot open log file '/srv/condor/log/StartLog'"}
    - name: the check finds the spool closed
      confidence: likely
      files:
        node2/check.txt: |
          CHECK: v1 Daemons: SCHEDD is in DAEMON_LIST, but is not running.
          CHECK: v1 Folders: SPOOL "/srv/spool" is not writable for condor: it belongs to root and has the mode 755.
    - name: the master's mail gives status 44
      rank: 2
      files: {pasted.txt: "\"/usr/sbin/condor_schedd\" on \"hub.example.org\" exited with status 44."}
    - name: the daemon stays up after the fix
      ongoing: false
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 failed to open log /srv/spool/job_queue.log, errno = 13
          05/06/24 14:10:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
          05/06/24 14:15:00 Number of Active Workers 0
    - name: only another machine's schedd stays up
      files:
        desk4/SchedLog: "05/06/24 14:00:00 failed to open log /srv/spool/job_queue.log, errno = 13"
        desk5/SchedLog: |
          05/06/24 14:10:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
          05/06/24 14:15:00 Number of Active Workers 0
    - name: a restart of the startd does not show that the starter can write
      files:
        node2/StarterLog.slot1: "05/06/24 14:00:00 couldn't create dir /big/exec/dir_71: Permission denied (errno 13)"
        node2/StartLog: "05/06/24 14:10:00 ** condor_startd (CONDOR_STARTD) STARTING UP"
        node2/MasterLog: "05/06/24 14:15:00 Preen pid is 900"
  near_misses:
    - name: the folder is not there
      files: {StartLog: "05/06/24 10:00:00 stat exec path (/big/exec), errno: 2 (No such file or directory)"}
    - name: no daemon there needs the closed folder
      files:
        node2/check.txt: |
          CHECK: v1 Folders: SPOOL "/srv/spool" is not writable for condor: it belongs to root and has the mode 755.
    - name: the system gives another reason
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 ERROR "Cannot open log file '/srv/condor/log/StartLog'" at line 170 in file dprintf_setup.cpp
          05/06/24 14:00:00 errno: 5 (Input/output error)
