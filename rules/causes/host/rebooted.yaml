format: 2
id: host.rebooted
title: The machine lost power, slept or restarted
headline: "{subject|The machine} lost power, slept or restarted without warning"
explanation: >-
  HTCondor on this machine broke off with no word of shutting down. All its daemons went at once, as in a power cut, a
  forced restart or sleep. Jobs that ran there start over. HTCondor itself needs no repair.
symptoms: [jobs-restart, machines-missing, commands-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/special-environment-considerations.html#job-leases
tell_apart:
  - See when the machine last started.
  - platform: linux
    text: On Linux, run "last -x reboot".
  - platform: windows
    text: On Windows, look in the System event log.
  - If it did not restart then, someone or something killed HTCondor's processes.
ask_for: [master]

about: machine
evidence:
  - states: host.unclean-shutdown
    says: Windows says that the machine stopped without being shut down.
  - strong:
      - master.vanished
      - {event: daemon.started, of: daemon, after: 365d, as: again, says: HTCondor started afresh there.}
      - {fact: process, within: 24h, where: {daemon: [schedd, startd, collector, negotiator], end: vanished},
         says: Another daemon's log breaks off in the same way.}
      - {event: [shared-port.leftover-removed, schedd.queue-repaired, schedd.job-reconnecting, shadow.starter-lost,
                 job.disconnected,
                 collector.ad-expired], of: pool, within: 30d}
    says: The master's log on {host|the machine} breaks off with no word of shutting down.
  - fair: {any: [master.vanished, {fact: process, where: {daemon: [schedd, startd], end: vanished, next_start: {min: 1m}},
                                   unless: {host.logs: master}}]}
    says: A daemon began again although its last run never logged an end.
  - fair: {event: host.clock-jumped, where: {seconds: {min: 0}}, unless: {platform: linux}}
    says: The clock leapt forward by {seconds.duration}, as it does when a machine wakes from sleep.
  - fair: [{event: [job.not-found, job.disconnected-too-long], unless: {daemon: shadow}}, unknown pool.worker-restarted]
    blame: worker
    says: The job's machine stopped answering or forgot the job, as it would after a restart.
  - fair: {is: machine.stays-away, where: {fell_silent: true}}
    blame: member
    headline: "{subject} fell silent, and is missing from the pool"
    says: The collector dropped {member}, whose own logs had ended before. It is off or asleep, or these logs are old copies.
  - fair: {is: machine.stays-away, unless: {name.host.logs: [master, startd]}}
    blame: member
    headline: "{subject} stopped reporting, and is missing from the pool"
    says: The collector dropped {member}, which has not come back. It may be off, asleep or cut off from the network.
  - weak: {event: job.disconnect-reason, of: pool, where: {text: {contains: schedd now running again}}}
    says: The schedd and the job's shadow had died together.

produces: [daemon-unreachable, calls-fail, updates-fail, connection-cut, job-lost]
follows: [master-ends]
explains: [shadow.starter-lost, starter.shadow-lost, job.disconnected, shadow.reconnect-failed, job.reconnect-failed,
           shadow.lease-expired, job.disconnected-too-long, shadow.starter-gone, job.not-found, shadow.locate-failed,
           starter.shadow-unreachable, session.unknown]

fixes:
  - title: Find why the machine went down
    steps:
      - text: List its last starts and stops. Look for power cuts, automatic updates and people switching it off.
        command:
          windows: wevtutil qe System /q:"*[System[(EventID=41 or EventID=1074 or EventID=6008)]]" /c:10 /rd:true /f:text
          linux: last -x reboot shutdown | head
      - {text: Before a planned restart let its jobs finish., command: condor_off -peaceful}
  - title: Keep the machine awake on mains power
    when: {platform: windows}
    steps: [{text: Run this as administrator., command: powercfg /change standby-timeout-ac 0}]
    risk: The machine uses more power.

healed:
  says: The machine's logs run on for a day without a break.
  quiet: 24h

tests:
  fires:
    - name: every log breaks off
      headline: node2 lost power, slept or restarted without warning
      confidence: likely
      hosts: [node2]
      files:
        node2/MasterLog: |
          05/06/24 10:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 10:00:01 Started DaemonCore process "/usr/sbin/condor_startd", pid and pgroup = 90
          05/06/24 13:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 13:00:00 Removed /run/lock/condor/shared_port_ad (assuming it is left over from previous run)
        node2/StartLog: |
          05/06/24 10:00:01 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 12:40:00 slot1: Changing activity: Idle -> Busy
          05/06/24 13:00:01 ** condor_startd (CONDOR_STARTD) STARTING UP
    - name: one pasted line
      files: {pasted.txt: The system has rebooted without cleanly shutting down first.}
    - name: only the job log is at hand
      rank: 2
      files:
        pasted.txt: |
          024 (008.000.000) 05/06 12:10:00 Job reconnection failed
              Job not found at execution machine
          ...
    - name: it stays off
      headline: node2 fell silent, and is missing from the pool
      confidence: possible
      hosts: [node2]
      files:
        node2/StartLog: "05/06/24 10:00:01 ** condor_startd (CONDOR_STARTD) STARTING UP"
        hub/CollectorLog: &dropped |
          05/06/24 10:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 10:00:05 StartdAd     : Inserting ** "< slot1@node2 , 10.1.0.31 >"
          05/06/24 10:30:00 **** Removing stale ad: "< slot1@node2 , 10.1.0.31 >"
          05/06/24 11:10:00 Housekeeper:  Ready to clean old ads
    - name: it stays away, and its logs are not here
      headline: node2 stopped reporting, and is missing from the pool
      confidence: possible
      hosts: [node2]
      files: {hub/CollectorLog: *dropped}
  near_misses:
    - name: it is missing, but logs on
      files:
        node2/StartLog: |
          05/06/24 10:00:01 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 11:05:00 State change: benchmarks completed
        hub/CollectorLog: *dropped
    - name: an orderly restart
      files:
        node2/MasterLog: |
          05/06/24 10:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 12:59:00 **** condor_master (condor_MASTER) pid 80 EXITING WITH STATUS 0
          05/06/24 13:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
    - name: the master restarts itself
      files:
        node2/MasterLog: |
          05/06/24 10:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 13:00:00 Doing exec( "/usr/sbin/condor_master" )
          05/06/24 13:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
