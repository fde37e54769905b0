id: sec.token-missing
title: A machine or user has no usable token for this pool
explanation: >-
  Since HTCondor 9.0, a daemon or user on another machine usually proves who it is with a token, a small file that the
  central manager signs. This one has none, has only tokens of another pool, or may not read the one it has.
symptoms: [machines-missing, commands-fail, submit-fails, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#token-authentication
tell_apart: >-
  Run condor_token_list on the machine that fails, as administrator or root for a daemon. One token's "iss" must equal
  what condor_config_val TRUST_DOMAIN prints on the central manager. A token file that the daemon's account may not
  read looks the same in the logs, so check its owner too.
ask_for: [startd, collector, master, config]
debug:
  daemon: collector
  flags: D_SECURITY
  why: HTCondor logs why a method failed only at this level. Turn it on at both ends.
  skip_if: {event: [sec.command-started, auth.method-skipped, auth.succeeded]}

evidence:
  - weight: strong
    when: &no-token-tried
      event: auth.fs-failed
      where: {peer: {known: false}}
      with: [{event: auth.token-wanted, same: file, within: 5s}]
      without:
        - {event: [auth.token-failed, auth.password-failed, auth.fs-broken], same: [file, peer], within: 2s}
        - {event: [auth.ssl-failed, auth.kerberos-failed], same: [file, peer], within: 2s, without: [{event: auth.other-failed, same: [file, peer], within: 2s}]}
    says: "{host} tried other methods but no token, as happens when it has none."
  - weight: strong
    when: {event: [auth.no-token, auth.token-ignored], with: [{event: auth.failed, same: file, after: 5s}]}
    says: "{host} found no token that the other side would take."
  - weight: strong
    when:
      event: auth.token-listed
      with:
        - {setting: TRUST_DOMAIN, where: {role: central-manager, value: {not: {contains: [$issuer, "$"]}}}, says: "This pool's trust domain is {value}."}
        - {event: auth.failed}
      without: [{event: auth.token-listed, same: file, where: {issuer: {not: $issuer}}}]
    says: The only token listed was issued by {issuer}.
  - weight: fair
    when:
      event: auth.token-listed
      with: [{event: auth.token-wanted, where: {domain: {not: $issuer}}, says: "The pool's trust domain is {domain}."}]
      without: [{event: auth.token-wanted, where: {domain: $issuer}}]
    says: A token here comes from {issuer}.
  - weight: fair
    when:
      event: [auth.failed, auth.token-failed, auth.no-methods]
      unless: {version: "< 8.9"}
      without:
        - {event: [auth.password-failed, auth.fs-broken, auth.timed-out, auth.token-invalid], same: [file, peer], within: 2s}
        - {event: [auth.ssl-failed, auth.kerberos-failed], same: [file, peer], within: 2s, without: [{event: [auth.token-failed, auth.other-failed], where: {method: [IDTOKENS, TOKEN, SCITOKENS]}, same: [file, peer], within: 2s}]}
        - {event: auth.fs-failed, where: {peer.own: true}, same: [file, peer], within: 2s}
        - {event: "bind.*", within: 1m}
    blame: peer.host
    says: No method of authentication worked, which is what a missing token looks like.
  - weight: fair
    when: {event: [auth.no-token, auth.token-ignored, auth.token-wanted], with: [{fact: log, same: file, where: {lines: {max: 40}}, without: [{event: daemon.started, same: file}]}], without: [{event: [auth.succeeded, auth.failed, sec.refused, "connect.*"], same: file}]}
    says: "{host} seems to have no token for this pool."
  - weight: fair
    when: {event: auth.token-requested, without: [{event: sec.refused, same: host, where: {method: {known: true}, user: {not: {matches: "(?i)^(unauthenticated|unknown user|anonymous|CONDOR_ANONYMOUS)"}}}}]}
    says: "{host} asked for a token, and request {request|(see the log)} waits for approval."
  - weight: fair
    when: {event: sec.refused, where: {user: {matches: "(?i)^(unauthenticated|unknown user|anonymous|CONDOR_ANONYMOUS)"}}, unless: {version: "< 8.9"}}
    says: The request went without any proof of identity, and was refused.
  - weight: weak
    supports: true
    when:
      event: [auth.fs-failed, auth.token-failed]
      same: file
      without:
        - {event: auth.other-failed, where: {method: GSI}, same: [file, peer], within: 2s, without: [{event: auth.token-failed, same: [file, peer], within: 2s}]}
    says: The other methods cannot stand in, since FS works only within one machine.
  - weight: against
    when:
      <<: *no-token-tried
      with:
        - {event: auth.token-wanted, same: file, within: 5s}
        - {event: daemon.pid, same: [file, pid], where: {uid: {min: 1}}}
    says: The daemon on {host} was not started as root, so it may instead have a token that it cannot open.
  - weight: rules-out
    when:
      any:
        - {setting: SEC_CLIENT_AUTHENTICATION_METHODS, where: {host: $host, explicit: true}}
        - {setting: SEC_CLIENT_AUTHENTICATION_METHODS, where: {host: $peer.host, explicit: true}}
      unless: {value: {contains: TOKEN}}
    says: "{host} is not set up to use tokens; its methods are {value}."
  - weight: rules-out
    when: {event: [auth.key-unreadable, auth.secret-unsafe], where: {role: central-manager}, within: 10m}
    says: "{host} cannot read its signing key, so no token could work."

explains: [auth.no-token, auth.token-ignored, sec.refused, sec.denied, sec.denied-echo,
           auth.failed, auth.aborted, "auth.*-failed", auth.fs-elsewhere, auth.kerberos-error, auth.token-wanted,
           auth.token-requested, sec.no-user-name, update.failed, message.send-failed, collector.ad-expired]
leads_to: [net.collector-unreachable, net.udp-updates-lost, job.requirements-unmatched, sec.stale-session]

fixes:
  - title: Approve the waiting request
    when: {version: ">= 8.9.3", where: {event: auth.token-requested}}
    role: central-manager
    steps:
      - text: As administrator or root, run this. Check the machine and name that it shows before you agree.
        command: condor_token_request_approve -reqid {request|REQUEST_ID}
      - The name must be one that ALLOW_DAEMON admits here. If it is not, give the machine a token as in the next fix.
  - title: Give it a token
    when: {version: ">= 8.9.2"}
    role: central-manager
    steps:
      - text: In place of DOMAIN below, write {domain}. The central manager gave that as its domain.
        where: {machine.config.TRUST_DOMAIN: {known: false}, domain: {known: true}}
      - {use: make-token}
    risk: Whoever has the token can act under that name, so move it by a safe way.
  - title: If the token is already there, let HTCondor read it
    steps:
      - {text: Find the folder of tokens on the machine that fails., command: condor_config_val SEC_TOKEN_SYSTEM_DIRECTORY}
      - Make the account that starts HTCondor the owner of the folder and the token, let no one else read them, and restart HTCondor.

healed:
  says: The command works or the machine shows in condor_status, and no new authentication failure is logged.
  seen: {event: collector.ad-inserted, where: {address.ip: $peer.ip}}
  quiet: 20m

tests:
  fires:
    - name: a new node
      confidence: likely
      hosts: [node2]
      files:
        node2/StartLog: |
          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using FS
          05/06/24 10:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity (default).
    - name: root can open any token, so there is none
      confidence: likely
      files:
        node2/StartLog: |
          05/06/24 09:59:50 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 09:59:50 ** PID = 410 RealUID = 0
          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using FS
          05/06/24 10:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity (default).
    - name: another account may have one that it cannot open
      confidence: possible
      files:
        node2/StartLog: |
          05/06/24 09:59:50 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 09:59:50 ** PID = 410 RealUID = 993
          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using FS
          05/06/24 10:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity (default).
    - name: one pasted line
      files:
        pasted.txt: "Token requested not yet approved; please ask collector hub admin to approve request ID 0412345."
  near_misses:
    - name: the node has a token and is refused all the same
      files:
        node2/StartLog: |
          05/06/24 10:00:00 ERROR: SECMAN:2010:Received "DENIED" from server for user condor@pool.test using method IDTOKENS.
          05/06/24 10:00:00 Token requested; please ask collector hub admin to approve request ID 0412345.
    - name: the machine is set up for Kerberos alone
      confidence: possible
      files:
        node2/StartLog: |
          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using KERBEROS|AUTHENTICATE:1004:Failed to authenticate using FS
          05/06/24 10:00:00 Collector update failed; will try to get a token request for trust domain hub.example.org, identity (default).
