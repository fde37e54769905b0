format: 2
id: job.remote-site-failed
title: The remote site of a grid job refused or lost it
headline: The remote site of {jobs|a grid job} refused or lost it
explanation: >-
  A job of the grid universe is handed to another batch system or a cloud, which grid_resource names. That site could not
  be reached, refused the job or lost it. The hold reason passes on what the site said.
symptoms: [jobs-held]
checked: source
manual: https://htcondor.readthedocs.io/en/latest/grid-computing/grid-universe.html
tell_apart: Read the whole hold reason, and the user's GridmanagerLog on the submit machine.
ask_for: [gridmanager, joblog, submit]
fallback: true

about: job
evidence:
  - fair: hold.grid-failed
    says: "The remote site failed the job: {reason|see this line}"
  - fair: {is: job.hold-code-alone, where: {hold_code: [2, 37, 38, 39, 40, 41, 42]}}
    says: Hold code {hold_code} is an error of the grid or cloud service.

produces: [job-held]

fixes:
  - title: Check the site's address and your access to it
    who: owner
    role: submit
    steps:
      - Check "grid_resource =" and the queue or project that the job names, and that your proxy, token or key is still valid.
      - If the site is down, or its words are unclear, send them to its support.
      - {use: release-job}

healed:
  says: The job runs to its end without being held.
  seen: [job.got-to-its-end, job.resubmitted]
  quiet: 4h

tests:
  fires:
    - {name: a batch system refuses, files: {pasted.txt: "Attempts to submit failed: no such partition"}}
    - {name: the bare code, files: {pasted.txt: Code 2 Subcode 7}}
  near_misses:
    - {name: the proxy is the reason, files: {pasted.txt: "Globus error 131: the user proxy expired (job is still running)"}}
