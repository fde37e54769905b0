# Signs that a trouble is over. Each is looked for after the trouble's last line.

- format: 2
  id: job.finished
  about: job
  means: The job ran to its end, and its program reported no error.
  when: {event: [job.exit-code, shadow.job-terminated], where: {exit_code: 0}}
  tests:
    holds:
      - at: Job executing on
        files:
          fit.log: |
            001 (041.000.000) 2024-05-06 14:00:00 Job executing on host: <10.1.0.31:9618>
            ...
            005 (041.000.000) 2024-05-06 15:00:00 Job terminated.
                (1) Normal termination (return value 0)
            ...
    does_not:
      - at: Job executing on
        files:
          fit.log: |
            001 (041.000.000) 2024-05-06 14:00:00 Job executing on host: <10.1.0.31:9618>
            ...
            005 (042.000.000) 2024-05-06 15:00:00 Job terminated.
                (1) Normal termination (return value 0)
            ...
      - at: Job executing on
        files:
          fit.log: |
            001 (041.000.000) 2024-05-06 14:00:00 Job executing on host: <10.1.0.31:9618>
            ...
            005 (041.000.000) 2024-05-06 15:00:00 Job terminated.
                (1) Normal termination (return value 1)
            ...

- format: 2
  id: job.got-to-its-end
  about: job
  means: The job ran to its end, however its program ended.
  when: {event: [job.terminated, shadow.job-terminated]}
  tests:
    holds:
      - at: Job executing on
        files:
          fit.log: |
            001 (041.000.000) 2024-05-06 14:00:00 Job executing on host: <10.1.0.31:9618>
            ...
            005 (041.000.000) 2024-05-06 15:00:00 Job terminated.
                (1) Normal termination (return value 1)
            ...
    does_not:
      - at: Job executing on
        files:
          fit.log: |
            001 (041.000.000) 2024-05-06 14:00:00 Job executing on host: <10.1.0.31:9618>
            ...
            005 (042.000.000) 2024-05-06 15:00:00 Job terminated.
                (1) Normal termination (return value 1)
            ...

- format: 2
  id: job.resubmitted
  about: pool
  means: A job was submitted with the same event log, and ran to its end. A log that unrelated jobs share does not count.
  when:
    - {event: job.submitted, where: {file: $file, cluster: {not: $cluster}}, unless: {file: {matches: 'EventLog|\.nodes\.log'}}}
    - {is: job.finished, same: file, after: 30d}
  tests:
    holds:
      - at: SHADOW at 10.1.0.4
        files:
          fit.log: >
            012 (041.000.000) 2024-05-06 14:00:00 Job was held.

            SHADOW at 10.1.0.4 failed to send file(s) to <10.1.0.31:9618>: error reading from /home/mia/in.csv: (errno 2) No such
            file or directory

            ...

            000 (042.000.000) 2024-05-06 14:10:00 Job submitted from host: <10.1.0.4:9618>

            ...

            005 (042.000.000) 2024-05-06 14:20:00 Job terminated.

            (1) Normal termination (return value 0)

            ...
    does_not:
      - at: SHADOW at 10.1.0.4
        files:
          fit.log: >
            012 (041.000.000) 2024-05-06 14:00:00 Job was held.

            SHADOW at 10.1.0.4 failed to send file(s) to <10.1.0.31:9618>: error reading from /home/mia/in.csv: (errno 2) No such
            file or directory

            ...
          other.log: |
            000 (042.000.000) 2024-05-06 14:10:00 Job submitted from host: <10.1.0.4:9618>
            ...
            005 (042.000.000) 2024-05-06 14:20:00 Job terminated.
                (1) Normal termination (return value 0)
            ...

- format: 2
  id: job.started
  about: job
  means: The job's program started, and the logs go on for long enough to show a start that failed after all.
  when: {event: [starter.job-running, job.executing], where: {remaining: {min: 5s}}}
  tests:
    holds:
      - at: Job was released.
        files:
          fit.log: |
            013 (041.000.000) 2024-05-06 14:00:00 Job was released.
            ...
            001 (041.000.000) 2024-05-06 14:01:00 Job executing on host: <10.1.0.31:9618>
            ...
            006 (041.000.000) 2024-05-06 14:01:10 Image size of job updated: 9000
            ...
    does_not:
      - at: Job was released.
        files:
          fit.log: |
            013 (041.000.000) 2024-05-06 14:00:00 Job was released.
            ...
            001 (042.000.000) 2024-05-06 14:01:00 Job executing on host: <10.1.0.31:9618>
            ...
            006 (041.000.000) 2024-05-06 14:01:10 Image size of job updated: 9000
            ...
      - at: Job was released.
        files:
          fit.log: |
            013 (041.000.000) 2024-05-06 14:00:00 Job was released.
            ...
            001 (041.000.000) 2024-05-06 14:01:00 Job executing on host: <10.1.0.31:9618>
            ...

