# What DAGMan and condor_submit_dag print. records.yaml builds the nodes' states from it.

- id: dag.input
  title: DAG file
  category: job
  severity: info
  meaning: DAGMan runs this DAG file.
  daemon: dagman
  quiet: true
  match:
    - "DAG Input file is {path}"
  examples:
    - "DAG Input file is run.dag"

- id: dag.own-job
  title: DAGMan's own job
  category: job
  severity: info
  meaning: DAGMan itself runs as this job.
  generic: true
  daemon: dagman
  quiet: true
  match:
    - "** condor_scheduniv_exec.{manager:job} ("
    - "Workflow batch-id: <{manager:job}>"
  examples:
    - "** condor_scheduniv_exec.41.0 (CONDOR_DAGMAN) STARTING UP"
    - "Workflow batch-id: <41.0>"

- id: dag.fresh-start
  title: No node is done yet
  category: job
  severity: info
  meaning: DAGMan starts from the beginning, with no node marked as done.
  daemon: dagman
  quiet: true
  match:
    - "Number of pre-completed nodes: 0$"
  examples:
    - "Number of pre-completed nodes: 0"

- id: dag.counts
  title: Count of nodes
  category: job
  severity: info
  meaning: The line below gives how many nodes are in each state.
  daemon: dagman
  quiet: true
  match:
    - "^Done  Pre  Queued  Post  Ready  Un-Ready  Failed"
  examples:
    - " Done     Pre   Queued    Post   Ready   Un-Ready   Failed"

- id: dag.node-begun
  title: Node begins
  category: job
  severity: info
  meaning: DAGMan begins a try of this node.
  daemon: dagman
  quiet: true
  match:
    - "Submitting {_:word} {_:Node|Job} {node:word} job"
    - "Running PRE script of {_:Node|Job} {node}..."
  examples:
    - "Submitting HTCondor Node fit job(s)..."
    - "Running PRE script of Node fit..."

- id: dag.node-retried
  title: Node is tried again
  category: job
  severity: warning
  meaning: The node failed, and its RETRY line allows another try.
  daemon: dagman
  match:
    - "Retrying node {node:word} (retry #{retry:int} of"
    - "Looking for retry of node {node:word} (retry #{retry:int} of"
  examples:
    - "Retrying node fit (retry #1 of 2)..."
    - "Looking for retry of node fit (retry #1 of 2)..."

- id: dag.node-queued
  title: Node waits
  category: job
  severity: info
  meaning: The node's job waits for a machine.
  daemon: dagman
  quiet: true
  match:
    - "Event: ULOG_SUBMIT for {_:word} {_:Node|Job} {node:word} ({job:job}"
    - "Event: ULOG_JOB_RELEASED for {_:word} {_:Node|Job} {node:word} ({job:job}"
    - "Event: ULOG_JOB_EVICTED for {_:word} {_:Node|Job} {node:word} ({job:job}"
  examples:
    - "Event: ULOG_SUBMIT for HTCondor Node fit (42.0.0) {03/04/24 10:00:00}"
    - "Event: ULOG_JOB_RELEASED for HTCondor Node fit (42.0.0) {03/04/24 10:00:00}"
    - "Event: ULOG_JOB_EVICTED for HTCondor Node fit (42.0.0) {03/04/24 10:00:00}"

- id: dag.node-running
  title: Node runs
  category: job
  severity: info
  meaning: The node's job has started.
  daemon: dagman
  quiet: true
  match:
    - "Event: ULOG_EXECUTE for {_:word} {_:Node|Job} {node:word} ({job:job}"
  examples:
    - "Event: ULOG_EXECUTE for HTCondor Node fit (42.0.0) {03/04/24 10:00:00}"

- id: dag.node-held
  title: Node is held
  category: job
  severity: warning
  meaning: The node's job is on hold, and the DAG waits for it.
  daemon: dagman
  match:
    - "Event: ULOG_JOB_HELD for {_:word} {_:Node|Job} {node:word} ({job:job}"
  examples:
    - "Event: ULOG_JOB_HELD for HTCondor Node fit (42.0.0) {03/04/24 10:00:00}"

