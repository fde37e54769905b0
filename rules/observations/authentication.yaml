# How authentication went, and the settings and secrets behind it.

- format: 2
  id: call.authentication-ended
  about: file
  means: The log shows how an authentication of about that time ended.
  when: {event: [auth.succeeded, auth.failed, auth.token-failed, auth.password-failed, auth.ssl-failed, auth.other-failed,
                 auth.timed-out, socket.read-timeout, sec.refused, "connect.*"], within: 30s}
  tests:
    holds:
      - at: "TOKEN: No token"
        files:
          node2/StartLog: |
            05/06/24 14:00:00 TOKEN: No token found.
            05/06/24 14:00:00 Authentication was a Success.
    does_not:
      - at: "TOKEN: No token"
        files:
          node2/StartLog: "05/06/24 14:00:00 TOKEN: No token found."
          node2/MasterLog: "05/06/24 14:00:00 Authentication was a Success."

- format: 2
  id: call.authenticated-anyway
  about: file
  means: Another method worked right afterwards.
  says: Another method of authentication then worked.
  when: {event: auth.succeeded, after: 2s}
  tests:
    holds:
      - at: AUTHENTICATE:1004:Failed to authenticate
        files:
          node2/StartLog: |
            05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using SSL
            05/06/24 14:00:00 Authentication was a Success.
    does_not:
      - at: AUTHENTICATE:1004:Failed to authenticate
        files:
          node2/StartLog: |
            05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using SSL
            05/06/24 14:05:00 Authentication was a Success.

- format: 2
  id: call.only-kerberos-failed
  about: call
  means: Kerberos failed, and was the only method that could have worked.
  when: auth.kerberos-failed
  unless: [{event: [auth.token-failed, auth.password-failed, auth.ssl-failed, auth.other-failed, auth.timed-out, auth.fs-broken]}]
  tests:
    holds:
      - files:
          hub/CollectorLog: >
            05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to
            authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using KERBEROS

            05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.32 failed: AUTHENTICATE:1003:Failed to
            authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
    does_not:
      - files:
          hub/CollectorLog: >
            05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to
            authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using KERBEROS|AUTHENTICATE:1004:Failed to
            authenticate using IDTOKENS

- format: 2
  id: call.only-ssl-failed
  about: call
  means: SSL failed, and was the only method that could have worked.
  when: auth.ssl-failed
  unless: [{event: [auth.token-failed, auth.password-failed, auth.kerberos-failed, auth.other-failed, auth.timed-out,
                    auth.fs-broken]}]
  tests:
    holds:
      - files:
          hub/CollectorLog: >
            05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to
            authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using SSL

            05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.32 failed: AUTHENTICATE:1003:Failed to
            authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
    does_not:
      - files:
          hub/CollectorLog: >
            05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to
            authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using SSL|AUTHENTICATE:1004:Failed to
            authenticate using IDTOKENS

- format: 2
  id: call.only-token-failed
  about: call
  means: A token failed, and the pool password was not tried.
  when: auth.token-failed
  unless: [auth.password-failed]
  tests:
    holds:
      - files:
          hub/CollectorLog: >
            05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to
            authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS

            05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.32 failed: AUTHENTICATE:1003:Failed to
            authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using PASSWORD
    does_not:
      - files:
          hub/CollectorLog: >
            05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to
            authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS|AUTHENTICATE:1004:Failed to
            authenticate using PASSWORD

- format: 2
  id: call.chosen-method-failed
  about: call
  means: SSL or Kerberos failed, and not as one of a long default list.
  when: {event: [auth.ssl-failed, auth.kerberos-failed]}
  unless: [{event: [auth.token-failed, auth.other-failed]}]
  tests:
    holds:
      - files: {pasted.txt: "AUTHENTICATE:1004:Failed to authenticate using SSL"}
    does_not:
      - files:
          pasted.txt: |
            AUTHENTICATE:1004:Failed to authenticate using SSL
            AUTHENTICATE:1004:Failed to authenticate using SCITOKENS

