# Connections that fail, and the signs that they work. None of these is a cause by itself.

- id: connect.failed
  title: Could not connect
  category: network
  severity: error
  meaning: >-
    A connection to another daemon could not be opened. Refused means that the host answered and nothing listens on
    that port; a time-out means that nothing answered.
  match:
    - text: "attempt to connect to {peer} failed: timed out after {timeout:int} seconds"
      fields: {reason: "timed out"}
    - "attempt to connect to {peer} failed: {reason} ({_:word} errno = {errno:int})"
    - text: "attempt to connect to {peer} failed: {_:word} errno = {errno:int} connection refused"
      platform: windows
      fields: {reason: "Connection refused"}
    - text: "attempt to connect to {peer} failed: {_:word} errno = {errno:int} no route to host"
      platform: windows
      fields: {reason: "No route to host"}
    - text: "attempt to connect to {peer} failed: {_:word} errno = {errno:int} host down"
      platform: windows
      fields: {reason: "Host is down"}
    - text: "attempt to connect to {peer} failed: {_:word} errno = 10060"
      platform: windows
      fields: {errno: 10060, reason: "Connection timed out"}
    - text: "attempt to connect to {peer} failed: {_:word} errno = {errno:int}"
      platform: windows
      fields: {reason: "Winsock error"}
    - "attempt to connect to {peer} failed: {reason}."
    - text: "attempt to connect to {peer} failed"
      fields: {reason: "not given"}
  examples:
    - line: "attempt to connect to <192.0.2.10:9618> failed: timed out after 20 seconds"
      fields: {peer: "<192.0.2.10:9618>", timeout: 20, reason: "timed out"}
    - line: "attempt to connect to <192.0.2.10:9618> failed: Connection refused (connect errno = 111)"
      fields: {peer: "<192.0.2.10:9618>", reason: "Connection refused", errno: 111}
    - line: "attempt to connect to <192.0.2.10:9618> failed: connect errno = 10061 connection refused"
      fields: {peer: "<192.0.2.10:9618>", errno: 10061, reason: "Connection refused"}
    - line: "attempt to connect to <192.0.2.10:9618> failed: connect errno = 10065 no route to host"
      fields: {peer: "<192.0.2.10:9618>", errno: 10065, reason: "No route to host"}
    - line: "attempt to connect to <192.0.2.10:9618> failed: connect errno = 10064 host down"
      fields: {peer: "<192.0.2.10:9618>", errno: 10064, reason: "Host is down"}
    - line: "attempt to connect to <192.0.2.10:9618> failed: connect errno = 10060"
      fields: {peer: "<192.0.2.10:9618>", errno: 10060, reason: "Connection timed out"}
    - line: "attempt to connect to <192.0.2.10:9618> failed: connect errno = 10051"
      fields: {peer: "<192.0.2.10:9618>", errno: 10051, reason: "Winsock error"}
    - line: "attempt to connect to <192.0.2.10:9618> failed: Failed to set timeout."
      fields: {peer: "<192.0.2.10:9618>", reason: "Failed to set timeout"}
    - line: "attempt to connect to <192.0.2.10:9618> failed."
      fields: {peer: "<192.0.2.10:9618>", reason: "not given"}

- id: connect.gave-up
  title: Connection not made
  category: network
  severity: error
  meaning: >-
    A daemon or tool could not reach this address. It is a network problem or a stopped daemon, even where the text
    mentions SECMAN.
  generic: true
  match:
    - "CEDAR:6001:Failed to connect to {peer:word}|"
    - "CEDAR:6001:Failed to connect to {peer}"
    - "SECMAN:2003:TCP connection to {peer} failed"
    - "SECMAN:2003:TCP auth connection to {peer} failed"
    - "^Failed to connect to <{peer}>"
  examples:
    - line: "CEDAR:6001:Failed to connect to <192.0.2.10:9618>|SECMAN:2003:gave up"
      fields: {peer: "<192.0.2.10:9618>"}
    - line: "CEDAR:6001:Failed to connect to <192.0.2.10:9618>"
      fields: {peer: "<192.0.2.10:9618>"}
    - line: "SECMAN:2003:TCP connection to collector cm.example.org failed"
      fields: {peer: "collector cm.example.org"}
    - line: "SECMAN:2003:TCP auth connection to <192.0.2.10:9618> failed"
      fields: {peer: "<192.0.2.10:9618>"}
    - line: "Failed to connect to <192.0.2.10:9618>"
      fields: {peer: "192.0.2.10:9618"}