- id: dag.node-removed
  title: Node's job removed
  category: job
  severity: warning
  meaning: The node's job was removed from the queue, which DAGMan counts as a failure.
  daemon: dagman
  match:
    - "Event: ULOG_JOB_ABORTED for {_:word} {_:Node|Job} {node:word} ({job:job}"
  examples:
    - "Event: ULOG_JOB_ABORTED for HTCondor Node fit (42.0.0) {03/04/24 10:00:00}"

- id: dag.job-succeeded
  title: Node's job succeeded
  category: job
  severity: info
  meaning: The node's job ended with exit code 0.
  daemon: dagman
  quiet: true
  match:
    - "Node {node:word} job proc ({job:job}{_}) completed successfully"
  examples:
    - "Node fit job proc (42.0.0) completed successfully."

- id: dag.node-skipped
  title: Node skipped
  category: job
  severity: info
  meaning: The node's PRE script says that there is nothing to do.
  daemon: dagman
  quiet: true
  match:
    - "indicates we are done (successfully) with node {node:word}"
  examples:
    - "PRE_SKIP return value 2 indicates we are done (successfully) with node fit"

- id: dag.job-failed
  title: Node's job failed
  category: job
  severity: warning
  meaning: The node's job ended with an error. A retry or a POST script may still make the node succeed.
  daemon: dagman
  match:
    - "Node {node:word} job proc ({job:job}{_}) failed with status {exit_code:int}"
    - "Node {node:word} job proc ({job:job}{_}) failed with signal {signal:int}"
  examples:
    - "Node fit job proc (42.0.0) failed with status 3."
    - "Node fit job proc (42.0) failed with signal 11."

- id: dag.submit-failed
  title: Node's job not submitted
  category: job
  severity: error
  meaning: DAGMan has given up submitting the node's job. The lines above say why it was refused.
  daemon: dagman
  match:
    - "{_:Job|Node} submit failed after {_:int} tr"
  examples:
    - "Job submit failed after 6 tries."

- id: dag.pre-failed
  title: PRE script failed
  category: job
  severity: warning
  meaning: The script that runs before the node's job ended with an error.
  daemon: dagman
  match:
    - "PRE Script of {_:Node|node|Job} {node:word} failed with status {exit_code:int}"
    - "PRE Script of {_:Node|node|Job} {node:word} died on signal {signal:int}"
    - "PRE Script of {_:Node|node|Job} {node:word} died on"
  examples:
    - "PRE Script of Node fit failed with status 1"
    - "PRE Script of Node fit died on signal 9"
    - "PRE Script of Job fit died on exception ACCESS_VIOLATION"

- id: dag.post-begun
  title: POST script begins
  category: job
  severity: info
  meaning: The script that runs after the node's job begins.
  daemon: dagman
  quiet: true
  match:
    - "Running POST script of {_:Node|Job} {node}..."
  examples:
    - "Running POST script of Node fit..."

- id: dag.post-succeeded
  title: POST script succeeded
  category: job
  severity: info
  meaning: The node counts as done, however its job ended.
  daemon: dagman
  quiet: true
  match:
    - "POST Script of {_:Node|node|Job} {node:word} completed successfully"
  examples:
    - "POST Script of node fit completed successfully."

- id: dag.post-failed
  title: POST script failed
  category: job
  severity: warning
  meaning: The script that runs after the node's job ended with an error, so the node fails.
  daemon: dagman
  match:
    - "POST Script of {_:Node|node|Job} {node:word} failed with status {exit_code:int}"
    - "POST Script of {_:Node|node|Job} {node:word} died on signal {signal:int}"
    - "POST Script of {_:Node|node|Job} {node:word} died on"
  examples:
    - "POST Script of Node fit failed with status 1"
    - "POST Script of Node fit died on signal 9"
    - "POST Script of Job fit died on exception ACCESS_VIOLATION"

- id: dag.script-not-run
  title: Script could not be started
  category: job
  severity: error
  meaning: DAGMan could not start a node's script.
  daemon: dagman
  match:
    - "Failed to execute {_:PRE|POST|HOLD} for Node {node:word}"
    - "Create_Process() failed; {_:PRE|POST} script of {_:Job|Node} {node:word} failed"
  examples:
    - "Error: Failed to execute PRE for Node fit"
    - "  error: daemonCore->Create_Process() failed; PRE script of Job fit failed"

