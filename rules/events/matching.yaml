# More of what condor_q -better-analyze prints.

- id: analyze.offer
  title: What the slot has
  category: job
  severity: info
  meaning: The amount of a resource that a slot has free. The analysis lists it where it looks at only one slot.
  quiet: true
  match:
    - "^TARGET.{resource:Memory|Disk|Cpus|GPUs} = {amount:int}"
  examples:
    - line: "    TARGET.Memory = 7680 (mb)"
      fields: {resource: Memory, amount: 7680}

- id: analyze.limit-reached
  title: A concurrency limit was used up
  category: job
  severity: info
  meaning: The negotiator last passed the job over because a limit that it names was used up.
  match:
    - "Reason for last match failure: concurrency limit {name} reached"
    - "Reason for last match failure: concurrency limit reached"
  examples:
    - line: "Reason for last match failure: concurrency limit solver reached"
      fields: {name: solver}
    - "Reason for last match failure: concurrency limit reached"

# And the negotiator.

- id: negotiator.limit-reached
  title: A concurrency limit is used up
  category: job
  severity: warning
  meaning: The negotiator gave the job no slot in this round, because a limit that it names is used up.
  marks: [job-step]
  match:
    - "Rejected {job:job} {user:word} {schedd:word}: concurrency limit {name} reached"
  examples:
    - line: "Rejected 41.0 alice@example.org <192.0.2.11:9618>: concurrency limit solver reached"
      fields: {job: "41.0", name: solver}
