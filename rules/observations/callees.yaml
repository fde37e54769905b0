# What is known of the called end of a call.

- format: 2
  id: callee.listening
  about: callee
  means: HTCondor was running on the called machine, whose logs go on beyond the call.
  when:
    any: [{where: {callee.state.master: running}}, {where: {callee.state.collector: running}},
          {where: {callee.state.schedd: running}}, {where: {callee.state.startd: running}},
          [callee.not-stopped, callee.reports], [{where: {callee.state.master: not-started}}, unless callee.came-up-soon-after]]
  tests:
    holds:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk4/SchedLog: |
            05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 14:06:00 Number of Active Workers 0
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk4/MasterLog: |
            05/06/24 18:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 18:00:00 DaemonCore: command socket at <10.1.0.4:9618>
    does_not:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.5:9618> failed: timed out after 20 seconds."
          desk4/SchedLog: |
            05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 14:06:00 Number of Active Workers 0
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk4/MasterLog: |
            05/06/24 14:10:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:10:00 DaemonCore: command socket at <10.1.0.4:9618>

- format: 2
  id: callee.came-up-soon-after
  about: callee
  means: HTCondor started on the called machine within half an hour of the call.
  when: {event: daemon.started, after: 30m, where: {daemon: master}}
  tests:
    holds:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk4/MasterLog: |
            05/06/24 14:10:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:10:00 DaemonCore: command socket at <10.1.0.4:9618>
    does_not:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk5/MasterLog: |
            05/06/24 14:10:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:10:00 DaemonCore: command socket at <10.1.0.5:9618>

- format: 2
  id: callee.reports
  about: callee
  means: The collector took a report from the called machine while the call was waiting, or soon after.
  when: {event: [collector.ad-inserted, collector.ad-updated], machine: name.machine, before: 20s, after: 10m}
  tests:
    holds:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk4/SchedLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>"
          hub/CollectorLog: '05/06/24 14:06:00 ScheddAd : Inserting ** "< desk4 , 10.1.0.4 >"'
    does_not:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk4/SchedLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>"
          hub/CollectorLog: '05/06/24 14:06:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"'

- format: 2
  id: callee.not-stopped
  about: callee
  means: HTCondor had started on the called machine, and its logs end without a word of stopping.
  when:
    any: [{where: {callee.state.master: silent}}, {where: {callee.state.schedd: silent}}, {where: {callee.state.startd: silent}}]
  tests:
    holds:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk4/MasterLog: |
            05/06/24 13:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.4:9618>
    does_not:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk4/MasterLog: |
            05/06/24 13:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 13:30:00 **** condor_master (condor_MASTER) pid 70 EXITING WITH STATUS 0

- format: 2
  id: callee.silent-but-listed
  about: callee
  means: The called machine's logs end before the call, but the collector has not dropped it.
  when: [{is: callee.not-stopped, where: {callee.role: {not: central-manager}}},
         {is: machine.dropped-out, need: absent, of: pool, witness: collector, where: {name.machine: $callee}}]
  tests:
    holds:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk4/SchedLog: |
            05/06/24 13:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.4:9618>
          hub/CollectorLog: |
            05/06/24 13:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
            05/06/24 14:01:00 **** Removing stale ad: "< slot1@node2 , 10.1.0.31 >"
    does_not:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk4/SchedLog: |
            05/06/24 13:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.4:9618>
          hub/CollectorLog: |
            05/06/24 13:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
            05/06/24 14:01:00 **** Removing stale ad: "< desk4 , 10.1.0.4 >"

- format: 2
  id: callee.logs-on
  about: callee
  means: A daemon of the called machine wrote a line after the call.
  when: {fact: log, where: {time: {min: $time}, daemon: [master, shared-port, procd, collector, negotiator, schedd, startd]}}
  tests:
    holds:
      - at: attempt to connect
        files: &logs-on
          hub/CollectorLog: |
            05/06/24 14:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>
            05/06/24 14:20:00 Housekeeper:  Done cleaning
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
    does_not:
      - at: attempt to connect
        files: &fell-silent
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

- format: 2
  id: callee.fell-silent
  about: callee
  means: The log of a daemon on the called machine ends shortly before the call.
  says: This log ends here, and no other on {host} goes on, as when HTCondor is killed.
  when: {fact: log, before: 10m, where: {daemon: [collector, negotiator, schedd, startd]}}
  tests:
    holds: [{at: attempt to connect, files: *fell-silent}]
    does_not: [{at: attempt to connect, files: *logs-on}]

