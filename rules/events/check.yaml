# The lines of `condor-doctor check` (docs/checking.md). The results show a warning as a problem, with its meaning as why.
- id: check.report
  title: Check of a computer
  category: host
  severity: info
  daemon: tool
  quiet: true
  meaning: The lines that follow were measured on this host at one moment.
  match:
    - {text: "^CHECK: v1 Made on Windows at {made:word}.$", platform: windows}
    - {text: "^CHECK: v1 Made on Linux at {made:word}.$", platform: linux}
    - {text: "^CHECK: v1 Made on macOS at {made:word}.$", platform: macos}
  examples:
    - "CHECK: v1 Made on Windows at 2024-05-06T14:00:00+02:00."
    - "CHECK: v1 Made on Linux at 2024-05-06T14:00:00+02:00."
    - "CHECK: v1 Made on macOS at 2024-05-06T14:00:00+02:00."

- id: check.newer-format
  title: Check in a newer format
  category: host
  severity: error
  daemon: tool
  meaning: A newer Condor Doctor wrote this check, so none of it was read. Update Condor Doctor to use it.
  match: ["^CHECK: v{_:2|3|4|5|6|7|8|9} Made on "]
  examples: ["CHECK: v2 Made on Linux at 2034-05-06T14:00:00+02:00."]

- id: check.unknown
  title: Not checked
  category: host
  severity: info
  daemon: tool
  quiet: true
  meaning: This could not be measured, so it speaks neither for nor against anything.
  match:
    - "^CHECK: v1 {topic}: Could not check {what}: {why}"
  examples:
    - "CHECK: v1 Folders: Could not check the SPOOL folder: it is not set."

- id: check.configuration
  title: Configuration found
  category: config
  severity: info
  daemon: tool
  quiet: true
  meaning: Where HTCondor's configuration begins.
  match:
    - '^CHECK: v1 HTCondor: The configuration begins in "{root}".'
  examples:
    - 'CHECK: v1 HTCondor: The configuration begins in "/etc/condor/condor_config".'

- id: check.daemon-running
  title: Daemon running
  category: lifecycle
  severity: info
  daemon: tool
  quiet: true
  meaning: This daemon was running when the check was made.
  match:
    - "^CHECK: v1 Daemons: {subsystem:word} is running as {account} ({_}), using {cpu:int}% of a core and {memory:int} MB."
  examples:
    - "CHECK: v1 Daemons: SCHEDD is running as condor (process 812), using 3% of a core and 14 MB."

- id: check.master-missing
  title: HTCondor is not running
  category: lifecycle
  severity: warning
  daemon: tool
  quiet: true
  meaning: The master starts all other daemons, so without it this computer takes no part in the pool.
  match:
    - "^CHECK: v1 Daemons: HTCondor is not running: there is no condor_master process."
  examples:
    - "CHECK: v1 Daemons: HTCondor is not running: there is no condor_master process."

- id: check.masters-several
  title: Several masters
  category: lifecycle
  severity: warning
  daemon: tool
  quiet: true
  meaning: One is usual. More are right only if each has a configuration and folders of its own.
  match:
    - "^CHECK: v1 Daemons: {count:int} masters are running at once."
  examples:
    - "CHECK: v1 Daemons: 2 masters are running at once."

- id: check.daemon-missing
  title: Daemon not running
  category: lifecycle
  severity: warning
  daemon: tool
  quiet: true
  meaning: The configuration asks for this daemon. The MasterLog says whether it was switched off or keeps dying.
  match:
    - "^CHECK: v1 Daemons: {subsystem:word} is in DAEMON_LIST, but is not running."
  examples:
    - "CHECK: v1 Daemons: SCHEDD is in DAEMON_LIST, but is not running."

- id: check.service-running
  title: Service running
  category: lifecycle
  severity: info
  daemon: tool
  quiet: true
  meaning: Windows has started HTCondor's service.
  match:
    - "^CHECK: v1 Service: The condor service is running, and its start type is {start:word}.$"
  examples:
    - "CHECK: v1 Service: The condor service is running, and its start type is automatic."

- id: check.service-stopped
  title: Service not running
  category: lifecycle
  severity: warning
  daemon: tool
  quiet: true
  meaning: Start it as administrator with "net start condor". If it stops again, the MasterLog says why.
  match:
    - "^CHECK: v1 Service: The condor service is {state:stopped|paused|start_pending|stop_pending|pause_pending|continue_pending}, and its start type is {start:word}.$"
  examples:
    - "CHECK: v1 Service: The condor service is stopped, and its start type is disabled."

