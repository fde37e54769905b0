# What happened to a job, and what the tools say of it.

- format: 2
  id: job.hold-codes
  about: job
  means: A hold code, with its subcode from whichever line has it.
  when: [hold.code, {event: hold.subcode, need: optional, of: file, within: 1s, gives: subcode}]

- format: 2
  id: job.hold-code-alone
  about: job
  means: A hold code, without the reason in words.
  when: job.hold-codes
  unless:
    - within: 1m
      event: [hold.exec-failed, hold.spawn-failed, hold.bad-program, hold.stream-failed, hold.iwd-failed, hold.user-log-failed,
              hold.container, hold.memory, hold.disk, hold.out-of-memory, hold.policy, hold.time-limit, hold.machine-policy,
              transfer.*-failed, transfer.no-plugin, transfer.too-large]

- format: 2
  id: job.spawn-failed-alone
  about: job
  means: The starter could not create the job's process, and the fuller hold reason is not here.
  when: {event: hold.spawn-failed, unless: {path.base: {matches: "^condor_[^e]"}}}
  unless: [{event: hold.exec-failed, within: 1m}]

- format: 2
  id: job.exec-failed-unexplained
  about: job
  means: The job's program did not start, and no line gives the system's reason.
  when: {event: hold.exec-failed, where: {errno: {known: false}}}
  unless: [{event: hold.exec-failed, within: 1m, where: {errno: {known: true}}}]

- format: 2
  id: job.read-failed-somewhere
  about: job
  means: A file of the job could not be read, and no line says on which side.
  when: {event: [transfer.read-failed, transfer.open-failed], where: {sender: {known: false}}}
  unless: [{event: transfer.read-failed, within: 1m, where: {sender: {known: true}}}]

- format: 2
  id: job.transfer-explained
  about: job
  means: A line says why a transfer of the job's files failed.
  when: {event: [transfer.*-failed, transfer.no-plugin, transfer.too-large, file.no-space, socket.*-failed, socket.closed, connect.failed,
                 "auth.*-failed", sec.denied], within: 1m}

- format: 2
  id: job.transfer-broke-unexplained
  about: job
  means: The job's event log or a tool says that a transfer failed, but not why.
  when: {event: transfer.broken, where: {daemon: {not: [shadow, starter]}}}
  unless: [job.transfer-explained]

- format: 2
  id: job.transfer-failed-unexplained
  about: job
  means: The starter got no files, and does not say why.
  when: {event: transfer.failed, where: {text: {contains: Failed to transfer files}}}
  unless: [job.transfer-explained, {event: transfer.broken, within: 1m}]

- format: 2
  id: job.got-no-input
  about: job
  means: The job's input did not arrive, so it never ran.
  says: The job never ran, since its input did not arrive.
  when: {event: transfer.broken, within: 5s, where: {direction: input}}

- format: 2
  id: path.on-a-late-drive
  about: line
  means: The path is on a drive from F to Z, as mapped shares usually are.
  when: {where: {path.drive: {matches: "[F-Z]"}}}

- format: 2
  id: job.log-drive-absent-or-full
  about: job
  means: The event log's trouble lies with its drive or the daemon's limits, not with the file.
  when:
    any:
      - path.on-a-late-drive
      - {event: hold.user-log-failed, of: line, where: {errno: [24, 28, 122]}}
      - {event: hold.user-log-failed, within: 1m, where: {errno: [24, 28, 122]}}
      - [{event: hold.user-log-failed, within: 1m}, path.on-a-late-drive]

- format: 2
  id: job.refused-its-files
  about: job
  means: The job was not allowed to use its owner's files.
  says: It was then refused the owner's files.
  when: {event: [hold.stream-failed, hold.iwd-failed], where: {text: {contains: Permission denied}}}

- format: 2
  id: job.submit-line
  about: job
  means: A line of the job's submit file.
  when: {fact: submit-setting}

- format: 2
  id: job.lease-ran-out
  about: job
  means: The shadow gave up on the job, because its lease had run out.
  says: The lease had run out, so the shadow gave up on job {job|the job}.
  when: {event: [shadow.lease-expired, shadow.reconnect-failed, job.disconnected-too-long], within: 3h, where: {text: {matches: "EXPIRED|too long"}}}

