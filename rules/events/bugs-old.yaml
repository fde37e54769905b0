# Faults that HTCondor's release notes list as fixed, up to 10.0.
# `affects` to `affects_4` are the versions that have the fault: all four are given, and repeat where fewer are needed.
# A `bug.` message hardly has another cause. A `bug-hint.` message has, so it counts only where the version fits.

- id: bug.parallel-claim
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 7.0.4. The schedd stops when it starts a parallel job.
  match:
    - text: "(mrec->request_claim_sock == sock)"
      fields:
        fault: "The schedd stops when it starts a parallel job"
        mended: "7.0.4"
        affects: "7.0.1-7.0.3"
        affects_2: "7.0.1-7.0.3"
        affects_3: "7.0.1-7.0.3"
        affects_4: "7.0.1-7.0.3"
  examples:
    - 'ERROR "Assertion ERROR on (mrec->request_claim_sock == sock)"'

- id: bug.short-lease
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 7.0.5. A job lease under 15 minutes stops the schedd at the next
    reconfiguration.
  match:
    - text: "ALIVE_INTERVAL in the condor configuration is too high"
      fields:
        fault: "A job lease under 15 minutes stops the schedd at the next reconfiguration"
        mended: "7.0.5"
        affects: "< 7.0.5"
        affects_2: "< 7.0.5"
        affects_3: "< 7.0.5"
        affects_4: "< 7.0.5"
  examples:
    - "ALIVE_INTERVAL in the condor configuration is too high (300)."

- id: bug-hint.vm-pipe
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 7.2.0. The starter stops when a VM universe job ends.
  match:
    - text: "Write_Pipe: invalid pipe end"
      fields:
        fault: "The starter stops when a VM universe job ends"
        mended: "7.2.0"
        affects: "< 7.2.0"
        affects_2: "< 7.2.0"
        affects_3: "< 7.2.0"
        affects_4: "< 7.2.0"
  examples:
    - "Write_Pipe: invalid pipe end: -1"

- id: bug-hint.missing-timer
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 7.4.1. The startd looks for a timer that does not exist.
  match:
    - text: "Timer -1 not found"
      fields:
        fault: "The startd looks for a timer that does not exist"
        mended: "7.4.1"
        affects: "7.0-7.4.0"
        affects_2: "7.0-7.4.0"
        affects_3: "7.0-7.4.0"
        affects_4: "7.0-7.4.0"
  examples:
    - "Timer -1 not found"

- id: bug.process-owner
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 7.4.2. A 32-bit HTCondor on 64-bit Linux loses track of processes.
  match:
    - text: "fstat failed in /proc! (errno=75)"
      fields:
        fault: "A 32-bit HTCondor on 64-bit Linux loses track of processes"
        mended: "7.4.2"
        affects: "< 7.4.2"
        affects_2: "< 7.4.2"
        affects_3: "< 7.4.2"
        affects_4: "< 7.4.2"
  examples:
    - "ProcAPI: fstat failed in /proc! (errno=75)"

- id: bug-hint.udp-left-open
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 7.4.2. A daemon leaves a long UDP message unclosed.
  match:
    - text: "found a long message still waiting to be closed"
      fields:
        fault: "A daemon leaves a long UDP message unclosed"
        mended: "7.4.2"
        affects: "< 7.4.2"
        affects_2: "< 7.4.2"
        affects_3: "< 7.4.2"
        affects_4: "< 7.4.2"
  examples:
    - "ERROR: receiving new UDP message but found a long message still waiting to be closed (consumed=0)."

- id: bug-hint.ccb-sockets
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 7.4.4. A daemon that connects through CCB runs out of sockets until
    it is restarted.
  match:
    - text: "file descriptor safety level exceeded"
      fields:
        fault: "A daemon that connects through CCB runs out of sockets until it is restarted"
        mended: "7.4.4"
        affects: "7.3-7.4.3"
        affects_2: "7.3-7.4.3"
        affects_3: "7.3-7.4.3"
        affects_4: "7.3-7.4.3"
  examples:
    - "file descriptor safety level exceeded"

