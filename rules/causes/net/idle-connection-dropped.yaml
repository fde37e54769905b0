format: 2
id: net.idle-connection-dropped
title: A running job's connection was silently dropped
headline: The connection to {jobs|a running job} was dropped without notice
explanation: >-
  While a job runs, its shadow on the submit machine and its starter on the execute machine keep one connection open.
  Something between them, such as a firewall, a VPN or a short outage, lost that connection without telling either end.
  The job's lease ran out before the shadow could connect again, so the job starts over.
symptoms: [jobs-restart]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/special-environment-considerations.html#job-leases
tell_apart: >-
  Read the execute machine's StarterLog for the same minutes. If the starter went on running and logged failed writes,
  the network lost the connection. If the log just stops, the machine itself went away.
ask_for: [starter, shadow]

about: job
blame: host
evidence:
  - strong: {event: shadow.lease-renewal, where: {silent_for: {min: 119m, max: 135m}}}
    says: >-
      The shadow noticed only {silent_for.duration} after its last contact. That is the system's two-hour keep-alive
      timer, so nothing had told it that the connection was gone.
  - strong: [{event: [socket.read-failed, socket.write-failed, starter.shadow-lost, starter.shadow-unreachable],
              where: {daemon: starter}},
             job.lease-ran-out]
    unless: [pool.schedd-restarted]
    says: The starter lost its connection to the shadow, while job {job|the job} itself went on running.
  - fair: {event: [shadow.lease-expired, job.disconnected-too-long]}
    says: The shadow could not reach the job again before its lease ran out.
  - fair:
      any:
        - [{event: [starter.shadow-lost, starter.lease-expired, startd.lease-expired, ccb.broker-silent]},
           unknown job.reconnection]
        - {event: socket.read-failed, where: {daemon: [shadow, starter], errno: [110, 10060]}}
        - {event: job.reconnected, at_least: 3, per: job}
        - [{event: job.disconnected, at_least: 2, lasting: 1h, per: job}, {event: job.reconnected, within: 24h}]
    says: A standing connection between two machines went dead without either of them closing it.
  - fair: transfer.stalled
    blame: worker
    says: The other side went silent during the job's file transfer, as when a firewall forgets a waiting connection.
  - weak: {event: socket.write-failed, where: {daemon: starter}, within: 3h, at_least: 3, lasting: 5m}
    supports: true
    says: The starter kept writing to the same dead connection. It never dials again; only the shadow can.
  - weak: {event: check.keep-alive, of: machine, where: {seconds: {min: 1h}}, unless: {version: ">= 8.1.4"}}
    supports: true
    says: "{host} lets a connection lie idle for {seconds.duration} before it tests it, longer than most firewalls wait."
  - against: pool.worker-died-and-restarted
  - rules-out: {event: [shadow.starter-gone, job.not-found], within: 1m, where: {job: $job}}
    says: The execute machine answered, and the job's starter was gone. So the network was working.

produces: [calls-fail, job-lost]
follows: [connection-cut]
explains: [shadow.starter-lost, shadow.reconnect-failed, shadow.exited, job.disconnected, job.reconnect-failed,
           socket.read-failed, socket.write-failed, shadow.locate-failed, starter.lease-expired, startd.lease-expired,
           starter.shadow-unreachable]

fixes:
  - title: Send keep-alives every two minutes
    when: {version: ">= 8.1.4"}
    role: submit
    set: {TCP_KEEPALIVE_INTERVAL: 120}
  - title: Shorten the system's own keep-alive time to five minutes
    when: {version: "< 8.1.4"}
    role: submit
    steps:
      - text: This HTCondor has no keep-alive setting of its own, so change the system's. Run this as administrator.
        command:
          windows: reg add HKLM\SYSTEM\CurrentControlSet\Services\Tcpip\Parameters /v KeepAliveTime /t REG_DWORD /d 300000 /f
          linux: sudo sysctl -w net.ipv4.tcp_keepalive_time=300
      - {text: Restart Windows., platform: windows}
      - {text: Put the same setting into /etc/sysctl.conf to keep it after a restart., platform: linux}
    risk: It applies to every program on the machine.
  - title: Give jobs a lease of three hours
    role: submit
    steps:
      - text: Add this line to the submit file, so that the shadow may still reconnect when it notices late.
        command: job_lease_duration = 10800
    risk: A job on a machine that really died waits three hours before it runs elsewhere.
  - title: Find what drops the connection
    role: submit
    steps:
      - >-
        Ask whoever runs the network whether a firewall, NAT or VPN between the two machines limits the age or idle
        time of connections, or had an outage then. Turn off power saving on both machines' network adapters.

healed:
  says: Long jobs run to their end, or the ShadowLog shows "Reconnect SUCCESS" after a lost connection.
  seen: [job.reconnected-after-lease, job.got-to-its-end]
  quiet: 4h

