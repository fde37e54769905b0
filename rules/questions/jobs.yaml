# Jobs that wait, are refused, are held or fail.

- id: shares
  ask: What does the central manager say of the user's share?
  why: A quota or a ceiling keeps jobs waiting while machines are free. And without a negotiator, no job starts at all.
  how: Run this, and find the job's owner or group.
  command: condor_userprio -all
  role: submit
  symptoms: [jobs-idle]
  choices:
    - id: no-negotiator
      label: It cannot find the negotiator, although condor_status works
      confirms: [daemon.negotiator-not-running]
      suggests: [config.daemon-list-wrong]
      shown_by: {event: daemon.negotiator-not-found}
    - id: used-up
      label: The group uses all of its quota, or the user all of a ceiling, while machines are free
      confirms: [job.share-used-up]
    - {id: room, label: "There is no quota or ceiling, or it is not reached"}

- id: start-policy
  ask: What does the machine's START expression say?
  why: Each machine decides with START which jobs it takes, and when.
  how: Run this, and check each part against the machine and the job.
  command: condor_config_val -v START
  role: execute
  symptoms: [jobs-idle]
  choices:
    - id: broken
      label: It has a slip, such as an unclosed bracket or = for ==
      confirms: [config.bad-expression]
      shown_by: {event: config.expression-invalid, where: {knob: START}}
    - {id: misspelt, label: A part of it is missing or misspelt, suggests: [config.macro-typo]}
    - id: refuses
      label: It is FALSE, or demands what is not so, such as an idle keyboard, a time of day or another user
      confirms: [config.start-policy-refuses]
      shown_by: {setting: START, where: {role: execute, value: 'false'}}
    - id: accepts
      label: It is TRUE, or all that it demands is so
      shown_by: {setting: START, where: {role: execute, value: 'true'}}

- id: submit-message
  ask: What does condor_submit complain of?
  why: It checks the submit file, and each file named in it, before it queues anything.
  how: Submit the job again, with your submit file for FILE, and read the first error.
  command: condor_submit FILE
  role: submit
  symptoms: [submit-fails]
  choices:
    - id: syntax
      label: A line that it cannot parse, a bad expression, or a missing "queue"
      confirms: [job.submit-syntax]
      shown_by: {event: submit.mistake}
    - id: no-program
      label: The executable does not exist
      confirms: [job.executable-missing]
      shown_by: {event: submit.no-executable}
    - id: bad-program
      label: The executable is empty, or is a script with Windows (CRLF) line endings
      confirms: [job.exec-format]
      shown_by: {event: [submit.empty-executable, hold.bad-program]}
    - id: folder
      label: '"No such directory"'
      confirms: [job.iwd-inaccessible]
      shown_by: {event: submit.no-directory}
    - id: input
      label: It cannot open one of the job's input files
      confirms: [job.input-missing]
      shown_by: {event: submit.cannot-open, where: {flags: ['00', '0100000']}}
    - id: output
      label: It cannot open the file that "output =" or "error =" names
      confirms: [job.output-destination-missing]
    - id: log
      label: It cannot use the file that "log =" names
      confirms: [job.user-log-unwritable]
      shown_by: {event: submit.bad-log}
    - {id: none, label: None of these}

- id: program-error
  ask: What reason is given for not starting the program?
  why: The words after "Failed to execute" are the system's own reason.
  how: Run this and read the whole line. If the job is not on hold, read the error in its event log.
  command: &hold-reason condor_q -allusers -hold -af HoldReason
  version: ">= 8.5.2"
  older: &older-hold-reason condor_q -hold -format "%s\n" HoldReason
  role: submit
  symptoms: [jobs-held, jobs-restart, jobs-fail, jobs-idle]
  choices:
    - id: container
      label: A Docker, Apptainer or Singularity image cannot be fetched or started
      confirms: [job.container-failed]
      shown_by: {event: hold.container}
    - id: format
      label: '"Exec format error", "invalid interpreter" or "not a valid Windows executable"'
      confirms: [job.exec-format]
      shown_by: {any: [{event: hold.bad-program}, {event: hold.exec-failed, where: {errno: [8, 193, 216]}}]}
    - id: denied
      label: '"Permission denied" or "Access is denied"'
      suggests: [job.exec-permission, config.uid-domain-mismatch, win.antivirus-lock]
      shown_by: {event: hold.exec-failed, where: {errno: [1, 5, 13]}}
    - id: not-found
      label: '"No such file or directory"'
      suggests: [job.executable-missing, job.exec-format, win.mapped-drive, config.filesystem-domain-mismatch]
      shown_by: {event: hold.exec-failed, where: {errno: [2, 3]}}
    - {id: none, label: None of these}

