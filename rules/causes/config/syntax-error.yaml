format: 2
id: config.syntax-error
title: HTCondor cannot read a configuration file
headline: There is a syntax error in {path|a configuration file} on {subject|this machine}
explanation: >-
  Every HTCondor program reads the configuration when it starts, and stops at the first line that it cannot understand.
  That happens before a log is open, so the logs show nothing, or just end. Common slips are a missing equals sign, a
  backslash at the end of a line, and a file that Notepad or PowerShell saved in another encoding.
symptoms: [wont-start, commands-fail, machines-missing, jobs-idle, submit-fails]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/introduction-to-configuration.html
tell_apart: Run condor_config_val LOG on that machine. If a file cannot be read, it prints the file and the line.
ask_for: [config, tool]

about: machine
evidence:
  - states: config.parse-stopped
    says: HTCondor stopped at line {number} of {path|a configuration file}.
  - states: {event: config.bad-line, unless: {text: {contains: Include Depth}}}
    says: "HTCondor could not read a line of {path}: {reason}"
  - strong: {fact: config-problem,
             where: {kind: syntax, file: {matches: '(?i)condor_config|config\.d|\.conf(ig)?$|\.local$|[/\\]config[/\\]'}}}
    unless: [{fact: process, where: {daemon: [master, collector, schedd, startd], end: running, lifetime: {min: 1m}}}]
    says: "HTCondor stops at this line: {detail|it is not a setting}."
  - strong: {fact: config-problem, where: {kind: utf16}}
    says: "{name} is saved as UTF-16, which Notepad calls Unicode. HTCondor cannot read that."
  - strong: {fact: config-problem, where: {kind: one-line}}
    says: "The lines of {name} end in a carriage return alone, so HTCondor reads all of it as one line."
  - fair: {event: config.bad-statement, unless: {text: {matches: '(?i)submit|\.sub\b|\.dag\b'}}}
    says: HTCondor met a statement that it cannot read.
  - fair: {fact: config-problem, where: {kind: syntax}}
    says: This line is not something that HTCondor can read.
  - fair: {fact: config-problem, where: {kind: bom}}
    says: "{name} begins with an invisible byte order mark, which HTCondor takes for part of the first line."
  - fair: {fact: config-problem, where: {kind: unknown-template}}
    says: "The template {name} cannot be used: {detail|HTCondor has no such template}."
  - fair: {fact: config-problem, where: {kind: swallowed-line}}
    says: "The backslash at the end of {name} joins the next line to it, so this setting is lost: {detail}"

produces: [daemon-stops, daemon-unreachable, master-ends, updates-fail, jobs-wait, job-lost]
follows: [configuration-unread]
explains: [daemon.parent-gone, connect.failed, connect.gave-up]

fixes:
  - title: Save the file as plain text
    from: {fact: config-problem, where: {kind: [bom, utf16]}, same: host}
    mend: true
    risk: It comes back if the file is written with PowerShell's > or Out-File again. Use Out-File -Encoding ascii.
  - title: Save the file with ordinary line ends
    from: {fact: config-problem, where: {kind: one-line}, same: host}
    steps:
      - Open {name|the configuration file} in an editor, and save it with Windows (CR LF) or Unix (LF) line ends.
      - {use: restart}
  - title: Repair the line, or make it a comment
    from: {fact: config-problem, where: {kind: syntax}, same: host}
    mend: true
    risk: A line that becomes a comment sets nothing.
  - title: Remove the backslash at the end of the line
    from: {fact: config-problem, where: {kind: swallowed-line}, same: host}
    mend: true
  - title: Use a template that this version has
    from: {fact: config-problem, where: {kind: unknown-template}, same: host}
    mend: true
    steps: [{text: This lists the roles. Other categories work the same way., command: condor_config_val use ROLE, version: ">= 8.1.2"}]
  - title: Correct the line
    steps:
      - Open {path|the configuration file} and go to the line that is named above.
      - "Write it as {suggestion|NAME = value}, or put # before it if it is a comment."
      - If it is the first line and looks right, save the file again as plain text (ANSI in Notepad).
      - {text: Check the result. It should print a folder and no error., command: condor_config_val LOG}
      - {use: start}

healed:
  says: condor_config_val LOG prints a folder, and the MasterLog shows a new start.
  seen: [master.child-started]

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: 'Configuration Error Line 7 while reading config source C:\condor\condor_config.local'}
    - name: a line without an equals sign
      headline: There is a syntax error in a configuration file on node2
      confidence: likely
      files: {node2/condor_config.local: "UID_DOMAIN = example.net\nMEMORY 4096\n"}
    - name: a byte order mark
      files: {node2/condor_config.local: "\uFEFFMEMORY = 4096\n"}
    - name: lines that end in a carriage return alone
      files: {node2/condor_config.local: "# Site settings\rMEMORY = 4096\rNUM_CPUS = 2\r"}
    - name: a path that ends in a backslash
      files: {node2/condor_config.local: "EXECUTE = D:\\scratch\\\nNUM_CPUS = 2\n"}
    - name: a template that does not exist
      files: {node2/condor_config.local: "use ROLE : Exeute\n"}
    - name: the master then starts its daemons
      ongoing: false
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 Configuration Error Line 12 while reading config source /etc/condor/condor_config.local
          05/06/24 14:10:00 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 812
  near_misses:
    - name: the line is fine, but the file that it includes is missing
      files:
        pasted.txt: |
          Config source Error "/srv/site.conf", Line 0, Include Depth 1: can't open file /srv/site.conf: No such file or directory
          Configuration Error Line 9 while reading config source /etc/condor/condor_config.local
    - name: a continued line
      files: {node2/condor_config.local: "START = LoadAvg < 0.3 && \\\n  KeyboardIdle > 600\n"}
    - name: the daemons have run with that file
      confidence: possible
      files:
        node2/condor_config.local: "MEMORY 4096"
        node2/MasterLog: |
          05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:30:00 Preen pid is 900
