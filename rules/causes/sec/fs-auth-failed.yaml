format: 2
id: sec.fs-auth-failed
title: File-system authentication fails
headline: File-system authentication fails on {subject|this machine}
explanation: >-
  With the FS method a user proves who they are by making a folder in /tmp, which the daemon then looks at. That works
  only if both are on one machine, see the same /tmp, and can write to it.
symptoms: [submit-fails, commands-fail, machines-missing]
platform: linux
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/security.html#file-system-authentication
tell_apart: >-
  Run the command on the daemon's own machine, outside any container. If it works there, FS is sound and the other
  machine needs a token. If not, check ls -ld /tmp and df /tmp.
ask_for: [schedd, tool]
debug:
  daemon: collector
  flags: D_SECURITY
  why: HTCondor logs why a method failed only at this level. Turn it on at both ends.
  skip_if: {event: [sec.command-started, auth.method-skipped, auth.succeeded]}

about: machine
evidence:
  - states: [{event: auth.fs-broken, where: {errno: {known: true}}}, {event: [auth.failed, auth.fs-failed], of: file, within: 2s}]
    says: "The folder {path} could not be made: {reason}."
  - strong: auth.fs-broken
    says: The folder that serves as proof, {path|in /tmp}, could not be made or trusted.
  - strong:
      any:
        - {event: auth.fs-elsewhere, where: {peer.own: true}}
        - [auth.fs-elsewhere, {event: sec.no-user-name, of: file, within: 1s, where: {peer.own: true}}]
    says: The request came from the same machine, yet the daemon did not see {path}. The two have different /tmp folders.
  - fair: {event: [auth.fs-failed, auth.fs-elsewhere], unless: {peer.own: false}}
    unless: [{event: [auth.password-failed, auth.ssl-failed, auth.timed-out], of: call},
             {event: [auth.aborted, auth.token-wanted], of: file, within: 5s}]
    says: The FS method failed.
  - weak: {is: call.tool-relied-on-fs}
    supports: true
  - weak: {is: call.tool-relied-on-fs, where: {tool: {matches: " -(n|name|r|remote|pool|addr) "}}}
    supports: true
    says: The command was aimed at another machine, where FS cannot work.
  - weak: {event: auth.fs-failed, where: {tool: {matches: "^condor_(submit|q|rm|hold|release)",
                                                 not: {matches: " -(n|name|r|remote|pool|addr|g|global)\\b"}}}}
    supports: true
    says: The command went to the schedd on the same machine, where FS should work.

produces: [daemon-unreachable, authentication-fails, secrets-unusable, fs-proof-fails]
follows: [secrets-unusable]
explains: [auth.fs-broken, update.failed, collector.ad-expired]

fixes:
  - title: Make /tmp usable again
    when: {where: {event: auth.fs-broken}}
    steps:
      - {text: "Check that the folder has free space and the mode drwxrwxrwt.", command: 'ls -ld "{path.parent|/tmp}" && df -h "{path.parent|/tmp}"'}
      - {text: "If the mode differs, put it back.", command: 'sudo chmod 1777 "{path.parent|/tmp}"'}
      - If the message names a uid, make sure that the daemon's machine knows that account.
  - title: Let both sides see the same folder
    steps:
      - Run the command on the daemon's own machine.
      - {text: "From anywhere else, use a token; condor_token_fetch makes one there.", version: ">= 8.9.2"}
      - >-
        If a container or systemd's PrivateTmp gives one side a /tmp of its own, set FS_LOCAL_DIR to a folder of mode
        1777 that both see, and run condor_reconfig.

healed:
  says: The command works, and condor_ping -verbose WRITE shows your user name.
  quiet: 20m

tests:
  fires:
    - name: one pasted line
      files:
        pasted.txt: "FS:1000:mkdir(/tmp/FS_XXXa1b2c3, 0700): Read-only file system (30)"
    - name: a private /tmp
      headline: File-system authentication fails on desk4
      confidence: likely
      files:
        desk4/SchedLog: >-
          05/06/24 10:00:00 DC_AUTHENTICATE: required authentication of 127.0.0.1 failed: AUTHENTICATE:1003:Failed to authenticate
          with any method|AUTHENTICATE:1004:Failed to authenticate using FS|FS:1004:Unable to lstat(/tmp/FS_XXXa1b2c3)
  near_misses:
    - name: FS is only the fallback after the pool password
      files:
        hub/CollectorLog: >-
          05/06/24 10:00:00 DC_AUTHENTICATE: required authentication of 192.0.2.31 failed: AUTHENTICATE:1003:Failed to
          authenticate with any method|AUTHENTICATE:1004:Failed to authenticate using PASSWORD|AUTHENTICATE:1004:Failed to
          authenticate using FS|FS:1004:Unable to lstat(/tmp/FS_XXXa1b2c3)
    - name: FS was only the fallback of a daemon that wants a token
      files:
        node2/MasterLog: |
          05/06/24 14:00:00 AUTHENTICATE:1004:Failed to authenticate using FS
          05/06/24 14:00:03 SECMAN: required authentication with collector hub failed, so aborting command UPDATE_MASTER_AD.
