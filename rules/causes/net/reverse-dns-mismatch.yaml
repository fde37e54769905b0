format: 2
id: net.reverse-dns-mismatch
title: A machine's address does not lead back to its name
headline: "{host|The pool} cannot find the right name for {subject|a machine}"
explanation: >-
  A daemon sees only a caller's address. To compare it with host names in the configuration, it looks up the address's
  name, and checks that this name leads to the same address. That failed for {peer.ip|the caller}, so the machine is
  treated as a stranger although its name may be allowed.
symptoms: [machines-missing, jobs-idle, commands-fail, odd-messages]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#authorization
tell_apart: >-
  On the machine that logs the error, run "nslookup {peer.ip|ADDRESS}", then nslookup with the name that it gives. If you get
  the expected name and the same address back, DNS is fine and the ALLOW list lacks the machine.
ask_for: [config]

about: machine
blame: callee
evidence:
  - strong:
      - name.none-for-address
      - setting: &lists [ALLOW_WRITE, ALLOW_READ, ALLOW_DAEMON, ALLOW_NEGOTIATOR, "ALLOW_ADVERTISE*", HOSTALLOW_WRITE,
                         HOSTALLOW_READ]
        where: {explicit: true, value: {matches: '(^|[\s,/])[\w-]*\*[\w-]*\.[A-Za-z][\w.-]*($|[\s,])'}}
        says: "{name} = {value} admits machines by name, so one without a name cannot match."
    says: "{host|The daemon} refused {peer.ip}, for which it found no name."
  - strong:
      any:
        - name.reverse-failed
        - [name.forward-mismatch, {event: sec.denied, within: 5s, where: {peer.ip: $peer.ip}, says: The caller was then refused.}]
    says: The address {peer.ip|of the caller} and the name {name|that it should have} do not lead to each other.
  - strong:
      - {event: sec.denied, where: {names: {min: 1}, identifiers: {not: {contains: $peer.host.name.zone}}}}
      - setting: *lists
        where: {explicit: true, value: {contains: $peer.host.name.zone, matches: '(^|[\s,/])\*\.[A-Za-z]'}}
        says: "{name} = {value} admits machines of the domain that it belongs to."
    says: "{host} refused {peer.host.name}, which it knows only as {identifiers}."
  - fair: {any: [{event: name.none-for-address, unless: {peer.loopback: true}},
                 [name.forward-mismatch, unless machine.went-on-working]]}
    says: DNS gives no name for {peer.ip|the caller} that HTCondor can trust.
  - weak: name.forward-mismatch
    supports: true
    says: DNS says that the address is {name}, but that name has another address.

produces: [updates-fail, names-do-not-fit, lists-do-not-fit, jobs-wait]
explains: [sec.denied]

fixes:
  - title: Give the address its name
    at: host
    steps:
      - Ask whoever runs DNS for a reverse (PTR) record for {peer.ip|the address}, and for that name to lead to the same address.
      - {text: 'Or add a line with the address and the full name to C:\Windows\System32\drivers\etc\hosts on this machine.', platform: windows}
      - {text: Or add a line with the address and the full name to /etc/hosts on this machine., platform: linux}
      - {use: reconfigure}
  - title: Allow the machine by its address
    when: {without_bug: host-lists}
    at: host
    steps:
      - In the ALLOW list that refused it, copy the entry that should have matched, with {peer.ip|the address} in place of the host name.
      - {use: reconfigure}
    risk: Whichever machine gets that address later is allowed too.

healed:
  says: The refusals stop, and the machine shows in condor_status.
  seen: [subject.reported]
  quiet: 20m

tests:
  fires:
    - name: a list of names, and an address with none
      headline: hub cannot find the right name for 10.1.0.31
      files:
        hub/condor_config: "ALLOW_WRITE = *.example.org"
        hub/CollectorLog: >-
          05/06/24 14:00:09 PERMISSION DENIED to unauthenticated@unmapped from host 10.1.0.31 for command 0
          (UPDATE_STARTD_AD), access level ADVERTISE_STARTD: reason: ADVERTISE_STARTD authorization policy contains no matching
          ALLOW entry for this request; identifiers used for this host: 10.1.0.31, hostname size = 0,
          original ip address = 10.1.0.31
    - name: one pasted line
      files: {pasted.txt: "WARNING: forward resolution of node2.example.org doesn't match 10.1.0.31!"}
    - name: DNS gives a name in another domain
      confidence: likely
      files:
        hub/condor_config: ALLOW_WRITE = *.example.org
        hub/CollectorLog: >
          05/06/24 10:00:00 PERMISSION DENIED to unauthenticated@unmapped from host 192.0.2.31 for command 0 (UPDATE_STARTD_AD),
          access level ADVERTISE_STARTD: reason: ADVERTISE_STARTD authorization policy contains no matching ALLOW entry for this
          request; identifiers used for this host: 192.0.2.31,dyn-31.example.net, hostname size = 1, original ip address =
          192.0.2.31
        node2/StartLog: "05/06/24 09:59:00 DaemonCore: command socket at <192.0.2.31:9618?alias=node2.example.org>"
    - name: the machine then reports to the collector
      ongoing: false
      files:
        hub/CollectorLog: >
          05/06/24 14:00:00 WARNING: forward resolution of node2.pool.test doesn't match 10.1.0.31!

          05/06/24 14:00:00 PERMISSION DENIED to condor@pool.test from host 10.1.0.31 for command 0 (UPDATE_STARTD_AD), access
          level ADVERTISE_STARTD

          05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
  near_misses:
    - name: the name was found
      files:
        hub/condor_config: "ALLOW_WRITE = *.example.org"
        hub/CollectorLog: >-
          05/06/24 14:00:09 PERMISSION DENIED to unauthenticated@unmapped from host 10.1.0.31 for command 0
          (UPDATE_STARTD_AD), access level ADVERTISE_STARTD: reason: ADVERTISE_STARTD authorization policy contains no matching
          ALLOW entry for this request; identifiers used for this host: 10.1.0.31,node2.example.net, hostname size = 1
    - name: the warning does no harm, since jobs run
      files:
        node2/StartLog: |
          05/06/24 14:00:00 WARNING: forward resolution of desk4.pool.test doesn't match 10.1.0.4!
          05/06/24 14:05:00 slot1: Got activate_claim request from shadow (10.1.0.4)
