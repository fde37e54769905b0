id: net.udp-updates-lost
title: Updates sent by UDP do not reach the collector
explanation: >-
  Each daemon reports to the collector every few minutes. A report sent by UDP can be dropped by a firewall or a busy
  network, and the sender never learns of it. After some lost reports the collector forgets the daemon, although it
  still runs. UDP is the default before HTCondor 8.3.7.
symptoms: [machines-missing, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html#using-tcp-to-send-updates-to-the-condor-collector
tell_apart: >-
  Read the CollectorLog for the time at which the machine vanished. "Removing stale ad" with no refusal or session error
  before it, while the daemon still answers on its own machine, means that its updates were lost on the way.
ask_for: [collector]

evidence:
  - weight: strong
    blame: name.host
    when:
      event: collector.ad-expired
      where: &machine {name.own: false, name.host: {known: true}, name: {not: {matches: '^slot\d+_\d+@'}}}
      with:
        - &alive
          fact: process
          where: {host: $name.host, daemon: [master, startd, schedd], end: running}
        - any:
            - {setting: UPDATE_COLLECTOR_WITH_TCP, where: {host: $name.host, explicit: true, value: ["false", f, "no", "0"]}}
            - {event: update.sent, where: {host: $name.host, transport: UDP}, within: 15m}
          says: "{host} sends its updates by UDP, and logs no error."
      without: &other-reasons
        - event: [update.failed, connect.failed, name.collector-unresolved, master.child-killed-hung, master.child-died,
                  master.child-exited]
          where: {host: $name.host}
          before: 30m
          after: 2m
        - {event: [session.unknown, sec.udp-session-unknown, shadow.reconnecting], within: 30m}
        - {event: sec.denied, where: {daemon: collector}, before: 30m}
        - {event: daemon.started, where: {host: $name.host, daemon: master}, after: 30m}
    says: The collector heard nothing from {name} for too long, and dropped it.
  - weight: fair
    blame: name.host
    when:
      any:
        - event: collector.ad-expired
          where: *machine
          unless: {name.host.config.UPDATE_COLLECTOR_WITH_TCP: "true"}
          with: [*alive]
          without: *other-reasons
        - event: collector.ad-expired
          unless: {name: {matches: '^slot\d+_\d+@'}}
          without: [{event: daemon.started}]
        - event: collector.ad-expired
          where: {name: {matches: '^(slot|vm)\d+@'}}
          with:
            - event: collector.ad-inserted
              where: {name: $name}
              after: 1h
              says: Later {name} was back.
          without: *other-reasons
          at_least: 3
          lasting: 1h
          per: name
    says: The ad of {name} went stale, so its updates had stopped arriving.
  - weight: fair
    when:
      event: [update.failed, socket.udp-send-failed]
      where: {text: {matches: 'UDP update|sendto failed|last packet failed'}}
    says: An update could not be sent by UDP.
  - weight: fair
    when: {event: collector.updates-lost, where: {count: {min: 20}}}
    says: The collector has missed {count} updates of one daemon.
  - weight: weak
    when: {event: update.sent, where: {transport: UDP}}
    says: "{host|This machine} sends its updates by UDP, so it would not notice if they were lost."
  - weight: rules-out
    when: {event: update.sent, where: {transport: TCP, host: $name.host}}
    says: "{host} sends its updates by TCP."

explains: [collector.ad-expired]
leads_to: [job.requirements-unmatched]

fixes:
  - title: Send updates by TCP
    when: {version: ">= 7.5.0"}
    set: {UPDATE_COLLECTOR_WITH_TCP: "True"}
  - title: Send updates by TCP, and let the collector keep the connections
    when: {version: "< 7.5.0"}
    role: all
    steps:
      - The cache needs one place for each daemon in the pool. Raise the number if there are more.
    set: {UPDATE_COLLECTOR_WITH_TCP: "True", COLLECTOR_SOCKET_CACHE_SIZE: 500}
  - title: Let UDP through to the collector
    role: central-manager
    steps:
      - Allow UDP port 9618 from the pool's machines, in this machine's firewall and in any firewall on the way.

healed:
  says: The machine stays in condor_status for hours, and the CollectorLog removes no stale ad of it.
  quiet: 2h

tests:
  fires:
    - name: a running startd goes stale
      confidence: likely
      hosts: [node2]
      files:
        hub/CollectorLog: |
          05/06/13 14:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/13 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>
          05/06/13 14:30:00 **** Removing stale ad: "< slot1@node2.example.org , 10.1.0.31 >"
        node2/StartLog: |
          05/06/13 14:00:05 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/13 14:29:10 Attempting to send update via UDP to collector hub.example.org <10.1.0.2:9618>
    - name: one pasted line
      rank: 2
      files: {pasted.txt: '**** Removing stale ad: "< slot1@node2.example.org , 10.1.0.31 >"'}
    - name: the collector's own count
      confidence: possible
      files:
        pasted.txt: |
          UpdatesSequenced = 130
          UpdatesLost = 52
  near_misses:
    - name: the machine uses TCP
      files:
        hub/CollectorLog: |
          05/06/24 14:30:00 **** Removing stale ad: "< slot1@node2.example.org >"
        node2/StartLog: |
          05/06/24 14:29:10 Attempting to send update via TCP to collector hub.example.org <10.1.0.2:9618>
    - name: a few are lost
      files:
        pasted.txt: |
          UpdatesSequenced = 130
          UpdatesLost = 2
