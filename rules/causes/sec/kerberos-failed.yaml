format: 2
id: sec.kerberos-failed
title: Kerberos authentication fails
headline: Kerberos authentication fails for {subject|this machine}
explanation: >-
  Kerberos needs a ticket for a user or a keytab for a daemon, a Kerberos server that answers, and clocks that agree.
  One of these is missing.
symptoms: [machines-missing, commands-fail, submit-fails, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#kerberos-authentication
tell_apart: If your site does not use Kerberos, it was only tried as a default, and another method is the one to fix. If it does, run klist.
ask_for: [startd, collector, config]
debug:
  daemon: collector
  flags: D_SECURITY
  why: HTCondor logs why a method failed only at this level. Turn it on at both ends.
  skip_if: {event: [sec.command-started, auth.method-skipped, auth.succeeded]}

about: machine
blame: [callee, host]
evidence:
  - strong:
      - call.only-kerberos-failed
      - any:
          - {setting: "SEC_*_AUTHENTICATION_METHODS",
             where: {explicit: true, value: {contains: KERBEROS, not: {matches: "TOKEN|PASSWORD|SSL|GSI"}}}}
          - [{event: auth.kerberos-error, of: file, before: 30s}, {event: auth.fs-failed, need: unless, of: file, within: 30s}]
        says: "{reason|Kerberos is the method that this machine is set up for}."
    says: Kerberos failed on {host}, and no other method could stand in.
  - fair: call.only-kerberos-failed
    says: Authentication by Kerberos failed.
  - fair: [auth.kerberos-error, unknown call.authentication-ended]
    says: "Kerberos reports: {reason}."
  - strong: {event: credmon.producer-failed, where: {program: {matches: '(?i)krb|kerb|aklog'}}}
    says: "{program} found no Kerberos ticket of the user to send with the job."
  - strong: [{event: kerberos.no-ticket, where: {daemon: [tool, log]}}, {event: [auth.token-failed, auth.ssl-failed], need: unless, of: file}]
    headline: The user has no valid Kerberos ticket
    says: The user's Kerberos ticket is missing or has run out.
  - fair: {any: [credmon.producer-failed, credmon.no-credential, {event: credmon.not-stored, where: {kind: Kerberos}}]}
    says: The job's credential could not be had. Where the site uses Kerberos, the user's ticket may have run out.
  - fair: &by-user {event: auth.kerberos-failed, where: {daemon: [tool, log]}}
    unless: [{event: [auth.token-failed, auth.password-failed, auth.ssl-failed, auth.fs-broken], of: file}]
    says: Kerberos was among the methods that the command tried in vain.
  - weak: [*by-user, {event: daemon.schedd-not-answering, of: file, where: {name: {known: true}}}]
    supports: true
    says: The schedd is on another machine, where the FS method cannot work.
  - weak: call.kerberos-without-fs
    supports: true
    says: Kerberos was not part of the usual default list here.

produces: [updates-fail, authentication-fails, jobs-wait]
follows: [secrets-unusable]

fixes:
  - title: Get a new ticket
    number: 2
    when: {where: {daemon: [tool, log, joblog, shadow, dagman]}}
    who: owner
    role: submit
    steps:
      - {text: See whether you have a ticket and until when it lasts., command: klist}
      - {text: "Get a new one, and run the command again. On AFS, run aklog after it.", command: kinit, platform: linux}
      - {text: Log off and on again to get a new one., platform: windows}
  - title: Fix the ticket or keytab
    steps:
      - {text: "For a user, see whether there is a ticket. If not, get one with kinit or by logging on again.", command: klist}
      - {text: "For a daemon, check that the keytab holds this machine's host key. KERBEROS_SERVER_KEYTAB can name another file.", command: sudo klist -k, platform: linux}
      - Check that the Kerberos configuration names your realm and a server that answers, and that the clock is right.
      - {use: restart}
  - title: Use the method of the rest of the pool
    steps: ["If the pool does not use Kerberos, replace KERBEROS in this machine's AUTHENTICATION_METHODS settings with the method that it does use."]

healed:
  says: The command works or the machine shows in condor_status, and no new authentication failure is logged.
  seen: [subject.reported]
  quiet: 20m

tests:
  fires:
    - name: a node with no keytab
      headline: Kerberos authentication fails for node2
      confidence: likely
      files:
        node2/StartLog: >
          05/06/24 10:00:00 AUTH_ERROR: Key table entry not found

          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to
          authenticate using KERBEROS
    - name: one pasted line
      files:
        pasted.txt: "AUTH_ERROR: Client not found in Kerberos database"
    - name: the machine then reports to the collector
      ongoing: false
      files:
        node2/MasterLog: >
          05/06/24 14:00:00 AUTH_ERROR: Client not found in Kerberos database

          05/06/24 14:00:00 AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate
          using KERBEROS
        hub/CollectorLog: '05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"'
    - {name: the ticket has run out, confidence: likely, files: {pasted.txt: "AUTH_ERROR: Ticket expired"}}
    - {name: no ticket to send with the job, files: {pasted.txt: "ERROR: (0) invoking /opt/site/get_krb5"}}
  near_misses:
    - name: a command tries all the default methods
      files: {pasted.txt: "AUTHENTICATE:1004:Failed to authenticate using KERBEROS\nAUTHENTICATE:1004:Failed to authenticate using IDTOKENS\n"}
    - name: the pool uses tokens
      confidence: possible
      files: {pasted.txt: "AUTH_ERROR: No credentials cache found\nAUTHENTICATE:1004:Failed to authenticate using IDTOKENS\n"}
    - name: Kerberos is only one of the default methods
      files:
        node2/StartLog: >
          05/06/24 10:00:00 AUTH_ERROR: Configuration file does not specify default realm

          05/06/24 10:00:00 ERROR: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to
          authenticate using KERBEROS|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
    - name: Kerberos was only one of the default methods
      confidence: possible
      files:
        node2/MasterLog: >
          05/06/24 14:00:00 AUTH_ERROR: Client not found in Kerberos database

          05/06/24 14:00:00 AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate
          using KERBEROS|AUTHENTICATE:1004:Failed to authenticate using FS