tests:
  fires:
    - name: the shadow notices after two hours
      headline: The connection to job 88.0 was dropped without notice
      confidence: likely
      files:
        desk4/ShadowLog: |
          5/6 16:10:02 (88.0) (2210): Can no longer talk to condor_starter <192.0.2.31:1041>
          5/6 16:10:02 (88.0) (2210): LastJobLeaseRenewal: 1241611801 Wed May 06 14:10:01 2009
          5/6 16:10:02 (88.0) (2210): JobLeaseDuration remaining: EXPIRED!
    - name: the starter outlives the connection
      confidence: likely
      files:
        desk4/ShadowLog: |
          05/06/24 14:52:10 (88.0) (2210): Reconnect FAILED: Job disconnected too long: JobLeaseDuration (2400 seconds) expired
        node2/StarterLog.slot1: |
          05/06/24 14:12:09 (pid:812) Lost connection to shadow, last activity was 20 secs ago, waiting 2380 secs for reconnect
    - name: one pasted line
      confidence: possible
      rank: 2
      files:
        pasted.txt: "JobLeaseDuration remaining: EXPIRED!"
    - name: one pasted line from the starter
      confidence: possible
      rank: 3
      files:
        pasted.txt: "Lost connection to shadow, waiting 2400 secs for reconnect"
    - name: the check finds the long keep-alive time
      rank: 2
      confidence: possible
      files:
        desk4/ShadowLog: "5/6 16:10:02 (88.0) (2210): JobLeaseDuration remaining: EXPIRED!"
        desk4/check.txt: |
          CHECK: v1 Keep-alive: The system first probes an idle connection after 7200 seconds.
    - name: a job is cut off every two hours
      files:
        pasted.txt: |
          022 (008.000.000) 05/06 12:10:00 Job disconnected, attempting to reconnect
          ...
          023 (008.000.000) 05/06 12:10:01 Job reconnected to slot1@node2
          ...
          022 (008.000.000) 05/06 14:21:00 Job disconnected, attempting to reconnect
          ...
    - name: the job's next run gets to its end
      ongoing: false
      files:
        node2/StarterLog.slot1: |
          05/06/24 13:00:00 Starting a VANILLA universe job with ID: 41.0
          05/06/24 14:00:00 Lost connection to shadow, waiting 2400 secs for reconnect
        desk4/ShadowLog: |
          05/06/24 13:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
          05/06/24 14:10:00 (41.0) (700): JobLeaseDuration remaining: EXPIRED!
          05/06/24 17:00:00 (41.0) (701): Job 41.0 terminated: exited with status 0
    - name: only another job gets to its end
      files:
        node2/StarterLog.slot1: |
          05/06/24 13:00:00 Starting a VANILLA universe job with ID: 41.0
          05/06/24 14:00:00 Lost connection to shadow, waiting 2400 secs for reconnect
        desk4/ShadowLog: |
          05/06/24 13:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
          05/06/24 14:10:00 (41.0) (700): JobLeaseDuration remaining: EXPIRED!
          05/06/24 15:00:00 (42.0) (701): Job 42.0 terminated: exited with status 0
  near_misses:
    - name: the shadow reconnects in time
      files:
        desk4/ShadowLog: |
          05/06/24 14:12:10 (88.0) (2210): LastJobLeaseRenewal: 1715004610 Mon May  6 14:10:10 2024
          05/06/24 14:12:10 (88.0) (2210): JobLeaseDuration remaining: 2280
          05/06/24 14:12:11 (88.0) (2210): Reconnect SUCCESS: connection re-established
        node2/StarterLog.slot1: |
          05/06/24 14:12:09 (pid:812) Lost connection to shadow, waiting 2400 secs for reconnect
    - name: the usual keep-alive time alone
      files:
        node2/check.txt: |
          CHECK: v1 Keep-alive: The system first probes an idle connection after 7200 seconds.
    - name: the submit machine had been down
      confidence: possible
      files:
        node2/StarterLog.slot1: "05/06/24 14:00:00 Lost connection to shadow, waiting 2400 secs for reconnect"
        desk4/ShadowLog: |
          05/06/24 13:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
          05/06/24 14:10:00 (41.0) (700): JobLeaseDuration remaining: EXPIRED!
        desk4/SchedLog: "05/06/24 14:09:00 ** condor_schedd (CONDOR_SCHEDD) STARTING UP"
    - name: the execute machine died and started again
      files:
        desk4/ShadowLog: |
          05/06/24 13:00:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED
          05/06/24 14:10:00 (41.0) (700): JobLeaseDuration remaining: EXPIRED!
        node2/StartLog: |
          05/06/24 12:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP
          05/06/24 13:00:00 slot1: Got activate_claim request from shadow (10.1.0.4)
          05/06/24 14:09:00 ** condor_startd (CONDOR_STARTD) STARTING UP
    - name: the startd answered that the job is gone
      files:
        desk4/ShadowLog: >
          05/06/24 14:10:00 (41.0) (700): condor_read(): recv() returned -1, errno = 10060, assuming failure reading 5 bytes from
          <10.1.0.31:9618>.

          05/06/24 14:10:00 (41.0) (700): Reconnect FAILED: Job not found at execution machine
