# The broad questions. Each sorts most causes of a symptom into a few groups, and none confirms much.
# The first one that lists a symptom opens the interview for it.

- id: job-analysis
  ask: What does HTCondor's own analysis say about the waiting job?
  why: It compares the job with every slot, and counts which side says no.
  how: Run this with the job's number for JOB, and paste what it prints. Or read its table of conditions and its summary.
  command: condor_q -better-analyze JOB
  output: [analyze.clause, analyze.summary]
  role: submit
  symptoms: [jobs-idle]
  choices:
    - id: file-system
      label: The condition that matches 0 slots is about FileSystemDomain
      confirms: [config.filesystem-domain-mismatch]
      shown_by:
        event: analyze.clause
        where: {matched: 0, clause: {contains: FileSystemDomain}}
        with: [&some-match {event: analyze.clause, same: file, where: {matched: {min: 1}}}]
    - id: credd
      label: The condition that matches 0 slots is about LocalCredd or HasWindowsRunAsOwner
      suggests: [win.credd-*]
      shown_by: {event: analyze.clause, where: {matched: 0, clause: {contains: [LocalCredd, RunAsOwner]}}}
    - id: container
      label: The condition that matches 0 slots is about Docker, Singularity or containers
      suggests: [job.container-failed]
      shown_by: {event: analyze.clause, where: {matched: 0, clause: {contains: [Docker, Singularity, Container]}}}
    - id: job-refuses
      label: Another condition matches 0 slots while others match some, and all my machines are in the pool
      confirms: [job.requirements-unmatched]
      shown_by:
        event: analyze.clause
        where: {matched: 0}
        unless: {clause: {contains: [FileSystemDomain, LocalCredd, RunAsOwner, Docker, Singularity, Container]}}
        with: [*some-match]
    - id: machine-refuses
      label: The slots that would fit "reject your job because of their own requirements"
      suggests: [config.start-policy-refuses, config.bad-expression, config.macro-typo]
      shown_by: {event: analyze.rejected-by-machine, where: {count: {min: 1}}}
    - id: could-run
      label: Some slots are able or available to run the job
      suggests: [net.firewall-blocks-port, net.ipv6-mismatch, net.loopback-address, net.nat-needs-ccb, net.port-range-exhausted,
        net.reverse-dns-mismatch, net.shared-port-unavailable, net.wrong-interface, sec.*, config.daemon-list-wrong,
        config.binary-path-wrong, config.obsolete-setting, config.version-mismatch, daemon.hung, daemon.known-bug,
        daemon.overloaded, daemon.procd-failed, host.cgroup-failed, host.dir-*, host.disk-full, host.fd-limit,
        host.out-of-memory, host.slow-filesystem, job.container-failed, job.iwd-inaccessible, job.user-log-unwritable,
        win.credential-*, win.desktop-heap, win.install-location, win.logon-right-missing, win.profile-load-failed,
        win.slot-user-account, job.share-used-up, daemon.negotiator-not-running]
      shown_by: {any: [{event: analyze.available, where: {count: {min: 1}}}, {fact: idle-job, where: {reason: passed-over}}]}
    - id: no-slots
      label: Every condition matches 0 slots, my machines are not counted, or the command fails
      suggests: [sec.*, daemon.*, config.bad-expression, config.binary-path-wrong, config.condor-host-wrong,
        config.daemon-list-wrong, config.macro-typo, config.obsolete-setting, config.slot-overcommit, config.syntax-error,
        config.hosts-disagree, config.version-mismatch, host.binary-cannot-run, host.dir-*, host.disk-full, host.out-of-memory,
        net.collector-unreachable, net.firewall-blocks-port, net.ipv6-mismatch, net.loopback-address, net.name-not-resolved,
        net.reverse-dns-mismatch, net.shared-port-unavailable, net.udp-updates-lost, net.wrong-interface,
        host.no-execute-machine]
      shown_by:
        any:
          - {event: analyze.summary, where: {total: 0}}
          - {event: analyze.clause, where: {matched: 0}, at_least: 2, without: [*some-match]}
    - id: limit
      label: The reason for the last match failure is a concurrency limit
      confirms: [job.concurrency-limit]
      shown_by: {event: analyze.limit-reached}
    - id: busy
      label: The slots that fit are busy with other jobs
      shown_by: {fact: idle-job, where: {reason: busy}}

