# What troubles bring about. A cause `produces` some of these, and `follows` those that it may be a mere result of.
# The `events` join the story of a cause that produces the effect. With `anywhere`, the effect shows on other machines too.

# Daemons
- {format: 2, id: daemon-stops, means: A daemon stops on an error and is started again.,
   events: [daemon.fatal, master.child-exited, master.restarting, master.obituary]}
- {format: 2, id: daemon-crashes, means: A daemon dies of a signal or an exception.,
   events: [master.child-died, daemon.caught-signal, daemon.stack-dump]}
- {format: 2, id: daemon-killed, means: HTCondor kills one of its own daemons.}
- {format: 2, id: daemon-stalls, means: A daemon takes calls and does not answer in time.,
   events: [socket.read-timeout, daemon.no-reply]}
- {format: 2, id: daemon-unreachable, means: Commands and other daemons find a daemon gone.,
   events: [daemon.schedd-not-found, daemon.schedd-not-answering, negotiator.schedd-unreachable, socket.read-failed,
            socket.write-failed]}
- {format: 2, id: daemon-not-started, means: The master does not get a daemon started.}
- {format: 2, id: launch-fails, means: A program that is in its place does not start.}
- {format: 2, id: master-ends, means: The master ends without a word in its log.}
- {format: 2, id: helper-fails, means: The procd cannot start or go on.}
- {format: 2, id: starter-dies, means: The starter ends before the job begins.}
- {format: 2, id: starter-vanishes, means: The starter crashes as it sets up the job's folder.}
- {format: 2, id: release-misbehaves, means: HTCondor reports an error that is its own fault.}

# The machine
- {format: 2, id: own-files-fail, means: HTCondor cannot open or write its own files.}
- {format: 2, id: folder-missing, means: A folder of HTCondor's is not there.}
- {format: 2, id: descriptors-run-out, means: No further file or socket can be opened.}
- {format: 2, id: memory-runs-out, means: Programs are killed or refused for lack of memory.}
- {format: 2, id: library-missing, means: A program cannot be loaded.}
- {format: 2, id: clock-wrong, means: Certificates and tickets seem expired or not yet valid.}

# The network
- {format: 2, id: calls-fail, means: Calls between machines do not get through.,
   events: [connect.failed, connect.gave-up, message.send-failed, schedd.claim-failed, negotiator.submitter-skipped]}
- {format: 2, id: updates-fail, means: The collector does not hear from a machine and drops it.,
   events: [update.failed, collector.ad-expired]}
- {format: 2, id: connection-cut, means: The connection to a running job ends without notice.}
- {format: 2, id: bind-fails, means: A daemon cannot listen on its port.}
- {format: 2, id: ports-run-out, means: The system gives a daemon no port.}
- {format: 2, id: protocol-unusable, means: IPv4 or IPv6 cannot be used.}
- {format: 2, id: address-unreachable, means: A machine advertises an address that others cannot reach.}
- {format: 2, id: names-do-not-fit, means: A machine is known by another name than its own.}

# Security
- format: 2
  id: authentication-fails
  means: Each method of authentication is tried and fails.
  events: [auth.failed, auth.aborted, "auth.*-failed", auth.fs-elsewhere, auth.kerberos-error, auth.token-wanted,
           auth.token-requested,
           sec.no-user-name, message.send-failed]
- format: 2
  id: requests-denied
  means: Requests are refused.
  events: [sec.denied, sec.refused, sec.denied-echo, sec.no-allow-entry, auth.token-wanted, auth.token-requested,
           sec.negotiation-cut,
           message.send-failed, schedd.claim-failed]
- {format: 2, id: secrets-unusable, means: Methods of authentication fail although their secrets may be right.}
- {format: 2, id: fs-proof-fails, means: The FS method gives no user name.}
- {format: 2, id: pool-password-fails, means: Machines cannot prove themselves with the pool password.}
- {format: 2, id: lists-do-not-fit, means: ALLOW and DENY lists do not match the callers that they were written for.}
- {format: 2, id: lists-ignored, means: Security settings have no effect in this version.}
- {format: 2, id: security-does-not-fit, means: The two sides of a call cannot agree on security.}
- {format: 2, id: password-unusable, means: A daemon gets no working Windows password for a user.}
- {format: 2, id: slot-account-fails, means: A job cannot be run under a slot's account.}
- {format: 2, id: needs-credd, means: A job that runs as its owner is refused or finds no machine., anywhere: true}
- {format: 2, id: credd-misses, means: Requests for the credd arrive at another daemon.}

# The configuration
- {format: 2, id: setting-wrong, means: A setting has a value that does harm.}
- {format: 2, id: macro-empty, means: A value comes out without a part of it.}
- {format: 2, id: configuration-unread, means: HTCondor stops reading its configuration.}
- {format: 2, id: manager-unknown, means: A machine has no working address of a collector.}
- {format: 2, id: manager-misnamed, means: A machine calls the central manager by a wrong name or address.}
- {format: 2, id: slots-fail, means: The startd cannot make its slots.}
- {format: 2, id: policy-unusable, means: The startd cannot judge its policy or offer its slots.}

# Jobs
- {format: 2, id: jobs-wait, means: Jobs find no machine., anywhere: true, events: [match.none-found, match.rejected]}
- {format: 2, id: needs-another-domain, means: A job asks for a file system that no machine shares.}
- format: 2
  id: job-held
  means: A job is stopped and put on hold.
  events: [starter.job-not-started, job.shadow-exception, job.remote-error, shadow.job-held, schedd.job-held, job.held,
           job.evicted, hold.for-an-error, shadow.exited, starter.shadow-unreachable]
- {format: 2, id: job-lost, means: The shadow loses its job's starter.}
- {format: 2, id: job-evicted, means: A job is taken off its machine.}
- {format: 2, id: job-ends-early, means: A job ends before it has written its output.}
- {format: 2, id: program-fails, means: A job's program ends with an error or a signal.}
- {format: 2, id: program-lacks-something, means: A job's program says what it misses on the machine.}
- {format: 2, id: dagman-stops, means: DAGMan ends before its DAG is done.}
- {format: 2, id: policy-acts, means: A policy expression holds or removes a job.}
- {format: 2, id: program-not-started, means: A job's program does not start although nothing is wrong with it.}
- {format: 2, id: job-paths-fail, means: The paths in a job lead nowhere.}
- {format: 2, id: job-files-fail, means: A job's files cannot be read or written although they are there.}
- {format: 2, id: drive-unseen, means: HTCondor does not see a drive that the user sees.}
- {format: 2, id: job-account-wrong, means: A job's folder is entered under the wrong account.}