- format: 2
  id: job.exited
  about: job
  means: The job's program ended by itself, and was not killed.
  when: {event: [job.exit-code, shadow.job-terminated], where: {exit_code: {known: true}}}
  tests:
    holds:
      - at: Request to run
        files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
            05/06/24 14:30:00 (41.0) (701): Job 41.0 terminated: exited with status 1
    does_not:
      - at: Request to run
        files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
            05/06/24 14:30:00 (41.0) (700): Job 41.0 terminated: killed by signal 9
      - at: Request to run
        files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
            05/06/24 14:30:00 (42.0) (701): Job 42.0 terminated: exited with status 0

- format: 2
  id: job.reconnected-after-lease
  about: job
  means: The shadow found the job again after a long silence, as it does once the lease is long enough.
  when: [shadow.reconnected, {event: shadow.lease-renewal, before: 1m, where: {silent_for: {min: 30m}}}]
  tests:
    holds:
      - files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): LastJobLeaseRenewal: 1714996800 Mon May  6 12:00:00 2024
            05/06/24 14:00:01 (41.0) (700): Reconnect SUCCESS: connection re-established
    does_not:
      - files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): LastJobLeaseRenewal: 1714996800 Mon May  6 12:00:00 2024
            05/06/24 14:00:01 (42.0) (701): Reconnect SUCCESS: connection re-established

- format: 2
  id: subject.takes-calls
  about: subject
  means: Another machine's call to it worked.
  when: {fact: call, machine: callee, where: {outcome: worked, callee: {known: true}}, unless: {caller: $subject}}
  tests:
    holds:
      - at: attempt to connect
        blame: callee
        files:
          desk4/SchedLog: "05/06/24 14:00:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds."
          desk4/ShadowLog: "05/06/24 14:10:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED"
    does_not:
      - at: attempt to connect
        blame: callee
        files:
          desk4/SchedLog: "05/06/24 14:00:00 attempt to connect to <10.1.0.31:9618> failed: timed out after 20 seconds."
          desk4/ShadowLog: "05/06/24 14:10:00 (41.0) (700): Request to run on slot1@node3 <10.1.0.32:9618> was ACCEPTED"

- format: 2
  id: subject.takes-reports
  about: subject
  means: Its collector took another machine's report.
  when: {event: collector.ad-inserted, unless: {name.own: true}}
  tests:
    holds:
      - at: "DaemonCore: command socket"
        files:
          hub/CollectorLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>
            05/06/24 14:01:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
    does_not:
      - at: "DaemonCore: command socket"
        files:
          hub/CollectorLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>
            05/06/24 14:01:00 MasterAd : Inserting ** "< hub , 10.1.0.2 >"

- format: 2
  id: subject.reported
  about: subject
  means: The collector took a report from it.
  when:
    any:
      - {event: collector.ad-inserted, machine: name.machine, where: {name.machine: {known: true}}}
      - {event: collector.ad-inserted, of: pool, where: {address.ip: $subject.addresses}}
  tests:
    holds:
      - at: Failed to start
        files:
          node2/StartLog: "05/06/24 14:00:00 Failed to start non-blocking update to <10.1.0.2:9618>."
          hub/CollectorLog: |
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.2:9618>
            05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
    does_not:
      - at: Failed to start
        files:
          node2/StartLog: "05/06/24 14:00:00 Failed to start non-blocking update to <10.1.0.2:9618>."
          hub/CollectorLog: |
            05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.2:9618>
            05/06/24 14:10:00 MasterAd : Inserting ** "< hub , 10.1.0.2 >"

- format: 2
  id: subject.reported-elsewhere
  about: subject
  means: Another machine's collector took a report from it.
  when: {is: subject.reported, unless: {name.own: true}}
  tests:
    holds:
      - at: Failed to start
        files:
          node2/StartLog: "05/06/24 14:00:00 Failed to start non-blocking update to <10.1.0.2:9618>."
          hub/CollectorLog: '05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"'
    does_not:
      - at: Failed to start
        files:
          node2/StartLog: "05/06/24 14:00:00 Failed to start non-blocking update to <10.1.0.2:9618>."
          node2/CollectorLog: '05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"'

