format: 2
id: sec.ssl-certificate
title: A certificate is missing, expired or not trusted
headline: A certificate is not accepted on {host|this machine}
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

about: machine
blame: [callee, host]
evidence:
  - strong: {is: call.only-ssl-failed, at_least: 2, distinct: callee}
    blame: host
    says: SSL fails for several machines that call {host}, which points to its own certificate.
  - strong: [call.only-ssl-failed, {setting: "SEC_*_AUTHENTICATION_METHODS", where: {explicit: true, value: {contains: SSL}},
                                    says: "{host} is set up for it: {name} = {value}."}]
    says: Authentication by certificate failed.
  - strong: [auth.certificate-error, {event: auth.failed, need: maybe, of: file, after: 5s}]
    says: "A certificate was not accepted: {reason|see this line}."
  - strong: {event: auth.grid-certificate-error, unless: {text: {contains: your user proxy}}}
    says: GSI refused a certificate or proxy as expired, untrusted or made for another name.
  - fair: auth.ssl-failed
    unless: [{event: [auth.password-failed, auth.kerberos-failed, auth.timed-out, auth.fs-broken], of: call}]
    says: SSL was tried, and failed.
  - fair: [auth.ssl-ended, unknown machine.restarted]
    says: The SSL exchange was broken off.
  - fair: auth.certificate-unknown
    says: The certificate of {peer} comes from no authority that this machine knows.
  - weak: {is: call.only-ssl-failed, of: file}
    supports: true
    says: No other method that works between machines was tried.
  - rules-out: call.authenticated-anyway

produces: [updates-fail, authentication-fails, jobs-wait]
follows: [clock-wrong]
explains: [auth.ssl-ended, auth.certificate-error]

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
      - {text: Check the dates and the name., command: "openssl x509 -noout -dates -subject -issuer -in {ask|CERTIFICATE_FILE}"}
      - {text: Check it against the other side's authority file., command: "openssl verify -CAfile {ask|CA_FILE} {ask|CERTIFICATE_FILE}"}
      - >-
        Replace a certificate that has expired or has another name. If the authority is unknown, add its certificate
        to AUTH_SSL_CLIENT_CAFILE and AUTH_SSL_SERVER_CAFILE on the other machines.
      - {use: restart}

healed:
  says: The command works or the machine shows in condor_status, and no new authentication failure is logged.
  seen: [subject.reported]
  quiet: 20m

tests:
  fires:
    - name: every client fails
      headline: A certificate is not accepted on hub
      confidence: likely
      hosts: [hub]
      files:
        hub/CollectorLog: >
          05/06/24 10:00:00 DC_AUTHENTICATE: required authentication of 192.0.2.31 failed: AUTHENTICATE:1003:Failed to
          authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using SSL

          05/06/24 10:00:09 DC_AUTHENTICATE: required authentication of 192.0.2.32 failed: AUTHENTICATE:1003:Failed to
          authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using SSL
    - name: one pasted line
      files:
        pasted.txt: "  err 10:certificate has expired"
    - name: a tool asks whether to trust the server
      confidence: possible
      files: {pasted.txt: "The remote host hub.example.org presented an untrusted certificate with the following fingerprint:"}
    - name: the machine then reports to the collector
      ongoing: false
      files:
        node2/MasterLog: >
          05/06/24 14:00:00 err 10:certificate has expired

          05/06/24 14:00:00 AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate
          using SSL
        hub/CollectorLog: '05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"'
    - {name: GSI does not trust the other side, files: {pasted.txt: "GSI:5006:Failed to authenticate because the subject '/CN=hub' is not currently trusted by you."}}
  near_misses:
    - name: SSL is only one of the default methods
      files:
        pasted.txt: >-
          AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using
          SSL|AUTHENTICATE:1004:Failed to authenticate using KERBEROS|AUTHENTICATE:1004:Failed to authenticate using IDTOKENS
    - name: GSI is tried by default on a machine that has no certificate
      files:
        pasted.txt: >-
          GSI:5003:Failed to authenticate.  Globus is reporting error (851968:50).  There is probably a problem with your
          credentials.
    - name: SSL failed, and the next method worked
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using SSL
          05/06/24 14:00:00 Authentication was a Success.
