# Proving who calls, and what they may do.

- id: denied-who
  ask: Who is refused in the "PERMISSION DENIED" line?
  why: The line names the user and the machine as the daemon sees them, which is often not what the ALLOW lists expect.
  how: >-
    Run this, or run it on the submit machine if jobs are refused. Take the first line of the trouble, and compare it with what
    condor_config_val -dump ALLOW_ prints.
  command:
    windows: findstr /c:"PERMISSION DENIED" C:\condor\log\*Log
    linux: grep -h 'PERMISSION DENIED' /var/log/condor/*Log | grep -v cached | tail
  role: central-manager
  symptoms: &refusals [machines-missing, commands-fail, submit-fails, jobs-idle, odd-messages]
  choices:
    - id: unmapped
      label: A user such as ssl@unmapped or kerberos@unmapped (but not unauthenticated@unmapped)
      confirms: [sec.user-not-mapped]
      shown_by: {event: sec.denied, where: {user: {matches: '(?i)^(ssl|gsi|kerberos|scitokens)@unmapped'}}}
    - id: old-lists
      label: A machine that is listed only in a setting that begins with HOSTALLOW, on HTCondor 9 or later
      confirms: [config.obsolete-setting]
    - id: nameless
      label: A machine that is allowed by name, but the line shows only its address or another name
      confirms: [net.reverse-dns-mismatch]
    - id: machine
      label: A machine that no ALLOW entry for that access level covers, or that a DENY entry does
      confirms: [sec.host-not-allowed]
    - id: everyone
      label: Every machine, although a DENY list names only some, on a release from 23.9.6 to 24.2.2
      confirms: [sec.deny-list-refuses-all]
    - id: user
      label: A named user whom the list does not cover, although others on that machine get in
      confirms: [sec.user-not-authorized]
    - {id: none, label: "None of these, or there is no such line"}

- id: reverse-name
  ask: Does the refused machine's address lead back to its name?
  why: Names in an ALLOW list count only if DNS gives the name for the address, and the address for the name.
  how: Run this with the refused address. Then run nslookup with the name that it gives.
  command: nslookup ADDRESS
  role: central-manager
  symptoms: *refusals
  choices:
    - id: broken
      label: It gives no name, or one that leads to another address
      suggests: [net.reverse-dns-mismatch]
      shown_by: {event: [name.none-for-address, name.forward-mismatch]}
    - {id: sound, label: "Both ways agree, or no machine is refused"}

- id: auth-method
  ask: If authentication fails, how are these machines meant to prove who they are?
  why: HTCondor tries several methods and lists each failure. Only the one that your pool was set up for matters.
  how: >-
    Run this on both machines. Since HTCondor 9.0 the installers set up tokens (IDTOKENS). FS works only within one Linux
    machine.
  command: condor_config_val -dump AUTHENTICATION_METHODS
  symptoms: *refusals
  choices:
    - {id: disjoint, label: The two lists have no method in common that works between them, confirms: [sec.no-common-auth-method]}
    - id: token
      label: By tokens (IDTOKENS or TOKEN)
      suggests: [sec.token-*, sec.signing-key-missing, sec.secret-file-permissions]
    - {id: password, label: By a pool password (PASSWORD), suggests: [sec.pool-password-*, sec.secret-file-permissions]}
    - {id: ssl, label: By certificates (SSL), suggests: [sec.ssl-certificate]}
    - {id: kerberos, label: By Kerberos, suggests: [sec.kerberos-failed]}
    - {id: fs, label: "By FS, since command and daemon are on the same machine", suggests: [sec.fs-auth-failed]}
    - {id: gsi, label: "By GSI, on HTCondor 10 or later", confirms: [config.obsolete-setting]}
    - {id: none, label: Authentication does not fail}

- id: auth-detail
  ask: What reason do the logs give next to the failed authentication?
  why: The side that turns the other away often writes down why, a line or two earlier.
  how: Run this on both machines. Ignore methods that your pool does not use.
  command:
    windows: findstr /i "read_secure_file SigningKey certificate AUTH_ERROR FS_ exceeded expired" C:\condor\log\*Log
    linux: grep -hiE 'read_secure_file|SigningKey|certificate|AUTH_ERROR|FS_|exceeded|expired' /var/log/condor/*Log | tail -n 40
  symptoms: *refusals
  choices:
    - id: unsafe
      label: A file "must be owned by" another account, or "must not be readable" by others
      confirms: [sec.secret-file-permissions]
      shown_by: {event: auth.secret-unsafe}
    - id: timeout
      label: A deadline or timeout was exceeded "during authentication"
      confirms: [sec.auth-timeout]
      shown_by: {event: auth.timed-out}
    - id: certificate
      label: We use SSL, and a certificate has expired, is not trusted or cannot be loaded
      confirms: [sec.ssl-certificate]
      shown_by: {event: auth.certificate-error}
    - id: kerberos
      label: We use Kerberos, and AUTH_ERROR speaks of a ticket, a keytab or the Kerberos server
      confirms: [sec.kerberos-failed]
      shown_by: {event: auth.kerberos-error, without: [{event: [auth.token-*, auth.no-token, auth.fs-failed]}]}
    - id: fs
      label: Within one machine, a folder such as /tmp/FS_XXX cannot be made or found
      confirms: [sec.fs-auth-failed]
      shown_by: {event: auth.fs-broken}
    - {id: none, label: None of these}

- id: tokens
  ask: If the pool uses tokens, does the side that is turned away have a good one?
  why: A token works only until its end date, for its own trust domain, and while the key that signed it is there.
  how: >-
    Run this as the user who is refused, or for a daemon as administrator or root. On the central manager, condor_config_val
    TRUST_DOMAIN SEC_PASSWORD_DIRECTORY prints the domain and the folder of keys.
  command: condor_token_list
  version: ">= 8.9.2"
  symptoms: *refusals
  choices:
    - id: no-token
      label: Authentication fails, and no token is listed whose "iss" is that domain
      confirms: [sec.token-missing]
      shown_by: {event: auth.no-token}
    - id: closed
      label: Root sees one, but the account that starts HTCondor may not read its file
      confirms: [sec.secret-file-permissions]
    - id: no-key
      label: There is one, but the folder of keys has no file with the name in its "kid"
      confirms: [sec.signing-key-missing]
    - id: outdated
      label: There is one, but its "exp" has passed, or the key file was replaced after the token was made
      confirms: [sec.token-rejected]
      shown_by: {event: auth.token-invalid}
    - {id: fine, label: "The token is in order, or we use no tokens"}

- id: pool-password
  ask: If the pool uses a pool password, is it stored on both machines?
  why: Both sides must hold the same one.
  how: >-
    Run this as administrator or root, here and on the central manager. It does not show the password. On Windows only the
    SYSTEM account may ask, so it needs Microsoft's tool PsExec.
  command:
    windows: psexec -s condor_store_cred -c query
    linux: sudo ls -l $(condor_config_val SEC_PASSWORD_FILE)
  symptoms: *refusals
  choices:
    - id: missing
      label: We use one, and one of the two has none stored
      confirms: [sec.pool-password-missing]
      shown_by: {event: auth.password-unreadable}
    - id: both
      label: Both have one, and yet the log says "Failed to authenticate using PASSWORD"
      confirms: [sec.pool-password-mismatch]
    - {id: unused, label: "It works, or we use no pool password"}
