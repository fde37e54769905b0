# Trouble with HTCondor's own files and folders. Where there is an `errno`, it tells the cause.

- id: file.failed
  title: File operation failed
  category: host
  severity: error
  meaning: A daemon could not use one of its own files or folders. The error number says why.
  match:
    - "failed to open log {path}, errno = {errno:int}"
    - "write to {path} failed, errno = {errno:int}"
    - "flush to {path} failed, errno = {errno:int}"
    - "sync of {path} failed, errno = {errno:int}"
    - "Failed to write real job queue log: {_:word} failed (errno {errno:int})"
    - "Error accessing execute directory {path} specified in the configuration setting {knob:word}: (errno={errno:int})"
    - text: "stat exec path ({path}), errno: {errno:int}"
      fields: {knob: EXECUTE}
    - text: "chmod exec path ({path}), errno: {errno:int}"
      fields: {knob: EXECUTE}
    - text: "stat() failed on execute path ({path}), errno: {errno:int}"
      fields: {knob: EXECUTE}
    - "couldn't create dir {path}: ({_}, errno={errno:int})"
    - text: "couldn't create dir {path}: Permission denied"
      fields: {errno: 13}
    - text: "couldn't create dir {path}: Read-only file system"
      fields: {errno: 30}
    - text: "couldn't create dir {path}: No such file"
      fields: {errno: 2}
    - "spool directory for job {job:job}: mkdir({path}): {_} (errno {errno:int})"
    - text: "Failed to create parent spool directory {path} for job {job:job}: Permission denied"
      fields: {errno: 13}
    - text: 'Can''t create lock directory "{path}", errno: {errno:int}'
      fields: {knob: LOCK}
    - text: 'Can''t create lock directory: "{path}", errno: {errno:int}'
      fields: {knob: LOCK}
    - text: "InstanceLock{_} - errno {errno:int}"
      fields: {knob: LOCK}
    - text: "Execute path ({path}) owned by uid {_:int} (not user"
      fields: {errno: 13}
  examples:
    - "failed to open log /srv/condor/spool/job_queue.log, errno = 13"
    - 'ERROR "write to /srv/condor/spool/job_queue.log failed, errno = 28" at line 66 in file log_transaction.cpp'
    - "flush to /srv/condor/spool/job_queue.log failed, errno = 28"
    - "fsync of /srv/condor/spool/job_queue.log failed, errno = 5"
    - "Failed to write real job queue log: fflush failed (errno 28); no local backup available."
    - "Error accessing execute directory /big/exec specified in the configuration setting EXECUTE: (errno=2) No such file or directory"
    - "stat exec path (/big/exec), errno: 2 (No such file or directory)"
    - "chmod exec path (/big/exec), errno: 1 (Operation not permitted)"
    - "stat() failed on execute path (/big/exec), errno: 2 (No such file or directory)"
    - "couldn't create dir /big/exec/dir_71: (Permission denied, errno=13)."
    - "couldn't create dir /big/exec/dir_71: Permission denied"
    - "couldn't create dir /big/exec/dir_71: Read-only file system"
    - "couldn't create dir /big/exec/dir_71: No such file or directory"
    - "Failed to create spool directory for job 4.0: mkdir(/srv/condor/spool/4/0): Permission denied (errno 13)"
    - "Failed to create parent spool directory /srv/condor/spool/4 for job 4.0: Permission denied"
    - 'Can''t create lock directory "/run/lock/condor", errno: 13 (Permission denied)'
    - 'Can''t create lock directory: "/run/lock/condor", errno: 2 (No such file or directory)'
    - "can't safe_open_wrapper(/run/lock/condor/InstanceLock,O_WRONLY|O_CREAT|O_APPEND ,S_IRUSR|S_IWUSR) - errno 13"
    - "Execute path (/big/exec) owned by uid 0 (not user condor as required)"

- id: file.folder-unreadable
  title: Folder not readable
  category: host
  severity: warning
  meaning: A daemon could not list a folder. It often carries on without it.
  match:
    - 'Can''t open directory "{path}" as {_:word}, errno: {errno:int}'
  examples:
    - 'Can''t open directory "/srv/condor/execute" as PRIV_CONDOR, errno: 13 (Permission denied)'

- id: file.log-not-opened
  title: Cannot open its log
  category: host
  severity: fatal
  meaning: A daemon cannot open its own log, so it stops. The LOG folder is closed to it, or is not there.
  match:
    - "Cannot open log file '{path}'"
    - 'Could not open DebugFile "{path}"'
    - 'Can''t open "{_}Log"$'
    - "Can't open file for debug level"
  examples:
    - 'ERROR "Cannot open log file ''/srv/condor/log/StartLog''" at line 170 in file dprintf_setup.cpp'
    - 'Could not open DebugFile "C:\condor\log\StartLog"'
    - 'Can''t open "/srv/condor/log/StartLog"'
    - "Can't open file for debug level 0"