- id: dag.failed-list
  title: Nodes have failed
  category: job
  severity: error
  meaning: DAGMan lists the nodes that failed for good.
  daemon: dagman
  match:
    - "ERROR: the following {_:job|Node}(s) failed"
  examples:
    - "ERROR: the following job(s) failed:"

- id: dag.listed-node
  title: Node in a list
  category: job
  severity: info
  meaning: DAGMan describes one node.
  daemon: dagman
  quiet: true
  match:
    - "^Node Name: {node:word}"
    - "^Job Submit File: {path}"
    - "^{part:PRE|POST} Script: {path:word}"
  examples:
    - "      Node Name: fit"
    - "Job Submit File: fit.sub"
    - "    POST Script: check.sh $RETURN"

- id: dag.listed-error
  title: Node's error
  category: job
  severity: info
  meaning: DAGMan repeats why the node failed.
  daemon: dagman
  quiet: true
  match:
    - "^Error: Job proc ({_}) failed with"
    - "^Error: Job exited with status {_:int} and POST Script failed"
    - "^Error: {_}{part:PRE|POST} Script failed with status {exit_code:int}"
    - "^Error: Job submit failed"
    - "^Error: {_:word} reported ULOG_JOB_ABORTED event"
  examples:
    - "          Error: Job proc (42.0.0) failed with status 3"
    - "          Error: Job exited with status 3 and POST Script failed with status 1"
    - "          Error: PRE Script failed with status 1"
    - "          Error: Job submit failed"
    - "          Error: HTCondor reported ULOG_JOB_ABORTED event for job proc (42.0.0)"

- id: dag.aborted-by-node
  title: A node aborts the DAG
  category: job
  severity: warning
  meaning: A node ended with the code that an ABORT-DAG-ON line names, so the whole DAG stops at once.
  daemon: dagman
  match:
    - "Aborting DAG because we got the ABORT exit value"
  examples:
    - "Aborting DAG because we got the ABORT exit value from a job"

- id: dag.removed
  title: DAG removed
  category: job
  severity: info
  meaning: Someone removed the DAG with condor_rm.
  daemon: dagman
  match:
    - "^Received SIGUSR1"
  examples:
    - "Received SIGUSR1"

- id: dag.aborting
  title: DAG stops
  category: job
  severity: warning
  meaning: DAGMan stops before all nodes are done.
  daemon: dagman
  match:
    - "^Aborting DAG..."
  examples:
    - "Aborting DAG..."

- id: dag.rescue-written
  title: Rescue file written
  category: job
  severity: warning
  meaning: This file marks the nodes that are done. The next run of the same DAG reads it, and skips them.
  daemon: dagman
  match:
    - "Writing Rescue DAG to {path}..."
  examples:
    - "Writing Rescue DAG to run.dag.rescue001..."

- id: dag.completed
  title: DAG completed
  category: job
  severity: info
  meaning: The DAG has ended with success.
  daemon: dagman
  match:
    - "All jobs Completed!"
  examples:
    - "All jobs Completed!"

- id: dag.begun
  title: DAG read
  category: job
  severity: info
  meaning: DAGMan has read the DAG file and begins to work.
  daemon: dagman
  quiet: true
  match:
    - "Registering condor_event_timer"
  examples:
    - "Registering condor_event_timer..."

- id: dag.submitted
  title: DAG submitted
  category: job
  severity: info
  meaning: condor_submit_dag has made the files for DAGMan.
  quiet: true
  match:
    - "File for submitting this DAG to"
    - "Log of {_:word} library error messages"
  examples:
    - "File for submitting this DAG to HTCondor           : run.dag.condor.sub"
    - "Log of HTCondor library error messages             : run.dag.lib.err"

- id: dag.mistake
  title: Mistake in the DAG file
  category: job
  severity: error
  meaning: DAGMan cannot read this line of the DAG file.
  match:
    - {text: "{path:word} (line {number:int}): ERROR: expected JOB, DATA", fields: {reason: its first word is no DAG command}}
    - "ERROR: {path:word} (line {number:int}): {reason}"
    - "{path:word}.dag (line {number:int}): {reason}"
    - "ERROR: {path:word}:{number:int} {reason}"
    - "Processing error at {path:word}:{number:int}"
    - "ERROR: {path:word} (line {number:int}) {reason}"
  examples:
    - "ERROR: run.dag (line 2): Unknown Job fit"
    - "run.dag (line 4): Expected CHILD token"
    - "flow.txt (line 4): ERROR: expected JOB, DATA, SUBDAG or SCRIPT token"
    - "ERROR: run.dag:2 'RETRIES' is not a valid DAG command"
    - "Processing error at run.dag:2"
    - "ERROR: run.dag (line 4) Invalid retry option: x"

