# Why the schedd does not take a job, and what goes wrong with the credentials that a job carries.

- id: submit.not-committed
  title: Submission refused at its end
  category: job
  severity: error
  meaning: The schedd read the jobs and then refused them. Its reason follows, and is as a rule written by the site.
  generic: true
  match:
    - "Failed to commit job submission into the queue{_:...|. ERROR:|.ERROR:|. -|.|:} {reason}"
    - Failed to commit job submission
    - "Failed to commit {_:and disconnect from queue|ongoing transaction|transaction}{_}{_:SCHEDD|QMGMT}:{_:int}:{reason}"
    - "Failed to commit {_:and disconnect from queue|ongoing transaction}"
    - "Unable to commit transaction{_:,|:}{reason}"
    - "Failed to commmit and disconnect from queue{_}{_:SCHEDD|QMGMT}:{_:int}:{reason}"
    - "Failed to commmit and disconnect from queue"
  examples:
    - "ERROR: Failed to commit job submission into the queue. ERROR: Name a project."
    - "ERROR: Failed to commit job submission into the queue."
    - Failed to commit and disconnect from queue. QMGMT:2:Name a project.
    - Failed to commit ongoing transaction.
    - "Unable to commit transaction: Name a project."
    - "RuntimeError: Failed to commmit and disconnect from queue. SCHEDD:2:Name a project."
    - "RuntimeError: Failed to commmit and disconnect from queue."

- id: submit.forbidden
  title: Forbidden by the site
  category: job
  severity: error
  meaning: The admin of the submit machine has switched off something that the submit file asks for.
  match:
    - "{name:word} {_:= true |}command not allowed because administrator has set"
    - text: getenv = true command not allowed
      fields: {name: getenv}
    - "{name:word}={_} has been disabled by the administrator"
    - Late materialization is not allowed by this SCHEDD
    - "Project {_:word} is suspended"
    - Failed to apply a required job transform
    - "Schedd does not support late materialization"
  examples:
    - "ERROR: getenv = true command not allowed because administrator has set SUBMIT_ALLOW_GETENV = false"
    - getenv = true command not allowed
    - "ERROR: nice_user=true has been disabled by the administrator."
    - Late materialization is not allowed by this SCHEDD
    - "ERROR: Project fish is suspended"
    - Failed to apply a required job transform
    - "ERROR: Schedd does not support late materialization"

- id: submit.not-queued
  title: Job not queued
  category: job
  severity: error
  meaning: The schedd did not take the job. The lines around this one, or the SchedLog, say why.
  generic: true
  match:
    - "ERROR: Failed to create {_:cluster|proc}$"
    - "Failed to create new {_:cluster|proc}"
    - "ERROR: Failed to queue job"
    - "ERROR: Failed to spool job files"
    - "Failed submission for job {_:word} - aborting"
  examples:
    - "ERROR: Failed to create cluster"
    - Failed to create new cluster
    - "ERROR: Failed to queue job"
    - "ERROR: Failed to spool job files"
    - "ERROR: Failed submission for job 31.0 - aborting entire submit"

- id: submit.doubtful
  title: Doubtful line in the submit file
  category: job
  severity: warning
  meaning: condor_submit took the job, but warns that a line does not do what it seems to.
  match:
    - "{name:word} is not a {_:valid submit keyword|submit command}, did you mean {meant:word}?"
    - has only empty "queue" commands
    - "the Queue variable '{name}' was unused by"
    - "Requirements expression refers to TARGET.{_:Memory|Disk}. This is obsolete"
    - Use of multiple queue statements in a single submit file is deprecated
    - "+Requirements{_}overrides requirements"
    - output_destination must be a URL
    - did you forget to quote a string value
    - "You used{_}notify_user{_}in your submit file"
  examples:
    - request_cpu is not a valid submit keyword, did you mean request_cpus?
    - has only empty "queue" commands
    - "WARNING: the Queue variable 'sample' was unused by condor_submit. Is it a typo?"
    - Requirements expression refers to TARGET.Memory. This is obsolete
    - Use of multiple queue statements in a single submit file is deprecated
    - Use of MY.Requirements or +Requirements  overrides requirements.
    - output_destination must be a URL
    - did you forget to quote a string value
    - "WARNING: You used  notify_user=never  in your submit file."

- id: proxy.unusable
  title: X.509 proxy not usable
  category: security
  severity: error
  meaning: The user's X.509 proxy, a short-lived certificate, is missing, has run out or cannot be read.
  match:
    - "roxy {_:has|is} expired"
    - roxy expired
    - proxy lifetime too short
    - Proxy about to expire
    - "unable to {_:read|locate} proxy file"
    - t determine proxy filename
    - 509 user proxy is required
    - "Failed to get {_:expiration time|identity|voms info} of proxy"
    - Failed to read job proxy
    - unable to find certificate in proxy
    - "unable to extract {_:expiration time|identity name|subject name}"
    - t find a valid proxy
    - "Proxy not found:"
    - Could not find a valid proxy
    - "{_:missing|expired|invalid} user proxy"
    - roxy verification failed
    - nable to verify proxy
    - "ERROR: {_:invalid|Invalid} proxy"
    - rror verifying proxy
  examples:
    - "ERROR: the proxy has expired"
    - Proxy expired
    - proxy lifetime too short
    - Proxy about to expire
    - unable to read proxy file
    - t determine proxy filename
    - X509 user proxy is required for this job.
    - Failed to get expiration time of proxy
    - Failed to read job proxy
    - unable to find certificate in proxy
    - unable to extract expiration time
    - Couldn't find a valid proxy.
    - "Proxy not found:"
    - Could not find a valid proxy
    - held due to expired user proxy
    - Proxy verification failed
    - unable to verify proxy
    - "ERROR: invalid proxy"
    - Error verifying proxy

