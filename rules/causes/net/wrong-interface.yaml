format: 2
id: net.wrong-interface
title: HTCondor uses the wrong network adapter
headline: HTCondor on {subject|the machine} seems to use the wrong network adapter
explanation: >-
  A machine can have several adapters: the real one, and others that VMware, VirtualBox, Hyper-V, Docker or a VPN add.
  HTCondor picks one and tells the pool to call it there. If it picks a virtual one, the machine may still report in,
  but calls to it fail and jobs do not start or finish.
symptoms: [jobs-idle, jobs-restart, machines-missing, commands-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html#configuring-htcondor-for-machines-with-multiple-network-interfaces
tell_apart:
  - List that machine's adapters and add the output here.
  - platform: windows
    text: On Windows, run "ipconfig /all".
  - platform: linux
    text: On Linux, run "ip addr".
  - >-
    If the address that HTCondor uses belongs to a virtual or VPN adapter, this is the cause, and disabling that adapter
    ends the trouble. If it is the real adapter's, suspect a firewall or NAT router.
  - platform: windows
    text: On Windows, also suspect an antivirus program's socket filter, which "netsh winsock show catalog" lists.
ask_for: [tool, master, config]

about: machine
evidence:
  - strong:
      - adapter.virtual
      - {is: call.failed-somehow, of: pool, where: {peer.ip: $address.ip}, as: call,
         says: "The pool tried to work with that machine at {peer.ip}, and failed."}
    blame: [host, call.callee]
    says: "{address.ip} is the address of a virtual or VPN adapter."
  - strong: [daemon.on-virtual-adapter, socket.udp-send-failed]
    says: HTCondor on {host|this machine} uses the address {address.ip}.
  - strong: [{is: call.failed-somehow, unless: {event: shadow.starter-lost}}, callee.at-typical-virtual-address]
    unless: [callee.on-own-network]
    blame: callee
    says: >-
      {callee|The other machine} was called at {peer.ip} and not reached. That address is typical of a virtual or
      unconnected adapter.
  - strong:
      - {event: connect.failed, where: {peer.own: false, peer.loopback: false}, unless: {reason: Connection refused}}
      - {event: [daemon.address, daemon.private-address], of: callee, within: 365d, where: {address.subnet: $host.subnets},
         says: "{host} also has the address {address.ip}, on the caller's own network."}
    unless: [callee.on-own-network]
    blame: callee
    says: "{host} could not reach {callee} at {peer.ip}, the address that it advertises."
  - strong: [call.failed-somehow, {is: adapter.checked-virtual, of: pool, where: {address.ip: $peer.ip}}]
    blame: callee
    says: The pool tried to work with that machine at {peer.ip}, and failed.
  - fair: call.to-private-network
    blame: callee
    says: A call to {peer.ip} did not get through, as happens when that is the wrong adapter's address.
  - fair: {any: [{event: socket.udp-send-failed, unless: {platform: linux}}, win.pid-watcher-stuck]}
    says: >-
      A daemon on {host|this machine} could not send a message from its own address, as happens on an adapter that does not work.
  - fair: {any: [daemon.on-virtual-adapter, [daemon.address-alone, adapter.typical-virtual-address]]}
    says: HTCondor on {host|this machine} advertises {address.ip}, which other machines are unlikely to reach.
  - fair: [daemon.listens, adapter.typical-virtual-address,
           {event: connect.failed, after: 10m, where: {peer.own: false}, unless: {reason: Connection refused}}]
    says: "{host} uses {address.ip}, which is typical of a virtual adapter, and then could not reach another machine."
  - fair: adapter.checked-virtual
  - strong: [{is: adapter.checked-virtual, of: machine}, socket.udp-send-failed]
    supports: true
    says: The daemons that cannot send use {address.ip}, on the adapter {adapter}.
  - fair: {setting: NETWORK_INTERFACE, of: callee, where: {explicit: true, value: {not: ["*", ""]}}}
    supports: true
    says: NETWORK_INTERFACE = {value} on {host} chooses the adapter.
  - fair: job.transfer-never-began
    blame: schedd
    says: The execute machine could not connect back for the job's files. The submit machine may advertise an address that it cannot reach.
  - weak:
      any:
        - {event: [connect.failed, schedd.claim-failed, shadow.starter-lost], of: pool,
           where: {peer.private: true, peer.ip: {matches: '\.1$'}}}
        - {event: connect.failed, where: {errno: [101, 10051], peer.private: true}}
        - [socket.udp-send-failed, {event: win.pid-watcher-stuck, within: 1m}]
    supports: true
    blame: callee
    says: "{peer.ip|The address in use} may belong to an adapter that leads nowhere. Virtual ones often end in .1."
  - against: adapter.real-one-in-use

produces: [calls-fail, updates-fail, jobs-wait, job-lost]
follows: [address-unreachable]
explains: [negotiator.schedd-unreachable, negotiator.startd-unreachable, startd.match-timed-out, shadow.starter-lost,
           shadow.locate-failed, socket.udp-send-failed, win.pid-watcher-stuck]

fixes:
  - title: Tell HTCondor which adapter to use
    from:
      same: host
      any:
        - fact: host
          with: [{is: adapter.real, as: real}]
        - {fact: host}
    steps:
      - {use: check-adapter}
    set: {NETWORK_INTERFACE: "{real.address.ip|ADDRESS}"}
  - title: Disable the virtual adapter
    steps:
      - {text: "Open the list of adapters, right-click the virtual one and choose Disable.", command: ncpa.cpl, platform: windows}
      - {text: Take the virtual adapter down., command: "sudo ip link set {ask|ADAPTER} down", platform: linux}
      - {use: restart}
    risk: Virtual machines or a VPN that use this adapter lose their network.

healed:
  says: After the restart, the "command socket at" line shows the real adapter's address, and jobs run there.
  seen: [subject.takes-calls]
  quiet: 6h

tests:
  fires:
    - name: a host-only adapter is advertised
      headline: HTCondor on node2 seems to use the wrong network adapter
      confidence: likely
      hosts: [node2]
      files:
        desk4/SchedLog: |
          05/06/24 14:00:01 DaemonCore: command socket at <10.1.0.4:9618>
          05/06/24 14:02:10 attempt to connect to <192.168.122.1:9618> failed: timed out after 45 seconds.
        node2/StartLog: |
          05/06/24 14:00:02 DaemonCore: command socket at <192.168.122.1:9618>
    - name: one pasted line
      files:
        pasted.txt: "attempt to connect to <169.254.8.17:1044> failed: connect errno = 10065 no route to host."
    - name: a daemon cannot send to itself
      confidence: possible
      rank: 2
      files:
        node2/MasterLog: |
          5/6 09:00:14 SafeMsg: sending small msg failed. errno: 0
          5/6 09:00:15 SafeMsg: sending small msg failed. errno: 0
    - name: ipconfig shows that the address is a virtual adapter's
      confidence: likely
      files:
        desk4/SchedLog: "5/6 09:00:20 Response problem from startd on <192.168.40.1:1050> (match <192.168.40.1:1050>#1#1)."
        node2/MasterLog: &stuck |
          5/6 09:00:14 SafeMsg: sending small msg failed. errno: 0
          5/6 09:00:14 PidWatcher thread couldn't notify main thread (exited_pid=70)
        pasted.txt: &adapters |
          C:\>ipconfig /all
          Ethernet adapter Ethernet 2:

             Description . . . . . . . . . . . : VMware Virtual Ethernet Adapter for VMnet8
             IPv4 Address. . . . . . . . . . . : 192.168.40.1(Preferred)

          Ethernet adapter Ethernet:

             Description . . . . . . . . . . . : Gigabit Network Connection
             IPv4 Address. . . . . . . . . . . : 10.1.0.31(Preferred)
    - name: the check finds the address on a virtual adapter
      confidence: possible
      files:
        node2/check.txt: |
          CHECK: v1 Adapters: "eth0" is up, with the address 10.1.0.31.
          CHECK: v1 Adapters: "virbr0" (bridge) is up, with the address 192.168.40.1.
          CHECK: v1 Address: HTCondor advertises 192.168.40.1, the address of "virbr0" (bridge).
    - name: calls to that address fail
      confidence: likely
      files:
        desk4/SchedLog: "05/06/24 14:02:10 attempt to connect to <192.168.40.1:9618> failed: timed out after 45 seconds."
        node2/check.txt: |
          CHECK: v1 Adapters: "eth0" is up, with the address 10.1.0.31.
          CHECK: v1 Adapters: "virbr0" (bridge) is up, with the address 192.168.40.1.
          CHECK: v1 Address: HTCondor advertises 192.168.40.1, the address of "virbr0" (bridge).
    - name: a daemon on a virtual adapter cannot call out
      confidence: possible
      files:
        node2/StartLog: |
          5/6 10:00:00 DaemonCore: Command Socket at <192.168.122.1:4100>
          5/6 10:00:05 attempt to connect to <10.9.0.2:9618> failed: connect errno = 10065.
    - name: the machine is then reached at its real address
      ongoing: false
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
          05/06/24 14:05:00 attempt to connect to <192.168.40.1:9618> failed: timed out after 20 seconds.
        node2/ipconfig.txt: |
          Ethernet adapter VMware Network Adapter VMnet8:

             IPv4 Address. . . . . . . . . . . : 192.168.40.1
          Ethernet adapter Ethernet:

             IPv4 Address. . . . . . . . . . . : 10.1.0.31
        node2/StartLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <192.168.40.1:9618>
          05/06/24 14:15:00 DaemonCore: command socket at <10.1.0.31:9618>
        desk4/ShadowLog: "05/06/24 14:20:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED"
    - name: only another machine is reached
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
          05/06/24 14:05:00 attempt to connect to <192.168.40.1:9618> failed: timed out after 20 seconds.
        node2/ipconfig.txt: |
          Ethernet adapter VMware Network Adapter VMnet8:

             IPv4 Address. . . . . . . . . . . : 192.168.40.1
          Ethernet adapter Ethernet:

             IPv4 Address. . . . . . . . . . . : 10.1.0.31
        node2/StartLog: "05/06/24 14:00:00 DaemonCore: command socket at <192.168.40.1:9618>"
        desk4/ShadowLog: "05/06/24 14:20:00 (41.0) (700): Request to run on slot1@node3 <10.1.0.32:9618> was ACCEPTED"
  near_misses:
    - name: ipconfig shows that the address is the real adapter's
      files:
        desk4/SchedLog: "5/6 09:00:20 Response problem from startd on <10.1.0.31:1050> (match <10.1.0.31:1050>#1#1)."
        node2/MasterLog: *stuck
        pasted.txt: *adapters
    - name: the whole pool lives on one virtual network
      files:
        desk4/SchedLog: |
          05/06/24 14:00:01 DaemonCore: command socket at <192.168.56.20:9618>
          05/06/24 14:02:10 attempt to connect to <192.168.56.1:9618> failed: timed out after 45 seconds.
    - name: the check finds a virtual adapter that HTCondor does not use
      files:
        desk4/SchedLog: "05/06/24 14:02:10 attempt to connect to <10.1.0.31:9618> failed: timed out after 45 seconds."
        node2/check.txt: |
          CHECK: v1 Adapters: "eth0" is up, with the address 10.1.0.31.
          CHECK: v1 Adapters: "virbr0" (bridge) is up, with the address 192.168.40.1.
          CHECK: v1 Address: HTCondor advertises 10.1.0.31, the address of "eth0".
    - name: the called address is on the caller's own network
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
          05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds.
        node2/StartLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>"
