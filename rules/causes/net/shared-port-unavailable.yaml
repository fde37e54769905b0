id: net.shared-port-unavailable
title: The shared port does not pass connections on
explanation: >-
  One small daemon, condor_shared_port, takes every connection on port 9618 and hands it to the daemon that it is meant
  for. It is not running here, or it cannot reach the others through their local sockets. They run, but nobody can call them.
symptoms: [commands-fail, wont-start, machines-missing, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/networking.html#reducing-port-usage-with-the-condor-shared-port-daemon
tell_apart: >-
  Look for condor_shared_port and for the daemon that was called in the list of processes. If the called daemon is missing,
  its own log says why. If condor_shared_port is missing, read the MasterLog and the SharedPortLog.
ask_for: [shared-port, master, config]

evidence:
  - weight: strong
    when:
      any:
        - event: shared-port.not-ready
          where: {text: {contains: did not successfully}, age: {min: 50s}}
          without: [&started {event: daemon.address, where: {daemon: shared-port}, same: host, after: 2m}]
        - event: shared-port.not-ready
          where: {text: {contains: did not successfully}, daemon: [schedd, startd, collector, negotiator], remaining: {min: 20s}}
          with: [{fact: log, where: {daemon: master}, same: host}]
          without:
            - *started
            - {event: master.child-started, where: {program: {contains: shared_port}}, same: host, before: 5s, after: 2m}
    says: A daemon on {host|this machine} looked for the shared port daemon, and it never came.
  - weight: strong
    blame: peer.host
    when: {event: [connect.gave-up, connect.failed], where: {peer: {matches: ':0\?.*sock='}}}
    says: The daemon's address has port 0, because no shared port daemon gave it a real one.
  - weight: strong
    when: {event: [shared-port.endpoint-failed, shared-port.needed]}
    says: The daemon could not get its place behind the shared port.
  - weight: strong
    when:
      event: shared-port.pass-failed
      where: {reason: {matches: 'No such file|refused|ermission denied'}}
      with:
        - event: daemon.address
          where: {host: $host, address: {contains: $target}}
          with: [{fact: process, where: {end: running, next_start: {known: false}}, same: [host, daemon, pid]}]
          without:
            - {event: [daemon.started, daemon.exited], same: [host, daemon], after: 1000h}
            - {event: [master.child-exited, master.child-died, master.child-killed-hung], same: host, after: 1000h}
          says: That daemon was running.
      at_least: 3
      lasting: 15s
    says: The shared port on {host} could not hand connections to {target}.
  - weight: strong
    when:
      event: [master.child-died, master.child-exited]
      where: {subsystem: SHARED_PORT}
      unless: {status: [0, 4, 44]}
      with:
        - {event: connect.failed, where: {errno: [111, 10061], peer.host: $host}, after: 1h,
           says: Connections to that machine were then refused.}
      without: [{event: master.child-started, where: {program: {contains: shared_port}}, same: host, after: 1h}]
    says: The shared port daemon on {host|the machine} ended, and has not been started again.
  - weight: fair
    when:
      any:
        - event: shared-port.pass-failed
          without: [{event: daemon.started}]
        - event: shared-port.not-ready
          where: {text: {contains: did not successfully}}
          without: [{event: [daemon.started, master.child-started, daemon.address]}]
    says: A daemon and the shared port did not find each other.
  - weight: fair
    when: {event: [master.child-died, master.child-exited], where: {subsystem: SHARED_PORT}, unless: {status: [0, 44]}}
    says: The shared port daemon on {host|the machine} ended. No daemon there can be called while it is away.
  - weight: fair
    when:
      event: sec.negotiation-cut
      with: [{fact: log, same: file, where: {lines: {max: 15}}}]
      without: [{event: [daemon.started, daemon.schedd-not-answering, socket.read-timeout, sec.denied, sec.refused, "auth.*", "connect.*"]}]
    says: The other side hung up at once, as a shared port daemon does when it cannot hand a call over.
  - weight: weak
    supports: true
    when: {event: collector.ad-without-address}
    says: The collector turned away an ad that had no address.
  - weight: fair
    supports: true
    when:
      setting: AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST
      where: {value: "false"}
      unless: {config.DAEMON_LIST: {contains: SHARED_PORT}}
      same: host
    says: "{name} = {value} keeps the master from starting the shared port daemon."

explains: [connect.failed, connect.gave-up, collector.ad-without-address, shared-port.pass-failed,
           negotiator.schedd-unreachable, negotiator.submitter-skipped, schedd.claim-failed, update.failed]
leads_to: [daemon.schedd-not-running, daemon.crashed, net.collector-unreachable, net.firewall-blocks-port,
           net.udp-updates-lost, sec.stale-session, job.requirements-unmatched]

fixes:
  - title: Have the master start the shared port daemon
    steps:
      - If it is in the list already and still does not run, the MasterLog and the SharedPortLog say why.
    set: {DAEMON_LIST: "$(DAEMON_LIST), SHARED_PORT"}
    restart: true
  - title: Mend the folder of local sockets
    when: {platform: linux}
    steps:
      - text: Find the folder. With "auto" it is daemon_sock inside LOCK.
        command: condor_config_val DAEMON_SOCKET_DIR LOCK
      - It must be on a local disk, belong to the condor account, have a path of under 80 characters and be safe from clean-up jobs.
      - {use: restart}
  - title: Restart HTCondor, so that all daemons make their sockets anew
    steps:
      - {use: restart}

healed:
  says: The SharedPortLog shows a new start, and condor_q and condor_status answer.
  seen: {event: daemon.address, where: {daemon: shared-port}, same: host}

tests:
  fires:
    - name: the shared port never comes
      confidence: likely
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
          05/06/24 14:01:00 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
    - name: one pasted line
      files: {pasted.txt: "ERROR: SharedPortEndpoint: failed to bind to /srv/sock/schedd_81: No such file or directory"}
      rank: 2
    - name: it is killed and stays away
      confidence: likely
      files:
        desk4/MasterLog: 05/06/24 14:00:00 The SHARED_PORT (pid 71) died due to signal 9 (Killed)
        desk4/SchedLog: |
          05/06/24 13:00:00 DaemonCore: command socket at <192.0.2.7:9618?sock=schedd_70_ab12>
          05/06/24 14:00:09 attempt to connect to <192.0.2.7:9618> failed: Connection refused (connect errno = 111).
    - name: only the caller's side is pasted
      rank: 2
      files: {pasted.txt: "SECMAN: no classad from server, failing"}
  near_misses:
    - name: the master waits for it at the start
      files:
        desk4/MasterLog: |
          05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:00:00 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
          05/06/24 14:00:00 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 71
    - name: it is stopped with the other daemons
      files: {desk4/MasterLog: 05/06/24 14:00:00 The SHARED_PORT (pid 71) exited with status 0}
