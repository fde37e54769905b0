# How daemons start, stop and die, as told by themselves and by their parents.

- id: daemon.started
  title: Started
  category: lifecycle
  severity: info
  meaning: The daemon began to run. A start with no exit line before it follows a crash, a kill or a power loss.
  marks: [start]
  match:
    - "^** {program} (CONDOR_{subsystem:word}) STARTING UP"
    - text: "^* condor_procd STARTING UP"
      fields: {program: "condor_procd", subsystem: "PROCD"}
  examples:
    - line: "** condor_scheduniv_exec.41.0 (CONDOR_DAGMAN) STARTING UP"
      fields: {program: "condor_scheduniv_exec.41.0", subsystem: "DAGMAN"}
    - line: "* condor_procd STARTING UP"
      fields: {program: "condor_procd", subsystem: "PROCD"}

- id: daemon.version
  title: HTCondor version
  category: lifecycle
  severity: info
  meaning: The version of HTCondor that this daemon belongs to.
  quiet: true
  marks: [version]
  match:
    - "^** $CondorVersion: {release:word} {built} $$"
    - "^$CondorVersion: {release:word} {built} $$"
  examples:
    - line: "** $CondorVersion: 8.8.4 Jul 09 2019 BuildID: 474941 $"
      fields: {release: "8.8.4", built: "Jul 09 2019 BuildID: 474941"}
    - line: "$CondorVersion: 24.0.3 2025-01-03 BuildID: 777902 $"
      fields: {release: "24.0.3", built: "2025-01-03 BuildID: 777902"}

- id: daemon.platform
  title: Build platform
  category: lifecycle
  severity: info
  meaning: The system that HTCondor was built for, which may be older than the one it runs on.
  quiet: true
  marks: [platform]
  match:
    - "^** $CondorPlatform: {build:word}"
    - "^$CondorPlatform: {build:word}"
  examples:
    - line: "** $CondorPlatform: x86_64_Windows10 $"
      fields: {build: "x86_64_Windows10"}
    - line: "$CondorPlatform: X86_64-Ubuntu_22.04 $"
      fields: {build: "X86_64-Ubuntu_22.04"}

- id: daemon.program
  title: Installation folder
  category: lifecycle
  severity: info
  meaning: The daemon's program, and the folder where HTCondor is installed.
  quiet: true
  match:
    - text: '^** {path}\bin\condor_{name:word}.exe$'
      platform: windows
    - text: "^** {path}/bin/condor_{name:word}.exe$"
      platform: windows
    - "^** {path}/sbin/condor_{name:word}$"
    - "^** {path}/bin/condor_{name:word}$"
  examples:
    - line: '** E:\grid\condor\bin\condor_master.exe'
      fields: {path: 'E:\grid\condor', name: "master"}
    - line: '** E:\grid\condor/bin/condor_startd.exe'
      fields: {path: 'E:\grid\condor', name: "startd"}
    - line: "** /opt/condor/sbin/condor_schedd"
      fields: {path: "/opt/condor", name: "schedd"}
    - line: "** /usr/bin/condor_dagman"
      fields: {path: "/usr", name: "dagman"}

- id: daemon.pid
  title: Process id
  category: lifecycle
  severity: info
  quiet: true
  meaning: The number by which the operating system and the other logs know this process.
  marks: own-pid
  match:
    - "* PID = {number:int} RealUID = {uid:int}"
    - "* PID = {number:int}"
  examples:
    - line: "** PID = 4120 RealUID = 993"
      fields: {number: 4120, uid: 993}
    - line: "** PID = 4120"
      fields: {number: 4120}

- id: daemon.subsystem
  title: Kind of daemon
  category: lifecycle
  severity: info
  meaning: The part of HTCondor that this process plays.
  quiet: true
  match:
    - text: "^** SubsystemInfo: name={subsystem:word} type="
      versions: ">= 7.1"
  examples:
    - line: "** SubsystemInfo: name=STARTD type=STARTD(7) class=DAEMON(1)"
      fields: {subsystem: "STARTD"}

- id: daemon.last-touched
  title: Log last touched
  category: lifecycle
  severity: info
  meaning: >-
    When the log was last written before this start. A daemon touches its log every minute, so this dates the end of
    the previous run.
  quiet: true
  match:
    - "^** Log last touched {month:int}/{day:int} {clock:word}"
  examples:
    - line: "** Log last touched 3/14 09:26:53"
      fields: {month: 3, day: 14, clock: "09:26:53"}

