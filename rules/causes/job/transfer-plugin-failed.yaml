format: 2
id: job.transfer-plugin-failed
title: A file could not be transferred by its URL
headline: "{url|A URL} could not be transferred for {jobs|a job}"
explanation: >-
  The job names a file by a URL, which a plugin on the execute machine fetches or stores. That failed. The URL may be
  wrong, the server may be down or want a login, or the execute machine may have no way to reach it.
symptoms: [jobs-held, jobs-restart]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/file-transfer.html
tell_apart: Open the same URL from the execute machine.
ask_for: [joblog, starter]

about: job
per: url
evidence:
  - states: transfer.plugin-failed
    says: "The transfer of {url|a URL} failed: {detail|the plugin reported an error}."
  - states: transfer.no-plugin
    headline: The machine has no plugin for {scheme|some} URLs of {jobs|a job}
    says: The machine has no plugin for URLs that begin with {scheme}.
  - fair: {is: job.hold-code-alone, where: {hold_code: [12, 13], subcode: {min: 256}}}
    says: A subcode as large as {subcode} is the exit status of a transfer plugin.

produces: [job-held, job-lost, job-ends-early, job-paths-fail]
follows: [release-misbehaves]
explains: [transfer.broken, transfer.failed, transfer.read-failed, transfer.open-failed]

fixes:
  - title: Check the URL from the execute machine
    role: execute
    steps:
      - >-
        Open {url|the URL} there. Error 404 means a wrong URL, and 401 or 403 a missing login. If the server is not found
        or does not answer, check its name, the proxy and the firewall.
      - Correct the submit file and submit again. If the server was only down for a while, release the job.
  - title: Use a kind of URL that the machines support
    role: submit
    steps:
      - {text: List the kinds., command: condor_status -af Machine HasFileTransferPluginMethods, version: ">= 7.9.0"}
      - Or download the file to the submit machine, and name it by its path in transfer_input_files.

healed:
  says: The job's files are transferred, and it runs to its end.
  seen: [job.got-to-its-end, job.resubmitted]
  quiet: 1h

tests:
  fires:
    - name: the server refuses
      confidence: certain
      files:
        pasted.txt: >-
          Transfer input files failure at execution point slot1@node2 using protocol https. Details: The requested URL returned
          error: 403
    - {name: an unknown scheme, files: {pasted.txt: "FILETRANSFER:1:FILETRANSFER: plugin for type s4 not found!"}}
    - name: the job is released and runs to its end
      headline: The machine has no plugin for s4 URLs of job 41.0
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              FILETRANSFER:1:FILETRANSFER: plugin for type s4 not found!
          ...
          013 (041.000.000) 2024-05-06 14:10:00 Job was released.
          ...
          005 (041.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
    - name: only another job runs to its end
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              FILETRANSFER:1:FILETRANSFER: plugin for type s4 not found!
          ...
          005 (041.001.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
  near_misses:
    - name: an unused plugin does not load
      files:
        node2/StarterLog: "03/04/24 10:00:01 FILETRANSFER: Failed to execute /usr/libexec/condor/box_plugin.py, ignoring"
