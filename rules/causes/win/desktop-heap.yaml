format: 2
id: win.desktop-heap
title: Too many processes have used up the desktop heap
headline: Too many processes have used up the desktop heap on {subject|this machine}
explanation: >-
  Windows gives services a small, fixed amount of memory for windows and consoles, called the desktop heap. Every running
  job has a shadow process on the submit machine that takes some of it. Once it is used up, often at 100 to 300 processes,
  each new one dies as it starts, however much memory is free.
symptoms: [jobs-restart, jobs-idle, jobs-fail, slow]
platform: windows
checked: source
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/microsoft-windows.html
tell_apart: >-
  Count the running jobs when it begins. If it is always about the same number, and fewer jobs run well, this is the cause.
  Windows' System event log may show event 243 from Win32k. If even a single job fails so, one of its DLLs is at fault.
ask_for: [schedd, starter]

about: machine
evidence:
  - states: win.desktop-heap-full
    says: Windows reports that the desktop heap ran out.
  - strong: {event: win.status-dll-init-failed, where: &shadow {text: {matches: "(?i)shadow"}}}
    says: A shadow died before it could start, with the status that Windows gives when the desktop heap is full.
  - strong: {event: win.status-128, where: *shadow, unless: {platform: [linux, macos]}}
    says: A shadow exited with status 128. That is none of HTCondor's own; older Windows gives it when the desktop heap is full.
  - fair: {event: win.status-dll-init-failed, unless: *shadow}
    says: Windows could not set the program up (status 0xC0000142). A full desktop heap is the usual reason.
  - fair: program.not-loaded-on-old-windows
    says: The program ended with status 128, which older Windows also gives when the desktop heap is full.
  - weak: win.status-dll-init-failed
    supports: true
    says: The program ended before any of its own code ran, so it wrote no log.
  - weak: {event: schedd.shadow-started*, before: 1h, at_least: 50}
    supports: true
    says: Many shadows had been started in the hour before.

produces: [daemon-stops, daemon-crashes, starter-dies, job-lost, job-ends-early]
explains: [schedd.shadow-exited, schedd.shadow-died, schedd.shadow-exception, startd.starter-exited,
           startd.starter-died]

fixes:
  - title: Enlarge the desktop heap for services
    steps:
      - >-
        As administrator open regedit, and export the key HKLM\SYSTEM\CurrentControlSet\Control\Session Manager\SubSystems
        as a backup.
      - >-
        In its value "Windows", find SharedSection= and three numbers. Raise only the third. On 32-bit Windows 1280 is enough
        for about 300 running jobs. On 64-bit Windows double the present value, and again if need be.
      - Restart Windows.
    risk: A mistake in this value can keep Windows from starting. Change nothing but that one number.
  - title: Run fewer jobs at once
    role: submit
    set: {MAX_JOBS_RUNNING: 100}
    risk: Further jobs wait, even if machines are free.

healed:
  says: More jobs run at once than before, and no process dies at its start.
  quiet: 2h

tests:
  fires:
    - name: shadows die at their start
      headline: Too many processes have used up the desktop heap on hub
      confidence: likely
      files: {hub/SchedLog: "03/02/24 10:00:01 (pid:812) Shadow pid 3012 for job 7.210 exited with status -1073741502"}
    - name: older Windows
      files: {pasted.txt: Shadow pid 3012 for job 7.121 exited with status 128}
    - name: a job's return value
      confidence: possible
      files: {pasted.txt: "(1) Normal termination (return value -1073741502)"}
  near_misses:
    - name: a shadow's own status
      files: {pasted.txt: Shadow pid 3012 for job 7.121 exited with status 108}