- id: dag.bad-reference
  title: DAG names a wrong node
  category: job
  severity: error
  meaning: A line of the DAG file names a node, splice or file that does not exist, or that exists twice.
  match:
    - "ERROR: Unknown {_:child|parent} node {node:word} specified"
    - "ERROR: Unknown node {node:word} referenced"
    - "ERROR: Node {node:word} already exists in DAG"
    - "ERROR: Node name {node:word} already associated with a splice"
    - "ERROR: Splice named {node:word} already exists"
    - "ERROR: Splice name '{node}' used for multiple splices"
    - "ERROR: Splice {node:word} has a FINAL node"
    - "splices cannot have final nodes"
    - "ERROR: Failed to parse splice {node:word}"
    - "ERROR: Recursive DAG file parsing detected"
    - "ERROR: token ({node}) is a reserved word"
    - "ERROR: Illegal variable name: {_:word} variable names cannot begin"
    - "ERROR: only SUBDAG EXTERNAL is supported"
    - "The use of the JOB keyword for nested DAGs is prohibited"
    - "Error: no closing brace in"
    - "DIR specification in node lines not allowed with -UseDagDir"
    - "sub-command can not be used with -UseDagDir"
    - "can not have a retry specification"
    - "cannot have an ABORT-DAG-ON specification"
    - "ERROR: Failed to parse SUBMIT-DESCRIPTION statement"
    - "ERROR: Connect {_:parent|child} splice {node:word} does not exist"
    - "ERROR: Splice name {node:word} already associated with a node"
    - "ERROR: Failed to add node {node:word} to DAG"
    - "ERROR: Failed to add {_:word} script to node {node:word}"
    - "node {node:word} can not {_:have a priority|be added to a category}"
    - "ERROR: Save file can not be applied to"
    - "ERROR: failed to add dependency {_:between nodes|to join node}"
    - "No {_:node name|DAG file|directory} specified in line: <"
  examples:
    - "ERROR: Unknown child node fit specified"
    - "ERROR: Unknown node fit referenced"
    - "ERROR: Node fit already exists in DAG"
    - "ERROR: Node name fit already associated with a splice"
    - "ERROR: Splice named fit already exists"
    - "ERROR: Splice name 'fit' used for multiple splices"
    - "ERROR: Splice fit has a FINAL node"
    - "splices cannot have final nodes"
    - "ERROR: Failed to parse splice fit"
    - "ERROR: Recursive DAG file parsing detected"
    - "ERROR: token (fit) is a reserved word"
    - "ERROR: Illegal variable name: inner.dag variable names cannot begin"
    - "ERROR: only SUBDAG EXTERNAL is supported"
    - "The use of the JOB keyword for nested DAGs is prohibited"
    - "Error: no closing brace in"
    - "DIR specification in node lines not allowed with -UseDagDir"
    - "sub-command can not be used with -UseDagDir"
    - "can not have a retry specification"
    - "cannot have an ABORT-DAG-ON specification"
    - "ERROR: Failed to parse SUBMIT-DESCRIPTION statement"
    - "ERROR: Connect parent splice inner does not exist"
    - "ERROR: Splice name inner already associated with a node in DAG."
    - "ERROR: Failed to add node fit to DAG."
    - "ERROR: Failed to add PRE script to node fit"
    - "ERROR: FINAL node last can not have a priority"
    - "ERROR: Save file can not be applied to FINAL node(s)"
    - "ERROR: failed to add dependency between nodes"
    - "No DAG file specified in line: <SUBDAG EXTERNAL inner>"

- id: dag.example-syntax
  title: How the line should look
  category: job
  severity: info
  meaning: DAGMan shows the right form of the line that it cannot read.
  quiet: true
  match:
    - "Example syntax is: {form}"
    - "^Example {_:sytanx|syntax}: {form}"
  examples:
    - "Example syntax is: PARENT p1 [p2 p3 ...] CHILD c1 [c2 c3 ...]"
    - "       Example syntax: RETRY <node> <max> [UNLESS-EXIT <code>]"

