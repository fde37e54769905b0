# Daemons that do not start, stop, or stall.

- id: config-readable
  ask: Can HTCondor read its configuration?
  why: Every HTCondor program reads it first. If that fails, it stops before it has a log to write to.
  how: Run this as administrator or root. It should print the name of the log folder and nothing else.
  command: {windows: condor_config_val LOG, linux: sudo condor_config_val LOG}
  symptoms: [wont-start, machines-missing, commands-fail, submit-fails, jobs-idle]
  choices:
    - id: bad-line
      label: '"Configuration Error", with a line number'
      confirms: [config.syntax-error]
      shown_by: {event: [config.parse-stopped, config.bad-line, config.bad-statement]}
    - id: no-file
      label: It cannot find or read a "config source", or speaks of CONDOR_CONFIG
      confirms: [config.file-not-found]
      shown_by: {event: [config.root-missing, config.source-unreadable, config.variable-wrong]}
    - id: no-account
      label: It speaks of the password file or CONDOR_IDS
      confirms: [config.condor-ids-missing]
      shown_by: {event: config.no-condor-account}
    - id: cannot-run
      label: '"error while loading shared libraries", "Illegal instruction" or "cannot execute binary file"'
      confirms: [host.binary-cannot-run]
      shown_by:
        event: [host.library-mismatch, host.wrong-processor, host.processor-too-old]
        unless: {program.base: {not: {matches: '^condor_[^e]'}}}
    - id: no-dll
      label: Windows says that a DLL was not found
      confirms: [win.missing-dll]
      shown_by: {event: win.dll-not-found}
    - id: folder
      label: It prints a folder
      shown_by: {event: answer.path, where: {file: output for config-readable}}

- id: condor-account
  ask: Does the account that HTCondor runs as exist?
  why: Started by root, HTCondor switches to the account called condor, or to the one in CONDOR_IDS.
  how: Run this. One of its two parts must give an account.
  command: id condor; condor_config_val CONDOR_IDS
  platform: linux
  symptoms: [wont-start, commands-fail]
  choices:
    - id: neither
      label: '"no such user", and CONDOR_IDS is not defined or is not two numbers with a dot'
      confirms: [config.condor-ids-missing]
    - id: exists
      label: There is such an account, or this is not Linux
      shown_by: {event: answer.condor-account}

