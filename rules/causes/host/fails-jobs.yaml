format: 2
id: host.fails-jobs
title: Jobs go wrong on one machine and not on the others
headline: Jobs fail on {subject}
explanation: >-
  The same jobs do well on other machines, so the fault is most likely in this one. It may lack a program, a library or a
  shared folder, or have other settings or faulty hardware. A machine on which jobs end at once is soon free again, so it
  can spoil a whole queue.
symptoms: [jobs-fail, jobs-restart, jobs-held]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/managing-a-job.html
tell_apart: >-
  Submit one of the jobs that went wrong again, with the line requirements = Machine != "{subject.name|MACHINE}". If it then
  does well, the machine is at fault. If not, the job is.
ask_for: [job-error, starter, config]

about: machine
blame: worker
evidence:
  - strong: {fact: odd-job, where: {manner: failed, sure: true}}
    says: &failed "{here} jobs failed on {worker}. On other machines, {elsewhere} such jobs did."
  - strong: {fact: odd-job, where: {manner: restarted, sure: true}}
    headline: Jobs have to start over on {subject}
    says: &restarted "{here} jobs went back to the queue from {worker}. On other machines, {elsewhere} such jobs did."
  - strong: {fact: odd-job, where: {manner: held, sure: true}}
    headline: Jobs go on hold on {subject}
    says: &held "{here} jobs went on hold on {worker}. On other machines, {elsewhere} such jobs did."
  - fair: {fact: odd-job, where: {manner: failed, sure: false}}
    says: *failed
  - fair: {fact: odd-job, where: {manner: restarted, sure: false}}
    headline: Jobs have to start over on {subject}
    says: *restarted
  - fair: {fact: odd-job, where: {manner: held, sure: false}}
    headline: Jobs go on hold on {subject}
    says: *held
  - fair: {fact: odd-job, where: {manner: hasty}}
    headline: Jobs end at once on {subject}
    says: >-
      {here} jobs ended within seconds on {worker}, with exit code 0. On other machines, {elsewhere} such jobs did; the rest
      took much longer.

produces: [program-fails, job-ends-early, job-lost, policy-acts]
explains: [job.killed, job.shadow-exception, job.remote-error, job.evicted, job.held, shadow.job-held, schedd.job-held,
           shadow.exited, schedd.shadow-exited, startd.starter-exited, starter.job-not-started]

fixes:
  # A finding that names the reason is given this first fix too.
  - title: Take the machine out of the pool until it is fixed
    steps:
      - text: >-
          Run this as administrator or root. The machine takes no new job, and lets those that run finish. A restart of
          HTCondor puts it back too.
        command: {windows: condor_off -peaceful -startd, linux: sudo condor_off -peaceful -startd}
        undo: {windows: condor_on -startd, linux: sudo condor_on -startd}
      - Jobs that have failed do not run again by themselves. Their owners must submit them again, or release them if held.
    risk: The pool has fewer slots meanwhile. When the machine is fixed, put it back with condor_on -startd.
  - title: Find out what differs on the machine
    steps:
      - Read the error file of job {job|that went wrong there}, and the machine's StarterLog for that time.
      - Log on to the machine and run the job's program by hand. Check its libraries, shared folders and free disk space.
      - text: Print the machine's settings, and compare them with those of a machine on which the jobs do well.
        command: condor_config_val -dump
  - title: Keep jobs off the machine, also after a restart
    set: {START: "False"}
    risk: It runs no job at all until you undo this.

healed:
  says: The same jobs run to their end on that machine, with exit code 0.
  seen:
    - {event: [job.exit-code, shadow.job-terminated], of: subject, machine: worker,
       where: {exit_code: 0, file: $file, worker: {known: true}}}
  quiet: 24h

