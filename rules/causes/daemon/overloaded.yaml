format: 2
id: daemon.overloaded
title: A daemon has more work than it can answer in time
headline: A daemon on {subject|the machine} has more work than it can answer in time
explanation: >-
  The schedd and the collector handle requests largely one after another. With too many queries, jobs or machines at
  once, some requests wait until they time out or are dropped. Scripts that run condor_q or condor_status in a loop are
  the usual reason.
symptoms: [commands-fail, slow, jobs-idle, submit-fails]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/collector.html#COLLECTOR_QUERY_WORKERS
tell_apart: >-
  Run condor_status -schedd -af Name RecentDaemonCoreDutyCycle. A value above 0.95 means overload. A busy daemon also
  keeps writing to its log and answers some of the time; a hung one does neither.
ask_for: [schedd, collector, master]

about: machine
evidence:
  - states: {event: daemon.query-dropped, where: {limit: {known: true}}}
    follows: [daemon-stalls]
    says: The collector on {host|the central manager} dropped a query because {limit} others were already waiting.
  - strong:
      any:
        - {event: daemon.duty-cycle, where: {share: {min: 0.95}}, unless: {ad: [slot, startd, master, negotiator]}}
        - {event: daemon.query-dropped, at_least: 3}
    follows: [daemon-stalls]
    says: The daemon is busy nearly all the time, and requests wait too long.
  - fair:
      any:
        - {event: [daemon.job-limit-reached, daemon.negotiation-cut-short, daemon.query-dropped]}
        - {event: daemon.workers-busy, at_least: 20}
        - [daemon.workers-busy, unknown machine.restarted]
    says: A daemon on {host|the machine} reached a limit on how much it does at once.
  - fair: machine.schedd-kept-tool-waiting
    says: condor_q got no answer from the schedd on {host|this machine} in time.
  - fair: call.schedd-never-replied
    blame: callee
    says: The schedd took the connection, but did not reply before the command gave up.
  - fair: [{event: socket.read-timeout, where: {peer: {matches: "(?i)^(schedd|collector)"}}}, unknown pool.daemon-hung]
    blame: callee
    says: No reply came in time from {peer}.
  - fair: [{event: shared-port.pass-failed, where: {text: {contains: server was busy}}}, unknown machine.restarted]
    says: The daemon behind the shared port was too busy to take a call.
  - fair: {event: sec.negotiation-cut, where: {daemon: tool, text: {contains: end classad message}}}
    says: The daemon took the command's call and did not answer, as a very busy one does.
  - weak: {event: [daemon.workers-busy, daemon.no-reply]}
    supports: true
    says: Requests had to wait their turn.

produces: [daemon-stalls, daemon-unreachable, updates-fail]
follows: [daemon-stalls, daemon-unreachable]
explains: [daemon.workers-busy, negotiator.fetch-failed]

fixes:
  - title: Raise the limit of running jobs, if the machine has memory to spare
    number: 1
    when: {where: {event: daemon.job-limit-reached}}
    steps:
      - {text: See the limit and where it is set., command: condor_config_val -v MAX_JOBS_RUNNING}
      - Raise it there and run condor_reconfig. Each running job needs a few megabytes on the submit machine.
  - title: Ask less often
    number: 2
    steps:
      - Find scripts and monitors that run condor_q or condor_status in a loop, and slow them to once a minute.
      - {text: 'To wait for jobs, read their event log instead. That costs the schedd nothing.', command: "condor_wait {ask|JOB_LOG}"}
  - title: Let the collector answer and queue more queries
    number: 3
    when: {version: ">= 8.8", where: {event: [daemon.query-dropped, daemon.workers-busy]}}
    role: central-manager
    set: {COLLECTOR_QUERY_WORKERS: 8, COLLECTOR_QUERY_WORKERS_PENDING: 200}
    risk: Each worker can use as much memory as the collector itself.
  - title: Let condor_q wait for a minute
    number: 4
    role: submit
    set: {Q_QUERY_TIMEOUT: 60}

healed:
  says: Commands answer every time and no query is dropped for an hour.
  quiet: 1h

tests:
  fires:
    - name: condor_q gives up when the pool is asked
      confidence: possible
      rank: 2
      files:
        pool-report.txt: |
          ask@ap1:~$ condor-doctor check --ask-pool
          POOL: v1 Queue: condor_q failed with status 1, after 20 seconds.
    - name: one pasted line
      confidence: certain
      files:
        pasted.txt: >-
          QueryWorker: dropping low priority query request due to max pending workers of 50 ( max 4 reserved 1 active 3 pending 50
          )
    - name: condor_q times out
      headline: A daemon on 192.0.2.7 has more work than it can answer in time
      confidence: possible
      files:
        pasted.txt: |
          -- Failed to fetch ads from: <192.0.2.7:9618> : desk4.example.org
          SECMAN:2007:Read failure during security negotiation.
    - name: the shared port finds the daemon busy
      rank: 2
      files:
        pasted.txt: >-
          SharedPortServer: server was busy, failed to connect schedd_1_2 as requested by TOOL on <192.0.2.7:4000>: Resource
          temporarily unavailable (11)
  near_misses:
    - name: a negotiator that is always at work
      files:
        negotiator.ads: |
          MyType = "Negotiator"
          Name = "hub.example.org"
          RecentDaemonCoreDutyCycle = 0.99
    - name: time to spare
      files: {pasted.txt: RecentDaemonCoreDutyCycle = 0.12}