- id: socket.read-failed
  title: Connection broke
  category: network
  severity: warning
  meaning: >-
    The other end vanished while this daemon was reading from it. The reason is usually in the other daemon's log.
  match:
    - text: "condor_read(): recv() returned {_:int}, errno = 10054, assuming failure reading {bytes:int} bytes from {peer}.$"
      versions: "< 7.4"
      platform: windows
      fields: {errno: 10054}
    - text: "condor_read(): recv() returned {_:int}, errno = 104, assuming failure reading {bytes:int} bytes from {peer}.$"
      versions: "< 7.4"
      platform: linux
      fields: {errno: 104}
    - text: "condor_read(): recv() returned {_:int}, errno = {errno:int}, assuming failure reading {bytes:int} bytes from {peer}.$"
      versions: "< 7.4"
    - text: "condor_read() failed: recv(fd={_:int}) returned {_:int}, errno = {errno:int} , reading {bytes:int} bytes from {peer}.$"
      versions: ">= 7.6"
      platform: windows
    - text: "condor_read() failed: recv(fd={_:int}) returned {_:int}, errno = {errno:int} {reason}, reading {bytes:int} bytes from {peer}.$"
      versions: ">= 7.6"
    - text: "condor_read() failed: recv() returned {_:int}, errno = {errno:int}{_}, reading {bytes:int} bytes from {peer}.$"
      versions: ">= 7.3"
    - text: "condor_read() failed: recv() {bytes:int} bytes from {peer} returned {_:int}, timeout={_:int}, errno={errno:int}"
      versions: ">= 7.9"
    - text: "condor_read(): Socket closed abnormally when trying to read {bytes:int} bytes from {peer} in non-blocking mode, errno={errno:int}"
      versions: ">= 8.2"
    - text: "condor_read(): Socket closed abnormally when trying to read {bytes:int} bytes from {peer}, errno={errno:int}"
      versions: ">= 8.2"
    - text: "condor_read(): recv() returned {_:int}, errno = {errno:int}, assuming failure"
      versions: "< 7.8"
  examples:
    - line: "condor_read(): recv() returned -1, errno = 10054, assuming failure reading 5 bytes from <192.0.2.21:1047>."
      fields: {bytes: 5, peer: "<192.0.2.21:1047>", errno: 10054}
    - line: "condor_read(): recv() returned -1, errno = 104, assuming failure reading 5 bytes from <192.0.2.21:1047>."
      fields: {bytes: 5, peer: "<192.0.2.21:1047>", errno: 104}
    - line: "condor_read(): recv() returned -1, errno = 110, assuming failure reading 5 bytes from <192.0.2.21:1047>."
      fields: {errno: 110, bytes: 5, peer: "<192.0.2.21:1047>"}
    - line: "condor_read() failed: recv(fd=612) returned -1, errno = 10054 , reading 5 bytes from startd slot1@exec1.example.org."
      fields: {errno: 10054, bytes: 5, peer: "startd slot1@exec1.example.org"}
    - line: "condor_read() failed: recv(fd=9) returned -1, errno = 104 Connection reset by peer, reading 5 bytes from <192.0.2.21:40022>."
      fields: {errno: 104, reason: "Connection reset by peer", bytes: 5, peer: "<192.0.2.21:40022>"}
    - line: "condor_read() failed: recv() returned -1, errno = 104 Connection reset by peer, reading 5 bytes from <192.0.2.21:40022>."
      fields: {errno: 104, bytes: 5, peer: "<192.0.2.21:40022>"}
    - line: "condor_read() failed: recv() 5 bytes from collector cm.example.org returned -1, timeout=20, errno=104 Connection reset by peer."
      fields: {bytes: 5, peer: "collector cm.example.org", errno: 104}
    - line: "condor_read(): Socket closed abnormally when trying to read 5 bytes from <192.0.2.21:40022> in non-blocking mode, errno=104"
      fields: {bytes: 5, peer: "<192.0.2.21:40022>", errno: 104}
    - line: "condor_read(): Socket closed abnormally when trying to read 5 bytes from startd slot1@exec1.example.org, errno=110 Connection timed out"
      fields: {bytes: 5, peer: "startd slot1@exec1.example.org", errno: 110}
    - line: "condor_read(): recv() returned -1, errno = 10054, assuming failure."
      fields: {errno: 10054}

