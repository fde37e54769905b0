id: sec.token-rejected
title: A token is expired, revoked or signed with another key
explanation: >-
  A daemon or user has a token, but the other side does not accept it. Tokens stop working when they expire, when they
  are revoked, and when the pool's signing key or trust domain changes.
symptoms: [machines-missing, commands-fail, submit-fails, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#token-authentication
tell_apart: >-
  Run condor_token_list on the machine that fails. Check "exp" (the end date), "iss" (the trust domain) and "kid" (the
  key's name). If no token is listed, it is missing. If every machine fails, look at the central manager's key.
ask_for: [collector, startd, config]
debug:
  daemon: collector
  flags: D_SECURITY
  why: HTCondor logs why a method failed only at this level. Turn it on at both ends.
  skip_if: {event: [sec.command-started, auth.method-skipped, auth.succeeded]}

evidence:
  - weight: states
    when: {event: auth.token-invalid}
    says: "{host} was shown a token that is {reason}."
  - weight: strong
    when:
      event: auth.token-failed
      where: {peer.own: false, daemon: collector}
      with:
        - {event: collector.ad-inserted, same: file, where: {address.own: false, address.ip: {not: $peer.ip}}, says: "Another machine, {name}, is accepted."}
        - {event: auth.token-failed, where: {host: $peer.host}, within: 1m}
      without:
        - {event: auth.token-failed, same: file, where: {peer.ip: {not: $peer.ip}}, within: 10m}
        - {event: [auth.no-token, auth.token-ignored, auth.password-failed, auth.timed-out]}
        - {event: auth.token-listed, with: [{event: auth.token-wanted, where: {domain: {not: $issuer}}}]}
    blame: peer.host
    says: "{host} did not accept a token from {peer.host|one machine}."
  - weight: strong
    when: {event: auth.secrets-differ, with: [{event: auth.token-failed, same: file, within: 5s}], without: [{event: auth.password-failed, same: file, within: 5s}]}
    says: The token was signed with another key of the same name.
  - weight: strong
    when: {event: auth.scitoken-invalid, without: [{event: auth.succeeded, same: file, after: 2s}]}
    says: "A SciToken was refused: {reason}."
  - weight: fair
    when: {event: auth.token-failed, without: [{event: [auth.fs-broken, auth.timed-out], same: [file, peer], within: 2s}]}
    blame: peer.host
    says: Authentication with a token was tried, and failed.
  - weight: fair
    when: {event: [auth.secrets-differ, auth.token-ignored], with: [{fact: log, same: file, where: {lines: {max: 40}}, without: [{event: daemon.started, same: file}]}], without: [{event: [auth.password-failed, auth.succeeded], same: file}]}
    says: A token may come from another key or trust domain.
  - weight: fair
    supports: true
    when: {setting: [SEC_TOKEN_REVOCATION_EXPR, SEC_TOKEN_BLACKLIST_EXPR, SEC_TOKEN_MAX_AGE], where: {explicit: true}}
    says: "{host} turns some tokens away: {name} = {value}."
  - weight: weak
    supports: true
    when: {event: auth.token-failed, where: {peer: {known: false}}, with: [{event: auth.aborted, same: file, within: 2s}]}
    says: A daemon tries this method only when it has a token or a key, so {host} has one.
  - weight: weak
    supports: true
    when: {event: auth.token-wanted}
    says: "{host} then wanted to ask for a new token."
  - weight: weak
    supports: true
    when: {event: auth.token-listed, where: {expires: {known: true}}}
    says: The listed token has an end date.
  - weight: against
    when: {event: auth.no-token, same: file, within: 5s}
    says: "{host} found no token to present."
  - weight: rules-out
    when: {event: [auth.key-unreadable, auth.secret-unsafe], where: {role: central-manager}, within: 10m}
    says: "{host} cannot read its signing key, so no token could work."

explains: [auth.secrets-differ, auth.token-ignored,
           auth.failed, auth.aborted, "auth.*-failed", auth.fs-elsewhere, auth.kerberos-error, auth.token-wanted,
           auth.token-requested, sec.no-user-name, update.failed, message.send-failed, collector.ad-expired]
leads_to: [net.collector-unreachable, net.udp-updates-lost, job.requirements-unmatched, sec.stale-session]

fixes:
  - title: Get a new SciToken from its issuer
    when: {where: {event: auth.scitoken-invalid}}
    steps:
      - Ask the issuer for a new token and try again. SciTokens often last less than an hour.
      - {text: "If that is refused too, its \"aud\" must be among these names on the server.", command: condor_config_val SCITOKENS_SERVER_AUDIENCE}
  - title: Replace the token
    when: {version: ">= 8.9.2"}
    role: central-manager
    steps:
      - text: In place of DOMAIN below, write {domain}. The central manager gave that as its domain.
        where: {machine.config.TRUST_DOMAIN: {known: false}, domain: {known: true}}
      - {use: make-token}
    risk: Whoever has the token can act under that name, so move it by a safe way.
  - title: Put back the earlier signing key or trust domain
    role: central-manager
    steps:
      - If many machines failed at once, restore the key file or the TRUST_DOMAIN with which their tokens were made.
      - {text: "HTCondor 10.0 changed the default trust domain. Set TRUST_DOMAIN to the \"iss\" of the old tokens.", version: ">= 10.0"}
      - {use: restart}
    risk: Do not restore a key that was replaced because it leaked.

healed:
  says: The command works or the machine shows in condor_status, and no new authentication failure is logged.
  seen: {event: collector.ad-inserted, where: {address.ip: $peer.ip}}
  quiet: 20m

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files:
        pasted.txt: "User token has been expired for 86400 seconds."
    - name: a daemon's token fails
      files:
        node2/StartLog: |
          05/06/24 10:00:00 SECMAN: required authentication with collector hub failed, so aborting command UPDATE_STARTD_AD.
          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
          05/06/24 10:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity (default).
    - name: a SciToken has expired
      confidence: likely
      files: {pasted.txt: "SCITOKENS:2:Failed to deserialize scitoken: token verification failed: token expired"}
  near_misses:
    - name: no token was tried
      files:
        node2/StartLog: "05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using FS"
