# A daemon knows who is asking, and refuses the request.

- id: sec.denied
  title: Request refused
  category: security
  severity: error
  meaning: This daemon refused a request, because its ALLOW and DENY lists do not admit that user from that machine.
  match:
    - "PERMISSION DENIED to {user} from host {peer:word} for command {command:int} ({action}), access level {level:word}: reason: {reason}; identifiers used for this host: {identifiers}, hostname size = {names:int}"
    - "PERMISSION DENIED to {user} from host {peer:word} for command {command:int} ({action}), access level {level:word}: reason: {reason}; identifiers used for this host: {identifiers}"
    - "PERMISSION DENIED to {user} from host {peer:word} for command {command:int} ({action}), access level {level:word}: reason: {reason}"
    - "PERMISSION DENIED to {user} from host {peer:word} for {action}, access level {level:word}: reason: {reason}"
    - "PERMISSION DENIED to {user} from host {peer:word} for command {command:int} ({action}), access level {level:READ|WRITE|DAEMON|NEGOTIATOR|ADMINISTRATOR|OWNER|CONFIG|ADVERTISE_STARTD|ADVERTISE_SCHEDD|ADVERTISE_MASTER}"
    - "PERMISSION DENIED to {user} from host {peer:word} for command {command:int} ({action})"
    - "PERMISSION DENIED to {user} from host {peer:word}"
    - "PERMISSION DENIED to {user:unauthenticated user|unknown user}"
    - "PERMISSION DENIED to {user:word}"
  examples:
    - line: "PERMISSION DENIED to condor@pool.test from host 192.0.2.31 for command 0 (UPDATE_STARTD_AD), access level ADVERTISE_STARTD: reason: ADVERTISE_STARTD authorization policy contains no matching ALLOW entry for this request; identifiers used for this host: 192.0.2.31,node2, hostname size = 1, original ip address = 192.0.2.31"
      fields: {user: condor@pool.test, peer: 192.0.2.31, level: ADVERTISE_STARTD, names: 1}
    - "PERMISSION DENIED to unauthenticated user from host 192.0.2.31 for command 442 (REQUEST_CLAIM), access level DAEMON: reason: DAEMON authorization policy contains no matching ALLOW entry for this request; identifiers used for this host: 192.0.2.31,desk4"
    - line: "PERMISSION DENIED to mia@pool.test from host 192.0.2.31 for command 1112 (QMGMT_WRITE_CMD), access level WRITE: reason: cached result for WRITE; see first case for the full reason"
      fields: {level: WRITE, command: 1112}
    - "PERMISSION DENIED to mia@pool.test from host 192.0.2.31 for queue management, access level WRITE: reason: WRITE authorization policy denies all access"
    - "DaemonCore: PERMISSION DENIED to unknown user from host <192.0.2.31:1044> for command 1 (UPDATE_SCHEDD_AD), access level ADVERTISE_SCHEDD"
    - line: "DaemonCore: PERMISSION DENIED to unknown user from host <192.0.2.31:1044> for command 0 (UPDATE_STARTD_AD)"
      fields: {user: unknown user}
    - "PERMISSION DENIED to mia@pool.test from host 192.0.2.31 for"
    - "PERMISSION DENIED to unauthenticated user"
    - "PERMISSION DENIED to mia@pool.test from"

- id: sec.no-allow-entry
  title: Not on the ALLOW list
  category: security
  severity: error
  generic: true
  meaning: No entry of the ALLOW list for this level of access fits the user and machine that asked.
  match: ["authorization policy contains no matching ALLOW entry"]
  examples: ["reason: WRITE authorization policy contains no matching ALLOW entry for this request"]

- id: sec.denied-echo
  title: Refused request closed
  category: security
  severity: warning
  quiet: true
  meaning: The daemon closed the connection of the request that it had just refused.
  match: ["DC_AUTHENTICATE: Command not authorized, done!", ") Authorization Denied"]
  examples: ["DC_AUTHENTICATE: Command not authorized, done!", "(cid:4) Authorization Denied"]

