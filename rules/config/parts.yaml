# Which settings touch which part of HTCondor, and which differences between two machines are ordinary.
# `*` stands for any text. A prefix such as `STARTD.` does not count in a setting's name.
#
#   causes      what a change of these settings can bring on
#   if_quoted   the same, but only if the evidence quotes the setting's value
#   events      the messages that the part logs when it fails
#   attributes  those of a machine's ad that belong to it
#   within      how long after an edit takes effect its first failure may come; 15m unless given
#   at_once     each job reads the settings afresh, so they count before any reload
#   restart     after a bad value the daemons may be down, or refuse to reload
#   own         each machine has its own value, so another's must not be copied
parts:
  - id: manager
    title: finding the central manager
    settings: [CONDOR_HOST, COLLECTOR_HOST, COLLECTOR_PORT]
    causes: [config.condor-host-wrong]
    if_quoted: [net.collector-unreachable, net.name-not-resolved, net.firewall-blocks-port, net.loopback-address]
    events: [name.collector-unresolved, update.failed, collector.not-contacted, config.no-collector-named]
    restart: true

  - id: updates
    title: reports to the collector
    within: 1h
    settings: [UPDATE_COLLECTOR_WITH_TCP, WANT_UDP_COMMAND_SOCKET, COLLECTOR_SOCKET_BUFSIZE, COLLECTOR_SOCKET_CACHE_SIZE,
               CLASSAD_LIFETIME, UPDATE_INTERVAL, MASTER_UPDATE_INTERVAL]
    causes: [net.udp-updates-lost]

  - id: address
    title: the machine's address
    within: 1h
    settings: [NETWORK_INTERFACE, BIND_ALL_INTERFACES, PRIVATE_NETWORK_INTERFACE, TCP_FORWARDING_HOST]
    causes: [net.loopback-address, net.wrong-interface, net.no-usable-address, net.nat-needs-ccb]
    if_quoted: [net.firewall-blocks-port, sec.host-not-allowed]
    events: [interface.*]
    restart: true
    own: true

  - id: names
    title: the machine's name
    settings: [NETWORK_HOSTNAME, NO_DNS, DEFAULT_DOMAIN_NAME]
    causes: [net.reverse-dns-mismatch, net.name-not-resolved]
    events: [name.own-unresolved, name.none-for-address, name.forward-mismatch]
    restart: true
    own: true

  - id: protocols
    title: IPv4 and IPv6
    settings: [ENABLE_IPV4, ENABLE_IPV6, PREFER_IPV4]
    causes: [net.ipv6-mismatch, net.no-usable-address]
    events: [protocol.*]
    restart: true

  - id: ports
    title: ports
    within: 1h
    settings: [USE_SHARED_PORT, SHARED_PORT_PORT, SHARED_PORT_ARGS, COLLECTOR_USES_SHARED_PORT, DAEMON_SOCKET_DIR,
               "*LOWPORT", "*HIGHPORT"]
    causes: [net.port-in-use, net.port-range-exhausted, net.shared-port-unavailable, net.firewall-blocks-port]
    events: [bind.*, shared-port.endpoint-failed, shared-port.needed]
    restart: true

  - id: broker
    title: calls through a broker
    within: 1h
    settings: [CCB_ADDRESS, PRIVATE_NETWORK_NAME]
    causes: [net.nat-needs-ccb, net.firewall-blocks-port]
    events: [ccb.*]
    restart: true

  - id: keep-alive
    title: keeping connections open
    within: 24h
    settings: [TCP_KEEPALIVE_INTERVAL, CCB_HEARTBEAT_INTERVAL, ALIVE_INTERVAL, MAX_CLAIM_ALIVES_MISSED,
               JOB_DEFAULT_LEASE_DURATION]
    causes: [net.idle-connection-dropped]
    events: ["*.lease-expired"]

  - id: time-limits
    title: time limits
    within: 24h
    settings: ["*NOT_RESPONDING_TIMEOUT", "*TIMEOUT_MULTIPLIER", SEC_*_AUTHENTICATION_TIMEOUT]
    causes: [daemon.hung, sec.auth-timeout]
    events: [master.child-killed-hung, auth.timed-out]

  - id: lists
    title: who is allowed in
    within: 24h
    settings: [ALLOW_*, DENY_*, HOSTALLOW_*, HOSTDENY_*, LEGACY_ALLOW_SEMANTICS]
    causes: [sec.host-not-allowed, sec.deny-list-refuses-all, sec.user-not-authorized]
    events: [sec.denied, sec.no-allow-entry]
    restart: true
    risk: &security This decides who may use the machine. Somebody may have made it stricter on purpose.

  - id: authentication
    title: proving identity
    within: 24h
    settings: [SEC_*_AUTHENTICATION, SEC_*_AUTHENTICATION_METHODS, SEC_ENABLE_MATCH_PASSWORD_AUTHENTICATION]
    causes: [sec.no-common-auth-method, sec.policy-mismatch, sec.user-not-mapped, sec.user-not-authorized, sec.kerberos-failed,
             sec.ssl-certificate, sec.fs-auth-failed, sec.pool-password-missing, config.hosts-disagree]
    events: [auth.failed, auth.aborted, auth.no-methods, sec.policy-invalid]
    restart: true
    risk: *security

  - id: protection
    title: protecting messages
    within: 24h
    settings: [SEC_*_ENCRYPTION, SEC_*_INTEGRITY, SEC_*_NEGOTIATION, SEC_*_CRYPTO_METHODS]
    causes: [sec.policy-mismatch, config.hosts-disagree]
    events: [sec.policies-conflict, sec.protection-missing, sec.policy-invalid]
    restart: true
    risk: *security

  - id: tokens
    title: tokens and passwords
    within: 24h
    settings: [SEC_TOKEN_*, SEC_PASSWORD_*, TRUST_DOMAIN]
    causes: [sec.token-*, sec.signing-key-missing, sec.pool-password-*, sec.secret-file-permissions]
    events: [auth.token-invalid, auth.secrets-differ, auth.secret-unsafe]
    restart: true

  - id: certificates
    title: certificates and user names
    within: 24h
    settings: [AUTH_SSL_*, SSL_SKIP_HOST_CHECK, CERTIFICATE_MAPFILE, KERBEROS_*]
    causes: [sec.ssl-certificate, sec.kerberos-failed, sec.user-not-mapped]
    events: [auth.certificate-error]
    restart: true
    risk: *security

  - id: daemons
    title: which daemons run
    settings: [DAEMON_LIST, DC_DAEMON_LIST]
    causes: [config.daemon-list-wrong, daemon.schedd-not-running]
    events: [config.daemon-unknown]
    restart: true

  - id: programs
    title: HTCondor's programs
    within: 24h
    settings: [RELEASE_DIR, BIN, SBIN, LIB, LIBEXEC, MASTER, COLLECTOR, NEGOTIATOR, SCHEDD, STARTD, STARTER, SHADOW,
               SHARED_PORT, CREDD, PROCD]
    if_quoted: [config.binary-path-wrong, host.binary-cannot-run, win.install-location, win.missing-dll, daemon.procd-failed]
    events: [config.program-unusable, config.program-not-created, config.helper-missing]
    restart: true

  - id: folders
    title: HTCondor's folders
    within: 24h
    settings: [LOCAL_DIR, LOG, SPOOL, EXECUTE, LOCK, RUN, SLOT*_EXECUTE, "*_LOG", PROCD_ADDRESS, HISTORY]
    if_quoted: [host.dir-missing, host.dir-permissions, host.disk-full, host.slow-filesystem, win.install-location,
                daemon.procd-failed]
    restart: true

  - id: sources
    title: which files are read
    settings: [LOCAL_CONFIG_FILE, LOCAL_CONFIG_DIR, REQUIRE_LOCAL_CONFIG_FILE]
    causes: [config.file-not-found]
    restart: true

  - id: slots
    title: slots
    settings: [NUM_CPUS, MEMORY, RESERVED_MEMORY, NUM_SLOTS, NUM_SLOTS_TYPE_*, SLOT_TYPE_*]
    causes: [config.slot-overcommit]
    events: [config.slot-too-large, config.slot-type-invalid]
    attributes: [PartitionableSlot]
    restart: true
    own: true

  - id: start
    title: which jobs the machine takes
    within: 24h
    settings: [START, IS_OWNER]
    causes: [config.start-policy-refuses]
    events: [config.start-refused, config.policy-unusable]
    attributes: [Start, Requirements, IsOwner]
    risk: Somebody may have closed the machine on purpose.

  - id: eviction
    title: when jobs are evicted
    within: 24h
    settings: [PREEMPT, WANT_HOLD, SUSPEND, PREEMPTION_REQUIREMENTS, NEGOTIATOR_CONSIDER_PREEMPTION, RANK]
    causes: [job.preempted]
    attributes: [Rank]

  - id: job-start
    title: starting jobs
    within: 24h
    settings: [USER_JOB_WRAPPER, STARTER_JOB_ENVIRONMENT, JOB_INHERITS_STARTER_ENVIRONMENT, MOUNT_UNDER_SCRATCH,
               STARTER_RLIMIT_AS, NAMED_CHROOT, USE_PID_NAMESPACES, "*_HOOK_*"]
    causes: [host.fails-jobs, job.software-missing, job.environment-conflict]
    if_quoted: [job.exec-format, job.exec-permission, job.executable-missing]
    events: [starter.job-not-started]
    at_once: true

  - id: containers
    title: containers
    within: 24h
    settings: [DOCKER, DOCKER_*, SINGULARITY, SINGULARITY_*]
    causes: [job.container-failed, host.fails-jobs]
    attributes: [HasDocker, HasSingularity, HasContainer]
    at_once: true

  - id: limits
    title: limits on jobs
    within: 24h
    settings: [BASE_CGROUP, CGROUP_MEMORY_LIMIT_POLICY]
    causes: [host.cgroup-failed, job.memory-exceeded]
    at_once: true

  - id: transfer
    title: file transfer
    within: 24h
    settings: [FILETRANSFER_PLUGINS, ENABLE_URL_TRANSFERS, MAX_TRANSFER_*_MB]
    causes: [job.transfer-plugin-failed, job.transfer-limit-exceeded]
    attributes: [HasFileTransfer, HasFileTransferPluginMethods]
    at_once: true

  - id: accounts
    title: the accounts of jobs
    within: 24h
    settings: [UID_DOMAIN, TRUST_UID_DOMAIN, SOFT_UID_DOMAIN, SLOT*_USER, DYNAMIC_RUN_ACCOUNT_LOCAL_GROUP, CONDOR_IDS]
    causes: [config.uid-domain-mismatch, config.condor-ids-missing, win.slot-user-account, win.logon-right-missing]
    events: [config.domain-not-trusted]
    attributes: [UidDomain]
    at_once: true

  - id: shared-files
    title: shared file systems
    within: 24h
    settings: [FILESYSTEM_DOMAIN]
    causes: [config.filesystem-domain-mismatch, job.iwd-inaccessible]
    attributes: [FileSystemDomain]

  - id: abilities
    title: what the machine offers
    settings: [STARTD_ATTRS, STARTD_CRON_JOBLIST, JAVA]
    attributes: [Has*, Arch, OpSys, OpSysAndVer]

  - id: credd
    title: Windows passwords
    within: 24h
    settings: [CREDD_HOST, CREDD_CACHE_LOCALLY, STARTER_ALLOW_RUNAS_OWNER]
    causes: [win.credd-*, win.credential-not-stored, config.hosts-disagree]
    events: [credd.*]
    attributes: [LocalCredd, HasWindowsRunAsOwner]

  - id: queue
    title: the rules of the queue
    within: 24h
    settings: [SYSTEM_PERIODIC_HOLD*, SYSTEM_PERIODIC_REMOVE*]
    causes: [job.policy-hold]

  - id: submission
    title: which jobs may be submitted
    within: 24h
    settings: [MAX_JOBS_SUBMITTED, MAX_JOBS_PER_*, SUBMIT_REQUIREMENT_*]
    causes: [config.queue-limit-reached, job.site-rule-refused]

  - id: reserves
    title: what is kept in reserve
    within: 24h
    settings: [RESERVED_SWAP, "*MAX_FILE_DESCRIPTORS"]
    causes: [host.fd-limit]
    events: [host.swap-reserve]

