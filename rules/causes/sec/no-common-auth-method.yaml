format: 2
id: sec.no-common-auth-method
title: The two sides share no way to authenticate
headline: "{subject|A machine} and the other side have no authentication method in common"
explanation: >-
  Each side has a list of methods by which it proves or checks who is asking. The two lists have no method in common
  that is set up and can work between these machines.
symptoms: [machines-missing, commands-fail, submit-fails, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#authentication
tell_apart: >-
  Run condor_config_val -dump AUTHENTICATION_METHODS on both machines and compare. FS counts only within one machine,
  and IDTOKENS only if the asking side has a token.
ask_for: [config, collector, schedd]
debug:
  daemon: collector
  flags: D_SECURITY
  why: HTCondor logs why a method failed only at this level. Turn it on at both ends.
  skip_if: {event: [sec.command-started, auth.method-skipped, auth.succeeded]}

about: machine
blame: [callee, host]
evidence:
  - strong:
      - call.no-method-tried
      - setting: [SEC_CLIENT_AUTHENTICATION_METHODS, SEC_DEFAULT_AUTHENTICATION_METHODS]
        where: {explicit: true, value: {not: {contains: TOKEN}}}
        says: "{host} has {name} = {value}."
    blame: host
    says: Authentication failed before a single method was tried.
  - strong: auth.no-methods
    says: The two sides found no method that both can use.
  - fair: {is: call.no-method-tried, unless: {text: {contains: MethodsTried}}}
    says: Authentication failed, and the message names no method that was tried.
  - fair: {event: [auth.fs-failed, auth.other-failed], unless: {peer.own: true}}
    unless: [{event: [auth.token-failed, auth.password-failed, auth.ssl-failed, auth.fs-broken, auth.timed-out,
                      auth.grid-certificate-error], of: call}]
    says: Only methods that need no set-up, or that were probably never set up, were tried.
  - fair: {event: [sec.policies-conflict, sec.policy-invalid]}
    says: No security settings could be agreed on, which a lack of methods can cause.
  - fair: [auth.handshake-failed, unknown call.authentication-ended]
    says: The connection ended while a method was being chosen.
  - fair:
      - {event: auth.failed, of: pool, within: 1m,
         where: {text: {matches: 'for authentication failure: AUTHENTICATE:\d+:Failed to authenticate with any method\s*$'}}}
      - {event: sec.no-user-name, of: file, within: 2s, says: "So the daemon had no user name for the request, and refused it."}
    supports: true
    says: The daemon's own record of the failure names no method either.
  - weak: {is: call.no-method-tried, of: file}
    supports: true
    says: A method that is tried and fails is always named, so probably none was in common.
  - weak: {event: [auth.fs-failed, auth.other-failed], of: file, where: {method: [GSI, NTSSPI]}}
    supports: true
    says: The list is an old default, in which nothing works between machines without further set-up.

produces: [updates-fail, authentication-fails, security-does-not-fit, jobs-wait]
follows: [secrets-unusable]
explains: [auth.no-methods, auth.handshake-failed, sec.negotiation-cut]

fixes:
  - title: Let this machine use tokens, as the central manager does
    from:
      setting: SEC_*_AUTHENTICATION_METHODS
      same: host
      where: {explicit: true, value: {not: {contains: TOKEN}}, version: ">= 9.0"}
      with:
        - {setting: SEC_DEFAULT_AUTHENTICATION_METHODS, where: {role: central-manager, value: {contains: TOKEN}, host: {not: $host}}}
    set: {"{name}": "$({name}), IDTOKENS"}
    restart: true
    risk: It helps only if this machine has a token. condor_token_list shows them.
  - title: Give both sides a method in common
    steps:
      - {text: "On both machines, see the lists and the files that set them.", command: condor_config_val -verbose -dump AUTHENTICATION_METHODS}
      - >-
        Add the method that the rest of the pool uses to the list of the machine that differs. SEC_CLIENT_ counts for
        the side that asks, and any setting for one level replaces SEC_DEFAULT_.
      - {text: "The usual list is FS, IDTOKENS.", platform: linux, version: ">= 9.0"}
      - {text: "The usual list is NTSSPI, IDTOKENS.", platform: windows, version: ">= 9.0"}
      - {text: "Between machines use PASSWORD, and store the same pool password on each.", version: "< 9.0"}
      - {use: store-pool-password, version: "< 9.0"}
      - {use: restart}
    risk: Do not add CLAIMTOBE, which believes any name.

healed:
  says: The command works or the machine shows in condor_status, and no new authentication failure is logged.
  seen: [subject.reported]
  quiet: 20m

tests:
  fires:
    - name: a node with a list of its own
      headline: node2 and the other side have no authentication method in common
      confidence: likely
      hosts: [node2]
      files:
        node2/StartLog: "05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method"
        node2/condor_config: "SEC_CLIENT_AUTHENTICATION_METHODS = MUNGE"
    - name: one pasted line
      files:
        pasted.txt: "AUTHENTICATE:1003:Failed to authenticate with any method"
    - name: the machine then reports to the collector
      ongoing: false
      files:
        node2/MasterLog: "05/06/24 14:00:00 ERROR: SECMAN:2005:Protocol Error: No auth methods."
        hub/CollectorLog: '05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"'
  near_misses:
    - name: the pool password was tried
      files:
        pasted.txt: |
          AUTHENTICATE:1003:Failed to authenticate with any method
          AUTHENTICATE:1004:Failed to authenticate using PASSWORD
          AUTHENTICATE:1004:Failed to authenticate using FS
