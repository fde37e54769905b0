format: 2
id: daemon.known-bug
title: This release of HTCondor has a known fault
headline: "{subject|The machine} ran into a known bug of HTCondor {version}"
explanation: >-
  The message fits a fault that HTCondor's release notes list as fixed in {mended|a later release}. If that is what
  happened, nothing is wrong with your setup, and an upgrade ends it.
symptoms: [wont-start, odd-messages, submit-fails, jobs-held, jobs-restart, commands-fail, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/version-history/index.html
tell_apart: Run condor_version on that machine. The fault was fixed in {mended|a later release}.
ask_for: [master]

about: machine
per: event
evidence:
  - strong: {event: bug.*, where: {version: &affected [$affects, $affects_2, $affects_3, $affects_4]}}
    says: "{fault}. That is a known fault of HTCondor {version}, fixed in {mended}."
  - fair: [{event: bug.*, unless: {version: {not: *affected}}}, {where: {version: *affected}, need: unknown}]
    headline: &maybe "{subject|The machine} may have run into a known bug of HTCondor"
    says: "{fault}. That is a known fault of releases before {mended}."
  - fair: {event: bug-hint.*, where: {version: *affected},
           unless: {event: bug-hint.windows-false-memory, platform: {not: windows}}}
    headline: *maybe
    says: "This may be a known fault of HTCondor {version}, fixed in {mended}. {fault}."
  - weak: {event: bug-hint.*, where: {version: {known: false}}}
    says: "Releases before {mended} have a fault that can look like this. {fault}."

produces: [daemon-stops, daemon-crashes, daemon-unreachable, helper-fails, release-misbehaves, own-files-fail]
follows: [starter-vanishes]
explains: [daemon.assertion, transfer.failed]

fixes:
  - title: Upgrade HTCondor
    steps:
      - {text: See which release this machine has., command: condor_version}
      - Install the newest release of your series, or the current long-term release.
      - The fault was fixed in {mended|a later release}.
    risk: Jobs that run on this machine start over. Read the manual's upgrade notes before moving to another series.

healed:
  says: condor_version shows the new release and the message does not come back.
  seen: [{fact: change, of: subject, where: {kind: upgrade}, unless: {version: *affected}}]
  quiet: 24h

tests:
  fires:
    - name: the version has the fault
      headline: desk4 ran into a known bug of HTCondor 8.0.1
      confidence: likely
      files:
        desk4/SchedLog: |
          05/06/13 10:00:00 ** $CondorVersion: 8.0.1 Jul 15 2013 $
          05/06/13 10:05:00 ERROR "Selector::add_fd(): fd -1 outside valid range 0-1023" at line 9 in file selector.cpp
    - name: a later series has it too
      confidence: likely
      files:
        desk4/SchedLog: |
          05/06/25 10:00:00 ** $CondorVersion: 24.0.5 2025-03-04 $
          05/06/25 10:05:00 delegation failed: X509Credential::Request() failed
    - name: one pasted line
      confidence: possible
      files: {pasted.txt: "INSANE: bestCached != bestSoFar"}
    - name: the upgrade was to a release that has the bug too
      files:
        desk4/SchedLog: |
          05/06/24 14:00:00 ** $CondorVersion: 24.0.5 2024-04-04 $
          05/06/24 14:05:00 delegation failed: X509Credential::Request() failed
        desk4/MasterLog: |
          05/06/24 14:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 14:00:00 ** $CondorVersion: 24.0.5 2024-04-04 $
          05/06/24 14:59:00 **** condor_master (condor_MASTER) pid 70 EXITING WITH STATUS 0
          05/06/24 15:00:00 ** condor_master (CONDOR_MASTER) STARTING UP
          05/06/24 15:00:00 ** $CondorVersion: 24.0.6 2024-04-04 $
  near_misses:
    - name: the version has the fix
      files:
        desk4/SchedLog: |
          05/06/25 10:00:00 ** $CondorVersion: 24.0.7 2025-04-22 $
          05/06/25 10:05:00 delegation failed: X509Credential::Request() failed
    - name: a common message with no version
      files: {pasted.txt: Failed to bind to command ReliSock}
