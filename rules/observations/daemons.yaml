# The lives of daemons, and the work of their machines.

- format: 2
  id: daemon.listens
  about: machine
  means: One of a machine's lasting daemons gives its address.
  when: {event: daemon.address, where: {daemon: [master, collector, negotiator, schedd, startd]}}

- format: 2
  id: daemon.address-alone
  about: machine
  means: A daemon's address is given, and the input cannot tell whether it was ever used.
  when: [{event: [daemon.address, collector.ad-inserted], unless: {daemon: [shadow, starter]}}, unknown machine.address-used]

- format: 2
  id: machine.address-used
  about: machine
  means: The machine started a daemon, made a call or took a job.
  when: {event: [daemon.started, daemon.on-loopback, connect.failed, startd.activation]}

- format: 2
  id: daemon.not-root
  about: process
  means: The daemon that wrote the line was not started as root.
  when: {event: daemon.pid, before: 3650d, where: {uid: {min: 1}}}

- format: 2
  id: daemon.no-socket-unexplained
  about: machine
  means: A daemon got no command socket, and no line says why.
  when: bind.no-command-socket
  unless: [{event: [bind.failed, bind.range-full, bind.range-invalid, bind.port-unavailable, protocol.unsupported]}]

- format: 2
  id: daemon.log-not-opened-unexplained
  about: file
  means: A daemon could not open its log, and the system's reason is not given.
  when: [file.log-not-opened, {event: file.error-number, need: unless, within: 2s}]

- format: 2
  id: daemon.could-not-log
  about: machine
  means: A daemon ended with status 44, as when it cannot write its log, and no line says why.
  when: {any: [{event: [master.child-exited, daemon.end-reported], where: {status: 44}}, {event: schedd.shadow-exited, where: {shadow_status: 44}}]}
  unless: [{event: [file.error-number, file.no-space, host.no-descriptors]}]

- format: 2
  id: daemon.missed-shared-port
  about: machine
  means: A daemon did not find the shared port, and that did not come up soon after.
  when: {event: shared-port.not-ready, where: {text: {contains: did not successfully}}}
  unless: [{event: daemon.address, after: 2m, where: {daemon: shared-port}}]

- format: 2
  id: daemon.shared-port-ended
  about: machine
  means: The master saw the shared port daemon end without being asked to.
  when: {event: [master.child-died, master.child-exited], where: {subsystem: SHARED_PORT}, unless: {status: [0, 44]}}

- format: 2
  id: machine.started-shared-port
  about: machine
  means: The master started the shared port daemon.
  when: {event: master.child-started, witness: master, before: 5s, after: 2m, where: {program: {contains: shared_port}}}

- format: 2
  id: machine.target-running
  about: machine
  means: The daemon that the shared port was to hand the call to was running.
  says: That daemon was running.
  when: [{is: daemon.listens, before: 365d, where: {address: {contains: $target}}},
         {fact: process, of: process, where: {end: running}}]

- format: 2
  id: master.came-up
  about: process
  means: A master started, and has had the time to start its daemons.
  when:
    - {event: daemon.started, where: {daemon: master}}
    - any:
        - {event: config.daemon-list-done, of: process, after: 2m}
        - [{where: {remaining: {min: 30s}}}, {event: [master.child-exited, master.child-died, daemon.fatal], need: unless, of: process, after: 30s}]

- format: 2
  id: master.started-a-worker
  about: process
  means: This master started, or tried to start, a daemon that does work.
  when:
    after: 10m
    any: [{event: master.child-started, where: {program: {not: {matches: "shared_port|procd"}}}},
          {event: [config.program-unusable, config.program-not-created]}]

- format: 2
  id: master.dropped-a-daemon
  about: machine
  means: The master came up without a daemon that it ran before, and has not run since.
  says: "{host} used to run {was.program.base}, and its master then started without it."
  when: [master.came-up, {is: master.last-started-daemon, as: was, before: 30d}]

- format: 2
  id: master.last-started-daemon
  about: machine
  means: The last time that the master started one of the main daemons.
  when: {event: master.child-started, where: {program: {matches: "condor_(startd|schedd|collector|negotiator)"}}}
  unless: [{event: [master.child-started, config.program-unusable], same: program.base, after: 30d}]

- format: 2
  id: master.vanished
  about: machine
  means: A master's log breaks off with no word of shutting down, and another master starts.
  when: {fact: process, where: {daemon: master, end: vanished}}
  unless: [{event: [host.instance-locked, host.clock-jumped], within: 24h},
           {event: [master.all-stopped, daemon.shutdown-*], of: daemon, before: 2m}]

- format: 2
  id: machine.restarted
  about: machine
  means: A daemon of the machine started or stopped at about that time.
  when: {event: [daemon.started, daemon.exited], within: 2m, unless: {daemon: [shadow, starter]}}

