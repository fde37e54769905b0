format: 2
id: daemon.procd-failed
title: The daemon that tracks processes has failed
headline: The procd on {subject|the machine} has failed
explanation: >-
  The procd keeps track of every process that HTCondor starts. It died or cannot be reached, so the other daemons lose
  sight of their jobs and stop. Jobs on that machine start over.
symptoms: [jobs-restart, wont-start, machines-missing, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/procd.html
tell_apart: Look for a condor_procd process on that machine, and read the end of its ProcLog.
ask_for: [master, procd]

about: machine
evidence:
  - states: procd.died
    says: The procd on {host|the machine} ended unexpectedly.
  - strong: {event: procd.gave-up, unless: {text: {matches: &not-started "unable to (start|spawn)"}}}
    unless: [{event: daemon.parent-gone, within: 1m}]
    says: A daemon on {host|the machine} could neither reach nor start the procd.
  - fair: {event: procd.gave-up, where: {text: {matches: *not-started}}}
    says: The procd would not start on {host|the machine}.
  - fair: {event: [procd.unreachable, procd.family-lost], unless: {state.master: vanished}}
    says: A daemon could not get word of its processes from the procd.
  - rules-out: machine.told-to-stop

produces: [daemon-stops, daemon-crashes, daemon-killed, daemon-unreachable, connection-cut, job-lost, job-evicted]
follows: [helper-fails]
explains: [procd.family-lost, shadow.starter-lost, procd.unreachable, daemon.parent-gone, job.evicted, job.disconnected]

fixes:
  - title: Restart HTCondor on that machine
    steps:
      - {use: restart}
      - If it fails again, stop HTCondor, end any condor_procd that is left over, and start again.
    risk: Jobs that run on this machine start over.
  - title: Find what ended the procd
    steps:
      - Read the end of the ProcLog, and look for a clean-up script, antivirus or lack of memory at that time.
      - text: Its pipe must be in a local folder that exists and that nothing cleans out.
        platform: linux
        command: condor_config_val PROCD_ADDRESS

healed:
  says: Jobs run and no procd error is logged for an hour.
  quiet: 1h

tests:
  fires:
    - name: one pasted line
      confidence: likely
      files: {pasted.txt: 'ERROR "ProcD has failed" at line 620 in file proc_family_proxy.cpp'}
    - name: it dies
      headline: The procd on node2 has failed
      confidence: certain
      files: {node2/MasterLog: 05/06/24 10:00:00 procd (pid = 310) exited unexpectedly with status 11}
  near_misses:
    - name: it goes while HTCondor stops
      files:
        node2/MasterLog: |
          05/06/24 10:00:00 Got SIGTERM. Performing graceful shutdown.
          05/06/24 10:00:01 procd (pid = 310) exited unexpectedly with status 15
    - name: the procd went with a master that was killed
      files:
        node2/StartLog: |
          05/06/24 14:00:00 Our parent process (pid 640) went away; shutting down
          05/06/24 14:00:00 ERROR "ProcD has failed" at line 620 in file proc_family_proxy.cpp
