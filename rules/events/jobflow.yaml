# A job's path from the queue to a slot and back.

# Negotiator. These lines are in both NegotiatorLog and MatchLog.

- id: match.made
  title: Matched
  category: job
  severity: info
  meaning: The negotiator chose a slot for the job. The schedd must now claim it.
  marks: [job-step, named-address]
  match:
    - "Matched {job:job} {user:word} {schedd:word} preempting {preempted:word} {peer:word} {name:word}$"
  examples:
    - line: "Matched 41.0 alice@example.org <192.0.2.11:9618> preempting none <192.0.2.21:9618> slot1@exec1.example.org"
      fields: {job: "41.0", user: "alice@example.org", schedd: "<192.0.2.11:9618>", preempted: "none", peer: "<192.0.2.21:9618>", name: "slot1@exec1.example.org"}

- id: match.made-unnamed
  title: Matched
  category: job
  severity: info
  meaning: The negotiator chose a slot at this address for the job. The schedd must now claim it.
  generic: true
  marks: [job-step]
  match:
    - "Matched {job:job} {user:word} {schedd:word} preempting {preempted:word} {peer:word}$"
  examples:
    - line: "Matched 41.0 alice@example.org <192.0.2.11:1052> preempting none <192.0.2.21:1047>"
      fields: {job: "41.0", user: "alice@example.org", schedd: "<192.0.2.11:1052>", preempted: "none", peer: "<192.0.2.21:1047>"}

- id: match.rejected
  title: Not matched
  category: job
  severity: warning
  meaning: The negotiator gave the job no slot in this round, for the reason shown.
  marks: [job-step]
  match:
    - "Rejected {job:job} {user:word} {schedd:word}: {reason}"
  examples:
    - line: "Rejected 41.0 alice@example.org <192.0.2.11:9618>: concurrency limit reached"
      fields: {job: "41.0", user: "alice@example.org", schedd: "<192.0.2.11:9618>", reason: "concurrency limit reached"}

- id: match.none-found
  title: No free slot fits
  category: job
  severity: info
  meaning: No slot that is free right now suits the job.
  harmless: >-
    This is routine while the pool is full. It matters when slots are idle and the job still waits; condor_q
    -better-analyze then tells why.
  quiet: true
  match:
    - "Rejected {job:job} {user:word} {schedd:word}: no match found"
  examples:
    - line: "Rejected 41.0 alice@example.org <192.0.2.11:9618>: no match found"
      fields: {job: "41.0", user: "alice@example.org", schedd: "<192.0.2.11:9618>"}

# Schedd.

- id: schedd.claim-failed
  title: Slot not claimed
  category: job
  severity: error
  meaning: >-
    The schedd was given a slot but got no proper answer from its startd. The job stays idle; the StartLog on that
    host may say why.
  daemon: schedd
  match:
    - text: "Response problem from startd on {peer:word} (match"
      versions: "< 7.2"
    - text: "Response problem from startd when requesting claim {name:word} {peer:word} for"
      versions: ">= 7.1"
    - "Response problem from startd"
    - text: "Couldn't send REQUEST_CLAIM to startd at {peer:word}"
      versions: "< 7.2"
    - "Failed to send REQUEST_CLAIM to startd {name:word} {peer:word} for {user:word}:"
    - "Timed out requesting claim {name:word}"
  examples:
    - line: "Response problem from startd on <192.0.2.21:1047> (match <192.0.2.21:1047>#1180000000#4)."
      fields: {peer: "<192.0.2.21:1047>"}
    - line: "Response problem from startd when requesting claim slot1@exec1.example.org <192.0.2.21:9618> for alice."
      fields: {name: "slot1@exec1.example.org", peer: "<192.0.2.21:9618>"}
    - line: "Response problem from startd when requesting claim 41.0."
    - line: "Couldn't send REQUEST_CLAIM to startd at <192.0.2.21:1047>"
      fields: {peer: "<192.0.2.21:1047>"}
    - line: "Failed to send REQUEST_CLAIM to startd slot1@exec1.example.org <192.0.2.21:9618> for alice: CEDAR:6002"
      fields: {name: "slot1@exec1.example.org", peer: "<192.0.2.21:9618>", user: "alice"}
    - line: "Timed out requesting claim slot1@exec1.example.org after REQUEST_CLAIM_TIMEOUT=1800 seconds."
      fields: {name: "slot1@exec1.example.org"}

- id: schedd.claim-refused
  title: Claim refused
  category: job
  severity: warning
  meaning: >-
    The startd turned down the schedd's claim. Once is a lost race; if it repeats, the StartLog has the reason.
  daemon: schedd
  match:
    - text: "Request was NOT accepted for claim {name:word}"
      versions: ">= 7.1"
    - "(Request was NOT accepted)"
  examples:
    - line: "Request was NOT accepted for claim slot1@exec1.example.org <192.0.2.21:9618> for alice"
      fields: {name: "slot1@exec1.example.org"}
    - line: "(Request was NOT accepted)"

- id: schedd.match-deleted
  title: Slot given up
  category: job
  severity: info
  meaning: The schedd no longer holds this slot.
  harmless: This is the clean-up after every claim. If the job did not run, the lines before it say why.
  quiet: true
  daemon: schedd
  match:
    - text: "Match record ({name:word} {peer:word} for {user:word}, {job:job}) deleted"
      versions: ">= 7.1"
    - text: "Match record ({peer:word}, {cluster:int}, {proc:int}) deleted"
      versions: "< 7.2"
    - text: "Match record ({_}, {job:job}) deleted"
      versions: ">= 7.1"
    - "Match record ({_}) deleted"
  examples:
    - line: "Match record (slot1@exec1.example.org <192.0.2.21:9618> for alice, 41.0) deleted"
      fields: {name: "slot1@exec1.example.org", peer: "<192.0.2.21:9618>", user: "alice", job: "41.0"}
    - line: "Match record (<192.0.2.21:1047>, 41, 0) deleted"
      fields: {peer: "<192.0.2.21:1047>", cluster: 41, proc: 0}
    - line: "Match record (<192.0.2.21:9618> for alice, 41.0) deleted"
      fields: {job: "41.0"}
    - line: "Match record (slot1@exec1.example.org <192.0.2.21:9618> for alice, 41.-1) deleted"

- id: schedd.out-of-jobs
  title: No more jobs for the slot
  category: job
  severity: info
  meaning: The schedd has no further job for this slot and hands it back.
  harmless: This is how a claim normally ends. It matters only if suitable jobs are still idle.
  quiet: true
  daemon: schedd
  match:
    - text: "out of jobs; relinquishing"
      versions: ">= 7.1"
    - text: "out of jobs (cluster id {_:int}); relinquishing"
      versions: "< 7.2"
  examples:
    - line: "out of jobs; relinquishing"
    - line: "out of jobs (cluster id 41); relinquishing"

