format: 2
id: win.perf-counters
title: Windows' performance counters are off or damaged
headline: The performance counters of {subject|this machine} are off or damaged
explanation: >-
  HTCondor learns the machine's load, and what each process uses, from Windows' performance counters. On this machine they
  are switched off or their list is damaged, so daemons stop or cannot measure anything. Tuning tools and failed
  installations can leave them so.
symptoms: [wont-start, odd-messages, machines-missing, jobs-restart]
platform: windows
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/microsoft-windows.html
tell_apart: >-
  Run "lodctr /q:PerfProc" and "lodctr /q:PerfOS" on that machine. "Disabled" confirms this, and so does an error about
  counters when Performance Monitor (perfmon) opens.
ask_for: [master, startd, procd]

about: machine
evidence:
  - states: win.counter-size-wrong
    says: Windows returned an unusable performance counter, and the daemon stopped.
  - strong: win.load-thread-died
    says: The daemon could not read the processor load from the performance counters.
  - fair: win.counters-unreadable
    says: The daemon got no list of processes from the performance counters.
  - fair: [{event: procd.gave-up, where: {text: {matches: "unable to (spawn|start) the ProcD", not: {matches: "in file /"}}},
            unless: {platform: [linux, macos]}}]
    says: The procd did not start. On Windows it dies at once if it cannot read the performance counters.
  - fair: {event: startd.no-load-sample, at_least: 10, lasting: 9m}
    says: The startd has had no reading of the load for many minutes.
  - weak: {event: procd.gave-up, where: {record: {matches: "(?s)unable to (spawn|start) the ProcD.*\\\\"}}}
    supports: true
    says: The message comes from a Windows build of HTCondor.

produces: [daemon-stops, daemon-crashes, daemon-unreachable, helper-fails, job-lost]
explains: [procd.gave-up, procd.unreachable, startd.no-load-sample]

fixes:
  - title: Switch the counters on
    steps:
      - text: Run this as administrator. It sets the value that disables the process counters to 0.
        command: reg add HKLM\SYSTEM\CurrentControlSet\Services\PerfProc\Performance /v "Disable Performance Counters" /t REG_DWORD /d 0 /f
      - text: Do the same for the system's counters.
        command: reg add HKLM\SYSTEM\CurrentControlSet\Services\PerfOS\Performance /v "Disable Performance Counters" /t REG_DWORD /d 0 /f
      - Restart Windows.
  - title: Rebuild the list of counters
    steps:
      - {text: Run this as administrator., command: lodctr /R}
      - Restart Windows.
    risk: Counters that other programs added may have to be registered again.

healed:
  says: The daemons stay up for a quarter of an hour with no message about counters or the loadavg thread.
  quiet: 15m

tests:
  fires:
    - name: a counter is empty
      confidence: certain
      files: {pasted.txt: 'ERROR "Unexpected performance counter size for elapsed time: 0 (expected 8)"'}
    - name: the load thread dies
      headline: The performance counters of desk7 are off or damaged
      confidence: likely
      files: {desk7/StartLog: "03/02/24 10:00:01 loadavg thread died, restarting. (exit code=3)"}
    - name: the procd does not start
      confidence: possible
      rank: 2
      files: {pasted.txt: 'ERROR "unable to spawn the ProcD" at line 150 in file C:\build\proc_family_proxy.cpp'}
  near_misses:
    - name: no sample just after the start
      files: {desk7/StartLog: "03/02/24 10:00:01 no loadavg samples this minute, maybe thread died???"}
    - name: the procd on Linux
      files: {pasted.txt: 'ERROR "unable to spawn the ProcD" at line 150 in file /build/proc_family_proxy.cpp'}
