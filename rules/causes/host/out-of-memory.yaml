format: 2
id: host.out-of-memory
title: The machine ran out of memory
headline: "{subject|The machine} ran out of memory"
explanation: >-
  Jobs, daemons and other programs together wanted more memory than the machine has, or than HTCondor is allowed.
  A daemon then fails to start a process, dies, or is killed by the system without warning.
symptoms: [wont-start, jobs-restart, commands-fail, submit-fails, slow, jobs-idle, machines-missing]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/startd.html#RESERVED_MEMORY
tell_apart:
  - platform: linux
    text: On Linux, look for "Out of memory" in the output of sudo dmesg -T.
  - platform: windows
    text: On Windows, look in the System event log for Resource-Exhaustion-Detector.
  - If nothing is there at that time, a person or a script killed the daemon.
ask_for: [master]

about: machine
evidence:
  - states:
      any:
        - host.memory-exhausted
        - {event: host.oom-killer, where: {program: {contains: condor_}}}
        - {event: host.no-memory, where: {daemon: [master, collector, negotiator, schedd, shadow, startd, procd]}}
    says: '{host|The machine} had no memory left to give.'
  - strong:
      any:
        - {event: host.no-memory, where: {daemon: [starter, tool, log, joblog, crash]}}
        - [host.allocation-frame, {event: daemon.caught-signal, of: file, within: 1m, where: {signal: 6}}]
    blame: [worker, host]
    says: A request for more memory failed.
  - fair: {event: [master.child-died, daemon.obituary, startd.starter-died, schedd.shadow-died], where: {signal: 9}}
    unless: [machine.htcondor-killed-it]
    headline: &maybe "{subject|The machine} may have run out of memory"
    says: The {subsystem|daemon} was killed with signal 9, and not by HTCondor. That is how Linux takes memory back.
  - fair: [host.exception-frame, {event: [daemon.caught-signal, daemon.stack-dump], of: file, within: 1m}]
    headline: *maybe
    says: The daemon died of an error that it did not expect. Most often that is a refused request for memory.
  - fair: {event: [host.fork-failed, host.swap-reserve, host.oom-killer], unless: {text: {contains: Cannot allocate}}}
    headline: *maybe
    says: No new process could be started, or one was killed, for want of memory or swap space.
  - weak: {event: [master.restarting, master.child-died], within: 1m}
    supports: true
    says: The master noticed the death and starts the daemon again.

produces: [daemon-stops, daemon-crashes, daemon-stalls, daemon-unreachable, launch-fails, helper-fails, memory-runs-out,
           job-lost]
follows: [daemon-killed]
explains: [shadow.starter-lost, job.disconnected, host.fork-failed]

fixes:
  - title: Turn off the schedd's swap estimate
    when: {where: {event: host.swap-reserve}}
    set: {RESERVED_SWAP: 0}
    risk: Check first that the machine has free memory. The estimate also trips on a machine that merely has no swap.
  - title: Find what uses the memory
    steps:
      - text: List the largest processes. Stop what should not be there, or add memory or swap space.
        command:
          windows: powershell "Get-Process | Sort-Object WS -Descending | Select-Object -First 10"
          linux: ps -eo rss,user,comm --sort=-rss | head
      - {text: Check that the service has no memory limit., platform: linux, command: systemctl show condor -p MemoryMax -p LimitAS}
  - title: On an execute machine, keep 2 GB away from jobs
    role: execute
    set: {RESERVED_MEMORY: 2048}
  - title: On a submit machine, run and queue fewer jobs at once
    role: submit
    steps: [Every running job has a shadow process here. Submit large batches in parts.]
    set: {MAX_JOBS_RUNNING: 200}
    risk: Jobs beyond that number wait even if machines are free.

healed:
  says: No daemon is killed or refused memory for a day under the usual load.
  quiet: 24h

tests:
  fires:
    - name: a fork is refused
      headline: desk4 ran out of memory
      confidence: certain
      files: {desk4/SchedLog: "05/06/24 10:00:00 Create_Thread: fork() failed: Cannot allocate memory (12)"}
    - name: one pasted line
      confidence: possible
      files: {pasted.txt: The SCHEDD (pid 77) died due to signal 9 (Killed)}
  near_misses:
    - name: the startd killed a starter that was stuck
      files:
        node2/StartLog: |
          05/06/24 14:00:00 slot1: starter (pid 5120) is not responding to the request to hardkill its job.
          05/06/24 14:00:00 Starter pid 5120 died on signal 9 (signal 9 (Killed))
    - name: the master killed it
      files:
        desk4/MasterLog: |
          05/06/24 10:00:00 ERROR: Child pid 77 appears hung! Killing it hard.
          05/06/24 10:00:00 The SCHEDD (pid 77) died due to signal 9 (Killed)
    - name: the master itself killed the daemon
      files:
        desk4/MasterLog: |
          05/06/24 14:00:00 Sent SIGKILL to SCHEDD (pid 812)
          05/06/24 14:00:00 The SCHEDD (pid 812) died due to signal 9
