format: 2
id: daemon.schedd-not-running
title: The schedd is not running
headline: The schedd on {subject|the submit machine} is not running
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

about: machine
blame: [callee, host]
evidence:
  - strong: [{event: &unanswered [daemon.schedd-not-found, daemon.schedd-not-answering]},
             {is: pool.schedd-stopped, as: last, unless: {host: {not: $callee}}}]
    blame: last.host
    says: A command could not reach the schedd.
  - strong:
      - {event: master.command, where: {text: {matches: '(?i)OFF.* SCHEDD'}}}
      - {event: [negotiator.schedd-unreachable, daemon.schedd-not-found, daemon.schedd-not-answering], of: pool, after: 24h}
    unless: [{event: master.child-started, after: 10m, where: {program: {contains: schedd}}}]
    says: The master on {host|the machine} was told to switch the schedd off.
  - strong: {event: check.daemon-missing, where: {subsystem: SCHEDD}}
    unless: [&dying {fact: process, where: {daemon: schedd, end: crashed}}]
    says: The check found no schedd running on {host}, whose DAEMON_LIST asks for one.
  - fair: [{event: check.daemon-missing, where: {subsystem: SCHEDD}}, *dying]
    says: The check found no schedd running on {host}, where one has died before.
  - fair: {event: *unanswered}
    unless: [file.schedd-was-slow, pool.schedd-running]
    says: The command found no schedd to talk to.
  - fair: [daemon.master-not-found, unknown machine.restarted]
    headline: HTCondor on {subject|this machine} seems to be stopped
    says: No master answers on this machine, so HTCondor as a whole seems to be stopped.
  - weak: {event: daemon.schedd-not-found, of: line}
    supports: true
    says: On a machine that is meant to take jobs, a schedd that is down is the usual reason.
  - against: {event: check.daemon-running, where: {subsystem: SCHEDD}}
    says: The check found the schedd running on {host}.
  - rules-out: [{event: daemon.refusal-reason, of: file, within: 5s, where: {daemon: [tool, log]}},
                {event: daemon.schedd-not-found, need: unless, of: file}]
    says: The schedd is running, since it answered and refused the command.

produces: [daemon-unreachable]
follows: [daemon-unreachable]
explains: [connect.gave-up, negotiator.submitter-skipped, daemon.no-reply]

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
  seen: [{event: daemon.started, of: subject, where: {daemon: schedd}}]

tests:
  fires:
    - name: one pasted line
      confidence: possible
      files: {pasted.txt: "ERROR: Can't find address of local schedd"}
    - name: it was shut down
      headline: The schedd on desk4 is not running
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
    - name: no schedd is found, and another command is refused
      rank: 3
      files:
        pasted.txt: |
          $ condor_q
          ERROR: Can't find address of local schedd
          $ condor_status
          AUTHENTICATE:1003:Failed to authenticate with any method
    - name: the schedd is started again
      ongoing: false
      files:
        desk4/MasterLog: "05/06/24 14:00:00 Handling DAEMON_OFF command for SCHEDD"
        hub/NegotiatorLog: "05/06/24 14:01:00 Failed to connect to mia@pool.test (<10.1.0.4:9618>)"
        desk4/SchedLog: |
          05/06/24 15:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
          05/06/24 15:00:00 DaemonCore: command socket at <10.1.0.4:9618>
    - name: only another machine's schedd is started
      files:
        desk4/MasterLog: "05/06/24 14:00:00 Handling DAEMON_OFF command for SCHEDD"
        hub/NegotiatorLog: "05/06/24 14:01:00 Failed to connect to mia@pool.test (<10.1.0.4:9618>)"
        desk5/SchedLog: |
          05/06/24 15:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
          05/06/24 15:00:00 DaemonCore: command socket at <10.1.0.5:9618>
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
    - name: the schedd was switched off and on again
      files:
        desk4/MasterLog: |
          05/06/24 14:00:00 Handling DAEMON_OFF command for SCHEDD
          05/06/24 14:02:00 Started DaemonCore process "/usr/sbin/condor_schedd", pid and pgroup = 812
        hub/NegotiatorLog: "05/06/24 14:01:00 Failed to connect to mia@pool.test (<10.1.0.4:9618>)"
    - name: the schedd is missing because it crashes
      confidence: possible
      files:
        desk4/check.txt: "CHECK: v1 Daemons: SCHEDD is in DAEMON_LIST, but is not running."
        desk4/SchedLog: |
          05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP
          05/06/24 14:01:00 ERROR "Assertion ERROR on (m_sock)" at line 97 in file dc_message.cpp
    - name: the schedd is there, but slow
      files:
        pasted.txt: |
          ERROR: Failed to connect to local queue manager
          SECMAN:2007:Failed to end classad message.
    - name: the schedd's own log shows it running
      files:
        desk4/pasted.txt: "ERROR: Failed to connect to local queue manager"
        desk4/SchedLog: "05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP"
