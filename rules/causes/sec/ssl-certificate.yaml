id: sec.ssl-certificate
title: A certificate is missing, expired or not trusted
explanation: >-
  These machines prove who they are with SSL certificates. A certificate must be readable, within its dates, made for
  the machine's name, and signed by an authority that the other side trusts. One of these does not hold.
symptoms: [machines-missing, commands-fail, submit-fails, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#ssl-authentication
tell_apart: >-
  If every client fails, check the certificate of the machine that they call. If only one fails, check its own
  certificate and its list of trusted authorities.
ask_for: [collector, config]
debug:
  daemon: collector
  flags: D_SECURITY
  why: HTCondor logs why a method failed only at this level. Turn it on at both ends.
  skip_if: {event: [sec.command-started, auth.method-skipped, auth.succeeded]}

evidence:
  - weight: strong
    when: {event: auth.ssl-failed, at_least: 2, distinct: peer, without: &default-list [{event: [auth.token-failed, auth.password-failed, auth.kerberos-failed, auth.other-failed, auth.timed-out, auth.fs-broken], same: [file, peer], within: 2s}]}
    says: SSL fails for several machines that call {host}, which points to its own certificate.
  - weight: strong
    when:
      event: auth.ssl-failed
      with: [{setting: "SEC_*_AUTHENTICATION_METHODS", same: host, where: {explicit: true, value: {contains: SSL}}, says: "{host} is set up for it: {name} = {value}."}]
      without: *default-list
    blame: peer.host
    says: Authentication by certificate failed.
  - weight: strong
    when:
      event: auth.certificate-error
      with: [{any: [{event: auth.failed, same: file, after: 5s}, {fact: log, same: file, where: {lines: {max: 40}}, without: [{event: daemon.started, same: file}]}]}]
      without: [{event: auth.succeeded, same: file, after: 2s}]
    says: "A certificate was not accepted: {reason|see this line}."
  - weight: strong
    when: {event: auth.grid-certificate-error, without: [{event: auth.succeeded, same: file, after: 2s}]}
    says: GSI refused a certificate or proxy as expired, untrusted or made for another name.
  - weight: fair
    when: {event: auth.ssl-failed, without: [{event: [auth.password-failed, auth.kerberos-failed, auth.timed-out, auth.fs-broken], same: [file, peer], within: 2s}]}
    says: SSL was tried, and failed.
  - weight: fair
    when: {event: auth.ssl-ended, with: [{fact: log, same: file, where: {lines: {max: 40}}, without: [{event: daemon.started, same: file}]}], without: [{event: auth.succeeded, same: file, after: 2s}]}
    says: The SSL exchange was broken off.
  - weight: fair
    when: {event: auth.certificate-unknown}
    says: The certificate of {peer} comes from no authority that this machine knows.
  - weight: weak
    supports: true
    when: {event: auth.ssl-failed, same: file, without: *default-list}
    says: No other method that works between machines was tried.

explains: [auth.ssl-ended, auth.certificate-error,
           auth.failed, auth.aborted, "auth.*-failed", auth.fs-elsewhere, auth.kerberos-error, auth.token-wanted,
           auth.token-requested, sec.no-user-name, update.failed, message.send-failed, collector.ad-expired]
leads_to: [net.collector-unreachable, net.udp-updates-lost, job.requirements-unmatched, sec.stale-session]

fixes:
  - title: Renew the grid proxy or certificate
    when: {where: {event: auth.grid-certificate-error}}
    steps:
      - {text: "See how long a user's proxy lasts. If it has run out, make a new one.", command: grid-proxy-info}
      - {text: Find a daemon's certificate and its folder of authorities., command: condor_config_val -dump GSI_DAEMON_}
      - Renew what has expired, update the authorities on both machines, and check that GSI_DAEMON_NAME lists the other side.
  - title: Check the certificate, and renew it if needed
    steps:
      - {text: Find the certificate and authority files on both machines., command: condor_config_val -dump AUTH_SSL_}
      - {text: Check the dates and the name., command: openssl x509 -noout -dates -subject -issuer -in CERTIFICATE_FILE}
      - {text: Check it against the other side's authority file., command: openssl verify -CAfile CA_FILE CERTIFICATE_FILE}
      - >-
        Replace a certificate that has expired or has another name. If the authority is unknown, add its certificate
        to AUTH_SSL_CLIENT_CAFILE and AUTH_SSL_SERVER_CAFILE on the other machines.
      - {use: restart}

healed:
  says: The command works or the machine shows in condor_status, and no new authentication failure is logged.
  seen: {event: collector.ad-inserted, where: {address.ip: $peer.ip}}
  quiet: 20m

tests:
  fires:
    - name: every client fails
      confidence: likely
      hosts: [hub]
      files:
        hub/CollectorLog: |
          05/06/24 10:00:00 DC_AUTHENTICATE: required authentication of 192.0.2.31 failed: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using SSL
          05/06/24 10:00:09 DC_AUTHENTICATE: required authentication of 192.0.2.32 failed: AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using SSL
    - name: one pasted line
      files:
        pasted.txt: "  err 10:certificate has expired"
    - name: a tool asks whether to trust the server
      confidence: possible
      files: {pasted.txt: "The remote host hub.example.org presented an untrusted certificate with the following fingerprint:"}
    - name: a grid proxy has run out
      files: {pasted.txt: "GSI:5003:Failed to authenticate.  Globus is reporting error (851968:12).  This indicates that your user proxy has expired."}
  near_misses:
    - name: SSL is only one of the default methods
      files:
        pasted.txt: "AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using SSL|AUTHENTICATE:1004:Failed to authenticate using KERBEROS|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS"
    - name: GSI is tried by default on a machine that has no certificate
      files: {pasted.txt: "GSI:5003:Failed to authenticate.  Globus is reporting error (851968:50).  There is probably a problem with your credentials."}