- id: socket.read-timeout
  title: No answer in time
  category: network
  severity: warning
  meaning: >-
    The connection was open, but the other end sent nothing in time. It is busy or stuck, or the path between the two
    has failed.
  match:
    - "condor_read(): timeout reading {bytes:int} bytes from {peer}.$"
    - text: "condor_read(): UNEXPECTED read timeout after {_:int}s during non-blocking read from {peer} (desired"
      versions: ">= 7.3"
    - text: "condor_read(): read timeout during blocking read from {peer}"
      versions: ">= 7.3"
    - "condor_read(): timeout reading buffer"
  examples:
    - line: "condor_read(): timeout reading 5 bytes from <192.0.2.21:9618>."
      fields: {bytes: 5, peer: "<192.0.2.21:9618>"}
    - line: "condor_read(): UNEXPECTED read timeout after 0s during non-blocking read from startd slot1@exec1.example.org (desired timeout=300s)"
      fields: {peer: "startd slot1@exec1.example.org"}
    - line: "condor_read(): read timeout during blocking read from <192.0.2.21:9618>"
      fields: {peer: "<192.0.2.21:9618>"}
    - line: "condor_read(): timeout reading buffer"

- id: socket.write-failed
  title: Could not send
  category: network
  severity: warning
  meaning: >-
    This daemon wrote to a connection that the other end had closed or lost. Repeats with the same fd number are one
    broken connection, not several.
  match:
    - text: "condor_write(): Socket closed when trying to write {bytes:int} bytes to {peer}, fd is {fd:int}, errno=10054"
      platform: windows
      fields: {errno: 10054}
    - "condor_write(): Socket closed when trying to write {bytes:int} bytes to {peer}, fd is {fd:int}, errno={errno:int}"
    - "condor_write(): Socket closed when trying to write {bytes:int} bytes to {peer}, fd is {fd:int}"
    - text: "condor_write() failed: send() {bytes:int} bytes to {peer} returned {_:int}, timeout={_:int}, errno={errno:int}"
      versions: ">= 7.3"
    - text: "condor_write(): send() {bytes:int} bytes to {peer} returned {_:int}, timeout={_:int}, errno={errno:int}"
      versions: "< 7.8"
    - "condor_write(): Socket closed when trying to write buffer"
  examples:
    - line: "condor_write(): Socket closed when trying to write 220 bytes to <192.0.2.11:4410>, fd is 1204, errno=10054"
      fields: {bytes: 220, peer: "<192.0.2.11:4410>", fd: 1204, errno: 10054}
    - line: "condor_write(): Socket closed when trying to write 220 bytes to <192.0.2.11:4410>, fd is 1204, errno=104"
      fields: {bytes: 220, peer: "<192.0.2.11:4410>", fd: 1204, errno: 104}
    - line: "condor_write(): Socket closed when trying to write 2100 bytes to collector cm.example.org, fd is 10"
      fields: {bytes: 2100, peer: "collector cm.example.org", fd: 10}
    - line: "condor_write() failed: send() 13 bytes to <192.0.2.11:4410> returned -1, timeout=20, errno=32 Broken pipe."
      fields: {bytes: 13, peer: "<192.0.2.11:4410>", errno: 32}
    - line: "condor_write(): send() 13 bytes to <192.0.2.11:4410> returned -1, timeout=20, errno=32.  Assuming failure."
      fields: {bytes: 13, peer: "<192.0.2.11:4410>", errno: 32}
    - line: "condor_write(): Socket closed when trying to write buffer"

