format: 2
id: config.binary-path-wrong
title: A daemon's program is not where the configuration says
headline: "{subject|The machine} cannot start {program|one of HTCondor's programs}"
explanation: >-
  The master starts each daemon from the path in the configuration, which is usually built from RELEASE_DIR and SBIN.
  Nothing that can be run is at that path. The installation was moved or partly removed, or the configuration was copied
  from another machine.
symptoms: [wont-start, machines-missing, jobs-idle, commands-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/master.html
tell_apart: >-
  Look for the file at the path in the message. If it is there, the path is right: check its permissions, and whether
  antivirus software blocks it.
ask_for: [master, config]

about: machine
evidence:
  - states: {event: config.program-unusable, where: {errno: [2, 20]}}
    says: There is no program at {program|the configured path}.
  - strong: {event: config.program-unusable, unless: {errno: [2, 20]}}
    says: The master may not run {program|the daemon's program}, or cannot find it.
  - strong: {event: config.program-not-created, where: {errno: [2, 20]}}
    says: The program condor_{program} is not in {folder|the configured folder}.
  - fair: {event: [config.program-not-created, config.helper-missing], unless: {errno: {not: [2, 13, 20]}}}
    unless: [{event: ["bind.*", "host.*", "win.*", "service.*"], of: daemon, before: 2s}]
    says: HTCondor could not start {program|one of its own programs}.
  - strong: {setting: [STARTER, SHADOW],
             where: {explicit: true, raw: {not: {matches: '^\$\((SBIN|BIN)\)[/\\]condor_(starter|shadow)(\.exe)?$'}}}}
    supports: true
    says: "{name} is set to {value}, in place of the installed program."
  - fair: {is: job.hold-code-alone, where: {hold_code: [17, 24]}}
    blame: schedd
    says: Hold code {hold_code} means that the submit machine has no condor_shadow that suits the job.
  - against: {event: master.child-started, after: 1h, where: {program: $program}}
    says: The same program started later, so the path is right. It may have been missing during an upgrade.

produces: [daemon-stops, daemon-unreachable, daemon-not-started, helper-fails, updates-fail, jobs-wait, job-lost]
follows: [launch-fails]
explains: [config.program-not-created, config.helper-missing, shadow.request-refused]

fixes:
  - title: Use the installed program
    from:
      setting: [STARTD, SCHEDD, COLLECTOR, NEGOTIATOR, SHARED_PORT, CREDD, KBDD, STARTER, SHADOW]
      same: host
      where: {explicit: true, raw: {not: {matches: '(?i)^\$\((SBIN|BIN|LIBEXEC)\)'}}, value.base: {matches: '^condor_\w+(\.exe)?$'}}
      with: [{event: config.program-unusable, where: {program: $value}, same: host}]
      unless: {name: SHARED_PORT, platform: linux}
    set: {"{name}": "$(SBIN)/{value.base}"}
    restart: true
    risk: If the path named a special build or a wrapper on purpose, put that file back instead.
  - title: Correct the path
    steps:
      - {text: See where HTCondor expects its programs., command: condor_config_val -v RELEASE_DIR SBIN}
      - text: See where they really are.
        command: {windows: where.exe /r C:\ condor_master.exe, linux: command -v condor_master}
      - >-
        If the folders differ, correct RELEASE_DIR. If a line such as STARTD = or SCHEDD = names
        {program|the missing program}, remove it so that the installed one is used.
      - {use: restart}
  - title: Put the program back
    steps:
      - If the path is right and the file is gone, look in the antivirus quarantine, then install HTCondor again.
      - {text: "If the file is there, let everyone run it.", platform: linux, command: 'sudo chmod 755 "{program}"'}

healed:
  says: The MasterLog shows "Started DaemonCore process" for that program.
  seen: [{event: master.child-started, where: {program.base: $program.base}}, {is: subject.stays-up, same: daemon}]

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: "/opt/condor/sbin/condor_schedd: Cannot execute (errno=2, No such file or directory)"}
    - name: an old master on Windows
      headline: desk4 cannot start C:\condor/bin/condor_startd.exe
      confidence: likely
      files: {desk4/MasterLog: "5/6 10:00:00 C:\\condor/bin/condor_startd.exe: Cannot execute\n"}
    - name: the program was missing only during an upgrade
      confidence: likely
      ongoing: false
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 /usr/sbin/condor_startd: Cannot execute (errno=2, No such file or directory)
          05/06/24 14:02:00 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 812
  near_misses:
    - name: the program is there, but its port is taken
      files:
        head/MasterLog: |
          05/06/24 10:00:00 Sock::bind failed: errno = 98 Address already in use
          05/06/24 10:00:00 ERROR: Create_Process failed trying to start /usr/sbin/condor_collector
    - name: a starter for a universe that Windows never had
      files: {desk4/StartLog: "5/6 10:00:00 Failed to execute C:\\condor/bin/condor_starter.std.exe, ignoring\n"}
    - name: the master got no port for the daemon
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 Sock::bind failed: errno = 105 No buffer space available
          05/06/24 14:00:00 ERROR: Create_Process failed trying to start /usr/sbin/condor_startd
