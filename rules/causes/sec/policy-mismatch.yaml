format: 2
id: sec.policy-mismatch
title: One side demands security that the other refuses
headline: "{subject|One machine} and the other side disagree on how secure a connection must be"
explanation: >-
  Each side says whether authentication, encryption and integrity checks are REQUIRED, PREFERRED, OPTIONAL or NEVER
  used. One side requires something that the other does not use, so they hang up before any request is made.
symptoms: [machines-missing, commands-fail, jobs-idle, submit-fails]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#security-negotiation
tell_apart: Run condor_config_val -dump SEC_ on both machines. Look for NEVER on one where the other has REQUIRED, and compare the CRYPTO_METHODS.
ask_for: [config, collector]
debug:
  daemon: collector
  flags: D_SECURITY
  why: HTCondor logs why a method failed only at this level. Turn it on at both ends.
  skip_if: {event: [sec.command-started, auth.method-skipped, auth.succeeded]}

about: machine
evidence:
  - strong:
      - {event: [sec.policies-conflict, sec.policy-invalid, sec.negotiation-cut]}
      - {setting: ["SEC_*_AUTHENTICATION", "SEC_*_ENCRYPTION", "SEC_*_INTEGRITY", "SEC_*_NEGOTIATION"], of: pool,
         where: {value: NEVER}, as: refuser, says: "{host} has {name} = NEVER."}
      - of: pool
        any:
          - {event: [sec.policies-conflict, sec.policy-invalid], within: 1m}
          - {setting: ["SEC_*_AUTHENTICATION", "SEC_*_ENCRYPTION", "SEC_*_INTEGRITY"], where: {value: REQUIRED}}
    blame: refuser.host
    says: A request ended while the two sides compared their security settings.
  - strong: sec.policies-conflict
    unless: [{event: [security.gsi-leftover, auth.no-methods]}]
    blame: []
    says: "{host} could not bring its security demands in line with those of the side that called."
  - strong: sec.protection-missing
    says: A request needed {feature|protection} that the connection did not have.
  - fair: sec.policy-invalid
    says: The security settings of {host} contradict each other.
  - fair: call.cut-at-greeting
    says: The other side hung up while the two were agreeing on security. Its log says why.
  - fair: [sec.denied, caller.anonymous, machine.admits-only-users]
    says: "{host} admits only named users, but nothing made {peer} authenticate."
  - weak: sec.policy-invalid
    supports: true
    says: That happens when encryption is required while authentication or negotiation is set to NEVER.
  - weak: {event: sec.negotiation-cut, of: pool, where: {text: {matches: "no classad from server|Connection closed during"}}}
    says: The other side hung up right after the security greeting.

produces: [daemon-stalls, updates-fail, security-does-not-fit, jobs-wait]
follows: [lists-ignored]
explains: [sec.negotiation-cut, sec.policies-conflict, sec.denied, sec.refused, message.send-failed, auth.token-wanted,
           socket.read-failed]

fixes:
  - title: Remove the setting that refuses
    when: {where: {refuser.name: {known: true}}}
    from: {setting: ["SEC_*_AUTHENTICATION", "SEC_*_ENCRYPTION", "SEC_*_INTEGRITY", "SEC_*_NEGOTIATION"], where: {value: NEVER}, same: host}
    set: {"{name}": PREFERRED}
    restart: true
  - title: Raise the weaker side to the pool's level
    steps:
      - {text: "On both machines, list the security settings.", command: condor_config_val -verbose -dump SEC_}
      - Where one has REQUIRED and the other NEVER, change NEVER to REQUIRED. Encryption and integrity need authentication too.
      - Make sure that the two CRYPTO_METHODS lists share a method. Versions before 8.9 do not know AES.
      - {use: restart}

healed:
  says: The command works or the machine shows in condor_status, and no new "Unable to reconcile" is logged.
  seen: [subject.reported-after-restart]
  quiet: 20m

tests:
  fires:
    - name: a node that never encrypts
      headline: node2 and the other side disagree on how secure a connection must be
      confidence: likely
      hosts: [node2]
      files:
        hub/CollectorLog: "05/06/24 10:00:00 DC_AUTHENTICATE: Unable to reconcile!"
        node2/StartLog: "05/06/24 10:00:00 SECMAN: no classad from server, failing"
        node2/condor_config: "SEC_DEFAULT_ENCRYPTION = NEVER"
    - name: one pasted line
      files:
        pasted.txt: "DC_AUTHENTICATE: Unable to reconcile!"
    - name: only the caller's side is pasted
      confidence: possible
      files: {pasted.txt: "SECMAN: no classad from server, failing"}
    - name: the machine reports after a restart
      ongoing: false
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 SECMAN:77:Encryption is required for this authorization but it is not enabled
          05/06/24 14:09:00 ** condor_master (CONDOR_MASTER) STARTING UP
        hub/CollectorLog: '05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"'
  near_misses:
    - name: the other side only hung up
      confidence: possible
      files:
        node2/StartLog: "05/06/24 10:00:00 SECMAN: no classad from server, failing"
    - name: the only method is GSI, which the version no longer has
      confidence: possible
      files:
        node2/MasterLog: |
          05/06/24 13:30:00 WARNING: GSI authentication is is enabled by your security configuration
          05/06/24 14:00:00 DC_AUTHENTICATE: Unable to reconcile!
