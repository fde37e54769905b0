# Tokens, signing keys and the pool password.

- id: auth.token-requested
  title: Token requested
  category: security
  severity: warning
  meaning: The collector did not accept this daemon, so it asked for a token. The request waits for an administrator.
  match: ["please ask collector {collector:word} admin to approve request ID {request:word}.$", "admin to approve request ID"]
  examples:
    - line: "Token requested not yet approved; please ask collector hub admin to approve request ID 0412345."
      fields: {request: "0412345"}
    - "admin to approve request ID"

- id: auth.token-wanted
  title: Will ask for a token
  category: security
  severity: warning
  generic: true
  meaning: The collector did not accept an update, so the daemon will ask it for a token.
  match: ["will try to get a token request for trust domain {domain}, identity"]
  examples: ["Collector update failed; will try to get a token request for trust domain pool.test, identity (default)."]

- id: auth.token-request-failed
  title: Token request failed
  category: security
  severity: warning
  meaning: The daemon could not even ask the collector for a token.
  match: ["Failed to request a new token"]
  examples: ["Failed to request a new token: DAEMON:1:failed to start command for token request"]

- id: auth.no-token
  title: No token
  category: security
  severity: warning
  meaning: This side has no token that the other would accept. Another method may still work.
  match: ["TOKEN: No token found", "There was no token present"]
  examples: ["TOKEN: No token found.", "PW: ERROR: There was no token present!"]

- id: auth.token-ignored
  title: Token passed over
  category: security
  severity: warning
  meaning: A token here was made by another pool, or with a key that the other side does not have.
  match:
    - "Ignoring token as it is from trust domain {issuer} (server trust domain is {domain})"
    - "Ignoring token as it was signed with key {key:word} (not known"
  examples:
    - "Ignoring token as it is from trust domain old.test (server trust domain is pool.test)."
    - "Ignoring token as it was signed with key LAB (not known to the server)."

- id: auth.token-invalid
  title: Token no longer valid
  category: security
  severity: error
  meaning: The token that was presented is expired, too old or revoked.
  match:
    - {text: "User token has been expired for", fields: {reason: expired}}
    - {text: "User token age ({_:int}) is greater than max age", fields: {reason: too old}}
    - {text: "User token with payload {_} has been revoked", fields: {reason: revoked}}
  examples:
    - "User token has been expired for 3600 seconds."
    - "User token age (90000) is greater than max age (86400); rejecting"
    - 'User token with payload {"sub":"mia@pool.test"} has been revoked.'

- id: auth.scitoken-invalid
  title: SciToken refused
  category: security
  severity: error
  meaning: A SciToken did not pass the server's check. It may have expired, or be meant for another server.
  match:
    - "Failed to verify token and generate ACLs: {reason}"
    - "Failed to deserialize scitoken: {reason}"
  examples:
    - "SCITOKENS:2:Failed to verify token and generate ACLs: token verification failed: 'aud' claim verification failed."
    - "SCITOKENS:2:Failed to deserialize scitoken: token verification failed: token expired"

- id: auth.token-listed
  title: A token
  category: security
  severity: info
  quiet: true
  meaning: One token that this user has, with the pool that issued it.
  match:
    - 'Payload: {{"exp":{expires:int},{_}"iss":"{issuer}"'
    - 'Payload: {{{_}"iss":"{issuer}"'
  examples:
    - line: 'Header: {"alg":"HS256","kid":"POOL"} Payload: {"exp":1700003600,"iat":1700000000,"iss":"pool.test","sub":"mia@pool.test"}'
      fields: {expires: 1700003600, issuer: pool.test}
    - 'Header: {"alg":"HS256","kid":"POOL"} Payload: {"iat":1700000000,"iss":"pool.test","sub":"mia@pool.test"}'

- id: auth.secrets-differ
  title: Secrets differ
  category: security
  severity: error
  meaning: The two sides used different secrets, either two pool passwords or two token signing keys.
  match: ["Hash supplied by {_:server|client} doesn't match that calculated by the"]
  examples: ["Hash supplied by server doesn't match that calculated by the client."]