- id: socket.write-timeout
  title: Sending timed out
  category: network
  severity: warning
  meaning: The other end took no data in time. It is busy or stuck, or the path between the two has failed.
  match:
    - "condor_write(): timed out writing {bytes:int} bytes to {peer}"
  examples:
    - line: "condor_write(): timed out writing 4096 bytes to collector cm.example.org"
      fields: {bytes: 4096, peer: "collector cm.example.org"}

- id: socket.closed
  title: Connection closed
  category: network
  severity: info
  meaning: The other end closed the connection in order.
  harmless: >-
    Connections end this way all the time. It matters only when the next lines say that something was left unfinished.
  quiet: true
  match:
    - text: "condor_read(): Socket closed when trying to read {bytes:int} bytes from {peer} in non-blocking mode"
      versions: ">= 7.9"
    - "condor_read(): Socket closed when trying to read {bytes:int} bytes from {peer}"
    - text: "condor_read(): Socket closed when trying to read 5 byte packet header from {peer}"
      versions: ">= 23"
    - "condor_read(): Socket closed when trying to read buffer"
  examples:
    - line: "condor_read(): Socket closed when trying to read 5 bytes from <192.0.2.21:40022> in non-blocking mode"
      fields: {bytes: 5, peer: "<192.0.2.21:40022>"}
    - line: "condor_read(): Socket closed when trying to read 5 bytes from <192.0.2.21:40022>"
      fields: {bytes: 5, peer: "<192.0.2.21:40022>"}
    - line: "condor_read(): Socket closed when trying to read 5 byte packet header from <192.0.2.21:40022>"
      fields: {peer: "<192.0.2.21:40022>"}
    - line: "condor_read(): Socket closed when trying to read buffer"

- id: socket.udp-send-failed
  title: UDP message not sent
  category: network
  severity: error
  meaning: >-
    This host's own network layer refused to send a UDP message. On Windows the error number shown is not the real
    one.
  match:
    - "SafeMsg: sending small msg failed. errno: {errno:int}"
    - "SafeMsg: sending last packet failed. errno: {errno:int}"
    - "sendMsg:sendto failed - errno: {errno:int}"
  examples:
    - line: "SafeMsg: sending small msg failed. errno: 101"
      fields: {errno: 101}
    - line: "SafeMsg: sending last packet failed. errno: 105"
      fields: {errno: 105}
    - line: "sendMsg:sendto failed - errno: 90"
      fields: {errno: 90}

- id: message.send-failed
  title: Message not delivered
  category: network
  severity: warning
  meaning: A command for another daemon did not get through. The text after the colon, or the line before, says why.
  generic: true
  match:
    - "Failed to send {action:RESCHEDULE|REQUEST_CLAIM|RELEASE_CLAIM|ALIVE|MATCH_INFO|DC_INVALIDATE_KEY|DC_RAISESIGNAL|DC_SET_READY} to {peer}: {reason}"
  examples:
    - line: "Failed to send RESCHEDULE to negotiator cm.example.org: CEDAR:6002:failed to send EOM"
      fields: {action: "RESCHEDULE", peer: "negotiator cm.example.org", reason: "CEDAR:6002:failed to send EOM"}

# Advertising to the collector.

