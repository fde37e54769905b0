id: net.port-in-use
title: Another program holds HTCondor's port
explanation: >-
  Only one program can listen on a port. Something already has port {port|9618}, so the daemon that needs it cannot start,
  and nor can those that depend on it. Often it is a daemon left over from an earlier run of HTCondor.
symptoms: [wont-start, commands-fail, machines-missing]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html#using-a-non-standard-fixed-port-for-the-condor-collector
tell_apart: >-
  Stop HTCondor and run "netstat -ano" (Linux: "sudo ss -lntup"). If port {port|9618} is still listed, the process beside it
  is the one in the way.
ask_for: [master, shared-port]

evidence:
  - weight: states
    when:
      event: bind.failed
      where: {errno: &taken [98, 48, 10048]}
      with:
        - event: bind.port-unavailable
          same: [host, daemon]
          within: 2s
          says: The daemon could not listen on port {port|9618}.
    says: The system says that the port is already in use.
  - weight: strong
    when:
      event: bind.failed
      where: {errno: *taken}
      without:
        - {event: [bind.range-full, bind.port-unavailable], same: host}
        - {event: daemon.address, same: [host, daemon], after: 5s}
    says: The system says that the address is already in use.
  - weight: fair
    when:
      any:
        - event: bind.port-unavailable
          without: [{event: bind.failed, where: {errno: {not: *taken}}, same: host, within: 2s}]
        - {event: bind.failed, where: {errno: 10013}}
    says: Port {port|9618} was not free for HTCondor.
  - weight: weak
    supports: true
    when: {event: bind.port-unavailable}
    says: That port is fixed, so the daemon cannot take another.
  - weight: strong
    when: {event: check.port-taken}
    says: The check found {program|another account's program} listening on port {port}.
  - weight: strong
    when: {event: check.port-own, with: [{event: check.master-missing, same: host}]}
    says: The master has gone, but its {program} is left over and still listens on port {port}.

explains: [bind.no-command-socket, shared-port.needed, master.child-exited, master.restarting, collector.query-failed,
           collector.not-contacted, update.failed, socket.read-timeout, socket.write-failed, connect.failed]
leads_to: [net.shared-port-unavailable, net.collector-unreachable, net.firewall-blocks-port, net.udp-updates-lost,
           net.ipv6-mismatch, config.binary-path-wrong, daemon.crashed, daemon.hung, daemon.overloaded,
           daemon.schedd-not-running, sec.auth-timeout, sec.stale-session, job.requirements-unmatched]

fixes:
  - title: Stop the program that holds the port
    steps:
      - text: Stop HTCondor, then find the process on the port. On Windows its id is in the last column.
        command: {windows: "netstat -ano | findstr :{port|9618}", linux: "sudo ss -lntup sport = :{port|9618}"}
      - End it if it is a leftover HTCondor daemon. Otherwise move that program to another port.
      - text: If nothing is listed, see whether Windows has reserved the port.
        command: netsh interface ipv4 show excludedportrange protocol=tcp
        platform: windows
      - {use: start}
  - title: Give this machine another shared port
    number: 2
    when: {version: ">= 8.3.1", where: {role: [{not: central-manager}, {known: false}]}}
    steps:
      - Use this on a machine that is not the central manager. Open the new port in its firewall. No other machine changes.
    set: {SHARED_PORT_PORT: 9621}
  - title: Move the collector to another port
    when: {where: {role: [central-manager, {known: false}]}}
    role: all
    steps:
      - Use this if the central manager's port cannot be freed. Open the new port in its firewall.
    set: {COLLECTOR_HOST: "$(CONDOR_HOST):9620"}
    risk: A machine that does not get this change drops out of the pool.

healed:
  says: The daemons start and stay up, with no "bind failed" line.
  seen: {event: daemon.address, where: {daemon: [shared-port, collector], address.port: {min: 1}}, same: host}

tests:
  fires:
    - name: the collector's port is taken
      confidence: certain
      files:
        hub/CollectorLog: |
          05/06/13 14:00:00 Sock::bind failed: WSAError = 10048
          05/06/13 14:00:00 ERROR "Failed to listen(9618) on TCP command socket." at line 9 in file daemon_core.cpp
    - name: one pasted line
      files: {pasted.txt: "Failed to listen(9618) on TCP/IPv4 command socket. Does this computer have IPv4 support?"}
    - name: the check names the program
      confidence: likely
      files:
        node2/check.txt: |
          CHECK: v1 Daemons: HTCondor is not running: there is no condor_master process.
          CHECK: v1 Ports: TCP port 9618 is held by another program, java (process 77).
    - name: the check finds a daemon that outlived its master
      confidence: likely
      files:
        node2/check.txt: |
          CHECK: v1 Daemons: HTCondor is not running: there is no condor_master process.
          CHECK: v1 Ports: TCP port 9618 is held by HTCondor's condor_shared_port (process 812).
  near_misses:
    - name: the address does not exist
      files:
        hub/CollectorLog: |
          05/06/24 14:00:00 Sock::bind failed: errno = 99 Cannot assign requested address
          05/06/24 14:00:00 Failed to listen(9618) on TCP/IPv4 command socket. Does this computer have IPv4 support?
    - name: the check finds HTCondor on its port
      files:
        node2/check.txt: |
          CHECK: v1 Ports: TCP port 9618 is held by HTCondor's condor_shared_port (process 812).
