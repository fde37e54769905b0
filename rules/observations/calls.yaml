# Calls between machines: how they failed, and what is known of the called end.

- format: 2
  id: call.dropped
  about: call
  means: A call to another machine got no answer at all, as when a firewall drops it.
  when:
    any:
      - {event: connect.failed, where: {text: {matches: 'timed out|o route to host'}}}
      - {event: connect.failed, where: {errno: [10060, 10065]}}
    unless: {peer.own: true}
  tests:
    holds:
      - files: {hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."}
    does_not:
      - files:
          hub/NegotiatorLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: Connection refused (connect errno = 111).
      - files:
          hub/NegotiatorLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds.

- format: 2
  id: call.refused
  about: call
  means: The called machine answered that nothing listens on the port.
  when: {event: connect.failed, where: {errno: [111, 61, 10061]}}
  tests:
    holds:
      - files:
          hub/NegotiatorLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: Connection refused (connect errno = 111).
    does_not:
      - files: {hub/NegotiatorLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds."}

- format: 2
  id: call.found-no-port
  about: call
  means: A call failed on the calling machine, which had no port for it.
  when: {event: connect.failed, where: {errno: [98, 99, 10048, 10055]}, unless: {peer.ipv6: true}}
  tests:
    holds:
      - files:
          desk4/SchedLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: Cannot assign requested address (connect errno = 99).
    does_not:
      - files:
          desk4/SchedLog: >
            05/06/24 14:05:00 attempt to connect to <[2001:db8::2]:9618> failed: Cannot assign requested address (connect errno =
            99).

- format: 2
  id: call.failed-somehow
  about: call
  means: A daemon could not work with another machine, for whatever reason.
  when: {event: [connect.failed, connect.gave-up, schedd.claim-failed, shadow.starter-lost, negotiator.schedd-unreachable]}
  tests:
    holds:
      - files: {desk4/ShadowLog: "05/06/24 14:05:00 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>"}
    does_not:
      - files: {desk4/ShadowLog: "05/06/24 14:05:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED"}

- format: 2
  id: call.failed-unexplained
  about: call
  means: A call to another machine failed, and the input cannot tell why.
  when:
    - event: [connect.failed, connect.gave-up, collector.not-contacted, negotiator.schedd-unreachable,
              negotiator.startd-unreachable, schedd.claim-failed]
      where: {text: {matches: 'onnect|contact|initiate|t send REQUEST'}}
      unless: {peer.own: true}
    - unknown machine.call-stopped-here
  tests:
    holds:
      - files: {pasted.txt: "Failed to connect to mia@pool.test (<10.1.0.4:9618>)"}
    does_not:
      - files:
          hub/NegotiatorLog: |
            05/06/24 14:00:00 ** condor_negotiator (CONDOR_NEGOTIATOR) STARTING UP
            05/06/24 14:05:00 Failed to connect to mia@pool.test (<10.1.0.4:9618>)

- format: 2
  id: machine.call-stopped-here
  about: machine
  means: A call from this machine was refused for its identity, never left it, or went to its own schedd.
  when:
    any:
      - {event: [sec.denied, sec.refused, sec.server-refused, sec.session-rejected, auth.failed]}
      - {event: daemon.schedd-not-answering, where: {text: {contains: local}}}
      - {event: connect.failed, where: {errno: [99, 10048, 10055]}}
  tests:
    holds:
      - at: CEDAR:6001:Failed to connect
        files:
          desk4/SchedLog: |
            05/06/24 14:05:00 SECMAN:2010:Received "DENIED" from server for user condor@pool.test using method IDTOKENS.
            05/06/24 14:05:00 CEDAR:6001:Failed to connect to <10.1.0.2:9618>
    does_not:
      - at: CEDAR:6001:Failed to connect
        files:
          desk4/SchedLog: "05/06/24 14:05:00 CEDAR:6001:Failed to connect to <10.1.0.2:9618>"
          node2/StartLog: |
            05/06/24 14:05:00 SECMAN:2010:Received "DENIED" from server for user condor@pool.test using method IDTOKENS.

- format: 2
  id: machine.call-explained
  about: machine
  means: The machine's log says why a call of about that time failed.
  when: {event: [connect.failed, connect.gave-up, collector.not-contacted, name.collector-unresolved, name.unknown, sec.denied,
                 sec.refused, sec.server-refused, sec.session-rejected, auth.failed]}
  tests:
    holds:
      - at: Failed to start
        files:
          node2/StartLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: timed out after 20 seconds.
            05/06/24 14:05:00 Failed to start non-blocking update to <10.1.0.2:9618>.
    does_not:
      - at: Failed to start
        files:
          node2/StartLog: |
            05/05/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: timed out after 20 seconds.
            05/06/24 14:05:00 Failed to start non-blocking update to <10.1.0.2:9618>.

- format: 2
  id: call.to-collector
  about: machine
  means: The call was one to the collector.
  says: That was a call to the collector.
  when:
    within: 2s
    any:
      - {event: [update.failed, ccb.broker-lost, negotiator.fetch-failed]}
      - {event: connect.gave-up, where: {peer: {contains: collector}}}
  tests:
    holds:
      - at: attempt to connect
        files:
          node2/StartLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: timed out after 20 seconds.
            05/06/24 14:05:00 Failed to start non-blocking update to <10.1.0.2:9618>.
    does_not:
      - at: attempt to connect
        files:
          node2/StartLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: timed out after 20 seconds.
            05/06/24 14:06:00 Failed to start non-blocking update to <10.1.0.2:9618>.

- format: 2
  id: call.to-well-known-port
  about: machine
  means: The call went to the collector's port or name, and nothing shows that it was for another daemon.
  when:
    any: [{where: {peer.port: 9618, peer.sock: {known: false}}}, {where: {peer: {contains: collector}}}]
  unless: [{event: [schedd.claim-failed, negotiator.schedd-unreachable, shadow.locate-failed, daemon.schedd-not-answering]}]
  tests:
    holds:
      - at: attempt to connect
        files: {node2/StartLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: timed out after 20 seconds."}
    does_not:
      - at: attempt to connect
        files:
          node2/StartLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618?sock=schedd_81_a1b2> failed: timed out after 20 seconds.
      - at: attempt to connect
        files:
          hub/NegotiatorLog: |
            05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds.
            05/06/24 14:05:00 Failed to connect to mia@pool.test (<10.1.0.4:9618>)

- format: 2
  id: call.to-private-network
  about: call
  means: A call to a private address on another network did not get through.
  when:
    any: [call.dropped, {event: connect.failed, where: {errno: [101, 10051]}, unless: {peer.own: true}}]
    where: {peer.private: true}
  unless: [callee.on-own-network, {event: [shadow.reconnecting, update.failed], of: machine, within: 10m}]
  tests:
    holds:
      - files:
          desk4/SchedLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 14:05:00 attempt to connect to <192.168.0.23:9618> failed: timed out after 20 seconds.
    does_not:
      - files:
          desk4/SchedLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds.
      - files:
          desk4/SchedLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 14:05:00 attempt to connect to <192.168.0.23:9618> failed: timed out after 20 seconds.
          desk4/ShadowLog: "05/06/24 14:04:00 (41.0) (700): Trying to reconnect to disconnected job"

- format: 2
  id: call.lost-nearby
  about: machine
  means: A call was lost although the callee is not known to be on another network.
  says: The call was not refused but lost, which is what a firewall does.
  when:
    any:
      - {is: call.dropped, of: line, unless: {peer.subnet: {not: $host.subnets}}}
      - [{event: [negotiator.schedd-unreachable, negotiator.startd-unreachable]}, unless connect.failed]
  tests:
    holds:
      - at: attempt to connect
        files:
          desk4/SchedLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds.
      - at: Failed to connect
        files: {hub/NegotiatorLog: "05/06/24 14:05:00 Failed to connect to mia@pool.test (<10.1.0.4:9618>)"}
    does_not:
      - at: attempt to connect
        files:
          desk4/SchedLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
            05/06/24 14:05:00 attempt to connect to <192.168.0.23:9618> failed: timed out after 20 seconds.
      - at: Failed to connect
        files:
          hub/NegotiatorLog: |
            05/06/24 14:05:00 Failed to connect to mia@pool.test (<10.1.0.4:9618>)
            05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: Connection refused (connect errno = 111).

- format: 2
  id: call.after-job-was-cut-off
  about: job
  means: The shadow had lost its running job before it made the call.
  says: The connection to the running job had broken first, so the machine itself was out of reach.
  when: {event: shadow.reconnecting, same: daemon, before: 1h}
  tests:
    holds:
      - at: attempt to connect
        files:
          desk4/ShadowLog: |
            05/06/24 14:04:00 (41.0) (700): Trying to reconnect to disconnected job
            05/06/24 14:05:00 (41.0) (700): attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds.
    does_not:
      - at: attempt to connect
        files:
          desk4/ShadowLog: |
            05/06/24 14:04:00 (42.0) (701): Trying to reconnect to disconnected job
            05/06/24 14:05:00 (41.0) (700): attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds.

- format: 2
  id: call.cut-at-greeting
  about: file
  means: The other side hung up during the security greeting, and the input cannot tell why.
  when: [sec.negotiation-cut,
         {event: [daemon.schedd-not-answering, socket.read-timeout, sec.denied, sec.refused, "auth.*", "connect.*"], need: unknown}]
  tests:
    holds:
      - files: {pasted.txt: "SECMAN: no classad from server, failing"}
    does_not:
      - files:
          node2/StartLog: |
            05/06/24 14:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
            05/06/24 14:05:00 SECMAN: no classad from server, failing

- format: 2
  id: call.schedd-never-replied
  about: file
  means: A command's connection to the schedd was taken, and no reply came.
  when: [daemon.schedd-not-answering, {event: daemon.no-reply, where: {text: {contains: "2007"}}}, unknown pool.daemon-hung]
  unless: [{event: [daemon.refusal-reason, connect.gave-up]}]
  tests:
    holds:
      - files:
          pasted.txt: |
            ERROR: Failed to connect to local queue manager
            SECMAN:2007:Failed to end classad message.
    does_not:
      - files:
          pasted.txt: |
            ERROR: Failed to connect to local queue manager
            SECMAN:2007:Failed to end classad message.
            CEDAR:6001:Failed to connect to <10.1.0.4:9618>

- format: 2
  id: file.schedd-was-slow
  about: file
  means: The schedd was there, but the command gave up waiting for it.
  when: {any: [{event: daemon.no-reply, where: {text: {contains: "2007"}}}, {event: connect.failed, where: {reason: {contains: timed out}}}]}
  tests:
    holds:
      - at: "ERROR: Failed to"
        files:
          pasted.txt: |
            ERROR: Failed to connect to local queue manager
            SECMAN:2007:Failed to end classad message.
    does_not:
      - at: "ERROR: Failed to"
        files:
          pasted.txt: "ERROR: Failed to connect to local queue manager"
          earlier.txt: "SECMAN:2007:Failed to end classad message."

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
  when: {where: {peer.ip: {matches: &typical '^(192\.168\.(56|57|99|122|137)\.1|172\.(1[7-9]|2\d|3[01])\.0\.1|10\.0\.75\.1|169\.254\..*)$'}},
         unless: {peer.own: true}}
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
  when: {any: [{where: {peer.name: $peer.host.name}}, {where: {peer: {matches: '^[\w-]+(:\d+)?$'}}}], where: {peer.host.role: central-manager}}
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
