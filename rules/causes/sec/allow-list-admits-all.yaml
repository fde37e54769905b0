format: 2
id: sec.allow-list-admits-all
title: A bug in this release opens an ALLOW list to every machine
headline: A bug in HTCondor {version} opens {name} on {subject|this machine} to every machine
explanation: >-
  In nine releases of HTCondor, from 23.9.6 to 24.2.2, a full IPv4 address or a plain host name in an ALLOW list matches
  every machine. {name|The list} on {host} looks closed, but whoever can reach it is let in. If the entry has a user
  name, that is still checked. Nothing fails, so the logs do not show it.
symptoms: [odd-messages]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#authorization
tell_apart: >-
  Run condor_version on {host|that machine}. Entries with a *, and networks such as 10.1.0.0/24, work as they should. A
  host name that cannot be looked up does no harm.
ask_for: [config, master]

about: machine
hazard: true
evidence:
  - strong: {fact: config-problem, where: {kind: matches-all, name: {contains: ALLOW_}}}
    says: "{host} runs HTCondor {version}, in which {detail} in {name} stands for every machine."

fixes:
  - title: Upgrade HTCondor
    steps: [{use: upgrade-for-host-lists}]
    risk: Jobs that run on this machine start over.
  - title: Until then, write each address with /31
    from: {fact: config-problem, where: {kind: matches-all, name: {contains: ALLOW_}}, same: host}
    mend: true
    risk: &narrower >-
      An address with /31 also admits one neighbour: the next address if its last number is even, else the one before.
      A machine that got in only through the bug is refused from then on, so list all machines of the pool.
  - title: Until then, list networks in place of single machines
    steps:
      - {text: Find the list., command: "condor_config_val -v {name|ALLOW_WRITE}"}
      - >-
        Replace every full address and every plain host name in it, also those that come from a macro such as
        $(CONDOR_HOST). Write the machine's address followed by /31, or the pool's network, such as 10.1.0.0/24.
      - {use: reconfigure}
    risk: *narrower

healed:
  says: condor_version shows a later release, or the list has no full address and no plain host name.
  seen: [subject.reread-without-open-list]
  quiet: 10m

tests:
  fires:
    - name: one address for the daemons
      headline: A bug in HTCondor 24.0.2 opens ALLOW_DAEMON on hub to every machine
      confidence: likely
      hosts: [hub]
      files:
        hub/MasterLog: &with-bug "05/06/25 10:00:00 ** $CondorVersion: 24.0.2 2024-11-26 $\n"
        hub/condor_config.local: "ALLOW_DAEMON = condor@*/192.0.2.31\n"
    - name: a host name that comes from a macro
      files:
        hub/MasterLog: *with-bug
        hub/condor_config.local: "CONDOR_HOST = hub.pool.test\nALLOW_ADMINISTRATOR = $(CONDOR_HOST)\n"
  near_misses:
    - name: the release after the bug
      files:
        hub/MasterLog: "05/06/25 10:00:00 ** $CondorVersion: 24.0.3 2025-01-06 $\n"
        hub/condor_config.local: "ALLOW_DAEMON = condor@*/192.0.2.31\n"
    - name: networks, patterns and users
      files:
        hub/MasterLog: *with-bug
        hub/condor_config.local: "ALLOW_WRITE = 192.0.2.0/24, 198.51.*, *.pool.test, mia@pool.test\n"
    - name: a list that is meant to be open
      files:
        hub/MasterLog: *with-bug
        hub/condor_config.local: "ALLOW_READ = *, 192.0.2.31\n"
