# Messages that look like trouble and usually are not. Each says when it does matter.

# Echoes of a read or write that the line before has already reported.

- id: socket.read-echo
  title: Echo of a failed read
  category: network
  severity: info
  meaning: A higher layer repeats that a read from a connection came to nothing.
  harmless: It adds nothing to the line before it, which names the other end and the error.
  quiet: true
  match:
    - text: "IO: Failed to read packet header"
      versions: ">= 6.9.4"
    - "IO: EOF reading packet header"
    - "Stream::get({_:word}) failed to read"
    - "Buf::read(): condor_read() failed"
    - "Failed to read ClassAd size."
  examples:
    - line: "IO: Failed to read packet header"
    - line: "IO: EOF reading packet header"
    - line: "Stream::get(int) failed to read padding"
    - line: "Buf::read(): condor_read() failed"
    - line: "Failed to read ClassAd size."

- id: socket.write-echo
  title: Echo of a failed write
  category: network
  severity: info
  meaning: A higher layer repeats that a write to a connection failed.
  harmless: It adds nothing to the line before it, which names the other end and the error.
  quiet: true
  match:
    - "Buf::write(): condor_write() failed"
  examples:
    - line: "Buf::write(): condor_write() failed"

- id: socket.loopback-closed
  title: Local connection ended
  category: network
  severity: info
  meaning: >-
    A connection between two processes on this same host ended. In a StartLog it is the channel to a starter, which
    always uses 127.0.0.1.
  harmless: >-
    It appears whenever a starter ends, and does not mean that the network settings are wrong. It matters if it comes
    within seconds of the starter's launch, because the starter has then died.
  match:
    - "condor_read() failed: recv(fd={_:int}) returned {_:int}, errno = {errno:int} {_}, reading 5 bytes from <127.0.0.1:{port:int}>"
    - "condor_read(): recv() returned {_:int}, errno = {errno:int}, assuming failure reading 5 bytes from <127.0.0.1:{port:int}>"
    - "condor_read() failed: recv() 5 bytes from <127.0.0.1:{port:int}> returned {_:int}, timeout={_:int}, errno={errno:int}"
    - "condor_read(): Socket closed abnormally when trying to read 5 bytes from <127.0.0.1:{port:int}>, errno={errno:int}"
  examples:
    - line: "condor_read() failed: recv(fd=700) returned -1, errno = 10054 , reading 5 bytes from <127.0.0.1:50210>"
      fields: {errno: 10054, port: 50210}
    - line: "condor_read(): recv() returned -1, errno = 10054, assuming failure reading 5 bytes from <127.0.0.1:1190>"
      fields: {errno: 10054, port: 1190}
    - line: "condor_read() failed: recv() 5 bytes from <127.0.0.1:50210> returned -1, timeout=10, errno=10054"
      fields: {port: 50210, errno: 10054}
    - line: "condor_read(): Socket closed abnormally when trying to read 5 bytes from <127.0.0.1:50210>, errno=10054"
      fields: {port: 50210, errno: 10054}

- id: socket.unread-bytes
  title: Message not read to its end
  category: network
  severity: info
  meaning: The daemon answered a request without reading all of it.
  harmless: >-
    This follows a request that was turned away early, as when a slot is still busy. It matters if it is constant
    between two very different versions.
  quiet: true
  match:
    - "Failed to read end of message from {peer}; {bytes:int} untouched bytes."
  examples:
    - line: "Failed to read end of message from <192.0.2.11:40022>; 23 untouched bytes."
      fields: {peer: "<192.0.2.11:40022>", bytes: 23}

- id: socket.retrying
  title: Busy connection
  category: network
  severity: info
  meaning: The connection was not ready for a moment, and the daemon tried again.
  harmless: The daemon carries on by itself. It matters only if a time-out follows.
  quiet: true
  match:
    - "returned temporary error {errno:int}"
  examples:
    - line: "returned temporary error 11 Resource temporarily unavailable,still trying to read from <192.0.2.11:40022>"
      fields: {errno: 11}

# Visitors and leftovers on a daemon's port.

- id: command.not-received
  title: Connection without a command
  category: network
  severity: info
  meaning: Something connected to the daemon's port and left without sending an HTCondor command.
  harmless: >-
    Port scanners and monitoring probes cause this, and so does a daemon that gives up on an old session. It matters
    if it keeps coming from a member of the pool.
  match:
    - "DaemonCore: Can't receive command request from {peer:word} (perhaps a timeout?)"
    - "DaemonCore: Can't receive command request (perhaps a timeout?)"
  examples:
    - line: "DaemonCore: Can't receive command request from 192.0.2.200 (perhaps a timeout?)"
      fields: {peer: "192.0.2.200"}
    - line: "DaemonCore: Can't receive command request (perhaps a timeout?)"

