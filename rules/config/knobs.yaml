# The settings that rules read and fixes change. Defaults come from HTCondor's table of built-in values at each release
# since 7.6. Names, and defaults that are only in code, come from eleven versions between 6.8.4 and 25.14.
#   help            one line for the user
#   type            string (the default, not checked), bool, int, number, expression, list, path, host, or choice with `choices`
#   lenient         some versions read only the first letter of this boolean
#   since, until    the first version that has it, and the first known to ignore it; `replacement` is what to use then
#   apply           reconfig (the default) or restart. In doubt it is restart, which always works
#   reconfig_since  before this version, a change needs a restart all the same
#   needs           other knobs that a fix must set with it, each with the first version in which it need not
#   default         and `windows`, where it differs there
# A default is one value, or a map from the first version that has it to the value. "?" is a default not recorded here.
format: 1

placeholders:
  SUBSYS: >
    MASTER COLLECTOR NEGOTIATOR SCHEDD SHADOW STARTD STARTER SHARED_PORT CREDD KBDD PROCD GRIDMANAGER HAD REPLICATION
    JOB_ROUTER ROOSTER DEFRAG GANGLIAD DAGMAN TOOL SUBMIT
  LEVEL: READ WRITE ADMINISTRATOR CONFIG DAEMON NEGOTIATOR ADVERTISE_MASTER ADVERTISE_STARTD ADVERTISE_SCHEDD CLIENT
  CONTEXT: >
    DEFAULT CLIENT READ WRITE ADMINISTRATOR OWNER CONFIG DAEMON NEGOTIATOR ADVERTISE_MASTER ADVERTISE_STARTD
    ADVERTISE_SCHEDD
  # The subsystems that have a macro such as IsSchedd.
  ASKABLE: MASTER COLLECTOR NEGOTIATOR SCHEDD STARTD STARTER SHADOW TOOL SUBMIT
  # Found out from the machine. A file can replace these, except the reimposed ones.
  DETECTED: >
    ARCH CONDOR_PLATFORM CONDOR_VERSION CONDORISADMIN CONFIG_ROOT DETECTED_CORES DETECTED_CPUS DETECTED_CPUS_LIMIT
    DETECTED_MEMORY DETECTED_PHYSICAL_CPUS FULL_HOSTNAME HOSTNAME IP_ADDRESS IP_ADDRESS_IS_IPV6 IPV4_ADDRESS
    IPV6_ADDRESS ISWINDOWS LOCALNAME OPSYS OPSYS_AND_VER OPSYS_VER OPSYSANDVER OPSYSLEGACY OPSYSLONGNAME
    OPSYSMAJORVER OPSYSNAME OPSYSSHORTNAME OPSYSVER PERL PID PPID PYTHON3 REAL_GID REAL_UID TILDE UNAME_ARCH UNAME_OPSYS
    USERNAME UTSNAME_MACHINE UTSNAME_NODENAME UTSNAME_RELEASE UTSNAME_SYSNAME UTSNAME_VERSION
  REIMPOSED: HOSTNAME FULL_HOSTNAME IP_ADDRESS IPV4_ADDRESS IPV6_ADDRESS

