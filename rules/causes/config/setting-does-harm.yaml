format: 2
id: config.setting-does-harm
title: One setting of the machine is behind its trouble
headline: "{subject|A machine} has errors"
explanation: >-
  The trouble came with a change of {setting|one setting} on {subject|this machine}, or its errors name a setting that no
  other machine has. I have no better explanation for it. The quickest test is to put the setting back.
symptoms: [odd-messages, jobs-restart]
fallback: true
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/introduction-to-configuration.html
tell_apart: Run condor_config_val -v {setting|NAME} on this machine and on one that works.
ask_for: [config, startd, starter]

about: machine
per: setting
evidence:
  - strong: {fact: setting-failure, where: {edited: true, quoted: true}}
    blame: set_on
    says: This error names {setting} or its new value, and was not logged before the change.
  - fair: {fact: setting-failure, where: {edited: true, quoted: false}, at_least: 2}
    blame: set_on
    says: This error is from the part that {setting} steers, and was not logged before the change.
  - fair: {fact: setting-failure, where: {edited: false}}
    blame: set_on
    headline: "The errors of {subject|a machine} name {setting}, which differs from the other machines'"
    says: This error names {setting} or its value.
  - strong: {fact: edit, where: {setting: START, role: execute, value: {matches: '(?i)^[\s(]*(false|0)[\s)]*$'}}}
    headline: "{subject|A machine} takes no jobs"
    says: With this line {host} offers its slots and refuses every job.
  - fair:
      - {fact: edit, where: {part: start, role: execute}}
      - {event: [starter.job-running, shadow.request-accepted], of: pool, after: 24h, at_least: 6, distinct: job,
         says: Jobs have started on other machines since.}
      - machine.got-no-job-since
    headline: "{subject|A machine} gets no jobs"
    says: "{host} has had no job since this line took effect."
  - fair:
      - machine.dropped-out
      - {fact: edit, of: subject, before: 1h, where: {setting: UPDATE_INTERVAL, value: {min: 15m}}, gives: setting}
    blame: name.machine
    headline: "{subject|A machine} drops out of the pool"
    says: The collector drops {subject}, which now reports too seldom.

produces: [job-lost]

fixes:
  - title: Correct the setting by hand
    steps:
      - {text: Run this here and on a machine that works., command: "condor_config_val -v {setting|NAME}"}
      - Correct the value in the file that is named, or provide what it refers to, such as a missing program.
      - {use: reconfigure}

healed:
  says: The errors end, and jobs run on the machine.
  seen: [{is: machine.runs-a-job, of: subject}]
  quiet: 1h

tests:
  fires:
    - name: an error names a setting that only this machine has
      confidence: possible
      hosts: [node2]
      files:
        node1/condor_config: "RELEASE_DIR = /usr\nDAEMON_LIST = MASTER, STARTD\n"
        node2/condor_config: "RELEASE_DIR = /usr\nDAEMON_LIST = MASTER, STARTD\nUSER_JOB_WRAPPER = /opt/site/wrap\n"
        node2/StarterLog.slot1: &error "05/06/24 10:00:00 (pid:80) Cannot find/execute USER_JOB_WRAPPER file /opt/site/wrap\n"
    - name: the machine then runs a job
      headline: The errors of node2 name USER_JOB_WRAPPER, which differs from the other machines'
      ongoing: false
      files:
        node1/condor_config: |
          RELEASE_DIR = /usr
          DAEMON_LIST = MASTER, STARTD
        node2/condor_config: |
          RELEASE_DIR = /usr
          DAEMON_LIST = MASTER, STARTD
          USER_JOB_WRAPPER = /opt/site/wrap
        node2/StarterLog.slot1: |
          05/06/24 10:00:00 Cannot find/execute USER_JOB_WRAPPER file /opt/site/wrap
          05/06/24 10:20:00 Create_Process succeeded, pid=5124
  near_misses:
    - name: every machine has the setting
      files:
        node1/condor_config: &wrapped "RELEASE_DIR = /usr\nDAEMON_LIST = MASTER, STARTD\nUSER_JOB_WRAPPER = /opt/site/wrap\n"
        node2/condor_config: *wrapped
        node2/StarterLog.slot1: *error
