format: 2
id: host.no-execute-machine
title: The pool has no execute machine
headline: No execute machine is in the pool, so no job can start
explanation: >-
  The central manager answers, but lists no slot. The machines that should run jobs are switched off, do not run
  HTCondor, or cannot report to it. Their own logs tell which.
symptoms: [jobs-idle]
fallback: true
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/man-pages/condor_status.html
tell_apart: >-
  Go to a machine that should run jobs. If HTCondor runs there, add its MasterLog and StartLog. After a restart of the
  central manager, machines take up to 5 minutes to come back. Jobs that flock, or go to a grid, need no machine here.
ask_for: [master, startd, collector]

about: machine
blame: callee
evidence:
  - fair: [asked.no-machines, pool.jobs-need-machines]
    says: Asked on {host|this machine}, the central manager lists no execute machine.

follows: [jobs-wait]

fixes:
  - title: Start the execute machines, and HTCondor on them
    role: execute
    steps:
      - Switch on the machines that should run jobs.
      - {use: start, text: "If HTCondor is not running there, start it as administrator or root."}
      - {text: "After a minute, the machine should be listed.", command: condor_status}
  - title: Set a machine up to run jobs, if none is
    role: execute
    steps: [{text: Do this only if STARTD is missing from the list., command: condor_config_val DAEMON_LIST}]
    set: {DAEMON_LIST: "$(DAEMON_LIST), STARTD"}

healed:
  says: condor_status lists a machine, and jobs start.
  seen: [{event: asked.machines}]

tests:
  fires:
    - name: jobs wait, and the reply lists no slot
      confidence: possible
      hosts: []
      files:
        pool-report.txt: |
          ask@ap1:~$ condor-doctor check --ask-pool
          POOL: v1 Asked at 2024-05-06T14:00:00+02:00.
          POOL: v1 Machines: The pool has no execute machine.
          POOL: v1 Queue: Jobs: 9 idle, 0 running, 10 held.
  near_misses:
    - name: no job needs one
      files:
        pool-report.txt: |
          ask@ap1:~$ condor-doctor check --ask-pool
          POOL: v1 Asked at 2024-05-06T14:00:00+02:00.
          POOL: v1 Machines: The pool has no execute machine.
          POOL: v1 Queue: Jobs: 0 idle, 0 running, 0 held.
