format: 2
id: job.exec-format
title: The job's program is not one that the machine can run
headline: "{jobs|A job} cannot start: {path.base|the program} has a format that the machine cannot run"
explanation: >-
  The file is there, but the execute machine cannot start it. A script may lack its first line (#!/bin/sh), name an
  interpreter that is not installed, or have Windows line ends. A compiled program may be for another system. Windows
  starts only .exe, .com, .bat and .cmd files by itself.
symptoms: [jobs-held, jobs-restart, submit-fails, jobs-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/troubleshooting.html
tell_apart:
  - platform: linux
    text: On Linux, run "file" on the program and read its first line. "CRLF line terminators" means Windows line ends.
  - platform: windows
    text: On Windows, see whether "executable =" names a script such as .py or .pl.
ask_for: [joblog, starter, submit]

about: job
blame: worker
per: path.base
evidence:
  - states: {event: hold.bad-program, where: {interpreter: {matches: '^/[\w/.+-]+$'}}}
    headline: "{jobs|A job} cannot start: the interpreter {interpreter} is missing"
    says: The first line of {path.base|the script} names {interpreter}, which the execute machine does not have.
  - states: {any: [{event: hold.exec-failed, where: {errno: [8, 193, 216]}},
                   {event: [hold.bad-program, submit.empty-executable], unless: {daemon: [master, schedd, startd]}}]}
    says: The system refused {path|the job's program} as something that it cannot run.
  - strong: {event: hold.exec-failed, where: {errno: 2, path: {matches: '(^|[\\/])condor_exec'}},
             unless: {path: {matches: '^[A-Za-z]:'}}}
    says: >-
      HTCondor had just copied the program to {path}, so it exists. The missing file is the interpreter that its first
      line names.
  - strong:
      any:
        - hold.no-interpreter
        - {event: hold.windows-spawn-failed, where: {win32: [193, 216]}, unless: {daemon: [master, schedd, startd]}}
        - event: [hold.spawn-failed, hold.exec-failed]
          where: {path: {matches: '(?i)^[a-z]:.*\.(py|pl|r|rb|m|sh|vbs|ps1|js|jar)$'}}
          unless: {errno: [2, 3, 5, 13]}
    says: Windows was asked to start {path|a file}, which it cannot run without an interpreter.
  - fair:
      any:
        - {event: hold.exec-failed, where: {errno: 2, path: {matches: '/dir_\d+/'}}, unless: {path: {contains: condor_exec}}}
        - {is: job.spawn-failed-alone, where: {errno: 8}}
        - {is: job.spawn-failed-alone, where: {errno: 2, path: {matches: '/dir_\d+/'}}}
        - {is: job.exec-failed-unexplained, where: {text: {contains: Error from}}}
        - hold.no-command-line
    says: "{path|The program} did not start. A script with a bad first line fails like this."
  - fair: {is: job.hold-code-alone, where: {hold_code: 6}, unless: {subcode: {not: [2, 8, 193]}}}
    says: Hold code 6 means that the program could not be started, which a bad first line can cause.
  - weak: {event: [hold.exec-failed, hold.spawn-failed], where: {errno: 2, path: {matches: '/dir_\d+/'}}}
    supports: true
    says: The path is in the job's scratch folder, where HTCondor puts the programs that it copies.

produces: [job-held, job-lost, program-fails]
follows: [program-not-started]
explains: [hold.exec-failed, hold.spawn-failed, hold.windows-spawn-failed, hold.no-command-line]

fixes:
  - title: Save the script with Linux line ends
    number: 3
    when: {where: {text: {matches: 'CRLF|line endings|\\r[''’]|\^M'}}}
    who: owner
    role: submit
    steps:
      - The script was saved with Windows line ends, which Linux takes for part of each command.
      - {text: "Convert it. Put the script's name in place of SCRIPT.", command: "dos2unix {ask|SCRIPT}", platform: linux}
      - {text: 'Open it in an editor such as Notepad++, set the line ends to "Unix (LF)", and save it.', platform: windows}
      - Submit the job again.
  - title: Fix the script's first line and line ends
    when: {platform: linux}
    who: owner
    role: submit
    steps:
      - "Make the first line name an interpreter that the execute machines have, such as #!/bin/sh."
      - {text: Remove Windows line ends. Put the script's name in place of SCRIPT., command: "dos2unix {ask|SCRIPT}"}
      - Submit the job again.
  - title: Start the script from a batch file
    when: {platform: windows}
    who: owner
    role: submit
    steps:
      - Write a .bat file that calls the interpreter by its full path, with the script as its argument.
      - Name the .bat file in "executable =" and the script in "transfer_input_files =". Submit the job again.
  - title: Send a compiled program only to machines that it was built for
    who: owner
    role: submit
    steps:
      - text: See which systems the pool has. Then require the right OpSys and Arch in the submit file, or rebuild the program.
        command: condor_status -af Machine OpSys Arch
        version: ">= 7.9.0"
        older: condor_status

healed:
  says: The job starts and runs to its end without being held.
  seen: [job.started, job.got-to-its-end, job.resubmitted]
  quiet: 1h

tests:
  fires:
    - name: no first line
      confidence: certain
      files: {pasted.txt: "Failed to execute '/scratch/dir_88/go.sh': (errno=8: 'Exec format error')"}
    - name: the interpreter is named
      headline: "A job cannot start: the interpreter /opt/py/bin/python is missing"
      files:
        pasted.txt: "Failed to execute '/scratch/dir_88/go.py': invalid interpreter (/opt/py/bin/python) specified on first line of script"
    - name: the interpreter's name ends in a carriage return
      headline: "A job cannot start: go.sh has a format that the machine cannot run"
      files:
        pasted.txt: "Failed to execute '/scratch/dir_88/go.sh': invalid interpreter (/bin/sh^M) specified on first line of script (errno=2: 'No such file or directory')"
    - name: a copied script is not found
      confidence: likely
      files: {pasted.txt: "Failed to execute '/scratch/dir_88/condor_exec.exe': No such file or directory"}
    - name: a Perl script on Windows
      files:
        node2/StarterLog: '3/4 10:00:01 Create_Process(C:\condor\execute\dir_88\condor_exec.pl,, ...) failed:'
    - {name: the bare code, files: {pasted.txt: Code 6 Subcode 8}}
    - name: a script with Windows line ends starts and stumbles
      files: {pasted.txt: "go.sh: line 3: $'\\r': command not found"}
    - name: the job is released and starts
      headline: "Job 41.0 cannot start: run has a format that the machine cannot run"
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              Error from slot1@node2: Failed to execute '/opt/fit/run': (errno=8: 'Exec format error')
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
              Error from slot1@node2: Failed to execute '/opt/fit/run': (errno=8: 'Exec format error')
          ...
          001 (042.000.000) 2024-05-06 14:11:00 Job executing on host: <10.1.0.31:9618>
          ...
          006 (042.000.000) 2024-05-06 14:11:10 Image size of job updated: 9000
          ...
  near_misses:
    - name: an installed program is missing
      files: {pasted.txt: "Failed to execute '/opt/fit/run': (errno=2: 'No such file or directory')"}