- id: check.service-manual
  title: Service not started at boot
  category: lifecycle
  severity: warning
  daemon: tool
  quiet: true
  meaning: HTCondor will not start when Windows does. "sc config condor start= auto" changes that.
  match:
    - "^CHECK: v1 Service: The condor service is running, and its start type is {start:manual|disabled}.$"
  examples:
    - "CHECK: v1 Service: The condor service is running, and its start type is manual."

- id: check.service-missing
  title: No service
  category: lifecycle
  severity: warning
  daemon: tool
  quiet: true
  meaning: On Windows, HTCondor must be installed as a service. Its installer does that.
  match:
    - "^CHECK: v1 Service: There is no service named condor."
  examples:
    - "CHECK: v1 Service: There is no service named condor."

- id: check.service-account
  title: The service's account
  category: security
  severity: info
  daemon: tool
  quiet: true
  meaning: The account under which Windows starts HTCondor.
  match:
    - "^CHECK: v1 Service: The condor service logs on as {account}.$"
  examples:
    - "CHECK: v1 Service: The condor service logs on as LocalSystem."

- id: check.adapter
  title: Adapter
  category: network
  severity: info
  daemon: tool
  quiet: true
  meaning: One of the computer's network adapters, with one of its addresses.
  match:
    - '^CHECK: v1 Adapters: "{adapter}"{_} is {state:up|down}, with the {_}address {address:word}.$'
    - '^CHECK: v1 Adapters: "{adapter}"{_} is {state:up|down}, with no address.'
  examples:
    - 'CHECK: v1 Adapters: "Ethernet" (Gigabit Connection) is up, with the address 192.0.2.4.'
    - 'CHECK: v1 Adapters: "eth1" is down, with no address.'

# The title of a check.mark event is shown beside the line. The marks also fit where an address is traced to its adapter.
- id: check.mark.virtual
  title: virtual
  category: network
  severity: info
  daemon: tool
  quiet: true
  generic: true
  meaning: Software for virtual machines or containers added this adapter. Other machines can seldom reach it.
  match:
    - '^CHECK: v1 {_:Adapters|Address}: {_}"{_}{_:VMware|VMnet|VirtualBox|Host-Only|vEthernet (Default|vEthernet (WSL|vEthernet (nat|vEthernet (Docker|Npcap Loopback}'
    - '^CHECK: v1 {_:Adapters|Address}: {_}"{_:vmnet|vboxnet|virbr|docker|br-|podman|lxcbr|lxdbr|cni|veth}'
  examples:
    - 'CHECK: v1 Adapters: "Ethernet 2" (VMware Virtual Ethernet Adapter for VMnet8) is up, with the address 192.168.40.1.'
    - 'CHECK: v1 Address: HTCondor advertises 192.168.122.1, the address of "virbr0" (bridge).'

- id: check.mark.vpn
  title: VPN
  category: network
  severity: info
  daemon: tool
  quiet: true
  generic: true
  meaning: A VPN added this adapter. Only machines on that VPN can reach it.
  match:
    - '^CHECK: v1 {_:Adapters|Address}: {_}"{_}{_:VPN|vpn|TAP-|Wintun|WireGuard|wireguard|Hamachi|ZeroTier|Tailscale|AnyConnect|PANGP|Fortinet}'
    - '^CHECK: v1 {_:Adapters|Address}: {_}"{_:tun|utun|wg|zt|tailscale|cscotun}'
  examples:
    - 'CHECK: v1 Adapters: "Ethernet 3" (TAP-Windows Adapter V9) is up, with the address 10.8.0.6.'
    - 'CHECK: v1 Adapters: "tun0" is up, with the address 10.8.0.6.'

- id: check.mark.down
  title: down
  category: network
  severity: info
  daemon: tool
  quiet: true
  generic: true
  meaning: This adapter is switched off or has no cable.
  match:
    - '^CHECK: v1 Adapters: "{_} is down, with '
  examples:
    - 'CHECK: v1 Adapters: "eth1" is down, with no address.'

- id: check.mark.loopback
  title: loopback
  category: network
  severity: info
  daemon: tool
  quiet: true
  generic: true
  meaning: Only this computer itself can use this address.
  match:
    - '^CHECK: v1 Adapters: "{_}, with the loopback address '
  examples:
    - 'CHECK: v1 Adapters: "lo" is up, with the loopback address 127.0.0.1.'