- id: schedd.claim-released
  title: Claim released
  category: job
  severity: info
  meaning: The schedd told the startd that it no longer needs the slot.
  quiet: true
  daemon: schedd
  match:
    - text: "Sent RELEASE_CLAIM to startd on {peer:word}"
      versions: "< 7.0"
    - "Sent RELEASE_CLAIM to startd"
    - text: "Completed RELEASE_CLAIM to startd"
      versions: ">= 7.3"
  examples:
    - line: "Sent RELEASE_CLAIM to startd on <192.0.2.21:1047>"
      fields: {peer: "<192.0.2.21:1047>"}
    - line: "Sent RELEASE_CLAIM to startd at <192.0.2.21:1047>"
    - line: "Completed RELEASE_CLAIM to startd slot1@exec1.example.org"

- id: schedd.claim-taken-back
  title: Slot taken back
  category: job
  severity: info
  meaning: The startd ended the schedd's claim on a slot.
  daemon: schedd
  match:
    - "Got RELEASE_CLAIM from {peer:word}"
    - "Got VACATE_SERVICE from {peer:word}"
  examples:
    - line: "Got RELEASE_CLAIM from <192.0.2.21:40022>"
      fields: {peer: "<192.0.2.21:40022>"}
    - line: "Got VACATE_SERVICE from <192.0.2.21:1190>"
      fields: {peer: "<192.0.2.21:1190>"}

- id: schedd.shadow-reused
  title: Shadow took the next job
  category: job
  severity: info
  meaning: A shadow that finished one job goes on with this one, on the same slot.
  quiet: true
  daemon: schedd
  marks: [job-step]
  match:
    - text: "Shadow pid {child:int} switching to job {job:job}."
      versions: ">= 7.3"
  examples:
    - line: "Shadow pid 3301 switching to job 41.1."
      fields: {child: 3301, job: "41.1"}

- id: schedd.job-held
  title: Put on hold
  category: job
  severity: warning
  meaning: The schedd put the job on hold. It will not run until it is released.
  daemon: schedd
  marks: [job-step]
  match:
    - "Job {job:job} put on hold: {reason}"
    - "Putting job {job:job} on hold - {reason}"
    - "Putting job {job:job} on hold"
  examples:
    - line: "Job 41.0 put on hold: via condor_hold (by user alice)"
      fields: {job: "41.0", reason: "via condor_hold (by user alice)"}
    - line: "Putting job 41.0 on hold - cannot expand $$(OpSys)"
      fields: {job: "41.0", reason: "cannot expand $$(OpSys)"}
    - line: "Putting job 41.0 on hold"
      fields: {job: "41.0"}

- id: schedd.job-released
  title: Released
  category: job
  severity: info
  meaning: The job left the hold state and may run again.
  daemon: schedd
  marks: [job-step]
  match:
    - "Job {job:job} released from hold: {reason}"
  examples:
    - line: "Job 41.0 released from hold: via condor_release (by user alice)"
      fields: {job: "41.0", reason: "via condor_release (by user alice)"}

- id: schedd.job-removed
  title: Removed
  category: job
  severity: info
  meaning: The job was taken out of the queue before it finished.
  daemon: schedd
  marks: [job-step]
  match:
    - "^Job {job:job} aborted: {reason}"
  examples:
    - line: "Job 41.0 aborted: via condor_rm (by user alice)"
      fields: {job: "41.0", reason: "via condor_rm (by user alice)"}

- id: schedd.nothing-lost
  title: No job lost in a restart
  category: job
  severity: info
  quiet: true
  meaning: A line of the schedd's report on its restart. The count is zero, so no job was lost in this way.
  match:
    - "^0 reconnects failed$"
    - "^0 reconnects weren't attempted"
  examples:
    - "0 reconnects failed"
    - "0 reconnects weren't attempted because the lease expired before the schedd restarted"

- id: schedd.jobs-lost
  title: Jobs lost in a restart
  category: job
  severity: warning
  meaning: After its restart the schedd did not get these running jobs back, so they start over.
  match:
    - "^{_:1|2|3|4|5|6|7|8|9}{_} reconnects failed$"
    - "^{_:1|2|3|4|5|6|7|8|9}{_} reconnects weren't attempted"
  examples:
    - "10 reconnects failed"
    - "3 reconnects weren't attempted because the lease expired before the schedd restarted"

- id: schedd.job-reconnecting
  title: Reconnecting after a restart
  category: job
  severity: warning
  meaning: The schedd restarted while this job was running, and tries to pick it up again.
  daemon: schedd
  marks: [job-step]
  match:
    - "Job {job:job} might still be alive, spawning shadow to reconnect"
  examples:
    - line: "Job 41.0 might still be alive, spawning shadow to reconnect"
      fields: {job: "41.0"}

# Shadow.

- id: shadow.job-started
  title: Shadow took the job
  category: job
  severity: info
  meaning: A shadow on the submit host began to look after the job.
  quiet: true
  daemon: shadow
  marks: [job-start, job-step]
  match:
    - "Initializing a {universe:word} shadow for job {job:job}"
  examples:
    - line: "Initializing a VANILLA shadow for job 41.0"
      fields: {universe: "VANILLA", job: "41.0"}

- id: shadow.request-accepted
  title: Slot accepted the job
  category: job
  severity: info
  meaning: The startd agreed to run the job, so matching, permissions and the network have all worked up to here.
  daemon: shadow
  marks: [job-step, named-address]
  match:
    - text: "Request to run on {name:word} {peer:word} was ACCEPTED"
      versions: ">= 7.1"
  examples:
    - line: "Request to run on slot1@exec1.example.org <192.0.2.21:9618> was ACCEPTED"
      fields: {name: "slot1@exec1.example.org", peer: "<192.0.2.21:9618>"}

- id: shadow.request-accepted-unnamed
  title: Slot accepted the job
  category: job
  severity: info
  meaning: >-
    The startd at this address agreed to run the job, so matching, permissions and the network have all worked up to
    here.
  daemon: shadow
  marks: [job-step]
  match:
    - "Request to run on {peer:word} was ACCEPTED"
  examples:
    - line: "Request to run on <192.0.2.21:1047> was ACCEPTED"
      fields: {peer: "<192.0.2.21:1047>"}

- id: shadow.request-refused
  title: Slot refused the job
  category: job
  severity: warning
  meaning: The startd would not run the job after all. Its StartLog has the reason.
  daemon: shadow
  marks: [job-step]
  match:
    - text: "Request to run on {name:word} {peer:word} was REFUSED"
      versions: ">= 7.1"
    - "Request to run on {peer:word} was REFUSED"
  examples:
    - line: "Request to run on slot1@exec1.example.org <192.0.2.21:9618> was REFUSED"
      fields: {name: "slot1@exec1.example.org", peer: "<192.0.2.21:9618>"}
    - line: "Request to run on <192.0.2.21:1047> was REFUSED"
      fields: {peer: "<192.0.2.21:1047>"}

