format: 2
id: sec.signing-key-missing
title: The key that signs the pool's tokens is missing
headline: The key that signs the pool's tokens is missing on {subject|the central manager}
explanation: >-
  A daemon checks a token with the key that signed it. {host} has lost that key or cannot read it, so it turns away every token, even
  good ones.
symptoms: [machines-missing, jobs-idle, commands-fail, submit-fails]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#token-authentication
tell_apart: >-
  Look in the folder that condor_config_val SEC_PASSWORD_DIRECTORY names. If the key file is there, its owner or
  permissions are the trouble.
ask_for: [collector, master]
debug:
  daemon: collector
  flags: D_SECURITY
  why: HTCondor logs why a method failed only at this level. Turn it on at both ends.
  skip_if: {event: [sec.command-started, auth.method-skipped, auth.succeeded]}

about: machine
evidence:
  - strong: [auth.key-unreadable, {event: [auth.token-failed, auth.failed], of: file, within: 1m, where: {peer: {known: true}},
                                   says: "So {peer} could not authenticate."}]
    says: "{host} could not read the signing key {path|that the token names}."
  - strong:
      - auth.key-created
      - {event: collector.ad-inserted, of: file, before: 30d, unless: {address.own: true},
         says: "Before that, {name} had been accepted."}
      - {event: auth.token-failed, of: file, after: 1h, says: "Then the token of {peer|another machine} failed."}
    says: "{host} started without its signing key, and made a new one in {path}."
  - fair: [auth.key-unreadable, {event: auth.failed, need: maybe, of: file, where: {peer: {known: true}}}]
    says: A token signing key is not available on {host}.
  - fair: [auth.key-created, {event: auth.token-failed, of: file, after: 1h}]
    says: The key on {host} is new, so a token that was made earlier or elsewhere does not fit it.
  - weak: auth.key-unreadable
    supports: true
    says: HTCondor does not complain of the file's owner or permissions, so it is probably not there.
  - weak: {event: auth.token-failed, where: {daemon: collector}, at_least: 2, distinct: callee}
    says: The tokens of several machines fail at {host}, which points to its key.

produces: [updates-fail, authentication-fails, secrets-unusable, jobs-wait]
follows: [secrets-unusable]
explains: [auth.key-unreadable, auth.secret-not-opened]

fixes:
  - title: Restore the signing key
    steps:
      - Copy {path|the key file} back from a backup, or from another machine of the pool that has the same key.
      - {text: Let only root read it., command: 'sudo chown root "{path|KEY_FILE}" && sudo chmod 600 "{path|KEY_FILE}"', platform: linux}
      - {use: restart}
  - title: Make a new key and new tokens
    when: {version: ">= 8.9.12"}
    role: central-manager
    steps:
      - text: The collector makes a key when it starts and finds no such file. If this file is empty or damaged, move it away.
        command: condor_config_val SEC_TOKEN_POOL_SIGNING_KEY_FILE
      - {use: restart}
      - Copy the new file to every other machine that had the old key, and let only its owner read it.
      - Make a new token for every machine and user with condor_token_create, and restart HTCondor everywhere.
    risk: Every token signed with the old key stays useless. On Linux the same file is usually the pool password too.

healed:
  says: Machines show in condor_status again, and the key is no longer named in the log.
  seen: [subject.takes-reports]
  quiet: 20m

tests:
  fires:
    - name: the collector has no key
      headline: The key that signs the pool's tokens is missing on hub
      confidence: likely
      hosts: [hub]
      files:
        hub/CollectorLog: >
          05/06/24 10:00:00 getTokenSigningKey(): read_secure_file(/etc/condor/passwords.d/LAB) failed!

          05/06/24 10:00:00 DC_AUTHENTICATE: required authentication of 192.0.2.31 failed: AUTHENTICATE:1003:Failed to
          authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
    - name: one pasted line
      files:
        pasted.txt: "Failed to fetch key named LAB: no such file"
    - name: the collector replaces a lost key
      confidence: likely
      files:
        hub/CollectorLog: >
          05/06/24 09:00:00 DaemonCore: command socket at <192.0.2.1:9618>

          05/06/24 09:00:09 StartdAd     : Inserting ** "< slot1@node2.example.org , 192.0.2.31 >"

          05/06/24 10:00:00 Created POOL token signing key in file /etc/condor/passwords.d/POOL

          05/06/24 10:00:09 DC_AUTHENTICATE: required authentication of 192.0.2.31 failed: AUTHENTICATE:1003:Failed to
          authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
    - name: a token cannot be made
      confidence: possible
      files:
        pasted.txt: |
          Failed to generate a token.
          TOKEN:1:Failed to read file /etc/condor/passwords.d/POOL securely.
    - name: the collector then takes a report
      ongoing: false
      files:
        hub/CollectorLog: >
          05/06/24 14:00:00 getTokenSigningKey(): read_secure_file(/etc/condor/passwords.d/POOL) failed!

          05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to authenticate
          with any method|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS

          05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
  near_misses:
    - name: the key is there and open to all
      files:
        hub/CollectorLog: >
          05/06/24 10:00:00 ERROR: read_secure_file(/etc/condor/passwords.d/LAB): file must not be readable by others, had perms
          100644

          05/06/24 10:00:00 getTokenSigningKey(): read_secure_file(/etc/condor/passwords.d/LAB) failed!
    - name: a new pool makes its first key
      files: {hub/CollectorLog: 05/06/24 10:00:00 Created POOL token signing key in file /etc/condor/passwords.d/POOL}
    - name: the key is there, with the wrong owner
      files:
        hub/CollectorLog: >
          05/06/24 14:00:00 ERROR: read_secure_file(/etc/condor/passwords.d/POOL): file must be owned by uid 0, was uid 1000

          05/06/24 14:10:00 getTokenSigningKey(): read_secure_file(/etc/condor/passwords.d/POOL) failed!

          05/06/24 14:10:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to authenticate
          with any method|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
