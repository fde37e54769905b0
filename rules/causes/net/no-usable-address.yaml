format: 2
id: net.no-usable-address
title: HTCondor finds no network address to use
headline: HTCondor on {subject|this machine} finds no network address to use
explanation: >-
  At its start, each daemon looks for an adapter that is up and fits NETWORK_INTERFACE. It found none. The setting may
  name an adapter or address that this machine no longer has, or HTCondor started before the network did.
symptoms: [wont-start, machines-missing, commands-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html#configuring-htcondor-for-machines-with-multiple-network-interfaces
tell_apart:
  - Compare "condor_config_val NETWORK_INTERFACE" with the machine's addresses.
  - platform: windows
    text: On Windows, "ipconfig /all" lists them.
  - platform: linux
    text: On Linux, "ip addr" lists them.
  - If they agree, and HTCondor starts when you start it by hand, it started too early at boot.
ask_for: [config, tool]

about: machine
evidence:
  - states: interface.none-matches
    says: No adapter that was up fits NETWORK_INTERFACE = {wanted|its value}.
  - strong: {event: bind.failed, where: {errno: [99, 49, 10049]}}
    says: The daemon tried to use an address that this machine does not have.
  - strong: [check.interface-unmatched, check.master-missing]
    says: HTCondor on {host} is not running, and no adapter that is up fits NETWORK_INTERFACE = {wanted}.
  - fair: {any: [protocol.none-usable, interface.no-address, {event: protocol.no-address, where: {protocol: IPv4}},
                 daemon.no-socket-unexplained]}
    says: The program found no address of this machine that it could use.
  - fair: check.interface-unmatched
    says: No adapter that is up fits NETWORK_INTERFACE = {wanted}, so the next daemon to start will find none.
  - weak: {setting: NETWORK_INTERFACE, where: {explicit: true, value: {not: ["*", ""]}}}
    supports: true
    says: The configuration of {host|this machine} sets NETWORK_INTERFACE = {value}.

produces: [daemon-stops, daemon-unreachable, calls-fail, updates-fail, bind-fails, jobs-wait]
follows: [ports-run-out]
explains: [bind.no-command-socket, bind.port-unavailable, interface.no-address, protocol.none-usable]

fixes:
  - title: Correct NETWORK_INTERFACE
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
  - title: Start HTCondor only once the network is up
    steps:
      - text: The installer delays the service's start. Only if this does not say DELAYED, do the next step.
        command: sc.exe qc condor
        platform: windows
      - {text: "Delay the service's start, as administrator.", command: sc.exe config condor start= delayed-auto, platform: windows}
      - {text: "If the network comes later still, as Wi-Fi or a VPN may, restart HTCondor once it is up.", platform: windows}
      - text: Have the boot wait for the network. Without NetworkManager, enable systemd-networkd-wait-online instead.
        command: sudo systemctl enable NetworkManager-wait-online
        platform: linux

healed:
  says: HTCondor starts, also after a reboot, and its logs show a "command socket at" line.
  seen: [{is: daemon.listens, of: subject}]

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: "Failed to determine my IP address using NETWORK_INTERFACE=eth7"}
    - name: the address has gone
      headline: HTCondor on node2 finds no network address to use
      confidence: likely
      files:
        node2/MasterLog: |
          5/6 09:00:14 bind failed: WSAError = 10049
          5/6 09:00:14 Failed to bind to command ReliSock
    - name: the check finds no such adapter
      confidence: likely
      files:
        node2/check.txt: |
          CHECK: v1 Daemons: HTCondor is not running: there is no condor_master process.
          CHECK: v1 Address: NETWORK_INTERFACE is "eth7", which fits no adapter that is up.
    - name: the master then gets an address
      ongoing: false
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 ERROR "Failed to determine my IP address using NETWORK_INTERFACE=eth7" at line 9 in file a.cpp
          05/06/24 14:10:00 DaemonCore: command socket at <10.1.0.31:9618>
  near_misses:
    - name: the port is taken
      files:
        node2/MasterLog: |
          5/6 09:00:14 bind failed: WSAError = 10048
          5/6 09:00:14 Failed to bind to command ReliSock
    - name: the check finds the adapter
      files:
        node2/check.txt: |
          CHECK: v1 Daemons: HTCondor is not running: there is no condor_master process.
          CHECK: v1 Address: NETWORK_INTERFACE is "eth0", which fits "eth0".