- id: daemon.config-source
  title: Configuration file
  category: config
  severity: info
  meaning: The first configuration file that the daemon read.
  quiet: true
  marks: [config-source]
  match:
    - "^Using config source: {path}"
    - "^Using config file: {path}"
  examples:
    - line: "Using config source: /etc/condor/condor_config"
      fields: {path: "/etc/condor/condor_config"}
    - line: "Using config file: /opt/condor/etc/condor_config"
      fields: {path: "/opt/condor/etc/condor_config"}

- id: daemon.address
  title: Listening address
  category: network
  severity: info
  meaning: The address that the daemon gives to others for reaching it.
  quiet: true
  marks: [own-address]
  match:
    - text: "^DaemonCore: Command Socket at {address:word}"
      versions: "< 7.5"
    - text: "^DaemonCore: command socket at {address:word}"
      versions: ">= 7.5"
    - text: "^DaemonCore: non-shared command socket at {address:word}"
      versions: ">= 7.3"
  examples:
    - line: "DaemonCore: Command Socket at <192.0.2.21:1047>"
      fields: {address: "<192.0.2.21:1047>"}
    - line: "DaemonCore: command socket at <192.0.2.21:9618?sock=startd_812_a1b2>"
      fields: {address: "<192.0.2.21:9618?sock=startd_812_a1b2>"}
    - line: "DaemonCore: non-shared command socket at <192.0.2.10:40112>"
      fields: {address: "<192.0.2.10:40112>"}

- id: daemon.socket-address
  title: Own socket
  category: network
  severity: info
  quiet: true
  marks: own-address
  meaning: The daemon listens, or took a connection, at this address of its own.
  match: ["^LISTEN {address:word} fd=", "^ACCEPT bound to {address:word} fd="]
  examples:
    - {line: "LISTEN <192.0.2.7:50114> fd=612", fields: {address: "<192.0.2.7:50114>"}}
    - "ACCEPT bound to <192.0.2.7:50114> fd=640 peer=<192.0.2.1:41022>"

- id: daemon.private-address
  title: Private address
  category: network
  severity: info
  meaning: The address at which hosts on the same private network reach the daemon.
  quiet: true
  marks: [own-address]
  match:
    - text: "^DaemonCore: private command socket at {address:word}"
      versions: ">= 7.3"
  examples:
    - line: "DaemonCore: private command socket at <192.0.2.21:9618>"
      fields: {address: "<192.0.2.21:9618>"}

- id: daemon.address-empty
  title: No listening address
  category: network
  severity: error
  meaning: >-
    The daemon could not read the address of its own socket, so the socket it was handed at its start is unusable.
  match:
    - text: "DaemonCore: Command Socket at$"
      versions: "< 7.5"
    - text: "DaemonCore: command socket at$"
      versions: ">= 7.5"
  examples:
    - line: "DaemonCore: Command Socket at"
    - line: "DaemonCore: command socket at"

- id: daemon.exited
  title: Exited
  category: lifecycle
  severity: warning
  meaning: The daemon ended by itself, with this status.
  generic: true
  marks: [stop]
  match:
    - text: "^**** {program:word} ({_:word}) pid {_:int} EXITING WITH STATUS {status:int}"
      versions: ">= 7.1.4"
    - text: "^**** {program:word} ({_:word}) EXITING WITH STATUS {status:int}"
      versions: "< 7.2"
  examples:
    - line: "**** condor_schedd (condor_SCHEDD) pid 812 EXITING WITH STATUS 99"
      fields: {program: "condor_schedd", status: 99}
    - line: "**** condor_startd.exe (condor_STARTD) EXITING WITH STATUS 1"
      fields: {program: "condor_startd.exe", status: 1}

- id: procd.told-to-quit
  title: Told to quit
  category: lifecycle
  severity: info
  meaning: The daemon that started the procd is shutting down, and ends it too.
  quiet: true
  daemon: procd
  marks: [stop]
  match: ["^PROC_FAMILY_QUIT$"]
  examples: ["03/04/24 10:00:00 : PROC_FAMILY_QUIT"]

- id: daemon.exited-normally
  title: Exited normally
  category: lifecycle
  severity: info
  meaning: The daemon ended in order. An idle startd exits with 0 even after a fatal error, so look just above.
  match:
    - text: "^**** {program:word} ({_:word}) pid {_:int} EXITING WITH STATUS 0$"
      fields: {status: 0}
    - text: "^**** {program:word} ({_:word}) EXITING WITH STATUS 0$"
      fields: {status: 0}
  examples:
    - line: "**** condor_schedd (condor_SCHEDD) pid 812 EXITING WITH STATUS 0"
      fields: {program: "condor_schedd", status: 0}
    - line: "**** condor_startd.exe (condor_STARTD) EXITING WITH STATUS 0"
      fields: {program: "condor_startd.exe", status: 0}

