# Reading the configuration. Most of these go to the terminal or the system's journal, since no log is open yet.

- id: config.parse-stopped
  title: Configuration error
  category: config
  severity: fatal
  meaning: HTCondor stopped reading its configuration at this line, and the program ended.
  match:
    - "Configuration Error Line {number:int} while reading {_:global config source|config source|global config file|config file|local config source} {path}"
    - "Configuration Error Line {number:int} while reading"
  examples:
    - line: Configuration Error Line 12 while reading config source C:\condor\condor_config.local
      fields: {number: 12, path: 'C:\condor\condor_config.local'}
    - Configuration Error Line 12 while reading

- id: config.bad-line
  title: Unreadable line
  category: config
  severity: fatal
  meaning: This line of a configuration file is not a setting that HTCondor can read.
  match:
    - "Configuration Error File <{path}>, Line {number:int}: {reason}"
    - 'Configuration Error "{path}", Line {number:int}: {reason}'
    - 'Config source Error "{path}", Line {number:int}: {reason}'
    - "Configuration error while interpreting {path} : {reason}"
  examples:
    - line: "Configuration Error File </etc/condor/condor_config>, Line 40: Illegal Identifier: <MAX-JOBS>"
      fields: {number: 40}
    - 'Configuration Error "/etc/condor/config.d/20-site", Line 4: Syntax Error, missing : or ='
    - 'Config source Error "/etc/condor/config.d/20-site", Line 4: at use ROLE:Worker'
    - "Configuration error while interpreting AUTO_USE_ROLE_Worker : no template named ROLE:Worker"

- id: config.bad-statement
  title: Unreadable statement
  category: config
  severity: error
  meaning: A line of a configuration or submit file breaks the rules of the language that the two share.
  generic: true
  match:
    - 'Error "{path}", Line {number:int}: Illegal Identifier'
    - 'Error "{path}", Line {number:int}: Syntax Error'
    - 'Error "{path}", Line {number:int}: at use'
    - 'Error "{path}", Line {number:int}: unexpected keyword'
    - "Error: use {category:word}: does not recognise {template:word}"
    - "Error: use needs a keyword before"
    - "endif(s) not found before end-of-file"
    - "Found end-of-file while scanning for '@{_}' in {path}"
  examples:
    - 'Error "/etc/condor/condor_config.local", Line 2: Illegal Identifier: <MAX-JOBS>'
    - 'Error "/etc/condor/condor_config.local", Line 2: Syntax Error, missing : or ='
    - 'Error "/etc/condor/condor_config.local", Line 2: at use ROLE:Worker'
    - "Error \"/etc/condor/condor_config.local\", Line 2: unexpected keyword(s) 'all' after include x"
    - "Error: use ROLE: does not recognise Worker"
    - "Error: use needs a keyword before : Execute"
    - "endif(s) not found before end-of-file"
    - "Found end-of-file while scanning for '@end' in /etc/condor/condor_config.local"

- id: config.root-missing
  title: No configuration
  category: config
  severity: fatal
  meaning: HTCondor looked in its usual places and found no condor_config.
  match:
    - "Neither the environment variable CONDOR_CONFIG,$"
    - "contain a condor_config source.$"
    - {text: "nor the registry contains a condor_config", platform: windows}
    - "contain a condor_config file"
    - "Either set CONDOR_CONFIG to point to a valid config"
    - "error: can't find config source"
  examples:
    - Neither the environment variable CONDOR_CONFIG,
    - /etc/condor/, /usr/local/etc/, nor ~condor/ contain a condor_config source.
    - nor the registry contains a condor_config source.
    - /etc/condor/, nor ~condor/ contain a condor_config file.
    - Either set CONDOR_CONFIG to point to a valid config source,
    - "Condor error: can't find config source."

- id: config.bindings-unconfigured
  title: Python without configuration
  category: config
  severity: info
  meaning: HTCondor's Python module found no configuration and uses an empty one.
  harmless: It matters only if this program is meant to talk to a pool.
  match:
    - "we are using a null condor_config"
    - "The environment variable CONDOR_CONFIG is unset and none of the default locations contain"
  examples:
    - Therefore, we are using a null condor_config.
    - The environment variable CONDOR_CONFIG is unset and none of the default locations contain a condor_config file.

- id: config.variable-wrong
  title: CONDOR_CONFIG is wrong
  category: config
  severity: fatal
  meaning: The variable CONDOR_CONFIG names something that is not a readable file.
  match:
    - "specified in CONDOR_CONFIG environment variable"
  examples:
    - "File specified in CONDOR_CONFIG environment variable:"

- id: config.source-unreadable
  title: Configuration file missing
  category: config
  severity: fatal
  meaning: A file that the configuration names is missing, or this account may not read it.
  match:
    - "ERROR: Can't read {_:global config source|config source|global config file|config file|local config source} {path}"
    - "Include Depth {_:int}: can't open file {path}: {reason}"
    - "Include Depth {_:int}: can't open file"
  examples:
    - line: "ERROR: Can't read config source /etc/condor/node7.local"
      fields: {path: /etc/condor/node7.local}
    - line: "Error \"/srv/site.conf\", Line 0, Include Depth 1: can't open file /srv/site.conf: Permission denied"
      fields: {path: /srv/site.conf, reason: Permission denied}
    - "Line 0, Include Depth 1: can't open file"

