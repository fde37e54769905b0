format: 2
id: sec.secret-file-permissions
title: A key or token file has the wrong owner or permissions
headline: "{subject|The machine} cannot use {path|its key or token file} because of its owner or permissions"
explanation: >-
  HTCondor uses a key, token or password file only if it belongs to the right account and nobody else can read it.
  It does not use {path|one such file}, so authentication that needs the file fails.
symptoms: [machines-missing, commands-fail, jobs-idle, submit-fails, odd-messages]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#token-authentication
tell_apart: List the file with its owner and permissions. A daemon's secret must belong to the account that starts HTCondor, with mode 600.
ask_for: [collector, master]

about: machine
evidence:
  - states: auth.secret-unsafe
    says: "{host} will not use {path|a secret file}, because {problem}."
  - strong: [{event: auth.secret-not-opened, where: {errno: 13}}, {event: auth.failed, need: maybe, within: 1m}]
    says: "{host} is not allowed to open {path}."
  - fair: [{event: [auth.key-unreadable, auth.password-unreadable], where: {text: {contains: [read_secure_file, securely]}}},
           unknown machine.restarted]
    unless: [{event: auth.secret-not-opened, same: path, where: {errno: 2}}]
    says: "{path} could not be read as a secret file."
  # Only root can open any file. That a token's file or folder cannot be opened is logged only at a debug level.
  - fair: [call.no-token-tried, {is: daemon.not-root, as: start}]
    headline: HTCondor on {subject|this machine} may have a token that it is not allowed to open
    says: "{host} tried no token. Its daemon runs as user {start.uid}, and passes over a token that this user may not open."
  - weak: {event: auth.token-wanted, of: file, within: 5s}
    supports: true
    says: "{host} then wanted a token, so the pool is set up to use them."

produces: [updates-fail, authentication-fails, secrets-unusable, jobs-wait]
follows: [descriptors-run-out, release-misbehaves]
explains: [auth.key-unreadable, auth.password-unreadable, auth.no-token]

fixes:
  - title: If there is a token, give it to the account that runs HTCondor
    when: {platform: linux, where: {start.uid: {known: true}}}
    steps:
      - {text: Find the folder of tokens., command: condor_config_val SEC_TOKEN_SYSTEM_DIRECTORY}
      - {text: "See who owns it and its files. If it is empty, the machine needs a token instead.", command: 'sudo ls -lan "{config.SEC_TOKEN_SYSTEM_DIRECTORY|FOLDER}"'}
      - {text: Give them to that account., command: 'sudo chown -R {start.uid|ACCOUNT} "{config.SEC_TOKEN_SYSTEM_DIRECTORY|FOLDER}"'}
      - Restart HTCondor there, under the same account as before.
  - title: Give the file to its owner alone
    steps:
      - text: >-
          Set the owner and mode. The owner is root for a daemon's file, unless HTCondor is started by another account,
          and the user for a user's token.
        command: 'sudo chown {wanted|root} "{path|SECRET_FILE}" && sudo chmod 600 "{path|SECRET_FILE}"'
        platform: linux
      - text: As administrator, let only the system and administrators use the file.
        command: 'icacls "{path|SECRET_FILE}" /inheritance:r /grant:r *S-1-5-18:F *S-1-5-32-544:F'
        platform: windows
      - {use: restart}
    risk: If other people could read the secret, consider replacing it.

healed:
  says: The log no longer complains of the file, and authentication works.
  seen: [subject.takes-reports, subject.reported-elsewhere]
  quiet: 20m

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files:
        pasted.txt: "ERROR: read_secure_file(/etc/condor/tokens.d/pool): file must be owned by uid 0, was uid 1000"
    - name: the key cannot be opened
      headline: hub cannot use /etc/condor/passwords.d/LAB because of its owner or permissions
      files:
        hub/CollectorLog: |
          05/06/24 10:00:00 ERROR: read_secure_file(/etc/condor/passwords.d/LAB): open() failed: Permission denied (errno: 13)
          05/06/24 10:00:00 getTokenSigningKey(): read_secure_file(/etc/condor/passwords.d/LAB) failed!
    - name: a daemon that is not root tries no token
      rank: 2
      confidence: possible
      files:
        node2/StartLog: >
          05/06/24 09:59:50 ** condor_startd (CONDOR_STARTD) STARTING UP

          05/06/24 09:59:50 ** PID = 410 RealUID = 993

          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to
          authenticate using FS

          05/06/24 10:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
          (default).
    - name: the collector then takes a report
      ongoing: false
      files:
        hub/CollectorLog: |
          05/06/24 14:00:00 ERROR: read_secure_file(/etc/condor/passwords.d/POOL): file must be owned by uid 0, was uid 1000
          05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
  near_misses:
    - name: root tries no token
      files:
        node2/StartLog: >
          05/06/24 09:59:50 ** condor_startd (CONDOR_STARTD) STARTING UP

          05/06/24 09:59:50 ** PID = 410 RealUID = 0

          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to
          authenticate using FS

          05/06/24 10:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
          (default).
    - name: the file is not there
      files:
        hub/CollectorLog: >
          05/06/24 10:00:00 ERROR: read_secure_file(/etc/condor/passwords.d/LAB): open() failed: No such file or directory (errno:
          2)

          05/06/24 10:00:00 getTokenSigningKey(): read_secure_file(/etc/condor/passwords.d/LAB) failed!