- id: update.failed
  title: Update not sent
  category: network
  severity: error
  meaning: >-
    The daemon could not send its ad to the collector. If this goes on for 15 minutes, the daemon drops out of
    condor_status.
  match:
    - "Failed to start non-blocking update to {peer}.$"
    - "Failed to send non-blocking update to {peer}.$"
    - "Failed to send update to {peer}.$"
    - "Can't send UPDATE_{_:word}_AD to collector {peer}: {reason}"
    - "Failed to send {transport:UDP|TCP} update command to collector"
    - "Unable to send UPDATE_{_:word}_AD to all configured collectors"
    - "Collector update failed; will try to get a token request"
  examples:
    - line: "Failed to start non-blocking update to <192.0.2.10:9618>."
      fields: {peer: "<192.0.2.10:9618>"}
    - line: "Failed to send non-blocking update to <192.0.2.10:9618>."
      fields: {peer: "<192.0.2.10:9618>"}
    - line: "Failed to send update to collector cm.example.org."
      fields: {peer: "collector cm.example.org"}
    - line: "Can't send UPDATE_MASTER_AD to collector cm.example.org: Failed to connect"
      fields: {peer: "cm.example.org", reason: "Failed to connect"}
    - line: "Failed to send TCP update command to collector"
      fields: {transport: "TCP"}
    - line: "Unable to send UPDATE_COLLECTOR_AD to all configured collectors"
    - line: "Collector update failed; will try to get a token request"

- id: update.sent
  title: Update being sent
  category: network
  severity: info
  meaning: The daemon is sending its ad to the collector. Over UDP it never learns whether the ad arrived.
  quiet: true
  match:
    - "Attempting to send update via {transport:UDP|TCP} to collector {name:word} {peer:word}"
    - "Attempting to send update via {transport:UDP|TCP} to collector {peer}"
  examples:
    - line: "Attempting to send update via UDP to collector cm.example.org <192.0.2.10:9618>"
      fields: {transport: "UDP", name: "cm.example.org", peer: "<192.0.2.10:9618>"}
    - line: "Attempting to send update via TCP to collector cm.example.org"
      fields: {transport: "TCP", peer: "cm.example.org"}

- id: update.first-sent
  title: First update sent
  category: network
  severity: info
  meaning: The startd has sent its first ads to the collector.
  quiet: true
  daemon: startd
  match:
    - "Initial update sent to collector(s)"
  examples:
    - line: "Initial update sent to collector(s)"

- id: collector.ad-inserted
  title: Ad added
  category: network
  severity: info
  meaning: The collector heard from a daemon or slot that it did not have on its list.
  daemon: collector
  match:
    - '^{type:word} : Inserting ** "< {name} , {address:word} >"'
    - '^{type:word} : Inserting ** "< {name} >"'
    - '^{type:word}: Inserting ** "< {name} , {address:word} >"'
    - '^{type:word}: Inserting ** "< {name} >"'
  examples:
    - line: 'StartdAd : Inserting ** "< slot1@exec1.example.org , 192.0.2.21 >"'
      fields: {type: "StartdAd", name: "slot1@exec1.example.org", address: "192.0.2.21"}
    - line: 'MasterAd : Inserting ** "< exec1.example.org >"'
      fields: {type: "MasterAd", name: "exec1.example.org"}
    - line: 'StartdPvtAd: Inserting ** "< slot1@exec1.example.org , 192.0.2.21 >"'
      fields: {type: "StartdPvtAd", name: "slot1@exec1.example.org", address: "192.0.2.21"}
    - line: 'MachineSlotAd: Inserting ** "< slot1@exec1.example.org >"'
      fields: {type: "MachineSlotAd", name: "slot1@exec1.example.org"}

- id: collector.ad-updated
  title: Ad refreshed
  category: network
  severity: info
  meaning: The collector heard again from a daemon or slot on its list.
  quiet: true
  daemon: collector
  match:
    - '^{type:word} : Updating ... "< {name} , {address:word} >"'
    - '^{type:word} : Updating ... "< {name} >"'
    - '^{type:word}: Updating ... "< {name} , {address:word} >"'
    - '^{type:word}: Updating ... "< {name} >"'
  examples:
    - line: 'StartdAd : Updating ... "< slot1@exec1.example.org , 192.0.2.21 >"'
      fields: {type: "StartdAd", name: "slot1@exec1.example.org", address: "192.0.2.21"}
    - line: 'ScheddAd : Updating ... "< submit.example.org >"'
      fields: {type: "ScheddAd", name: "submit.example.org"}
    - line: 'StartdPvtAd: Updating ... "< slot1@exec1.example.org , 192.0.2.21 >"'
      fields: {type: "StartdPvtAd", name: "slot1@exec1.example.org", address: "192.0.2.21"}
    - line: 'MachineSlotAd: Updating ... "< slot1@exec1.example.org >"'
      fields: {type: "MachineSlotAd", name: "slot1@exec1.example.org"}

