# Two sides try to prove who they are. One error stack is several of these events, on one line or on several.

- id: auth.failed
  title: Authentication failed
  category: security
  severity: error
  meaning: The two sides tried every way that they share of proving who they are, and none worked.
  match:
    - "required authentication of {peer:word} failed: AUTHENTICATE:1003:Failed to authenticate with any method"
    - "Failed to authenticate with any method"
    - "no available authentication methods succeeded"
    - ") Authentication Failed, MethodsTried="
  examples:
    - line: "DC_AUTHENTICATE: required authentication of 192.0.2.31 failed: AUTHENTICATE:1003:Failed to authenticate with any method"
      fields: {peer: 192.0.2.31}
    - "AUTHENTICATE:1003:Failed to authenticate with any method"
    - "AUTHENTICATE: no available authentication methods succeeded, failing!"
    - "(cid:4) Authentication Failed, MethodsTried=FS,TOKEN"

- id: auth.aborted
  title: Request given up
  category: security
  severity: error
  meaning: The daemon could not prove who it is, so it gave up its request.
  match: ["required authentication with {target} failed, so aborting command {action:word}.$", "required authentication with {target} failed"]
  examples:
    - line: "SECMAN: required authentication with collector hub failed, so aborting command UPDATE_STARTD_AD."
      fields: {action: UPDATE_STARTD_AD}
    - "SECMAN: required authentication with collector hub failed, so"

- id: auth.token-failed
  title: Token method failed
  category: security
  severity: warning
  generic: true
  meaning: Authentication by a token did not work. Methods are tried in turn, even those that nobody set up.
  match:
    - "required authentication of {peer:word} failed: {_}Failed to authenticate using {method:IDTOKENS|IDTOKEN|TOKENS|TOKEN}"
    - "Failed to authenticate using {method:IDTOKENS|IDTOKEN|TOKENS|TOKEN}"
  examples:
    - "DC_AUTHENTICATE: required authentication of 192.0.2.31 failed: AUTHENTICATE:1004:Failed to authenticate using IDTOKENS"
    - "AUTHENTICATE:1004:Failed to authenticate using IDTOKENS"

- id: auth.password-failed
  title: Pool password method failed
  category: security
  severity: warning
  generic: true
  meaning: Authentication by the pool password did not work. Methods are tried in turn, even those that nobody set up.
  match:
    - {text: "required authentication of {peer:word} failed: {_}Failed to authenticate using PASSWORD", fields: {method: PASSWORD}}
    - {text: "Failed to authenticate using PASSWORD", fields: {method: PASSWORD}}
  examples:
    - "DC_AUTHENTICATE: required authentication of 192.0.2.31 failed: AUTHENTICATE:1004:Failed to authenticate using PASSWORD"
    - "AUTHENTICATE:1004:Failed to authenticate using PASSWORD"

- id: auth.ssl-failed
  title: SSL method failed
  category: security
  severity: warning
  generic: true
  meaning: Authentication by a certificate did not work. Methods are tried in turn, even those that nobody set up.
  match:
    - {text: "required authentication of {peer:word} failed: {_}Failed to authenticate using SSL", fields: {method: SSL}}
    - {text: "Failed to authenticate using SSL", fields: {method: SSL}}
  examples:
    - "DC_AUTHENTICATE: required authentication of 192.0.2.31 failed: AUTHENTICATE:1004:Failed to authenticate using SSL"
    - "AUTHENTICATE:1004:Failed to authenticate using SSL"

- id: auth.kerberos-failed
  title: Kerberos method failed
  category: security
  severity: warning
  generic: true
  meaning: Authentication by Kerberos did not work. Methods are tried in turn, even those that nobody set up.
  match:
    - {text: "required authentication of {peer:word} failed: {_}Failed to authenticate using KERBEROS", fields: {method: KERBEROS}}
    - {text: "Failed to authenticate using KERBEROS", fields: {method: KERBEROS}}
  examples:
    - "DC_AUTHENTICATE: required authentication of 192.0.2.31 failed: AUTHENTICATE:1004:Failed to authenticate using KERBEROS"
    - "AUTHENTICATE:1004:Failed to authenticate using KERBEROS"

- id: auth.fs-failed
  title: File-system method failed
  category: security
  severity: warning
  generic: true
  meaning: Authentication by a shared folder, which as a rule works only within one machine, did not work. Methods are tried in turn, even those that nobody set up.
  match:
    - "required authentication of {peer:word} failed: {_}Failed to authenticate using {method:FS_REMOTE|FS}"
    - "Failed to authenticate using {method:FS_REMOTE|FS}"
  examples:
    - "DC_AUTHENTICATE: required authentication of 192.0.2.31 failed: AUTHENTICATE:1004:Failed to authenticate using FS_REMOTE"
    - "AUTHENTICATE:1004:Failed to authenticate using FS_REMOTE"

