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

- format: 2
  id: call.refused
  about: call
  means: The called machine answered that nothing listens on the port.
  when: {event: connect.failed, where: {errno: [111, 61, 10061]}}

- format: 2
  id: call.found-no-port
  about: call
  means: A call failed on the calling machine, which had no port for it.
  when: {event: connect.failed, where: {errno: [98, 99, 10048, 10055]}, unless: {peer.ipv6: true}}

- format: 2
  id: call.failed-somehow
  about: call
  means: A daemon could not work with another machine, for whatever reason.
  when: {event: [connect.failed, connect.gave-up, schedd.claim-failed, shadow.starter-lost, negotiator.schedd-unreachable]}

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

- format: 2
  id: machine.call-stopped-here
  about: machine
  means: A call from this machine was refused for its identity, never left it, or went to its own schedd.
  when:
    any:
      - {event: [sec.denied, sec.refused, sec.server-refused, sec.session-rejected, auth.failed]}
      - {event: daemon.schedd-not-answering, where: {text: {contains: local}}}
      - {event: connect.failed, where: {errno: [99, 10048, 10055]}}

- format: 2
  id: machine.call-explained
  about: machine
  means: The machine's log says why a call of about that time failed.
  when: {event: [connect.failed, connect.gave-up, collector.not-contacted, name.collector-unresolved, name.unknown, sec.denied,
                 sec.refused, sec.server-refused, sec.session-rejected, auth.failed]}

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

- format: 2
  id: call.to-well-known-port
  about: machine
  means: The call went to the collector's port or name, and nothing shows that it was for another daemon.
  when:
    any: [{where: {peer.port: 9618, peer.sock: {known: false}}}, {where: {peer: {contains: collector}}}]
  unless: [{event: [schedd.claim-failed, negotiator.schedd-unreachable, shadow.locate-failed, daemon.schedd-not-answering]}]

- format: 2
  id: call.to-private-network
  about: call
  means: A call to a private address on another network did not get through.
  when:
    any: [call.dropped, {event: connect.failed, where: {errno: [101, 10051]}, unless: {peer.own: true}}]
    where: {peer.private: true}
  unless: [callee.on-own-network, {event: [shadow.reconnecting, update.failed], of: machine, within: 10m}]

- format: 2
  id: call.lost-nearby
  about: machine
  means: A call was lost although the callee is not known to be on another network.
  says: The call was not refused but lost, which is what a firewall does.
  when:
    any:
      - {is: call.dropped, of: line, unless: {peer.subnet: {not: $host.subnets}}}
      - [{event: [negotiator.schedd-unreachable, negotiator.startd-unreachable]}, unless connect.failed]

- format: 2
  id: call.after-job-was-cut-off
  about: job
  means: The shadow had lost its running job before it made the call.
  says: The connection to the running job had broken first, so the machine itself was out of reach.
  when: {event: shadow.reconnecting, same: daemon, before: 1h}

- format: 2
  id: call.cut-at-greeting
  about: file
  means: The other side hung up during the security greeting, and the input cannot tell why.
  when: [sec.negotiation-cut,
         {event: [daemon.schedd-not-answering, socket.read-timeout, sec.denied, sec.refused, "auth.*", "connect.*"], need: unknown}]

- format: 2
  id: call.schedd-never-replied
  about: file
  means: A command's connection to the schedd was taken, and no reply came.
  when: [daemon.schedd-not-answering, {event: daemon.no-reply, where: {text: {contains: "2007"}}}, unknown pool.daemon-hung]
  unless: [{event: [daemon.refusal-reason, connect.gave-up]}]

- format: 2
  id: file.schedd-was-slow
  about: file
  means: The schedd was there, but the command gave up waiting for it.
  when: {any: [{event: daemon.no-reply, where: {text: {contains: "2007"}}}, {event: connect.failed, where: {reason: {contains: timed out}}}]}

- format: 2
  id: callee.listening
  about: callee
  means: HTCondor was running on the called machine, whose logs go on beyond the call.
  when:
    any: [{where: {callee.state.master: running}}, {where: {callee.state.collector: running}},
          {where: {callee.state.schedd: running}}, {where: {callee.state.startd: running}},
          [callee.not-stopped, callee.reports], [{where: {callee.state.master: not-started}}, unless callee.came-up-soon-after]]

