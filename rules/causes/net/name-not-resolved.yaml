format: 2
id: net.name-not-resolved
title: A machine's name cannot be looked up
headline: "{subject|The machine} cannot look up {peer|a name}"
explanation: >-
  HTCondor must turn {peer|a host name} into an address before it can call that machine. The name service (DNS) or the
  hosts file gave no answer, or gave it too slowly. If the name is the central manager's, this machine cannot join the pool.
symptoms: [machines-missing, commands-fail, jobs-idle, slow]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html
tell_apart: >-
  Check the spelling of {peer|the name} first: a misspelt CONDOR_HOST gives the same message. Then ping that name from this
  machine and from one that works. If only this one does not know it, its DNS settings are at fault.
ask_for: [config, collector]

about: machine
evidence:
  - strong: [name.lookup-failed, callee.is-manager-by-that-name]
    says: "{peer} is the central manager's right name, yet {host|this machine} could not look it up."
  - strong: {event: name.slow-lookup, at_least: 3}
    headline: Name lookups on {subject|this machine} are slow
    says: Looking up {peer|a name} took {seconds|several} seconds, again and again, and the daemon stood still meanwhile.
  - fair:
      any:
        - {is: name.lookup-failed, unless: {peer: {matches: "[$(]"}}}
        - [{event: [name.own-unresolved, name.slow-lookup, name.listed-unknown]}, unless machine.went-on-working]
    says: The lookup of {peer|the machine's own name} failed or stalled.
  - weak: {event: [name.collector-unresolved, name.unknown, name.own-unresolved]}
    supports: true
    says: Without an address for {peer|that name}, nothing can be sent there.
  - weak: check.name-unresolved
    supports: true
    says: The check could not look up the machine's own name, {name}, either.
  - against: {event: [check.manager-answers, check.manager-refuses, check.manager-silent], where: {peer.name: $peer.name}}
    says: When {host} was checked, it could look up {peer.name}.
  - rules-out: {where: {peer.similar: {known: true}}}
    says: "{peer} looks like a misspelling of {peer.similar}, so the name service is right not to know it."

produces: [daemon-stalls, daemon-unreachable, updates-fail, jobs-wait]
follows: [manager-misnamed]
explains: [name.collector-unresolved, name.unknown, name.own-unresolved, collector.not-contacted,
           collector.query-failed]

fixes:
  - title: Fix the name lookup
    steps:
      - text: Try the lookup on this machine.
        command: {windows: "nslookup {peer.name|NAME}", linux: "getent hosts {peer.name|NAME}"}
      - text: Compare its DNS servers with those of a machine that works. Remove any that do not answer.
        command: {windows: ipconfig /all, linux: cat /etc/resolv.conf}
      - If no machine knows the name, ask whoever runs DNS to add it. If only the full name works, use that in the configuration.
  - title: Put the name into the hosts file
    steps:
      - {text: 'As administrator, add a line with the address and then {peer.name|the name} to C:\Windows\System32\drivers\etc\hosts.', platform: windows}
      - {text: "As root, add a line with the address and then {peer.name|the name} to /etc/hosts.", platform: linux}
      - {use: reconfigure}
    risk: You must change the line whenever that machine's address changes.

healed:
  says: The lookup gives an address at once, and the machine shows in condor_status.
  seen: [subject.reported]
  quiet: 20m

tests:
  fires:
    - name: the central manager's true name is unknown
      headline: node2 cannot look up hub.example.org
      confidence: likely
      hosts: [node2]
      files:
        hub/CollectorLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618?alias=hub.example.org>"
        node2/StartLog: "05/06/24 14:00:09 Can't resolve collector hub.example.org; skipping update"
    - name: one pasted line
      confidence: possible
      rank: 2
      files: {pasted.txt: "Can't resolve collector hub.example.org; skipping update"}
    - name: the check cannot look up the central manager
      confidence: possible
      files:
        node2/check.txt: |
          CHECK: v1 Central manager: The name hub.example.org does not resolve: Name or service not known.
    - name: the machine then reports to the collector
      ongoing: false
      files:
        node2/StartLog: "05/06/24 14:00:00 Can't resolve collector hub; skipping update"
        hub/CollectorLog: |
          05/06/24 13:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
  near_misses:
    - name: the name is misspelt
      files:
        hub/CollectorLog: "05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.2:9618?alias=hub.example.org>"
        node2/StartLog: "05/06/24 14:00:09 Can't resolve collector hbu.example.org; skipping update"
    - name: the check reaches the central manager
      files:
        node2/check.txt: |
          CHECK: v1 Central manager: hub.example.org at 10.1.0.2:9618 accepts the connection.
    - name: the machine's own name is unknown, and it runs jobs all the same
      files:
        node2/StartLog: >
          05/06/24 14:00:00 init_local_hostname_impl: ipv6_getaddrinfo() could not look up 'node2': Name or service not known
          (-2).

          05/06/24 14:05:00 slot1: Got activate_claim request from shadow (10.1.0.4)
    - name: the check could look the name up
      files:
        node2/StartLog: "05/06/24 14:00:00 Can't resolve collector hub.pool.test; skipping update"
        node2/check.txt: "CHECK: v1 Central manager: hub.pool.test at 10.1.0.2:9618 accepts the connection."
    - name: the name is a misspelling of another machine's
      files:
        desk4/pasted.txt: "Error: unknown host ndoe2"
        node2/StartLog: "05/06/24 14:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP"
