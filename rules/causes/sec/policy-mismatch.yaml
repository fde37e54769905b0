id: sec.policy-mismatch
title: One side demands security that the other refuses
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

evidence:
  - weight: strong
    when:
      event: [sec.policies-conflict, sec.policy-invalid, sec.negotiation-cut]
      with:
        - {setting: ["SEC_*_AUTHENTICATION", "SEC_*_ENCRYPTION", "SEC_*_INTEGRITY", "SEC_*_NEGOTIATION"], where: {value: NEVER}, as: refuser, says: "{host} has {name} = NEVER."}
        - any:
            - {event: [sec.policies-conflict, sec.policy-invalid], within: 1m}
            - {setting: ["SEC_*_AUTHENTICATION", "SEC_*_ENCRYPTION", "SEC_*_INTEGRITY"], where: {value: REQUIRED}}
    blame: refuser.host
    says: A request ended while the two sides compared their security settings.
  - weight: strong
    when: {event: sec.policies-conflict, without: [{event: [security.gsi-leftover, auth.no-methods]}]}
    says: "{host} could not bring its security demands in line with those of the side that called."
  - weight: strong
    when: {event: sec.protection-missing}
    says: A request needed {feature|protection} that the connection did not have.
  - weight: fair
    when: {event: sec.policy-invalid, without: [{event: security.gsi-leftover}]}
    says: The security settings of {host} contradict each other.
  - weight: fair
    when:
      event: sec.negotiation-cut
      with: [{fact: log, same: file, where: {lines: {max: 15}}}]
      without: [{event: [daemon.started, daemon.schedd-not-answering, socket.read-timeout, sec.denied, sec.refused, "auth.*", "connect.*"]}]
    says: The other side hung up while the two were agreeing on security. Its log says why.
  - weight: weak
    supports: true
    when: {event: sec.policy-invalid}
    says: That happens when encryption is required while authentication or negotiation is set to NEVER.
  - weight: fair
    when:
      event: sec.denied
      where: {user: {matches: "(?i)^(unauthenticated|unknown user|anonymous|CONDOR_ANONYMOUS)"}}
      with: [{setting: "ALLOW_*", same: host, where: {name: {contains: $level}, value: {matches: '^[^@,*]+@[^/]*$'}}}]
    says: "{host} admits only named users, but nothing made {peer} authenticate."
  - weight: weak
    when: {event: sec.negotiation-cut, where: {text: {matches: "no classad from server|Connection closed during"}}}
    says: The other side hung up right after the security greeting.

explains: [sec.negotiation-cut, sec.policies-conflict, sec.denied, sec.refused, update.failed, message.send-failed,
           auth.token-wanted, collector.ad-expired, socket.read-failed]
leads_to: [config.hosts-disagree, daemon.overloaded, daemon.hung, net.collector-unreachable, net.udp-updates-lost, job.requirements-unmatched, sec.stale-session]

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
  seen:
    event: collector.ad-inserted
    with:
      - event: daemon.started
        where: {host: $name.host, daemon: {not: collector}}
        unless: {host.logs: collector}
        before: 2m
    without: [{event: [sec.policies-conflict, sec.policy-invalid], after: 30d}]
  quiet: 20m

tests:
  fires:
    - name: a node that never encrypts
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
  near_misses:
    - name: the other side only hung up
      confidence: possible
      files:
        node2/StartLog: "05/06/24 10:00:00 SECMAN: no classad from server, failing"
