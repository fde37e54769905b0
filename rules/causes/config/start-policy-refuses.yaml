id: config.start-policy-refuses
title: The machine's START policy refuses the jobs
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

evidence:
  - weight: strong
    when:
      event: analyze.rejected-by-machine
      where: {count: {min: 1}}
      without: [{event: [analyze.available, analyze.busy], where: {count: {min: 1}}, same: file}]
    says: "{count} of the slots that the job would accept refuse it by their own policy, and none is left."
  - weight: fair
    when: {event: analyze.rejected-by-machine, where: {count: {min: 1}}, without: [{event: [job.executing, shadow.request-accepted]}]}
    says: The analysis puts the refusal on the machines' side.
  - weight: fair
    when: {event: analyze.all-refuse, without: [{event: [analyze.summary, analyze.rejected-by-machine]}]}
    says: The analysis says that no machine's policy accepts the job.
  - weight: strong
    when:
      setting: START
      where: &never {explicit: true, value: {matches: '(?i)^[\s(]*(false|0)[\s)]*$'}, role: execute}
      with: [&unmatched {event: match.none-found, says: "The negotiator found no machine for job {job|the job}."}]
      without: [{setting: START, where: {role: execute, value: {matches: '(?i)^true$'}}}]
    says: START is {value} on {host}, so it takes no job at all.
  - weight: fair
    when: {setting: START, where: *never, without: [{setting: START, where: {role: execute, value: {matches: '(?i)^true$'}}}]}
    says: With this line {host} offers its slots and refuses every job.
  - weight: fair
    when:
      setting: START
      where: {role: execute, raw: {not: {matches: '(?i)^[\s(]*(true|false|0|1)?[\s)]*$'}}}
      with:
        - <<: *unmatched
          without: [{event: [match.made, match.made-unnamed, job.executing], after: 30d}]
    says: "{host} takes a job only while this is true: {raw}"
  - weight: fair
    when:
      event: config.start-refused
      without: [{event: [startd.starter-started, startd.claim-accepted], same: host, after: 30d}]
    says: The startd on {host} turned a job down because START was not true for it.
  - weight: fair
    when:
      event: startd.state-reason
      where: {reason: {matches: '(?i)^(IS_OWNER is true|START is false)'}}
      without:
        - {event: startd.state-changed, where: {old: Owner, new: [Unclaimed, Claimed, Matched]}, same: host, after: 30d}
        - {event: [daemon.shutdown-graceful, daemon.shutdown-fast], same: host, within: 1m}
    says: "{host} went into the Owner state, in which it takes no jobs, and stayed there."
  - weight: fair
    when: {event: status.slot, where: {state: Owner}, without: [{event: status.slot, where: {state: {not: Owner}}, same: file}]}
    says: condor_status shows {name} in the Owner state, which means that its policy allows no job now.
  - weight: rules-out
    when:
      setting: START
      where: {role: execute, value: {matches: '(?i)^true$'}}
      without:
        - {fact: host, where: {role: execute}, unless: {config.START: {matches: '(?i)^true$'}}}
        - {event: analyze.rejected-by-machine, where: {count: {min: 1}}}
        - {event: config.start-refused}
        - {event: status.slot, where: {state: Owner}}
    says: START is true on every execute machine here.

explains: [match.none-found, match.rejected, schedd.claim-refused, shadow.request-refused, startd.claim-failed]
leads_to: [job.requirements-unmatched, config.edit-overridden]

fixes:
  - title: Let the machine take jobs
    role: execute
    from: {setting: START, where: *never, same: host}
    set: {START: "true"}
    risk: Somebody may have closed the machine on purpose. Jobs then also run while someone works at it.
  - title: Change the policy so that it takes these jobs
    role: execute
    steps:
      - {text: See the policy and the file that sets it., command: condor_config_val -v START}
      - Change the part that shuts these jobs out. A job attribute that START tests must be set in the submit file.
      - {use: reconfigure}
  - title: Let the machine take jobs at any time
    role: execute
    set: {START: "true"}
    risk: Jobs then also run while someone works at the machine, and any limit on whose jobs it takes is gone.

healed:
  says: condor_status shows the slots as Claimed, and the jobs run.
  seen: {event: [job.executing, startd.starter-started]}

tests:
  fires:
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
      files: {pasted.txt: "slot1@desk4.example.net WINDOWS X86_64 Owner Idle 0.120 4096 0+02:10:04"}
  near_misses:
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
