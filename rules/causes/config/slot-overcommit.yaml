format: 2
id: config.slot-overcommit
title: The slots do not fit the machine
headline: The slots on {subject|this machine} ask for more than the machine has
explanation: >-
  The startd divides the machine's processors, memory and disk into slots as the SLOT_TYPE and NUM_SLOTS settings say.
  Here they add up to more than there is, or cannot be read. The startd then stops, or leaves slots out.
symptoms: [machines-missing, wont-start, jobs-idle]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/ep-policy-configuration.html
tell_apart: In the StartLog, compare the lines "Requesting" and "Available" to see which resource ran out.
ask_for: [startd, config]

about: machine
evidence:
  - states: config.slot-too-large
    unless: [{event: "file.*", before: 1m, where: {text: {contains: execute directory}}}]
    says: The startd had too little left for the {ordinal|next} slot.
  - strong: config.slot-type-invalid
    headline: SLOT_TYPE_{type|N} on {subject|the machine} cannot be read
    says: The startd could not make sense of SLOT_TYPE_{type}.
  - weak: {event: config.slot-share, after: 2s, where: {text: {contains: Available}}}
    supports: true
    says: "This was left: Cpus: {share}"
  - against: [{event: config.slot-share, where: {text: {matches: 'Available:.*Disk: 0(\.0+)?%?(,|$)'}}},
              {event: config.slot-too-large, before: 2s, where: {type: 0}}]
    says: There is no disk space even for the default slots, so look at the EXECUTE folder first.

produces: [daemon-stops, setting-wrong, slots-fail, jobs-wait]
follows: [folder-missing]
explains: [config.slot-share]

fixes:
  - title: Define slots that fit
    steps:
      - {text: See what the machine has., command: condor_config_val DETECTED_CORES DETECTED_MEMORY, version: ">= 7.4"}
      - {text: See how the slots are defined., command: condor_config_val -dump SLOT, version: ">= 8.2"}
      - >-
        Multiply each SLOT_TYPE by its NUM_SLOTS_TYPE and add them up. Lower them until processors, memory and disk each
        fit. Memory is in megabytes, and the machine has a little less than its label says.
      - Write each type like cpus=2, memory=25%. A share such as 25% or auto fits any machine.
      - {use: restart}
  - title: Use one slot that divides itself as jobs need
    when: {version: ">= 7.2"}
    from: {setting: [SLOT_TYPE_*, NUM_SLOTS_TYPE_*], same: host, where: {explicit: true, name: {matches: '(?i)TYPE_\d+(_PARTITIONABLE)?$'}}}
    unset: ["{name}"]
    set: &one-slot {NUM_SLOTS_TYPE_1: 1, SLOT_TYPE_1: 100%, SLOT_TYPE_1_PARTITIONABLE: "true"}
    risk: &requests Jobs then get only the memory and processors that they request.
  - title: Use one slot that divides itself as jobs need
    when: {version: ">= 7.2", where: {config.SLOT_TYPE_1: {known: false}}}
    steps: [Remove the other SLOT_TYPE and NUM_SLOTS_TYPE settings.]
    set: *one-slot
    risk: *requests

healed:
  says: The StartLog shows a start without "Can't allocate", and condor_status lists every slot.
  seen: [subject.works, subject.stays-up]

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: "ERROR: Can't allocate 5th slot of type 2"}
    - name: the startd stops
      headline: The slots on node2 ask for more than the machine has
      files:
        node2/StartLog: |
          05/06/24 10:00:00 ERROR: Can't allocate 2nd slot of type 1
          05/06/24 10:00:00 ERROR "Ran out of system resources" at line 120 in file slot_builder.cpp
    - name: the startd stays up after the fix
      ongoing: false
      files:
        node2/StartLog: |
          05/06/24 14:00:00 ERROR: Can't allocate 2nd slot of type 1
          05/06/24 14:10:00 ** condor_startd (CONDOR_STARTD) STARTING UP
        node2/MasterLog: "05/06/24 14:15:00 Preen pid is 900"
  near_misses:
    - name: the EXECUTE folder is missing, so there is no disk to share out
      files:
        node2/StartLog: >
          05/06/24 10:00:00 Error accessing execute directory /data/run specified in the configuration setting EXECUTE: (errno=2)
          No such file or directory

          05/06/24 10:00:00 ERROR: Can't allocate slot id 1 (slot type 0) during auto allocation of resources
    - name: the slots fit
      files: {node2/StartLog: "05/06/24 10:00:00 slot1: New machine resource of type 1 allocated\n"}
    - name: there is no disk space even for the default slots
      confidence: likely
      files:
        node2/StartLog: |
          05/06/24 14:00:00 ERROR: Can't allocate slot id 1 (slot type 0) during auto allocation of resources
          05/06/24 14:00:00 Available:  Cpus: 4, Memory: 7900, Swap: 100.00%, Disk: 0.00%
    - name: the EXECUTE folder is closed, and slots of a type find no disk
      files:
        node2/StartLog: >
          05/06/24 14:00:00 Error accessing execute directory /data/run specified in the configuration setting EXECUTE: (errno=5)
          Input/output error

          05/06/24 14:00:00 ERROR: Can't allocate 1st slot of type 1
