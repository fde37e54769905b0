# The lives of daemons, and the work of their machines.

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
  when: {any: [{event: [master.child-exited, daemon.end-reported], where: {status: 44}}, {event: schedd.shadow-exited, where: {shadow_status: 44}}]}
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
        - [{where: {remaining: {min: 30s}}}, {event: [master.child-exited, master.child-died, daemon.fatal], need: unless, of: process, after: 30s}]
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

- format: 2
  id: machine.restarted
  about: machine
  means: A daemon of the machine started or stopped at about that time.
  when: {event: [daemon.started, daemon.exited], within: 2m, unless: {daemon: [shadow, starter]}}
  tests:
    holds:
      - at: "SharedPortEndpoint: did not"
        files:
          desk4/SchedLog: |
            05/06/24 14:00:00 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
          desk4/MasterLog: "05/06/24 14:01:00 ** condor_master (CONDOR_MASTER) STARTING UP"
    does_not:
      - at: "SharedPortEndpoint: did not"
        files:
          desk4/SchedLog: |
            05/06/24 14:00:00 SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s.
          desk5/MasterLog: "05/06/24 14:01:00 ** condor_master (CONDOR_MASTER) STARTING UP"

- format: 2
  id: machine.told-to-stop
  about: machine
  means: HTCondor on the machine was being shut down.
  says: HTCondor on {host} was being shut down, so its daemons were ending anyway.
  when: {event: [daemon.shutdown-graceful, daemon.shutdown-fast], within: 1m, where: {daemon: [master, startd]}}
  tests:
    holds:
      - at: Failed to start
        files:
          node2/StartLog: "05/06/24 14:00:00 Failed to start non-blocking update to <10.1.0.2:9618>."
          node2/MasterLog: "05/06/24 14:00:00 Got SIGTERM. Performing graceful shutdown."
    does_not:
      - at: Failed to start
        files:
          node2/StartLog: "05/06/24 14:00:00 Failed to start non-blocking update to <10.1.0.2:9618>."
          node3/MasterLog: "05/06/24 14:00:00 Got SIGTERM. Performing graceful shutdown."

- format: 2
  id: machine.leaving
  about: machine
  means: HTCondor on the machine was shut down at about that time, and not soon started again.
  when: [machine.told-to-stop, {event: daemon.started, need: unless, of: daemon, after: 1h}]
  tests:
    holds:
      - at: Failed to start
        files:
          node2/StartLog: "05/06/24 14:00:00 Failed to start non-blocking update to <10.1.0.2:9618>."
          node2/MasterLog: "05/06/24 14:00:00 Got SIGTERM. Performing graceful shutdown."
    does_not:
      - at: Failed to start
        files:
          node2/StartLog: "05/06/24 14:00:00 Failed to start non-blocking update to <10.1.0.2:9618>."
          node2/MasterLog: |
            05/06/24 14:00:00 Got SIGTERM. Performing graceful shutdown.
            05/06/24 14:02:00 ** condor_master (CONDOR_MASTER) STARTING UP

- format: 2
  id: machine.abort-explained
  about: machine
  means: Something other than a fault in the program accounts for an abort.
  when: {event: [daemon.fatal, daemon.not-responding, host.exception-frame], within: 1m}
  tests:
    holds:
      - at: "Caught signal 6:"
        files:
          desk4/SchedLog: "05/06/24 14:00:00 Caught signal 6: si_code=0, si_pid=70, si_uid=0, si_addr=0x0"
          desk4/MasterLog: "05/06/24 14:00:00 ERROR: Child pid 812 appears hung! Killing it hard."
    does_not:
      - at: "Caught signal 6:"
        files:
          desk4/SchedLog: "05/06/24 14:00:00 Caught signal 6: si_code=0, si_pid=70, si_uid=0, si_addr=0x0"
          desk5/MasterLog: "05/06/24 14:00:00 ERROR: Child pid 812 appears hung! Killing it hard."

