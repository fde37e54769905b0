format: 2
id: sec.user-not-mapped
title: A proven identity maps to no user
headline: "{subject|A daemon} cannot map an authenticated caller to a user name"
explanation: >-
  The other side proved who it is, for example with a certificate, but no line of the map file turns that identity into
  a user name. HTCondor then calls it "unmapped", and no ALLOW list admits that.
symptoms: [machines-missing, submit-fails, commands-fail, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#the-authentication-map-file
tell_apart: With D_SECURITY on, the refusing daemon logs the identity that it tried to map. Compare it with the map file.
ask_for: [collector, schedd, config]
debug:
  daemon: collector
  flags: D_SECURITY
  why: HTCondor logs why a method failed only at this level. Turn it on at both ends.
  skip_if: {event: [sec.command-started, auth.method-skipped, auth.succeeded]}

about: machine
evidence:
  - strong: [{event: [sec.denied, sec.refused], where: {user: {matches: "(?i)@unmapped"}}}, unless caller.anonymous]
    says: Authentication worked, but gave only the stand-in name {user}, which was refused.
  - fair: sec.no-user-name
    unless: [{event: [auth.failed, auth.timed-out, auth.handshake-failed], of: file, within: 2s}]
    says: The request needs a user name, and authentication gave none.
  - fair: [sec.mapping-failed, {event: [auth.failed, sec.denied], need: maybe, of: file, within: 5s}]
    says: No line of the map file fits {identity|the identity}.
  - fair: sec.owner-unusable
    says: The schedd knows the caller as {user|a stand-in name}, which cannot own jobs.
  - fair: {where: {user: {matches: "(?i)^(ssl|gsi|scitokens|kerberos|munge)@unmapped"}}}
    supports: true
    says: The part of {user} before the @ sign is the method whose map line is missing.
  - weak: {setting: CERTIFICATE_MAPFILE, where: {explicit: true}}
    supports: true
    says: The map file of {host} is {value}.

produces: [updates-fail, requests-denied, secrets-unusable, lists-do-not-fit, jobs-wait]
follows: [fs-proof-fails]

fixes:
  - title: Add the identity to the map file
    steps:
      - {text: "Find the map file on the machine that refused. If none is set, make one and set CERTIFICATE_MAPFILE.", command: condor_config_val CERTIFICATE_MAPFILE}
      - {text: "For a certificate, read its subject.", command: "openssl x509 -noout -subject -nameopt compat -in {ask|CERTIFICATE_FILE}"}
      - text: Add a line with the method, the identity and a user whom the ALLOW lists admit.
        command: SSL "/CN=MACHINE_NAME" condor@YOUR_DOMAIN
      - {use: reconfigure}
    risk: A pattern that fits every identity would let in anyone who has a certificate.

healed:
  says: The request goes through, and the log shows no new "PERMISSION DENIED".
  seen: [caller.admitted]
  quiet: 20m

tests:
  fires:
    - name: a certificate with no map line
      headline: hub cannot map an authenticated caller to a user name
      confidence: likely
      files:
        hub/CollectorLog: >-
          05/06/24 10:00:00 PERMISSION DENIED to ssl@unmapped from host 192.0.2.31 for command 2 (UPDATE_MASTER_AD), access level
          ADVERTISE_MASTER: reason: ADVERTISE_MASTER authorization policy contains no matching ALLOW entry for this request
    - name: one pasted line
      files:
        pasted.txt: >-
          DC_AUTHENTICATE: authentication of <192.0.2.31:4410> did not result in a valid mapped user name, which is required
    - name: the name cannot own jobs
      files: {pasted.txt: "ERROR: Failed to create new User record for CONDOR_ANONYMOUS_USER."}
    - name: the refused machine then reports
      ongoing: false
      files:
        hub/CollectorLog: >
          05/06/24 14:00:00 PERMISSION DENIED to ssl@unmapped from host 10.1.0.31 for command 0 (UPDATE_STARTD_AD), access level
          ADVERTISE_STARTD

          05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
  near_misses:
    - name: authentication itself failed
      files:
        desk4/SchedLog: >
          05/06/24 10:00:00 DC_AUTHENTICATE: authentication of <192.0.2.31:4410> did not result in a valid mapped user name, which
          is required

          05/06/24 10:00:00 DC_AUTHENTICATE: reason for authentication failure: AUTHENTICATE:1003:Failed to authenticate with any
          method
    - name: the caller proved no identity at all
      files:
        desk4/SchedLog: >
          05/06/24 14:00:00 PERMISSION DENIED to unauthenticated@unmapped from host 10.1.0.31 for command 1112 (QMGMT_WRITE_CMD),
          access level WRITE
