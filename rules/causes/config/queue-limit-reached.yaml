format: 2
id: config.queue-limit-reached
title: The queue takes no more jobs
headline: The queue takes no more jobs, because of {knob|a limit}
explanation: >-
  The schedd limits the jobs in its whole queue (MAX_JOBS_SUBMITTED), of one user (MAX_JOBS_PER_OWNER) and of one submission
  (MAX_JOBS_PER_SUBMISSION). With the new jobs a limit would be passed, so none of them was queued. Held jobs count too.
symptoms: [submit-fails]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration-macros.html#MAX_JOBS_SUBMITTED
tell_apart: Compare the totals of condor_q with what "condor_config_val -dump MAX_JOBS" prints. The SchedLog names the limit.
ask_for: [schedd, tool, config]

about: job
blame: [schedd, host]
evidence:
  - states: submit.too-many-jobs
    says: The schedd refused more jobs than {knob|the limit} allows.
  - fair: {event: submit.not-queued, where: {text: {matches: "create (new )?(cluster|proc)"}}}
    unless: [job.refusal-explained]
    headline: The schedd did not take the job, perhaps because its queue is full
    says: The schedd gave the job no number. A limit on its queue is the usual reason.

explains: [submit.not-queued, submit.not-committed]

fixes:
  - title: Wait for jobs to finish, or remove those that are not needed
    when: {where: {knob: [MAX_JOBS_SUBMITTED, MAX_JOBS_PER_OWNER, {known: false}]}}
    who: owner
    role: submit
    steps:
      - {text: See how many jobs you have. Remove held ones that will never run with condor_rm., command: condor_q}
      - Submit again when there is room, in smaller batches.
  - title: Let the jobs enter the queue a few at a time
    when: {version: ">= 8.8.0"}
    who: owner
    role: submit
    submit: {max_materialize: "{ask|NUMBER}"}
    steps: ["Choose a number well below the limit, and submit again. A further job is added whenever one leaves the queue."]
    risk: The submit file may have only one queue line.
  - title: Split the submission
    when: {where: {knob: [MAX_JOBS_PER_SUBMISSION, SUBMIT_MAX_PROCS_IN_CLUSTER]}}
    who: owner
    role: submit
    steps: ["Check that the queue line makes no more jobs than you meant. Then divide them among several submissions."]
  - title: Raise the limit
    role: submit
    steps:
      - {text: See the limit and where it is set., command: "condor_config_val -v {knob|MAX_JOBS_SUBMITTED}"}
      - Raise it there, if the machine has memory to spare.
      - {use: reconfigure}
    risk: A very long queue makes the schedd slow for everyone.

healed:
  says: condor_submit prints "job(s) submitted to cluster".
  seen: [submit.accepted, job.resubmitted]
  quiet: 1h

tests:
  fires:
    - name: the limit of one user
      confidence: certain
      headline: The queue takes no more jobs, because of MAX_JOBS_PER_OWNER
      files: {pasted.txt: "ERROR: Failed to create proc\nNumber of submitted jobs would exceed MAX_JOBS_PER_OWNER\n"}
    - name: the schedd's own line
      hosts: [desk4]
      files: {desk4/SchedLog: "05/06/24 10:00:00 NewCluster(): MAX_JOBS_SUBMITTED exceeded, submit failed"}
    - {name: no reason is given, confidence: possible, files: {pasted.txt: "ERROR: Failed to create cluster"}}
  near_misses:
    - {name: the user is the reason, files: {pasted.txt: "ERROR: Failed to create cluster\nUser is disabled\n"}}