- id: proxy.none
  title: No X.509 proxy
  category: security
  severity: warning
  meaning: GSI found no proxy of the user. That matters only where the pool uses GSI.
  generic: true
  match:
    - you do not have a valid user proxy
  examples:
    - you do not have a valid user proxy

- id: proxy.not-sent
  title: X.509 proxy not sent
  category: security
  severity: error
  meaning: The job's X.509 proxy could not be passed on to the execute machine.
  generic: true
  match:
    - "{_:error sending|sending file|reading from file|error reading from} {_:word}x509up_u"
    - "_x509_delegation(): delegation failed"
  examples:
    - error sending /tmp/x509up_u1001
    - "ReliSock::put_x509_delegation(): delegation failed: Failed to read proxy file"

- id: credmon.timed-out
  title: Credential not processed in time
  category: security
  severity: error
  meaning: The credential monitor did not turn a stored credential into a ticket or token in time.
  match:
    - credmon did not process credentials
    - "credmon never created {path} after"
  examples:
    - credmon did not process credentials
    - "CREDMON: FAILURE: credmon never created /var/lib/condor/cred/ana.cc after 20 seconds!"

- id: credmon.not-stored
  title: Credential not stored
  category: security
  severity: error
  meaning: condor_submit could not hand the user's Kerberos ticket or token to the submit machine's credd.
  generic: true
  match:
    - "store_cred of {kind:Kerberos|LOCAL|OAuth} credential failed"
    - Failed to process job credential requests
    - "ERROR: store_cred failed!"
    - locate(credd) failed
    - startCommand to CredD failed
    - Can't find address of credd
  examples:
    - store_cred of Kerberos credential failed
    - Failed to process job credential requests
    - "ERROR: store_cred failed!"
    - locate(credd) failed
    - startCommand to CredD failed
    - Can't find address of credd

- id: credmon.no-credential
  title: Credentials of the job missing
  category: security
  severity: error
  meaning: The submit machine has no valid ticket or token to send with the job.
  match:
    - Job credentials are not available
  examples:
    - Job credentials are not available

- id: credmon.producer-failed
  title: Credential not fetched
  category: security
  severity: error
  meaning: The site's program that fetches the user's credential failed. With Kerberos, the user has no valid ticket.
  match:
    - "ERROR: ({_:int}) invoking {program:word}"
    - "ailed to read any data from {program:word}!"
  examples:
    - "ERROR: (0) invoking /opt/site/get_krb5"
    - "ERROR: failed to read any data from /opt/site/get_krb5!"

- id: credmon.login-needed
  title: Login needed for a token
  category: security
  severity: warning
  meaning: The job needs a token from a web service. Open the address that is shown, log in there, and submit again.
  match:
    - due to credential setup. Please visit
    - to use OAuth service
    - "^Please visit: {_}/key/"
  examples:
    - due to credential setup. Please visit
    - You must specify box_oauth_permissions to use OAuth service box.
    - "Please visit: https://ap1.example.org/key/0a1b"

- id: kerberos.no-ticket
  title: No Kerberos ticket
  category: security
  severity: error
  meaning: The user has no Kerberos ticket, or it has run out.
  generic: true
  match:
    - Ticket expired
    - No credentials cache found
    - No Kerberos credentials available
    - "Credentials cache {_}not found"
    - Matching credential not found
  examples:
    - Ticket expired
    - No credentials cache found
    - No Kerberos credentials available
    - "klist: Credentials cache keyring 'persistent:1:1' not found"
    - Matching credential not found

- id: submit.begun
  title: Submission begins
  category: job
  severity: info
  meaning: condor_submit has begun to read the submit file.
  quiet: true
  generic: true
  match: ["^Submitting job(s){_:.|}$"]
  examples: [Submitting job(s)]

- id: submit.bad-option
  title: Wrong option of condor_submit
  category: job
  severity: error
  meaning: condor_submit stopped at its command line, before it read the submit file.
  match:
    - "condor_submit: {option:word} requires {_:another|a filename|at least one} argument"
    - "condor_submit: only one {option:word} command allowed"
    - "condor_submit: {option:word} {_}cannot be used together"
    - {text: "No submit filename was provided", fields: {option: -dry-run or -dump}}
    - {text: "-interactive not supported on this platform", fields: {option: -interactive}}
  examples:
    - {line: "condor_submit: -name requires another argument", fields: {option: -name}}
    - "condor_submit: only one -queue command allowed"
    - "condor_submit: -dump <file> and -dry-run <file> cannot be used together"
    - "ERROR: No submit filename was provided, and 'fit.sub'"
    - "ERROR: -interactive not supported on this platform."
