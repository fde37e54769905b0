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
      where: {text: {not: {matches: "submit file: failed to (get|send|submit)"}}}
      unless: {daemon: [master, collector, negotiator, startd, starter, schedd, shadow]}
    says: condor_submit refused the submit file.
  - strong: hold.macro-unexpanded
    says: The job uses {name} with two dollar signs, which asks the machine for it. A submit variable takes only one.
  - fair: {event: submit.unused-line, unless: {daemon: dagman}} # DAGMan adds lines of its own to every node
    headline: "{name|A name} in the submit file may be misspelt"
    says: condor_submit ignored the line that sets {name}, which may be misspelt.
  - fair: submit.requirement-unmet
    says: The job breaks the site's rule SUBMIT_REQUIREMENT_{rule}.

follows: [needs-credd]

fixes:
  - title: Correct the line and submit again
    role: submit
    steps:
      - >-
        Open the submit file at the line that the message names or quotes. Compare with ==, put text values in double quotes,
        close every bracket, and end the file with "queue".
      - text: Try the file without submitting it. Put its name in place of FILE.
        version: ">= 8.4"
        command: condor_submit -dry-run - FILE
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
    - name: a site's rule refuses the job
      confidence: possible
      files: {pasted.txt: "ERROR: Submit requirement NeedsGroup not met."}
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
  near_misses:
    - name: a line of DAGMan's own
      files: {run.dag.dagman.out: "05/06/26 10:00:00 Submit warning: the line 'JOB = fit' was unused by DAGMAN. Is it a typo?"}
    - {name: it is accepted, files: {pasted.txt: 3 job(s) submitted to cluster 31.}}
    - name: the schedd refuses a DAG's node
      files: {pasted.txt: "05/06/24 10:00:00 ERROR: on Line 4 of submit file: failed to get a ClusterId"}