- id: daemon.fatal
  title: Fatal error
  category: lifecycle
  severity: fatal
  meaning: >-
    The daemon met an error that it cannot recover from and ended. The quoted text is the reason; the file name is a
    place in HTCondor's source code, not on this host.
  generic: true
  marks: [crash]
  match:
    - 'ERROR "{message}" at line {source_line:int} in file {source_file}'
    - 'ERROR: "{message}" at line {source_line:int} in file {source_file}'
    - '^ERROR "{message}'
  examples:
    - line: 'ERROR "Can''t get lock on "/var/lock/condor/InstanceLock"" at line 1204 in file master.cpp'
      fields: {message: 'Can''t get lock on "/var/lock/condor/InstanceLock"', source_line: 1204, source_file: "master.cpp"}
    - line: 'ERROR: "bind error" at line 88 in file local_server.cpp'
      fields: {message: "bind error", source_line: 88, source_file: "local_server.cpp"}
    - line: 'ERROR "Failed to open the history file'
      fields: {message: "Failed to open the history file"}

- id: daemon.fatal-continued
  title: End of a fatal error
  category: lifecycle
  severity: info
  meaning: The end of a fatal error whose text began on an earlier line.
  quiet: true
  generic: true
  match:
    - '^" at line {source_line:int} in file {source_file}'
  examples:
    - line: '" at line 310 in file history.cpp'
      fields: {source_line: 310, source_file: "history.cpp"}

- id: daemon.assertion
  title: Internal check failed
  category: lifecycle
  severity: fatal
  meaning: >-
    One of HTCondor's checks on its own state failed, which ends the daemon. This is often a bug, set off by whatever
    the lines before it describe.
  match:
    - 'Assertion ERROR on ({condition})" at line {source_line:int} in file {source_file}'
    - "Assertion ERROR on ({condition})$"
  examples:
    - line: 'Assertion ERROR on (m_sock != NULL)" at line 97 in file dc_message.cpp'
      fields: {condition: "m_sock != NULL", source_line: 97, source_file: "dc_message.cpp"}
    - line: "Assertion ERROR on (rc == 0)"
      fields: {condition: "rc == 0"}

- id: daemon.caught-signal
  title: Crashed on a signal
  category: lifecycle
  severity: fatal
  meaning: >-
    The daemon was stopped by a signal. Signal 11 is a crash; signal 6 is an abort, which the master also uses to end
    a daemon that hangs.
  marks: [crash]
  match:
    - text: "Caught signal {signal:int}: si_code={_:int}, si_pid={sender:int}"
      versions: ">= 8.6.9"
  examples:
    - line: "Caught signal 11: si_code=1, si_pid=0, si_uid=0, si_addr=0x0"
      fields: {signal: 11, sender: 0}

- id: daemon.stack-dump
  title: Stack dump
  category: lifecycle
  severity: fatal
  meaning: >-
    The daemon crashed, or was aborted, and listed the functions it was in. HTCondor's developers need the lines that
    follow.
  marks: [crash]
  match:
    - text: "Stack dump for process {process:int} at timestamp {epoch:int} ({_:int} frames)"
      versions: ">= 7.1.3"
  examples:
    - line: "Stack dump for process 4120 at timestamp 1700000000 (14 frames)"
      fields: {process: 4120, epoch: 1700000000}

- id: daemon.unhandled-exception
  title: Crashed
  category: lifecycle
  severity: fatal
  meaning: The daemon crashed on Windows. The details are in a text file named core.<daemon>.WIN32 in the log folder.
  marks: [crash]
  match:
    - text: "Intercepting an unhandled exception."
      platform: windows
  examples:
    - line: "Intercepting an unhandled exception."

- id: daemon.core-dropped
  title: Crash report written
  category: lifecycle
  severity: error
  meaning: The daemon wrote a core.<daemon>.WIN32 file into the log folder, replacing any earlier one.
  match:
    - text: "Dropping a core file."
      platform: windows
  examples:
    - line: "Dropping a core file."

- id: crash.exception
  title: Windows crash report
  category: lifecycle
  severity: fatal
  meaning: A daemon crashed with this Windows exception. The file holds the latest crash only, and no time.
  daemon: crash
  marks: [crash]
  match:
    - text: "^Exception code: {code:word} {exception}"
      platform: windows
  examples:
    - line: "Exception code: C0000005 ACCESS_VIOLATION"
      fields: {code: "C0000005", exception: "ACCESS_VIOLATION"}

