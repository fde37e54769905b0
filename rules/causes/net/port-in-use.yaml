format: 2
id: net.port-in-use
title: Another program holds HTCondor's port
headline: Another program holds port {port|9618} on {subject|this machine}
explanation: >-
  Only one program can listen on a port. Something already has port {port|9618}, so the daemon that needs it cannot start,
  and nor can those that depend on it. Often it is a daemon left over from an earlier run of HTCondor.
symptoms: [wont-start, commands-fail, machines-missing]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html#using-a-non-standard-fixed-port-for-the-condor-collector
tell_apart:
  - Stop HTCondor and list the open ports.
  - platform: windows
    text: On Windows, run "netstat -ano".
  - platform: linux
    text: On Linux, run "sudo ss -lntup".
  - If port {port|9618} is still listed, the process beside it is the one in the way.
ask_for: [master, shared-port]

about: machine
evidence:
  - states:
      - {event: bind.failed, where: {errno: &taken [98, 48, 10048]}}
      - {event: bind.port-unavailable, of: daemon, within: 2s, says: "The daemon could not listen on port {port|9618}."}
    says: The system says that the port is already in use.
  - strong: {event: bind.failed, where: {errno: *taken}}
    unless: [{event: daemon.address, of: daemon, after: 5s}]
    says: The system says that the address is already in use.
  - strong: check.port-taken
    says: The check found {program|another account's program} listening on port {port}.
  - strong: [check.port-own, check.master-missing]
    says: The master has gone, but its {program} is left over and still listens on port {port}.
  - fair:
      any:
        - [bind.port-unavailable, {event: bind.failed, need: unless, within: 2s, where: {errno: {not: *taken}}}]
        - {event: bind.failed, where: {errno: 10013}}
    says: Port {port|9618} was not free for HTCondor.
  - weak: bind.port-unavailable
    supports: true
    says: That port is fixed, so the daemon cannot take another.

produces: [daemon-stops, daemon-stalls, daemon-unreachable, launch-fails, calls-fail, updates-fail, bind-fails,
           jobs-wait]
follows: [bind-fails]
explains: [bind.no-command-socket, shared-port.needed, collector.query-failed, collector.not-contacted]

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
  seen: [{event: daemon.address, of: subject, where: {daemon: shared-port, address.port: {min: 1}}}, subject.works,
         subject.stays-up]

tests:
  fires:
    - name: the collector's port is taken
      headline: Another program holds port 9618 on hub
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
    - name: the shared port then gets its port
      ongoing: false
      files:
        node2/SharedPortLog: |
          05/06/24 14:00:00 Sock::bind failed: errno = 98 Address already in use
          05/06/24 14:00:00 Failed to listen(9618) on TCP/IPv4 command socket.
          05/06/24 14:10:00 DaemonCore: command socket at <10.1.0.31:9618>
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
    - name: the daemon took another port
      files:
        node2/StartLog: |
          05/06/24 14:00:00 Sock::bind failed: errno = 98 Address already in use
          05/06/24 14:00:01 DaemonCore: command socket at <10.1.0.31:9618>
    - name: the port was refused for another reason
      files:
        node2/SharedPortLog: |
          05/06/24 14:00:00 Sock::bind failed: errno = 13 Permission denied
          05/06/24 14:00:00 Failed to listen(9618) on TCP/IPv4 command socket.
