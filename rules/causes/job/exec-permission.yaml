id: job.exec-permission
title: The job's program may not be executed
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

evidence:
  - weight: strong
    when:
      any:
        - {event: hold.exec-failed, where: {errno: [1, 5, 13]}}
        - {event: hold.spawn-failed, where: {errno: 13}, unless: {path.base: {matches: "^condor_[^e]"}}}
    blame: name.host
    says: The execute machine was not allowed to start {path}.
  - weight: fair
    when: {event: hold.windows-spawn-failed, where: {win32: [5, 740, 1260]}, unless: {daemon: [master, schedd, startd]}}
    says: Windows would not let the account start the program (error {win32}).
  - weight: fair
    when:
      event: hold.code
      where: {hold_code: 6}
      unless: {subcode: {not: 13}}
      without:
        - {event: [hold.exec-failed, hold.spawn-failed, hold.bad-program], within: 1m}
        - {event: hold.subcode, where: {subcode: {not: 13}}, within: 1s}
    says: Hold code 6 means that the program could not be started, and subcode 13 that permission was denied.
  - weight: fair
    when: {event: output.not-executable}
    says: The job was not allowed to run {program|its program}.

explains: [hold.exec-failed, hold.spawn-failed,
           starter.job-not-started, job.shadow-exception,
           job.remote-error, shadow.job-held, schedd.job-held, job.held, job.evicted, shadow.exited,
           starter.shadow-unreachable]
leads_to: [job.execute-node-lost]

fixes:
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
  seen: {event: [job.terminated, shadow.job-terminated], same: job}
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
  near_misses:
    - name: a daemon's program
      files:
        node2/MasterLog: "03/04/24 10:00:01 Create_Process(/usr/sbin/condor_startd,, ...) failed: (errno=13: 'Permission denied')"
