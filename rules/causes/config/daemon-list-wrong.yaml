format: 2
id: config.daemon-list-wrong
title: DAEMON_LIST does not fit the machine's job
headline: DAEMON_LIST on {subject|this machine} does not start the right daemons
explanation: >-
  The master starts only the daemons in DAEMON_LIST. A machine needs STARTD to run jobs and SCHEDD to submit them, and
  the central manager needs COLLECTOR and NEGOTIATOR. A daemon that is left out causes no error; it is simply never
  there. A word that is no daemon stops the master.
symptoms: [machines-missing, jobs-idle, commands-fail, submit-fails, wont-start]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/master.html
tell_apart: Run condor_config_val -v DAEMON_LIST on that machine, and compare it with what the machine is meant to do.
ask_for: [master, config]

about: machine
evidence:
  - states: config.daemon-unknown
    headline: DAEMON_LIST on {subject|this machine} lists {entry|a daemon}, which HTCondor does not know
    says: DAEMON_LIST has the word {entry}, and the master knows no program for it.
  - strong: [master.came-up, {event: config.daemon-list-done, of: process, after: 2m}]
    unless: [master.started-a-worker]
    headline: HTCondor on {subject|this machine} starts no startd, schedd or collector
    says: The master on {host} finished starting up without a startd, a schedd or any other daemon that does work.
  - strong:
      - master.came-up
      - {is: master.started-a-worker, where: {program: {contains: collector}}}
      - {event: job.submitted, of: pool, after: 24h, says: A job was submitted and no negotiator ever asked for it.}
    unless: [{is: master.started-a-worker, where: {program: {contains: negotiator}}}, pool.negotiator-elsewhere]
    headline: The pool has no negotiator, since none is started on {subject|the central manager}
    says: The master on {host} started a collector but no negotiator, so nothing matches jobs to machines.
  - strong: [master.came-up, {is: master.started-a-worker, where: {program: {contains: negotiator}}}]
    unless: [{is: master.started-a-worker, where: {program: {contains: collector}}},
             {event: negotiator.ads-fetched, after: 10m}]
    headline: The pool has no collector, since none is started on {subject|the central manager}
    says: The master on {host} started a negotiator but no collector, so the pool has nowhere to report.
  - strong:
      - {setting: DAEMON_LIST, where: {host.logs: schedd, value: {not: {contains: SCHEDD}}, explicit: true}}
      - {event: [daemon.schedd-not-found, daemon.schedd-not-answering], says: A command found no schedd there.}
    unless: [{fact: process, where: {daemon: schedd, end: running}}]
    says: DAEMON_LIST on {host} is {value}, without SCHEDD.
  - strong: {setting: DAEMON_LIST, where: {host.logs: startd, value: {not: {contains: STARTD}}, explicit: true}}
    unless: [{fact: process, of: pool, where: {daemon: startd, end: running}}]
    says: DAEMON_LIST on {host} is {value}, without STARTD, and no other machine here runs jobs.
  - fair: master.dropped-a-daemon
  - fair: [master.came-up, {event: master.child-started, of: process, after: 2m, where: {program: {contains: shared_port}}}]
    unless: [master.started-a-worker]
    says: The master on {host} started nothing but the shared port daemon.
  - fair: {setting: DAEMON_LIST, where: {explicit: true, value: {matches: '(?i)^[\s,]*((MASTER|SHARED_PORT|KBDD)[\s,]*)+$'}}}
    says: DAEMON_LIST on {host} is only {value}.
  - fair: {setting: DAEMON_LIST,
           where: {value: {matches: '(?i)\bCOLLECTOR\b', not: {contains: NEGOTIATOR}}, config.COLLECTOR_HOST.own: true}}
    unless: [pool.has-negotiator]
    says: The central manager's DAEMON_LIST is {value}, without NEGOTIATOR.
  - fair: {setting: DAEMON_LIST, where: {explicit: true, value: {not: {contains: COLLECTOR}}, config.COLLECTOR_HOST.own: true}}
    unless: [pool.collector-running]
    says: "{host} names itself as the central manager, but its DAEMON_LIST is {value}, without COLLECTOR."
  - fair:
      - {setting: DAEMON_LIST,
         where: {value: {contains: NEGOTIATOR, not: {matches: '(?i)\bHAD\b'}}, config.COLLECTOR_HOST.own: false}}
      - {setting: DAEMON_LIST, of: pool, where: {value: {contains: NEGOTIATOR}, host: $config.COLLECTOR_HOST.host}}
    says: "{host} runs a second negotiator, beside the central manager's."
  - fair: daemon.negotiator-not-found
    unless: [pool.negotiating]
    headline: The pool may have no negotiator
    blame: []
    says: A tool found no negotiator in the pool.