- id: dag.not-parsed
  title: DAG file not read
  category: job
  severity: error
  meaning: DAGMan gives up, since it could not read the DAG file.
  generic: true
  match:
    - "^Failed to parse {path:word}$"
    - "^Failed to parse dag file"
  examples:
    - "Failed to parse run.dag"
    - "Failed to parse dag file"

- id: dag.cycle
  title: Nodes wait for each other
  category: job
  severity: error
  meaning: The PARENT and CHILD lines form a circle, so some nodes can never start.
  daemon: dagman
  match:
    - "ERROR: a cycle exists in the {_:dag|DAG}"
    - "Cycle in the graph possibly involving {_:jobs|nodes} {nodes}"
  examples:
    - "... ERROR: a cycle exists in the dag, please check input"
    - "Cycle in the graph possibly involving nodes fit and plot"

- id: dag.file-exists
  title: File of an earlier run
  category: job
  severity: error
  meaning: condor_submit_dag does not overwrite a file that an earlier run of this DAG left.
  match:
    - 'ERROR: "{path}.condor.sub" already exists'
    - 'ERROR: "{path}.{_:lib.out|lib.err|dagman.log|dagman.out}" already exists'
    - "Some file(s) needed by {_:word} already exist"
  examples:
    - 'ERROR: "run.dag.condor.sub" already exists.'
    - 'ERROR: "run.dag.lib.out" already exists.'
    - "Some file(s) needed by condor_dagman already exist."

- id: dag.old-rescue-exists
  title: Old rescue file
  category: job
  severity: error
  meaning: A rescue file in the old form lies beside the DAG, and should perhaps be submitted instead.
  match:
    - 'ERROR: "{path}.rescue" already exists'
  examples:
    - 'ERROR: "run.dag.rescue" already exists.'

- id: dag.already-running
  title: The DAG runs already
  category: job
  severity: error
  meaning: Another DAGMan holds the lock file of this DAG.
  daemon: dagman
  match:
    - "it looks like another instance of DAGMan is currently running"
  examples:
    - "Aborting because it looks like another instance of DAGMan is currently running on this DAG"

- id: dag.log-on-nfs
  title: Node log on NFS
  category: job
  severity: error
  meaning: DAGMan is set to refuse a node log on NFS, where locks may not work.
  match:
    - "ERROR: log file {path} is on NFS"
    - "Error: log file {path} on NFS"
  examples:
    - "ERROR: log file /home/ann/run.dag.nodes.log is on NFS."
    - "Error: log file /home/ann/run.dag.nodes.log on NFS"