- id: crash.fault-address
  title: Place of the crash
  category: lifecycle
  severity: info
  meaning: >-
    The program or library that was running when the crash came. A Windows library here is seldom the one at fault.
  quiet: true
  daemon: crash
  match:
    - text: "^Fault address:  {_:word} {_:word} {module}"
      platform: windows
  examples:
    - line: 'Fault address:  7C91B1FA 01:0001A1FA C:\Windows\system32\ntdll.dll'
      fields: {module: 'C:\Windows\system32\ntdll.dll'}

- id: crash.call-stack
  title: Call stack
  category: lifecycle
  severity: info
  meaning: The rows below list the functions that the daemon was in, innermost first.
  quiet: true
  daemon: crash
  match:
    - "^Call stack:$"
  examples:
    - line: "Call stack:"

- id: daemon.parent-gone
  title: Parent process gone
  category: lifecycle
  severity: warning
  meaning: The process that started this daemon has ended, so the daemon shuts down too.
  match:
    - "Our parent process (pid {parent:int}) went away; shutting down"
  examples:
    - line: "Our parent process (pid 640) went away; shutting down"
      fields: {parent: 640}

# The master's view of its children.

- id: master.child-started
  title: Daemon started
  category: lifecycle
  severity: info
  meaning: The master started one of the daemons in DAEMON_LIST.
  daemon: master
  marks: [child-start]
  excuses: {events: [update.failed, connect.*, collector.not-contacted, collector.query-failed, daemon.*-not-found], within: 1m}
  match:
    - 'Started DaemonCore process "{program}", pid and pgroup = {child:int}'
    - 'Started process "{program}", pid and pgroup = {child:int}'
  examples:
    - line: 'Started DaemonCore process "/usr/sbin/condor_schedd", pid and pgroup = 812'
      fields: {program: "/usr/sbin/condor_schedd", child: 812}
    - line: 'Started process "/opt/site/monitor", pid and pgroup = 815'
      fields: {program: "/opt/site/monitor", child: 815}

- id: master.child-exited
  title: Daemon exited
  category: lifecycle
  severity: error
  meaning: A daemon that the master started has ended with this status. Its own log says why.
  daemon: master
  marks: [child-end]
  match:
    - "The {subsystem:word} (pid {child:int}) exited with status {status:int}"
  examples:
    - line: "The SCHEDD (pid 812) exited with status 4"
      fields: {subsystem: "SCHEDD", child: 812, status: 4}

- id: master.child-exited-normally
  title: Daemon exited normally
  category: lifecycle
  severity: info
  meaning: >-
    A daemon that the master started has ended with status 0, as after a requested stop. An idle startd exits with 0
    even after a fatal error.
  daemon: master
  match:
    - text: "The {subsystem:word} (pid {child:int}) exited with status 0$"
      fields: {status: 0}
  examples:
    - line: "The STARTD (pid 813) exited with status 0"
      fields: {subsystem: "STARTD", child: 813, status: 0}

- id: master.child-died
  title: Daemon died
  category: lifecycle
  severity: fatal
  meaning: A daemon that the master started crashed or was killed.
  daemon: master
  marks: [child-end]
  match:
    - "The {subsystem:word} (pid {child:int}) died due to signal {signal:int}"
    - text: "The {subsystem:word} (pid {child:int}) died due to exception {status:int} {exception}"
      platform: windows
    - text: "The {subsystem:word} (pid {child:int}) died due to exception {exception}"
      platform: windows
    - "The {subsystem:word} (pid {child:int}) died due to {how}"
  examples:
    - line: "The SCHEDD (pid 812) died due to signal 11 (Segmentation fault)"
      fields: {subsystem: "SCHEDD", child: 812, signal: 11}
    - line: "The STARTD (pid 2280) died due to exception -1073741819 ACCESS_VIOLATION"
      fields: {subsystem: "STARTD", child: 2280, status: -1073741819, exception: "ACCESS_VIOLATION"}
    - line: "The KBDD (pid 2284) died due to exception ACCESS_VIOLATION"
      fields: {subsystem: "KBDD", child: 2284, exception: "ACCESS_VIOLATION"}
    - line: "The COLLECTOR (pid 811) died due to an unknown signal"
      fields: {subsystem: "COLLECTOR", child: 811, how: "an unknown signal"}

- id: master.child-killed-hung
  title: Hung daemon killed
  category: lifecycle
  severity: fatal
  meaning: The master killed a daemon that had stopped reporting that it was alive.
  daemon: master
  marks: [child-end]
  match:
    - text: "The {subsystem:word} (pid {child:int}) was killed because it was no longer responding"
      fields: {signal: 9}
  examples:
    - line: "The SCHEDD (pid 812) was killed because it was no longer responding"
      fields: {subsystem: "SCHEDD", child: 812, signal: 9}

