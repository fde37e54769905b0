format: 2
id: win.winsock-provider
title: Another program's network filter breaks HTCondor's sockets
headline: Another program's network filter breaks HTCondor's sockets on {subject|this machine}
explanation: >-
  Antivirus, firewall, VPN and proxy programs can add a filter, called a Winsock provider, that all network traffic
  passes through. Some filters break sockets that one process hands to another, or messages that a daemon sends to
  itself. HTCondor relies on both. Switching the program off leaves its filter in place, and no HTCondor setting helps.
symptoms: [wont-start, jobs-restart, machines-missing, odd-messages]
platform: windows
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/microsoft-windows.html
tell_apart: >-
  On that machine run "netsh winsock show catalog" and "ipconfig /all", and add their output here. A "Layered" entry in
  the catalog means a filter, and names it. If there is none and the daemons' address belongs to a VMware, VirtualBox or
  VPN adapter, the adapter is at fault: disable it, restart HTCondor, and the errors stop.
ask_for: [master, tool]

about: machine
evidence:
  - strong: win.not-a-socket
    says: >-
      The daemon stopped with error 10038: Windows says that its socket is not a socket. A filter's sockets do not
      survive being handed from the master to a daemon.
  - fair: {event: [socket.read-failed, socket.write-failed], where: {errno: 10038}}
    says: Windows said that a connection of the daemon is not a socket (error 10038).
  - fair: daemon.address-empty
    says: The daemon's own address is blank, so the socket that the master handed to it was broken from the start.
  - fair: {any: [win.socket-not-handed-over, win.winsock-unusable,
                 {event: win.select-failed, where: {errno: [10022, 10045, 10104, 10106]}}]}
    says: Windows refused an ordinary operation on a socket, as happens when a filter is in the way or damaged.
  - fair: {any: [win.pid-watcher-stuck, [socket.udp-send-failed, {event: win.pid-watcher-stuck, within: 1m}]]}
    headline: A network filter on {subject|this machine} may break HTCondor's sockets
    says: The daemon cannot send a message even to its own address. A filter on this machine can cause that.
  - strong: {any: [{event: [netsh.layered-provider, check.winsock-filter], where: {provider: {known: true}}},
                   netsh.layered-provider]}
    supports: true
    says: "The Winsock catalog lists a filter: {provider|a layered entry}."
  - weak: [{event: daemon.exited, where: {daemon: startd, status: 0}}, {event: win.not-a-socket, of: daemon, before: 10s}]
    supports: true
    says: The startd's exit status 0 looks like a clean stop, but it is a crash. An idle startd exits so after a fatal error.
  - weak: [master.restarting, {event: win.not-a-socket, before: 1m}]
    supports: true
    says: The master starts the daemons again and again, and they die the same way. The loop is only a consequence.
  - weak: [win.pid-watcher-stuck, {event: socket.udp-send-failed, within: 1m}]
    supports: true
    says: That message is how the daemon learns that a child process has ended, so it is stuck and tries again for ever.
  - against: [machine.winsock-clean, win.not-a-socket]
    says: The Winsock catalog lists no filter. Check that it is the whole list, and from the machine that fails.
  - rules-out: [machine.winsock-clean, {event: [win.not-a-socket, win.winsock-unusable], need: unless}]

produces: [daemon-stops, daemon-crashes, daemon-stalls, daemon-unreachable, job-lost]
explains: [daemon.address-empty, win.select-failed, socket.udp-send-failed, win.pid-watcher-stuck, schedd.claim-failed,
           shadow.starter-lost, shadow.locate-failed]

fixes:
  - title: Uninstall the program that added the filter
    steps:
      - text: List the providers. Note the Description and Provider Path of each entry whose type says "Layered".
        command: netsh winsock show catalog
      - Update or uninstall that program. Switching it off is not enough. If it is your antivirus, put another in its place.
      - Restart Windows.
  - title: Reset the Winsock catalog
    steps:
      - text: This also clears what an uninstalled program left behind. Run it as administrator.
        command: netsh winsock reset
      - Restart Windows.
    risk: A VPN or security program that needs its filter may have to be installed again.
  - title: Upgrade to HTCondor 8.3.5 or later
    when: {version: "< 8.3.5"}
    steps:
      - From 8.3.5 the master hands over the socket beneath the filter. This needs Windows Vista or newer.

