# `files` are asked for when the input does not explain the symptom. `shown_by` brings it to the top of the list.

- id: wont-start
  text: HTCondor does not start, or a daemon keeps dying
  files: [master, config, crash]
  shown_by:
    any:
      - {event: master.restarting, at_least: 2}
      - {event: [config.parse-stopped, config.root-missing, file.log-not-opened]}
      - {event: daemon.fatal, where: {daemon: master}}

- id: machines-missing
  text: Machines are missing from condor_status, or come and go
  files: [collector, master, startd, config]
  shown_by:
    any:
      - {event: collector.ad-expired}
      - {event: [update.failed, name.collector-unresolved], lasting: 2m}
      - {event: sec.denied, where: {action: {matches: ^UPDATE_}}}

- id: commands-fail
  text: condor_q, condor_status or another command fails or hangs
  files: [tool, schedd, master]
  shown_by:
    event: [collector.not-contacted, collector.query-failed, daemon.schedd-not-found, daemon.schedd-not-answering]

- id: submit-fails
  text: condor_submit refuses a job
  files: [tool, submit, schedd]
  shown_by:
    event: [submit.mistake, submit.no-*, submit.empty-executable, submit.cannot-open, submit.bad-log, cred.submit-refused,
            submit.not-*, submit.too-many-jobs, submit.as-root, submit.forbidden, submit.requirement-unmet, credmon.not-stored]

- id: jobs-idle
  text: Jobs stay idle and never start
  files: [negotiator, schedd, startd, shadow]
  ask_first: true
  shown_by:
    any:
      - {event: [analyze.no-match, analyze.all-refuse]}
      - {event: queue.totals, where: {idle: {min: 1}, running: 0}}
      - event: [match.rejected, schedd.claim-failed, negotiator.schedd-unreachable]
        at_least: 2
        without: [{event: [job.executing, shadow.request-accepted*, starter.job-running], after: 30d}]

- id: jobs-held
  text: Jobs go on hold
  files: [joblog, shadow, starter]
  shown_by:
    any:
      - {event: [job.held, shadow.job-held, schedd.job-held], unless: {record: {contains: [condor_hold, "user's request"]}}}
      - {event: queue.totals, where: {held: {min: 1}}}

- id: jobs-restart
  text: Jobs start, then go back to idle or start over
  files: [joblog, shadow, startd, starter]
  shown_by:
    event: [job.reconnect-failed, job.shadow-exception, shadow.reconnect-failed, shadow.starter-lost, evict.by-policy,
      evict.by-claim]

- id: jobs-fail
  text: Jobs end at once, or give the wrong result
  files: [joblog, starter, submit]
  shown_by:
    any:
      - {event: job.killed}
      - {event: [job.exit-code, shadow.job-terminated], where: {exit_code: {not: 0}}}

- id: dag-stops
  text: A DAG stops before it is done, or does not start
  files: [dagman, dag, job-error]
  shown_by: {event: [dag.failed-list, dag.rescue-written, dag.not-parsed, dag.file-exists, dag.cannot-start, dag.log-on-nfs]}

- id: slow
  text: The pool is slow, or disturbs people at their desks
  files: [schedd, master, startd]
  shown_by: {event: [file.slow, file.lock-wait, name.slow-lookup, daemon.query-dropped, kbdd.startd-unreachable]}

- id: odd-messages
  text: Things work, but the logs show errors
  files: [master, collector, schedd]
