format: 2
id: win.slot-user-account
title: The account that runs a slot's jobs cannot be set up
headline: "{subject|The execute machine} cannot set up the account that runs a slot's jobs"
explanation: >-
  On Windows each slot runs its jobs under a local account that HTCondor makes, such as condor-slot1, with a new random
  password for each job. Windows would not create that account or log it on, so no job starts here. A password policy,
  a policy against local accounts, or a damaged leftover account can do this.
symptoms: [jobs-restart, jobs-idle, jobs-held]
platform: windows
checked: source
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/microsoft-windows.html#how-htcondor-for-windows-starts-and-stops-a-job
tell_apart: >-
  Find the first error about the account in the StarterLog. Error 2245 is the password policy, 2202 a name that is too
  long, 2220 a missing group, 1385 a missing logon right, and 5 a service that does not run as LocalSystem.
ask_for: [starter]

about: machine
blame: worker
evidence:
  - states: {event: slot-user.not-created, unless: {win32: [5, 2224]}}
    says: Windows would not create the account {user} (error {win32}).
  - strong: {any: [{event: slot-user.logon-failed, unless: {win32: [1314, 1385]}},
                   {event: slot-user.not-created, where: {win32: 2224}}]}
    says: Windows refused the slot's account {user} (error {win32}).
  - strong: slot-user.not-prepared
    unless: [starter.ran-its-job]
    says: The starter could not prepare {user|the slot's account} for the job.
  - strong: {event: slot-user.gave-up, where: {text: {contains: create a user}}, per: worker, at_least: 5}
    says: Again and again, the starter on {worker|the machine} could not create the account for a job.
  - fair: {event: slot-user.gave-up, unless: {platform: [linux, macos]}}
    says: The starter had no account to run the job under, and gave up.
  - fair: slot-user.unknown
    unless: [starter.ran-its-job]
    says: Windows does not know the account condor-{slot}.
  - weak: {event: slot-user.gave-up, where: {text: {contains: create a user}}}
    supports: true
    says: Here "nobody" stands for the slot's own account.

produces: [daemon-stops, starter-dies, job-lost]
follows: [slot-account-fails]
explains: [cred.user-switch-failed, starter.job-not-started, startd.starter-exited, job.remote-error,
           job.shadow-exception, win.sandbox-rights-failed, shadow.starter-lost]

fixes:
  - title: Upgrade, so that the random password is long enough
    when: {version: "< 9.0.17", where: {win32: 2245}}
    steps:
      - Older releases make passwords of 14 characters. From 9.0.17 they have 32, with every kind of character.
  - title: Upgrade, so that the account's name is short enough
    when: {version: "< 8.2.0", where: {win32: 2202}}
    steps:
      - From 8.2.0 the accounts are called condor-slot, not condor-reuse-slot, which leaves room for more than nine slots.
  - title: Delete the slot's account, so that HTCondor makes it afresh
    steps:
      - {use: stop}
      - {text: List the local accounts., command: net user}
      - text: Delete each whose name begins with condor-slot or condor-reuse, and no other. For example
        command: net user condor-slot1 /delete
      - {use: start}
      - If it fails again, ask whether a domain policy or security program forbids new local accounts or their passwords.
  - title: Run the slot's jobs under an account that you make
    steps:
      - Make an ordinary account for each slot, here condor-run1, with a password that meets the policy.
      - text: >-
          Store its password as the SYSTEM account, since HTCondor does not take it from an administrator. Get Microsoft's
          tool PsExec, and run this as administrator. Put the machine's name in place of MACHINE, here and in the setting.
        command: psexec -s -i condor_store_cred add -u condor-run1@{ask|MACHINE}
      - If CREDD_HOST is set, log on as the new account instead, and run the command without "psexec -s -i".
    set: {SLOT1_USER: '{ask|MACHINE}\condor-run1'}

healed:
  says: The StarterLog shows "Create_Process succeeded" for a job on that machine.
  seen: [subject.runs-a-whole-job, {event: starter.job-running, of: subject}]
  quiet: 24h

tests:
  fires:
    - name: the password policy
      confidence: certain
      files: {pasted.txt: "Account condor-slot3 creation failed! (err=2245)"}
    - name: the account cannot log on
      headline: desk7 cannot set up the account that runs a slot's jobs
      confidence: likely
      files:
        desk7/StarterLog.slot1: |
          03/02/24 10:00:01 (pid:812) Error setting password on account condor-slot1
          03/02/24 10:00:01 (pid:812) LogonUser(condor-slot1, ... ) failed with status 1326
          03/02/24 10:00:01 (pid:812) ERROR "Failed to create a user nobody" at line 480 in file uids.cpp
    - name: the account is unknown
      files: {pasted.txt: "perm::init: Lookup Account Name condor-slot2 failed (err=1332), using Everyone"}
    - name: the machine then runs a job
      ongoing: false
      files:
        node2/StarterLog.slot1: |
          05/06/24 14:00:00 Account condor-slot1 creation failed! (err=2245)
          05/06/24 14:10:00 Create_Process succeeded, pid=5124
  near_misses:
    - name: it lacks a logon right
      files: {pasted.txt: "LogonUser(condor-slot1, ... ) failed with status 1385"}
    - name: the account gave an error, and the job ran all the same
      files:
        node2/StarterLog.slot1: |
          05/06/24 14:00:00 Error setting password on account condor-slot1
          05/06/24 14:00:00 Create_Process succeeded, pid=5124
    - name: the account was not there yet, and the job ran
      files:
        node2/StarterLog.slot1: |
          05/06/24 14:00:00 perm::init: Lookup Account Name condor-slot1 failed (err=1332), using Everyone
          05/06/24 14:00:00 Create_Process succeeded, pid=5124