- id: auth.key-unreadable
  title: Signing key not read
  category: security
  severity: warning
  meaning: The daemon could not read a key with which tokens are signed, so it cannot check those tokens.
  match:
    - "getTokenSigningKey(): read_secure_file({path}) failed"
    - "Failed to fetch key named {key:word}:"
    - "Failed to read token signing key {key:word}:"
    - "Failed to create {_}token signing key{_}in file {path}"
    - "Server does not have a signing key configured"
    - "Failed to read file {path} securely"
    - "No master pool token key setup"
  examples:
    - "getTokenSigningKey(): read_secure_file(/etc/condor/passwords.d/LAB) failed!"
    - "Failed to fetch key named LAB: no such file"
    - "Failed to read token signing key LAB: no such file"
    - "WARNING: Failed to create POOL token signing key in file /etc/condor/passwords.d/POOL"
    - "Server does not have a signing key configured."
    - "TOKEN:1:Failed to read file /etc/condor/passwords.d/LAB securely."
    - "TOKEN:1:No master pool token key setup in SEC_TOKEN_POOL_SIGNING_KEY_FILE"

- id: auth.key-created
  title: New signing key
  category: security
  severity: info
  meaning: The daemon found no signing key and made a new one. Tokens that were signed with an earlier key do not work.
  match:
    - "Created {key:word} token signing key in file {path}"
  examples:
    - line: "Created POOL token signing key in file /etc/condor/passwords.d/POOL"
      fields: {key: POOL}

- id: auth.password-unreadable
  title: Pool password not read
  category: security
  severity: warning
  meaning: The pool password is not stored on this machine, or could not be read.
  match:
    - "read_password_from_filename(): read_secure_file({path}) failed"
    - "getStoredCredential(): read_secure_file({path}) failed"
    - "error fetching pool password"
    - "error reading pool password"
    - "error opening SEC_PASSWORD_FILE ({path})"
    - "Failed to fetch {_:POOL key|pool password}"
    - "Could not locate credential for user 'condor_pool@"
  examples:
    - "read_password_from_filename(): read_secure_file(/etc/condor/pool_password) failed!"
    - "getStoredCredential(): read_secure_file(/etc/condor/pool_password) failed!"
    - "error fetching pool password; SEC_PASSWORD_FILE not defined"
    - "error reading pool password (file may be empty)"
    - "error opening SEC_PASSWORD_FILE (/etc/condor/pool_password), No such file or directory (errno: 2)"
    - "Failed to fetch POOL key: no such file"
    - "getStoredCredential(): Could not locate credential for user 'condor_pool@pool.test'"

- id: auth.secret-unsafe
  title: Secret file not safe
  category: security
  severity: error
  meaning: HTCondor will not use a key, token or password file that has the wrong owner or that others can read.
  match:
    - {text: "read_secure_file({path}): file must be owned by uid {wanted:int}, was uid {owner:int}", fields: {problem: it has the wrong owner}}
    - {text: "read_secure_file({path}): file must not be readable", fields: {problem: other users can read it}}
    - {text: "SEC_PASSWORD_FILE must be owned by", fields: {problem: it has the wrong owner}}
    - {text: "file must not be readable by others, had perms", fields: {problem: other users can read it}}
  examples:
    - "ERROR: read_secure_file(/etc/condor/tokens.d/pool): file must be owned by uid 0, was uid 1000"
    - "ERROR: read_secure_file(/etc/condor/tokens.d/pool): file must not be readable by others, had perms 100640"
    - "error: SEC_PASSWORD_FILE must be owned by Condor's real uid"
    - "file must not be readable by others, had perms 100640"

- id: auth.secret-not-opened
  title: Secret file not opened
  category: security
  severity: warning
  meaning: A key, token or password file could not be opened.
  match:
    - "read_secure_file({path}): open() failed: {reason} (errno: {errno:int})"
    - "Failed to open token file '{path}': {errno:int} ({reason})"
    - "error opening SEC_PASSWORD_FILE ({path}), {reason} (errno: {errno:int})"
  examples:
    - "ERROR: read_secure_file(/etc/condor/passwords.d/LAB): open() failed: Permission denied (errno: 13)"
    - "Failed to open token file '/etc/condor/tokens.d/pool': 13 (Permission denied)"
    - "error opening SEC_PASSWORD_FILE (/etc/condor/pool_password), Permission denied (errno: 13)"
