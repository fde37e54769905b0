format: 2
id: win.credential-stale
title: The stored Windows password no longer works
headline: The stored Windows password of {user|the user} no longer works
explanation: >-
  HTCondor keeps its own copy of each user's Windows password and logs on with it. The copy is not updated when the
  password changes or expires. Windows now refuses the one for {user|this user}, and repeated tries can lock the account.
symptoms: [submit-fails, jobs-held, jobs-idle, jobs-restart]
platform: windows
checked: source
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/microsoft-windows.html#secure-password-storage
tell_apart: >-
  As that user, run "condor_store_cred query". "Stored, but it is invalid" confirms this. In a log, error 1326 is a wrong
  password, 1330 and 1907 an expired one, 1331 a disabled account and 1909 a locked one.
ask_for: [tool, schedd, starter]

about: machine
per: user.user
evidence:
  - states: cred.invalid
    says: A password is stored, and Windows no longer accepts it.
  - strong: {event: logon.failed, where: {win32: [86, 1326, 1330, 1907]}}
    says: Windows refused the password of {user|the user} as wrong or expired (error {win32}).
  - strong: {event: logon.failed, where: {win32: [1331, 1793, 1909]}}
    headline: The account of {user|the user} is locked, disabled or expired
    says: The account of {user|the user} is locked, disabled or expired (error {win32}). Tries with an old password lock it.
  - fair: {event: logon.failed, unless: {win32: [86, 1314, 1326, 1330, 1331, 1385, 1793, 1907, 1909]}}
    says: Windows would not log {user|the user} on with the stored password (error {win32}).
  - fair: cred.bad-password
    says: Windows did not accept the password that was typed, so nothing new was stored.
  - fair: {event: [cred.not-found, cred.submit-refused]}
    unless: [{event: [cred.none-stored, cred.not-in-store, credd.unreachable], of: pool}]
    says: HTCondor found no working password. It says the same when the stored one is out of date.
  - fair: [logon.stale-cache, {event: cred.not-found, after: 1m}]
    says: This machine's copy of the password of {user} is out of date, and it got no newer one.
  - weak: cred.bad-password
    supports: true
    says: Most often it was mistyped, or was a PIN or the password of another account.

produces: [daemon-stops, password-unusable, job-held, job-lost, job-files-fail, job-account-wrong]
explains: [cred.user-switch-failed, cred.not-found, cred.submit-refused, logon.stale-cache, hold.user-log-failed]

fixes:
  - title: Store the current password
    who: owner
    role: submit
    steps:
      - If the account is locked or its password has expired, have that put right in Windows first.
      - text: Log on as that user, run this and type the current Windows password. Do so after every password change.
        command: condor_store_cred add
      - {text: Check that it says the credential is valid., command: condor_store_cred query}
      - Submit again, or release the held jobs with condor_release.
  - title: Skip the network logon, if a correct password keeps locking the account
    when: {version: ">= 7.6.4"}
    role: submit
    set: {SKIP_WINDOWS_LOGON_NETWORK: "True"}
    risk: The account then needs the right "Allow log on locally" on this machine.

healed:
  says: '"condor_store_cred query" says that the credential is valid, and a job starts.'
  seen: [cred.valid, job.started, job.resubmitted]
  quiet: 24h

tests:
  fires:
    - name: the tool says so
      headline: The stored Windows password of the user no longer works
      confidence: certain
      files: {pasted.txt: "A credential is stored, but it is invalid. Run 'condor_store_cred add' again."}
    - name: the logon fails, and so no password is found
      confidence: likely
      files:
        hub/ShadowLog: |
          03/02/24 10:00:01 (7.0) (812): init_user_ids: LogonUser failed with NT Status 1326
          03/02/24 10:00:01 (7.0) (812): ERROR: Could not locate valid credential for user 'maria@LAB'
          03/02/24 10:00:01 (7.0) (812): init_user_ids() failed as user maria
    - name: a new password is refused
      confidence: possible
      files: {pasted.txt: "Operation failed: bad password."}
    - name: the job then starts
      ongoing: false
      files:
        desk4/ShadowLog: |
          05/06/24 14:00:00 (41.0) (700): init_user_ids: mia@LAB LogonUser(LOGON_NETWORK) failed with NT Status 1326
        fit.log: |
          001 (041.000.000) 2024-05-06 14:11:00 Job executing on host: <10.1.0.31:9618>
          ...
          006 (041.000.000) 2024-05-06 14:11:10 Image size of job updated: 9000
          ...
  near_misses:
    - name: a logon right is missing
      files: {pasted.txt: "init_user_ids: LogonUser failed with NT Status 1385"}
    - name: no password is stored at all
      files:
        pasted.txt: |
          ERROR: No credential stored for mia@LAB
          No credential is stored.
    - name: Windows refuses the logon for lack of a right
      files:
        node2/StarterLog.slot1: |
          05/06/24 14:00:00 init_user_ids: mia@LAB LogonUser(LOGON_NETWORK) failed with NT Status 1385
          05/06/24 14:02:00 ERROR: Could not locate valid credential for user 'mia@LAB'