- format: 2
  id: call.no-token-tried
  about: call
  means: A daemon tried only its fallback methods, and then wanted a token.
  when: [{event: auth.fs-failed, where: {peer: {known: false}}}, {event: auth.token-wanted, of: file, within: 5s}]
  unless: [{event: [auth.token-failed, auth.password-failed, auth.fs-broken]}, call.chosen-method-failed]
  tests:
    holds:
      - files:
          node2/StartLog: >
            05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using FS

            05/06/24 14:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
            (default).
    does_not:
      - files:
          node2/StartLog: >
            05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using FS

            05/06/24 14:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
            (default).

            05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
      - files:
          node2/StartLog: >
            05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using FS

            05/06/24 14:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
            (default).

            05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using SSL

- format: 2
  id: call.no-method-tried
  about: call
  means: Authentication failed before any method was tried.
  when: auth.failed
  unless:
    - {event: socket.read-timeout, of: file, before: 1s}
    - {event: [auth.token-failed, auth.password-failed, auth.ssl-failed, auth.kerberos-failed, auth.fs-failed, auth.other-failed]}
    - {event: [auth.method-skipped, auth.timed-out], of: file, within: 2s, where: {text: {matches: "failed\\.|exceeded"}}}
  tests:
    holds:
      - files: {node2/StartLog: "05/06/24 14:00:00 AUTHENTICATE:1003:Failed to authenticate with any method"}
    does_not:
      - files:
          desk4/SchedLog: |
            05/06/24 14:00:00 condor_read(): timeout reading 5 bytes from negotiator hub.example.org.
            05/06/24 14:00:00 Failed to send RESCHEDULE to negotiator hub.example.org: AUTHENTICATE:1003:Failed to authenticate with any method
      - files:
          node2/StartLog: |
            05/06/24 14:00:00 AUTHENTICATE:1003:Failed to authenticate with any method
            05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
      - files:
          node2/StartLog: |
            05/06/24 14:00:00 AUTHENTICATE:1003:Failed to authenticate with any method
            05/06/24 14:00:00 AUTHENTICATE: method 256 (SSL) failed.

- format: 2
  id: call.failed-for-another-method
  about: call
  means: The failure has to do with something other than a missing token.
  when:
    any:
      - {event: socket.read-timeout, of: file, before: 1s}
      - {event: [auth.password-failed, auth.fs-broken, auth.timed-out, auth.token-invalid]}
      - [{event: [auth.ssl-failed, auth.kerberos-failed]},
         {event: [auth.token-failed, auth.other-failed], need: unless, where: {method: [IDTOKENS, TOKEN, SCITOKENS]}}]
      - {event: auth.fs-failed, where: {peer.own: true}}
  tests:
    holds:
      - at: AUTHENTICATE:1003:Failed to authenticate
        files:
          node2/StartLog: |
            05/06/24 14:00:00 AUTHENTICATE:1003:Failed to authenticate with any method
            05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using SSL
    does_not:
      - at: AUTHENTICATE:1003:Failed to authenticate
        files:
          node2/StartLog: |
            05/06/24 14:00:00 AUTHENTICATE:1003:Failed to authenticate with any method
            05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using SSL
            05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
      - at: AUTHENTICATE:1003:Failed to authenticate
        files:
          node2/StartLog: |
            05/06/24 14:00:00 AUTHENTICATE:1003:Failed to authenticate with any method
            05/06/24 14:05:00 AUTHENTICATE:1004:Failed to authenticate using SSL

- format: 2
  id: call.old-default-methods
  about: call
  means: GSI was tried and no token, as with the methods of releases before tokens.
  when: {event: auth.other-failed, where: {method: GSI}}
  unless: [auth.token-failed]
  tests:
    holds:
      - files: {pasted.txt: "AUTHENTICATE:1004:Failed to authenticate using GSI"}
    does_not:
      - files:
          pasted.txt: |
            AUTHENTICATE:1004:Failed to authenticate using GSI
            AUTHENTICATE:1004:Failed to authenticate using IDTOKENS

- format: 2
  id: call.needed-a-token
  about: file
  means: FS or a token failed, among methods that are not those of the releases before tokens.
  when: {event: [auth.fs-failed, auth.token-failed]}
  unless: [call.old-default-methods]
  tests:
    holds:
      - files: {node2/MasterLog: "05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using FS"}
    does_not:
      - files:
          node2/MasterLog: |
            05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using FS
            05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using GSI

