format: 2
id: net.loopback-address
title: HTCondor advertises an address that only it can reach
headline: HTCondor on {subject|a machine} advertises a loopback address, which no other machine can reach
explanation: >-
  Addresses that begin with 127, and ::1, always mean "this machine". A daemon that tells the pool to call it there sends
  every caller back to itself. The usual reasons are a NETWORK_INTERFACE left from a one-machine set-up, a hosts file that
  gives the machine's name such an address, or a start before the network was up.
symptoms: [jobs-idle, machines-missing, commands-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html#configuring-htcondor-for-machines-with-multiple-network-interfaces
tell_apart: >-
  Run "condor_status -any -af Name MyAddress". An address that begins with 127 is a fault as soon as the pool has a second
  machine. In a pool of one machine it is fine.
ask_for: [master, config]

about: machine
evidence:
  - strong: [{is: daemon.listens, where: {address.loopback: true}}, pool.has-other-machines]
    says: "A daemon tells the pool to call it at {address.ip}, which means \"this machine\" to every caller."
  - strong: {event: collector.ad-inserted, where: {address.loopback: true, name.own: false, name.host: {known: true}}}
    blame: name.machine
    says: "A daemon tells the pool to call it at {address.ip}, which means \"this machine\" to every caller."
  - strong: {event: check.advertised, where: {address.loopback: true}}
    unless: [machine.may-be-manager-by-check]
    says: HTCondor on {host} advertises {address.ip}, although its central manager is another machine.
  - fair:
      any:
        - [daemon.on-loopback, unknown machine.got-a-job]
        - [daemon.on-loopback, {event: [connect.failed, update.failed], where: {peer.loopback: false}}]
        - [{event: [negotiator.schedd-unreachable, schedd.claim-failed, shadow.locate-failed], where: {peer.loopback: true}},
           unknown machine.restarted]
        - [{is: daemon.address-alone, where: {address.loopback: true}}]
        - {event: [connect.failed, connect.gave-up], where: {peer.ip: {matches: '^127\.0\.[1-9]'}}}
    says: HTCondor is using {peer.ip|a loopback address}, which no other machine can reach.
  - fair: {setting: NETWORK_INTERFACE, of: subject, where: {value: {matches: '^(127\.|::1$|lo$|localhost)'}}}
    supports: true
    says: NETWORK_INTERFACE = {value} on {host|that machine} chooses that address.
  - weak: {event: shared-port.pass-failed, of: pool, where: {peer.loopback: true}}
    supports: true
    says: "{host} followed that address and reached only itself."
  - weak: {event: check.name-resolved, where: {address.loopback: true}}
    supports: true
    says: The name {name} resolves to {address.ip} on that machine.

produces: [daemon-unreachable, calls-fail, updates-fail, address-unreachable, jobs-wait]
follows: [manager-misnamed]
explains: [shared-port.pass-failed]

fixes:
  - title: Make HTCondor use the real adapter
    from:
      same: host
      any:
        - fact: host
          with: [{is: adapter.real, as: real}]
        - {fact: host}
    steps:
      - {use: check-adapter}
    set: {NETWORK_INTERFACE: "{real.address.ip|ADDRESS}"}
    choices: {NETWORK_INTERFACE: ["*"]}
  - title: Correct the hosts file
    steps:
      - {text: "In /etc/hosts, take the machine's name off the lines for 127.0.0.1 and 127.0.1.1, and list it with its real address.", platform: linux}
      - {text: 'In C:\Windows\System32\drivers\etc\hosts, take the machine''s name off the line for 127.0.0.1.', platform: windows}
      - Restart HTCondor once the network is up.

healed:
  says: After the restart, the "command socket at" line shows the machine's real address.
  seen: [{is: daemon.listens, of: subject, where: {address.loopback: false}}]

tests:
  fires:
    - name: one machine of two is on loopback
      headline: HTCondor on node2 advertises a loopback address, which no other machine can reach
      confidence: likely
      hosts: [node2]
      files:
        node2/StartLog: "05/06/24 14:00:02 DaemonCore: command socket at <127.0.1.1:9618>"
        hub/CollectorLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>"
    - name: one pasted line
      confidence: possible
      files: {pasted.txt: "WARNING: Condor is running on a loopback address"}
    - name: the check of an execute machine
      confidence: likely
      files:
        node2/check.txt: |
          CHECK: v1 Address: HTCondor advertises 127.0.0.1, a loopback address.
    - name: the daemon then listens on a real address
      ongoing: false
      files:
        node2/StartLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <127.0.0.1:9618>
          05/06/24 14:10:00 DaemonCore: command socket at <10.1.0.31:9618>
        hub/CollectorLog: "05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.2:9618>"
    - name: only another machine listens on a real address
      files:
        node2/StartLog: "05/06/24 14:00:00 DaemonCore: command socket at <127.0.0.1:9618>"
        hub/CollectorLog: "05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.2:9618>"
        node3/StartLog: "05/06/24 14:10:00 DaemonCore: command socket at <10.1.0.32:9618>"
  near_misses:
    - name: a pool of one machine
      files:
        desk4/MasterLog: |
          05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:00:00 DaemonCore: command socket at <127.0.0.1:9618>
          05/06/24 14:00:00 WARNING: Condor is running on a loopback address
    - name: the startd's own channel to a starter
      files:
        node2/StartLog: >-
          05/06/14 14:00:00 condor_read() failed: recv(fd=9) returned -1, errno = 10054 , reading 5 bytes from <127.0.0.1:50000>.
    - name: the check of a pool of one machine
      files:
        node2/check.txt: |
          CHECK: v1 Daemons: COLLECTOR is running as ann (process 81), using 0% of a core and 9 MB.
          CHECK: v1 Address: HTCondor advertises 127.0.0.1, a loopback address.