- id: pool-status
  ask: What does condor_status show?
  why: It tells whether the machines are in the pool at all. A job can run only on one that is listed.
  how: Run this, and compare the list with the machines that you expect.
  command: condor_status
  output: [status.slot, status.totals, asked.machines, asked.no-machines]
  role: submit
  symptoms: [jobs-idle]
  choices:
    - id: error
      label: An error message instead of a list
      suggests: [net.collector-unreachable, net.firewall-blocks-port, net.name-not-resolved, net.shared-port-unavailable,
        net.ipv6-mismatch, net.port-range-exhausted, config.condor-host-wrong, config.daemon-list-wrong, config.macro-typo,
        config.syntax-error, config.obsolete-setting, daemon.hung, daemon.overloaded, sec.host-not-allowed,
        sec.deny-list-refuses-all,
        sec.no-common-auth-method, sec.policy-mismatch, sec.auth-timeout, sec.kerberos-failed, sec.ssl-certificate]
      shown_by: {event: [collector.not-contacted, collector.query-failed]}
    - id: missing
      label: Nothing, or a list that lacks the machines for these jobs
      suggests: [sec.*, config.bad-expression, config.binary-path-wrong, config.condor-host-wrong, config.daemon-list-wrong,
        config.macro-typo, config.obsolete-setting, config.slot-overcommit, config.syntax-error, config.version-mismatch,
        config.hosts-disagree, daemon.hung, daemon.known-bug, daemon.procd-failed, host.binary-cannot-run, host.dir-*, host.disk-full,
        host.no-execute-machine, host.out-of-memory, net.firewall-blocks-port, net.ipv6-mismatch, net.loopback-address,
        net.name-not-resolved, net.reverse-dns-mismatch, net.shared-port-unavailable, net.udp-updates-lost, net.wrong-interface]
      shown_by: {event: asked.no-machines}
    - id: listed
      label: The machines are all listed
      suggests: [job.*, win.*, config.bad-expression, config.binary-path-wrong, config.daemon-list-wrong,
        config.filesystem-domain-mismatch, config.macro-typo, config.obsolete-setting, config.start-policy-refuses,
        config.version-mismatch, daemon.*, host.cgroup-failed, host.dir-*, host.disk-full, host.fd-limit, host.out-of-memory,
        host.slow-filesystem, net.firewall-blocks-port, net.ipv6-mismatch, net.loopback-address, net.nat-needs-ccb,
        net.port-range-exhausted, net.reverse-dns-mismatch, net.shared-port-unavailable, net.wrong-interface, sec.*]

