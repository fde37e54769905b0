id: job.requirements-unmatched
title: No machine meets the job's requirements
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

evidence:
  - weight: strong
    when:
      event: analyze.clause
      where: {matched: 0}
      unless: {clause: {contains: FileSystemDomain}}
      with: [{any: [{event: [analyze.clause], where: {matched: {min: 1}}}, {event: analyze.rejected-by-job, where: {count: {min: 1}}}]}]
      without:
        - &suits {event: [analyze.available, analyze.busy, analyze.rejected-by-machine, analyze.unknown-refusal], where: {count: {min: 1}}}
        - &not-idle {event: analyze.not-waiting}
    says: The pool has slots, but none meets the condition {clause}.
  - weight: strong
    when:
      event: analyze.rejected-by-job
      where: {count: {min: 1}}
      with: [{any: [{event: analyze.summary, where: {total: $count}}, {event: analyze.no-match}]}]
      without: [{event: analyze.clause, where: {matched: 0}}, *suits, *not-idle]
    says: All {count} slots are rejected by the job's requirements.
  - weight: fair
    when:
      any:
        - {event: analyze.no-match, without: [{event: [analyze.clause, analyze.summary, analyze.rejected-by-job]}]}
        - {event: analyze.rejected-by-job, where: {count: {min: 1}}, without: [{event: [analyze.clause, analyze.summary, analyze.no-match]}]}
        - {event: analyze.clause, where: {matched: 0}, without: [{event: analyze.clause, where: {step: {not: $step}}}]}
        - event: analyze.clause
          where: {matched: 0, clause: {contains: FileSystemDomain}}
          with: [{event: analyze.clause, where: {matched: {min: 1}}}]
      without: [*suits, *not-idle]
    says: The analysis found no slot that meets {clause|the job's requirements}.
  - weight: fair
    when:
      any:
        - {event: match.none-found}
        - {event: analyze.last-failure, where: {reason: no match found}}
      without:
        - {event: [analyze.clause, analyze.summary, analyze.no-match, match.made]}
        - {fact: log, where: {daemon: [collector, startd]}}
    says: The negotiator found no slot for job {job|the job}. It says the same when every slot is busy.
  - weight: fair
    when:
      event: analyze.count-below
      unless: {section: {contains: LocalCredd}}
      without: [{event: [analyze.available, analyze.busy], where: {count: {min: 1}}}]
    says: No slot meets one of the job's conditions.
  - weight: against
    when: {event: status.slot, where: {state: Claimed}, with: [{event: analyze.clause, where: {matched: 0, clause: {matches: "Request(Memory|Cpus|Disk)"}}}],
           without: [{event: status.slot, where: {state: Unclaimed, memory: {min: 1024}}}]}
    says: The machines are busy, and the analysis counts only what they have left.
  - weight: against
    when: {event: status.slot, where: {state: Unclaimed, memory: 0}, without: [{event: status.slot, where: {memory: {min: 1}}}]}
    says: "{name} offers no memory although it runs nothing, so the machine is at fault."
  - weight: rules-out
    when:
      any:
        - {event: analyze.summary, where: {total: 0}}
        - {event: analyze.clause, where: {matched: 0}, at_least: 3}
      without:
        - {event: analyze.clause, where: {matched: {min: 1}}}
        - {event: analyze.summary, where: {total: {min: 1}}}
        - {event: analyze.rejected-by-job, where: {count: {min: 1}}}
    says: The analysis saw no slots at all. The pool is empty, which is not the job's fault.
  - weight: rules-out
    when: {event: [analyze.available, analyze.busy], where: {count: {min: 1}}}
    says: "{count} slots do meet the job's requirements."

explains: [match.none-found, match.rejected, analyze.no-match]

fixes:
  - title: Ask for what the machines have
    role: submit
    steps:
      - text: List what the machines offer. Memory is in MB and disk in KB.
        command: condor_status -af:h Machine OpSys Arch TotalCpus TotalMemory TotalDisk
        version: ">= 7.9.0"
        older: condor_status
      - >-
        In the submit file, change the request or requirement behind {clause|the condition that matches no slot}. Check
        its units and spelling. To run on another operating system, name that OpSys in "requirements =".
      - Remove the job and submit it again.
  - title: Let one job use a whole machine
    when: {version: ">= 7.2"}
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
  seen: {event: analyze.available, where: {count: {min: 1}}}

tests:
  fires:
    - name: one condition matches nothing
      confidence: likely
      files:
        pasted.txt: |
          [0]          12  TARGET.Arch == "X86_64"
          [3]           0  TARGET.Gpus >= RequestGpus
    - name: the old summary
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
  near_misses:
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