- id: auth.other-failed
  title: Another method failed
  category: security
  severity: warning
  generic: true
  meaning: Authentication by this method did not work. Methods are tried in turn, even those that nobody set up.
  match:
    - "required authentication of {peer:word} failed: {_}Failed to authenticate using {method:SCITOKENS|GSI|NTSSPI|MUNGE|CLAIMTOBE|ANONYMOUS}"
    - "Failed to authenticate using {method:SCITOKENS|GSI|NTSSPI|MUNGE|CLAIMTOBE|ANONYMOUS}"
  examples:
    - "DC_AUTHENTICATE: required authentication of 192.0.2.31 failed: AUTHENTICATE:1004:Failed to authenticate using SCITOKENS"
    - "AUTHENTICATE:1004:Failed to authenticate using SCITOKENS"

- id: auth.no-methods
  title: No method in common
  category: security
  severity: error
  meaning: The two sides have no usable way of authenticating in common, so none was tried.
  match:
    - "Protocol Error: No auth methods"
    - "SECMAN: no auth method!, failing"
    - "no auth methods in response ad from {peer:word}, failing"
    - "no auth methods, but {_:auth|a feature} was required"
    - "Used authentication method {method:word} is not valid for permission level"
  examples:
    - "ERROR: SECMAN:2005:Protocol Error: No auth methods."
    - "SECMAN: no auth method!, failing."
    - "DC_AUTHENTICATE: no auth methods in response ad from <192.0.2.31:4410>, failing!"
    - "SECMAN: no auth methods, but auth was required! failing..."
    - "SECMAN:80:Used authentication method FS is not valid for permission level DAEMON"

- id: auth.handshake-failed
  title: Authentication broken off
  category: security
  severity: warning
  meaning: The connection ended while the two sides were choosing how to authenticate.
  match: ["AUTHENTICATE: handshake failed", "Failure performing handshake"]
  examples: ["AUTHENTICATE: handshake failed!", "AUTHENTICATE:1002:Failure performing handshake"]

- id: auth.timed-out
  title: Authentication ran out of time
  category: security
  severity: error
  meaning: Authentication was not finished within its time limit, which is 20 seconds unless changed.
  match:
    - "required authentication of {peer:word} failed: AUTHENTICATE:1006:exceeded"
    - "exceeded {_:int} deadline during authentication"
    - "exceeded {_:int}s timeout during authentication"
    - "AUTHENTICATE: exceeded {_:word} {_:word}"
  examples:
    - "DC_AUTHENTICATE: required authentication of 192.0.2.31 failed: AUTHENTICATE:1006:exceeded 1700000020 deadline during authentication"
    - "AUTHENTICATE:1006:exceeded 1700000020 deadline during authentication"
    - "AUTHENTICATE:1006:exceeded 20s timeout during authentication"
    - "AUTHENTICATE: exceeded deadline 1700000020"

- id: auth.greeting-expired
  title: Security greeting ran out of time
  category: security
  severity: warning
  meaning: Another program connected, but did not finish the security greeting in time.
  match: ["deadline for security handshake with {peer:word} has expired"]
  examples: ["DaemonCommandProtocol: deadline for security handshake with <192.0.2.31:4410> has expired."]

- id: auth.fs-elsewhere
  title: Proof folder not seen
  category: security
  severity: warning
  generic: true
  meaning: The daemon did not see the folder that the other side made as proof. That is normal between two machines.
  match:
    - "required authentication of {peer:word} failed: {_}:1004:Unable to lstat({path})"
    - ":1004:Unable to lstat({path})"
  examples:
    - "DC_AUTHENTICATE: required authentication of 192.0.2.31 failed: FS:1004:Unable to lstat(/tmp/FS_XXXa1b2c3)"
    - "FS:1004:Unable to lstat(/tmp/FS_XXXa1b2c3)"

- id: auth.fs-broken
  title: Proof folder not usable
  category: security
  severity: error
  meaning: File-system authentication makes a folder as proof, and that folder could not be made or trusted.
  match:
    - ":1000:mkdir({path}, 0700): {reason} ({errno:int})"
    - "Client unable to create dir ({path})"
    - "Bad attributes on ({path})"
    - ":1002:condor_mkstemp({path}) failed: {reason} ({errno:int})"
    - ":1006:Unable to lookup uid {uid:int}"
    - ":1001:Server Error, check server log"
  examples:
    - line: "FS:1000:mkdir(/tmp/FS_XXXa1b2c3, 0700): No space left on device (28)"
      fields: {errno: 28}
    - "FS:1007:Client unable to create dir (/tmp/FS_XXXa1b2c3)"
    - "FS:1005:Bad attributes on (/tmp/FS_XXXa1b2c3)"
    - "FS:1002:condor_mkstemp(/tmp/FS_XXXXXXXXX) failed: Permission denied (13)"
    - "FS:1006:Unable to lookup uid 4021"
    - "FS_REMOTE:1001:Server Error, check server log.  FS_REMOTE_DIR is likely misconfigured."

