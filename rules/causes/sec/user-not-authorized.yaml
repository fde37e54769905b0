format: 2
id: sec.user-not-authorized
title: A known user lacks a permission
headline: "{subject|The called machine} refused {user|a user}, for lack of a permission"
explanation: >-
  HTCondor knows who is asking, but {user|that user} may not do this. The name must fit an entry of the ALLOW list
  exactly, with the part after the @ sign, and only a queue super user may touch other people's jobs.
symptoms: [submit-fails, commands-fail, machines-missing, jobs-idle, odd-messages]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#authorization
tell_apart: >-
  Run condor_ping -verbose WRITE as that user to see the name that HTCondor gives them. Compare it with
  condor_config_val -dump ALLOW_ on the refusing machine.
ask_for: [schedd, config, collector]

about: machine
evidence:
  - strong: [{is: call.denied-by-list, where: {event: sec.denied}, unless: {names: 0}}, caller.is-a-person]
    says: "{user} was recognised, and then refused {level|this} access."
  - strong: [call.refusal-alone, caller.is-a-person]
    blame: callee
    says: "{user} was recognised, and then refused."
  - strong:
      - {event: sec.denied, where: {reason: {contains: no matching}}}
      - caller.is-a-daemon
      - setting: ALLOW_DAEMON
        where: {value: {matches: '^([^@ ,]+@[^/ ,]+(/\*)?[ ,]*)+$'}}
        unless: {value: {contains: [$user, "condor@*", "*@*"]}}
        says: "{name} lists other names: {value}."
    says: "{host} refused a daemon that goes by the name {user}."
  - strong: sec.token-too-narrow
    says: The token was accepted, but it was not made for this kind of request.
  - strong: sec.user-disabled
    says: The schedd takes no jobs from {user}.
  - fair: [{is: call.denied-by-list, where: {event: sec.denied}}, unless caller.anonymous]
    says: The request was made under the name {user}.
  - fair: [call.refusal-alone, unless caller.anonymous]
    blame: callee
    says: The request was made under the name {user}.
  - fair: sec.not-owner
    says: "{user|Someone} tried to act for another user, or on another user's job."
  - fair: {where: {user: condor@password}}
    supports: true
    says: Newer versions call a daemon that uses the pool password condor@password. Older lists name condor_pool.
  - weak: {setting: ["ALLOW_*", "DENY_*"], where: {name: {contains: $level}, explicit: true, value: {matches: '^[^/]*@[^/]*$'}}}
    supports: true
    says: "{name} goes by user names: {value}."
  - against: machine.admits-only-machines
    says: "{name} lists machines and no users, so the name does not matter."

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
  - title: Give this user the permission
    number: 1
    when: {where: {level: [WRITE, READ, ADMINISTRATOR, NEGOTIATOR], action: [{not: STORE_POOL_CRED}, {known: false}]}}
    set: {"ALLOW_{level|WRITE}": "$(ALLOW_{level|WRITE}), {user}"}
    steps: ["If a DENY list names this user, remove that entry too."]
    risk: WRITE lets a user run programs on the pool, and ADMINISTRATOR lets them stop it.
  - title: Make a token that covers the request
    number: 2
    when: {version: ">= 8.9.2", where: {event: sec.token-too-narrow}}
    role: central-manager
    steps: ["Run condor_token_create again with one more -authz option for the missing level, and replace the old token."]
  - title: Enable the user again
    number: 3
    when: {version: ">= 10.6.0", where: {event: sec.user-disabled}}
    role: submit
    steps: [{text: "As administrator or root, run this.", command: "condor_qusers -enable {user}"}]
    risk: Someone may have disabled the user on purpose.
  - title: Act as the job's owner
    number: 4
    when: {where: {event: sec.not-owner}}
    who: owner
    role: submit
    steps: ["Run the command as the user who owns the job, or as one who is listed in QUEUE_SUPER_USERS."]
  - title: Put the exact name on the ALLOW list
    number: 5
    when: {where: {action: [{not: STORE_POOL_CRED}, {known: false}]}}
    steps:
      - {text: See the lists on the machine that refused., command: condor_config_val -verbose -dump ALLOW_}
      - Add {user|the name from the message} to ALLOW_WRITE for submitting jobs, or to ALLOW_DAEMON if it is a daemon's name.
      - {text: "Windows gives the short domain name, as in mia@office, so an entry with the full domain does not fit.", platform: windows}
      - {use: reconfigure}

healed:
  says: The request goes through, and the log shows no new "PERMISSION DENIED".
  seen: [caller.submitted, {is: caller.admitted, where: {daemon: collector}, same: daemon}]
  quiet: 20m

tests:
  fires:
    - name: a user who is not on the list
      headline: desk4 refused mia@pool.test, for lack of a permission
      confidence: likely
      files:
        desk4/SchedLog: >-
          05/06/24 10:00:00 PERMISSION DENIED to mia@pool.test from host 192.0.2.31 for command 1112 (QMGMT_WRITE_CMD), access
          level WRITE: reason: WRITE authorization policy contains no matching ALLOW entry for this request
        desk4/condor_config: "ALLOW_WRITE = tom@pool.test"
    - name: one pasted line
      files:
        pasted.txt: 'SECMAN:2010:Received "DENIED" from server for user mia@office using method NTSSPI.'
    - name: the user then submits a job
      ongoing: false
      files:
        desk4/SchedLog: >
          05/06/24 14:00:00 PERMISSION DENIED to mia@pool.test from host 10.1.0.4 for command 1112 (QMGMT_WRITE_CMD), access level
          WRITE

          05/06/24 14:11:00 Negotiating for owner: mia@pool.test
        fit.log: |
          000 (041.000.000) 2024-05-06 14:10:00 Job submitted from host: <10.1.0.4:9618>
          ...
    - name: only another user submits a job
      files:
        desk4/SchedLog: >
          05/06/24 14:00:00 PERMISSION DENIED to mia@pool.test from host 10.1.0.4 for command 1112 (QMGMT_WRITE_CMD), access level
          WRITE

          05/06/24 14:11:00 Negotiating for owner: tom@pool.test
        fit.log: |
          000 (041.000.000) 2024-05-06 14:10:00 Job submitted from host: <10.1.0.4:9618>
          ...
    - name: the refused daemon then reports
      ongoing: false
      files:
        hub/CollectorLog: >
          05/06/24 14:00:00 PERMISSION DENIED to condor@pool.test from host 10.1.0.31 for command 0 (UPDATE_STARTD_AD), access
          level ADVERTISE_STARTD: reason: WRITE authorization policy contains no matching ALLOW entry for this request

          05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
        hub/condor_config.local: "ALLOW_DAEMON = condor_pool@pool.test"
  near_misses:
    - name: nobody was authenticated
      files:
        pasted.txt: "PERMISSION DENIED to unauthenticated user from host 192.0.2.31 for command 0 (UPDATE_STARTD_AD)"
    - name: the caller that logs a refusal gave no name
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 SECMAN:2010:Received "DENIED" from server for user unauthenticated@unmapped using method IDTOKENS.
    - name: the list has machines only
      files:
        desk4/SchedLog: >
          05/06/24 14:00:00 PERMISSION DENIED to mia@pool.test from host 10.1.0.31 for command 1112 (QMGMT_WRITE_CMD), access
          level WRITE: reason: WRITE authorization policy contains no matching ALLOW entry for this request; identifiers used for
          this host: 10.1.0.31, hostname size = 0
        desk4/condor_config.local: "ALLOW_WRITE = 10.2.0.*"
