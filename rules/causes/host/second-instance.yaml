format: 2
id: host.second-instance
title: HTCondor is already running on this machine
headline: HTCondor was started a second time on {subject|this machine}
explanation: >-
  Only one master may run on a machine. A second one was started, by hand or by a second service, found the first one's
  lock and gave up. The first one is unharmed.
symptoms: [wont-start, odd-messages]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/installation-startup-shutdown-reconfiguration.html
tell_apart: >-
  List the running processes. If there is no condor_master, the LOCK folder is on a network disk that another machine
  uses too, or that cannot lock files.
ask_for: [master]

about: machine
evidence:
  - states: [host.instance-locked, {event: host.lock-refused, within: 5s, where: {errno: 11}}]
    says: The system says that another process holds that lock.
  - strong: host.instance-locked
    unless: [{event: host.lock-refused, within: 5s, unless: {errno: [11, 13, 35]}}]
    says: A new master on {host|the machine} could not get the lock {path}, which a running master holds.
  - fair: {any: [host.service-running, host.instance-locked, {event: host.lock-refused, where: {errno: 11, daemon: master}}]}
    says: HTCondor was started while something already held its place.
  - fair: {event: check.daemon-running, where: {subsystem: MASTER}}
    supports: true
    says: The check found a master running on {host}.
  - weak: check.masters-several
    says: The check found {count} masters running on {host}.

produces: [daemon-stops, daemon-unreachable, master-ends, own-files-fail, bind-fails]
explains: [host.lock-refused]

fixes:
  - title: Use the HTCondor that is running
    steps:
      - text: See that it is there.
        command: {windows: tasklist /fi "imagename eq condor_master.exe", linux: pgrep -a condor_master}
      - text: To restart it, do not start condor_master again. Use this, with an account that is in ALLOW_ADMINISTRATOR.
        command: {windows: condor_restart, linux: sudo condor_restart}
  - title: Stop it first, then start the service
    steps:
      - {text: Wait after this until no condor process is left., command: condor_off -master}
      - {use: start}
    risk: Jobs that run on this machine start over.
  - title: If none is running, move LOCK to a local disk
    steps: [{text: This folder must be this machine's own., command: condor_config_val -v LOCK}]

healed:
  says: One condor_master runs and no new lock error appears.
  quiet: 10m

tests:
  fires:
    - name: one pasted line
      confidence: likely
      files: {pasted.txt: 'ERROR "Can''t get lock on "C:\condor\log\InstanceLock"" at line 9 in file master.cpp'}
    - name: the lock is held
      headline: HTCondor was started a second time on desk4
      confidence: certain
      files:
        desk4/MasterLog: |
          05/06/24 10:00:00 FileLock::obtain(1) failed - errno 11 (Resource temporarily unavailable)
          05/06/24 10:00:00 ERROR "Can't get lock on "/run/lock/condor/InstanceLock"" at line 9 in file master.cpp
    - name: the check finds the master that holds the lock
      files:
        desk4/MasterLog: '05/06/24 10:00:00 FileLock::obtain(1) failed - errno 11 (Resource temporarily unavailable)'
        desk4/check.txt: |
          CHECK: v1 Daemons: MASTER is running as condor (process 81), using 0% of a core and 9 MB.
  near_misses:
    - name: a job's log cannot be locked
      files: {ShadowLog: "05/06/24 10:00:00 (3.0) (90): FileLock::obtain(1) failed - errno 37 (No locks available)"}
    - name: the check finds one master
      files:
        node2/check.txt: |
          CHECK: v1 Daemons: MASTER is running as condor (process 81), using 0% of a core and 9 MB.
    - name: the file system has no locks
      confidence: possible
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 FileLock::obtain(1) failed - errno 38 (Function not implemented)
          05/06/24 14:00:00 ERROR "Can't get lock on "/run/lock/condor/InstanceLock"" at line 1600 in file master.cpp
