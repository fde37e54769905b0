format: 2
id: job.site-rule-refused
title: A rule of the site refuses the job
headline: A rule of the site refuses the job
explanation: >-
  The admin of a submit machine can set rules that every new job must meet, such as naming a project or keeping off
  certain folders. The job broke one, so nothing was queued. The reason is in the site's own words; HTCondor itself works.
symptoms: [submit-fails]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/ap-policy-configuration.html#submit-requirements
tell_apart: Submit again, and read the line after "Failed to commit job submission". The SchedLog has the reason too.
ask_for: [tool, submit, schedd]

about: job
blame: [schedd, host]
evidence:
  - states: submit.requirement-unmet
    headline: The job breaks the site's rule {rule}
    says: The job breaks the site's rule SUBMIT_REQUIREMENT_{rule}, which gives no reason of its own.
  - states: submit.forbidden
    headline: The site does not allow {name|what the job asks for}
    says: 'The site refused the job: "{text}"'
  - strong: {is: job.refused-at-commit, where: {reason: &words {matches: '\pL.* .*\pL'}}}
    headline: 'The site refuses the job: "{reason}"'
    says: 'The schedd refused the job, in these words: "{reason}"'
  - strong: {is: job.refused-at-commit, where: {below: *words}, unless: {reason: *words}}
    headline: 'The site refuses the job: "{below}"'
    says: 'The schedd refused the job, in these words: "{below}"'
  - fair: {is: job.refused-at-commit, where: {below: [{known: false}, {not: *words}], reason: [{known: false}, {not: *words}]}}
    unless: [{event: daemon.fatal, of: pool, where: {daemon: schedd}}]
    headline: The schedd refused the job, probably by a rule of the site
    says: The schedd refused the job after it had read it, as it does by a site's rule. The reason is not shown.

explains: [submit.not-committed, submit.not-queued, submit.mistake]

fixes:
  - title: Name only the variables that the job needs
    when: {where: {name: getenv}}
    who: owner
    role: submit
    submit: {getenv: null}
    steps:
      - 'Give the job its variables one by one, as in: environment = "HOME=/home/ana THREADS=4". Then submit again.'
  - title: Change the job as the site asks
    who: owner
    role: submit
    steps:
      - Do what the quoted reason says, and submit again. The site's guide for users explains such rules.
      - If the job cannot be changed so, send the reason to the admin. The site may have another submit machine for such jobs.
  - title: Look at the rule, and change it if it is too strict
    role: submit
    steps:
      - {text: "List the rules, with their reasons and files.", command: condor_config_val -verbose -dump SUBMIT_}
      - Change the rule in that file, or take its name out of SUBMIT_REQUIREMENT_NAMES.
      - {use: reconfigure}
    risk: The rule applies to every user of this submit machine, and was set for a reason.

healed:
  says: condor_submit prints "job(s) submitted to cluster".
  seen: [submit.accepted, job.resubmitted]
  quiet: 24h

tests:
  fires:
    - name: the reason on the next line
      confidence: likely
      headline: 'The site refuses the job: "Name your project with +Project."'
      files: {pasted.txt: "ERROR: Failed to commit job submission into the queue.\nERROR: Name your project with +Project.\n"}
    - name: the reason on the same line, from Python
      headline: 'The site refuses the job: "At most 8 cores."'
      files: {pasted.txt: "RuntimeError: Failed to commit and disconnect from queue. QMGMT:2:At most 8 cores."}
    - name: a rule without a reason
      confidence: certain
      headline: The job breaks the site's rule NeedsGroup
      files: {pasted.txt: "ERROR: Failed to commit job submission into the queue.\nERROR: Submit requirement NeedsGroup not met.\n"}
    - name: a prompt is no reason
      confidence: possible
      files: {pasted.txt: "ERROR: Failed to commit job submission into the queue.\n[ana@desk4 fit]$ ls the files\n"}
    - name: a command is switched off
      files: {pasted.txt: "ERROR: nice_user=true has been disabled by the administrator."}
  near_misses:
    - name: the schedd died over it
      files:
        pasted.txt: "ERROR: Failed to commit job submission into the queue."
        desk4/SchedLog: '05/06/24 10:00:00 ERROR "flush to job_queue.log failed, errno = 28" at line 9 in file log.cpp'
    - name: the user is the reason
      files: {pasted.txt: "ERROR: Failed to commit job submission into the queue.\nERROR: User ana@example.org is disabled\n"}
    - name: a rule only warns
      files:
        pasted.txt: |
          WARNING: Committed job submission into the queue with the following warning(s):
          WARNING: Please name your project.
