# Daemons that hang, are overloaded or cannot be reached; the job queue's file; the procd.

- id: daemon.not-responding
  title: Daemon hung
  category: lifecycle
  severity: fatal
  meaning: A daemon gave its parent no sign of life for too long, so the parent kills it.
  match:
    - "Child pid {child:int} appears hung"
    - "appears hung! Killing it hard"
    - "\"{program}\" on \"{_}\" was killed because"
  examples:
    - "ERROR: Child pid 4410 appears hung! Killing it hard."
    - "appears hung! Killing it hard."
    - "\"/usr/sbin/condor_startd\" on \"node2.example.org\" was killed because"

- id: daemon.alive-not-sent
  title: Sign of life not sent
  category: lifecycle
  severity: warning
  meaning: A daemon could not tell its parent that it is alive. If that goes on, the parent takes it for hung.
  match:
    - "failed to send DC_CHILDALIVE to parent {peer:word}"
    - "deadline expired for sending DC_CHILDALIVE"
  examples:
    - "ChildAliveMsg: failed to send DC_CHILDALIVE to parent <192.0.2.7:9618> (try 1 of 3): timed out"
    - "ChildAliveMsg: giving up because deadline expired for sending DC_CHILDALIVE to parent."

- id: daemon.obituary
  title: Mail about a dead daemon
  category: lifecycle
  severity: fatal
  meaning: The master's mail to the administrator says that a daemon died.
  match:
    - '"{program}" on "{_}" died due to signal {signal:int}'
    - '"{program}" on "{_}" died due to exception {exception:word}'
  examples:
    - '"/usr/sbin/condor_schedd" on "desk4.example.org" died due to signal 11 (Segmentation fault).'
    - '"C:\condor\bin\condor_schedd.exe" on "desk4" died due to exception ACCESS_VIOLATION.'

- id: daemon.end-reported
  title: Daemon ended
  category: lifecycle
  severity: error
  meaning: The master's mail, systemd or Windows reports that a daemon ended. Its own log says why.
  match:
    - "\"{program}\" on \"{_}\" exited with status {status:int}"
    - "condor.service: {_:M|m}ain process exited, code=exited, status={status:int}"
    - "condor.service: {_:M|m}ain process exited, code=dumped"
    - "{_:C|c}ondor service terminated unexpectedly"
  examples:
    - "\"/usr/sbin/condor_schedd\" on \"hub.example.org\" exited with status 44."
    - "condor.service: Main process exited, code=exited, status=4/NOPERMISSION"
    - "condor.service: Main process exited, code=dumped, status=11/SEGV"
    - "The condor service terminated unexpectedly. It has done this 2 time(s)."

- id: daemon.master-replaced
  title: Master restarts itself
  category: lifecycle
  severity: info
  meaning: The master ends in order and starts itself again, as after condor_restart or an upgrade.
  marks: [stop]
  match:
    - text: '^Doing exec( "{program}" )'
      fields: {status: 0}
  examples:
    - 'Doing exec( "/usr/sbin/condor_master" )'

- id: daemon.segfault
  title: Crash seen by the system
  category: lifecycle
  severity: fatal
  meaning: The system's own log says that one of HTCondor's programs crashed.
  match:
    - "condor_{name:word}[{_:int}]: segfault at"
    - "Faulting application name: condor_{name:word}.exe"
  examples:
    - "kernel: condor_startd[710]: segfault at 0 ip 000055d0 sp 00007ffc error 4"
    - "Faulting application name: condor_startd.exe, version: 8.8.1.0"

- id: daemon.query-dropped
  title: Query dropped
  category: host
  severity: error
  meaning: The collector had more queries waiting than it may keep, or one waited too long, so it left one unanswered.
  match:
    - "query request due to max pending workers of {limit:int}"
    - "QueryWorker: dropping stale query request"
  examples:
    - "QueryWorker: dropping low priority query request due to max pending workers of 50 ( max 4 reserved 1 active 3 pending 50 )"
    - "QueryWorker: dropping stale query request because client gone ( max 4 active 3 pending 9 )"

- id: daemon.workers-busy
  title: All workers busy
  category: host
  severity: warning
  meaning: All the processes that answer queries are busy, so this query has to wait. Now and then that is normal.
  match:
    - "query because too many workers"
    - "not forking because reached max workers {limit:int}"
  examples:
    - "QueryWorker: delay forking low priority query because too many workers ( max 4 reserved 1 active 3 pending 1 )"
    - "ForkWork: not forking because reached max workers 8"

