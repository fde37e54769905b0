format: 2
id: config.obsolete-setting
title: This version ignores a setting that the pool relies on
headline: HTCondor on {subject|this machine} ignores {name|a setting that the pool relies on}
explanation: >-
  HTCondor drops old settings from time to time, and then ignores them. After an upgrade the files look as they always
  did, but no longer do the same. The best-known cases are the HOSTALLOW and HOSTDENY lists, which became ALLOW and DENY,
  and the GSI authentication method.
symptoms: [machines-missing, jobs-idle, commands-fail, submit-fails, odd-messages]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/version-history/index.html
tell_apart: Find out whether the trouble began with an upgrade. The banner at each start of the MasterLog shows the version.
ask_for: [config, master]

about: machine
evidence:
  - strong: [{fact: config-problem, where: {kind: obsolete, name: {matches: '(?i)HOSTALLOW'}, version: ">= 8.9"}},
             {event: sec.denied, says: "{host} then refused {peer|another machine}."}]
    says: "{name} no longer lets anyone in: {detail}. Its new name is {suggestion}."
  - strong: {setting: SEC_*_AUTHENTICATION_METHODS, where: {value: {matches: '(?i)^[\s,]*GSI[\s,]*$'}, version: ">= 10.0"}}
    headline: &gsi HTCondor on {subject|this machine} is set to use GSI, which its version no longer has
    says: "{name} lists only GSI, which this version no longer has."
  - strong: [security.gsi-leftover, {event: sec.policy-invalid, within: 10m, says: That left it with no way to authenticate.}]
    headline: *gsi
    says: "{host} is set to use GSI, which this version no longer has."
  - strong:
      - {setting: HOSTALLOW_*, where: {explicit: true, value: {matches: '\S'}, version: ">= 9.0"}}
      - {event: sec.denied, where: {reason: {contains: denies all access}},
         says: "{host} refused {peer|another machine}, because its ALLOW list is empty."}
    says: This version ignores {name}, and no ALLOW list has taken its place.
  - fair: {fact: config-problem, where: {kind: obsolete}, unless: {version: "< 8.9", name: {matches: '(?i)HOST(ALLOW|DENY)'}}}
    says: "{name} is obsolete: {detail}. Use {suggestion}."
  - fair: config.setting-retired
    unless: [pool.jobs-end]
    headline: HTCondor on {subject|this machine} ignores {knob|an old setting}
    says: HTCondor warns that {knob} is obsolete.
  - fair: {event: security.gsi-leftover, where: {text: {contains: no longer supported}}}
    unless: [pool.jobs-end]
    headline: *gsi
    says: The security settings list GSI, which this version no longer has.
  - strong: config.routes-ignored
    headline: The job router on {subject|this machine} ignores its routes, which are in the old syntax
    says: The job router no longer reads JOB_ROUTER_ENTRIES and its kin, so those routes take no job.
  - weak: {event: sec.denied,
           where: {version: ">= 9.0", text: {contains: no matching ALLOW entry}, config.ALLOW_WRITE: {known: false}}}
    says: A version from 9.0 on refused a machine. It would do so if the lists still had their old HOSTALLOW names.

produces: [updates-fail, secrets-unusable, lists-do-not-fit, lists-ignored, setting-wrong, jobs-wait]
explains: [security.gsi-leftover]

