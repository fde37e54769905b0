# What happened to a job.

- format: 2
  id: job.hold-codes
  about: job
  means: A hold code, with its subcode from whichever line has it.
  when: [hold.code, {event: hold.subcode, need: optional, of: file, within: 1s, gives: subcode}]
  tests:
    holds:
      - files:
          fit.log: |
            012 (041.000.000) 2024-05-06 14:00:00 Job was held.
                Code 13 Subcode 2
            ...
    does_not:
      - files:
          fit.log: |
            005 (041.000.000) 2024-05-06 14:00:00 Job terminated.
                (1) Normal termination (return value 0)
            ...

- format: 2
  id: job.hold-code-alone
  about: job
  means: A hold code, without the reason in words.
  when: job.hold-codes
  unless:
    - within: 1m
      event: [hold.exec-failed, hold.spawn-failed, hold.bad-program, hold.stream-failed, hold.iwd-failed, hold.user-log-failed,
              hold.container, hold.memory, hold.disk, hold.out-of-memory, hold.policy, hold.time-limit, hold.machine-policy,
              transfer.*-failed, transfer.no-plugin, transfer.too-large, file.over-quota, proxy.unusable]
  tests:
    holds:
      - files:
          fit.log: >
            012 (041.000.000) 2024-05-06 14:00:00 Job was held.

            Code 13 Subcode 2

            ...

            012 (042.000.000) 2024-05-06 14:00:00 Job was held.

            SHADOW at 10.1.0.4 failed to send file(s) to <10.1.0.31:9618>: error reading from /home/mia/in.csv: (errno 2) No such
            file or directory

            ...
    does_not:
      - files:
          fit.log: >
            012 (041.000.000) 2024-05-06 14:00:00 Job was held.

            SHADOW at 10.1.0.4 failed to send file(s) to <10.1.0.31:9618>: error reading from /home/mia/in.csv: (errno 2) No such
            file or directory

            Code 13 Subcode 2

            ...

