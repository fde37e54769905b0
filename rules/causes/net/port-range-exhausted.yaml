format: 2
id: net.port-range-exhausted
title: HTCondor has run out of ports
headline: HTCondor on {subject|this machine} has run out of ports
explanation: >-
  Every connection needs a port on this machine, and a closed one stays blocked for a minute or more. The range that
  LOWPORT and HIGHPORT allow, or the system's own range, is used up or not valid. A submit machine needs about five ports
  for each running job.
symptoms: [jobs-idle, commands-fail, wont-start, jobs-restart]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html#restricting-port-usage-to-operate-with-firewalls
tell_apart: >-
  Run "condor_config_val -dump PORT" to see whether a range is set. Then count the connections with "netstat -an" while the
  error occurs. Many in TIME_WAIT within the range confirm it.
ask_for: [config]

about: machine
evidence:
  - states: bind.range-full
    says: Every port from {low|LOWPORT} to {high|HIGHPORT} was taken.
  - strong: bind.range-invalid
    says: "The port range cannot be used: {reason}"
  - strong: {is: call.found-no-port, at_least: 2}
    says: "{host|The machine} had no free port for a call to {peer.ip|another daemon}: {reason}."
  - fair: {any: [call.found-no-port, {event: bind.failed, where: {errno: [105, 10055]}}, daemon.no-socket-unexplained]}
    says: The system gave the daemon no port.
  - fair: {setting: [HIGHPORT, OUT_HIGHPORT, IN_HIGHPORT], where: {explicit: true, value: {min: 1}}}
    supports: true
    says: "{name} = {value} limits the ports on {host|this machine}."
  - weak: call.found-no-port
    supports: true
    says: The call failed on the calling machine, before anything was sent.

produces: [daemon-stops, daemon-stalls, daemon-unreachable, calls-fail, updates-fail, bind-fails, ports-run-out,
           secrets-unusable, jobs-wait]
follows: [descriptors-run-out, protocol-unusable]
explains: [bind.no-command-socket, bind.failed, collector.query-failed, collector.not-contacted]

fixes:
  - title: Use one shared port, and drop the range
    when: {version: ">= 8.3.1"}
    steps:
      - Remove LOWPORT and HIGHPORT, and their IN_ and OUT_ forms, from the configuration.
      - The firewall then needs to let in only TCP port 9618 from the pool's machines.
    set: {USE_SHARED_PORT: "True"}
  - title: Widen the range
    steps:
      - Open the same range to the pool's machines in the firewall. Change the IN_ and OUT_ forms too if you use them.
    set: {LOWPORT: 20000, HIGHPORT: 25000}
  - title: Widen the system's own range
    steps:
      - text: If HTCondor has no range set, run this as administrator.
        command:
          windows: netsh int ipv4 set dynamicport tcp start=10000 num=55000
          linux: sudo sysctl -w net.ipv4.ip_local_port_range="10000 65000"
    risk: It applies to every program on the machine.

healed:
  says: Jobs start, and the error does not return when the pool is busy.
  quiet: 2h

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: "Sock::bindWithin - failed to bind any port within (9600 ~ 9610)"}
    - name: calls find no port
      headline: HTCondor on desk4 has run out of ports
      confidence: likely
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 attempt to connect to <10.1.0.2:9618> failed: Cannot assign requested address (connect errno = 99).
          05/06/24 14:01:00 attempt to connect to <10.1.0.31:9618> failed: Cannot assign requested address (connect errno = 99).
  near_misses:
    - name: a range, and a call that is refused
      files:
        desk4/condor_config: "LOWPORT = 9600\nHIGHPORT = 9700"
        desk4/SchedLog: >-
          05/06/24 14:00:00 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
