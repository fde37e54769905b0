format: 2
id: sec.stale-session
title: A daemon keeps using a forgotten security session
headline: HTCondor on {subject|a machine} keeps using a security session that {host|the other side} no longer knows
explanation: >-
  Two daemons authenticate once and then reuse that session. If one forgets it, for example on a restart, it tells the
  other to start afresh. When that notice does not arrive, the sender goes on with the old session and its messages are
  thrown away. With UDP it never learns of this.
symptoms: [machines-missing, odd-messages, jobs-idle]
checked: source
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#security-sessions
tell_apart: >-
  Search the CollectorLog for "NOT FOUND" and "invalid session". Once after a restart is normal. The same session again
  and again is this fault.
ask_for: [collector]
debug:
  daemon: collector
  flags: D_SECURITY
  why: It shows when sessions are made, expire and are withdrawn.
  skip_if: {event: [sec.command-started, auth.succeeded], where: {daemon: collector}}

about: machine
blame: callee
evidence:
  - strong: {event: [session.unknown, sec.udp-session-unknown], unless: {session: {contains: "#"}}, per: session, at_least: 4,
             lasting: 10m}
    says: "{callee|Another machine} keeps using the session {session}, which {host} no longer knows."
  - fair: {event: [session.unknown, sec.udp-session-unknown], per: session, at_least: 3, lasting: 1m}
    says: The unknown session {session} is tried again and again.
  - fair: [{event: [session.unknown, sec.udp-session-unknown, sec.session-rejected]}, unknown machine.session-renewed]
    says: A session was refused as unknown. That is harmless if it happened only once, after a restart.
  - weak:
      - {event: sec.session-reused, of: subject}
      - of: file
        within: 2s
        any: [{event: update.sent, where: {transport: UDP}},
              {event: sec.command-started, where: {transport: UDP, action: {matches: "^UPDATE_"}}}]
    says: >-
      An update went by UDP under the cached session {session}. If the collector has forgotten it, the update is dropped unseen.
  - weak: {event: collector.ad-expired, after: 30m}
    supports: true
    says: The collector then dropped {name} for lack of updates.

produces: [updates-fail]
follows: [updates-fail]
explains: [session.unknown, sec.udp-session-unknown, sec.session-rejected]

fixes:
  - title: Send updates over TCP
    role: all
    set: {UPDATE_COLLECTOR_WITH_TCP: "True"}
    steps:
      - {text: "Old collectors take TCP updates only if COLLECTOR_SOCKET_CACHE_SIZE is above the number of daemons in the pool.", version: "< 7.4"}
    risk: The collector keeps one connection open for each daemon.
  - title: Restart the sender, and let the notice through
    steps:
      - {use: restart}
      - Make sure that the central manager can connect to this machine's HTCondor port, by which it withdraws old sessions.
    risk: A restart interrupts the jobs that run on this machine.

healed:
  says: The machines stay in condor_status, and the log names no unknown session for an hour.
  quiet: 1h

tests:
  fires:
    - name: the same session for a quarter of an hour
      headline: HTCondor on a machine keeps using a security session that hub no longer knows
      confidence: likely
      files:
        hub/CollectorLog: |
          05/06/24 10:00:00 DC_AUTHENTICATE: session hub:640:1714980000:7 NOT FOUND...
          05/06/24 10:05:00 DC_AUTHENTICATE: session hub:640:1714980000:7 NOT FOUND...
          05/06/24 10:10:00 DC_AUTHENTICATE: session hub:640:1714980000:7 NOT FOUND...
          05/06/24 10:15:00 DC_AUTHENTICATE: session hub:640:1714980000:7 NOT FOUND...
    - name: one pasted line
      confidence: possible
      files:
        pasted.txt: "DC_AUTHENTICATE: attempt to open invalid session hub:640:1714980000:7, failing."
  near_misses:
    - name: once after a restart
      files:
        hub/CollectorLog: |
          05/06/24 10:00:00 ** condor_collector (CONDOR_COLLECTOR) STARTING UP
          05/06/24 10:00:20 DC_AUTHENTICATE: attempt to open invalid session hub:640:1714980000:7, failing.