- id: master.obituary
  title: Failure mailed
  category: lifecycle
  severity: warning
  meaning: The master tried to mail the administrator about a daemon that ended unexpectedly.
  daemon: master
  match:
    - 'Sending obituary for "{program}"'
  examples:
    - line: 'Sending obituary for "/usr/sbin/condor_schedd"'
      fields: {program: "/usr/sbin/condor_schedd"}

- id: master.restarting
  title: Restart scheduled
  category: lifecycle
  severity: warning
  meaning: The master will start the daemon again after a pause that grows with each failure.
  daemon: master
  match:
    - "restarting {program} in {delay:int} seconds"
  examples:
    - line: "restarting /usr/sbin/condor_schedd in 11 seconds"
      fields: {program: "/usr/sbin/condor_schedd", delay: 11}

- id: master.child-signalled
  title: Daemon told to stop or reload
  category: lifecycle
  severity: info
  meaning: >-
    The master passed a request on to a daemon. SIGTERM and SIGQUIT stop it; SIGHUP makes it read its configuration
    again.
  daemon: master
  excuses: &orderly-stop
    events: [update.failed, connect.*, socket.*, collector.*, negotiator.*, daemon.*-not-found, daemon.no-reply,
             schedd.shadow-died, schedd.claim-failed, shadow.starter-lost, starter.shadow-lost]
    within: 1m
  match:
    - "Sent SIG{kind:TERM|QUIT|HUP|KILL} to {subsystem:word} (pid {child:int})"
  examples:
    - line: "Sent SIGTERM to STARTD (pid 813)"
      fields: {kind: "TERM", subsystem: "STARTD", child: 813}

- id: master.all-stopped
  title: All daemons stopped
  category: lifecycle
  severity: info
  meaning: Every daemon has ended, as the master was asked to stop or restart.
  daemon: master
  match:
    - "All daemons are gone."
  examples:
    - line: "All daemons are gone.  Exiting."

- id: master.command
  title: Administrator's command
  category: lifecycle
  severity: info
  meaning: Someone ran condor_off, condor_on or condor_restart for this host.
  daemon: master
  match:
    - 'Handling daemon-specific command for "{subsystem}"'
    - text: "Handling {action:word} command for {subsystem:word}$"
      versions: ">= 9.1"
    - text: "Handling admin command {action:word}.$"
      versions: ">= 9.1"
    - "Got admin command ({command:int}) and allowing it."
  examples:
    - line: 'Handling daemon-specific command for "STARTD"'
      fields: {subsystem: "STARTD"}
    - line: "Handling DAEMON_OFF command for SCHEDD"
      fields: {action: "DAEMON_OFF", subsystem: "SCHEDD"}
    - line: "Handling admin command DAEMONS_OFF."
      fields: {action: "DAEMONS_OFF"}
    - line: "Got admin command (454) and allowing it."
      fields: {command: 454}

- id: master.program-replaced
  title: Program replaced
  category: lifecycle
  severity: info
  meaning: A daemon's program file has a new time stamp, so the master restarts the daemon.
  harmless: >-
    This follows an upgrade. It matters if it repeats with no upgrade, as when a file server's time stamps shift.
  daemon: master
  match:
    - "^{program} was modified, killing"
    - "^{program} was modified, restarting"
    - "^{program} was modified ({_:int} != {_:int}), restarting"
  examples:
    - line: "/usr/sbin/condor_startd was modified, killing /usr/sbin/condor_startd."
      fields: {program: "/usr/sbin/condor_startd"}
    - line: "/usr/sbin/condor_master was modified, restarting /usr/sbin/condor_master."
      fields: {program: "/usr/sbin/condor_master"}
    - line: "/usr/sbin/condor_master was modified (1700000500 != 1690000000), restarting /usr/sbin/condor_master Gracefully."
      fields: {program: "/usr/sbin/condor_master"}

# Requests to stop or reload.

- id: daemon.shutdown-graceful
  title: Asked to stop
  category: lifecycle
  severity: info
  meaning: The daemon was asked to finish its work and stop. In a StarterLog, the job is being vacated.
  excuses: *orderly-stop
  match:
    - "Got SIGTERM. Performing {manner:word} shutdown."
  examples:
    - line: "Got SIGTERM. Performing graceful shutdown."
      fields: {manner: "graceful"}

