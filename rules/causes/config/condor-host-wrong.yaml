id: config.condor-host-wrong
title: CONDOR_HOST does not name the central manager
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

evidence:
  - weight: strong
    when:
      event: &unresolved [name.collector-unresolved, name.unknown, collector.not-contacted]
      where: {peer.similar: {known: true}, peer.similar.host.role: central-manager}
    says: "{host} looks for its collector at {peer}, but the central manager is called {peer.similar}."
  - weight: strong
    when:
      event: name.collector-unresolved
      where: {peer.host: {known: false}, peer.similar: {known: false}, peer: {not: {contains: "$"}}}
      with: [{fact: host, as: manager, where: {host.logs: collector, host.name: {contains: "."}}}]
    says: "{host} looks for its collector at {peer}, but the collector runs on {manager.host.name}."
  - weight: strong
    when:
      event: &failed [update.failed, collector.not-contacted]
      where: {peer.host.role: {not: central-manager}, peer.host.logs: {not: collector}}
      with: [{fact: host, as: manager, where: {host.logs: collector}}]
      without: [{event: config.program-unusable}]
    says: "{host} reports to {peer.host}, which runs no collector. The collector runs on {manager.host.name}."
  - weight: strong
    when:
      event: update.failed
      where: {peer.host.logs: collector, peer.port: {known: true, not: 9618}}
      with: [{event: daemon.address, where: {host: $peer.host, address.port: 9618}}]
      without: [{event: daemon.address, where: {host: $peer.host, address.port: $peer.port}}]
    says: "{host} reports to port {peer.port}, but the central manager listens on port 9618."
  - weight: strong
    when:
      event: update.failed
      where: {peer.host: {known: false}, peer.ip: {known: true}, peer.loopback: false}
      with:
        - {event: daemon.address, as: collector, where: {daemon: collector, address.subnet: $peer.subnet}}
      without: [{event: daemon.address, where: {address.ip: $peer.ip}}]
    says: "{host} reports to {peer.ip}, but the collector is at {collector.address.ip}."
  - weight: strong
    when:
      setting: COLLECTOR_HOST
      where: {value.host.role: {not: central-manager}, value.host.logs: {not: collector}, value: {not: {matches: '\S[,\s]+\S'}}}
      with: [{fact: host, as: manager, where: {host.logs: collector}}]
    says: On {host} the collector's address comes to {value}, but the collector runs on {manager.host.name}.
  - weight: strong
    when: {event: config.no-collector-named}
    says: "{host} has no CONDOR_HOST or COLLECTOR_HOST, so it reports to nobody."
  - weight: strong
    when: {event: [name.collector-unresolved, name.unknown, collector.not-contacted], where: {peer: {matches: 'your\.domain'}}}
    says: "{peer} is the example from the configuration file, not a real name."
  - weight: fair
    when:
      setting: CONDOR_HOST
      where: {explicit: true, value.host: {known: false}, value.ip: {known: false}, role: {not: central-manager}}
      with:
        - setting: CONDOR_HOST
          as: theirs
          where: {role: central-manager, value.own: true, value: {not: $value}}
          says: The central manager calls itself {value}.
      without: [{event: [startd.claim-accepted, schedd.negotiating], same: host}]
    says: "{host} has CONDOR_HOST = {value}, unlike the central manager."
  - weight: fair
    when:
      event: *unresolved
      where: {peer.host: {known: false}}
      unless: {event: name.unknown, text: {not: {matches: "(?i)collector|central manager"}}, tool: {not: {contains: condor_status}}}
    says: "{host} cannot reach a collector at {peer|the configured name}. That name may be wrong."
  - weight: fair
    when: {event: config.no-collector-here, at_least: 3, lasting: 30s, unless: {host.logs: collector}}
    says: Requests for a collector arrive at {host}, which runs none.
    blame: peer.host
  - weight: fair
    when:
      event: *failed
      where: {peer.loopback: true}
      unless: {role: central-manager}
    says: "{host} looks for the collector on itself."
  - weight: rules-out
    when: {fact: host, where: {host.logs: collector, host: $peer.host, config.COLLECTOR_HOST: $config.COLLECTOR_HOST}}
    says: The central manager has the same setting, and it names the machine where the collector runs.

explains: [update.failed, connect.failed, connect.gave-up, collector.not-contacted, collector.query-failed,
           name.collector-unresolved, name.unknown, negotiator.fetch-failed, config.no-collector-here,
           collector.ad-expired, match.none-found]
leads_to: [net.name-not-resolved, net.collector-unreachable, net.firewall-blocks-port, net.shared-port-unavailable,
           net.udp-updates-lost, net.loopback-address, job.requirements-unmatched, config.edit-overridden]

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
    when: {where: {peer.similar: {known: true}}}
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
  - title: Compare with a machine that works
    steps:
      - {text: Run this on both machines., command: condor_config_val -v CONDOR_HOST COLLECTOR_HOST}
      - Give this machine the same values, in the file that is named.
      - {use: restart}

healed:
  says: condor_status lists the machine, and its logs show no more failed updates.
  seen: {event: [startd.claim-accepted, schedd.negotiating, match.made], same: host}
  quiet: 10m

tests:
  fires:
    - name: one letter is wrong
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
    - name: one pasted line
      files: {pasted.txt: "Warning: Collector information was not found in the configuration file."}
    - name: the example name was never replaced
      confidence: likely
      files: {pasted.txt: "Error: Couldn't contact the condor_collector on central-manager-hostname.your.domain."}
  near_misses:
    - name: the right name does not resolve
      files:
        head/CollectorLog: "05/06/24 10:00:00 DaemonCore: command socket at <192.0.2.1:9618?alias=head.example.net>\n"
        node2/StartLog: "05/06/24 10:01:00 Can't resolve collector head.example.net; skipping update\n"
