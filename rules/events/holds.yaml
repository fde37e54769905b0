# Why a job did not start, was held or was evicted, as hold reasons and logs word it.

- id: hold.code
  title: Hold code
  category: job
  severity: info
  meaning: The number of the reason for which a job was held. The subcode is often the system's error number.
  generic: true
  quiet: true
  match:
    - "Code {hold_code:int} Subcode {subcode:int}"
    - "going into Hold state (code {hold_code:int},{subcode:int})"
    - "HoldReasonCode = {hold_code:int}{_}HoldReasonSubCode = {subcode:int}"
    - "HoldReasonCode{_:=|:| =| ==| is} {hold_code:int}$"
    - "HoldReasonCode={hold_code:int}$"
    - '"HoldReasonCode": {hold_code:int}'
    - '"HoldReasonCode"><i>{hold_code:int}</i>'
  examples:
    - line: held with Code 13 Subcode 2
      fields: {hold_code: 13, subcode: 2}
    - "Job 31.0 going into Hold state (code 6,8): Error from slot1@node2"
    - HoldReasonCode = 6; HoldReasonSubCode = 2
    - line: HoldReasonCode = 34
      fields: {hold_code: 34}
    - HoldReasonCode=34
    - '"HoldReasonCode": 14,'
    - <a n="HoldReasonCode"><i>14</i></a>

- id: hold.subcode
  title: Hold subcode
  category: job
  severity: info
  meaning: The detail of a hold code, often the system's error number.
  generic: true
  quiet: true
  match:
    - "HoldReasonSubCode = {subcode:int}"
    - '"HoldReasonSubCode": {subcode:int}'
    - '"HoldReasonSubCode"><i>{subcode:int}</i>'
  examples:
    - HoldReasonSubCode = 2
    - '"HoldReasonSubCode": 2,'
    - <a n="HoldReasonSubCode"><i>2</i></a>

- id: hold.by-user
  title: Held on request
  category: job
  severity: info
  meaning: Somebody held the job on purpose. It runs again after condor_release.
  excuses: {events: [job.held]}
  match:
    - "via condor_hold (by user {user})"
    - submitted on hold at user's request
  examples:
    - via condor_hold (by user ana)
    - submitted on hold at user's request

- id: hold.spooling
  title: Held while its input arrives
  category: job
  severity: info
  meaning: A job that is submitted with -spool or -remote is held until its input files have reached the schedd.
  harmless: The hold ends by itself. If it stays, the sending broke off, so remove the job and submit it again.
  excuses: {events: [job.held]}
  match: [Spooling input data files]
  examples: ['HoldReason = "Spooling input data files"']

- id: hold.exec-failed
  title: Program not started
  category: job
  severity: error
  meaning: The execute machine could not start the job's program. The error number says why.
  match:
    - "Error from {name:word}: Failed to execute '{path}'{_}(errno={errno:int}:"
    - "Failed to execute '{path}'{_}(errno={errno:int}:"
    - "Failed to execute &apos;{path}&apos;{_}(errno={errno:int}:"
    - "Failed to execute {path:word}: (errno={errno:int}:"
    - text: "Failed to execute '{path}'{_}No such file or directory"
      fields: {errno: 2}
    - text: "Failed to execute '{path}'{_}Exec format error"
      fields: {errno: 8}
    - text: "Failed to execute '{path}'{_}Permission denied"
      fields: {errno: 13}
    - "Failed to execute '{path}'"
    - "Error from {name:word}: Failed to execute"
    - text: "with arguments{_}(errno=8: 'Exec format error')"
      fields: {errno: 8}
    - "Failed to execute{_}(errno={errno:int}:"
    - text: "Failed to execute {path:word}: Permission denied"
      fields: {errno: 13}
  examples:
    - line: "Error from slot1@node2: Failed to execute '/opt/fit/run': (errno=8: 'Exec format error')"
      fields: {name: slot1@node2}
    - line: "Failed to execute '/opt/fit/run' with arguments -v: (errno=13: 'Permission denied')"
      fields: {path: /opt/fit/run, errno: 13}
    - "Failed to execute &apos;/opt/fit/run&apos;: (errno=2: &apos;No such file or directory&apos;)"
    - "Failed to execute '/opt/fit/run' with arguments -v: No such file or directory"
    - "Failed to execute '/opt/fit/run': Exec format error"
    - "Failed to execute '/opt/fit/run': Permission denied"
    - "Error from slot1@node2: Failed to execute '/opt/fit/run' with argum"
    - "Error from slot1@node2: Failed to execute '/var/lib/cond"
    - "with arguments -v: (errno=8: 'Exec format error')"
    - "Failed to execute /opt/fit/run: (errno=2: 'No such file or directory')"
    - "Failed to execute ... (errno=13: 'Permission denied')"
    - "Failed to execute /opt/fit/run: Permission denied"

