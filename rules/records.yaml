# Which events fill the records of jobs, machines and calls. docs/rules.md lists the records' fields.
jobs:
  # The step of a job's life that each kind of entry in an event log is, by its number.
  entries: {submitted: [0], started: [1], requeued: [2, 4, 7, 24], held: [12], released: [13], removed: [9], ended: [5]}
  # The same for daemons' logs, the most trusted first. A `partial` one counts only for jobs that no other tells of.
  steps:
    - events:
        started: [shadow.request-accepted, shadow.request-accepted-unnamed]
        requeued: [shadow.job-requeued, shadow.job-evicted, shadow.reconnect-failed, shadow.exited]
        held: [shadow.job-held]
        removed: [shadow.job-removed]
        ended: [shadow.job-terminated]
    - events:
        started: [schedd.shadow-started, schedd.shadow-started-unnamed, schedd.shadow-reused]
        requeued: [schedd.shadow-exited]
        held: [schedd.job-held]
        released: [schedd.job-released]
        removed: [schedd.job-removed]
        ended: [schedd.shadow-exited-normally]
    - partial: true
      events: {started: [starter.job-starting], seen: [starter.job-not-started], ended: [starter.job-exited]}
      stopped_by: {signal: [1, 3, 9, 15], exit_code: [-1073741510]} # HTCondor itself ends a job so
    - partial: true
      events: {waiting: [match.rejected], seen: [match.made, match.made-unnamed]}
  # What a step's line, or its entry in an event log, says besides: for each detail, events and their field.
  details:
    exit_code: {job.exit-code: exit_code, shadow.job-terminated: exit_code, starter.job-exited: exit_code}
    signal: {job.killed: signal, shadow.job-terminated: signal, starter.job-exited: signal}
    reason: {shadow.job-held: reason, shadow.job-removed: reason, shadow.job-requeued: reason, schedd.job-held: reason,
             schedd.job-removed: reason, schedd.job-released: reason, match.rejected: reason}
    schedd: {job.submitted: peer.machine, job.submit-address: peer.machine}
    worker: {job.slot: name.machine, job.executing: peer.machine, job.execute-address: peer.machine,
             job.remote-error: name.machine, shadow.request-accepted: name.machine,
             shadow.request-accepted-unnamed: peer.machine, schedd.shadow-started: name.machine,
             schedd.shadow-started-unnamed: peer.machine, starter.job-starting: host}
    refused_by: {job.remote-error: name.machine}
    address: {job.executing: peer, job.execute-address: peer}
    owner: {schedd.shadow-started: user.user, schedd.shadow-started-unnamed: user.user, match.made: user.user,
            match.made-unnamed: user.user, match.rejected: user.user}
    node: {job.node-name: node}
    memory_used: {job.memory: used}
    memory_asked: {job.memory: asked}
    disk_used: {job.disk: used}
    disk_asked: {job.disk: asked}
  # The tables of condor_q and condor_history. For each line the first pattern that fits counts.
  tables:
    banner: '^-- (?:Schedd|Submitter): (?P<schedd>[^\n]*?)(?: @ (?P<at>\d[\d/: ]+))?[ \t]*$'
    rows:
      # -nobatch, -dag and condor_history
      - '^ {0,8}(?P<job>\d{1,10}\.\d{1,7}) +(?:\|-(?P<node>\S+)|(?P<owner>\S+)) +\d\d?/\d\d? +\d\d?:\d\d +(?P<run_time>\d{1,5}\+\d\d:\d\d:\d\d) (?P<letter>[IRHXCS<>q])\s'
      # -run
      - '^ {0,8}(?P<job>\d{1,10}\.\d{1,7}) +(?:\|-(?P<node>\S+)|(?P<owner>\S+)) +\d\d?/\d\d? +\d\d?:\d\d +(?P<run_time>\d{1,5}\+\d\d:\d\d:\d\d) +(?P<worker>\S\S+) *$'
      # -hold
      - '^ {0,8}(?P<job>\d{1,10}\.\d{1,7}) +(?:\|-(?P<node>\S+)|(?P<owner>\S+)) +\d\d?/\d\d? +\d\d?:\d\d +(?:\d+(?:/-?\d+)? +)?(?P<reason>[A-Za-z(][^\n]*)$'
      # -idle
      - '^ {0,8}(?P<job>\d{1,10}\.\d{1,7}) +(?P<owner>\S+) +(?P<universe>[A-Z][a-z]+) +\d+ +\d+ +\d+ +\S+ *$'
      # The usual form since 8.6, a line for each batch
      - '^(?P<owner>\S+) +[^\n]{1,200}? \d\d?/\d\d? +\d\d?:\d\d +(?:_|\d+) +(?P<running>_|\d{1,9}) +(?P<idle>_|\d{1,9}) +(?:(?P<held>_|\d{1,9}) +)?(?P<total>_|\d+) +(?P<job>\d{1,10}\.\d{1,7})(?:-(?P<last>\d{1,7})| \.\.\. (?P<last_job>\d{1,10}\.\d{1,7}))? *$'
    states: {I: idle, R: running, H: held, X: removed, C: ended, S: running, "<": running, ">": running, q: running}
  # The same from job ads: for each column, the first of these attributes that an ad has.
  ads:
    attributes:
      state: [JobStatus]
      owner: [Owner]
      node: [DAGNodeName]
      reason: [HoldReason, RemoveReason]
      exit_code: [ExitCode]
      signal: [ExitSignal]
      by_signal: [ExitBySignal]
      worker: [RemoteHost, LastRemoteHost]
      submitted: [QDate]
      changed: [EnteredCurrentStatus]
      runs: [NumJobStarts]
      run_time: [LastRemoteWallClockTime, RemoteWallClockTime]
      memory_used: [ResidentSetSize_RAW, ResidentSetSize] # in KB
      memory_asked: [RequestMemory]
      disk_used: [DiskUsage_RAW, DiskUsage]
      disk_asked: [RequestDisk]
      time_asked: [AllowedExecuteDuration, AllowedJobDuration, MaxRuntime]
      error: [Err]
      program: [Cmd]
      manager: [Cmd]
    states: {1: idle, 2: running, 3: removed, 4: ended, 5: held, 6: running, 7: running}
    of_runs: startd_history # the name of a file whose ads say nothing of the queue
    manager: 'condor_dagman(\.exe)?$'
  # The commands of a submit file that limit a job's time, in seconds.
  time_limits: [allowed_execute_duration, allowed_job_duration, +MaxRuntime]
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

