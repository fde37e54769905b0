# Which events fill the records of jobs, machines, calls and changes. docs/rules.md lists the records' fields.
jobs:
  # The state that each event leaves its job in.
  states:
    idle: [job.submitted, job.released, job.evicted, job.shadow-exception, job.reconnect-failed, schedd.job-released,
           shadow.job-requeued]
    running: [job.executing, shadow.request-accepted, shadow.request-accepted-unnamed]
    held: [job.held, shadow.job-held, schedd.job-held]
    removed: [job.aborted, schedd.job-removed, shadow.job-removed]
    ended: [job.exit-code, job.killed, shadow.job-terminated]
  # The field that names the machine on which the job runs.
  placed_by:
    job.executing: peer.machine
    job.slot: name.machine
    job.remote-error: name.machine
    job.reconnect-target: name.machine
    shadow.request-accepted: name.machine
    shadow.request-accepted-unnamed: peer.machine
  # These name the submit machine as their peer.
  submitted_by: [job.submitted]
  # This has the fields `slot` and `job`.
  given_to_slot: startd.job-received
  # In what tools print: a line about one job, and a line that begins a section about one. The group is the job's id.
  line: '^\s{0,8}(\d{1,10}\.\d{1,7})\s+[A-Za-z_]\S*\s+\d\d?/\d'
  section: '^(?:The Requirements expression for job |Job )(\d{1,10}\.\d{3,7}) |^(\d{3,10}\.\d{3,7}): '

machines:
  # These give a machine's `name` together with its address, `peer`.
  named_by: [match.made, schedd.claim-failed, shadow.request-accepted, job.reconnect-target, job.executing, job.submitted]

# The caller is the writer of the line and the callee its peer, unless other fields are named.
calls:
  - {outcome: failed, events: [connect.failed, connect.gave-up]}
  - {outcome: denied, events: [sec.denied], caller: peer.machine, callee: host}
  - {outcome: worked, events: [shadow.request-accepted, shadow.request-accepted-unnamed]}
  - {outcome: worked, events: [startd.activation], caller: peer.machine, callee: host}
  - {outcome: worked, events: [collector.ad-inserted, collector.ad-updated], caller: name.machine, callee: host}
  - {outcome: worked, events: [match.made, match.made-unnamed], callee: schedd.machine}

# With `differs`, a line counts only if that field has another value than the time before.
changes:
  - {kind: restart, events: [daemon.started], daemons: [master]}
  - {kind: reconfiguration, events: [daemon.reconfigured], daemons: [master]}
  - {kind: upgrade, events: [daemon.version], daemons: [master], differs: release}
  - {kind: new-address, events: [daemon.address], daemons: [master], differs: address.ip}

# The events of a check's report begin with `family`, and each report with `heading`.
checks: {family: check., heading: check.report}

# The settings that name HTCondor's own folders, the innermost first.
folders: [EXECUTE, SPOOL, LOCK, LOG]