- id: config.command-failed
  title: Configuration command failed
  category: config
  severity: fatal
  meaning: Part of the configuration comes from a program, and that program failed.
  match:
    - 'Error "{path}": command terminated with exit code {exit_code:int}'
    - "Configuration Error File <{path}>: command terminated with exit code {exit_code:int}"
  examples:
    - 'Configuration Error "/opt/site/knobs.sh |": command terminated with exit code 127'
    - "Configuration Error File </opt/site/knobs.sh |>: command terminated with exit code 1"

- id: config.setting-required
  title: Setting missing
  category: config
  severity: fatal
  meaning: A setting that every installation has is empty, so part of the configuration was probably not read.
  match:
    - "{knob:LOG|SPOOL|EXECUTE|ARCH|OPSYS|UID_DOMAIN|FILESYSTEM_DOMAIN} not specified in config file"
    - "No '{knob:word}' parameter specified."
    - "Param name '{knob:word}' did not have a definition"
    - "Please define config file entry to non-null value: {knob:word}"
    - {text: "Execute directory not specified in config file", fields: {knob: EXECUTE}}
  examples:
    - line: ERROR "SPOOL not specified in config file" at line 90 in file schedd.cpp
      fields: {knob: SPOOL}
    - No 'MASTER_LOG' parameter specified.
    - Param name 'LOCK' did not have a definition in any of the usual namespaces or default table.
    - "Please define config file entry to non-null value: SPOOL"
    - Execute directory not specified in config file.

- id: config.macro-unexpanded
  title: Macro left as text
  category: config
  severity: error
  meaning: A name or path still holds a macro that should have been replaced by its value.
  generic: true
  match:
    - "$({macro:FULL_HOSTNAME|HOSTNAME|CONDOR_HOST|COLLECTOR_HOST|IP_ADDRESS|RELEASE_DIR|LOCAL_DIR})"
    - "${{{macro:FULL_HOSTNAME|CONDOR_HOST|COLLECTOR_HOST|IP_ADDRESS|RELEASE_DIR|LOCAL_DIR}}}"
    - "resolve collector ${macro:word}"
    - "unknown host ${macro:word}"
    - "resolve IP address of ${macro:word}"
  examples:
    - line: Can't resolve collector $$(CONDOR_HOST); skipping update
      fields: {macro: CONDOR_HOST}
    - Cannot open ${LOCAL_DIR}/log
    - Can't resolve collector $MANAGER; skipping update
    - unknown host $MANAGER
    - "IPVERIFY: unable to resolve IP address of $CONDOR_HOST"

- id: config.placeholder-left
  title: Placeholder not replaced
  category: config
  severity: fatal
  meaning: A setting still has the placeholder that the installation came with.
  match:
    - "appear to contain default values that must be changed"
    - "YOU_MUST_CHANGE_THIS_INVALID_CONDOR_CONFIGURATION_VALUE"
  examples:
    - The following configuration macros appear to contain default values that must be changed before Condor will run.
    - HOSTALLOW_WRITE = YOU_MUST_CHANGE_THIS_INVALID_CONDOR_CONFIGURATION_VALUE

- id: config.macro-failed
  title: Macro cannot be expanded
  category: config
  severity: fatal
  meaning: A macro refers to itself without end, or a macro function was given something that it cannot use.
  match:
    - "iteration limit exceeded while macro expanding"
    - "$RANDOM_INTEGER() config macro: {reason}"
    - "$RANDOM_CHOICE() {_:config macro|macro}"
    - "$INT() macro: {reason}"
    - "$REAL() macro: {reason}"
  examples:
    - "iteration limit exceeded while macro expanding: $(A)"
    - "$RANDOM_INTEGER() config macro: min > max!"
    - "$RANDOM_CHOICE() macro in config file empty!"
    - "$INT() macro: half does not evaluate to an integer!"
    - "$REAL() macro: half does not evaluate to an real!"

- id: config.no-condor-account
  title: No account to run as
  category: config
  severity: fatal
  meaning: HTCondor was started as root and does not know which ordinary account to work as.
  match:
    - {text: "in the password file and CONDOR_IDS not defined", platform: linux}
    - 'find "condor" in the password file'
    - "badly formed value in CONDOR_IDS"
    - "the uid specified in CONDOR_IDS"
    - "Please set CONDOR_IDS to"
  examples:
    - in the password file and CONDOR_IDS not defined in condor_config or as an environment variable.
    - Can't find "condor" in the password file
    - "ERROR: badly formed value in CONDOR_IDS config file variable (condor)."
    - "ERROR: the uid specified in CONDOR_IDS environment variable (4711)"
    - Please set CONDOR_IDS to the '.' seperated uid, gid pair that
