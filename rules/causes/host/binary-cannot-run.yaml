format: 2
id: host.binary-cannot-run
title: HTCondor's programs do not suit this machine
headline: HTCondor's programs cannot run on {subject|this machine}
explanation: >-
  HTCondor is built separately for each processor and each release of an operating system. The programs here were built
  for another one, or are damaged, so the system cannot run them properly.
symptoms: [wont-start, machines-missing, commands-fail, jobs-idle, jobs-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/getting-htcondor/index.html
tell_apart: Compare the platform that condor_version prints with this machine's processor and operating system.
ask_for: [master, tool]

about: machine
evidence:
  - states:
      any:
        - event: [host.wrong-processor, host.library-mismatch]
          where:
            program:
              matches: '(?i)condor_(master|s[ct]\w+|shadow|shared_port|collector|negotiator|procd|q|submit|version|config_val)\b'
        - {event: host.wrong-processor, where: {daemon: master}}
    says: The system on {host|the machine} cannot run {program}.
  - strong:
      any:
        - {event: [master.child-died, daemon.obituary, daemon.caught-signal, startd.starter-died], where: {signal: 4}}
        - {event: [master.child-died, crash.exception], where: {text: {contains: ILLEGAL_INSTRUCTION}}}
        - {event: host.processor-too-old, where: {tool: {contains: condor}}}
    says: One of HTCondor's programs needs a newer processor or system than {host|this machine} has.
  - strong: {event: master.child-exited, where: {status: 127}, per: subsystem, at_least: 2}
    says: The {subsystem|daemon} exits with 127 at every start, which is how the system says that a library is missing.
  - fair:
      any:
        - {event: [host.processor-too-old, host.emulated]}
        - {event: host.library-mismatch, where: {text: {matches: "libcondor|libclassad"}}}
        - {event: master.child-exited, where: {status: [126, 127]}}
    says: A program could not be loaded, or does not run on the kind of machine that it was built for.
  - weak: {is: job.transfer-failed-unexplained, of: machine, where: {daemon: starter}}
    says: The starter's file transfer failed with no reason given, as it does on an emulated processor.

produces: [daemon-stops, daemon-crashes, daemon-unreachable, daemon-not-started, launch-fails, helper-fails,
           updates-fail, jobs-wait, program-not-started]
follows: [library-missing]

fixes:
  - title: Install the build for this processor and system
    steps:
      - {text: See what this machine is., command: {windows: systeminfo, linux: uname -m && cat /etc/os-release}}
      - {text: See which libraries are missing., platform: linux, command: 'ldd "{program|/usr/sbin/condor_master}"'}
      - Install HTCondor again from the package for exactly that system. Your configuration files can stay.
      - In a virtual machine or container, use the real processor's type rather than an emulated one.

healed:
  says: The daemons start and are still running ten minutes later.
  seen: [subject.works, subject.stays-up]
  quiet: 2h

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: "condor_master: error while loading shared libraries: libssl.so.1.1: cannot open shared object file"}
    - name: an unknown instruction
      headline: HTCondor's programs cannot run on node2
      confidence: likely
      files: {node2/MasterLog: 05/06/24 10:00:00 The STARTD (pid 77) died due to signal 4 (Illegal instruction)}
    - name: a daemon's library is missing
      confidence: likely
      files:
        desk4/MasterLog: |
          05/06/24 10:00:00 The SCHEDD (pid 77) exited with status 127
          05/06/24 10:00:10 The SCHEDD (pid 81) exited with status 127
    - name: the daemon stays up after the fix
      ongoing: false
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 The STARTD (pid 812) died due to signal 4
          05/06/24 14:15:00 Preen pid is 900
        node2/StartLog: "05/06/24 14:10:00 ** condor_startd (CONDOR_STARTD) STARTING UP"
  near_misses:
    - name: it is the job's program
      files:
        node2/StarterLog.slot1: >-
          05/06/24 10:00:00 Create_Process(/big/exec/dir_7/condor_exec.exe): child failed with errno 8 (Exec format error) before
          exec()
