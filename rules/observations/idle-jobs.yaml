# What matching jobs with slots shows. The reasons are those of rules/matching.yaml.

- format: 2
  id: job.fits-no-machine
  about: job
  means: The job's ad, or an analysis of it, shows which of its conditions no machine meets.
  when:
    fact: idle-job
    where:
      reason: [too-much, none-offered, small-slots, out-of-range, other-value, unquoted, misspelt, missing, unmet, never-true,
               never-together, slot-too-small, no-slot-has]
  tests:
    holds:
      - files:
          queue.ads: &queue |
            ClusterId = 41
            ProcId = 0
            JobStatus = 1
            Requirements = TARGET.HasSolver
          slots.ads: |
            MyType = "Machine"
            Name = "slot1@wn1.example.org"
            Requirements = true
    does_not:
      - files:
          queue.ads: *queue
          slots.ads: &fitting |
            MyType = "Machine"
            Name = "slot1@wn1.example.org"
            HasSolver = true
            Requirements = true

- format: 2
  id: job.accepts-a-machine
  about: job
  means: The ads show a machine that meets all of the job's conditions.
  says: "The job's requirements are not the reason: {why}."
  when:
    fact: idle-job
    where:
      source: ads
      reason: [closed, owner, keyboard, load, hours, policy, limit, quota, ceiling, no-negotiator, passed-over, asleep, draining,
               busy, not-yet, starting]
  tests:
    holds:
      - files: {queue.ads: *queue, slots.ads: *fitting}
    does_not:
      - files: {queue.ads: *queue}
