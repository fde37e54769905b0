id: host.dir-missing
title: One of HTCondor's folders does not exist
explanation: >-
  The configuration names a folder for logs, the job queue, locks or running jobs that is not there. It was never made,
  its name is misspelt, or its disk was not mounted when HTCondor started.
symptoms: [wont-start, jobs-idle, machines-missing, commands-fail, submit-fails, jobs-restart]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/logging.html#directories
tell_apart: Run condor_config_val LOG SPOOL LOCK EXECUTE on that machine, and check that each folder is there.
ask_for: [master, startd, config]

evidence:
  - weight: states
    when:
      any:
        - {event: file.failed, where: {errno: [2, 20]}}
        - event: [file.log-not-opened, file.logging-failed]
          with: [{event: file.error-number, where: {errno: [2, 20]}, same: file, within: 2s}]
    says: HTCondor on {host|the machine} needs {path|a folder}, but the folder is not there.
  - weight: strong
    when: {event: [file.log-folder-unusable, file.folder-not-made]}
    says: A daemon on {host|the machine} stopped because it could not enter or make the folder {path|that it needs}.
  - weight: fair
    when:
      any:
        - {event: file.log-not-opened, without: [{event: file.error-number, same: file}]}
        - {event: file.folder-unreadable, where: {errno: 2, path: [$config.SPOOL, $config.EXECUTE, $config.LOG]}}
    says: A daemon could not open {path|its log}, which also happens when the folder is missing.
  - weight: weak
    supports: true
    when: {setting: [LOG, SPOOL, LOCK, EXECUTE], same: host, where: {value: [$path, $path.parent]}}
    says: The setting {name} names that folder.
  - weight: strong
    when:
      any:
        - {event: check.folder-missing, where: {knob: LOG}}
        - event: check.folder-missing
          where: {knob: SPOOL}
          with: [{event: &listed [check.daemon-running, check.daemon-missing], where: {subsystem: [SCHEDD, NEGOTIATOR]}, same: host}]
        - {event: check.folder-missing, where: {knob: SPOOL, role: [submit, central-manager]}}
        - {event: check.folder-missing, where: {knob: EXECUTE, role: execute}}
        - event: check.folder-missing
          where: {knob: EXECUTE}
          with: [{event: *listed, where: {subsystem: STARTD}, same: host}]
    says: The check found that {knob}, {path}, does not exist.
  - weight: against
    when: {event: check.folder-space, where: {path: [$path, $path.parent]}, same: host}
    says: The check found that {path} is there.

explains: [daemon.fatal, master.child-exited, master.restarting, file.queue-not-opened, daemon.schedd-not-found,
           daemon.schedd-not-answering, file.address-not-written, file.error-number, master.obituary, match.rejected,
           match.none-found, negotiator.schedd-unreachable]
leads_to: [daemon.crashed, daemon.schedd-not-running, daemon.queue-log-corrupt, daemon.overloaded, daemon.procd-failed,
           host.dir-permissions, config.slot-overcommit, config.start-policy-refuses, job.requirements-unmatched,
           job.execute-node-lost, net.shared-port-unavailable, net.collector-unreachable]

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

healed: {says: The daemon starts and is still running ten minutes later., quiet: 10m}

tests:
  fires:
    - name: no execute folder
      confidence: certain
      files:
        node2/StartLog: '05/06/24 10:00:00 ERROR "stat exec path (E:\exec), errno: 2 (No such file or directory)" at line 9 in file util.cpp'
    - name: one pasted line
      confidence: likely
      files: {pasted.txt: 'ERROR "cannot chdir to dir </srv/condor/log>" at line 9 in file daemon_core_main.cpp'}
    - name: the check finds no spool
      confidence: likely
      files:
        node2/check.txt: |
          CHECK: v1 Daemons: SCHEDD is in DAEMON_LIST, but is not running.
          CHECK: v1 Folders: SPOOL "/srv/spool" does not exist.
  near_misses:
    - name: the folder is closed
      files: {StartLog: "05/06/24 10:00:00 stat exec path (/big/exec), errno: 13 (Permission denied)"}
    - name: no daemon there needs the missing folder
      files:
        node2/check.txt: |
          CHECK: v1 Folders: SPOOL "/srv/spool" does not exist.
