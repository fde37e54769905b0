format: 2
id: net.collector-unreachable
title: The central manager is down or cannot be reached
headline: "{host|A machine} got no answer from the central manager {subject|}"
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

about: machine
blame: callee
evidence:
  - strong: [{event: [connect.failed, update.failed], where: {callee.state.collector: [stopped, crashed, vanished]}},
             optional callee.collector-ended]
    unless: [pool.collector-came-back, callee.started-without-collector, machine.leaving]
    says: "{host|A machine} could not connect to the central manager at {peer.ip|its address}: {reason|no answer}."
  - strong: [{is: call.refused, at_least: 2, where: {callee.role: central-manager, peer.own: false}}, callee.fell-silent]
    unless: [callee.logs-on]
    says: Nothing on the central manager took the call from {host|this machine}.
  - fair:
      any:
        - [{event: connect.failed, unless: {errno: [99, 10048, 10055]}}, call.to-collector]
        - [{event: [connect.failed, connect.gave-up], unless: {daemon: [negotiator, shadow, collector]}},
           call.to-well-known-port, unknown machine.restarted]
        - [{event: shared-port.pass-failed, where: {text: {matches: "(connect|to|id) '?collector"}}}, unknown machine.restarted]
        - [{event: [collector.not-contacted, collector.avoided]}, unless pool.collector-running]
        - [{event: [update.failed, ccb.broker-lost, negotiator.fetch-failed, collector.query-failed]},
           unknown machine.call-explained]
      unless: {callee.state.collector: running}
    unless: [pool.collector-came-back, machine.leaving]
    says: "{host|This machine} got no answer from the collector at {peer.ip|the central manager}."
  - fair: [daemon.negotiator-not-found, unknown pool.negotiating]
    says: A tool found no negotiator, as happens when the central manager is down.
  - strong: {event: check.daemon-missing, where: {subsystem: COLLECTOR}}
    blame: host
    headline: The collector on {subject|the central manager} is not running
    says: The check found no collector running on {host}, whose DAEMON_LIST asks for one.
  - strong: check.manager-refuses
    unless: [pool.collector-checked]
    says: When {host} was checked, nothing took its call to {peer}.
  - fair: [{event: [connect.failed, connect.gave-up], where: {tool: {contains: condor_status}}}, {event: asked.failed, of: file}]
    says: Asked on {host|this machine}, condor_status could not connect to {peer.ip|the central manager}.
  - fair: {event: asked.hung, where: {program: condor_status}}
    says: condor_status on {host|this machine} got no answer within {seconds} seconds.
  - fair: check.manager-silent
    unless: [pool.collector-checked]
    says: When {host} was checked, its call to {peer} got no answer.
  - weak: {any: [call.refused, collector.not-contacted, collector.query-failed], of: machine}
    supports: true
    says: Nothing took the call, as when the collector is not running.
  - weak: {event: [update.failed, ccb.broker-lost]}
    supports: true
    says: "{host|The machine} could not report to the collector, so it drops out of the pool."
  - against: {event: [sec.denied, sec.refused, sec.server-refused, sec.session-rejected, auth.failed], within: 5s,
              where: {text: {matches: 'DENIED|AUTHENTICATE:100'}}}
    says: The collector did answer, and then refused the caller.
  - against: machine.reached-callee-in-check
  - rules-out: callee.collector-at-work

produces: [calls-fail, updates-fail, jobs-wait]
follows: [calls-fail, updates-fail, daemon-unreachable]
explains: [collector.not-contacted, collector.query-failed, collector.avoided, negotiator.fetch-failed, ccb.broker-lost,
           socket.write-failed]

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
  seen: [subject.takes-reports, {event: collector.ad-inserted, of: subject, where: {name.machine: $host}}]
  quiet: 1h