- format: 2
  id: subject.reported-after-restart
  about: subject
  means: Another machine's collector took a report from it, just after it had started.
  when: [subject.reported-elsewhere, {event: daemon.started, of: pool, before: 2m, where: {host: $name.machine}}]
  tests:
    holds:
      - at: Failed to start
        files:
          node2/StartLog: |
            05/06/24 14:00:00 Failed to start non-blocking update to <10.1.0.2:9618>.
            05/06/24 14:09:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          hub/CollectorLog: '05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"'
    does_not:
      - at: Failed to start
        files:
          node2/StartLog: "05/06/24 14:00:00 Failed to start non-blocking update to <10.1.0.2:9618>."
          node3/StartLog: "05/06/24 14:09:00 ** condor_startd (CONDOR_STARTD) STARTING UP"
          hub/CollectorLog: '05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"'

- format: 2
  id: subject.works
  about: subject
  means: The machine did the work of the daemon that had failed.
  when:
    same: side
    any:
      - {event: [starter.job-running, shadow.request-accepted, shadow.request-accepted-unnamed, match.made, match.made-unnamed]}
      - {event: job.exit-code, machine: worker, where: {worker: {known: true}}}
  tests:
    holds:
      - at: ERROR "Assertion ERROR
        files:
          node2/StartLog: '05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp'
          node2/StarterLog.slot1: "05/06/24 14:10:00 Create_Process succeeded, pid=5124"
    does_not:
      - at: ERROR "Assertion ERROR
        files:
          node2/StartLog: '05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp'
          node3/StarterLog.slot1: "05/06/24 14:10:00 Create_Process succeeded, pid=5124"
      - at: ERROR "Assertion ERROR
        files:
          node2/SchedLog: '05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp'
          node2/StarterLog.slot1: "05/06/24 14:10:00 Create_Process succeeded, pid=5124"

- format: 2
  id: subject.works-after-change
  about: subject
  means: The machine was restarted or reconfigured, and then did its work.
  when:
    - event: [daemon.started, daemon.reconfigured, master.reconfiguring]
      same: side
      where: {daemon: [master, collector, negotiator, schedd, startd]}
    - {is: subject.works, of: machine, after: 30d}
  tests:
    holds:
      - at: ERROR "Assertion ERROR
        files:
          node2/StartLog: |
            05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp
            05/06/24 14:05:00 Got SIGHUP.  Re-reading config files.
          node2/StarterLog.slot1: "05/06/24 14:10:00 Create_Process succeeded, pid=5124"
      - at: ERROR "Assertion ERROR
        files:
          node2/StartLog: '05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp'
          node2/MasterLog: "05/06/24 14:05:00 Reconfiguring all managed daemons."
          node2/StarterLog.slot1: "05/06/24 14:10:00 Create_Process succeeded, pid=5124"
    does_not:
      - at: ERROR "Assertion ERROR
        files:
          node2/StartLog: '05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp'
          node2/StarterLog.slot1: |
            05/06/24 14:10:00 ** condor_starter (CONDOR_STARTER) STARTING UP
            05/06/24 14:10:00 Create_Process succeeded, pid=5124
      - at: ERROR "Assertion ERROR
        files:
          node2/StartLog: |
            05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp
            05/06/24 14:05:00 Got SIGHUP.  Re-reading config files.
          node3/StarterLog.slot1: "05/06/24 14:10:00 Create_Process succeeded, pid=5124"

- format: 2
  id: subject.reread-its-settings
  about: subject
  means: The machine was restarted or reconfigured, and its configuration is here.
  when:
    - any: [daemon.reconfigured, master.reconfiguring, {event: daemon.started, where: {daemon: master}}]
    - {setting: "*", of: machine}
  tests:
    holds:
      - at: "DaemonCore: command socket"
        files:
          node2/MasterLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>
            05/06/24 14:10:00 Got SIGHUP.  Re-reading config files.
          node2/condor_config.local: "NUM_CPUS = 2"
      - at: "DaemonCore: command socket"
        files:
          node2/MasterLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>
            05/06/24 14:10:00 Reconfiguring all managed daemons.
          node2/condor_config.local: "NUM_CPUS = 2"
    does_not:
      - at: "DaemonCore: command socket"
        files:
          node2/MasterLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>"
          node3/MasterLog: "05/06/24 14:10:00 Got SIGHUP.  Re-reading config files."
          node3/condor_config.local: "NUM_CPUS = 2"

