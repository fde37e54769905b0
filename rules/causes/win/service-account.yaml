format: 2
id: win.service-account
title: HTCondor does not run as the LocalSystem service
headline: HTCondor on {subject|this machine} does not run as the LocalSystem service
explanation: >-
  To store passwords, create the slots' accounts and start jobs as other users, HTCondor must be started by Windows as a
  service under the LocalSystem account. Here it was started by hand or under another account, which may not do those things.
symptoms: [wont-start, jobs-restart, jobs-held, submit-fails, commands-fail]
platform: windows
checked: source
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/windows-installer.html
tell_apart: >-
  Run "sc.exe qc condor" on that machine. SERVICE_START_NAME must be LocalSystem, and Task Manager must show
  condor_master.exe under the user SYSTEM.
ask_for: [tool, master]

about: machine
evidence:
  - states: service.not-system
    says: The daemon that was asked to store the password does not run as SYSTEM.
  - strong: service.started-by-hand
    says: condor_master was run from a command prompt. On Windows it must be started as a service.
  - strong: service.logon-failed
    says: The service is set to use an account that cannot log on. LocalSystem needs no logon.
  - strong: service.cannot-switch-user
    says: The daemon cannot act as other users, so it does not run as SYSTEM.
  - strong: {any: [{event: [service.privilege-missing, logon.failed, slot-user.logon-failed], where: {win32: 1314}},
                   {event: slot-user.not-created, where: {win32: 5}}]}
    says: Windows refused the daemon something that SYSTEM may always do (error {win32}).
  - strong: {event: check.service-account, where: {account: {not: [LocalSystem, '.\LocalSystem', 'NT AUTHORITY\SYSTEM']}}}
    says: The check found that the service on {host} logs on as {account}.
  - strong:
      - {event: [check.service-missing, check.service-stopped],
         unless: {state: [paused, start_pending, stop_pending, pause_pending, continue_pending]}}
      - {event: check.daemon-running, where: {subsystem: MASTER}}
    says: A master is running on {host} while the service is not, so it was started by hand.
  - fair: {any: [{event: service.privilege-missing, unless: {win32: 1314}},
                 {event: slot-user.not-prepared, where: {text: {contains: access denied}}}]}
    says: The daemon lacks a privilege that SYSTEM has.
  - fair: service.failed-unexplained
    says: The service did not start, as happens when its account may not run it.
  - strong: {event: service.account, where: {account: {not: LocalSystem}}}
    supports: true
    says: The service runs as {account}.
  - against: {event: service.account, where: {account: LocalSystem}}
    says: The service is set to run as LocalSystem.
  - against: [{event: check.service-account, where: {account: LocalSystem}}, check.service-running]
    says: The check found the service running as LocalSystem.

produces: [daemon-stops, password-unusable, slot-account-fails, job-lost, program-not-started]
explains: [cred.user-switch-failed, cred.not-found, slot-user.gave-up, slot-user.not-prepared, win.acl-failed,
           starter.job-not-started, job.remote-error]

fixes:
  - title: Run HTCondor as a service under LocalSystem
    steps:
      - Close any condor_master that was started by hand.
      - text: Set the service's account, as administrator. The blank after "obj=" is needed.
        command: sc.exe config condor obj= LocalSystem
      - {use: restart}
    risk: LocalSystem reaches network shares as the computer's account, so keep HTCondor's own folders on a local disk.

healed:
  says: Task Manager shows condor_master.exe under SYSTEM, and a job starts.
  seen: [cred.valid, {is: machine.runs-a-job, of: subject}]
  quiet: 24h

tests:
  fires:
    - name: condor_store_cred says so
      confidence: certain
      files: {pasted.txt: "Operation failed.\n    The target daemon is not running as SYSTEM."}
    - name: the starter may not create accounts
      headline: HTCondor on desk7 does not run as the LocalSystem service
      confidence: likely
      files:
        desk7/StarterLog.slot1: |
          03/02/24 10:00:01 (pid:812) Account condor-slot1 creation failed! (err=5)
          03/02/24 10:00:01 (pid:812) update_psid() failed after account creation!
    - name: the master is run by hand
      files: {pasted.txt: "In StartServiceCtrlDispatcher\nError number: 1063"}
    - name: the check finds another account
      confidence: likely
      files:
        node2/check.txt: |
          CHECK: v1 Service: The condor service logs on as .\ann.
    - name: the check finds a master beside a stopped service
      confidence: likely
      files:
        node2/check.txt: |
          CHECK: v1 Daemons: MASTER is running as PC\ann (process 81), using 0% of a core and 9 MB.
          CHECK: v1 Service: The condor service is stopped, and its start type is automatic.
          CHECK: v1 Service: The condor service logs on as LocalSystem.
    - name: the installer cannot start the service
      rank: 2
      files: {pasted.txt: "Error 1920. Service 'Condor' (Condor) failed to start."}
    - name: the machine then runs a job
      ongoing: false
      files:
        node2/StarterLog.slot1: |
          05/06/24 14:00:00 init_user_ids: failed because user switching is disabled
          05/06/24 14:10:00 Create_Process succeeded, pid=5124
  near_misses:
    - name: the password policy is at fault
      files: {pasted.txt: "Account condor-slot1 creation failed! (err=2245)"}
    - name: the check finds LocalSystem
      files:
        node2/check.txt: |
          CHECK: v1 Service: The condor service is running, and its start type is automatic.
          CHECK: v1 Service: The condor service logs on as LocalSystem.
    - name: the service is set to LocalSystem
      files:
        pasted.txt: |
          Error 1920. Service 'Condor' (Condor) failed to start.
          SERVICE_START_NAME : LocalSystem
    - name: the check finds the service running as LocalSystem
      confidence: possible
      files:
        node2/MasterLog: "05/06/24 14:00:00 In StartServiceCtrlDispatcher"
        node2/check.txt: |
          CHECK: v1 Service: The condor service is running, and its start type is automatic.
          CHECK: v1 Service: The condor service logs on as LocalSystem.