- id: command.http-refused
  title: Web request refused
  category: network
  severity: info
  meaning: A browser or a security scanner sent a web request to the daemon's port.
  harmless: >-
    The daemon was right to refuse it; do not turn on the setting that the line names. It matters only if the daemon
    stalls at the same moments.
  match:
    - text: "Received HTTP GET connection from {peer:word} -- DENIED because ENABLE_WEB_SERVER=FALSE"
      versions: "< 8.8"
    - text: "Received HTTP POST connection from {peer:word} -- DENIED because ENABLE_SOAP=FALSE"
      versions: "< 8.8"
  examples:
    - line: "Received HTTP GET connection from <192.0.2.200:51000> -- DENIED because ENABLE_WEB_SERVER=FALSE"
      fields: {peer: "<192.0.2.200:51000>"}
    - line: "Received HTTP POST connection from <192.0.2.200:51000> -- DENIED because ENABLE_SOAP=FALSE"
      fields: {peer: "<192.0.2.200:51000>"}

- id: session.unknown
  title: Old security session tried
  category: security
  severity: info
  meaning: Another daemon tried to reuse a security session that this one no longer knows.
  harmless: >-
    It happens once for each peer after a restart, and the two then agree on a new session. It matters if the same
    session is tried again and again.
  match:
    - text: "DC_AUTHENTICATE: attempt to open invalid session {session:word}, failing; this session was requested by {peer:word} with return address {return_address:word}"
      versions: ">= 7.3"
    - "DC_AUTHENTICATE: attempt to open invalid session {session:word}, failing"
  examples:
    - line: "DC_AUTHENTICATE: attempt to open invalid session cm:640:1700000000:7, failing; this session was requested by <192.0.2.21:40022> with return address <192.0.2.21:9618>"
      fields: {session: "cm:640:1700000000:7", peer: "<192.0.2.21:40022>", return_address: "<192.0.2.21:9618>"}
    - line: "DC_AUTHENTICATE: attempt to open invalid session cm:640:1700000000:7, failing."
      fields: {session: "cm:640:1700000000:7"}

- id: session.invalidated
  title: Old security session dropped
  category: security
  severity: info
  meaning: One daemon told another to forget a security session, or a session ran out.
  harmless: >-
    This is how daemons recover after one of them restarts; a new session follows by itself. It matters only if it
    never stops.
  quiet: true
  match:
    - "received command 60014 (DC_INVALIDATE_KEY)"
    - "DC_INVALIDATE_KEY: {_:removed|ignoring|security}"
    - "SECMAN: Invalidating negotiated session rejected by peer"
  examples:
    - line: "received command 60014 (DC_INVALIDATE_KEY), calling handler"
    - line: "DC_INVALIDATE_KEY: removed key id cm:640:1700000000:7."
    - line: "SECMAN: Invalidating negotiated session rejected by peer"

- id: schedd.negotiator-hung-up
  title: Negotiator closed its connection
  category: network
  severity: info
  meaning: The negotiator closed the connection that it keeps to the schedd between rounds.
  harmless: >-
    It opens a new one for the next round, and the schedd's advertising does not use it. It matters only if the
    negotiator keeps restarting.
  daemon: schedd
  match:
    - "Socket activated, but could not read command"
    - "(Negotiator probably invalidated cached socket)"
  examples:
    - line: "Socket activated, but could not read command"
    - line: "(Negotiator probably invalidated cached socket)"

- id: shared-port.not-ready
  title: Shared port not up yet
  category: network
  severity: info
  meaning: The daemon looked for the shared port daemon's address before it had been written.
  harmless: The master logs this at every start. It matters if it is still repeated after a minute.
  match:
    - "SharedPortEndpoint: failed to open {path}: No such file or directory"
    - "SharedPortEndpoint: did not successfully find SharedPortServer address."
  examples:
    - line: "SharedPortEndpoint: failed to open /var/lock/condor/shared_port_ad: No such file or directory"
      fields: {path: "/var/lock/condor/shared_port_ad"}
    - line: "SharedPortEndpoint: did not successfully find SharedPortServer address. Will retry in 60s."

- id: shared-port.leftover-removed
  title: Old address file removed
  category: lifecycle
  severity: info
  meaning: The master removed a file that the previous run left behind.
  harmless: The file is written anew. It only shows that the previous run did not end in order.
  quiet: true
  match:
    - "Removed {path} (assuming it is left over from previous run)"
  examples:
    - line: "Removed /var/lock/condor/shared_port_ad (assuming it is left over from previous run)"
      fields: {path: "/var/lock/condor/shared_port_ad"}

- id: daemon.on-loopback
  title: Reachable from this host only
  category: network
  severity: info
  meaning: The daemon uses the loopback address, which no other host can reach.
  harmless: That is as intended on a pool of one computer. It matters as soon as a second host should take part.
  match:
    - "WARNING: Condor is running on the loopback address"
    - text: "WARNING: Condor is running on a loopback address"
      versions: ">= 8.2"
  examples:
    - line: "WARNING: Condor is running on the loopback address (127.0.0.1)"
    - line: "WARNING: Condor is running on a loopback address"

# Probes for features that are not installed.

