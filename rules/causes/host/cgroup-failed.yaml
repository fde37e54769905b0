format: 2
id: host.cgroup-failed
title: HTCondor cannot set up control groups for jobs
headline: HTCondor on {subject|the machine} cannot set up control groups for jobs
explanation: >-
  On Linux, HTCondor puts each job into a control group (cgroup) to measure and limit its memory and processors. That
  failed here, so limits are not enforced and jobs may fail to start. It is common inside containers, and with an old
  HTCondor on a system that has only version 2 of cgroups.
symptoms: [odd-messages, jobs-restart, jobs-held, jobs-idle, jobs-fail]
platform: linux
checked: source
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/procd.html#BASE_CGROUP
tell_apart: Run stat -fc %T /sys/fs/cgroup on the execute machine, and check whether HTCondor runs as root there.
ask_for: [starter, procd]

about: machine
evidence:
  - strong: host.cgroup-error
    says: HTCondor on {host|the machine} failed to set up the control group {cgroup|of a job}.
  - fair: [host.cgroup-unwritable, unknown machine.got-a-job]
    says: HTCondor may not write to the control groups, so it goes on without them.
  - fair: [host.cgroup-unwritable, {setting: CGROUP_MEMORY_LIMIT_POLICY, where: {explicit: true, value: [hard, soft, custom]}}]
    says: "{host} is set up to limit memory with control groups, but may not write to them."
  - fair: host.cgroup-incomplete
    unless: [{event: [starter.job-exited, job.terminated], of: job, after: 30d}]
    says: A step in setting up a job's control group failed on {host|the machine}.
  - weak: host.cgroup-unwritable
    says: Without control groups, the memory that jobs use is not limited.

produces: [daemon-stops, helper-fails, job-lost]
explains: [procd.family-lost, starter.job-not-started, job.shadow-exception, shadow.starter-lost,
           host.cgroup-unwritable, host.cgroup-incomplete]

fixes:
  - title: Let HTCondor manage its control groups
    steps:
      - Start HTCondor as root through its systemd service, not by hand.
      - {text: 'This should say yes. If not, add Delegate=yes to the service.', command: systemctl show condor -p Delegate}
      - In a container, give it a writable /sys/fs/cgroup of its own.
  - title: Upgrade, if the system has only version 2 of cgroups
    when: {version: "< 23"}
    steps: [{text: If this prints cgroup2fs then install a current HTCondor., command: stat -fc %T /sys/fs/cgroup}]
  - title: Do without control groups
    set: {BASE_CGROUP: ""}
    risk: A job can then use more memory than it asked for.

healed:
  says: Jobs start and the StarterLog shows no new cgroup error.
  quiet: 1h

tests:
  fires:
    - name: one pasted line
      confidence: likely
      files: {pasted.txt: "Cannot mkdir /sys/fs/cgroup/htcondor, failing to use cgroups"}
    - name: a limit is refused
      headline: HTCondor on node2 cannot set up control groups for jobs
      files:
        node2/StarterLog.slot1: >-
          05/06/24 10:00:00 Error setting cgroup memory limit of 1048576 in cgroup htcondor/slot1: Permission denied
    - name: a controller cannot be switched on
      confidence: possible
      files: {pasted.txt: "Error enabling per-cgroup oom killing: 2 (No such file or directory)"}
    - name: limits are asked for, and jobs run without them
      confidence: possible
      files:
        node2/condor_config: "CGROUP_MEMORY_LIMIT_POLICY = hard\n"
        node2/StarterLog.slot1: |
          05/06/24 10:00:00 ** condor_starter (CONDOR_STARTER) STARTING UP
          05/06/24 10:00:00 Cgroup /sys/fs/cgroup/htcondor is not writeable, cannot use cgroups
          05/06/24 10:00:01 Create_Process succeeded, pid=90
  near_misses:
    - name: jobs run without control groups
      files:
        node2/StarterLog.slot1: |
          05/06/24 10:00:00 ** condor_starter (CONDOR_STARTER) STARTING UP
          05/06/24 10:00:00 Cgroup /sys/fs/cgroup/htcondor is not writeable, cannot use cgroups
          05/06/24 10:00:01 Create_Process succeeded, pid=90
    - name: the job ran to its end all the same
      files:
        node2/StarterLog.slot1: >
          05/06/24 14:00:00 ProcFamilyDirectCgroupV2::track_family_via_cgroup error writing to
          /sys/fs/cgroup/cgroup.subtree_control: Device or resource busy

          05/06/24 14:10:00 Process exited, pid=5124, status=0