- id: command-error
  ask: What does the command that fails print?
  why: The wording shows how far it got, from reading its settings to being let in by a daemon.
  how: Run the command again and read all of its output. If several answers fit, choose the highest in the list.
  symptoms: [commands-fail, submit-fails]
  choices:
    - id: not-started
      label: It names a configuration file, a setting or a missing library
      suggests: [config.syntax-error, config.file-not-found, config.bad-expression, config.macro-typo,
        config.condor-ids-missing, host.binary-cannot-run]
      shown_by: {event: [config.parse-stopped, config.bad-line, config.root-missing, config.source-unreadable,
        config.variable-wrong, config.no-condor-account, host.library-mismatch]}
    - id: job-file
      label: It complains of a line in the submit file, or of one of the job's files or folders
      suggests: [job.submit-syntax, job.exec*, job.input-missing, job.output-destination-missing, job.iwd-inaccessible,
        job.user-log-unwritable]
      shown_by: {event: [submit.mistake, submit.no-*, submit.empty-executable, submit.cannot-open, submit.bad-log]}
    - id: not-taken
      label: It names a rule of the site, root, a limit, a quota, a proxy or the credmon
      suggests: [job.site-rule-refused, job.submit-as-root, config.queue-limit-reached, job.quota-exceeded, job.proxy-invalid,
        sec.credmon-timeout]
      shown_by: {event: [submit.not-committed, submit.forbidden, submit.as-root, submit.too-many-jobs, proxy.unusable, credmon.timed-out]}
    - id: password
      label: It speaks of a credential, a Windows password or CREDD_HOST
      suggests: [win.cred*, win.logon-right-missing, win.service-account]
      shown_by: {event: [cred.submit-refused, cred.bad-password, cred.store-failed, credd.not-configured, service.not-system]}
    - id: refused
      label: AUTHENTICATE, DENIED or another word of security
      suggests: [sec.*, net.reverse-dns-mismatch, config.obsolete-setting, config.version-mismatch, config.hosts-disagree,
        host.clock-skew]
      shown_by: {event: [auth.failed, auth.timed-out, sec.refused], where: {daemon: tool}}
    - id: waits
      label: It waits a long time, and then answers or gives up
      suggests: [daemon.hung, daemon.overloaded, host.slow-filesystem, host.fd-limit, host.out-of-memory, sec.auth-timeout,
        net.firewall-blocks-port, net.wrong-interface, net.collector-unreachable, net.name-not-resolved]
    - id: no-schedd
      label: It cannot find or reach the schedd, which it may call the queue manager
      suggests: [config.schedd-not-named, daemon.*, config.bad-expression, config.binary-path-wrong, config.condor-ids-missing, config.daemon-list-wrong,
        host.dir-*, host.disk-full, host.fd-limit,
        host.out-of-memory, host.rebooted, net.no-usable-address, net.port-*, net.shared-port-unavailable,
        net.loopback-address, net.wrong-interface, net.firewall-blocks-port, sec.policy-mismatch, win.service-account]
      shown_by: {event: [daemon.schedd-not-found, daemon.schedd-not-answering]}
    - id: no-collector
      label: It cannot find or reach the collector, or reports a "communication error"
      suggests: [net.collector-unreachable, net.firewall-blocks-port, net.ipv6-mismatch, net.loopback-address,
        net.name-not-resolved, net.port-*, net.shared-port-unavailable, config.condor-host-wrong, config.daemon-list-wrong,
        config.macro-typo, config.obsolete-setting, host.rebooted, sec.host-not-allowed, sec.deny-list-refuses-all,
        sec.policy-mismatch]
      shown_by: {event: [collector.not-contacted, collector.query-failed, config.no-collector-named]}
    - id: other
      label: Something else
      suggests: [config.version-mismatch, daemon.known-bug, host.disk-full, host.dir-permissions, sec.user-not-authorized]

- id: running-programs
  ask: Which of HTCondor's programs are running?
  why: A daemon that is not there and one that cannot be reached look the same from outside.
  how: >-
    Run this twice, a minute apart. Every machine needs condor_master. One that runs jobs also needs condor_startd, one that
    submits them condor_schedd, and the central manager condor_collector and condor_negotiator.
  command: {windows: 'tasklist /fi "imagename eq condor*"', linux: pgrep -l condor_}
  symptoms: [wont-start, machines-missing, commands-fail, submit-fails, jobs-idle]
  choices:
    - id: none
      label: None at all
      suggests: [config.syntax-error, config.file-not-found, config.condor-ids-missing, config.bad-expression,
        config.daemon-list-wrong, config.macro-typo, daemon.schedd-not-running, daemon.crashed, daemon.known-bug,
        host.binary-cannot-run, host.dir-*, host.disk-full, host.rebooted, host.second-instance, net.no-usable-address,
        net.ipv6-mismatch, net.port-*, net.collector-unreachable, job.execute-node-lost, win.missing-dll, win.perf-counters,
        win.service-account]
      shown_by: {event: [answer.no-process, check.master-missing]}
    - id: some
      label: The master is there, but another is missing or keeps getting a new number
      suggests: [config.bad-expression, config.binary-path-wrong, config.daemon-list-wrong, config.macro-typo,
        config.slot-overcommit, daemon.crashed, daemon.known-bug, daemon.procd-failed, daemon.queue-log-corrupt,
        daemon.schedd-not-running, host.binary-cannot-run, host.dir-*, host.disk-full, host.fd-limit, host.out-of-memory,
        net.collector-unreachable, net.port-*, net.shared-port-unavailable, win.antivirus-lock, win.missing-dll,
        win.perf-counters, win.winsock-provider]
      shown_by:
        any:
          - {event: master.restarting, at_least: 2}
          - {event: check.daemon-missing}
          - event: answer.process
            where: {program: {contains: master}}
            without: [{event: answer.process, same: file, where: {program: {matches: 'schedd|startd|collector'}}}]
    - id: all
      label: All that the machine needs, with the same numbers each time
      suggests: [sec.*, config.condor-host-wrong, config.filesystem-domain-mismatch, config.hosts-disagree, config.macro-typo,
        config.obsolete-setting, config.start-policy-refuses, config.version-mismatch, daemon.hung, daemon.overloaded,
        daemon.known-bug, host.cgroup-failed, host.clock-skew, host.dir-permissions, host.disk-full, host.fd-limit,
        host.rebooted, host.second-instance, host.slow-filesystem, job.*, net.collector-unreachable, net.firewall-blocks-port,
        net.ipv6-mismatch, net.loopback-address, net.name-not-resolved, net.nat-needs-ccb, net.port-range-exhausted,
        net.reverse-dns-mismatch, net.shared-port-unavailable, net.udp-updates-lost, net.wrong-interface, win.cred*,
        win.desktop-heap, win.install-location, win.logon-right-missing, win.profile-*, win.service-account,
        win.slot-user-account]
      shown_by: {event: check.daemon-running, without: [{event: [check.daemon-missing, master.restarting], same: host}]}