- id: shadow.request-delayed
  title: Slot not ready yet
  category: job
  severity: info
  meaning: The slot is still clearing away its previous job.
  harmless: The shadow asks again shortly. It matters if the request is never accepted.
  daemon: shadow
  marks: [job-step]
  match:
    - "Request to run on {_} was DELAYED"
  examples:
    - line: "Request to run on slot1@exec1.example.org <192.0.2.21:9618> was DELAYED (previous job still being vacated)"

- id: shadow.job-terminated
  title: Job ended
  category: job
  severity: info
  meaning: The job's program ended, with its own exit code or by a signal.
  daemon: shadow
  marks: [job-step]
  match:
    - "Job {job:job} terminated: exited with status {exit_code:int}"
    - "Job {job:job} terminated: killed by signal {signal:int}"
  examples:
    - line: "Job 41.0 terminated: exited with status 0"
      fields: {job: "41.0", exit_code: 0}
    - line: "Job 41.0 terminated: killed by signal 9"
      fields: {job: "41.0", signal: 9}

- id: shadow.job-evicted
  title: Evicted
  category: job
  severity: warning
  meaning: The job was taken off its slot before it finished.
  daemon: shadow
  marks: [job-step]
  match:
    - text: "Job {job:job} is being evicted from {name:word}"
      versions: ">= 7.1"
    - "Job {job:job} is being evicted"
  examples:
    - line: "Job 41.0 is being evicted from slot1@exec1.example.org"
      fields: {job: "41.0", name: "slot1@exec1.example.org"}
    - line: "Job 41.0 is being evicted"
      fields: {job: "41.0"}

- id: shadow.job-requeued
  title: Back in the queue
  category: job
  severity: info
  meaning: The job ended, but its policy says that it must run again.
  daemon: shadow
  marks: [job-step]
  match:
    - "Job {job:job} is being put back in the job queue: {reason}"
  examples:
    - line: "Job 41.0 is being put back in the job queue: OnExitRemove evaluated to FALSE"
      fields: {job: "41.0", reason: "OnExitRemove evaluated to FALSE"}

- id: shadow.job-removed
  title: Removed
  category: job
  severity: info
  meaning: The job is being taken out of the queue.
  daemon: shadow
  marks: [job-step]
  match:
    - "Job {job:job} is being removed: {reason}"
  examples:
    - line: "Job 41.0 is being removed: PeriodicRemove evaluated to TRUE"
      fields: {job: "41.0", reason: "PeriodicRemove evaluated to TRUE"}

- id: shadow.job-held
  title: Put on hold
  category: job
  severity: error
  meaning: The job was put on hold for the reason shown. It will not run until it is released.
  generic: true
  daemon: shadow
  marks: [job-step]
  match:
    - "Job {job:job} going into Hold state (code {hold_code:int},{subcode:int}): {reason}"
  examples:
    - line: "Job 41.0 going into Hold state (code 14,2): Cannot access the folder"
      fields: {job: "41.0", hold_code: 14, subcode: 2, reason: "Cannot access the folder"}

- id: job.remote-error
  title: Error on the execute host
  category: job
  severity: error
  meaning: The execute host reported a problem with the job. The text after the host's name is the reason.
  generic: true
  marks: [job-step]
  match:
    - "Error from starter on {name:word}: {reason}"
    - "Error from {name:word}: {reason}"
  examples:
    - line: "Error from starter on slot1@exec1.example.org: Failed to open the input"
      fields: {name: "slot1@exec1.example.org", reason: "Failed to open the input"}
    - line: "Error from slot1@exec1.example.org: Failed to open the input"
      fields: {name: "slot1@exec1.example.org", reason: "Failed to open the input"}

- id: shadow.exited
  title: Shadow ended
  category: job
  severity: warning
  meaning: The shadow ended. The number tells what became of this attempt to run; it is not the job's exit code.
  daemon: shadow
  marks: [job-step]
  match:
    - "(condor_SHADOW) pid {_:int} EXITING WITH STATUS {shadow_status:int}"
    - "(condor_SHADOW) EXITING WITH STATUS {shadow_status:int}"
  examples:
    - line: "(condor_SHADOW) pid 3301 EXITING WITH STATUS 107"
      fields: {shadow_status: 107}
    - line: "(condor_SHADOW) EXITING WITH STATUS 108"
      fields: {shadow_status: 108}

- id: shadow.exited-normally
  title: Shadow finished
  category: job
  severity: info
  meaning: The job ended or was removed, and its shadow is done.
  harmless: >-
    Statuses 100 and 115 mean that the job ended by itself, and 102 that it was removed. They are not error codes; the
    job's own exit code is in its event log.
  quiet: true
  daemon: shadow
  match:
    - text: "(condor_SHADOW) pid {_:int} EXITING WITH STATUS 100$"
      fields: {shadow_status: 100}
    - text: "(condor_SHADOW) pid {_:int} EXITING WITH STATUS 102$"
      fields: {shadow_status: 102}
    - text: "(condor_SHADOW) pid {_:int} EXITING WITH STATUS 115$"
      fields: {shadow_status: 115}
    - text: "(condor_SHADOW) EXITING WITH STATUS 100$"
      fields: {shadow_status: 100}
    - text: "(condor_SHADOW) EXITING WITH STATUS 102$"
      fields: {shadow_status: 102}
  examples:
    - line: "(condor_SHADOW) pid 3301 EXITING WITH STATUS 100"
      fields: {shadow_status: 100}
    - line: "(condor_SHADOW) pid 3301 EXITING WITH STATUS 102"
      fields: {shadow_status: 102}
    - line: "(condor_SHADOW) pid 3301 EXITING WITH STATUS 115"
      fields: {shadow_status: 115}
    - line: "(condor_SHADOW) EXITING WITH STATUS 100"
      fields: {shadow_status: 100}
    - line: "(condor_SHADOW) EXITING WITH STATUS 102"
      fields: {shadow_status: 102}

# Losing the starter, and the lease that allows a reconnect.

- id: shadow.starter-lost
  title: Contact with the starter lost
  category: network
  severity: error
  meaning: >-
    The connection between the submit host and the running job broke. Either the starter ended or the network dropped
    the connection.
  daemon: shadow
  marks: [job-step]
  match:
    - "Can no longer talk to condor_starter on execute machine ({peer})"
    - 'Can no longer talk to condor_starter {peer:word}" at line'
    - "Can no longer talk to condor_starter {peer:word}"
    - "Can no longer talk to condor_starter"
    - text: "Can no longer talk to starter."
      versions: ">= 24.1"
  examples:
    - line: "Can no longer talk to condor_starter on execute machine (192.0.2.21)"
      fields: {peer: "192.0.2.21"}
    - line: 'Can no longer talk to condor_starter <192.0.2.21:9618>" at line 205 in file NTreceivers.cpp'
      fields: {peer: "<192.0.2.21:9618>"}
    - line: "Can no longer talk to condor_starter <192.0.2.21:9618>"
      fields: {peer: "<192.0.2.21:9618>"}
    - line: "Can no longer talk to condor_starter"
    - line: "Can no longer talk to starter."