healed:
  says: The daemons stay up for ten minutes, and their logs show an address after "command socket at" and no socket errors.
  seen: [{event: daemon.address, of: subject, where: {daemon: [schedd, startd], remaining: {min: 2m}}}]
  quiet: 10m

tests:
  fires:
    - name: the inherited socket is dead
      headline: Another program's network filter breaks HTCondor's sockets on desk7
      confidence: likely
      hosts: [desk7]
      files:
        desk7/StartLog: |
          4/11 08:02:10 DaemonCore: Command Socket at
          4/11 08:02:21 ERROR "select, error # = 10038" at line 2701 in file daemon_core.C
          4/11 08:02:21 **** condor_startd.exe (condor_STARTD) EXITING WITH STATUS 0
        desk7/MasterLog: |
          4/11 08:02:22 The STARTD (pid 2204) exited with status 0
          4/11 08:02:22 restarting C:\condor/bin/condor_startd.exe in 10 seconds
    - name: one pasted line
      confidence: likely
      files: {pasted.txt: 'ERROR "select, error # = 10038" at line 2701'}
    - name: a daemon cannot reach itself
      confidence: possible
      rank: 2
      files:
        desk7/MasterLog: &stuck |
          4/11 08:02:10 SafeMsg: sending small msg failed. errno: 0
          4/11 08:02:10 PidWatcher thread couldn't notify main thread (exited_pid=2204)
    - name: the catalog shows a filter
      confidence: likely
      files:
        desk7/MasterLog: *stuck
        desk7/catalog.txt: &filter |
          Winsock Catalog Provider Entry
          Entry Type:                         Layered Chain Entry
          Description:                        WebShield over [MSAFD Tcpip [UDP/IP]]
          Protocol Chain Length:              2
    - name: the check finds a filter
      confidence: likely
      files:
        desk7/MasterLog: *stuck
        desk7/check.txt: |
          CHECK: v1 Winsock: "WebShield" is a filter that all traffic passes through, in "shield.dll".
    - name: an inherited connection is not a socket
      confidence: possible
      files: {pasted.txt: "condor_write() failed: send() 21 bytes to <192.0.2.7:4000> returned -1, timeout=20, errno=10038 ."}
    - name: the catalog lists no filter, but the error is a filter's
      confidence: possible
      rank: 2
      files:
        node2/StartLog: '05/06/24 14:00:00 ERROR "select, error # = 10038" at line 3102 in file daemon_core.cpp'
        node2/pasted.txt: "Entry Type:   Base Service Provider"
    - name: the daemon stays up after the fix
      ongoing: false
      files:
        node2/StartLog: |
          05/06/24 14:00:00 ERROR "select, error # = 10038" at line 3102 in file daemon_core.cpp
          05/06/24 14:10:00 DaemonCore: command socket at <10.1.0.31:9618>
        node2/MasterLog: "05/06/24 14:15:00 Preen pid is 900"
  near_misses:
    - name: the catalog is clean
      files:
        desk7/MasterLog: *stuck
        desk7/catalog.txt: |
          Winsock Catalog Provider Entry
          Entry Type:                         Base Service Provider
          Description:                        MSAFD Tcpip [UDP/IP]
          Protocol Chain Length:              1
    - name: a filter that does no harm
      files: {desk7/catalog.txt: *filter}
    - name: a bad descriptor on Linux
      files: {pasted.txt: 'ERROR "select, error # = 9" at line 3890 in file daemon_core.cpp'}
    - name: the check finds no filter
      files:
        desk7/MasterLog: *stuck
        desk7/check.txt: |
          CHECK: v1 Winsock: None of the catalog's 28 entries is a filter.
    - name: the check finds a filter that does no harm
      files:
        node2/check.txt: |
          CHECK: v1 Winsock: "WebShield" is a filter that all traffic passes through, in "shield.dll".