- format: 2
  id: callee.shared-port-listening
  about: callee
  means: The call went to the shared port, and its daemon was running on a real address.
  when: {where: {peer.own: false, peer.port: 9618, callee.state.shared-port: running}}
  unless: [{is: daemon.listens, of: callee, before: 365d, where: {address.loopback: true}},
           {event: daemon.exited, of: callee, within: 1m, where: {daemon: shared-port}}]
  tests:
    holds:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: Connection refused (connect errno = 111).
          desk4/SharedPortLog: |
            05/06/24 14:00:00 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 14:06:00 About to update statistics in shared_port daemon ad file
    does_not:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: Connection refused (connect errno = 111).
          desk4/SharedPortLog: |
            05/06/24 14:00:00 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 14:06:00 About to update statistics in shared_port daemon ad file
          desk4/MasterLog: "05/06/24 14:00:00 DaemonCore: command socket at <127.0.0.1:9618>"
      - at: attempt to connect
        files:
          hub/NegotiatorLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: Connection refused (connect errno = 111).
          desk4/SharedPortLog: |
            05/06/24 14:00:00 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 14:05:20 **** condor_shared_port (condor_SHARED_PORT) pid 70 EXITING WITH STATUS 0
            05/06/24 14:05:30 ** condor_shared_port (CONDOR_SHARED_PORT) STARTING UP
            05/06/24 14:06:00 About to update statistics in shared_port daemon ad file

- format: 2
  id: callee.started
  about: callee
  means: The start of HTCondor on the called machine.
  says: HTCondor had started on {host} and had not said that it stopped, so it should have answered.
  when: {event: daemon.started, before: 3650d, where: {daemon: [master, collector, schedd, startd]}}
  tests:
    holds:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk4/MasterLog: |
            05/06/24 13:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.4:9618>
    does_not:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk5/MasterLog: |
            05/06/24 13:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.5:9618>

- format: 2
  id: callee.down
  about: callee
  means: HTCondor was not running on the called machine.
  says: HTCondor on {callee} was not running, so nothing was there to answer.
  when: [{where: {callee.state.master: [stopped, crashed, vanished, not-started]}}, unless callee.listening]
  tests:
    holds:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk4/MasterLog: |
            05/06/24 13:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 13:30:00 **** condor_master (condor_MASTER) pid 70 EXITING WITH STATUS 0
    does_not:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk5/MasterLog: |
            05/06/24 13:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.5:9618>
            05/06/24 13:30:00 **** condor_master (condor_MASTER) pid 70 EXITING WITH STATUS 0
      - at: attempt to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          desk4/MasterLog: |
            05/06/24 13:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 13:30:00 **** condor_master (condor_MASTER) pid 70 EXITING WITH STATUS 0
          desk4/SchedLog: |
            05/06/24 13:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
            05/06/24 14:06:00 Number of Active Workers 0

- format: 2
  id: callee.on-own-network
  about: callee
  means: The called address is on one of the caller's own networks.
  when: {where: {peer.subnet: $host.subnets}}
  tests:
    holds:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>
            05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds.
    does_not:
      - at: attempt to connect
        files:
          hub/NegotiatorLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>
            05/06/24 14:05:00 attempt to connect to <10.2.0.4:9618> failed: timed out after 20 seconds.

- format: 2
  id: callee.reached-before
  about: callee
  means: The caller has had an answer from that address before.
  when: {fact: call, of: pool, before: 30d, where: {outcome: worked, caller: $host, callee: $callee}}
  tests:
    holds:
      - at: attempt to connect
        files:
          desk4/ShadowLog: "05/06/24 13:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED"
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds."
    does_not:
      - at: attempt to connect
        files:
          desk5/ShadowLog: "05/06/24 13:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED"
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds."

- format: 2
  id: callee.routable
  about: callee
  means: There is a way from the caller to the called address.
  when:
    any:
      - callee.on-own-network
      - {where: {peer.private: false, peer.loopback: false}}
      - {where: {callee.logs: collector}}
      - callee.reached-before
  tests:
    holds:
      - at: attempt to connect
        files:
          desk4/SchedLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 14:05:00 attempt to connect to <192.0.2.31:9618> failed: timed out after 20 seconds.
    does_not:
      - at: attempt to connect
        files:
          desk4/SchedLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 14:05:00 attempt to connect to <192.168.0.23:9618> failed: timed out after 20 seconds.