- id: check.advertised
  title: Advertised address
  category: network
  severity: info
  daemon: tool
  quiet: true
  meaning: The address at which HTCondor tells the pool to call this computer.
  match:
    - '^CHECK: v1 Address: HTCondor advertises {address:word}, the address of "{adapter}"'
    - "^CHECK: v1 Address: HTCondor advertises {address:word}, a loopback address."
    - "^CHECK: v1 Address: HTCondor advertises {address:word}, as TCP_FORWARDING_HOST asks."
  examples:
    - 'CHECK: v1 Address: HTCondor advertises 192.0.2.4, the address of "eth0".'
    - "CHECK: v1 Address: HTCondor advertises 127.0.0.1, a loopback address."
    - "CHECK: v1 Address: HTCondor advertises 198.51.100.7, as TCP_FORWARDING_HOST asks."

- id: check.advertised-gone
  title: Advertised address is gone
  category: network
  severity: warning
  daemon: tool
  quiet: true
  meaning: The computer's address has changed since HTCondor started, so calls to it go astray. Restart HTCondor.
  match:
    - "^CHECK: v1 Address: HTCondor advertises {address:word}, which no adapter here has."
  examples:
    - "CHECK: v1 Address: HTCondor advertises 192.0.2.4, which no adapter here has."

- id: check.interface-fits
  title: NETWORK_INTERFACE fits
  category: network
  severity: info
  daemon: tool
  quiet: true
  meaning: The adapter that the configuration chooses.
  match:
    - '^CHECK: v1 Address: NETWORK_INTERFACE is "{wanted}", which fits "{adapter}"'
  examples:
    - 'CHECK: v1 Address: NETWORK_INTERFACE is "192.0.2.*", which fits "eth0".'

- id: check.interface-unmatched
  title: NETWORK_INTERFACE fits nothing
  category: network
  severity: warning
  daemon: tool
  quiet: true
  meaning: No daemon can start until the setting names an adapter or address that this computer has.
  match:
    - '^CHECK: v1 Address: NETWORK_INTERFACE is "{wanted}", which fits no adapter that is up.'
  examples:
    - 'CHECK: v1 Address: NETWORK_INTERFACE is "eth7", which fits no adapter that is up.'

- id: check.name-resolved
  title: Own name resolves
  category: network
  severity: info
  daemon: tool
  quiet: true
  meaning: What the computer's own name stands for. Many Linux systems give it a loopback address, which HTCondor passes over.
  match:
    - "^CHECK: v1 Address: This computer's name {name:word} resolves to {address:word}, {_:the address of|a loopback address}"
  examples:
    - 'CHECK: v1 Address: This computer''s name node2 resolves to 192.0.2.4, the address of "eth0".'

- id: check.name-elsewhere
  title: Own name points elsewhere
  category: network
  severity: warning
  daemon: tool
  quiet: true
  meaning: The name service or hosts file is out of date, unless a NAT router stands in between. Rules that allow machines by name can then fail.
  match:
    - "^CHECK: v1 Address: This computer's name {name:word} resolves to {address:word}, which no adapter here has."
  examples:
    - "CHECK: v1 Address: This computer's name node2 resolves to 192.0.2.9, which no adapter here has."

- id: check.name-unresolved
  title: Own name unknown
  category: network
  severity: warning
  daemon: tool
  quiet: true
  meaning: Add the name to DNS or to the hosts file. Without it, daemons can start slowly, and rules that allow machines by name can fail.
  match:
    - "^CHECK: v1 Address: This computer's name {name:word} does not resolve: {why}"
  examples:
    - "CHECK: v1 Address: This computer's name node2 does not resolve: Name or service not known."

- id: check.port-own
  title: Port held by HTCondor
  category: network
  severity: info
  daemon: tool
  quiet: true
  meaning: HTCondor listens on its port.
  match:
    - "^CHECK: v1 Ports: TCP port {port:int} is held by HTCondor's {program:word} (process"
  examples:
    - "CHECK: v1 Ports: TCP port 9618 is held by HTCondor's condor_shared_port (process 812)."

- id: check.port-free
  title: Port free
  category: network
  severity: info
  daemon: tool
  quiet: true
  meaning: Nothing would keep HTCondor from listening on its port.
  match:
    - "^CHECK: v1 Ports: TCP port {port:int} is free for HTCondor."
  examples:
    - "CHECK: v1 Ports: TCP port 9618 is free for HTCondor."