- id: shadow.reconnecting
  title: Trying to reconnect
  category: job
  severity: warning
  meaning: The shadow tries to get back in touch with the job before its lease runs out.
  daemon: shadow
  marks: [job-step]
  match:
    - "Trying to reconnect to disconnected job"
  examples:
    - line: "Trying to reconnect to disconnected job"

- id: shadow.lease-renewal
  title: Last contact
  category: job
  severity: info
  meaning: When the shadow last heard from the starter. The lease counts from this moment.
  quiet: true
  daemon: shadow
  match:
    - "LastJobLeaseRenewal: {epoch:int} {local}"
  examples:
    - line: "LastJobLeaseRenewal: 1700000000 Tue Nov 14 22:13:20 2023"
      fields: {epoch: 1700000000, local: "Tue Nov 14 22:13:20 2023"}

- id: shadow.lease-duration
  title: Length of the lease
  category: job
  severity: info
  meaning: How long the job may go on without contact between shadow and starter.
  quiet: true
  daemon: shadow
  match:
    - "^JobLeaseDuration: {duration:int} seconds"
  examples:
    - line: "JobLeaseDuration: 2400 seconds"
      fields: {duration: 2400}

- id: shadow.lease-remaining
  title: Lease still valid
  category: job
  severity: info
  meaning: How many seconds are left for a reconnect.
  quiet: true
  daemon: shadow
  match:
    - "^JobLeaseDuration remaining: {seconds_left:int}"
  examples:
    - line: "JobLeaseDuration remaining: 1850"
      fields: {seconds_left: 1850}

- id: shadow.lease-expired
  title: Lease expired
  category: job
  severity: error
  meaning: There was no contact for longer than the lease allows, so the run is given up and the job starts over.
  daemon: shadow
  marks: [job-step]
  match:
    - "^JobLeaseDuration remaining: EXPIRED!"
  examples:
    - line: "JobLeaseDuration remaining: EXPIRED!"

- id: schedd.lease-expired
  title: Lease expired during a restart
  category: job
  severity: warning
  meaning: The schedd was down for longer than this job's lease, so the job starts over.
  daemon: schedd
  marks: [job-step]
  match:
    - "^{job:job}: JobLeaseDuration remaining: EXPIRED!"
  examples:
    - line: "41.0: JobLeaseDuration remaining: EXPIRED!"
      fields: {job: "41.0"}

- id: shadow.locating-starter
  title: Looking for the starter
  category: job
  severity: info
  meaning: The shadow asks the startd whether the job's starter is still there.
  quiet: true
  daemon: shadow
  match:
    - "Attempting to locate disconnected starter"
  examples:
    - line: "Attempting to locate disconnected starter"

- id: shadow.starter-gone
  title: Starter no longer there
  category: job
  severity: error
  meaning: The startd answered and has no starter for this job. The network works; the starter has ended.
  daemon: shadow
  match:
    - "locateStarter(): ClaimId ({_}) and GlobalJobId ({_}) not found"
  examples:
    - line: "locateStarter(): ClaimId (<192.0.2.21:9618>#1700000000#4#...) and GlobalJobId ( submit.example.org#41.0#1700000100 ) not found"

- id: shadow.locate-failed
  title: Startd did not answer
  category: network
  severity: error
  meaning: The shadow could not learn from the startd whether the job still runs.
  generic: true
  daemon: shadow
  match:
    - text: "locateStarter(): Failed to connect to startd {peer:word}"
      fields: {reason: "Failed to connect"}
    - text: "locateStarter(): Failed to read reply ClassAd"
      fields: {reason: "Failed to read reply ClassAd"}
  examples:
    - line: "locateStarter(): Failed to connect to startd <192.0.2.21:9618>"
      fields: {peer: "<192.0.2.21:9618>", reason: "Failed to connect"}
    - line: "locateStarter(): Failed to read reply ClassAd"
      fields: {reason: "Failed to read reply ClassAd"}

- id: shadow.reconnect-retry
  title: Reconnect postponed
  category: job
  severity: warning
  meaning: This attempt to reconnect failed. The shadow tries again for as long as the lease lasts.
  daemon: shadow
  match:
    - "Scheduling another attempt to reconnect in {delay:int} seconds"
    - "Attempt to reconnect failed: {reason}"
  examples:
    - line: "Scheduling another attempt to reconnect in 16 seconds"
      fields: {delay: 16}
    - line: "Attempt to reconnect failed: Failed to connect to starter"
      fields: {reason: "Failed to connect to starter"}

- id: shadow.reconnected
  title: Reconnected
  category: job
  severity: info
  meaning: The shadow is in touch with the job again, and no work was lost.
  daemon: shadow
  marks: [job-step]
  match:
    - "Reconnect SUCCESS: connection re-established"
  examples:
    - line: "Reconnect SUCCESS: connection re-established"

- id: shadow.reconnect-failed
  title: Reconnect failed
  category: job
  severity: error
  meaning: The shadow gave up on this run. The job goes back to the queue and starts over.
  daemon: shadow
  marks: [job-step]
  match:
    - "Reconnect FAILED: {reason}"
  examples:
    - line: "Reconnect FAILED: Job not found at execution machine"
      fields: {reason: "Job not found at execution machine"}

- id: shadow.giving-up
  title: Shadow giving up
  category: job
  severity: info
  meaning: The shadow exits because it could not reconnect to the job.
  quiet: true
  daemon: shadow
  match:
    - "Exiting with JOB_RECONNECT_FAILED"
  examples:
    - line: "Exiting with JOB_RECONNECT_FAILED"

- id: starter.shadow-lost
  title: Contact with the shadow lost
  category: network
  severity: error
  meaning: >-
    The starter lost its connection to the submit host. The job keeps running while the starter waits for the shadow
    to call back.
  daemon: starter
  marks: [job-step]
  match:
    - text: "Lost connection to shadow, last activity was {silence:int} secs ago, waiting {seconds_left:int} secs for reconnect"
      versions: ">= 9.0"
    - text: "Lost connection to shadow, waiting {seconds_left:int} secs for reconnect"
      versions: ">= 8.3"
    - "Lost connection to shadow"
  examples:
    - line: "Lost connection to shadow, last activity was 310 secs ago, waiting 2090 secs for reconnect"
      fields: {silence: 310, seconds_left: 2090}
    - line: "Lost connection to shadow, waiting 2400 secs for reconnect"
      fields: {seconds_left: 2400}
    - line: "Lost connection to shadow, no job lease specified"