- id: probe.old-universe
  title: Optional program not installed
  category: config
  severity: info
  meaning: The daemon looked for the helper program of the standard or PVM universe and did not find it.
  harmless: Windows never had these, and ordinary jobs do not use them. It matters only for jobs of those universes.
  quiet: true
  match:
    - text: "Failed to execute {program}.std.exe, ignoring"
      platform: windows
      versions: "< 9.0"
    - text: "Failed to execute {program}.pvm.exe, ignoring"
      platform: windows
    - "Failed to execute {program}.std, ignoring"
    - "Failed to execute {program}.pvm, ignoring"
  examples:
    - line: 'Failed to execute C:\condor\bin\condor_shadow.std.exe, ignoring'
      fields: {program: 'C:\condor\bin\condor_shadow'}
    - line: 'Failed to execute C:\condor\bin\condor_starter.pvm.exe, ignoring'
      fields: {program: 'C:\condor\bin\condor_starter'}
    - line: "Failed to execute /usr/sbin/condor_starter.std, ignoring"
      fields: {program: "/usr/sbin/condor_starter"}
    - line: "Failed to execute /usr/sbin/condor_shadow.pvm, ignoring"
      fields: {program: "/usr/sbin/condor_shadow"}

- id: probe.launch-failed
  title: Helper program not launched
  category: config
  severity: info
  meaning: The daemon could not launch a helper program. The next line names it.
  harmless: >-
    At a daemon's start this is nearly always the probe for a program ending in .std.exe, which Windows never had. It
    matters if the next line names a program that you need.
  quiet: true
  match:
    - text: "my_popen: CreateProcess failed err={win32:int}"
      platform: windows
      versions: ">= 7.9"
    - text: "my_popen: CreateProcess failed"
      platform: windows
  examples:
    - line: "my_popen: CreateProcess failed err=2"
      fields: {win32: 2}
    - line: "my_popen: CreateProcess failed"

- id: probe.no-java
  title: Java not found
  category: config
  severity: info
  meaning: HTCondor looked for Java on this host and found none that works.
  harmless: It matters only for jobs of the java universe.
  quiet: true
  match:
    - "JavaDetect: failed to execute"
    - "JavaDetect: failure status {_:int} when executing"
    - "my_popenv: Failed to exec {_}/java, errno={errno:int}"
  examples:
    - line: "JavaDetect: failed to execute /usr/bin/java -classpath . CondorJavaInfo old"
    - line: "JavaDetect: failure status 256 when executing /usr/bin/java"
    - line: "my_popenv: Failed to exec /usr/bin/java, errno=2"
      fields: {errno: 2}

- id: probe.no-docker
  title: Docker not found
  category: config
  severity: info
  meaning: HTCondor looked for Docker on this host and found none that works.
  harmless: It matters only if this host should run Docker jobs.
  quiet: true
  match:
    - "DockerAPI::detect() failed to detect the Docker version; assuming absent."
  examples:
    - line: "DockerAPI::detect() failed to detect the Docker version; assuming absent."

- id: probe.no-singularity
  title: Singularity not found
  category: config
  severity: info
  meaning: HTCondor looked for Singularity or Apptainer on this host and found none that works.
  harmless: It matters only if this host should run jobs in such containers.
  quiet: true
  match:
    - "singularity --version' did not exit successfully"
    - "apptainer --version' did not exit successfully"
  examples:
    - line: "'/usr/bin/singularity --version' did not exit successfully (code 1); the first line of output was ''."
    - line: "'/usr/bin/apptainer --version' did not exit successfully (code 1); the first line of output was ''."

- id: probe.no-virtual-machines
  title: Virtual machines not available
  category: config
  severity: info
  meaning: HTCondor tested whether this host can run virtual machines as jobs.
  harmless: It matters only for jobs of the vm universe.
  quiet: true
  match:
    - "VM-gahp server reported an internal error"
    - "VM universe will be tested to check if it is available"
  examples:
    - line: "VM-gahp server reported an internal error"
    - line: "VM universe will be tested to check if it is available"

- id: probe.no-hibernation
  title: Hibernation not available
  category: host
  severity: info
  meaning: HTCondor found no way to put this host to sleep.
  harmless: It matters only if you set up HTCondor's power management.
  quiet: true
  match:
    - "; hibernation disabled"
    - "No usable network interface: hibernation disabled"
    - "HibernationSupportedStates invalid"
  examples:
    - line: "No hibernation methods detected; hibernation disabled"
    - line: "No usable network interface: hibernation disabled"
    - line: "HibernationSupportedStates invalid '' in ad from hibernation plugin"

- id: probe.plugin-missing
  title: Transfer plugin not installed
  category: config
  severity: info
  meaning: One of the plugins that fetch files from URLs is listed but could not be run.
  harmless: Ordinary file transfer does not use plugins. It matters only for jobs whose URLs need this one.
  quiet: true
  match:
    - "FILETRANSFER: Failed to execute {program:word} -classad"
    - "FILETRANSFER: Failed to execute {program}, ignoring"
    - "WARNING: Initializing plugins returned:"
  examples:
    - line: "FILETRANSFER: Failed to execute /usr/libexec/condor/box_plugin -classad: No such file or directory skipping"
      fields: {program: "/usr/libexec/condor/box_plugin"}
    - line: "FILETRANSFER: Failed to execute /usr/libexec/condor/data_plugin, ignoring"
      fields: {program: "/usr/libexec/condor/data_plugin"}
    - line: "WARNING: Initializing plugins returned: FILETRANSFER:1:no output"