- format: 2
  id: subject.reread-without-override
  about: subject
  means: The machine read its settings again, and no file that was meant to have the last word is overridden.
  when: subject.reread-its-settings
  unless: [setting.last-word-overridden, {fact: config-problem, where: {kind: backup-file-read}}]
  tests:
    holds:
      - files:
          node2/MasterLog: "05/06/24 14:10:00 Got SIGHUP.  Re-reading config files."
          node2/config.d/99-mine.conf: "NUM_CPUS = 8"
    does_not:
      - files:
          node2/MasterLog: "05/06/24 14:10:00 Got SIGHUP.  Re-reading config files."
          node2/config.d/99-mine.conf: "NUM_CPUS = 8"
          node2/condor_config.local: "NUM_CPUS = 2"
      - files:
          node2/MasterLog: "05/06/24 14:10:00 Got SIGHUP.  Re-reading config files."
          node2/config.d/99-mine.conf: "NUM_CPUS = 8"
          node2/condor_config: |
            RELEASE_DIR = /usr
            LOCAL_CONFIG_DIR = /etc/condor/config.d
          node2/config.d/99-mine.conf.bak: "MEMORY = 2000"

- format: 2
  id: subject.reread-without-new-settings
  about: subject
  means: The machine read its settings again, and none of them is too new for it.
  when: subject.reread-its-settings
  unless: [{fact: config-problem, where: {kind: too-new}}]
  tests:
    holds:
      - files:
          node2/MasterLog: |
            05/06/24 14:10:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:10:00 ** $CondorVersion: 8.6.9 2024-04-04 $
          node2/condor_config.local: "TCP_KEEPALIVE_INTERVAL = 120"
    does_not:
      - files:
          node2/MasterLog: |
            05/06/24 14:10:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:10:00 ** $CondorVersion: 7.8.2 2024-04-04 $
          node2/condor_config.local: "TCP_KEEPALIVE_INTERVAL = 120"

- format: 2
  id: subject.reread-without-open-list
  about: subject
  means: The machine read its settings again, and no ALLOW list is open to everyone by a bug.
  when: subject.reread-its-settings
  unless: [{fact: config-problem, where: {kind: matches-all, name: {contains: ALLOW_}}}]
  tests:
    holds:
      - files:
          node2/MasterLog: |
            05/06/24 14:10:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:10:00 ** $CondorVersion: 24.0.3 2024-04-04 $
          node2/condor_config.local: "ALLOW_DAEMON = condor@*/192.0.2.31"
    does_not:
      - files:
          node2/MasterLog: |
            05/06/24 14:10:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:10:00 ** $CondorVersion: 24.0.2 2024-04-04 $
          node2/condor_config.local: "ALLOW_DAEMON = condor@*/192.0.2.31"

- format: 2
  id: subject.runs-a-whole-job
  about: subject
  means: The machine ran or submitted a job from its start to its end. The end of an older job proves little.
  when:
    - same: side
      any:
        - {event: [starter.job-running, shadow.request-accepted, shadow.request-accepted-unnamed]}
        - {event: job.executing, machine: worker, where: {worker: {known: true}}}
    - {event: [starter.job-exited, shadow.job-terminated, job.exit-code], of: job, after: 30d}
  tests:
    holds:
      - at: ERROR "Assertion ERROR
        files:
          node2/StartLog: '05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp'
          node2/StarterLog.slot1: &whole |
            05/06/24 14:05:00 Create_Process succeeded, pid=5124
            05/06/24 14:10:00 Process exited, pid=5124, status=0
    does_not:
      - at: ERROR "Assertion ERROR
        files:
          node2/StartLog: '05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp'
          node3/StarterLog.slot1: *whole
      - at: ERROR "Assertion ERROR
        files:
          node2/StartLog: '05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp'
          node2/StarterLog.slot1: "05/06/24 14:05:00 Create_Process succeeded, pid=5124"

