format: 2
id: net.shared-port-unavailable
title: The shared port does not pass connections on
headline: The shared port on {subject|the machine} does not pass connections on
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

about: machine
evidence:
  - strong:
      any:
        - {is: daemon.missed-shared-port, where: {age: {min: 50s}}}
        - [{is: daemon.missed-shared-port, where: {daemon: [schedd, startd, collector, negotiator], remaining: {min: 20s}}},
           not machine.started-shared-port]
    says: A daemon on {host|this machine} looked for the shared port daemon, and it never came.
  - strong: {event: [connect.gave-up, connect.failed], where: {peer.port: 0, peer.sock: {known: true}}}
    blame: callee
    says: The daemon's address has port 0, because no shared port daemon gave it a real one.
  - strong: {event: [shared-port.endpoint-failed, shared-port.needed]}
    says: The daemon could not get its place behind the shared port.
  - strong:
      - {event: shared-port.pass-failed, where: {reason: {matches: 'No such file|refused|ermission denied'}}, at_least: 3,
         lasting: 15s}
      - machine.target-running
    says: The shared port on {host} could not hand connections to {target}.
  - strong:
      - {is: daemon.shared-port-ended, unless: {status: 4}}
      - {is: call.refused, of: pool, after: 1h, where: {callee: $host}, says: Connections to that machine were then refused.}
    unless: [{is: machine.started-shared-port, after: 1h}]
    says: The shared port daemon on {host|the machine} ended, and has not been started again.
  - fair: [{any: [shared-port.pass-failed, daemon.missed-shared-port]}, unknown machine.restarted]
    says: A daemon and the shared port did not find each other.
  - fair: daemon.shared-port-ended
    says: The shared port daemon on {host|the machine} ended. No daemon there can be called while it is away.
  - fair: call.cut-at-greeting
    blame: callee
    says: The other side hung up at once, as a shared port daemon does when it cannot hand a call over.
  - fair: {setting: AUTO_INCLUDE_SHARED_PORT_IN_DAEMON_LIST, of: subject, where: {value: "false"},
           unless: {config.DAEMON_LIST: {contains: SHARED_PORT}}}
    supports: true
    says: "{name} = {value} keeps the master from starting the shared port daemon."
  - weak: {event: collector.ad-without-address, of: pool}
    supports: true
    says: The collector turned away an ad that had no address.

produces: [daemon-stops, daemon-unreachable, calls-fail, updates-fail, jobs-wait]
follows: [daemon-unreachable]
explains: [collector.ad-without-address, shared-port.pass-failed]

fixes:
  - title: Have the master start the shared port daemon
    steps:
      - If it is in the list already and still does not run, the MasterLog and the SharedPortLog say why.
    set: {DAEMON_LIST: "$(DAEMON_LIST), SHARED_PORT"}
    restart: true
  - title: Fix the folder of local sockets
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
  seen: [{event: daemon.address, of: subject, where: {daemon: shared-port}}]
  quiet: 24h

tests:
  fires:
    - name: the shared port never comes
      headline: The shared port on desk4 does not pass connections on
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
    - name: the shared port then comes up
      ongoing: false
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
          05/06/24 14:01:00 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
        desk4/SharedPortLog: "05/06/24 14:10:00 DaemonCore: command socket at <10.1.0.4:9618>"
  near_misses:
    - name: the master waits for it at the start
      files:
        desk4/MasterLog: |
          05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:00:00 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
          05/06/24 14:00:00 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 71
    - name: it is stopped with the other daemons
      files: {desk4/MasterLog: 05/06/24 14:00:00 The SHARED_PORT (pid 71) exited with status 0}
    - name: the master started the shared port again
      confidence: possible
      files:
        desk4/MasterLog: |
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
          05/06/24 14:05:00 The SHARED_PORT (pid 812) died due to signal 9
          05/06/24 14:05:10 Started DaemonCore process "/usr/sbin/condor_shared_port", pid and pgroup = 812
        hub/NegotiatorLog: |
          05/06/24 14:05:05 attempt to connect to <10.1.0.4:9618> failed: Connection refused (connect errno = 111).