- id: probe.no-user-namespaces
  title: User namespaces not available
  category: host
  severity: info
  meaning: This host does not let ordinary users create namespaces.
  harmless: It matters only for container jobs that run without privileges.
  quiet: true
  match:
    - "detected we don't have unpriv user namespaces"
  examples:
    - line: "detected we don't have unpriv user namespaces"

- id: probe.disk-kind-unknown
  title: Kind of disk unknown
  category: host
  severity: info
  meaning: The startd could not tell whether the execute folder is on a spinning disk.
  harmless: Only one descriptive attribute is left out. It matters if nearby lines say that the folder is missing.
  quiet: true
  match:
    - "Cannot determine rotationality of execute dir"
  examples:
    - line: "Cannot determine rotationality of execute dir"

- id: collector.no-offline-store
  title: No store for sleeping hosts
  category: config
  severity: info
  meaning: The collector does not keep the ads of hosts that are asleep.
  harmless: It matters only if you set up HTCondor's power management.
  quiet: true
  daemon: collector
  match:
    - "OfflineCollectorPlugin::configure: no persistent store was defined"
  examples:
    - line: "OfflineCollectorPlugin::configure: no persistent store was defined"

- id: collector.no-own-authority
  title: Certificate authority not created
  category: security
  severity: info
  meaning: The daemon tried to create its own certificate authority and may not write the key file.
  harmless: >-
    Tokens and pool passwords work without it. It matters only if you rely on the SSL certificates that HTCondor makes
    for itself.
  quiet: true
  match:
    - "Key generation: failed to open the private key file {path} for writing"
  examples:
    - line: "Key generation: failed to open the private key file /etc/condor/trust_domain_ca_privkey.pem for writing: Permission denied (errno=13)"
      fields: {path: "/etc/condor/trust_domain_ca_privkey.pem"}

- id: mail.not-sent
  title: Mail not sent
  category: config
  severity: info
  meaning: HTCondor wanted to send a mail, and this host has no mail program or mail settings.
  harmless: Jobs and daemons run without mail. It matters only if you expect notices by mail.
  match:
    - "Failed to launch mailer process: {program}"
    - "my_popenv: Failed to exec {_}/{_:mail|mailx|sendmail}, errno={errno:int}"
    - "Trying to email, but"
  examples:
    - line: "Failed to launch mailer process: /usr/bin/mail"
      fields: {program: "/usr/bin/mail"}
    - line: "my_popenv: Failed to exec /usr/bin/mail, errno=2"
      fields: {errno: 2}
    - line: "Trying to email, but SMTP_SERVER not specified in config file"

- id: security.gsi-leftover
  title: GSI still listed
  category: security
  severity: info
  meaning: The security settings still list GSI, a method that HTCondor has retired.
  harmless: >-
    Other methods in the list are used instead. It matters if GSI is the only one, as it stops working after an
    upgrade.
  match:
    - "WARNING: GSI authentication is {_:is enabled|enabled} by your security configuration"
  examples:
    - line: "WARNING: GSI authentication is is enabled by your security configuration"

# Measuring the host.

- id: startd.windows-version
  title: Windows version message
  category: host
  severity: info
  meaning: The startd says that it could not read the version of Windows.
  harmless: >-
    Version 7.0.0 prints this even when it succeeds. It matters only if jobs select hosts by their Windows version.
  quiet: true
  daemon: startd
  match:
    - text: "MachAttributes::publish: failed to get Windows version information"
      platform: windows
      versions: ">= 6.9, < 7.8"
  examples:
    - line: "MachAttributes::publish: failed to get Windows version information"

- id: startd.no-load-sample
  title: No load sample yet
  category: host
  severity: info
  meaning: The startd has no measurement of the processor load for this minute.
  harmless: This is usual just after a start or after the host has slept. It matters if it is repeated every minute.
  quiet: true
  match:
    - text: "no loadavg samples this minute, maybe thread died???"
      platform: windows
  examples:
    - line: "no loadavg samples this minute, maybe thread died???"

- id: startd.no-keyboard
  title: Keyboard activity unknown
  category: host
  severity: info
  meaning: The startd cannot see keyboard or mouse activity, and treats the host as unattended.
  harmless: That is right for a server. It matters on a desktop whose jobs should give way to its user.
  quiet: true
  match:
    - "Unable to calculate keyboard/mouse idle time"
    - "missing, assuming infinite keyboard idle time"
    - "Error on stat(/dev/{_}), errno = {errno:int}"
  examples:
    - line: "Unable to calculate keyboard/mouse idle time due to them both being USB or not present"
    - line: "Utmp files are missing, assuming infinite keyboard idle time"
    - line: "Error on stat(/dev/:0,0x7ffd0), errno = 2"
      fields: {errno: 2}

- id: usage.bad-sample
  title: Implausible usage sample
  category: host
  severity: info
  meaning: One measurement of a process's use of the processor made no sense and was dropped.
  harmless: The next sample replaces it. It matters if it is constant, which can mean that the clock jumps.
  quiet: true
  match:
    - "ProcAPI sanity failure"
  examples:
    - line: "ProcAPI sanity failure on pid 5124, age = -3"