- id: bug.download-on-server
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 7.5.5. Condor-C jobs without file transfer fail in the starter.
  match:
    - text: "DownloadFiles called on server side"
      fields:
        fault: "Condor-C jobs without file transfer fail in the starter"
        mended: "7.5.5"
        affects: "7.4.1-7.5.4"
        affects_2: "7.4.1-7.5.4"
        affects_3: "7.4.1-7.5.4"
        affects_4: "7.4.1-7.5.4"
  examples:
    - "FileTransfer: DownloadFiles called on server side"

- id: bug-hint.schedd-shutdown
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 7.5.6. The schedd stops with an error while shutting down.
  match:
    - text: "(m_ref_count == 0)"
      fields:
        fault: "The schedd stops with an error while shutting down"
        mended: "7.5.6"
        affects: "7.5.5"
        affects_2: "7.5.5"
        affects_3: "7.5.5"
        affects_4: "7.5.5"
  examples:
    - 'ERROR "Assertion ERROR on (m_ref_count == 0)"'

- id: bug-hint.analyze-backslash
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 7.6.5. condor_q -analyze fails on a text value that ends in a
    backslash.
  match:
    - text: "Unable to process machine ClassAds"
      fields:
        fault: "condor_q -analyze fails on a text value that ends in a backslash"
        mended: "7.6.5"
        affects: "7.5-7.6.4"
        affects_2: "7.5-7.6.4"
        affects_3: "7.5-7.6.4"
        affects_4: "7.5-7.6.4"
  examples:
    - "Unable to process machine ClassAds"

- id: bug.unsafe-pid
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 7.6.6. The schedd stops after trying to signal process 0.
  match:
    - text: "Send_Signal: sent unsafe pid (0)"
      fields:
        fault: "The schedd stops after trying to signal process 0"
        mended: "7.6.6"
        affects: "7.6.5"
        affects_2: "7.6.5"
        affects_3: "7.6.5"
        affects_4: "7.6.5"
  examples:
    - 'ERROR "Send_Signal: sent unsafe pid (0)"'

- id: bug.local-job-race
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 7.8.1. The schedd stops when a local universe job ends.
  match:
    - text: "No local universe jobs were expected to be running"
      fields:
        fault: "The schedd stops when a local universe job ends"
        mended: "7.8.1"
        affects: "< 7.8.1"
        affects_2: "< 7.8.1"
        affects_3: "< 7.8.1"
        affects_4: "< 7.8.1"
  examples:
    - "No local universe jobs were expected to be running, but one just exited!"

- id: bug.match-while-drained
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 7.8.7. The startd stops when a drained slot is matched.
  match:
    - text: "match_info() called with unexpected state (Drained)"
      fields:
        fault: "The startd stops when a drained slot is matched"
        mended: "7.8.7"
        affects: "7.7-7.8.6"
        affects_2: "7.7-7.8.6"
        affects_3: "7.7-7.8.6"
        affects_4: "7.7-7.8.6"
  examples:
    - 'ERROR "match_info() called with unexpected state (Drained)"'

- id: bug.ccb-selector
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 8.0.2. The schedd or negotiator stops when it connects through CCB.
  match:
    - text: "Selector::add_fd(): fd -1 outside valid range"
      fields:
        fault: "The schedd or negotiator stops when it connects through CCB"
        mended: "8.0.2"
        affects: "7.9.6-8.0.1"
        affects_2: "7.9.6-8.0.1"
        affects_3: "7.9.6-8.0.1"
        affects_4: "7.9.6-8.0.1"
  examples:
    - 'ERROR "Selector::add_fd(): fd -1 outside valid range 0-1023"'

