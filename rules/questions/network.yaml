# Names, addresses and connections.

- id: reach-central-manager
  ask: Can this machine reach the central manager?
  why: This tries the name, the network and HTCondor's port, without HTCondor.
  how: >-
    Run this with the central manager's name for NAME. Windows 7 lacks this command; there, try telnet NAME 9618. Also run
    condor_status on the central manager itself. A failed ping says little, since Windows Firewall drops ping by default.
  command: {windows: powershell -c "Test-NetConnection NAME -Port 9618", linux: nc -vz -w 5 NAME 9618}
  symptoms: [machines-missing, commands-fail, jobs-idle]
  choices:
    - id: down
      label: The central manager is off, or condor_status cannot connect there either
      confirms: [net.collector-unreachable]
    - id: no-name
      label: The name is spelt correctly, but is not found from here
      confirms: [net.name-not-resolved]
    - id: blocked
      label: The name gives its right address and condor_status works there, but the port test fails from here
      confirms: [net.firewall-blocks-port]
    - id: open
      label: The port test succeeds
      shown_by:
        any: [{event: answer.port-open, where: {file: output for reach-central-manager}}, {event: check.manager-answers}]

- id: own-address
  ask: Which address does HTCondor give out for this machine?
  why: The others call it at that address. On a machine with several adapters, HTCondor can pick one that leads nowhere.
  how: >-
    Find the newest line with "command socket at" in the MasterLog, or the address in the error message. Then run this, and see
    which adapter has that address.
  command: {windows: ipconfig /all, linux: ip addr}
  symptoms: [jobs-idle, jobs-restart, machines-missing, commands-fail]
  choices:
    - id: loopback
      label: It begins with 127, and the pool has other machines
      confirms: [net.loopback-address]
      shown_by: {event: daemon.address, where: {address.loopback: true}}
    - id: virtual
      label: That of a VMware, VirtualBox, Hyper-V, Docker or VPN adapter, or of one on another network than the pool
      confirms: [net.wrong-interface]
      shown_by:
        is: adapter.virtual
        with: [&in-use {event: daemon.address, where: {address.ip: $address.ip}}]
    - id: behind-router
      label: That of its only adapter, but it is behind a router or in a virtual machine, and the others cannot ping it
      confirms: [net.nat-needs-ccb]
    - id: ipv6
      label: Only an IPv6 address, with colons, while the others have only IPv4; or the other way round
      confirms: [net.ipv6-mismatch]
    - id: real
      label: That of the real adapter, on the pool's network
      shown_by: {is: adapter.real, with: [*in-use]}

- id: reach-each-other
  ask: Can the other machines call this one?
  why: Reporting to the central manager needs only calls going out. To start a job, calls must come in too.
  how: >-
    Find its address and port in the MasterLog, after "command socket at". Run this with them on the machine itself, and then on
    the one that fails to call it. Try ping ADDRESS there too. Windows 7 lacks this command; there, try telnet ADDRESS 9618.
  command: {windows: powershell -c "Test-NetConnection ADDRESS -Port 9618", linux: nc -vz -w 5 ADDRESS 9618}
  symptoms: [jobs-idle, jobs-restart, commands-fail]
  choices:
    - id: blocked
      label: It works on the machine itself. From the other, ping works but the port test fails
      confirms: [net.firewall-blocks-port]
    - id: no-route
      label: It works on the machine itself. From the other, both fail. Windows Firewall drops ping too
      suggests: [net.wrong-interface, net.nat-needs-ccb, net.firewall-blocks-port, net.ipv6-mismatch]
      shown_by: {event: answer.ping-result, where: {result: 'False', file: output for reach-each-other}}
    - id: closed
      label: It fails on the machine itself, although HTCondor is running
      suggests: [net.shared-port-unavailable]
    - {id: open, label: It works from both}

- id: socket-filter
  ask: Has another program put a filter into Windows' networking?
  why: Some antivirus, firewall and VPN programs add a Winsock provider, which stays active when the program is switched off.
  how: Run this, and read the lines that begin with "Entry Type".
  command: netsh winsock show catalog
  platform: windows
  symptoms: [wont-start, jobs-restart, machines-missing, odd-messages]
  choices:
    - id: layered
      label: Some say "Layered"
      confirms: [win.winsock-provider]
      shown_by: {event: [netsh.layered-provider, check.winsock-filter]}
    - id: base
      label: None says "Layered", or this is not Windows
      shown_by: {event: [netsh.base-provider, check.winsock-clean], without: [{event: netsh.layered-provider, same: file}]}

- id: comes-and-goes
  ask: Does the machine still work while it is missing from the list?
  why: If it answers when asked directly, only its reports to the collector get lost. Those sent by UDP vanish without an error.
  how: >-
    While it is missing, run condor_q or condor_who there and read the end of its logs. Then run this to see how it sends its
    reports.
  command: condor_config_val UPDATE_COLLECTOR_WITH_TCP
  symptoms: [machines-missing, jobs-idle]
  choices:
    - id: udp
      label: It answers, logs no errors and comes back by itself. The setting is false or not defined
      confirms: [net.udp-updates-lost]
    - {id: stuck, label: "Its daemons are running, but answer nothing and write nothing", confirms: [daemon.hung]}
    - {id: other, label: Neither}

- id: when-disconnected
  ask: When does the job lose its connection, and what happens on the execute machine then?
  why: A starter that dies and a connection that is cut look alike from the submit machine.
  how: Note the time of "Job disconnected" in the job's event log. Then read the StarterLog of the job's slot around that time.
  command:
    windows: powershell -c "Get-Item C:\condor\log\StarterLog.slot* | Sort-Object LastWriteTime | Get-Content | Select-Object -Last 80"
    linux: tail -n 40 /var/log/condor/StarterLog.slot*
  role: execute
  symptoms: [jobs-restart]
  choices:
    - id: went-on
      label: After an hour or more. The job went on running there, and the starter could not reach the shadow
      confirms: [net.idle-connection-dropped]
    - id: at-once
      label: Within seconds of each start
      suggests: [win.install-location, host.dir-permissions, host.dir-missing, win.antivirus-lock, win.winsock-provider,
        daemon.crashed, daemon.known-bug, net.wrong-interface, net.nat-needs-ccb, win.perf-counters]
    - id: all-stop
      label: At any time. All logs on that machine stop at that moment
      suggests: [host.rebooted, job.execute-node-lost]
    - id: other
      label: None of these, or the job is never disconnected
      shown_by: {fact: log, where: {daemon: starter, file: {not: {contains: output for}}}}

- id: caller
  ask: Who sends the requests that HTCondor does not understand?
  why: Scanners and monitors call every open port. HTCondor logs an error each time and carries on.
  how: Take the address from the error or the line next to it, and look up its name.
  command: nslookup ADDRESS
  symptoms: [odd-messages]
  choices:
    - {id: stranger, label: "A machine that is not in the pool, such as a security scanner", confirms: [net.foreign-traffic]}
    - {id: member, label: A machine of the pool, suggests: [config.version-mismatch]}
    - {id: none, label: There are no such errors}