- id: usage.process-gone
  title: Process already gone
  category: host
  severity: info
  meaning: A process ended between being listed and being measured.
  harmless: Short-lived processes do this all the time. It needs no action.
  quiet: true
  match:
    - "ProcAPI::getProcInfo() pid {_:int} does not exist."
    - "ProcAPI::buildFamily failed: parent {_:int} not found on system."
  examples:
    - line: "ProcAPI::getProcInfo() pid 5124 does not exist."
    - line: "ProcAPI::buildFamily failed: parent 5124 not found on system."

- id: usage.controller-missing
  title: Coarser accounting
  category: host
  severity: info
  meaning: The kernel does not offer the cgroup controller that counts disk traffic.
  harmless: Jobs run as usual. It matters only if you need figures for their disk traffic.
  quiet: true
  match:
    - "Cgroup controller for I/O statistics is not"
  examples:
    - line: "Cgroup controller for I/O statistics is not available."

- id: procd.already-unregistered
  title: Processes already cleaned up
  category: lifecycle
  severity: info
  meaning: A daemon asked the procd to forget a job's processes, and it had already done so.
  harmless: Some versions ask twice after every job. It matters only if the procd has just restarted.
  quiet: true
  match:
    - "unregister_subfamily failure: family with root {_:int} not found"
    - 'Result of "unregister_family" operation from ProcD: ERROR: No family with the given PID is registered'
    - "error unregistering pid {_:int} with the procd"
  examples:
    - line: "unregister_subfamily failure: family with root 5124 not found"
    - line: 'Result of "unregister_family" operation from ProcD: ERROR: No family with the given PID is registered'
    - line: "error unregistering pid 5124 with the procd"

- id: daemon.unknown-child
  title: Helper process ended
  category: lifecycle
  severity: info
  meaning: A short-lived helper of the daemon ended.
  harmless: The daemon had already dealt with its result. It needs no action.
  quiet: true
  match:
    - "Unknown process exited (popen?)"
  examples:
    - line: "Unknown process exited (popen?) - pid=5130"

- id: daemon.keyring-kept
  title: Kernel keyring kept
  category: host
  severity: info
  meaning: The master was not allowed to drop the kernel keyring that it inherited.
  harmless: This is usual inside a container. It matters only if you use encrypted execute folders or AFS.
  quiet: true
  match:
    - "during DISCARD_SESSION_KEYRING_ON_STARTUP, continuing anyway"
  examples:
    - line: "during DISCARD_SESSION_KEYRING_ON_STARTUP, continuing anyway"

- id: daemon.no-condor-account
  title: No account named condor
  category: config
  severity: info
  meaning: This host has no user account named condor.
  harmless: >-
    None is needed when CONDOR_IDS is set or an ordinary user runs the pool. It matters if the daemons then refuse to
    start.
  quiet: true
  match:
    - 'passwd_cache::cache_uid(): getpwnam("condor") failed'
  examples:
    - line: 'passwd_cache::cache_uid(): getpwnam("condor") failed: user not found'

# Start-up and housekeeping.

- id: daemon.first-start
  title: First start
  category: lifecycle
  severity: info
  meaning: There was no earlier log to take a time from.
  harmless: The daemon is starting for the first time, or its log was deleted. It needs no action.
  quiet: true
  match:
    - "** Log last touched time unavailable"
  examples:
    - line: "** Log last touched time unavailable (No such file or directory)"

- id: daemon.log-levels
  title: Logging levels
  category: config
  severity: info
  meaning: The kinds of message that this daemon writes to its log.
  harmless: D_ERROR here is the name of a kind of message, not a report of an error.
  quiet: true
  match:
    - text: "Daemon Log is logging: {levels}"
      versions: ">= 8.0"
  examples:
    - line: "Daemon Log is logging: D_ALWAYS D_ERROR"
      fields: {levels: "D_ALWAYS D_ERROR"}

- id: daemon.descriptor-limit
  title: Limit on open files
  category: host
  severity: info
  meaning: The daemon set how many files and connections it may have open.
  harmless: >-
    It is a setting, not a sign that the limit was reached. It matters if later lines say that descriptors ran out.
  quiet: true
  match:
    - "Setting maximum file descriptors to {limit:int}."
  examples:
    - line: "Setting maximum file descriptors to 4096."
      fields: {limit: 4096}

- id: daemon.folder-absent
  title: Optional folder absent
  category: config
  severity: info
  meaning: The daemon looked into a folder that does not exist.
  harmless: >-
    HTCondor checks several optional folders. It matters only if you put files there and expected them to be read.
  quiet: true
  match:
    - 'Directory::Rewind(): path "{path}" does not exist (yet)'
  examples:
    - line: 'Directory::Rewind(): path "/usr/share/condor/config.d" does not exist (yet)'
      fields: {path: "/usr/share/condor/config.d"}

