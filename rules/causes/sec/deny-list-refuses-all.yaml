format: 2
id: sec.deny-list-refuses-all
title: A bug in this release makes a DENY list refuse every machine
headline: A bug in HTCondor {version} makes a DENY list on {subject|this machine} refuse every machine
explanation: >-
  In nine releases of HTCondor, from 23.9.6 to 24.2.2, a full IPv4 address or a plain host name in a DENY list matches
  every machine. An entry on {host} that is meant to shut one machine out then shuts out all of them.
symptoms: [machines-missing, jobs-idle, commands-fail, submit-fails, odd-messages]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#authorization
tell_apart: >-
  Run condor_config_val -dump DENY_ on {host|the refusing machine}. It is this bug if a list has a full address or a plain
  host name, and machines are refused that no entry covers.
ask_for: [config, collector]

about: machine
evidence:
  - states:
      - {event: sec.denied, where: {reason: &by-address {contains: denies IP address}}}
      - {fact: config-problem, where: {kind: matches-all, name: {contains: DENY_}, detail: {not: {contains: "@"}}}}
    unless: [{setting: "DENY_*", where: {value.items: $peer.ip}}]
    says: "{host} refused {peer} by a DENY list, although none names that address."
  - strong: {fact: config-problem, where: {kind: matches-all, name: {contains: DENY_}}}
    says: "{host} runs HTCondor {version}, in which {detail} in {name} stands for every machine."
  - fair: {event: sec.denied,
           where: {reason: *by-address, version: [23.9.6, 23.10.1, 23.10.2, 23.10.18, 24.0.1, 24.0.2, 24.1.1, 24.2.1, 24.2.2]}}
    unless: [{setting: "DENY_*", where: {value: {matches: '\S'}}}]
    says: A DENY list refused {peer}, and HTCondor {version} has this bug.

produces: [updates-fail, requests-denied, lists-do-not-fit, jobs-wait]

fixes:
  - title: Upgrade HTCondor
    steps: [{use: upgrade-for-host-lists}]
    risk: Jobs that run on this machine start over.
  - title: Until then, write each address with /31
    from: {fact: config-problem, where: {kind: matches-all, name: {contains: DENY_}}, same: host}
    mend: true
    risk: &neighbour >-
      An address with /31 also shuts out one neighbour: the next address if its last number is even, else the one before.
  - title: Until then, deny networks in place of single machines
    steps:
      - {text: Find the lists., command: condor_config_val -verbose -dump DENY_}
      - >-
        Replace every full address and every plain host name in them with the machine's address followed by /31. Or take
        the entry out, and block that machine in the firewall.
      - {use: reconfigure}
    risk: *neighbour

healed:
  says: The pool's machines get through, and the log shows no new "PERMISSION DENIED" for them.
  seen: [caller.admitted, subject.takes-reports]
  quiet: 20m

tests:
  fires:
    - name: a machine that the list does not name
      headline: A bug in HTCondor 23.10.2 makes a DENY list on hub refuse every machine
      confidence: certain
      hosts: [hub]
      files:
        hub/CollectorLog: &refusal >
          05/06/25 10:00:00 ** $CondorVersion: 23.10.2 2024-10-30 $

          05/06/25 10:00:09 PERMISSION DENIED to condor@pool.test from host 192.0.2.31 for command 0 (UPDATE_STARTD_AD), access
          level ADVERTISE_STARTD: reason: ADVERTISE_STARTD authorization policy denies IP address 192.0.2.31
        hub/condor_config.local: "DENY_DAEMON = 198.51.100.7\n"
    - name: the list is not at hand
      confidence: possible
      rank: 2
      files: {hub/CollectorLog: *refusal}
    - name: the refused machine then reports
      rank: 2
      ongoing: false
      files:
        hub/CollectorLog: >
          05/06/24 14:00:00 ** $CondorVersion: 23.10.2 2024-04-04 $

          05/06/24 14:05:00 PERMISSION DENIED to condor@pool.test from host 10.1.0.31 for command 0 (UPDATE_STARTD_AD), access
          level ADVERTISE_STARTD: reason: WRITE authorization policy denies IP address 10.1.0.31

          05/06/24 14:15:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
  near_misses:
    - name: a network that holds the machine
      files:
        hub/CollectorLog: *refusal
        hub/condor_config.local: "DENY_DAEMON = 192.0.2.0/24\n"
    - name: a sound release
      files:
        hub/CollectorLog: >
          05/06/25 10:00:00 ** $CondorVersion: 23.10.19 2025-01-06 $

          05/06/25 10:00:09 PERMISSION DENIED to condor@pool.test from host 192.0.2.31 for command 0 (UPDATE_STARTD_AD), access
          level ADVERTISE_STARTD: reason: ADVERTISE_STARTD authorization policy denies IP address 192.0.2.31
        hub/condor_config.local: "DENY_DAEMON = 192.0.2.31\n"
    - name: the list does name that machine
      confidence: likely
      files:
        hub/CollectorLog: >
          05/06/24 14:00:00 ** $CondorVersion: 23.10.2 2024-04-04 $

          05/06/24 14:05:00 PERMISSION DENIED to condor@pool.test from host 10.1.0.31 for command 1112 (QMGMT_WRITE_CMD), access
          level WRITE: reason: WRITE authorization policy denies IP address 10.1.0.31
        hub/condor_config.local: "DENY_WRITE = 10.1.0.31"
