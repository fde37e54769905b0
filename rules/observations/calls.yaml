# Calls between machines, and how they failed.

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
         {event: [daemon.schedd-not-answering, socket.read-timeout, sec.denied, sec.refused, "auth.*", "connect.*"],
          need: unknown}]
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
  when: {any: [{event: daemon.no-reply, where: {text: {contains: "2007"}}},
               {event: connect.failed, where: {reason: {contains: timed out}}}]}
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
