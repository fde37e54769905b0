format: 2
id: win.mapped-drive
title: A path is on a mapped drive that HTCondor cannot see
headline: "Drive {path.drive|X}: of {jobs|a job} may be a mapped share, which HTCondor cannot see"
explanation: >-
  A drive letter for a network share exists only in the session of the user who mapped it. HTCondor runs as a service and
  starts jobs in sessions of their own, so for it {path|that drive} does not exist, although you can open it.
symptoms: [jobs-held, jobs-fail, jobs-restart]
platform: windows
checked: source
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/microsoft-windows.html#network-files-and-htcondor
tell_apart: >-
  As the user who submitted the job, run "net use" and "subst". If either lists the path's drive letter, this is the cause.
  If the drive is a local disk, the file or folder really is missing.
ask_for: [tool, submit]

about: job
blame: [schedd, host]
evidence:
  - strong: [{event: hold.iwd-failed, unless: {text: {matches: "(?i)denied"}}}, path.on-a-late-drive]
    says: HTCondor cannot see the job's folder {path}, and its drive letter is typical of a mapped share.
  - strong: win.drive-unknown
    headline: HTCondor cannot see a drive used by {jobs|a job}
    says: The job named a drive letter that does not exist in its session.
  - fair:
      any:
        - {event: hold.iwd-failed, where: {path.drive: [D, E]}}
        - [{event: [hold.exec-failed, hold.stream-failed, hold.user-log-failed, transfer.read-failed, transfer.open-failed,
                    transfer.create-failed]},
           path.on-a-late-drive]
      unless: {text: {matches: "(?i)denied|errno\\W+(13|28|193)\\b"}}
    says: "HTCondor cannot find {path}, and drive {path.drive}: may be a mapped share."
  - strong: {event: win.drive-mapped, of: pool, where: {letter: $path.drive}}
    supports: true
    says: 'Drive {letter}: is mapped to \\{share}.'
  - rules-out: {event: [daemon.program, daemon.config-source], of: machine, before: 365d, where: {path.drive: $path.drive}}
    says: HTCondor itself is installed on drive {path.drive}:, so that is no mapped share.

produces: [program-not-started, job-paths-fail, drive-unseen]
explains: [shadow.job-held, job.held, schedd.job-held, job.remote-error, starter.job-not-started]

fixes:
  - title: Name the share itself instead of its drive letter
    who: owner
    role: submit
    steps:
      - {text: See which share the letter stands for., command: net use}
      - >-
        In the submit file and the job's scripts, write \\server\share\folder in place of the letter. Set initialdir to such
        a path too if you submit from the mapped drive. Then remove the jobs and submit them again.
      - A job that opens the share by itself also needs "run_as_owner = True", since the slot's account is unknown to the server.
  - title: Submit from a local disk
    who: owner
    role: submit
    steps:
      - Copy the job's folder to drive C, list its files in transfer_input_files, and submit from there.

healed:
  says: The job starts and does not go on hold.
  seen: [job.got-to-its-end, job.resubmitted]
  quiet: 24h

tests:
  fires:
    - name: the job's folder
      files: {pasted.txt: 'Cannot access initial working directory P:\runs\june: No such file or directory'}
    - name: net use lists the drive
      headline: "Drive E: of job 7.0 may be a mapped share, which HTCondor cannot see"
      files:
        hub/ShadowLog: |
          03/02/24 10:00:01 (7.0) (812): Cannot access initial working directory E:\runs: No such file or directory
        hub/drives.txt: |
          C:\> net use
          OK           E:        \\files\projects          Microsoft Windows Network
          The command completed without error.
    - name: an old shadow cannot enter the folder
      files: {pasted.txt: "Can't chdir() to \"P:\\run\"! [No such file or directory(2)]"}
    - name: the job is released and runs to its end
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              Cannot access initial working directory P:\run3: No such file or directory
          ...
          013 (041.000.000) 2024-05-06 14:10:00 Job was released.
          ...
          005 (041.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
  near_misses:
    - name: a folder on drive C
      files: {pasted.txt: 'Cannot access initial working directory C:\runs\june: No such file or directory'}
    - name: HTCondor itself is on that drive
      files:
        hub/ShadowLog: |
          03/02/24 10:00:01 Using config source: P:\condor\condor_config
          03/02/24 10:00:01 (7.0) (812): Cannot access initial working directory P:\runs: No such file or directory
