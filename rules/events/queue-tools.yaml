# What condor_q, condor_q -better-analyze and condor_status print when they work.

- id: queue.totals
  title: Jobs in the queue
  category: job
  severity: info
  meaning: How many jobs are waiting, running and held.
  quiet: true
  match:
    - "{jobs:int} jobs; {completed:int} completed, {removed:int} removed, {idle:int} idle, {running:int} running, {held:int} held"
    - "{jobs:int} jobs; {idle:int} idle, {running:int} running, {held:int} held"
  examples:
    - line: "Total for query: 7 jobs; 0 completed, 0 removed, 4 idle, 2 running, 1 held, 0 suspended"
      fields: {idle: 4, held: 1}
    - 3 jobs; 3 idle, 0 running, 0 held

- id: analyze.clause
  title: A requirement and its slots
  category: job
  severity: info
  meaning: One condition of the job's requirements, and how many slots meet it. In an empty pool every condition shows 0.
  quiet: true
  match:
    - "^[{step:int}] {matched:int} {clause}"
    - "^{step:int} ( {clause} ) {matched:int}$"
    - "^{step:int} ( {clause} ) {matched:int} {_:REMOVE|MODIFY}"
    - "^{step:int} ( {clause} ){matched:int} {_:REMOVE|MODIFY}"
  examples:
    - line: "[5]           0  TARGET.Memory >= RequestMemory"
      fields: {matched: 0, clause: TARGET.Memory >= RequestMemory}
    - line: 2   ( TARGET.Arch == "X86_64" )       12
      fields: {matched: 12}
    - line: 1   ( target.OpSys == "WINNT51" )     0        MODIFY TO "WINNT61"
      fields: {matched: 0}
    - 1   ( ( 1024 * target.Memory ) >= 90000 )0        REMOVE

- id: analyze.count-below
  title: Slots for a long requirement
  category: job
  severity: info
  meaning: Older releases print how many slots meet a long condition on the line below it. Here none does.
  quiet: true
  match:
    - "^0 {_:REMOVE|MODIFY}"
  examples:
    - "                                      0                   REMOVE"
    - "                                      0                   MODIFY TO 2048"

- id: analyze.not-waiting
  title: The job is not waiting
  category: job
  severity: info
  meaning: The analysed job is not idle, so the counts of matching slots say nothing about it.
  quiet: true
  match:
    - "^{job:job}: {_:Job|Request} is {state:running|held|completed|removed|being serviced}"
  examples:
    - line: "031.000:  Job is running."
      fields: {state: running}

- id: analyze.request
  title: What the job asks for
  category: job
  severity: info
  meaning: The amount of a resource that the analysed job requests.
  quiet: true
  match:
    - "^Request{resource:Memory|Disk|Cpus|GPUs} = {amount:int}"
  examples:
    - line: RequestMemory = 4096 (mb)
      fields: {resource: Memory, amount: 4096}

- id: analyze.summary
  title: Slots considered
  category: job
  severity: info
  meaning: How many slots the analysis compared the job with.
  quiet: true
  match:
    - "Of {total:int} slots on {machines:int} machines,"
    - "Of {total:int} machines,"
  examples:
    - line: "031.000:  Run analysis summary ignoring user priority.  Of 8 slots on 2 machines,"
      fields: {total: 8}
    - line: "031.000:  Run analysis summary.  Of 14 machines,"
      fields: {total: 14}

- id: analyze.rejected-by-job
  title: Slots that the job refuses
  category: job
  severity: info
  meaning: How many slots do not meet the job's requirements.
  quiet: true
  match:
    - "{count:int} slots are rejected by your job's requirements"
    - "{count:int} are rejected by your job's requirements"
  examples:
    - 3 slots are rejected by your job's requirements
    - line: 14 are rejected by your job's requirements
      fields: {count: 14}

- id: analyze.rejected-by-machine
  title: Slots that refuse the job
  category: job
  severity: info
  meaning: How many slots suit the job, but refuse it by their START policy.
  quiet: true
  match:
    - "{count:int} slots reject your job because of their own requirements"
    - "{count:int} reject your job because of their own requirements"
  examples:
    - 2 slots reject your job because of their own requirements
    - line: 5 reject your job because of their own requirements
      fields: {count: 5}