- id: check.port-taken
  title: Port held by another program
  category: network
  severity: warning
  daemon: tool
  quiet: true
  meaning: Only one program can listen on a port, and HTCondor needs this one.
  match:
    - "^CHECK: v1 Ports: TCP port {port:int} is held by another program, {program} (process {_:int})."
    - "^CHECK: v1 Ports: TCP port {port:int} is held by another program, which belongs to another account."
  examples:
    - "CHECK: v1 Ports: TCP port 9618 is held by another program, java (process 77)."
    - "CHECK: v1 Ports: TCP port 9618 is held by another program, which belongs to another account."

- id: check.port-silent
  title: Nothing listens
  category: network
  severity: warning
  daemon: tool
  quiet: true
  meaning: Other machines cannot call this one. The daemon that should listen has stopped, or has not started yet.
  match:
    - "^CHECK: v1 Ports: TCP port {port:int} has no listener, although HTCondor is running."
  examples:
    - "CHECK: v1 Ports: TCP port 9618 has no listener, although HTCondor is running."

- id: check.folder-space
  title: Free space
  category: host
  severity: info
  daemon: tool
  quiet: true
  meaning: The room on the disk that holds one of HTCondor's folders.
  match:
    - '^CHECK: v1 Folders: {knob:word} "{path}" has {free:int} MB free of {size:int} MB.'
  examples:
    - 'CHECK: v1 Folders: LOG "/var/log/condor" has 9000 MB free of 50000 MB.'

- id: check.folder-no-inodes
  title: No room for a file
  category: host
  severity: warning
  daemon: tool
  quiet: true
  meaning: The disk holds as many files as it can, however much space is free.
  match:
    - '^CHECK: v1 Folders: {knob:word} "{path}" has no room for another file'
  examples:
    - 'CHECK: v1 Folders: LOG "/var/log/condor" has no room for another file: its disk is out of inodes.'

- id: check.folder-missing
  title: Folder missing
  category: host
  severity: warning
  daemon: tool
  quiet: true
  meaning: A daemon that needs this folder stops at once without it.
  match:
    - '^CHECK: v1 Folders: {knob:word} "{path}" does not exist.'
  examples:
    - 'CHECK: v1 Folders: LOG "/var/log/condor" does not exist.'

- id: check.folder-writable
  title: Folder writable
  category: host
  severity: info
  daemon: tool
  quiet: true
  meaning: The daemons' account may write to this folder.
  match:
    - '^CHECK: v1 Folders: {knob:word} "{path}" is writable for {account}.$'
  examples:
    - 'CHECK: v1 Folders: LOG "/var/log/condor" is writable for condor.'

- id: check.folder-closed
  title: Folder not writable
  category: host
  severity: warning
  daemon: tool
  quiet: true
  meaning: The daemons cannot make their files in this folder.
  match:
    - '^CHECK: v1 Folders: {knob:word} "{path}" is not writable for {account}: {why}.$'
  examples:
    - 'CHECK: v1 Folders: LOG "/var/log/condor" is not writable for condor: it belongs to root and has the mode 755.'

- id: check.winsock-clean
  title: No Winsock filter
  category: network
  severity: info
  daemon: tool
  quiet: true
  meaning: No program has put itself between Windows' networking and HTCondor.
  match:
    - "^CHECK: v1 Winsock: None of the catalog's {count:int} entries is a filter."
  examples:
    - "CHECK: v1 Winsock: None of the catalog's 28 entries is a filter."

- id: check.winsock-added
  title: Added Winsock provider
  category: network
  severity: info
  daemon: tool
  quiet: true
  meaning: It adds a kind of network, and leaves ordinary traffic alone.
  match:
    - '^CHECK: v1 Winsock: "{provider}" is an added provider that filters nothing'
  examples:
    - 'CHECK: v1 Winsock: "vSockets DGRAM" is an added provider that filters nothing, in "vsocklib.dll".'

- id: check.winsock-filter
  title: Winsock filter
  category: network
  severity: warning
  daemon: tool
  quiet: true
  meaning: Some such filters break HTCondor's sockets. If the daemons run well, it does no harm.
  match:
    - '^CHECK: v1 Winsock: "{provider}" is a filter that all traffic passes through, in "{library}".'
  examples:
    - 'CHECK: v1 Winsock: "WebShield" is a filter that all traffic passes through, in "C:\Windows\shield.dll".'

