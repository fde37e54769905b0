# The kinds of file, how to recognise them, and where an admin finds them.
# `names` is searched for in the file's name, in any letter case. The order is that of the timeline's lanes.
# `ask_for` lists the files that may explain a failure in this one, where no cause does.
kinds:
  - {id: master, title: Master, file: MasterLog, names: masterlog, subsystem: MASTER,
     about: "starts the other daemons, and notes when one dies"}
  - {id: collector, title: Collector, file: CollectorLog, names: collectorlog, subsystem: COLLECTOR, role: central-manager,
     about: "shows which machines report in, and which are refused"}
  - {id: negotiator, title: Negotiator, file: NegotiatorLog, names: negotiatorlog, subsystem: NEGOTIATOR,
     role: central-manager, about: "shows why jobs are matched to machines, or not"}
  - {id: match, title: Matches, file: MatchLog, names: matchlog, role: central-manager, daemon: false,
     about: "lists every match and rejection"}
  - {id: schedd, title: Schedd, file: SchedLog, names: "schedd?log", subsystem: SCHEDD, role: submit,
     about: "keeps the job queue and claims machines",
     ask_for: [master, shadow, config]}
  - {id: shadow, title: Shadow, file: ShadowLog, names: shadowlog, subsystem: SHADOW, role: submit, per_job: true,
     about: "follows each running job from the submit side",
     ask_for: [joblog, submit, starter, schedd]}
  - {id: startd, title: Startd, file: StartLog, names: "startd?log", subsystem: STARTD, role: execute,
     about: "offers the machine's slots and accepts or refuses jobs",
     ask_for: [master, starter, config]}
  - {id: starter, title: Starter, file: "StarterLog.slot*", names: 'starterlog|^\.starter\.log', subsystem: STARTER,
     role: execute, per_job: true, about: "starts the job's program; there is one file for each slot",
     ask_for: [joblog, submit, job-error, startd, shadow]}
  - {id: credd, title: Credd, file: CredLog, names: "credd?log", subsystem: CREDD, about: "stores users' passwords"}
  - {id: kbdd, title: Kbdd, file: KbdLog, names: "kbdd?log", subsystem: KBDD, role: execute,
     about: "watches keyboard and mouse"}
  - {id: shared-port, title: Shared port, file: SharedPortLog, names: sharedportlog, subsystem: SHARED_PORT,
     about: "takes all connections on port 9618 and hands them to the daemons"}
  - {id: procd, title: Procd, file: ProcLog, names: "procd?log", subsystem: PROCD, about: "tracks the jobs' processes"}
  - {id: gridmanager, title: Gridmanager, file: GridmanagerLog, names: gridmanagerlog, subsystem: GRIDMANAGER, role: submit}
  - {id: gahp, title: GAHP, file: GAHPLog, names: 'gahp\w*log', subsystem: "C_GAHP.*|.*_GAHP"}
  - {id: job-router, title: Job router, file: JobRouterLog, names: jobrouterlog, subsystem: JOB_ROUTER}
  - {id: defrag, title: Defrag, file: DefragLog, names: defraglog, subsystem: DEFRAG}
  - {id: rooster, title: Rooster, file: RoosterLog, names: roosterlog, subsystem: ROOSTER}
  - {id: gangliad, title: Gangliad, file: GangliadLog, names: gangliadlog, subsystem: GANGLIAD}
  - {id: had, title: HAD, file: HADLog, names: hadlog, subsystem: HAD}
  - {id: replication, title: Replication, file: ReplicationLog, names: "(replication|transferer)log",
     subsystem: REPLICATION|TRANSFERER}
  - {id: dagman, title: DAGMan, file: "*.dagman.out", names: 'dagman\.out', subsystem: DAGMAN, role: submit,
     where: {windows: beside the DAG file, linux: beside the DAG file}, about: "runs a workflow",
     ask_for: [joblog, submit, job-error]}
  - {id: rescue, title: Rescue file, file: "*.rescue001", names: '\.rescue\d*$', role: submit, daemon: false,
     where: {windows: beside the DAG file, linux: beside the DAG file}, about: "lists the nodes of a DAG that are done"}
  - {id: dag, title: DAG file, file: the DAG file, names: '\.dag$', role: submit, daemon: false,
     where: {windows: the file given to condor_submit_dag, linux: the file given to condor_submit_dag},
     about: "names the nodes of a workflow and their order"}
  - {id: audit, title: Audit, file: SchedAuditLog, names: auditlog, daemon: false}
  - {id: reconnect, title: Reconnects, file: ShadowReconnectLog, names: reconnectlog, daemon: false}
  - {id: transfers, title: Transfers, file: XferStatsLog, names: xferstatslog, daemon: false}
  - {id: joblog, title: Job events, file: "the job's event log", names: "^eventlog", role: submit, daemon: false,
     where: {windows: the file that "log =" names in the submit file, linux: the file that "log =" names in the submit file},
     about: "tells what happened to the job, and why it was held",
     ask_for: [joblog, submit, job-error]}
  - {id: job-error, title: Job's errors, file: "the job's error file", role: submit, daemon: false,
     where: {windows: the file that "error =" names in the submit file, linux: the file that "error =" names in the submit file},
     about: "has what the job's own program complained of"}
  - {id: crash, title: Crash file, file: "core.*.WIN32 and dprintf_failure.*", names: 'core\..*win32|dprintf_failure',
     daemon: false, about: "is left behind by a daemon that died"}
  - {id: log, title: Log, file: a log, names: toollog, daemon: false}
  - {id: tool, title: Tool output, file: "the command and all that it printed", daemon: false,
     where: {windows: copy it from the command prompt, linux: copy it from the terminal},
     about: "often names the cause outright"}
  - {id: config, title: Configuration, file: "condor_config, condor_config.local and the config folder", daemon: false,
     names: 'condor_config|\.(conf|config|cfg)(\.\w+)?$', where: {windows: 'C:\condor', linux: /etc/condor},
     about: "holds the settings"}
  - {id: submit, title: Submit file, file: the submit file, names: '\.(sub|submit|jdl)$', role: submit, daemon: false,
     where: {windows: the file given to condor_submit, linux: the file given to condor_submit},
     about: "says what the job asks for"}

