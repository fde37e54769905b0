format: 2
id: host.clock-skew
title: A machine's clock is wrong or has jumped
headline: The clock of {subject|a machine} is wrong or has jumped
explanation: >-
  HTCondor times its leases, sessions and signs of life by the clock, and tokens and certificates carry dates. When a
  clock jumps, the master restarts its daemons and jobs are interrupted. When clocks disagree, authentication can fail.
symptoms: [jobs-restart, odd-messages, machines-missing, commands-fail, wont-start]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/installation-startup-shutdown-reconfiguration.html
tell_apart: >-
  Compare the date, time and time zone on the machines. If they agree now, check whether this machine was asleep or, as
  a virtual machine, paused: that looks like a jump forward.
ask_for: [master]

about: machine
evidence:
  - states: {any: [host.clocks-disagree, {event: host.clock-jumped, where: {seconds: {max: -1}}}]}
    says: The clock of {host|the machine} went backwards, or is too far from that of the other machine.
  - strong: {event: host.clock-jumped, where: {seconds: {min: 0}}}
    headline: The clock of {subject|a machine} jumped forward by {seconds.duration}
    says: The clock of {host|the machine} jumped forward by {seconds.duration}.
  - fair: {fact: clock, where: {skew: {min: 5m}}}
    headline: The clock of {subject|a machine} is off by {skew.duration}
    says: The clocks of {host} and {other} are {skew.duration} apart, which no time zone accounts for.
  - fair: {event: [host.not-yet-valid, host.clock-stepped-back]}
    says: Something is dated later than this machine's clock says it is now.
  - fair: status.time-negative
    blame: name.machine
    says: condor_status shows no time for {name}, since by its clock the activity began in the future.
  - fair: {event: [daemon.not-responding, master.child-killed-hung], within: 1m}
    supports: true
    says: The jump made the daemons look silent for too long, so the master killed them.

produces: [daemon-stops, daemon-crashes, daemon-killed, daemon-stalls, daemon-unreachable, clock-wrong, calls-fail,
           updates-fail, connection-cut, secrets-unusable, job-lost]
explains: [master.child-killed-hung, shadow.starter-lost, job.disconnected, daemon.not-responding, startd.starter-died,
           shadow.locate-failed, startd.lease-expired]

fixes:
  - title: Set the clock, and keep it right
    steps:
      - text: Turn on time synchronisation, as administrator. Check the time zone too.
        command: {windows: net start w32time, linux: sudo timedatectl set-ntp true}
      - {text: "Set the clock now, also if the service was running already.", command: w32tm /resync, platform: windows}
      - On a virtual machine, let either the host or the network set the time, not both.
      - Wait until the clock is right.
      - {use: restart}

healed:
  says: The machines show the same time and no jump is logged for a day.
  quiet: 24h

tests:
  fires:
    - name: one pasted line
      confidence: likely
      files: {pasted.txt: The system clock jumped 3605 seconds unexpectedly. Restarting all daemons}
    - name: backwards
      headline: The clock of node2 is wrong or has jumped
      confidence: certain
      files: {node2/MasterLog: 05/06/24 10:00:00 The system clocked jumped -7200 seconds unexpectedly.  Restarting all daemons}
    - name: the two ends of three jobs are minutes apart
      hosts: [node2]
      files:
        hub/ShadowLog: &accepted |
          05/06/24 10:00:00 (1.0) (70): Request to run on <192.0.2.7:9618> was ACCEPTED
          05/06/24 10:01:10 (2.0) (71): Request to run on <192.0.2.7:9618> was ACCEPTED
          05/06/24 10:04:30 (3.0) (72): Request to run on <192.0.2.7:9618> was ACCEPTED
        node2/StartLog: |
          05/06/24 10:17:20 slot1: Remote job ID is 1.0
          05/06/24 10:18:30 slot2: Remote job ID is 2.0
          05/06/24 10:21:50 slot3: Remote job ID is 3.0
    - name: question marks in condor_status
      confidence: possible
      files: {pasted.txt: "slot1@node2 LINUX X86_64 Unclaimed Idle 0.000 1024 [?????]"}
  near_misses:
    - name: another time zone
      files:
        hub/ShadowLog: *accepted
        node2/StartLog: |
          05/06/24 15:30:00 slot1: Remote job ID is 1.0
          05/06/24 15:31:11 slot2: Remote job ID is 2.0
          05/06/24 15:34:30 slot3: Remote job ID is 3.0
    - name: a daemon hangs with the clock steady
      files: {node2/MasterLog: "05/06/24 10:00:00 ERROR: Child pid 77 appears hung! Killing it hard."}
