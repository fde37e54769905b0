id: net.collector-unreachable
title: The central manager is down or cannot be reached
explanation: >-
  Every machine reports to the collector on the central manager, and condor_status asks it. While it does not answer,
  the pool looks empty and no new job starts. Jobs that are already running go on.
symptoms: [commands-fail, machines-missing, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html#default-port-usage
tell_apart: >-
  Run condor_status on the central manager itself. If it fails there too, the collector is not running, and the MasterLog
  says why. If it works there, a firewall is in the way, or CONDOR_HOST on the other machine names the wrong host.
ask_for: [master, collector, config]

evidence:
  - weight: strong
    blame: peer.host
    when:
      event: [connect.failed, update.failed]
      where: {peer.host.state.collector: [stopped, crashed, vanished]}
      with:
        - fact: process
          where: {host: $peer.host, daemon: collector, end: [stopped, crashed, vanished]}
          says: The collector on {host} ended, and did not come back.
      without:
        - &came-back {event: daemon.started, where: {daemon: collector, time: {known: true}}, before: 5s, after: 10m}
        - {event: daemon.started, where: {host: $peer.host, daemon: master}, before: 1000h, after: 10m,
           without: [{event: daemon.started, where: {daemon: collector}, same: host, after: 2m}]}
        - &leaving {event: [daemon.shutdown-graceful, daemon.shutdown-fast], where: {host: $host, daemon: master}, within: 1m,
                    without: [{event: daemon.started, same: [host, daemon], after: 1h}]}
    says: "{host|A machine} could not connect to the central manager at {peer.ip|its address}: {reason|no answer}."
  - weight: fair
    blame: peer.host
    when:
      any:
        - event: connect.failed
          unless: &answering {peer.host.state.collector: running}
          where: {errno: {known: false}}
          with: &about-collector
            - any:
                - {event: [update.failed, ccb.broker-lost, negotiator.fetch-failed], same: host, within: 2s}
                - {event: connect.gave-up, where: {peer: {contains: collector}}, same: host, within: 2s}
              says: That was a call to the collector.
          without: [*came-back, *leaving]
        - event: connect.failed
          unless: *answering
          where: {errno: {not: [99, 10048, 10055]}}
          with: *about-collector
          without: [*came-back, *leaving]
        - event: [connect.failed, connect.gave-up]
          where: {text: {matches: ':9618(>|\?|\b)|collector'}, peer.sock: {known: false}}
          unless: {daemon: [negotiator, shadow, collector]}
          without:
            - &whole-logs {event: daemon.started}
            - {event: [schedd.claim-failed, negotiator.schedd-unreachable, shadow.locate-failed, daemon.schedd-not-answering]}
        - event: shared-port.pass-failed
          where: {text: {matches: "(connect|to|id) '?collector"}}
          without: [*whole-logs]
        - event: [collector.not-contacted, collector.avoided]
          without: [{fact: process, where: {daemon: collector, end: running}}]
        - event: [update.failed, ccb.broker-lost, negotiator.fetch-failed, collector.query-failed]
          without:
            - *whole-logs
            - {event: [connect.failed, connect.gave-up, collector.not-contacted, name.collector-unresolved, name.unknown]}
            - {event: [sec.denied, sec.refused, sec.server-refused, sec.session-rejected, auth.failed]}
    says: "{host|This machine} got no answer from the collector at {peer.ip|the central manager}."
  - weight: fair
    when: {event: daemon.negotiator-not-found, without: [{event: [daemon.started, collector.not-contacted]}]}
    says: A tool found no negotiator, as happens when the central manager is down.
  - weight: weak
    supports: true
    when:
      any:
        - {event: connect.failed, where: {errno: [111, 61, 10061]}}
        - event: [collector.not-contacted, collector.query-failed]
    says: Nothing took the call, as when the collector is not running.
  - weight: weak
    supports: true
    when: {event: [update.failed, ccb.broker-lost]}
    says: "{host|The machine} could not report to the collector, so it drops out of the pool."
  - weight: against
    when: {event: [sec.denied, sec.refused, sec.server-refused, sec.session-rejected, auth.failed], where: {text: {matches: 'DENIED|AUTHENTICATE:100'}}, same: host, within: 5s}
    says: The collector did answer, and then refused the caller.
  - weight: rules-out
    when:
      fact: process
      where: {daemon: collector, end: running, host: $peer.host, time: {min: $time}, lifetime: {min: 1m}}
      without: [{event: daemon.exited, same: [host, daemon]}]
      with: [{event: collector.ad-inserted, same: host}]
    says: The collector on {host} was running, and went on writing its log.
  - weight: strong
    when: {event: check.daemon-missing, where: {subsystem: COLLECTOR}}
    says: The check found no collector running on {host}, whose DAEMON_LIST asks for one.
  - weight: strong
    blame: peer.host
    when: {event: check.manager-refuses, without: [&checked-running {event: check.daemon-running, where: {subsystem: COLLECTOR}}]}
    says: When {host} was checked, nothing took its call to {peer}.
  - weight: fair
    blame: peer.host
    when: {event: check.manager-silent, without: [*checked-running]}
    says: When {host} was checked, its call to {peer} got no answer.
  - weight: against
    when: {event: check.manager-answers, where: {peer.ip: $peer.ip}, same: host}
    says: When {host} was checked, {peer} did take its call.

explains: [connect.failed, connect.gave-up, update.failed, collector.not-contacted, collector.query-failed,
           collector.avoided, negotiator.fetch-failed, ccb.broker-lost, socket.write-failed, message.send-failed]
leads_to: [net.firewall-blocks-port, net.udp-updates-lost, net.nat-needs-ccb, job.requirements-unmatched]

fixes:
  - title: Start HTCondor on the central manager
    role: central-manager
    steps:
      - {use: start, text: "Make sure that the machine is on, then start HTCondor as administrator or root."}
      - text: Have it start at boot, if it does not.
        command: {windows: sc.exe config condor start= delayed-auto, linux: sudo systemctl enable condor}
      - text: Check that the list of daemons includes COLLECTOR and NEGOTIATOR.
        command: condor_config_val DAEMON_LIST
      - If the collector stops again, read the end of the MasterLog and the CollectorLog.
  - title: Check the way to the central manager
    role: all
    steps:
      - text: On a machine that fails, check that this names the central manager.
        command: condor_config_val COLLECTOR_HOST
      - Check that every firewall on the way lets the pool's machines reach TCP port {peer.port|9618} there.

healed:
  says: condor_status lists the pool's machines again within a few minutes.
  seen: {event: collector.ad-inserted}

tests:
  fires:
    - name: the collector was stopped
      confidence: likely
      hosts: [hub]
      files:
        hub/CollectorLog: |
          05/06/24 14:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>
          05/06/24 14:10:00 **** condor_collector (condor_COLLECTOR) pid 70 EXITING WITH STATUS 0
        node2/StartLog: |
          05/06/24 14:15:00 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          05/06/24 14:15:00 Failed to start non-blocking update to <10.1.0.2:9618>.
    - name: one pasted line
      files: {pasted.txt: "Error: Couldn't contact the condor_collector on hub.example.org."}
    - name: a refusal on the collector's port
      files: {pasted.txt: "attempt to connect to <10.1.0.2:9618> failed: connect errno = 10061 connection refused."}
    - name: the check finds no collector
      confidence: likely
      files:
        hub/check.txt: |
          CHECK: v1 Daemons: COLLECTOR is in DAEMON_LIST, but is not running.
    - name: the check's call is refused
      confidence: likely
      files:
        node2/check.txt: |
          CHECK: v1 Central manager: hub.example.org at 10.1.0.2:9618 refuses the connection.
    - name: a tool finds no negotiator
      rank: 2
      files: {pasted.txt: "Error: Could not connect to negotiator ((null))"}
  near_misses:
    - name: the collector restarts
      files:
        hub/CollectorLog: |
          05/06/24 14:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>
          05/06/24 14:10:00 **** condor_collector (condor_COLLECTOR) pid 70 EXITING WITH STATUS 0
          05/06/24 14:10:20 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
        node2/StartLog: |
          05/06/24 14:10:05 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          05/06/24 14:10:05 Failed to start non-blocking update to <10.1.0.2:9618>.
    - name: the check's call is taken
      files:
        node2/check.txt: |
          CHECK: v1 Central manager: hub.example.org at 10.1.0.2:9618 accepts the connection.
