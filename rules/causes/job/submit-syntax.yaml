format: 2
id: job.submit-syntax
title: The submit file has a mistake
headline: The submit file has a mistake
explanation: >-
  condor_submit could not make sense of a line. Common slips are = where a comparison needs ==, a bracket or quote that is
  not closed, a misspelt command, and no "queue" line at the end.
symptoms: [submit-fails, jobs-held]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/submitting-a-job.html
tell_apart: Read the line that the message names or quotes, and the line before it.
ask_for: [submit, tool]

about: job
blame: [schedd, host]
evidence:
  - states:
      event: submit.mistake
      # DAGMan words a refusal by the schedd as if a line of the file were at fault.
      where: {text: {not: {matches: "submit file: failed to (get|send|submit)|of submit file: *$"}}}
      unless: {daemon: [master, collector, negotiator, startd, starter, schedd, shadow]}
    unless: [{event: [submit.forbidden, submit.too-many-jobs, submit.as-root, submit.requirement-unmet, proxy.unusable], of: line}]
    says: condor_submit refused the submit file.
  - strong:
      - {event: submit.mistake, where: {text: {matches: "of submit file: *$"}}} # the reason is on a line of its own
      - {event: [submit.no-executable, submit.cannot-open, submit.no-directory, submit.bad-log, proxy.unusable], need: unless, of: file}
    says: condor_submit stopped at line {line} of the submit file.
  - strong: hold.macro-unexpanded
    says: The job uses {name} with two dollar signs, which asks the machine for it. A submit variable takes only one.
  - fair: {event: submit.unused-line, unless: {daemon: dagman}} # DAGMan adds lines of its own to every node
    headline: "{name|A name} in the submit file may be misspelt"
    says: condor_submit ignored the line that sets {name}, which may be misspelt.
  - strong: {any: [hold.bad-schedule, {is: job.hold-code-alone, where: {hold_code: 25}}]}
    says: A cron_ line of the submit file has a value that is not valid.
  - fair: submit.doubtful
    headline: A line of the submit file may not do what was meant
    says: 'condor_submit warned: "{text}"'
  - states: submit.bad-option
    headline: The option {option} of condor_submit is not used correctly
    says: condor_submit stopped at the option {option}.
  - fair:
      - {event: other.error, where: {text: {matches: "^ERROR: "}}}
      - {any: [{event: submit.begun, of: file, before: 1s}, {where: {tool: {matches: '^condor_submit\b'}}}]}
      - {event: [submit.*, sec*, auth.*, queue.*, connect.*, proxy.*, cred*], need: unless, of: file, where: {event: {not: submit.begun}}}
    headline: 'The job was refused: "{message}"'
    says: I do not know this message. Most errors of condor_submit are about a line of the submit file.

follows: [needs-credd]

fixes:
  - title: Correct the lines that are wrong
    number: 1
    who: owner
    role: submit
    from: {fact: submit-problem, unless: {kind: [no-unit, no-queue]}}
    mend: true
    steps: [&again Submit the job again.]
  - title: Quote the arguments as HTCondor wants them
    number: 2
    who: owner
    role: submit
    from: {event: submit.mistake, where: {text: {matches: "double-quote|Unbalanced quote|arguments you spec|environment|shell arguments"}}}
    steps:
      - text: >-
          Put double quotes around the whole value, and single quotes around an argument that has blanks. Write a quote
          twice where it belongs to the text. A backslash does not escape it.
        command: arguments = "-n 3 'two words' ""quoted"""
      - text: The same rules hold for the environment. Part its variables with blanks.
        command: environment = "SIZE=3 TITLE='two words'"
      - *again
  - title: Give each size its unit
    number: 3
    who: owner
    role: submit
    when: {where: &units {text: {contains: units suffix}}}
    from: {fact: submit-problem, where: {kind: no-unit}}
    mend: true
    steps: [*again]
  - title: Write sizes with K, M, G or T
    number: 4
    who: owner
    role: submit
    from: {event: submit.mistake, where: *units}
    steps: ["Write the unit after the number, as in 2000M. Without one, memory counts in megabytes and disk in kilobytes."]
  - title: End the file with a queue line
    number: 5
    who: owner
    role: submit
    when: {where: {text: {matches: 'any "queue"|no queue statement'}}}
    from: {fact: submit-problem, where: {kind: no-queue}}
    mend: true
    steps: [*again]
  - title: Turn file transfer on, and say when the output comes back
    number: 6
    who: owner
    role: submit
    from:
      event: submit.mistake
      where: {text: {matches: '(?i)should_?transfer_?files|when_?to_?transfer|files you want|executable be transfer|contradiction|\*when\*'}}
    submit: {should_transfer_files: "YES", when_to_transfer_output: ON_EXIT}
    steps: [*again]
  - title: Use the vanilla universe
    number: 7
    who: owner
    role: submit
    from: {event: submit.mistake, where: {text: {matches: "(?i)standard.{0,2} (universe|is not|specified)"}}}
    submit: {universe: vanilla}
    steps: ["Build the program without condor_compile, and submit again."]
    risk: The standard universe is gone since 9.0. A vanilla job that is interrupted starts over, unless it saves its own progress.
  - title: Use one dollar sign for a variable of the submit file
    number: 8
    who: owner
    role: submit
    from: {event: hold.macro-unexpanded}
    steps:
      - Write $({name}) if the submit file sets it. If it is an attribute that only some machines have, give a default after a colon.
      - {text: "Remove the held jobs, and submit again.", command: "condor_rm {jobs|JOB}"}
  - title: Use the name that HTCondor knows
    number: 9
    who: owner
    role: submit
    from: {event: [submit.unused-line, submit.doubtful], where: {name: {matches: '^\w+$'}}}
    steps: ["If {name} is a variable of yours that this job does not need, nothing is wrong. Otherwise write {meant|the command as the manual spells it}."]
  - title: Name the right file
    number: 10
    who: owner
    role: submit
    from: {event: submit.mistake, where: {text: {matches: "open command file|DAG file was|(?i)(can.?t|not) open"}}}
    steps: ["Check the file's name, and the folder that you are in. A DAG file is submitted with condor_submit_dag."]
  - title: Correct the command
    number: 11
    who: owner
    role: submit
    from: {event: submit.bad-option}
    steps: [{text: "See how {option} is used. The submit file's name comes after the options and their values.", command: condor_submit -help}]
  - title: Correct the line and submit again
    who: owner
    role: submit
    steps:
      - >-
        Open the submit file at the line that the message names or quotes. Compare with ==, put text values in double quotes,
        close every bracket, keep comments on lines of their own, and end the file with "queue".
      - text: Try the file without submitting it. Put its name in place of FILE.
        version: ">= 8.4"
        command: condor_submit -dry-run - {ask|FILE}
      - If a program wrote the submit file or the command, check that it supports this version of HTCondor.

