format: 2
id: sec.host-not-allowed
title: An ALLOW or DENY list refuses a machine
headline: An ALLOW or DENY list on {subject|the called machine} refuses {callee|a machine}
explanation: >-
  Each daemon checks every request against its lists of who may do what. The lists on {host|the refusing machine} do not
  admit the machine that asked, so the network works but the request is turned away.
symptoms: [machines-missing, jobs-idle, commands-fail, submit-fails, odd-messages]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#authorization
tell_apart: >-
  On the refusing machine, run condor_config_val -dump ALLOW_ and condor_config_val -dump DENY_. Compare the list for
  the level in the first "PERMISSION DENIED" line with the user, address and names in that line.
ask_for: [collector, config, schedd]

about: machine
evidence:
  - strong: [{event: sec.denied, where: {reason: {matches: "denies (IP address|hostname)"}}}, unless caller.is-a-person]
    headline: A DENY list on {subject|the called machine} refuses {callee|a machine}
    says: "A DENY list on {host} shuts out {peer}: {reason}."
  - strong: [{event: sec.denied,
              unless: {text: {matches: "hostname size = 0|cached result|denies all access|is required for this"}}},
             caller.anonymous]
    unless: [machine.admits-only-users]
    says: "{host} went by the address alone, and did not admit {peer|the sender} for {action|its request}."
  - strong:
      - {event: sec.denied, where: {reason: {contains: no matching}}, unless: {names: 0}}
      - caller.is-a-daemon
      - any: [{setting: "ALLOW_*", where: {name: {contains: $level}}}, {setting: ALLOW_DAEMON}]
        where: {value: {matches: '(^|[ ,])[^@ ,]*[.:][^@ ,]*([ ,]|$)|@[^ ,]*/[^ ,]*[.:]'}}
        says: "{name} admits only certain machines: {value}."
    says: "{host} found no entry for the machine {peer} in its ALLOW list for {level}."
  - strong: [{event: sec.denied, unless: {names: 0}}, caller.is-a-person, machine.admits-only-machines]
    says: "{host} refused {user}, who asked from {peer}."
  - fair: {is: call.denied-by-list, where: {event: sec.denied}}
    says: A request by {user} was refused by an ALLOW or DENY list.
  - fair: call.refusal-alone
    blame: callee
    headline: An ALLOW or DENY list on {subject|the called machine} refuses {host|this machine}
    says: A request by {user} was refused by an ALLOW or DENY list.
  - fair: sec.no-allow-entry
    unless: [{event: sec.denied, of: file}]
    says: No entry of an ALLOW list fits the request.
  - fair: sec.server-refused
    says: "{host} would not talk to {peer}, which is not on its ALLOW_CLIENT list."
  - fair: {event: cred.store-failed, where: {text: {contains: [ALLOW_, CONFIG access]}}}
    unless: [{event: ["credd.*", "auth.*", "connect.*"], of: file}]
    says: condor_store_cred suspects an ALLOW list, although it says the same when the daemon is down.
  - fair: job.refused-for-unknown-reasons
    blame: []
    headline: Machines match the job but do not start it, perhaps because they refuse the submit machine
    says: Machines suit the job and yet do not start it, as when they refuse the submit machine.
  - weak: {any: [caller.anonymous, caller.is-a-daemon]}
    supports: true
    says: The name {user} is the same for many machines, so it is probably the machine that is missing from the list.
  - weak: {event: sec.refused, of: pool, where: {text: {contains: no authentication method}}}
    supports: true
    says: No authentication was used, so only the address counted.
  - against: [{event: sec.denied, same: peer, where: {names: 0}},
              {setting: "ALLOW_*", where: {value: {matches: '(^|[ ,/])\*\.[a-zA-Z]'}}}]
    says: The list admits machines by name, and {host} found no name for {peer}. That points to DNS.

produces: [updates-fail, requests-denied, jobs-wait]
follows: [lists-do-not-fit]

