format: 2
id: config.start-policy-refuses
title: The machine's START policy refuses the jobs
headline: The START policy of {subject|the execute machines} refuses {jobs|jobs}
explanation: >-
  Each machine decides with its START expression which jobs it takes, and when. The desktop policy, for one, waits until
  nobody has touched the keyboard for 15 minutes. Here the job would accept the machine, but START is not true, so the
  job waits. Nothing is logged as an error.
symptoms: [jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html
tell_apart: >-
  Run condor_q -better-analyze -reverse -machine NAME with the job's id. It shows which part of that machine's START
  expression is false.
ask_for: [tool, config, startd]

about: machine
evidence:
  - strong: {fact: idle-slot, where: {reason: [closed, owner, keyboard, load, hours, policy]}}
    blame: worker
    headline: "{jobs|A job} cannot start: {why}"
    says: "{why}. {note|}"
  - fair: {fact: idle-slot, where: {reason: busy, slot_reason: [closed, policy]}}
    blame: worker
    headline: "{subject|A machine} stands idle while jobs wait: {why}"
    says: "The other machines that fit are busy, and {why}."
  - strong: {event: analyze.rejected-by-machine, where: {count: {min: 1}}}
    unless: [job.has-willing-slots, job.not-waiting]
    blame: []
    says: "{count} of the slots that the job would accept refuse it by their own policy, and none is left."
  - fair: {event: analyze.rejected-by-machine, where: {count: {min: 1}}}
    unless: [job.not-waiting]
    blame: []
    says: The analysis puts the refusal on the machines' side.
  - fair: analyze.all-refuse
    unless: [{event: [analyze.summary, analyze.rejected-by-machine], of: job}]
    blame: []
    says: The analysis says that no machine's policy accepts the job.
  - strong: [setting.start-never, {is: job.never-matched, of: pool}]
    says: START is {value} on {host}, so it takes no job at all.
  - fair: setting.start-never
    says: With this line {host} offers its slots and refuses every job.
  - fair: [{setting: START, where: {role: execute, raw: {not: {matches: '(?i)^[\s(]*(true|false|0|1)?[\s)]*$'}}}},
           {is: job.never-matched, of: pool}]
    unless: [{event: [match.made, match.made-unnamed, job.executing], of: pool}, {fact: idle-job, of: pool, where: {source: ads}}]
    says: "{host} takes a job only while this is true: {raw}"
  - fair: config.start-refused
    unless: [{is: machine.got-a-job, after: 24h}]
    says: The startd on {host} turned a job down because START was not true for it.
  - fair: {event: startd.state-reason, where: {reason: {matches: '(?i)^(IS_OWNER is true|START is false)'}}}
    unless: [{event: startd.state-changed, after: 24h, where: {old: Owner, new: [Unclaimed, Claimed, Matched]}},
             machine.told-to-stop]
    says: "{host} went into the Owner state, in which it takes no jobs, and stayed there."
  - fair: {event: status.slot, where: {state: Owner}}
    unless: [{event: status.slot, of: file, where: {state: {not: Owner}}}]
    blame: name.machine
    says: condor_status shows {name} in the Owner state, which means that its policy allows no job now.
  - rules-out: pool.start-always-true
    unless: [{fact: idle-slot, of: pool}]

produces: [setting-wrong, jobs-wait]
follows: [policy-unusable]
explains: [schedd.claim-refused, shadow.request-refused, startd.claim-failed]

fixes:
  - title: Let the machine take jobs
    role: execute
    from: {is: setting.start-never, same: host}
    set: {START: "true"}
    risk: Somebody may have closed the machine on purpose. Jobs then also run while someone works at it.
  - title: Change the policy so that it takes these jobs
    role: execute
    steps:
      - {text: See the policy and the file that sets it., command: condor_config_val -v START}
      - Change the part that shuts these jobs out, {condition|which the analysis shows}. A job attribute that START tests must be set in the submit file.
      - {use: reconfigure}
  - title: Let the machine take jobs at any time
    role: execute
    set: {START: "true"}
    risk: Jobs then also run while someone works at the machine, and any limit on whose jobs it takes is gone.

healed:
  says: condor_status shows the slots as Claimed, and the jobs run.
  seen: [{is: machine.got-a-job, of: subject}, {event: shadow.request-accepted, machine: worker, of: subject}]

tests:
  fires:
    - name: the ads show the part of START that refuses, whatever the files say
      confidence: likely
      hosts: [wn1]
      headline: >-
        Job 41.0 cannot start: START on wn1 takes only some users' jobs: it needs TARGET.Owner == "kim", but Owner is "mia"
      files:
        wn1/condor_config: "DAEMON_LIST = MASTER, STARTD\nSTART = true"
        ap/queue.ads: &queue |
          ClusterId = 41
          ProcId = 0
          JobStatus = 1
          Owner = "mia"
          Requirements = true
        ap/slots.ads: |
          MyType = "Machine"
          Name = "slot1@wn1.example.org"
          Machine = "wn1.example.org"
          Requirements = START
          Start = Memory > 0 && TARGET.Owner == "kim"
          Memory = 1024
    - name: one machine is busy, and the other closed
      confidence: possible
      files:
        queue.ads: *queue
        slots.ads: |
          MyType = "Machine"
          Name = "slot1@wn1.example.org"
          Requirements = START
          Start = false

          MyType = "Machine"
          Name = "slot1@wn2.example.org"
          State = "Claimed"
          Requirements = true
    - name: one pasted line
      confidence: possible
      files: {pasted.txt: "slot1: Slot requirements not satisfied."}
    - name: the analysis blames the machines
      confidence: likely
      files:
        pasted.txt: |
          041.000:  Run analysis summary.  Of 6 machines,
                0 are rejected by your job's requirements
                6 reject your job because of their own requirements
                0 are available to run your job
    - name: every slot belongs to its owner
      headline: The START policy of desk4.example.net refuses jobs
      files: {pasted.txt: "slot1@desk4.example.net WINDOWS X86_64 Owner Idle 0.120 4096 0+02:10:04"}
    - name: the machine then takes a job
      ongoing: false
      files:
        node2/StartLog: |
          05/06/24 14:00:00 slot1: State change: IS_OWNER is TRUE
          05/06/24 14:30:00 slot1: Got activate_claim request from shadow (10.1.0.4)
    - name: only another machine takes a job
      files:
        node2/StartLog: "05/06/24 14:00:00 slot1: State change: IS_OWNER is TRUE"
        node3/StartLog: "05/06/24 14:30:00 slot1: Got activate_claim request from shadow (10.1.0.4)"
  near_misses:
    - name: one machine is busy, and somebody works at the other
      files:
        ap/queue.ads: *queue
        cm/NegotiatorLog: "05/06/24 14:00:00 Rejected 41.0 mia@pool.test <10.1.0.4:9618>: no match found"
        wn1/condor_config: "DAEMON_LIST = MASTER, STARTD\nSTART = KeyboardIdle > 900"
        ap/slots.ads: |
          MyType = "Machine"
          Name = "slot1@wn1.example.org"
          Requirements = START
          Start = KeyboardIdle > 900
          KeyboardIdle = 3

          MyType = "Machine"
          Name = "slot1@wn2.example.org"
          State = "Claimed"
          Requirements = true
    - name: the job rejects the machines
      files:
        pasted.txt: |
          041.000:  Run analysis summary.  Of 6 machines,
                6 are rejected by your job's requirements
                0 reject your job because of their own requirements
    - name: the owner came and went
      files:
        desk4/StartLog: |
          05/06/24 10:00:00 slot1: State change: IS_OWNER is TRUE
          05/06/24 10:40:00 slot1: Changing state: Owner -> Unclaimed
    - name: some slots refuse the job, and others would run it
      confidence: possible
      files:
        pasted.txt: |
          041.000:  Run analysis summary.  Of 14 machines,
          4 reject your job because of their own requirements
          2 are able to run your job
    - name: the job is held, whatever the slots say
      files:
        pasted.txt: |
          041.000:  Job is held.
          041.000:  Run analysis summary.  Of 14 machines,
          4 reject your job because of their own requirements
    - name: the summary shows that it is the job that refuses
      files:
        pasted.txt: |
          041.000:  Run analysis summary.  Of 14 machines,
          14 are rejected by your job's requirements
          0 reject your job because of their own requirements
          WARNING:  Be advised:   Request 41.0 did not match any resource's constraints
    - name: the policy lets other jobs in
      files:
        node2/condor_config.local: |
          DAEMON_LIST = MASTER, STARTD
          START = KeyboardIdle > 900
        hub/NegotiatorLog: |
          05/06/24 14:00:00 Rejected 41.0 mia@pool.test <10.1.0.4:9618>: no match found
          05/06/24 14:00:00 Matched 42.0 mia@pool.test <10.1.0.4:9618> preempting none <10.1.0.32:9618> slot1@node3
    - name: the slot refused one claim and took the next
      files:
        node2/StartLog: |
          05/06/24 14:00:00 slot1: Slot requirements not satisfied.
          05/06/24 14:01:00 slot1: Got activate_claim request from shadow (10.1.0.4)
    - name: the slots go to their owner at a shutdown
      files:
        node2/StartLog: |
          05/06/24 14:00:00 Got SIGTERM. Performing graceful shutdown.
          05/06/24 14:00:00 slot1: State change: IS_OWNER is TRUE
    - name: one desktop is in use and another is free
      files:
        pasted.txt: |
          Name          OpSys      Arch   State     Activity LoadAv Mem   ActvtyTime

          slot1@node2   LINUX      X86_64 Owner Idle      0.000 7900  0+02:10:30
          slot1@node3   LINUX      X86_64 Unclaimed Idle      0.000 7900  0+02:10:30
    - name: every machine accepts every job
      files:
        node2/condor_config.local: |
          DAEMON_LIST = MASTER, STARTD
          START = True
        pasted.txt: "WARNING:  Be advised:   Request 41.0 did not match any resource's constraints"
