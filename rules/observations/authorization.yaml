# Who called, and what the lists allow.

- format: 2
  id: caller.anonymous
  about: line
  means: The caller gave no proof of who it is.
  when: {where: {user: {matches: "(?i)^(unauthenticated|unknown user|anonymous|CONDOR_ANONYMOUS)"}}}
  tests:
    holds:
      - at: PERMISSION DENIED to
        files:
          desk4/SchedLog: >
            05/06/24 14:00:00 PERMISSION DENIED to unauthenticated@unmapped from host 10.1.0.31 for command 1112
            (QMGMT_WRITE_CMD), access level WRITE
    does_not:
      - at: DENIED to mia@pool.test
        files:
          desk4/SchedLog: >
            05/06/24 14:00:00 PERMISSION DENIED to mia@pool.test from host 10.1.0.31 for command 1112 (QMGMT_WRITE_CMD), access
            level WRITE

            05/06/24 14:00:00 PERMISSION DENIED to unauthenticated@unmapped from host 10.1.0.31 for command 1112
            (QMGMT_WRITE_CMD), access level WRITE

- format: 2
  id: caller.is-a-daemon
  about: line
  means: The caller goes by one of the names that daemons share.
  when: {where: {user: {matches: "(?i)^(condor|condor_pool|system)@"}}}
  tests:
    holds:
      - at: PERMISSION DENIED to
        files:
          hub/CollectorLog: >
            05/06/24 14:00:00 PERMISSION DENIED to condor@pool.test from host 10.1.0.31 for command 0 (UPDATE_STARTD_AD), access
            level ADVERTISE_STARTD
    does_not:
      - at: PERMISSION DENIED to
        files:
          hub/CollectorLog: >
            05/06/24 14:00:00 PERMISSION DENIED to mia@pool.test from host 10.1.0.31 for command 0 (UPDATE_STARTD_AD), access
            level ADVERTISE_STARTD

- format: 2
  id: caller.is-a-person
  about: line
  means: The caller has a name of its own.
  when: {where: {user: {not: {matches: "(?i)@unmapped"}}}}
  unless: [caller.anonymous, caller.is-a-daemon]
  tests:
    holds:
      - at: PERMISSION DENIED to
        files:
          desk4/SchedLog: >
            05/06/24 14:00:00 PERMISSION DENIED to mia@pool.test from host 10.1.0.31 for command 1112 (QMGMT_WRITE_CMD), access
            level WRITE
    does_not:
      - at: PERMISSION DENIED to
        files:
          desk4/SchedLog: >
            05/06/24 14:00:00 PERMISSION DENIED to condor@pool.test from host 10.1.0.31 for command 1112 (QMGMT_WRITE_CMD), access
            level WRITE
      - at: PERMISSION DENIED to
        files:
          desk4/SchedLog: >
            05/06/24 14:00:00 PERMISSION DENIED to unauthenticated user from host 10.1.0.31 for command 1112 (QMGMT_WRITE_CMD),
            access level WRITE

- format: 2
  id: call.denied-by-list
  about: call
  means: A request was refused by an ALLOW or DENY list, as either side logs it.
  when: {event: [sec.denied, sec.refused],
         unless: {text: {matches: "is required for this|bounding set|not valid for permission"}}}
  tests:
    holds:
      - files:
          desk4/SchedLog: >
            05/06/24 14:00:00 PERMISSION DENIED to unauthenticated@unmapped from host 10.1.0.31 for command 1112
            (QMGMT_WRITE_CMD), access level WRITE
    does_not:
      - files:
          desk4/SchedLog: >
            05/06/24 14:00:00 PERMISSION DENIED to unauthenticated@unmapped from host 10.1.0.31 for command 1112
            (QMGMT_WRITE_CMD), access level WRITE: reason: authentication is required for this command

- format: 2
  id: call.refusal-alone
  about: call
  means: The caller logs a refusal, and the log of the side that refused does not.
  when: {is: call.denied-by-list, where: {event: sec.refused}}
  unless: [{event: sec.denied, of: pool, within: 1m, same: user}]
  tests:
    holds:
      - files:
          node2/StartLog: |
            05/06/24 14:00:00 SECMAN:2010:Received "DENIED" from server for user condor@pool.test using method IDTOKENS.
          hub/CollectorLog: >
            05/06/24 14:00:00 PERMISSION DENIED to mia@pool.test from host 10.1.0.32 for command 0 (UPDATE_STARTD_AD), access
            level ADVERTISE_STARTD
    does_not:
      - files:
          node2/StartLog: |
            05/06/24 14:00:00 SECMAN:2010:Received "DENIED" from server for user condor@pool.test using method IDTOKENS.
          hub/CollectorLog: >
            05/06/24 14:00:00 PERMISSION DENIED to condor@pool.test from host 10.1.0.31 for command 0 (UPDATE_STARTD_AD), access
            level ADVERTISE_STARTD

