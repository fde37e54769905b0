# Looking up host names and addresses.

- id: name.collector-unresolved
  title: Central manager's name unknown
  category: network
  severity: error
  meaning: The name in CONDOR_HOST or COLLECTOR_HOST could not be turned into an address, so nothing is sent to the collector.
  match:
    - "t resolve collector {peer}; skipping"
    - "t resolve collector {peer:word}"
    - "Unable to resolve COLLECTOR_HOST ({peer})"
    - "NO_DNS: Failed to get IP address of collector"
  examples:
    - "Can't resolve collector hub.example.org; skipping update"
    - "Can't resolve collector hub.example.org"
    - "Unable to resolve COLLECTOR_HOST (hub.example.org)."
    - "NO_DNS: Failed to get IP address of collector host 'hub'"

- id: name.unknown
  title: Host name unknown
  category: network
  severity: error
  meaning: A host name could not be turned into an address.
  match:
    - "unknown host {peer:word}"
    - "failed to resolve address of TCP_FORWARDING_HOST={peer:word}"
    - "DNS lookup for {_:word} {peer:word} failed!"
    - "gethostbyname({peer:word}) failed"
  examples:
    - "Error: unknown host hub.example.org"
    - "failed to resolve address of TCP_FORWARDING_HOST=gate.example.org"
    - "      DNS lookup for startd node2.example.org failed!"
    - "gethostbyname(node2) failed, errno = 0"

- id: name.listed-unknown
  title: Listed host unknown
  category: network
  severity: warning
  meaning: A host name in an ALLOW or DENY list could not be turned into an address.
  match:
    - "IPVERIFY: unable to resolve IP address of {peer:word}"
    - "IPVERIFY: unable to resolve {peer:word}$"
  examples:
    - "IPVERIFY: unable to resolve IP address of node2.example.org"
    - "IPVERIFY: unable to resolve node2.example.org"

- id: name.own-unresolved
  title: Own name unknown
  category: network
  severity: warning
  meaning: The machine could not look up its own name.
  match:
    - "ipv6_getaddrinfo() could not look up {_:word}: {reason} ({_:int})"
    - "ipv6_getaddrinfo() could not look up"
    - "ipv6_getaddrinfo() never succeeded"
    - "ipv6_getaddrinfo() returned EAI_AGAIN"
  examples:
    - "init_local_hostname_impl: ipv6_getaddrinfo() could not look up 'node2': Name or service not known (-2)."
    - "ipv6_getaddrinfo() could not look up"
    - "ipv6_getaddrinfo() never succeeded"
    - "ipv6_getaddrinfo() returned EAI_AGAIN"

- id: name.slow-lookup
  title: Slow name lookup
  category: network
  severity: warning
  meaning: The name service was slow, and the daemon did nothing else while it waited.
  match:
    - "Saw slow DNS query, which may impact entire system: {_:word}({peer}) took {seconds:number} seconds"
    - "Saw slow DNS query"
  examples:
    - "WARNING: Saw slow DNS query, which may impact entire system: getaddrinfo(hub.example.org) took 20.02 seconds."
    - "Saw slow DNS query"

- id: name.forward-mismatch
  title: Name and address disagree
  category: network
  severity: warning
  meaning: The address has a name, but that name leads to another address. HTCondor therefore ignores the name.
  match:
    - "forward resolution of {name:word} doesn't match {peer:word}!"
    - "WARNING: forward resolution of {name:word}"
  examples:
    - "WARNING: forward resolution of node2.example.org doesn't match 192.0.2.31!"
    - "WARNING: forward resolution of node2.example.org"

- id: name.none-for-address
  title: Address has no name
  category: network
  severity: error
  meaning: The daemon found no name for the caller's address, so no entry that is a host name can match it.
  generic: true
  match:
    - "hostname size = 0, original ip address = {peer:word}"
    - "for this host: {peer:word}, hostname size = 0"
  examples:
    - "identifiers used for this host: 192.0.2.31, hostname size = 0, original ip address = 192.0.2.31"
    - "identifiers used for this host: 192.0.2.31, hostname size = 0"

- id: name.reverse-failed
  title: Reverse lookup failed
  category: network
  severity: error
  meaning: An address could not be turned back into a host name.
  match:
    - "could not perform a reverse DNS lookup"
    - "Failed to look up server host address for GSI connection to server with IP {peer:word}"
  examples:
    - "could not perform a reverse DNS lookup"
    - "Failed to look up server host address for GSI connection to server with IP 192.0.2.4 and DN x"