- id: sec.refused
  title: Refused by the other side
  category: security
  severity: error
  meaning: The daemon at the other end refused this request. Its own log gives the reason.
  match:
    - "from server for user {user:word} using no authentication method{_}server's address was '{peer}'"
    - "from server for user {user:word} using no authentication method"
    - "from server for user {user:word} using method {method:word}.$"
    - "from server for user {user:word} using method {method:word}"
    - 'Received "DENIED" from server for user {user:word}'
  examples:
    - line: "SECMAN:2010:Received \"DENIED\" from server for user unauthenticated@unmapped using no authentication method, which may imply host-based security.  Our address was '192.0.2.31', and server's address was '192.0.2.2'."
      fields: {peer: 192.0.2.2}
    - 'Received "DENIED" from server for user unauthenticated@unmapped using no authentication method, which'
    - line: 'SECMAN: FAILED: Received "DENIED" from server for user mia@pool.test using method FS.'
      fields: {user: mia@pool.test, method: FS}
    - 'Received "DENIED" from server for user mia@pool.test using method NTSSPI'
    - 'Received "DENIED" from server for user mia@pool.test'

- id: sec.server-refused
  title: Server not trusted
  category: security
  severity: error
  meaning: This side broke off, because the daemon that it called is not on its ALLOW_CLIENT list.
  match: ["DENIED authorization of server '{user}/{peer}'"]
  examples: ["SECMAN:2009:DENIED authorization of server 'condor@pool.test/192.0.2.2' (I am acting as the client): reason: CLIENT authorization policy denies all access."]

- id: sec.token-too-narrow
  title: Token does not cover the request
  category: security
  severity: error
  meaning: The token is good, but it was made for fewer kinds of request than this one.
  match:
    - "authentication of {peer:word} was successful but resulted in a limited authorization"
    - "The {level:word} permission is not included in the authentication bounding set"
  examples:
    - "DC_AUTHENTICATE: authentication of <192.0.2.31:4410> was successful but resulted in a limited authorization which did not include this command (0 UPDATE_STARTD_AD), so aborting."
    - "SECMAN:79:The DAEMON permission is not included in the authentication bounding set"

- id: sec.not-owner
  title: Not the job's owner
  category: security
  severity: error
  meaning: Someone tried to act as, or change the job of, another user. Only a queue super user may do that.
  match:
    - "security violation: setting owner to {owner:word} when active owner is {_}\"{user}\""
    - "SetEffectiveOwner security violation"
    - "security violation: setting owner to {owner:word} is not permitted"
    - "OwnerCheck({user}) failed in SetAttribute for job"
    - "user {user:word} not authorized to edit job"
    - "Permission denied to {_:remove|hold|release|vacate|suspend|continue|fast-vacate|force removal of} job"
    - 'ERROR: Failed to set Owner="{owner}" for job'
    - "may not change attributes for jobs they do not own"
    - "Setting owner to {owner:word} when active owner is {user:word} is not permitted"
    - "SetEffectiveOwner({owner}) failed with errno=13"
  examples:
    - line: 'SetEffectiveOwner security violation: setting owner to mia when active owner is non-superuser "tom"'
      fields: {user: tom}
    - "SetEffectiveOwner security violation: attempting to set owner to dis-allowed value root"
    - "SetAttribute security violation: setting owner to root is not permitted"
    - "OwnerCheck(tom) failed in SetAttribute for job 12.0"
    - "user tom not authorized to edit job 12.0"
    - "Permission denied to remove job 12.0"
    - 'ERROR: Failed to set Owner="mia" for job 12.0 (13)'
    - "SCHEDD:13:User mia may not change attributes for jobs they do not own (job 4.0)"
    - "Setting owner to raj when active owner is mia is not permitted"
    - "SetEffectiveOwner(ana) failed with errno=13: Permission denied."