- id: master.preen
  title: Routine clean-up
  category: lifecycle
  severity: info
  meaning: The master ran condor_preen, which removes leftover files once a day.
  harmless: It is routine and needs no action.
  quiet: true
  daemon: master
  match:
    - "Preen pid is {child:int}"
    - "Preen (pid {child:int}) exited with status 0$"
  examples:
    - line: "Preen pid is 7001"
      fields: {child: 7001}
    - line: "Preen (pid 7001) exited with status 0"
      fields: {child: 7001}

- id: master.firewall-opened
  title: Allowed through Windows Firewall
  category: network
  severity: info
  meaning: The master added one of HTCondor's programs to the exceptions of Windows Firewall.
  harmless: It is done at every start. Other firewall products are not changed by it.
  quiet: true
  daemon: master
  match:
    - text: "Authorized application {program} is now enabled in the firewall."
      platform: windows
  examples:
    - line: 'Authorized application C:\condor\bin\condor_startd.exe is now enabled in the firewall.'
      fields: {program: 'C:\condor\bin\condor_startd.exe'}

- id: collector.housekeeping
  title: Routine clean-up
  category: lifecycle
  severity: info
  meaning: The collector looks for ads that have not been refreshed.
  harmless: It is routine. It matters only if lines about stale ads follow for hosts that are up.
  quiet: true
  daemon: collector
  match:
    - "Housekeeper:  Ready to clean old ads"
  examples:
    - line: "Housekeeper:  Ready to clean old ads"

- id: daemon.worker-count
  title: Query workers
  category: lifecycle
  severity: info
  meaning: How many helper processes are answering queries.
  harmless: It counts helpers, not jobs or execute hosts, so 0 is normal.
  quiet: true
  match:
    - "Number of Active Workers {count:int}"
  examples:
    - line: "Number of Active Workers 0"
      fields: {count: 0}

- id: schedd.factories-loaded
  title: Job factories loaded
  category: job
  severity: info
  meaning: The schedd reloaded the submissions whose jobs are created bit by bit.
  harmless: None failed to load, whatever the word suggests.
  quiet: true
  daemon: schedd
  match:
    - "job factories, {_:int} were paused, 0 failed to load"
  examples:
    - line: "job factories, 0 were paused, 0 failed to load"

- id: schedd.queue-repaired
  title: Unfinished queue entry dropped
  category: lifecycle
  severity: info
  meaning: The last entry in the job queue's file was incomplete, and was dropped.
  harmless: >-
    The queue repairs itself like this after a crash or a power loss. It matters if it happens at every start.
  match:
    - "Detected unterminated log entry"
  examples:
    - line: "Detected unterminated log entry"

- id: schedd.no-spool-folder
  title: No spool folder for the job
  category: job
  severity: info
  meaning: The schedd wanted to change the owner of a job's spool folder, and the job has none.
  harmless: Most jobs have none. It matters only for jobs submitted with -spool or -remote.
  quiet: true
  match:
    - "Attempting to chown '{path}', but it doesn't appear to exist."
  examples:
    - line: "Attempting to chown '/var/lib/condor/spool/41/0', but it doesn't appear to exist."
      fields: {path: "/var/lib/condor/spool/41/0"}

- id: schedd.own-user-record
  title: No record for the condor account
  category: job
  severity: info
  meaning: The schedd declined to make a user record for HTCondor's own account.
  harmless: >-
    That account submits no jobs, and some versions log this at every start. It would matter if it named a real user.
  quiet: true
  daemon: schedd
  match:
    - "Error: MakeUserRec with illegal identifiers: user=condor@{_}, os_user=condor$"
  examples:
    - line: "Error: MakeUserRec with illegal identifiers: user=condor@example.org, os_user=condor"

- id: schedd.new-user
  title: First job of a user
  category: job
  severity: info
  meaning: The schedd met a user for the first time and made a record for them.
  harmless: Some versions print a backtrace after this line. It is not a crash, and needs no action.
  quiet: true
  daemon: schedd
  match:
    - "Owner {user:word} has no JobQueueUserRec"
    - "Creating pending JobQueueUserRec for owner {user:word}"
  examples:
    - line: "Owner alice@example.org has no JobQueueUserRec"
      fields: {user: "alice@example.org"}
    - line: "Creating pending JobQueueUserRec for owner alice@example.org"
      fields: {user: "alice@example.org"}

- id: daemon.backtrace
  title: Debugging backtrace
  category: lifecycle
  severity: info
  meaning: The daemon listed the functions that led to the message above.
  harmless: Unlike a stack dump it is not a crash; the daemon carries on.
  quiet: true
  match:
    - "Backtrace bt:{_:word} is"
  examples:
    - line: "Backtrace bt:1a2b:9 is"

- id: schedd.out-of-slots
  title: No more free slots
  category: job
  severity: info
  meaning: The negotiator had no more slots for this user's jobs in this round.
  harmless: This is routine while the pool is full. It matters when slots are idle and the jobs still wait.
  quiet: true
  daemon: schedd
  match:
    - text: "Out of servers - {matched:int} jobs matched, {idle:int} jobs idle, {rejected:int} jobs rejected"
      versions: "< 7.8"
  examples:
    - line: "Out of servers - 2 jobs matched, 8 jobs idle, 1 jobs rejected"
      fields: {matched: 2, idle: 8, rejected: 1}