# What to ask for when the input shows no problem and the user has named no symptom.
essential: [master, collector, schedd, startd, config]
# After a failure in a tool's output: by the first pattern that its last lines fit.
ask_for_by_words:
  '(?i)\bdag|_dag': [dagman, joblog, submit]
  '(?i)condor_submit|submitting|submi(t|ssion)': [submit, schedd]
  '(?i)condor_status|collector': [collector, master, config]
  '(?i)condor_(q|rm|hold|release)\b|schedd': [schedd, master]
  '(?i)\bjobs?\b|traceback|exit(ed with)? code|command not found': [joblog, submit, job-error]
ask_for_otherwise: [master, config]

log_folder: {windows: 'C:\condor\log', linux: /var/log/condor, macos: /usr/local/condor/local/log}
local_config: {windows: 'C:\condor\condor_config.local', linux: /etc/condor/condor_config.local}

# Patterns for the whole path, in any letter case.
never_read: '(^|/)(passwords\.d|tokens\.d|tokens\.sk|cred_dir|credentials)/|(^|/)(pool_password|\.startd_claim_id[^/]*)$|\.(pem|key|p12)$'
not_logs: '(^|/)(job_queue\.log[^/]*|accountantnew\.log|transfer_history(\.\d+T\d+)?|\w*Lock|\.\w+_address(\.\w+)?|kerneltuning\.log)$'
config_folders: '(^|/)config(\.d)?/[^/]+$'
# Any other file that looks like configuration must hold HTCondor's settings, since other programs have such files too.
surely_config: '(?i)condor_config[^/]*$|(^|/)config\.d/[^/]+$'
# HTCondor's own files in other languages.
not_config: '(?i)(^|/)(metrics|ganglia|mapfiles)\.d/|^(?!(.*/)?config\.d/).*(mapfile|\.map)$'
# Folder and archive names that say nothing of the host.
plain_folders: '^((ht)?condor(-ce)?[-_ .]?)?(logs?|config(\.d|s|uration)?|etc|var|usr|opt|program ?(files|data)( \(x86\))?|share|lib|local|spool|execute|tmp|temp|files|input|archive|bundle|old|home|users|desktop|downloads|documents|new folder|[a-z][:$])?$'
# Text with no time stamp and no known message is kept only if it has one of these.
vocabulary: '(?i)condor|schedd|startd|starter|shadow|collector|negotiator|classad|slot\d|\bjobs?\b|error|fail|denied|unable|cannot|can.t|could not|exception|warning|invalid|errno|adapter|winsock|RUN_TIME|HELD_SINCE|BATCH_NAME|\b[A-Z]+_[A-Z]+\b\s*='

# The settings whose files and folders are never collected: any whose whole name fits, and these even when not set.
secret_settings: '(?i).*(PASSWORD|TOKEN|KEY|CRED(ENTIAL)?)\w*?_?(FILE|DIR|DIRECTORY)\w*'
secret_by_default: [SEC_PASSWORD_FILE, SEC_PASSWORD_DIRECTORY, SEC_TOKEN_SYSTEM_DIRECTORY]

# Patterns for what condor_fetchlog prints when it fails, each with the reason that the user is given.
fetchlog:
  no_such_log: no log file by that name|server was unable to access it
  refusals:
    unknown host: Its name does not resolve.
    Can't find address: "The central manager does not list it: HTCondor is not running there, or has just started."
    couldn't connect: >-
      It cannot be reached, or did not accept this account. Fetching logs needs ADMINISTRATOR rights there; try as root
      or an administrator on the central manager.
    did not reply|permission denied: >-
      It refused. Fetching logs needs ADMINISTRATOR rights there; try as root or an administrator on the central manager.
