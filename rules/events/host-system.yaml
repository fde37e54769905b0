# The machine's memory, descriptors, clock, control groups and processor.

- id: host.no-memory
  title: Out of memory
  category: host
  severity: error
  meaning: The system refused a daemon more memory.
  match:
    - "Cannot allocate memory"
    - 'ERROR "Out of memory'
    - "std::bad_alloc"
    - "IO: Out of memory"
    - "fork() failed, errno = 12"
    - "paging file is too small"
    - "CreateProcess failed, errno=1455"
    - "Not enough memory resources are available"
  examples:
    - "Create_Thread: fork() failed: Cannot allocate memory (12)"
    - 'ERROR "Out of memory!" at line 210 in file daemon_core.cpp'
    - "terminate called after throwing an instance of 'std::bad_alloc'"
    - "IO: Out of memory"
    - "fork() failed, errno = 12"
    - "CreateProcess failed, err=1455 The paging file is too small for this operation to complete."
    - "Create_Process: CreateProcess failed, errno=1455"
    - "Not enough memory resources are available to process this command."

- id: host.memory-exhausted
  title: Machine out of memory
  category: host
  severity: error
  meaning: The whole machine ran out of memory, although the job kept within its own share.
  match:
    - "Evicting job because system is out of memory"
    - "Worker node is out of memory"
  examples:
    - "Evicting job because system is out of memory, even though the job is below requested memory: Usage is 90 Mb limit is 512"
    - "Worker node is out of memory"

- id: host.oom-killer
  title: Killed for memory
  category: host
  severity: fatal
  meaning: Linux ran out of memory and killed a process to get some back.
  match:
    - "Out of memory: Kill{_:word} process {child:int} ({program})"
    - "Out of memory: Kill process {child:int} ({program})"
    - text: "condor.service: Failed with result 'oom-kill'"
      fields: {program: condor_master}
  examples:
    - "kernel: Out of memory: Killed process 7100 (condor_schedd) total-vm:900100kB"
    - "kernel: Out of memory: Kill process 7100 (condor_schedd) score 800 or sacrifice child"
    - "systemd[1]: condor.service: Failed with result 'oom-kill'."

- id: host.fork-failed
  title: No new process
  category: host
  severity: error
  meaning: A daemon could not start a process. The machine is short of memory, or the limit of processes is reached.
  match:
    - "ForkWorker::Fork: Fork failed"
    - "Create Process: fork() for '{program}' failed"
    - "fork() failed"
  examples:
    - "ForkWorker::Fork: Fork failed"
    - "Create Process: fork() for '/usr/sbin/condor_shadow' failed: Resource temporarily unavailable (11)"
    - "Create_Thread: fork() failed: Resource temporarily unavailable (11)"

- id: host.swap-reserve
  title: Swap reserve reached
  category: host
  severity: warning
  meaning: The schedd starts no more jobs, as it reckons that their shadows would use up the swap space.
  match:
    - "Swap space estimate reached"
    - "Not enough reserved swap space"
    - "get more swap space, or set RESERVED_SWAP = 0"
  examples:
    - "Swap space estimate reached! No more jobs can be run!"
    - "Not enough reserved swap space"
    - "Solution: get more swap space, or set RESERVED_SWAP = 0"

- id: host.allocation-frame
  title: Crash while allocating
  category: host
  severity: info
  meaning: A line of a stack dump. The daemon was asking for memory when it died.
  quiet: true
  match:
    - "(_Znwm+"
    - "(_Znam+"
    - "__throw_bad_alloc"
  examples:
    - "/lib64/libstdc++.so.6(_Znwm+0x7d)[0x7f0000001000]"
    - "/lib64/libstdc++.so.6(_Znam+0x9)[0x7f0000001000]"
    - "/lib64/libstdc++.so.6(_ZSt17__throw_bad_allocv+0x32)[0x7f0000001000]"

- id: host.exception-frame
  title: Uncaught exception
  category: host
  severity: info
  meaning: >-
    A line of a stack dump. The daemon died of an error that it did not expect, such as a refused request for memory.
  quiet: true
  match:
    - "(_ZSt10unexpectedv+"
    - "(__cxa_throw+"
  examples:
    - "/lib64/libstdc++.so.6(_ZSt10unexpectedv+0x0) [0x7f0000001000]"
    - "/lib64/libstdc++.so.6(__cxa_throw+0x48)[0x7f0000001000]"

- id: host.no-descriptors
  title: Too many open files
  category: host
  severity: error
  meaning: A daemon has as many files and connections open as it may, so it cannot open another.
  match:
    - "Too many open files"
    - "OUT OF FILE DESCRIPTORS"
  examples:
    - "Create_Process: pipe() failed with errno 24 (Too many open files)."
    - "**** PANIC -- OUT OF FILE DESCRIPTORS at line 220 in reli_sock.cpp"

