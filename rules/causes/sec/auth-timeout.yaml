format: 2
id: sec.auth-timeout
title: Authentication runs out of time
headline: Authentication with {subject|another machine} times out
explanation: >-
  All methods together get 20 seconds unless that is changed. A method that waits for a slow or absent server can use up
  the time before a working one is tried. A very busy daemon has the same effect.
symptoms: [commands-fail, submit-fails, machines-missing, slow, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#authentication
tell_apart: If it fails every time and names a method, that method is slow. If it comes and goes, the daemon is probably too busy.
ask_for: [schedd, collector, config]
debug:
  daemon: collector
  flags: D_SECURITY
  why: HTCondor logs why a method failed only at this level. Turn it on at both ends.
  skip_if: {event: [sec.command-started, auth.method-skipped, auth.succeeded]}

about: machine
blame: callee
evidence:
  - strong: auth.timed-out
    says: Authentication was not finished within its time limit.
  - fair: [auth.greeting-expired, unknown call.authentication-ended]
    says: "{peer} did not finish the security greeting in time."
  - weak: {event: [auth.kerberos-failed, auth.ssl-failed, auth.other-failed, auth.token-failed, auth.fs-failed], of: file,
           within: 1s}
    supports: true
    says: The time ran out after {method} had been tried.
  - weak: {event: auth.kerberos-error, of: file, before: 5s, where: {reason: {contains: Cannot contact}}}
    supports: true
    says: "Kerberos was waiting for its server: {reason}."
  - rules-out: [{event: schedd.negotiating, of: pool, within: 5s},
                {event: auth.timed-out, of: file, before: 2s, where: {text: {contains: RESCHEDULE}}}]
    says: The schedd and the negotiator called each other at the same moment. One call timed out, and the other went through.

produces: [daemon-unreachable, updates-fail, authentication-fails, secrets-unusable, jobs-wait]
follows: [daemon-stalls]
explains: [auth.timed-out, auth.greeting-expired, auth.handshake-failed, socket.read-timeout]

fixes:
  - title: Try the quick methods first
    role: all
    steps:
      - {text: See the lists of methods., command: condor_config_val -verbose -dump AUTHENTICATION_METHODS}
      - Move the method that your pool really uses to the front, and remove {method|the slow method} if nobody needs it.
      - {use: reconfigure}
  - title: Allow a minute for authentication
    role: all
    set: {SEC_DEFAULT_AUTHENTICATION_TIMEOUT: 60}
    risk: The delay stays, and a daemon may be held up for longer.

healed:
  says: The command works or the machine shows in condor_status, and no new authentication failure is logged.
  seen: [subject.reported]
  quiet: 20m

tests:
  fires:
    - name: Kerberos uses up the time
      confidence: likely
      files:
        node2/StartLog: >
          05/06/24 10:00:22 AUTH_ERROR: Cannot contact any KDC for realm 'POOL.TEST'

          05/06/24 10:00:22 ERROR: AUTHENTICATE:1006:exceeded 1714989620 deadline during authentication|AUTHENTICATE:1004:Failed
          to authenticate using KERBEROS
    - name: one pasted line
      files:
        pasted.txt: "AUTHENTICATE:1006:exceeded 20s timeout during authentication"
    - name: another call times out too
      confidence: likely
      files:
        desk4/SchedLog: &crossed >
          05/06/24 10:00:22 Failed to send RESCHEDULE to negotiator hub: AUTHENTICATE:1006:exceeded 1714989620 deadline during
          authentication

          05/06/24 10:00:22 Negotiating for owner: mia@pool.test
        node2/StartLog: "05/06/24 10:04:00 ERROR: AUTHENTICATE:1006:exceeded 1714989838 deadline during authentication"
    - name: the machine then reports to the collector
      headline: Authentication with node2 times out
      ongoing: false
      files:
        hub/CollectorLog: >
          05/06/24 14:00:00 DC_AUTHENTICATE: required authentication of 10.1.0.31 failed: AUTHENTICATE:1006:exceeded 1715004020
          deadline during authentication

          05/06/24 14:10:00 StartdAd : Inserting ** "< slot1@node2 , 10.1.0.31 >"
  near_misses:
    - name: the schedd's call crosses the negotiator's
      files: {desk4/SchedLog: *crossed}
    - name: it fails at once
      files:
        pasted.txt: >-
          AUTHENTICATE:1003:Failed to authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using KERBEROS
