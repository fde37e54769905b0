id: daemon.schedd-not-running
title: The schedd is not running
explanation: >-
  condor_submit and condor_q talk to the schedd, which keeps the job queue. They cannot find it. It was switched off,
  HTCondor is not started on this machine, or this machine is not set up to submit jobs.
symptoms: [commands-fail, submit-fails, jobs-idle, wont-start]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/installation-startup-shutdown-reconfiguration.html
tell_apart: >-
  Look for condor_master and condor_schedd among the running processes. If only the master is there, its MasterLog says
  whether the schedd was stopped, keeps dying or was never started.
ask_for: [master, schedd, config]

evidence:
  - weight: strong
    when:
      event: [daemon.schedd-not-found, daemon.schedd-not-answering]
      without: [{event: daemon.refusal-reason}]
      with:
        - fact: process
          where: {daemon: schedd, end: stopped, status: 0, next_start: {known: false}}
          unless: {config.DAEMON_LIST: {not: {contains: SCHEDD}}}
          without: [{event: [master.child-exited, master.child-died], where: {subsystem: SCHEDD}, unless: {status: 0}, same: host, after: 1000h}]
          as: last
          says: The schedd on {host|the machine} was shut down in order, and has not started since.
    blame: last.host
    says: A command could not reach the schedd.
  - weight: strong
    when:
      event: master.command
      where: {text: {matches: '(?i)OFF.* SCHEDD'}}
      with: [{event: [negotiator.schedd-unreachable, daemon.schedd-not-found, daemon.schedd-not-answering], after: 24h}]
      without: [{event: master.child-started, where: {program: {contains: schedd}}, same: host, after: 1000h}]
    says: The master on {host|the machine} was told to switch the schedd off, and never to switch it on again.
  - weight: fair
    when:
      any:
        - {event: daemon.schedd-not-found}
        - event: daemon.schedd-not-answering
          without:
            - {event: daemon.refusal-reason}
            - {event: daemon.no-reply, where: {text: {contains: "2007"}}}
            - {event: connect.failed, where: {reason: {contains: timed out}}}
      without: [{fact: process, where: {daemon: schedd, end: running}, without: [{fact: log, where: {daemon: schedd, remaining: {min: 5m}}}]}]
    blame: peer.host
    says: The command found no schedd to talk to.
  - weight: fair
    when: {event: daemon.master-not-found, without: [{event: [daemon.started, daemon.refusal-reason]}]}
    says: No master answers on this machine, so HTCondor as a whole seems to be stopped.
  - weight: rules-out
    when:
      event: daemon.refusal-reason
      where: {daemon: [tool, log]}
      with: [{event: daemon.schedd-not-answering, same: file}]
      without: [{event: daemon.schedd-not-found}]
    says: The schedd is running, since it answered and refused the command.
  - weight: strong
    when:
      event: check.daemon-missing
      where: {subsystem: SCHEDD}
      without: [&dying {fact: process, where: {daemon: schedd, end: crashed}, same: host}]
    says: The check found no schedd running on {host}, whose DAEMON_LIST asks for one.
  - weight: fair
    when: {event: check.daemon-missing, where: {subsystem: SCHEDD}, with: [*dying]}
    says: The check found no schedd running on {host}, where one has died before.
  - weight: against
    when: {event: check.daemon-running, where: {subsystem: SCHEDD}, same: host}
    says: The check found the schedd running on {host}.

explains: [daemon.schedd-not-found, daemon.schedd-not-answering, negotiator.schedd-unreachable, connect.gave-up,
           negotiator.submitter-skipped, socket.read-failed, socket.write-failed, daemon.no-reply]
leads_to: [net.shared-port-unavailable]

fixes:
  - title: Switch the schedd on
    role: submit
    steps:
      - {use: start, text: "If HTCondor is not running at all, start it as administrator or root."}
      - {text: If the master is running then have it start the schedd., command: condor_on -schedd}
  - title: Make this a submit machine, if it is not one
    role: submit
    steps: [{text: Do this only if SCHEDD is missing from the list., command: condor_config_val DAEMON_LIST}]
    set: {DAEMON_LIST: "$(DAEMON_LIST), SCHEDD"}
  - title: Clear what an earlier run left behind
    role: submit
    steps:
      - Stop HTCondor and check that none of its processes is left.
      - {text: Delete this file if it is still there and start HTCondor., command: condor_config_val SCHEDD_ADDRESS_FILE}

healed:
  says: condor_q prints the queue.
  seen: {event: daemon.started, where: {daemon: schedd}}
  quiet: 10m

tests:
  fires:
    - name: one pasted line
      confidence: possible
      files: {pasted.txt: "ERROR: Can't find address of local schedd"}
    - name: it was shut down
      confidence: likely
      hosts: [desk4]
      files:
        pasted.txt: "ERROR: Can't find address of local schedd"
        desk4/SchedLog: |
          05/06/24 10:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
          05/06/24 12:00:00 **** condor_schedd (condor_SCHEDD) pid 80 EXITING WITH STATUS 0
    - name: the check finds no schedd
      confidence: likely
      files:
        desk4/check.txt: |
          CHECK: v1 Daemons: SCHEDD is in DAEMON_LIST, but is not running.
    - name: HTCondor is not running at all
      confidence: possible
      files:
        pasted.txt: |
          $ condor_reconfig
          Can't connect to local master
  near_misses:
    - name: it answers and refuses
      files:
        pasted.txt: |
          ERROR: Failed to connect to local queue manager
          AUTHENTICATE:1003:Failed to authenticate with any method
    - name: the check finds the schedd
      files:
        desk4/pasted.txt: "ERROR: Can't find address of local schedd"
        desk4/check.txt: |
          CHECK: v1 Daemons: SCHEDD is running as condor (process 81), using 0% of a core and 9 MB.
    - name: it has since died before it could log
      confidence: possible
      files:
        desk4/SchedLog: |
          05/06/24 09:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
          05/06/24 10:00:00 **** condor_schedd (condor_SCHEDD) pid 77 EXITING WITH STATUS 0
        desk4/MasterLog: 05/06/24 10:00:09 The SCHEDD (pid 81) exited with status 1
        pasted.txt: "ERROR: Can't find address of local schedd"
