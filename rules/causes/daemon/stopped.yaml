format: 2
id: daemon.stopped
title: HTCondor was stopped on a machine that the pool needs
headline: HTCondor was stopped on {subject}, and jobs have no machine to run on
explanation: >-
  The daemon was asked to stop and ended in order, so nothing is broken. But it has not been started again. A person may
  have stopped it, or an update, or the machine was shut down.
symptoms: [jobs-idle, machines-missing]
fallback: true
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/installation-startup-shutdown-reconfiguration.html
tell_apart: >-
  Run condor_status, and see whether the machine is still missing. If it is meant to stay off, set this finding aside.
ask_for: [master, collector]

about: machine
blame: member
evidence:
  - strong: [{is: daemon.stays-stopped, where: {part: startd}}, {is: pool.no-slot-for-jobs, after: 30d}]
    unless: [pool.has-slots]
    says: &stopped HTCondor's {part} on {member} was stopped on request, and has not been started again.
  - strong: [{is: daemon.stays-stopped, where: {part: startd}}, pool.jobs-wait]
    unless: [pool.may-have-slots]
    says: *stopped
  - strong: {is: daemon.stays-stopped, where: {part: startd, awaited: true}}
    headline: HTCondor was stopped on {subject}, which waiting jobs need
    says: *stopped
  - strong: [{is: daemon.stays-stopped, where: {part: negotiator}}, pool.jobs-wait]
    unless: [{fact: presence, of: pool, within: 3650d, where: {part: negotiator, standing: up}},
             {fact: presence, of: pool, within: 3650d, where: {part: collector, standing: stopped}}]
    headline: The negotiator on {subject} was stopped, so no job gets a machine
    says: *stopped
  - fair: {is: daemon.stays-stopped, where: {part: [startd, negotiator], event: daemon.exited, length: {min: 1m, max: 7d}}}
    unless: [{fact: presence, of: pool, within: 3650d, where: {part: collector, standing: stopped}}]
    headline: HTCondor's {part} on {subject} was stopped, and is still off
    says: *stopped
  - weak: {is: daemon.stays-stopped, where: {part: startd}}
    says: *stopped

produces: [jobs-wait, daemon-unreachable, calls-fail]
follows: [daemon-stops, daemon-not-started]

fixes:
  - title: Start HTCondor again
    steps:
      - Ask first why it was stopped. Someone may be working on the machine.
      - {use: start, text: "If HTCondor is not running at all, start it as administrator or root."}
      - text: If its master is running, have that start the other daemons.
        command: {windows: condor_on, linux: sudo condor_on}
  - title: Have HTCondor start with the machine
    steps:
      - text: If the machine was restarted and HTCondor stayed off, run this as administrator or root.
        command: {windows: sc.exe config condor start= delayed-auto, linux: sudo systemctl enable condor}
      - {use: start}

healed:
  says: condor_status lists the machine again, and jobs start.
  seen: [{event: daemon.started, of: subject, where: {daemon: [startd, negotiator]}}]