- id: hold.not-in-container
  title: Program not in the container
  category: job
  severity: error
  meaning: The container started, and has no program of that name.
  match:
    - executable file not found in $PATH
    - "FATAL:{_}stat {path}: no such file or directory"
    - "exec: {_}: stat {path}: no such file or directory"
  examples:
    - 'Error from slot1@node2: FATAL:    "fit": executable file not found in $PATH'
    - "FATAL:   stat /srv/run.sh: no such file or directory"
    - 'exec: "./run.sh": stat ./run.sh: no such file or directory'

- id: hold.spawn-failed
  title: Process not created
  category: job
  severity: error
  meaning: A daemon could not start a program. In a StarterLog, the program is the job's.
  generic: true
  match:
    - "Create_Process({path},{_}) failed: (errno={errno:int}"
    - "Create_Process({path},{_}...) failed"
  examples:
    - "Create_Process(/opt/fit/run,-v, ...) failed: (errno=2: 'No such file or directory')"
    - 'Create_Process(C:\condor\execute\dir_88\condor_exec.pl,, ...) failed:'

- id: hold.windows-spawn-failed
  title: Windows did not start a program
  category: job
  severity: error
  meaning: Windows refused to start a program. Error 2 or 3 means not found, 5 not allowed, and 193 or 216 the wrong kind of file.
  generic: true
  match:
    - "CreateProcess failed, errno={win32:int}"
    - "CreateProcess failed, err={win32:int}"
  examples:
    - "Create_Process: CreateProcess failed, errno=193"
    - "Create_Process: CreateProcess failed, err=2 The system cannot find the file specified."

