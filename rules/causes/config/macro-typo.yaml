format: 2
id: config.macro-typo
title: A macro or a setting's name is mistyped
headline: The configuration of {subject|this machine} has a typing mistake in {name|a macro}
explanation: >-
  HTCondor does not complain about a name that it does not know. A misspelt setting is ignored, a misspelt macro comes
  out empty, and a macro with two dollar signs stays in the value as text. The daemons then run with a value that nobody
  meant. The Windows installers of 8.2.0 and 8.2.1 wrote such a line for CONDOR_HOST themselves.
symptoms: [machines-missing, jobs-idle, wont-start, commands-fail, odd-messages]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/introduction-to-configuration.html
tell_apart: >-
  Run condor_config_val -v with the setting's right name on that machine. It prints the value that HTCondor uses, and
  the file and line that set it.
ask_for: [config, master]

about: machine
evidence:
  - strong:
      event: config.macro-unexpanded
      where: {daemon: {not: [config, submit]},
              text: {matches: '(?i)resolve|unknown host|can.t|cannot|could not|couldn.t|fail|unable|error:'}}
      unless: {text: {matches: '^\s*(#|[\w.]+\s*=)'}}
    headline: HTCondor on {subject|this machine} uses the name of a macro in place of its value
    says: HTCondor used a macro as if it were a real name, so it was never replaced by its value.
  - strong: {event: config.macro-failed, where: {daemon: {not: config}}, unless: {tool: {contains: condor_submit}}}
    headline: "{subject|The machine} cannot work out a macro's value"
    says: HTCondor could not work out a macro's value.
  - strong:
      - any:
          - {fact: config-problem, where: {kind: misspelt, suggestion: &manager [CONDOR_HOST, COLLECTOR_HOST]}}
          - {fact: config-problem, where: {kind: undefined-macro, detail: *manager}}
          - {fact: config-problem, where: {kind: double-dollar, name: *manager}}
      - {event: [config.no-collector-named, name.collector-unresolved]}
    says: The slip in {name} leaves {host} without the central manager's address.
  - strong:
      - any:
          - {fact: config-problem, where: {kind: misspelt, suggestion: &allow {matches: "(?i)ALLOW_"}}}
          - {fact: config-problem, where: {kind: undefined-macro, detail: *allow}}
          - {fact: config-problem, where: {kind: double-dollar, name: *allow}}
      - {event: sec.denied, says: "{host} then refused {peer|a request}."}
    says: The slip in {name} leaves an ALLOW list without the entries that were meant.
  - strong:
      - {fact: config-problem,
         where: {kind: undefined-macro, detail: [LOG, SPOOL, EXECUTE, LOCK, LOCAL_DIR, RELEASE_DIR, SBIN, STARTD, SCHEDD]}}
      - {event: [config.program-unusable, config.setting-required, "file.log-*", "file.folder-*"]}
    says: Without {name}, the path in {detail} leads nowhere.
  - fair: {fact: config-problem, where: {kind: double-dollar}}
    says: "{name} has two dollar signs before a macro, so its value is the text {detail}."
  - fair: {fact: config-problem, where: {kind: misspelt}}
    says: HTCondor ignores {name}. The setting that was probably meant is {suggestion}.
  - fair: {fact: config-problem, where: {kind: undefined-macro}}
    says: "{detail} uses the macro {name}, which nothing sets, so it comes out empty."
  - fair: {fact: config-problem, where: {kind: macro-loop}}
    says: "These macros refer to each other without end: {detail}."
  - fair: {event: config.placeholder-left, where: {daemon: {not: config}}}
    headline: A setting on {subject|this machine} still has its placeholder
    says: A setting still has the placeholder that it was installed with.

produces: [launch-fails, own-files-fail, updates-fail, lists-do-not-fit, setting-wrong, macro-empty, manager-unknown,
           manager-misnamed]
explains: [negotiator.fetch-failed]

fixes:
  - title: Write the macro with one dollar sign
    from: {fact: config-problem, where: {kind: double-dollar, suggestion: {known: true}}, same: host}
    mend: true
    restart: true
  - title: Correct the name
    from: {fact: config-problem, where: {kind: [misspelt, undefined-macro]}, same: host}
    mend: true
    risk: A setting that was ignored until now starts to count.
  - title: Find the line and correct it
    steps:
      - text: List the settings with their files and lines, and look for the text that the message quotes.
        command: condor_config_val -dump -verbose
      - Write each macro as $(NAME), with one dollar sign and round brackets. Replace any placeholder with a real value.
      - {use: restart}

healed:
  says: condor_config_val prints the value that you meant, and no new log line holds a dollar sign.
  seen: [subject.works-after-change]
  quiet: 1h

tests:
  fires:
    - name: two dollar signs, with no sign of an effect
      headline: The configuration of desk4 has a typing mistake in COLLECTOR_HOST
      confidence: possible
      files: {desk4/condor_config: "COLLECTOR_HOST = $$(CONDOR_HOST)\nCONDOR_HOST = head.example.net\n"}
    - name: one pasted line
      confidence: likely
      files: {pasted.txt: "Can't resolve collector $$(CONDOR_HOST); skipping update"}
    - name: a misspelt name
      confidence: possible
      files: {desk4/condor_config.local: "ALOW_WRITE = *.example.net\n"}
    - name: a misspelt list, and the refusal that follows
      confidence: likely
      files:
        head/condor_config.local: "ALOW_WRITE = *.example.net\n"
        head/CollectorLog: |
          05/06/24 10:00:09 PERMISSION DENIED to unauthenticated@unmapped from host 192.0.2.31 for command 0 (UPDATE_STARTD_AD)
    - name: a macro without brackets in an ALLOW list
      files: {pasted.txt: "IPVERIFY: unable to resolve IP address of $CONDOR_HOST"}
    - name: the machine runs a job after a reconfiguration
      ongoing: false
      files:
        node2/StartLog: |
          05/06/24 14:00:00 Can't resolve collector $$(CONDOR_HOST); skipping update
          05/06/24 14:10:00 Got SIGHUP.  Re-reading config files.
        node2/StarterLog.slot1: "05/06/24 14:15:00 Create_Process succeeded, pid=5124"
  near_misses:
    - name: a macro written rightly, and a name of the admin's own
      files: {desk4/condor_config.local: "CONDOR_HOST = $(FULL_HOSTNAME)\nRack = 4\nSTARTD_ATTRS = Rack\n"}
    - name: a setting quoted in a message
      files: {pasted.txt: "I cannot see what is wrong here\nCONDOR_HOST = $(FULL_HOSTNAME)\n"}
