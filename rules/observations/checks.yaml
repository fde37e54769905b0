# What checks of a computer, and the output of its system tools, show.

- format: 2
  id: machine.firewall-closed
  about: machine
  means: Windows Firewall lets no connection to HTCondor in, on any kind of network.
  says: Windows Firewall on {host} lets no connection to HTCondor in, on any kind of network.
  when: {event: &shut [check.firewall-blocks, check.firewall-no-rule]}
  unless: [&let-in {event: [check.firewall-open, check.firewall-limited]},
           {event: check.advertised, where: {address.loopback: true}}]
  tests:
    holds:
      - files:
          node2/check.txt: "CHECK: v1 Firewall: On public networks, Windows Firewall is on, and has no rule for HTCondor."
          node3/check.txt: "CHECK: v1 Firewall: On domain networks, Windows Firewall is off."
    does_not:
      - files:
          node2/check.txt: |
            CHECK: v1 Firewall: On public networks, Windows Firewall is on, and has no rule for HTCondor.
            CHECK: v1 Firewall: On domain networks, Windows Firewall is off.
          node3/check.txt: "CHECK: v1 Firewall: On domain networks, Windows Firewall is off."
      - files:
          node2/check.txt: |
            CHECK: v1 Address: HTCondor advertises 127.0.0.1, the address of "Loopback".
            CHECK: v1 Firewall: On public networks, Windows Firewall is on, and has no rule for HTCondor.

- format: 2
  id: callee.firewall-closed
  about: pool
  means: The check of the called machine found its firewall closed.
  when: [{event: check.advertised, where: {address.ip: $peer.ip}}, {is: machine.firewall-closed, as: closed}]
  tests:
    holds:
      - at: attempt to connect
        files:
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds."
          node2/check.txt: |
            CHECK: v1 Address: HTCondor advertises 10.1.0.31, the address of "Ethernet".
            CHECK: v1 Firewall: On public networks, Windows Firewall is on, and has no rule for HTCondor.
    does_not:
      - at: attempt to connect
        files:
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.32:9618> failed: timed out after 20 seconds."
          node2/check.txt: |
            CHECK: v1 Address: HTCondor advertises 10.1.0.31, the address of "Ethernet".
            CHECK: v1 Firewall: On public networks, Windows Firewall is on, and has no rule for HTCondor.

- format: 2
  id: callee.firewall-partly-closed
  about: pool
  means: The called machine's firewall lets HTCondor in on some kinds of network only.
  says: Windows Firewall on {host} keeps HTCondor out if it takes the network to be a {shut.profile} one.
  when: [{event: check.advertised, where: {address.ip: $peer.ip}}, {event: *shut, as: shut}, *let-in]
  tests:
    holds:
      - at: attempt to connect
        files:
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds."
          node2/check.txt: |
            CHECK: v1 Address: HTCondor advertises 10.1.0.31, the address of "Ethernet".
            CHECK: v1 Firewall: On domain networks, Windows Firewall is off.
            CHECK: v1 Firewall: On public networks, Windows Firewall is on, and has no rule for HTCondor.
    does_not:
      - at: attempt to connect
        files:
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.32:9618> failed: timed out after 20 seconds."
          node2/check.txt: |
            CHECK: v1 Address: HTCondor advertises 10.1.0.31, the address of "Ethernet".
            CHECK: v1 Firewall: On domain networks, Windows Firewall is off.
            CHECK: v1 Firewall: On public networks, Windows Firewall is on, and has no rule for HTCondor.

- format: 2
  id: callee.holds-its-port
  about: pool
  means: The check of the called machine found HTCondor listening.
  when: [{event: check.advertised, where: {address.ip: $peer.ip}},
         {event: check.port-own, says: "HTCondor on {host} does listen on port {port}."}]
  tests:
    holds:
      - at: attempt to connect
        files:
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds."
          node2/check.txt: |
            CHECK: v1 Address: HTCondor advertises 10.1.0.31, the address of "Ethernet".
            CHECK: v1 Ports: TCP port 9618 is held by HTCondor's condor_shared_port (process 812).
    does_not:
      - at: attempt to connect
        files:
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds."
          node2/check.txt: 'CHECK: v1 Address: HTCondor advertises 10.1.0.31, the address of "Ethernet".'
          node3/check.txt: "CHECK: v1 Ports: TCP port 9618 is held by HTCondor's condor_shared_port (process 812)."

