format: 2
id: config.setting-too-new
title: This version of HTCondor lacks a setting
headline: HTCondor on {subject|this machine} is too old for {name}
explanation: >-
  The configuration uses {name|a setting} from a later version of HTCondor, perhaps copied from a newer manual. This
  version ignores it without a word, so it has no effect.
symptoms: [odd-messages]
checked: source
manual: https://htcondor.readthedocs.io/en/latest/version-history/index.html
tell_apart: If one set of files serves machines of several versions, the line may be meant for the newer ones.
ask_for: [config, master]

about: machine
evidence:
  - fair: {fact: config-problem, where: {kind: too-new}}
    unless: [pool.jobs-end]
    says: "{host} runs HTCondor {version|of an older version}, where {name} does nothing: {detail}."
  - weak: {fact: config-problem, where: {kind: too-new}}
    says: Nothing that relies on {name} works on {host}.

fixes:
  - title: Upgrade HTCondor, or do without the setting
    steps:
      - {text: Check the version., command: condor_version}
      - If you need {name|the setting}, upgrade this machine. Otherwise remove the line, so that it misleads nobody.
  - title: Remove the line that does nothing
    from: {fact: config-problem, where: {kind: too-new, name: {matches: '_'}}, same: host}
    unset: ["{name}"]
    risk: If newer machines read the same file, they lose the setting too.

healed:
  says: condor_version shows a version that has the setting, or the line is gone.
  seen: [subject.reread-without-new-settings]
  quiet: 10m

tests:
  fires:
    - name: keep-alives on 7.8
      headline: HTCondor on desk4 is too old for TCP_KEEPALIVE_INTERVAL
      confidence: possible
      files:
        desk4/MasterLog: "05/06/13 10:00:00 ** $CondorVersion: 7.8.2 Aug 08 2012 $\n"
        desk4/condor_config.local: "TCP_KEEPALIVE_INTERVAL = 120\n"
    - name: tokens on 8.6
      files:
        desk4/MasterLog: "05/06/18 10:00:00 ** $CondorVersion: 8.6.9 Jan 03 2018 $\n"
        desk4/condor_config.local: "SEC_TOKEN_DIRECTORY = /etc/condor/tokens.d\n"
  near_misses:
    - name: a version that has it
      files:
        desk4/MasterLog: "05/06/18 10:00:00 ** $CondorVersion: 8.6.9 Jan 03 2018 $\n"
        desk4/condor_config.local: "TCP_KEEPALIVE_INTERVAL = 120\n"
    - name: the pool works without the setting
      files:
        desk4/MasterLog: "05/06/24 14:00:00 ** $CondorVersion: 7.8.2 2024-04-04 $"
        desk4/condor_config.local: "TCP_KEEPALIVE_INTERVAL = 120"
        desk4/ShadowLog: "05/06/24 15:00:00 (41.0) (701): Job 41.0 terminated: exited with status 0"