- id: check.firewall-open
  title: Windows Firewall lets HTCondor in
  category: network
  severity: info
  daemon: tool
  quiet: true
  meaning: Windows' own firewall is not in the way on this kind of network. Another firewall still may be.
  match:
    - "^CHECK: v1 Firewall: On {profile:word} networks, Windows Firewall is off."
    - "^CHECK: v1 Firewall: On {profile:word} networks, Windows Firewall lets HTCondor in"
  examples:
    - "CHECK: v1 Firewall: On domain networks, Windows Firewall is off."
    - 'CHECK: v1 Firewall: On domain networks, Windows Firewall lets HTCondor in, by the rule "condor_master".'

- id: check.firewall-limited
  title: Windows Firewall lets only some machines in
  category: network
  severity: info
  daemon: tool
  quiet: true
  meaning: The rules cover only some addresses. Check that every machine of the pool is let in.
  match:
    - "^CHECK: v1 Firewall: On {profile:word} networks, Windows Firewall lets in only some callers of HTCondor"
  examples:
    - 'CHECK: v1 Firewall: On domain networks, Windows Firewall lets in only some callers of HTCondor: those from LocalSubnet.'

- id: check.firewall-blocks
  title: Windows Firewall blocks HTCondor
  category: network
  severity: warning
  daemon: tool
  quiet: true
  meaning: While Windows takes the pool's network to be of this kind, other machines cannot call this one.
  match:
    - "^CHECK: v1 Firewall: On {profile:word} networks, Windows Firewall blocks HTCondor"
  examples:
    - 'CHECK: v1 Firewall: On domain networks, Windows Firewall blocks HTCondor, by the rule "condor_master".'

- id: check.firewall-no-rule
  title: No firewall rule for HTCondor
  category: network
  severity: warning
  daemon: tool
  quiet: true
  meaning: While Windows takes the pool's network to be of this kind, other machines cannot call this one.
  match:
    - "^CHECK: v1 Firewall: On {profile:word} networks, Windows Firewall is on, and has no rule for HTCondor."
  examples:
    - "CHECK: v1 Firewall: On domain networks, Windows Firewall is on, and has no rule for HTCondor."

- id: check.keep-alive
  title: Keep-alive time
  category: network
  severity: info
  daemon: tool
  quiet: true
  meaning: How long the system lets a connection lie idle before it tests it. HTCondor 8.1.4 and later set their own time.
  match:
    - "^CHECK: v1 Keep-alive: The system first probes an idle connection after {seconds:int} seconds."
  examples:
    - "CHECK: v1 Keep-alive: The system first probes an idle connection after 7200 seconds."

- id: check.manager-answers
  title: Central manager answers
  category: network
  severity: info
  daemon: tool
  quiet: true
  meaning: The name resolves, and something there takes connections on the collector's port.
  match:
    - "^CHECK: v1 Central manager: {peer} accepts the connection."
  examples:
    - "CHECK: v1 Central manager: hub.example.org at 192.0.2.2:9618 accepts the connection."

- id: check.manager-refuses
  title: Central manager refuses
  category: network
  severity: warning
  daemon: tool
  quiet: true
  meaning: The machine is on, but HTCondor is not running there, or a firewall rejects the call.
  match:
    - "^CHECK: v1 Central manager: {peer} refuses the connection."
  examples:
    - "CHECK: v1 Central manager: hub.example.org at 192.0.2.2:9618 refuses the connection."

- id: check.manager-silent
  title: Central manager silent
  category: network
  severity: warning
  daemon: tool
  quiet: true
  meaning: The machine is off, its address is wrong, or a firewall drops the call.
  match:
    - "^CHECK: v1 Central manager: {peer} gives no answer: {why}.$"
  examples:
    - "CHECK: v1 Central manager: hub.example.org at 192.0.2.2:9618 gives no answer: none came within 5 seconds."

- id: check.manager-unresolved
  title: Central manager's name unknown
  category: network
  severity: warning
  daemon: tool
  quiet: true
  meaning: CONDOR_HOST is misspelt, or the name service does not know the name.
  match:
    - "^CHECK: v1 Central manager: The name {peer:word} does not resolve: {why}.$"
  examples:
    - "CHECK: v1 Central manager: The name hub.example.org does not resolve: Name or service not known."

- id: check.log-not-fetched
  title: A log was asked for that is not there
  category: host
  severity: info
  meaning: Someone asked for a log with condor_fetchlog, and this host has none by that name.
  harmless: Collecting a host's logs asks for every usual one, and no host has them all.
  match: ["handle_fetch_log: can't open file {_}", "handle_fetch_log: no parameter named {_}"]
  examples:
    - "DaemonCore: handle_fetch_log: can't open file /var/log/condor/SchedLog"
    - "DaemonCore: handle_fetch_log: no parameter named CREDD_LOG"