- format: 2
  id: machine.reached-callee-in-check
  about: machine
  means: When the caller was checked, a call to the same address got through.
  says: When {host} was checked, its call to {peer} got through.
  when: {event: check.manager-answers, same: peer.port, where: {peer.ip: $peer.ip}}
  tests:
    holds:
      - at: attempt to connect
        files:
          node2/StartLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: timed out after 20 seconds."
          node2/check.txt: "CHECK: v1 Central manager: hub.pool.test at 10.1.0.2:9618 accepts the connection."
    does_not:
      - at: attempt to connect
        files:
          node2/StartLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: timed out after 20 seconds."
          node3/check.txt: "CHECK: v1 Central manager: hub.pool.test at 10.1.0.2:9618 accepts the connection."

- format: 2
  id: pool.collector-checked
  about: pool
  means: A check found a collector running.
  when: {event: check.daemon-running, where: {subsystem: COLLECTOR}}
  tests:
    holds:
      - files: {hub/check.txt: "CHECK: v1 Daemons: COLLECTOR is running as condor (process 812), using 3% of a core and 14 MB."}
    does_not:
      - files: {hub/check.txt: "CHECK: v1 Daemons: SCHEDD is running as condor (process 812), using 3% of a core and 14 MB."}

- format: 2
  id: machine.may-be-manager-by-check
  about: machine
  means: The check shows that the machine is its own central manager, or cannot tell.
  when: {any: [{event: [check.daemon-running, check.daemon-missing], where: {subsystem: COLLECTOR}},
               {event: check.unknown, where: {topic: Daemons}}]}
  tests:
    holds:
      - at: "Address: HTCondor advertises"
        files:
          node2/check.txt: |
            CHECK: v1 Address: HTCondor advertises 127.0.0.1, the address of "lo".
            CHECK: v1 Daemons: COLLECTOR is running as condor (process 812), using 3% of a core and 14 MB.
    does_not:
      - at: "Address: HTCondor advertises"
        files:
          node2/check.txt: 'CHECK: v1 Address: HTCondor advertises 127.0.0.1, the address of "lo".'
          node3/check.txt: "CHECK: v1 Daemons: COLLECTOR is running as condor (process 812), using 3% of a core and 14 MB."

- format: 2
  id: folder.is-needed
  about: machine
  means: A daemon of this machine uses the folder that the check names.
  when:
    any:
      - {where: {knob: LOG}}
      - {where: {knob: SPOOL, role: [submit, central-manager]}}
      - {where: {knob: EXECUTE, role: execute}}
      - [{where: {knob: SPOOL}},
         {event: &listed [check.daemon-running, check.daemon-missing], where: {subsystem: [SCHEDD, NEGOTIATOR]}}]
      - [{where: {knob: EXECUTE}}, {event: *listed, where: {subsystem: STARTD}}]
  tests:
    holds:
      - at: 'Folders: SPOOL "/srv/spool"'
        files:
          desk4/check.txt: |
            CHECK: v1 Folders: SPOOL "/srv/spool" does not exist.
            CHECK: v1 Daemons: SCHEDD is running as condor (process 812), using 3% of a core and 14 MB.
    does_not:
      - at: 'Folders: SPOOL "/srv/spool"'
        files:
          desk4/check.txt: 'CHECK: v1 Folders: SPOOL "/srv/spool" does not exist.'
          desk5/check.txt: "CHECK: v1 Daemons: SCHEDD is running as condor (process 812), using 3% of a core and 14 MB."

- format: 2
  id: machine.winsock-clean
  about: machine
  means: The Winsock catalog lists no filter.
  says: The Winsock catalog lists no filter.
  when: {event: [netsh.base-provider, check.winsock-clean]}
  unless: [{event: [netsh.layered-provider, check.winsock-filter]}]
  tests:
    holds:
      - files: {pasted.txt: "Entry Type:   Base Service Provider"}
    does_not:
      - files:
          pasted.txt: |
            Entry Type:   Base Service Provider
            Description:  WebShield over [MSAFD Tcpip [TCP/IP]]

