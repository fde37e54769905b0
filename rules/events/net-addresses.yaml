# A daemon's own address and ports, and the machine's adapters.

- id: bind.failed
  title: Port not opened
  category: network
  severity: error
  meaning: The system refused the address and port that the daemon asked for. The error number says why.
  match:
    - "bind failed: errno = {errno:int}"
    - {text: "bind failed: WSAError = {errno:int}", platform: windows}
    - "Failed to listen on TCP socket {address:word} (errno = {errno:int})"
    - {text: "Failed to listen on TCP socket {address:word} WSAError = {errno:int}", platform: windows}
  examples:
    - "Sock::bind failed: errno = 98 Address already in use"
    - "Sock::bind failed: WSAError = 10048"
    - "Failed to listen on TCP socket <192.0.2.4:9618>: (errno = 98) Address already in use"
    - "Failed to listen on TCP socket <192.0.2.4:9618>: WSAError = 10048"

- id: bind.port-unavailable
  title: Cannot listen on its port
  category: network
  severity: error
  meaning: The daemon did not get the fixed port on which others expect it. A question about IPv4 support in this line is usually beside the point.
  match:
    - "Failed to listen({port:int}) on TCP"
    - "Failed to bind({port:int}) on UDP command socket"
    - "Failed to bind to UDP command port {port:int}"
    - "Failed to bind to or post listen on command socket"
  examples:
    - "Failed to listen(9618) on TCP/IPv4 command socket. Does this computer have IPv4 support?"
    - "Failed to bind(9618) on UDP command socket."
    - "Failed to bind to UDP command port 9618."
    - "Failed to bind to or post listen on command socket"

- id: bind.no-command-socket
  title: No command socket
  category: network
  severity: error
  meaning: The daemon could not open the socket on which it takes commands. The lines before say why.
  match:
    - "Failed to bind to command ReliSock"
    - "Failed to listen() on command ReliSock"
    - "BindAnyCommandPort failed"
    - "BindAnyCommandPort() failed"
    - "Make sure your IP address is correct in"
    - "Warning: Failed to create {protocol:IPv4|IPv6} command socket"
  examples:
    - "Failed to bind to command ReliSock"
    - "Failed to listen() on command ReliSock."
    - "Error: BindAnyCommandPort failed!"
    - "BindAnyCommandPort() failed. Does this computer have IPv4 support?"
    - "(Make sure your IP address is correct in /etc/hosts.)"
    - "Warning: Failed to create IPv4 command socket for ports 9618/9618no UDP."

- id: bind.range-full
  title: No free port in the range
  category: network
  severity: error
  meaning: Every port between LOWPORT and HIGHPORT is taken.
  match:
    - "failed to bind any port within ({low:int} ~ {high:int})"
    - "bindWithin - failed to bind any port"
  examples:
    - "Sock::bindWithin - failed to bind any port within (9600 ~ 9610)"
    - "Sock::bindWithin - failed to bind any port"

- id: bind.range-invalid
  title: Port range not valid
  category: network
  severity: error
  meaning: The port range lacks one end, or its ends are the wrong way round.
  match:
    - "get_port_range - ERROR: {reason}"
  examples:
    - "get_port_range - ERROR: LOWPORT defined but no HIGHPORT."

- id: interface.none-matches
  title: No address to use
  category: network
  severity: fatal
  meaning: No adapter that is up has the name or address in NETWORK_INTERFACE. A * there stands for any adapter.
  match:
    - "my IP address using NETWORK_INTERFACE={wanted}\""
    - "my IP address using NETWORK_INTERFACE={wanted:word}"
    - "Failed to determine my IP address"
    - "{_:match|matches} NETWORK_INTERFACE={wanted}. Problems are likely"
    - "Unable to identify IP address from interfaces"
    - "Failed to convert NETWORK_INTERFACE={wanted} to an IP address"
    - "Invalid network interface string: \"{wanted}\""
    - "NO_DNS: NETWORK_INTERFACE is invalid: {wanted}"
  examples:
    - "ERROR \"Failed to determine my IP address using NETWORK_INTERFACE=eth7\" at line 9 in file a.cpp"
    - "Failed to determine my IP address using NETWORK_INTERFACE=eth7"
    - "Failed to determine my IP address"
    - "Unable to identify IP address from interfaces.  None match NETWORK_INTERFACE=eth7. Problems are likely."
    - "Unable to identify IP address from interfaces"
    - "Failed to convert NETWORK_INTERFACE=eth7 to an IP address."
    - "init_ipaddr: Invalid network interface string: \"eth7\""
    - "NO_DNS: NETWORK_INTERFACE is invalid: eth7"