- format: 2
  id: machine.admits-only-users
  about: machine
  means: The ALLOW list for the level names users and no machines.
  when: {setting: "ALLOW_*", where: {name: {contains: $level}, value: {matches: '^[^@,*]+@[^/]*$'}}}
  tests:
    holds:
      - at: PERMISSION DENIED to
        files:
          desk4/SchedLog: >
            05/06/24 14:00:00 PERMISSION DENIED to unauthenticated@unmapped from host 10.1.0.31 for command 1112
            (QMGMT_WRITE_CMD), access level WRITE
          desk4/condor_config.local: "ALLOW_WRITE = mia@pool.test"
    does_not:
      - at: PERMISSION DENIED to
        files:
          desk4/SchedLog: >
            05/06/24 14:00:00 PERMISSION DENIED to unauthenticated@unmapped from host 10.1.0.31 for command 1112
            (QMGMT_WRITE_CMD), access level WRITE
          desk5/condor_config.local: "ALLOW_WRITE = mia@pool.test"

- format: 2
  id: machine.admits-only-machines
  about: machine
  means: The ALLOW list for the level names machines, and no list names a user.
  says: "{name} lists machines and no users: {value}."
  when: {setting: ["ALLOW_*", "HOSTALLOW_*"], where: {name: {contains: $level}, value: {matches: '^[^@]*\.[^@]*$'}}}
  unless: [{setting: "DENY_*", where: {value: {contains: "@"}}}]
  tests:
    holds:
      - at: PERMISSION DENIED to
        files:
          desk4/SchedLog: >
            05/06/24 14:00:00 PERMISSION DENIED to mia@pool.test from host 10.1.0.31 for command 1112 (QMGMT_WRITE_CMD), access
            level WRITE
          desk4/condor_config.local: "ALLOW_WRITE = 10.2.0.*"
    does_not:
      - at: PERMISSION DENIED to
        files:
          desk4/SchedLog: >
            05/06/24 14:00:00 PERMISSION DENIED to mia@pool.test from host 10.1.0.31 for command 1112 (QMGMT_WRITE_CMD), access
            level WRITE
          desk5/condor_config.local: "ALLOW_WRITE = 10.2.0.*"
      - at: PERMISSION DENIED to
        files:
          desk4/SchedLog: >
            05/06/24 14:00:00 PERMISSION DENIED to mia@pool.test from host 10.1.0.31 for command 1112 (QMGMT_WRITE_CMD), access
            level WRITE
          desk4/condor_config.local: |
            ALLOW_WRITE = 10.2.0.*
            DENY_WRITE = mia@pool.test

- format: 2
  id: machine.refused-by-name
  about: machine
  means: The machine did authenticate, and was refused under its name.
  when: [{event: sec.refused, where: {method: {known: true}}}, unless caller.anonymous]
  tests:
    holds:
      - files:
          node2/StartLog: |
            05/06/24 14:00:00 SECMAN:2010:Received "DENIED" from server for user condor@pool.test using method IDTOKENS.
    does_not:
      - files:
          node2/StartLog: |
            05/06/24 14:00:00 SECMAN:2010:Received "DENIED" from server for user anonymous@unmapped using method IDTOKENS.

- format: 2
  id: machine.session-renewed
  about: machine
  means: "The machine's log shows what came of a session: new reports, jobs, or another refusal."
  when: {event: [collector.ad-inserted, auth.failed, sec.denied, sec.refused, "shadow.*"]}
  tests:
    holds:
      - at: "DC_AUTHENTICATE: attempt to"
        files:
          hub/CollectorLog: |
            05/06/24 14:00:00 DC_AUTHENTICATE: attempt to open invalid session hub:640:1700000000:7, failing.
            05/06/24 14:01:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
    does_not:
      - at: "DC_AUTHENTICATE: attempt to"
        files:
          hub/CollectorLog: |
            05/06/24 14:00:00 DC_AUTHENTICATE: attempt to open invalid session hub:640:1700000000:7, failing.
            05/07/24 14:01:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
