format: 2
id: config.hosts-disagree
title: Two machines disagree about a setting that must fit
headline: The central manager disagrees with {subject|another machine} about {name|a setting}
explanation: >-
  Some settings have to fit on all machines of a pool, or the machines cannot work together. {name|One of them} on
  {host|one machine} does not fit the central manager's. The files alone do not show whether this has done any harm yet.
symptoms: [machines-missing, jobs-idle, commands-fail, odd-messages]
fallback: true
tell_apart: Run condor_config_val -v {name|NAME} on both machines, and look whether condor_status lists {host|the machine}.
ask_for: [collector, config]
checked: source
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html

about: machine
evidence:
  - fair: setting.refuses-what-is-required
    unless: [machine.in-the-pool]
  - fair: setting.no-method-in-common
    unless: [machine.in-the-pool]
  - fair: setting.another-credd
  - fair:
      - {setting: ENABLE_IPV4, where: {explicit: true, value: {matches: '(?i)^f'}}}
      - {setting: ENABLE_IPV6, of: pool, where: {role: central-manager, host: {not: $host}, value: {matches: '(?i)^f'}},
         says: "The central manager, {host}, has IPv6 turned off."}
    says: "{host} has IPv4 turned off."

follows: [security-does-not-fit]

fixes:
  - title: Accept what the central manager requires
    from: {is: setting.refuses-what-is-required, same: host}
    set: {"{name}": PREFERRED}
    restart: true
  - title: Name the same credd as the central manager
    from: {is: setting.another-credd, same: host}
    set: {CREDD_HOST: "{theirs.value}"}
    risk: Users may have to store their passwords again.
  - title: Add one of the central manager's methods
    from: {is: setting.no-method-in-common, same: host}
    set: {"{name}": "$({name}), {ask|METHOD}"}
    restart: true
    risk: The method must be set up on this machine too. Do not add CLAIMTOBE, which believes any name.
  - title: Make the machines agree
    steps:
      - {text: Run this on both machines., command: "condor_config_val -v {name|NAME}"}
      - Give the machine that differs the value that the rest of the pool has, in the file that is named.
      - {use: restart}

healed:
  says: Both machines print values that fit, and condor_status lists both.
  seen: [{is: machine.in-the-pool, of: subject}]

tests:
  fires:
    - name: one refuses what the other requires
      headline: The central manager disagrees with node2 about SEC_DEFAULT_ENCRYPTION
      confidence: possible
      hosts: [node2]
      files:
        hub/condor_config.local: |
          DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR
          SEC_DEFAULT_ENCRYPTION = REQUIRED
        node2/condor_config.local: |
          DAEMON_LIST = MASTER, STARTD
          SEC_DEFAULT_ENCRYPTION = NEVER
    - name: no method in common
      hosts: [node2]
      files:
        hub/condor_config.local: |
          DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR
          SEC_DEFAULT_AUTHENTICATION_METHODS = FS, IDTOKENS
        node2/condor_config.local: |
          DAEMON_LIST = MASTER, STARTD
          SEC_DEFAULT_AUTHENTICATION_METHODS = PASSWORD
    - name: two credds
      hosts: [node2]
      files:
        hub/condor_config.local: |
          DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR, CREDD
          CREDD_HOST = hub.example.org
        node2/condor_config.local: |
          DAEMON_LIST = MASTER, STARTD
          CREDD_HOST = node2.example.org
    - name: no protocol in common
      rank: 2
      files:
        hub/condor_config.local: |
          DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR
          ENABLE_IPV6 = false
        node2/condor_config.local: |
          DAEMON_LIST = MASTER, STARTD
          ENABLE_IPV4 = false
  near_misses:
    - name: two spellings of one method, and a level that gives way
      files:
        hub/condor_config.local: |
          DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR
          SEC_DEFAULT_AUTHENTICATION_METHODS = FS, IDTOKENS
          SEC_DEFAULT_ENCRYPTION = PREFERRED
          CREDD_HOST = hub.example.org
        node2/condor_config.local: |
          DAEMON_LIST = MASTER, STARTD
          SEC_DEFAULT_AUTHENTICATION_METHODS = TOKEN
          SEC_DEFAULT_ENCRYPTION = NEVER
          CREDD_HOST = hub:9620
    - name: the machine refuses encryption by default, and still gets jobs
      files:
        hub/condor_config.local: |
          DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR
          SEC_DEFAULT_ENCRYPTION = REQUIRED
        node2/condor_config.local: "SEC_DEFAULT_ENCRYPTION = NEVER"
        node2/StartLog: "05/06/24 14:00:00 slot1: Remote owner is mia@pool.test"
    - name: the default methods differ, and the machine still gets jobs
      files:
        hub/condor_config.local: |
          DAEMON_LIST = MASTER, COLLECTOR, NEGOTIATOR
          SEC_DEFAULT_AUTHENTICATION_METHODS = IDTOKENS
        node2/condor_config.local: "SEC_DEFAULT_AUTHENTICATION_METHODS = SSL"
        node2/StartLog: "05/06/24 14:00:00 slot1: Remote owner is mia@pool.test"
