# Settings that were read, but whose values the daemons cannot use.

- id: config.expression-invalid
  title: Invalid expression
  category: config
  severity: error
  meaning: The value of this setting is not an expression that HTCondor can read.
  match:
    - "Syntax error in {knob:word} expression: '{value}'"
    - "Syntax error in {knob:word} expression"
    - "Invalid expression {knob:word}: '{value}'"
    - 'ERROR: Failed to parse {knob:word} expression "{value}"'
    - "{knob:word} is set to an invalid expression: {value}"
    - "Error parsing {knob:PREEMPTION_REQUIREMENTS|PREEMPTION_RANK|NEGOTIATOR_PRE_JOB_RANK|NEGOTIATOR_POST_JOB_RANK|NEGOTIATOR_SLOT_CONSTRAINT|NEGOTIATOR_SUBMITTER_CONSTRAINT|ABSENT_REQUIREMENTS} expres"
  examples:
    - line: "ERROR \"Syntax error in SUSPEND expression: '(LoadAvg > 1'\" at line 600 in file util.cpp"
      fields: {knob: SUSPEND, value: (LoadAvg > 1}
    - ERROR "Syntax error in RANK expression
    - "Invalid expression START: 'Owner = \"kim\"'"
    - 'ERROR: Failed to parse HIBERNATE expression "(1"'
    - "CURB_MATCHMAKING is set to an invalid expression: (1"
    - "Error parsing PREEMPTION_RANK expression: (1"

- id: config.value-invalid
  title: Invalid value
  category: config
  severity: fatal
  meaning: The setting needs a number, or true or false, and its value is something else or out of range.
  match:
    - '"{knob:word} in the condor configuration  is not a valid boolean ("{value}")'
    - '"{knob:word} in the condor configuration is {_} ({value})'
    - "{knob:word} in the condor configuration  is not a valid"
    - "{knob:word} in the condor configuration is not a valid"
    - "{knob:word} in the condor configuration is not an integer ({value})"
    - "{knob:word} in the condor configuration is too {_:low|high} ({value})"
    - "{knob:word} in the condor configuration is out of bounds"
    - "Invalid expression for {knob:word} ({value}) in condor configuration"
    - "Invalid result (not {_:an integer|a number}) for {knob:word} ({value})"
    - "Invalid expression for {knob:word} ("
    - "Invalid config {knob:word} = {value}: {_} must be an integer literal"
    - "Invalid config! {knob:word} = {value}: must be an integer literal"
    - 'SECMAN: {knob:word}={value} is invalid'
  examples:
    - line: ERROR "USE_NFS in the condor configuration  is not a valid boolean ("sure").  Please set it to True or False
      fields: {knob: USE_NFS, value: sure}
    - line: ERROR "UPDATE_INTERVAL in the condor configuration is too low (0).  Please set it to an integer
      fields: {knob: UPDATE_INTERVAL, value: "0"}
    - USE_NFS in the condor configuration  is not a valid boolean ("sure").
    - USE_NFS in the condor configuration is not a valid boolean ("sure").
    - NUM_CPUS in the condor configuration is not an integer (four).
    - UPDATE_INTERVAL in the condor configuration is too low (0).
    - MEMORY in the condor configuration is out of bounds for an integer (99999999999).
    - Invalid expression for MEMORY (8 GB) in condor configuration.
    - Invalid result (not an integer) for NUM_CPUS (four) in condor configuration.
    - Invalid expression for MEMORY (8
    - "Invalid config MAX_SCHEDD_LOG = big: MAX_SCHEDD_LOG must be an integer literal >= 0"
    - "Invalid config! MAX_PROCD_LOG = big: must be an integer literal and may be followed by a units value"
    - "SECMAN: SEC_DEFAULT_ENCRYPTION=always is invalid!"

- id: config.attribute-dropped
  title: Attribute left out
  category: config
  severity: warning
  meaning: A custom attribute could not be added to the daemon's ad, usually because its text lacks double quotes.
  match:
    - "CONFIGURATION PROBLEM: Failed to insert ClassAd attribute {knob:word} = {value}.  The most"
    - "Failed to insert ClassAd attribute {knob:word}"
  examples:
    - line: "CONFIGURATION PROBLEM: Failed to insert ClassAd attribute Room = Lab 2.  The most common reason for this is"
      fields: {knob: Room, value: Lab 2}
    - "CONFIGURATION PROBLEM: Failed to insert ClassAd attribute Room = Lab"

- id: config.policy-unusable
  title: Policy has no value
  category: config
  severity: error
  meaning: One of the machine's policy expressions is missing, or comes to neither true nor false.
  daemon: startd
  match:
    - 'Required attribute "{knob:word}" is not defined'
    - "Can't evaluate {knob:WANT_SUSPEND|WANT_VACATE|SUSPEND|CONTINUE|PREEMPT|KILL|START}"
    - {text: "START expression not defined!", fields: {knob: START}}
  examples:
    - ERROR "Required attribute "WANT_SUSPEND" is not defined" at line 300 in file util.cpp
    - ERROR "Can't evaluate WANT_SUSPEND" at line 1200 in file Resource.cpp
    - START expression not defined!

- id: config.slot-too-large
  title: Slot does not fit
  category: config
  severity: error
  meaning: The slots that are configured need more processors, memory or disk than the machine has.
  daemon: startd
  match:
    - "Can't allocate {ordinal:word} slot of type {type:int}"
    - {text: "Can't allocate {ordinal:word} virtual machine of type {type:int}", versions: "< 7.0"}
    - "Can't allocate slot id {_:int} (slot type {type:int})"
    - "Ran out of system resources"
  examples:
    - line: "ERROR: Can't allocate 5th slot of type 2"
      fields: {ordinal: 5th, type: 2}
    - "ERROR: Can't allocate 2nd virtual machine of type 1"
    - "ERROR: Can't allocate slot id 3 (slot type 1) during auto allocation of resources"
    - ERROR "Ran out of system resources" at line 120 in file slot_builder.cpp

- id: config.slot-share
  title: Slot's share
  category: config
  severity: info
  meaning: What the slot that did not fit asked for, or what was left for it.
  daemon: startd
  match:
    - "{side:Requesting|Available}: Cpus: {share}"
    - "Available:  Cpus: {share}"
  examples:
    - "Requesting: Cpus: 4, Memory: 4096, Swap: auto, Disk: auto"
    - "Available:  Cpus: 0, Memory: 512, Swap: 100.00%, Disk: 100.00%"

- id: config.slot-type-invalid
  title: Invalid slot type
  category: config
  severity: fatal
  meaning: A SLOT_TYPE setting is not written in a form that the startd knows.
  daemon: startd
  match:
    - "Bad description of slot type {type:int}"
    - "in description of slot type {type:int}"
    - 'Unknown attribute "{value}" in slot type {type:int}'
    - "You must specify a percent or fraction for {_:disk|swap} in slot type {type:int}"
  examples:
    - 'ERROR: Bad description of slot type 1: "cpus 2" is invalid.'
    - Can't parse attribute "x" in description of slot type 1
    - Unknown attribute "gpu" in slot type 1
    - You must specify a percent or fraction for disk in slot type 2

- id: config.setting-retired
  title: Obsolete setting
  category: config
  severity: warning
  meaning: The configuration has a setting that this version of HTCondor no longer uses.
  match:
    - "WARNING: config contains obsolete {knob:word} or"
    - "{knob:word} is obsolete, use {replacement:word} instead"
    - {text: "appear to be obsolete SUBSYS.LOCALNAME", fields: {knob: SUBSYS.LOCALNAME}}
    - "{knob:word} macro appears to be in ClassAd format, which is no longer supported"
    - "obsolete use of ':' for parameter assignment at {knob:word}"
  examples:
    - "WARNING: config contains obsolete STARTD_EXPRS or SLOT_TYPE_n_STARTD_EXPRS which will be (partially) ignored!"
    - GROUP_DYNAMIC_MACH_CONSTRAINT is obsolete, use NEGOTIATOR_SLOT_POOLSIZE_CONSTRAINT instead
    - "WARNING: the following appear to be obsolete SUBSYS.LOCALNAME.* overrides"
    - JOB_TRANSFORM_Site macro appears to be in ClassAd format, which is no longer supported. Ignoring.
    - "Warning \"condor_config\", Line 9: obsolete use of ':' for parameter assignment at START : True"

- id: config.routes-ignored
  title: Old job routes ignored
  category: config
  severity: error
  meaning: The job router no longer reads routes in the old syntax, so it routes no job by them.
  match:
    - "JOB_ROUTER_ENTRIES{_}are defined but will be ignored"
  examples:
    - "JobRouter WARNING: JOB_ROUTER_ENTRIES_FILE or JOB_ROUTER_ENTRIES_CMD are defined but will be ignored"
