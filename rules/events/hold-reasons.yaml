# Hold reasons in a site's own words, and the rarer ones of HTCondor. holds.yaml and transfer.yaml have the common ones.

# Before hold.reason, so that its lines are shown as errors.
- id: hold.for-an-error
  title: Held for an error
  category: job
  severity: error
  meaning: The job is on hold, because something failed. The reason is in this line.
  generic: true
  quiet: true
  match:
    - '^HoldReason = "{_}{_:rror|ailed|ailure|annot|nable to|ould not}{_}"$'
    - "Hold reason: {_}{_:rror|ailed|ailure|annot|nable to|ould not}"
    - "^{_:job} {_:word} {_:int}/{_:int} {_:int}:{_:int} {_}{_:rror|ailed|ailure|annot|nable to|ould not}"
  examples:
    - 'HoldReason = "Error from slot1@node2: the widget is stuck"'
    - "Hold reason: Failed to turn the widget"
    - 31.0   ana   3/4  10:00 Cannot turn the widget

- id: hold.reason
  title: Hold reason
  category: job
  severity: info
  meaning: Why the job was put on hold.
  generic: true
  quiet: true
  match:
    - 'HoldReason = "{reason}"$'
    - '"HoldReason": "{reason}"{_:,|}$'
    - '"HoldReason"><s>{reason}</s>'
    - "Hold reason: {reason}"
    - "^{_:job} {_:word} {_:int}/{_:int} {_:int}:{_:int} {_:int}/{_:int} {reason}"
    - "^{_:job} {_:word} {_:int}/{_:int} {_:int}:{_:int} {reason}"
  examples:
    - HoldReason = "Too late"
    - '"HoldReason": "Too late",'
    - <a n="HoldReason"><s>Too late</s></a>
    - "Hold reason: Too late"
    - 31.0   ana   3/4  10:00  26/0  Too late
    - 31.0   ana   3/4  10:00 Too late

- id: hold.site-rule
  title: A site's rule stopped the job
  category: job
  severity: warning
  meaning: A hold reason, written by the pool's administrator, speaks of a limit on time, starts or cores.
  generic: true
  match:
    - "{_:wall time|walltime|Wall time|Walltime|wall-time|wall clock time|run time|runtime|Run time|Runtime|time limit|Time limit|MaxRuntime}{_: limit| was| has been|} exceed"
    - "xceed{_:ed|s|ing} {_:its |the |}{_:max |maximum |allowed |requested |maximum allowed |}{_:wall|run time|runtime|running time|time limit|MaxRuntime}"
    - "{_:runtime|run time|ran|running} longer than {_:reserved|requested|allowed|the}"
    - "{_:ran|running|run} {_:for |}too long"
    - "{_:started|restarted|evicted|held} too many times"
    - "oo many {_:restarts|job starts|starts|shadow starts}"
    - "xceeded {_:its |the |}{_:cpu|CPU} {_:request|limit}"
    - "HTCondor-CE {_:held|removed} job due to"
    - "^SYSTEM_PERIODIC_{_:HOLD|REMOVE} {_:Run|Starts|run}"
    - "due to {_:wall|run}{_: |-|}{_:clock|time}"
  examples:
    - Maximum run time exceeded
    - Job exceeded its maximum walltime
    - The job ran longer than allowed
    - The job has been running for too long
    - started too many times
    - Too many restarts
    - Job exceeded its CPU request
    - HTCondor-CE held job due to
    - SYSTEM_PERIODIC_HOLD Run time 90 of 60
    - "Removed due to wall clock limit"

- id: hold.hook-failed
  title: Preparation of the job failed
  category: job
  severity: error
  meaning: A hook, wrapper or script that runs around the job's program failed.
  match:
    - "HOOK_PREPARE_JOB{_}({program}) failed"
    - "failed to execute {_:HOOK_PREPARE_JOB|HOOK_SHADOW_PREPARE_JOB|HOOK_PREPARE_JOB_BEFORE_TRANSFER} ({program})"
    - "ob hook execution {_:failed|timed out}"
    - "Shadow prepare hook {_:failed|timed out}"
    - "The job wrapper failed to execute the job: {reason}"
    - "{script:Pre|Post} script failed."
  examples:
    - HOOK_PREPARE_JOB (/opt/site/prepare) failed (exited with status 1)
    - failed to execute HOOK_PREPARE_JOB (/opt/site/prepare)
    - Submit-side job hook execution failed
    - Shadow prepare hook failed
    - "The job wrapper failed to execute the job: not today"
    - Pre script failed.