- format: 2
  id: callee.at-typical-virtual-address
  about: callee
  means: The called address is one that virtual or unconnected adapters usually have.
  when:
    where:
      peer.ip: {matches: &typical '^(192\.168\.(56|57|99|122|137)\.1|172\.(1[7-9]|2\d|3[01])\.0\.1|10\.0\.75\.1|169\.254\..*)$'}
    unless: {peer.own: true}
  tests:
    holds:
      - at: attempt to connect
        files: {desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <192.168.56.1:9618> failed: timed out after 20 seconds."}
    does_not:
      - at: attempt to connect
        files:
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <192.168.56.14:9618> failed: timed out after 20 seconds."

- format: 2
  id: adapter.typical-virtual-address
  about: line
  means: The line's own address is such a one.
  when: {where: {address.ip: {matches: *typical}}}
  tests:
    holds:
      - at: "DaemonCore: command socket"
        files: {node2/StartLog: "05/06/24 14:00:00 DaemonCore: command socket at <192.168.122.1:9618>"}
    does_not:
      - at: socket at <10.1.0.31:9618>
        files:
          node2/StartLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>"
          node3/StartLog: "05/06/24 14:00:00 DaemonCore: command socket at <192.168.122.1:9618>"

- format: 2
  id: callee.collector-ended
  about: callee
  means: The last line of the called machine's collector.
  says: The collector on {host} ended, and did not come back.
  when: {fact: process, before: 365d, where: {daemon: collector, end: [stopped, crashed, vanished]}}
  tests:
    holds:
      - at: attempt to connect
        files:
          node2/StartLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          hub/CollectorLog: |
            05/06/24 13:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.2:9618>
            05/06/24 13:30:00 **** condor_collector (condor_COLLECTOR) pid 70 EXITING WITH STATUS 0
    does_not:
      - at: attempt to connect
        files:
          node2/StartLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: Connection refused (connect errno = 111).
          hub/CollectorLog: |
            05/06/24 13:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.2:9618>
            05/06/24 13:30:00 **** condor_collector (condor_COLLECTOR) pid 70 EXITING WITH STATUS 0

- format: 2
  id: callee.collector-at-work
  about: callee
  means: The called machine's collector was running, and took reports afterwards.
  says: The collector on {host} was running, and went on taking reports.
  when: [{event: collector.ad-inserted, after: 1h, where: {age: {min: 0}}},
         {fact: process, where: {daemon: collector, lifetime: {min: 1m}, end: running}}]
  unless: [{event: daemon.started, of: daemon, before: 1h}]
  tests:
    holds:
      - at: attempt to connect
        files:
          node2/StartLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: timed out after 20 seconds."
          hub/CollectorLog: |
            05/06/24 09:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
            05/06/24 09:00:00 DaemonCore: command socket at <10.1.0.2:9618>
            05/06/24 14:06:00 StartdAd : Inserting ** "< slot1@node3 , 10.1.0.32 >"
    does_not:
      - at: attempt to connect
        files:
          node2/StartLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."
          hub/CollectorLog: |
            05/06/24 09:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
            05/06/24 09:00:00 DaemonCore: command socket at <10.1.0.2:9618>
            05/06/24 14:06:00 StartdAd : Inserting ** "< slot1@node3 , 10.1.0.32 >"
      - at: attempt to connect
        files:
          node2/StartLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: timed out after 20 seconds."
          hub/CollectorLog: |
            05/06/24 14:05:30 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
            05/06/24 14:05:30 DaemonCore: command socket at <10.1.0.2:9618>
            05/06/24 14:08:00 StartdAd : Inserting ** "< slot1@node3 , 10.1.0.32 >"

- format: 2
  id: callee.started-without-collector
  about: callee
  means: The called machine's master last started without a collector.
  when:
    any:
      - [{event: daemon.started, before: 1h, after: 10m, where: {daemon: master}},
         {event: daemon.started, need: unless, after: 2m, where: {daemon: collector}}]
      - [{event: daemon.started, before: 365d, where: {daemon: master}},
         {event: daemon.started, need: unless, after: 365d, where: {daemon: collector}}]
  tests:
    holds:
      - at: attempt to connect
        files:
          node2/StartLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          hub/MasterLog: |
            05/01/24 09:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/01/24 09:00:00 DaemonCore: command socket at <10.1.0.2:9618>
    does_not:
      - at: attempt to connect
        files:
          node2/StartLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          hub/MasterLog: |
            05/01/24 09:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/01/24 09:00:00 DaemonCore: command socket at <10.1.0.2:9618>
          hub/CollectorLog: "05/02/24 09:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP"
      - at: attempt to connect
        files:
          node2/StartLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          hub/MasterLog: |
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>
          hub/CollectorLog: "05/06/24 14:00:02 ** condor_collector (CONDOR_COLLECTOR) STARTING UP"

- format: 2
  id: callee.is-manager-by-that-name
  about: callee
  means: The name is the central manager's own, in full or without its domain.
  when: {any: [{where: {peer.name: $peer.host.name}}, {where: {peer: {matches: '^[\w-]+(:\d+)?$'}}}],
         where: {peer.host.role: central-manager}}
  tests:
    holds:
      - at: Can't resolve collector
        files:
          node2/StartLog: "05/06/24 14:05:00 Can't resolve collector hub; skipping update"
          hub/CollectorLog: "05/06/24 14:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP"
    does_not:
      - at: Can't resolve collector
        files:
          node2/StartLog: "05/06/24 14:05:00 Can't resolve collector head; skipping update"
          hub/CollectorLog: "05/06/24 14:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP"

- format: 2
  id: name.lookup-failed
  about: machine
  means: A name could not be looked up.
  when: {event: [name.collector-unresolved, name.unknown, check.manager-unresolved]}
  tests:
    holds:
      - files: {node2/StartLog: "05/06/24 14:05:00 Can't resolve collector hub.pool.test; skipping update"}
    does_not:
      - files: {node2/StartLog: "05/06/24 14:05:00 Failed to start non-blocking update to <10.1.0.2:9618>."}