- id: sec.user-disabled
  title: User may not submit
  category: security
  severity: error
  meaning: The schedd's record of this user is disabled or missing, so it takes no jobs from them.
  match:
    - "User {user:word} is disabled"
    - "fail because no User record for {user:word}"
    - "Unknown User {user:word}. Use condor_qusers to add"
    - ^User is disabled
  examples:
    - "ERROR: User mia@pool.test is disabled : left the group"
    - "NewCluster(): fail because no User record for mia@pool.test"
    - "SCHEDD:13:Unknown User mia@example.org. Use condor_qusers to add user before submitting jobs."
    - User is disabled

- id: sec.no-user-name
  title: No user name for the request
  category: security
  severity: error
  meaning: The request needs a known user. Authentication either failed or gave a name that maps to no user.
  match:
    - "authentication of {peer:word} did not result in a valid mapped user name"
    - "did not result in a valid mapped user name"
    - "QMGT command failed: anonymous user not permitted"
    - Authentication is required to set attributes
    - Client is not authenticated and owner is undefined
  examples:
    - "DC_AUTHENTICATE: authentication of <192.0.2.31:4410> did not result in a valid mapped user name, which is required for this command (1112 QMGMT_WRITE_CMD), so aborting."
    - "did not result in a valid mapped user name, which is required"
    - "QMGT command failed: anonymous user not permitted"
    - Authentication is required to set attributes
    - Client is not authenticated and owner is undefined

- id: sec.owner-unusable
  title: Name cannot own jobs
  category: security
  severity: error
  meaning: The schedd knows the caller by a name that is no ordinary user's, such as condor or an anonymous one.
  match:
    - "ailed to create new User record for {user:word}.$"
    - "ailed to create new User record for {user:word}"
    - "The given user is not allowed to own jobs"
    - "to {user:word}, which is not a valid {_:user|OS} account"
  examples:
    - line: "ERROR: Failed to create new User record for condor@hub.example.org."
      fields: {user: condor@hub.example.org}
    - "NewCluster(): failed to create new User record for CONDOR_ANONYMOUS_USER"
    - "The given user is not allowed to own jobs"
    - "Setting owner to mia, which is not a valid user account"

- id: sec.mapping-failed
  title: Identity not mapped
  category: security
  severity: warning
  meaning: The other side proved who it is, but no line of the map file turns that name into a user.
  match:
    - "Failed to map SSL authenticated identity '{identity}'"
    - "Failed to map SCITOKENS authenticated identity '{identity}'"
    - "Globus-based mapping failed; will use gsi@unmapped"
    - "Unable to map Kerberos name"
    - "Failed to map principal to user"
    - "you are not in the server's authorization file"
  examples:
    - "Failed to map SSL authenticated identity '/CN=node2', failing authentication to give another authentication method a go."
    - "Failed to map SCITOKENS authenticated identity 'https://issuer.test,mia', failing authentication"
    - "Globus-based mapping failed; will use gsi@unmapped."
    - "Unable to map Kerberos name"
    - "Failed to map principal to user"
    - "GSI:5004:Failed to get authorization from server.  Either the server does not trust your certificate, or you are not in the server's authorization file (grid-mapfile)"

- id: sec.policies-conflict
  title: Security demands conflict
  category: security
  severity: error
  meaning: The two sides could not agree on whether and how to authenticate, encrypt and check their messages.
  match: ["DC_AUTHENTICATE: Unable to reconcile"]
  examples: ["DC_AUTHENTICATE: Unable to reconcile!"]

