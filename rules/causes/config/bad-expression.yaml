format: 2
id: config.bad-expression
title: A setting's value is not a valid expression or number
headline: The value of {knob|a setting} on {subject|this machine} is not valid
explanation: >-
  The value of {knob|a setting} is not of the kind that HTCondor expects. Typical slips are an unclosed bracket, = where
  == is meant, a unit after a number, yes for true, and a comment on the same line. A daemon that needs the value stops,
  or goes on without it and may then refuse every job.
symptoms: [wont-start, jobs-idle, machines-missing, commands-fail, odd-messages]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/introduction-to-configuration.html
tell_apart: Run condor_config_val -v with the setting's name. It shows the value with its macros filled in, and its line.
ask_for: [config, startd, master]

about: machine
evidence:
  - states: config.expression-invalid
    says: "HTCondor cannot read the expression in {knob}: {value|its text is not shown}"
  - states: config.value-invalid
    says: HTCondor does not accept {value|the value} for {knob}.
  - strong: config.policy-unusable
    says: The startd needs {knob} to be true or false, and it is neither.
  - fair: config.attribute-dropped
    says: The attribute {knob} was left out of the daemon's ad. Text values need double quotes.
  - fair: {fact: config-problem, where: {kind: [bad-expression, bad-value]}}
    headline: The value of {name} on {subject|this machine} is not valid
    says: "{name} is not valid: {detail}."

produces: [daemon-stops, daemon-unreachable, updates-fail, setting-wrong, policy-unusable, jobs-wait, job-lost]
follows: [slots-fail, release-misbehaves]
explains: [config.start-refused]

fixes:
  - title: Give {name|the setting} a valid value
    from: {fact: config-problem, where: {kind: [bad-expression, bad-value]}, same: host}
    mend: true
    restart: true
    risk: Read the new value before you apply it. Only you know what the line was meant to say.
  - title: Put the text in double quotes
    when: {where: {event: config.attribute-dropped}}
    steps:
      - Find the line that sets {knob|the attribute}, and put its value between straight double quotes.
      - {use: reconfigure}
  - title: Correct the value
    steps:
      - {text: Find the file and line that set it., command: "condor_config_val -v {knob|NAME}"}
      - In an expression, close every bracket and quote, compare with ==, and join conditions with && or ||.
      - Write a number without a unit, a switch as true or false, and a comment on a line of its own.
      - {use: restart}

healed:
  says: The daemon starts and keeps running, and its log no longer names the setting.
  seen: [subject.works-after-change, subject.stays-up]

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: 'ERROR "Invalid expression for MEMORY (8 GB) in condor configuration.  Please set it to'}
    - name: an unclosed bracket, seen in the file alone
      headline: The value of PREEMPT on node2 is not valid
      confidence: possible
      files: {node2/condor_config.local: "PREEMPT = (LoadAvg > 2\n"}
    - name: a policy that is undefined
      files: {node2/StartLog: "05/06/24 10:00:00 ERROR \"Can't evaluate WANT_SUSPEND\" at line 1200 in file Resource.cpp\n"}
    - name: the startd stays up after the fix
      ongoing: false
      files:
        node2/StartLog: |
          05/06/24 14:00:00 ERROR "Syntax error in SUSPEND expression: '(LoadAvg > 1'" at line 600 in file util.cpp
          05/06/24 14:10:00 ** condor_startd (CONDOR_STARTD) STARTING UP
        node2/MasterLog: "05/06/24 14:15:00 Preen pid is 900"
  near_misses:
    - name: valid values
      files: {node2/condor_config.local: "PREEMPT = (LoadAvg > 2)\nMEMORY = 8 * 1024\n"}
