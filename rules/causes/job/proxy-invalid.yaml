format: 2
id: job.proxy-invalid
title: The job's X.509 proxy is missing or has run out
headline: The X.509 proxy of {jobs|the job} is missing, has run out or cannot be read
explanation: >-
  A proxy is a short-lived certificate that lets a job act in its owner's name. It must be valid from submission to the
  job's end, and lie where the submit machine can read it. The default place, /tmp, is not shared between machines.
symptoms: [submit-fails, jobs-held, commands-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/man-pages/condor_submit.html#x509userproxy
tell_apart: As the job's owner, run "voms-proxy-info -all". It shows the proxy's file and the time that is left.
ask_for: [tool, submit, joblog]

about: job
blame: [schedd, host]
evidence:
  - strong: {event: proxy.unusable, unless: {daemon: [master, collector, negotiator, startd]}}
    unless: [&release-at-fault {event: [config.proxy-format-refused, bug.proxy-*], of: pool, within: 1m}]
    says: HTCondor could not use the job's proxy.
  - strong: proxy.not-sent
    unless: [*release-at-fault]
    says: The job's proxy could not be sent with it.
  - fair: proxy.none
    unless: [{event: [auth.kerberos-failed, auth.fs-failed, auth.token-failed, auth.password-failed], of: file, within: 5s}]
    says: GSI was the way to authenticate, and the user has no valid proxy.

produces: [job-held, job-lost, job-paths-fail, authentication-fails]
explains: [submit.not-committed, submit.not-queued, transfer.broken, transfer.failed, auth.grid-certificate-error, hold.grid-failed]

fixes:
  - title: Make a new proxy
    who: owner
    role: submit
    steps:
      - {text: See where the proxy is and how long it lasts., command: voms-proxy-info -all}
      - text: Make one that outlasts the job. Put your virtual organisation in place of GROUP.
        command: voms-proxy-init -voms {ask|GROUP} -valid 96:00
      - If that fails, your own certificate may have run out, or the machine lacks the certificates of its authority.
      - Submit again, if the job was refused.
      - {use: release-job}
  - title: Keep the proxy where the submit machine can read it
    who: owner
    role: submit
    submit: {x509userproxy: "{ask|PATH}"}
    steps: ["Copy the proxy to that path, in a folder of yours that the schedd's machine sees. Only you may be able to read it."]
  - title: Do without a proxy, if the job needs none
    who: owner
    role: submit
    submit: {x509userproxy: null, use_x509userproxy: null}
    steps: [Submit again.]

healed:
  says: The job is accepted, and runs to its end without being held.
  seen: [submit.accepted, job.got-to-its-end, job.resubmitted]
  quiet: 4h

tests:
  fires:
    - {name: too little time is left, confidence: likely, files: {pasted.txt: "ERROR: proxy lifetime too short"}}
    - name: the file is gone when the job starts
      files:
        pasted.txt: "SHADOW at 192.0.2.4 failed to send file(s) to <192.0.2.9:4101>: error reading from /tmp/x509up_u1001: (errno 2) No such file or directory"
    - name: GSI alone is tried
      files: {pasted.txt: "GSI:5003:Failed to authenticate.  This indicates that you do not have a valid user proxy."}
  near_misses:
    - name: GSI is only one of the default methods
      files:
        pasted.txt: |
          GSI:5003:Failed to authenticate.  This indicates that you do not have a valid user proxy.
          AUTHENTICATE:1004:Failed to authenticate using KERBEROS
    - name: a fault of the release
      files:
        desk4/SchedLog: |
          05/06/24 10:00:00 get_x509_delegation(): delegation failed to complete: Failed to open proxy file
          05/06/24 10:00:00 Failed to read job proxy: unable to read proxy file
    - name: only the attributes are not read
      files: {pasted.txt: "WARNING: unable to extract VOMS attributes (proxy: /tmp/x509up_u1001, erro: 1). continuing"}