- format: 2
  id: subject.stays-up
  about: subject
  means: The daemon that had failed started again, and the machine's logs go on for minutes.
  when:
    event: daemon.started
    same: [side, affected]
    where: {daemon: [master, collector, negotiator, schedd, startd, shared-port, credd], remaining: {min: 2m}}
  tests:
    holds:
      - at: ERROR "Assertion ERROR
        files:
          node2/StartLog: |
            05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp
            05/06/24 14:01:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          node2/MasterLog: "05/06/24 14:05:00 Preen pid is 900"
    does_not:
      - at: ERROR "Assertion ERROR
        files:
          node2/StartLog: |
            05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp
            05/06/24 14:01:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          node3/MasterLog: "05/06/24 14:05:00 Preen pid is 900"
      - at: ERROR "Assertion ERROR
        files:
          node2/StarterLog.slot1: '05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp'
          node2/StartLog: "05/06/24 14:01:00 ** condor_startd (CONDOR_STARTD) STARTING UP"
          node2/MasterLog: "05/06/24 14:05:00 Preen pid is 900"

- format: 2
  id: subject.starts-what-it-lacked
  about: subject
  means: A new master started its daemons, or the old one started a daemon on being reconfigured.
  when:
    any:
      - {is: master.started-its-daemons, of: subject}
      - - &worker {event: master.child-started, where: {program: {not: {matches: "shared_port|procd"}}}}
        - {event: [daemon.reconfigured, master.reconfiguring], of: machine, within: 10s}
      # A master that began within the trouble's last second is known to be new by its pid.
      - - {any: [*worker], where: {pid: {not: $pid}}}
        - {is: master.started-its-daemons, before: 10m}
  tests:
    holds:
      - at: Got SIGTERM. Performing
        files:
          node2/MasterLog: |
            05/06/24 14:00:00 Got SIGTERM. Performing graceful shutdown.
            05/06/24 14:01:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:01:02 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 812
    does_not:
      - at: Got SIGTERM. Performing
        files:
          node2/MasterLog: "05/06/24 14:00:00 Got SIGTERM. Performing graceful shutdown."
          node3/MasterLog: |
            05/06/24 14:01:00 ** condor_master (CONDOR_MASTER) STARTING UP
            05/06/24 14:01:02 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 812

- format: 2
  id: caller.admitted
  about: subject
  means: The machine that was refused got through to the one that refused it.
  when:
    any:
      # Where the side that refused has logged it, the caller is the line's peer.
      - {fact: call, machine: callee, where: {outcome: worked, caller: $callee}, unless: {callee: {not: $host}}}
      - {event: collector.ad-inserted, where: {address.ip: $peer.ip}, unless: {host: {not: $host}}}
      # Where the caller has, it is the line's writer.
      - {fact: call, machine: callee, where: {outcome: worked, caller: $host}, unless: {caller: $subject}}
  tests:
    holds:
      - at: PERMISSION DENIED to
        files:
          hub/CollectorLog: >
            05/06/24 14:00:00 PERMISSION DENIED to condor@pool.test from host 10.1.0.31 for command 0 (UPDATE_STARTD_AD), access
            level ADVERTISE_STARTD

            05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
    does_not:
      - at: PERMISSION DENIED to
        files:
          hub/CollectorLog: >
            05/06/24 14:00:00 PERMISSION DENIED to condor@pool.test from host 10.1.0.31 for command 0 (UPDATE_STARTD_AD), access
            level ADVERTISE_STARTD

            05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node3 , 10.1.0.32 >"

- format: 2
  id: caller.submitted
  about: machine
  means: The user who was refused has a job in the queue that was submitted just before.
  when: [{event: schedd.negotiating, where: {user: $user}}, {event: job.submitted, of: pool, before: 5m}]
  tests:
    holds:
      - at: PERMISSION DENIED to
        files:
          desk4/SchedLog: >
            05/06/24 14:00:00 PERMISSION DENIED to mia@pool.test from host 10.1.0.4 for command 1112 (QMGMT_WRITE_CMD), access
            level WRITE

            05/06/24 14:11:00 Negotiating for owner: mia@pool.test
          fit.log: |
            000 (041.000.000) 2024-05-06 14:10:00 Job submitted from host: <10.1.0.4:9618>
            ...
    does_not:
      - at: PERMISSION DENIED to
        files:
          desk4/SchedLog: >
            05/06/24 14:00:00 PERMISSION DENIED to mia@pool.test from host 10.1.0.4 for command 1112 (QMGMT_WRITE_CMD), access
            level WRITE

            05/06/24 14:11:00 Negotiating for owner: tom@pool.test
          fit.log: |
            000 (041.000.000) 2024-05-06 14:10:00 Job submitted from host: <10.1.0.4:9618>
            ...