- id: log-error
  ask: What is the newest error in HTCondor's logs about?
  why: A daemon nearly always writes down why it stops or fails. Only the subject matters for now.
  how: >-
    Read the end of the MasterLog. If it says that a daemon exited, read the end of that daemon's log too, such as the StartLog
    or SchedLog in the same folder. If you do not know which machine is at fault, try one that should run the jobs, the submit
    machine and the central manager.
  command:
    windows: powershell -c "Get-Content C:\condor\log\MasterLog | Select-Object -Last 40"
    linux: tail -n 40 /var/log/condor/MasterLog
  symptoms: [wont-start, machines-missing, commands-fail, submit-fails, jobs-idle, odd-messages]
  choices:
    - id: setting
      label: A setting, the slots, or a program that cannot be executed
      suggests: [config.bad-expression, config.binary-path-wrong, config.daemon-list-wrong, config.macro-typo,
        config.slot-overcommit, config.obsolete-setting]
      shown_by: {event: [config.expression-invalid, config.value-invalid, config.daemon-unknown, config.program-unusable,
        config.slot-too-large, config.slot-type-invalid, config.setting-retired]}
    - id: file
      label: A file, a folder or a lock
      suggests: [host.dir-*, host.disk-full, host.second-instance, host.slow-filesystem, daemon.queue-log-corrupt,
        win.antivirus-lock, job.user-log-unwritable, sec.secret-file-permissions]
      shown_by: {event: [file.failed, file.log*, file.no-space, file.slow, host.instance-locked, queue.damaged,
        win.rename-failed]}
    - id: own-network
      label: Its own address, port or socket (bind, listen, select, SharedPort)
      suggests: [net.port-*, net.no-usable-address, net.ipv6-mismatch, net.shared-port-unavailable, win.winsock-provider]
      shown_by: {event: [bind.*, interface.*, protocol.*, shared-port.endpoint-failed, win.not-a-socket]}
    - id: other-machine
      label: Talking to another machine or daemon (connect, resolve, authenticate, denied)
      suggests: [sec.*, net.collector-unreachable, net.firewall-blocks-port, net.foreign-traffic, net.loopback-address,
        net.name-not-resolved, net.nat-needs-ccb, net.reverse-dns-mismatch, net.wrong-interface, config.condor-host-wrong,
        config.file-not-found, config.macro-typo, config.obsolete-setting, config.version-mismatch, daemon.overloaded,
        net.ipv6-mismatch, win.credd-unreachable, win.kbdd-failed]
      shown_by: {event: [connect.failed, update.failed, name.collector-unresolved, auth.failed, sec.denied, sec.refused]}
    - id: system
      label: Memory, open files, the clock, cgroups, the ProcD or performance counters
      suggests: [host.out-of-memory, host.fd-limit, host.clock-skew, host.cgroup-failed, daemon.procd-failed, win.perf-counters]
      shown_by: {event: [host.no-memory, host.no-descriptors, host.clock-jumped, host.cgroup-error, procd.gave-up,
        win.counter-size-wrong]}
    - id: death
      label: A daemon died, hung or ended with a strange status, and gave no reason that I understand
      suggests: [daemon.crashed, daemon.known-bug, daemon.hung, host.out-of-memory, host.binary-cannot-run, win.missing-dll,
        win.desktop-heap, win.install-location]
      shown_by: {event: [master.child-died, master.child-killed-hung, daemon.stack-dump, crash.exception]}
    - id: silent
      label: There is no log, or nothing new is written to it when HTCondor is started
      suggests: [config.syntax-error, config.file-not-found, config.condor-ids-missing, host.binary-cannot-run, host.dir-*,
        host.disk-full, win.missing-dll, win.service-account]
    - id: no-error
      label: The log goes on with no error
      shown_by: {fact: log, where: {daemon: master, file: {not: {contains: output for}}}}