fixes:
  - title: Write the routes in the new syntax
    number: 4
    from: {event: config.routes-ignored}
    steps:
      - Give each route a setting JOB_ROUTER_ROUTE_ with its name, and list the names in JOB_ROUTER_ROUTE_NAMES.
      - Until that is done, the 23 series reads the old routes if JOB_ROUTER_USE_DEPRECATED_ROUTER_ENTRIES is True.
      - {use: reconfigure}
  - title: Give the setting its new name
    from: {fact: config-problem, where: {kind: obsolete}, same: host}
    mend: true
    risk: The old value counts again, in place of what the new name has now. Check that it still admits only whom it should.
  - title: Put IDTOKENS in the place of GSI
    from:
      setting: SEC_*_AUTHENTICATION_METHODS
      same: host
      where: {explicit: true, raw: {matches: '(?i)\bGSI\b'}, version: ">= 9.0"}
    steps:
      - &has-token
        text: As administrator or root, see whether this machine has a token.
        command: {windows: condor_token_list, linux: sudo condor_token_list}
      - &get-token >-
        If it has none, run condor_token_create -identity on the central manager, with a name from its ALLOW_DAEMON. Save
        the output in a file here, in the folder SEC_TOKEN_SYSTEM_DIRECTORY, and let only its owner read it.
    strip: {"{name}": GSI}
    set: {"{name}": "$({name}), IDTOKENS"}
    restart: true
  - title: Replace GSI with tokens
    when: {version: ">= 8.9.2", where: {text: {contains: GSI}}}
    steps:
      - {text: Find the lines that name GSI., command: condor_config_val -dump -verbose AUTHENTICATION_METHODS}
      - Replace GSI with IDTOKENS, or with the method that the other machines use.
      - *has-token
      - *get-token
      - {use: restart}
  - title: Bring the configuration up to date
    steps:
      - {text: Find where the setting is made., command: "condor_config_val -v {knob|NAME}"}
      - Replace it with {replacement|what the upgrade notes in the manual's version history name}.
      - {use: restart}

healed:
  says: The machines are back in condor_status, and no new refusal or warning is logged.
  seen: [subject.works-after-change]
  quiet: 1h

tests:
  fires:
    - name: old access lists after an upgrade
      headline: HTCondor on head ignores HOSTALLOW_WRITE
      confidence: likely
      files:
        head/condor_config.local: "HOSTALLOW_WRITE = *.example.net\n"
        head/CollectorLog: >
          05/06/24 10:00:00 ** $CondorVersion: 10.0.9 2023-09-28 $

          05/06/24 10:00:09 PERMISSION DENIED to unauthenticated@unmapped from host 192.0.2.31 for command 0 (UPDATE_STARTD_AD),
          access level ADVERTISE_STARTD: reason: ADVERTISE_STARTD authorization policy denies all access
    - name: one pasted line
      files:
        pasted.txt: >-
          WARNING: config contains obsolete STARTD_EXPRS or SLOT_TYPE_n_STARTD_EXPRS which will be (partially) ignored!
    - name: the new list is there, but empty
      confidence: likely
      files:
        hub/condor_config: |
          ALLOW_DAEMON =
          HOSTALLOW_DAEMON = *.example.org
        hub/CollectorLog: >
          05/06/24 09:59:00 ** $CondorVersion: 23.0.4 2024-02-08 $

          05/06/24 10:00:00 PERMISSION DENIED to condor@example.org from host 192.0.2.31 for command 0 (UPDATE_STARTD_AD), access
          level ADVERTISE_STARTD: reason: ADVERTISE_STARTD authorization policy denies all access
    - name: the machine runs a job after a restart without the warning
      ongoing: false
      files:
        node2/StartLog: >
          05/06/24 14:00:00 WARNING: config contains obsolete STARTD_EXPRS or SLOT_TYPE_n_STARTD_EXPRS which will be (partially)
          ignored!

          05/06/24 14:09:00 **** condor_startd (condor_STARTD) pid 70 EXITING WITH STATUS 0

          05/06/24 14:10:00 ** condor_startd (CONDOR_STARTD) STARTING UP
        node2/StarterLog.slot1: "05/06/24 14:15:00 Create_Process succeeded, pid=5124"
    - name: a job runs, but nothing was changed
      files:
        node2/StartLog: >
          05/06/24 14:00:00 ** condor_startd (CONDOR_STARTD) STARTING UP

          05/06/24 14:00:00 WARNING: config contains obsolete STARTD_EXPRS or SLOT_TYPE_n_STARTD_EXPRS which will be (partially)
          ignored!
        node2/StarterLog.slot1: |
          05/06/24 14:15:00 ** condor_starter (CONDOR_STARTER) STARTING UP
          05/06/24 14:15:00 Create_Process succeeded, pid=5124
    - name: routes in the old syntax
      files: {desk4/JobRouterLog: "05/06/24 10:00:00 JobRouter WARNING: JOB_ROUTER_ENTRIES_CMD are defined but will be ignored"}
  near_misses:
    - name: a version that still reads them
      files:
        head/condor_config.local: "HOSTALLOW_WRITE = *.example.net\n"
        head/CollectorLog: "05/06/13 10:00:00 ** $CondorVersion: 7.8.2 Aug 08 2012 $\n"
    - name: a warning about an old setting in a pool that works
      files:
        node2/StartLog: >
          05/06/24 14:00:00 WARNING: config contains obsolete STARTD_EXPRS or SLOT_TYPE_n_STARTD_EXPRS which will be (partially)
          ignored!
        fit.log: |
          005 (041.000.000) 2024-05-07 15:00:00 Job terminated.
              (1) Normal termination (return value 1)
          ...
    - name: a warning about GSI in a pool that works
      files:
        node2/StartLog: |
          05/06/24 14:00:00 WARNING: GSI authentication is enabled by your security configuration! GSI is no longer supported.
        fit.log: |
          005 (041.000.000) 2024-05-06 15:00:00 Job terminated.
              (1) Normal termination (return value 1)
          ...