- format: 2
  id: machine.death-explained
  about: machine
  means: Another line tells more of why the daemon ended.
  when:
    within: 1m
    any: [{event: [daemon.fatal, master.child-signalled, daemon.caught-signal]}, {event: crash.exception, where: {code: C0000005}}]
  tests:
    holds:
      - at: The SCHEDD (pid
        files:
          desk4/MasterLog: "05/06/24 14:00:00 The SCHEDD (pid 812) exited with status 4"
          desk4/SchedLog: '05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp'
    does_not:
      - at: The SCHEDD (pid
        files:
          desk4/MasterLog: "05/06/24 14:00:00 The SCHEDD (pid 812) exited with status 4"
          desk4/SchedLog: '05/05/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp'

- format: 2
  id: machine.htcondor-killed-it
  about: machine
  means: HTCondor had a reason of its own to kill a daemon.
  when: {event: [daemon.not-responding, master.child-signalled, host.clock-jumped, daemon.shutdown-*, procd.died], within: 2m}
  tests:
    holds:
      - at: The SCHEDD (pid
        files:
          desk4/MasterLog: |
            05/06/24 14:00:00 ERROR: Child pid 812 appears hung! Killing it hard.
            05/06/24 14:00:01 The SCHEDD (pid 812) died due to signal 9
    does_not:
      - at: The SCHEDD (pid
        files:
          desk4/MasterLog: |
            05/06/24 09:00:00 ERROR: Child pid 812 appears hung! Killing it hard.
            05/06/24 14:00:01 The SCHEDD (pid 812) died due to signal 9

- format: 2
  id: machine.got-a-job
  about: machine
  means: The machine was given a job at about that time.
  when: {event: [startd.activation, startd.claim-accepted, startd.starter-started, job.executing], machine: worker}
  tests:
    holds:
      - at: "** condor_master (CONDOR_MASTER)"
        files:
          node2/MasterLog: "05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP"
          node2/StartLog: "05/06/24 14:05:00 slot1: Got activate_claim request from shadow (10.1.0.4)"
    does_not:
      - at: "** condor_master (CONDOR_MASTER)"
        files:
          node2/MasterLog: "05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP"
          node3/StartLog: "05/06/24 14:05:00 slot1: Got activate_claim request from shadow (10.1.0.4)"

- format: 2
  id: machine.runs-a-job
  about: machine
  means: A job's program started on the machine.
  when: {event: [starter.job-running, job.executing], machine: worker}
  tests:
    holds:
      - at: "** condor_master (CONDOR_MASTER)"
        files:
          node2/MasterLog: "05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP"
          node2/StarterLog.slot1: "05/06/24 14:05:00 Create_Process succeeded, pid=5124"
    does_not:
      - at: "** condor_master (CONDOR_MASTER)"
        files:
          node2/MasterLog: "05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP"
          node3/StarterLog.slot1: "05/06/24 14:05:00 Create_Process succeeded, pid=5124"

- format: 2
  id: machine.went-on-working
  about: machine
  means: The machine took part in running a job afterwards.
  when: {event: [job.executing, startd.activation, shadow.job-started, match.made], after: 24h}
  tests:
    holds:
      - at: "** condor_master (CONDOR_MASTER)"
        files:
          node2/MasterLog: "05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP"
          node2/StartLog: "05/06/24 18:00:00 slot1: Got activate_claim request from shadow (10.1.0.4)"
    does_not:
      - at: "** condor_master (CONDOR_MASTER)"
        files:
          node2/MasterLog: "05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP"
          node2/StartLog: "05/06/24 09:00:00 slot1: Got activate_claim request from shadow (10.1.0.4)"

- format: 2
  id: machine.in-the-pool
  about: machine
  means: The pool's other machines work with this one.
  when: {event: [startd.claim-accepted, schedd.negotiating, match.made]}
  tests:
    holds:
      - at: "** condor_master (CONDOR_MASTER)"
        files:
          node2/MasterLog: "05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP"
          node2/StartLog: "05/06/24 14:05:00 slot1: Remote owner is mia@pool.test"
    does_not:
      - at: "** condor_master (CONDOR_MASTER)"
        files:
          node2/MasterLog: "05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP"
          node3/StartLog: "05/06/24 14:05:00 slot1: Remote owner is mia@pool.test"

- format: 2
  id: machine.dropped-out
  about: machine
  means: The collector dropped another machine's ad, for lack of updates.
  when: {event: collector.ad-expired, where: {name: {not: {matches: '^slot\d+_\d+@'}}}, unless: {name.own: true}}
  tests:
    holds:
      - files: {hub/CollectorLog: '05/06/24 14:00:00 **** Removing stale ad: "< slot1@node2 , 10.1.0.31 >"'}
    does_not:
      - files: {hub/CollectorLog: '05/06/24 14:00:00 **** Removing stale ad: "< slot1_4@node2 , 10.1.0.31 >"'}

- format: 2
  id: subject.alive
  about: subject
  means: HTCondor was running on the machine, or had not said that it stopped.
  when: {any: [{where: {subject.state.master: &up [running, silent]}}, {where: {subject.state.startd: *up}}, {where: {subject.state.schedd: *up}}]}
  tests:
    holds:
      - at: "**** Removing stale"
        blame: name.machine
        files:
          hub/CollectorLog: '05/06/24 14:00:00 **** Removing stale ad: "< slot1@node2 , 10.1.0.31 >"'
          node2/MasterLog: "05/06/24 09:00:00 ** condor_master (CONDOR_MASTER) STARTING UP"
    does_not:
      - at: "**** Removing stale"
        blame: name.machine
        files:
          hub/CollectorLog: '05/06/24 14:00:00 **** Removing stale ad: "< slot1@node2 , 10.1.0.31 >"'
          node2/MasterLog: |
            05/06/24 09:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 13:00:00 **** condor_master (condor_MASTER) pid 70 EXITING WITH STATUS 0
          node3/MasterLog: "05/06/24 09:00:00 ** condor_master (CONDOR_MASTER) STARTING UP"

- format: 2
  id: subject.updates-by-udp
  about: pool
  means: The machine sends its updates by UDP.
  says: "{host} sends its updates by UDP, and logs no error."
  when:
    where: {host: $subject}
    any:
      - {setting: UPDATE_COLLECTOR_WITH_TCP, where: {explicit: true, value: ["false", f, "no", "0"]}}
      - {event: update.sent, within: 15m, where: {transport: UDP}}
  tests:
    holds:
      - at: "**** Removing stale"
        blame: name.machine
        files:
          hub/CollectorLog: '05/06/24 14:00:00 **** Removing stale ad: "< slot1@node2 , 10.1.0.31 >"'
          node2/condor_config.local: "UPDATE_COLLECTOR_WITH_TCP = False"
    does_not:
      - at: "**** Removing stale"
        blame: name.machine
        files:
          hub/CollectorLog: '05/06/24 14:00:00 **** Removing stale ad: "< slot1@node2 , 10.1.0.31 >"'
          node3/condor_config.local: "UPDATE_COLLECTOR_WITH_TCP = False"

- format: 2
  id: subject.dropped-for-another-reason
  about: pool
  means: The machine had other trouble before its ad went stale, or was restarted.
  when:
    any:
      - {event: [update.failed, connect.failed, name.collector-unresolved, master.child-killed-hung, master.child-died, master.child-exited],
         before: 30m, after: 2m, where: {host: $subject}}
      - {event: [session.unknown, sec.udp-session-unknown, sec.denied], of: file, within: 30m}
      - {event: shadow.reconnecting, of: subject, machine: worker, within: 30m}
      - {event: daemon.started, within: 30m, where: {host: $subject, daemon: master, time: {min: $time}}}
  tests:
    holds:
      - at: "**** Removing stale"
        blame: name.machine
        files:
          hub/CollectorLog: '05/06/24 14:00:00 **** Removing stale ad: "< slot1@node2 , 10.1.0.31 >"'
          node2/StartLog: "05/06/24 13:50:00 Failed to start non-blocking update to <10.1.0.2:9618>."
    does_not:
      - at: "**** Removing stale"
        blame: name.machine
        files:
          hub/CollectorLog: '05/06/24 14:00:00 **** Removing stale ad: "< slot1@node2 , 10.1.0.31 >"'
          node3/StartLog: "05/06/24 13:50:00 Failed to start non-blocking update to <10.1.0.2:9618>."

- format: 2
  id: starter.ran-its-job
  about: process
  means: The starter that wrote the line went on to run its job.
  when: {event: starter.job-running, after: 10m}
  tests:
    holds:
      - at: Error setting password
        files:
          node2/StarterLog.slot1: |
            05/06/24 14:00:00 Error setting password on account condor-slot1
            05/06/24 14:00:02 Create_Process succeeded, pid=5124
    does_not:
      - at: Error setting password
        files:
          node2/StarterLog.slot1: "05/06/24 14:00:00 Error setting password on account condor-slot1"
          node3/StarterLog.slot1: "05/06/24 14:00:02 Create_Process succeeded, pid=5124"

- format: 2
  id: service.failed-unexplained
  about: machine
  means: The Windows service did not start, and no line of HTCondor's says why.
  when: service.not-started
  unless: [{event: [daemon.started, daemon.fatal, "config.*"]}]
  tests:
    holds:
      - files: {node2/pasted.txt: "Error 1920. Service 'Condor' (Condor) failed to start."}
    does_not:
      - files:
          node2/pasted.txt: "Error 1920. Service 'Condor' (Condor) failed to start."
          node2/MasterLog: '05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp'

- format: 2
  id: program.not-loaded-on-old-windows
  about: machine
  means: A program other than the shadow ended with status 128, where that can mean that Windows could not load it.
  when: [{event: win.status-128, unless: {text: {matches: "(?i)shadow"}}}, unless machine.unix-or-recent]
  tests:
    holds:
      - files:
          node2/MasterLog: |
            05/06/24 14:00:00 ** $CondorVersion: 7.8.2 2024-04-04 $
            05/06/24 14:00:05 The STARTD (pid 812) exited with status 128
    does_not:
      - files:
          node2/MasterLog: |
            05/06/24 14:00:00 ** $CondorVersion: 24.0.5 2024-04-04 $
            05/06/24 14:00:05 The STARTD (pid 812) exited with status 128

- format: 2
  id: machine.unix-or-recent
  about: machine
  means: The machine does not run Windows, or runs a release that needs a newer Windows.
  when: {any: [{where: {platform: [linux, macos]}}, {where: {version: ">= 8.4"}}]}
  tests:
    holds:
      - at: The STARTD (pid
        files:
          node2/MasterLog: |
            05/06/24 14:00:00 ** $CondorPlatform: x86_64_AlmaLinux9 $
            05/06/24 14:00:05 The STARTD (pid 812) exited with status 128
    does_not:
      - at: The STARTD (pid
        files:
          node3/MasterLog: "05/06/24 14:00:00 ** $CondorPlatform: x86_64_AlmaLinux9 $"
          node2/MasterLog: "05/06/24 14:00:05 The STARTD (pid 812) exited with status 128"
