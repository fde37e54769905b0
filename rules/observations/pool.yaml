# The pool as a whole.

- format: 2
  id: pool.manager
  about: pool
  means: The machine whose collector's log is here.
  when: {fact: host, where: {host.logs: collector}}
  tests:
    holds:
      - files: {hub/CollectorLog: "05/06/24 14:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP"}
    does_not:
      - files: {desk4/SchedLog: "05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP"}

- format: 2
  id: pool.has-other-machines
  about: machine
  means: The pool has other machines, which cannot use a loopback address.
  says: The pool has other machines, which cannot use that address.
  when:
    any:
      - {event: connect.failed, after: 24h, where: {peer.loopback: false, peer.own: false}}
      - [{is: daemon.listens, of: pool, within: 30d, where: {host: {not: $host}, address.loopback: false}}]
  tests:
    holds:
      - at: socket at <127.0.0.1:9618>
        files:
          node2/StartLog: "05/06/24 14:00:00 DaemonCore: command socket at <127.0.0.1:9618>"
          hub/CollectorLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618>"
    does_not:
      - at: socket at <127.0.0.1:9618>
        files:
          node2/StartLog: "05/06/24 14:00:00 DaemonCore: command socket at <127.0.0.1:9618>"
          node2/MasterLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>"

- format: 2
  id: pool.collector-running
  about: pool
  means: A collector is running where the logs end.
  when: {fact: process, where: {daemon: collector, end: running}}
  tests:
    holds:
      - files: {hub/CollectorLog: "05/06/24 14:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP"}
    does_not:
      - files:
          hub/CollectorLog: |
            05/06/24 14:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
            05/06/24 14:05:00 **** condor_collector (condor_COLLECTOR) pid 70 EXITING WITH STATUS 0

- format: 2
  id: pool.schedd-running
  about: pool
  means: The schedd that was called is running where the logs end, and its log keeps up with its machine's.
  when: {fact: process, where: {daemon: schedd, end: running, remaining: {max: 5m}}, unless: {host: {not: $callee}}}
  tests:
    holds:
      - at: Failed to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 Failed to connect to mia@pool.test (<10.1.0.4:9618>)"
          desk4/SchedLog: |
            05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
    does_not:
      - at: Failed to connect
        files:
          hub/NegotiatorLog: "05/06/24 14:05:00 Failed to connect to mia@pool.test (<10.1.0.4:9618>)"
          desk5/SchedLog: |
            05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.5:9618>

- format: 2
  id: pool.schedd-stopped
  about: pool
  means: A schedd that DAEMON_LIST asks for was shut down in order, and has not started since.
  says: The schedd on {host|the machine} was shut down in order, and has not started since.
  when:
    fact: process
    where: {daemon: schedd, end: stopped, status: 0, next_start: {known: false}}
    unless: {config.DAEMON_LIST: {not: {contains: SCHEDD}}}
  unless: [{event: [master.child-exited, master.child-died], after: 365d, where: {subsystem: SCHEDD}, unless: {status: 0}}]
  tests:
    holds:
      - files:
          desk4/SchedLog: |
            05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
            05/06/24 14:05:00 **** condor_schedd (condor_SCHEDD) pid 70 EXITING WITH STATUS 0
    does_not:
      - files:
          desk4/SchedLog: |
            05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
            05/06/24 14:05:00 **** condor_schedd (condor_SCHEDD) pid 70 EXITING WITH STATUS 0
          desk4/MasterLog: "05/06/24 14:10:00 The SCHEDD (pid 812) exited with status 44"

- format: 2
  id: pool.schedd-restarted
  about: pool
  means: The job's schedd started soon afterwards, so the submit machine had been down.
  when: {event: [daemon.started, schedd.job-reconnecting], after: 20m, where: {daemon: schedd}, unless: {host: {not: $callee}}}
  tests:
    holds:
      - at: "condor_write(): Socket closed"
        files:
          node2/StarterLog.slot1: |
            05/06/24 14:00:00 condor_write(): Socket closed when trying to write 220 bytes to <10.1.0.4:9618>, fd is 9
          desk4/SchedLog: |
            05/06/24 14:10:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
            05/06/24 14:10:00 DaemonCore: command socket at <10.1.0.4:9618>
    does_not:
      - at: "condor_write(): Socket closed"
        files:
          node2/StarterLog.slot1: |
            05/06/24 14:00:00 condor_write(): Socket closed when trying to write 220 bytes to <10.1.0.4:9618>, fd is 9
          desk5/SchedLog: |
            05/06/24 14:10:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
            05/06/24 14:10:00 DaemonCore: command socket at <10.1.0.5:9618>