- format: 2
  id: job.reconnection
  about: job
  means: A log shows how a lost connection to the job ended.
  when: {event: [starter.reconnected, shadow.reconnected, shadow.lease-expired], witness: [shadow, starter, startd], within: 3h}

- format: 2
  id: job.starter-vanished-at-once
  about: job
  means: The starter was gone within seconds of accepting the job, and left no word.
  when:
    - shadow.starter-lost
    - {event: [shadow.request-accepted, shadow.request-accepted-unnamed], before: 5s,
       says: "The execute machine accepted job {job|the job}, so matching, security and the network all work."}
    - {event: job.not-found, after: 1m,
       says: The startd answered at once that it has no such job. The connection is fine; the starter itself is gone.}
  unless: [{event: [daemon.fatal, starter.job-running, starter.job-not-started], within: 10s, where: {daemon: starter}}]

- format: 2
  id: job.stopped-on-purpose
  about: job
  means: HTCondor or a person stopped the job.
  when: {event: ["hold.*", "evict.*", "host.*", job.aborted], witness: [starter, startd], within: 2m}

- format: 2
  id: job.eviction-explained
  about: job
  means: A line says why the job left its machine.
  when:
    event: [job.aborted, job.held, job.reconnect-failed, job.shadow-exception, job.remote-error, shadow.job-held, shadow.reconnect-failed,
            shadow.starter-lost, schedd.job-removed, schedd.job-held, daemon.shutdown-*, evict.by-policy, evict.by-claim]
    witness: startd
    within: 2m

- format: 2
  id: job.left-that-machine
  about: pool
  means: The job that was evicted at that time, if one is known.
  when: {event: [job.evicted, shadow.job-evicted], within: 10s, same: worker}

- format: 2
  id: job.never-matched
  about: job
  means: The negotiator found no machine for the job, then or later.
  says: The negotiator found no machine for job {job|the job}.
  when: match.none-found
  unless: [{event: [match.made, match.made-unnamed, job.executing], after: 24h}]

- format: 2
  id: job.match-explained
  about: job
  means: An analysis of the job is here, or it was matched after all.
  when: {event: [analyze.clause, analyze.summary, analyze.no-match, match.made], witness: [collector, startd], within: 24h}

- format: 2
  id: job.condition-unmet
  about: job
  means: The analysis lists a condition of the job that no slot meets.
  when: {event: analyze.clause, where: {matched: 0}}

- format: 2
  id: job.other-condition-met
  about: job
  means: The analysis lists a condition of the job that some slot meets.
  when: {event: analyze.clause, where: {matched: {min: 1}}}

- format: 2
  id: job.has-willing-slots
  about: job
  means: The analysis found slots that would run the job, now or once they are free.
  says: The job's requirements are met by {count} of the slots.
  when: {event: [analyze.available, analyze.busy], where: {count: {min: 1}}}

- format: 2
  id: job.not-waiting
  about: job
  means: The analysis says that the job is not idle.
  says: The job is {state}, so it is not waiting for a machine.
  when: analyze.not-waiting

- format: 2
  id: job.saw-no-slots
  about: job
  means: The analysis saw no slots at all.
  says: The analysis saw no slots at all. The pool is empty, which is not the job's fault.
  when: {any: [{event: analyze.summary, where: {total: 0}}, [{is: job.condition-unmet, at_least: 3}, unless job.saw-slots]]}

- format: 2
  id: job.saw-slots
  about: job
  means: The analysis saw at least one slot.
  when: {any: [job.other-condition-met, {event: analyze.summary, where: {total: {min: 1}}}, {event: analyze.rejected-by-job, where: {count: {min: 1}}}]}

- format: 2
  id: job.refused-for-unknown-reasons
  about: job
  means: The analysis found slots that match the job and do not start it, and the input cannot tell why.
  when:
    - {event: analyze.unknown-refusal, where: {count: {min: 1}}}
    - {event: [sec.denied, "auth.*", "connect.*"], need: unknown, of: pool, witness: [schedd, negotiator]}
  unless: [job.has-willing-slots, {event: [analyze.not-waiting, analyze.not-considered]}, {event: analyze.rejected-by-machine, where: {count: {min: 1}}}]