- format: 2
  id: callee.came-up-soon-after
  about: callee
  means: HTCondor started on the called machine within half an hour of the call.
  when: {event: daemon.started, after: 30m, where: {daemon: master}}

- format: 2
  id: callee.reports
  about: callee
  means: The collector took a report from the called machine while the call was waiting, or soon after.
  when: {event: [collector.ad-inserted, collector.ad-updated], machine: name.machine, before: 20s, after: 10m}

- format: 2
  id: callee.not-stopped
  about: callee
  means: HTCondor had started on the called machine, and its logs end without a word of stopping.
  when:
    any: [{where: {callee.state.master: silent}}, {where: {callee.state.schedd: silent}}, {where: {callee.state.startd: silent}}]

- format: 2
  id: callee.silent-but-listed
  about: callee
  means: The called machine's logs end before the call, but the collector has not dropped it.
  when: [{is: callee.not-stopped, where: {callee.role: {not: central-manager}}},
         {is: machine.dropped-out, need: absent, of: pool, witness: collector, where: {name.machine: $callee}}]

- format: 2
  id: callee.shared-port-listening
  about: callee
  means: The call went to the shared port, and its daemon was running on a real address.
  when: {where: {peer.own: false, peer.port: 9618, callee.state.shared-port: running}}
  unless: [{is: daemon.listens, of: callee, before: 365d, where: {address.loopback: true}},
           {event: daemon.exited, of: callee, within: 1m, where: {daemon: shared-port}}]

- format: 2
  id: callee.started
  about: callee
  means: The start of HTCondor on the called machine.
  says: HTCondor had started on {host} and had not said that it stopped, so it should have answered.
  when: {event: daemon.started, before: 3650d, where: {daemon: [master, collector, schedd, startd]}}

- format: 2
  id: callee.down
  about: callee
  means: HTCondor was not running on the called machine.
  says: HTCondor on {callee} was not running, so nothing was there to answer.
  when: [{where: {callee.state.master: [stopped, crashed, vanished, not-started]}}, unless callee.listening]

- format: 2
  id: callee.on-own-network
  about: callee
  means: The called address is on one of the caller's own networks.
  when: {where: {peer.subnet: $host.subnets}}

- format: 2
  id: callee.reached-before
  about: callee
  means: The caller has had an answer from that address before.
  when: {fact: call, of: pool, before: 30d, where: {outcome: worked, caller: $host, callee: $callee}}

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

- format: 2
  id: callee.at-typical-virtual-address
  about: callee
  means: The called address is one that virtual or unconnected adapters usually have.
  when: {where: {peer.ip: {matches: &typical '^(192\.168\.(56|57|99|122|137)\.1|172\.(1[7-9]|2\d|3[01])\.0\.1|10\.0\.75\.1|169\.254\..*)$'}},
         unless: {peer.own: true}}

- format: 2
  id: adapter.typical-virtual-address
  about: line
  means: The line's own address is such a one.
  when: {where: {address.ip: {matches: *typical}}}

- format: 2
  id: callee.collector-ended
  about: callee
  means: The last line of the called machine's collector.
  says: The collector on {host} ended, and did not come back.
  when: {fact: process, before: 365d, where: {daemon: collector, end: [stopped, crashed, vanished]}}

- format: 2
  id: callee.collector-at-work
  about: callee
  means: The called machine's collector was running, and took reports afterwards.
  says: The collector on {host} was running, and went on taking reports.
  when: [{event: collector.ad-inserted, after: 1h, where: {age: {min: 0}}},
         {fact: process, where: {daemon: collector, lifetime: {min: 1m}, end: running}}]
  unless: [{event: daemon.started, of: daemon, before: 1h}]

- format: 2
  id: callee.started-without-collector
  about: callee
  means: The called machine's master last started without a collector.
  when: [{event: daemon.started, before: 365d, after: 10m, where: {daemon: master}},
         {event: daemon.started, need: unless, after: 2m, where: {daemon: collector}}]

- format: 2
  id: callee.is-manager-by-that-name
  about: callee
  means: The name is the central manager's own, in full or without its domain.
  when: {any: [{where: {peer.name: $peer.host.name}}, {where: {peer: {matches: '^[\w-]+(:\d+)?$'}}}], where: {peer.host.role: central-manager}}

- format: 2
  id: name.lookup-failed
  about: machine
  means: A name could not be looked up.
  when: {event: [name.collector-unresolved, name.unknown, check.manager-unresolved]}
