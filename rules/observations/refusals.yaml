# Why a submission was refused, and hold reasons in a site's own words.

- format: 2
  id: job.refusal-explained
  about: file
  means: A line beside the refusal gives one of HTCondor's own reasons for it.
  when:
    event: [submit.too-many-jobs, submit.as-root, submit.other-domain, submit.requirement-unmet, submit.forbidden, sec.not-owner,
            sec.user-disabled, sec.no-user-name, sec.owner-unusable, sec.refused, auth.failed, "credmon.*", proxy.unusable,
            cred.submit-refused, file.no-space, socket.closed, "socket.*-failed"]
    within: 5s
  tests:
    holds: [{files: {pasted.txt: "ERROR: Failed to create cluster\nUser is disabled\n"}, at: create cluster}]
    does_not: [{files: {pasted.txt: "ERROR: Failed to create cluster"}, at: create cluster}]

- format: 2
  id: job.refused-at-commit
  about: file
  means: The schedd read a submission and refused it, for none of HTCondor's own reasons.
  when: submit.not-committed
  unless: [job.refusal-explained]
  tests:
    holds: [{files: {pasted.txt: "ERROR: Failed to commit job submission into the queue.\nERROR: Name a project.\n"}}]
    does_not: [{files: {pasted.txt: "ERROR: Failed to commit job submission into the queue.\nERROR: User ana is disabled\n"}}]

- format: 2
  id: job.over-quota
  about: line
  means: A write ran into a quota, outside HTCondor's own folders.
  when:
    event: file.over-quota
    where:
      daemon: {not: [master, collector, negotiator, startd, crash]}
      text: {not: {matches: '(?i)dir_\d+|[/\\](spool|log[/\\]condor|condor[/\\]log)[/\\]|job_queue|keyring|URL file|using protocol'}}
  tests:
    holds: [{files: {pasted.txt: "writing to file /home/ana/a.out: (errno 122) Disk quota exceeded"}}]
    does_not: [{files: {pasted.txt: "writing to file /scratch/dir_88/in.csv: (errno 122) Disk quota exceeded"}}]

- format: 2
  id: job.reason-known
  about: job
  means: A line gives a reason for the job's hold that the rules know.
  when:
    within: 1m
    event: [hold.*-failed, hold.bad-*, hold.container, hold.not-in-container, hold.memory, hold.disk, hold.out-of-memory,
            hold.site-limit, hold.policy, hold.time-limit, hold.machine-policy, hold.by-user, hold.missed-start, hold.macro-unexpanded,
            hold.no-*, hold.account-unusable, "transfer.*", "proxy.*", "credmon.*", "cred.*", host.memory-exhausted, file.no-space]
  tests:
    holds: [{files: {pasted.txt: 'HoldReason = "Job exceeded request_memory"'}, at: HoldReason}]
    does_not: [{files: {pasted.txt: 'HoldReason = "Not on Sundays"'}, at: HoldReason}]

- format: 2
  id: job.held-in-own-words
  about: job
  means: A hold whose reason the rules do not know, so a site or the submit file wrote it.
  when: {event: [job.held, hold.reason, shadow.job-held, schedd.job-held]}
  unless: [job.reason-known]
  tests:
    holds: [{files: {pasted.txt: 'HoldReason = "Not on Sundays"'}}]
    does_not: [{files: {pasted.txt: 'HoldReason = "via condor_hold (by user ana)"'}}]

- format: 2
  id: job.transfer-never-began
  about: job
  means: The starter could not connect back to the submit machine for the job's files, and no line says why.
  says: The execute machine could not connect back to the submit machine to fetch the job's files.
  when: transfer.not-begun
  unless: [{event: [connect.failed, auth.failed, sec.denied, sec.refused, "bug.*"], within: 1m}]
  tests:
    holds: [{files: {pasted.txt: "Error from slot1@node2: Could not initiate file transfer"}}]
    does_not:
      - files:
          node2/StarterLog.slot1: |
            05/06/24 10:00:00 (pid:88) attempt to connect to <192.0.2.4:9618> failed: timed out after 20 seconds.
            05/06/24 10:00:00 (pid:88) ERROR "Could not initiate file transfer" at line 9 in file jic_shadow.cpp
