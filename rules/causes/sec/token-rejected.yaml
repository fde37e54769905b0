format: 2
id: sec.token-rejected
title: A token is expired, revoked or signed with another key
headline: The token of {subject|a machine or user} is not accepted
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

about: machine
blame: [callee, host]
evidence:
  - states: auth.token-invalid
    blame: []
    says: "{host} was shown a token that is {reason}."
  - strong:
      - {event: auth.token-failed, where: {daemon: collector, peer.own: false}}
      - {event: collector.ad-inserted, of: file, within: 30d, where: {address.own: false, address.ip: {not: $peer.ip}},
         says: "Another machine, {name}, is accepted."}
      - {event: auth.token-failed, of: callee, within: 1m}
    unless: [{event: auth.token-failed, of: file, within: 10m, where: {peer.ip: {not: $peer.ip}}}, pool.token-absent-or-foreign]
    says: "{host} did not accept a token from {callee|one machine}."
  - strong: [auth.secrets-differ, {is: call.only-token-failed, within: 5s}]
    says: The token was signed with another key of the same name.
  - strong: auth.scitoken-invalid
    says: "A SciToken was refused: {reason}."
  - fair: auth.token-failed
    says: Authentication with a token was tried, and failed.
  - fair: [{event: [auth.secrets-differ, auth.token-ignored]},
           {event: [auth.password-failed, auth.succeeded], need: unknown, of: file}]
    says: A token may come from another key or trust domain.
  - fair: {setting: [SEC_TOKEN_REVOCATION_EXPR, SEC_TOKEN_BLACKLIST_EXPR, SEC_TOKEN_MAX_AGE], of: pool, where: {explicit: true}}
    supports: true
    says: "{host} turns some tokens away: {name} = {value}."
  - fair: {event: auth.other-failed, where: {method: SCITOKENS, daemon: tool}, unless: {text: {matches: "KERBEROS|IDTOKENS"}}}
    unless: [{event: [auth.kerberos-failed, auth.token-failed], of: file}]
    says: A SciToken was tried, and not accepted.
  - weak: [{event: auth.token-failed, of: subject, where: {peer: {known: false}}}, {event: auth.aborted, of: file, within: 2s}]
    supports: true
    says: A daemon tries this method only when it has a token or a key, so {host} has one.
  - weak: {event: auth.token-wanted, of: subject}
    supports: true
    says: "{host} then wanted to ask for a new token."
  - weak: {event: auth.token-listed, of: pool, where: {expires: {known: true}}}
    supports: true
    says: The listed token has an end date.
  - against: {event: auth.no-token, of: file, within: 5s}
    says: "{host} found no token to present."
  - rules-out: call.authenticated-anyway
  - rules-out: pool.signing-key-unreadable

produces: [updates-fail, authentication-fails, jobs-wait]
follows: [secrets-unusable]
explains: [auth.secrets-differ, auth.token-ignored]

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
  seen: [subject.reported]
  quiet: 20m

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files:
        pasted.txt: "User token has been expired for 86400 seconds."
    - name: a daemon's token fails
      headline: The token of node2 is not accepted
      files:
        node2/StartLog: >
          05/06/24 10:00:00 SECMAN: required authentication with collector hub failed, so aborting command UPDATE_STARTD_AD.

          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to
          authenticate using IDTOKENS

          05/06/24 10:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
          (default).
    - name: a SciToken has expired
      confidence: likely
      files: {pasted.txt: "SCITOKENS:2:Failed to deserialize scitoken: token verification failed: token expired"}
    - name: the machine then reports to the collector
      ongoing: false
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 Hash supplied by server doesn't match that calculated by the client.
          05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
        hub/CollectorLog: '05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"'
    - name: only another machine reports
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 Hash supplied by server doesn't match that calculated by the client.
          05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
        hub/CollectorLog: '05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node3 , 10.1.0.32 >"'
  near_misses:
    - name: SciTokens are only one of the default methods
      files: {pasted.txt: "AUTHENTICATE:1004:Failed to authenticate using SCITOKENS\nAUTHENTICATE:1004:Failed to authenticate using KERBEROS\n"}
    - name: no token was tried
      files:
        node2/StartLog: >-
          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to
          authenticate using FS
    - name: the tokens of several machines fail
      confidence: possible
      files:
        hub/CollectorLog: >
          05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.2:9618>

          05/06/24 13:05:00 StartdAd : Inserting ** "< slot1@node3 , 10.1.0.32 >"

          05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to authenticate
          with any method|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS

          05/06/24 14:01:00 DC_AUTHENTICATE: required authentication of 10.1.0.4 failed: AUTHENTICATE:1003:Failed to authenticate
          with any method|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
        node2/MasterLog: |
          05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.31:9618>
          05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
    - name: the caller's token is from another pool
      confidence: possible
      files:
        hub/CollectorLog: >
          05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.2:9618>

          05/06/24 13:05:00 StartdAd : Inserting ** "< slot1@node3 , 10.1.0.32 >"

          05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to authenticate
          with any method|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
        node2/MasterLog: >
          05/06/24 13:00:00 DaemonCore: command socket at <10.1.0.31:9618>

          05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using IDTOKENS

          05/06/24 14:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
          (default).
        node2/pasted.txt: 'Header: {"alg":"HS256","kid":"POOL"} Payload: {"iat":1700000000,"iss":"old.test","sub":"mia@old.test"}'
    - name: FS should have worked, and the token was only the next to be tried
      files:
        pasted.txt: >
          AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using
          IDTOKENS|FS:1000:mkdir(/tmp/FS_XXXa1b2c3, 0700): No space left on device (28)
    - name: no token was found to try
      files:
        pasted.txt: |
          TOKEN: No token found.
          AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
    - name: the token failed, and the next method worked
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
          05/06/24 14:00:00 Authentication was a Success.
    - name: the central manager cannot read its signing key
      files:
        node2/MasterLog: "05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using IDTOKENS"
        hub/CollectorLog: "05/06/24 13:55:00 getTokenSigningKey(): read_secure_file(/etc/condor/passwords.d/POOL) failed!"