# The ordinary end of a job, and races around it.

- id: startd.claim-deactivated
  title: Starter dismissed
  category: job
  severity: info
  meaning: The shadow told the startd that it is done with the job on this slot.
  harmless: This follows every job, even where it says "forcibly". It matters only if the job had not finished.
  quiet: true
  daemon: startd
  match:
    - "Called deactivate_claim"
  examples:
    - line: "Called deactivate_claim_forcibly()"

- id: startd.claim-already-gone
  title: Message for a finished claim
  category: job
  severity: info
  meaning: A message arrived for a claim that had already ended.
  harmless: >-
    The two sides ended the claim at about the same time. It matters if jobs fail to start because of it, as after a
    restart of the startd.
  daemon: startd
  match:
    - "Error: can't find resource with ClaimId"
    - "Error: can't find resource with capability"
    - "Error: problem finding resource for {_:int} (DEACTIVATE_CLAIM"
  examples:
    - "Error: problem finding resource for 413 (DEACTIVATE_CLAIM_JOB_DONE)"
    - line: "Error: can't find resource with ClaimId (<192.0.2.21:9618>#1700000000#4#...)"
    - line: "Error: can't find resource with capability (<192.0.2.21:1047>#1180000000#4)"

- id: startd.already-vacating
  title: Slot already being cleared
  category: job
  severity: info
  meaning: A request to end the job came while the slot was already ending it.
  harmless: The first request is being carried out. It needs no action.
  quiet: true
  daemon: startd
  match:
    - "Got {action:word} while in Preempting state, ignoring."
  examples:
    - line: "Got RELEASE_CLAIM while in Preempting state, ignoring."
      fields: {action: "RELEASE_CLAIM"}

- id: startd.starter-still-alive
  title: Previous starter still running
  category: job
  severity: info
  meaning: The next job arrived before the previous job's starter had exited.
  harmless: The shadow asks again shortly. It matters if the old starter never exits.
  quiet: true
  daemon: startd
  match:
    - "Got activate claim while starter is still alive."
  examples:
    - line: "Got activate claim while starter is still alive."

- id: startd.match-timed-out
  title: Match not taken up
  category: job
  severity: info
  meaning: The slot was matched, but no schedd came to claim it in time.
  harmless: >-
    Once is a race, as when the job was removed. It matters if every match ends so, because the schedd then cannot
    reach this host.
  daemon: startd
  match:
    - "^{slot:word}: State change: match timed out"
    - "State change: match timed out"
  examples:
    - line: "slot1: State change: match timed out"
      fields: {slot: "slot1"}
    - line: "State change: match timed out"

- id: startd.last-update-missing
  title: Starter left without a last report
  category: job
  severity: info
  meaning: The starter closed its channel to the startd as it exited.
  harmless: This is seen at the end of ordinary jobs. It matters only if the starter's exit status is not 0.
  quiet: true
  daemon: startd
  match:
    - "job ClassAd update from starter, assuming final_update"
  examples:
    - line: "job ClassAd update from starter, assuming final_update"

- id: startd.end-tag-not-written
  title: Sandbox already removed
  category: job
  severity: info
  meaning: The startd wanted to note in the job's folder why the job ended, and the folder was gone.
  harmless: The job had already finished and been cleaned up. It needs no action.
  quiet: true
  daemon: startd
  match:
    - "Failed to write ToE tag to .job.ad file (2)"
    - "Failed to write ToE tag to .job.ad file (13)"
  examples:
    - "Failed to write ToE tag to .job.ad file (13): Permission denied"
    - line: "Failed to write ToE tag to .job.ad file (2): No such file or directory"

- id: startd.reply-not-taken
  title: Shadow did not wait
  category: job
  severity: info
  meaning: The startd answered a request to end a job, and the shadow had already hung up.
  harmless: The job is ended all the same. It needs no action.
  quiet: true
  daemon: startd
  match:
    - "Failed to send response ClassAd in deactivate_claim."
  examples:
    - line: "Failed to send response ClassAd in deactivate_claim."

- id: starter.no-update-file
  title: No slot update yet
  category: job
  severity: info
  meaning: The starter looked for a file with fresh figures about its slot, and there was none.
  harmless: The file is optional and the job is not affected.
  quiet: true
  daemon: starter
  match:
    - ".update.ad' to read update ad: No such file or directory"
  examples:
    - line: ".update.ad' to read update ad: No such file or directory"

- id: starter.user-not-set-yet
  title: Job's user not chosen yet
  category: job
  severity: info
  meaning: The daemon asked which account the job runs as before that was decided.
  harmless: Some versions log this for every job. It matters only if the job then fails to start.
  quiet: true
  match:
    - "get_user_{_:uid|gid}() called when UserIds not inited!"
  examples:
    - line: "get_user_uid() called when UserIds not inited!"

- id: starter.error-file
  title: Job's error output
  category: job
  severity: info
  meaning: The file that receives whatever the job prints to its error stream.
  harmless: It names a file and does not report an error.
  quiet: true
  daemon: starter
  match:
    - "^Error file: {path}"
  examples:
    - line: "Error file: /var/lib/condor/execute/dir_5120/_condor_stderr"
      fields: {path: "/var/lib/condor/execute/dir_5120/_condor_stderr"}