- format: 2
  id: call.kerberos-without-fs
  about: file
  means: Kerberos failed and FS was not tried, so someone chose Kerberos.
  when: auth.kerberos-failed
  unless: [{event: auth.fs-failed, of: call}]
  tests:
    holds:
      - files:
          hub/CollectorLog: >
            05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to
            authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using KERBEROS

            05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.32 failed: AUTHENTICATE:1003:Failed to
            authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using FS
    does_not:
      - files:
          hub/CollectorLog: >
            05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to
            authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using KERBEROS|AUTHENTICATE:1004:Failed to
            authenticate using FS

- format: 2
  id: call.tool-relied-on-fs
  about: file
  means: A command tried FS and no token.
  says: No token was tried, so the command relied on FS.
  when: {event: auth.fs-failed, where: {daemon: tool}}
  unless: [auth.token-failed]
  tests:
    holds:
      - files:
          pasted.txt: |
            $ condor_q
            AUTHENTICATE:1004:Failed to authenticate using FS
    does_not:
      - files:
          pasted.txt: |
            $ condor_q
            AUTHENTICATE:1004:Failed to authenticate using FS
            AUTHENTICATE:1004:Failed to authenticate using IDTOKENS

- format: 2
  id: token.of-another-domain
  about: pool
  means: A listed token comes from another trust domain than the one that was wanted.
  says: A token here comes from {issuer}.
  when: [auth.token-listed,
         {event: auth.token-wanted, of: pool, where: {domain: {not: $issuer}}, says: "The pool's trust domain is {domain}."}]
  tests:
    holds:
      - files:
          pasted.txt: 'Header: {"alg":"HS256","kid":"POOL"} Payload: {"iat":1700000000,"iss":"old.test","sub":"mia@old.test"}'
          node2/StartLog: >
            05/06/24 14:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
            (default).
    does_not:
      - files:
          pasted.txt: 'Header: {"alg":"HS256","kid":"POOL"} Payload: {"iat":1700000000,"iss":"pool.test","sub":"mia@pool.test"}'
          node2/StartLog: >
            05/06/24 14:00:00 Collector update failed; will try to get a token request for trust domain pool.test, identity
            (default).

- format: 2
  id: pool.token-absent-or-foreign
  about: pool
  means: Something shows that the caller had no fitting token, or failed for another reason.
  when: {any: [{event: [auth.no-token, auth.token-ignored, auth.password-failed, auth.timed-out]}, token.of-another-domain]}
  tests:
    holds:
      - at: "DC_AUTHENTICATE: required authentication"
        files:
          hub/CollectorLog: >
            05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to
            authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
          node2/StartLog: "05/06/24 14:00:00 TOKEN: No token found."
    does_not:
      - at: "DC_AUTHENTICATE: required authentication"
        files:
          hub/CollectorLog: >
            05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1003:Failed to
            authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
          node2/StartLog: "05/05/24 14:00:00 TOKEN: No token found."

- format: 2
  id: pool.signing-key-unreadable
  about: pool
  means: The central manager could not read its signing key.
  says: "{host} cannot read its signing key, so no token could work."
  when: {event: [auth.key-unreadable, auth.secret-unsafe], within: 10m, where: {role: central-manager}}
  tests:
    holds:
      - at: AUTHENTICATE:1004:Failed to authenticate
        files:
          node2/StartLog: "05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using IDTOKENS"
          hub/CollectorLog: "05/06/24 14:00:00 getTokenSigningKey(): read_secure_file(/etc/condor/passwords.d/POOL) failed!"
    does_not:
      - at: AUTHENTICATE:1004:Failed to authenticate
        files:
          node2/StartLog: "05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using IDTOKENS"
          node3/StartLog: "05/06/24 14:00:00 getTokenSigningKey(): read_secure_file(/etc/condor/passwords.d/POOL) failed!"

