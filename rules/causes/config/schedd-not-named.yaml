format: 2
id: config.schedd-not-named
title: The command was not told which schedd to use
headline: "{subject|This machine} may have no schedd of its own, and the command named none"
explanation: >-
  condor_submit and condor_q look for a schedd on the machine where they run. At many sites the login machines have none,
  and the queue is on another machine. The command must then name it with -name, or SCHEDD_HOST must be set.
symptoms: [commands-fail, submit-fails]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/man-pages/condor_submit.html
tell_apart: >-
  Run "condor_config_val DAEMON_LIST" and "condor_status -schedd". If the first lacks SCHEDD and the second lists other
  machines, this is the cause.
ask_for: [config, master]

about: machine
evidence:
  - fair: {event: daemon.schedd-not-found, unless: {tool: {matches: ' -(n|name|r|remote) '}}}
    unless: [{fact: log, where: {daemon: schedd}}]
    says: The command looked for a schedd on this machine, and found none.
  - weak: {setting: DAEMON_LIST, where: {explicit: true, value: {not: {contains: SCHEDD}}}}
    supports: true
    says: DAEMON_LIST = {value} starts no schedd there.
  - rules-out: {setting: DAEMON_LIST, where: {explicit: true, value: {contains: SCHEDD}}}
    says: The machine is set up to run a schedd of its own.

follows: [daemon-unreachable, daemon-not-started, configuration-unread]

fixes:
  - title: Name the schedd in the command
    who: owner
    role: submit
    steps:
      - {text: List the pool's schedds., command: condor_status -schedd}
      - {text: Put one of those names in place of SCHEDD., command: "condor_q -name {ask|SCHEDD}"}
      - text: Submit in the same way. If that machine does not see your files, write -remote in place of -name.
        command: condor_submit -name {ask|SCHEDD} {ask|FILE}
  - title: Name the schedd once, for every command on this machine
    set: {SCHEDD_HOST: "{ask|SCHEDD}"}
    risk: Do this only on a machine that is not meant to have a queue of its own.

healed:
  says: condor_q prints the queue.
  seen: [submit.accepted, queue.totals]

tests:
  fires:
    - {name: one pasted line, rank: 2, confidence: possible, files: {pasted.txt: "ERROR: Can't find address of local schedd"}}
    - name: the machine starts no schedd
      rank: 2
      files: {login1/pasted.txt: "ERROR: Can't find address of local schedd", login1/condor_config.local: "DAEMON_LIST = MASTER"}
  near_misses:
    - name: the machine has had a schedd
      files:
        desk4/pasted.txt: "ERROR: Can't find address of local schedd"
        desk4/SchedLog: "05/06/24 10:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP"
    - name: the machine is meant to have one
      files: {desk4/pasted.txt: "ERROR: Can't find address of local schedd", desk4/condor_config.local: "DAEMON_LIST = MASTER SCHEDD"}
    - name: the command named one
      files: {pasted.txt: "$ condor_q -name desk4\nError: Can't find address for schedd desk4\n"}