- id: transfer.summary-ok
  title: Transfer succeeded
  category: job
  severity: info
  meaning: A summary of a file transfer that worked.
  harmless: The Error part is empty, as Success is True.
  quiet: true
  match:
    - "Transfer exit info: Success = True"
  examples:
    - line: "Transfer exit info: Success = True | Error[0.0] = ''"

- id: shadow.eviction-not-logged
  title: No eviction event for a hold
  category: job
  severity: info
  meaning: The job is going on hold, so the shadow writes no eviction event for it.
  harmless: The number 112 only means "put on hold". The hold reason nearby is what matters.
  quiet: true
  daemon: shadow
  match:
    - "logEvictEvent with unknown reason (112)"
  examples:
    - line: "logEvictEvent with unknown reason (112), not logging."

# Tracing that appears when verbose logging is on.

- id: trace.select
  title: Waiting for work
  category: lifecycle
  severity: info
  meaning: Tracing of the daemon's wait for network activity.
  harmless: >-
    PERF is a timing mark and Except is the name of a list of sockets. Neither reports a problem; they appear because
    verbose logging is on.
  quiet: true
  match:
    - "PERF: {_:entering|leaving} select"
    - "^Except {{}} = 0"
    - "^Except {{"
  examples:
    - line: "PERF: entering select"
    - line: "Except {} = 0"
    - line: "Except {7 9"

- id: trace.empty-error
  title: Empty error field
  category: lifecycle
  severity: info
  meaning: Part of a verbose dump of the daemon's own data.
  harmless: The error field is empty, so nothing went wrong.
  quiet: true
  match:
    - "IdStr: {_}, Error:$"
    - "IdStr: {_}, Error: (null)$"
    - "sent error to pipe:$"
  examples:
    - line: "IdStr: schedd at <192.0.2.11:9618>, Error:"
    - line: "IdStr: (null), Error: (null)"
    - line: "sent error to pipe:"

- id: trace.no-handler
  title: Nothing to cancel
  category: lifecycle
  severity: info
  meaning: The daemon cleared a signal handler that it had not set.
  harmless: It is part of an ordinary start, and appears because verbose logging is on.
  quiet: true
  match:
    - "Cancel_Signal: signal {_:int} not found"
  examples:
    - line: "Cancel_Signal: signal 17 not found"

- id: trace.socket-created
  title: Command socket created
  category: network
  severity: info
  meaning: The daemon created a socket for a child process.
  harmless: The words "non-fatal errors" say how a failure would have been handled. There was none.
  quiet: true
  match:
    - "fatal errors) created"
  examples:
    - line: "InitCommandSocket(IPv4, 1, want UDP, non-fatal errors) created <192.0.2.21:50212>"

- id: shadow.deactivation-unanswered
  title: Startd did not confirm the end
  category: job
  severity: info
  meaning: The shadow told the startd that the job is over, and the startd had already closed the claim.
  harmless: The job has ended or moved all the same. It needs no action.
  quiet: true
  daemon: shadow
  match: ["DCStartd::deactivateClaim: failed to read response ad"]
  examples: ["RemoteResource::killStarter(): DEACTIVATE error. DCStartd::deactivateClaim: failed to read response ad"]

- id: starter.oom-score-kept
  title: Memory priority not set
  category: host
  severity: info
  meaning: The starter could not tell the kernel to spare it when memory runs out. That takes root, outside a container.
  harmless: Jobs run all the same.
  quiet: true
  daemon: starter
  match: [{text: "Unable to write into oom_adj file for the starter", platform: linux}]
  examples: ["Unable to write into oom_adj file for the starter: (errno=13, Permission denied)"]

- id: dagman.routine-warning
  title: Routine warning of DAGMan
  category: job
  severity: info
  meaning: DAGMan notes something that is so in most workflows.
  harmless: It needs no action.
  quiet: true
  match:
    - "Warning: failed to get attribute DAGNodeName"
    - "Warning: mysin has length 0"
    - "has no assigned nodes, so the throttle setting"
  examples:
    - "Warning: failed to get attribute DAGNodeName"
    - "Warning: mysin has length 0"
    - "Warning: category tidy has no assigned nodes, so the throttle setting (4) will have no effect"

- id: trace.routine
  title: Routine detail
  category: lifecycle
  severity: info
  meaning: A line of everyday work that only has a word of complaint in it.
  harmless: It needs no action.
  quiet: true
  match:
    - "EncryptedMappingDetect: not running as root"
    - "old/unknown collectors"
    - "^Ignoring old shadow"
    - "^Last failed match"
    - "^WARNING:  Be advised:"
  examples:
    - "EncryptedMappingDetect: not running as root"
    - "ENABLE_STARTD_DAEMON_AD is AUTO, collector_list has 0 modern and 0/1 old/unknown collectors"
    - "Ignoring old shadow <192.0.2.1:9618>"
    - "Last failed match: Mon Mar  4 10:00:00 2024"
    - "WARNING:  Be advised:"
