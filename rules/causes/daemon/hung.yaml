format: 2
id: daemon.hung
title: A daemon stopped responding
headline: A daemon on {subject|the machine} stopped responding
explanation: >-
  A daemon is still there but does no work: it answers no command and stops reporting to the collector. It is usually
  waiting for something that never comes, such as a network disk, a name server or a half-open connection. The master
  kills and restarts it, by default only after an hour.
symptoms: [commands-fail, machines-missing, slow, jobs-idle, wont-start]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html#NOT_RESPONDING_TIMEOUT
tell_apart: >-
  While the trouble lasts, run condor_q on that machine and look at the end of the daemon's log. A hung daemon answers
  nothing and writes nothing; a busy one keeps writing. If condor_q works there, only its reports are being lost.
ask_for: [collector, master]

about: machine
evidence:
  - states: {event: &hung [daemon.not-responding, master.child-killed-hung]}
    headline: The {affected|daemon} on {subject|the machine} stopped responding
    unless: [{event: [host.clock-jumped, daemon.alive-not-sent], before: 10m, after: 1m}]
    says: The {subsystem|daemon} on {host|the machine} gave no sign of life for so long that it was killed.
  - fair: [{event: *hung}, {event: daemon.alive-not-sent, before: 10m, after: 1m,
                            says: The daemon could not reach its parent to give a sign of life.}]
    says: A daemon on {host|the machine} was killed as hung.
  - fair: machine.schedd-kept-tool-waiting
    headline: The schedd on {subject|this machine} does not answer
    follows: [daemon-stalls, daemon-unreachable]
    says: condor_q got no answer from the schedd on {host|this machine} in time.
  - fair: call.schedd-never-replied
    headline: The schedd on {subject|the submit machine} does not answer
    blame: callee
    follows: [daemon-stalls, daemon-unreachable]
    says: The schedd took the connection but never replied.
  - weak: {any: [{event: command.http-refused, where: {platform: windows}},
                 {event: command.http-refused, where: {version: "< 8"}}]}
    says: >-
      Something that is not HTCondor talks to the daemons' ports. An old daemon serves one connection at a time, so a
      connection that is left half open can stall it.
  - weak: {event: socket.read-timeout, of: pool, at_least: 2}
    blame: callee
    says: Connections were accepted, but no reply came in time.

produces: [daemon-stops, daemon-crashes, daemon-stalls, daemon-unreachable, calls-fail, updates-fail, connection-cut,
           job-lost]
follows: [daemon-stalls]
explains: [master.child-killed-hung, socket.write-timeout, negotiator.fetch-failed]

fixes:
  - title: Find what the daemon was waiting for
    steps:
      - Open the daemon's log at the last line before the silence. It names the file, machine or job it was working on.
      - Check that network disks and the name server answer promptly from this machine.
      - Keep LOG, SPOOL and the jobs' event logs on a local disk, and exempt the machine from network scans.
  - title: Restart HTCondor if the daemon is still stuck
    steps:
      - {use: restart}
  - title: Have the master step in after 20 minutes
    set: {NOT_RESPONDING_TIMEOUT: 1200}
    risk: A daemon that is only very busy for that long is killed too.

healed:
  says: Commands answer at once, and the MasterLog shows no new "appears hung" for a day.
  quiet: 24h

tests:
  fires:
    - name: condor_q hangs when the pool is asked
      confidence: possible
      rank: 2
      hosts: [ap1]
      files:
        pool-report.txt: |
          ask@ap1:~$ condor-doctor check --ask-pool
          POOL: v1 Queue: condor_q gave no answer within 30 seconds.
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: "ERROR: Child pid 4410 appears hung! Killing it hard."}
    - name: the daemon could not reach the master
      headline: A daemon on node2 stopped responding
      confidence: possible
      rank: 3
      files:
        node2/MasterLog: 05/06/24 11:00:00 The STARTD (pid 4410) was killed because it was no longer responding
        node2/StartLog: "05/06/24 10:55:00 ChildAliveMsg: giving up because deadline expired for sending DC_CHILDALIVE to parent."
    - name: the master's mail
      files:
        pasted.txt: |
          "/usr/sbin/condor_startd" on "node2.example.org" was killed because
          it was no longer responding.
  near_misses:
    - name: the clock jumped
      files:
        node2/MasterLog: |
          05/06/24 11:00:00 The system clocked jumped 7200 seconds unexpectedly.  Restarting all daemons
          05/06/24 11:00:00 ERROR: Child pid 4410 appears hung! Killing it hard.