produces: [daemon-stops, daemon-unreachable, updates-fail, setting-wrong, manager-unknown, jobs-wait]
follows: [daemon-not-started]
explains: [connect.failed, connect.gave-up, collector.not-contacted, negotiator.fetch-failed, config.no-collector-here,
           shared-port.pass-failed]

fixes:
  - title: Correct the word in DAEMON_LIST
    when: {where: {event: config.daemon-unknown}}
    steps:
      - {text: Find the line., command: condor_config_val -v DAEMON_LIST}
      - Correct or remove {entry|the unknown word}. A comment must stand on a line of its own.
      - {use: start}
  - title: Let this machine run jobs again
    when: {where: {program.base: {contains: startd}}}
    set: {DAEMON_LIST: "$(DAEMON_LIST), STARTD"}
  - title: Let this machine submit jobs again
    when: {where: {program.base: {contains: schedd}}}
    set: {DAEMON_LIST: "$(DAEMON_LIST), SCHEDD"}
  - title: Let this machine run jobs again
    from: {setting: DAEMON_LIST, same: host, where: {host.logs: startd, value: {not: {contains: STARTD}}}}
    set: {DAEMON_LIST: "$(DAEMON_LIST), STARTD"}
  - title: Let this machine submit jobs again
    from: {setting: DAEMON_LIST, same: host, where: {host.logs: schedd, value: {not: {contains: SCHEDD}}}}
    set: {DAEMON_LIST: "$(DAEMON_LIST), SCHEDD"}
  - title: Run a negotiator on the central manager
    from: {setting: DAEMON_LIST, same: host, where: {value: {contains: COLLECTOR, not: {contains: NEGOTIATOR}}}}
    set: {DAEMON_LIST: "$(DAEMON_LIST), NEGOTIATOR"}
  - title: Run a collector on the central manager
    from:
      setting: DAEMON_LIST
      same: host
      where: {value: {contains: NEGOTIATOR, not: {contains: COLLECTOR}}, config.COLLECTOR_HOST.own: true}
    set: {DAEMON_LIST: "$(DAEMON_LIST), COLLECTOR"}
    restart: true
  - title: Run the collector and the negotiator here
    from:
      setting: DAEMON_LIST
      same: host
      where: {value: {not: {contains: [COLLECTOR, NEGOTIATOR]}}, config.COLLECTOR_HOST.own: true}
    set: {DAEMON_LIST: "$(DAEMON_LIST), COLLECTOR, NEGOTIATOR"}
    restart: true
  - title: Add the daemon for this machine's job
    from:
      setting: DAEMON_LIST
      same: host
      where: {value: {matches: '(?i)^[\s,]*((MASTER|SHARED_PORT|KBDD)[\s,]*)+$'}, host.logs: {not: [startd, schedd]}}
    set: {DAEMON_LIST: "$(DAEMON_LIST), STARTD"}
    choices: {DAEMON_LIST: ["$(DAEMON_LIST), SCHEDD", "$(DAEMON_LIST), STARTD, SCHEDD"]}
    risk: With STARTD the machine runs the pool's jobs. Choose SCHEDD if people only submit from it.
  - title: List the daemons that this machine needs
    steps:
      - {text: See the list and the file that sets it., command: condor_config_val -v DAEMON_LIST}
      - >-
        Keep MASTER. Add STARTD if the machine should run jobs and SCHEDD if people submit from it. COLLECTOR and
        NEGOTIATOR belong on the central manager, and only there.
      - {use: reconfigure, version: ">= 7.5.3"}
      - {use: restart, version: "< 7.5.3"}

