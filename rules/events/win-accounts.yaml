# Windows: stored passwords, the credd, logons, slot accounts and profiles.
- id: cred.submit-refused
  title: No stored password
  category: security
  severity: error
  meaning: condor_submit found no working Windows password for the user, and submitted nothing.
  match: [{text: "No credential stored for {user:word}", platform: windows}]
  examples: [{line: "ERROR: No credential stored for maria@LAB", fields: {user: maria@LAB}}]

- id: cred.none-stored
  title: No stored password
  category: security
  severity: warning
  meaning: condor_store_cred says that nothing is stored for the user.
  match: ["No credential is stored"]
  examples: [No credential is stored.]

- id: cred.pool-account
  title: Pool password asked about
  category: security
  severity: info
  meaning: condor_store_cred is working on the pool password, not on a user's.
  quiet: true
  match:
    - "^Account: condor_pool@"
  examples:
    - "Account: condor_pool@example.org"

- id: cred.not-found
  title: No usable password
  category: security
  severity: error
  meaning: The daemon must act as a user, and got no working password for that user from this machine or from a credd.
  match:
    - {text: "Could not locate valid credential for user '{user}'", platform: windows}
    - {text: "Could not locate valid credential", platform: windows}
    - {text: "Bad or missing credential for user: {user:word}", platform: windows}
    - {text: "Make sure this account's password is securely stored", platform: windows}
    - {text: 'Could not initialize user_priv as "{domain}\{user}"', platform: windows}
  examples:
    - {line: "ERROR: Could not locate valid credential for user 'maria@LAB'", fields: {user: maria@LAB}}
    - Could not locate valid credential for us
    - "Bad or missing credential for user: maria"
    - Make sure this account's password is securely stored with condor_store_cred.
    - 'Could not initialize user_priv as "LAB\maria".'

- id: cred.not-in-store
  title: Password is not in the store
  category: security
  severity: warning
  meaning: This machine's password store has no entry of that name. For condor_pool, that is the pool password.
  match:
    - "Could not locate credential for user '{user}'"
    - "Failed to fetch password for {user:word} requested by"
    - "credd ({credd}) did not have info for {user:word}"
  examples:
    - "getStoredPassword(): Could not locate credential for user 'maria@LAB'"
    - Failed to fetch password for maria@LAB requested by condor_pool@lab.example.org at <192.0.2.9:50112>
    - credd (hub.example.org) did not have info for maria@LAB

- id: cred.user-switch-failed
  title: Cannot act as the user
  category: security
  severity: error
  meaning: The daemon could not take on the identity of the job's owner. The lines before it say why.
  match:
    - "init_user_ids{_}() failed as user {user:word}"
    - "init_user_ids() failed for user {user:word}!"
    - "init_user_ids() failed"
    - "init_user_ids({user:word}) failed"
    - "Unable to switch to user: {user:word}"
  examples:
    - init_user_ids() failed as user maria
    - init_user_ids_from_ad() failed as user maria
    - init_user_ids() failed for user maria!
    - "WriteUserLog::initialize: init_user_ids() failed!"
    - init_user_ids(maria) failed - putting job on hold.
    - "Unable to switch to user: maria"

- id: cred.invalid
  title: Stored password no longer works
  category: security
  severity: error
  meaning: A password is stored for the user, and Windows does not accept it.
  match: ["credential is stored, but it is invalid"]
  examples: ["A credential is stored, but it is invalid. Run 'condor_store_cred add' again."]

- id: cred.bad-password
  title: Password was not accepted
  category: security
  severity: error
  meaning: Windows would not log the user on with the password that was typed, so it was not stored.
  match: ["Operation failed: bad password", "store_cred: tried to add invalid credential"]
  examples: ["Operation failed: bad password.", "store_cred: tried to add invalid credential"]

- id: cred.valid
  title: Stored password works
  category: security
  severity: info
  meaning: A password is stored for the user, and Windows accepts it.
  match: ["A credential {_:is|was} stored{_}and is valid", "Succeeded to log in {user:word}"]
  examples: [A credential is stored and is valid., Succeeded to log in maria@LAB]

- id: cred.store-failed
  title: The password could not be stored
  category: security
  severity: error
  meaning: condor_store_cred did not reach the daemon that keeps passwords, or that daemon refused it.
  match:
    - "Make sure your ALLOW_WRITE setting includes this host"
    - "Make sure your HOSTALLOW_WRITE setting includes this host"
    - "STORE_CRED: Failed to start"
    - "STORE_CRED: Unable to contact the REMOTE schedd"
    - "store_cred: failed to recv answer"
    - "Make sure you have CONFIG access to the target Master"
    - "ALLOW_CONFIG access is needed"
  examples:
    - Make sure your ALLOW_WRITE setting includes this host.
    - Make sure your HOSTALLOW_WRITE setting includes this host.
    - "STORE_CRED: Failed to start command."
    - "STORE_CRED: Unable to contact the REMOTE schedd."
    - "store_cred: failed to recv answer."
    - "    Make sure you have CONFIG access to the target Master."
    - "    If the Master is older than 23.2.0, ALLOW_CONFIG access is needed."

