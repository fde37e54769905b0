format: 2
id: job.concurrency-limit
title: A concurrency limit keeps the job waiting
headline: "{jobs|A job} cannot start yet: the concurrency limit {name|that it names} is used up"
explanation: >-
  The job names a concurrency limit, such as the number of licences for a program. The central manager starts only so many
  jobs with that limit at a time, however many machines are free. Nothing is broken: the job starts when one of the others
  ends. If the limit is 0, or less than one job needs, it never starts.
symptoms: [jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/cm-configuration.html#concurrency-limits
tell_apart: Run condor_userprio -long and look for ConcurrencyLimit. It shows how much of each limit is in use.
ask_for: [negotiator, config]

about: job
per: name
evidence:
  - states: {fact: idle-job, where: {reason: limit}}
    says: "The job's ad shows that {why}."
  - states: negotiator.limit-reached
    says: The negotiator passed the job over, since the limit {name|that it names} is used up.
  - strong: analyze.limit-reached
    unless: [job.not-waiting]
    says: The last time that the job was passed over, the limit {name|that it names} was used up.
  - rules-out: job.fits-no-machine
    says: "The job could not start without the limit either: {why}."

produces: [jobs-wait]

fixes:
  - title: Wait, or let other jobs with this limit end
    who: owner
    role: submit
    steps:
      - text: See who uses it.
        command: condor_q -global -constraint "JobStatus==2 && ConcurrencyLimits=!=undefined" -af ClusterId ProcId Owner ConcurrencyLimits
        version: ">= 7.9.0"
        older: condor_q -global -run
      - If the job does not need what the limit counts, take concurrency_limits out of its submit file.
  - title: Raise the limit
    role: central-manager
    when: {version: ">= 7.2", where: {name: {matches: '^[\w.]+$'}}}
    set: {"{name}_LIMIT": "{ask|NUMBER}"}
    risk: The limit protects something, such as licences or a server. Raise it only as far as that allows.

healed:
  says: The job starts.
  seen: [job.got-a-slot, match.made, match.made-unnamed]
  quiet: 30m

tests:
  fires:
    - name: the negotiator names the limit
      confidence: certain
      headline: "Job 41.0 cannot start yet: the concurrency limit solver is used up"
      files:
        NegotiatorLog: "05/06/26 10:00:00       Rejected 41.0 kim@example.org <10.1.0.4:9618>: concurrency limit solver reached"
    - name: the ads show who holds it
      jobs: ["41.0", "41.1"]
      files:
        queue.ads: &queue |
          ClusterId = 41
          ProcId = 0
          JobStatus = 1
          ConcurrencyLimits = "solver:2"
          Requirements = TARGET.HasSolver
          LastRejMatchReason = "concurrency limit solver reached"

          ClusterId = 41
          ProcId = 1
          JobStatus = 1
          ConcurrencyLimits = "solver:2"
          Requirements = TARGET.HasSolver
    - name: the analysis gives the reason
      confidence: likely
      files: {pasted.txt: "Reason for last match failure: concurrency limit reached"}
  near_misses:
    - name: the job runs by now
      files:
        pasted.txt: |
          041.000:  Job is running.
          Reason for last match failure: concurrency limit solver reached
    - name: no machine fits anyway
      files:
        queue.ads: *queue
        NegotiatorLog: "05/06/26 10:00:00       Rejected 41.0 kim@example.org <10.1.0.4:9618>: concurrency limit solver reached"
        slots.ads: |
          MyType = "Machine"
          Name = "slot1@wn1.example.org"
          Requirements = true
