# Signs that a trouble is over. Each is looked for after the trouble's last line.

- format: 2
  id: job.finished
  about: job
  means: The job ran to its end, and its program reported no error.
  when: {event: [job.exit-code, shadow.job-terminated], where: {exit_code: 0}}

- format: 2
  id: job.got-to-its-end
  about: job
  means: The job ran to its end, however its program ended.
  when: {event: [job.terminated, shadow.job-terminated]}

- format: 2
  id: job.resubmitted
  about: pool
  means: A job that was submitted later, with the same event log, ran to its end.
  when: [{event: job.exit-code, where: {exit_code: 0, file: $file, cluster: {not: $cluster}}}, {event: job.submitted, of: job, before: 30d}]

- format: 2
  id: job.reconnected-after-lease
  about: job
  means: The shadow found the job again after a long silence, as it does once the lease is long enough.
  when: [shadow.reconnected, {event: shadow.lease-renewal, before: 1m, where: {silent_for: {min: 30m}}}]

- format: 2
  id: subject.takes-calls
  about: subject
  means: Another machine's call to it worked.
  when: {fact: call, machine: callee, where: {outcome: worked, callee: {known: true}}, unless: {caller: $subject}}

- format: 2
  id: subject.takes-reports
  about: subject
  means: Its collector took another machine's report.
  when: {event: collector.ad-inserted, unless: {name.own: true}}

- format: 2
  id: subject.reported
  about: subject
  means: The collector took a report from it.
  when:
    any:
      - {event: collector.ad-inserted, machine: name.machine, where: {name.machine: {known: true}}}
      - {event: collector.ad-inserted, of: pool, where: {address.ip: $peer.ip}}

- format: 2
  id: subject.reported-elsewhere
  about: subject
  means: Another machine's collector took a report from it.
  when: {is: subject.reported, unless: {name.own: true}}

- format: 2
  id: subject.reported-after-restart
  about: subject
  means: Another machine's collector took a report from it, just after it had started.
  when: [subject.reported-elsewhere, {event: daemon.started, of: pool, before: 2m, where: {host: $name.machine}}]

- format: 2
  id: subject.works
  about: subject
  means: The machine did the work of the daemon that had failed.
  when:
    same: side
    any:
      - {event: [starter.job-running, shadow.request-accepted, shadow.request-accepted-unnamed, match.made, match.made-unnamed]}
      - {event: job.exit-code, machine: worker, where: {worker: {known: true}}}

- format: 2
  id: subject.works-after-change
  about: subject
  means: The machine did its work after it was restarted or reconfigured.
  when: [subject.works, {event: [daemon.started, daemon.reconfigured], before: 30d}]

- format: 2
  id: subject.finishes-jobs
  about: subject
  means: A job that the machine ran or submitted came to its end.
  when:
    same: side
    any:
      - {event: [starter.job-exited, shadow.job-terminated]}
      - {event: job.exit-code, machine: worker, where: {worker: {known: true}}}

- format: 2
  id: subject.stays-up
  about: subject
  means: The daemon that had failed started again, and the machine's logs go on for minutes.
  when: {event: daemon.started, same: side, where: {daemon: [master, collector, negotiator, schedd, startd], remaining: {min: 2m}}}

- format: 2
  id: subject.starts-what-it-lacked
  about: subject
  means: Another master than the one at fault started a daemon that does work.
  when: {event: master.child-started, where: {program: {matches: "condor_(startd|schedd|collector|negotiator)"}}, unless: {pid: $pid}}

- format: 2
  id: caller.admitted
  about: machine
  means: The machine that was refused got through to the one that refused it.
  when:
    any:
      - {fact: call, machine: callee, where: {outcome: worked, caller: $callee}}
      - {event: collector.ad-inserted, where: {address.ip: $peer.ip}}

- format: 2
  id: caller.daemon-admitted
  about: machine
  means: The daemon that was refused got through.
  when: [caller.is-a-daemon, caller.admitted]

- format: 2
  id: caller.submitted
  about: machine
  means: The user who was refused has a job in the queue that was submitted just before.
  when: [{event: schedd.negotiating, where: {user: $user}}, {event: job.submitted, of: pool, before: 5m}]