- id: logon.failed
  title: Windows refused a user's logon
  category: security
  severity: error
  meaning: The daemon tried to log on as a user with the stored password. The number says why Windows refused.
  match:
    - {text: "init_user_ids: {user:word} LogonUser({logon_type}) failed with NT Status {win32:int}", platform: windows}
    - {text: "LogonUser({logon_type}) failed with NT Status {win32:int}", platform: windows}
    - {text: "LogonUser failed with NT Status {win32:int}", platform: windows}
    - {text: "Failed to log in {user:word} with err={win32:int}", platform: windows}
    - {text: "Locally stored credential for {user:word} is {_}invalid for {logon_type}. NTStatus={win32:int}", platform: windows}
  examples:
    - line: "init_user_ids: maria@LAB LogonUser(LOGON_NETWORK) failed with NT Status 1326 : The user name or password is incorrect."
      fields: {user: maria@LAB, win32: 1326}
    - "init_user_ids: LogonUser(LOGON_INTERACTIVE) failed with NT Status 1385 : Logon failure"
    - "init_user_ids: LogonUser failed with NT Status 1330"
    - Failed to log in maria@LAB with err=1326
    - "Locally stored credential for maria@LAB is also invalid for LOGON_NETWORK. NTStatus=1326 : wrong password"

- id: logon.right-missing
  title: Logon type not granted
  category: security
  severity: error
  generic: true
  meaning: Windows' own words for error 1385. A policy does not let the account log on in this way on this machine.
  match: [{text: "not been granted the requested logon type", platform: windows}]
  examples: ["Logon failure: the user has not been granted the requested logon type at this computer."]

- id: logon.stale-cache
  title: Cached password is out of date
  category: security
  severity: warning
  meaning: The copy of the password on this machine no longer works, so the daemon asks the credd for a newer one.
  match: [{text: "Locally stored credential for {user:word} is stale", platform: windows}]
  examples: [Locally stored credential for maria@LAB is stale]

- id: credd.not-configured
  title: No credd is configured
  category: config
  severity: error
  meaning: The job asks to run as its owner, which needs CREDD_HOST, and that is not set.
  match: [{text: "requires a valid CREDD_HOST", platform: windows}]
  examples: ["ERROR: run_as_owner requires a valid CREDD_HOST configuration macro"]

- id: credd.unreachable
  title: The credd was not reached
  category: security
  severity: error
  meaning: The daemon that keeps users' passwords was not found, or did not accept the connection.
  match:
    - "Failed to contact credd {peer:word}: {reason}"
    - "Failed to contact credd"
    - "Can't find address {_:for|of} {_:credd|CREDD}"
    - "locate(credd) failed"
    - "could not find local CredD"
    - "startCommand to CredD failed"
    - "Failed to start STORE_CRED command. Unable to contact {_}credd"
  examples:
    - {line: "Failed to contact credd hub.example.org: connection refused", fields: {peer: hub.example.org}}
    - Failed to contact credd
    - Can't find address for credd hub.example.org
    - "ERROR: locate(credd) failed!"
    - could not find local CredD
    - "CRED: startCommand to CredD failed!"
    - "STORE_CRED: Failed to start STORE_CRED command. Unable to contact local credd"

- id: credd.fetch-refused
  title: The credd kept a password back
  category: security
  severity: error
  meaning: Passwords are given out only over a connection that is authenticated and encrypted, and this one was not.
  match:
    - "authentication failed for password fetch attempt from {peer:word}"
    - "password fetch attempt without {_:authentication|encryption} from {peer:word}"
  examples:
    - WARNING - authentication failed for password fetch attempt from <192.0.2.9:50112>
    - WARNING - password fetch attempt without encryption from <192.0.2.9:50112>

- id: credd.command-misdirected
  title: A credd request reached another daemon
  category: security
  severity: error
  meaning: A request about a stored password arrived at a daemon that does not keep passwords.
  match:
    - "command ({command:479|81099|81100}) (UNREGISTERED COMMAND!)"
    - "received unregistered command request {command:479|81099|81100} !"
  examples:
    - Received TCP command (479) (UNREGISTERED COMMAND!) from maria@lab <192.0.2.9:50112>
    - "DaemonCore: received unregistered command request 81100 !"

