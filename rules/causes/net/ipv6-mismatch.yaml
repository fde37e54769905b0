format: 2
id: net.ipv6-mismatch
title: The IPv4 and IPv6 settings do not fit
headline: The IPv4 and IPv6 settings of {subject|this machine} do not fit the network
explanation: >-
  Two machines can talk only if both use IPv4 or both use IPv6, and each can use only a kind of address that it has.
  ENABLE_IPV4 and ENABLE_IPV6 here demand a kind that is missing, or leave none in common with the rest of the pool.
symptoms: [machines-missing, wont-start, jobs-idle, commands-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html#running-htcondor-on-an-ipv6-network-stack
tell_apart: >-
  Run "condor_config_val ENABLE_IPV4 ENABLE_IPV6" on this machine and on the central manager, and compare the addresses in
  their "command socket at" lines. An address in square brackets is IPv6.
ask_for: [config, master]

about: machine
evidence:
  - states: {any: [protocol.contradiction, protocol.none-shared, {event: protocol.no-address, where: {protocol: IPv6}}]}
    says: "HTCondor says that it cannot work with these settings: {text}"
  - strong:
      any:
        - {event: protocol.no-address, where: {protocol: IPv4}}
        - {event: protocol.unsupported, where: {protocol: IPv6}}
        - {event: connect.failed, where: {errno: [22, 97, 99, 101, 10047, 10049, 10051], peer.ipv6: true}}
    says: This machine has no working {protocol|IPv6} address, yet HTCondor tries to use one.
  - strong:
      - {is: daemon.listens,
         where: {address.ipv6: true, address.loopback: false, address: {not: {matches: 'addrs=[^&]*\d+\.\d+\.\d+\.\d+'}}}}
      - {event: [name.collector-unresolved, update.failed], of: daemon, after: 10m,
         says: It then could not find or reach the central manager.}
      - {is: daemon.listens, of: pool, within: 365d, where: {host: {not: $host}, address.ipv6: false}}
    says: "{host} uses only IPv6, at {address.ip}, while other machines of the pool use IPv4."
  - strong:
      - {setting: ENABLE_IPV4, where: {value: ["false", "no", "0"]}}
      - {event: [name.collector-unresolved, update.failed, name.unknown],
         says: The central manager could not be found or reached by IPv6.}
    says: ENABLE_IPV4 = {value} keeps {host|this machine} to IPv6.
  - fair:
      any:
        - protocol.none-usable
        - [{event: [connect.failed, connect.gave-up], where: {peer.ipv6: true, peer.loopback: false}}, unknown machine.restarted]
        - {event: [bind.port-unavailable, bind.no-command-socket], where: {text: {contains: IPv6}}}
    says: The trouble may lie in the choice between IPv4 and IPv6.

produces: [daemon-stops, daemon-unreachable, calls-fail, updates-fail, protocol-unusable, manager-unknown,
           manager-misnamed, jobs-wait]
follows: [bind-fails]
explains: [name.collector-unresolved, name.own-unresolved, bind.no-command-socket]

fixes:
  - title: Use IPv4 only, as most pools do
    steps:
      - Check also that NETWORK_INTERFACE does not name an IPv6 address.
    set: {ENABLE_IPV4: "True", ENABLE_IPV6: "False"}
    risk: The machine needs an IPv4 address, and can no longer reach machines that have only IPv6.
  - title: Let HTCondor use whatever the machine has
    when: {version: ">= 8.6.0"}
    steps: ["In a pool with both kinds, the central manager and the submit machines need an address of each kind, in DNS too."]
    set: {ENABLE_IPV4: auto, ENABLE_IPV6: auto}

healed:
  says: HTCondor starts, and the machine shows in condor_status.
  seen: [subject.reported, subject.works, subject.stays-up]
  quiet: 20m

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: "ENABLE_IPV6 is TRUE, but no IPv6 address was detected."}
    - name: an IPv6 machine in an IPv4 pool
      headline: The IPv4 and IPv6 settings of node2 do not fit the network
      confidence: likely
      hosts: [node2]
      files:
        hub/CollectorLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>"
        node2/StartLog: |
          05/06/24 14:00:02 DaemonCore: command socket at <[2001:db8::31]:9618>
          05/06/24 14:00:09 Can't resolve collector hub.example.org; skipping update
    - name: the daemon stays up after the fix
      ongoing: false
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 ENABLE_IPV6 is TRUE, but no IPv6 address was detected.
          05/06/24 14:10:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:15:00 Preen pid is 900
  near_misses:
    - name: a taken port, with the misleading question
      files:
        hub/MasterLog: |
          05/06/24 14:00:00 Sock::bind failed: errno = 98 Address already in use
          05/06/24 14:00:00 Failed to listen(9618) on TCP/IPv4 command socket. Does this computer have IPv4 support?