- format: 2
  id: adapter.virtual
  about: machine
  means: An address in a list of adapters belongs to a virtual or VPN one.
  when:
    event: adapter.address
    where:
      section:
        - {matches: '(?i)vmware|vmnet|virtualbox|vboxnet|host-only|vethernet \((default|wsl|nat|docker)|docker|virbr'}
        - {matches: '(?i)vpn|\btap-|\btun\d|\bwg\d|wireguard|hamachi|zerotier|tailscale|anyconnect'}
  tests:
    holds:
      - files:
          pasted.txt: |
            Ethernet adapter VMware Network Adapter VMnet8:

               IPv4 Address. . . . . . . . . . . : 192.168.40.1
    does_not:
      - files:
          pasted.txt: |
            Ethernet adapter Ethernet:

               IPv4 Address. . . . . . . . . . . : 10.1.0.31

- format: 2
  id: adapter.real
  about: machine
  means: An address in a list of adapters belongs to a real one.
  when: [{event: adapter.address, where: {address.loopback: false}}, {is: adapter.virtual, need: unless, of: line}]
  tests:
    holds:
      - files:
          pasted.txt: |
            Ethernet adapter VMware Network Adapter VMnet8:

               IPv4 Address. . . . . . . . . . . : 192.168.40.1
            Ethernet adapter Ethernet:

               IPv4 Address. . . . . . . . . . . : 10.1.0.31
    does_not:
      - files:
          pasted.txt: |
            Ethernet adapter VMware Network Adapter VMnet8:

               IPv4 Address. . . . . . . . . . . : 192.168.40.1

- format: 2
  id: adapter.marked-virtual
  about: line
  means: A check has marked the adapter on this line as a virtual or VPN one.
  when: {event: [check.mark.virtual, check.mark.vpn]}
  tests:
    holds:
      - at: 'Adapters: "Ethernet 2"'
        files:
          node2/check.txt: |
            CHECK: v1 Adapters: "Ethernet" (Gigabit Connection) is up, with the address 10.1.0.31.
            CHECK: v1 Adapters: "Ethernet 2" (VMware Virtual Ethernet Adapter for VMnet8) is up, with the address 192.168.40.1.
    does_not:
      - at: 'Adapters: "Ethernet" (Gigabit'
        files:
          node2/check.txt: |
            CHECK: v1 Adapters: "Ethernet" (Gigabit Connection) is up, with the address 10.1.0.31.
            CHECK: v1 Adapters: "Ethernet 2" (VMware Virtual Ethernet Adapter for VMnet8) is up, with the address 192.168.40.1.

- format: 2
  id: adapter.checked-virtual
  about: machine
  means: A check found HTCondor on a virtual adapter, although the machine has a real one.
  says: HTCondor on {host} advertises {address.ip}, the address of the virtual or VPN adapter {adapter}.
  when: [check.advertised, adapter.marked-virtual, adapter.checked-real]
  tests:
    holds:
      - files:
          node2/check.txt: |
            CHECK: v1 Adapters: "Ethernet" (Gigabit Connection) is up, with the address 10.1.0.31.
            CHECK: v1 Address: HTCondor advertises 192.168.40.1, the address of "virbr0" (bridge).
    does_not:
      - files:
          node2/check.txt: 'CHECK: v1 Address: HTCondor advertises 192.168.40.1, the address of "virbr0" (bridge).'
          node3/check.txt: 'CHECK: v1 Adapters: "Ethernet" (Gigabit Connection) is up, with the address 10.1.0.31.'

- format: 2
  id: adapter.checked-real
  about: machine
  means: A check found a real adapter that is up.
  says: "{host} also has the real adapter {adapter}, with the address {address.ip}."
  when: {event: check.adapter, where: {state: up, address.loopback: false, address.ipv6: false}}
  unless: [adapter.marked-virtual]
  tests:
    holds:
      - files: {node2/check.txt: 'CHECK: v1 Adapters: "Ethernet" (Gigabit Connection) is up, with the address 10.1.0.31.'}
    does_not:
      - files:
          node2/check.txt: |
            CHECK: v1 Adapters: "Ethernet 2" (VMware Virtual Ethernet Adapter for VMnet8) is up, with the address 192.168.40.1.