- id: starter.shadow-unreachable
  title: Report to the shadow failed
  category: network
  severity: warning
  meaning: The starter could not get a message through to the submit host.
  daemon: starter
  match:
    - "Connection to shadow may be lost"
    - "RPC error: disconnected from shadow"
    - "Failed to send job exit status to shadow"
    - "i/o error result is {_:int}, errno is {errno:int}"
    - "failed, waiting for job lease to expire or for a reconnect attempt"
  examples:
    - line: "Connection to shadow may be lost, will test by sending whoami request."
    - line: "RPC error: disconnected from shadow"
    - line: "Failed to send job exit status to shadow"
    - line: "i/o error result is 0, errno is 104"
      fields: {errno: 104}
    - line: "failed, waiting for job lease to expire or for a reconnect attempt"

- id: starter.reconnected
  title: Shadow reconnected
  category: job
  severity: info
  meaning: The shadow called back in time, and the job carries on.
  daemon: starter
  marks: [job-step]
  match:
    - "Accepted request to reconnect from {peer:word}"
    - "Recovered connection to shadow after {seconds:int} seconds"
  examples:
    - line: "Accepted request to reconnect from <192.0.2.11:9618>"
      fields: {peer: "<192.0.2.11:9618>"}
    - line: "Recovered connection to shadow after 42 seconds"
      fields: {seconds: 42}

- id: starter.lease-expired
  title: No reconnect in time
  category: job
  severity: error
  meaning: The shadow did not call back within the lease, so the starter ends the job.
  daemon: starter
  marks: [job-step]
  match:
    - text: "No reconnect from shadow for {seconds:int} seconds, aborting job execution!"
      versions: ">= 8.3"
  examples:
    - line: "No reconnect from shadow for 2400 seconds, aborting job execution!"
      fields: {seconds: 2400}

# Startd. A host with a single slot leaves out the slot's name in old versions.

- id: startd.claim-accepted
  title: Slot claimed
  category: job
  severity: info
  meaning: A schedd claimed the slot for this user.
  quiet: true
  daemon: startd
  match:
    - "^{slot:word}: Remote owner is {user:word}"
    - "^Remote owner is {user:word}"
  examples:
    - line: "slot1: Remote owner is alice@example.org"
      fields: {slot: "slot1", user: "alice@example.org"}
    - line: "Remote owner is alice@example.org"
      fields: {user: "alice@example.org"}

- id: startd.activation
  title: Shadow sent a job
  category: job
  severity: info
  meaning: A shadow on the submit host at this address asked the slot to run a job.
  quiet: true
  daemon: startd
  match:
    - "^{slot:word}: Got activate_claim request from shadow ({peer})"
    - "Got activate_claim request from shadow ({peer})"
  examples:
    - line: "slot1: Got activate_claim request from shadow (192.0.2.11)"
      fields: {slot: "slot1", peer: "192.0.2.11"}
    - line: "Got activate_claim request from shadow (<192.0.2.11:4410>)"
      fields: {peer: "<192.0.2.11:4410>"}

- id: startd.job-received
  title: Job arrived at the slot
  category: job
  severity: info
  meaning: The startd received the job and is about to launch a starter for it.
  daemon: startd
  marks: [job-step]
  match:
    - "^{slot:word}: Remote job ID is {job:job}"
    - "Remote job ID is {job:job}"
  examples:
    - line: "slot1: Remote job ID is 41.0"
      fields: {slot: "slot1", job: "41.0"}
    - line: "Remote job ID is 41.0"
      fields: {job: "41.0"}

- id: startd.state-changed
  title: Slot changed state
  category: job
  severity: info
  meaning: >-
    The slot moved to another state. Owner means that it takes no jobs, Unclaimed that it is free, and Claimed that a
    schedd holds it.
  quiet: true
  daemon: startd
  match:
    - "^{slot:word}: Changing state: {old:word} -> {new:word}"
    - "^{slot:word}: Changing state and activity: {old:word}/{old_activity:word} -> {new:word}/{new_activity:word}"
    - "Changing state: {old:word} -> {new:word}"
    - "Changing state and activity: {old:word}/{old_activity:word} -> {new:word}/{new_activity:word}"
  examples:
    - line: "slot1: Changing state: Unclaimed -> Claimed"
      fields: {slot: "slot1", old: "Unclaimed", new: "Claimed"}
    - line: "slot1: Changing state and activity: Claimed/Busy -> Preempting/Vacating"
      fields: {slot: "slot1", old: "Claimed", old_activity: "Busy", new: "Preempting", new_activity: "Vacating"}
    - line: "Changing state: Owner -> Unclaimed"
      fields: {old: "Owner", new: "Unclaimed"}
    - line: "Changing state and activity: Preempting/Killing -> Owner/Idle"
      fields: {old: "Preempting", old_activity: "Killing", new: "Owner", new_activity: "Idle"}

- id: startd.activity-changed
  title: Slot changed activity
  category: job
  severity: info
  meaning: The slot began or ended a piece of work. Busy means that a job is running.
  quiet: true
  daemon: startd
  match:
    - "^{slot:word}: Changing activity: {old:word} -> {new:word}"
    - "Changing activity: {old:word} -> {new:word}"
  examples:
    - line: "slot1: Changing activity: Idle -> Busy"
      fields: {slot: "slot1", old: "Idle", new: "Busy"}
    - line: "Changing activity: Busy -> Idle"
      fields: {old: "Busy", new: "Idle"}

- id: startd.state-reason
  title: Reason for a change
  category: job
  severity: info
  meaning: Why the slot is about to change its state or activity.
  quiet: true
  generic: true
  daemon: startd
  match:
    - "^{slot:word}: State change: {reason}"
    - "^State change: {reason}"
  examples:
    - line: "slot1: State change: received RELEASE_CLAIM command"
      fields: {slot: "slot1", reason: "received RELEASE_CLAIM command"}
    - line: "State change: starter exited"
      fields: {reason: "starter exited"}

- id: startd.claim-failed
  title: Claim not completed
  category: job
  severity: warning
  meaning: A schedd's attempt to claim the slot did not succeed. The lines before it say why.
  daemon: startd
  match:
    - "State change: claiming protocol failed"
  examples:
    - line: "State change: claiming protocol failed"

- id: startd.lease-expired
  title: Claim's lease expired
  category: job
  severity: error
  meaning: The startd heard nothing from the schedd for too long, so it frees the slot and ends any job on it.
  daemon: startd
  match:
    - "^{slot:word}: State change: claim lease expired (condor_schedd gone?)"
    - "State change: claim lease expired (condor_schedd gone?)"
  examples:
    - line: "slot1: State change: claim lease expired (condor_schedd gone?)"
      fields: {slot: "slot1"}
    - line: "State change: claim lease expired (condor_schedd gone?)"

