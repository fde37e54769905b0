# Why a job finds no machine, by the negotiator and by condor_q -analyze.

- format: 2
  id: job.never-matched
  about: job
  means: The negotiator found no machine for the job, then or later.
  says: The negotiator found no machine for job {job|the job}.
  when: match.none-found
  unless: [{event: [match.made, match.made-unnamed, job.executing], after: 24h}]
  tests:
    holds:
      - files:
          hub/NegotiatorLog: |
            05/06/24 14:00:00 Rejected 41.0 mia@pool.test <10.1.0.4:9618>: no match found
            05/06/24 14:01:00 Matched 42.0 mia@pool.test <10.1.0.4:9618> preempting none <10.1.0.31:9618> slot1@node2
    does_not:
      - files:
          hub/NegotiatorLog: |
            05/06/24 14:00:00 Rejected 41.0 mia@pool.test <10.1.0.4:9618>: no match found
            05/06/24 14:01:00 Matched 41.0 mia@pool.test <10.1.0.4:9618> preempting none <10.1.0.31:9618> slot1@node2

- format: 2
  id: job.match-explained
  about: job
  means: An analysis of the job is here, or it was matched after all.
  when: {event: [analyze.clause, analyze.summary, analyze.no-match, match.made], witness: [collector, startd], within: 24h}
  tests:
    holds:
      - at: Rejected 41.0 mia@pool.test
        files:
          hub/NegotiatorLog: |
            05/06/24 14:00:00 Rejected 41.0 mia@pool.test <10.1.0.4:9618>: no match found
            05/06/24 14:01:00 Matched 41.0 mia@pool.test <10.1.0.4:9618> preempting none <10.1.0.31:9618> slot1@node2
    does_not:
      - at: Rejected 41.0 mia@pool.test
        files:
          hub/NegotiatorLog: |
            05/06/24 14:00:00 Rejected 41.0 mia@pool.test <10.1.0.4:9618>: no match found
            05/06/24 14:01:00 Matched 42.0 mia@pool.test <10.1.0.4:9618> preempting none <10.1.0.31:9618> slot1@node2

- format: 2
  id: job.condition-unmet
  about: job
  means: The analysis lists a condition of the job that no slot meets.
  when: {event: analyze.clause, where: {matched: 0}}
  tests:
    holds:
      - files: {pasted.txt: "[3]           0  TARGET.Gpus >= RequestGpus"}
    does_not:
      - files: {pasted.txt: '[0]          12  TARGET.Arch == "X86_64"'}

- format: 2
  id: job.other-condition-met
  about: job
  means: The analysis lists a condition of the job that some slot meets.
  when: {event: analyze.clause, where: {matched: {min: 1}}}
  tests:
    holds:
      - at: TARGET.Gpus >= RequestGpus
        files:
          pasted.txt: |
            The Requirements expression for job 041.000 reduces to these conditions:
            [0]          12  TARGET.Arch == "X86_64"
            [3]           0  TARGET.Gpus >= RequestGpus
    does_not:
      - at: TARGET.Gpus >= RequestGpus
        files:
          pasted.txt: |
            The Requirements expression for job 042.000 reduces to these conditions:
            [0]          12  TARGET.Arch == "X86_64"
            The Requirements expression for job 041.000 reduces to these conditions:
            [3]           0  TARGET.Gpus >= RequestGpus

- format: 2
  id: job.has-willing-slots
  about: job
  means: The analysis found slots that would run the job, now or once they are free.
  says: The job's requirements are met by {count} of the slots.
  when: {event: [analyze.available, analyze.busy], where: {count: {min: 1}}}
  tests:
    holds:
      - at: Run analysis summary.
        files:
          pasted.txt: |
            041.000:  Run analysis summary.  Of 14 machines,
            2 are able to run your job
    does_not:
      - at: Of 14 machines,
        files:
          pasted.txt: |
            041.000:  Run analysis summary.  Of 14 machines,
            0 are able to run your job
            042.000:  Run analysis summary.  Of 6 machines,
            2 are able to run your job

- format: 2
  id: job.not-waiting
  about: job
  means: The analysis says that the job is not idle.
  says: The job is {state}, so it is not waiting for a machine.
  when: analyze.not-waiting
  tests:
    holds:
      - at: TARGET.Gpus >= RequestGpus
        files:
          pasted.txt: |
            041.000:  Job is running.
            The Requirements expression for job 041.000 reduces to these conditions:
            [3]           0  TARGET.Gpus >= RequestGpus
    does_not:
      - at: TARGET.Gpus >= RequestGpus
        files:
          pasted.txt: |
            042.000:  Job is running.
            The Requirements expression for job 041.000 reduces to these conditions:
            [3]           0  TARGET.Gpus >= RequestGpus

- format: 2
  id: job.saw-no-slots
  about: job
  means: The analysis saw no slots at all.
  says: The analysis saw no slots at all. The pool is empty, which is not the job's fault.
  when: {any: [{event: analyze.summary, where: {total: 0}}, [{is: job.condition-unmet, at_least: 3}, unless job.saw-slots]]}
  tests:
    holds:
      - files:
          pasted.txt: |
            [0]           0  TARGET.Arch == "X86_64"
            [1]           0  TARGET.Disk >= RequestDisk
            [3]           0  TARGET.Gpus >= RequestGpus
    does_not:
      - files:
          pasted.txt: |
            [0]           0  TARGET.Arch == "X86_64"
            [1]           0  TARGET.Disk >= RequestDisk
            [3]           0  TARGET.Gpus >= RequestGpus
            041.000:  Run analysis summary.  Of 14 machines,

- format: 2
  id: job.saw-slots
  about: job
  means: The analysis saw at least one slot.
  when: {any: [job.other-condition-met, {event: analyze.summary, where: {total: {min: 1}}},
               {event: analyze.rejected-by-job, where: {count: {min: 1}}}]}
  tests:
    holds:
      - files: {pasted.txt: "041.000:  Run analysis summary.  Of 14 machines,"}
    does_not:
      - files: {pasted.txt: "041.000:  Run analysis summary.  Of 0 machines,"}

- format: 2
  id: job.refused-for-unknown-reasons
  about: job
  means: The analysis found slots that match the job and do not start it, and the input cannot tell why.
  when:
    - {event: analyze.unknown-refusal, where: {count: {min: 1}}}
    - {event: [sec.denied, "auth.*", "connect.*"], need: unknown, of: pool, witness: [schedd, negotiator]}
  unless: [job.has-willing-slots, {event: [analyze.not-waiting, analyze.not-considered]},
           {event: analyze.rejected-by-machine, where: {count: {min: 1}}}]
  tests:
    holds:
      - files:
          pasted.txt: |
            041.000:  Run analysis summary.  Of 14 machines,
            4 match but reject the job for unknown reasons
    does_not:
      - files:
          pasted.txt: |
            041.000:  Run analysis summary.  Of 14 machines,
            4 match but reject the job for unknown reasons
            2 are able to run your job
      - files:
          pasted.txt: |
            041.000:  Run analysis summary.  Of 14 machines,
            4 match but reject the job for unknown reasons
            041.000:  Job has not yet been considered by the matchmaker.
      - files:
          pasted.txt: |
            041.000:  Run analysis summary.  Of 14 machines,
            4 match but reject the job for unknown reasons
            4 reject your job because of their own requirements
