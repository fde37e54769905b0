format: 2
id: job.share-used-up
title: The job's group or user has used its share of the pool
headline: "{jobs|A job} cannot start yet: {why|the group has used its quota}"
explanation: >-
  The admin can give a group a quota, or a user a ceiling. Once their running jobs reach it, the central manager starts no
  more of theirs, even while machines are free. Nothing is broken: the job starts when one of their other jobs ends.
symptoms: [jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/cm-configuration.html#accounting-groups-with-hierarchical-group-quotas
tell_apart: Run condor_userprio -quotas. It shows each group's quota and how much of it is in use.
ask_for: [negotiator, config]

about: job
per: name
evidence:
  - strong: {fact: idle-job, where: {reason: [quota, ceiling]}}
    says: "A machine that fits is free, but {why}."
  - fair: {event: [match.rejected, analyze.last-failure], where: {reason: {contains: group quota exceeded}}}
    says: The negotiator passed the job over, since its group has used its quota.

produces: [jobs-wait]

fixes:
  - title: Wait for the other jobs to end
    who: owner
    role: submit
    steps:
      - {text: See what each user and group is using., command: condor_userprio -all}
  - title: Let the group use machines that nobody else wants
    role: central-manager
    when: {version: ">= 7.6", where: {reason: {not: ceiling}}}
    set: {"GROUP_ACCEPT_SURPLUS_{name|GROUP}": "true"}
    risk: The group's jobs can then fill the pool, and others wait until those jobs end.
  - title: Take the user's ceiling away
    role: central-manager
    when: {version: ">= 8.9.8", where: {reason: ceiling}}
    steps:
      - text: Run this as administrator. A number in place of -1 sets another ceiling.
        command: condor_userprio -setceiling {name|USER} -1
    risk: Somebody set the ceiling on purpose. Without it, the user's jobs can fill the pool.

healed:
  says: The job starts.
  seen: [job.got-a-slot, match.made, match.made-unnamed]
  quiet: 30m

tests:
  fires:
    - name: the group is at its quota, and a machine is free
      confidence: likely
      headline: "Job 41.0 cannot start yet: the group physics uses 2 of its quota of 2 cores, and may not take more"
      files:
        queue.ads: &queue |
          ClusterId = 41
          ProcId = 0
          JobStatus = 1
          AcctGroup = "physics"
          Requirements = true
        slots.ads: &slots |
          MyType = "Machine"
          Name = "slot1@wn1.example.org"
          Requirements = true
        users.ads: |
          Name = "physics"
          PriorityFactor = 1000.0
          EffectiveQuota = 2.0
          WeightedResourcesUsed = 2.0
          SurplusPolicy = "no"
    - name: an old negotiator says so
      confidence: possible
      files:
        NegotiatorLog: "05/06/12 10:00:00       Rejected 41.0 physics.kim@example.org <10.1.0.4:9618>: group quota exceeded"
  near_misses:
    - name: the group has room
      files:
        queue.ads: *queue
        slots.ads: *slots
        users.ads: |
          Name = "physics"
          PriorityFactor = 1000.0
          EffectiveQuota = 4.0
          WeightedResourcesUsed = 2.0
          SurplusPolicy = "no"
        NegotiatorLog: "05/06/26 10:00:00       Rejected 41.0 physics.kim@example.org <10.1.0.4:9618>: insufficient priority"