- id: setting-error
  ask: What does the log say about the setting?
  why: Each kind of mistake in the configuration has its own message.
  how: Run this, and look at the newest lines.
  command:
    windows: findstr /i "ERROR execute DAEMON_LIST obsolete" C:\condor\log\*Log
    linux: grep -hiE 'ERROR|execute|DAEMON_LIST|obsolete' /var/log/condor/*Log | tail -n 40
  symptoms: [wont-start, machines-missing, commands-fail, submit-fails, jobs-idle, odd-messages]
  choices:
    - id: macro
      label: It quotes a value that still has $( in it
      confirms: [config.macro-typo]
      shown_by: {event: config.macro-unexpanded}
    - id: expression
      label: '"Syntax error in ... expression", "Invalid expression" or "not a valid" value'
      confirms: [config.bad-expression]
      shown_by: {event: [config.expression-invalid, config.value-invalid]}
    - id: slots
      label: "\"Can't allocate\" a slot or \"Ran out of system resources\", with no complaint about the execute folder"
      confirms: [config.slot-overcommit]
      shown_by: {event: [config.slot-too-large, config.slot-type-invalid], without: [{event: file.*, same: host, within: 10s}]}
    - id: list
      label: A word in DAEMON_LIST has no executable path
      confirms: [config.daemon-list-wrong]
      shown_by: {event: config.daemon-unknown}
    - id: program
      label: One of HTCondor's programs "Cannot execute", and no file is at that path
      confirms: [config.binary-path-wrong]
      shown_by: {event: config.program-unusable, where: {errno: 2}}
    - id: obsolete
      label: A setting is "obsolete" or no longer supported
      suggests: [config.obsolete-setting]
      shown_by: {event: config.setting-retired}
    - id: none
      label: None of these
      shown_by: &logs-are-here
        fact: log
        where: {daemon: master, file: {not: {contains: output for}}}
        with: [{fact: log, same: host, where: {daemon: [startd, schedd, collector]}}]

- id: file-error
  ask: What does the log say about the file or folder?
  why: The words after the file's name are the system's own reason.
  how: Run this, and look at the newest lines. Files called dprintf_failure in the log folder count too.
  command:
    windows: findstr /i "errno ERROR corrupt MoveFileEx InstanceLock took" C:\condor\log\*Log*
    linux: grep -hiE 'errno|ERROR|corrupt|InstanceLock|took' /var/log/condor/*Log* | tail -n 40
  symptoms: [wont-start, machines-missing, commands-fail, submit-fails, jobs-idle, jobs-held, jobs-restart, odd-messages]
  choices:
    - id: no-space
      label: '"No space left on device" or errno 28'
      confirms: [host.disk-full]
      shown_by: {any: [{event: file.no-space}, {event: [file.failed, file.error-number], where: {errno: 28}}]}
    - id: locked
      label: "\"Can't get lock\" on InstanceLock"
      confirms: [host.second-instance]
      shown_by: {event: host.instance-locked}
    - id: corrupt
      label: A "corrupt" record in job_queue.log, and the daemon stops
      confirms: [daemon.queue-log-corrupt]
      shown_by: {event: queue.damaged}
    - id: in-use
      label: '"error 32", "being used by another process" or "contains a virus"'
      confirms: [win.antivirus-lock]
      shown_by: {event: [win.rename-failed, win.file-in-use, win.virus-verdict]}
    - id: denied
      label: '"Permission denied" or errno 13, for HTCondor''s log, spool, lock or execute folder'
      confirms: [host.dir-permissions]
      shown_by: {event: file.failed, where: {errno: 13}}
    - id: missing
      label: '"No such file or directory" or errno 2, for one of those folders itself'
      confirms: [host.dir-missing]
      shown_by: {event: file.failed, where: {errno: 2}}
    - id: user-log
      label: It cannot open a job's "user log" (UserLog)
      confirms: [job.user-log-unwritable]
      shown_by: {event: hold.user-log-failed}
    - id: slow
      label: Writing, locking or syncing a file "took" many seconds, again and again
      confirms: [host.slow-filesystem]
      shown_by: {event: file.slow, at_least: 2}
    - {id: none, label: None of these, shown_by: *logs-are-here}

- id: socket-error
  ask: What does the log say about the address, port or socket?
  why: A daemon needs an address and a port of its own before anyone can call it.
  how: Run this, and look at the newest lines.
  command:
    windows: findstr /i "bind listen select NETWORK_INTERFACE ENABLE_IPV protocol SharedPort" C:\condor\log\*Log
    linux: grep -hiE 'bind|listen|NETWORK_INTERFACE|ENABLE_IPV|protocol|SharedPort' /var/log/condor/*Log | tail -n 40
  symptoms: [wont-start, machines-missing, commands-fail, jobs-idle, jobs-restart, odd-messages]
  choices:
    - id: not-a-socket
      label: '"select, error # = 10038"'
      confirms: [win.winsock-provider]
      shown_by: {event: win.not-a-socket}
    - id: protocol
      label: It names ENABLE_IPV4 or ENABLE_IPV6, or finds no "compatible protocol"
      confirms: [net.ipv6-mismatch]
      shown_by: {event: [protocol.no-address, protocol.contradiction, protocol.none-shared]}
    - id: no-address
      label: '"Failed to determine my IP address"'
      confirms: [net.no-usable-address]
      shown_by: {event: interface.none-matches}
    - id: range
      label: '"failed to bind any port within" a range'
      confirms: [net.port-range-exhausted]
      shown_by: {event: [bind.range-full, bind.range-invalid]}
    - id: taken
      label: '"Address already in use", error 98 or 10048, or "Failed to listen" on a port'
      confirms: [net.port-in-use]
      shown_by: {any: [{event: bind.port-unavailable}, {event: bind.failed, where: {errno: [98, 10048]}}]}
    - id: shared-port
      label: SharedPortEndpoint "failed to bind", or for minutes does not find the SharedPortServer
      confirms: [net.shared-port-unavailable]
      shown_by: {event: [shared-port.endpoint-failed, shared-port.needed]}
    - {id: none, label: None of these, shown_by: *logs-are-here}

- id: system-error
  ask: Do the logs say that the system let HTCondor down?
  why: When the system runs out of something, or one of its parts is broken, the daemons say which.
  how: Run this, and look at the lines from the time of the trouble.
  command:
    windows: findstr /i "memory descriptor jumped ProcD performance loadavg" C:\condor\log\*Log*
    linux: grep -hiE 'allocate memory|out of memory|open files|descriptor|jumped|ProcD has|cgroup' /var/log/condor/*Log* | tail -n 40
  choices:
    - id: memory
      label: '"Cannot allocate memory", or a daemon or the system is "out of memory"'
      confirms: [host.out-of-memory]
      shown_by: {event: [host.no-memory, host.memory-exhausted, host.oom-killer]}
    - id: descriptors
      label: '"Too many open files", or file descriptors are running out'
      confirms: [host.fd-limit]
      shown_by: {event: [host.no-descriptors, host.descriptors-low]}
    - id: clock
      label: The system clock "jumped"
      confirms: [host.clock-skew]
      shown_by: {event: host.clock-jumped}
    - id: counters
      label: '"Unexpected performance counter" or "loadavg thread died"'
      confirms: [win.perf-counters]
      shown_by: {event: [win.counter-size-wrong, win.load-thread-died]}
    - id: procd
      label: '"ProcD has failed", or the procd "exited unexpectedly"'
      confirms: [daemon.procd-failed]
      shown_by: {event: [procd.died, procd.gave-up]}
    - id: cgroup
      label: A job's cgroup cannot be made or set
      confirms: [host.cgroup-failed]
      shown_by: {event: host.cgroup-error}
    - {id: none, label: None of these, shown_by: *logs-are-here}

- id: log-death
  ask: How does the MasterLog say that the daemon ended?
  why: The signal or status tells a defect from a kill, a hang or a missing library.
  how: Find the newest line with "exited with status", "died" or "hung". Then read the end of that daemon's own log.
  command:
    windows: powershell -c "Get-Content C:\condor\log\MasterLog | Select-Object -Last 40"
    linux: tail -n 40 /var/log/condor/MasterLog
  symptoms: [wont-start, machines-missing, commands-fail, submit-fails, jobs-idle, jobs-restart, odd-messages]
  choices:
    - id: hung
      label: It "appears hung", or "was no longer responding"
      confirms: [daemon.hung]
      shown_by: {event: [daemon.not-responding, master.child-killed-hung]}
    - id: dll
      label: Status -1073741515 or 3221225781
      confirms: [win.missing-dll]
      shown_by: {event: win.status-dll-missing}
    - id: illegal
      label: '"signal 4" or "Illegal instruction"'
      confirms: [host.binary-cannot-run]
      shown_by: {event: master.child-died, where: {signal: 4}}
    - id: killed
      label: '"signal 9", although nobody killed it'
      suggests: [host.out-of-memory]
      shown_by: {event: master.child-died, where: {signal: 9}}
    - id: crash
      label: '"signal 11", "signal 6" or ACCESS_VIOLATION, with no ERROR line before it in its own log'
      confirms: [daemon.crashed]
      shown_by: {event: master.child-died, where: {signal: [6, 11]}}
    - id: assertion
      label: Its own log ends with "Assertion ERROR", or another ERROR that names nothing of my setup
      suggests: [daemon.known-bug]
      shown_by: {event: daemon.assertion}
    - id: none
      label: None of these
      shown_by: {fact: log, where: {daemon: master, file: {not: {contains: output for}}}}

- id: folders
  ask: Are HTCondor's own folders in order?
  why: The daemons stop, often without a word, when they cannot write their logs, the job queue or a job's files.
  how: >-
    This prints four folders. Open each one, and look at its owner and at the free space of its disk. On Linux the owner must
    be condor; on Windows, SYSTEM needs full control.
  command: condor_config_val LOG SPOOL LOCK EXECUTE
  choices:
    - {id: missing, label: One of them does not exist, confirms: [host.dir-missing], shown_by: {event: check.folder-missing}}
    - {id: full, label: The disk of one has no space left, confirms: [host.disk-full]}
    - id: closed
      label: One is read-only, or closed to that account
      confirms: [host.dir-permissions]
      shown_by: {event: check.folder-closed}
    - {id: network, label: One is on a network drive, suggests: [host.slow-filesystem]}
    - id: fine
      label: All are there, writable and on a local disk with space
      shown_by: {event: check.folder-writable, without: [&nearly-full {event: check.folder-space, where: {free: {max: 999}}}]}

- id: free-space
  ask: Is there space on the disk that HTCondor writes to?
  why: A daemon that cannot write its log or the job queue stops at once.
  how: Run this. On Windows, change the folder if HTCondor is somewhere else, and read the last line.
  command: {windows: 'cmd /c dir C:\condor', linux: df -h $(condor_config_val LOG SPOOL EXECUTE)}
  choices:
    - id: full
      label: It is 100% used, or has only a few megabytes free
      confirms: [host.disk-full]
      shown_by: &full
        any:
          - {event: answer.disk-use, where: {percent: 100, file: output for free-space}}
          - {event: answer.bytes-free, where: {free: {matches: '^.{1,9}$'}, file: output for free-space}}
          - {event: check.folder-space, where: {free: {max: 20}, file: output for free-space}}
    - id: room
      label: There is plenty of room
      shown_by:
        any:
          - {event: answer.disk-use, where: {percent: {max: 95}, file: output for free-space}}
          - {event: answer.bytes-free, where: {free: {matches: '^.{13,}$'}, file: output for free-space}}
          - {event: check.folder-space}
        without: [*full, *nearly-full]

- id: daemon-list
  ask: Is the machine set up to run the daemon that is missing?
  why: The master starts only what is in DAEMON_LIST, and reports no error for what is left out.
  how: >-
    Run this. A machine needs STARTD to run jobs and SCHEDD to submit them. Try the central manager too, which needs COLLECTOR
    and NEGOTIATOR.
  command: condor_config_val -v DAEMON_LIST
  symptoms: [wont-start, machines-missing, commands-fail, submit-fails, jobs-idle]
  choices:
    - {id: lacking, label: The list lacks a daemon that the machine needs, confirms: [config.daemon-list-wrong]}
    - id: stopped
      label: SCHEDD is listed, but the schedd or all of HTCondor was switched off or never started, with no error in the MasterLog
      confirms: [daemon.schedd-not-running]
    - id: complete
      label: The list is complete, and HTCondor was started
      shown_by: {setting: DAEMON_LIST, with: [{fact: log, same: host, where: {daemon: master}}]}

- id: service-account
  ask: Which account does the Windows service use?
  why: Only LocalSystem may store passwords and start jobs as other users.
  how: Run this and read SERVICE_START_NAME. In Task Manager, see which user runs condor_master.exe.
  command: sc.exe qc condor
  platform: windows
  choices:
    - id: other
      label: Another account than LocalSystem, or HTCondor is started by hand
      confirms: [win.service-account]
      shown_by: {event: [service.account, check.service-account], where: {account: {not: LocalSystem}}}
    - id: system
      label: LocalSystem, or this is not Windows
      shown_by: {event: [service.account, check.service-account], where: {account: LocalSystem}}

- id: daemon-busy
  ask: What does the slow daemon's log do while a command waits?
  why: A busy daemon keeps writing and a hung one writes nothing. One that waits for a disk or a server often says so.
  how: Start the slow command, and meanwhile run this twice. For condor_status, read the central manager's CollectorLog instead.
  command:
    windows: powershell -c "Get-Content C:\condor\log\SchedLog | Select-Object -Last 40"
    linux: tail -n 40 /var/log/condor/SchedLog
  role: submit
  symptoms: [slow, commands-fail, submit-fails, jobs-idle, machines-missing]
  choices:
    - id: disk
      label: It says that writing, locking or syncing a file "took" many seconds
      confirms: [host.slow-filesystem]
      shown_by: {event: [file.slow, file.lock-wait]}
    - id: names
      label: It says "Saw slow DNS query"
      confirms: [net.name-not-resolved]
      shown_by: {event: name.slow-lookup}
    - id: authentication
      label: It says that a deadline or timeout was exceeded "during authentication"
      confirms: [sec.auth-timeout]
      shown_by: {event: auth.timed-out}
    - {id: busy, label: It grows by many lines each second, suggests: [daemon.overloaded]}
    - id: silent
      label: Nothing is added for ten minutes and no command is answered, although the daemon is running
      confirms: [daemon.hung]
    - {id: normal, label: "None of these, or no command is slow"}

- id: duty-cycle
  ask: How busy is the schedd?
  why: The duty cycle is the share of its time that a daemon spends working. Near 1, requests have to queue.
  how: Run this while things are slow. For the collector, write -collector in place of -schedd.
  command: condor_status -schedd -af:l RecentDaemonCoreDutyCycle
  version: ">= 7.9.0"
  older: condor_status -schedd -format "RecentDaemonCoreDutyCycle = %f\n" RecentDaemonCoreDutyCycle
  role: submit
  symptoms: [slow, commands-fail, submit-fails, jobs-idle]
  choices:
    - id: high
      label: Above 0.95, and its log grows quickly
      confirms: [daemon.overloaded]
      shown_by: {event: daemon.duty-cycle, where: {share: {min: 0.95}}}
    - id: low
      label: Lower, or its log is quiet
      shown_by: {event: daemon.duty-cycle, where: {share: {max: 0.9}}}

- id: machine-up
  ask: Was the machine on and awake all the time?
  why: A restart, sleep or a pulled cable ends the jobs there and takes the machine out of the pool, with no error of HTCondor's.
  how: >-
    Try the machine that ran the job or went missing. This lists its latest starts, and on Windows its times of sleep. Compare
    them with the time of the trouble.
  command:
    windows: wevtutil qe System /c:6 /rd:true /f:text /q:"*[System[(EventID=6005 or EventID=6008 or EventID=42)]]"
    linux: last -x reboot shutdown | head
  symptoms: [jobs-restart, machines-missing, commands-fail]
  choices:
    - id: restarted
      label: It restarted or slept at that time
      confirms: [host.rebooted]
      shown_by: {event: host.unclean-shutdown}
    - {id: gone, label: "It is off or off the network, so I cannot look", confirms: [job.execute-node-lost]}
    - {id: up, label: It was on all the time}

- id: clocks
  ask: Do the machines' clocks agree?
  why: Leases, tokens and certificates all depend on the time.
  how: Run this here and on the central manager at the same moment. It prints the time without the time zone.
  command: {windows: 'powershell -c "[DateTime]::UtcNow"', linux: date -u}
  symptoms: [jobs-restart, machines-missing, commands-fail, wont-start, odd-messages]
  choices:
    - id: apart
      label: They differ by more than five minutes
      confirms: [host.clock-skew]
      shown_by: {event: host.clocks-disagree}
    - {id: agree, label: They agree}

- id: keyboard
  ask: Does HTCondor notice when someone types?
  why: KeyboardIdle is the number of seconds since the keyboard or mouse was last used. Desktop policies rely on it.
  how: Type at that machine now and then for five minutes. Then run this, with the machine's name for NAME.
  command: condor_status NAME -af KeyboardIdle
  version: ">= 7.9.0"
  older: condor_status NAME -format "%d\n" KeyboardIdle
  role: execute
  symptoms: [slow, odd-messages]
  choices:
    - {id: unnoticed, label: The number keeps growing although someone types, confirms: [win.kbdd-failed]}
    - {id: noticed, label: "It falls back to a small number, or nobody works at that machine"}
