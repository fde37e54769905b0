# Reaching a daemon: the collector, the connection broker (CCB), the shared port, and callers that are not HTCondor.

- id: collector.not-contacted
  title: Collector not reached
  category: network
  severity: error
  meaning: A command got no answer from the collector on the central manager.
  match:
    - "contact the condor_collector on {peer:word}.$"
    - "contact the condor_collector on {peer:word}"
    - "t contact the condor_collector"
    - "Unable to locate a collector"
    - "Failed communication with collector"
  examples:
    - "Error: Couldn't contact the condor_collector on hub.example.org."
    - "Error: Couldn't contact the condor_collector on hub.example.org (<192.0.2.4:9618>)."
    - "Error: Couldn't contact the condor_collector on"
    - "condor_off, Unable to locate a collector"
    - "HTCondorIOError: Failed communication with collector."

- id: collector.query-failed
  title: Query failed
  category: network
  severity: error
  meaning: A command could not get its list from the collector. The next line says why.
  match:
    - "^Error: communication error"
    - "Could not fetch {_:word} ads"
  examples:
    - "Error: communication error"
    - "Error:  Could not fetch startd ads"

- id: collector.avoided
  title: Collector avoided
  category: network
  severity: warning
  meaning: This collector was slow to fail, so it is left alone for a while.
  match:
    - "Will avoid querying collector {peer:word}"
    - "Collector {peer:word} blacklisted; skipping"
    - "Skipping update to collector {peer} which has timed out in the past"
  examples:
    - "Will avoid querying collector hub.example.org <192.0.2.4:9618> for 3540s if an alternative succeeds."
    - "Collector hub.example.org blacklisted; skipping"
    - "Skipping update to collector hub.example.org which has timed out in the past"

- id: collector.updates-lost
  title: Updates lost
  category: network
  severity: info
  meaning: How many of a daemon's updates never reached the collector. A few are normal.
  quiet: true
  match:
    - "^UpdatesLost = {count:int}"
  examples:
    - "UpdatesLost = 52"

- id: collector.ad-without-address
  title: Ad has no address
  category: network
  severity: error
  meaning: A daemon reported in without an address at which it can be reached.
  match:
    - "Error: Neither 'MyAddress' nor"
  examples:
    - "ScheddAd Error: Neither 'MyAddress' nor 'ScheddIpAddr' found in ad"

- id: negotiator.startd-unreachable
  title: Match not delivered
  category: network
  severity: error
  meaning: The negotiator could not tell the execute machine about its match.
  match:
    - "to send MATCH_INFO to {peer}"
  examples:
    - "      Failed to initiate socket to send MATCH_INFO to slot1@node2.example.org"

- id: ccb.registered
  title: Registered with the broker
  category: network
  severity: info
  meaning: Others can now reach this daemon through the connection broker.
  match:
    - "CCBListener: registered with CCB server {peer:word}"
  examples:
    - "CCBListener: registered with CCB server hub.example.org as ccbid 192.0.2.4:9618#7"

- id: ccb.broker-lost
  title: Broker not reached
  category: network
  severity: error
  meaning: The daemon has no connection to its connection broker, which is usually the collector.
  match:
    - "connection to CCB server {peer:word} failed"
    - "failed to receive message from CCB server {peer:word}"
  examples:
    - "CCBListener: connection to CCB server hub.example.org failed; will try to reconnect in 60 seconds."
    - "CCBListener: failed to receive message from CCB server hub.example.org"

- id: ccb.broker-silent
  title: Broker fell silent
  category: network
  severity: warning
  meaning: The standing connection to the broker was lost without notice.
  match:
    - "no activity from CCB server in {seconds:int}s"
  examples:
    - "CCBListener: no activity from CCB server in 3601s; assuming connection is dead."

- id: ccb.both-private
  title: Both ends are private
  category: network
  severity: error
  meaning: The broker makes one end call the other, which fails if neither can be called.
  match:
    - "trying to connect to {peer} via CCB, but this appears to be"
    - "connection from one private network to another"
    - "does not support CCB streaming mode"
  examples:
    - "CCBClient: WARNING: trying to connect to startd node2 via CCB, but this appears to be a connection from one private network to another"
    - "connection from one private network to another"
    - "does not support CCB streaming mode"