tests:
  fires:
    - name: the only execute machine
      confidence: likely
      hosts: [node1]
      files:
        node1/StartLog: |
          05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 10:30:00 **** condor_startd (condor_STARTD) pid 70 EXITING WITH STATUS 0
        hub/NegotiatorLog: |
          05/06/24 10:30:40 Public ads include 1 submitter, 0 startd
    - name: only the central manager's logs are here
      confidence: likely
      hosts: [node1.example.org]
      files:
        hub/CollectorLog: |
          05/06/24 10:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 10:00:05 StartdAd     : Inserting ** "< slot1@node1.example.org , 10.1.0.21 >"
          05/06/24 10:30:00 **** Removed(1) ad(s): "< slot1@node1.example.org , 10.1.0.21 >"
        hub/NegotiatorLog: |
          05/06/24 10:30:40 Public ads include 1 submitter, 0 startd
    - name: a job waits
      confidence: likely
      files:
        node1/StartLog: |
          05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 10:30:00 **** condor_startd (condor_STARTD) pid 70 EXITING WITH STATUS 0
        desk/sim.log: |
          000 (007.000.000) 2024-05-06 10:30:40 Job submitted from host: <10.1.0.4:9618>
          ...
    - name: a job asks for that machine
      confidence: likely
      headline: HTCondor was stopped on node1, which waiting jobs need
      files:
        node1/StartLog: |
          05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 10:30:00 **** condor_startd (condor_STARTD) pid 70 EXITING WITH STATUS 0
        node2/StartLog: |
          05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 10:30:30 State change: benchmarks completed
        desk/sim.log: |
          000 (007.000.000) 2024-05-06 10:30:40 Job submitted from host: <10.1.0.4:9618>
          ...
        desk/sim.sub: |
          executable = sim
          log = sim.log
          requirements = Machine == "node1.example.org"
          queue
    - name: the negotiator
      confidence: likely
      hosts: [hub]
      files:
        hub/NegotiatorLog: |
          05/06/24 10:00:00 ** condor_negotiator (CONDOR_NEGOTIATOR) STARTING UP
          05/06/24 10:30:00 **** condor_negotiator (condor_NEGOTIATOR) pid 70 EXITING WITH STATUS 0
        hub/CollectorLog: |
          05/06/24 10:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 10:30:30 Housekeeper:  Ready to clean old ads
        desk/sim.log: |
          000 (007.000.000) 2024-05-06 10:30:40 Job submitted from host: <10.1.0.4:9618>
          ...
    - name: one machine of two
      confidence: possible
      headline: HTCondor's startd on node1 was stopped, and is still off
      files:
        node1/StartLog: |
          05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 10:30:00 **** condor_startd (condor_STARTD) pid 70 EXITING WITH STATUS 0
        node2/StartLog: |
          05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 10:30:30 State change: benchmarks completed
        desk/sim.log: |
          000 (007.000.000) 2024-05-06 10:40:00 Job submitted from host: <10.1.0.4:9618>
          ...
  near_misses:
    - name: it was started again
      files:
        node1/StartLog: |
          05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 10:30:00 **** condor_startd (condor_STARTD) pid 70 EXITING WITH STATUS 0
          05/06/24 10:30:20 ** condor_startd (CONDOR_STARTD) STARTING UP
        desk/sim.log: |
          000 (007.000.000) 2024-05-06 10:30:40 Job submitted from host: <10.1.0.4:9618>
          ...
    - name: it ended on an error
      files:
        node1/StartLog: |
          05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 10:30:00 **** condor_startd (condor_STARTD) pid 70 EXITING WITH STATUS 4
        desk/sim.log: |
          000 (007.000.000) 2024-05-06 10:30:40 Job submitted from host: <10.1.0.4:9618>
          ...
    - name: another machine has joined since the last cycle
      files:
        node1/StartLog: |
          05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 10:30:00 **** condor_startd (condor_STARTD) pid 70 EXITING WITH STATUS 0
        hub/NegotiatorLog: |
          05/06/24 10:30:05 Public ads include 1 submitter, 0 startd
        node2/StartLog: |
          05/06/24 10:30:30 ** condor_startd (CONDOR_STARTD) STARTING UP
    - name: another machine can take the job
      files:
        node1/StartLog: |
          05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 10:30:00 **** condor_startd (condor_STARTD) pid 70 EXITING WITH STATUS 0
        node2/StartLog: |
          05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 10:30:30 State change: benchmarks completed
        desk/sim.log: |
          000 (007.000.000) 2024-05-06 10:30:40 Job submitted from host: <10.1.0.4:9618>
          ...
    - name: a second negotiator runs
      files:
        hub/NegotiatorLog: |
          05/06/24 10:00:00 ** condor_negotiator (CONDOR_NEGOTIATOR) STARTING UP
          05/06/24 10:30:00 **** condor_negotiator (condor_NEGOTIATOR) pid 70 EXITING WITH STATUS 0
        hub2/NegotiatorLog: |
          05/06/24 10:30:10 ** condor_negotiator (CONDOR_NEGOTIATOR) STARTING UP
        desk/sim.log: |
          000 (007.000.000) 2024-05-06 10:30:40 Job submitted from host: <10.1.0.4:9618>
          ...
    - name: the whole central manager was stopped
      files:
        hub/NegotiatorLog: |
          05/06/24 10:00:00 ** condor_negotiator (CONDOR_NEGOTIATOR) STARTING UP
          05/06/24 10:30:00 **** condor_negotiator (condor_NEGOTIATOR) pid 70 EXITING WITH STATUS 0
        hub/CollectorLog: |
          05/06/24 10:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 10:30:00 **** condor_collector (condor_COLLECTOR) pid 70 EXITING WITH STATUS 0
        desk/sim.log: |
          000 (007.000.000) 2024-05-06 10:40:00 Job submitted from host: <10.1.0.4:9618>
          ...
