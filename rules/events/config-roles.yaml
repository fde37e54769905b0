# Which daemons a machine runs, where they report, and whose jobs they take.

- id: config.daemon-unknown
  title: Unknown daemon
  category: config
  severity: fatal
  meaning: DAEMON_LIST has a word for which the master knows no program.
  daemon: master
  match:
    - "{entry:word} is in the DAEMON_LIST parameter, but there is no executable path"
    - "{entry:word} from your DAEMON_LIST is not defined"
    - "Must have the path to {entry:word} defined."
    - "Process not found in config file: {entry:word}"
  examples:
    - line: STARD is in the DAEMON_LIST parameter, but there is no executable path for it defined in the config files!
      fields: {entry: STARD}
    - STARD from your DAEMON_LIST is not defined the config files!
    - ERROR "Must have the path to STARD defined." at line 180 in file masterDaemon.cpp
    - "Process not found in config file: STARD"

- id: config.daemon-list-done
  title: All daemons started
  category: lifecycle
  severity: info
  meaning: The master has gone through its DAEMON_LIST.
  daemon: master
  quiet: true
  match: ["StartAllDaemons all daemons were started"]
  examples: ["Daemons::StartAllDaemons all daemons were started"]

- id: config.program-unusable
  title: Program not started
  category: config
  severity: error
  meaning: The program of a daemon is not where the configuration says, or may not be run.
  match:
    - "^{program}: Cannot execute (errno={errno:int},"
    - "^{program}: Cannot execute$"
    - "Cannot execute condor_master (errno={errno:int})"
  examples:
    - line: "/opt/condor/sbin/condor_schedd: Cannot execute (errno=2, No such file or directory)"
      fields: {program: /opt/condor/sbin/condor_schedd, errno: 2}
    - 'C:\condor/bin/condor_startd.exe: Cannot execute'
    - Cannot execute condor_master (errno=2), will try again in 10 seconds

- id: config.program-not-created
  title: Process not created
  category: config
  severity: error
  meaning: A daemon could not start another of HTCondor's programs.
  match:
    - "Create_Process failed trying to start {program}"
    - 'Cannot access specified executable "{folder}condor_{program:word}": errno = {errno:int}'
  examples:
    - 'ERROR: Create_Process failed trying to start C:\condor\bin\condor_schedd.exe'
    - 'Create_Process: Cannot access specified executable "/opt/sbin/condor_shadow": errno = 2 (No such file or directory)'

- id: config.helper-missing
  title: No starter or shadow
  category: config
  severity: error
  meaning: The daemon could not run the program that looks after each job.
  match:
    - "Failed to execute {folder}condor_{program:starter|shadow|starter.exe|shadow.exe}, ignoring"
    - "Failed to exec {folder}condor_{program:starter|shadow}, errno={errno:int}"
    - "{program:STARTER|SHADOW|PROCD} not defined in {_:config file|configuration}"
  examples:
    - Failed to execute /opt/sbin/condor_starter, ignoring
    - "my_popenv: Failed to exec /opt/sbin/condor_starter, errno=2 (No such file or directory)"
    - STARTER not defined in config file!

- id: config.no-collector-named
  title: No central manager set
  category: config
  severity: error
  meaning: Neither CONDOR_HOST nor COLLECTOR_HOST is set, so this machine belongs to no pool.
  match:
    - "Collector information was not found in the configuration file"
    - "Unable to find collector info in configuration file"
    - "{_:COLLECTOR|collector} address or hostname not specified in config file"
  examples:
    - "Warning: Collector information was not found in the configuration file. ClassAds will not be sent to the collector"
    - "ERROR: Unable to find collector info in configuration file!!!"
    - COLLECTOR address or hostname not specified in config file

- id: config.no-collector-here
  title: No collector here
  category: config
  severity: warning
  meaning: Someone took this machine for the central manager, but it runs no collector.
  match:
    - "Got request for command {command:int} from {peer}, but no default client specified"
    - "but no default client specified"
  examples:
    - "SharedPortServer: Got request for command 0 from <192.0.2.4:40112>, but no default client specified."
    - but no default client specified.

