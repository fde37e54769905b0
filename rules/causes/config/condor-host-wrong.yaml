format: 2
id: config.condor-host-wrong
title: CONDOR_HOST does not name the central manager
headline: HTCondor on {subject|a machine} looks for the central manager in the wrong place
explanation: >-
  Every machine finds the pool through CONDOR_HOST, or COLLECTOR_HOST if that is set. On this machine it is empty, or
  names another machine or port than the one where the collector listens. Its daemons run, but the pool never hears of
  them.
symptoms: [machines-missing, jobs-idle, commands-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html
tell_apart: >-
  Run condor_config_val COLLECTOR_HOST on this machine and on one that works. If both print the same, the name is right,
  and the fault is in the name service or the network.
ask_for: [config, collector, master]

about: machine
evidence:
  - strong: {event: &unresolved [name.collector-unresolved, name.unknown, collector.not-contacted],
             where: {peer.similar.host.role: central-manager}}
    says: "{host} looks for its collector at {peer}, but the central manager is called {peer.similar}."
  - strong:
      - {event: name.collector-unresolved,
         where: {peer.host: {known: false}, peer.similar: {known: false}, peer: {not: {contains: "$"}}}}
      - {is: pool.manager, as: manager, where: {host.name: {contains: "."}}}
    says: "{host} looks for its collector at {peer}, but the collector runs on {manager.host.name}."
  - strong: [{event: [update.failed, collector.not-contacted],
              where: {peer.host.role: {not: central-manager}, peer.host.logs: {not: collector}}},
             {is: pool.manager, as: manager}]
    says: "{host} reports to {peer.host}, which runs no collector. The collector runs on {manager.host.name}."
  - strong: [{event: update.failed, where: {peer.host.logs: collector, peer.port: {known: true, not: 9618}}},
             {is: daemon.listens, of: callee, before: 365d, where: {address.port: 9618}}]
    unless: [{is: daemon.listens, of: callee, within: 365d, where: {address.port: $peer.port}}]
    says: "{host} reports to port {peer.port}, but the central manager listens on port 9618."
  - strong:
      - {event: update.failed, where: {peer.host: {known: false}, peer.loopback: false}}
      - {event: daemon.address, of: pool, before: 365d, as: collector,
         where: {daemon: collector, address.subnet: $peer.subnet, address.ip: {not: $peer.ip}}}
    says: "{host} reports to {peer.ip}, but the collector is at {collector.address.ip}."
  - strong:
      - setting: COLLECTOR_HOST
        where: {value.host.role: {not: central-manager}, value.host.logs: {not: collector}, value: {not: {matches: '\S[,\s]+\S'}}}
      - {is: pool.manager, as: manager}
    says: On {host} the collector's address comes to {value}, but the collector runs on {manager.host.name}.
  - strong: {fact: setting-failure, where: {setting: &names [CONDOR_HOST, COLLECTOR_HOST], edited: true, quoted: true}}
    blame: set_on
    says: "{subject} finds no collector at {value}, and had no such error before the change."
  - strong: [{event: *unresolved}, {fact: odd-setting, where: {setting: *names, value: $peer}, as: odd}]
    says: "{host} looks for its collector at {peer}, where {odd.peer} has {odd.usual}."
  - strong: config.no-collector-named
    headline: HTCondor on {subject|a machine} has no central manager to report to
    says: "{host} has no CONDOR_HOST or COLLECTOR_HOST, so it reports to nobody."
  - strong: {event: *unresolved, where: {peer: {matches: 'your\.domain'}}}
    says: "{peer} is the example from the configuration file, not a real name."
  - fair:
      - {setting: CONDOR_HOST,
         where: {explicit: true, value.host: {known: false}, value.ip: {known: false}, role: {not: central-manager}}}
      - {setting: CONDOR_HOST, of: pool, as: theirs, where: {role: central-manager, value.own: true, value: {not: $value}},
         says: "The central manager calls itself {value}."}
    unless: [machine.in-the-pool]
    says: "{host} has CONDOR_HOST = {value}, unlike the central manager."
  - fair:
      event: *unresolved
      where: {peer.host: {known: false}}
      unless: {event: name.unknown, text: {not: {matches: "(?i)collector|central manager"}},
               tool: {not: {contains: condor_status}}}
    says: "{host} cannot reach a collector at {peer|the configured name}. That name may be wrong."
  - fair: {event: config.no-collector-here, unless: {host.logs: collector}, at_least: 3, lasting: 30s}
    blame: callee
    says: Requests for a collector arrive at {host}, which runs none.
  - fair: {event: [update.failed, collector.not-contacted], where: {peer.loopback: true}, unless: {role: central-manager}}
    says: "{host} looks for the collector on itself."
  - rules-out: {fact: host, of: callee, where: {host.logs: collector, config.COLLECTOR_HOST: $config.COLLECTOR_HOST}}
    says: The central manager has the same setting, and it names the machine where the collector runs.

produces: [daemon-unreachable, calls-fail, updates-fail, setting-wrong, manager-misnamed, jobs-wait]
follows: [manager-unknown]
explains: [collector.not-contacted, collector.query-failed, name.collector-unresolved, name.unknown,
           negotiator.fetch-failed, config.no-collector-here]

fixes:
  - title: Let COLLECTOR_HOST follow CONDOR_HOST
    from:
      setting: COLLECTOR_HOST
      same: host
      where: {explicit: true, value: {not: $config.CONDOR_HOST}, config.CONDOR_HOST.host.logs: collector}
      unless: {value: {matches: '\S[,\s]+\S'}}
      without: [{setting: COLLECTOR_HOST, where: {value: $value, host.logs: collector}}]
    set: {COLLECTOR_HOST: $(CONDOR_HOST)}
    restart: true
  - title: Correct the central manager's name
    when: {where: {peer.similar.host.role: central-manager}}
    set: {CONDOR_HOST: "{peer.similar}"}
    restart: true
  - title: Name the central manager
    steps:
      - {text: See what is set now and where., command: condor_config_val -v CONDOR_HOST COLLECTOR_HOST}
      - If a line sets COLLECTOR_HOST to another machine or port, remove it. It then follows CONDOR_HOST.
    set: {CONDOR_HOST: "{manager.host.name|CENTRAL_MANAGER_NAME}"}
    restart: true
    from:
      any:
        - {fact: host, with: [{fact: host, as: manager, where: {host.logs: collector, host.name: {contains: "."}}}]}
        - {fact: host}
  - title: Copy the values from a machine that works
    steps:
      - {text: Run this on both machines., command: condor_config_val -v CONDOR_HOST COLLECTOR_HOST}
      - Give this machine the same values, in the file that is named.
      - {use: restart}

healed:
  says: condor_status lists the machine, and its logs show no more failed updates.
  seen: [subject.reported, {is: machine.in-the-pool, of: subject}]
  quiet: 1h

tests:
  fires:
    - name: one letter is wrong
      headline: HTCondor on node2 looks for the central manager in the wrong place
      confidence: likely
      hosts: [node2]
      files:
        head/CollectorLog: "05/06/24 10:00:00 DaemonCore: command socket at <192.0.2.1:9618?alias=head.example.net>\n"
        node2/StartLog: "05/06/24 10:01:00 Can't resolve collector haed.example.net; skipping update\n"
    - name: the wrong port
      confidence: likely
      files:
        head/CollectorLog: "05/06/24 10:00:00 DaemonCore: command socket at <192.0.2.1:9618?alias=head.example.net>\n"
        node2/StartLog: "05/06/24 10:01:00 Failed to start non-blocking update to <192.0.2.1:9681>.\n"
    - name: the other machines have another name
      confidence: likely
      hosts: [node2]
      files:
        node1/condor_config: "CONDOR_HOST = pool.example.net\nDAEMON_LIST = MASTER, STARTD\n"
        node2/condor_config: "CONDOR_HOST = retired.example.net\nDAEMON_LIST = MASTER, STARTD\n"
        node2/StartLog: "05/06/24 10:01:00 Can't resolve collector retired.example.net; skipping update\n"
    - name: one pasted line
      files: {pasted.txt: "Warning: Collector information was not found in the configuration file."}
    - name: the example name was never replaced
      confidence: likely
      files: {pasted.txt: "Error: Couldn't contact the condor_collector on central-manager-hostname.your.domain."}
    - name: the machine then reports to the right collector
      ongoing: false
      files:
        node2/StartLog: "05/06/24 14:00:00 Failed to start non-blocking update to <10.1.0.4:9618>."
        desk4/SchedLog: "05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.4:9618>"
        hub/CollectorLog: |
          05/06/24 13:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
    - name: only the machine that it wrongly called reports
      files:
        node2/StartLog: "05/06/24 14:00:00 Failed to start non-blocking update to <10.1.0.4:9618>."
        desk4/SchedLog: "05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.4:9618>"
        hub/CollectorLog: |
          05/06/24 13:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 14:10:00 ScheddAd : Inserting ** "< desk4 , 10.1.0.4 >"
  near_misses:
    - name: the right name does not resolve
      files:
        head/CollectorLog: "05/06/24 10:00:00 DaemonCore: command socket at <192.0.2.1:9618?alias=head.example.net>\n"
        node2/StartLog: "05/06/24 10:01:00 Can't resolve collector head.example.net; skipping update\n"
    - name: the collector did listen on that other port
      confidence: possible
      files:
        node2/StartLog: "05/06/24 14:05:00 Failed to start non-blocking update to <10.1.0.2:9700>."
        hub/MasterLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>"
        hub/CollectorLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9700>"
    - name: the name is an alias, for the machine gets jobs
      files:
        hub/condor_config.local: |
          DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR
          CONDOR_HOST = hub
        node2/condor_config.local: |
          DAEMON_LIST = MASTER, STARTD
          CONDOR_HOST = condor.pool.test
        node2/StartLog: "05/06/24 14:00:00 slot1: Remote owner is mia@pool.test"
    - name: the central manager goes by the same setting
      files:
        node2/StartLog: "05/06/24 14:05:00 Failed to start non-blocking update to <10.1.0.2:9700>."
        hub/CollectorLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>"
        hub/condor_config.local: "COLLECTOR_HOST = hub:9700"
        node2/condor_config.local: "COLLECTOR_HOST = hub:9700"
