format: 2
id: net.firewall-blocks-port
title: A firewall blocks connections to HTCondor
headline: "{host|A machine} cannot reach {subject|another machine} on port {peer.port|9618}"
explanation: >-
  The machines of a pool call each other in every direction, so each must accept connections from the others. A firewall
  on the called machine, or on the way to it, drops or rejects them. The caller logs errors; the called daemon sees
  nothing.
symptoms: [jobs-idle, machines-missing, commands-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html#restricting-port-usage-to-operate-with-firewalls
tell_apart:
  - Try the port on the called machine itself, then from the caller.
  - platform: windows
    text: On Windows, run "Test-NetConnection {peer.ip|ADDRESS} -Port {peer.port|9618}" in PowerShell.
  - platform: linux
    text: On Linux, run "nc -vz {peer.ip|ADDRESS} {peer.port|9618}".
  - >-
    If it works only on the machine itself, and ping works from the caller, a firewall blocks the port. If ping fails
    too, the address may be wrong, or the firewall drops ping as well.
  - platform: windows
    text: Windows Firewall does that by default.
ask_for: [master, config]

about: machine
blame: callee
evidence:
  - strong: [call.dropped, callee.listening, callee.routable, optional callee.started]
    says: "{host} could not connect to {callee} on port {peer.port}: {reason}."
  - strong: [{is: call.dropped, at_least: 2}, callee.silent-but-listed, callee.routable, optional callee.started]
    says: "{host} could not connect to {callee} on port {peer.port}: {reason}."
  - strong: [{is: call.refused, at_least: 3, lasting: 15s}, callee.shared-port-listening, callee.logs-on, optional callee.started]
    says: "{host} could not connect to {callee} on port {peer.port}: {reason}."
  - strong: [call.dropped, callee.firewall-closed]
    says: A call to {callee} at {peer.ip} was lost, as Windows Firewall there would lose it.
  - strong: [{event: [check.manager-silent, check.manager-refuses]}, callee.holds-its-port]
    says: The check of {host} could not connect to {peer}.
  - strong: {event: connect.failed, where: {errno: [1, 13, 10013]}}
    blame: host
    headline: The firewall on {subject|this machine} blocks outgoing connections to {peer.ip|other machines}
    says: >-
      A firewall or security policy on {host|the calling machine} itself forbade the connection to {peer.ip|the other machine}.
  - fair: {any: [call.dropped, call.failed-unexplained]}
    says: A connection to {peer.ip|the other machine} did not get through.
  - fair: check.manager-silent
    says: When {host} was checked, its call to {peer} was lost.
  - fair: machine.firewall-closed
    blame: host
    headline: Windows Firewall on {subject|this machine} blocks all connections to HTCondor
  - fair: firewall.not-opened
    unless: [machine.got-a-job]
    blame: host
    headline: HTCondor on {subject|this machine} could not open Windows Firewall for itself
    says: The master could not add HTCondor to the exceptions of Windows Firewall.
  - fair: job.refused-for-unknown-reasons
    headline: Machines match the job but do not start it, perhaps because of a firewall
    says: Machines suit the job and yet do not start it, as when the submit machine cannot reach them.
  - fair: job.transfer-never-began
    blame: schedd
    says: The execute machine could not connect back for the job's files. A firewall may close the way.
  - weak: call.lost-nearby
    supports: true
  - weak: callee.firewall-partly-closed
    supports: true
  - against: machine.reached-callee-in-check
  - rules-out: callee.down
  - rules-out: call.after-job-was-cut-off

produces: [daemon-stalls, daemon-unreachable, calls-fail, updates-fail, jobs-wait]
follows: [calls-fail]
explains: [negotiator.startd-unreachable, collector.not-contacted, collector.query-failed, ccb.broker-lost]

fixes:
  - title: Have the port opened in the domain's group policy
    number: 3
    from: {event: check.firewall-blocks, where: {text: {contains: group policy}}, same: host}
    steps:
      - Group policy decides here. A rule that you add on this machine would not count.
      - Ask the domain's administrator to let the pool's machines reach TCP port {peer.port|9618} on this machine.
  - title: Open HTCondor's port to the pool's machines
    when: {version: ">= 7.5.0"}
    steps:
      - text: Run this as administrator, with the pool's network, such as 10.1.0.0/24, in place of NETWORK.
        command:
          windows: netsh advfirewall firewall add rule name=HTCondor dir=in action=allow protocol=TCP localport={peer.port|9618} remoteip={ask|NETWORK}
          linux: sudo firewall-cmd --permanent --add-rich-rule='rule family=ipv4 source address={ask|NETWORK} port port={peer.port|9618} protocol=tcp accept' && sudo firewall-cmd --reload
        undo:
          windows: netsh advfirewall firewall delete rule name=HTCondor
          linux: sudo firewall-cmd --permanent --remove-rich-rule='rule family=ipv4 source address={ask|NETWORK} port port={peer.port|9618} protocol=tcp accept' && sudo firewall-cmd --reload
      - {text: "With ufw, use this instead.", command: "sudo ufw allow from {ask|NETWORK} to any port {peer.port|9618} proto tcp", platform: linux}
      - text: >-
          A rule that blocks HTCondor wins over this one, so remove any such rule. In a domain, group policy can switch off
          all local rules; then ask the domain's administrator for the opening.
        platform: windows
      - text: If the port is not 9618, it may change at each start. Set USE_SHARED_PORT = True, restart HTCondor and open 9618.
        version: ">= 8.3.1"
      - text: If the port is not 9618, it may change at each start. Then keep HTCondor to a range of ports instead.
        version: "< 8.3.1"
      - Ask for the same opening in any firewall between the machines, and in an antivirus program's own firewall.
  - title: Keep HTCondor to a range of ports, and open that range
    when: {version: "< 8.3.1"}
    steps:
      - Allow TCP and UDP ports 9600 to 9999 from the pool's machines. A submit machine needs about five for each running job.
      - {text: "Windows XP has no netsh advfirewall. Use Windows Firewall in the Control Panel there.", platform: windows}
    set: {LOWPORT: 9600, HIGHPORT: 9999}
  - title: Use the connection broker where no port may be opened
    when: {version: ">= 7.3.0"}
    role: execute
    set: {CCB_ADDRESS: $(COLLECTOR_HOST)}
    risk: It helps only for execute machines. The central manager and the submit machines must still accept connections.

healed:
  says: The "attempt to connect" errors stop, and jobs start.
  seen:
    # Calls that come in say nothing of a firewall that blocks those that go out.
    - {is: subject.takes-calls, unless: {callee: {not: $callee}}}
    - {fact: call, of: pool, where: {outcome: worked, caller: $host, callee: $callee}}
  quiet: 6h

tests:
  fires:
    - name: a running schedd cannot be called
      headline: hub cannot reach desk4 on port 9618
      confidence: likely
      hosts: [desk4]
      files:
        hub/NegotiatorLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>
          05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: No route to host (connect errno = 113).
        desk4/SchedLog: |
          05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
          05/06/24 14:06:00 Number of Active Workers 0
    - name: one pasted line
      confidence: possible
      files: {pasted.txt: "attempt to connect to <192.0.2.31:1044> failed: timed out after 20 seconds."}
    - name: the check finds no rule, and calls are lost
      confidence: likely
      files:
        desk4/SchedLog: "05/06/24 14:02:10 attempt to connect to <10.1.0.31:9618> failed: timed out after 45 seconds."
        node2/check.txt: |
          CHECK: v1 Address: HTCondor advertises 10.1.0.31, the address of "Ethernet".
          CHECK: v1 Firewall: On domain networks, Windows Firewall is on, and has no rule for HTCondor.
          CHECK: v1 Firewall: On private networks, Windows Firewall is on, and has no rule for HTCondor.
          CHECK: v1 Firewall: On public networks, Windows Firewall is on, and has no rule for HTCondor.
    - name: the central manager listens, yet its check's caller is not heard
      confidence: likely
      files:
        hub/check.txt: |
          CHECK: v1 Address: HTCondor advertises 10.1.0.2, the address of "eth0".
          CHECK: v1 Ports: TCP port 9618 is held by HTCondor's condor_shared_port (process 812).
        node2/check.txt: |
          CHECK: v1 Central manager: hub.example.org at 10.1.0.2:9618 gives no answer: none came within 5 seconds.
    - name: machines match and do not start the job
      rank: 2
      files: {pasted.txt: "      4 match but reject the job for unknown reasons"}
    - name: a call to that machine then gets through
      ongoing: false
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
          05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds.
        node2/StartLog: |
          05/06/24 14:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>
          05/06/24 14:06:00 Number of Active Workers 0
        desk4/ShadowLog: "05/06/24 14:20:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED"
    - name: only a call to another machine gets through
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
          05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds.
        node2/StartLog: |
          05/06/24 14:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>
          05/06/24 14:06:00 Number of Active Workers 0
        desk4/ShadowLog: "05/06/24 14:20:00 (41.0) (700): Request to run on slot1@node3 <10.1.0.32:9618> was ACCEPTED"
    - name: the machine's own firewall then lets its call out
      ongoing: false
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
          05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: Permission denied (connect errno = 13).
        desk4/ShadowLog: "05/06/24 14:20:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED"
    - name: calls come in, but its own are still blocked
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
          05/06/24 14:05:00 attempt to connect to <10.1.0.31:9618> failed: Permission denied (connect errno = 13).
        hub/NegotiatorLog: |
          05/06/24 14:20:00 Matched 41.0 mia@pool.test <10.1.0.4:9618> preempting none <10.1.0.31:9618> slot1@node2
  near_misses:
    - name: the other side was stopped
      files:
        hub/NegotiatorLog: |
          05/06/24 14:05:00 attempt to connect to <10.1.0.4:9618> failed: timed out after 20 seconds.
        desk4/MasterLog: |
          05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
          05/06/24 14:02:00 **** condor_master (condor_MASTER) pid 70 EXITING WITH STATUS 0
    - name: the check finds only public networks closed
      files:
        node2/check.txt: |
          CHECK: v1 Address: HTCondor advertises 10.1.0.31, the address of "Ethernet".
          CHECK: v1 Firewall: On domain networks, Windows Firewall lets HTCondor in, by the rule "HTCondor".
          CHECK: v1 Firewall: On public networks, Windows Firewall is on, and has no rule for HTCondor.
    - name: the master could not change the firewall, and jobs arrive anyway
      files:
        node2/MasterLog: "05/06/24 14:00:00 WinFirewall: Add failed: 0x80070005"
        node2/StartLog: |
          05/06/24 14:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 14:05:00 slot1: Remote owner is mia@pool.test
    - name: the same call got through in the check
      files:
        node2/StartLog: "05/06/24 14:05:00 attempt to connect to <10.1.0.2:9618> failed: timed out after 20 seconds."
        node2/check.txt: "CHECK: v1 Central manager: hub.pool.test at 10.1.0.2:9618 accepts the connection."
    - name: the machine fell away under a running job
      files:
        desk4/ShadowLog: |
          05/06/24 14:04:00 (41.0) (700): Trying to reconnect to disconnected job
          05/06/24 14:05:00 (41.0) (700): attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds.
