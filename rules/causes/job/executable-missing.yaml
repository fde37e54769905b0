format: 2
id: job.executable-missing
title: The job's program is not found
headline: "{jobs|A job} cannot start: {path|the program} cannot be found"
explanation: >-
  The file that "executable =" names is not where HTCondor looks for it. HTCondor does not search the PATH. It copies the
  program from the submit machine, unless transfer_executable is false: then it must be on every execute machine.
symptoms: [jobs-held, submit-fails, jobs-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/submitting-a-job.html
tell_apart: >-
  Look for the file on the machine that the message names. If it is there, what is missing is the interpreter in its
  first line, or the script has Windows line ends.
ask_for: [joblog, submit, starter]

about: job
blame: worker
per: path.base
evidence:
  - states: submit.no-executable
    says: condor_submit did not find the program {path}.
  - strong: {event: hold.exec-failed, where: {errno: [2, 3, 20]},
             unless: {path: {matches: &copied '[\\/]dir_\d+[\\/]|(^|[\\/])condor_exec|^[F-Zf-z]:'}}}
    says: The execute machine found no program at {path}.
  - strong: [{event: transfer.read-failed, where: {errno: 2}, unless: {sender: STARTER}},
             {is: job.submit-line, where: {name: executable, value.base: $path.base}}]
    blame: schedd
    says: The program {path} was gone from the submit machine when the job was to start.
  - states: {event: transfer.read-failed, where: {errno: 2, path: {matches: 'ickpt\.subproc0$'}}}
    headline: "{jobs|A job} cannot start: the schedd's copy of the program is missing"
    says: The schedd keeps a copy of the job's program as {path.base}, and it is gone.
  - strong: hold.not-in-container
    says: The job's container has no program of that name.
  - fair:
      any:
        - {event: hold.exec-failed, where: {errno: [2, 3], path: {matches: *copied}}}
        - {is: job.exec-failed-unexplained, unless: {daemon: [master, startd, collector, negotiator]}}
        - {is: job.spawn-failed-alone, where: {errno: 2}}
        - {event: hold.windows-spawn-failed, where: {win32: [2, 3]}, unless: {daemon: [master, schedd, startd]}}
    says: Starting {path|the program} failed in a way that fits a missing file.
  - fair: {is: job.hold-code-alone, where: {hold_code: 6}, unless: {subcode: {not: 2}}}
    says: Hold code 6 means that the program could not be started, and subcode 2 that a file was not found.
  - weak: {is: job.submit-line, where: {name: transfer_executable, value: ["false", "no"]}}
    supports: true
    says: The submit file tells HTCondor not to copy the program.
  - weak: {any: [{is: job.hold-code-alone, where: {hold_code: 6}}, job.exec-failed-unexplained]}
    supports: true
    says: A wrong path is the commonest reason why a program does not start.
  - rules-out: {event: hold.bad-program, within: 5s}
    says: The program is there, but its first line names an interpreter that is not.

produces: [job-held, job-lost, job-paths-fail]
follows: [program-not-started]
explains: [hold.exec-failed, hold.spawn-failed, hold.windows-spawn-failed]

fixes:
  - title: Correct the program's path
    who: owner
    role: submit
    submit: {executable: "{ask|PATH}"}
    steps: ["Give the full path, with an ending such as .exe. Remove any held job, and submit again."]
  - title: Let HTCondor copy the program
    when: {where: {event: {not: submit.no-executable}}}
    who: owner
    role: submit
    submit: {transfer_executable: true}
    steps: ["Keep the program on the submit machine. Remove the held job, and submit again."]
  - title: Use the program that the execute machines or the container have
    number: 3
    when: {where: {event: submit.no-executable}}
    who: owner
    role: submit
    submit: {transfer_executable: false}
    steps: ['Do this only if the program is installed there. Give "executable =" its full path there, and submit again.']
  - title: Install the program on the execute machines
    when: {where: {event: {not: submit.no-executable}}}
    role: execute
    steps:
      - Install it at {path|the path that the submit file names} on every machine that may run the job, or mount the share that has it.
      - {use: release-job}

healed:
  says: The job starts and runs to its end without being held.
  seen: [job.started, job.got-to-its-end, job.resubmitted]
  quiet: 1h

tests:
  fires:
    - name: a hold reason
      confidence: likely
      files:
        pasted.txt: "Error from slot1@node2: Failed to execute '/opt/fit/run': (errno=2: 'No such file or directory')"
    - name: refused at submission
      confidence: certain
      files: {pasted.txt: "ERROR: Executable file fit.exe does not exist"}
    - {name: the bare code, confidence: possible, files: {pasted.txt: Code 6 Subcode 2}}
    - name: the arguments are quoted with the path
      confidence: likely
      files:
        pasted.txt: >-
          Error from starter on vm1@node2: Failed to execute '/opt/fit/solve condor_exec.exe 4': No such file or directory
    - name: the job is released and starts
      headline: "Job 41.0 cannot start: /opt/fit/run cannot be found"
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              Error from slot1@node2: Failed to execute '/opt/fit/run': (errno=2: 'No such file or directory')
          ...
          013 (041.000.000) 2024-05-06 14:10:00 Job was released.
          ...
          001 (041.000.000) 2024-05-06 14:11:00 Job executing on host: <10.1.0.31:9618>
          ...
          006 (041.000.000) 2024-05-06 14:11:10 Image size of job updated: 9000
          ...
    - name: only another job starts
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              Error from slot1@node2: Failed to execute '/opt/fit/run': (errno=2: 'No such file or directory')
          ...
          001 (042.000.000) 2024-05-06 14:11:00 Job executing on host: <10.1.0.31:9618>
          ...
          006 (042.000.000) 2024-05-06 14:11:10 Image size of job updated: 9000
          ...
  near_misses:
    - name: the interpreter is what is missing
      files:
        pasted.txt: >-
          Failed to execute '/opt/fit/run': invalid interpreter (/bin/zsh) specified on first line of script (errno=2: 'No such
          file or directory')
