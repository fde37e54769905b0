# What condor_submit prints.

- id: submit.accepted
  title: Jobs submitted
  category: job
  severity: info
  meaning: The schedd took the jobs into its queue.
  match:
    - "{count:int} job(s) submitted to cluster {cluster:int}"
  examples:
    - line: 3 job(s) submitted to cluster 31.
      fields: {count: 3}

- id: submit.mistake
  title: Mistake in the submit file
  category: job
  severity: error
  meaning: condor_submit could not understand the submit file.
  match:
    - "on Line {line:int} of submit file"
    - "Failed to parse command file (line {line:int})"
    - "Parse error in expression:"
    - Error in submit file
    - parameter was provided
    - doesn't contain any "queue"
    - for attrib=value assig
    - "I don't know about the '{_}' universe"
    - is invalid, must eval to
    - "ERROR: invalid value ({_}) for"
    - Found illegal unescaped double-quote
    - Unexpected characters following double-quote
    - Unterminated double-quote
    - Unbalanced quote starting here
    - The full arguments you specified were
    - The environment you specified was
    - transfer_output_remaps must be a quoted string
    - "ERROR: you specified files you want"
    - "ERROR: Notification must be"
    - "ERROR: No machine_count specified"
    - you must specify the class name to run
    - "ERROR: Failed to expand macros in"
    - A DAG file was provided. Please provide a submit file
    - queue argument conflicts with queue statement
    - "Unknown universe of '{_}' specified"
    - is not a supported universe
    - "jobs require a {_:docker|container}_image"
    - cannot declare both docker_image and container_image
    - "is invalid, it must be {_:a boolean|an integer}"
    - "ERROR: Invalid concurrency limit '"
    - "If you wish to specify both '"
    - "must contain a units suffix"
    - "does not support the Standard Universe"
    - "ERROR: Failed to open command file"
    - "{_:should|must} contain a units suffix"
    - "ERROR: on Line {line:int} of "
    - 'Submit:{_:int}:Error "'
    - Failed to parse -a argument line
    - "nvalid Queue {_:statement|count}"
    - "Queue {_:count out of range|keyword conflict}"
    - without finding closing brace ')' for Queue
    - Queue statement not allowed in include
    - Extra data found after queue statement
    - Used queue command without specifying an executable
    - "ERROR: no queue statement"
    - "Invalid value '{_}' for grid{_: |_}type"
    - attribute not defined for grid universe job
    - mpi universe no longer sup
    - Condor PVM support is not installed
    - "is not a valid {_:docker_image|container image}"
    - docker universe does not allow use of container_image
    - "must be a directory, have a docker:: prefix"
    - was not assigned a port, or the assigned port
    - You explicitly requested that the executable be transfer
    - '"should_transfer_files = IF_NEEDED" are incompatible'
    - "{_:when_to_transfer_output|WhenToTransferOutput} specified as"
    - remove this contradiction
    - but you disabled should_transfer_files
    - did not specify *when* you want
    - "URL{_:s|S} require {_:aws_|s3_|gs_|[s3}"
    - You cannot use both output_destination
    - takes exactly one argument (
    - "Invalid accounting_group{_::|_user:}"
    - to 'true' when using -remote or -spool
    - "ERROR: Unable to insert expression"
    - "Expression not assignment:"
    - Parse error in JOBSET expression
    - "ERROR: invalid signal"
    - Is Circular. Did you intend
    - "is not valid for {_:Image Size|Memory Usage|disk_usage}"
    - machine_count must be >= 1
    - does not work for scheduler universe jobs
    - concurrency_limits_expr can't be used together
    - Missing '=' after environment variable
    - "ERROR: missing variable in"
    - Invalid shell arguments
    - failed to parse java VM arguments
    - "ERROR: failed to insert {_:arguments|environment}"
    - you specified a value for both
    - "is invalid. {_:must be an expression|self reference}"
    - must have an increasing sequence of values
    - must be of the form 'x' or 'x.y'
    - "ERROR: Unrecognized argument for parameter"
    - "is deprecated.{_}Please use on_exit_remove"
    - "for {_:vm universe|the virtual machine|the xen virtual machine} in your submit description file"
    - "{_:EC2|GCE|Azure} jobs require a"
    - No Scitokens filename specified
    - Interactive jobs cannot be materialized late
    - "ERROR: Failed to set {_:word}={_} for job {_:job} (22)"
    - Received invalid attribute value
    - Got invalid attribute named
    - "Unknown Remote_{_:Remote_|}Universe of"
    - "ERROR: invalid integer setting"
    - "ERROR: Image Size must be positive"
    - "in the same submit file$"
    - "must be in the same JOBSET"
    - "retry increment {_}must"
    - "when there are not yet any Requirements"
    - "Failed to open {_:public key|private key|user data|auth|metadata|json|authenticator} file {_:word} ("
    - "ValueError: Invalid queue arguments"
    - "conflicts with count in submit QUEUE"
    - "Submit:{_:int}:Error \"{_}Include Depth {_:int}: can't open file"
  examples:
    - "request_memory=512 defaults to megabytes, but must contain a units suffix (i.e K, M, G or T)"
    - line: "ERROR: on Line 6 of submit file: unexpected text"
      fields: {line: 6}
    - "ERROR: Failed to parse command file (line 6)."
    - "Submitting job(s)ERROR: Parse error in expression:"
    - Error in submit file
    - "ERROR: No 'executable' parameter was provided"
    - 'ERROR: "fit.sub" doesn''t contain any "queue" commands -- no jobs queued'
    - "condor_submit: invalid attribute name '1x' for attrib=value assigment"
    - "ERROR: I don't know about the 'vanila' universe."
    - "ERROR: max_retries=few is invalid, must eval to an integer."
    - 'ERROR: invalid value ("sure") for ShouldTransferFiles.'
    - 'ERROR: Found illegal unescaped double-quote: "a b"'
    - Unexpected characters following double-quote
    - Unterminated double-quote
    - Unbalanced quote starting here
    - The full arguments you specified were
    - The environment you specified was
    - transfer_output_remaps must be a quoted string
    - 'ERROR: you specified files you want Condor to transfer via "transfer_input_files",'
    - "ERROR: Notification must be"
    - "ERROR: No machine_count specified"
    - you must specify the class name to run
    - "ERROR: Failed to expand macros in"
    - A DAG file was provided. Please provide a submit file
    - queue argument conflicts with queue statement
    - "ERROR: Unknown universe of 'vanila' specified"
    - "ERROR: 'pvm' is not a supported universe."
    - "ERROR: docker jobs require a docker_image"
    - "ERROR: cannot declare both docker_image and container_image"
    - "ERROR: success_exit_code=fine is invalid, it must be an integer or boolean expression."
    - "ERROR: Invalid concurrency limit 'a b'"
    - "ERROR: If you wish to specify both 'arguments' and"
    - "ERROR: request_disk=20 defaults to kilobytes, must contain a units suffix (i.e K, M, or B)"
    - "However, this installation of Condor does not support the Standard Universe."
    - "ERROR: Failed to open command file (sim.sub) (No such file or directory)"
    - "ERROR: on Line 6 of fit.sub: invalid Queue statement"
    - Submit:-1:Error "fit.sub", Line 6, include is not allowed
    - Failed to parse -a argument line
    - invalid Queue statement
    - Queue count out of range
    - without finding closing brace ')' for Queue
    - Queue statement not allowed in include
    - Extra data found after queue statement
    - Used queue command without specifying an executable
    - "ERROR: no queue statement"
    - "ERROR: Invalid value 'gt2' for grid type"
    - attribute not defined for grid universe job
    - mpi universe no longer sup
    - Condor PVM support is not installed
    - "ERROR: '' is not a valid docker_image"
    - docker universe does not allow use of container_image
    - "must be a directory, have a docker:: prefix"
    - was not assigned a port, or the assigned port
    - You explicitly requested that the executable be transfer
    - '"should_transfer_files = IF_NEEDED" are incompatible'
    - when_to_transfer_output specified as
    - remove this contradiction
    - but you disabled should_transfer_files
    - did not specify *when* you want
    - URLs require aws_
    - You cannot use both output_destination
    - "ERROR: The 'output' takes exactly one argument (a b)"
    - "Invalid accounting_group: "
    - to 'true' when using -remote or -spool
    - "ERROR: Unable to insert expression"
    - "Expression not assignment:"
    - Parse error in JOBSET expression
    - "ERROR: invalid signal"
    - Is Circular. Did you intend
    - is not valid for Image Size
    - machine_count must be >= 1
    - does not work for scheduler universe jobs
    - concurrency_limits_expr can't be used together
    - Missing '=' after environment variable
    - "ERROR: missing variable in"
    - Invalid shell arguments
    - failed to parse java VM arguments
    - "ERROR: failed to insert arguments"
    - you specified a value for both
    - is invalid. must be an expression
    - must have an increasing sequence of values
    - must be of the form 'x' or 'x.y'
    - "ERROR: Unrecognized argument for parameter"
    - is deprecated.xPlease use on_exit_remove
    - for vm universe in your submit description file
    - EC2 jobs require a
    - No Scitokens filename specified
    - Interactive jobs cannot be materialized late
    - "ERROR: Failed to set Rank=(1 for job 31.0 (22)"
    - Received invalid attribute value
    - Got invalid attribute named
    - "ERROR: Unknown Remote_Universe of 'vanila' specified"
    - "ERROR: invalid integer setting max_retries = x"
    - "ERROR: Image Size must be positive"
    - "ERROR: You cannot use both machine_count and node_count in the same submit file"
    - "All jobs from a single submission must be in the same JOBSET"
    - "ERROR: memory retry increment must be a positive number"
    - "ERROR: 'Requirements = MY.Requirements' when there are not yet any Requirements"
    - "ERROR: Failed to open auth file key.json (No such file or directory)"
    - "htcondor.HTCondorValueError: Invalid queue arguments"
    - "count argument supplied to queue method conflicts with count in submit QUEUE statement"
    - "Submit:-1:Error \"common.sub\", Line 0, Include Depth 1: can't open file"

- id: submit.too-many-jobs
  title: Too many jobs for the queue
  category: job
  severity: error
  meaning: The schedd refused the jobs, because with them the queue would pass one of its limits.
  match:
    - "Number of submitted jobs would exceed {knob:MAX_JOBS_SUBMITTED|MAX_JOBS_PER_OWNER|MAX_JOBS_PER_SUBMISSION}"
    - "{knob:MAX_JOBS_SUBMITTED|MAX_JOBS_PER_OWNER|MAX_JOBS_PER_SUBMISSION} exceeded{_}, submit failed"
    - "{knob:MAX_JOBS_SUBMITTED|MAX_JOBS_PER_OWNER|MAX_JOBS_PER_SUBMISSION} exceeded"
    - "xceed{_:s|ed|} {knob:MAX_JOBS_SUBMITTED|MAX_JOBS_PER_OWNER|MAX_JOBS_PER_SUBMISSION|SUBMIT_MAX_PROCS_IN_CLUSTER}"
    - "Number of submitted {_:jobs|clusters} would exceed"
  examples:
    - line: Number of submitted jobs would exceed MAX_JOBS_PER_OWNER
      fields: {knob: MAX_JOBS_PER_OWNER}
    - line: "NewProc(): MAX_JOBS_SUBMITTED exceeded, submit failed"
      fields: {knob: MAX_JOBS_SUBMITTED}
    - MAX_JOBS_SUBMITTED exceeded
    - "ERROR: number of procs exceeds SUBMIT_MAX_PROCS_IN_CLUSTER"
    - Number of submitted jobs would exceed

- id: submit.as-root
  title: Root may not submit
  category: security
  severity: error
  meaning: HTCondor takes no jobs from root.
  match:
    - "Submitting jobs as user/group 0 (root) is not allowed"
    - as user/group 0
    - Failed to set Owner="root"
    - 'owner to {_:"root"|root} is not permitted'
    - "set owner to dis-allowed value root{_:@| |}$"
    - set owner to dis-allowed value root@
    - "new User record for root{_:@|.}"
  examples:
    - "ERROR: Submitting jobs as user/group 0 (root) is not allowed for security reasons."
    - as user/group 0
    - 'ERROR: Failed to set Owner="root" for job 31.0 (13)'
    - Setting job owner to "root" is not permitted
    - attempting to set owner to dis-allowed value root
    - attempting to set owner to dis-allowed value root@example.org
    - Failed to create new User record for root@example.org.

- id: submit.other-domain
  title: User of another domain
  category: security
  severity: error
  meaning: The schedd takes jobs only from users of its own UID_DOMAIN.
  match:
    - "but only users with domain {domain:word} can submit jobs"
  examples:
    - "username is 'mia@office', but only users with domain example.org can submit jobs."

- id: submit.requirement-unmet
  title: Submit requirement not met
  category: job
  severity: error
  meaning: The job breaks a rule that the admin set with SUBMIT_REQUIREMENT_NAMES.
  match:
    - "Submit requirement {rule:word} not met"
    - "Submit requirement {rule:word} evaluated to non-boolean"
  examples:
    - "ERROR: Submit requirement NeedsGroup not met."
    - Submit requirement NeedsGroup evaluated to non-boolean

- id: submit.unused-line
  title: Submit line not used
  category: job
  severity: warning
  meaning: condor_submit ignored a line. Its name may be misspelt, or it may be a variable that nothing uses.
  match:
    - "the line {_:'|`}{name:word} = {_} was unused by"
  examples:
    - line: "WARNING: the line 'request_memroy = 2G' was unused by condor_submit. Is it a typo?"
      fields: {name: request_memroy}

- id: submit.no-executable
  title: Program not found at submission
  category: job
  severity: error
  meaning: The file that "executable =" names is not on the submit machine.
  match:
    - "Executable file {path} does not exist"
    - "Can't access executable file {path}:"
    - "failed to transfer executable file {path}"
    - Executable unknown - not specified in job ad
    - "File '{path}' is missing or not executable"
    - "Request to transfer executable {path} failed"
  examples:
    - "ERROR: Executable file fit.exe does not exist"
    - "ERROR: Can't access executable file fit: No such file or directory"
    - "ERROR: failed to transfer executable file fit"
    - Executable unknown - not specified in job ad
    - File '/opt/fit/run' is missing or not executable
    - "ERROR: Request to transfer executable fit failed"

- id: submit.empty-executable
  title: Program is empty
  category: job
  severity: error
  meaning: The file that "executable =" names has nothing in it.
  match:
    - "Executable file {path} has zero length"
  examples:
    - "ERROR: Executable file run.sh has zero length"

- id: submit.cannot-open
  title: File not opened at submission
  category: job
  severity: error
  meaning: condor_submit could not open a file that the job names. Flags 00 mean an input file; others an output file.
  match:
    - 'Can''t open "{path}" with flags {flags:word} ({reason})'
    - 't open "{path}" with flags {flags:word}'
    - "t open {path} with flags {flags:word} ({reason})"
  examples:
    - line: 'ERROR: Can''t open "/home/ana/in.csv"  with flags 00 (No such file or directory)'
      fields: {flags: "00"}
    - "ERROR: Can't open \"/home/ana/in.csv\" with flags 00"
    - "ERROR: Can't open in.csv with flags 00 (No such file or directory)"

- id: submit.file-closed
  title: File closed to the job
  category: job
  severity: warning
  meaning: The schedd checked a file of the job as its owner, and could not use it.
  match:
    - "WARNING: File {path} is not {access:readable|writable} by condor"
  examples:
    - "WARNING: File /data/mia/in.dat is not readable by condor."

- id: submit.no-directory
  title: Working folder not found at submission
  category: job
  severity: error
  meaning: The folder that "initialdir =" names does not exist.
  match:
    - "ERROR: No such directory: {path}"
    - "No such directory: {path}"
  examples:
    - "ERROR: No such directory: /home/ana/run3"
    - "RuntimeError: No such directory: /home/ana/run3"

- id: submit.bad-log
  title: Event log refused at submission
  category: job
  severity: error
  meaning: condor_submit cannot use the file that "log =" names.
  match:
    - 'Invalid log file: "{path}"'
    - "ERROR: Log file {path} is on NFS"
    - Invalid log file
    - Failed to log submit event
  examples:
    - 'ERROR: Invalid log file: "/home/ana/logs/fit.log" (No such file or directory)'
    - "ERROR: Log file /home/ana/fit.log is on NFS."
    - Invalid log file
    - Failed to log submit event