- id: credd.not-advertised
  title: The machine has no working credd
  category: security
  severity: warning
  meaning: A machine advertises LocalCredd only after it has reached the credd. Jobs that run as their owner need it.
  match:
    - "LocalCredd{_:=| = | is |: | }{_:UNDEF|undefined|Undefined}"
    - "^{name:word}@{machine:word} UNDEF$"
    - "^[{_:int}] 0 {_}LocalCredd"
    - "LocalCredd {_}) 0 {_:REMOVE|MODIFY}"
    - "LocalCredd {_}) 0$"
  examples:
    - LocalCredd = undefined
    - "slot1@desk7.example.org\tUNDEF"
    - '[5]           0  TARGET.LocalCredd is "hub.example.org"'
    - '1   ( target.LocalCredd is "hub.example.org" )   0    REMOVE'
    - '1   ( target.LocalCredd is "hub.example.org" )   0'

- id: service.not-system
  title: Not running as SYSTEM
  category: security
  severity: error
  meaning: The daemon runs under an ordinary account, which may not store passwords or act as other users.
  match: [{text: "target daemon is not running as SYSTEM", platform: windows}]
  examples: [The target daemon is not running as SYSTEM and cannot store credentials securely.]

- id: service.cannot-switch-user
  title: Cannot switch users
  category: security
  severity: warning
  meaning: The daemon lacks the privileges to act as another user, so it can run only its own account's jobs.
  match: [{text: "failed because user switching is disabled", platform: windows}]
  examples: ["init_user_ids: failed because user switching is disabled"]

- id: service.privilege-missing
  title: A privilege is missing
  category: security
  severity: error
  meaning: Windows refused something that the SYSTEM account may do.
  match:
    - {text: "CreateProcess failed, {_:err|errno}=1314", platform: windows, fields: {win32: 1314}}
    - {text: "required privilege is not held by the client", platform: windows}
    - {text: "can't set SE_SECURITY_NAME privs", platform: windows}
  examples:
    - "Create_Process: CreateProcess failed, errno=1314"
    - A required privilege is not held by the client.
    - "perm: can't set SE_SECURITY_NAME privs to set ACLs."

- id: service.started-by-hand
  title: The master was not started as a service
  category: lifecycle
  severity: fatal
  meaning: On Windows the master is a service. It stops when it is run from a command prompt.
  match: [{text: "In StartServiceCtrlDispatcher", platform: windows}]
  examples: ["In StartServiceCtrlDispatcher"]

- id: service.logon-failed
  title: The service's account cannot log on
  category: lifecycle
  severity: fatal
  meaning: Windows did not start the service, because the account that it is set to use could not log on.
  match:
    - {text: "service did not start due to a logon failure", platform: windows}
    - {text: "System error 1069 has occurred", platform: windows}
  examples: [The service did not start due to a logon failure., System error 1069 has occurred.]

- id: service.not-started
  title: Service did not start
  category: lifecycle
  severity: error
  meaning: Windows could not start HTCondor's service. The advice about privileges is printed whatever the reason.
  match:
    - {text: "ondor) failed to start", platform: windows}
    - {text: "service did not respond to the start or control request", platform: windows}
  examples:
    - "Error 1920. Service 'Condor' (Condor) failed to start. Verify that you have sufficient privileges to start system services."
    - "Error 1053: The service did not respond to the start or control request in a timely fashion."

- id: service.account
  title: The service's account
  category: config
  severity: info
  quiet: true
  daemon: tool
  meaning: The account under which Windows starts the service, as "sc qc" prints it.
  match: [{text: "SERVICE_START_NAME : {account}", platform: windows}]
  examples: [{line: "SERVICE_START_NAME : LocalSystem", fields: {account: LocalSystem}}]

- id: slot-user.not-created
  title: The slot's account was not created
  category: security
  severity: error
  daemon: starter
  meaning: Windows would not create the local account under which this slot runs jobs.
  match: [{text: "Account {user:word} creation failed! (err={win32:int})", platform: windows}]
  examples: [{line: "Account condor-slot2 creation failed! (err=2245)", fields: {user: condor-slot2, win32: 2245}}]