# Starter.

- id: starter.shadow-address
  title: Talking to the shadow
  category: job
  severity: info
  meaning: The address of the shadow on the submit host.
  quiet: true
  daemon: starter
  match:
    - "Communicating with shadow {peer:word}"
  examples:
    - line: "Communicating with shadow <192.0.2.11:9618>"
      fields: {peer: "<192.0.2.11:9618>"}

- id: starter.submit-host
  title: Submit host
  category: job
  severity: info
  meaning: The name of the host that the job came from.
  quiet: true
  daemon: starter
  match:
    - 'Submitting machine is "{name}"'
  examples:
    - line: 'Submitting machine is "submit.example.org"'
      fields: {name: "submit.example.org"}

- id: starter.job-starting
  title: Preparing to run
  category: job
  severity: info
  meaning: The starter has the job's input and is about to launch its program.
  daemon: starter
  marks: [job-start, job-step]
  match:
    - "Starting a {universe:word} universe job with ID: {job:job}"
  examples:
    - line: "Starting a VANILLA universe job with ID: 41.0"
      fields: {universe: "VANILLA", job: "41.0"}

- id: starter.job-ready
  title: Job ready
  category: job
  severity: info
  meaning: The job has no start time to wait for.
  quiet: true
  daemon: starter
  marks: [job-start]
  match:
    - "Job {job:job} set to execute immediately"
  examples:
    - line: "Job 41.0 set to execute immediately"
      fields: {job: "41.0"}

- id: starter.executing
  title: Launching the program
  category: job
  severity: info
  meaning: The command line with which the starter launches the job.
  quiet: true
  daemon: starter
  match:
    - "About to exec {command_line}"
  examples:
    - line: "About to exec /var/lib/condor/execute/dir_5120/model --fast"
      fields: {command_line: "/var/lib/condor/execute/dir_5120/model --fast"}

- id: starter.job-running
  title: Program running
  category: job
  severity: info
  meaning: The job's program was launched on the execute host.
  daemon: starter
  marks: [job-step]
  match:
    - "Create_Process succeeded, pid={child:int}"
  examples:
    - line: "Create_Process succeeded, pid=5124"
      fields: {child: 5124}

- id: starter.job-exited
  title: Program ended
  category: job
  severity: info
  meaning: The job's program ended, with its own exit code or by a signal.
  daemon: starter
  marks: [job-step]
  match:
    - "Process exited, pid={child:int}, status={exit_code:int}"
    - "Process exited, pid={child:int}, signal={signal:int}"
  examples:
    - line: "Process exited, pid=5124, status=0"
      fields: {child: 5124, exit_code: 0}
    - line: "Process exited, pid=5124, signal=15"
      fields: {child: 5124, signal: 15}

- id: starter.job-not-started
  title: Job not started
  category: job
  severity: error
  meaning: The starter could not get the job going. The lines before it say why.
  daemon: starter
  marks: [job-step]
  match:
    - "Failed to start job, exiting"
    - "Failed to start main job, exiting"
    - "Skipping execution of Job {job:job} because of"
    - "^Aborting job as guided"
  examples:
    - line: "Failed to start job, exiting"
    - line: "Failed to start main job, exiting"
    - line: "Skipping execution of Job 41.0 because of setup failure."
      fields: {job: "41.0"}
    - line: "Aborting job as guided..."

- id: shadow.starter-log-copied
  title: Copied from the starter's log
  category: job
  severity: info
  meaning: The job could not be set up, so the shadow fetched the starter's log. The execute machine wrote this line.
  daemon: shadow
  generic: true
  quiet: true
  match: ["^[diagnostic log] >>>"]
  examples: ["[diagnostic log] >>> ---- local starter log ends"]

- id: starter.vacating
  title: Told to end the job
  category: job
  severity: info
  meaning: The startd told the starter to end the job, for the reason shown.
  daemon: starter
  marks: [job-step]
  match:
    - "Got vacate code={hold_code:int} subcode={subcode:int} reason={reason}"
  examples:
    - line: "Got vacate code=1011 subcode=0 reason=PREEMPT expression evaluated to True"
      fields: {hold_code: 1011, subcode: 0, reason: "PREEMPT expression evaluated to True"}

- id: transfer.finished
  title: Files transferred
  category: job
  severity: info
  meaning: The job's input or output files were copied between the submit host and the execute host.
  quiet: true
  match:
    - "File transfer completed successfully."
  examples:
    - line: "File transfer completed successfully."

- id: transfer.failed
  title: File transfer failed
  category: job
  severity: error
  meaning: The job's files could not be copied. The lines nearby name the file and the reason.
  generic: true
  marks: [job-step]
  match:
    - "File transfer failed (status={_:int})."
    - "Failed to transfer files"
  examples:
    - line: "File transfer failed (status=0)."
    - line: "Failed to transfer files"

# The job event log. In the XML and JSON forms an event is known by its MyType.

- id: job.submitted
  title: Submitted
  category: job
  severity: info
  meaning: The job entered the queue of the schedd at this address.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Job submitted from host: {peer:word}"
    - "<s>SubmitEvent</s>"
    - '"SubmitEvent"'
  examples:
    - line: "Job submitted from host: <192.0.2.11:9618>"
      fields: {peer: "<192.0.2.11:9618>"}
    - line: '<a n="MyType"><s>SubmitEvent</s></a>'
    - line: '"MyType": "SubmitEvent"'

- id: job.executing
  title: Running
  category: job
  severity: info
  meaning: The job began to run on the host at this address.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Job executing on host: {peer:word}"
    - "^Node {_:int} executing on host: {peer:word}"
    - "<s>ExecuteEvent</s>"
    - '"ExecuteEvent"'
  examples:
    - line: "Job executing on host: <192.0.2.21:9618>"
      fields: {peer: "<192.0.2.21:9618>"}
    - line: "Node 0 executing on host: <192.0.2.21:9618>"
      fields: {peer: "<192.0.2.21:9618>"}
    - line: '<a n="MyType"><s>ExecuteEvent</s></a>'
    - line: '"MyType": "ExecuteEvent"'

- id: job.slot
  title: Slot
  category: job
  severity: info
  meaning: The slot on which the job runs.
  quiet: true
  daemon: joblog
  match:
    - "^SlotName: {name:word}"
  examples:
    - line: "SlotName: slot1_1@exec1.example.org"
      fields: {name: "slot1_1@exec1.example.org"}

- id: job.not-executable
  title: Program not executable
  category: job
  severity: error
  meaning: The job's program could not be run.
  daemon: joblog
  marks: [job-step]
  match:
    - "Job file not executable."
    - "Job not properly linked for Condor."
    - "<s>ExecutableErrorEvent</s>"
    - '"ExecutableErrorEvent"'
  examples:
    - line: "Job file not executable."
    - line: "Job not properly linked for Condor."
    - line: '<a n="MyType"><s>ExecutableErrorEvent</s></a>'
    - line: '"MyType": "ExecutableErrorEvent"'

