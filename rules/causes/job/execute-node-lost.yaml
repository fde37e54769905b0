format: 2
id: job.execute-node-lost
title: The job's execute machine or starter went away
headline: The submit machine lost contact with {jobs|a job} on {subject|an execute machine}
explanation: >-
  The submit machine lost contact with a running job and did not find it again, so the job starts over. The execute
  machine may have been switched off, gone to sleep or lost its network, or HTCondor on it died. The submit machine's logs
  cannot tell which.
symptoms: [jobs-restart, machines-missing]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/special-environment-considerations.html#job-leases
tell_apart: >-
  Read the execute machine's MasterLog and StarterLog for the same minutes. If they just stop, the machine went down. If
  they go on, they tell what happened.
ask_for: [starter, startd, master]

about: job
blame: [worker, callee]
evidence:
  - fair:
      any:
        - {event: [shadow.lease-expired, job.disconnected-too-long, job.not-found, shadow.starter-gone, job.reconnect-failed,
                   job.rescheduled]}
        - [{event: [shadow.starter-lost, job.disconnect-reason], unless: {reason: schedd restarted}},
           {event: [shadow.reconnected, job.reconnected], need: unless, after: 3h}]
    unless: [{event: [starter.job-not-started, startd.stopping], within: 1m}]
    says: The submit machine lost contact with job {job|the job}, and did not get it back.
  - weak: job.gone-with-its-starter
    supports: true
    says: The job was never found again, and nothing here shows that its starter outlived the connection.
  - weak: [shadow.locate-failed, {event: [shadow.lease-expired, job.disconnected-too-long], after: 3h}]
    supports: true
    says: The execute machine did not answer new connections either.
  - fair: {event: connect.failed, where: {daemon: shadow, errno: [112, 113, 10064, 10065]}}
    supports: true
    says: The execute machine's address could not be reached at all, as when the machine is off.
  - against: {event: [starter.shadow-lost, starter.lease-expired], within: 3h}
    says: The starter was still running, and had lost the connection too.

follows: [job-lost]
explains: [job.disconnected, shadow.reconnect-failed, shadow.locate-failed, shadow.reconnect-retry, shadow.giving-up,
           shadow.job-evicted, shadow.exited, connect.failed, socket.read-failed, socket.closed]

fixes:
  - title: Find out what happened to the execute machine
    role: execute
    steps:
      - Check that it is on, on the network, and running HTCondor.
      - text: See whether it restarted or slept at that time.
        command:
          linux: last -x reboot shutdown
          windows: wevtutil qe System /q:"*[System[(EventID=41 or EventID=42 or EventID=1074 or EventID=6008)]]" /c:10 /rd:true /f:text
      - Add its MasterLog, StartLog and StarterLog files here. The job needs nothing, since it runs again by itself.
  - title: Let jobs outlast a longer outage
    who: owner
    role: submit
    submit: {job_lease_duration: 7200}
    steps: [This helps if the machine only drops off the network for a while.]
    risk: A job on a machine that really died waits two hours before it runs elsewhere.

healed:
  says: The machine is in condor_status again, and jobs on it run to their end.
  seen: [job.got-to-its-end]
  quiet: 4h

tests:
  fires:
    - name: one line
      confidence: possible
      files: {pasted.txt: "Job disconnected too long: JobLeaseDuration (1200 seconds) expired"}
    - name: the starter is gone
      headline: The submit machine lost contact with job 31.0 on 192.0.2.9
      files:
        desk4/ShadowLog: |
          03/04/24 10:00:01 (31.0) (700): Can no longer talk to condor_starter <192.0.2.9:9618>
          03/04/24 10:00:02 (31.0) (700): Reconnect FAILED: Job not found at execution machine
    - name: the connection times out, and the machine's address is gone
      files:
        desk4/ShadowLog: |
          03/04/24 10:00:01 (31.0) (700): condor_read(): Socket closed abnormally when trying to read 5 bytes from startd slot1@node3, errno=110 Connection timed out
          03/04/24 10:00:01 (31.0) (700): Can no longer talk to condor_starter <192.0.2.9:9618>
          03/04/24 10:00:31 (31.0) (700): attempt to connect to <192.0.2.9:9618> failed: No route to host (connect errno = 113).
          03/04/24 10:40:01 (31.0) (700): Reconnect FAILED: Job disconnected too long: JobLeaseDuration (2400 seconds) expired
    - name: the job runs to its end elsewhere
      ongoing: false
      files:
        desk4/ShadowLog: |
          05/06/24 14:00:00 (41.0) (700): Reconnect FAILED: Job not found at execution machine
          05/06/24 14:05:00 (41.0) (700): Request to run on slot1@node3 <10.1.0.32:9618> was ACCEPTED
          05/06/24 15:00:00 (41.0) (701): Job 41.0 terminated: exited with status 0
  near_misses:
    - name: the shadow reconnects
      files:
        desk4/ShadowLog: |
          03/04/24 10:00:01 (31.0) (700): Can no longer talk to condor_starter <192.0.2.9:9618>
          03/04/24 10:00:09 (31.0) (700): Reconnect SUCCESS: connection re-established
    - name: the execute machine was shut down in order
      files:
        desk4/ShadowLog: "05/06/24 14:00:00 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>"
        node2/StartLog: "05/06/24 14:00:00 All resources are free, exiting."
    - name: the starter was alive and waited for the shadow
      files:
        desk4/ShadowLog: "05/06/24 14:00:00 (41.0) (700): Can no longer talk to condor_starter <10.1.0.31:9618>"
        node2/StarterLog.slot1: "05/06/24 14:00:00 Lost connection to shadow, waiting 2400 secs for reconnect"
