format: 2
id: job.submit-as-root
title: The job is submitted as root
headline: A job was submitted as root, which may not own jobs
explanation: >-
  HTCondor takes no jobs from user 0 or group 0, since they could take over every machine that they run on. This happens
  with sudo, in a root shell, and in containers, where root is the usual user.
symptoms: [submit-fails]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/submitting-a-job.html
tell_apart: Run "id" where you ran condor_submit. Neither uid nor gid may be 0.
ask_for: [tool, schedd]

about: job
blame: [schedd, host]
evidence:
  - states: submit.as-root
    says: The job was submitted as root, or by an account whose group is root.

explains: [submit.not-committed, submit.not-queued, sec.not-owner, sec.owner-unusable]

fixes:
  - title: Submit as an ordinary user
    who: owner
    role: submit
    steps:
      - {text: Log in with an ordinary account. This must show a uid and a gid other than 0., command: id, platform: linux}
      - Put the job's files in a folder of that account, and submit again without sudo.
      - In a container, start it with an ordinary user and group, as with "--user 1000:1000".
  - title: Make an ordinary account, if the machine has none
    role: submit
    steps:
      - {text: Make it. Put a name in place of USER., command: "sudo useradd -m {ask|USER}", platform: linux}
      - Let a service that submits jobs run under that account.

healed:
  says: condor_submit prints "job(s) submitted to cluster".
  seen: [submit.accepted, job.resubmitted]
  quiet: 24h

tests:
  fires:
    - name: condor_submit refuses
      confidence: certain
      files: {pasted.txt: "ERROR: Submitting jobs as user/group 0 (root) is not allowed for security reasons."}
    - name: the schedd refuses
      files: {pasted.txt: "ERROR: Failed to create new User record for root@example.org.\nThe given user is not allowed to own jobs\n"}
  near_misses:
    - {name: another account, files: {pasted.txt: "ERROR: Failed to create new User record for rooney@example.org."}}
