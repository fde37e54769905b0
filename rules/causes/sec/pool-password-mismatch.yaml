format: 2
id: sec.pool-password-mismatch
title: The pool password differs between machines
headline: "{subject|A machine} and the other side have different pool passwords"
explanation: >-
  The daemons of this pool prove themselves with one shared password. Two machines have stored different ones, often
  after a typing mistake or a change that missed a machine.
symptoms: [machines-missing, jobs-idle, commands-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#password-authentication
tell_apart:
  - If both machines have a password, the two differ.
  - platform: linux
    text: On Linux, look for the file that condor_config_val SEC_PASSWORD_FILE names.
  - platform: windows
    text: >-
      On Windows only the SYSTEM account may ask, for which Microsoft has the tool PsExec: run "psexec -s
      condor_store_cred -c query" as administrator.
ask_for: [collector, startd, master]
debug:
  daemon: collector
  flags: D_SECURITY
  why: HTCondor logs why a method failed only at this level. Turn it on at both ends.
  skip_if: {event: [sec.command-started, auth.method-skipped, auth.succeeded]}

about: machine
blame: [callee, host]
evidence:
  - strong:
      - {event: auth.password-failed, unless: {platform: windows}}
      - {event: auth.password-failed, of: callee, within: 1m, where: {peer: {known: false}},
         says: "{host} logs the same failure."}
    says: "{host} and {callee} both tried the pool password, and neither had trouble reading it."
  - strong: [auth.secrets-differ, {event: auth.password-failed, of: file, within: 5s}]
    says: The two sides worked from different passwords.
  - fair: {event: [auth.password-failed, auth.secrets-differ]}
    unless: [call.only-token-failed]
    says: Authentication with a shared secret failed.
  - weak: {event: [auth.password-failed, auth.secrets-differ]}
    supports: true
    says: Nothing here says that a password is missing.
  - rules-out: {event: [auth.password-unreadable, auth.secret-unsafe], of: pool, within: 10m,
                unless: {host: {not: [$host, $callee]}}}
    says: "{host} could not read its password at all."

produces: [updates-fail, authentication-fails, pool-password-fails, jobs-wait]
follows: [secrets-unusable]
explains: [auth.secrets-differ]

fixes:
  - title: Store the same pool password again
    steps:
      - {use: store-pool-password}
      - {use: restart}
    risk: If you change it on the central manager, it must change on every machine, and tokens signed with it stop working.

healed:
  says: The command works or the machine shows in condor_status, and no new authentication failure is logged.
  seen: [subject.reported]
  quiet: 20m

tests:
  fires:
    - name: the hashes differ
      headline: node2 and the other side have different pool passwords
      confidence: likely
      files:
        node2/StartLog: >
          05/06/24 10:00:00 Hash supplied by server doesn't match that calculated by the client.

          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to
          authenticate using PASSWORD
    - name: one pasted line
      confidence: possible
      files:
        pasted.txt: "AUTHENTICATE:1004:Failed to authenticate using PASSWORD"
    - name: the machine then reports to the collector
      ongoing: false
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 Hash supplied by server doesn't match that calculated by the client.
          05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using PASSWORD
        hub/CollectorLog: '05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"'
    - name: another machine has no pool password at all
      rank: 2
      files:
        hub/CollectorLog: >
          05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to authenticate
          with any method|AUTHENTICATE:1004:Failed to authenticate using PASSWORD
        node2/MasterLog: "05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.31:9618>"
        node3/MasterLog: |
          05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.32:9618>
          05/06/24 14:02:00 read_password_from_filename(): read_secure_file(/etc/condor/pool_password) failed!
  near_misses:
    - name: no password is stored
      files:
        node2/StartLog: >
          05/06/24 10:00:00 error fetching pool password; SEC_PASSWORD_FILE not defined

          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to
          authenticate using PASSWORD
    - name: it is a token whose secret differs
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 Hash supplied by server doesn't match that calculated by the client.
          05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
    - name: the machine cannot read its pool password at all
      files:
        hub/CollectorLog: >
          05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to authenticate
          with any method|AUTHENTICATE:1004:Failed to authenticate using PASSWORD
        node2/MasterLog: |
          05/06/24 13:55:00 DaemonCore: command socket at <10.1.0.31:9618>
          05/06/24 13:55:00 read_password_from_filename(): read_secure_file(/etc/condor/pool_password) failed!
