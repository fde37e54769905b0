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

- format: 2
  id: job.got-a-slot
  about: job
  means: The job was started. A watch of the submit machine sees that in the ShadowLog, without the job's own event log.
  when: {event: [job.executing, shadow.request-accepted]}
  tests:
    holds:
      - files:
          ShadowLog: "05/06/24 14:00:00 (41.0) (977): Request to run on slot1@wn1.example.org <10.1.0.31:9618> was ACCEPTED"
    does_not:
      - files: {queue.ads: *queue}
