format: 2
id: job.requirements-unmatched
title: No machine meets the job's requirements
headline: No machine meets the requirements of {jobs|a job}
explanation: >-
  A job runs only on a slot that meets all of its requirements. They include what it requests, such as memory, and by
  default the same operating system as the submit machine. No slot in the pool does, so the job waits without an error.
symptoms: [jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/troubleshooting.html
tell_apart: >-
  Run condor_q -better-analyze with the job's number. A condition that matches 0 slots while others match some is the
  one to change. If every condition matches 0, the pool has no machines at all.
ask_for: [tool, submit]

about: job
per: clause
evidence:
  - strong:
      - {is: job.fits-no-machine, unless: {condition: {contains: FileSystemDomain, not: {contains: HasFileTransfer}}}}
      - {fact: idle-slot, need: optional, says: "This is the nearest that a machine has, on {worker}."}
    headline: "{jobs|A job} cannot start: {why}"
    follows: [needs-another-domain, needs-credd]
    says: "It cannot start, since {why}. {unmet|} {note|}"
  - strong:
      - {is: job.condition-unmet, unless: {clause: {contains: FileSystemDomain}}}
      - {any: [job.other-condition-met, {event: analyze.rejected-by-job, where: {count: {min: 1}}}]}
    unless: [job.fits-no-machine]
    headline: "No machine can run {jobs|the job}: none meets {clause}"
    follows: [needs-another-domain, needs-credd]
    says: The pool has slots, but none meets the condition {clause}.
  - strong: [{event: analyze.rejected-by-job, where: {count: {min: 1}}},
             {any: [{event: analyze.summary, where: {total: $count}}, analyze.no-match]}]
    unless: [{is: job.condition-unmet, of: job}]
    says: "The job's requirements reject every slot ({count} in all)."
  - fair:
      any:
        - [analyze.no-match, {event: [analyze.clause, analyze.summary, analyze.rejected-by-job], need: unless}]
        - [{event: analyze.rejected-by-job, where: {count: {min: 1}}},
           {event: [analyze.clause, analyze.summary, analyze.no-match], need: unless}]
        - [job.condition-unmet, {event: analyze.clause, need: unless, where: {step: {not: $step}}}]
        - [{is: job.condition-unmet, where: {clause: {contains: FileSystemDomain}}}, job.other-condition-met]
    unless: [job.fits-no-machine]
    says: The analysis found no slot that meets {clause|the job's requirements}.
  - fair: [{any: [match.none-found, {event: analyze.last-failure, where: {reason: no match found}}]}, unknown job.match-explained]
    says: The negotiator found no slot for job {job|the job}. It says the same when every slot is busy.
  - fair: {event: analyze.count-below, unless: {section: {contains: LocalCredd}}}
    says: No slot meets one of the job's conditions.
  - against: pool.slots-only-busy
  - against: pool.slots-without-memory
  - rules-out: job.accepts-a-machine
  - rules-out: job.saw-no-slots
  - rules-out: job.has-willing-slots
  - rules-out: {event: [analyze.rejected-by-machine, analyze.unknown-refusal], where: {count: {min: 1}}}
    says: The job's requirements accept {count} of the slots.
  - rules-out: job.not-waiting

follows: [jobs-wait]
explains: [match.none-found, match.rejected, analyze.no-match]

fixes:
  - title: Make the smallest change that lets the jobs run
    number: 2
    who: owner
    role: submit
    proposal: true
    steps: ["{change}"]
    risk: >-
      Do this only if the program can work that way. A job that uses more than it asks for is put on hold, and one that
      lacks what it needs fails.
  - title: Ask for what the machines have
    who: owner
    role: submit
    steps:
      - text: List what the machines offer. Memory is in MB and disk in KB.
        command: condor_status -af:h Machine OpSys Arch TotalCpus TotalMemory TotalDisk
        version: ">= 7.9.0"
        older: condor_status
      - text: >-
          In the submit file, change the request or requirement behind {condition|the condition that matches no slot}. Check
          its units and spelling. To run on another operating system, name that OpSys in "requirements =".
      - Remove the job and submit it again.
  - title: Let one job use a whole machine
    when: {version: ">= 7.2", where: {reason: {not: {matches: "^(too-much|none-|out-of|other-|unq|mis|never-)"}}}}
    role: execute
    steps:
      - text: If a machine is large enough but cut into small fixed slots, replace its slot settings with this.
        command: "use FEATURE : PartitionableSlot"
        version: ">= 8.5.6"
        older: |-
          NUM_SLOTS_TYPE_1 = 1
          SLOT_TYPE_1 = 100%
          SLOT_TYPE_1_PARTITIONABLE = true
      - {use: restart}
    risk: Jobs then get only the memory and processors that they request.

healed:
  says: condor_q -better-analyze shows slots that can run the job, and it starts within a few minutes.
  seen: [{event: analyze.available, where: {count: {min: 1}}}, match.made, job.got-a-slot, job.resubmitted]
  quiet: 24h

tests:
  fires:
    - name: the ads give both numbers, with the machine at its whole size
      confidence: likely
      headline: "Job 41.0 cannot start: the job asks for 20 GB of memory; the largest machine has 16 GB"
      files:
        queue.ads: &queue |
          ClusterId = 41
          ProcId = 0
          JobStatus = 1
          RequestMemory = 20480
          Requirements = TARGET.Memory >= RequestMemory
        slots.ads: |
          MyType = "Machine"
          Name = "slot1@wn1.example.org"
          PartitionableSlot = true
          Memory = 1024
          TotalSlotMemory = 16384
          Requirements = true
    - name: the analysis gives both numbers
      confidence: likely
      headline: "Job 41.0 cannot start: the job asks for 20 GB of memory; the only slot has 8 GB free"
      files:
        pasted.txt: |
          Job 41.000 defines the following attributes:
              RequestMemory = 20480 (mb)
              TARGET.Memory = 8192 (mb)
          [0]           1  TARGET.Arch == "X86_64"
          [3]           0  TARGET.Memory >= RequestMemory
    - name: one condition matches nothing
      confidence: likely
      files:
        pasted.txt: |
          [0]          12  TARGET.Arch == "X86_64"
          [3]           0  TARGET.Gpus >= RequestGpus
    - name: the old summary
      headline: No machine meets the requirements of job 31.0
      confidence: likely
      files:
        pasted.txt: |
          031.000:  Run analysis summary.  Of 14 machines,
               14 are rejected by your job's requirements
                0 are available to run your job
    - {name: one line, confidence: possible, files: {pasted.txt: "No resources matched request's constraints"}}
    - name: the count is below a long condition
      files:
        pasted.txt: |
          1   ( TARGET.HasLicenceForTheSolver && TARGET.Site == "north" )
                                                0                   REMOVE
          2   ( TARGET.Arch == "X86_64" )       12
    - name: the job then starts
      ongoing: false
      files:
        hub/NegotiatorLog: "05/06/24 14:00:00 Rejected 41.0 mia@pool.test <10.1.0.4:9618>: no match found"
        fit.log: |
          001 (041.000.000) 2024-05-06 14:10:00 Job executing on host: <10.1.0.31:9618>
          ...
    - name: only another job starts
      files:
        hub/NegotiatorLog: "05/06/24 14:00:00 Rejected 41.0 mia@pool.test <10.1.0.4:9618>: no match found"
        fit.log: |
          001 (042.000.000) 2024-05-06 14:10:00 Job executing on host: <10.1.0.31:9618>
          ...
  near_misses:
    - name: a job whose reason is known is not listed again as a guess
      confidence: likely
      files:
        pasted.txt: |
          The Requirements expression for job 041.000 reduces to these conditions:
          [0]           0  TARGET.HasSolver
          041.000:  Run analysis summary ignoring user priority.  Of 4 machines,
    - name: the ads show that the memory is only in use
      files:
        queue.ads: *queue
        NegotiatorLog: "05/06/24 14:00:00 Rejected 41.0 mia@pool.test <10.1.0.4:9618>: no match found"
        slots.ads: |
          MyType = "Machine"
          Name = "slot1@wn1.example.org"
          PartitionableSlot = true
          Memory = 1024
          TotalSlotMemory = 32768
          Requirements = true
    - name: an empty pool
      files:
        pasted.txt: |
          [0]           0  TARGET.Arch == "X86_64"
          [1]           0  TARGET.OpSys == "LINUX"
          [3]           0  TARGET.Disk >= RequestDisk
    - name: a busy pool
      files:
        pasted.txt: |
          031.000:  Run analysis summary.  Of 14 machines,
                4 are rejected by your job's requirements
               10 match but are serving users with a better priority in the pool
    - name: the memory is there, but in use
      confidence: possible
      files:
        pasted.txt: |
          The Requirements expression for job 041.000 reduces to these conditions:
          [0]          12  TARGET.Arch == "X86_64"
          [3]           0  TARGET.Memory >= RequestMemory
          041.000:  Run analysis summary.  Of 14 machines,
          14 are rejected by your job's requirements
          No machines matched the jobs's constraints
        status.txt: |
          Name          OpSys      Arch   State     Activity LoadAv Mem   ActvtyTime

          slot1@node2   LINUX      X86_64 Claimed Idle      0.000 7900  0+02:10:30
    - name: the machines offer no memory at all
      confidence: possible
      files:
        pasted.txt: |
          The Requirements expression for job 041.000 reduces to these conditions:
          [0]          12  TARGET.Arch == "X86_64"
          [3]           0  TARGET.Memory >= RequestMemory
          041.000:  Run analysis summary.  Of 14 machines,
          14 are rejected by your job's requirements
          No machines matched the jobs's constraints
        status.txt: |
          Name          OpSys      Arch   State     Activity LoadAv Mem   ActvtyTime

          slot1@node2   LINUX      X86_64 Unclaimed Idle      0.000 0  0+02:10:30
    - name: the analysis saw no slots
      files:
        pasted.txt: |
          The Requirements expression for job 041.000 reduces to these conditions:
          [3]           0  TARGET.Gpus >= RequestGpus
          041.000:  Run analysis summary.  Of 0 machines,
    - name: some slots would run the job
      files:
        pasted.txt: |
          The Requirements expression for job 041.000 reduces to these conditions:
          [0]          12  TARGET.Arch == "X86_64"
          [3]           0  TARGET.Gpus >= RequestGpus
          041.000:  Run analysis summary.  Of 14 machines,
          2 are able to run your job
    - name: the slots that suit the job refuse it
      files:
        pasted.txt: |
          The Requirements expression for job 041.000 reduces to these conditions:
          [0]          12  TARGET.Arch == "X86_64"
          [3]           0  TARGET.Gpus >= RequestGpus
          041.000:  Run analysis summary.  Of 14 machines,
          10 are rejected by your job's requirements
          4 match but reject the job for unknown reasons
    - name: the job is not waiting
      files:
        pasted.txt: |
          041.000:  Job is running.
          The Requirements expression for job 041.000 reduces to these conditions:
          [0]          12  TARGET.Arch == "X86_64"
          [3]           0  TARGET.Gpus >= RequestGpus
    - name: the file system is all that no machine meets
      confidence: possible
      files:
        pasted.txt: |
          The Requirements expression for job 041.000 reduces to these conditions:
          [0]          12  TARGET.Arch == "X86_64"
          [3]           0  TARGET.FileSystemDomain == MY.FileSystemDomain
          041.000:  Run analysis summary.  Of 14 machines,
          14 are rejected by your job's requirements
    - name: two conditions that no slot meets, and none that one does
      files:
        pasted.txt: |
          [0]           0  TARGET.Arch == "X86_64"
          [1]           0  TARGET.OpSys == "LINUX"
    - name: the closing remark, below a summary whose counts are cut out
      files:
        pasted.txt: |
          031.000:  Run analysis summary.  Of 14 machines,
          No resources matched request's constraints
    - name: only some slots are rejected
      files:
        pasted.txt: |
          041.000:  Run analysis summary.  Of 14 machines,
          4 are rejected by your job's requirements
