format: 2
id: sec.token-missing
title: A machine or user has no usable token for this pool
headline: "{subject|A machine or user} found no usable token for this pool"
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

about: machine
blame: [callee, host]
evidence:
  - strong: call.no-token-tried
    says: "{host} tried other methods but no token, as happens when it has none."
  - strong: [{event: [auth.no-token, auth.token-ignored]}, {event: auth.failed, of: file, after: 5s}]
    says: "{host} found no token that the other side would take."
  - strong:
      - auth.token-listed
      - {setting: TRUST_DOMAIN, of: pool, where: {role: central-manager, value: {not: {contains: [$issuer, "$"]}}},
         says: "This pool's trust domain is {value}."}
      - {event: auth.failed, of: pool}
    unless: [{event: auth.token-listed, of: file, where: {issuer: {not: $issuer}}}]
    says: The only token listed was issued by {issuer}.
  - fair: token.of-another-domain
  - fair: {event: [auth.failed, auth.token-failed, auth.no-methods], unless: {version: "< 8.9"}}
    unless: [call.failed-for-another-method]
    says: No method of authentication worked, which is what a missing token looks like.
  - fair: [{event: [auth.no-token, auth.token-ignored, auth.token-wanted]}, unknown call.authentication-ended]
    says: "{host} seems to have no token for this pool."
  - fair: auth.token-requested
    unless: [machine.refused-by-name]
    says: "{host} asked for a token, and request {request|(see the log)} waits for approval."
  - fair: [{event: sec.refused, unless: {version: "< 8.9"}}, caller.anonymous]
    blame: host
    says: The request went without any proof of identity, and was refused.
  - weak: call.needed-a-token
    supports: true
    says: The other methods cannot stand in, since FS works only within one machine.
  - against: [{is: call.no-token-tried, of: subject}, daemon.not-root]
    says: The daemon on {host} was not started as root, so it may instead have a token that it cannot open.
  - rules-out: {setting: SEC_CLIENT_AUTHENTICATION_METHODS, of: pool, where: {host: $subject, explicit: true},
                unless: {value: {contains: TOKEN}}}
    says: "{host} is not set up to use tokens; its methods are {value}."
  - rules-out: pool.signing-key-unreadable

produces: [updates-fail, authentication-fails, requests-denied, jobs-wait]
follows: [secrets-unusable]
explains: [auth.no-token, auth.token-ignored]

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
  seen: [subject.reported]
  quiet: 20m

tests:
  fires:
    - name: a new node
      headline: node2 found no usable token for this pool
      confidence: likely
      hosts: [node2]
      files:
        node2/StartLog: >
          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to
          authenticate using FS

          05/06/24 10:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
          (default).
    - name: root can open any token, so there is none
      confidence: likely
      files:
        node2/StartLog: >
          05/06/24 09:59:50 ** condor_startd (CONDOR_STARTD) STARTING UP

          05/06/24 09:59:50 ** PID = 410 RealUID = 0

          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to
          authenticate using FS

          05/06/24 10:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
          (default).
    - name: another account may have one that it cannot open
      confidence: possible
      files:
        node2/StartLog: >
          05/06/24 09:59:50 ** condor_startd (CONDOR_STARTD) STARTING UP

          05/06/24 09:59:50 ** PID = 410 RealUID = 993

          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to
          authenticate using FS

          05/06/24 10:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
          (default).
    - name: one pasted line
      files:
        pasted.txt: "Token requested not yet approved; please ask collector hub admin to approve request ID 0412345."
    - name: the machine then reports to the collector
      ongoing: false
      files:
        node2/MasterLog: >
          05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using FS

          05/06/24 14:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
          (default).
        hub/CollectorLog: '05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"'
    - name: only another machine reports
      files:
        node2/MasterLog: >
          05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using FS

          05/06/24 14:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
          (default).
        hub/CollectorLog: '05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node3 , 10.1.0.32 >"'
  near_misses:
    - name: the other end was too busy to answer
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 condor_read(): timeout reading 5 bytes from negotiator hub.example.org.
          05/06/24 14:00:00 Failed to send RESCHEDULE to negotiator hub.example.org: AUTHENTICATE:1003:Failed to authenticate with any method
    - name: the node has a token and is refused all the same
      files:
        node2/StartLog: |
          05/06/24 10:00:00 ERROR: SECMAN:2010:Received "DENIED" from server for user condor@pool.test using method IDTOKENS.
          05/06/24 10:00:00 Token requested; please ask collector hub admin to approve request ID 0412345.
    - name: the machine is set up for Kerberos alone
      confidence: possible
      files:
        node2/StartLog: >
          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to
          authenticate using KERBEROS|AUTHENTICATE:1004:Failed to authenticate using FS

          05/06/24 10:00:00 Collector update failed; will try to get a token request for trust domain hub.example.org, identity
          (default).
    - name: one of the listed tokens is from this pool
      confidence: possible
      files:
        node2/pasted.txt: |
          Header: {"alg":"HS256","kid":"POOL"} Payload: {"iat":1700000000,"iss":"old.test","sub":"mia@old.test"}
          Header: {"alg":"HS256","kid":"POOL"} Payload: {"iat":1700000000,"iss":"pool.test","sub":"mia@pool.test"}
        node2/MasterLog: "05/06/24 14:00:00 AUTHENTICATE:1003:Failed to authenticate with any method"
        hub/condor_config.local: |
          DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR
          TRUST_DOMAIN = pool.test
    - name: it is the pool password that failed
      files:
        node2/MasterLog: >
          05/06/24 14:00:00 AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate
          using PASSWORD
    - name: the machine is not set up to use tokens
      files:
        node2/MasterLog: >
          05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using FS

          05/06/24 14:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
          (default).
        node2/condor_config.local: "SEC_CLIENT_AUTHENTICATION_METHODS = FS"
    - name: the central manager cannot read its signing key
      files:
        node2/MasterLog: >
          05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using FS

          05/06/24 14:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
          (default).
        hub/CollectorLog: "05/06/24 13:55:00 getTokenSigningKey(): read_secure_file(/etc/condor/passwords.d/POOL) failed!"
