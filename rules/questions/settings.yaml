# Settings and versions that do harm without an error message.

- id: setting-in-effect
  ask: Does HTCondor use the setting that was changed last?
  why: A setting that is misspelt, overridden or unknown to this version is ignored without a word.
  how: >-
    Run this with the setting's name for NAME, spelt as in HTCondor's manual. It prints the value in use, and the file and line
    that set it.
  command: condor_config_val -v NAME
  symptoms: [odd-messages, machines-missing, jobs-idle, wont-start, commands-fail, submit-fails]
  choices:
    - {id: overridden, label: "It has another value, from a different file than the one I edited", confirms: [config.edit-overridden]}
    - id: mistyped
      label: My file spells the name differently, or a part of the value is missing or still has $( in it
      confirms: [config.macro-typo]
    - id: too-new
      label: It has my value, but only the manual of a later version knows the setting
      confirms: [config.setting-too-new]
    - id: dropped
      label: It has my value, but only the manual of an earlier version knows the setting, as with HOSTALLOW_WRITE
      confirms: [config.obsolete-setting]
    - {id: fine, label: "It has my value and is in this version's manual, or nothing was changed"}

- id: versions
  ask: Does the trouble go with a version of HTCondor?
  why: Upgrades drop old settings, distant versions do not understand each other, and some releases have known faults.
  how: >-
    Run this on the machines involved, and on one that works. The manual's Version History lists the faults that each release
    fixed.
  command: condor_version
  choices:
    - id: too-old
      label: A message says that the other side is "too old"
      confirms: [config.version-mismatch]
      shown_by: {event: config.peer-too-old}
    - id: mended
      label: The Version History describes this very error as fixed in a later release than mine
      confirms: [daemon.known-bug]
    - id: lets-all-in
      label: On a release from 23.9.6 to 24.2.2, a machine gets in although the ALLOW list names only others
      confirms: [sec.allow-list-admits-all]
    - id: far-apart
      label: It fails only between machines that are several series apart, such as 8.8 and 23
      confirms: [config.version-mismatch]
    - id: upgraded
      label: It began with an upgrade, and the old configuration was kept
      suggests: [config.obsolete-setting]
    - {id: unrelated, label: None of these}

- id: central-manager-name
  ask: Does this machine know the right central manager?
  why: A machine reports only to the collector that this setting names.
  how: Run this here, and on a machine that works or on the central manager.
  command: condor_config_val -v COLLECTOR_HOST
  symptoms: [machines-missing, commands-fail, jobs-idle]
  choices:
    - id: macro
      label: The value still has a $ in it
      confirms: [config.macro-typo]
      shown_by: {setting: COLLECTOR_HOST, where: {value: {contains: $$}}}
    - id: differs
      label: It is empty here, misspelt, or names another machine or port
      confirms: [config.condor-host-wrong]
      shown_by: {event: config.no-collector-named}
    - id: same
      label: Both name the central manager
      shown_by:
        setting: COLLECTOR_HOST
        where: {value.host.role: central-manager, role: {not: central-manager}}

- id: settings-fit
  ask: Do this machine's security settings fit the central manager's?
  why: Some settings must fit on all machines of a pool. Each side alone looks fine.
  how: Run this here and on the central manager, and compare. On Windows, compare condor_config_val CREDD_HOST too.
  command: condor_config_val -dump SEC_DEFAULT
  symptoms: [machines-missing, jobs-idle, commands-fail, odd-messages]
  choices:
    - id: clash
      label: One has NEVER where the other has REQUIRED, two lists of methods share none, or CREDD_HOST differs
      confirms: [config.hosts-disagree]
    - {id: fit, label: They fit}
