format: 2
id: net.nat-needs-ccb
title: A machine on a private network cannot be called
headline: "{host|One machine} cannot reach {subject|another machine} on a private network"
explanation: >-
  A machine behind a NAT router can call out, so it shows in condor_status. But its own address means nothing outside
  its network, so nobody can call it to start a job. HTCondor's connection broker, CCB, solves this by asking the machine
  to call back. That works only if the other end can be called.
symptoms: [jobs-idle, jobs-restart]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html#htcondor-connection-brokering-ccb
tell_apart:
  - List the adapters of the machine that cannot be called.
  - platform: windows
    text: On Windows, run "ipconfig /all".
  - platform: linux
    text: On Linux, run "ip addr".
  - >-
    If it has another adapter on the pool's network, HTCondor has picked the wrong one. If the private address is its
    only one and the caller cannot ping it, the machine is behind NAT.
ask_for: [tool, startd, config]

about: machine
blame: callee
evidence:
  - strong: ccb.both-private
    says: Both ends are on private networks, so neither can call the other.
  - strong:
      - {is: call.to-private-network, unless: {peer.ip: {matches: '\.1$|^169\.254\.'}}}
      - {event: daemon.address, within: 365d, where: {host: $host, address.private: false, address.loopback: false},
         says: "The caller has the public address {address.ip}."}
    unless: [callee.reached-before]
    says: "{callee|The other machine} advertises the private address {peer.ip}, which cannot be reached from outside."
  - fair:
      any:
        - [call.to-private-network, unless callee.reached-before]
        - [{event: schedd.claim-failed,
            where: {peer.private: true, peer.ccb: false, text: {contains: [TCP connection, Failed to connect]}}},
           unknown machine.call-explained]
    says: "{host|The caller} could not reach the private address {peer.ip}."
  - fair: ccb.reversal-failed
    unless: [{event: [shadow.reconnecting, ccb.registered], of: pool, after: 5m}]
    says: The broker is in use, but the call back from {peer|the private machine} did not arrive.
  - fair: job.transfer-never-began
    blame: schedd
    says: The execute machine could not connect back for the job's files. The submit machine may be behind NAT.
  - weak:
      any:
        - {where: {peer.private: true, peer.ip: {not: {matches: '\.1$'}}, peer.subnet: {not: $host.subnets}},
           unless: {errno: [101, 10051]}}
        - ccb.reversal-failed
    supports: true
    says: "{peer.ip|That machine} is not on the caller's own network."
  - weak: {event: collector.ad-inserted, of: callee, machine: name.machine, within: 30d,
           where: {type: {matches: '(?i)start|machine|sched'}}, unless: {name.host.addresses: {matches: '\.1$'}}}
    supports: true
    says: "{name} does report to the collector, so calls from it get out."
  - against: {event: ccb.registered, of: callee, before: 30d}
    says: "{host} is already registered with a broker."

produces: [calls-fail, jobs-wait]
explains: [ccb.reversal-failed, negotiator.startd-unreachable, negotiator.schedd-unreachable, startd.match-timed-out]

fixes:
  - title: Have the private machine use the connection broker
    when: {version: ">= 7.3.0"}
    steps:
      - Give the same network name to all machines behind one router, and to no others.
      - The submit machine must accept connections from this one, on TCP port 9618 with the shared port.
    set: {CCB_ADDRESS: $(COLLECTOR_HOST), PRIVATE_NETWORK_NAME: $(FULL_HOSTNAME)}
  - title: Forward a port on the router
    when: {version: ">= 8.3.1"}
    steps:
      - Use this for a submit machine or central manager behind NAT. Forward TCP port 9618 on the router to it.
      - text: Add this line to its configuration, with the router's outside address, and restart HTCondor. It needs USE_SHARED_PORT = True.
        command: TCP_FORWARDING_HOST = {ask|ADDRESS}
    risk: Limit the forwarding to the pool's addresses, or the whole internet can call the machine.
  - title: Put the machine on a network that the pool can reach
    steps:
      - For a virtual machine, change its adapter from NAT to bridged. Otherwise ask for a route or a VPN between the networks.

healed:
  says: The StartLog shows "registered with CCB server", and jobs start on that machine.
  seen: [{is: subject.takes-calls, unless: {caller.subnets: $peer.subnet}}]
  quiet: 6h

tests:
  fires:
    - name: a public schedd calls a private startd
      headline: desk4 cannot reach 192.168.0.23 on a private network
      confidence: likely
      files:
        desk4/SchedLog: |
          05/06/24 14:00:01 DaemonCore: command socket at <192.0.2.4:9618>
          05/06/24 14:02:10 attempt to connect to <192.168.0.23:9618> failed: timed out after 45 seconds.
    - name: one pasted line
      files: {pasted.txt: "CCBClient: no more CCB servers to try for requesting reversed connection to startd node2; giving up."}
    - name: a call to that machine then gets through
      ongoing: false
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <192.0.2.4:9618>
          05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds.
        desk4/ShadowLog: "05/06/24 14:20:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED"
    - name: only a neighbour on the private network gets through
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <192.0.2.4:9618>
          05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds.
        desk5/SchedLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.5:9618>"
        desk5/ShadowLog: "05/06/24 14:20:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED"
  near_misses:
    - name: both are on one private network
      files:
        desk4/SchedLog: |
          05/06/24 14:00:01 DaemonCore: command socket at <192.168.0.4:9618>
          05/06/24 14:02:10 attempt to connect to <192.168.0.23:9618> failed: timed out after 45 seconds.
    - name: that address has answered before
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <192.0.2.4:9618>
          05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds.
        desk4/ShadowLog: "05/06/24 13:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED"
    - name: the machine lost its broker for a moment
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 CCBClient: no more CCB servers to try for requesting reversed connection to startd node2; giving up.
        node2/StartLog: "05/06/24 14:01:00 CCBListener: registered with CCB server hub.pool.test as ccbid 10.1.0.2:9618#7"
    - name: the machine already has a broker
      files:
        desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds."
        node2/StartLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>
          05/06/24 14:00:00 CCBListener: registered with CCB server hub.pool.test as ccbid 10.1.0.2:9618#7