- id: host.descriptors-low
  title: Near the limit of open files
  category: host
  severity: warning
  meaning: A daemon is so near its limit of open files that it puts off or refuses connections.
  match:
    - "file descriptor safety level exceeded:{_}limit {limit:int}"
    - "file descriptor safety level exceeded"
  examples:
    - "file descriptor safety level exceeded:  limit 820,  registered socket count 821,  fd 830"
    - "file descriptor safety level exceeded"

- id: host.descriptor-refused
  title: No new connection or pipe
  category: host
  severity: error
  meaning: A daemon could not accept a connection or make a pipe. Most often it has too many files open.
  match:
    - "DaemonCore: accept() failed!"
    - "Create_Pipe(): call to pipe() failed"
  examples:
    - "DaemonCore: accept() failed!"
    - "Create_Pipe(): call to pipe() failed"

- id: host.clock-jumped
  title: Clock jumped
  category: host
  severity: warning
  meaning: >-
    The machine's clock changed by a large step, or the machine woke from sleep. The master then restarts its daemons.
  match:
    - "jumped {seconds:int} seconds unexpectedly"
    - "The system clock jumped approximately {seconds:int} seconds"
  examples:
    - "The system clocked jumped 3605 seconds unexpectedly.  Restarting all daemons"
    - "Time skip noticed.  The system clock jumped approximately -4000 seconds."

- id: host.clock-stepped-back
  title: Clock went back
  category: host
  severity: warning
  meaning: The machine's clock went backwards. A rare small step is only the clock being corrected.
  match:
    - "DaemonCore: Clock skew detected"
  examples:
    - "DaemonCore: Clock skew detected (time=1300000000; now=1300000004). Resetting TimerManager's notion of 'now'"

- id: host.clocks-disagree
  title: Clocks disagree
  category: host
  severity: error
  meaning: Authentication failed because the clocks of the two machines are too far apart.
  match:
    - "Clock skew too great"
  examples:
    - "AUTH_ERROR: Clock skew too great"

- id: host.not-yet-valid
  title: Dated in the future
  category: host
  severity: error
  meaning: A certificate or ticket is dated later than this machine's clock. One of the two clocks is probably wrong.
  match:
    - "is not yet valid"
    - "Ticket not yet valid"
  examples:
    - "err 9:certificate is not yet valid"
    - "AUTH_ERROR: Ticket not yet valid"

- id: host.instance-locked
  title: Already running
  category: host
  severity: fatal
  meaning: Another master holds the lock that lets only one run on a machine.
  match:
    - 'Can''t get lock on "{path}"'
    - "Can't get lock on {path:word}"
  examples:
    - 'ERROR "Can''t get lock on "/run/lock/condor/InstanceLock"" at line 1600 in file master.cpp'
    - "Can't get lock on /run/lock/condor/InstanceLock"

- id: host.lock-refused
  title: Lock refused
  category: host
  severity: warning
  meaning: A file could not be locked. Error 11 means that another process holds the lock.
  match:
    - "FileLock::obtain({_:int}) failed - errno {errno:int}"
    - "lock_file returning ERROR, errno={errno:int}"
  examples:
    - "FileLock::obtain(1) failed - errno 11 (Resource temporarily unavailable)"
    - "lock_file returning ERROR, errno=37 (No locks available)"

- id: host.service-running
  title: Service already running
  category: host
  severity: info
  meaning: Windows was asked to start a service that is running.
  match:
    - "requested service has already been started"
    - "An instance of the service is already running"
  examples:
    - "The requested service has already been started."
    - "An instance of the service is already running."

- id: host.cgroup-error
  title: Control group not set up
  category: host
  severity: error
  meaning: HTCondor could not put a job into its control group or set its limits, so they are not enforced.
  match:
    - "Cannot attach pid {_:int} to cgroup {cgroup:word}"
    - "Cannot mkdir {cgroup:word}, failing to use cgroups"
    - "Error setting cgroup {_} in cgroup {cgroup:word}:"
    - "Error writing procid {_:int} to {cgroup:word}:"
    - "Unable to create cgroup {cgroup:word}"
    - "Unable to initialize cgroup {_:word} controller"
    - "cgroup controller {_:word} not mounted, but required"
    - "limit because cgroup is invalid"
    - "error tracking family with root {_:int} via cgroup {cgroup:word}"
  examples:
    - "Cannot attach pid 510 to cgroup htcondor/slot1 for ProcFamily 510: 50016 No such file"
    - "Cannot mkdir /sys/fs/cgroup/htcondor, failing to use cgroups"
    - "Error setting cgroup memory limit of 1048576 in cgroup htcondor/slot1: Permission denied"
    - "Error writing procid 510 to /sys/fs/cgroup/htcondor/slot1/cgroup.procs: Operation not supported"
    - "Unable to create cgroup htcondor/slot1 (ProcFamily 510)."
    - "Unable to initialize cgroup memory controller."
    - "Error - cgroup controller memory not mounted, but required."
    - "Unable to set memory limit because cgroup is invalid."
    - "Create_Process: error tracking family with root 510 via cgroup htcondor/slot1"