- id: daemon.shutdown-fast
  title: Asked to stop at once
  category: lifecycle
  severity: info
  meaning: >-
    The daemon was asked to stop without waiting for its work. This is how a service is stopped, and how a starter is
    ended after its job.
  excuses: *orderly-stop
  match:
    - "Got SIGQUIT.  Performing fast shutdown."
  examples:
    - line: "Got SIGQUIT.  Performing fast shutdown."

- id: daemon.shutdown-repeated
  title: Already stopping
  category: lifecycle
  severity: info
  meaning: A second request to stop came while the daemon was already stopping.
  harmless: The first request is still being carried out. It matters only if the daemon never exits.
  quiet: true
  match:
    - "Got SIG{_:TERM|QUIT}, but we've already"
  examples:
    - line: "Got SIGTERM, but we've already started graceful shutdown.  Ignoring."

- id: daemon.stop-signal
  title: Stop signal received
  category: lifecycle
  severity: info
  meaning: Names the process and user that sent the request to stop.
  harmless: >-
    It is a record of who asked, not a crash. It matters if the sender is neither the parent daemon nor the service
    manager.
  quiet: true
  match:
    - text: "Caught SIG{kind:TERM|QUIT}: si_pid={sender:int} si_uid={uid:int}"
      versions: ">= 23"
  examples:
    - line: "Caught SIGQUIT: si_pid=640 si_uid=0"
      fields: {kind: "QUIT", sender: 640, uid: 0}

- id: daemon.reconfigured
  title: Configuration reloaded
  category: config
  severity: info
  meaning: >-
    The daemon read its configuration files again. Trouble that begins right after it points at the change that was
    made.
  match:
    - "Got SIGHUP.  Re-reading config files."
  examples:
    - line: "Got SIGHUP.  Re-reading config files."

- id: startd.stopping
  title: Startd stopping
  category: lifecycle
  severity: info
  meaning: >-
    No slot is in use any more, so the startd exits. It is the last step of a requested stop, or of a fatal error just
    above.
  daemon: startd
  match:
    - "All resources are free, exiting."
  examples:
    - line: "All resources are free, exiting."

- id: schedd.stopping
  title: Schedd stopping
  category: lifecycle
  severity: info
  meaning: The schedd has ended its shadows and exits, as the last step of a requested stop.
  daemon: schedd
  match:
    - "All shadows are gone, exiting."
    - "All shadows have been killed, exiting."
  examples:
    - line: "All shadows are gone, exiting."
    - line: "All shadows have been killed, exiting."

# Starters and shadows, as their parents see them.