workflows:
  # What each line of DAGMan's log says of its `node`. A line that names none is about the one before it.
  moves:
    begun: [dag.node-begun, dag.node-retried]
    queued: [dag.node-queued]
    running: [dag.node-running]
    held: [dag.node-held]
    done: [dag.job-succeeded, dag.node-skipped]
    failed: [dag.job-failed]
    removed: [dag.node-removed]
    refused: [dag.submit-failed]
    pre_failed: [dag.pre-failed]
    post_begun: [dag.post-begun]
    post_done: [dag.post-succeeded]
    post_failed: [dag.post-failed]
  lines:
    name: [dag.input]
    manager: [dag.own-job]
    fresh: [dag.fresh-start]
    counts: [dag.counts]
    report: [dag.listed-node]
    rescue: [dag.rescue-written]
    removed: [dag.removed]
    aborted: [dag.aborted-by-node, dag.aborting]
    post_ended: [job.post-script-ended] # in an event log
  # The columns of DAGMan's counts that hold the nodes which have not run.
  not_run: [Ready, Un-Ready, Futile]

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

# Reports of one moment. The events of each begin with `family`, and its text with `heading`.
checks:
  - {family: check., heading: check.report, called: The check of}
  - {family: "", heading: asked.report, called: The report of the pool's tools on}

# The settings that name HTCondor's own folders, the innermost first.
folders: [EXECUTE, SPOOL, LOCK, LOG]