tests:
  fires:
    - name: condor_status fails when the pool is asked, before any daemon has noticed
      confidence: possible
      files:
        ap1/MasterLog: 05/06/24 09:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
        ap1/pool-report.txt: |
          ask@ap1:~$ condor-doctor check --ask-pool
          POOL: v1 Machines: condor_status failed with status 1.
          ask@ap1:~$ condor_status -long
          Error: communication error
          CEDAR:6001:Failed to connect to <192.0.2.2:9618?alias=hub.example.org>
    - name: condor_status hangs when the pool is asked
      confidence: possible
      files:
        pool-report.txt: |
          ask@ap1:~$ condor-doctor check --ask-pool
          POOL: v1 Machines: condor_status gave no answer within 30 seconds.
    - name: all its daemons were killed
      confidence: likely
      hosts: [hub]
      files:
        hub/CollectorLog: |
          05/06/24 14:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>
          05/06/24 14:10:00 Housekeeper:  Done cleaning
        hub/SharedPortLog: |
          05/06/24 14:00:00 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>
        node2/StartLog: |
          05/06/24 14:10:05 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          05/06/24 14:10:05 Failed to start non-blocking update to <10.1.0.2:9618>.
          05/06/24 14:10:15 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          05/06/24 14:10:15 Failed to start non-blocking update to <10.1.0.2:9618>.
          05/06/24 14:10:25 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          05/06/24 14:10:25 Failed to start non-blocking update to <10.1.0.2:9618>.
    - name: the collector was stopped
      headline: node2 got no answer from the central manager hub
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
    - name: the collector is started and takes the machine's report
      ongoing: false
      files:
        node2/StartLog: |
          05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
        hub/CollectorLog: |
          05/06/24 13:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.2:9618>
          05/06/24 13:30:00 **** condor_collector (condor_COLLECTOR) pid 70 EXITING WITH STATUS 0
          05/06/24 15:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 15:01:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
    - name: only another collector takes a report
      files:
        node2/StartLog: |
          05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
        hub/CollectorLog: |
          05/06/24 13:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.2:9618>
          05/06/24 13:30:00 **** condor_collector (condor_COLLECTOR) pid 70 EXITING WITH STATUS 0
        desk5/CollectorLog: '05/06/24 15:01:00 StartdAd : Inserting ** "< slot1@node3 , 10.1.0.32 >"'
  near_misses:
    - name: another tool hangs
      files: {pool-report.txt: "POOL: v1 History: condor_history gave no answer within 30 seconds."}
    - name: another of its daemons goes on logging
      files:
        hub/CollectorLog: |
          05/06/24 14:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>
          05/06/24 14:10:00 Housekeeper:  Done cleaning
        hub/SharedPortLog: |
          05/06/24 14:00:00 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>
        node2/StartLog: |
          05/06/24 14:10:05 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          05/06/24 14:10:05 Failed to start non-blocking update to <10.1.0.2:9618>.
          05/06/24 14:10:15 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          05/06/24 14:10:15 Failed to start non-blocking update to <10.1.0.2:9618>.
        hub/MasterLog: "05/06/24 14:20:00 Preen pid is 812"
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
    - name: the central manager was started without a collector
      confidence: possible
      files:
        node2/StartLog: |
          05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          05/06/24 14:05:00 Failed to start non-blocking update to <10.1.0.2:9618>.
        hub/CollectorLog: |
          05/06/24 13:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.2:9618>
          05/06/24 13:30:00 **** condor_collector (condor_COLLECTOR) pid 70 EXITING WITH STATUS 0
        hub/MasterLog: "05/06/24 13:31:00 ** condor_master (CONDOR_MASTER) STARTING UP"
    - name: the whole pool is being shut down
      files:
        node2/StartLog: |
          05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          05/06/24 14:05:00 Failed to start non-blocking update to <10.1.0.2:9618>.
        hub/CollectorLog: |
          05/06/24 13:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.2:9618>
          05/06/24 13:30:00 **** condor_collector (condor_COLLECTOR) pid 70 EXITING WITH STATUS 0
        node2/MasterLog: "05/06/24 14:05:00 Got SIGTERM. Performing graceful shutdown."
    - name: the collector runs, so the command has another problem
      files:
        desk4/pasted.txt: "Error: Couldn't contact the condor_collector on condor.pool.test."
        hub/CollectorLog: '05/06/24 14:00:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"'
    - name: the check finds the collector running, although a call is refused
      files:
        node2/check.txt: "CHECK: v1 Central manager: hub.pool.test at 10.1.0.2:9618 refuses the connection."
        hub/check.txt: "CHECK: v1 Daemons: COLLECTOR is running as condor (process 812), using 3% of a core and 14 MB."
    - name: the check finds the collector running, although a call is lost
      files:
        node2/check.txt: "CHECK: v1 Central manager: hub.pool.test at 10.1.0.2:9618 gives no answer: none came within 5 seconds."
        hub/check.txt: "CHECK: v1 Daemons: COLLECTOR is running as condor (process 812), using 3% of a core and 14 MB."
    - name: the collector answered with a refusal
      files:
        pasted.txt: |
          Error: Couldn't contact the condor_collector on hub.pool.test.
          AUTHENTICATE:1003:Failed to authenticate with any method
    - name: the check got through to the collector
      files:
        node2/StartLog: "05/06/24 14:05:00 CEDAR:6001:Failed to connect to <10.1.0.2:9618>"
        node2/check.txt: "CHECK: v1 Central manager: hub.pool.test at 10.1.0.2:9618 accepts the connection."
    - name: the collector took other reports meanwhile
      files:
        node2/check.txt: "CHECK: v1 Central manager: hub.pool.test at 10.1.0.2:9618 refuses the connection."
        hub/CollectorLog: |
          05/06/24 09:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 09:00:00 DaemonCore: command socket at <10.1.0.2:9618>
          05/06/24 14:06:00 StartdAd : Inserting ** "< slot1@node3 , 10.1.0.32 >"
