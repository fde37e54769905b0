format: 2
id: config.version-mismatch
title: Two machines' versions of HTCondor do not fit together
headline: HTCondor on {subject|one machine} and the other side have versions that do not work together
explanation: >-
  HTCondor works with the release series just before and after its own. Further apart, or for a new feature, one side
  asks for something that the other does not know. Version 9.0 also changed the default security, so older machines may
  not get into a newer pool.
symptoms: [commands-fail, jobs-idle, submit-fails, machines-missing, jobs-held, odd-messages]
checked: source
manual: https://htcondor.readthedocs.io/en/latest/version-history/index.html
tell_apart: Run condor_version on both machines. If they print the same series, look for another cause.
ask_for: [master, tool]

about: machine
evidence:
  - states: config.peer-too-old
    says: HTCondor says that the other side's version is too old.
  - states: queue.other-version
    headline: The spool folder on {subject|the machine} is from another version
    says: The spool folder on {host|the machine} was written by a version whose format this one cannot read.
  - strong: config.proxy-format-refused
    says: This side's OpenSSL refuses the form of request that the other, older side makes.
  - fair: {event: config.command-unknown, unless: {command: [479, 81099, 81100]}}
    unless: [{event: [packet.foreign, command.http-refused], within: 5m}]
    says: "{host} got command {command|a command}, which it does not know."
  - fair:
      - {fact: host, where: {version: "< 8.9"}}
      - {fact: host, of: pool, as: newer, where: {version: ">= 9.0"}}
      - {event: [update.failed, schedd.claim-failed, shadow.request-refused, config.command-unknown], of: pool, at_least: 2}
    says: "{host} runs HTCondor {version} and {newer.host} runs {newer.version}. The default security changed between them."
  - fair: {is: job.hold-code-alone, where: {hold_code: [11, 18]}}
    says: Hold code {hold_code} means that the two ends of a file transfer did not understand each other.
  - weak: [{fact: host, of: pool, where: {version: "< 9.0"}}, {fact: host, of: pool, as: newer, where: {version: ">= 10.0"}}]
    says: "{host} ({version}) is more than one release series behind {newer.host} ({newer.version})."
  - rules-out: {fact: host, of: callee, where: {version: $version, host.logs: master}}
    says: Both machines run the same version.

follows: [credd-misses]
explains: [config.command-unknown, socket.closed, socket.read-failed, transfer.failed]

fixes:
  - title: Go back to the version that wrote the spool
    when: {where: {event: queue.other-version}}
    steps:
      - Install that version again and let the queue run empty. Change the version only then, with an empty SPOOL folder.
  - title: Bring the older machine up to the same series
    steps:
      - {text: Run this on both machines., command: condor_version}
      - Upgrade the older one. Read the upgrade notes in the manual's version history first.
      - Restart HTCondor there, so that no daemon of the old version stays running.
    risk: An upgrade across 9.0 needs new security settings.
  - title: Copy the proxy instead of delegating it
    when: {where: {event: config.proxy-format-refused}}
    role: submit
    set: {DELEGATE_JOB_GSI_CREDENTIALS: "false"}
    risk: The proxy's private key then travels to the other machine, over the encrypted connection.

healed:
  says: The command or job that failed goes through.
  quiet: 30m

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: "ERROR: The SCHEDD is too old to support late materialization"}
    - name: a command that an old daemon does not know
      headline: HTCondor on head and the other side have versions that do not work together
      confidence: possible
      rank: 2
      files: {head/CollectorLog: "5/6 10:00:00 DaemonCore: received unregistered command request 74 !\n"}
    - name: the spool is from a newer version
      files:
        pasted.txt: >-
          According to /srv/spool/spool_version, the SPOOL directory requires that I support spool version 1, but I only support
          0.
  near_misses:
    - name: neighbouring series that work together
      files:
        head/MasterLog: "05/06/24 10:00:00 ** $CondorVersion: 23.0.8 2024-04-11 $\n"
        node2/MasterLog: "05/06/24 10:00:00 ** $CondorVersion: 10.0.9 2023-09-28 $\n"
    - name: the unknown command came from a scanner
      files:
        hub/CollectorLog: |
          05/06/24 14:00:00 DaemonCore: received unregistered command request 519 !
          05/06/24 14:04:00 IO: Incoming packet header unrecognized : 16 03 01 02 00
    - name: both sides run the same version
      files:
        hub/CollectorLog: |
          05/06/24 14:00:00 ** $CondorVersion: 24.0.5 2024-04-04 $
          05/06/24 14:05:00 Received TCP command (519) (UNREGISTERED COMMAND!) from mia@pool.test <10.1.0.4:50112>
        desk4/MasterLog: |
          05/06/24 14:00:00 ** $CondorVersion: 24.0.5 2024-04-04 $
          05/06/24 14:00:00 DaemonCore: command socket at <10.1.0.4:9618>