- format: 2
  id: setting.refuses-what-is-required
  about: machine
  means: A machine refuses a protection that the central manager requires.
  says: "{host} has {name} = NEVER."
  when:
    - {setting: &protections [SEC_DEFAULT_AUTHENTICATION, SEC_DEFAULT_ENCRYPTION, SEC_DEFAULT_INTEGRITY],
       where: {explicit: true, value: NEVER}}
    - {setting: *protections, of: pool, where: {name: $name, value: REQUIRED, role: central-manager, host: {not: $host}},
       says: "The central manager, {host}, requires it."}
  tests:
    holds:
      - files:
          hub/condor_config.local: |
            DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR
            SEC_DEFAULT_ENCRYPTION = REQUIRED
          node2/condor_config.local: "SEC_DEFAULT_ENCRYPTION = NEVER"
    does_not:
      - files:
          node3/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            SEC_DEFAULT_ENCRYPTION = REQUIRED
          node2/condor_config.local: "SEC_DEFAULT_ENCRYPTION = NEVER"

- format: 2
  id: setting.no-method-in-common
  about: machine
  means: A machine's methods and the central manager's have none in common.
  says: "{host} has {name} = {value}."
  when:
    - setting: &methods [SEC_DEFAULT_AUTHENTICATION_METHODS, SEC_DEFAULT_CRYPTO_METHODS]
      where: {explicit: true, value: {matches: '\w'}}
      unless: {config.SEC_CLIENT_AUTHENTICATION_METHODS: {matches: '\w', not: $value}, name: {contains: AUTHENTICATION}}
    - setting: *methods
      of: pool
      where: {name: $name, role: central-manager, host: {not: $host}, value: {matches: '\w'}, value.items: {not: $value.items}}
      says: The central manager, {host}, has {value}, with no method in common.
  unless: [setting.both-use-tokens]
  tests:
    holds:
      - files:
          hub/condor_config.local: |
            DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR
            SEC_DEFAULT_AUTHENTICATION_METHODS = IDTOKENS
          node2/condor_config.local: "SEC_DEFAULT_AUTHENTICATION_METHODS = SSL"
    does_not:
      - files:
          hub/condor_config.local: |
            DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR
            SEC_DEFAULT_AUTHENTICATION_METHODS = IDTOKENS
          node2/condor_config.local: "SEC_DEFAULT_AUTHENTICATION_METHODS = TOKEN"

- format: 2
  id: setting.both-use-tokens
  about: machine
  means: This list and the central manager's both have tokens, under any of that method's names.
  when: [{where: {value: &token {matches: '(?i)\b(ID)?TOKENS?\b'}}},
         {setting: SEC_DEFAULT_AUTHENTICATION_METHODS, of: pool, where: {role: central-manager, value: *token}}]
  tests:
    holds:
      - at: SEC_DEFAULT_AUTHENTICATION_METHODS = TOKEN
        files:
          hub/condor_config.local: |
            DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR
            SEC_DEFAULT_AUTHENTICATION_METHODS = IDTOKENS
          node2/condor_config.local: "SEC_DEFAULT_AUTHENTICATION_METHODS = TOKEN"
    does_not:
      - at: SEC_DEFAULT_AUTHENTICATION_METHODS = TOKEN
        files:
          node3/condor_config.local: |
            DAEMON_LIST = MASTER, STARTD
            SEC_DEFAULT_AUTHENTICATION_METHODS = IDTOKENS
          node2/condor_config.local: "SEC_DEFAULT_AUTHENTICATION_METHODS = TOKEN"

- format: 2
  id: password.not-found-unexplained
  about: machine
  means: A daemon that has a credd to ask found no password, and nothing shows that none is stored.
  when: {event: cred.not-found, unless: {config.CREDD_HOST: ""}}
  unless: [{event: [cred.none-stored, logon.failed], of: pool},
           {event: cred.not-in-store, of: pool, where: {text: {contains: fetch}}}]
  tests:
    holds:
      - files: {node2/StarterLog.slot1: "05/06/24 14:00:00 ERROR: Could not locate valid credential for user 'mia@LAB'"}
    does_not:
      - files:
          node2/StarterLog.slot1: "05/06/24 14:00:00 ERROR: Could not locate valid credential for user 'mia@LAB'"
          pasted.txt: "No credential is stored."
      - files:
          node2/StarterLog.slot1: "05/06/24 14:00:00 ERROR: Could not locate valid credential for user 'mia@LAB'"
          hub/CredLog: "05/06/24 14:00:00 Failed to fetch password for mia@LAB requested by condor_pool@LAB at <10.1.0.31:9618>"