- id: dag.cannot-start
  title: DAG cannot start
  category: job
  severity: error
  meaning: condor_submit_dag or DAGMan stops before any node is submitted.
  match:
    - {text: "^Unrecognized argument: {name:word}", fields: {why: argument}}
    - {text: "Error: -dont_use_default_node_log is no longer allowed", fields: {why: argument}}
    - {text: "Error: Unknown flag '{name}' provided", fields: {why: argument}}
    - {text: "ERROR: no arguments allowed after DAG file name", fields: {why: argument}}
    - {text: "{name:-MaxJobs|-MaxIdle|-MaxPre|-MaxPost|-MaxHold|-DoRescueFrom} must be non-negative", fields: {why: argument}}
    - {text: "Error: Option {name:word} ({_}) requires an additional argument", fields: {why: argument}}
    - {text: "Error: {name:word} ({_}) additional argument {_:required|was empty}", fields: {why: argument}}
    - {text: "-DontAlwaysRunPost and -AlwaysRunPost are both set", fields: {why: argument}}
    - {text: "Error: Cannot run DAG from {_:a|both a} save file", fields: {why: argument}}
    - {text: "is older than oldest permissible version", fields: {why: version}}
    - {text: "submit file (.condor.sub) is invalid!", fields: {why: version}}
    - {text: "Error: version mismatch: condor_submit_dag", fields: {why: version}}
    - {text: "specified, but rescue DAG file {name:word} does not exist", fields: {why: rescue}}
    - {text: "Exiting because of REJECT specification in {name:word}", fields: {why: rescue}}
    - {text: "unable to rename old rescue file {name:word}", fields: {why: rescue}}
    - {text: "ERROR: Provided file path does not exist", fields: {why: file}}
    - {text: "safe_fopen_wrapper_follow({name}.dag) failed with errno", fields: {why: file}}
    - {text: "Error reading DAG file: {_}", fields: {why: file}}
    - {text: "ERROR: Could not open file {name:word} for input", fields: {why: file}}
    - {text: "Can't read DAGMan config file: {name}", fields: {why: file}}
    - {text: "ERROR: {_:unable|Unable} to read config file {name:word} (", fields: {why: file}}
    - {text: "nable to read submit append file", fields: {why: file}}
    - {text: "{_:Unable to|Could not} change to DAG directory", fields: {why: file}}
    - {text: "Conflicting DAGMan config files specified", fields: {why: file}}
    - {text: "nable to create submit file {name:word}", fields: {why: writing}}
    - {text: "could not open lock file {name:word} for writing", fields: {why: writing}}
    - {text: "ERROR: Failed to create lock file {name:word} (", fields: {why: writing}}
    - {text: "can't find {name:word} in PATH, aborting", fields: {why: program}}
    - {text: "Failed to locate {name:word} executable in PATH", fields: {why: program}}
    - {text: "Warning is fatal error because of DAGMAN_USE_STRICT", fields: {why: strict}}
    - {text: "No DAG file was specified", fields: {why: file}}
    - {text: "ERROR: no dag file specified", fields: {why: file}}
    - {text: "No 'log =' value found in submit file {name:word}", fields: {why: node-log}}
    - {text: "Failed to locate Condor job log files", fields: {why: node-log}}
    - {text: "ERROR: unknown option {name:word}", fields: {why: argument}}
    - {text: "ERROR: Failed to open {name}.dag: ", fields: {why: file}}
    - {text: "ERROR: Failed to change {_:into DAG|to node} directory", fields: {why: file}}
    - {text: "ERROR: condor_submit_dag -no_submit failed on DAG file {name:word}", fields: {why: file}}
    - {text: "Failed to parse save file", fields: {why: rescue}}
    - {text: "can't find the {name:word} executable", fields: {why: program}}
  examples:
    - "Unrecognized argument: -Oldflag"
    - "Error: -dont_use_default_node_log is no longer allowed"
    - "Error: Unknown flag '-oldflag' provided"
    - "ERROR: no arguments allowed after DAG file name"
    - "-MaxJobs must be non-negative"
    - "Error: Option MaxJobs (-maxjobs) requires an additional argument"
    - "Error: MaxJobs (-maxjobs) additional argument required to be a integer"
    - "-DontAlwaysRunPost and -AlwaysRunPost are both set"
    - "Error: Cannot run DAG from a save file in recovery mode."
    - "Error: the version (7.0.5) of this DAG's Condor submit file (.condor.sub) is older than oldest permissible version (7.1.2)"
    - "Error: the version () of this DAG's HTCondor submit file (.condor.sub) is invalid!"
    - "Error: version mismatch: condor_submit_dag (6.8.4) vs. condor_dagman (7.0.1)"
    - "-dorescuefrom 3 specified, but rescue DAG file run.dag.rescue003 does not exist!"
    - "Exiting because of REJECT specification in run.dag.parse_failed (line 9)."
    - "Fatal error: unable to rename old rescue file run.dag.rescue001: error 13 (Permission denied)"
    - "ERROR: Provided file path does not exist"
    - "ERROR: MultiLogFiles::FileReader::Open(): safe_fopen_wrapper_follow(run.dag) failed with errno 2 (No such file or directory)"
    - "Error reading DAG file: Unable to read file: run.dag"
    - "ERROR: Could not open file run.dag for input (cwd /home/ann) (errno 2, No such file or directory)"
    - "ERROR: Can't read DAGMan config file: dag.conf"
    - "ERROR: unable to read config file dag.conf (error 2, No such file or directory)"
    - "ERROR: unable to read submit append file (more.sub)"
    - "Unable to change to DAG directory runs"
    - "ERROR: Conflicting DAGMan config files specified: a.conf and b.conf"
    - "ERROR: unable to create submit file run.dag.condor.sub"
    - "ERROR: could not open lock file run.dag.lock for writing."
    - "ERROR: Failed to create lock file run.dag.lock (13): Permission denied"
    - "ERROR: can't find condor_dagman in PATH, aborting."
    - "Failed to locate condor_dagman executable in PATH"
    - "ERROR: Warning is fatal error because of DAGMAN_USE_STRICT setting"
    - "No DAG file was specified"
    - "ERROR: no dag file specified; aborting."
    - "ERROR: No 'log =' value found in submit file fit.sub for node fit"
    - "Failed to locate Condor job log files"
    - "ERROR: unknown option -oldflag"
    - "ERROR: Failed to open run.dag: No such file or directory"
    - "ERROR: Failed to change into DAG directory sub: No such file or directory"
    - "ERROR: condor_submit_dag -no_submit failed on DAG file inner.dag."
    - "Failed to parse save file"
    - "ERROR: can't find the condor_dagman executable, aborting."