- id: program-file
  ask: Is the job's program in order?
  why: HTCondor starts exactly the file that "executable =" names, without a shell and without searching the PATH.
  how: Run this with that file for PROGRAM. If transfer_executable is false, do it on the execute machine.
  command: {windows: icacls PROGRAM, linux: ls -l PROGRAM; file PROGRAM}
  role: submit
  symptoms: [jobs-held, jobs-restart, jobs-fail]
  choices:
    - {id: missing, label: The file is on none of the machines, confirms: [job.executable-missing]}
    - id: script
      label: It is a Linux script with CRLF line ends or no "#!" line, a .py or .pl file on Windows, or for another system
      confirms: [job.exec-format]
      shown_by: {event: answer.crlf-script}
    - id: closed
      label: It is not transferred and others may not execute it, or its disk is mounted noexec
      confirms: [job.exec-permission]
    - {id: fine, label: None of these}

- id: named-path
  ask: What do you find at the path in the message?
  why: A path can be right for you and still mean nothing to HTCondor, which works in another session or on another machine.
  how: Look for it as the job's owner. On Windows, this lists the drive letters that stand for network shares.
  command: {windows: net use, linux: ls -ld PATH}
  role: submit
  symptoms: [jobs-held, jobs-restart, jobs-fail, jobs-idle]
  choices:
    - id: mapped
      label: It is on a drive letter that stands for a network share
      confirms: [win.mapped-drive]
      shown_by: {event: win.drive-unknown}
    - id: not-shared
      label: It is here but not on the execute machine, and the job does not transfer its files
      confirms: [config.filesystem-domain-mismatch]
    - {id: input, label: "It is an input file, and is missing or unreadable", confirms: [job.input-missing]}
    - {id: folder, label: "It is the job's working folder, and is missing or closed", confirms: [job.iwd-inaccessible]}
    - id: output
      label: It is where output should go, and that folder is missing or not writable
      confirms: [job.output-destination-missing]
    - id: log
      label: It is the job's event log, and its folder is missing or not writable
      confirms: [job.user-log-unwritable]
      shown_by: {event: hold.user-log-failed}
    - {id: none, label: "None of these, or no path is named"}

- id: hold-file
  ask: What does the message say went wrong with the file?
  why: The side that failed, and whether it was reading or writing, show which file is at fault.
  how: Run this and read the whole line. If the job is not on hold, read the error in its event log.
  command: *hold-reason
  version: ">= 8.5.2"
  older: *older-hold-reason
  role: submit
  symptoms: [jobs-held, jobs-restart, jobs-fail]
  choices:
    - id: no-space
      label: '"No space left on device"'
      confirms: [host.disk-full]
      shown_by: {event: file.no-space, unless: {text: {contains: quota}}}
    - id: too-large
      label: It is larger than MAX_TRANSFER_INPUT_MB or MAX_TRANSFER_OUTPUT_MB
      confirms: [job.transfer-limit-exceeded]
      shown_by: {event: transfer.too-large}
    - id: url
      label: It names a URL or a plugin
      confirms: [job.transfer-plugin-failed]
      shown_by: {event: [transfer.plugin-failed, transfer.no-plugin]}
    - id: input
      label: The submit machine (SHADOW, access point) failed at reading a file
      suggests: [job.input-missing, job.executable-missing, win.mapped-drive]
      shown_by: {event: transfer.read-failed, where: {sender: SHADOW}}
    - id: output
      label: The execute machine (STARTER, execution point) failed at reading an output file
      suggests: [job.output-missing, job.environment-conflict]
      shown_by: {event: transfer.read-failed, where: {sender: STARTER}}
    - id: destination
      label: The submit machine failed at writing an output file
      suggests: [job.output-destination-missing, win.mapped-drive]
      shown_by: {event: transfer.write-failed, where: {receiver: SHADOW}}
    - id: stream
      label: Failed to open a file "as standard output", input or error
      suggests: [job.output-destination-missing, config.uid-domain-mismatch, config.filesystem-domain-mismatch]
      shown_by: {event: hold.stream-failed}
    - {id: none, label: None of these}