- format: 2
  id: pool.collector-came-back
  about: pool
  means: A collector started soon after the call, which therefore fell into a restart.
  when: {event: daemon.started, before: 5s, after: 10m, where: {daemon: collector, time: {known: true}}}
  tests:
    holds:
      - at: attempt to connect
        files:
          node2/StartLog: |
            05/06/24 14:00:00 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          hub/CollectorLog: "05/06/24 14:01:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP"
    does_not:
      - at: attempt to connect
        files:
          node2/StartLog: |
            05/06/24 14:00:00 attempt to connect to <10.1.0.2:9618> failed: Connection refused (connect errno = 111).
          hub/CollectorLog: "05/07/24 14:01:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP"

- format: 2
  id: pool.negotiating
  about: pool
  means: A negotiator is at work, or a tool could not even ask for one.
  when: {event: [negotiator.cycle-started, collector.not-contacted], witness: [negotiator, collector, master]}
  tests:
    holds:
      - at: "** condor_schedd (CONDOR_SCHEDD)"
        files:
          desk4/SchedLog: "05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP"
          hub/NegotiatorLog: "05/06/24 14:01:00 ---------- Started Negotiation Cycle ----------"
    does_not:
      - at: "** condor_schedd (CONDOR_SCHEDD)"
        files:
          desk4/SchedLog: "05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP"
          hub/NegotiatorLog: "05/05/24 14:01:00 ---------- Started Negotiation Cycle ----------"

- format: 2
  id: pool.has-negotiator
  about: pool
  means: Some machine runs a negotiator, or is set up to.
  when: {any: [{setting: DAEMON_LIST, where: {value: {contains: NEGOTIATOR}}},
               {fact: process, where: {daemon: negotiator, end: running}}]}
  tests:
    holds:
      - files: {hub/condor_config.local: "DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR"}
    does_not:
      - files: {hub/condor_config.local: "DAEMON_LIST = MASTER, COLLECTOR"}

- format: 2
  id: pool.negotiator-elsewhere
  about: pool
  means: A negotiator that this machine did not start is at work.
  when: [{event: [negotiator.cycle-started, schedd.negotiating, job.executing], after: 10m},
         {event: daemon.started, need: unless, of: pool, before: 10m, where: {daemon: negotiator}}]
  tests:
    holds:
      - at: "** condor_master (CONDOR_MASTER)"
        files:
          hub/MasterLog: "05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP"
          desk4/SchedLog: "05/06/24 14:05:00 Negotiating for owner: mia@pool.test"
    does_not:
      - at: "** condor_master (CONDOR_MASTER)"
        files:
          hub/MasterLog: "05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP"
          desk4/SchedLog: "05/06/24 14:05:00 Negotiating for owner: mia@pool.test"
          hub/NegotiatorLog: "05/06/24 14:03:00 ** condor_negotiator (CONDOR_NEGOTIATOR) STARTING UP"

- format: 2
  id: pool.daemon-hung
  about: pool
  means: A master saw one of its daemons hang.
  when: {event: [daemon.not-responding, master.child-killed-hung], witness: master}
  tests:
    holds:
      - at: Failed to connect
        files:
          desk4/MasterLog: "05/06/24 14:00:00 ERROR: Child pid 812 appears hung! Killing it hard."
          hub/NegotiatorLog: "05/06/24 14:05:00 Failed to connect to mia@pool.test (<10.1.0.4:9618>)"
    does_not:
      - at: Failed to connect
        files:
          desk4/MasterLog: "05/05/24 14:00:00 ERROR: Child pid 812 appears hung! Killing it hard."
          hub/NegotiatorLog: "05/06/24 14:05:00 Failed to connect to mia@pool.test (<10.1.0.4:9618>)"

- format: 2
  id: pool.worker-restarted
  about: pool
  means: HTCondor started afresh on the job's execute machine at about that time.
  when:
    event: daemon.started
    witness: [shadow, starter, startd]
    where: {daemon: [master, startd], role: execute}
    unless: {host: {not: $worker}}
  tests:
    holds:
      - at: Can no longer
        files:
          desk4/ShadowLog: |
            05/06/24 13:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
            05/06/24 14:00:00 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>
          node2/StartLog: "05/06/24 14:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP"
    does_not:
      - at: Can no longer
        files:
          desk4/ShadowLog: |
            05/06/24 13:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
            05/06/24 14:00:00 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>
          node3/StartLog: "05/06/24 14:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP"