- id: analyze.busy
  title: Slots that suit but are busy
  category: job
  severity: info
  meaning: How many slots suit the job and are doing other work. The job waits its turn.
  quiet: true
  match:
    - "{count:int} match and are already running your jobs"
    - "{count:int} match but are serving"
    - "{count:int} match but will not currently preempt their existing job"
    - "{count:int} slots would match if drained"
  examples:
    - line: 4 match and are already running your jobs
      fields: {count: 4}
    - 6 match but are serving other users
    - 2 match but will not currently preempt their existing job
    - 2 slots would match if drained

- id: analyze.offline
  title: Slots that suit but sleep
  category: job
  severity: info
  meaning: How many slots suit the job and are powered down.
  quiet: true
  match:
    - "{count:int} match but are currently offline"
  examples:
    - 2 match but are currently offline

- id: analyze.unknown-refusal
  title: Slots that suit but do not run it
  category: job
  severity: info
  meaning: How many slots suit the job and still have not taken it. The reason lies in the daemons' logs.
  quiet: true
  match:
    - "{count:int} match but reject the job for unknown reasons"
  examples:
    - 2 match but reject the job for unknown reasons

- id: analyze.available
  title: Slots that could run the job
  category: job
  severity: info
  meaning: How many slots suit the job and accept it.
  quiet: true
  match:
    - "{count:int} are able to run your job"
    - "{count:int} are available to run your job"
    - "{count:int} slots match and are willing to run your job"
  examples:
    - line: 1 are able to run your job
      fields: {count: 1}
    - 0 are available to run your job
    - 3 slots match and are willing to run your job

- id: analyze.no-match
  title: No machine suits the job
  category: job
  severity: warning
  meaning: No slot that the collector knows meets the job's requirements.
  match:
    - No machines matched the job
    - No resources matched request's constraints
  examples:
    - No machines matched the jobs's constraints
    - No resources matched request's constraints

- id: analyze.all-refuse
  title: Every machine refuses the job
  category: job
  severity: warning
  meaning: The machines that suit the job all refuse it by their own policy.
  match:
    - did not match any resource's constraints
    - Job did not match any machines
  examples:
    - Request 31.0 did not match any resource's constraints
    - Job did not match any machines's constraints

- id: analyze.not-considered
  title: Job not yet negotiated
  category: job
  severity: info
  meaning: The negotiator has not looked at this job. That is normal for the first minute.
  match:
    - has not yet been considered by the matchmaker
  examples:
    - "031.000:  Job has not yet been considered by the matchmaker."

- id: analyze.last-failure
  title: Why the last match failed
  category: job
  severity: info
  meaning: The negotiator's reason for passing the job over. "no match found" is also what a full pool says.
  quiet: true
  match:
    - "Reason for last match failure: {reason}"
  examples:
    - line: "Reason for last match failure: no match found"
      fields: {reason: no match found}

- id: status.slot
  title: A slot in condor_status
  category: job
  severity: info
  meaning: A slot that the collector knows, with its state.
  quiet: true
  match:
    - "^{name:word} {opsys:word} {arch:word} {state:Owner|Unclaimed|Claimed|Matched|Preempting|Drained|Backfill} {activity:word} {load:number} {memory:int}"
  examples:
    - line: slot1@node4.example.org LINUX      X86_64 Unclaimed Idle      0.000 7900  0+02:10:30
      fields: {state: Unclaimed, memory: 7900}

- id: status.time-negative
  title: Impossible activity time
  category: host
  severity: warning
  meaning: condor_status worked out a time below zero for a slot, so two clocks disagree.
  match:
    - "^{name:word} {_} {_:Idle|Busy} {_}[?????]"
  examples:
    - "slot1@node2 LINUX X86_64 Unclaimed Idle 0.000 1024 [?????]"

- id: status.totals
  title: Slots in the pool
  category: job
  severity: info
  meaning: How many slots the collector knows, by state.
  quiet: true
  match:
    - "^Total {total:int} {owner:int} {claimed:int} {unclaimed:int} {matched:int} {preempting:int}"
  examples:
    - line: Total    12     2       7         3       0          0      0
      fields: {total: 12, owner: 2, unclaimed: 3}