- id: sec.protection-missing
  title: Required protection not used
  category: security
  severity: error
  meaning: This request needs authentication, encryption or an integrity check, and the connection had none.
  match:
    - "{feature:Authentication|Encryption|Integrity} is required for this authorization but it"
    - "PERMISSION DENIED for {command:int} {_}from host {peer:word}"
    - "Remote server requires encryption but provided no crypto method"
    - "unable to generate key for request from {peer:word} - no crypto available"
    - "No crypto methods enabled for request from {peer:word}.$"
    - "SECMAN: enable_{_:mac has|enc} no key to use"
    - "Failed to establish a crypto key"
  examples:
    - "SECMAN:77:Encryption is required for this authorization but it is not enabled"
    - "DaemonCore: PERMISSION DENIED for 0 (UPDATE_STARTD_AD) via UDP from host <192.0.2.31:1044> (access level ADVERTISE_STARTD)"
    - "SECMAN: Remote server requires encryption but provided no crypto method to use."
    - "DC_AUTHENTICATE: unable to generate key for request from <192.0.2.31:1044> - no crypto available!"
    - "DC_AUTHENTICATE: No crypto methods enabled for request from <192.0.2.31:1044>."
    - "SECMAN: enable_mac has no key to use, failing..."
    - "SECMAN:2006:Failed to establish a crypto key."

- id: sec.policy-invalid
  title: Security settings contradict each other
  category: security
  severity: error
  meaning: This machine's own security settings demand something that they also forbid, or name no usable method.
  match: ["security policy is invalid", "can't resolve security policy"]
  examples: ["SECMAN: ERROR: The security policy is invalid.", "SECMAN: failure! can't resolve security policy:"]

- id: sec.negotiation-cut
  title: No answer to the security greeting
  category: security
  severity: warning
  meaning: The other side hung up or stayed silent at the start of a request. Its own log tells why.
  match:
    - "SECMAN: no classad from server, failing"
    - "SECMAN: failed to end classad message"
    - "Failed to end classad message"
    - "Failed to read resume session response classad"
    - "Read failure during security negotiation"
    - "Connection closed during command authorization"
  examples:
    - "SECMAN: no classad from server, failing"
    - "SECMAN: failed to end classad message"
    - "ERROR: SECMAN:2007:Failed to end classad message."
    - "SECMAN: Failed to read resume session response classad from server."
    - "SECMAN:2007:Read failure during security negotiation."
    - "SECMAN:2011:Connection closed during command authorization."

- id: sec.session-rejected
  title: Old security session refused
  category: security
  severity: info
  meaning: The other side no longer knows the security session that this daemon tried to reuse.
  harmless: It happens once after the other side restarts, and a new session follows. It matters if it goes on.
  match: ["Server rejected our session id"]
  examples: ["ERROR: SECMAN:2004:Server rejected our session id"]

- id: sec.udp-session-unknown
  title: Message with an unknown session dropped
  category: security
  severity: warning
  meaning: A UDP message used a security session that this daemon does not know, so the message was thrown away.
  match:
    - "DC_AUTHENTICATE: session {session:word} NOT FOUND; this session was requested by {peer:word} with return address {return_address:word}"
    - "DC_AUTHENTICATE: session {session:word} NOT FOUND"
  examples:
    - "DC_AUTHENTICATE: session hub:640:1700000000:7 NOT FOUND; this session was requested by <192.0.2.31:1044> with return address <192.0.2.31:9618>"
    - "DC_AUTHENTICATE: session hub:640:1700000000:7 NOT FOUND..."

- id: sec.session-reused
  title: Security session reused
  category: security
  severity: info
  quiet: true
  meaning: The daemon sends a request under a security session that it agreed on earlier.
  match: ["SECMAN: using session {session:word} for", "SECMAN: found cached session id {session:word} for"]
  examples:
    - "SECMAN: using session hub:640:1700000000:7 for {<192.0.2.2:9618>,<1>}."
    - "SECMAN: found cached session id hub:640:1700000000:7 for {<192.0.2.2:9618>,<1>}."

- id: sec.command-started
  title: Request begun
  category: security
  severity: info
  quiet: true
  meaning: The daemon begins a request to another one.
  match: ["SECMAN: command {command:int} {action:word} to {target} from {transport:UDP|TCP} port"]
  examples: ["SECMAN: command 1 UPDATE_SCHEDD_AD to collector hub from UDP port 50211 (non-blocking)."]