- id: slot-user.not-prepared
  title: The slot's account is unusable
  category: security
  severity: error
  daemon: starter
  meaning: The starter could not enable the slot's account, give it a password or put it in its group.
  match:
    - {text: "Error setting password on account {user:word}", platform: windows}
    - {text: "Error enabling account {user:word}", platform: windows}
    - {text: "Failed to add account to users group", platform: windows}
    - {text: "Failed to add batch privilege to account", platform: windows}
    - {text: "update_psid() failed after account creation", platform: windows}
    - {text: 'Cannot add {user:word} to "{group}" group, unknown error (err={win32:int})', platform: windows}
    - {text: 'User {user:word} not added to "{group}" group, access denied', platform: windows}
  examples:
    - Error setting password on account condor-slot1
    - Error enabling account condor-slot1
    - "dynuser::logon_user() - Failed to add account to users group!"
    - "dynuser::logon_user() - Failed to add batch privilege to account!"
    - update_psid() failed after account creation!
    - 'Cannot add condor-slot1 to "Batch" group, unknown error (err=2220).'
    - 'User condor-slot1 not added to "Users" group, access denied.'

- id: slot-user.logon-failed
  title: The slot's account cannot log on
  category: security
  severity: error
  daemon: starter
  meaning: Windows refused to log on the account under which this slot runs jobs. The number says why.
  match: [{text: "LogonUser({user:word}, ... ) failed with status {win32:int}", platform: windows}]
  examples: [{line: "LogonUser(condor-slot1, ... ) failed with status 1385", fields: {user: condor-slot1, win32: 1385}}]

- id: slot-user.unknown
  title: Slot account not found
  category: security
  severity: warning
  meaning: Windows does not know the account that the slot runs its jobs as.
  match:
    - {text: "Lookup Account Name condor-{slot:word} failed (err={win32:int}), using Everyone", platform: windows}
  examples:
    - "perm::init: Lookup Account Name condor-slot2 failed (err=1332), using Everyone"

- id: slot-user.gave-up
  title: No account for the job
  category: security
  severity: fatal
  meaning: The starter has no account to run the job under, and stops. The lines before it say why.
  match:
    - {text: "Failed to create a user nobody", platform: windows}
    - 'Could not initialize user_priv as "nobody"'
  examples:
    - 'ERROR "Failed to create a user nobody" at line 480 in file uids.cpp'
    - 'ERROR: Could not initialize user_priv as "nobody"'

- id: profile.not-loaded
  title: The user profile was not loaded
  category: job
  severity: error
  daemon: starter
  meaning: The starter could not load the Windows profile of the job's account.
  match:
    - {text: "Failed to load registry hives for {user:word}", platform: windows}
    - {text: "Failed to load owner's profile", platform: windows}
  examples: [Failed to load registry hives for condor-slot1, "OsProc::StartJob(): Failed to load owner's profile."]

- id: profile.step-failed
  title: A step of loading the profile failed
  category: job
  severity: warning
  daemon: starter
  meaning: Windows could not create, open or load a profile. The starter may try again with a fresh one.
  match:
    - {text: "OwnerProfile::load: Failed to access '{path}'. (last-error = {win32:int})", platform: windows}
    - {text: "OwnerProfile::load{_} failed. (last-error = {win32:int})", platform: windows}
    - {text: "User profile cannot be loaded", platform: windows}
    - {text: "Windows cannot load the user's profile", platform: windows}
  examples:
    - "OwnerProfile::load: Failed to access 'C:\\Users\\condor-slot1'. (last-error = 5)"
    - "OwnerProfile::loadProfile: Loading the condor-slot1's profile failed. (last-error = 32)"
    - "The User Profile Service failed the logon. User profile cannot be loaded."
    - "Windows cannot load the user's profile but has logged you on with the default profile for the system."

- id: profile.loaded
  title: User profile loaded
  category: job
  severity: info
  quiet: true
  daemon: starter
  meaning: The job's account has its Windows profile.
  match: [{text: "Loaded Registry hives for {user:word}", platform: windows}]
  examples: [Loaded Registry hives for condor-slot1]

- id: profile.needed
  title: The program found no user settings
  category: job
  severity: error
  meaning: Windows Script Host could not read the user's part of the registry, which exists only with a profile.
  match: [{text: "Loading your settings failed", platform: windows}]
  examples: ["CScript Error: Loading your settings failed. (Access is denied. )"]

- id: profile.registry-refused
  title: The user's registry is closed
  category: job
  severity: error
  meaning: A program was refused access to the part of the registry that belongs to the user's profile.
  match: [{text: "Access to the registry key 'HKEY_CURRENT_USER{_}is denied", platform: windows}]
  examples: ["Access to the registry key 'HKEY_CURRENT_USER\\Software\\Solver' is denied."]

- id: profile.no-user-name
  title: No user name for the program
  category: job
  severity: error
  meaning: The program found no USERNAME or similar variable. On Windows these come with the user's profile.
  match:
    - No username set in the environment
  examples:
    - No username set in the environment