- id: job.checkpointed
  title: Checkpointed
  category: job
  severity: info
  meaning: The job's state was saved, so that it can resume from here.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Job was checkpointed."
    - "<s>CheckpointedEvent</s>"
    - '"CheckpointedEvent"'
  examples:
    - line: "Job was checkpointed."
    - line: '<a n="MyType"><s>CheckpointedEvent</s></a>'
    - line: '"MyType": "CheckpointedEvent"'

- id: job.evicted
  title: Evicted
  category: job
  severity: warning
  meaning: The job was taken off its slot before it finished. Unless it is held or removed, it runs again.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Job was evicted. Code {hold_code:int} Subcode {subcode:int}"
    - "^Job was evicted."
    - "<s>JobEvictedEvent</s>"
    - '"JobEvictedEvent"'
  examples:
    - line: "Job was evicted. Code 1011 Subcode 0"
      fields: {hold_code: 1011, subcode: 0}
    - line: "Job was evicted."
    - line: '<a n="MyType"><s>JobEvictedEvent</s></a>'
    - line: '"MyType": "JobEvictedEvent"'

- id: job.terminated
  title: Finished
  category: job
  severity: info
  meaning: The job's program ended and the job left the queue. The next line tells how it ended.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Job terminated."
    - "^Node {_:int} terminated."
    - "<s>JobTerminatedEvent</s>"
    - '"JobTerminatedEvent"'
  examples:
    - line: "Job terminated."
    - line: "Node 0 terminated."
    - line: '<a n="MyType"><s>JobTerminatedEvent</s></a>'
    - line: '"MyType": "JobTerminatedEvent"'

- id: job.exit-code
  title: Exit code
  category: job
  severity: info
  meaning: >-
    The exit code of the job's own program. By custom 0 is success; other values mean what the program says they mean.
  quiet: true
  daemon: joblog
  match:
    - {text: "Normal termination (return value 0)", fields: {exit_code: 0}} # so that these need not be read
    - "Normal termination (return value {exit_code:int})"
    - '"ReturnValue": {exit_code:int}'
    - '"ReturnValue"><i>{exit_code:int}</i>'
  examples:
    - '  "ReturnValue": 3,'
    - '    <a n="ReturnValue"><i>3</i></a>'
    - "Normal termination (return value 3)"
    - line: "Normal termination (return value 0)"
      fields: {exit_code: 0}

- id: job.killed
  title: Ended by a signal
  category: job
  severity: warning
  meaning: The job's program crashed or was killed.
  daemon: joblog
  marks: [job-step]
  match:
    - "Abnormal termination (signal {signal:int})"
    - '"TerminatedBySignal": {signal:int}'
    - '"TerminatedBySignal"><i>{signal:int}</i>'
  examples:
    - '  "TerminatedBySignal": 11,'
    - '    <a n="TerminatedBySignal"><i>11</i></a>'
    - line: "Abnormal termination (signal 11)"
      fields: {signal: 11}

- id: job.size-updated
  title: Memory use updated
  category: job
  severity: info
  meaning: A routine report of the job's size in memory, in KiB.
  quiet: true
  daemon: joblog
  match:
    - "^Image size of job updated: {size:int}"
    - "<s>JobImageSizeEvent</s>"
    - '"JobImageSizeEvent"'
  examples:
    - line: "Image size of job updated: 52400"
      fields: {size: 52400}
    - line: '<a n="MyType"><s>JobImageSizeEvent</s></a>'
    - line: '"MyType": "JobImageSizeEvent"'

- id: job.shadow-exception
  title: Shadow failed
  category: job
  severity: error
  meaning: The shadow met a fatal error, which the next line gives. The job goes back to the queue.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Shadow exception!"
    - "<s>ShadowExceptionEvent</s>"
    - '"ShadowExceptionEvent"'
  examples:
    - line: "Shadow exception!"
    - line: '<a n="MyType"><s>ShadowExceptionEvent</s></a>'
    - line: '"MyType": "ShadowExceptionEvent"'

- id: job.aborted
  title: Removed
  category: job
  severity: info
  meaning: The job was taken out of the queue by a user or by a policy.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Job was aborted"
    - "<s>JobAbortedEvent</s>"
    - '"JobAbortedEvent"'
  examples:
    - line: "Job was aborted."
    - line: '<a n="MyType"><s>JobAbortedEvent</s></a>'
    - line: '"MyType": "JobAbortedEvent"'

- id: job.suspended
  title: Suspended
  category: job
  severity: info
  meaning: The execute host paused the job, usually because its owner is using it.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Job was suspended."
    - "<s>JobSuspendedEvent</s>"
    - '"JobSuspendedEvent"'
  examples:
    - line: "Job was suspended."
    - line: '<a n="MyType"><s>JobSuspendedEvent</s></a>'
    - line: '"MyType": "JobSuspendedEvent"'

- id: job.unsuspended
  title: Resumed
  category: job
  severity: info
  meaning: The paused job runs again.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Job was unsuspended."
    - "<s>JobUnsuspendedEvent</s>"
    - '"JobUnsuspendedEvent"'
  examples:
    - line: "Job was unsuspended."
    - line: '<a n="MyType"><s>JobUnsuspendedEvent</s></a>'
    - line: '"MyType": "JobUnsuspendedEvent"'

- id: job.held
  title: Put on hold
  category: job
  severity: error
  meaning: The job was put on hold, for the reason on the next line. It will not run until it is released.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Job was held."
    - "<s>JobHeldEvent</s>"
    - '"JobHeldEvent"'
  examples:
    - line: "Job was held."
    - line: '<a n="MyType"><s>JobHeldEvent</s></a>'
    - line: '"MyType": "JobHeldEvent"'

- id: job.hold-code
  title: Reason code
  category: job
  severity: info
  meaning: The kind of reason for a hold or an error. The subcode is often the operating system's error number.
  quiet: true
  match:
    - "^Code {hold_code:int} Subcode {subcode:int}"
    - '"HoldReasonCode": {hold_code:int}'
    - '"HoldReasonCode"><i>{hold_code:int}</i>'
  examples:
    - line: "Code 13 Subcode 2"
      fields: {hold_code: 13, subcode: 2}
    - line: '"HoldReasonCode": 13'
      fields: {hold_code: 13}
    - line: '"HoldReasonCode"><i>13</i>'
      fields: {hold_code: 13}

- id: job.released
  title: Released
  category: job
  severity: info
  meaning: The job left the hold state and may run again.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Job was released."
    - "<s>JobReleasedEvent</s>"
    - '"JobReleasedEvent"'
  examples:
    - line: "Job was released."
    - line: '<a n="MyType"><s>JobReleasedEvent</s></a>'
    - line: '"MyType": "JobReleasedEvent"'