- id: interface.no-address
  title: Own address unknown
  category: network
  severity: error
  meaning: The daemon found no address of this machine that it can use.
  match:
    - "Something went wrong identifying my hostname and IP address"
    - "My IP address is invalid"
    - "interface, but cannot find a suitable interface"
  examples:
    - "Something went wrong identifying my hostname and IP address"
    - "My IP address is invalid: 0.0.0.0"
    - "Asked to bind to a single IPv4 interface, but cannot find a suitable interface"

- id: protocol.none-usable
  title: Neither IPv4 nor IPv6
  category: network
  severity: fatal
  meaning: The program found no address of either kind, or it read no configuration at all.
  match:
    - "Unwilling or unable to try IPv4 or IPv6"
  examples:
    - "Unwilling or unable to try IPv4 or IPv6.  Check the settings"

- id: protocol.no-address
  title: Protocol has no address
  category: network
  severity: fatal
  meaning: The configuration demands IPv4 or IPv6, and the chosen adapter has no such address.
  match:
    - "is TRUE, but no {protocol:IPv4|IPv6} address was detected"
  examples:
    - "ENABLE_IPV6 is TRUE, but no IPv6 address was detected."

- id: protocol.contradiction
  title: IPv4 and IPv6 settings conflict
  category: network
  severity: fatal
  meaning: ENABLE_IPV4, ENABLE_IPV6 and NETWORK_INTERFACE cannot all be obeyed.
  match:
    - "ENABLE_IPV4 and ENABLE_IPV6 are both false"
    - "is false, yet we found an {protocol:IPv4|IPv6} address"
    - "ENABLE_{_:IPV4|IPV6} is '{value}', must be 'true', 'false', or 'auto'"
  examples:
    - "ENABLE_IPV4 and ENABLE_IPV6 are both false"
    - "ENABLE_IPV6 is false, yet we found an IPv6 address."
    - "ENABLE_IPV6 is 'on', must be 'true', 'false', or 'auto'."

- id: protocol.unsupported
  title: Protocol not supported
  category: network
  severity: error
  meaning: The system would not make a socket of this kind.
  match:
    - "Failed to create a {_:word}/{protocol:IPv4|IPv6} socket"
  examples:
    - "Failed to create a TCP/IPv6 socket.  Does this computer have IPv6 support?"

- id: protocol.none-shared
  title: No common protocol
  category: network
  severity: error
  meaning: The other daemon has only IPv4 addresses and this one only IPv6, or the reverse.
  match:
    - "address of a compatible protocol in Sinful string '{peer}'"
    - "unable to locate address of a compatible protocol"
  examples:
    - "Sock::do_connect() unable to locate address of a compatible protocol in Sinful string '<[2001:db8::4]:9618>'."
    - "unable to locate address of a compatible protocol"

- id: adapter.address
  title: Adapter's address
  category: network
  severity: info
  meaning: One of the machine's addresses, as ipconfig, ip or ifconfig prints it.
  quiet: true
  match:
    - {text: "IPv4 Address{_}: {address:word}(", platform: windows}
    - {text: "IPv4 Address. {_}: {address:word}", platform: windows}
    - {text: "IP Address. . {_}: {address:word}", platform: windows}
    - {text: "^{_}IP{_}. . {_}: {address:ip}", platform: windows} # in any language
    - "^inet {address:word}/{_:int} {_}scope "
    - "^inet {address:word} netmask"
    - "^inet addr:{address:word}"
  examples:
    - "   IPv4 Address. . . . . . . . . . . : 192.0.2.4(Preferred)"
    - "   IPv4 Address. . . . . . . . . . . : 192.0.2.4"
    - "        IP Address. . . . . . . . . . . . : 192.0.2.4"
    - {line: "   IPv4-Adresse  . . . . . . . . . . : 192.0.2.4(Bevorzugt)", fields: {address: 192.0.2.4}}
    - {line: "   Adresse IPv4. . . . . . . . . . . . . .: 192.0.2.4(préféré)", fields: {address: 192.0.2.4}}
    - {line: "        IP-Adresse. . . . . . . . . . . . : 192.0.2.4", fields: {address: 192.0.2.4}}
    - {line: "   IPv4 アドレス . . . . . . . . . . . .: 192.0.2.4", fields: {address: 192.0.2.4}}
    - "    inet 192.0.2.4/24 brd 192.0.2.255 scope global eth0"
    - "        inet 192.0.2.4  netmask 255.255.255.0"
    - "          inet addr:192.0.2.4  Bcast:192.0.2.255"

- id: firewall.not-opened
  title: Firewall exception not added
  category: network
  severity: warning
  meaning: The master could not add HTCondor's programs to the exceptions of Windows Firewall.
  match:
    - {text: "WinFirewall: {step:word} failed", platform: windows}
  examples:
    - "WinFirewall: Add failed: 0x80070005"
