# Windows' accounts, drives and limits.

- id: stored-password
  ask: Does HTCondor have the user's Windows password?
  why: HTCondor logs on as the user to reach the job's files, with a copy of the password that the user stored.
  how: Run this as the user whose jobs fail.
  command: condor_store_cred query
  role: submit
  platform: windows
  symptoms: [submit-fails, jobs-held, jobs-idle, jobs-restart]
  choices:
    - id: none
      label: No credential is stored
      confirms: [win.credential-not-stored]
      shown_by: {event: [cred.none-stored, cred.submit-refused]}
    - id: invalid
      label: One is stored, but it is invalid
      confirms: [win.credential-stale]
      shown_by: {event: cred.invalid}
    - id: valid
      label: One is stored and is valid, or this is not Windows
      shown_by: {event: cred.valid}

- id: credd
  ask: If the jobs use run_as_owner, do the machines reach a credd?
  why: Such jobs run only on machines that can fetch the user's password from the credd.
  how: Run condor_config_val CREDD_HOST here and on an execute machine. Then run this, which shows who has reached the credd.
  command: condor_status -af Name LocalCredd
  version: ">= 7.9.0"
  older: condor_status -format "\n%s " Name -format "%s" LocalCredd
  role: submit
  platform: windows
  symptoms: [submit-fails, jobs-held, jobs-idle, commands-fail]
  choices:
    - id: unset
      label: The jobs use run_as_owner, and CREDD_HOST is not defined on one of them
      confirms: [win.credd-not-configured]
      shown_by: {event: credd.not-configured}
    - id: unreached
      label: CREDD_HOST is set on both, but Windows machines show "undefined"
      confirms: [win.credd-unreachable]
      shown_by: {event: credd.unreachable}
    - {id: fine, label: "They all show the credd, or the jobs do not use run_as_owner"}

- id: starter-error
  ask: What is the first error in the StarterLog when the job tries to start?
  why: The starter sets up the job's account and folder. Later errors usually only follow from the first.
  how: Read the StarterLog of the job's slot, from its last "STARTING UP".
  command:
    windows: powershell -c "Get-Item C:\condor\log\StarterLog.slot* | Sort-Object LastWriteTime | Get-Content | Select-Object -Last 80"
    linux: tail -n 40 /var/log/condor/StarterLog.slot*
  role: execute
  symptoms: [jobs-restart, jobs-idle, jobs-held]
  choices:
    - id: logon-right
      label: LogonUser failed with status 1385
      confirms: [win.logon-right-missing]
      shown_by: {event: [logon.failed, slot-user.logon-failed], where: {win32: 1385}}
    - id: slot-account
      label: An account such as condor-slot1 cannot be created or given a password, with another error than 5
      confirms: [win.slot-user-account]
      shown_by: {event: [slot-user.not-created, slot-user.not-prepared], unless: {win32: 5}}
    - id: credential
      label: It finds no valid credential for the user, or LogonUser failed with 1326 or 1330
      suggests: [win.cred*]
      shown_by: {event: cred.not-found}
    - id: profile
      label: It failed to load the "profile" or the "registry hives"
      confirms: [win.profile-load-failed]
      shown_by: {event: profile.not-loaded}
    - id: permissions
      label: '"UNABLE TO SET PERMISSIONS"; or the log just stops, on HTCondor 8.2.0 or 8.2.1 outside drive C:'
      confirms: [win.install-location]
      shown_by: {event: win.sandbox-rights-failed}
    - id: uid-domain
      label: It speaks of the UidDomain, or of a user "not found in passwd file"
      confirms: [config.uid-domain-mismatch]
      shown_by: {event: [config.owner-unknown, config.domain-not-trusted]}
    - id: job
      label: It cannot execute the program, start its container or get one of its files
      suggests: [job.exec-*, job.container-failed, job.input-missing, job.iwd-inaccessible, job.transfer-plugin-failed,
        win.mapped-drive]
      shown_by: {event: [hold.exec-failed, hold.container, transfer.failed]}
    - id: none
      label: None of these
      shown_by: {fact: log, where: {daemon: starter, file: {not: {contains: output for}}}}

- id: logon-refused
  ask: Does Windows refuse to log the account on?
  why: A security policy can deny an account the right to log on, even with the right password.
  how: Run this as administrator just after the failure, on the machine where it failed. It shows the latest failed logons.
  command: wevtutil qe Security /c:3 /rd:true /f:text /q:"*[System[(EventID=4625)]]"
  platform: windows
  symptoms: [submit-fails, jobs-held, jobs-idle, jobs-restart]
  choices:
    - id: no-right
      label: The job's account has "not been granted the requested logon type" (0xC000015B)
      confirms: [win.logon-right-missing]
      shown_by: {event: logon.right-missing}
    - {id: password, label: "The user's password is wrong or has expired", suggests: [win.credential-stale]}
    - {id: none, label: "Nothing at that time, or this is not Windows"}

- id: many-jobs
  ask: Does the trouble begin only when many jobs run at once?
  why: Each running job takes a process, some ports and some open files on the submit machine. Each of these has a limit.
  how: Note how many jobs are running when it begins. Then run this, and look at the newest lines.
  command:
    windows: findstr /c:"exited with status" /c:"bind any port" C:\condor\log\SchedLog
    linux: grep -hE 'bind any port|descriptor|open files' /var/log/condor/SchedLog /var/log/condor/ShadowLog | tail
  role: submit
  symptoms: [jobs-restart, jobs-idle, jobs-fail, slow]
  choices:
    - id: heap
      label: Yes, and shadows or jobs then exit with status -1073741502 or 128, on Windows
      confirms: [win.desktop-heap]
      shown_by: {event: [win.desktop-heap-full, win.status-dll-init-failed]}
    - id: other
      label: Yes, with other errors
      suggests: [net.port-range-exhausted, host.fd-limit, host.out-of-memory, daemon.overloaded]
    - {id: unrelated, label: "No, it happens with a few jobs too"}