- id: job.remote-error-event
  title: Error on the execute host
  category: job
  severity: error
  meaning: The execute host reported a problem with the job.
  daemon: joblog
  marks: [job-step]
  match:
    - "<s>RemoteErrorEvent</s>"
    - '"RemoteErrorEvent"'
  examples:
    - line: '<a n="MyType"><s>RemoteErrorEvent</s></a>'
    - line: '"MyType": "RemoteErrorEvent"'

- id: job.disconnected
  title: Disconnected
  category: job
  severity: warning
  meaning: The submit host lost contact with the running job, and tries to reconnect.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Job disconnected, attempting to reconnect"
    - "^Job disconnected, can not reconnect"
    - "<s>JobDisconnectedEvent</s>"
    - '"JobDisconnectedEvent"'
  examples:
    - line: "Job disconnected, attempting to reconnect"
    - line: "Job disconnected, can not reconnect"
    - line: '<a n="MyType"><s>JobDisconnectedEvent</s></a>'
    - line: '"MyType": "JobDisconnectedEvent"'

- id: job.disconnect-reason
  title: Reason for the disconnect
  category: job
  severity: info
  meaning: >-
    What ended the contact with the job: a broken connection, or a restart on the submit host.
  quiet: true
  daemon: joblog
  match:
    - text: "Socket between submit and execute hosts closed unexpectedly"
      fields: {reason: "connection closed"}
    - text: "Local schedd and job shadow died, schedd now running again"
      fields: {reason: "schedd restarted"}
  examples:
    - line: "Socket between submit and execute hosts closed unexpectedly"
      fields: {reason: "connection closed"}
    - line: "Local schedd and job shadow died, schedd now running again"
      fields: {reason: "schedd restarted"}

- id: job.reconnect-target
  title: Slot to reconnect to
  category: job
  severity: info
  meaning: The slot on which the disconnected job was running.
  quiet: true
  daemon: joblog
  marks: [named-address]
  match:
    - "^Trying to reconnect to {name:word} <{peer}>$"
  examples:
    - line: "Trying to reconnect to slot1@exec1.example.org <192.0.2.21:9618>"
      fields: {name: "slot1@exec1.example.org", peer: "192.0.2.21:9618"}

- id: job.reconnected
  title: Reconnected
  category: job
  severity: info
  meaning: Contact with the job is back, and no work was lost.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Job reconnected to {name:word}"
    - "<s>JobReconnectedEvent</s>"
    - '"JobReconnectedEvent"'
  examples:
    - line: "Job reconnected to slot1@exec1.example.org"
      fields: {name: "slot1@exec1.example.org"}
    - line: '<a n="MyType"><s>JobReconnectedEvent</s></a>'
    - line: '"MyType": "JobReconnectedEvent"'

- id: job.reconnect-failed
  title: Reconnect failed
  category: job
  severity: error
  meaning: Contact with the job could not be restored, for the reason on the next line. The job starts over.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Job reconnection failed"
    - "<s>JobReconnectFailedEvent</s>"
    - '"JobReconnectFailedEvent"'
  examples:
    - line: "Job reconnection failed"
    - line: '<a n="MyType"><s>JobReconnectFailedEvent</s></a>'
    - line: '"MyType": "JobReconnectFailedEvent"'

- id: job.not-found
  title: Job gone from the slot
  category: job
  severity: error
  meaning: The execute host answered and no longer has the job, so its starter has ended.
  generic: true
  match:
    - "Job not found at execution machine"
  examples:
    - line: "Job not found at execution machine"

- id: job.disconnected-too-long
  title: Disconnected too long
  category: job
  severity: error
  meaning: There was no contact with the job for longer than its lease.
  generic: true
  match:
    - "Job disconnected too long: JobLeaseDuration ({duration:int} seconds) expired"
  examples:
    - line: "Job disconnected too long: JobLeaseDuration (2400 seconds) expired"
      fields: {duration: 2400}

- id: job.rescheduled
  title: Back in the queue
  category: job
  severity: warning
  meaning: The run on this slot is lost, and the job waits for a new one.
  daemon: joblog
  match:
    - "Can not reconnect to {name:word}, rescheduling job"
  examples:
    - line: "Can not reconnect to slot1@exec1.example.org, rescheduling job"
      fields: {name: "slot1@exec1.example.org"}

- id: job.transfer
  title: File transfer
  category: job
  severity: info
  meaning: The copying of the job's input or output files began or ended.
  quiet: true
  daemon: joblog
  marks: [job-step]
  match:
    - "^{phase:Started|Finished} transferring {direction:input|output} files"
    - "<s>FileTransferEvent</s>"
    - '"FileTransferEvent"'
  examples:
    - line: "Started transferring input files"
      fields: {phase: "Started", direction: "input"}
    - line: '<a n="MyType"><s>FileTransferEvent</s></a>'
    - line: '"MyType": "FileTransferEvent"'

- id: job.grid-submitted
  title: Sent to a remote system
  category: job
  severity: info
  meaning: The job was handed to another batch system or pool.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Job submitted to grid resource"
    - "<s>GridSubmitEvent</s>"
    - '"GridSubmitEvent"'
  examples:
    - line: "Job submitted to grid resource"
    - line: '<a n="MyType"><s>GridSubmitEvent</s></a>'
    - line: '"MyType": "GridSubmitEvent"'

- id: job.grid-down
  title: Remote system unreachable
  category: job
  severity: warning
  meaning: The remote system that should run the job does not answer.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Detected Down Grid Resource"
    - "<s>GridResourceDownEvent</s>"
    - '"GridResourceDownEvent"'
  examples:
    - line: "Detected Down Grid Resource"
    - line: '<a n="MyType"><s>GridResourceDownEvent</s></a>'
    - line: '"MyType": "GridResourceDownEvent"'

- id: job.grid-up
  title: Remote system back
  category: job
  severity: info
  meaning: The remote system answers again.
  daemon: joblog
  marks: [job-step]
  match:
    - "^Grid Resource Back Up"
    - "<s>GridResourceUpEvent</s>"
    - '"GridResourceUpEvent"'
  examples:
    - line: "Grid Resource Back Up"
    - line: '<a n="MyType"><s>GridResourceUpEvent</s></a>'
    - line: '"MyType": "GridResourceUpEvent"'

- id: job.post-script-ended
  title: POST script ended
  category: job
  severity: info
  meaning: The script that DAGMan runs after this job has ended.
  daemon: joblog
  marks: [job-step]
  match:
    - "^POST Script terminated."
    - "<s>PostScriptTerminatedEvent</s>"
    - '"PostScriptTerminatedEvent"'
  examples:
    - line: "POST Script terminated."
    - line: '<a n="MyType"><s>PostScriptTerminatedEvent</s></a>'
    - line: '"MyType": "PostScriptTerminatedEvent"'
