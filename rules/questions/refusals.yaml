# Submissions that the schedd refuses, and the rarer hold reasons.

- id: refusal-reason
  ask: Which of these does the message say?
  why: The schedd names the rule or limit that stopped the job.
  how: Run the command again, with your submit file for FILE, and read all that it prints.
  command: condor_submit FILE
  role: submit
  symptoms: [submit-fails, commands-fail]
  choices:
    - id: site
      label: '"Failed to commit job submission", and then a reason in the words of the site'
      confirms: [job.site-rule-refused]
      shown_by: {event: [submit.requirement-unmet, submit.forbidden]}
    - {id: root, label: Root or user 0 may not submit, confirms: [job.submit-as-root], shown_by: {event: submit.as-root}}
    - id: limit
      label: The jobs would exceed a limit such as MAX_JOBS_PER_OWNER
      confirms: [config.queue-limit-reached]
      shown_by: {event: submit.too-many-jobs}
    - &quota {id: quota, label: '"Disk quota exceeded"', confirms: [job.quota-exceeded]}
    - &proxy
      id: proxy
      label: A proxy has expired, or cannot be found or read
      confirms: [job.proxy-invalid]
      shown_by: {event: proxy.unusable}
    - id: credmon
      label: The credmon did not process the credentials
      confirms: [sec.credmon-timeout]
      shown_by: {event: credmon.timed-out}
    - {id: none, label: None of these}

- id: own-schedd
  ask: Is this machine meant to have a job queue of its own?
  why: At many sites you log in to one machine, and the queue is on another.
  how: Run this on the machine where the command fails, and compare the names with its own.
  command: condor_status -schedd
  symptoms: [commands-fail, submit-fails]
  choices:
    - {id: elsewhere, label: "No: other machines are listed, and jobs are meant to go to one of them", confirms: [config.schedd-not-named]}
    - {id: here, label: "Yes, or nothing is listed"}

- id: rarer-hold
  ask: Which of these does the hold reason say?
  why: Each of these reasons has a fix of its own.
  how: Run this and read the whole line.
  command: condor_q -allusers -hold -af HoldReason
  version: ">= 8.5.2"
  older: condor_q -hold -format "%s\n" HoldReason
  role: submit
  symptoms: [jobs-held]
  choices:
    - *quota
    - *proxy
    - {id: credentials, label: "The job's credentials are not available, although my ticket is valid", confirms: [sec.credmon-timeout]}
    - {id: hook, label: "A hook, a wrapper, or a pre or post script failed", confirms: [job.hook-failed], shown_by: {event: hold.hook-failed}}
    - {id: late, label: The job missed its execution time, confirms: [job.start-time-missed], shown_by: {event: hold.missed-start}}
    - id: checkpoint
      label: A checkpoint was not uploaded, or its MANIFEST is invalid
      confirms: [job.checkpoint-failed]
      shown_by: {event: hold.checkpoint-failed}
    - {id: grid, label: A remote site or batch system refused or lost the job, confirms: [job.remote-site-failed]}
    - {id: none, label: None of these}