- id: limit
  ask: Which limit does the message name?
  why: A pool can stop jobs that use more than they asked for, or that meet a rule of its own.
  how: Run this. For a job that was evicted or removed, read the reason in its event log.
  command: *hold-reason
  version: ">= 8.5.2"
  older: *older-hold-reason
  role: submit
  symptoms: [jobs-held, jobs-restart, jobs-fail]
  choices:
    - id: memory
      label: The job's memory (MemoryUsage, ResidentSetSize, request_memory)
      confirms: [job.memory-exceeded]
      shown_by: {event: hold.memory}
    - id: disk
      label: The job's disk space (DiskUsage, request_disk)
      confirms: [job.disk-exceeded]
      shown_by: {event: hold.disk}
    - id: rule
      label: Its run time, its number of starts, or another PeriodicHold or PeriodicRemove rule
      confirms: [job.policy-hold]
      shown_by:
        any: [{event: hold.time-limit}, {event: hold.policy, unless: {text: {matches: '(?i)memory|disk|resident|imagesize'}}}]
    - {id: none, label: None is named}

- id: eviction-reason
  ask: Why does the execute machine say that it stopped the job?
  why: The startd notes a reason for each change of a slot's state.
  how: Run this, and read the lines from the time at which the job stopped.
  command:
    windows: findstr /c:"State change" C:\condor\log\StartLog
    linux: grep 'State change' /var/log/condor/StartLog | tail -n 40
  role: execute
  symptoms: [jobs-restart, slow]
  choices:
    - id: policy
      label: PREEMPT or SUSPEND "is TRUE", or a "preempting claim", and the job was within its memory and disk
      confirms: [job.preempted]
      shown_by: {event: [evict.by-policy, evict.by-claim, evict.suspended]}
    - id: lease
      label: '"claim lease expired"'
      suggests: [net.idle-connection-dropped, host.clock-skew]
      shown_by: {event: startd.lease-expired}
    - id: none
      label: Neither
      shown_by: {fact: log, where: {daemon: startd, file: {not: {contains: output for}}}}

- id: job-account
  ask: Which account does the job run under?
  why: A job runs as its owner only where both machines agree on the UID domain. Otherwise it may not touch the owner's files.
  how: Run this here and on the execute machine. To be sure, submit a job that runs /usr/bin/id and read its output.
  command: condor_config_val UID_DOMAIN
  role: submit
  symptoms: [jobs-held, jobs-fail, jobs-restart]
  choices:
    - id: nobody
      label: As nobody, although it needs files that only its owner may use
      confirms: [config.uid-domain-mismatch]
      shown_by: {event: config.other-uid-domain}
    - {id: owner, label: "As its owner, or it needs no such files"}

- id: programs-fit
  ask: Was this HTCondor built for this machine?
  why: Programs built for another processor or release of the system can start, and then fail in odd ways.
  how: Run this, and compare the platform that it prints with the machine's own processor and system.
  command: {windows: condor_version & ver, linux: condor_version; uname -m; head -n 2 /etc/os-release}
  shell: cmd
  symptoms: [jobs-fail, wont-start, machines-missing, jobs-idle]
  choices:
    - {id: foreign, label: "It is for another processor or a newer system, or does not run", confirms: [host.binary-cannot-run]}
    - {id: fits, label: It fits}
