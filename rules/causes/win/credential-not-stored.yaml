format: 2
id: win.credential-not-stored
title: The user's Windows password is not stored in HTCondor
headline: The Windows password of {user|the user} is not stored in HTCondor
explanation: >-
  On Windows, HTCondor can read and write a user's files only by logging on as that user, so it needs the password.
  Each user stores it once with condor_store_cred. It found none under the name {user|in the message}. The name must
  agree exactly, including the domain after the @.
symptoms: [submit-fails, jobs-held, jobs-idle, jobs-restart]
platform: windows
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/microsoft-windows.html#secure-password-storage
tell_apart: >-
  As that user, run "condor_store_cred query" on the submit machine. "No credential is stored" confirms this, and
  "invalid" means that the password has changed. If it is valid and only execute machines fail, they cannot use the credd.
ask_for: [tool, starter, credd]
debug: {daemon: starter, flags: D_FULLDEBUG, why: The starter then says whether it reached the credd and what it answered.}

about: machine
per: user.user
evidence:
  - strong: {event: cred.submit-refused, unless: {user.user: condor_pool}}
    says: condor_submit found no stored password for {user}.
  - strong: {event: cred.none-stored, unless: {tool: {matches: "(?i)-c\\b|condor_pool|krb|oauth"}}}
    unless: [{event: cred.pool-account, of: file, where: {tool: {known: false}}}]
    says: condor_store_cred says that no password is stored.
  - strong: {event: cred.not-found, unless: {user.user: condor_pool}}
    says: HTCondor had to act as {user|the job's owner}, and found no password that it could use.
  - fair: {event: cred.not-in-store, unless: {user.user: condor_pool}}
    says: The password store has no entry for {user}.
  - fair: {event: cred.user-switch-failed, unless: {platform: [linux, macos]}}
    unless: [{event: [cred.not-found, logon.failed, service.cannot-switch-user], within: 10s}]
    says: The daemon could not act as {user|the job's owner}. On Windows that takes a stored password.
  - fair: {event: hold.user-log-failed, where: {path.drive: {known: true}, errno: {known: false}}}
    unless: [{event: hold.user-log-failed, within: 1m, where: {errno: {known: true}}}]
    says: The job's event log could not be opened. HTCondor opens it as the job's owner, which takes the password.

produces: [daemon-stops, job-held, job-lost, job-files-fail, job-account-wrong]
follows: [password-unusable]
explains: [cred.user-switch-failed, cred.not-in-store, hold.user-log-failed]

fixes:
  - title: Store the password
    who: owner
    role: submit
    steps:
      - text: Log on as the user who submits the jobs, run this and type the Windows password. A PIN does not work.
        command: condor_store_cred add
      - {text: Check that it says the credential is valid., command: condor_store_cred query}
      - Submit again, or release the held jobs with condor_release.
  - title: Store it under exactly the name that HTCondor asked for
    role: submit
    steps:
      - text: >-
          Log on as that user: HTCondor takes a password only from its owner, not from an administrator. The domain in the
          message may differ from the one that condor_store_cred picks, so give the name as user@domain.
        command: condor_store_cred add -u {user}
      - >-
        For jobs that run as their owner, set the same CREDD_HOST on the submit and execute machines first, so that the
        password goes to the credd that they all ask.
  - title: For an account named in SLOT1_USER, store it on each execute machine
    role: execute
    steps:
      - text: >-
          An execute machine has no daemon that takes passwords, so only the SYSTEM account can store one. Get Microsoft's
          tool PsExec, and run this as administrator.
        command: psexec -s -i condor_store_cred add -u {user|ACCOUNT@MACHINE}
      - If CREDD_HOST is set, log on as that account instead, and run the command without "psexec -s -i".

healed:
  says: '"condor_store_cred query" says that the credential is valid, and a job starts.'
  seen: [cred.valid, job.started, job.resubmitted]
  quiet: 24h

tests:
  fires:
    - name: condor_submit refuses
      headline: The Windows password of maria@LAB is not stored in HTCondor
      confidence: likely
      files: {pasted.txt: "ERROR: No credential stored for maria@LAB"}
    - name: one line leaves the credd in question
      confidence: possible
      files: {pasted.txt: "ERROR: Could not locate valid credential for user 'maria@LAB'"}
    - name: the credd answers that it has none
      confidence: likely
      files:
        desk7/StarterLog.slot1: |
          03/02/24 10:00:01 (pid:812) credd (hub.example.org) did not have info for maria@LAB
          03/02/24 10:00:01 (pid:812) ERROR: Could not locate valid credential for user 'maria@LAB'
        hub/CredLog: |
          03/02/24 10:00:01 Failed to fetch password for maria@LAB requested by condor_pool@lab at <192.0.2.17:50112>
    - name: the job then starts
      ongoing: false
      files:
        desk4/ShadowLog: "05/06/24 14:00:00 (41.0) (700): ERROR: Could not locate valid credential for user 'mia@LAB'"
        fit.log: |
          001 (041.000.000) 2024-05-06 14:11:00 Job executing on host: <10.1.0.31:9618>
          ...
          006 (041.000.000) 2024-05-06 14:11:10 Image size of job updated: 9000
          ...
    - name: only another job starts
      files:
        desk4/ShadowLog: "05/06/24 14:00:00 (41.0) (700): ERROR: Could not locate valid credential for user 'mia@LAB'"
        fit.log: |
          001 (042.000.000) 2024-05-06 14:11:00 Job executing on host: <10.1.0.31:9618>
          ...
          006 (042.000.000) 2024-05-06 14:11:10 Image size of job updated: 9000
          ...
  near_misses:
    - name: it is the pool password that is missing
      files: {MasterLog: "03/02/24 10:00:01 getStoredPassword(): Could not locate credential for user 'condor_pool@lab'"}
    - name: the password is stored
      files: {pasted.txt: A credential is stored and is valid.}
    - name: it is the pool password that is missing
      files:
        pasted.txt: |
          Account: condor_pool@example.org

          No credential is stored.
    - name: the switch of user failed at the logon
      files:
        node2/StarterLog.slot1: |
          05/06/24 14:00:00 init_user_ids: mia@LAB LogonUser(LOGON_NETWORK) failed with NT Status 1311
          05/06/24 14:00:00 init_user_ids() failed as user mia
    - name: the event log failed for a reason that the system gives
      files:
        desk4/ShadowLog: >
          05/06/24 14:00:00 (41.0) (700): WriteUserLog::initialize: safe_open_wrapper("C:\runs\fit.log") failed - errno 22
          (Invalid argument)

          05/06/24 14:00:00 (41.0) (700): Failed to initialize user log to C:\runs\fit.log
    - name: a password is stored, but it is out of date
      files:
        pasted.txt: |
          ERROR: No credential stored for mia@LAB
          A credential is stored, but it is invalid. Run 'condor_store_cred add' again.
