format: 2
id: net.udp-updates-lost
title: Updates sent by UDP do not reach the collector
headline: The updates of {subject|a machine} do not reach the collector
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

about: machine
blame: name.machine
evidence:
  - strong: [machine.dropped-out, subject.alive, subject.updates-by-udp]
    unless: [subject.dropped-for-another-reason]
    says: The collector heard nothing from {name} for too long, and dropped it.
  - fair:
      any:
        - [{is: machine.dropped-out, unless: {name.host.config.UPDATE_COLLECTOR_WITH_TCP: "true"}},
           {where: {name.host.state.startd: [running, silent]}}]
        - [machine.dropped-out, unknown machine.restarted]
        - - {is: machine.dropped-out, where: {name: {matches: '^(slot|vm)\d+@'}}, at_least: 3, lasting: 1h, per: name}
          - {event: collector.ad-inserted, after: 1h, where: {name: $name}, says: "Later {name} was back."}
    unless: [subject.dropped-for-another-reason]
    says: The ad of {name} went stale, so its updates had stopped arriving.
  - fair: {event: [update.failed, socket.udp-send-failed],
           where: {text: {matches: 'UDP update|sendto failed|last packet failed'}}}
    blame: host
    says: An update could not be sent by UDP.
  - fair: {event: collector.updates-lost, where: {count: {min: 20}, ad: {known: false}}}
    says: The collector has missed {count} of one daemon's updates.
  - weak: {event: update.sent, of: subject, where: {transport: UDP}}
    blame: host
    says: "{host|This machine} sends its updates by UDP, so it would not notice if they were lost."
  - rules-out: {event: update.sent, of: pool, where: {transport: TCP, host: $name.host}}
    says: "{host} sends its updates by TCP."

produces: [updates-fail, jobs-wait]
follows: [updates-fail]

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
      headline: The updates of node2 do not reach the collector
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
    - name: the count in a whole ad, which grows over months
      files:
        slots.ads: |
          MyType = "Machine"
          Name = "slot1@wn1.example.org"
          UpdatesLost = 70
          UpdatesTotal = 90000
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
    - name: the machine knew that its updates failed
      files:
        hub/CollectorLog: '05/06/24 14:00:00 **** Removing stale ad: "< slot1@node2 , 10.1.0.31 >"'
        node2/condor_config.local: "UPDATE_COLLECTOR_WITH_TCP = False"
        node2/StartLog: |
          05/06/24 09:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 13:50:00 Failed to start non-blocking update to <10.1.0.2:9618>.
          05/06/24 14:05:00 Number of Active Workers 0
