id: sec.secret-file-permissions
title: A key or token file has the wrong owner or permissions
explanation: >-
  HTCondor uses a key, token or password file only if it belongs to the right account and nobody else can read it.
  It does not use {path|one such file}, so authentication that needs the file fails.
symptoms: [machines-missing, commands-fail, jobs-idle, submit-fails, odd-messages]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#token-authentication
tell_apart: List the file with its owner and permissions. A daemon's secret must belong to the account that starts HTCondor, with mode 600.
ask_for: [collector, master]

evidence:
  - weight: states
    when: {event: auth.secret-unsafe}
    says: "{host} will not use {path|a secret file}, because {problem}."
  - weight: strong
    when: {event: auth.secret-not-opened, where: {errno: 13}, with: [{any: [{event: auth.failed, same: host, within: 1m}, {fact: log, same: file, where: {lines: {max: 40}}, without: [{event: daemon.started, same: file}]}]}]}
    says: "{host} is not allowed to open {path}."
  - weight: fair
    when:
      event: [auth.key-unreadable, auth.password-unreadable]
      where: {text: {contains: [read_secure_file, securely]}}
      with: [{fact: log, same: file, where: {lines: {max: 40}}, without: [{event: daemon.started, same: file}]}]
      without: [{event: auth.secret-not-opened, same: path, where: {errno: 2}}]
    says: "{path} could not be read as a secret file."

explains: [auth.key-unreadable, auth.password-unreadable, auth.no-token,
           auth.failed, auth.aborted, "auth.*-failed", auth.fs-elsewhere, auth.kerberos-error, auth.token-wanted,
           auth.token-requested, sec.no-user-name, update.failed, message.send-failed, collector.ad-expired]
leads_to: [sec.signing-key-missing, "sec.token-*", "sec.pool-password-*", sec.no-common-auth-method, sec.fs-auth-failed,
           net.collector-unreachable, net.udp-updates-lost, job.requirements-unmatched, sec.stale-session]

fixes:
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
      - {text: Restart HTCondor., command: {linux: sudo systemctl restart condor, windows: net stop condor && net start condor}}
    risk: If other people could read the secret, consider replacing it.

healed:
  says: The log no longer complains of the file, and authentication works.
  quiet: 20m

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files:
        pasted.txt: "ERROR: read_secure_file(/etc/condor/tokens.d/pool): file must be owned by uid 0, was uid 1000"
    - name: the key cannot be opened
      files:
        hub/CollectorLog: |
          05/06/24 10:00:00 ERROR: read_secure_file(/etc/condor/passwords.d/LAB): open() failed: Permission denied (errno: 13)
          05/06/24 10:00:00 getTokenSigningKey(): read_secure_file(/etc/condor/passwords.d/LAB) failed!
  near_misses:
    - name: the file is not there
      files:
        hub/CollectorLog: |
          05/06/24 10:00:00 ERROR: read_secure_file(/etc/condor/passwords.d/LAB): open() failed: No such file or directory (errno: 2)
          05/06/24 10:00:00 getTokenSigningKey(): read_secure_file(/etc/condor/passwords.d/LAB) failed!
