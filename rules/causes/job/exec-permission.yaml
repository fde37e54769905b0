format: 2
id: job.exec-permission
title: The job's program may not be executed
headline: "{jobs|A job} cannot start: there is no permission to execute {path.base|the program}"
explanation: >-
  The program exists, but the account that runs the job may not start it. It lacks the execute permission, a folder above
  it is closed to that account, or its disk is mounted with noexec. Jobs often run as another account than their owner.
symptoms: [jobs-held, jobs-restart]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/troubleshooting.html
tell_apart: >-
  Look at the permissions of the program and of each folder above it. If the path is in HTCondor's execute folder, see
  whether that disk is mounted with noexec, or whether antivirus software blocks programs there.
ask_for: [starter, joblog]

about: job
blame: worker
per: path.base
evidence:
  - strong: {any: [{event: hold.exec-failed, where: {errno: [1, 5, 13]}}, {is: job.spawn-failed-alone, where: {errno: 13}}]}
    says: The execute machine was not allowed to start {path}.
  - fair: {event: hold.windows-spawn-failed, where: {win32: [5, 740, 1260]}, unless: {daemon: [master, schedd, startd]}}
    says: Windows would not let the account start the program (error {win32}).
  - fair: {is: job.hold-code-alone, where: {hold_code: 6}, unless: {subcode: {not: 13}}}
    says: Hold code 6 means that the program could not be started, and subcode 13 that permission was denied.
  - strong:
      - {is: job.failed-for-good, where: {exit_code: 126}}
      - {event: output.not-executable, of: pool, within: 3650d, where: {file: $error_file}, gives: program, says: Its error file says so.}
    headline: "{jobs|A job} had no permission to execute {program|a program}"
    says: Job {job} ended with exit code 126, by which a script says that it could not execute a program.
  - fair: output.not-executable
    says: The job was not allowed to run {program|its program}.
  - weak: {event: output.not-executable, where: {text: {contains: "exec: "}}}
    supports: true
    says: The container itself had started.

produces: [job-held, job-lost, program-fails]
follows: [program-not-started]
explains: [hold.exec-failed, hold.spawn-failed]

fixes:
  - title: Mark the program as executable
    number: 2
    when: {platform: linux}
    who: owner
    role: submit
    steps:
      - {text: Do this in the folder that has your program., command: 'chmod +x "{path.base|PROGRAM}"', where: {path.base: {not: {contains: condor_exec}}}}
      - {text: Do this for your program., command: 'chmod +x "{program|PROGRAM}"', where: {path.base: [{known: false}, {contains: condor_exec}]}}
      - {use: release-job, text: "Release the jobs that are held. Those that have ended must be submitted again."}
  - title: Let the job's account run the program
    role: execute
    steps:
      - text: Give the program read and execute permission. The folders above it must be open to the job's account too.
        command:
          linux: sudo chmod a+rx "{path|PROGRAM}"
          windows: icacls "{path|PROGRAM}" /grant *S-1-5-32-545:RX
      - {use: release-job}
    risk: Every account on the machine can then run the program.
  - title: Allow programs in the execute folder
    role: execute
    steps:
      - {text: This applies if the path is inside the folder that this command prints., command: condor_config_val EXECUTE}
      - {text: "If that disk is mounted with noexec, move EXECUTE to another disk.", platform: linux}
      - {text: Ask whoever manages AppLocker or the antivirus to allow programs in that folder., platform: windows}

healed:
  says: The job starts and runs to its end without being held.
  seen: [job.started, job.got-to-its-end, job.resubmitted]
  quiet: 1h

tests:
  fires:
    - name: a hold reason
      confidence: likely
      files: {pasted.txt: "Failed to execute '/opt/fit/run' with arguments -v: Permission denied"}
    - {name: the bare code, files: {pasted.txt: Code 6 Subcode 13}}
    - name: the job's script calls a program that came without the permission
      confidence: possible
      files: {pasted.txt: "go.sh: line 3: ./solve: Permission denied"}
    - name: the job is released and starts
      headline: "Job 41.0 cannot start: there is no permission to execute run"
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              Error from slot1@node2: Failed to execute '/opt/fit/run': (errno=13: 'Permission denied')
          ...
          013 (041.000.000) 2024-05-06 14:10:00 Job was released.
          ...
          001 (041.000.000) 2024-05-06 14:11:00 Job executing on host: <10.1.0.31:9618>
          ...
          006 (041.000.000) 2024-05-06 14:11:10 Image size of job updated: 9000
          ...
    - name: the job's script may not run its program
      confidence: likely
      headline: Job 7.0 had no permission to execute solve
      files:
        fit.err: "fit.sh: line 3: ./solve: Permission denied"
        fit.log: |
          005 (007.000.000) 2026-05-06 10:00:01 Job terminated.
              (1) Normal termination (return value 126)
  near_misses:
    - name: the script goes on, and fails on something else
      confidence: possible
      files:
        fit.err: "fit.sh: line 3: ./solve: Permission denied"
        fit.log: |
          005 (007.000.000) 2026-05-06 10:00:01 Job terminated.
              (1) Normal termination (return value 1)
    - name: a daemon's program
      files:
        node2/MasterLog: "03/04/24 10:00:01 Create_Process(/usr/sbin/condor_startd,, ...) failed: (errno=13: 'Permission denied')"