- id: hold.missed-start
  title: Start time missed
  category: job
  severity: error
  meaning: The job was to start at a set time, and no machine had it by then.
  match:
    - "Job {job:job} missed its execution time."
    - "Job {job:job} missed its deferred execution time"
  examples:
    - Job 31.0 missed its execution time.
    - Job 31.0 missed its deferred execution time

- id: hold.bad-schedule
  title: Schedule not valid
  category: job
  severity: error
  meaning: A cron_ line of the submit file has a value that HTCondor cannot read.
  match:
    - Invalid cron schedule
    - "Invalid parameter value '{_}' for Cron"
  examples:
    - Invalid cron schedule
    - "ERROR: Invalid parameter value 'x' for CronHour"

- id: hold.checkpoint-failed
  title: Checkpoint not usable
  category: job
  severity: error
  meaning: The job's checkpoint could not be saved, or read back.
  match:
    - Starter failed to upload checkpoint
    - Invalid MANIFEST file, aborting
    - Found more than one MANIFEST file
  examples:
    - Starter failed to upload checkpoint
    - Invalid MANIFEST file, aborting
    - Found more than one MANIFEST file

- id: hold.grid-failed
  title: The remote site failed the job
  category: job
  severity: error
  meaning: A grid job could not be handed to its remote site, or failed there.
  generic: true
  match:
    - "Globus error {_:int}: {reason}"
    - "Attempts to submit failed: {reason}"
    - "ARC job failed{_::| for} {reason}"
    - "Error {_:connecting to|locating} schedd {reason}"
    - Job disappeared from remote schedd
    - Job removed from batch queue manually
    - Resource was down for too long
    - Unspecified gridmanager error
    - "CREAM{_: error|_Job_Register Error|_Delegate Error}: {reason}"
    - submission command failed (exit code
    - "Error parsing classad or job not found"
    - "Failed to {_:start|initialize} GAHP"
  examples:
    - "Globus error 20: not today"
    - "Attempts to submit failed: not today"
    - "ARC job failed: not today"
    - Error connecting to schedd not today
    - Job disappeared from remote schedd
    - Job removed from batch queue manually
    - Resource was down for too long
    - Unspecified gridmanager error
    - "CREAM error: not today"
    - submission command failed (exit code
    - "Error parsing classad or job not found"
    - "Failed to start GAHP"

- id: hold.no-scratch
  title: Scratch folder not made
  category: job
  severity: error
  meaning: The execute machine could not make the folder in which the job was to run.
  match:
    - "Failed to create {_:LV for |}scratch dir"
    - Can't create encrypted scratch dir
    - "Underlying thin pool is out of space"
  examples:
    - Failed to create LV for scratch dir
    - Can't create encrypted scratch dir
    - "Underlying thin pool is out of space and not recovering"

- id: hold.account-unusable
  title: Account not usable
  category: job
  severity: error
  meaning: HTCondor could not start the job under its owner's account or group.
  generic: true
  match:
    - '{_:Could not|Failed to} initialize user_priv as "{user:word}"'
    - Cannot install primary group
    - Could not install primary unix group
  examples:
    - 'ERROR: Could not initialize user_priv as "ana"'
    - Cannot install primary group
    - Could not install primary unix group

- id: transfer.not-begun
  title: File transfer not begun
  category: network
  severity: error
  meaning: The execute machine could not open the connection back to the submit machine, over which the job's files come.
  match:
    - Could not initiate file transfer
    - "FileTransfer: Unable to connect to server"
    - "FileTransfer: Unable to connecto to server"
  examples:
    - Could not initiate file transfer
    - "FileTransfer: Unable to connect to server"
    - "FileTransfer: Unable to connecto to server"

- id: transfer.stalled
  title: File transfer stalled
  category: network
  severity: error
  meaning: The other side went silent while the job's files were waiting or on their way.
  match:
    - Failed to receive GoAhead message
    - File transfer stalled for
  examples:
    - Failed to receive GoAhead message
    - File transfer stalled for

- id: file.over-quota
  title: Quota used up
  category: host
  severity: error
  meaning: A write failed because the account may store no more on that disk.
  generic: true
  match:
    - "{_:write to file|writing to file|create directory} {path}: {_}isk quota exceeded"
    - isk quota exceeded
    - "{_:Q|q}uota exceeded"
    - Disc quota exceeded
  examples:
    - "writing to file /home/ana/a.out: (errno 122) Disk quota exceeded"
    - "OSError: [Errno 122] Disk quota exceeded"
    - Quota exceeded
    - Disc quota exceeded