- format: 2
  id: job.spawn-failed-alone
  about: job
  means: The starter could not create the job's process, and the fuller hold reason is not here.
  when: {event: hold.spawn-failed, unless: {path.base: {matches: "^condor_[^e]"}}}
  unless: [{event: hold.exec-failed, within: 1m}]
  tests:
    holds:
      - files:
          node2/StarterLog.slot1: |
            05/06/24 14:00:00 Create_Process(/opt/fit/run,-v, ...) failed: (errno=2: 'No such file or directory')
    does_not:
      - files:
          node2/StarterLog.slot1: |
            05/06/24 14:00:00 Create_Process(/opt/fit/run,-v, ...) failed: (errno=2: 'No such file or directory')
          desk4/ShadowLog: >
            05/06/24 14:00:00 (41.0) (700): Error from slot1@node2: Failed to execute '/opt/fit/run': (errno=2: 'No such file or
            directory')

- format: 2
  id: job.exec-failed-unexplained
  about: job
  means: The job's program did not start, and no line gives the system's reason.
  when: {event: hold.exec-failed, where: {errno: {known: false}}}
  unless: [{event: hold.exec-failed, within: 1m, where: {errno: {known: true}}}]
  tests:
    holds:
      - files:
          desk4/ShadowLog: >
            05/06/24 14:00:00 (41.0) (700): Error from slot1@node2: Failed to execute '/opt/fit/run'

            05/06/24 14:00:00 (42.0) (701): Error from slot1@node2: Failed to execute '/opt/fit/run': (errno=2: 'No such file or
            directory')
    does_not:
      - files:
          desk4/ShadowLog: >
            05/06/24 14:00:00 (41.0) (700): Error from slot1@node2: Failed to execute '/opt/fit/run'

            05/06/24 14:00:00 (41.0) (700): Error from slot1@node2: Failed to execute '/opt/fit/run': (errno=2: 'No such file or
            directory')

- format: 2
  id: job.read-failed-somewhere
  about: job
  means: A file of the job could not be read, and no line says on which side.
  when: {event: [transfer.read-failed, transfer.open-failed], where: {sender: {known: false}}}
  unless: [{event: transfer.read-failed, within: 1m, where: {sender: {known: true}}}]
  tests:
    holds:
      - files:
          desk4/ShadowLog: "05/06/24 14:00:00 (41.0) (700): ReliSock: put_file: Failed to open file /home/mia/in.csv, errno = 2."
    does_not:
      - files:
          desk4/ShadowLog: >
            05/06/24 14:00:00 (41.0) (700): ReliSock: put_file: Failed to open file /home/mia/in.csv, errno = 2.

            05/06/24 14:00:00 (41.0) (700): SHADOW at 10.1.0.4 failed to send file(s) to <10.1.0.31:9618>: error reading from
            /home/mia/in.csv: (errno 2) No such file or directory

- format: 2
  id: job.transfer-explained
  about: job
  means: A line says why a transfer of the job's files failed.
  when: {event: [transfer.*-failed, transfer.no-plugin, transfer.too-large, file.no-space, socket.*-failed, socket.closed,
                 connect.failed,
                 "auth.*-failed", sec.denied], within: 1m}
  tests:
    holds:
      - at: Transfer input files
        files:
          desk4/ShadowLog: >
            05/06/24 14:00:00 (41.0) (700): SHADOW at 10.1.0.4 failed to send file(s) to <10.1.0.31:9618>: error reading from
            /home/mia/in.csv: (errno 2) No such file or directory
          fit.log: |
            012 (041.000.000) 2024-05-06 14:00:00 Job was held.
                Transfer input files failure at access point desk4 while sending files
            ...
    does_not:
      - at: Transfer input files
        files:
          desk4/ShadowLog: >
            05/06/24 14:00:00 (41.0) (700): SHADOW at 10.1.0.4 failed to send file(s) to <10.1.0.31:9618>: error reading from
            /home/mia/in.csv: (errno 2) No such file or directory
          fit.log: |
            012 (042.000.000) 2024-05-06 14:00:00 Job was held.
                Transfer input files failure at access point desk4 while sending files
            ...

- format: 2
  id: job.transfer-broke-unexplained
  about: job
  means: The job's event log or a tool says that a transfer failed, but not why.
  when: {event: transfer.broken, where: {daemon: {not: [shadow, starter]}}}
  unless: [job.transfer-explained]
  tests:
    holds:
      - files:
          fit.log: |
            012 (041.000.000) 2024-05-06 14:00:00 Job was held.
                Transfer input files failure at access point desk4 while sending files
            ...
    does_not:
      - files:
          fit.log: |
            012 (041.000.000) 2024-05-06 14:00:00 Job was held.
                Transfer input files failure at access point desk4 while sending files
            ...
          desk4/ShadowLog: >
            05/06/24 14:00:00 (41.0) (700): SHADOW at 10.1.0.4 failed to send file(s) to <10.1.0.31:9618>: error reading from
            /home/mia/in.csv: (errno 2) No such file or directory

- format: 2
  id: job.transfer-failed-unexplained
  about: job
  means: The starter got no files, and does not say why.
  when: {event: transfer.failed, where: {text: {contains: Failed to transfer files}}}
  unless: [job.transfer-explained, {event: transfer.broken, within: 1m}]
  tests:
    holds:
      - files: {node2/StarterLog.slot1: '05/06/24 14:00:00 ERROR "Failed to transfer files" at line 2500 in file jic_shadow.cpp'}
    does_not:
      - files:
          node2/StarterLog.slot1: '05/06/24 14:00:00 ERROR "Failed to transfer files" at line 2500 in file jic_shadow.cpp'
          desk4/ShadowLog: >
            05/06/24 14:00:00 (41.0) (700): SHADOW at 10.1.0.4 failed to send file(s) to <10.1.0.31:9618>: error reading from
            /home/mia/in.csv: (errno 2) No such file or directory
      - files:
          node2/StarterLog.slot1: |
            05/06/24 14:00:00 ERROR "Failed to transfer files" at line 2500 in file jic_shadow.cpp
            05/06/24 14:00:00 condor_read(): Socket closed when trying to read 5 bytes from <10.1.0.4:9618>
      - files:
          node2/StarterLog.slot1: '05/06/24 14:00:00 ERROR "Failed to transfer files" at line 2500 in file jic_shadow.cpp'
          fit.log: |
            012 (041.000.000) 2024-05-06 14:00:00 Job was held.
                Transfer input files failure at access point desk4 while sending files
            ...

- format: 2
  id: job.got-no-input
  about: job
  means: The job's input did not arrive, so it never ran.
  says: The job never ran, since its input did not arrive.
  when: {event: transfer.broken, within: 5s, where: {direction: input}}
  tests:
    holds:
      - at: STARTER at 10.1.0.31
        files:
          desk4/ShadowLog: >
            05/06/24 14:00:00 (41.0) (700): STARTER at 10.1.0.31 failed to send file(s) to <10.1.0.4:9618>: error reading from
            /x/dir_7/fit.out: (errno 2) No such file or directory
          fit.log: |
            012 (041.000.000) 2024-05-06 14:00:00 Job was held.
                Transfer input files failure at access point desk4 while sending files
            ...
    does_not:
      - at: STARTER at 10.1.0.31
        files:
          desk4/ShadowLog: >
            05/06/24 14:00:00 (41.0) (700): STARTER at 10.1.0.31 failed to send file(s) to <10.1.0.4:9618>: error reading from
            /x/dir_7/fit.out: (errno 2) No such file or directory
          fit.log: |
            012 (042.000.000) 2024-05-06 14:00:00 Job was held.
                Transfer input files failure at access point desk4 while sending files
            ...

- format: 2
  id: path.on-a-late-drive
  about: line
  means: The path is on a drive from F to Z, as mapped shares usually are.
  when: {where: {path.drive: {matches: "[F-Z]"}}}
  tests:
    holds:
      - at: Cannot access initial
        files:
          desk4/ShadowLog: '05/06/24 14:00:00 (41.0) (700): Cannot access initial working directory P:\run3: Permission denied'
    does_not:
      - at: 'working directory C:\run3:'
        files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): Cannot access initial working directory C:\run3: Permission denied
            05/06/24 14:00:00 (42.0) (701): Cannot access initial working directory P:\run4: Permission denied

- format: 2
  id: job.log-drive-absent-or-full
  about: job
  means: The event log's trouble lies with its drive or the daemon's limits, not with the file.
  when:
    any:
      - path.on-a-late-drive
      - {event: hold.user-log-failed, of: line, where: {errno: [24, 28, 122]}}
      - {event: hold.user-log-failed, within: 1m, where: {errno: [24, 28, 122]}}
      - [{event: hold.user-log-failed, within: 1m}, path.on-a-late-drive]
  tests:
    holds:
      - at: Failed to initialize
        files:
          desk4/ShadowLog: >
            05/06/24 14:00:00 (41.0) (700): WriteUserLog::initialize: safe_open_wrapper("/home/mia/fit.log") failed - errno 28 (No
            space left on device)

            05/06/24 14:00:00 (41.0) (700): Failed to initialize user log to /home/mia/fit.log
    does_not:
      - at: Failed to initialize
        files:
          desk4/ShadowLog: >
            05/06/24 14:00:00 (42.0) (701): WriteUserLog::initialize: safe_open_wrapper("/home/mia/fit.log") failed - errno 28 (No
            space left on device)

            05/06/24 14:00:00 (41.0) (700): Failed to initialize user log to /home/mia/fit.log

- format: 2
  id: job.refused-its-files
  about: job
  means: The job was not allowed to use its owner's files.
  says: It was then refused the owner's files.
  when: {event: [hold.stream-failed, hold.iwd-failed], where: {text: {contains: Permission denied}}}
  tests:
    holds:
      - at: Request to run
        files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
            05/06/24 14:00:00 (41.0) (700): Cannot access initial working directory /home/mia/run3: Permission denied
    does_not:
      - at: Request to run
        files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
            05/06/24 14:00:00 (42.0) (701): Cannot access initial working directory /home/mia/run3: Permission denied

- format: 2
  id: job.submit-line
  about: job
  means: A line of the job's submit file.
  when: {fact: submit-setting}
  tests:
    holds:
      - files:
          fit.sub: |
            executable = fit
            request_memory = 2G
            queue
    does_not:
      - files: {node2/condor_config.local: "NUM_CPUS = 2"}

- format: 2
  id: job.lease-ran-out
  about: job
  means: The shadow gave up on the job, because its lease had run out.
  says: The lease had run out, so the shadow gave up on job {job|the job}.
  when: {event: [shadow.lease-expired, shadow.reconnect-failed, job.disconnected-too-long], within: 3h,
         where: {text: {matches: "EXPIRED|too long"}}}
  tests:
    holds:
      - at: Can no longer
        files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>
            05/06/24 14:40:00 (41.0) (700): JobLeaseDuration remaining: EXPIRED!
    does_not:
      - at: Can no longer
        files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>
            05/06/24 14:40:00 (42.0) (701): JobLeaseDuration remaining: EXPIRED!

- format: 2
  id: job.reconnection
  about: job
  means: A log shows how a lost connection to the job ended.
  when: {event: [starter.reconnected, shadow.reconnected, shadow.lease-expired], witness: [shadow, starter, startd], within: 3h}
  tests:
    holds:
      - at: Can no longer
        files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>
            05/06/24 14:01:00 (41.0) (700): Reconnect SUCCESS: connection re-established
    does_not:
      - at: Can no longer
        files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>
            05/06/24 14:01:00 (42.0) (701): Reconnect SUCCESS: connection re-established

- format: 2
  id: job.starter-vanished-at-once
  about: job
  means: The starter was gone within seconds of accepting the job, and left no word.
  when:
    - shadow.starter-lost
    - {event: [shadow.request-accepted, shadow.request-accepted-unnamed], before: 5s,
       says: "The execute machine accepted job {job|the job}, so matching, security and the network all work."}
    - {event: job.not-found, after: 1m,
       says: The startd answered at once that it has no such job. The connection is fine; the starter itself is gone.}
  unless: [{event: [daemon.fatal, starter.job-running, starter.job-not-started], within: 10s, where: {daemon: starter}}]
  tests:
    holds:
      - files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
            05/06/24 14:00:01 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>
            05/06/24 14:00:01 (41.0) (700): Reconnect FAILED: Job not found at execution machine
    does_not:
      - files:
          desk4/ShadowLog: |
            05/06/24 14:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
            05/06/24 14:00:01 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>
            05/06/24 14:00:01 (41.0) (700): Reconnect FAILED: Job not found at execution machine
          node2/StarterLog.slot1: '05/06/24 14:00:01 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp'

- format: 2
  id: job.gone-with-its-starter
  about: job
  means: The job was never found again, and nothing shows that its starter outlived the connection.
  when: {event: [job.not-found, shadow.starter-gone, job.disconnected-too-long, shadow.lease-expired]}
  unless: [{event: [starter.shadow-lost, starter.shadow-unreachable], within: 3h}]
  tests:
    holds:
      - files:
          desk4/ShadowLog: "05/06/24 14:00:00 (41.0) (700): JobLeaseDuration remaining: EXPIRED!"
          node2/StarterLog.slot1: |
            05/06/24 13:00:00 Starting a VANILLA universe job with ID: 42.0
            05/06/24 13:20:00 Lost connection to shadow, waiting 2400 secs for reconnect
    does_not:
      - files:
          desk4/ShadowLog: "05/06/24 14:00:00 (41.0) (700): JobLeaseDuration remaining: EXPIRED!"
          node2/StarterLog.slot1: |
            05/06/24 13:00:00 Starting a VANILLA universe job with ID: 41.0
            05/06/24 13:20:00 Lost connection to shadow, waiting 2400 secs for reconnect

- format: 2
  id: job.stopped-on-purpose
  about: job
  means: HTCondor or a person stopped the job.
  when: {event: ["hold.*", "evict.*", "host.*", job.aborted], witness: [starter, startd], within: 2m}
  tests:
    holds:
      - at: Job was evicted.
        files:
          fit.log: |
            004 (041.000.000) 2024-05-06 14:00:00 Job was evicted.
            ...
            009 (041.000.000) 2024-05-06 14:00:00 Job was aborted.
            ...
    does_not:
      - at: Job was evicted.
        files:
          fit.log: |
            004 (041.000.000) 2024-05-06 14:00:00 Job was evicted.
            ...
            009 (042.000.000) 2024-05-06 14:00:00 Job was aborted.
            ...

- format: 2
  id: job.eviction-explained
  about: job
  means: A line says why the job left its machine.
  when:
    event: [job.aborted, job.held, job.reconnect-failed, job.shadow-exception, job.remote-error, shadow.job-held,
            shadow.reconnect-failed, transfer.failed,
            shadow.starter-lost, schedd.job-removed, schedd.job-held, daemon.shutdown-*, evict.by-policy, evict.by-claim]
    witness: startd
    within: 2m
  tests:
    holds:
      - at: Job was evicted.
        files:
          fit.log: |
            004 (041.000.000) 2024-05-06 14:00:00 Job was evicted.
            ...
          desk4/SchedLog: "05/06/24 14:00:00 Job 41.0 aborted: via condor_rm (by user mia)"
    does_not:
      - at: Job was evicted.
        files:
          fit.log: |
            004 (041.000.000) 2024-05-06 14:00:00 Job was evicted.
            ...
          desk4/SchedLog: "05/06/24 14:00:00 Job 42.0 aborted: via condor_rm (by user mia)"

- format: 2
  id: job.left-that-machine
  about: pool
  means: The job that was evicted at that time, if one is known.
  when: {event: [job.evicted, shadow.job-evicted], within: 10s, same: worker}
  tests:
    holds:
      - at: "slot1: State change:"
        files:
          node2/StartLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>
            05/06/24 14:05:00 slot1: State change: PREEMPT is TRUE
          fit.log: |
            001 (041.000.000) 2024-05-06 14:01:00 Job executing on host: <10.1.0.31:9618>
            ...
            004 (041.000.000) 2024-05-06 14:05:02 Job was evicted.
            ...
    does_not:
      - at: "slot1: State change:"
        files:
          node2/StartLog: |
            05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.31:9618>
            05/06/24 14:05:00 slot1: State change: PREEMPT is TRUE
          fit.log: |
            001 (041.000.000) 2024-05-06 14:01:00 Job executing on host: <10.1.0.32:9618>
            ...
            004 (041.000.000) 2024-05-06 14:05:02 Job was evicted.
            ...
