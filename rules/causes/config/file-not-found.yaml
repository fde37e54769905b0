format: 2
id: config.file-not-found
title: HTCondor does not find a configuration file
headline: HTCondor on {subject|this machine} cannot find {path|a configuration file}
explanation: >-
  HTCondor finds its main file, condor_config, through the variable CONDOR_CONFIG, the Windows registry or /etc/condor.
  That file names the others. If one of them is missing or unreadable, HTCondor either stops or runs without the
  settings in it.
symptoms: [wont-start, commands-fail, submit-fails, machines-missing]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/introduction-to-configuration.html
tell_apart: Run condor_config_val -config on that machine. It lists the files that are read, or names the missing one.
ask_for: [config, tool]

about: machine
evidence:
  - states: config.source-unreadable
    says: HTCondor could not open {path|a file that its configuration names}.
  - states: {event: config.root-missing, unless: {text: {matches: "UserWarning|null condor_config"}}}
    unless: [{event: config.bindings-unconfigured, of: file}]
    says: HTCondor found no condor_config in any of the places where it looks.
  - states: config.variable-wrong
    says: The variable CONDOR_CONFIG does not name a file that can be read.
  - strong: config.command-failed
    says: The configuration comes from the command {path}, which ended with code {exit_code}.
  - strong: {fact: config-problem, where: {kind: [missing-file, unreadable]}}
    headline: HTCondor on {subject|this machine} cannot find {name}
    says: The configuration names {name}, which is missing or cannot be read.
  - strong: [{fact: config-problem, where: {kind: [txt-extension, not-read]}},
             {event: config.no-collector-named, says: "{host} then had no central manager to report to."}]
    headline: &unread HTCondor on {subject|this machine} never reads {name}
    says: HTCondor never reads {name}.
  - fair: {fact: config-problem, where: {kind: txt-extension}}
    headline: *unread
    says: The file is called {name}, but HTCondor looks for {suggestion}. Notepad adds .txt, and Explorer hides it.
  - fair: {fact: config-problem, where: {kind: not-read}}
    headline: *unread
    says: No setting names {name}, so nothing in it takes effect.
  - fair: config.setting-required
    says: "{knob} is not set, although every installation's condor_config sets it."
  - fair: {event: protocol.none-usable, where: {config.LOG: {known: false}, pid: {known: false}, time: {known: false}}}
    says: A program that runs with no configuration at all has neither IPv4 nor IPv6 turned on, and stops like this.
  - weak: config.bindings-unconfigured
    says: HTCondor's Python module found no configuration.

produces: [daemon-stops, daemon-unreachable, master-ends, updates-fail, configuration-unread, manager-unknown]
follows: [macro-empty]
explains: [config.parse-stopped, config.bad-line, config.no-collector-named, connect.failed]

fixes:
  - title: Take .txt off the file's name
    from: {fact: config-problem, where: {kind: txt-extension}, same: host}
    mend: true
  - title: Stop including the file that is gone
    from:
      fact: config-problem
      same: host
      where: {kind: [not-collected, missing-file], detail: include}
      with: [{event: config.source-unreadable, where: {path: $name}, unless: {reason: {contains: denied}}}]
    mend: true
    risk: HTCondor then runs without the settings that were in {name|the file}. If you have a copy, put that back instead.
  - title: Name the local file in condor_config
    when: {where: {kind: not-read}}
    steps:
      - In condor_config itself, set LOCAL_CONFIG_FILE to the full path of {name|the local file}.
      - {use: restart}
  - title: Put the file back, or stop naming it
    when: {where: {event: [config.source-unreadable, config.command-failed]}}
    steps:
      - Check that {path|the file} exists and that every account may read it. On a network drive, copy it to this machine.
      - If it is no longer needed, remove the include line, or its entry in LOCAL_CONFIG_FILE.
      - {use: start}
  - title: Tell HTCondor where its configuration is
    steps:
      - text: See which files are read now.
        command: condor_config_val -config
      - text: If CONDOR_CONFIG is set to a wrong path, remove it or set it to the real file. Then open a new terminal.
        command:
          windows: setx CONDOR_CONFIG C:\condor\condor_config
          linux: export CONDOR_CONFIG=/etc/condor/condor_config
      - text: The service reads the path from the registry. Check that it names the real file.
        platform: windows
        command: reg query HKLM\SOFTWARE\Condor /v CONDOR_CONFIG
      - If a file that it names is missing, put it back or remove the line that names it.

healed:
  says: condor_config_val -config lists every file that you expect, with no error.
  seen: [master.child-started]

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: "ERROR: Can't read config source /etc/condor/node7.local"}
    - name: no configuration at all
      files:
        pasted.txt: |
          Neither the environment variable CONDOR_CONFIG,
          nor the registry contains a condor_config source.
    - name: Notepad added an ending
      headline: HTCondor on desk4 never reads condor_config.local.txt
      files:
        desk4/condor_config: "RELEASE_DIR = C:\\condor\nLOCAL_CONFIG_FILE = C:\\condor\\condor_config.local\n"
        desk4/condor_config.local.txt: "NUM_CPUS = 2\n"
    - name: the master then starts its daemons
      ongoing: false
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 ERROR: Can't read config source /etc/condor/node2.local
          05/06/24 14:10:00 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 812
    - name: only another machine's master starts its daemons
      files:
        node2/MasterLog: "05/06/24 14:00:00 ERROR: Can't read config source /etc/condor/node2.local"
        node3/MasterLog: '05/06/24 14:10:00 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 812'
  near_misses:
    - name: a file that was only left out of the input
      files: {desk4/condor_config: "RELEASE_DIR = /usr\nLOCAL_CONFIG_FILE = /etc/condor/condor_config.local\n"}
    - name: the Python module's notice
      files:
        pasted.txt: "UserWarning: nor ~condor/ contain a condor_config source. Therefore, we are using a null condor_config."
    - name: Python's bindings go on without a configuration
      files:
        pasted.txt: |
          Neither the environment variable CONDOR_CONFIG,
          /etc/condor/, nor ~condor/ contain a condor_config source.
          Therefore, we are using a null condor_config.