tests:
  fires:
    - name: every job fails on one machine
      confidence: likely
      hosts: [node2]
      headline: "Jobs fail on node2 (8 of 8 jobs there, 0 of 6 elsewhere)"
      files:
        desk/ShadowLog: |
          05/06/24 10:00:00 (7.0) (40): Request to run on slot1@node1 <10.1.0.1:9618> was ACCEPTED
          05/06/24 10:00:00 (7.1) (41): Request to run on slot1@node1 <10.1.0.1:9618> was ACCEPTED
          05/06/24 10:00:00 (7.2) (42): Request to run on slot1@node1 <10.1.0.1:9618> was ACCEPTED
          05/06/24 10:00:00 (7.3) (43): Request to run on slot1@node1 <10.1.0.1:9618> was ACCEPTED
          05/06/24 10:00:00 (7.4) (44): Request to run on slot1@node1 <10.1.0.1:9618> was ACCEPTED
          05/06/24 10:00:00 (7.5) (45): Request to run on slot1@node1 <10.1.0.1:9618> was ACCEPTED
          05/06/24 10:00:00 (7.6) (46): Request to run on slot1@node2 <10.1.0.2:9618> was ACCEPTED
          05/06/24 10:00:01 (7.6) (46): Job 7.6 terminated: exited with status 3
          05/06/24 10:00:02 (7.7) (47): Request to run on slot1@node2 <10.1.0.2:9618> was ACCEPTED
          05/06/24 10:00:03 (7.7) (47): Job 7.7 terminated: exited with status 3
          05/06/24 10:00:04 (7.8) (48): Request to run on slot1@node2 <10.1.0.2:9618> was ACCEPTED
          05/06/24 10:00:05 (7.8) (48): Job 7.8 terminated: exited with status 3
          05/06/24 10:00:06 (7.9) (49): Request to run on slot1@node2 <10.1.0.2:9618> was ACCEPTED
          05/06/24 10:00:07 (7.9) (49): Job 7.9 terminated: exited with status 3
          05/06/24 10:00:08 (7.10) (50): Request to run on slot1@node2 <10.1.0.2:9618> was ACCEPTED
          05/06/24 10:00:09 (7.10) (50): Job 7.10 terminated: exited with status 3
          05/06/24 10:00:10 (7.11) (51): Request to run on slot1@node2 <10.1.0.2:9618> was ACCEPTED
          05/06/24 10:00:11 (7.11) (51): Job 7.11 terminated: exited with status 3
          05/06/24 10:00:12 (7.12) (52): Request to run on slot1@node2 <10.1.0.2:9618> was ACCEPTED
          05/06/24 10:00:13 (7.12) (52): Job 7.12 terminated: exited with status 3
          05/06/24 10:00:14 (7.13) (53): Request to run on slot1@node2 <10.1.0.2:9618> was ACCEPTED
          05/06/24 10:00:15 (7.13) (53): Job 7.13 terminated: exited with status 3
          05/06/24 10:05:00 (7.0) (40): Job 7.0 terminated: exited with status 0
          05/06/24 10:05:00 (7.1) (41): Job 7.1 terminated: exited with status 0
          05/06/24 10:05:00 (7.2) (42): Job 7.2 terminated: exited with status 0
          05/06/24 10:05:00 (7.3) (43): Job 7.3 terminated: exited with status 0
          05/06/24 10:05:00 (7.4) (44): Job 7.4 terminated: exited with status 0
          05/06/24 10:05:00 (7.5) (45): Job 7.5 terminated: exited with status 0
  near_misses:
    - name: two failures of three
      files:
        desk/ShadowLog: |
          05/06/24 10:00:00 (7.0) (40): Request to run on slot1@node1 <10.1.0.1:9618> was ACCEPTED
          05/06/24 10:00:00 (7.1) (41): Request to run on slot1@node1 <10.1.0.1:9618> was ACCEPTED
          05/06/24 10:00:00 (7.2) (42): Request to run on slot1@node1 <10.1.0.1:9618> was ACCEPTED
          05/06/24 10:00:00 (7.3) (43): Request to run on slot1@node2 <10.1.0.2:9618> was ACCEPTED
          05/06/24 10:00:01 (7.3) (43): Job 7.3 terminated: exited with status 3
          05/06/24 10:00:02 (7.4) (44): Request to run on slot1@node2 <10.1.0.2:9618> was ACCEPTED
          05/06/24 10:00:03 (7.4) (44): Job 7.4 terminated: exited with status 3
          05/06/24 10:00:04 (7.5) (45): Request to run on slot1@node2 <10.1.0.2:9618> was ACCEPTED
          05/06/24 10:05:00 (7.0) (40): Job 7.0 terminated: exited with status 0
          05/06/24 10:05:00 (7.1) (41): Job 7.1 terminated: exited with status 0
          05/06/24 10:05:00 (7.2) (42): Job 7.2 terminated: exited with status 0
          05/06/24 10:05:00 (7.5) (45): Job 7.5 terminated: exited with status 0
