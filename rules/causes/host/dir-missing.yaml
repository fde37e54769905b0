format: 2
id: host.dir-missing
title: One of HTCondor's folders does not exist
headline: HTCondor on {subject|the machine} cannot find {path|one of its folders}
explanation: >-
  The configuration names a folder for logs, the job queue, locks or running jobs that is not there. It was never made,
  its name is misspelt, or its disk was not mounted when HTCondor started.
symptoms: [wont-start, jobs-idle, machines-missing, commands-fail, submit-fails, jobs-restart]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/logging.html#directories
tell_apart: Run condor_config_val LOG SPOOL LOCK EXECUTE on that machine, and check that each folder is there.
ask_for: [master, startd, config]

about: machine
evidence:
  - states:
      any:
        - {event: file.failed, where: {errno: [2, 20]}}
        - [{event: [file.log-not-opened, file.logging-failed]},
           {event: file.error-number, of: file, within: 2s, where: {errno: [2, 20]}}]
    says: HTCondor on {host|the machine} needs {path|a folder}, but the folder is not there.
  - strong: {event: [file.log-folder-unusable, file.folder-not-made]}
    says: A daemon on {host|the machine} stopped because it could not enter or make the folder {path|that it needs}.
  - strong: [check.folder-missing, folder.is-needed]
    says: The check found that {knob}, {path}, does not exist.
  - fair: {any: [daemon.log-not-opened-unexplained,
                 {event: file.folder-unreadable, where: {errno: 2, path: [$config.SPOOL, $config.EXECUTE, $config.LOG]}}]}
    says: A daemon could not open {path|its log}, which also happens when the folder is missing.
  - weak: {setting: [LOG, SPOOL, LOCK, EXECUTE], where: {value: [$path, $path.parent]}}
    supports: true
    says: The setting {name} names that folder.
  - against: {event: check.folder-space, where: {path: [$path, $path.parent]}}
    says: The check found that {path} is there.

produces: [daemon-stops, daemon-unreachable, helper-fails, own-files-fail, folder-missing, updates-fail,
           policy-unusable, jobs-wait, job-lost]
follows: [own-files-fail]
explains: [file.queue-not-opened, file.address-not-written, file.error-number]

fixes:
  - title: Make the folder
    steps:
      - {text: See which folders HTCondor expects., command: condor_config_val LOG SPOOL LOCK EXECUTE}
      - text: Make the one that is missing. If it is on a disk that is not mounted, mount that instead.
        command:
          windows: mkdir "{own_folder|FOLDER}"
          linux: sudo install -d -o condor -g condor -m 755 "{own_folder|FOLDER}"
      - {use: restart}
  - title: Correct the setting, if the name is wrong
    steps:
      - {text: This shows the file and line that set it., command: "condor_config_val -v {knob|LOG}"}
      - Put in a folder that exists on a local disk, and restart HTCondor.

healed:
  says: The daemon starts and is still running ten minutes later.
  seen: [subject.works, subject.stays-up]
  quiet: 2h

tests:
  fires:
    - name: no execute folder
      headline: HTCondor on node2 cannot find E:\exec
      confidence: certain
      files:
        node2/StartLog: >-
          05/06/24 10:00:00 ERROR "stat exec path (E:\exec), errno: 2 (No such file or directory)" at line 9 in file util.cpp
    - name: one pasted line
      confidence: likely
      files: {pasted.txt: 'ERROR "cannot chdir to dir </srv/condor/log>" at line 9 in file daemon_core_main.cpp'}
    - name: the check finds no spool
      confidence: likely
      files:
        node2/check.txt: |
          CHECK: v1 Daemons: SCHEDD is in DAEMON_LIST, but is not running.
          CHECK: v1 Folders: SPOOL "/srv/spool" does not exist.
    - name: the daemon stays up after the fix
      ongoing: false
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 failed to open log /srv/spool/job_queue.log, errno = 2
          05/06/24 14:10:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
          05/06/24 14:15:00 Number of Active Workers 0
  near_misses:
    - name: the folder is closed
      files: {StartLog: "05/06/24 10:00:00 stat exec path (/big/exec), errno: 13 (Permission denied)"}
    - name: no daemon there needs the missing folder
      files:
        node2/check.txt: |
          CHECK: v1 Folders: SPOOL "/srv/spool" does not exist.
    - name: the check finds the folder
      files:
        node2/pasted.txt: 'ERROR "Cannot open log file ''/srv/condor/log/StartLog''" at line 170 in file dprintf_setup.cpp'
        node2/check.txt: 'CHECK: v1 Folders: LOG "/srv/condor/log" has 9000 MB free of 50000 MB.'
