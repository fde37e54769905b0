# The report that asking the pool writes (docs/checking.md). `check` shows a warning as a problem, with its meaning as why.
- id: asked.report
  title: The pool was asked
  category: host
  severity: info
  daemon: tool
  quiet: true
  meaning: The lines that follow are what HTCondor's tools said on this host at one moment.
  match: ["^POOL: v1 Asked at {made}.$"]
  examples: ["POOL: v1 Asked at 2024-05-06T14:00:00+02:00."]

- id: asked.newer-format
  title: Reply in a newer format
  category: host
  severity: error
  daemon: tool
  meaning: A newer Condor Doctor wrote this report, so none of it was read. Update Condor Doctor to use it.
  match: ["^POOL: v{_:2|3|4|5|6|7|8|9} Asked at "]
  examples: ["POOL: v2 Asked at 2034-05-06T14:00:00+02:00."]

- id: asked.unknown
  title: Not asked
  category: host
  severity: info
  daemon: tool
  quiet: true
  meaning: This is not known, or not all of it.
  match:
    - "^POOL: v1 {topic:word}: Could not run {program:word}: {why}"
    - "^POOL: v1 {topic:word}: Only part of what {program:word} has to say was read."
  examples:
    - "POOL: v1 Users: Could not run condor_userprio: it is not installed."
    - "POOL: v1 Queue: Only part of what condor_q has to say was read."

- id: asked.failed
  title: A tool failed
  category: host
  severity: warning
  daemon: tool
  quiet: true
  meaning: The tool could not get what it asked for.
  match:
    - "^POOL: v1 {topic:word}: {program:word} failed with status {status:int}."
    - "^POOL: v1 {topic:word}: {program:word} failed with status {status:int}, after {seconds:int} seconds."
  examples:
    - {line: "POOL: v1 Queue: condor_q failed with status 1, after 20 seconds.", fields: {seconds: 20}}
    - {line: "POOL: v1 Queue: condor_q failed with status 1.", fields: {program: condor_q, status: 1}}
    - {line: "POOL: v1 Tools: condor_version failed with status -11.", fields: {status: -11}}

- id: asked.failed-silently
  title: A tool failed without a word
  category: host
  severity: error
  daemon: tool
  quiet: true
  meaning: The tool ended with an error and no message. It may have crashed, or lack a library.
  match: ["^POOL: v1 {topic:word}: {program:word} failed with status {status:int}, and said nothing."]
  examples: ["POOL: v1 History: condor_history failed with status -11, and said nothing."]

- id: asked.hung
  title: A tool hung
  category: host
  severity: error
  daemon: tool
  quiet: true
  meaning: The tool was stopped, since it got no answer. The daemon hangs or is overloaded, or calls to it are dropped.
  match: ["^POOL: v1 {topic:word}: {program:word} gave no answer within {seconds:number} seconds."]
  examples:
    - {line: "POOL: v1 Machines: condor_status gave no answer within 30 seconds.", fields: {topic: Machines}}

- id: asked.machines
  title: Execute machines in the pool
  category: host
  severity: info
  daemon: tool
  quiet: true
  meaning: How many machines and slots the central manager lists.
  match:
    - "^POOL: v1 Machines: Execute machines in the pool: {machines:int}. Slots: {slots:int}."
    - "^POOL: v1 Machines: Slots in the pool: {slots:int}."
  examples:
    - "POOL: v1 Machines: Slots in the pool: 12."
    - {line: "POOL: v1 Machines: Execute machines in the pool: 3. Slots: 12.", fields: {machines: 3, slots: 12}}

- id: asked.no-machines
  title: No execute machine
  category: host
  severity: info
  daemon: tool
  quiet: true
  meaning: The central manager answered, and lists no slot.
  match: ["^POOL: v1 Machines: The pool has no execute machine."]
  examples: ["POOL: v1 Machines: The pool has no execute machine."]

- id: asked.negotiator
  title: A negotiator is listed
  category: host
  severity: info
  daemon: tool
  quiet: true
  meaning: The central manager lists the daemon that matches jobs to machines.
  match: ["^POOL: v1 Negotiator: The pool has a negotiator."]
  examples: ["POOL: v1 Negotiator: The pool has a negotiator."]

- id: asked.no-negotiator
  title: No negotiator is listed
  category: host
  severity: warning
  daemon: tool
  quiet: true
  meaning: Without it no job is matched to a machine. After a restart of the collector it can be missing for a few minutes.
  match: ["^POOL: v1 Negotiator: The pool has no negotiator."]
  examples: ["POOL: v1 Negotiator: The pool has no negotiator."]

- id: asked.queue
  title: Jobs in the queue
  category: job
  severity: info
  daemon: tool
  quiet: true
  meaning: How many jobs of all users wait, run and are held.
  match: ["^POOL: v1 Queue: Jobs: {idle:int} idle, {running:int} running, {held:int} held."]
  examples:
    - {line: "POOL: v1 Queue: Jobs: 9 idle, 0 running, 10 held.", fields: {idle: 9, held: 10}}

- id: asked.held
  title: Jobs on hold
  category: job
  severity: warning
  daemon: tool
  quiet: true
  meaning: They do not run until the reason is fixed and they are released. Jobs that their owners hold are not counted.
  match: ["^POOL: v1 Queue: Jobs that HTCondor has put on hold: {count:int}."]
  examples: ["POOL: v1 Queue: Jobs that HTCondor has put on hold: 10."]

- id: asked.history
  title: Finished jobs
  category: job
  severity: info
  daemon: tool
  quiet: true
  meaning: How many of the latest finished jobs were read.
  match: ["^POOL: v1 History: Finished jobs that were read: {count:int}."]
  examples: ["POOL: v1 History: Finished jobs that were read: 200."]