- id: hold.bad-program
  title: Not a program for this machine
  category: job
  severity: error
  meaning: The file is not something that this machine can run, or a script whose first line names no usable interpreter.
  match:
    - "invalid interpreter ({interpreter}) specified on first line of script"
    - "failed due to bad interpreter ({interpreter})"
    - is not a valid Windows executable
    - is not a valid Win32 application
    - ": bad interpreter: No such file"
    - is a script with CRLF
    - "\\r': command not found"
    - "\\r{_:'|\u2019}: No such file or directory"
    - "exec user process caused{_}exec format error"
    - Bad exe type
    - ^Exec format error
    - "Failed to execute{_}Exec format error"
    - "^{_:(|}errno=8: 'Exec format error'"
    - "exec {path:word}: exec format error"
    - "{path:word}: cannot execute binary file"
    - "exec user process caused{_}no such file or directory"
    - "invalid interpreter{_: (| specified}"
    - "script with {_:DOS|Windows} line endings"
    - "\\r''$"
  examples:
    - "Failed to execute '/scratch/run.sh': invalid interpreter (/bin/bash^M) specified on first line of script (errno=2: 'No such file or directory')"
    - "Create_Process(/scratch/run.py): child exec failed due to bad interpreter (/opt/py/bin/python)"
    - 'ERROR: C:\condor\execute\dir_88\condor_exec.exe is not a valid Windows executable'
    - fit.exe is not a valid Win32 application.
    - "bash: ./run.sh: /bin/sh^M: bad interpreter: No such file or directory"
    - "ERROR: Executable file run.sh is a script with CRLF (DOS/Windows) line endings."
    - "go.sh: line 3: $'\\r': command not found"
    - "/usr/bin/env: 'bash\\r': No such file or directory"
    - "exec user process caused: exec format error"
    - Bad exe type
    - Exec format error
    - Failed to execute ... Exec format error
    - "(errno=8: 'Exec format error')"
    - "exec /srv/run.sh: exec format error"
    - "./fit: cannot execute binary file"
    - "exec user process caused: no such file or directory"
    - invalid interpreter (
    - script with DOS line endings
    - "go.sh: line 4: syntax error near unexpected token `$'do\\r''"

- id: hold.no-command-line
  title: Command line not built
  category: job
  severity: error
  meaning: Windows could not put together the command that starts a program. That happens with a script that no interpreter is known for.
  match:
    - failed to produce Win32 argument string
  examples:
    - "ERROR: failed to produce Win32 argument string from CreateProcess"

- id: hold.macro-unexpanded
  title: Machine attribute not found
  category: job
  severity: error
  meaning: The submit file uses $$(NAME), which the matched machine must supply, and the machine has no such attribute.
  match:
    - "Cannot expand $$ expression ({name})"
    - "Cannot expand $$({name})"
  examples:
    - line: Cannot expand $$ expression (Process).
      fields: {name: Process}
    - Cannot expand $$(Process).

- id: hold.no-interpreter
  title: No program for this kind of script
  category: job
  severity: error
  meaning: Windows knows no program that runs files with this ending.
  match:
    - executable for extension *
  examples:
    - "Create_Process(): Failed to find an executable for extension *.pl"

- id: hold.stream-failed
  title: Standard file not opened
  category: job
  severity: error
  meaning: The starter could not open the file for the job's standard input, output or error.
  match:
    - "Failed to open '{path}' as standard {stream:input|output|error}: {_} (errno {errno:int})"
    - "Failed to open '{path}' as standard {stream:input|output|error}"
    - "unable to establish standard {stream:input|output|error} stream"
    - text: "Failed to open {path:word} as standard {stream:input|output|error}: No such file"
      fields: {errno: 2}
  examples:
    - line: "Failed to open '/home/ana/out/1.out' as standard output: No such file or directory (errno 2)"
      fields: {stream: output, errno: 2}
    - Failed to open '/home/ana/in.txt' as standard input
    - unable to establish standard input stream
    - "Failed to open out/1.out as standard output: No such file or directory"

- id: hold.streams-not-opened
  title: Standard files not opened
  category: job
  severity: error
  meaning: The starter gave up, because the job's input, output or error file could not be opened.
  generic: true
  match:
    - Failed to open some/all of the std files
  examples:
    - Failed to open some/all of the std files

- id: hold.iwd-failed
  title: Working folder not reached
  category: job
  severity: error
  meaning: The folder that the job was submitted from, or its initialdir, cannot be entered.
  match:
    - "Cannot access initial working directory {path}: {reason}"
    - "Cannot access initial working directory {path}"
    - Could not cd to initial working directory
    - He who travels without bounds
    - "Can't chdir() to \"{path}\"! [{reason}]"
  examples:
    - line: "Cannot access initial working directory /home/ana/run3: Permission denied"
      fields: {path: /home/ana/run3}
    - Cannot access initial working directory /home/ana/ru
    - Could not cd to initial working directory
    - He who travels without bounds
    - "Can't chdir() to \"/data/run\"! [No such file or directory(2)]"

- id: hold.user-log-failed
  title: Event log not opened
  category: job
  severity: error
  meaning: The file that "log =" names in the submit file cannot be written.
  match:
    - 'UserLog::initialize: safe_open_wrapper("{path}") failed - errno {errno:int}'
    - 'UserLog::initialize: safe_fopen_wrapper("{path}"{_}) failed - errno {errno:int}'
    - "Failed to initialize user log to {path} or"
    - "Failed to initialize user log to {path:word}"
    - Failed to initialize user log
    - "UserLog::initialize: failed to open file"
    - "WARNING: Invalid user log file specified: {path}"
  examples:
    - line: 'WriteUserLog::initialize: safe_open_wrapper("/home/ana/fit.log") failed - errno 13 (Permission denied)'
      fields: {path: /home/ana/fit.log, errno: 13}
    - 'UserLog::initialize: safe_fopen_wrapper("C:\jobs\fit.log",a+tc) failed - errno 2 (No such file or directory)'
    - Failed to initialize user log to /home/ana/logs/fit.log or /dev/null
    - Failed to initialize user log to /home/ana/logs/fit.log
    - Failed to initialize user log
    - "WriteUserLog::initialize: failed to open file /home/ana/fit.log"
    - "WARNING: Invalid user log file specified: /home/ana/fit.log"

- id: hold.memory
  title: Job over its memory
  category: job
  severity: error
  meaning: The job used more memory than it asked for, and was stopped.
  match:
    - "has gone over cgroup memory limit of {limit:int} megabytes. Last measured usage: {used:int}"
    - "has gone over memory limit of {limit:int} megabytes. Peak usage: {used:int}"
    - "has gone over memory limit of {limit:int}"
    - has gone over cgroup memory limit
    - emory usage exceeded request_memory
    - Job was OOM killed by cgroup memory limit
    - has gone over memory limit
    - "gone over {_:its|the} memory limit"
    - "{_:MemoryUsage|emory usage|ResidentSetSize} exceed{_:ed|s|ing} RequestMemory"
    - "xceeded {_:its |the |}{_:request_memory|RequestMemory}"
    - over cgroup memory limit
    - "Job has gone over {_:cgroup|mem}"
  examples:
    - line: "Job has gone over cgroup memory limit of 512 megabytes. Last measured usage: 530 megabytes."
      fields: {limit: 512, used: 530}
    - "Job has gone over memory limit of 512 megabytes. Peak usage: 530 megabytes."
    - Docker job has gone over memory limit of 512 Mb
    - Job has gone over cgroup memory limit of
    - "Error from slot1@node2: memory usage exceeded request_memory"
    - Job was OOM killed by cgroup memory limit
    - has gone over memory limit
    - gone over its memory limit
    - MemoryUsage exceeded RequestMemory
    - Job exceeded request_memory
    - over cgroup memory limit
    - Job has gone over cgroup memo

- id: hold.out-of-memory
  title: Job killed for lack of memory
  category: job
  severity: error
  meaning: The system killed the job for memory. Either the job passed its own limit, or the whole machine ran out.
  match:
    - Job has encountered an out-of-memory event
    - Job was held due to OOM event
    - "Job {_:failed due to an out of memory|was killed because it ran out of memory|ran out of memory}"
  examples:
    - Job has encountered an out-of-memory event
    - Job was held due to OOM event
    - "Job ran out of memory"

- id: hold.disk
  title: Job over its disk space
  category: job
  severity: error
  meaning: The job's files on the execute machine grew beyond what it asked for.
  match:
    - "isk usage exceeded {_:request_disk|allocated|allowed|requested}"
    - Job has exceeded allocated disk
    - Job has exceeded request_disk
    - "{_:DiskUsage|isk usage} exceed{_:ed|s|ing} RequestDisk"
    - "xceeded {_:its |the |}{_:request_disk|RequestDisk}"
  examples:
    - "Error from slot1@node2: disk usage exceeded request_disk"
    - Job has exceeded allocated disk (2.00 GB). Consider increasing the value of request_disk.
    - Job has exceeded request_disk (2.00 GB). Consider increasing the value of request_disk.
    - DiskUsage exceeded RequestDisk
    - Job exceeded its request_disk

- id: hold.site-limit
  title: A site's limit was passed
  category: job
  severity: warning
  meaning: A hold reason, written by the pool's administrator, says that the job used too much of something.
  generic: true
  match:
    - "{resource:memory|Memory|disk|Disk} usage {_:too high|exceed|over|is above|greater}"
    - "xceeded {_:its |the |their |}{_:requested|allocated|allowed} {resource:memory|disk}"
    - "used more {resource:memory|disk} than"
    - "due to {resource:memory|disk} usage"
    - "{resource:memory|Memory|disk|Disk} limit exceeded"
    - "xceeded {_:its|the} {resource:memory|disk} limit"
    - "xceeded {_:its |the |their |}{resource:memory|disk} {_:request|allocation|usage}"
    - "too much {resource:memory|disk}"
    - "xcessive {resource:memory|disk} us"
    - "more {resource:memory|disk} {_:space |}than {_:it |was |you |}requested"
    - "{resource:memory|Memory|disk|Disk} usage {_:higher|larger|more} than"
    - "{resource:memory|Memory|disk|Disk} usage ({_}) exceed"
    - "SYSTEM_PERIODIC_{_:HOLD|REMOVE} {resource:Memory|Disk}"
    - "{resource:Memory|Disk}Usage of {_:int} {_}exceed"
  examples:
    - line: "Job in status 2 put on hold: memory usage too high"
      fields: {resource: memory}
    - Job exceeded requested memory
    - The job used more disk than it requested
    - Job held by SYSTEM_PERIODIC_HOLD due to memory usage 9001.
    - "Job held: memory limit exceeded"
    - "Job has exceeded its memory limit"
    - Job exceeded its memory request
    - Job used too much memory
    - Excessive memory usage
    - Job is using more memory than requested
    - memory usage higher than
    - memory usage (900) exceeded the request
    - SYSTEM_PERIODIC_HOLD Memory 900 of 512
    - "MemoryUsage of 4000 exceeds the request"

- id: hold.policy
  title: A policy expression acted
  category: job
  severity: warning
  meaning: An expression in the submit file or the pool's configuration held or removed the job.
  match:
    - "The {origin:job attribute|system macro} {policy:SYSTEM_PERIODIC_HOLD|SYSTEM_PERIODIC_REMOVE|PeriodicHold|PeriodicRemove|OnExitHold|TimerRemove}{_} expression '{expression}' evaluated to {result:TRUE|UNDEFINED}"
    - "The {origin:job attribute|system macro} {policy:SYSTEM_PERIODIC_HOLD|SYSTEM_PERIODIC_REMOVE|PeriodicHold|PeriodicRemove|OnExitHold|TimerRemove}{_} expression {_}evaluated to {result:TRUE|UNDEFINED}"
    - "{policy:SYSTEM_PERIODIC_HOLD|SYSTEM_PERIODIC_REMOVE|PeriodicHold|PeriodicRemove|OnExitHold} expression '"
    - text: "The job attribute {policy:word} expression '{expression}' evaluated to UNDEFINED"
      fields: {result: UNDEFINED}
    - text: by SYSTEM_PERIODIC_HOLD
      fields: {policy: SYSTEM_PERIODIC_HOLD}
    - text: by SYSTEM_PERIODIC_REMOVE
      fields: {policy: SYSTEM_PERIODIC_REMOVE}
  examples:
    - line: The job attribute PeriodicHold expression 'NumJobStarts > 3' evaluated to TRUE
      fields: {policy: PeriodicHold, expression: NumJobStarts > 3}
    - The job attribute PeriodicHold expression &apos;NumJobStarts &gt; 3&apos; evaluated to TRUE
    - The system macro SYSTEM_PERIODIC_HOLD expression '(JobStatus == 2 && Remote
    - The job attribute OnExitRemove expression 'ExitCod == 0' evaluated to UNDEFINED
    - Job put on hold by SYSTEM_PERIODIC_HOLD due to too many restarts
    - Job removed by SYSTEM_PERIODIC_REMOVE due to its age

- id: hold.time-limit
  title: Job over its time
  category: job
  severity: warning
  meaning: The job ran longer than a limit that it or the machine sets.
  match:
    - "exceeded allowed {_:job|execute} duration"
    - runtime exceeded maximum
    - "Job failed to complete in {_:int} h"
  examples:
    - The job exceeded allowed execute duration of 1:00:00
    - "Error from slot1@node2: runtime exceeded maximum (3600 seconds)"
    - "Error from slot1@node2: Job failed to complete in 48 hrs"

- id: hold.machine-policy
  title: The machine held the job
  category: job
  severity: warning
  meaning: The execute machine's WANT_HOLD policy put the job on hold.
  match:
    - usage exceeded request_cpus
    - "State change: WANT_HOLD is TRUE"
  examples:
    - "Error from slot1@node2: CPU usage exceeded request_cpus"
    - "State change: WANT_HOLD is TRUE"

- id: hold.container
  title: Container not started
  category: job
  severity: error
  meaning: Docker, Apptainer or Singularity could not start the job's container.
  match:
    - "Error running docker job: {reason}"
    - "Cannot start container: {reason}"
    - "Cannot pull image {image:word}"
    - "Unable to find image '{image}' locally{_}rror"
    - "pull access denied for {image:word}"
    - "Error response from daemon: manifest for {image:word} not found"
    - "DockerAPI::createContainer( {_} ) failed"
    - "DockerAPI::run( {_} ) failed"
    - Failed to launch Docker universe job
    - Unable to Launch Container
    - "Singularity test failed:{reason}"
    - Singularity enabled but setup failed
    - Singularity job has been requested but singularity does not appear to be configured
    - "FATAL: {_}could not open image {image:word}"
    - "container creation failed: {reason}"
    - "Error from {_:word}: Unable to find image '{image}'"
    - Cannot inspect exited container
    - Apptainer runtime failed to start
    - "Image Architecture {_} not compatible with this machine"
    - "Error response from daemon: {reason}"
    - "FATAL:{_}{_:While making image from|Unable to handle|While pulling|While getting image|while building SIF} {reason}"
    - Unable to access the Singularity image
    - "manifest for {image:word} not found"
    - "no matching manifest for {reason}"
    - Cannot locate docker credentials file
    - "Failed to open std{_:in|out|err} for docker job"
    - "OCI runtime create failed: {reason}"
    - "FATAL:{_}image format not recognized"
    - Cannot start container
    - "Failed to pull image {image:word}"
    - Docker image not found
    - "FATAL:{_}kernel too old"
  examples:
    - "Error running docker job: OCI runtime create failed"
    - "Cannot start container: invalid image name: fit:v9"
    - Cannot pull image fit:v9
    - "Unable to find image 'fit:v9' locally Error response from daemon: manifest unknown"
    - "Error response from daemon: pull access denied for fit, repository does not exist"
    - "Error response from daemon: manifest for fit:v9 not found"
    - DockerAPI::createContainer( fit:v9, run.sh, ... ) failed with return value -1
    - DockerAPI::run( fit:v9, run.sh, ... ) failed with return value -1
    - Failed to launch Docker universe job
    - Unable to Launch Container
    - "Error from slot1@node2: Singularity test failed:FATAL: could not open image /srv/fit.sif"
    - Singularity enabled but setup failed
    - Singularity job has been requested but singularity does not appear to be configured
    - "FATAL:   could not open image /srv/fit.sif: failed to retrieve path"
    - "FATAL:   container creation failed: mount /data->/data error"
    - "Error from slot1@node2: Unable to find image 'solver:2' locally"
    - Cannot inspect exited container
    - Apptainer runtime failed to start
    - Image Architecture arm64 not compatible with this machine.
    - "Error response from daemon: toomanyrequests"
    - "FATAL:   While making image from oci registry: no such tag"
    - Unable to access the Singularity image
    - manifest for fit:v9 not found
    - no matching manifest for not today
    - Cannot locate docker credentials file
    - Failed to open stdin for docker job
    - "OCI runtime create failed: not today"
    - "FATAL:   image format not recognized"
    - Cannot start container
    - Failed to pull image fit:v9
    - Docker image not found
    - "FATAL: kernel too old"

- id: container.docker-unusable
  title: Docker does not answer
  category: job
  severity: warning
  meaning: Docker is installed, but HTCondor cannot use it, so the machine takes no Docker jobs. Other jobs still run.
  match:
    - "docker info' did not exit successfully (code {_:int}); the first line of output was '{reason}'"
    - "connect to the Docker daemon"
    - "Failed to create user namespace"
  examples:
    - line: "'/usr/bin/docker info' did not exit successfully (code 256); the first line of output was 'permission denied'."
      fields: {reason: permission denied}
    - "Cannot connect to the Docker daemon at unix:///run/docker.sock. Is the docker daemon running?"
    - "ERROR  : Failed to create user namespace: maximum number of user namespaces exceeded"

- id: evict.by-policy
  title: The machine's policy evicts the job
  category: job
  severity: warning
  meaning: The machine's PREEMPT expression became true, so its job must leave.
  match:
    - "State change: PREEMPT is TRUE"
    - PREEMPT expression evaluated to
  examples:
    - "slot1: State change: PREEMPT is TRUE"
    - "Reason: PREEMPT expression evaluated to True"

- id: evict.by-claim
  title: Another job takes the slot
  category: job
  severity: warning
  meaning: The slot goes to a user with a better priority, or to a job that the machine ranks higher.
  match:
    - "preempting claim based on {basis:user priority|machine rank}"
    - "Preempting {user:word} (user prio={_}) on {name:word} for {winner:word}"
    - text: Preempted for a Priority user
      fields: {basis: user priority}
    - text: Preempted for a higher Ranked job
      fields: {basis: machine rank}
  examples:
    - line: "slot1: State change: preempting claim based on user priority"
      fields: {basis: user priority}
    - Preempting ana@example.org (user prio=900.00, startd rank=0.00) on slot1@node2 for ben@example.org (user prio=500.00, startd rank=0.00)
    - Preempted for a Priority user
    - Preempted for a higher Ranked job

- id: evict.suspended
  title: The machine's policy pauses the job
  category: job
  severity: info
  meaning: The machine's SUSPEND expression became true, often because somebody is using it.
  match:
    - "State change: SUSPEND is TRUE"
  examples:
    - "slot1: State change: SUSPEND is TRUE"

- id: output.python-astray
  title: Python cannot find its library
  category: job
  severity: error
  meaning: Python started with a PYTHONHOME or PYTHONPATH that belongs to another installation.
  match:
    - No module named 'encodings'
    - No module named site$
    - Could not find platform independent libraries
    - "Fatal Python error: {_:init_fs_encoding|Py_Initialize|initfsencoding|Failed to import encodings}"
    - SRE module mismatch
  examples:
    - "ModuleNotFoundError: No module named 'encodings'"
    - "ImportError: No module named site"
    - Could not find platform independent libraries
    - "Fatal Python error: init_fs_encoding: failed to get the Python codec of the filesystem encoding"
    - "AssertionError: SRE module mismatch"

- id: output.environment-lacks
  title: The program misses its environment
  category: job
  severity: error
  meaning: A program did not find a variable, command or library that a login shell would have provided.
  match:
    - "error while loading shared libraries: {missing}: cannot open"
    - ": line {_:int}: {missing:word}: command not found"
    - "KeyError: '{missing:HOME|PATH|USER|USERNAME}'"
    - text: HOME is not defined
      fields: {missing: HOME}
    - text: HOME not set
      fields: {missing: HOME}
    - "'{missing}' is not recognized as an internal or external command"
    - "ModuleNotFoundError: No module named '{missing}'"
    - "version `{missing}' not found (required by"
    - "/usr/bin/env: {missing:word}: No such file"
    - {text: "Could not determine home directory", fields: {missing: HOME}}
  examples:
    - line: "./fit: error while loading shared libraries: libgsl.so.25: cannot open shared object file"
      fields: {missing: libgsl.so.25}
    - "run.sh: line 4: module: command not found"
    - "KeyError: 'HOME'"
    - "fit: $HOME is not defined"
    - "run.sh: line 2: cd: HOME not set"
    - "'Rscript' is not recognized as an internal or external command,"
    - "ModuleNotFoundError: No module named 'scipy'"
    - "./solve: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./solve)"
    - "/usr/bin/env: 'perl': No such file or directory"
    - "RuntimeError: Could not determine home directory."

- id: output.not-executable
  title: Program may not be run
  category: job
  severity: error
  meaning: The job's program, or one that its script calls, lacks the permission to be executed.
  match:
    - ": line {_:int}: ./{program:word}: Permission denied"
    - "Spooled executable is not executable"
    - 'exec: {_:"|\"}{program}{_:"|\"}: permission denied'
    - "sh: ./{program:word}: Permission denied"
  examples:
    - "go.sh: line 3: ./solve: Permission denied"
    - "Spooled executable is not executable!"
    - 'exec: "./solve": permission denied'
    - "/bin/bash: ./solve: Permission denied"