- id: ccb.reversal-failed
  title: No call back
  category: network
  severity: error
  meaning: A daemon behind the broker was asked to call back, and no call arrived.
  match:
    - "no more CCB servers to try for requesting reversed connection to {peer};"
    - "no more CCB servers to try"
    - "deadline expired for reverse connection to {peer}"
    - "received failure message from CCB server"
    - "CCBListener: failed to create reversed connection"
    - "Failed to reverse connect to"
    - "because no daemon is currently registered with that id"
  examples:
    - "CCBClient: no more CCB servers to try for requesting reversed connection to startd node2; giving up."
    - "no more CCB servers to try"
    - "CCBClient: deadline expired for reverse connection to startd node2."
    - "received failure message from CCB server"
    - "CCBListener: failed to create reversed connection"
    - "Failed to reverse connect to"
    - "CCB: rejecting request from SCHEDD for ccbid 7 because no daemon is currently registered with that id"

- id: shared-port.pass-failed
  title: Connection not handed over
  category: network
  severity: warning
  meaning: The shared port could not hand a connection to the daemon that it was meant for. Just after a restart, callers still ask for the old daemon.
  match:
    - "SharedPortServer:{_}failed to connect to {target:word} as requested by {_} on {peer:word}: {reason}"
    - "SharedPortServer:{_}failed to connect {target:word} as requested by {_} on {peer:word}: {reason}"
    - "SharedPortServer:{_}failed to connect"
    - "SharedPortClient: failed to {_:connect|pass|send|receive} {reason}"
    - {text: "SharedPortClient: Failed to open named pipe", platform: windows}
    - {text: "SharedPortClient: Wait for named pipe", platform: windows}
  examples:
    - "SharedPortServer: failed to connect to schedd_81_a1b2 as requested by TOOL on <192.0.2.9:4410>: No such file or directory (err=2)"
    - "SharedPortServer: server was busy, failed to connect schedd_81_a1b2 as requested by TOOL on <192.0.2.9:4410>: primary (x): Connection refused (111)"
    - "SharedPortServer: server was busy, failed to connect"
    - "SharedPortClient: failed to connect to schedd_81_a1b2: No such file or directory"
    - "ERROR: SharedPortClient: Failed to open named pipe id 'collector' for sending socket: 2"
    - "ERROR: SharedPortClient: Wait for named pipe for sending socket timed out: 121"

- id: shared-port.endpoint-failed
  title: No socket for the shared port
  category: network
  severity: error
  meaning: The daemon could not make the local socket or pipe through which the shared port hands it connections.
  match:
    - "SharedPortEndpoint: failed to {_:bind|listen} {_:to|on} {path}: {reason}"
    - "SharedPortEndpoint: Failed to create shared port directory"
    - "SharedPortEndpoint: failed to recreate socket"
    - {text: "SharedPortEndpoint: Failed to create named pipe", platform: windows}
    - "Unable to determine an appropriate DAEMON_SOCKET_DIR"
    - "full listener socket name is too long"
    - "SharedPortClient: {_}socket name{_}is too long"
    - "Failed to start local listener (USE_SHARED_PORT=true)"
  examples:
    - "ERROR: SharedPortEndpoint: failed to bind to /srv/sock/schedd_81: Permission denied"
    - "SharedPortEndpoint: Failed to create shared port directory"
    - "SharedPortEndpoint: failed to recreate socket"
    - "SharedPortEndpoint: Failed to create named pipe"
    - "Unable to determine an appropriate DAEMON_SOCKET_DIR"
    - "full listener socket name is too long"
    - "ERROR: SharedPortClient: full socket name is too long: x"
    - "Failed to start local listener (USE_SHARED_PORT=true)"

- id: shared-port.needed
  title: Shared port not running
  category: network
  severity: fatal
  meaning: The daemon has no address, since the shared port daemon is not there to give it one.
  match:
    - "Unable to determine my own address, aborting rather than hang"
    - "make sure the shared port daemon is running first"
  examples:
    - "Unable to determine my own address, aborting rather than hang"
    - "make sure the shared port daemon is running first"

- id: packet.foreign
  title: Not HTCondor's protocol
  category: network
  severity: warning
  meaning: What arrived is not an HTCondor message. The daemon drops the connection and carries on.
  match:
    - "Incoming packet header unrecognized : {bytes}"
    - "Incoming packet header unrecognized"
    - "Incoming packet is too big"
    - "Incoming packet is larger than 1MB limit"
    - "Incoming packet improperly sized"
  examples:
    - "IO: Incoming packet header unrecognized : 16 03 01 02 00"
    - "Incoming packet header unrecognized"
    - "Incoming packet is too big"
    - "Incoming packet is larger than 1MB limit"
    - "Incoming packet improperly sized"

- id: shared-port.request-unread
  title: Caller said nothing usable
  category: network
  severity: info
  meaning: Something connected to the shared port and did not name a daemon.
  match:
    - "SharedPortServer: failed to receive request from {peer:word}.$"
  examples:
    - "SharedPortServer: failed to receive request from <203.0.113.9:5012>."
