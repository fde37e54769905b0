# Faults that HTCondor's release notes list as fixed, from 23.0 on.
# `affects` to `affects_4` are the versions that have the fault: all four are given, and repeat where fewer are needed.
# A `bug.` message hardly has another cause. A `bug-hint.` message has, so it counts only where the version fits.

- id: bug-hint.windows-false-memory
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 23.0.1. On Windows a job with a large exit code is held as out of
    memory.
  match:
    - text: "Job has encountered an out-of-memory event"
      fields:
        fault: "On Windows a job with a large exit code is held as out of memory"
        mended: "23.0.1"
        affects: "10.1-23.0.0"
        affects_2: "10.1-23.0.0"
        affects_3: "10.1-23.0.0"
        affects_4: "10.1-23.0.0"
  examples:
    - "Job has encountered an out-of-memory event."

- id: bug.windows-suspend
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 23.0.12 and 23.8.1. On Windows the procd stops when it suspends a job.
  match:
    - text: "windows_suspend_process failed: can't get threads"
      fields:
        fault: "On Windows the procd stops when it suspends a job"
        mended: "23.0.12 and 23.8.1"
        affects: "< 23.0.12"
        affects_2: "23.1-23.7"
        affects_3: "< 23.0.12"
        affects_4: "< 23.0.12"
  examples:
    - "windows_suspend_process failed: can't get threads for pid 90"

- id: bug-hint.empty-scitoken
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 23.0.14 and 23.9.6. A malformed SciToken crashes the schedd.
  match:
    - text: "authenticate_server_scitoken"
      fields:
        fault: "A malformed SciToken crashes the schedd"
        mended: "23.0.14 and 23.9.6"
        affects: "9-23.0.13"
        affects_2: "23.1-23.8"
        affects_3: "9-23.0.13"
        affects_4: "9-23.0.13"
  examples:
    - "libcondor_utils.so(_ZN15Condor_Auth_SSL28authenticate_server_scitokenEP11CondorErrorb+0x10)[0x7f01]"

- id: bug-hint.list-subscript
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 23.9.6. A list subscript in a ClassAd expression crashes the schedd
    or negotiator.
  match:
    - text: "MatchClassAd24OptimizeAdForMatchmaking"
      fields:
        fault: "A list subscript in a ClassAd expression crashes the schedd or negotiator"
        mended: "23.9.6"
        affects: "23.7.2-23.8"
        affects_2: "23.7.2-23.8"
        affects_3: "23.7.2-23.8"
        affects_4: "23.7.2-23.8"
  examples:
    - "libclassad.so(_ZN7classad12MatchClassAd24OptimizeAdForMatchmakingEPNS_7ClassAdE+0x10)[0x7f01]"

- id: bug-hint.docker-error-lost
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 23.0.18. A Docker error of several lines is lost, and the job fails
    without a proper reason.
  match:
    - text: "Cannot inspect exited container"
      fields:
        fault: "A Docker error of several lines is lost, and the job fails without a proper reason"
        mended: "23.0.18"
        affects: "23.0.0-23.0.17"
        affects_2: "23.0.0-23.0.17"
        affects_3: "23.0.0-23.0.17"
        affects_4: "23.0.0-23.0.17"
  examples:
    - 'ERROR "Cannot inspect exited container"'

- id: bug-hint.dollar-expansion
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 23.0.19, 23.10.19, 24.0.3 and 24.3.0. A $$() macro that cannot be
    expanded crashes the schedd.
  match:
    - text: "Scheduler19finishRecycleShadow"
      fields:
        fault: "A $$() macro that cannot be expanded crashes the schedd"
        mended: "23.0.19, 23.10.19, 24.0.3 and 24.3.0"
        affects: "< 23.0.19"
        affects_2: "23.1-23.10.18"
        affects_3: "24.0.0-24.0.2"
        affects_4: "24.1-24.2"
  examples:
    - "condor_schedd(_ZN9Scheduler19finishRecycleShadowEP10shadow_rec+0x10)[0x5501]"

