# The lives of daemons.

- format: 2
  id: daemon.listens
  about: machine
  means: One of a machine's lasting daemons gives its address.
  when: {event: daemon.address, where: {daemon: [master, collector, negotiator, schedd, startd]}}
  tests:
    holds:
      - files: {node2/StartLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>"}
    does_not:
      - files: {node2/StarterLog.slot1: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>"}

- format: 2
  id: daemon.address-alone
  about: machine
  means: A daemon's address is given, and the input cannot tell whether it was ever used.
  when: [{event: [daemon.address, collector.ad-inserted], unless: {daemon: [shadow, starter]}}, unknown machine.address-used]
  tests:
    holds:
      - files: {pasted.txt: "DaemonCore: command socket at <127.0.0.1:9618>"}
    does_not:
      - files:
          node2/StartLog: |
            05/06/24 14:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
            05/06/24 14:00:00 DaemonCore: command socket at <127.0.0.1:9618>

- format: 2
  id: machine.address-used
  about: machine
  means: The machine started a daemon, made a call or took a job.
  when: {event: [daemon.started, daemon.on-loopback, connect.failed, startd.activation]}
  tests:
    holds:
      - at: "DaemonCore: command socket"
        files:
          node2/StartLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>
            05/06/24 14:05:00 slot1: Got activate_claim request from shadow (10.1.0.4)
    does_not:
      - at: "DaemonCore: command socket"
        files:
          node2/StartLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>"
          node3/StartLog: "05/06/24 14:05:00 slot1: Got activate_claim request from shadow (10.1.0.4)"

- format: 2
  id: daemon.not-root
  about: process
  means: The daemon that wrote the line was not started as root.
  when: {event: daemon.pid, before: 3650d, where: {uid: {min: 1}}}
  tests:
    holds:
      - at: Collector update failed;
        files:
          node2/StartLog: >
            05/06/24 14:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP

            05/06/24 14:00:00 ** PID = 812 RealUID = 993

            05/06/24 14:05:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
            (default).
    does_not:
      - at: Collector update failed;
        files:
          node2/MasterLog: |
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:00:00 ** PID = 812 RealUID = 993
          node2/StartLog: >
            05/06/24 14:05:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
            (default).

- format: 2
  id: daemon.no-socket-unexplained
  about: machine
  means: A daemon got no command socket, and no line says why.
  when: bind.no-command-socket
  unless: [{event: [bind.failed, bind.range-full, bind.range-invalid, bind.port-unavailable, protocol.unsupported]}]
  tests:
    holds:
      - files: {node2/StartLog: "05/06/24 14:00:00 Failed to bind to command ReliSock"}
    does_not:
      - files:
          node2/StartLog: |
            05/06/24 14:00:00 Failed to bind to command ReliSock
            05/06/24 14:00:00 Sock::bind failed: errno = 98 Address already in use

- format: 2
  id: daemon.log-not-opened-unexplained
  about: file
  means: A daemon could not open its log, and the system's reason is not given.
  when: [file.log-not-opened, {event: file.error-number, need: unless, within: 2s}]
  tests:
    holds:
      - files:
          node2/MasterLog: |
            05/06/24 14:00:00 ERROR "Cannot open log file '/srv/condor/log/StartLog'" at line 170 in file dprintf_setup.cpp
    does_not:
      - files:
          node2/MasterLog: |
            05/06/24 14:00:00 ERROR "Cannot open log file '/srv/condor/log/StartLog'" at line 170 in file dprintf_setup.cpp
            05/06/24 14:00:00 errno: 13 (Permission denied)

- format: 2
  id: daemon.could-not-log
  about: machine
  means: A daemon ended with status 44, as when it cannot write its log, and no line says why.
  when: {any: [{event: [master.child-exited, daemon.end-reported], where: {status: 44}},
               {event: schedd.shadow-exited, where: {shadow_status: 44}}]}
  unless: [{event: [file.error-number, file.no-space, host.no-descriptors]}]
  tests:
    holds:
      - files:
          desk4/MasterLog: "05/06/24 14:00:00 The SCHEDD (pid 812) exited with status 44"
          node2/StarterLog.slot1: "05/06/24 14:00:00 errno: 28 (No space left on device)"
    does_not:
      - files:
          desk4/MasterLog: "05/06/24 14:00:00 The SCHEDD (pid 812) exited with status 44"
          desk4/SchedLog: "05/06/24 14:00:00 errno: 28 (No space left on device)"

- format: 2
  id: daemon.missed-shared-port
  about: machine
  means: A daemon did not find the shared port, and that did not come up soon after.
  when: {event: shared-port.not-ready, where: {text: {contains: did not successfully}}}
  unless: [{event: daemon.address, after: 2m, where: {daemon: shared-port}}]
  tests:
    holds:
      - files:
          desk4/SchedLog: |
            05/06/24 14:00:00 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
    does_not:
      - files:
          desk4/SchedLog: |
            05/06/24 14:00:00 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
          desk4/SharedPortLog: "05/06/24 14:00:05 DaemonCore: command socket at <10.1.0.4:9618>"

- format: 2
  id: daemon.shared-port-ended
  about: machine
  means: The master saw the shared port daemon end without being asked to.
  when: {event: [master.child-died, master.child-exited], where: {subsystem: SHARED_PORT}, unless: {status: [0, 44]}}
  tests:
    holds:
      - files: {desk4/MasterLog: "05/06/24 14:00:00 The SHARED_PORT (pid 812) died due to signal 9"}
    does_not:
      - files: {desk4/MasterLog: "05/06/24 14:00:00 The SHARED_PORT (pid 812) exited with status 0"}

- format: 2
  id: machine.started-shared-port
  about: machine
  means: The master started the shared port daemon.
  when: {event: master.child-started, witness: master, before: 5s, after: 2m, where: {program: {contains: shared_port}}}
  tests:
    holds:
      - at: "SharedPortEndpoint: did not"
        files:
          desk4/SchedLog: |
            05/06/24 14:00:00 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
          desk4/MasterLog: '05/06/24 14:00:10 Started DaemonCore process "/usr/sbin/condor_shared_port", pid and pgroup = 812'
    does_not:
      - at: "SharedPortEndpoint: did not"
        files:
          desk4/SchedLog: |
            05/06/24 14:00:00 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
          desk5/MasterLog: '05/06/24 14:00:10 Started DaemonCore process "/usr/sbin/condor_shared_port", pid and pgroup = 812'

- format: 2
  id: machine.target-running
  about: machine
  means: The daemon that the shared port was to hand the call to was running.
  says: That daemon was running.
  when: [{is: daemon.listens, before: 365d, where: {address: {contains: $target}}},
         {fact: process, of: process, where: {end: running}}]
  tests:
    holds:
      - at: "SharedPortServer: failed to"
        files:
          desk4/SchedLog: |
            05/06/24 13:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.4:9618?sock=schedd_81_a1b2>
            05/06/24 14:06:00 Number of Active Workers 0
          desk4/SharedPortLog: >
            05/06/24 14:05:00 SharedPortServer: failed to connect to schedd_81_a1b2 as requested by TOOL on <10.1.0.4:4410>: No
            such file or directory (err=2)
    does_not:
      - at: "SharedPortServer: failed to"
        files:
          desk4/SchedLog: |
            05/06/24 13:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.4:9618?sock=schedd_81_a1b2>
            05/06/24 13:30:00 **** condor_schedd (condor_SCHEDD) pid 70 EXITING WITH STATUS 0
          desk4/SharedPortLog: >
            05/06/24 14:05:00 SharedPortServer: failed to connect to schedd_81_a1b2 as requested by TOOL on <10.1.0.4:4410>: No
            such file or directory (err=2)

- format: 2
  id: master.came-up
  about: process
  means: A master started, and has had the time to start its daemons.
  when:
    - {event: daemon.started, where: {daemon: master}}
    - any:
        - {event: config.daemon-list-done, of: process, after: 2m}
        - [{where: {remaining: {min: 30s}}},
           {event: [master.child-exited, master.child-died, daemon.fatal], need: unless, of: process, after: 30s}]
  tests:
    holds:
      - files:
          node2/MasterLog: |
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:05:00 Preen pid is 900
    does_not:
      - files:
          node2/MasterLog: |
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:00:02 The SHARED_PORT (pid 812) exited with status 4
            05/06/24 14:05:00 Preen pid is 900

- format: 2
  id: master.started-a-worker
  about: process
  means: This master started, or tried to start, a daemon that does work.
  when:
    after: 10m
    any: [{event: master.child-started, where: {program: {not: {matches: "shared_port|procd"}}}},
          {event: [config.program-unusable, config.program-not-created]}]
  tests:
    holds:
      - at: "** condor_master (CONDOR_MASTER)"
        files:
          node2/MasterLog: |
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 812
    does_not:
      - at: "** condor_master (CONDOR_MASTER)"
        files:
          node2/MasterLog: |
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_shared_port", pid and pgroup = 812
          node3/MasterLog: '05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 812'

- format: 2
  id: master.started-its-daemons
  about: process
  means: The start of a master that ran a daemon that does work, and a collector only together with a negotiator.
  when: [{event: daemon.started, where: {daemon: master}}, {is: master.started-a-worker, where: {event: master.child-started}}]
  unless: [master.started-half-a-manager]
  tests:
    holds:
      - files:
          hub/MasterLog: |
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 812
            05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_negotiator", pid and pgroup = 812
    does_not:
      - files:
          hub/MasterLog: |
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 812
          desk4/MasterLog: '05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_negotiator", pid and pgroup = 812'

- format: 2
  id: master.started-half-a-manager
  about: process
  means: This master started one of the collector and the negotiator, and not the other.
  when:
    after: 10m
    any:
      - - &collector {event: master.child-started, where: {program: {contains: collector}}}
        - {event: master.child-started, need: unless, of: process, within: 10m, where: {program: {contains: negotiator}}}
      - - {event: master.child-started, where: {program: {contains: negotiator}}}
        - {<<: *collector, need: unless, of: process, within: 10m}
  tests:
    holds:
      - at: "** condor_master (CONDOR_MASTER)"
        files:
          hub/MasterLog: |
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 812
          desk4/MasterLog: '05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_negotiator", pid and pgroup = 812'
    does_not:
      - at: "** condor_master (CONDOR_MASTER)"
        files:
          hub/MasterLog: |
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 812
            05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_negotiator", pid and pgroup = 812

- format: 2
  id: master.dropped-a-daemon
  about: machine
  means: The master came up without a daemon that it ran before, and has not run since.
  says: "{host} used to run {was.program.base}, and its master then started without it."
  when: [master.came-up, {is: master.last-started-daemon, as: was, before: 30d}]
  tests:
    holds:
      - files:
          node2/MasterLog: |
            05/06/24 09:00:00 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 812
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:00:01 Daemons::StartAllDaemons all daemons were started
    does_not:
      - files:
          node3/MasterLog: '05/06/24 09:00:00 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 812'
          node2/MasterLog: |
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:00:01 Daemons::StartAllDaemons all daemons were started

- format: 2
  id: master.last-started-daemon
  about: machine
  means: The last time that the master started one of the main daemons.
  when: {event: master.child-started, where: {program: {matches: "condor_(startd|schedd|collector|negotiator)"}}}
  unless: [{event: [master.child-started, config.program-unusable], same: program.base, after: 30d}]
  tests:
    holds:
      - files: {node2/MasterLog: '05/06/24 09:00:00 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 812'}
    does_not:
      - files:
          node2/MasterLog: |
            05/06/24 09:00:00 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 812
            05/06/24 14:00:00 /usr/sbin/condor_startd: Cannot execute (errno=2, No such file or directory)

- format: 2
  id: master.vanished
  about: machine
  means: A master's log breaks off with no word of shutting down, and another master starts.
  when: {fact: process, where: {daemon: master, end: vanished}}
  unless: [{event: [host.instance-locked, host.clock-jumped], within: 24h},
           {event: [master.all-stopped, daemon.shutdown-*], of: daemon, before: 2m}]
  tests:
    holds:
      - files:
          node2/MasterLog: |
            05/06/24 09:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 10:00:00 Preen pid is 900
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
    does_not:
      - files:
          node2/MasterLog: |
            05/06/24 09:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 10:00:00 Preen pid is 900
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:00:01 ERROR "Can't get lock on "/run/lock/condor/InstanceLock"" at line 1600 in file master.cpp
      - files:
          node2/MasterLog: |
            05/06/24 09:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 10:00:00 Preen pid is 900
            05/06/24 10:05:00 Got SIGTERM. Performing graceful shutdown.
            05/06/24 10:05:02 All daemons are gone.  Exiting.
            05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
