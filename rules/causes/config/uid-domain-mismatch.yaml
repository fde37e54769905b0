format: 2
id: config.uid-domain-mismatch
title: UID_DOMAIN keeps jobs from running as their owner
headline: UID_DOMAIN keeps jobs from running as their owner on {subject|the execute machine}
explanation: >-
  A job runs under its owner's account only if both machines have the same UID_DOMAIN, the submit machine's name ends in
  that domain, and the account exists on the execute machine. Otherwise it runs as nobody, who may not touch the owner's
  files, or does not start.
symptoms: [jobs-held, jobs-fail, jobs-restart]
checked: source
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html
tell_apart: >-
  Run condor_config_val UID_DOMAIN on both machines, and submit a job that runs the command id. If it prints nobody, this
  is the cause.
ask_for: [starter, config]
debug:
  daemon: starter
  flags: D_FULLDEBUG
  why: The starter then logs both machines' UID_DOMAIN, and whether it takes them for the same.
  skip_if: {event: config.other-uid-domain}

about: machine
blame: worker
evidence:
  - states: config.owner-unknown
    says: The machines share a UID_DOMAIN, but {user|the job's owner} has no account on {host}.
  - strong: config.domain-not-trusted
    says: >-
      {host} does not believe that {submitter|the submit machine} is in {domain|its UID_DOMAIN}, since the name does not end so.
  - strong: [config.other-uid-domain, {is: job.refused-its-files, within: 1m}]
    says: The job came from another UID_DOMAIN, so it ran as nobody.
  - strong: [{setting: UID_DOMAIN, where: {role: execute, explicit: true}}, pool.submits-from-another-domain,
             job.refused-its-files]
    blame: host
    says: "{host} has UID_DOMAIN = {value}, so jobs from another domain run there as nobody."
  - fair: [{setting: UID_DOMAIN, where: {role: execute, explicit: true, raw: {not: {contains: HOSTNAME}}},
            unless: {platform: windows}},
           pool.submits-from-another-domain]
    blame: host
    says: The machines disagree about UID_DOMAIN. On {host} it is {value}.
  - fair: {is: job.refused-its-files, where: {path: {matches: ^/}}}
    unless: [{setting: UID_DOMAIN, of: pool, where: {role: execute, value: $config.UID_DOMAIN}}]
    says: The job was refused its owner's files, as happens when it runs as nobody.
  - fair: submit.other-domain
    blame: host
    headline: The schedd takes jobs only from users of {domain|its own domain}
    says: The schedd takes jobs only from users of {domain}, and this user has another domain.
  - fair: {any: [{event: hold.account-unusable, unless: {user: {contains: '\'}}}, {is: job.hold-code-alone, where: {hold_code: [23, 49]}}]}
    says: The job's account or group could not be used. Machines of one UID_DOMAIN must have the same accounts.

produces: [daemon-stops, slot-account-fails, setting-wrong, job-lost, program-not-started, job-files-fail,
           job-account-wrong]
follows: [names-do-not-fit]
explains: [starter.job-not-started, job.shadow-exception, job.remote-error, shadow.job-held, name.reverse-failed]

fixes:
  - title: Give the owner an account on the execute machine
    when: {where: {event: config.owner-unknown}}
    steps:
      - Create {user|the owner's account} there with the same uid as on the submit machine, or join it to the same directory.
      - If the machines have no accounts in common, give this one a UID_DOMAIN of its own and let jobs transfer their files.
  - title: Let the submit machine's name end in the domain
    when: {where: {event: config.domain-not-trusted}}
    steps:
      - Add the submit machine's address and full name to DNS or to the hosts file here, so that the address gives the name.
  - title: Trust the domain that the submit machine states
    when: {where: {event: config.domain-not-trusted}}
    set: {TRUST_UID_DOMAIN: "true"}
    risk: Every machine that may send jobs here can then run them under any ordinary account of this machine.
  - title: Use the submit machine's UID_DOMAIN
    role: execute
    from:
      setting: UID_DOMAIN
      same: host
      where: {role: execute}
      with: [{setting: UID_DOMAIN, as: theirs, where: {role: submit, explicit: true, value: {not: $value}}}]
      without: [{event: config.owner-unknown}]
    set: {UID_DOMAIN: "{theirs.value}"}
    restart: true
    risk: >-
      Do this only if each user has the same uid on both machines, or jobs run as somebody else. From HTCondor 10 on,
      TRUST_DOMAIN follows UID_DOMAIN unless it is set, so tokens that this machine issued may stop working.
  - title: Use one UID_DOMAIN on machines that share their accounts
    role: all
    steps:
      - {text: Run this on the submit and the execute machine., command: condor_config_val -v UID_DOMAIN}
      - Set both to the DNS domain that their names end in, but only if each user has the same uid on both.
      - {use: restart}
  - title: Let HTCondor copy the job's files
    role: submit
    steps:
      - {text: "With this line in the submit file, the job needs no access to its owner's folders.", command: should_transfer_files = YES}

healed:
  says: A job that runs the command id prints its owner's name, and the held jobs run after condor_release.
  seen: [job.finished, job.resubmitted]
  quiet: 30m

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: 'ERROR: Uid for "kim" not found in passwd file and SOFT_UID_DOMAIN is False'}
    - name: the name is not in the domain
      headline: UID_DOMAIN keeps jobs from running as their owner on node2
      files:
        node2/StarterLog.slot1: >
          05/06/24 10:00:00 ERROR: the submitting host claims to be in our UidDomain (example.net), yet its hostname (desk4) does
          not match.
    - name: two machines disagree
      confidence: possible
      files:
        node2/condor_config.local: "DAEMON_LIST = MASTER STARTD\nUID_DOMAIN = lab.example.net\n"
        desk4/condor_config.local: "DAEMON_LIST = MASTER SCHEDD\nUID_DOMAIN = example.net\n"
    - name: the schedd refuses a user of another domain
      files: {pasted.txt: "ERROR: username is 'mia@office', but only users with domain example.org can submit jobs."}
    - name: the job then runs to its end
      ongoing: false
      files:
        node2/StarterLog.slot1: |
          05/06/24 14:00:00 Starting a VANILLA universe job with ID: 41.0
          05/06/24 14:00:00 ERROR: Uid for "mia" not found in passwd file and SOFT_UID_DOMAIN is False
        fit.log: |
          005 (041.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
  near_misses:
    - name: they agree
      files:
        node2/condor_config.local: "DAEMON_LIST = MASTER STARTD\nUID_DOMAIN = example.net\n"
        desk4/condor_config.local: "DAEMON_LIST = MASTER SCHEDD\nUID_DOMAIN = example.net\n"
    - name: both machines have the same UID_DOMAIN
      files:
        desk4/ShadowLog: >
          05/06/24 14:00:00 (41.0) (700): Error from slot1@node2: Failed to open '/home/mia/1.out' as standard output: Permission
          denied (errno 13)
        desk4/condor_config.local: |
          DAEMON_LIST = MASTER, SCHEDD
          UID_DOMAIN = pool.test
        node2/condor_config.local: |
          DAEMON_LIST = MASTER, STARTD
          UID_DOMAIN = pool.test