- id: bug-hint.ipv6-bind
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 24.3.0. Daemons do not start if their network interface has no IPv6
    address.
  match:
    - text: "Failed to bind to command ReliSock"
      fields:
        fault: "Daemons do not start if their network interface has no IPv6 address"
        mended: "24.3.0"
        affects: "24.2"
        affects_2: "24.2"
        affects_3: "24.2"
        affects_4: "24.2"
  examples:
    - "Failed to bind to command ReliSock"

- id: bug-hint.offline-match
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 24.0.4 and 24.4.0. The negotiator crashes when it matches a
    sleeping machine.
  match:
    - text: "RegisterAttemptedOfflineMatch"
      fields:
        fault: "The negotiator crashes when it matches a sleeping machine"
        mended: "24.0.4 and 24.4.0"
        affects: "24.0.0-24.0.3"
        affects_2: "24.1-24.3"
        affects_3: "24.0.0-24.0.3"
        affects_4: "24.0.0-24.0.3"
  examples:
    - "condor_negotiator(_ZN10Matchmaker29RegisterAttemptedOfflineMatchEPN7classad7ClassAdES2_+0x10)[0x5501]"

- id: bug-hint.cron-shutdown
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 24.0.4 and 24.4.0. The schedd crashes if it is stopped fast while a
    cron script runs.
  match:
    - text: "CronJob6Reaper"
      fields:
        fault: "The schedd crashes if it is stopped fast while a cron script runs"
        mended: "24.0.4 and 24.4.0"
        affects: "24.0.0-24.0.3"
        affects_2: "24.1-24.3"
        affects_3: "24.0.0-24.0.3"
        affects_4: "24.0.0-24.0.3"
  examples:
    - "libcondor_utils.so(_ZN7CronJob6ReaperEii+0x10)[0x7f01]"

- id: bug-hint.leftover-processes
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 24.5.2. The startd wrongly marks slots as broken after a job.
  match:
    - text: "still-running processes under starter {child:int}, marking slots as broken"
      fields:
        fault: "The startd wrongly marks slots as broken after a job"
        mended: "24.5.2"
        affects: "24.4-24.5.1"
        affects_2: "24.4-24.5.1"
        affects_3: "24.4-24.5.1"
        affects_4: "24.4-24.5.1"
  examples:
    - "Startd has detected still-running processes under starter 90, marking slots as broken"

- id: bug-hint.long-input-list
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 23.0.24, 23.10.24, 24.0.7 and 24.7.3. A very long
    transfer_input_files list crashes the shadow.
  match:
    - text: "FileTransfer19ReadTransferPipeMsg"
      fields:
        fault: "A very long transfer_input_files list crashes the shadow"
        mended: "23.0.24, 23.10.24, 24.0.7 and 24.7.3"
        affects: "23.0.0-23.0.23"
        affects_2: "23.1-23.10.23"
        affects_3: "24.0.0-24.0.6"
        affects_4: "24.1-24.7.2"
  examples:
    - "libcondor_utils.so(_ZN12FileTransfer19ReadTransferPipeMsgEv+0x10)[0x7f01]"

- id: bug.proxy-openssl
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 23.0.24, 23.10.24, 24.0.7 and 24.7.3. X.509 proxies cannot be handed
    over with OpenSSL 3.4 or later.
  match:
    - text: "X509Credential::Request() failed"
      fields:
        fault: "X.509 proxies cannot be handed over with OpenSSL 3.4 or later"
        mended: "23.0.24, 23.10.24, 24.0.7 and 24.7.3"
        affects: "< 23.0.24"
        affects_2: "23.1-23.10.23"
        affects_3: "24.0.0-24.0.6"
        affects_4: "24.1-24.7.2"
  examples:
    - "delegation failed: X509Credential::Request() failed"

