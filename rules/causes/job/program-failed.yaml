format: 2
id: job.program-failed
title: The job's own program ends with an error
headline: "{jobs|A job} failed with {ending|an error}"
explanation: >-
  HTCondor ran the job, and the program itself ended with {ending|an exit code other than 0}. {pattern|} So look first
  at the program, its arguments and its input. Only the job's error file can say more.
symptoms: [jobs-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/troubleshooting.html
tell_apart: >-
  Run the same command by hand, in an empty folder that holds only the job's input files. If it works there, the execute
  machine lacks something.
ask_for: [job-error, submit]

about: job
per: batch
evidence:
  - strong:
      - {fact: job-failure, where: &plain {exit_code: {known: true}, node: {known: false}, share: {min: 0.1001}}}
      - &last-words {fact: error-file, need: optional, of: pool, where: {file: $error_file}, says: The error file ends with this.}
      - {event: output.file-missing, need: optional, of: pool, within: 3650d, where: {file: $error_file, near_end: true},
         gives: absent, says: "The program did not find {absent}."}
    says: &ended "Job {job} ended with {ending}. {meaning|}"
  - fair: [{fact: job-failure, where: {<<: *plain, share: {max: 0.1}, failures: {min: 10}}}, *last-words]
    says: *ended
  - fair: {is: job.end-alone, where: {exit_code: {min: 1, max: 255, not: [127, 132, 134, 135, 136, 139]}, daemon: {not: starter}}}
    headline: A job failed with exit code {exit_code}
    says: The job ended with exit code {exit_code}.
  - fair: [output.file-missing, output.of-a-troubled-job, {need: unless, where: {job_state: failed}}]
    headline: A job's program did not find {absent}
    says: The program did not find {absent}.
  - fair:
      - {event: other.*, where: {text: {matches: "^(Traceback|Exception in thread)"}}}
      - {fact: error-file, of: pool, where: {file: $file, job_state: {known: false}}, says: The error file ends with this.}
    headline: A job's program stopped with an error of its own
    says: The program reports an error that it did not handle.
  - weak: {fact: job-failure, where: {<<: *plain, share: {max: 0.1}}}
    says: "Job {job} ended with {ending}. {pattern|} A few failures among many successes say nothing against the pool."

follows: [program-fails, job-ends-early, program-not-started]
explains: [job.exit-code, output.file-missing]

fixes:
  - title: Send the file with the job
    number: 2
    when: {where: {absent: {known: true}}}
    who: owner
    role: submit
    steps:
      - If the program reads {absent}, add it to "transfer_input_files =" in the submit file.
      - >-
        A file arrives in the job's own folder, without the folders of its path. So let the program open it by its
        name alone, or list its whole folder, with no / at the end.
      - If the program writes that file, let it make the folder first. Then submit the job again.
  - title: Find what the program complains of
    who: owner
    role: submit
    steps:
      - {text: "Read the end of {error_file}, and the job's output file.", where: {error_file: {known: true}}}
      - text: Read the end of the job's error file, {error_name}, and its output file. If it is empty, the program said nothing.
        where: {error_file: {known: false}, error_name: {known: true}}
      - text: Read the end of the file that "error =" names in the submit file. If there is no such line, add this one.
        command: error = job.$(Cluster).$(Process).err
        where: {error_file: {known: false}, error_name: {known: false}}
      - Correct the program, its arguments or its input, and submit the jobs that failed again.
  - title: Try the job by hand on an execute machine
    who: owner
    role: submit
    when: {version: ">= 7.9.2", platform: linux}
    steps:
      - text: This opens a shell there, with the job's input files. Run the job's command in it.
        command: condor_submit -interactive "{submit_file|FILE}"

healed:
  says: The job is submitted again, and ends with exit code 0.
  seen: [{fact: job-redone}]
  quiet: 24h

tests:
  fires:
    - name: half of a cluster fails, and the error file has no known message
      confidence: likely
      headline: Job 7.1 failed with exit code 2
      files:
        fit.7.1.err: no column "age"
        fit.log: &half |
          005 (007.000.000) 2026-05-06 10:00:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
          005 (007.001.000) 2026-05-06 10:00:01 Job terminated.
              (1) Normal termination (return value 2)
    - name: the error file names a file that the program did not find
      confidence: likely
      files: {fit.7.1.err: &absent "FileNotFoundError: [Errno 2] No such file or directory: 'data/in.csv'", fit.log: *half}
    - name: that line alone
      confidence: possible
      headline: A job's program did not find data/in.csv
      files: {pasted.txt: *absent}
    - name: only the shadow's log is here
      files: {ap1/ShadowLog: "05/06/26 10:00:02 (7.0) (41): Job 7.0 terminated: exited with status 128"}
    - name: an error file alone
      confidence: possible
      files: {fit.err: "Traceback (most recent call last):\n  File fit.py, line 3\nValueError: no column age"}
    - name: a line alone
      confidence: possible
      files: {pasted.txt: "(1) Normal termination (return value 3)"}
    - name: the job is submitted again and succeeds
      ongoing: false
      files:
        fit.log: |
          005 (007.000.000) 2026-05-06 10:00:00 Job terminated.
              (1) Normal termination (return value 2)
          ...
          000 (008.000.000) 2026-05-06 10:10:00 Job submitted from host: <192.0.2.5:9618>
          ...
          005 (008.000.000) 2026-05-06 10:20:00 Job terminated.
              (1) Normal termination (return value 0)
  near_misses:
    - name: one job of a dozen misses a file
      files:
        fit.7.11.err: *absent
        fit.log: |
          005 (007.000.000) 2026-05-06 10:00:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
          005 (007.001.000) 2026-05-06 10:00:01 Job terminated.
              (1) Normal termination (return value 0)
          ...
          005 (007.002.000) 2026-05-06 10:00:02 Job terminated.
              (1) Normal termination (return value 0)
          ...
          005 (007.003.000) 2026-05-06 10:00:03 Job terminated.
              (1) Normal termination (return value 0)
          ...
          005 (007.004.000) 2026-05-06 10:00:04 Job terminated.
              (1) Normal termination (return value 0)
          ...
          005 (007.005.000) 2026-05-06 10:00:05 Job terminated.
              (1) Normal termination (return value 0)
          ...
          005 (007.006.000) 2026-05-06 10:00:06 Job terminated.
              (1) Normal termination (return value 0)
          ...
          005 (007.007.000) 2026-05-06 10:00:07 Job terminated.
              (1) Normal termination (return value 0)
          ...
          005 (007.008.000) 2026-05-06 10:00:08 Job terminated.
              (1) Normal termination (return value 0)
          ...
          005 (007.009.000) 2026-05-06 10:00:09 Job terminated.
              (1) Normal termination (return value 0)
          ...
          005 (007.010.000) 2026-05-06 10:00:10 Job terminated.
              (1) Normal termination (return value 0)
          ...
          005 (007.011.000) 2026-05-06 10:00:11 Job terminated.
              (1) Normal termination (return value 1)
          ...
    - name: a job misses a file and ends well
      files:
        fit.7.0.err: *absent
        fit.log: |
          005 (007.000.000) 2026-05-06 10:00:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
    - {name: a line of success, files: {pasted.txt: "(1) Normal termination (return value 0)"}}
    - name: the code is a POST script's
      files:
        run.log: |
          016 (007.000.000) 2026-05-06 10:00:00 POST Script terminated.
              (1) Normal termination (return value 1)
    - name: a retry by max_retries succeeds
      files:
        fit.log: |
          004 (007.000.000) 2026-05-06 10:00:00 Job was evicted.
              (0) Job terminated and was requeued
              (1) Normal termination (return value 4)
          ...
          005 (007.000.000) 2026-05-06 10:00:09 Job terminated.
              (1) Normal termination (return value 0)
