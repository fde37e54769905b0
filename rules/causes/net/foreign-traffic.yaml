format: 2
id: net.foreign-traffic
title: A scanner or another program calls HTCondor's ports
headline: Something other than HTCondor connects to {subject|this machine} from {peer.ip|the network}
explanation: >-
  Something that is not HTCondor, such as a security scanner, a monitor or a web browser, connects to the daemons. They
  refuse it and carry on. This fills the logs with errors, but it seldom explains any other trouble.
symptoms: [odd-messages]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html#port-usage-in-htcondor
tell_apart: >-
  Look up the caller's address. If it is a machine of the pool and that machine has trouble of its own, compare the two
  versions of HTCondor. Otherwise it is a scanner or monitor.

# One fair piece on purpose: scans run beside real faults, and must not outrank them.
about: machine
evidence:
  - fair:
      any:
        - event: [packet.foreign, command.http-refused]
        - event: [command.not-received, shared-port.request-unread]
          where: {peer.private: false, peer.loopback: false, peer.host: {known: false}}
          at_least: 10
    says: "{peer.ip|A caller} sent something that is not HTCondor's protocol, and was turned away."

explains: [packet.foreign, command.not-received, shared-port.request-unread, command.http-refused]

fixes:
  - title: Have the pool left out of the scans
    steps:
      - Ask whoever runs {peer.ip|the calling machine} to skip HTCondor's ports on the pool's machines.
      - Do not turn on ENABLE_WEB_SERVER or ENABLE_SOAP. Refusing these callers is right.
  - title: Let only the pool's machines reach HTCondor
    steps:
      - In the firewall, limit the rule for HTCondor to the addresses of the pool's machines and its users' computers.
    risk: A machine that you leave out drops out of the pool.

healed:
  says: The messages do not come back at the next scan.
  quiet: 24h

tests:
  fires:
    - name: one pasted line with a TLS greeting
      confidence: possible
      files: {pasted.txt: "IO: Incoming packet header unrecognized : 16 03 01 02 00"}
    - name: a web request to an old master
      headline: Something other than HTCondor connects to desk4 from 203.0.113.9
      files:
        desk4/MasterLog: |
          05/06/13 14:00:01 Received HTTP GET connection from <203.0.113.9:4001> -- DENIED because ENABLE_WEB_SERVER=FALSE
  near_misses:
    - name: a pool member hangs up
      files:
        hub/CollectorLog: |
          05/06/24 14:00:01 DaemonCore: Can't receive command request from 10.1.0.4 (perhaps a timeout?)