- id: dag.gave-up
  title: DAGMan gives up
  category: job
  severity: error
  meaning: DAGMan stops, for a reason that the lines above give.
  generic: true
  match:
    - "ERROR while bootstrapping"
    - "DAGMan exiting due to error in log file"
    - "ERROR: condor_submit failed; aborting"
  examples:
    - "ERROR while bootstrapping"
    - "DAGMan exiting due to error in log file"
    - "ERROR: condor_submit failed; aborting."

- id: dag.variable-unused
  title: Variable of a node not used
  category: job
  severity: info
  meaning: DAGMan gives every node's submit file some variables of its own.
  harmless: It needs no action, unless you wrote that line yourself.
  quiet: true
  match:
    - "was unused by DAGMAN"
  examples:
    - "Submit warning: Submit:0:the line 'JOB = fit' was unused by DAGMAN. Is it a typo?"

- id: dag.usage
  title: Usage of a DAG tool
  category: job
  severity: info
  meaning: The tool lists its options, since it was given one that it does not take.
  quiet: true
  match: ["Usage: condor_dagman", "Usage: condor_submit_dag"]
  examples: ["Usage: condor_dagman -f -t -l .", "Usage: condor_submit_dag [options] dag_file"]

- id: dag.submit-error
  title: Submission of a node failed
  category: job
  severity: error
  generic: true
  meaning: DAGMan could not submit a node's job. It may try again.
  match:
    - "ERROR: submit attempt failed"
    - "Event: ULOG_SUBMIT_FAILURE for"
    - "Job submit try {_} failed, will try again"
    - "retries because of submit failure"
  examples:
    - "ERROR: submit attempt failed, errno=2 No such file or directory"
    - "Event: ULOG_SUBMIT_FAILURE for HTCondor Node fit (-1.-1.-1) {03/04/24 10:00:00} Failed to open submit file"
    - "Job submit try 1/6 failed, will try again in >= 1 second."
    - "Shortcutting node fit retries because of submit failure(s)"

- id: dag.cycle-check
  title: Nodes are left over
  category: job
  severity: warning
  meaning: Nothing has failed, and yet some nodes cannot run. DAGMan looks for a cycle.
  match: ["DAG finished but not all nodes are complete"]
  examples: ["ERROR: DAG finished but not all nodes are complete -- checking for a cycle..."]

- id: dag.nothing-to-remove
  title: No job to remove
  category: job
  severity: info
  meaning: A command such as condor_rm fitted no job. DAGMan gives one each time it stops early.
  harmless: It needs no action.
  quiet: true
  match: ["actOnJobs: didn't do any work"]
  examples: ["actOnJobs: didn't do any work, aborting"]

- id: dag.no-submit-file
  title: Submit file of a node is missing
  category: job
  severity: error
  meaning: DAGMan cannot open the submit file that the DAG file names for a node.
  match: ["could not open submit file : {path:word} -"]
  examples: ["could not open submit file : fit.sub - can't open file"]

- id: dag.status-failed
  title: The DAG has a failed node
  category: job
  severity: info
  meaning: DAGMan reports that a node has failed for good.
  quiet: true
  match: ["DAG status: 2 (DAG_STATUS_NODE_FAILED)"]
  examples: ["DAG status: 2 (DAG_STATUS_NODE_FAILED)"]