# Knobs whose names are built from parts. <N> is a number. An entry under `knobs` comes first.
families:
  ALLOW_<LEVEL>: {type: list, help: Who may send commands of this level.}
  DENY_<LEVEL>: {type: list, help: "Who may not send commands of this level, whatever the ALLOW setting says."}
  ALLOW_<LEVEL>_<SUBSYS>: {type: list, help: Replaces the plain ALLOW setting for one daemon.}
  DENY_<LEVEL>_<SUBSYS>: {type: list, help: Replaces the plain DENY setting for one daemon.}
  SEC_<CONTEXT>_AUTHENTICATION:
    help: Whether the other side must prove who it is.
    type: choice
    choices: &levels [REQUIRED, PREFERRED, OPTIONAL, NEVER]
  SEC_<CONTEXT>_ENCRYPTION: {type: choice, choices: *levels, help: Whether messages are encrypted.}
  SEC_<CONTEXT>_INTEGRITY: {type: choice, choices: *levels, help: Whether messages are checked for tampering.}
  SEC_<CONTEXT>_NEGOTIATION: {type: choice, choices: *levels, help: Whether the two sides agree on security at all.}
  SEC_<CONTEXT>_AUTHENTICATION_METHODS: {type: list, help: "The ways of proving identity that are tried, in order."}
  SEC_<CONTEXT>_CRYPTO_METHODS: {type: list, help: "The ciphers that are offered, in order."}
  SEC_<CONTEXT>_AUTHENTICATION_TIMEOUT: {type: int, default: "?", help: Seconds that proving identity may take.}
  SEC_<CONTEXT>_SESSION_DURATION: {type: int, help: Seconds that a security session lasts.}
  SEC_<CONTEXT>_SESSION_LEASE: {type: int, help: Seconds that an unused security session lasts.}
  <SUBSYS>_DEBUG: {type: list, default: "", help: "What this daemon logs in addition, such as D_FULLDEBUG."}
  <SUBSYS>_LOG: {type: path, default: "?", help: This daemon's log.}
  MAX_<SUBSYS>_LOG: {default: "?", help: The size at which this daemon's log is rotated.}
  MAX_NUM_<SUBSYS>_LOG: {type: int, since: 7.5.3, default: 1, help: How many rotated logs of this daemon are kept.}
  <SUBSYS>_NOT_RESPONDING_TIMEOUT: {type: int, help: Seconds of silence after which this daemon is killed as hung.}
  <SUBSYS>_TIMEOUT_MULTIPLIER: {type: int, help: A factor on this daemon's network time limits.}
  <SUBSYS>_MAX_FILE_DESCRIPTORS:
    help: How many files and connections this daemon may have open.
    type: int
    apply: restart
    default: "?"
  SLOT_TYPE_<N>: {since: 6.9.3, apply: restart, help: The share of the machine that a slot of this type gets.}
  SLOT_TYPE_<N>_PARTITIONABLE: {type: bool, apply: restart, help: Whether slots of this type are divided to fit jobs.}
  NUM_SLOTS_TYPE_<N>: {type: int, since: 6.9.3, apply: restart, help: How many slots of this type there are.}
  SLOT<N>_USER: {apply: restart, help: The account under which this slot's jobs run.}
  SLOT<N>_EXECUTE: {type: path, apply: restart, help: The folder in which this slot's jobs run.}

knobs:


  # Finding the pool
  CONDOR_HOST:
    help: The central manager. Other settings refer to it.
    type: host
  COLLECTOR_HOST:
    help: Where the collector listens, as host or host:port.
    type: host
    default: $(CONDOR_HOST)
  COLLECTOR_PORT:
    help: The collector's port when COLLECTOR_HOST names none.
    type: int
    apply: restart
    default: 9618
  COLLECTOR_NAME:
    help: A label for the pool.
    default: {0: "?", 8.1.6: My Pool - $(CONDOR_HOST)}
  NEGOTIATOR_HOST:
    help: Where the negotiator runs. Normally unset, because the collector knows.
    type: host
  CONDOR_VIEW_HOST:
    help: A second collector that gets a copy of the updates.
    type: host
  SCHEDD_HOST:
    help: The submit machine that tools talk to, if not this one.
    type: host
  SCHEDD_NAME:
    help: The name under which the schedd appears in the pool.
    apply: restart
  FLOCK_TO:
    help: Central managers of other pools that may run this machine's jobs.
    type: list
    default: ""
  FLOCK_FROM:
    help: Submit machines of other pools that may send jobs here.
    type: list
    default: ""
  FLOCK_COLLECTOR_HOSTS:
    help: Collectors that the schedd reports to when it flocks.
    type: list
    default: {7.6.0: $(FLOCK_TO)}
  FLOCK_NEGOTIATOR_HOSTS:
    help: Negotiators of other pools that the schedd answers.
    type: list
    default: {7.6.0: $(FLOCK_TO)}
  DAEMON_LIST:
    help: The daemons that the master starts on this machine.
    type: list
    reconfig_since: 7.5.3
    default: {7.6.0: "MASTER, STARTD, SCHEDD", 8.1.6: MASTER}
  DC_DAEMON_LIST:
    help: The programs that the master treats as HTCondor daemons.
    type: list
    apply: restart
  CONDOR_ADMIN:
    help: The address that gets mail about trouble.
    default: {0: "?", 8.1.6: root@$(FULL_HOSTNAME)}
  MAIL:
    help: The program that sends mail.
    type: path
    default: {0: "?", 8.1.6: /bin/mail, 9.2.0: /usr/bin/mail}
    windows: {0: "?", 8.1.6: $(BIN)\condor_mail.exe}
  SMTP_SERVER:
    help: The mail server that Windows machines send through.
    type: host

  # Network
  NETWORK_INTERFACE:
    help: The address or adapter that the daemons advertise.
    type: host
    apply: restart
    default: "*"
  NETWORK_HOSTNAME:
    help: The name that this machine goes by, in place of the detected one.
    type: host
    since: 8.2.3
    apply: restart
  BIND_ALL_INTERFACES:
    help: Whether daemons listen on every adapter.
    type: bool
    lenient: true
    apply: restart
    default: {0: false, 7.1.1: true}
  ENABLE_IPV4:
    help: "Whether IPv4 is used: true, false or auto."
    apply: restart
    default: {8.1.6: true, 8.5.3: auto}
  ENABLE_IPV6:
    help: "Whether IPv6 is used: true, false or auto."
    apply: restart
    default: {7.8.2: false, 8.5.3: auto}
  PREFER_IPV4:
    help: Whether IPv4 is tried first when both kinds of address exist.
    type: bool
    since: 8.5.3
    apply: restart
    default: true
  NO_DNS:
    help: Whether host names are made up from addresses, without a name server.
    type: bool
    lenient: true
    apply: restart
    default: false
  DEFAULT_DOMAIN_NAME:
    help: The domain added to a host name that has none.
    type: host
    apply: restart
  USE_SHARED_PORT:
    help: Whether all daemons of a machine are reached through one port.
    type: bool
    since: 7.5.0
    needs: {DAEMON_LIST: 8.1.1, SHARED_PORT_ARGS: 8.3.1}  # or its daemon is not started, or takes a random port
    apply: restart
    default: {0: false, 8.5.1: true}
  COLLECTOR_USES_SHARED_PORT:
    help: Whether the collector sits behind the shared port too.
    type: bool
    apply: restart
    default: {8.3.1: true}
  SHARED_PORT_PORT:
    help: The port that the daemons share.
    type: int
    since: 8.3.1
    apply: restart
    default: $(COLLECTOR_PORT)
  SHARED_PORT_ARGS:
    help: Arguments for the shared port daemon, such as -p 9618.
    apply: restart
  SHARED_PORT_MAX_WORKERS:
    help: How many connections the shared port daemon hands over at once.
    type: int
    default: {7.8.2: 50}
  DAEMON_SOCKET_DIR:
    help: Where daemons keep the sockets that the shared port daemon uses.
    type: path
    since: 7.5.0
    apply: restart
    default: {0: $(LOCK)/daemon_sock, 8.3.1: auto}
  LOWPORT:
    help: The lowest port that daemons use.
    type: int
    apply: restart
  HIGHPORT:
    help: The highest port that daemons use.
    type: int
    apply: restart
  IN_LOWPORT:
    help: The lowest port that daemons listen on.
    type: int
    apply: restart
  IN_HIGHPORT:
    help: The highest port that daemons listen on.
    type: int
    apply: restart
  OUT_LOWPORT:
    help: The lowest port that daemons connect from.
    type: int
    apply: restart
  OUT_HIGHPORT:
    help: The highest port that daemons connect from.
    type: int
    apply: restart
  CCB_ADDRESS:
    help: The broker through which a machine behind NAT or a firewall is reached.
    type: host
  CCB_HEARTBEAT_INTERVAL:
    help: Seconds between signs of life to the connection broker.
    type: int
    since: 7.5.0
    default: {0: 1200, 8.1.4: 300}
  PRIVATE_NETWORK_NAME:
    help: Machines with the same value connect to each other directly.
    type: host
    default: {8.3.7: $(FULL_HOSTNAME)}
  PRIVATE_NETWORK_INTERFACE:
    help: The address used inside the private network.
    type: host
    apply: restart
  TCP_FORWARDING_HOST:
    help: The public address that forwards ports to this machine.
    type: host
    apply: restart
  TCP_KEEPALIVE_INTERVAL:
    help: Seconds of silence before a connection is probed, which also keeps firewalls from dropping it.
    type: int
    since: 8.1.4
    default: 360
  UPDATE_COLLECTOR_WITH_TCP:
    help: Whether updates go to the collector by TCP and not UDP.
    type: bool
    default: {0: false, 8.3.7: true}
  WANT_UDP_COMMAND_SOCKET:
    help: Whether daemons accept commands by UDP.
    type: bool
    apply: restart
    default: {7.0.0: true}
  COLLECTOR_SOCKET_CACHE_SIZE:
    help: How many TCP connections for updates the collector keeps open.
    type: int
    until: 7.5.0
  COLLECTOR_SOCKET_BUFSIZE:
    help: Bytes of buffer for updates that arrive by UDP.
    type: int
    apply: restart
    default: {8.2.2: 10000*1024}
  COLLECTOR_QUERY_WORKERS:
    help: How many queries the collector answers at once.
    type: int
    default: {7.0.0: 0, 7.2.4: 2, 8.7.1: 4}
  SOCKET_LISTEN_BACKLOG:
    help: How many connections may wait to be accepted.
    type: int
    apply: restart
    default: {8.2.0: 500, 23.0.0: 4096}
  MAX_FILE_DESCRIPTORS:
    help: How many files and connections a daemon may have open.
    type: int
    apply: restart

  # Timers
  UPDATE_INTERVAL:
    help: Seconds between the startd's reports to the collector.
    type: int
    default: 300
  MASTER_UPDATE_INTERVAL:
    help: Seconds between the master's reports to the collector.
    type: int
    default: {7.6.0: 300}
  SCHEDD_INTERVAL:
    help: Seconds between the schedd's reports to the collector.
    type: int
    default: 300
  CLASSAD_LIFETIME:
    help: Seconds after which the collector forgets a silent machine.
    type: int
    default: 900
  NEGOTIATOR_INTERVAL:
    help: Seconds between rounds of matchmaking.
    type: int
    default: {0: 300, 7.8.2: 60}
  NEGOTIATOR_CYCLE_DELAY:
    help: The shortest pause, in seconds, between rounds of matchmaking.
    type: int
    default: 20
  NEGOTIATOR_TIMEOUT:
    help: Seconds that the negotiator waits for a schedd or startd.
    type: int
    default: {0: 20, 7.6.0: 30}
  ALIVE_INTERVAL:
    help: Seconds between the messages that keep a claim alive.
    type: int
    default: 300
  MAX_CLAIM_ALIVES_MISSED:
    help: How many such messages may be lost before the claim ends.
    type: int
    default: 6
  STARTD_SENDS_ALIVES:
    help: Whether the execute machine, not the submit machine, keeps the claim alive.
    default: {0: "?", 8.1.6: peer, 25.4.0: ""}
  JOB_DEFAULT_LEASE_DURATION:
    help: Seconds that a job runs on without contact to its submit machine.
    type: expression
    since: 8.7.6
    default: 2400
  MATCH_TIMEOUT:
    help: Seconds that a matched slot waits to be claimed.
    type: int
    default: {7.0.0: 120}
  REQUEST_CLAIM_TIMEOUT:
    help: Seconds that the schedd waits for a slot to accept a claim.
    type: int
    default: {7.0.0: 1800}
  CLAIM_WORKLIFE:
    help: Seconds during which a claim takes further jobs.
    type: int
    default: {8.1.5: 3600, 8.2.0: 1200}
  NOT_RESPONDING_TIMEOUT:
    help: Seconds of silence after which a daemon is taken for hung and killed.
    type: int
    default: 3600
  NOT_RESPONDING_WANT_CORE:
    help: Whether a hung daemon is made to leave a core file.
    type: bool
    default: {7.2.4: false}
  TIMEOUT_MULTIPLIER:
    help: A factor on all network time limits.
    type: int
    default: {7.8.2: 0}
  QUERY_TIMEOUT:
    help: Seconds that a query to the collector may take.
    type: int
    default: {7.0.0: 60}
  Q_QUERY_TIMEOUT:
    help: Seconds that condor_q waits for the schedd.
    type: int
    default: {7.6.0: 20}
  STARTER_UPDATE_INTERVAL:
    help: Seconds between the starter's reports on its job.
    type: int
    default: {7.0.0: 300}
  PERIODIC_EXPR_INTERVAL:
    help: Seconds between checks of the periodic hold, release and remove rules.
    type: int
    default: {0: 300, 8.6.2: 60, 8.7.0: 300, 8.7.1: 60}
  POLLING_INTERVAL:
    help: Seconds between checks of a busy slot's policy.
    type: int
    default: {7.0.0: 5}
  MASTER_BACKOFF_CONSTANT:
    help: Seconds that the master waits at least before it restarts a daemon.
    type: int
    default: {7.0.0: 9}
  MASTER_BACKOFF_FACTOR:
    help: How fast that wait grows with each failure.
    type: number
    default: {7.0.0: 2.0}
  MASTER_BACKOFF_CEILING:
    help: Seconds that the master waits at most before it restarts a daemon.
    type: int
    default: {7.0.0: 3600}
  MASTER_CHECK_NEW_EXEC_INTERVAL:
    help: Seconds between the master's checks for changed programs.
    type: int
    default: {7.6.0: 300}
  MASTER_NEW_BINARY_RESTART:
    help: How the master restarts when its program has changed.
    default: {0: "?", 8.1.6: GRACEFUL}
  SHUTDOWN_GRACEFUL_TIMEOUT:
    help: Seconds that a graceful shutdown may take.
    type: int
  MAX_TIME_SKIP:
    help: Seconds that the clock may jump before daemons react.
    type: int
    default: {8.4.7: 1200}

  # Security
  ALLOW_OWNER:
    help: Who may send a machine owner's commands. ALLOW_ADMINISTRATOR has taken over.
    type: list
    until: 9.9.0
  HOSTALLOW_READ:
    help: The old name of ALLOW_READ.
    type: list
    until: 8.9.1
    replacement: ALLOW_READ
  HOSTALLOW_WRITE:
    help: The old name of ALLOW_WRITE.
    type: list
    until: 8.9.1
    replacement: ALLOW_WRITE
  HOSTALLOW_ADMINISTRATOR:
    help: The old name of ALLOW_ADMINISTRATOR.
    type: list
    until: 8.9.1
    replacement: ALLOW_ADMINISTRATOR
  HOSTALLOW_NEGOTIATOR:
    help: The old name of ALLOW_NEGOTIATOR.
    type: list
    until: 8.9.1
    replacement: ALLOW_NEGOTIATOR
  HOSTALLOW_DAEMON:
    help: The old name of ALLOW_DAEMON.
    type: list
    until: 8.9.1
    replacement: ALLOW_DAEMON
  HOSTALLOW_CONFIG:
    help: The old name of ALLOW_CONFIG.
    type: list
    until: 8.9.1
    replacement: ALLOW_CONFIG
  HOSTALLOW_OWNER:
    help: The old name of ALLOW_ADMINISTRATOR.
    type: list
    until: 8.9.1
    replacement: ALLOW_ADMINISTRATOR
  HOSTALLOW_READ_COLLECTOR:
    help: The old name of ALLOW_READ_COLLECTOR.
    type: list
    until: 8.9.1
    replacement: ALLOW_READ_COLLECTOR
  HOSTALLOW_READ_STARTD:
    help: The old name of ALLOW_READ_STARTD.
    type: list
    until: 8.9.1
    replacement: ALLOW_READ_STARTD
  HOSTALLOW_WRITE_COLLECTOR:
    help: The old name of ALLOW_WRITE_COLLECTOR.
    type: list
    until: 8.9.1
    replacement: ALLOW_WRITE_COLLECTOR
  HOSTALLOW_WRITE_STARTD:
    help: The old name of ALLOW_WRITE_STARTD.
    type: list
    until: 8.9.1
    replacement: ALLOW_WRITE_STARTD
  HOSTALLOW_NEGOTIATOR_SCHEDD:
    help: The old name of ALLOW_NEGOTIATOR_SCHEDD.
    type: list
    until: 8.9.1
    replacement: ALLOW_NEGOTIATOR_SCHEDD
  HOSTDENY_READ:
    help: The old name of DENY_READ.
    type: list
    until: 8.9.1
    replacement: DENY_READ
  HOSTDENY_WRITE:
    help: The old name of DENY_WRITE.
    type: list
    until: 8.9.1
    replacement: DENY_WRITE
  HOSTDENY_ADMINISTRATOR:
    help: The old name of DENY_ADMINISTRATOR.
    type: list
    until: 8.9.1
    replacement: DENY_ADMINISTRATOR
  HOSTDENY_NEGOTIATOR:
    help: The old name of DENY_NEGOTIATOR.
    type: list
    until: 8.9.1
    replacement: DENY_NEGOTIATOR
  HOSTDENY_DAEMON:
    help: The old name of DENY_DAEMON.
    type: list
    until: 8.9.1
    replacement: DENY_DAEMON
  HOSTDENY_CONFIG:
    help: The old name of DENY_CONFIG.
    type: list
    until: 8.9.1
    replacement: DENY_CONFIG
  HOSTDENY_OWNER:
    help: The old name of DENY_ADMINISTRATOR.
    type: list
    until: 8.9.1
    replacement: DENY_ADMINISTRATOR
  LEGACY_ALLOW_SEMANTICS:
    help: Whether ALLOW_DAEMON falls back to ALLOW_WRITE, as it did up to 8.8.
    type: bool
    since: 8.9.13
    default: false
  SEC_DEFAULT_AUTHENTICATION_METHODS:
    help: The ways of proving identity that are tried, in order.
    type: list
    default: {0: "?", 23.0.0: "FS,IDTOKENS,KERBEROS,SCITOKENS,SSL"}
    windows: "?"
  SEC_DEFAULT_CRYPTO_METHODS:
    help: The ciphers that are offered, in order.
    type: list
    default: "?"
  SEC_PASSWORD_FILE:
    help: The file that holds the pool password.
    type: path
    default: {8.9.3: $(SEC_PASSWORD_DIRECTORY)/POOL}
    windows: {8.9.3: $(SEC_PASSWORD_DIRECTORY)/POOL, 8.9.12: ""}
  SEC_PASSWORD_DIRECTORY:
    help: The folder of the keys that sign tokens.
    type: path
    default: {8.9.2: /etc/condor/passwords.d, 23.6.1: $(ETC)/passwords.d}
    windows: {8.9.12: $(RELEASE_DIR)\tokens.sk}
  SEC_TOKEN_SYSTEM_DIRECTORY:
    help: The folder of the daemons' tokens.
    type: path
    default: {8.9.2: /etc/condor/tokens.d, 23.6.1: $(ETC)/tokens.d}
    windows: {9.0.1: $(RELEASE_DIR)\tokens.d}
  SEC_TOKEN_DIRECTORY:
    help: The folder of a user's tokens.
    type: path
  SEC_TOKEN_POOL_SIGNING_KEY_FILE:
    help: The file of the pool's signing key.
    type: path
    default: {8.9.12: $(SEC_PASSWORD_DIRECTORY)/POOL, 8.9.13: $(SEC_PASSWORD_FILE)}
    windows: {8.9.12: $(RELEASE_DIR)\tokens.sk\POOL}
  SEC_TOKEN_ISSUER_KEY:
    help: The name of the key that signs new tokens.
    default: {8.9.2: POOL}
  TRUST_DOMAIN:
    help: The issuer that a token must name to be accepted here.
    type: host
    default: {8.9.2: $(COLLECTOR_HOST), 10.0.0: $(UID_DOMAIN)}
  SEC_ENABLE_MATCH_PASSWORD_AUTHENTICATION:
    help: Whether a match lets submit and execute machine trust each other.
    type: bool
    since: 7.1.3
    default: {0: false, 8.3.6: true}
  SEC_INVALIDATE_SESSIONS_VIA_TCP:
    help: Whether the notice that a session has ended goes by TCP.
    type: bool
    default: {7.2.4: true}
  CERTIFICATE_MAPFILE:
    help: The file that maps proven identities to user names.
    type: path
  AUTH_SSL_CLIENT_CAFILE:
    help: The authorities that a client trusts.
    type: path
    default: {8.9.3: /etc/pki/tls/certs/ca-bundle.crt, 23.2.0: ""}
  AUTH_SSL_SERVER_CAFILE:
    help: The authorities that a server trusts.
    type: path
    default: {8.9.3: /etc/pki/tls/certs/ca-bundle.crt, 23.2.0: ""}
  AUTH_SSL_SERVER_CERTFILE:
    help: The certificate that daemons present.
    type: path
    default:
      8.9.3: /etc/pki/tls/certs/localhost.crt
      10.3.0: "/etc/pki/tls/certs/localhost.crt,$(AUTH_SSL_AUTOGENERATE_CERTFILE)"
  AUTH_SSL_SERVER_KEYFILE:
    help: The private key of that certificate.
    type: path
    default:
      8.9.3: /etc/pki/tls/private/localhost.key
      10.3.0: "/etc/pki/tls/private/localhost.key,$(AUTH_SSL_AUTOGENERATE_KEYFILE)"
  SSL_SKIP_HOST_CHECK:
    help: Whether a certificate for another host name is accepted.
    type: bool
    default: {8.9.2: false}
  KERBEROS_MAP_FILE:
    help: The file that maps Kerberos realms to domains.
    type: path
  KERBEROS_SERVER_KEYTAB:
    help: The daemons' Kerberos key file.
    type: path
  FS_REMOTE_DIR:
    help: The shared folder used by FS_REMOTE authentication.
    type: path
  QUEUE_SUPER_USERS:
    help: Users who may change anyone's jobs.
    type: list
    default: {0: "?", 8.1.6: "root, condor"}
    windows: {0: "?", 8.1.6: "condor, SYSTEM"}
  QUEUE_ALL_USERS_TRUSTED:
    help: Whether every user may change anyone's jobs.
    type: bool
    default: false
  ENABLE_RUNTIME_CONFIG:
    help: Whether condor_config_val -rset is accepted.
    type: bool
    apply: restart
    default: false
  ENABLE_PERSISTENT_CONFIG:
    help: Whether condor_config_val -set is accepted.
    type: bool
    apply: restart
    default: false

  # Accounts
  UID_DOMAIN:
    help: Machines with the same value have the same user accounts.
    type: host
    default: $(FULL_HOSTNAME)
  FILESYSTEM_DOMAIN:
    help: Machines with the same value see the same files.
    type: host
    default: $(FULL_HOSTNAME)
  TRUST_UID_DOMAIN:
    help: Whether a submit machine's UID_DOMAIN is believed even if its name is not in it.
    type: bool
    lenient: true
    default: false
  SOFT_UID_DOMAIN:
    help: Whether a job may run under a user id that has no account here.
    type: bool
    lenient: true
    default: false
  CONDOR_IDS:
    help: The user and group id that daemons work as, written uid.gid.
    apply: restart
  CREDD_HOST:
    help: The machine that stores Windows passwords for the pool.
    type: host
  CREDD_CACHE_LOCALLY:
    help: Whether a fetched Windows password is kept on this machine.
    type: bool
    default: false
  STARTER_ALLOW_RUNAS_OWNER:
    help: Whether jobs may run under their owner's account.
    type: bool
    default: true
    windows: false
  DYNAMIC_RUN_ACCOUNT_LOCAL_GROUP:
    help: The Windows group of the accounts that jobs run under.
    since: 8.0.4
  DEDICATED_EXECUTE_ACCOUNT_REGEXP:
    help: Accounts that run nothing but jobs.
  ADD_WINDOWS_FIREWALL_EXCEPTION:
    help: Whether the master opens the Windows firewall for the daemons.
    type: bool
    apply: restart
    default: {0: true, 8.8.2: $(CondorIsAdmin), 8.9.0: true, 8.9.1: $(CondorIsAdmin)}
  USE_VISIBLE_DESKTOP:
    help: Whether Windows jobs show their windows on the user's desktop.
    type: bool
    lenient: true
    default: {7.8.2: false}

  # Policy
  START:
    help: When a slot accepts a job.
    type: expression
    default: {0: "?", 8.1.6: True}
  SUSPEND:
    help: When a running job is paused.
    type: expression
    default: {0: "?", 8.1.6: False}
  CONTINUE:
    help: When a paused job goes on.
    type: expression
    default: {0: "?", 8.1.6: True}
  PREEMPT:
    help: When a job is evicted.
    type: expression
    default: {0: "?", 8.1.6: False}
  KILL:
    help: When a job that is being evicted is killed at once.
    type: expression
    default: {0: "?", 8.1.6: False}
  WANT_SUSPEND:
    help: Whether pausing is tried before evicting.
    type: expression
    default: {0: "?", 8.1.6: False}
  WANT_VACATE:
    help: Whether an evicted job gets time to finish up.
    type: expression
    default: {0: "?", 8.1.6: False, 8.3.7: True}
  WANT_HOLD:
    help: When the execute machine puts a job on hold.
    type: expression
  IS_OWNER:
    help: When a slot shows the state Owner.
    type: expression
    default: {8.2.8: "(START =?= False)", 8.7.6: False}
  RANK:
    help: Which jobs this machine prefers; a better one evicts a worse.
    type: expression
  MAXJOBRETIREMENTTIME:
    help: Seconds that a job may run before an eviction takes effect.
    type: expression
  MachineMaxVacateTime:
    help: Seconds that an evicted job gets to finish up.
    type: expression
    default: {0: "?", 8.1.6: $(MaxVacateTime)}
  PREEMPTION_REQUIREMENTS:
    help: When a user with better priority may evict another's job.
    type: expression
    default: {0: "?", 8.1.6: False}
  PREEMPTION_RANK:
    help: Which job is evicted first for a user with better priority.
    type: expression
    default:
      0: "?"
      8.2.0: "(RemoteUserPrio * 1000000) - ifThenElse(isUndefined(TotalJobRuntime), 0, TotalJobRuntime)"
  NEGOTIATOR_CONSIDER_PREEMPTION:
    help: Whether matchmaking looks at busy slots.
    type: bool
    default: true
  NEGOTIATOR_PRE_JOB_RANK:
    help: Orders slots before the job's own rank does.
    type: expression
    default:
      0: "?"
      8.1.6: "RemoteOwner =?= UNDEFINED"
      8.2.0: "(10000000 * My.Rank) + (1000000 * (RemoteOwner =?= UNDEFINED)) - (100000 * Cpus) - Memory"
  NEGOTIATOR_POST_JOB_RANK:
    help: Orders slots that the job ranks alike.
    type: expression
    default:
      0: "?"
      8.1.6: "(RemoteOwner =?= UNDEFINED) * (ifthenElse(isUndefined(KFlops), 1000, Kflops) - SlotID - 1.0e10*(Offline=?=True))"
  PRIORITY_HALFLIFE:
    help: Seconds after which past use counts half for a user's priority.
    type: number
    default: {7.7.1: 86400}
  DEFAULT_PRIO_FACTOR:
    help: The priority factor of a new user.
    type: number
    default: {8.1.6: 1000}
  GROUP_NAMES:
    help: The accounting groups.
    type: list
  GROUP_ACCEPT_SURPLUS:
    help: Whether groups may use quota that others leave.
    type: bool
    default: {7.6.0: false}
  CONCURRENCY_LIMIT_DEFAULT:
    help: The size of a concurrency limit that has no setting of its own.
    type: number
    default: {7.6.0: 2308032}
  SYSTEM_PERIODIC_HOLD:
    help: When the schedd puts any job on hold.
    type: expression
  SYSTEM_PERIODIC_RELEASE:
    help: When the schedd releases any held job.
    type: expression
  SYSTEM_PERIODIC_REMOVE:
    help: When the schedd removes any job.
    type: expression
  START_LOCAL_UNIVERSE:
    help: When a local universe job may start.
    type: expression
    default: {7.6.0: "TotalLocalJobsRunning < 200"}
  START_SCHEDULER_UNIVERSE:
    help: When a scheduler universe job, such as DAGMan, may start.
    type: expression
    default: {7.6.0: "TotalSchedulerJobsRunning < 200", 8.7.10: "TotalSchedulerJobsRunning < 500"}
  APPEND_REQUIREMENTS:
    help: A condition added to every job's requirements.
    type: expression
  SUBMIT_REQUIREMENT_NAMES:
    help: The checks that a job must pass to be submitted.
    type: list
  JOB_TRANSFORM_NAMES:
    help: The changes made to every job as it is submitted.
    type: list
  DedicatedScheduler:
    help: The schedd that may run parallel jobs on this machine.
    type: expression
  RUNBENCHMARKS:
    help: When the startd measures the machine's speed.
    type: expression
    default: {0: "?", 8.1.6: "LastBenchmark == 0"}

  # Slots and resources
  NUM_CPUS:
    help: How many cores the machine offers.
    type: int
    apply: restart
    default: {8.1.4: $(DETECTED_CPUS), 10.0.0: $(DETECTED_CPUS_LIMIT)}
  MEMORY:
    help: How many megabytes of memory the machine offers.
    type: int
    apply: restart
  COUNT_HYPERTHREAD_CPUS:
    help: Whether hyperthreads count as cores.
    type: bool
    apply: restart
    default: {7.6.0: 1, 8.1.4: true}
  NUM_SLOTS:
    help: Into how many equal slots the machine is divided.
    type: int
    since: 6.9.3
    apply: restart
  NUM_VIRTUAL_MACHINES:
    help: The old name of NUM_SLOTS.
    type: int
    until: 7.8.2
    replacement: NUM_SLOTS
    apply: restart
  RESERVED_MEMORY:
    help: Megabytes of memory kept from jobs.
    type: int
    apply: restart
    default: {8.9.8: 0}
  RESERVED_SWAP:
    help: Megabytes of swap that must be free before the schedd starts a job.
    type: int
    default: {7.0.0: 5, 7.8.2: 0}
  RESERVED_DISK:
    help: Megabytes of disk kept from jobs.
    type: int
    default: {10.0.9: 0}
  MACHINE_RESOURCE_INVENTORY_GPUs:
    help: The command that finds the machine's GPUs.
    apply: restart
  GPU_DISCOVERY_EXTRA:
    help: Further arguments for that command.
    apply: restart
  STARTD_ATTRS:
    help: Settings that are copied into the machine's ad.
    type: list
    default: ""
  STARTD_EXPRS:
    help: The old name of STARTD_ATTRS.
    type: list
    replacement: STARTD_ATTRS
  SUBMIT_ATTRS:
    help: Settings that are copied into every job.
    type: list
    default: ""
  SUBMIT_EXPRS:
    help: The old name of SUBMIT_ATTRS.
    type: list
    replacement: SUBMIT_ATTRS
  STARTD_CRON_JOBLIST:
    help: The scripts that the startd runs to learn about the machine.
    type: list
    default: ""
  CONSOLE_DEVICES:
    help: The devices whose use counts as someone at the keyboard.
    type: list
    apply: restart
    default: {0: "?", 8.1.6: "mouse, console"}
  JOB_DEFAULT_REQUESTMEMORY:
    help: The memory that a job asks for if it does not say.
    type: expression
    since: 7.7.6
    default:
      0: "ifthenelse(MemoryUsage =!= UNDEFINED,MemoryUsage,1)"
      7.8.0: "ifthenelse(MemoryUsage =!= UNDEFINED,MemoryUsage,(ImageSize+1023)/1024)"
      25.2.1: 128
  JOB_DEFAULT_REQUESTDISK:
    help: The disk space that a job asks for if it does not say.
    type: expression
    default: {7.7.6: DiskUsage, 25.2.1: "MAX({1024, (TransferInputSizeMB+1) * 1.25}) * 1024"}
  JOB_DEFAULT_REQUESTCPUS:
    help: The cores that a job asks for if it does not say.
    type: expression
    default: {7.7.6: 1}
  BASE_CGROUP:
    help: The control group under which jobs run. Empty turns control groups off.
    apply: restart
    default: {8.5.8: htcondor}
  CGROUP_MEMORY_LIMIT_POLICY:
    help: "How a job's memory limit is enforced: hard, soft, custom or none."
    since: 7.9.6
    default: {0: none, 8.0.7: soft, 8.1.0: none, 8.1.5: soft, 8.5.8: none, 10.8.0: hard}
  MOUNT_UNDER_SCRATCH:
    help: Folders that each job gets a private copy of.
    since: 7.7.5
    default: {8.7.10: '"/tmp,/var/tmp"'}
    windows: {8.7.10: '"/tmp,/var/tmp"', 8.8.1: ""}
  USER_JOB_WRAPPER:
    help: A program through which every job is started.
    type: path
  JOB_RENICE_INCREMENT:
    help: How much lower the processor priority of jobs is.
    type: expression
    default: {0: "?", 8.2.5: 0}
    windows: {0: "?", 8.1.6: 10}
  DOCKER:
    help: The docker program.
    type: path
    apply: restart
    default: {8.3.3: /usr/bin/docker}
    windows: {8.3.3: docker}
  SINGULARITY:
    help: The singularity or apptainer program.
    type: path
    apply: restart
    default:
      8.5.8: /usr/bin/singularity
      23.0.12: $(LIBEXEC)/apptainer
      23.1.0: /usr/bin/singularity
      23.8.1: $(LIBEXEC)/apptainer
    windows: {8.5.8: /usr/bin/singularity, 8.6.0: ""}
  JAVA:
    help: The java program.
    type: path
    apply: restart
    default: {0: "?", 8.1.6: /usr/bin/java}
    windows: {0: "?", 8.1.6: java}
  USE_PROCD:
    help: Whether a helper daemon keeps track of processes.
    type: bool
    since: 6.9.3
    apply: restart
    default: {7.6.0: true}
  PROCD_ADDRESS:
    help: The pipe on which that helper listens.
    type: path
    apply: restart
    default: {0: $(LOCK)/procd_pipe, 10.8.0: $(RUN)/procd_pipe}
    windows: "?"

  # The queue and file transfer
  MAX_JOBS_RUNNING:
    help: How many jobs one schedd runs at once.
    type: int
    default: {7.0.0: 200, 7.6.0: "?", 8.3.7: "MIN({$(DETECTED_MEMORY), 10000})"}
    windows: {7.0.0: 200, 8.3.7: "MIN({($(DETECTED_MEMORY)-200)/10, 2000})"}
  MAX_JOBS_SUBMITTED:
    help: How many jobs the queue may hold.
    type: int
    default: {7.6.0: 2147483647}
  MAX_JOBS_PER_OWNER:
    help: How many jobs one user may have in the queue.
    type: int
    default: {8.3.7: 100000}
  MAX_JOBS_PER_SUBMISSION:
    help: How many jobs one submission may add.
    type: int
    default: {8.3.7: 20000}
  MAX_SHADOW_EXCEPTIONS:
    help: How often a job may fail on a slot before the claim is given up.
    type: int
    default: {7.0.0: 5, 23.9.6: 2}
  JOB_START_DELAY:
    help: Seconds between bursts of job starts.
    type: int
    default: {7.0.0: 0}
  JOB_START_COUNT:
    help: How many jobs start in one burst.
    type: int
    default: {8.9.4: 1}
  SHADOW_SIZE_ESTIMATE:
    help: Kilobytes that the schedd reckons for each running job.
    type: int
    default: "?"
  MAX_CONCURRENT_UPLOADS:
    help: How many jobs may be sent their input at once.
    type: int
    since: 6.9.5
    default: {0: 10, 8.7.10: 100}
  MAX_CONCURRENT_DOWNLOADS:
    help: How many jobs may return their output at once.
    type: int
    since: 6.9.5
    default: {0: 10, 8.7.10: 100}
  MAX_TRANSFER_INPUT_MB:
    help: Megabytes of input that a job may have.
    type: expression
    default: {0: "?", 8.1.6: "-1"}
  MAX_TRANSFER_OUTPUT_MB:
    help: Megabytes of output that a job may have.
    type: expression
    default: {0: "?", 8.1.6: "-1"}
  MAX_TRANSFER_QUEUE_AGE:
    help: Seconds that one transfer may take.
    type: int
    default: {7.0.0: 7200}
  ENABLE_URL_TRANSFERS:
    help: Whether jobs may name files by URL.
    type: bool
    default: {7.8.2: true}
  FILETRANSFER_PLUGINS:
    help: The programs that fetch URLs.
    type: list
    default: "?"

  # Programs and folders
  RELEASE_DIR:
    help: Where HTCondor is installed.
    type: path
    apply: restart
    default: {0: "?", 8.8.13: /usr, 8.9.0: "?", 8.9.12: /usr}
    windows: {0: "?", 8.1.6: 'c:\condor'}
  LOCAL_DIR:
    help: The folder that holds this machine's log, spool and execute folders.
    type: path
    apply: restart
    default: {0: "?", 8.1.6: $(TILDE)}
    windows: {0: "?", 8.1.6: $(RELEASE_DIR)}
  LOG:
    help: The folder of the daemons' logs.
    type: path
    apply: restart
    default: {7.6.0: $(LOCAL_DIR)/log}
  SPOOL:
    help: The folder of the job queue and spooled files.
    type: path
    apply: restart
    default: {7.6.0: $(LOCAL_DIR)/spool}
  EXECUTE:
    help: The folder in which jobs run.
    type: path
    apply: restart
    default: {7.6.0: $(LOCAL_DIR)/execute}
  LOCK:
    help: The folder of lock files.
    type: path
    apply: restart
    default: {7.6.0: $(LOG)}
  RUN:
    help: The folder of files that last only while the daemons run.
    type: path
    apply: restart
    default: {10.8.0: $(LOCK)}
  BIN:
    help: The folder of the users' tools.
    type: path
    apply: restart
    default: {0: "?", 8.1.6: $(RELEASE_DIR)/bin}
    windows: {0: "?", 8.1.6: $(RELEASE_DIR)\bin}
  SBIN:
    help: The folder of the daemons.
    type: path
    apply: restart
    default: {0: "?", 8.1.6: $(RELEASE_DIR)/sbin}
    windows: {0: "?", 8.1.6: $(BIN)}
  LIB:
    help: The folder of the libraries.
    type: path
    apply: restart
    default: {0: "?", 8.1.6: $(RELEASE_DIR)/lib}
  LIBEXEC:
    help: The folder of the helper programs.
    type: path
    apply: restart
    default: {0: "?", 8.1.6: $(RELEASE_DIR)/libexec}
    windows: {0: "?", 8.1.6: $(BIN)}
  ETC:
    help: The folder of the configuration.
    type: path
    apply: restart
    default: {8.3.3: $(RELEASE_DIR)/etc, 23.6.1: $(LOCAL_DIR)}
  MASTER:
    help: The master's program.
    type: path
    apply: restart
    default: {0: "?", 8.1.6: $(SBIN)/condor_master}
    windows: {0: "?", 8.1.6: $(SBIN)\condor_master.exe}
  COLLECTOR:
    help: The collector's program.
    type: path
    apply: restart
    default: {0: "?", 8.1.6: $(SBIN)/condor_collector}
    windows: {0: "?", 8.1.6: $(SBIN)\condor_collector.exe}
  NEGOTIATOR:
    help: The negotiator's program.
    type: path
    apply: restart
    default: {0: "?", 8.1.6: $(SBIN)/condor_negotiator}
    windows: {0: "?", 8.1.6: $(SBIN)\condor_negotiator.exe}
  SCHEDD:
    help: The schedd's program.
    type: path
    apply: restart
    default: {0: "?", 8.1.6: $(SBIN)/condor_schedd}
    windows: {0: "?", 8.1.6: $(SBIN)\condor_schedd.exe}
  STARTD:
    help: The startd's program.
    type: path
    apply: restart
    default: {0: "?", 8.1.6: $(SBIN)/condor_startd}
    windows: {0: "?", 8.1.6: $(SBIN)\condor_startd.exe}
  STARTER:
    help: The starter's program.
    type: path
    default: {0: "?", 8.1.6: $(SBIN)/condor_starter}
    windows: {0: "?", 8.1.6: $(SBIN)\condor_starter.exe}
  SHADOW:
    help: The shadow's program.
    type: path
    default: {0: "?", 8.1.6: $(SBIN)/condor_shadow}
    windows: {0: "?", 8.1.6: $(SBIN)\condor_shadow.exe}
  SHARED_PORT:
    help: The shared port daemon's program.
    type: path
    apply: restart
    default: {0: "?", 8.1.6: $(LIBEXEC)/condor_shared_port}
    windows: {0: "?", 8.1.6: $(LIBEXEC)\condor_shared_port.exe}
  CREDD:
    help: The credd's program.
    type: path
    apply: restart
    default: {0: "?", 8.1.6: $(SBIN)/condor_credd}
    windows: {0: "?", 8.1.6: $(SBIN)\condor_credd.exe}
  LOCAL_CONFIG_FILE:
    help: Files that are read after LOCAL_CONFIG_DIR.
    type: list
  LOCAL_CONFIG_DIR:
    help: Folders whose files are read after the root file.
    type: list
  LOCAL_CONFIG_DIR_EXCLUDE_REGEXP:
    help: Names in those folders that are not read.
    since: 7.5.5
    default:
      0: '^((\..*)|(.*~)|(#.*)|(.*\.rpmsave)|(.*\.rpmnew))$'
      8.2.7: '^((\..*)|(.*~)|(#.*)|(.*\.rpmsave)|(.*\.rpmnew)|(.*\.dpkg-old)|(.*\.dpkg-dist)|(.*\.cfsaved))$'
      8.3.0: '^((\..*)|(.*~)|(#.*)|(.*\.rpmsave)|(.*\.rpmnew))$'
      8.3.3: '^((\..*)|(.*~)|(#.*)|(.*\.rpmsave)|(.*\.rpmnew)|(.*\.dpkg-old)|(.*\.dpkg-dist)|(.*\.cfsaved))$'
      8.5.7: '^((\..*)|(.*\.pl)|(.*\.py)|(.*\.sh)|(.*~)|(#.*)|(.*\.rpmsave)|(.*\.rpmnew)|(.*\.dpkg-old)|(.*\.dpkg-dist)|(.*\.cfsaved))$'
  REQUIRE_LOCAL_CONFIG_FILE:
    help: Whether a missing local file stops HTCondor.
    default: true
    windows: {0: true, 8.1.6: false}
  CREATE_LOCKS_ON_LOCAL_DISK:
    help: Whether locks for job logs are kept on a local disk.
    type: bool
    since: 7.5.4
    default: true
  LOCAL_DISK_LOCK_DIR:
    help: The folder of those locks.
    type: path
  IGNORE_NFS_LOCK_ERRORS:
    help: Whether a failure to lock a file on NFS is passed over.
    type: bool
    lenient: true
    default: {7.6.0: false}
  ENABLE_USERLOG_LOCKING:
    help: Whether job logs are locked while they are written.
    type: bool
    default: {0: true, 8.3.6: false}
    windows: {0: true, 8.3.7: false}

  # Logs
  ALL_DEBUG:
    help: What all daemons log in addition, such as D_FULLDEBUG.
    type: list
    default: ""
  MAX_DEFAULT_LOG:
    help: The size at which a daemon's log is rotated.
    default: {8.1.5: 10 Mb}
  MASTER_LOG:
    help: The master's log.
    type: path
    default: {7.6.0: $(LOG)/MasterLog}
  COLLECTOR_LOG:
    help: The collector's log.
    type: path
    default: {7.6.0: $(LOG)/CollectorLog}
  NEGOTIATOR_LOG:
    help: The negotiator's log.
    type: path
    default: {7.6.0: $(LOG)/NegotiatorLog}
  SCHEDD_LOG:
    help: The schedd's log.
    type: path
    default: {7.6.0: $(LOG)/SchedLog}
  SHADOW_LOG:
    help: The shadows' log.
    type: path
    default: {7.6.0: $(LOG)/ShadowLog}
  STARTD_LOG:
    help: The startd's log.
    type: path
    default: {7.6.0: $(LOG)/StartLog}
  STARTER_LOG:
    help: The starters' log, to which the slot's name is added.
    type: path
    default: {7.6.0: $(LOG)/StarterLog}
  SHARED_PORT_LOG:
    help: The shared port daemon's log.
    type: path
    default: {7.6.0: $(LOG)/SharedPortLog}
  SCHEDD_DEBUG:
    help: What the schedd logs in addition.
    type: list
    default: {0: "?", 8.1.6: D_PID}
  NEGOTIATOR_DEBUG:
    help: What the negotiator logs in addition.
    type: list
    default: {0: "?", 8.1.6: D_MATCH}
  STARTER_DEBUG:
    help: What the starters log in addition.
    type: list
    default: {0: "?", 8.1.6: D_NODATE D_PID, 8.3.7: D_PID}
  EVENT_LOG:
    help: One log of the events of all jobs.
    type: path
  HISTORY:
    help: The file of finished jobs.
    type: path
    default: {0: "?", 8.1.6: $(SPOOL)/history}
  MAX_HISTORY_LOG:
    help: The size at which that file is rotated.
  DEBUG_TIME_FORMAT:
    help: How log lines show the time.
    default: {0: "?", 8.1.6: "%m/%d/%y %H:%M:%S"}
  LOGS_USE_TIMESTAMP:
    help: Whether log lines show the time as seconds since 1970.
    type: bool
    default: {7.0.0: false}
  CREATE_CORE_FILES:
    help: Whether a crashing daemon leaves a core file.
    apply: restart
    default: {8.2.0: true}
  ABORT_ON_EXCEPTION:
    help: Whether a daemon's fatal error leaves a core file.
    type: bool
    default: {7.0.0: false}