- format: 2
  id: pool.worker-died-and-restarted
  about: pool
  means: HTCondor on the job's execute machine died, and started again at that time.
  says: HTCondor on {host} died and started again at that time, which would end the connection too.
  when: [{is: pool.worker-restarted, before: 3m, after: 1m},
         {fact: process, of: daemon, before: 3h, where: {end: [vanished, crashed]}}]
  tests:
    holds:
      - at: Can no longer
        files:
          desk4/ShadowLog: |
            05/06/24 13:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
            05/06/24 14:00:00 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>
          node2/StartLog: |
            05/06/24 12:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
            05/06/24 13:00:00 slot1: Got activate_claim request from shadow (10.1.0.4)
            05/06/24 14:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
    does_not:
      - at: Can no longer
        files:
          desk4/ShadowLog: |
            05/06/24 13:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
            05/06/24 14:00:00 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>
          node3/StartLog: |
            05/06/24 12:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
            05/06/24 13:00:00 slot1: Got activate_claim request from shadow (10.1.0.4)
            05/06/24 14:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP

- format: 2
  id: pool.jobs-end
  about: pool
  means: Jobs run to their end in this pool.
  when: {event: [job.terminated, shadow.job-terminated, starter.job-exited], after: 30d}
  tests:
    holds:
      - at: "** condor_schedd (CONDOR_SCHEDD)"
        files:
          desk4/SchedLog: "05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP"
          desk4/ShadowLog: "05/06/24 15:00:00 (41.0) (701): Job 41.0 terminated: exited with status 0"
    does_not:
      - at: "** condor_schedd (CONDOR_SCHEDD)"
        files:
          desk4/SchedLog: "05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP"
          desk4/ShadowLog: "05/06/24 13:00:00 (41.0) (701): Job 41.0 terminated: exited with status 0"

- format: 2
  id: pool.start-always-true
  about: pool
  means: Every execute machine here accepts every job, and nothing says otherwise.
  says: START is true on every execute machine here.
  when: {setting: START, where: {role: execute, value: &always {matches: '(?i)^true$'}}}
  unless:
    - {fact: host, of: pool, where: {role: execute}, unless: {config.START: *always}}
    - {event: config.start-refused, of: pool}
    - {event: analyze.rejected-by-machine, of: pool, where: {count: {min: 1}}}
    - {event: status.slot, of: pool, where: {state: Owner}}
  tests:
    holds:
      - files:
          node2/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            START = True
    does_not:
      - files:
          node2/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            START = True
          node3/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            START = KeyboardIdle > 900
      - files:
          node2/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            START = True
          node2/StartLog: "05/06/24 14:00:00 slot1: Slot requirements not satisfied."
      - files:
          node2/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            START = True
          pasted.txt: "4 reject your job because of their own requirements"
      - files:
          node2/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            START = True
          pasted.txt: "slot1@node2   LINUX      X86_64 Owner Idle      0.000 7900  0+02:10:30"

- format: 2
  id: setting.start-never
  about: machine
  means: An execute machine's START is false, and no other machine here accepts every job.
  when: {setting: START, where: {explicit: true, role: execute, value: {matches: '(?i)^[\s(]*(false|0)[\s)]*$'}}}
  unless: [{setting: START, of: pool, where: {role: execute, value: *always}}]
  tests:
    holds:
      - files:
          node2/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            START = False
    does_not:
      - files:
          node2/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            START = False
          node3/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            START = True

- format: 2
  id: pool.slots-only-busy
  about: pool
  means: The slots lack resources only because they are in use.
  says: The machines are busy, and the analysis counts only what they have left.
  when: [{where: {clause: {matches: "Request(Memory|Cpus|Disk)"}}}, {event: status.slot, of: pool, where: {state: Claimed}}]
  unless: [{event: status.slot, of: pool, where: {state: Unclaimed, memory: {min: 1024}}}]
  tests:
    holds:
      - at: TARGET.Memory >= RequestMemory
        files:
          pasted.txt: "[3]           0  TARGET.Memory >= RequestMemory"
          status.txt: |
            Name          OpSys      Arch   State     Activity LoadAv Mem   ActvtyTime

            slot1@node2   LINUX      X86_64 Claimed Idle      0.000 7900  0+02:10:30
    does_not:
      - at: TARGET.Memory >= RequestMemory
        files:
          pasted.txt: "[3]           0  TARGET.Memory >= RequestMemory"
          status.txt: |
            Name          OpSys      Arch   State     Activity LoadAv Mem   ActvtyTime

            slot1@node2   LINUX      X86_64 Claimed Idle      0.000 7900  0+02:10:30
            slot1@node3   LINUX      X86_64 Unclaimed Idle      0.000 7900  0+02:10:30

