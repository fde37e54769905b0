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
  - title: Use a new name, or delete the old file
    number: 2
    when: {where: {text: &taken {matches: '(?i)already exists|file exists|error:? 409|overwrit'}}}
    who: owner
    role: submit
    steps:
      - "{url|The file} already exists, and this store does not overwrite files. Delete or move the old one, then release the job."
      - Or give each run a name of its own in transfer_output_remaps or output_destination, such as one with $(Cluster), and submit again.
      - {use: release-job}
  - title: Correct the URL, or put the file there
    number: 3
    when: {where: {text: &absent {matches: '(?i)\b404\b|not ?found|no such file|does not exist'}}}
    who: owner
    role: submit
    steps:
      - The server has nothing at {url|that URL}. Check its spelling and letter case. For an output, check that the job wrote the file.
      - If you only had to put the file in place, release the job. A corrected URL needs a new submission.
      - {use: release-job}
  - title: Give the job access to the server
    number: 4
    when: {where: {text: &refused {matches: '(?i)\b40[13]\b|forbidden|authoriz|denied|access restricted|not permitted|credential|token|access key|signing'}}}
    who: owner
    role: submit
    steps:
      - The server refused the job. Check that your token or key is valid, is named in the submit file, and covers {url|that URL}.
      - {use: release-job}
  - title: Make room on the server
    number: 5
    when: {where: {text: &full {matches: '(?i)quota|no space|\b507\b|insufficient storage'}}}
    who: owner
    role: submit
    steps:
      - Delete what you no longer need in the store, or ask for a larger quota.
      - {use: release-job}
  - title: Try again, if the server was only down for a while
    number: 6
    when: {where: &other {event: transfer.plugin-failed, record: {not: [*taken, *absent, *refused, *full]}}}
    who: owner
    role: submit
    steps: ["Open {url|the URL} yourself. If it is wrong, correct the submit file and submit again.", {use: release-job}]
  - title: Check the URL from the execute machine
    when: {where: *other}
    role: execute
    steps:
      - Open {url|the URL} there. If the server is not found or does not answer, check its name, the proxy and the firewall.
  - title: Use a kind of URL that the machines support
    when: {where: {text: {matches: "plugin for type|disabled|not allowed|not operational"}}}
    who: owner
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