- id: startd.starter-spawning
  title: Starting a starter
  category: lifecycle
  severity: info
  meaning: The startd is launching the starter that will run a job.
  quiet: true
  daemon: startd
  match:
    - text: "Create_Process({folder}condor_starter.exe,...)"
      platform: windows
    - "Create_Process({folder}condor_starter,...)"
  examples:
    - line: 'Create_Process(E:\condor\bin\condor_starter.exe,...)'
      fields: {folder: 'E:\condor\bin\'}
    - line: "Create_Process(/usr/sbin/condor_starter,...)"
      fields: {folder: "/usr/sbin/"}

- id: daemon.child-created
  title: Child process created
  category: lifecycle
  severity: info
  meaning: The daemon launched a process. In a StartLog this is usually a starter.
  quiet: true
  match:
    - text: "Child Process: pid {child:int} at {address:word} ({_:number} sec)"
      versions: ">= 7.3"
    - "Child Process: pid {child:int} at"
  examples:
    - line: "Child Process: pid 5120 at <192.0.2.21:50212> (0.01 sec)"
      fields: {child: 5120, address: "<192.0.2.21:50212>"}
    - line: "Child Process: pid 5120 at <192.0.2.21:1190>"
      fields: {child: 5120}

- id: startd.starter-started
  title: Starter started
  category: job
  severity: info
  meaning: The startd accepted the job and launched a starter for it.
  daemon: startd
  marks: [job-step]
  match:
    - text: "^{slot:word}: State change: claim-activation protocol successful, Starter {child:int}"
      versions: ">= 24.1"
    - "^{slot:word}: State change: claim-activation protocol successful"
    - "State change: claim-activation protocol successful"
  examples:
    - line: "slot1_2: State change: claim-activation protocol successful, Starter 5120"
      fields: {slot: "slot1_2", child: 5120}
    - line: "slot2: State change: claim-activation protocol successful"
      fields: {slot: "slot2"}
    - line: "State change: claim-activation protocol successful"

- id: startd.starter-exited
  title: Starter failed
  category: lifecycle
  severity: error
  meaning: >-
    A starter ended with this status. Anything but 0 is a fault of the starter, not the job's exit code; the slot's
    StarterLog says more.
  daemon: startd
  marks: [child-end]
  match:
    - "Starter pid {child:int} exited with status {status:int}"
  examples:
    - line: "Starter pid 5120 exited with status 4"
      fields: {child: 5120, status: 4}

- id: startd.starter-exited-normally
  title: Starter exited normally
  category: lifecycle
  severity: info
  meaning: A starter ended in order.
  harmless: Every job ends this way. It says nothing about whether the job itself succeeded.
  quiet: true
  daemon: startd
  match:
    - text: "Starter pid {child:int} exited with status 0$"
      fields: {status: 0}
  examples:
    - line: "Starter pid 5120 exited with status 0"
      fields: {child: 5120, status: 0}

- id: startd.starter-stuck
  title: Stuck starter killed
  category: lifecycle
  severity: warning
  meaning: A starter did not end when it was told to, so the startd killed it.
  daemon: startd
  match: ["starter (pid {child:int}) is not responding to the request to hardkill its job."]
  examples: ["slot1_2[8.0]: starter (pid 5120) is not responding to the request to hardkill its job."]

- id: startd.starter-died
  title: Starter died
  category: lifecycle
  severity: fatal
  meaning: A starter crashed or was killed, which ends its job.
  daemon: startd
  marks: [child-end]
  match:
    - text: "Starter pid {child:int} died on signal {status:int} (exception {exception})"
      platform: windows
    - "Starter pid {child:int} died on signal {signal:int}"
  examples:
    - line: "Starter pid 5120 died on signal -1073741819 (exception ACCESS_VIOLATION)"
      fields: {child: 5120, status: -1073741819, exception: "ACCESS_VIOLATION"}
    - line: "Starter pid 5120 died on signal 11 (signal 11 (Segmentation fault))"
      fields: {child: 5120, signal: 11}

- id: schedd.shadow-started
  title: Shadow started
  category: job
  severity: info
  meaning: The schedd launched a shadow, which sends the job to this slot and looks after it.
  daemon: schedd
  marks: [job-step, named-address]
  match:
    - text: "Started shadow for job {job:job} on {name:word} {peer:word} for {user:word}, (shadow pid = {child:int})"
      versions: ">= 7.1"
  examples:
    - line: "Started shadow for job 41.0 on slot1@exec1.example.org <192.0.2.21:9618> for alice, (shadow pid = 3301)"
      fields: {job: "41.0", name: "slot1@exec1.example.org", peer: "<192.0.2.21:9618>", user: "alice", child: 3301}

- id: schedd.shadow-started-unnamed
  title: Shadow started
  category: job
  severity: info
  meaning: The schedd launched a shadow, which sends the job to this address and looks after it.
  generic: true
  daemon: schedd
  marks: [job-step]
  match:
    - text: 'Started shadow for job {job:job} on "{peer}", (shadow pid = {child:int})'
      versions: "< 7.2"
    - "Started shadow for job {job:job} on {peer:word} for {user:word}, (shadow pid = {child:int})"
    - "Started shadow for job {job:job} on {peer:word}, (shadow pid = {child:int})"
  examples:
    - line: 'Started shadow for job 41.0 on "<192.0.2.21:1047>", (shadow pid = 3301)'
      fields: {job: "41.0", peer: "<192.0.2.21:1047>", child: 3301}
    - line: "Started shadow for job 41.0 on <192.0.2.21:9618> for alice, (shadow pid = 3301)"
      fields: {job: "41.0", peer: "<192.0.2.21:9618>", user: "alice", child: 3301}
    - line: "Started shadow for job 41.0 on <192.0.2.21:9618>, (shadow pid = 3301)"
      fields: {job: "41.0", peer: "<192.0.2.21:9618>", child: 3301}

- id: schedd.shadow-exited
  title: Shadow ended
  category: job
  severity: warning
  meaning: >-
    The job's shadow ended. The number tells what became of this attempt to run; it is not the job's exit code.
  daemon: schedd
  marks: [job-step]
  match:
    - "Shadow pid {child:int} for job {job:job} exited with status {shadow_status:int}"
    - text: "Shadow pid {child:int} for job {job:job} reports job exit reason {shadow_status:int}"
      versions: ">= 7.3"
    - "Shadow pid {child:int} exited with status {shadow_status:int}"
  examples:
    - line: "Shadow pid 3301 for job 41.0 exited with status 108"
      fields: {child: 3301, job: "41.0", shadow_status: 108}
    - line: "Shadow pid 3301 for job 41.0 reports job exit reason 107"
      fields: {child: 3301, job: "41.0", shadow_status: 107}
    - line: "Shadow pid 3301 exited with status 4"
      fields: {child: 3301, shadow_status: 4}

- id: schedd.shadow-exited-normally
  title: Shadow finished
  category: job
  severity: info
  meaning: The job ended or was removed, and its shadow is done.
  harmless: >-
    Statuses 100 and 115 mean that the job ended by itself, and 102 that it was removed. They are not error codes; the
    job's own exit code is in its event log.
  quiet: true
  daemon: schedd
  match:
    - text: "Shadow pid {child:int} for job {job:job} exited with status 100$"
      fields: {shadow_status: 100}
    - text: "Shadow pid {child:int} for job {job:job} exited with status 102$"
      fields: {shadow_status: 102}
    - text: "Shadow pid {child:int} for job {job:job} exited with status 115$"
      fields: {shadow_status: 115}
    - text: "Shadow pid {child:int} for job {job:job} reports job exit reason 100."
      fields: {shadow_status: 100}
    - text: "Shadow pid {child:int} for job {job:job} reports job exit reason 102."
      fields: {shadow_status: 102}
    - text: "Shadow pid {child:int} for job {job:job} reports job exit reason 115."
      fields: {shadow_status: 115}
  examples:
    - line: "Shadow pid 3301 for job 41.0 exited with status 100"
      fields: {child: 3301, job: "41.0", shadow_status: 100}
    - line: "Shadow pid 3301 for job 41.0 exited with status 102"
      fields: {child: 3301, job: "41.0", shadow_status: 102}
    - line: "Shadow pid 3301 for job 41.0 exited with status 115"
      fields: {child: 3301, job: "41.0", shadow_status: 115}
    - line: "Shadow pid 3301 for job 41.0 reports job exit reason 100."
      fields: {child: 3301, job: "41.0", shadow_status: 100}
    - line: "Shadow pid 3301 for job 41.0 reports job exit reason 102."
      fields: {child: 3301, job: "41.0", shadow_status: 102}
    - line: "Shadow pid 3301 for job 41.0 reports job exit reason 115."
      fields: {child: 3301, job: "41.0", shadow_status: 115}

- id: schedd.shadow-died
  title: Shadow died
  category: lifecycle
  severity: error
  meaning: A shadow crashed or was killed. Its job goes back to the queue.
  daemon: schedd
  match:
    - "Shadow pid {child:int} died with signal {signal:int}"
    - "Shadow pid {child:int} died with {how}"
  examples:
    - line: "Shadow pid 3301 died with signal 9 (Killed)"
      fields: {child: 3301, signal: 9}
    - line: "Shadow pid 3301 died with exception ACCESS_VIOLATION"
      fields: {child: 3301, how: "exception ACCESS_VIOLATION"}

- id: schedd.shadow-exception
  title: Shadow failed
  category: job
  severity: error
  meaning: A shadow met a fatal error. The ShadowLog has the reason.
  daemon: schedd
  match:
    - "Shadow exited with job exception code!"
    - "Shadow exited with exception code!"
  examples:
    - line: "Shadow exited with job exception code!"
    - line: "Shadow exited with exception code!"

# Log rotation.

- id: log.rotating
  title: Log rotated
  category: lifecycle
  severity: info
  meaning: The log reached its size limit and was renamed.
  harmless: Logs are rotated all the time. Earlier lines are in the file named here.
  quiet: true
  match:
    - 'Saving log file to "{path}"'
  examples:
    - line: 'Saving log file to "/var/log/condor/SchedLog.old"'
      fields: {path: "/var/log/condor/SchedLog.old"}

- id: log.continued
  title: New log file
  category: lifecycle
  severity: info
  meaning: The log goes on here after a rotation. The daemon did not restart, so there is no banner.
  quiet: true
  match:
    - "Now in new log file {path}"
  examples:
    - line: "Now in new log file /var/log/condor/SchedLog"
      fields: {path: "/var/log/condor/SchedLog"}

- id: log.rotation-failed
  title: Log not rotated
  category: host
  severity: warning
  meaning: >-
    The full log could not be renamed, usually because another program has it open. Older lines may have been lost.
  match:
    - "Failed to rotate old log into file {path}!"
    - "Failed to rotate log into file {path}!"
  examples:
    - line: 'Failed to rotate old log into file C:\condor\log\ShadowLog.old!'
      fields: {path: 'C:\condor\log\ShadowLog.old'}
    - line: 'Failed to rotate log into file C:\condor\log\SchedLog.old!'
      fields: {path: 'C:\condor\log\SchedLog.old'}
