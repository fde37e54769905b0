- id: setting-put-back
  ask: Did the trouble begin on one machine just after one of its settings was changed?
  why: A machine that worked before a change, or that differs from a working one in one setting, points at that setting.
  how: >-
    Run this on the machine and on one that works, and compare what they print. Put back a setting that was changed,
    run condor_reconfig, and try again.
  command: condor_config_val -dump
  symptoms: [odd-messages, jobs-restart]
  choices:
    - id: helps
      label: Yes, and it works again with the former value
      confirms: [config.setting-does-harm]
    - {id: no-change, label: "Nothing was changed, or putting it back does not help"}