- id: config.start-refused
  title: Refused by START
  category: job
  severity: warning
  meaning: The machine's START expression was not true for the job that it was offered.
  daemon: startd
  match:
    - "Slot requirements not satisfied."
    - "Slot Requirements not satisfied."
    - {text: "Machine requirements not satisfied.", versions: "< 7.7.6"}
  examples:
    - "slot1: Slot requirements not satisfied."
    - "slot1: Slot Requirements not satisfied. Analysis:"
    - "vm1: Machine requirements not satisfied."

- id: config.domain-not-trusted
  title: Domain not trusted
  category: config
  severity: error
  meaning: The submit machine's name does not end in the UID_DOMAIN that it claims, so the job does not run as its owner.
  daemon: starter
  match:
    - "claims to be in our UidDomain ({domain}), yet its hostname ({submitter}) does not match"
    - "the submitting host claims to be in our"
  examples:
    - line: "ERROR: the submitting host claims to be in our UidDomain (example.net), yet its hostname (192.0.2.4) does not match."
      fields: {domain: example.net, submitter: 192.0.2.4}
    - "ERROR: the submitting host claims to be in our"

- id: config.owner-unknown
  title: Owner has no account
  category: config
  severity: error
  meaning: Both machines have the same UID_DOMAIN, but the job's owner has no account on the execute machine.
  daemon: starter
  match:
    - 'Uid for "{user}" not found in passwd file'
    - "passwd file and SOFT_UID_DOMAIN is False"
  examples:
    - line: 'ERROR: Uid for "kim" not found in passwd file and SOFT_UID_DOMAIN is False'
      fields: {user: kim}
    - passwd file and SOFT_UID_DOMAIN is False

- id: config.other-uid-domain
  title: Other UID_DOMAIN
  category: job
  severity: info
  meaning: The job comes from another UID_DOMAIN, so it runs as a user without rights.
  daemon: starter
  match: ["Submit host is in different UidDomain"]
  examples: [Submit host is in different UidDomain]

- id: config.peer-too-old
  title: Other side too old
  category: config
  severity: error
  meaning: The other program's version of HTCondor lacks something that this one needs.
  match:
    - "condor version is too old to {feature}"
    - "we are talking to is too old to support"
    - "{_:SCHEDD|Credd} is too old to support {feature}"
    - "too old for {_:this|-projects} query"
    - "is too old for condor_peek"
    - "on the submitting host is too old"
    - "It is too old to support this version of"
    - "is older than oldest permissible version ({_})$"
    - "Submit file version indicates submit is too old"
  examples:
    - Remote condor version is too old to transfer directories.
    - the version of Condor we are talking to is too old to support that!
    - "ERROR: The SCHEDD is too old to support late materialization"
    - Schedd desk4 version 8.8 is too old for this query
    - Remote starter (version 7.6.0) is too old for condor_peek
    - the condor_shadow on the submitting host is too old to support SOFT_UID_DOMAIN.
    - It is too old to support this version of condor_starter
    - "Error: the version (6.8.0) of this DAG's submit file is older than oldest permissible version (7.1.2)"
    - Submit file version indicates submit is too old.

- id: config.command-unknown
  title: Unknown command
  category: network
  severity: warning
  meaning: The daemon got a request that it does not know, from another version of HTCondor or meant for another daemon.
  match:
    - {text: "received unregistered command request {command:int}", versions: "< 7.2"}
    - "command ({command:int}) (UNREGISTERED COMMAND!) from {_} {peer:word}$"
    - "UNREGISTERED COMMAND {command:int} in"
    - "UNREGISTERED COMMAND!"
  examples:
    - "DaemonCore: received unregistered command request 519 !"
    - Received TCP command (519) (UNREGISTERED COMMAND!) from UNKNOWN USER <192.0.2.4:40112>
    - "DC_AUTHENTICATE: UNREGISTERED COMMAND 519 in Authenticate()"
    - Received TCP command (519) (UNREGISTERED COMMAND!)

- id: config.proxy-format-refused
  title: Proxy request not understood
  category: security
  severity: error
  meaning: The two sides' OpenSSL libraries disagree about the form of a request for a delegated proxy.
  match: ["X509_REQ_verify_ex:unsupported version"]
  examples: ["error:05800091:x509 certificate routines:X509_REQ_verify_ex:unsupported version"]