# What any two sound machines differ in. So is a value that differs only in the machine's own name or address.
ordinary:
  settings: [NUM_CPUS, MEMORY, DISK, RESERVED_MEMORY, RESERVED_DISK, NUM_SLOTS, NUM_SLOTS_TYPE_*, SLOT_TYPE_*,
             COUNT_HYPERTHREAD_CPUS, MACHINE_RESOURCE_*, DETECTED_*, "*_DEBUG", MAX_*_LOG, STARTD_NAME, SCHEDD_NAME,
             MASTER_NAME, COLLECTOR_NAME, CONDOR_ADMIN, HOSTNAME, FULL_HOSTNAME, IP*_ADDRESS, PID, PPID, UTSNAME_*]
  attributes: [Name, Machine, "*Address*", "*IpAddr*", "*Time*", "*Clock*", "*Load*", "*Idle", "*Memory*", "*Disk*", "*Cpus*",
               "*Swap*", Mips, KFlops, Total*, Detected*, Recent*, Monitor*, DaemonCore*, Update*, Last*, Entered*, Child*,
               Num*, Job*, Slot*, Expected*, Authenticat*, Activity, State, CurrentRank, Cpu*, "*Utsname*", "*Stats*",
               "*Bytes*", "*Avg*", "*Requests", "*Date", Remote*, Public*, Client*, Accounting*, GlobalJobId]
  # Those that a sound machine logs now and then.
  events: [daemon.exited, shadow.exited, schedd.shadow-exited, job.evicted, shadow.job-evicted, evict.by-claim,
           match.rejected, log.rotation-failed]
