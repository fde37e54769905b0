id: win.service-account
title: HTCondor does not run as the LocalSystem service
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

evidence:
  - weight: states
    when: {event: service.not-system}
    says: The daemon that was asked to store the password does not run as SYSTEM.
  - weight: strong
    when: {event: service.started-by-hand}
    says: condor_master was run from a command prompt. On Windows it must be started as a service.
  - weight: strong
    when: {event: service.logon-failed}
    says: The service is set to use an account that cannot log on. LocalSystem needs no logon.
  - weight: strong
    when: {event: service.cannot-switch-user}
    says: The daemon cannot act as other users, so it does not run as SYSTEM.
  - weight: strong
    when:
      any:
        - {event: service.privilege-missing, where: {win32: 1314}}
        - {event: [logon.failed, slot-user.logon-failed], where: {win32: 1314}}
        - {event: slot-user.not-created, where: {win32: 5}}
    says: Windows refused the daemon something that SYSTEM may always do (error {win32}).
  - weight: fair
    when:
      any:
        - {event: service.privilege-missing, unless: {win32: 1314}}
        - {event: slot-user.not-prepared, where: {text: {contains: access denied}}}
    says: The daemon lacks a privilege that SYSTEM has.
  - weight: strong
    supports: true
    when: {event: service.account, where: {account: {not: LocalSystem}}, same: host}
    says: The service runs as {account}.
  - weight: fair
    when: {event: service.not-started, without: [{event: [daemon.started, daemon.fatal, "config.*"]}]}
    says: The service did not start, as happens when its account may not run it.
  - weight: against
    when: {event: service.account, where: {account: LocalSystem}, same: host}
    says: The service is set to run as LocalSystem.
  - weight: strong
    when: {event: check.service-account, where: {account: {not: [LocalSystem, '.\LocalSystem', 'NT AUTHORITY\SYSTEM']}}}
    says: The check found that the service on {host} logs on as {account}.
  - weight: strong
    when:
      event: [check.service-missing, check.service-stopped]
      unless: {state: [paused, start_pending, stop_pending, pause_pending, continue_pending]}
      with: [{event: check.daemon-running, where: {subsystem: MASTER}, same: host}]
    says: A master is running on {host} while the service is not, so it was started by hand.
  - weight: against
    when: {event: check.service-account, where: {account: LocalSystem}, same: host, with: [{event: check.service-running, same: host}]}
    says: The check found the service running as LocalSystem.

explains: [cred.user-switch-failed, cred.not-found, slot-user.gave-up, slot-user.not-prepared, win.acl-failed,
           starter.job-not-started, job.remote-error]
leads_to: [win.slot-user-account, win.credential-not-stored, job.execute-node-lost, job.exec-*, job.executable-missing,
           daemon.crashed]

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
  seen: {event: [starter.job-running, cred.valid], same: host}

tests:
  fires:
    - name: condor_store_cred says so
      confidence: certain
      files: {pasted.txt: "Operation failed.\n    The target daemon is not running as SYSTEM."}
    - name: the starter may not create accounts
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
  near_misses:
    - name: the password policy is at fault
      files: {pasted.txt: "Account condor-slot1 creation failed! (err=2245)"}
    - name: the check finds LocalSystem
      files:
        node2/check.txt: |
          CHECK: v1 Service: The condor service is running, and its start type is automatic.
          CHECK: v1 Service: The condor service logs on as LocalSystem.