- id: auth.kerberos-error
  title: Kerberos reported an error
  category: security
  severity: warning
  meaning: Kerberos did not work. That matters only if the pool uses it, since it is in the default list of methods.
  match:
    - "AUTH_ERROR: {reason}"
    - "Kerberos server authentication error:{reason}"
    - "KERBEROS: {reason:Authentication failed|Could not authenticate|Response is invalid}"
    - "Unable to initialize kerberos: {reason}"
  examples:
    - "AUTH_ERROR: Client not found in Kerberos database"
    - "2: Kerberos server authentication error:Key table entry not found"
    - "KERBEROS: Authentication failed"
    - "Unable to initialize kerberos: Improper format of Kerberos configuration file"

- id: auth.certificate-error
  title: Certificate not accepted
  category: security
  severity: error
  meaning: A certificate could not be loaded, or it is expired, untrusted or made for another name.
  match:
    - "err {_:int}:{reason:certificate has expired|certificate is not yet valid|unable to get local issuer certificate|self signed certificate|self-signed certificate|certificate revoked}"
    - "SSL: library failure: {_}{reason:certificate verify failed|unknown ca|certificate expired|bad certificate}"
    - "-Error with certificate at depth"
    - "Error on check of peer certificate"
    - "Certificate common name (CN), {subject}, does not match host"
    - "Error loading {_:certificate|private key} from file"
    - "Error loading CA file"
    - "err {_:int}:{reason:unable to verify the first certificate|unable to get issuer certificate|CRL has expired}"
    - "Certificate subjectAltName does not match hostname"
  examples:
    - "err 10:certificate has expired"
    - "SSL: library failure: error:0A000086:SSL routines::certificate verify failed"
    - "-Error with certificate at depth: 0"
    - "SSL Auth: Error on check of peer certificate"
    - "Certificate common name (CN), old-hub, does not match host hub."
    - "SSL Auth: Error loading private key from file"
    - "SSL Auth: Error loading CA file (/etc/condor/ca.pem) and/or directory ((null))"
    - "  err 12:CRL has expired"
    - "Certificate subjectAltName does not match hostname hub.example.org."

- id: auth.certificate-unknown
  title: Unknown certificate
  category: security
  severity: warning
  meaning: The other side's certificate comes from no known authority, so the tool asks whether to trust it.
  match:
    - "The remote host {peer:word} presented an untrusted"
  examples:
    - "The remote host hub.example.org presented an untrusted CA certificate with the following fingerprint:"

- id: auth.grid-certificate-error
  title: Grid certificate refused
  category: security
  severity: error
  meaning: GSI authentication failed over a certificate or proxy that has expired, is not trusted or has another name.
  match:
    - "This indicates that your user proxy has expired"
    - "unable to find the issuer certificate for your credential"
    - "verify the server's credential"
    - "is not currently trusted by you"
    - "Client does not trust our certificate"
    - "the host name in the certificate does not match any DNS name"
  examples:
    - "GSI:5003:Failed to authenticate.  Globus is reporting error (851968:12).  This indicates that your user proxy has expired.  Run grid-proxy-init."
    - "This indicates that it was unable to find the issuer certificate for your credential"
    - "This indicates that it was unable to verify the server's credential"
    - "GSI:5006:Failed to authenticate because the subject '/O=Example/CN=hub' is not currently trusted by you."
    - "GSI:5005:Failed to authenticate with client.  Client does not trust our certificate."
    - "We are trying to connect to a daemon with certificate DN (/CN=old), but the host name in the certificate does not match any DNS name associated with the host"

- id: auth.ssl-ended
  title: SSL broken off
  category: security
  severity: warning
  meaning: Authentication by certificate failed. The lines before this one tell why.
  match: ["SSL Authentication {_:fails|failed}"]
  examples: ["SSL Auth: SSL Authentication fails; client status is -1; server status is 0; terminating"]

- id: auth.method-skipped
  title: Unused method skipped
  category: security
  severity: info
  quiet: true
  meaning: One way of authenticating is not set up here or did not work, so HTCondor goes on to the next.
  harmless: HTCondor tries a list of methods in turn. It matters only if every one fails.
  match:
    - "Not trying SSL auth because"
    - "method because it is not available to this build"
    - "HANDSHAKE: excluding {method:word}:"
    - "AUTHENTICATE: method {_:int} ({method}) failed"
  examples:
    - "Not trying SSL auth because server key parameter (AUTH_SSL_SERVER_KEYFILE) is not set."
    - "Ignoring MUNGE method because it is not available to this build of HTCondor."
    - "HANDSHAKE: excluding KERBEROS: Initialization failed"
    - "AUTHENTICATE: method 4 (FS) failed."

- id: auth.not-needed
  title: Went on without authentication
  category: security
  severity: info
  quiet: true
  meaning: Authentication did not work, and this request does not need it.
  harmless: Requests that only read are often open to all. It matters only if a refusal follows.
  match: ["failed but was not required, so continuing"]
  examples: ["SECMAN: authentication with collector hub failed but was not required, so continuing."]

- id: auth.succeeded
  title: Authenticated
  category: security
  severity: info
  quiet: true
  meaning: The other side proved who it is.
  match: ["Authentication was a Success"]
  examples: ["Authentication was a Success."]
