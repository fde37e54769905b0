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
