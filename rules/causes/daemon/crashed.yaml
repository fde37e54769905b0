id: daemon.crashed
title: A daemon crashed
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

evidence:
  - weight: strong
    when:
      any:
        - {event: crash.exception, where: {code: {matches: "(?i)C0000(005|0FD|094|374|409|096)"}}}
        - event: [master.child-died, daemon.obituary, startd.starter-died, schedd.shadow-died, daemon.caught-signal]
          where: {signal: [7, 8, 11]}
        - event: [master.child-died, daemon.obituary, startd.starter-died, schedd.shadow-died]
          where: {text: {matches: "ACCESS_VIOLATION|STACK_OVERFLOW|-1073741819"}}
        - {event: [master.child-exited, startd.starter-exited], where: {status: [-1073741819, -1073741571]}}
        - {event: daemon.segfault}
        - event: daemon.caught-signal  # only the daemon's own log tells an abort from a lack of memory
          where: {signal: 6}
          without: [{event: [daemon.fatal, daemon.not-responding, host.exception-frame], same: host, within: 1m}]
        - event: daemon.stack-dump
          without:
            - {event: [daemon.fatal, daemon.not-responding, daemon.caught-signal, host.exception-frame], same: host, within: 1m}
    says: A daemon on {host|the machine} died of a fault in its own program.
  - weight: fair
    when:
      any:
        - event: [daemon.fatal, daemon.assertion]
          unless: {text: {matches: 'Error from |no longer talk|Failed to transfer files|select, error|[Ll]ease|reconnect'}}
          without: [{event: [file.*, host.instance-locked, host.no-*, queue.damaged, procd.gave-up], same: file, within: 1s}]
        - event: [master.child-died, daemon.obituary, daemon.unhandled-exception, crash.exception, daemon.stack-dump]
          unless: {signal: [1, 2, 3, 15]}
          without:
            - {event: [daemon.fatal, master.child-signalled, daemon.caught-signal], same: host, within: 1m}
            - {event: crash.exception, where: {code: C0000005}, same: host}
        - {event: daemon.caught-signal, where: {signal: [4, 6]}}
        - event: master.child-exited
          where: {status: [4, -1073740940, -1073740791]}
          without: [{event: daemon.fatal, same: host, within: 1m}]
    says: 'A daemon on {host|the machine} stopped abruptly: {message|it gave no reason of its own}.'
  - weight: fair
    when: {event: daemon.end-reported, unless: {status: {not: 4}}, without: [{event: [daemon.fatal, "file.*", "config.*"]}]}
    says: A daemon ended unexpectedly. Its own log should say why.
  - weight: weak
    supports: true
    when: {event: [daemon.stack-dump, crash.fault-address], same: host}
    says: It left a record of where it was, which HTCondor's developers can read.

explains: [master.child-died, master.restarting, daemon.schedd-not-answering, starter.shadow-lost, job.disconnected,
           master.obituary, daemon.caught-signal, daemon.stack-dump, daemon.core-dropped, daemon.unhandled-exception,
           daemon.no-reply, negotiator.schedd-unreachable, socket.write-failed, socket.read-failed, shadow.starter-lost,
           starter.shadow-unreachable, crash.fault-address, crash.call-stack]
leads_to: [daemon.schedd-not-running, daemon.overloaded, job.execute-node-lost, net.shared-port-unavailable,
           net.idle-connection-dropped, net.collector-unreachable]

fixes:
  - title: Upgrade to the newest release of your series
    steps:
      - {text: See which release this is., command: condor_version}
      - Install the newest long-term release. Most crashes are mended within a few releases.
  - title: If it crashes again, report it
    steps:
      - {text: 'Keep the core.*.WIN32 file from the log folder. The next crash overwrites it.', platform: windows}
      - {text: Keep the stack dump from the daemon's log and any core file beside it., platform: linux}
      - Send it to the htcondor-users mailing list, with the version and the daemon's last hundred log lines.
  - title: Start the daemon now
    steps:
      - The master waits longer after each crash. A restart ends the wait.
      - {use: restart}

healed: {says: The MasterLog shows no new death of a daemon for a day., quiet: 24h}

tests:
  fires:
    - name: a Windows core file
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
      files: {ShadowLog: '05/06/24 10:00:00 (3.0) (90): ERROR "Error from slot1@node2: no such file" at line 5 in file pseudo_ops.cpp'}
    - name: an abort, without the daemon's own log
      confidence: possible
      files: {desk4/MasterLog: 05/06/24 10:00:00 The SCHEDD (pid 77) died due to signal 6 (Aborted)}
    - name: an orderly end
      files: {pasted.txt: "condor.service: Main process exited, code=exited, status=0/SUCCESS"}
