id: sec.pool-password-mismatch
title: The pool password differs between machines
explanation: >-
  The daemons of this pool prove themselves with one shared password. Two machines have stored different ones, often
  after a typing mistake or a change that missed a machine.
symptoms: [machines-missing, jobs-idle, commands-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#password-authentication
tell_apart: >-
  If both machines have a password, the two differ. On Linux, look for the file that
  condor_config_val SEC_PASSWORD_FILE names. On Windows only the SYSTEM account may ask, for which Microsoft has the tool
  PsExec: run "psexec -s condor_store_cred -c query" as administrator.
ask_for: [collector, startd, master]
debug:
  daemon: collector
  flags: D_SECURITY
  why: HTCondor logs why a method failed only at this level. Turn it on at both ends.
  skip_if: {event: [sec.command-started, auth.method-skipped, auth.succeeded]}

evidence:
  - weight: strong
    when:
      event: auth.password-failed
      unless: {platform: windows}
      with: [{event: auth.password-failed, where: {host: $peer.host, peer: {known: false}}, within: 1m, says: "{host} logs the same failure."}]
      without: [{event: [auth.password-unreadable, auth.secret-unsafe]}]
    blame: peer.host
    says: "{host} and {peer.host} both tried the pool password, and neither had trouble reading it."
  - weight: strong
    when: {event: auth.secrets-differ, with: [{event: auth.password-failed, same: file, within: 5s}]}
    says: The two sides worked from different passwords.
  - weight: fair
    when: {event: [auth.password-failed, auth.secrets-differ], without: [{event: auth.token-failed, same: file, within: 2s, without: [{event: auth.password-failed, same: [file, peer], within: 2s}]}]}
    blame: peer.host
    says: Authentication with a shared secret failed.
  - weight: weak
    supports: true
    when: {event: [auth.password-failed, auth.secrets-differ], without: [{event: auth.password-unreadable}]}
    says: Nothing here says that a password is missing.
  - weight: rules-out
    when: {event: [auth.password-unreadable, auth.secret-unsafe], within: 10m}
    says: "{host} could not read its password at all."

explains: [auth.secrets-differ, auth.failed, auth.aborted, "auth.*-failed", auth.fs-elsewhere, auth.kerberos-error, auth.token-wanted,
           auth.token-requested, sec.no-user-name, update.failed, message.send-failed, collector.ad-expired]
leads_to: [win.credd-unreachable, net.collector-unreachable, net.udp-updates-lost, job.requirements-unmatched, sec.stale-session]

fixes:
  - title: Store the same pool password again
    steps:
      - {use: store-pool-password}
      - {use: restart}
    risk: If you change it on the central manager, it must change on every machine, and tokens signed with it stop working.

healed:
  says: The command works or the machine shows in condor_status, and no new authentication failure is logged.
  seen: {event: collector.ad-inserted, where: {address.ip: $peer.ip}}
  quiet: 20m

tests:
  fires:
    - name: the hashes differ
      confidence: likely
      files:
        node2/StartLog: |
          05/06/24 10:00:00 Hash supplied by server doesn't match that calculated by the client.
          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using PASSWORD
    - name: one pasted line
      confidence: possible
      files:
        pasted.txt: "AUTHENTICATE:1004:Failed to authenticate using PASSWORD"
  near_misses:
    - name: no password is stored
      files:
        node2/StartLog: |
          05/06/24 10:00:00 error fetching pool password; SEC_PASSWORD_FILE not defined
          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using PASSWORD
