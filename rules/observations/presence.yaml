# How machines and their daemons stand at the end of the input.

- format: 2
  id: daemon.stays-stopped
  about: pool
  means: A daemon was stopped on request, and the input goes on without it for longer than a restart takes.
  when:
    - any:
        - {event: daemon.exited, where: {daemon: [master, startd, negotiator]}}
        - {event: collector.ad-removed, unless: {name: {matches: '^slot\d+_\d+@'}}}
    - {fact: presence, of: line, where: {standing: stopped, length: {min: 15s}}, gives: [member, part, length, awaited]}
  tests:
    holds:
      - files:
          node1/StartLog: |
            05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
            05/06/24 10:30:00 **** condor_startd (condor_STARTD) pid 70 EXITING WITH STATUS 0
          hub/NegotiatorLog: |
            05/06/24 10:30:40 Public ads include 1 submitter, 0 startd
      - files:
          hub/CollectorLog: |
            05/06/24 10:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
            05/06/24 10:00:05 StartdAd     : Inserting ** "< slot1@node1.example.org , 10.1.0.21 >"
            05/06/24 10:30:00 **** Removed(1) ad(s): "< slot1@node1.example.org , 10.1.0.21 >"
          hub/NegotiatorLog: |
            05/06/24 10:30:40 Public ads include 1 submitter, 0 startd
    does_not:
      - files:
          node1/StartLog: |
            05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
            05/06/24 10:30:00 **** condor_startd (condor_STARTD) pid 70 EXITING WITH STATUS 0
      - files:
          hub/CollectorLog: |
            05/06/24 10:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
            05/06/24 10:00:05 StartdAd     : Inserting ** "< slot1@node1.example.org , 10.1.0.21 >"
            05/06/24 10:30:00 **** Removed(1) ad(s): "< slot1_2@node1.example.org , 10.1.0.21 >"
          hub/NegotiatorLog: |
            05/06/24 10:30:40 Public ads include 1 submitter, 0 startd

- format: 2
  id: machine.stays-away
  about: pool
  means: The collector dropped an execute machine within the last week, and it has not come back.
  when:
    - machine.dropped-out
    - {fact: presence, of: line, where: {part: startd, standing: missing, length: {max: 7d}}, gives: [member, fell_silent]}
  tests:
    holds:
      - files:
          hub/CollectorLog: |
            05/06/24 10:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
            05/06/24 10:30:00 **** Removing stale ad: "< slot1@node2 , 10.1.0.31 >"
            05/06/24 10:40:00 Housekeeper:  Ready to clean old ads
    does_not:
      - files:
          hub/CollectorLog: |
            05/06/24 10:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
            05/06/24 10:30:00 **** Removing stale ad: "< slot1@node2 , 10.1.0.31 >"
            05/06/24 10:40:00 StartdAd     : Inserting ** "< slot1@node2 , 10.1.0.31 >"

- format: 2
  id: pool.has-slots
  about: pool
  means: An execute machine is in the pool.
  when: {fact: presence, within: 3650d, where: {part: startd, standing: up}}
  tests:
    holds:
      - files:
          node2/StartLog: |
            05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
            05/06/24 10:30:30 State change: benchmarks completed
    does_not:
      - files:
          node1/StartLog: |
            05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
            05/06/24 10:30:00 **** condor_startd (condor_STARTD) pid 70 EXITING WITH STATUS 0

- format: 2
  id: pool.may-have-slots
  about: pool
  means: An execute machine is in the pool, or nothing shows that it is not.
  when: {fact: presence, within: 3650d, where: {part: startd, standing: [up, unknown]}}
  tests:
    holds:
      - files:
          node2/StartLog: |
            05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
            05/06/24 10:30:30 State change: benchmarks completed
    does_not:
      - files:
          node1/StartLog: |
            05/06/24 10:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
            05/06/24 10:30:00 **** condor_startd (condor_STARTD) pid 70 EXITING WITH STATUS 0

- format: 2
  id: pool.no-slot-for-jobs
  about: pool
  means: In its last cycle, the negotiator found users with jobs and no slot at all.
  when: {event: negotiator.ads-fetched, where: {slots: 0, submitters: {min: 1}}}
  unless: [{event: negotiator.ads-fetched, of: daemon, after: 3650d}]
  says: The negotiator finds users with jobs, and not one slot.
  tests:
    holds:
      - files:
          hub/NegotiatorLog: |
            05/06/24 10:30:40 Public ads include 1 submitter, 0 startd
    does_not:
      - files:
          hub/NegotiatorLog: |
            05/06/24 10:30:40 Public ads include 1 submitter, 0 startd
            05/06/24 10:31:40 Public ads include 0 submitter, 0 startd

- format: 2
  id: pool.jobs-wait
  about: pool
  means: Jobs are idle at the end of the input.
  when:
    within: 3650d
    any:
      - {fact: job, where: {outcome: idle}}
      - {event: queue.totals, where: {idle: {min: 1}}}
  says: Jobs are waiting.
  tests:
    holds:
      - files:
          desk/sim.log: |
            000 (007.000.000) 2024-05-06 10:30:40 Job submitted from host: <10.1.0.4:9618>
            ...
    does_not:
      - files:
          pasted.txt: |
            Total for query: 2 jobs; 0 completed, 0 removed, 0 idle, 2 running, 0 held, 0 suspended