- format: 2
  id: daemon.on-virtual-adapter
  about: machine
  means: A daemon listens on the address of a virtual or VPN adapter.
  when: [{event: [daemon.address, daemon.private-address]},
         {is: adapter.virtual, of: pool, where: {address.ip: $address.ip},
          says: That address belongs to a virtual or VPN adapter.}]
  tests:
    holds:
      - files:
          node2/ipconfig.txt: |
            Ethernet adapter VMware Network Adapter VMnet8:

               IPv4 Address. . . . . . . . . . . : 192.168.40.1
          node2/StartLog: "05/06/24 14:00:00 DaemonCore: command socket at <192.168.40.1:9618>"
    does_not:
      - files:
          node2/ipconfig.txt: |
            Ethernet adapter VMware Network Adapter VMnet8:

               IPv4 Address. . . . . . . . . . . : 192.168.40.1
          node2/StartLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>"

- format: 2
  id: adapter.in-use
  about: pool
  means: HTCondor listens on the line's address, or was called at it.
  when:
    any:
      - {event: [daemon.address, daemon.private-address], where: {address.ip: $address.ip}}
      - {is: call.failed-somehow, of: pool, where: {peer.ip: $address.ip}}
  tests:
    holds:
      - at: IPv4 Address. .
        files:
          node2/ipconfig.txt: |
            Ethernet adapter Ethernet:
            IPv4 Address. . . . . . . . . . . : 10.1.0.31
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds."
    does_not:
      - at: IPv4 Address. .
        files:
          node2/ipconfig.txt: |
            Ethernet adapter Ethernet:
            IPv4 Address. . . . . . . . . . . : 10.1.0.31
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.32:9618> failed: timed out after 20 seconds."

- format: 2
  id: adapter.real-one-in-use
  about: pool
  means: The address that HTCondor uses belongs to a real adapter.
  says: HTCondor uses {address.ip}, which belongs to a real adapter.
  when:
    any:
      - [{is: adapter.real, of: pool}, adapter.in-use, unless adapter.virtual-one-in-use]
      - [{event: check.advertised, where: {address.ip: $peer.ip, adapter: {known: true}}}, unless adapter.marked-virtual]
      - [{event: check.advertised, of: machine, where: {adapter: {known: true}}}, socket.udp-send-failed,
         unless adapter.marked-virtual]
  tests:
    holds:
      - at: attempt to connect
        files:
          node2/ipconfig.txt: |
            Ethernet adapter VMware Network Adapter VMnet8:

               IPv4 Address. . . . . . . . . . . : 192.168.40.1
            Ethernet adapter Ethernet:

               IPv4 Address. . . . . . . . . . . : 10.1.0.31
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds."
    does_not:
      - at: attempt to connect
        files:
          node2/ipconfig.txt: |
            Ethernet adapter VMware Network Adapter VMnet8:

               IPv4 Address. . . . . . . . . . . : 192.168.40.1
            Ethernet adapter Ethernet:

               IPv4 Address. . . . . . . . . . . : 10.1.0.31
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds."
          node2/StartLog: "05/06/24 14:00:00 DaemonCore: command socket at <192.168.40.1:9618>"
      - at: attempt to connect
        files:
          node2/check.txt: 'CHECK: v1 Address: HTCondor advertises 192.168.40.1, the address of "virbr0" (bridge).'
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <192.168.40.1:9618> failed: timed out after 20 seconds."
      - at: "SafeMsg: sending small"
        files:
          node2/check.txt: 'CHECK: v1 Address: HTCondor advertises 192.168.40.1, the address of "virbr0" (bridge).'
          node2/StartLog: "05/06/24 14:05:00 SafeMsg: sending small msg failed. errno: 10051"

- format: 2
  id: adapter.virtual-one-in-use
  about: pool
  means: HTCondor uses the address of a virtual adapter somewhere.
  when: [{is: adapter.virtual, of: pool}, adapter.in-use]
  tests:
    holds:
      - files:
          node2/ipconfig.txt: |
            Ethernet adapter VMware Network Adapter VMnet8:

               IPv4 Address. . . . . . . . . . . : 192.168.40.1
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <192.168.40.1:9618> failed: timed out after 20 seconds."
    does_not:
      - files:
          node2/ipconfig.txt: |
            Ethernet adapter VMware Network Adapter VMnet8:

               IPv4 Address. . . . . . . . . . . : 192.168.40.1
          desk4/SchedLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds."
