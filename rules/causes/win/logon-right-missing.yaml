format: 2
id: win.logon-right-missing
title: Windows does not let the job's account log on
headline: Windows on {subject|the machine} does not let {user|the job's account} log on
explanation: >-
  HTCondor logs on as {user|the job's account} to run a job or reach its files. The password is right, but a security policy
  denies that account the right to log on to this machine. Servers and domain policies often keep that right for a few groups.
symptoms: [jobs-restart, jobs-held, jobs-idle, submit-fails]
platform: windows
checked: source
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/microsoft-windows.html#security-considerations-in-htcondor-for-windows
tell_apart: >-
  In Event Viewer on that machine, open the Security log and find event 4625 at that time. Status 0xC000015B confirms
  this, and the event names the account and the type of logon.
ask_for: [starter, schedd]

about: machine
evidence:
  - states:
      event: [logon.failed, slot-user.logon-failed]
      where: {win32: 1385}
      # The first of two types of logon may fail while the second works.
      unless: {text: {matches: &first-try "init_user_ids: LogonUser\\(|Locally stored"}}
    says: Windows refused to log on {user|the account} with error 1385, which means that it lacks the logon right.
  - strong: {any: [logon.right-missing, {event: logon.failed, where: {win32: 1385, text: {matches: *first-try}}}]}
    unless: [starter.ran-its-job]
    says: The account has not been granted this type of logon on {host|the machine}.
  - fair: {event: [logon.failed, slot-user.logon-failed], where: {win32: [1327, 1328, 1329]}}
    says: A restriction on the account, such as its allowed hours or machines, kept it from logging on (error {win32}).
  - fair: cred.bad-password
    says: The password was called bad. The tool says the same when the account may not log on to that machine.

produces: [daemon-stops, password-unusable, slot-account-fails, job-lost, job-files-fail]
explains: [cred.user-switch-failed, cred.not-found, cred.bad-password, cred.invalid, slot-user.gave-up,
           starter.job-not-started, job.remote-error, job.shadow-exception, startd.starter-exited]

fixes:
  - title: Give the account the right to log on locally
    steps:
      - text: Open the local security policy as administrator, and go to Local Policies, User Rights Assignment.
        command: secpol.msc
      - >-
        Add {user|the account} to "Allow log on locally", and check that neither it nor one of its groups is in "Deny log on
        locally". If the list cannot be edited, a domain policy sets it; ask the domain's administrator.
    risk: Whoever knows that account's password can then log on at this machine.
  - title: Put the slots' accounts in a group that has the right
    when: {version: ">= 8.0.4", where: {event: slot-user.logon-failed}}
    steps:
      - {text: Make the group as administrator., command: net localgroup CondorSlots /add}
      - Give it "Allow log on locally". Delete the existing condor-slot accounts; HTCondor makes them again in that group.
    set: {DYNAMIC_RUN_ACCOUNT_LOCAL_GROUP: CondorSlots}

healed:
  says: A job starts on that machine, and no logon fails with error 1385.
  seen: [cred.valid, {is: machine.runs-a-job, of: subject}]
  quiet: 24h

tests:
  fires:
    - name: the slot's account
      headline: Windows on desk7 does not let condor-slot1 log on
      confidence: certain
      files:
        desk7/StarterLog.slot1: |
          03/02/24 10:00:01 (pid:812) LogonUser(condor-slot1, ... ) failed with status 1385
          03/02/24 10:00:01 (pid:812) ERROR "Failed to create a user nobody" at line 480 in file uids.cpp
    - name: one pasted line
      files: {pasted.txt: "init_user_ids: LogonUser failed with NT Status 1385"}
    - name: the machine then runs a job
      ongoing: false
      files:
        node2/StarterLog.slot1: |
          05/06/24 14:00:00 LogonUser(condor-slot1, ... ) failed with status 1385
          05/06/24 14:10:00 Create_Process succeeded, pid=5124
  near_misses:
    - name: a wrong password
      files: {pasted.txt: "init_user_ids: LogonUser failed with NT Status 1326"}
    - name: the second type of logon works
      files:
        desk7/StarterLog.slot1: |
          03/02/24 10:00:01 (pid:812) init_user_ids: LogonUser(LOGON_INTERACTIVE) failed with NT Status 1385 : Logon failure
          03/02/24 10:00:02 (pid:812) Create_Process succeeded, pid=5120
