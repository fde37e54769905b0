id: net.foreign-traffic
title: A scanner or another program calls HTCondor's ports
explanation: >-
  Something that is not HTCondor, such as a security scanner, a monitor or a web browser, connects to the daemons. They
  refuse it and carry on. This fills the logs with errors, but it seldom explains any other trouble.
symptoms: [odd-messages]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html#port-usage-in-htcondor
tell_apart: >-
  Look up the caller's address. If it is a machine of the pool and that machine has trouble of its own, compare the two
  versions of HTCondor. Otherwise it is a scanner or monitor.

evidence:
  - weight: strong
    when:
      event: packet.foreign
      where: {text: {matches: &known ': (47 45 54 20|50 4f 53 54|48 45 41 44|4f 50 54 49|43 4f 4e 4e|50 55 54 20|16 0?3 |53 53 48 2d)'}}
    says: The first bytes that arrived are those of a web, TLS or SSH client.
  - weight: fair
    when:
      any:
        - event: command.http-refused
        - event: packet.foreign
          unless: {text: {matches: *known}}
        - event: [command.not-received, shared-port.request-unread]
          where: {peer.private: false, peer.loopback: false, peer.host: {known: false}}
          at_least: 10
      without: [{event: packet.foreign, where: {text: {matches: *known}}}]
    says: "{peer.ip|A caller} sent something that is not HTCondor's protocol, and was turned away."
  - weight: weak
    supports: true
    when: {event: [command.not-received, shared-port.request-unread], same: host, within: 5s}
    says: The daemon got no command from {peer.ip|that caller}, closed the connection and carried on.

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

healed: {says: The messages do not come back at the next scan., quiet: 24h}

tests:
  fires:
    - name: one pasted line with a TLS greeting
      confidence: likely
      files: {pasted.txt: "IO: Incoming packet header unrecognized : 16 03 01 02 00"}
    - name: a web request to an old master
      files:
        desk4/MasterLog: |
          05/06/13 14:00:01 Received HTTP GET connection from <203.0.113.9:4001> -- DENIED because ENABLE_WEB_SERVER=FALSE
  near_misses:
    - name: a pool member hangs up
      files:
        hub/CollectorLog: |
          05/06/24 14:00:01 DaemonCore: Can't receive command request from 10.1.0.4 (perhaps a timeout?)