- id: daemon.job-limit-reached
  title: Most jobs running
  category: job
  severity: warning
  meaning: The schedd runs as many jobs as MAX_JOBS_RUNNING allows, and starts no more.
  match:
    - "Reached MAX_JOBS_RUNNING"
  examples:
    - "Reached MAX_JOBS_RUNNING: no more can run"

- id: daemon.negotiation-cut-short
  title: Negotiation out of time
  category: job
  severity: warning
  meaning: The negotiator used up the time for one user or schedd and moved on. Some jobs wait for the next cycle.
  match:
    - "Reached deadline for {user:word} after {seconds:int} sec"
    - "Reached max time per spin: {seconds:int}"
  examples:
    - "Reached deadline for ann@example.org after 61 sec... stopping"
    - "Reached max time per spin: 60 ... stopping"

- id: daemon.duty-cycle
  title: Share of time at work
  category: host
  severity: info
  meaning: The share of its time that a daemon is busy. Above 0.95 it cannot keep up.
  quiet: true
  match:
    - "RecentDaemonCoreDutyCycle = {share:number}"
  examples:
    - "RecentDaemonCoreDutyCycle = 0.99"
    - {line: "RecentDaemonCoreDutyCycle = 8.5E-05", fields: {share: 0.000085}}

- id: daemon.schedd-not-found
  title: Schedd not found
  category: network
  severity: error
  meaning: A command found no address for the schedd. The schedd is not running, or has not reported to the collector.
  match:
    - "Can't find address of local schedd"
    - "Can't find address of local Schedd"
    - "Can't find address of local queue manager"
    - "Can't find address for local schedd"
    - "Can't find address for schedd {name:word}"
    - "Can't find address for schedd"
    - "Can't find address of schedd"
    - "Unable to locate local daemon"
    - "because the condor_schedd is not"
  examples:
    - "ERROR: Can't find address of local schedd"
    - "Can't find address of local Schedd"
    - "Can't find address of local queue manager"
    - "Error: Can't find address for local schedd"
    - "Error: Can't find address for schedd desk4.example.org"
    - "Error: Can't find address for schedd"
    - "ERROR: Can't find address of schedd desk4.example.org"
    - "HTCondorLocateError: Unable to locate local daemon"
    - "Extra Info: You probably saw this error because the condor_schedd is not"

- id: daemon.schedd-not-answering
  title: No answer from the schedd
  category: network
  severity: error
  meaning: A command knew the schedd's address but got no answer. The lines that follow, if any, say why.
  match:
    - "Failed to connect to local queue manager"
    - "Failed to connect to queue manager {name:word}"
    - "Failed to fetch ads from: {peer:word} : {name:word}"
    - "Failed to fetch ads from"
    - "Error: Failed to connect to schedd"
  examples:
    - "ERROR: Failed to connect to local queue manager"
    - "ERROR: Failed to connect to queue manager desk4.example.org"
    - "-- Failed to fetch ads from: <192.0.2.7:9618> : desk4.example.org"
    - "Failed to fetch ads from schedd, errmsg="
    - "htcondor.HTCondorIOError: Failed to connect to schedd."

- id: daemon.master-not-found
  title: Master not found
  category: lifecycle
  severity: error
  meaning: A tool found no master on this machine. HTCondor is probably not running here.
  match:
    - "t find address for local master"
    - "t connect to local master"
  examples:
    - "Can't find address for local master"
    - "Can't connect to local master"

- id: daemon.negotiator-not-found
  title: Negotiator not found
  category: lifecycle
  severity: error
  meaning: A tool asked the collector for the negotiator, and learnt of none.
  match:
    - "Can't locate negotiator"
    - "Could not connect to negotiator ("
    - "Unable to locate negotiator address"
  examples:
    - "condor_userprio: Can't locate negotiator in local pool"
    - "Error: Could not connect to negotiator ((null))"
    - "htcondor.HTCondorLocateError: Unable to locate negotiator address."

- id: daemon.no-reply
  title: No reply
  category: network
  severity: error
  meaning: The connection was made, but the other side closed it or did not reply in time.
  generic: true
  match:
    - "SECMAN:2007:"
    - "SECMAN:2011:Connection closed"
  examples:
    - "SECMAN:2007:Failed to end classad message."
    - "SECMAN:2011:Connection closed during command authorization."

- id: daemon.refusal-reason
  title: Refused by security
  category: security
  severity: error
  meaning: The reason for the failure is authentication or a missing permission.
  generic: true
  match:
    - "AUTHENTICATE:{_:int}:"
    - "SECMAN:2010:"
  examples:
    - "AUTHENTICATE:1003:Failed to authenticate with any method"
    - 'SECMAN:2010:Received "DENIED" from server for user ann using method FS.'

