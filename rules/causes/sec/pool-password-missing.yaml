format: 2
id: sec.pool-password-missing
title: The pool password is not stored on a machine
headline: There is no pool password on {subject|one of the machines}
explanation: >-
  The daemons of this pool prove themselves with one shared password, which must be stored on every machine.
  On {host|one machine} it is missing or cannot be read.
symptoms: [machines-missing, jobs-idle, commands-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#password-authentication
tell_apart:
  - See whether both machines have a password.
  - platform: linux
    text: On Linux, look for the file that condor_config_val SEC_PASSWORD_FILE names.
  - platform: windows
    text: >-
      On Windows only the SYSTEM account may ask, for which Microsoft has the tool PsExec: run "psexec -s
      condor_store_cred -c query" as administrator.
ask_for: [master, startd, collector]
debug:
  daemon: collector
  flags: D_SECURITY
  why: HTCondor logs why a method failed only at this level. Turn it on at both ends.
  skip_if: {event: [sec.command-started, auth.method-skipped, auth.succeeded]}

about: machine
evidence:
  - strong: [auth.password-unreadable, {event: [auth.password-failed, auth.failed], within: 1m, says: So authentication failed.}]
    unless: [call.only-token-failed]
    says: "{host} could not read the pool password from {path|where it is kept}."
  - strong: [{event: auth.secret-not-opened, where: {errno: 2, path: {matches: '(?i)passw[^/\\]*$'}}},
             {event: auth.password-failed, of: file, within: 5s}]
    says: The password file {path} does not exist.
  - strong: [{event: cred.none-stored, unless: {tool: {matches: '^condor_store_cred(\.exe)? query\s*$'}}},
             {event: cred.pool-account, of: file}]
    says: condor_store_cred says that no pool password is stored.
  - fair: [auth.password-unreadable, {event: auth.password-failed, need: maybe}]
    says: The pool password is not available on {host}.
  - fair: auth.password-failed
    blame: [callee, host]
    says: Authentication with the pool password failed.
  - weak: {event: auth.password-unreadable, where: {text: {not: {contains: POOL key}}}}
    supports: true
    says: The message is about the stored password, not about a comparison.
  - rules-out: {event: auth.secrets-differ, of: pool, within: 1m, unless: {host: {not: [$host, $subject]}}}
    says: Both sides had a secret, and the two differed.

produces: [updates-fail, authentication-fails, secrets-unusable, pool-password-fails, jobs-wait]
follows: [secrets-unusable]
explains: [auth.password-unreadable, auth.secret-not-opened]

fixes:
  - title: Store the pool password
    steps:
      - {text: Check that SEC_PASSWORD_FILE names a file in a folder that exists., command: condor_config_val SEC_PASSWORD_FILE, platform: linux}
      - {use: store-pool-password}
      - {use: restart}

healed:
  says: The command works or the machine shows in condor_status, and no new authentication failure is logged.
  seen: [subject.reported]
  quiet: 20m

tests:
  fires:
    - name: the file is not there
      headline: There is no pool password on node2
      confidence: likely
      hosts: [node2]
      files:
        node2/StartLog: >
          05/06/24 10:00:00 read_password_from_filename(): read_secure_file(/etc/condor/pool_password) failed!

          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to
          authenticate using PASSWORD
    - name: one line from Windows
      files:
        pasted.txt: "getStoredCredential(): Could not locate credential for user 'condor_pool@pool.test'"
    - name: the password file is not there
      confidence: likely
      files:
        pasted.txt: |
          read_secure_file(/srv/condor/pool_password): open() failed: No such file or directory (errno: 2)

          AUTHENTICATE:1004:Failed to authenticate using PASSWORD
    - name: the query for the pool password
      confidence: likely
      files:
        pasted.txt: |
          Account: condor_pool@example.org

          No credential is stored.
    - name: the machine then reports to the collector
      ongoing: false
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 read_password_from_filename(): read_secure_file(/etc/condor/pool_password) failed!
          05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using PASSWORD
        hub/CollectorLog: '05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"'
  near_misses:
    - name: the passwords differ
      files:
        node2/StartLog: >
          05/06/24 10:00:00 Hash supplied by server doesn't match that calculated by the client.

          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to
          authenticate using PASSWORD
    - name: the query for a user's password
      files:
        pasted.txt: |
          Account: mia@OFFICE

          No credential is stored.
    - name: the pool uses tokens, and no password was tried
      confidence: possible
      files:
        node2/MasterLog: >
          05/06/24 14:00:00 read_password_from_filename(): read_secure_file(/etc/condor/pool_password) failed!

          05/06/24 14:00:00 AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate
          using IDTOKENS