- id: link-error
  ask: Which of these do the logs say when the machines talk to each other?
  why: A call can fail at the name, on the network, at proving who calls, or at the permission. Each leaves its own words.
  how: >-
    Run this here and on the central manager. Look only at lines from the time of the trouble. If several answers fit, choose
    the highest in the list.
  command:
    windows: findstr /i "resolve reconcile AUTHENTICATE.1 DENIED connect stale unregistered unrecognized" C:\condor\log\*Log
    linux: grep -hiE 'resolve|reconcile|AUTHENTICATE.1|DENIED|connect|stale|unregistered|unrecognized' /var/log/condor/*Log | tail -n 40
  symptoms: [machines-missing, commands-fail, submit-fails, jobs-idle, odd-messages]
  choices:
    - id: name
      label: "\"Can't resolve\" or \"unknown host\""
      suggests: [net.name-not-resolved, net.ipv6-mismatch, config.condor-host-wrong, config.macro-typo]
      shown_by: {event: [name.collector-unresolved, name.unknown]}
    - id: policy
      label: '"Unable to reconcile"'
      confirms: [sec.policy-mismatch]
      shown_by: {event: sec.policies-conflict}
    - id: authentication
      label: '"Failed to authenticate", or a deadline "during authentication"'
      suggests: [sec.auth-timeout, sec.fs-auth-failed, sec.kerberos-failed, sec.no-common-auth-method, sec.pool-password-*,
        sec.secret-file-permissions, sec.signing-key-missing, sec.ssl-certificate, sec.token-*, host.clock-skew,
        config.obsolete-setting, config.version-mismatch]
      shown_by: {event: [auth.failed, auth.timed-out]}
    - id: denied
      label: '"PERMISSION DENIED" in capitals'
      suggests: [sec.host-not-allowed, sec.deny-list-refuses-all, sec.user-not-*,
        net.reverse-dns-mismatch, config.obsolete-setting, config.macro-typo,
        win.credd-unreachable, win.kbdd-failed]
      shown_by: {event: [sec.denied, sec.refused]}
    - id: connect
      label: '"attempt to connect to ... failed" or "Failed to connect"'
      suggests: [net.collector-unreachable, net.firewall-blocks-port, net.ipv6-mismatch, net.loopback-address,
        net.nat-needs-ccb, net.port-range-exhausted, net.shared-port-unavailable, net.wrong-interface,
        config.condor-host-wrong, config.daemon-list-wrong, daemon.schedd-not-running, win.credd-unreachable, win.kbdd-failed]
      shown_by: {event: [connect.failed, connect.gave-up]}
    - id: session
      label: The same session is "NOT FOUND" or "invalid" again and again
      confirms: [sec.stale-session]
      shown_by: {event: [session.unknown, sec.udp-session-unknown], at_least: 3, per: session, lasting: 10m}
    - id: garbled
      label: '"unregistered command" or "packet header unrecognized"'
      suggests: [net.foreign-traffic, config.version-mismatch, win.credd-unreachable]
      shown_by: {event: [config.command-unknown, packet.foreign]}
    - id: stale
      label: Only "Removing stale ad", on the central manager
      suggests: [net.udp-updates-lost, daemon.hung, host.rebooted, job.execute-node-lost]
      shown_by: {event: collector.ad-expired}
    - id: none
      label: None of these
      shown_by: {fact: log, where: {daemon: [master, collector], file: {not: {contains: output for}}}}

- id: job-events
  ask: What does the job's event log say when the job stops, or fails to start?
  why: It shows whether the job was sent away, lost touch, or never got going.
  how: Run this for the file that "log =" names in the submit file.
  command: {windows: powershell -c "Get-Content FILE | Select-Object -Last 40", linux: tail -n 40 FILE}
  role: submit
  symptoms: [jobs-restart, jobs-idle]
  choices:
    - id: evicted
      label: '"Job was evicted" or "Job was suspended", with no error before it'
      suggests: [job.preempted, job.memory-exceeded, job.disk-exceeded, host.clock-skew, host.out-of-memory]
      shown_by: {event: [job.evicted, job.suspended]}
    - id: disconnected
      label: '"Job disconnected, attempting to reconnect"'
      suggests: [net.idle-connection-dropped, net.wrong-interface, net.nat-needs-ccb, job.execute-node-lost, host.rebooted,
        host.out-of-memory, host.clock-skew, host.dir-*, host.disk-full, daemon.crashed, daemon.known-bug, daemon.procd-failed,
        win.install-location, win.winsock-provider, win.perf-counters, win.antivirus-lock]
      shown_by: {event: [job.disconnected, shadow.reconnecting]}
    - id: error
      label: '"Shadow exception" or "Error from" a slot'
      suggests: [config.uid-domain-mismatch, daemon.known-bug, daemon.procd-failed, host.cgroup-failed, host.dir-*,
        host.disk-full, job.container-failed, job.exec-*, job.input-missing, job.iwd-inaccessible, job.transfer-plugin-failed,
        job.*-exceeded, net.port-range-exhausted, win.antivirus-lock, win.cred*, win.logon-right-missing, win.mapped-drive,
        win.profile-load-failed, win.service-account, win.slot-user-account]
      shown_by: {event: [job.shadow-exception, job.remote-error]}
    - id: ended
      label: '"Job terminated" or "Job executing", and then the job starts again'
      suggests: [win.missing-dll, win.desktop-heap, host.rebooted, daemon.crashed]
    - id: nothing
      label: Nothing after "Job submitted", or there is no such file
      shown_by: {fact: log, where: {daemon: [joblog, shadow], file: {not: {contains: output for}}}}

- id: hold-reason
  ask: What is the hold reason about?
  why: HTCondor notes a reason each time it puts a job on hold, and it usually names the fault.
  how: Run this.
  command: condor_q -allusers -hold -af HoldReason
  version: ">= 8.5.2"
  older: condor_q -hold -format "%s\n" HoldReason
  role: submit
  symptoms: [jobs-held]
  choices:
    - id: program
      label: '"Failed to execute" the program, or a container that does not start'
      suggests: [job.exec-*, job.executable-missing, job.container-failed, job.environment-conflict, win.mapped-drive,
        win.antivirus-lock, host.cgroup-failed, config.filesystem-domain-mismatch, job.software-missing]
      shown_by: {event: [hold.exec-failed, hold.bad-program, hold.container]}
    - id: file
      label: A file that could not be transferred, read, written or opened
      suggests: [job.input-missing, job.output-*, job.transfer-*, job.executable-missing, job.environment-conflict,
        host.disk-full, host.dir-permissions, win.mapped-drive, win.antivirus-lock, config.uid-domain-mismatch,
        config.filesystem-domain-mismatch, job.software-missing]
      shown_by: {event: [transfer.read-failed, transfer.write-failed, transfer.too-large, transfer.plugin-failed,
        transfer.no-plugin, hold.stream-failed]}
    - id: folder
      label: The "initial working directory" or the "user log"
      suggests: [job.iwd-inaccessible, job.user-log-unwritable, win.mapped-drive, config.filesystem-domain-mismatch,
        config.uid-domain-mismatch]
      shown_by: {event: [hold.iwd-failed, hold.user-log-failed]}
    - id: limit
      label: Memory, disk or time that was exceeded, or an expression that "evaluated to TRUE"
      suggests: [job.memory-exceeded, job.disk-exceeded, job.policy-hold]
      shown_by: {event: [hold.memory, hold.disk, hold.site-limit, hold.policy, hold.time-limit]}
    - id: account
      label: A user, an account, a credential or a profile
      suggests: [win.cred*, win.logon-right-missing, win.profile-load-failed, win.service-account, win.slot-user-account,
        config.uid-domain-mismatch]
      shown_by: {event: [cred.not-found, cred.user-switch-failed, slot-user.gave-up, profile.not-loaded, config.owner-unknown]}
    - id: rarer
      label: A quota, a proxy, the job's credentials, a hook, a start time, a checkpoint or a grid site
      suggests: [job.quota-exceeded, job.proxy-invalid, sec.credmon-timeout, job.hook-failed, job.start-time-missed,
        job.checkpoint-failed, job.remote-site-failed]
      shown_by: {event: [file.over-quota, proxy.unusable, hold.hook-failed, hold.missed-start, hold.checkpoint-failed, hold.grid-failed]}
    - id: macro
      label: '"Cannot expand $$"'
      confirms: [job.submit-syntax]
      shown_by: {event: hold.macro-unexpanded}
    - id: other
      label: Something else
      suggests: [config.version-mismatch, daemon.known-bug, host.cgroup-failed, host.fails-jobs]

- id: slow-how
  ask: What is slow, or who is disturbed?
  why: Slow commands, slow jobs and slow desktops have different causes.
  how: Run this a few times and note how long it takes. It should answer within a second or two.
  command: condor_q
  role: submit
  symptoms: [slow]
  choices:
    - id: commands
      label: Commands take many seconds, or never answer
      suggests: [daemon.hung, daemon.overloaded, host.fd-limit, host.out-of-memory, host.slow-filesystem,
        net.name-not-resolved, sec.auth-timeout]
    - id: desks
      label: Jobs start or go on while someone works at the machine
      suggests: [win.kbdd-failed]
    - id: interrupted
      label: Jobs take long because they are paused or start over
      suggests: [job.preempted]
    - id: ceiling
      label: No more than a certain number of jobs ever run at once
      suggests: [win.desktop-heap, host.fd-limit, host.out-of-memory]
    - {id: other, label: Something else}

- id: job-output
  ask: What do the job's error file and exit code say?
  why: A program that works at your desk can miss something in the pool, and usually says what.
  how: Open the file that "error =" names in the submit file. This shows how the latest jobs ended.
  command: condor_history -limit 5 -af:l ClusterId ExitCode RemoveReason
  version: ">= 8.3.3"
  older: condor_history -backwards -match 5 -format "%d " ClusterId -format "ExitCode = %d\n" ExitCode
  role: submit
  symptoms: [jobs-fail, jobs-held, jobs-restart]
  choices:
    - id: dll
      label: Exit code -1073741515 or 3221225781
      confirms: [win.missing-dll]
      shown_by: {event: [win.status-dll-missing, win.dll-not-found]}
    - id: profile
      label: '"Loading your settings failed", or access to HKEY_CURRENT_USER is denied'
      confirms: [win.profile-not-requested]
      shown_by: {event: [profile.needed, profile.registry-refused]}
    - id: environment
      label: HOME or another variable is missing, or a program that is installed on the execute machine is not found
      confirms: [job.environment-conflict]
      shown_by: {event: [output.python-astray, output.variable-missing, output.home-at-root]}
    - id: software
      label: A command, module or library is not found, and is not installed on the execute machine
      confirms: [job.software-missing]
    - id: crash
      label: '"Segmentation fault", signal 6 or 11, or exit code 139 or -1073741819'
      confirms: [job.program-crashed]
    - id: own-error
      label: Another exit code than 0, with a message of the program about its own input or arguments
      confirms: [job.program-failed]
    - id: in-a-dag
      label: The job is a node of a DAG, and the DAG has stopped
      confirms: [dag.node-failed]
    - id: path
      label: It cannot find a drive or one of my files, or is denied access
      suggests: [win.mapped-drive, config.uid-domain-mismatch, job.executable-missing]
    - id: stopped
      label: It was killed or removed before it had finished
      suggests: [job.memory-exceeded, job.disk-exceeded, job.policy-hold, host.cgroup-failed]
    - id: no-output
      label: It ran, but did not write a file that transfer_output_files lists
      confirms: [job.output-missing]
    - id: not-started
      label: It seems never to have begun, or says "Illegal instruction" or "bad interpreter"
      suggests: [job.exec-format, job.executable-missing, host.binary-cannot-run, host.cgroup-failed, win.desktop-heap]
    - {id: none, label: None of these}