fixes:
  - title: Store the pool password with an account that may
    number: 6
    from:
      any:
        - {event: cred.store-failed, where: {text: {contains: CONFIG access}}}
        - {event: sec.denied, where: {action: STORE_POOL_CRED}}
    steps: [{use: store-pool-password}]
  - title: Upgrade HTCondor before you add a machine to a list
    number: 7
    when:
      bug: host-lists
      where: &unlisted {text: [{not: {contains: [CONFIG access, STORE_POOL_CRED, policy denies IP, policy denies host]}}, {known: false}]}
    steps:
      - >-
        This release has a bug: one full address or plain host name in an ALLOW list admits every machine. So do not add
        {peer.ip|the machine's address} to a list as it stands.
      - {use: upgrade-for-host-lists}
      - Then add the new logs here, to get the usual edit.
    risk: Jobs that run on this machine start over.
  - title: Take {denial.peer.ip|the machine} off {name|the DENY list}
    from:
      setting: [DENY_*, HOSTDENY_*]
      same: host
      with: [{event: sec.denied, as: denial, same: host, where: {peer.ip: $raw.items}}]
    strip: {"{name}": "{denial.peer.ip}"}
    risk: Someone may have shut the machine out on purpose.
  - title: Take the machine off the DENY list
    when: {where: {reason: {matches: "denies (IP address|hostname)"}}}
    steps:
      - {text: "Find the entry that covers {peer|the machine}, and remove or narrow it. A DENY entry beats every ALLOW entry.", command: condor_config_val -verbose -dump DENY_}
      - {use: reconfigure}
    risk: Someone may have shut the machine out on purpose.
  # A level without a list of its own uses another's. Giving it one would shut out every machine that is let in now.
  - title: Let {user|the daemons} in from {peer.ip|the refused machine}
    when: &sound {without_bug: host-lists, where: *unlisted}
    from: &named-caller
      same: host
      any:
        - event: sec.denied
          where: {user: &named {matches: '^[^ ]+@', not: {matches: "(?i)^(unauthenticated|anonymous|CONDOR_ANONYMOUS)|@unmapped"}}}
          unless: &other-reason {reason: {matches: "denies (IP address|hostname)|is required for this|bounding set"}}
          with:
            - &its-list
              setting: [ALLOW_*, HOSTALLOW_*]
              as: list
              same: host
              where: {name: {contains: $level, not: {matches: '(?i)_(COLLECTOR|STARTD|SCHEDD)_|(READ|WRITE|NEGOTIATOR)_'}}, value: {matches: '\S'}}
              unless: {name: {contains: HOSTALLOW}, version: ">= 8.9"}
        - event: sec.denied
          where: {user: *named, level: &advertise {matches: ^ADVERTISE}}
          unless: *other-reason
          with: [&daemons {setting: ALLOW_DAEMON, as: list, same: host, where: {value: {matches: '\S'}}}]
          without: [*its-list]
    set: {"{list.name}": "$({list.name}), {user}/{peer.ip}"}
    risk: &only-members Do this only for a machine that belongs in the pool.
  # With the bug, /31 is the longest mask that works. It would take in a whole IPv6 network.
  - title: Until then, let {user|the daemons} in from {peer.ip|the refused machine} and one neighbour
    number: 8
    when: &with-bug {bug: host-lists, where: {<<: *unlisted, peer.ipv6: false}}
    from: {<<: *named-caller, where: {peer.ipv6: false}}
    set: {"{list.name}": "$({list.name}), {user}/{peer.ip}/31"}
    risk: &neighbour >-
      Do this only for a machine that belongs in the pool. /31 also admits one neighbour: the next address if the last
      number is even, else the one before. Do not leave the /31 out: in this release a full address admits every machine.
  - title: Let {peer.ip|the refused machine} in
    when: *sound
    from: &nameless-caller
      same: host
      any:
        - {event: sec.denied, where: {user: {not: *named}}, unless: *other-reason, with: [*its-list]}
        - {event: sec.denied, where: {user: {not: *named}, level: *advertise}, unless: *other-reason, with: [*daemons], without: [*its-list]}
        - event: sec.denied
          where: {level: {matches: ^(ADVERTISE|DAEMON)}, version: "< 8.9"}
          unless: *other-reason
          with: [{setting: [ALLOW_WRITE, HOSTALLOW_WRITE], as: list, same: host, where: {value: {matches: '\S'}}}]
          without: [*its-list, *daemons]
    set: {"{list.name}": "$({list.name}), {peer.ip}"}
    risk: &whole-machine An entry without a user name trusts everyone on that machine. Add only machines that belong in the pool.
  - title: Until then, let {peer.ip|the refused machine} and one neighbour in
    number: 9
    when: *with-bug
    from: {<<: *nameless-caller, where: {peer.ipv6: false}}
    set: {"{list.name}": "$({list.name}), {peer.ip}/31"}
    risk: *neighbour
  - title: Let this machine's daemons in
    when:
      version: ">= 8.9"
      without_bug: host-lists
      where: {level: {matches: "^(ADVERTISE|DAEMON)"}, user: {matches: "(?i)^(condor|condor_pool|system)@"}}
    set: {ALLOW_DAEMON: "$(ALLOW_DAEMON), {user}/{peer.ip}"}
    steps: ["If an ALLOW_ADVERTISE_ setting exists for this kind of daemon, add the same entry there."]
    risk: *only-members
  - title: Add the machine to the list that refused it
    when: *sound
    steps:
      - {text: See the lists and the files that set them., command: condor_config_val -verbose -dump ALLOW_}
      - >-
        Add {peer.ip|the machine's address} to the end of ALLOW_{level|WRITE}. If that is not set, add it to the list
        that stands in: ALLOW_DAEMON for the ADVERTISE levels, and before HTCondor 8.9 ALLOW_WRITE for those and for DAEMON.
      - {text: Old configurations call these lists HOSTALLOW_ in place of ALLOW_., version: "< 8.9"}
      - {use: reconfigure}
    risk: *whole-machine
  - title: Until then, add the machine and one neighbour to the list by hand
    number: 10
    when: *with-bug
    steps:
      - {text: See the lists and the files that set them., command: condor_config_val -verbose -dump ALLOW_}
      - >-
        Add {peer.ip|ADDRESS}/31 to the end of ALLOW_{level|WRITE}. If an ADVERTISE level has no list of its own, add it to
        ALLOW_DAEMON.
      - {use: reconfigure}
    risk: *neighbour

healed:
  says: The request goes through, and the log shows no new "PERMISSION DENIED".
  seen: [caller.admitted]
  quiet: 20m

tests:
  fires:
    - name: a daemon from outside the allowed subnet
      confidence: likely
      hosts: [hub]
      files:
        hub/CollectorLog: >-
          05/06/24 10:00:00 PERMISSION DENIED to condor@pool.test from host 192.0.2.31 for command 0 (UPDATE_STARTD_AD), access
          level ADVERTISE_STARTD: reason: ADVERTISE_STARTD authorization policy contains no matching ALLOW entry for this request
        hub/condor_config: "ALLOW_DAEMON = condor@*/198.51.100.*"
    - name: one line from an old pool
      files:
        pasted.txt: "DaemonCore: PERMISSION DENIED to unknown user from host <192.0.2.31:1044> for command 0 (UPDATE_STARTD_AD)"
    - name: the pool password cannot be stored
      confidence: possible
      files:
        pasted.txt: |
          Operation failed.
              Make sure you have CONFIG access to the target Master.
    - name: machines match and do not start the job
      rank: 2
      files: {pasted.txt: "      4 match but reject the job for unknown reasons"}
    - name: a DENY list may name the person rather than the machine
      confidence: possible
      rank: 2
      headline: An ALLOW or DENY list on desk4 refuses 10.1.0.31
      files:
        desk4/SchedLog: >
          05/06/24 14:00:00 PERMISSION DENIED to mia@pool.test from host 10.1.0.31 for command 1112 (QMGMT_WRITE_CMD), access
          level WRITE: reason: WRITE authorization policy denies IP address 10.1.0.31
    - name: the refused machine then reports
      ongoing: false
      files:
        hub/CollectorLog: >
          05/06/24 14:00:00 PERMISSION DENIED to unauthenticated@unmapped from host 10.1.0.31 for command 0 (UPDATE_STARTD_AD),
          access level ADVERTISE_STARTD

          05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
    - name: only another machine reports
      files:
        hub/CollectorLog: >
          05/06/24 14:00:00 PERMISSION DENIED to unauthenticated@unmapped from host 10.1.0.31 for command 0 (UPDATE_STARTD_AD),
          access level ADVERTISE_STARTD

          05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node3 , 10.1.0.32 >"
    - name: only the caller's logs are here, and its next call works
      rank: 2
      ongoing: false
      files:
        desk4/SchedLog: >
          05/06/24 14:00:00 SECMAN:2010:Received "DENIED" from server for user unauthenticated@unmapped using no authentication
          method, which may imply host-based security.  Our address was '10.1.0.4', and server's address was '10.1.0.31'.
        desk4/ShadowLog: "05/06/24 14:10:00 (41.0) (700): Request to run on slot1@node2 <10.1.0.31:9618> was ACCEPTED"
  near_misses:
    - name: the request is granted
      files:
        hub/CollectorLog: >-
          05/06/24 10:00:00 PERMISSION GRANTED to condor@pool.test from host 192.0.2.31 for command 0 (UPDATE_STARTD_AD), access
          level ADVERTISE_STARTD: reason: ADVERTISE_STARTD authorization policy allows IP address 192.0.2.31
    - name: the list has users only, and the caller gave no name
      confidence: possible
      files:
        desk4/SchedLog: >
          05/06/24 14:00:00 PERMISSION DENIED to unauthenticated@unmapped from host 10.1.0.31 for command 1112 (QMGMT_WRITE_CMD),
          access level WRITE
        desk4/condor_config.local: "ALLOW_WRITE = mia@pool.test"
    - name: the list goes by names, and the caller's address has none
      files:
        desk4/MasterLog: >
          05/06/24 14:00:00 PERMISSION DENIED to unauthenticated@unmapped from host 10.1.0.31 for command 453 (RESTART), access
          level ADMINISTRATOR: reason: ADMINISTRATOR authorization policy contains no matching ALLOW entry for this request;
          identifiers used for this host: 10.1.0.31, hostname size = 0
        desk4/condor_config.local: "ALLOW_ADMINISTRATOR = *.pool.test"
    - name: condor_store_cred could not reach its daemon
      files:
        pasted.txt: |
          CEDAR:6001:Failed to connect to <10.1.0.4:9618>
          Make sure your ALLOW_WRITE setting includes this host.
