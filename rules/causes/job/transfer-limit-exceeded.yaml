format: 2
id: job.transfer-limit-exceeded
title: The job's files are larger than the transfer limit
headline: The files of {jobs|a job} are larger than the transfer limit
explanation: >-
  MAX_TRANSFER_INPUT_MB and MAX_TRANSFER_OUTPUT_MB limit how much HTCondor copies for one job. They are set on the submit
  machine or in the submit file. This job's files are larger.
symptoms: [jobs-held]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/file-transfer.html
ask_for: [joblog, config]

about: job
evidence:
  - states: transfer.too-large
    says: "The job's files are over the limit (in MB: {limit|not shown})."
  - strong: {is: job.hold-code-alone, where: {hold_code: [32, 33]}}
    says: Hold codes 32 and 33 mean that the input or the output is over the size limit.

produces: [job-held]
explains: [transfer.broken, transfer.failed]

fixes:
  - title: Transfer less
    who: owner
    role: submit
    steps:
      - List only what is needed in transfer_input_files and transfer_output_files, or compress the files.
  - title: Raise the limit on this job's input
    when: {where: {text: {not: {matches: '(?i)output|STARTER at \S+ failed to send|Code(:| =)? 33'}}}}
    who: owner
    role: submit
    submit: {max_transfer_input_mb: "{ask|NUMBER}"}
    steps:
      - text: Give the jobs that are already queued the same number of megabytes.
        command: condor_qedit {job_set|JOB} MaxTransferInputMB {ask|NUMBER}
      - {use: release-job}
    risk: Large transfers slow the submit machine for everyone. Ask whoever set the limit.
  - title: Raise the limit on this job's output
    number: 2
    when: {where: {text: {not: {matches: '(?i)input|SHADOW at \S+ failed to send|Code(:| =)? 32'}}}}
    who: owner
    role: submit
    submit: {max_transfer_output_mb: "{ask|NUMBER}"}
    steps:
      - text: Give the jobs that are already queued the same number of megabytes.
        command: condor_qedit {job_set|JOB} MaxTransferOutputMB {ask|NUMBER}
      - {use: release-job}
    risk: Large transfers slow the submit machine for everyone. Ask whoever set the limit.

healed:
  says: The job's files are transferred, and it runs to its end.
  seen: [job.got-to-its-end, job.resubmitted]
  quiet: 1h

tests:
  fires:
    - name: too much input
      confidence: certain
      files: {pasted.txt: TransferInputSizeMB (700) is greater than MAX_TRANSFER_INPUT_MB (500) at submit time}
    - {name: the bare code, files: {pasted.txt: Code 33 Subcode 0}}
    - name: the job is released and runs to its end
      headline: The files of job 41.0 are larger than the transfer limit
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              TransferInputSizeMB (700) is greater than MAX_TRANSFER_INPUT_MB (500) at submit time
          ...
          013 (041.000.000) 2024-05-06 14:10:00 Job was released.
          ...
          005 (041.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
  near_misses:
    - {name: a limit that nothing reached, files: {desk4/condor_config.local: MAX_TRANSFER_INPUT_MB = 500}}