- id: collector.ad-expired
  title: Silent daemon dropped
  category: network
  severity: warning
  meaning: >-
    The collector heard nothing from this daemon or slot for too long and took it off its list. That is expected of a
    host that was switched off; if the host is up, its updates are not arriving.
  daemon: collector
  match:
    - '**** Removing stale ad: "< {name} , {address:word} >"'
    - '**** Removing stale ad: "< {name} >"'
  examples:
    - line: '**** Removing stale ad: "< slot1@exec1.example.org , 192.0.2.21 >"'
      fields: {name: "slot1@exec1.example.org", address: "192.0.2.21"}
    - line: '**** Removing stale ad: "< submit.example.org >"'
      fields: {name: "submit.example.org"}

- id: collector.invalidation
  title: Ads withdrawn
  category: network
  severity: info
  meaning: A daemon asked the collector to take its ads off the list.
  harmless: >-
    Daemons do this when they stop in order, and a startd does it whenever a dynamic slot is used up. It matters only
    if the daemon was meant to stay up.
  quiet: true
  daemon: collector
  match:
    - "Got INVALIDATE_{type:word}_ADS"
    - "Got INVALIDATE_ADS_GENERIC"
    - "(Invalidated {count:int} ads)"
  examples:
    - line: "Got INVALIDATE_STARTD_ADS"
      fields: {type: "STARTD"}
    - line: "Got INVALIDATE_ADS_GENERIC"
    - line: "(Invalidated 1 ads)"
      fields: {count: 1}

- id: collector.ad-removed
  title: Ad removed on request
  category: network
  severity: info
  meaning: The collector took this ad off its list because its daemon asked.
  harmless: The slot or daemon left in order. It matters only if it was meant to stay up.
  quiet: true
  daemon: collector
  match:
    - '**** Removed({_:int}) ad(s): "< {name} , {address:word} >"'
    - '**** Removed({_:int}) ad(s): "< {name} >"'
    - '**** Removed({_:int}) {type:word} ad(s): "< {name} >"'
    - '**** Invalidating ad: "< {name} >"'
  examples:
    - line: '**** Removed(1) ad(s): "< slot1_1@exec1.example.org , 192.0.2.21 >"'
      fields: {name: "slot1_1@exec1.example.org", address: "192.0.2.21"}
    - line: '**** Removed(1) ad(s): "< exec1.example.org >"'
      fields: {name: "exec1.example.org"}
    - line: '**** Removed(1) Machine ad(s): "< slot1_1@exec1.example.org >"'
      fields: {type: "Machine", name: "slot1_1@exec1.example.org"}
    - line: '**** Invalidating ad: "< exec1.example.org >"'
      fields: {name: "exec1.example.org"}

# Negotiation.

- id: negotiator.cycle-started
  title: Negotiation cycle began
  category: job
  severity: info
  meaning: The negotiator began a round of matching idle jobs with slots.
  quiet: true
  daemon: negotiator
  match:
    - "- Started Negotiation Cycle -"
  examples:
    - line: "- Started Negotiation Cycle -"

- id: negotiator.cycle-finished
  title: Negotiation cycle ended
  category: job
  severity: info
  meaning: The negotiator finished a round of matching.
  quiet: true
  daemon: negotiator
  match:
    - "- Finished Negotiation Cycle -"
  examples:
    - line: "- Finished Negotiation Cycle -"

- id: negotiator.ads-fetched
  title: Ads fetched
  category: network
  severity: info
  meaning: The negotiator reached the collector, which knows this many users with jobs and this many slots.
  quiet: true
  daemon: negotiator
  match:
    - "Public ads include {submitters:int} submitter, {slots:int} startd"
  examples:
    - line: "Public ads include 2 submitter, 16 startd"
      fields: {submitters: 2, slots: 16}