- id: bug.plugin-import
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 25.0.2 and 25.2.1. The box, gdrive and onedrive transfer plug-ins fail
    as they start.
  match:
    - text: "_plugin{_}No module named 'classad'"
      fields:
        fault: "The box, gdrive and onedrive transfer plug-ins fail as they start"
        mended: "25.0.2 and 25.2.1"
        affects: "25.0.0-25.0.1"
        affects_2: "25.1"
        affects_3: "25.0.0-25.0.1"
        affects_4: "25.0.0-25.0.1"
  examples:
    - "box_plugin.py: ModuleNotFoundError: No module named 'classad'"

- id: bug.credential-read
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 24.0.15, 24.12.15, 25.0.5 and 25.5.1. A job's credential file is
    wrongly taken to have changed while it was read.
  match:
    - text: "ERROR: read_secure_file({path}): {_:int}!={_:int} OR"
      fields:
        fault: "A job's credential file is wrongly taken to have changed while it was read"
        mended: "24.0.15, 24.12.15, 25.0.5 and 25.5.1"
        affects: "< 24.0.15"
        affects_2: "24.1-24.12.14"
        affects_3: "25.0.0-25.0.4"
        affects_4: "25.1-25.4"
  examples:
    - "ERROR: read_secure_file(/srv/cred/ann.use): 17!=17 OR 18!=19"

- id: bug-hint.match-session
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 24.0.15, 24.12.15, 25.0.5 and 25.5.1. The negotiator refuses to
    talk to a schedd unless ALLOW_CLIENT lists its session.
  match:
    - text: "DENIED authorization of server 'submit-side@matchsession"
      fields:
        fault: "The negotiator refuses to talk to a schedd unless ALLOW_CLIENT lists its session"
        mended: "24.0.15, 24.12.15, 25.0.5 and 25.5.1"
        affects: "24.0.0-24.0.14"
        affects_2: "24.1-24.12.14"
        affects_3: "25.0.0-25.0.4"
        affects_4: "25.1-25.4"
  examples:
    - "DENIED authorization of server 'submit-side@matchsession/192.0.2.7' (I am acting as the client)"

- id: bug-hint.docker-images
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 24.12.19, 25.0.9 and 25.8.2. Unexpected output from a Docker
    wrapper crashes the startd.
  match:
    - text: "convert_number_with_suffix"
      fields:
        fault: "Unexpected output from a Docker wrapper crashes the startd"
        mended: "24.12.19, 25.0.9 and 25.8.2"
        affects: "24.1-24.12.18"
        affects_2: "25.0.0-25.0.8"
        affects_3: "25.1-25.7"
        affects_4: "24.1-24.12.18"
  examples:
    - "libcondor_utils.so(_Z26convert_number_with_suffixNSt7__cxx11E+0x10)[0x7f01]"

- id: bug.proxy-refresh
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 24.12.20, 25.0.10 and 25.10.1. The schedd cannot renew the X.509 proxy
    of a spooled job.
  match:
    - text: "delegation failed to complete: Failed to open proxy file"
      fields:
        fault: "The schedd cannot renew the X.509 proxy of a spooled job"
        mended: "24.12.20, 25.0.10 and 25.10.1"
        affects: "24.1-24.12.19"
        affects_2: "25.0.0-25.0.9"
        affects_3: "25.1-25.9"
        affects_4: "24.1-24.12.19"
  examples:
    - "get_x509_delegation_finish(): delegation failed to complete: Failed to open proxy file"

- id: bug-hint.parallel-activation
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 25.11.0. The schedd crashes when a parallel job cannot activate one
    of its claims.
  match:
    - text: "DedicatedScheduler17createAllocations"
      fields:
        fault: "The schedd crashes when a parallel job cannot activate one of its claims"
        mended: "25.11.0"
        affects: "25.1-25.10"
        affects_2: "25.1-25.10"
        affects_3: "25.1-25.10"
        affects_4: "25.1-25.10"
  examples:
    - "condor_schedd(_ZN18DedicatedScheduler17createAllocationsEP6CAListS1_iib+0x10)[0x5501]"
