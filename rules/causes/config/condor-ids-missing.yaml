format: 2
id: config.condor-ids-missing
title: HTCondor has no account to run as
headline: HTCondor on {subject|this machine} has no account to run as
explanation: >-
  When root starts HTCondor, the daemons do most of their work as an ordinary account. That is the account called condor,
  or the one whose numbers are in CONDOR_IDS. Neither can be used here, so HTCondor stops at once.
symptoms: [wont-start, commands-fail]
platform: linux
checked: source
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html
tell_apart: Run id condor and condor_config_val CONDOR_IDS. One of them must give an account that exists.
ask_for: [tool, config]

about: machine
evidence:
  - states: config.no-condor-account
    says: HTCondor found no account called condor, or CONDOR_IDS does not name a real account.
  - fair: {setting: CONDOR_IDS, where: {explicit: true, value: {matches: '^[^\d\s]|^\d+($|[^\d.])'}}}
    says: CONDOR_IDS is {value}. It must be two numbers with a dot between them.

produces: [daemon-stops, daemon-unreachable, master-ends, updates-fail]
explains: [daemon.no-condor-account]

fixes:
  - title: Create the condor account
    steps:
      - {text: Add the account., command: sudo useradd --system --user-group --shell /usr/sbin/nologin condor}
      - Remove CONDOR_IDS from the configuration and the environment, if it is set.
      - Make condor the owner of the folders that condor_config_val LOG SPOOL EXECUTE LOCK prints.
      - {use: start}
  - title: Name another account
    steps:
      - Choose an account that is not root and that nobody logs in with. The command id prints its uid and gid.
    set: {CONDOR_IDS: "{ask|UID}.{ask|GID}"}
    restart: true

healed:
  says: The MasterLog shows a new start.
  seen: [master.child-started]

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files:
        pasted.txt: >-
          Can't find "condor" in the password file and CONDOR_IDS not defined in condor_config or as an environment variable.
    - name: a name in place of numbers
      headline: HTCondor on node2 has no account to run as
      files: {node2/condor_config.local: "CONDOR_IDS = condor.condor\n"}
    - name: the master then starts its daemons
      ongoing: false
      files:
        node2/MasterLog: >
          05/06/24 14:00:00 Can't find "condor" in the password file and CONDOR_IDS not defined in condor_config or as an
          environment variable.

          05/06/24 14:10:00 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 812
  near_misses:
    - name: the numbers are given, so the account is not needed
      files:
        node2/condor_config.local: "CONDOR_IDS = 990.990\n"
        node2/MasterLog: "05/06/24 10:00:00 passwd_cache::cache_uid(): getpwnam(\"condor\") failed: user not found\n"