- id: negotiator.fetch-failed
  title: Ads not fetched
  category: network
  severity: error
  meaning: >-
    The negotiator could not get the list of slots and users from the collector, so no job is matched in this round.
  daemon: negotiator
  match:
    - "Couldn't fetch ads: {reason}"
  examples:
    - line: "Couldn't fetch ads: communication error"
      fields: {reason: "communication error"}

- id: negotiator.negotiating
  title: Negotiating with a schedd
  category: job
  severity: info
  meaning: The negotiator is about to ask the schedd at this address for the user's idle jobs.
  quiet: true
  daemon: negotiator
  match:
    - "Negotiating with {user:word} at {peer:word}"
  examples:
    - line: "Negotiating with alice@example.org at <192.0.2.11:9618>"
      fields: {user: "alice@example.org", peer: "<192.0.2.11:9618>"}

- id: negotiator.submitter-skipped
  title: User skipped
  category: network
  severity: error
  meaning: The negotiator could not finish talking to a schedd, so this user's jobs wait for the next round.
  daemon: negotiator
  match:
    - "Error: Ignoring submitter for this cycle"
    - "Error: Ignoring schedd for this cycle"
  examples:
    - line: "Error: Ignoring submitter for this cycle"
    - line: "Error: Ignoring schedd for this cycle"

- id: schedd.negotiating
  title: Negotiator connected
  category: job
  severity: info
  meaning: The negotiator reached the schedd and is asking for this user's idle jobs.
  quiet: true
  daemon: schedd
  match:
    - "Negotiating for owner: {user:word}"
    - text: "Negotiating for Submitter: {user:word}"
      versions: ">= 24.1"
  examples:
    - line: "Negotiating for owner: alice@example.org"
      fields: {user: "alice@example.org"}
    - line: "Negotiating for Submitter: alice@example.org with (name=cm.example.org)"
      fields: {user: "alice@example.org"}

- id: schedd.negotiated
  title: Negotiation ended
  category: job
  severity: info
  meaning: The negotiator found slots for this many of the user's jobs.
  quiet: true
  daemon: schedd
  match:
    - text: "Finished negotiating for {user:word} in {pool}: {matched:int} matched, {rejected:int} rejected"
      versions: ">= 7.3"
  examples:
    - line: "Finished negotiating for alice in local pool: 3 matched, 1 rejected"
      fields: {user: "alice", pool: "local pool", matched: 3, rejected: 1}

- id: negotiator.schedd-unreachable
  title: Schedd not reached
  category: network
  severity: error
  meaning: >-
    The negotiator could not talk to the schedd at this address, so the user's jobs are not matched in this round.
  daemon: negotiator
  match:
    - "Failed to connect to {user:word} (<{peer}>)"
    - "Failed to send NEGOTIATE command to {user:word} (<{peer}>)"
    - "Failed to send {_:submitterName|scheddName}/eom to {user:word} (<{peer}>)"
    - "Failed to prefetch resource request lists for {user}(<{peer}>)"
    - "Error when prefetching from <{peer}>"
    - "Failed to get reply from schedd"
  examples:
    - line: "Failed to connect to alice@example.org (<192.0.2.11:9618>)"
      fields: {user: "alice@example.org", peer: "192.0.2.11:9618"}
    - line: "Failed to send NEGOTIATE command to alice@example.org (<192.0.2.11:9618>)"
      fields: {user: "alice@example.org", peer: "192.0.2.11:9618"}
    - line: "Failed to send submitterName/eom to alice@example.org (<192.0.2.11:9618>)"
      fields: {user: "alice@example.org", peer: "192.0.2.11:9618"}
    - line: "Failed to prefetch resource request lists for alice@example.org(<192.0.2.11:9618>)"
      fields: {user: "alice@example.org", peer: "192.0.2.11:9618"}
    - line: "Error when prefetching from <192.0.2.11:9618>"
      fields: {peer: "192.0.2.11:9618"}
    - line: "Failed to get reply from schedd"
