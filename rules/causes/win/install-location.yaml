format: 2
id: win.install-location
title: The starter fails on the drive that HTCondor is installed on
headline: The starter on {subject|the execute machine} fails on the drive that HTCondor is installed on
explanation: >-
  For each job the starter makes a folder under EXECUTE and sets its permissions. HTCondor 8.2.0 and 8.2.1 can crash at
  that step, which has been seen when it is installed outside drive C:. In any version the step fails on a drive that
  has no Windows permissions or does not let SYSTEM set them. The job never begins, and goes back to idle.
symptoms: [jobs-restart, jobs-idle]
platform: windows
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/microsoft-windows.html#how-htcondor-for-windows-starts-and-stops-a-job
tell_apart: >-
  Read StarterLog.slot1 on the execute machine, and run condor_version there. On 8.2.0 or 8.2.1, a log that just stops,
  or status -1073740940 in the StartLog, is the crash. "UNABLE TO SET PERMISSIONS" is the drive. Any other error there
  is the real cause. If there is no StarterLog, look in the antivirus program's quarantine.
ask_for: [starter, startd]

about: machine
evidence:
  - strong:
      - {is: job.starter-vanished-at-once, unless: {peer.host.version: &other-releases [">= 8.2.2", "< 8.1"]}}
      - {is: pool.installed-outside-c, as: install, unless: {version: *other-releases},
         says: "HTCondor is installed outside drive C:, where the starter of 8.2.0 and 8.2.1 has been seen to crash."}
    blame: install.host
    says: The starter vanished within seconds of its start, before the job began.
  - strong: win.sandbox-rights-failed
    says: The starter could not set the permissions of the job's folder.
  - fair: [job.starter-vanished-at-once, {is: pool.installed-outside-c, as: install, where: {version: *other-releases}}]
    blame: install.host
    says: The starter vanished within seconds of its start, before the job began.
  - fair: {event: win.status-heap-corrupt, where: {text: {contains: Starter pid}}, unless: {version: *other-releases}}
    says: The starter crashed with a damaged heap, as it does in 8.2.0 and 8.2.1 when it sets up the job's folder.
  - fair: {event: win.acl-failed, where: {path.folder: EXECUTE}}
    says: Windows would not read or set the permissions of {path}.
  - fair: {event: hold.windows-spawn-failed, where: {win32: 267}, unless: {daemon: starter}}
    says: Windows refused the folder in which a program was to start (error 267).
  - strong:
      - {event: [daemon.program, daemon.config-source], before: 365d, where: {path.drive: {not: C}},
         unless: {version: *other-releases}}
      - {event: win.status-heap-corrupt, after: 365d, where: {text: {contains: Starter pid}}}
    supports: true
    says: HTCondor is installed in {path}, outside drive C:.
  - against: {event: [slot-user.*, service.not-system, service.privilege-missing], within: 1m}
    says: The job's account or the service's own is at fault, which makes that step fail too.

produces: [daemon-stops, daemon-crashes, starter-vanishes, connection-cut, job-lost]
follows: [starter-dies]
explains: [socket.read-failed, shadow.reconnect-failed, job.disconnected, job.reconnect-failed, shadow.exited,
           shadow.starter-gone, shadow.starter-lost, job.not-found, job.disconnect-reason, job.rescheduled,
           startd.starter-exited, startd.starter-died, starter.job-not-started, win.acl-failed]

fixes:
  - title: Move the installation to drive C
    steps:
      - Keep a copy of condor_config, condor_config.local and the spool folder, which holds the job queue.
      - Uninstall HTCondor, and install it again in C:\condor. The installer may suggest another drive; change that.
      - Copy your own settings back, and correct every path in them that names the old drive.
    risk: Jobs that are running on this machine start over.
  - title: Upgrade to HTCondor 8.2.2 or later
    when: {version: "< 8.2.2"}
    steps:
      - The crash of 8.2.0 and 8.2.1 is fixed in 8.2.2. Install a newer release over this one; it can stay on its drive.
  - title: Move only the jobs' folder to drive C
    steps:
      - text: Make the folder on a local NTFS drive, as administrator.
        command: mkdir C:\condor\execute
    set: {EXECUTE: 'C:\condor\execute'}
    risk: Drive C must have room for the jobs' files.

healed:
  says: A job starts. Its event log says "Job executing on host", and the StarterLog "Create_Process succeeded".
  seen: [{event: starter.job-running, of: subject}]
  quiet: 24h

tests:
  fires:
    - name: the starter vanishes on another drive
      headline: The starter on desk7 fails on the drive that HTCondor is installed on
      confidence: likely
      hosts: [desk7]
      files:
        hub/ShadowLog: &vanishes |
          08/04/14 09:15:02 (31.0) (4410): Request to run on slot1@desk7 <192.0.2.17:50211> was ACCEPTED
          08/04/14 09:15:03 (31.0) (4410): Can no longer talk to condor_starter <192.0.2.17:50211>
          08/04/14 09:15:03 (31.0) (4410): Reconnect FAILED: Job not found at execution machine
        desk7/StartLog: |
          08/04/14 09:01:00 ** E:\pool\bin\condor_startd.exe
          08/04/14 09:01:00 ** $CondorVersion: 8.2.1 Jun 27 2014 BuildID: 256063 $
    - name: a later version is only suspected
      confidence: possible
      rank: 3
      files:
        hub/ShadowLog: *vanishes
        desk7/StartLog: |
          08/04/14 09:01:00 ** E:\pool\bin\condor_startd.exe
          08/04/14 09:01:00 ** $CondorVersion: 8.8.4 Jul 09 2019 BuildID: 474941 $
    - name: one pasted line
      files: {pasted.txt: UNABLE TO SET PERMISSIONS ON EXECUTE DIRECTORY}
    - name: the crash of 8.2.1
      rank: 3
      files: {pasted.txt: Starter pid 3312 exited with status -1073740940}
    - name: the starter's folder is refused
      rank: 2
      files: {pasted.txt: "Create_Process: CreateProcess failed, errno=267"}
    - name: the machine then runs a job
      ongoing: false
      files:
        node2/StarterLog.slot1: |
          05/06/24 14:00:00 UNABLE TO SET PERMISSIONS ON EXECUTE DIRECTORY
          05/06/24 14:10:00 Create_Process succeeded, pid=5124
  near_misses:
    - name: installed on drive C
      files:
        hub/ShadowLog: *vanishes
        desk7/StartLog: '08/04/14 09:01:00 ** C:\condor\bin\condor_startd.exe'
    - name: another drive, and jobs run
      files:
        desk7/StarterLog.slot1: |
          08/04/14 09:15:02 Using config source: E:\pool\condor_config
          08/04/14 09:15:03 Create_Process succeeded, pid=5120
    - name: it is the slot's account that failed
      confidence: possible
      files:
        node2/StarterLog.slot1: |
          05/06/24 14:00:00 perm::init: Lookup Account Name condor-slot1 failed (err=1332), using Everyone
          05/06/24 14:00:00 UNABLE TO SET PERMISSIONS ON EXECUTE DIRECTORY