healed:
  says: condor_submit prints "job(s) submitted to cluster", with no warning.
  seen: [submit.accepted, job.resubmitted]
  quiet: 24h

tests:
  fires:
    - {name: a bad line, confidence: certain, files: {pasted.txt: "ERROR: Failed to parse command file (line 6)."}}
    - name: a misspelt command
      confidence: possible
      files: {pasted.txt: "WARNING: the line 'request_memroy = 2G' was unused by condor_submit. Is it a typo?"}
    - name: the job is submitted again days later, and succeeds
      headline: The submit file has a mistake
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              Cannot expand $$ expression (Process).
          ...
          000 (042.000.000) 2024-05-08 14:10:00 Job submitted from host: <10.1.0.4:9618>
          ...
          005 (042.000.000) 2024-05-08 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
    - name: only a job with another event log succeeds
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              Cannot expand $$ expression (Process).
          ...
        other.log: |
          000 (042.000.000) 2024-05-06 14:10:00 Job submitted from host: <10.1.0.4:9618>
          ...
          005 (042.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
    - {name: a bad schedule, files: {pasted.txt: "Job 31.0 put on hold: Invalid cron schedule parameters: x"}}
    - name: nearly the right name
      confidence: possible
      files: {pasted.txt: "WARNING: request_cpu is not a valid submit keyword, did you mean request_cpus?"}
    - {name: an option lacks its value, files: {pasted.txt: "condor_submit: -name requires another argument"}}
    - name: a refusal that no rule knows
      confidence: possible
      headline: 'The job was refused: "the widget is too long"'
      files: {pasted.txt: "Submitting job(s)\nERROR: the widget is too long"}
    - {name: the same at a prompt, files: {pasted.txt: "ann@ap1:~$ condor_submit fit.sub\nERROR: the widget is too long"}}
    - {name: the line is named without a reason, confidence: likely, files: {pasted.txt: "ERROR: on Line 9 of submit file: "}}
  near_misses:
    - name: the reason below it is a missing program
      files: {pasted.txt: "ERROR: on Line 9 of submit file: \nERROR: Executable file /home/ana/go.sh does not exist"}
    - {name: another tool's error, files: {pasted.txt: "ann@ap1:~$ condor_submit_dag run.dag\nERROR: the widget is too long"}}
    - {name: a script's error, files: {pasted.txt: "Submitting job(s)\nError: the widget is too long"}}
    - {name: a known refusal says more, files: {pasted.txt: "Submitting job(s)\nERROR: proxy has expired\nERROR: no widget"}}
    - name: a line of DAGMan's own
      files: {run.dag.dagman.out: "05/06/26 10:00:00 Submit warning: the line 'JOB = fit' was unused by DAGMAN. Is it a typo?"}
    - {name: the site forbids the line, files: {pasted.txt: "ERROR: on Line 4 of submit file: nice_user=true has been disabled by the administrator."}}
    - {name: it is accepted, files: {pasted.txt: 3 job(s) submitted to cluster 31.}}
    - name: the schedd refuses a DAG's node
      files: {pasted.txt: "05/06/24 10:00:00 ERROR: on Line 4 of submit file: failed to get a ClusterId"}
