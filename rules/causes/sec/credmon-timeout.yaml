format: 2
id: sec.credmon-timeout
title: The credential monitor does not process a credential in time
headline: The credential monitor on {subject|the submit machine} did not process a credential in time
explanation: >-
  At submission the user's Kerberos ticket or token is stored with the credd. A helper, the credmon, must then prepare it
  for the job, by default within 20 seconds. The credmon is slow, is not running, or cannot reach its own server.
symptoms: [submit-fails, jobs-held]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/file-and-cred-transfer.html
tell_apart: Submit again after a minute. If it fails every time, look for condor_credmon among the submit machine's processes.
ask_for: [credd, master, tool]

about: machine
blame: [schedd, host]
evidence:
  - states: credmon.timed-out
    says: The credential was stored, and the credmon did not answer in time.
  - fair: {any: [{event: [credmon.not-stored, credmon.no-credential]}, {is: job.hold-code-alone, where: {hold_code: 4}}]}
    unless: [{event: [credmon.timed-out, credmon.producer-failed, credmon.login-needed, kerberos.no-ticket, sec.refused, "proxy.*"],
              of: file, within: 1m}]
    headline: The user's credential is not ready on {subject|the submit machine}
    says: The job's credential was not stored or not prepared. The credd or its credmon may be at fault.

produces: [job-held]
explains: [credmon.not-stored, credmon.no-credential, submit.not-committed]

fixes:
  - title: Submit again
    who: owner
    role: submit
    steps:
      - If your site uses Kerberos, get a new ticket with kinit first.
      - Wait a minute and submit again. The credential has often been processed by then. If it goes on failing, tell the admin.
      - {use: release-job}
  - title: Check the credmon
    role: submit
    steps:
      - {text: "The list must have CREDD and a credmon, such as CREDMON_KRB or CREDMON_OAUTH.", command: condor_config_val DAEMON_LIST}
      - {text: Find the credmon's log and read its last lines. The MasterLog shows whether it keeps dying., command: condor_config_val -dump CREDMON}
  - title: Give a slow credmon more time
    when: {version: ">= 8.8.0"}
    role: submit
    set: {CREDD_POLLING_TIMEOUT: 60}

healed:
  says: condor_submit prints "job(s) submitted to cluster".
  seen: [submit.accepted]
  quiet: 1h

tests:
  fires:
    - name: at submission
      confidence: certain
      files: {pasted.txt: "ERROR: store_cred of LOCAL credential failed - The credmon did not process credentials within the timeout period"}
    - {name: a hold, confidence: possible, files: {pasted.txt: Job credentials are not available}}
  near_misses:
    - name: the user has no ticket to store
      files: {pasted.txt: "Failed to process job credential requests: 'Failed to read any data from /opt/site/get_krb5!'; BAILING OUT."}
