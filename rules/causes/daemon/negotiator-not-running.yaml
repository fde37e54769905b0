format: 2
id: daemon.negotiator-not-running
title: The negotiator is not running
headline: "{jobs|A job} would fit a free slot, but the pool has no negotiator"
explanation: >-
  The negotiator, on the central manager, gives waiting jobs to free machines. Without it no new job starts, although
  condor_q and condor_status work and show nothing wrong.
symptoms: [jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/introduction-admin-manual.html
tell_apart: Run condor_status -negotiator. It prints nothing if no negotiator has reported in.
ask_for: [master, negotiator, config]

about: job
evidence:
  - strong: {fact: idle-job, where: {reason: no-negotiator}}
    says: "The ads show that {why}."
  - strong: [{fact: idle-job, where: {reason: [starting, passed-over]}},
             {event: daemon.negotiator-not-found, of: pool, says: A tool found no negotiator in the pool.}]
    says: The job fits a slot that is free.

produces: [jobs-wait]
follows: [jobs-wait, daemon-not-started]

fixes:
  - title: Start the negotiator
    role: central-manager
    steps:
      - {text: See whether this lists NEGOTIATOR. Add it there if not., command: condor_config_val -v DAEMON_LIST}
      - {text: "If it is listed, run this as administrator.", command: condor_on -negotiator}
      - If it stops again, the MasterLog and the NegotiatorLog say why. Add them here.

healed:
  says: condor_status -negotiator lists one, and the jobs start.
  seen: [job.got-a-slot, {event: negotiator.cycle-started, of: pool}]

tests:
  fires:
    - name: every daemon is listed, and no negotiator
      confidence: likely
      headline: Job 41.0 would fit a free slot, but the pool has no negotiator
      files:
        queue.ads: &queue |
          ClusterId = 41
          ProcId = 0
          JobStatus = 1
          Requirements = true
        any.ads: |
          MyType = "Machine"
          Name = "slot1@wn1.example.org"
          Requirements = true

          MyType = "Collector"
          Name = "cm.example.org"

          MyType = "DaemonMaster"
          Name = "cm.example.org"
    - name: condor_userprio finds none
      confidence: likely
      files:
        queue.ads: *queue
        slots.ads: &slots |
          MyType = "Machine"
          Name = "slot1@wn1.example.org"
          Requirements = true
        pasted.txt: &none "Can't locate negotiator in local pool"
  near_misses:
    - name: only the slots are listed
      files: {queue.ads: *queue, slots.ads: *slots}
    - name: the job fits no machine anyway
      files:
        queue.ads: |
          ClusterId = 41
          ProcId = 0
          JobStatus = 1
          Requirements = TARGET.HasSolver
        slots.ads: *slots
        pasted.txt: *none