- id: queue.damaged
  title: Job queue damaged
  category: host
  severity: fatal
  meaning: >-
    A record in the middle of the job queue's or the accountant's file cannot be read, so the daemon will not start.
  match:
    - "(byte offset {offset:int}) occurred inside closed transaction"
    - "inside closed transaction, recovery failed"
    - "ad record with op={_:int} in corrupt logfile"
    - "Log {path} is corrupt and needs to be cleaned"
    - "recovering from corrupt"
    - JOB QUEUE DAMAGED
  examples:
    - "Error: corrupt log record 12 (byte offset 480) occurred inside closed transaction, recovery failed"
    - "occurred inside closed transaction, recovery failed"
    - "Error: bad record with op=103 in corrupt logfile"
    - "Log /srv/condor/spool/job_queue.log is corrupt and needs to be cleaned before restarting HTCondor"
    - "Error: failed recovering from corrupt log record 12, errno=5"
    - 'ERROR "JOB QUEUE DAMAGED; header ad NEXT_CLUSTER_NUM invalid" at line 9 in file qmgmt.cpp'

- id: queue.other-version
  title: Spool of another version
  category: host
  severity: fatal
  meaning: The spool folder was written by a version of HTCondor whose format this one cannot read.
  match:
    - "the SPOOL directory requires that I support spool version"
    - "the SPOOL directory is written in spool version"
  examples:
    - "According to /srv/spool/spool_version, the SPOOL directory requires that I support spool version 1, but I only support 0."
    - "According to /srv/spool/spool_version, the SPOOL directory is written in spool version 0, but I only support versions back to 1."

- id: queue.bad-record
  title: Unreadable queue record
  category: host
  severity: warning
  meaning: A record of the job queue's file cannot be read. If it is the last one, the daemon drops it and goes on.
  match:
    - "Encountered corrupt log record {number:word}"
    - "Lines following corrupt log record"
  examples:
    - "WARNING: Encountered corrupt log record 12 (byte offset 480)"
    - "Lines following corrupt log record 12 (up to 3):"

- id: procd.died
  title: Procd died
  category: lifecycle
  severity: fatal
  meaning: The procd, which tracks the processes of all jobs and daemons, ended without being asked to.
  match:
    - "procd (pid = {child:int}) exited unexpectedly with status {code:int}"
  examples:
    - "procd (pid = 310) exited unexpectedly with status 11"

- id: procd.gave-up
  title: Procd failed
  category: lifecycle
  severity: fatal
  meaning: A daemon cannot work without the procd, and could neither reach nor start it.
  match:
    - "ProcD has failed"
    - "unable to {_:start|restart|spawn} the ProcD"
    - "error received from procd: {reason}"
    - "start_procd: unable to execute the procd"
  examples:
    - 'ERROR "ProcD has failed" at line 620 in file proc_family_proxy.cpp'
    - 'ERROR "unable to restart the ProcD after several tries" at line 680 in file proc_family_proxy.cpp'
    - "start_procd: error received from procd: cannot open named pipe"
    - "start_procd: unable to execute the procd"

- id: procd.unreachable
  title: Procd not answering
  category: lifecycle
  severity: error
  meaning: A daemon could not talk to the procd. This also happens while HTCondor is being killed.
  match:
    - "ProcD communication error"
    - "failed to start connection with ProcD"
    - "failed to read response from ProcD"
    - "watchdog pipe has closed"
    - "ProcFamilyClient: error initializing LocalClient"
    - "to allow the ProcD to be restarted"
  examples:
    - "get_usage: ProcD communication error"
    - "ProcFamilyClient: failed to start connection with ProcD"
    - "ProcFamilyClient: failed to read response from ProcD"
    - "error writing to named pipe: watchdog pipe has closed"
    - "ProcFamilyClient: error initializing LocalClient"
    - "waiting a second to allow the ProcD to be restarted"

- id: procd.family-lost
  title: Processes no longer tracked
  category: lifecycle
  severity: error
  meaning: The procd does not know the processes that a daemon asked about, as after its own restart.
  match:
    - "Fatal error getting process info for the starter"
    - "failed to register the job with the ProcD"
    - "error registering family for pid {child:int}"
  examples:
    - "Starter::percentCpuUsage(): Fatal error getting process info for the starter and decendents"
    - "Create_Process failed to register the job with the ProcD"
    - "Create_Process: error registering family for pid 512"