healed:
  says: The MasterLog shows "Started DaemonCore process" for each daemon that the machine needs.
  seen: [subject.starts-what-it-lacked]
  quiet: 30d

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files:
        pasted.txt: "STARD is in the DAEMON_LIST parameter, but there is no executable path for it defined in the config files!"
    - name: the master starts nothing
      headline: HTCondor on node2 starts no startd, schedd or collector
      confidence: likely
      files:
        node2/MasterLog: |
          05/06/24 10:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 10:00:00 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 410
          05/06/24 10:00:01 Daemons::StartAllDaemons all daemons were started
    - name: a central manager without a negotiator
      files:
        head/condor_config.local: "CONDOR_HOST = head\nCOLLECTOR_HOST = $(CONDOR_HOST)\nDAEMON_LIST = MASTER, COLLECTOR\n"
    - name: a tool finds no negotiator
      confidence: possible
      files: {pasted.txt: "condor_userprio: Can't locate negotiator in local pool"}
    - name: the next master starts the negotiator too
      ongoing: false
      files:
        hub/MasterLog: |
          05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 812
          05/06/24 14:00:02 Daemons::StartAllDaemons all daemons were started
          05/06/24 14:10:00 Got SIGTERM. Performing graceful shutdown.
          05/06/24 14:10:00 **** condor_master (condor_MASTER) pid 70 EXITING WITH STATUS 0
          05/06/24 14:11:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:11:02 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 812
          05/06/24 14:11:02 Started DaemonCore process "/usr/sbin/condor_negotiator", pid and pgroup = 812
        fit.log: |
          000 (041.000.000) 2024-05-06 14:05:00 Job submitted from host: <10.1.0.4:9618>
          ...
    - name: a restart with the same list changes nothing
      files:
        hub/MasterLog: |
          05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 812
          05/06/24 14:00:02 Daemons::StartAllDaemons all daemons were started
          05/06/24 14:10:00 Got SIGTERM. Performing graceful shutdown.
          05/06/24 14:10:00 **** condor_master (condor_MASTER) pid 70 EXITING WITH STATUS 0
          05/06/24 14:11:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:11:02 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 812
        fit.log: |
          000 (041.000.000) 2024-05-06 14:05:00 Job submitted from host: <10.1.0.4:9618>
          ...
    - name: the master is restarted within the same second
      ongoing: false
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:00:00 ** PID = 70
          05/06/24 14:00:00 Daemons::StartAllDaemons all daemons were started
          05/06/24 14:00:00 **** condor_master (condor_MASTER) pid 70 EXITING WITH STATUS 0
          05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:00:00 ** PID = 90
          05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 812
    - name: a reconfiguration starts the negotiator
      ongoing: false
      files:
        hub/MasterLog: |
          05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 812
          05/06/24 14:00:02 Daemons::StartAllDaemons all daemons were started
          05/06/24 14:30:00 Reconfiguring all managed daemons.
          05/06/24 14:30:00 Started DaemonCore process "/usr/sbin/condor_negotiator", pid and pgroup = 812
        hub/CollectorLog: "05/06/24 14:30:00 Got SIGHUP.  Re-reading config files."
        fit.log: |
          000 (041.000.000) 2024-05-06 14:05:00 Job submitted from host: <10.1.0.4:9618>
          ...
  near_misses:
    - name: the master starts a startd
      files:
        node2/MasterLog: |
          05/06/24 10:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 10:00:00 Started DaemonCore process "/usr/libexec/condor/condor_shared_port", pid and pgroup = 410
          05/06/24 10:00:01 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 411
          05/06/24 10:00:01 Daemons::StartAllDaemons all daemons were started
    - name: the central manager starts both of its daemons
      files:
        hub/MasterLog: |
          05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 812
          05/06/24 14:00:02 Daemons::StartAllDaemons all daemons were started
          05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_negotiator", pid and pgroup = 812
        fit.log: |
          000 (041.000.000) 2024-05-06 14:05:00 Job submitted from host: <10.1.0.4:9618>
          ...
    - name: the negotiator runs on another machine
      files:
        hub/MasterLog: |
          05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_collector", pid and pgroup = 812
          05/06/24 14:00:02 Daemons::StartAllDaemons all daemons were started
        fit.log: |
          000 (041.000.000) 2024-05-06 14:05:00 Job submitted from host: <10.1.0.4:9618>
          ...
        desk4/SchedLog: "05/06/24 14:06:00 Negotiating for owner: mia@pool.test"
    - name: the collector runs on another machine
      files:
        hub/MasterLog: |
          05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:00:02 Started DaemonCore process "/usr/sbin/condor_negotiator", pid and pgroup = 812
          05/06/24 14:00:02 Daemons::StartAllDaemons all daemons were started
        hub/NegotiatorLog: "05/06/24 14:01:00 Public ads include 2 submitter, 16 startd"
    - name: the schedd runs, so the list is set in a file that is not here
      files:
        desk4/condor_config.local: "DAEMON_LIST = MASTER, STARTD"
        desk4/SchedLog: "05/06/24 14:00:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP"
        desk4/pasted.txt: "ERROR: Failed to connect to local queue manager"
    - name: a submit machine has the StartLog of an earlier role
      files:
        desk4/condor_config.local: "DAEMON_LIST = MASTER, SCHEDD"
        desk4/StartLog: |
          05/01/24 09:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/01/24 10:00:00 **** condor_startd (condor_STARTD) pid 70 EXITING WITH STATUS 0
        node2/StartLog: "05/06/24 14:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP"
    - name: another machine is set up to negotiate
      files:
        hub/condor_config.local: |
          DAEMON_LIST = MASTER, COLLECTOR
          COLLECTOR_HOST = hub
        desk4/condor_config.local: "DAEMON_LIST = MASTER, SCHEDD, NEGOTIATOR"
    - name: a collector runs, although this file does not list it
      files:
        hub/condor_config.local: |
          DAEMON_LIST = MASTER, SCHEDD
          COLLECTOR_HOST = hub
        hub/CollectorLog: "05/06/24 14:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP"
    - name: the command could not ask the collector for the negotiator
      files:
        pasted.txt: |
          Error: Couldn't contact the condor_collector on hub.pool.test.
          condor_userprio: Can't locate negotiator in local pool