- id: bug.slot-given-twice
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 8.0.2. The negotiator gives out the same slot twice.
  match:
    - text: "INSANE: bestCached != bestSoFar"
      fields:
        fault: "The negotiator gives out the same slot twice"
        mended: "8.0.2"
        affects: "< 8.0.2"
        affects_2: "< 8.0.2"
        affects_3: "< 8.0.2"
        affects_4: "< 8.0.2"
  examples:
    - "INSANE: bestCached != bestSoFar"

- id: bug-hint.log-groups
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 8.2.2. The shadow drops the user's extra groups when it writes the
    job's event log.
  match:
    - text: "Failed to initialize user log to"
      fields:
        fault: "The shadow drops the user's extra groups when it writes the job's event log"
        mended: "8.2.2"
        affects: "8.2.0-8.2.1"
        affects_2: "8.2.0-8.2.1"
        affects_3: "8.2.0-8.2.1"
        affects_4: "8.2.0-8.2.1"
  examples:
    - "Failed to initialize user log to /data/run.log"

- id: bug-hint.starter-heap
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 8.2.2. On Windows the starter dies at once unless HTCondor is on
    drive C.
  match:
    - text: "Starter pid {child:int} exited with status -1073740940"
      fields:
        fault: "On Windows the starter dies at once unless HTCondor is on drive C"
        mended: "8.2.2"
        affects: "8.2.0-8.2.1"
        affects_2: "8.2.0-8.2.1"
        affects_3: "8.2.0-8.2.1"
        affects_4: "8.2.0-8.2.1"
  examples:
    - "Starter pid 90 exited with status -1073740940"

- id: bug-hint.kbdd-heap
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 8.2.4. On Windows the kbdd dies of damaged memory.
  match:
    - text: "The KBDD (pid {child:int}) exited with status -1073740940"
      fields:
        fault: "On Windows the kbdd dies of damaged memory"
        mended: "8.2.4"
        affects: "8.2.0-8.2.3"
        affects_2: "8.2.0-8.2.3"
        affects_3: "8.2.0-8.2.3"
        affects_4: "8.2.0-8.2.3"
  examples:
    - "The KBDD (pid 90) exited with status -1073740940"

- id: bug.windows-connections
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 8.8.2. On Windows the schedd restarts when it has too many connections.
  match:
    - text: "fd_set is full"
      fields:
        fault: "On Windows the schedd restarts when it has too many connections"
        mended: "8.8.2"
        affects: "< 8.8.2"
        affects_2: "< 8.8.2"
        affects_3: "< 8.8.2"
        affects_4: "< 8.8.2"
  examples:
    - 'ERROR "Selector::add_fd(): read fd_set is full"'

- id: bug.same-id
  title: Known fault
  category: lifecycle
  severity: error
  meaning: >-
    This is a sign of a fault that was fixed in 8.8.3. condor_q -long -attributes fails unless ProcId is among the
    attributes.
  match:
    - text: "Two results with the same ID"
      fields:
        fault: "condor_q -long -attributes fails unless ProcId is among the attributes"
        mended: "8.8.3"
        affects: "< 8.8.3"
        affects_2: "< 8.8.3"
        affects_3: "< 8.8.3"
        affects_4: "< 8.8.3"
  examples:
    - "Error: Two results with the same ID."

- id: bug-hint.iowait-noise
  title: Perhaps a known fault
  category: lifecycle
  severity: warning
  generic: true
  meaning: >-
    This can be a sign of a fault that was fixed in 10.0.0. The procd fills its log with a harmless error about
    cgroups.
  match:
    - text: "Internal cgroup error when retrieving iowait statistics"
      fields:
        fault: "The procd fills its log with a harmless error about cgroups"
        mended: "10.0.0"
        affects: "9"
        affects_2: "9"
        affects_3: "9"
        affects_4: "9"
  examples:
    - "Internal cgroup error when retrieving iowait statistics: Cgroup not mounted"