- format: 2
  id: pool.slots-without-memory
  about: pool
  means: No slot offers any memory, although one is free.
  says: "{name} offers no memory although it runs nothing, so the machine is at fault."
  when: {event: status.slot, where: {state: Unclaimed, memory: 0}}
  unless: [{event: status.slot, of: file, where: {memory: {min: 1}}}]
  tests:
    holds:
      - files:
          pasted.txt: |
            Name          OpSys      Arch   State     Activity LoadAv Mem   ActvtyTime

            slot1@node2   LINUX      X86_64 Unclaimed Idle      0.000 0  0+02:10:30
    does_not:
      - files:
          pasted.txt: |
            Name          OpSys      Arch   State     Activity LoadAv Mem   ActvtyTime

            slot1@node2   LINUX      X86_64 Unclaimed Idle      0.000 0  0+02:10:30
            slot1@node3   LINUX      X86_64 Unclaimed Idle      0.000 7900  0+02:10:30

- format: 2
  id: pool.submits-from-another-domain
  about: pool
  means: The submit machine has another UID_DOMAIN than this setting.
  says: The submit machine {host} has {value}.
  when: {setting: UID_DOMAIN, where: {role: submit, explicit: true, value: {not: $value}}}
  tests:
    holds:
      - at: UID_DOMAIN = lab.test
        files:
          node2/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            UID_DOMAIN = lab.test
          desk4/condor_config.local: |
            DAEMON_LIST = MASTER, SCHEDD
            UID_DOMAIN = pool.test
    does_not:
      - at: UID_DOMAIN = lab.test
        files:
          node2/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            UID_DOMAIN = lab.test
          node3/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            UID_DOMAIN = pool.test

- format: 2
  id: pool.credd-named-everywhere
  about: pool
  means: Every execute and submit machine here has a CREDD_HOST.
  says: CREDD_HOST is set, to {value}.
  when: {setting: CREDD_HOST, where: {value: {matches: "."}, role: execute}}
  unless: [{fact: host, of: pool, where: {role: [execute, submit], config.CREDD_HOST: ""}},
           {event: credd.not-configured, of: pool}]
  tests:
    holds:
      - files:
          node2/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            CREDD_HOST = hub
    does_not:
      - files:
          node2/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            CREDD_HOST = hub
          desk4/condor_config: "DAEMON_LIST = MASTER, SCHEDD"
      - files:
          node2/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            CREDD_HOST = hub
          pasted.txt: "ERROR: run_as_owner requires a valid CREDD_HOST configuration macro"

- format: 2
  id: pool.installed-outside-c
  about: pool
  means: "HTCondor on the job's execute machine is installed outside drive C:."
  says: "HTCondor is installed outside drive C:."
  when:
    any:
      - {event: startd.starter-spawning, within: 10s, where: {folder.drive: {not: C}}}
      - {event: &installed [daemon.program, daemon.config-source], within: 365d, same: worker,
         where: {path.drive: {not: C}, daemon: [startd, starter]}}
      - {event: *installed, of: callee, within: 365d, where: {path.drive: {not: C}}}
      - {setting: EXECUTE, where: {value.drive: {not: C}, role: execute}}
  tests:
    holds:
      - at: Can no longer
        files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
            05/06/24 14:00:00 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>
          node2/StartLog: '05/06/24 09:00:00 ** E:\pool\bin\condor_startd.exe'
    does_not:
      - at: Can no longer
        files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
            05/06/24 14:00:00 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>
          node3/StartLog: '05/06/24 09:00:00 ** E:\pool\bin\condor_startd.exe'

- format: 2
  id: setting.last-word-overridden
  about: machine
  means: A file that was meant to have the last word is overridden. To override a site-wide value is normal.
  when: {fact: config-problem, where: {kind: overridden, file: {matches: '(?i)(^|[/\\])(9\d|zz)[^/\\]*$|\.local$'}}}
  tests:
    holds:
      - files:
          node2/config.d/99-mine.conf: "NUM_CPUS = 8"
          node2/condor_config.local: "NUM_CPUS = 2"
    does_not:
      - files:
          node2/config.d/10-site.conf: "NUM_CPUS = 8"
          node2/condor_config.local: "NUM_CPUS = 2"

- format: 2
  id: setting.another-credd
  about: machine
  means: A machine names another credd than the central manager does.
  says: "{host} looks for stored passwords on {value}."
  when:
    - {setting: CREDD_HOST, where: {explicit: true, value: {matches: '\w'}}}
    - {setting: CREDD_HOST, of: pool, as: theirs,
       where: {role: central-manager, value: {matches: '\w'}, value.host: {not: $value.host}},
       says: "The central manager, {host}, names {value}."}
  tests:
    holds:
      - files:
          hub/condor_config.local: |
            DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR
            CREDD_HOST = hub
          node2/condor_config.local: "CREDD_HOST = node2"
    does_not:
      - files:
          hub/condor_config.local: |
            DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR
            CREDD_HOST = hub
          node2/condor_config.local: "CREDD_HOST = hub"
