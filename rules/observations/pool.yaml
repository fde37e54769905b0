# The pool as a whole.

- format: 2
  id: pool.manager
  about: pool
  means: The machine whose collector's log is here.
  when: {fact: host, where: {host.logs: collector}}

- format: 2
  id: pool.has-other-machines
  about: machine
  means: The pool has other machines, which cannot use a loopback address.
  says: The pool has other machines, which cannot use that address.
  when:
    any:
      - {event: connect.failed, after: 24h, where: {peer.loopback: false, peer.own: false}}
      - [{is: daemon.listens, of: pool, within: 30d, where: {host: {not: $host}, address.loopback: false}}]

- format: 2
  id: pool.collector-running
  about: pool
  means: A collector is running where the logs end.
  when: {fact: process, where: {daemon: collector, end: running}}

- format: 2
  id: pool.schedd-running
  about: pool
  means: A schedd is running where the logs end, and its log keeps up with its machine's.
  when: {fact: process, where: {daemon: schedd, end: running, remaining: {max: 5m}}}

- format: 2
  id: pool.schedd-stopped
  about: pool
  means: A schedd that DAEMON_LIST asks for was shut down in order, and has not started since.
  says: The schedd on {host|the machine} was shut down in order, and has not started since.
  when:
    fact: process
    where: {daemon: schedd, end: stopped, status: 0, next_start: {known: false}}
    unless: {config.DAEMON_LIST: {not: {contains: SCHEDD}}}
  unless: [{event: [master.child-exited, master.child-died], after: 365d, where: {subsystem: SCHEDD}, unless: {status: 0}}]

- format: 2
  id: pool.schedd-restarted
  about: pool
  means: A schedd started soon afterwards, so the submit machine had been down.
  when: {event: [daemon.started, schedd.job-reconnecting], after: 20m, where: {daemon: schedd}}

- format: 2
  id: pool.collector-came-back
  about: pool
  means: A collector started soon after the call, which therefore fell into a restart.
  when: {event: daemon.started, before: 5s, after: 10m, where: {daemon: collector, time: {known: true}}}

- format: 2
  id: pool.negotiating
  about: pool
  means: A negotiator is at work, or a tool could not even ask for one.
  when: {event: [negotiator.cycle-started, collector.not-contacted], witness: [negotiator, collector, master]}

- format: 2
  id: pool.has-negotiator
  about: pool
  means: Some machine runs a negotiator, or is set up to.
  when: {any: [{setting: DAEMON_LIST, where: {value: {contains: NEGOTIATOR}}}, {fact: process, where: {daemon: negotiator, end: running}}]}

- format: 2
  id: pool.negotiator-elsewhere
  about: pool
  means: A negotiator that this machine did not start is at work.
  when: [{event: [negotiator.cycle-started, schedd.negotiating, job.executing], after: 10m},
         {event: daemon.started, need: unless, of: pool, before: 10m, where: {daemon: negotiator}}]

- format: 2
  id: pool.daemon-hung
  about: pool
  means: A master saw one of its daemons hang.
  when: {event: [daemon.not-responding, master.child-killed-hung], witness: master}

- format: 2
  id: pool.worker-restarted
  about: pool
  means: HTCondor started afresh on an execute machine at about that time.
  when: {event: daemon.started, witness: [shadow, starter, startd], where: {daemon: [master, startd], role: execute}}

- format: 2
  id: pool.worker-died-and-restarted
  about: pool
  means: HTCondor on an execute machine died, and started again at that time.
  says: HTCondor on {host} died and started again at that time, which would end the connection too.
  when: [{is: pool.worker-restarted, before: 3m, after: 1m}, {fact: process, of: daemon, before: 3h, where: {end: [vanished, crashed]}}]

- format: 2
  id: pool.jobs-end
  about: pool
  means: Jobs run to their end in this pool.
  when: {event: [job.terminated, shadow.job-terminated, starter.job-exited], after: 30d}

- format: 2
  id: pool.start-always-true
  about: pool
  means: Every execute machine here accepts every job, and nothing says otherwise.
  says: START is true on every execute machine here.
  when: {setting: START, where: {role: execute, value: &always {matches: '(?i)^true$'}}}
  unless:
    - {fact: host, of: pool, where: {role: execute}, unless: {config.START: *always}}
    - {event: config.start-refused, of: pool}
    - {event: analyze.rejected-by-machine, of: pool, where: {count: {min: 1}}}
    - {event: status.slot, of: pool, where: {state: Owner}}

- format: 2
  id: setting.start-never
  about: machine
  means: An execute machine's START is false, and no other machine here accepts every job.
  when: {setting: START, where: {explicit: true, role: execute, value: {matches: '(?i)^[\s(]*(false|0)[\s)]*$'}}}
  unless: [{setting: START, of: pool, where: {role: execute, value: *always}}]

- format: 2
  id: pool.slots-only-busy
  about: pool
  means: The slots lack resources only because they are in use.
  says: The machines are busy, and the analysis counts only what they have left.
  when: [{where: {clause: {matches: "Request(Memory|Cpus|Disk)"}}}, {event: status.slot, of: pool, where: {state: Claimed}}]
  unless: [{event: status.slot, of: pool, where: {state: Unclaimed, memory: {min: 1024}}}]

- format: 2
  id: pool.slots-without-memory
  about: pool
  means: No slot offers any memory, although one is free.
  says: "{name} offers no memory although it runs nothing, so the machine is at fault."
  when: {event: status.slot, where: {state: Unclaimed, memory: 0}}
  unless: [{event: status.slot, of: file, where: {memory: {min: 1}}}]

- format: 2
  id: pool.submits-from-another-domain
  about: pool
  means: The submit machine has another UID_DOMAIN than this setting.
  says: The submit machine {host} has {value}.
  when: {setting: UID_DOMAIN, where: {role: submit, explicit: true, value: {not: $value}}}

- format: 2
  id: pool.credd-named-everywhere
  about: pool
  means: Every execute and submit machine here has a CREDD_HOST.
  says: CREDD_HOST is set, to {value}.
  when: {setting: CREDD_HOST, where: {value: {matches: "."}, role: execute}}
  unless: [{fact: host, of: pool, where: {role: [execute, submit], config.CREDD_HOST: ""}}, {event: credd.not-configured, of: pool}]

- format: 2
  id: pool.installed-outside-c
  about: pool
  means: "HTCondor on the job's execute machine is installed outside drive C:."
  says: "HTCondor is installed outside drive C:."
  when:
    any:
      - {event: startd.starter-spawning, within: 10s, where: {folder.drive: {not: C}}}
      - {event: &installed [daemon.program, daemon.config-source], within: 365d, same: worker, where: {path.drive: {not: C}, daemon: [startd, starter]}}
      - {event: *installed, of: callee, within: 365d, where: {path.drive: {not: C}}}
      - {setting: EXECUTE, where: {value.drive: {not: C}, role: execute}}

- format: 2
  id: setting.another-credd
  about: machine
  means: A machine names another credd than the central manager does.
  says: "{host} looks for stored passwords on {value}."
  when:
    - {setting: CREDD_HOST, where: {explicit: true, value: {matches: '\w'}}}
    - {setting: CREDD_HOST, of: pool, as: theirs, where: {role: central-manager, value: {matches: '\w'}, value.host: {not: $value.host}},
       says: "The central manager, {host}, names {value}."}