- id: file.logging-failed
  title: Logging failed
  category: host
  severity: fatal
  meaning: A daemon could not write its log and stopped with status 44. The error number on a following line says why.
  match:
    - "dprintf() had a fatal error in pid {_:int}"
    - "Error writing debug log"
    - 'Can''t get exclusive lock on "{path}"'
  examples:
    - "dprintf() had a fatal error in pid 5120"
    - "Error writing debug log"
    - 'Can''t get exclusive lock on "/run/lock/condor/ShadowLock"'

- id: file.error-number
  title: Error number
  category: host
  severity: error
  meaning: The system's reason for the failure on the lines above.
  generic: true
  match:
    - "^errno: {errno:int} ({reason})"
  examples:
    - "errno: 13 (Permission denied)"

- id: file.log-folder-unusable
  title: Cannot enter LOG
  category: host
  severity: fatal
  meaning: A daemon cannot enter the LOG folder, so it stops. Most often the folder does not exist.
  match:
    - "cannot chdir to dir <{path}>"
  examples:
    - 'ERROR "cannot chdir to dir </srv/condor/log>" at line 900 in file daemon_core_main.cpp'

- id: file.folder-not-made
  title: Cannot make a folder
  category: host
  severity: fatal
  meaning: A daemon needs a folder that is not there, and could not make it.
  match:
    - "DaemonCore: ERROR: can't create directory {path}"
    - "DaemonCore: ERROR: {path} exists and is not a directory"
    - 'Invalid execute directory: {path:word}"'
    - "Execute directory {path} is invalid"
  examples:
    - "DaemonCore: ERROR: can't create directory /srv/condor/log"
    - "DaemonCore: ERROR: /srv/condor/log exists and is not a directory."
    - 'ERROR "Invalid execute directory: /big/exec" at line 80 in file util.cpp'
    - "Execute directory /big/exec is invalid"

- id: file.address-not-written
  title: Address file not written
  category: host
  severity: error
  meaning: A daemon could not write the file by which commands on this machine find it.
  match:
    - "Can't open address file {path}"
  examples:
    - "DaemonCore: ERROR: Can't open address file /srv/condor/spool/.schedd_address.new"

- id: file.owner-not-changed
  title: Owner not changed
  category: host
  severity: error
  meaning: HTCondor could not hand a job's files over to the job's owner, or take them back.
  match:
    - "Error: Unable to chown '{path}' from"
    - "Failed to chown {path:word} from"
  examples:
    - "Error: Unable to chown '/srv/condor/spool/7/0/in.dat' from 901 to 1500.1500"
    - "(7.0) Failed to chown /srv/condor/spool/7/0 from 901 to 1500.1500."

- id: file.queue-not-opened
  title: Job queue not opened
  category: host
  severity: fatal
  meaning: The schedd cannot open the job queue's file, so it stops. The line before says why.
  match:
    - "Failed to initialize job queue log!"
  examples:
    - 'ERROR "Failed to initialize job queue log!" at line 2100 in file qmgmt.cpp'

- id: file.no-space
  title: No space left
  category: host
  severity: error
  meaning: A write failed because the disk is full, or a quota is used up.
  match:
    - "{_:STARTER|SHADOW} at {peer:word} failed to write to file {path}: (errno 28) No space left on device"
    - "No space left on device"
    - "Disk quota exceeded"
    - "not enough space on the disk"
  examples:
    - "STARTER at 192.0.2.9 failed to write to file /big/exec/dir_7/in.dat: (errno 28) No space left on device"
    - "write failed: (errno 28) No space left on device"
    - "write failed: (errno 122) Disk quota exceeded"
    - "There is not enough space on the disk."

- id: file.slow
  title: Slow write
  category: host
  severity: warning
  meaning: One write to disk took seconds. The daemon can do nothing else meanwhile.
  match:
    - text: "Transaction::Commit(): {_:word} took {seconds:int} seconds to run"
      fields: {what: the job queue}
    - text: "CommitTransaction() took {seconds:int} seconds to run"
      fields: {what: the job queue}
    - text: "UserLog::doWriteEvent(): {_} took {seconds:int} sec"
      fields: {what: a job's event log}
  examples:
    - "Transaction::Commit(): fdatasync() took 21 seconds to run"
    - "actOnJobs(): CommitTransaction() took 9 seconds to run"
    - "UserLog::doWriteEvent(): fsyncing file took 14 secs"

- id: file.lock-wait
  title: Waiting for the log's lock
  category: host
  severity: warning
  meaning: A daemon spends much of its time waiting for its turn to write to the log.
  match:
    - "has spent {percent:number}% of its time waiting for a lock to its"
  examples:
    - "WARNING: child process 88 reports that it has spent 31.5% of its time waiting for a lock to its log file."

- id: file.stale-handle
  title: Network disk lost
  category: host
  severity: error
  meaning: A file on a network disk is no longer valid, often because the file server restarted.
  match:
    - "Stale NFS file handle"
    - "Stale file handle"
  examples:
    - "stat failed: Stale NFS file handle"
    - "stat failed: (errno 116) Stale file handle"