- format: 2
  id: machine.told-to-stop
  about: machine
  means: HTCondor on the machine was being shut down.
  says: HTCondor on {host} was being shut down, so its daemons were ending anyway.
  when: {event: [daemon.shutdown-graceful, daemon.shutdown-fast], within: 1m, where: {daemon: [master, startd]}}

- format: 2
  id: machine.leaving
  about: machine
  means: HTCondor on the machine was shut down at about that time, and not soon started again.
  when: [machine.told-to-stop, {event: daemon.started, need: unless, of: daemon, after: 1h}]

- format: 2
  id: machine.abort-explained
  about: machine
  means: Something other than a fault in the program accounts for an abort.
  when: {event: [daemon.fatal, daemon.not-responding, host.exception-frame], within: 1m}

- format: 2
  id: machine.death-explained
  about: machine
  means: Another line tells more of why the daemon ended.
  when:
    within: 1m
    any: [{event: [daemon.fatal, master.child-signalled, daemon.caught-signal]}, {event: crash.exception, where: {code: C0000005}}]

- format: 2
  id: machine.htcondor-killed-it
  about: machine
  means: HTCondor had a reason of its own to kill a daemon.
  when: {event: [daemon.not-responding, master.child-signalled, host.clock-jumped, daemon.shutdown-*, procd.died], within: 2m}

- format: 2
  id: machine.got-a-job
  about: machine
  means: The machine was given a job at about that time.
  when: {event: [startd.activation, startd.claim-accepted, startd.starter-started, job.executing], machine: worker}

- format: 2
  id: machine.runs-a-job
  about: machine
  means: A job's program started on the machine.
  when: {event: [starter.job-running, job.executing], machine: worker}

- format: 2
  id: machine.went-on-working
  about: machine
  means: The machine took part in running a job afterwards.
  when: {event: [job.executing, startd.activation, shadow.job-started, match.made], after: 24h}

- format: 2
  id: machine.in-the-pool
  about: machine
  means: The pool's other machines work with this one.
  when: {event: [startd.claim-accepted, schedd.negotiating, match.made]}

- format: 2
  id: machine.dropped-out
  about: machine
  means: The collector dropped another machine's ad, for lack of updates.
  when: {event: collector.ad-expired, where: {name: {not: {matches: '^slot\d+_\d+@'}}}, unless: {name.own: true}}

- format: 2
  id: subject.alive
  about: subject
  means: HTCondor was running on the machine, or had not said that it stopped.
  when: {any: [{where: {subject.state.master: &up [running, silent]}}, {where: {subject.state.startd: *up}}, {where: {subject.state.schedd: *up}}]}

- format: 2
  id: subject.updates-by-udp
  about: pool
  means: The machine sends its updates by UDP.
  says: "{host} sends its updates by UDP, and logs no error."
  when:
    where: {host: $subject}
    any:
      - {setting: UPDATE_COLLECTOR_WITH_TCP, where: {explicit: true, value: ["false", f, "no", "0"]}}
      - {event: update.sent, within: 15m, where: {transport: UDP}}

- format: 2
  id: subject.dropped-for-another-reason
  about: pool
  means: The machine had other trouble before its ad went stale, or was restarted.
  when:
    any:
      - {event: [update.failed, connect.failed, name.collector-unresolved, master.child-killed-hung, master.child-died, master.child-exited],
         before: 30m, after: 2m, where: {host: $subject}}
      - {event: [session.unknown, sec.udp-session-unknown, sec.denied], of: file, within: 30m}
      - {event: shadow.reconnecting, of: subject, machine: worker, within: 30m}
      - {event: daemon.started, within: 30m, where: {host: $subject, daemon: master, time: {min: $time}}}

- format: 2
  id: starter.ran-its-job
  about: process
  means: The starter that wrote the line went on to run its job.
  when: {event: starter.job-running, after: 10m}

- format: 2
  id: service.failed-unexplained
  about: machine
  means: The Windows service did not start, and no line of HTCondor's says why.
  when: service.not-started
  unless: [{event: [daemon.started, daemon.fatal, "config.*"]}]

- format: 2
  id: program.not-loaded-on-old-windows
  about: machine
  means: A program other than the shadow ended with status 128, where that can mean that Windows could not load it.
  when: [{event: win.status-128, unless: {text: {matches: "(?i)shadow"}}}, unless machine.unix-or-recent]

- format: 2
  id: machine.unix-or-recent
  about: machine
  means: The machine does not run Windows, or runs a release that needs a newer Windows.
  when: {any: [{where: {platform: [linux, macos]}}, {where: {version: ">= 8.4"}}]}
