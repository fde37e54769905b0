# What a machine was doing at the time.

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
    any: [{event: [daemon.fatal, master.child-signalled, daemon.caught-signal]},
          {event: crash.exception, where: {code: C0000005}}]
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
  when:
    event: [daemon.not-responding, master.child-signalled, startd.starter-stuck, host.clock-jumped, daemon.shutdown-*, procd.died]
    within: 2m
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
  id: machine.got-no-job-since
  about: machine
  means: Nothing shows that the machine was given a job afterwards.
  when: [{where: {host: {known: true}}}, {is: machine.got-a-job, need: unless, after: 365d}]
  tests:
    holds:
      - at: Re-reading config files.
        files:
          node2/StartLog: "05/06/24 14:00:00 Got SIGHUP.  Re-reading config files."
          node3/StartLog: "05/06/24 14:05:00 slot1: Got activate_claim request from shadow (10.1.0.4)"
    does_not:
      - at: Re-reading config files.
        files:
          node2/StartLog: |
            05/06/24 14:00:00 Got SIGHUP.  Re-reading config files.
            05/06/24 14:05:00 slot1: Got activate_claim request from shadow (10.1.0.4)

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
  when: {any: [{where: {subject.state.master: &up [running, silent]}}, {where: {subject.state.startd: *up}},
               {where: {subject.state.schedd: *up}}]}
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
      - {event: [update.failed, connect.failed, name.collector-unresolved, master.child-killed-hung, master.child-died,
                 master.child-exited],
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
  unless: [{where: {text: {matches: "return value|ExitCode|Process exited"}}, unless: {platform: windows}}] # any job may use 128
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
      - files: {pasted.txt: "(1) Normal termination (return value 128)"}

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