- id: host.cgroup-incomplete
  title: Control group partly set up
  category: host
  severity: warning
  meaning: One step of setting up a job's control group failed. The job may still run, without some of its limits.
  match:
    - "track_family_via_cgroup error writing to {cgroup:word}:"
    - "Error chown'ing cgroup"
    - "Error enabling per-cgroup oom killing"
    - "Unable to modify cgroup {cgroup:word}."
    - "Unable to get cgroup {_} controller for"
  examples:
    - "ProcFamilyDirectCgroupV2::track_family_via_cgroup error writing to /sys/fs/cgroup/cgroup.subtree_control: Device or resource busy"
    - "Error chown'ing cgroup directory to user 1001 and group 1001: Operation not permitted"
    - "Error enabling per-cgroup oom killing: 2 (No such file or directory)"
    - "Unable to modify cgroup htcondor/slot1.  Some cgroup functionality may not work: 50007 not allowed"
    - "Unable to get cgroup memory controller for htcondor/slot1."

- id: host.cgroup-unwritable
  title: No control groups
  category: host
  severity: warning
  meaning: >-
    HTCondor may not make control groups here and goes on without. That is usual in a container or without root.
  match:
    - "is not writeable, cannot use cgroups"
  examples:
    - "Cgroup /sys/fs/cgroup/htcondor is not writeable, cannot use cgroups"

- id: host.library-mismatch
  title: Program does not fit the system
  category: host
  severity: fatal
  meaning: A program needs a system library that this machine lacks, or has in an older version.
  match:
    - "{program:word}: error while loading shared libraries: {library:word}:"
    - "not found (required by {program})"
    - "{program:word}: symbol lookup error:"
    - "{program:word}: relocation error:"
  examples:
    - "condor_master: error while loading shared libraries: libssl.so.1.1: cannot open shared object file"
    - "/lib64/libc.so.6: version `GLIBC_2.34' not found (required by condor_master)"
    - "condor_q: symbol lookup error: condor_q: undefined symbol: param"
    - "condor_q: relocation error: /lib/libk5.so: undefined symbol: k5"

- id: host.wrong-processor
  title: Program for another machine
  category: host
  severity: fatal
  meaning: A program was built for another processor or system.
  match:
    - "Create_Process({program}): child failed with errno 8"
    - "{program:word}: cannot execute binary file"
    - "{program:word}: Exec format error"
    - "{program:word} is not a valid Win32 application"
    - "{program:word} is not compatible with the version of Windows"
    - "{program:word}: Bad CPU type in executable"
  examples:
    - "Create_Process(/opt/condor/sbin/condor_schedd): child failed with errno 8 (Exec format error) before exec()"
    - "bash: /opt/condor/sbin/condor_master: cannot execute binary file"
    - "/opt/condor/sbin/condor_master: Exec format error"
    - 'C:\condor\bin\condor_master.exe is not a valid Win32 application.'
    - 'This version of C:\condor\bin\condor_q.exe is not compatible with the version of Windows you''re running.'
    - "/opt/condor/sbin/condor_master: Bad CPU type in executable"

- id: host.processor-too-old
  title: Processor or kernel too old
  category: host
  severity: fatal
  meaning: A program needs a newer processor or kernel than this machine has.
  match:
    - "CPU does not support x86-64-v"
    - "FATAL: kernel too old"
    - "^Illegal instruction"
  examples:
    - "Fatal glibc error: CPU does not support x86-64-v2"
    - "FATAL: kernel too old"
    - "Illegal instruction (core dumped)"

- id: host.emulated
  title: Emulated processor
  category: host
  severity: warning
  meaning: The program runs under the qemu emulator, which lacks some system calls that HTCondor uses.
  match:
    - "qemu: uncaught target signal"
    - "qemu: Unsupported syscall"
  examples:
    - "qemu: uncaught target signal 11 (Segmentation fault) - core dumped"
    - "qemu: Unsupported syscall: 219"

- id: host.unclean-shutdown
  title: Machine went down
  category: host
  severity: error
  meaning: The Windows event log says that the machine stopped without being shut down.
  match:
    - "rebooted without cleanly shutting down first"
    - "The previous system shutdown at {_} was unexpected"
  examples:
    - "The system has rebooted without cleanly shutting down first."
    - "The previous system shutdown at 03:10:00 on 06/05/2024 was unexpected."
