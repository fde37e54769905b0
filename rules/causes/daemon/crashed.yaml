format: 2
id: daemon.crashed
title: A daemon crashed
headline: The {affected|daemon} on {subject|the machine} crashed
explanation: >-
  One of HTCondor's programs ended abruptly, and nothing here shows a fault in your setup that would explain it. The
  master starts a crashed daemon again by itself, so one crash costs only a short pause. A crash that comes back is
  usually a defect in that release.
symptoms: [wont-start, commands-fail, jobs-restart, odd-messages]
fallback: true
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/codes-other-values/daemoncore-daemon-exit-codes.html
tell_apart: >-
  Read the last lines that the daemon wrote before it died. A line that begins with ERROR names its own reason for
  stopping; a stack dump or a core file means a defect.
ask_for: [master, crash]

about: machine
evidence:
  - strong:
      any:
        - {event: crash.exception, where: {code: {matches: "(?i)C0000(005|0FD|094|374|409|096)"}}}
        - {event: [master.child-died, daemon.obituary, startd.starter-died, schedd.shadow-died, daemon.caught-signal],
           where: {signal: [7, 8, 11]}}
        - {event: [master.child-died, daemon.obituary, startd.starter-died, schedd.shadow-died],
           where: {text: {matches: "ACCESS_VIOLATION|STACK_OVERFLOW|-1073741819"}}}
        - {event: [master.child-exited, startd.starter-exited], where: {status: [-1073741819, -1073741571]}}
        - daemon.segfault
        # Only the daemon's own log tells an abort from a lack of memory.
        - [{event: daemon.caught-signal, where: {signal: 6}}, unless machine.abort-explained]
        - [daemon.stack-dump, unless machine.abort-explained, {event: daemon.caught-signal, need: unless, within: 1m}]
    follows: [daemon-crashes]
    says: A daemon on {host|the machine} died of a fault in its own program.
  - fair:
      any:
        - [{event: [daemon.fatal, daemon.assertion],
            unless: {text: {matches: 'Error from |no longer talk|Failed to transfer files|select, error|[Ll]ease|reconnect'}}}]
        - [{event: [master.child-died, daemon.obituary, daemon.unhandled-exception, crash.exception, daemon.stack-dump],
            unless: {signal: [1, 2, 3, 15]}}, unless machine.death-explained]
        - {event: daemon.caught-signal, where: {signal: [4, 6]}}
        - [{event: master.child-exited, where: {status: [4, -1073740940, -1073740791]}}, unless machine.death-explained]
    headline: The {affected|daemon} on {subject|the machine} stopped abruptly
    says: 'A daemon on {host|the machine} stopped abruptly: {message|it gave no reason of its own}.'
  - fair: [{event: daemon.end-reported, unless: {status: {not: 4}}}, unless machine.death-explained]
    headline: The {affected|daemon} on {subject|the machine} ended unexpectedly
    says: A daemon ended unexpectedly. Its own log should say why.
  - weak: {event: [daemon.stack-dump, crash.fault-address]}
    supports: true
    says: It left a record of where it was, which HTCondor's developers can read.

produces: [daemon-stops, daemon-crashes, daemon-unreachable, updates-fail, connection-cut, job-lost]
follows: [daemon-stops]
explains: [starter.shadow-lost, job.disconnected, daemon.core-dropped, daemon.unhandled-exception, daemon.no-reply,
           shadow.starter-lost, starter.shadow-unreachable, crash.fault-address, crash.call-stack]

fixes:
  - title: Upgrade to the newest release of your series
    steps:
      - {text: See which release this is., command: condor_version}
      - Install the newest long-term release. Most crashes are fixed within a few releases.
  - title: If it crashes again, report it
    steps:
      - {text: 'Keep the core.*.WIN32 file from the log folder. The next crash overwrites it.', platform: windows}
      - {text: Keep the stack dump from the daemon's log and any core file beside it., platform: linux}
      - Send it to the htcondor-users mailing list, with the version and the daemon's last hundred log lines.
  - title: Start the daemon now
    steps:
      - The master waits longer after each crash. A restart ends the wait.
      - {use: restart}

healed:
  says: The MasterLog shows no new death of a daemon for a day.
  quiet: 24h

tests:
  fires:
    - name: a Windows core file
      headline: The daemon on the machine crashed
      confidence: likely
      files:
        desk4/core.STARTD.WIN32: |
          PID: 700
          Exception code: C0000005 ACCESS_VIOLATION
          Fault address:  00401000 01:00000100 C:\condor\bin\condor_startd.exe
    - name: one pasted line
      confidence: likely
      files: {pasted.txt: The NEGOTIATOR (pid 812) died due to signal 11 (Segmentation fault)}
    - name: an unknown fatal error
      confidence: possible
      files: {SchedLog: '05/06/24 10:00:00 ERROR "Impossible table state" at line 10 in file schedd.cpp'}
    - name: Windows reports the end of the service
      confidence: possible
      files: {pasted.txt: "The condor service terminated unexpectedly. It has done this 2 time(s)."}
  near_misses:
    - name: an orderly stop
      files:
        desk4/MasterLog: |
          05/06/24 10:00:00 Sent SIGTERM to SCHEDD (pid 812)
          05/06/24 10:00:01 The SCHEDD (pid 812) exited with status 0
    - name: a shadow passes on a job's error
      files:
        ShadowLog: '05/06/24 10:00:00 (3.0) (90): ERROR "Error from slot1@node2: no such file" at line 5 in file pseudo_ops.cpp'
    - name: an abort, without the daemon's own log
      confidence: possible
      files: {desk4/MasterLog: 05/06/24 10:00:00 The SCHEDD (pid 77) died due to signal 6 (Aborted)}
    - name: an orderly end
      files: {pasted.txt: "condor.service: Main process exited, code=exited, status=0/SUCCESS"}
    - name: the daemon aborts after an error of its own
      confidence: possible
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp
          05/06/24 14:00:00 Caught signal 6: si_code=0, si_pid=70, si_uid=0, si_addr=0x0
          05/06/24 14:00:00 Stack dump for process 812 at timestamp 1715004000 (14 frames)
    - name: the daemon aborts, and only a dump of its stack is left
      confidence: possible
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp
          05/06/24 14:00:00 Stack dump for process 812 at timestamp 1715004000 (14 frames)
    - name: a signal from outside made the daemon dump its stack
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 Caught signal 3: si_code=0, si_pid=1, si_uid=0, si_addr=0x0
          05/06/24 14:00:00 Stack dump for process 812 at timestamp 1715004000 (14 frames)
    - name: the master killed a daemon that would not stop
      files:
        desk4/MasterLog: |
          05/06/24 14:00:00 Sent SIGKILL to SCHEDD (pid 812)
          05/06/24 14:00:00 The SCHEDD (pid 812) died due to signal 9
    - name: a daemon ends with an error while it is being stopped
      files:
        desk4/MasterLog: |
          05/06/24 14:00:00 Sent SIGTERM to SCHEDD (pid 812)
          05/06/24 14:00:02 The SCHEDD (pid 812) exited with status 4
    - name: the master's mail is about such an end
      files:
        pasted.txt: '"/usr/sbin/condor_schedd" on "desk4.pool.test" exited with status 4.'
        desk4/MasterLog: "05/06/24 14:00:00 Sent SIGTERM to SCHEDD (pid 812)"
