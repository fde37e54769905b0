format: 2
id: win.credd-not-configured
title: Jobs ask to run as their owner, but there is no credd
headline: Jobs ask to run as their owner, but no credd is set up for {subject|the pool}
explanation: >-
  With run_as_owner, the execute machine logs on as the job's owner, so it needs that user's password. It gets it from
  the credd, a daemon that runs on one Windows machine of the pool. CREDD_HOST must name that machine everywhere, and
  here it is not set.
symptoms: [submit-fails, jobs-idle, jobs-held]
platform: windows
checked: source
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/microsoft-windows.html#the-condor-credd-daemon
tell_apart: >-
  Run "condor_config_val CREDD_HOST" on the submit machine and on an execute machine. "Not defined" on either confirms this.
ask_for: [config, submit]

about: machine
evidence:
  - states: credd.not-configured
    says: The job has run_as_owner, and CREDD_HOST is not set on the submit machine.
  - strong: {event: cred.not-found, where: {daemon: starter, config.CREDD_HOST: "", config.SLOT1_USER: ""},
             unless: {role: submit}}
    says: The starter needs the password of {user|the job's owner}, and this machine has no CREDD_HOST to ask.
  - strong: [credd.not-advertised, {fact: host, of: pool, as: machine, where: {role: execute, config.CREDD_HOST: ""}}]
    blame: machine.host
    says: No credd is advertised, and {machine.host|the execute machine} has no CREDD_HOST.
  - fair: credd.not-advertised
    says: The machine advertises no credd, as when CREDD_HOST is not set there.
  - fair: {event: analyze.count-below, where: {section: {contains: LocalCredd}}}
    says: No machine advertises the credd that the job needs.
  - weak: {fact: submit-setting, of: pool, where: {name: run_as_owner, value: "true", config.CREDD_HOST: "", platform: windows}}
    says: The submit file has run_as_owner, and CREDD_HOST is not set.
  - rules-out: pool.credd-named-everywhere

produces: [password-unusable, needs-credd, jobs-wait, job-lost]
explains: [cred.not-found, cred.user-switch-failed, starter.job-not-started, job.remote-error, job.held]

fixes:
  - title: Do without run_as_owner, if the job does not need it
    who: owner
    role: submit
    submit: {run_as_owner: null}
    steps:
      - >-
        List the job's files in transfer_input_files. The job then runs under the slot's own account, which cannot open the
        user's network shares.
  - title: Set up a credd
    role: all
    steps:
      - >-
        Choose one Windows machine, often the central manager. Copy the settings of etc\condor_config.local.credd, in
        HTCondor's folder, into its local configuration. They start the credd and limit who may fetch passwords.
      - text: The example lacks the name that the pool password gives in these versions. Add this line below its settings.
        command: CREDD.ALLOW_DAEMON = condor_pool@$(UID_DOMAIN), condor@password
        version: ">= 23.9"
      - Store the same pool password on that machine and then on every other, like this.
      - {use: store-pool-password}
      - On every machine, list NTSSPI and PASSWORD in SEC_CLIENT_AUTHENTICATION_METHODS, beside the methods already in use.
      - >-
        Use the settings below on every machine. If the credd is not on the central manager, give its full name in
        CREDD_HOST, spelt alike everywhere. Afterwards each user runs "condor_store_cred add" again.
    set:
      CREDD_HOST: $(CONDOR_HOST)
      CREDD_CACHE_LOCALLY: "True"
      STARTER_ALLOW_RUNAS_OWNER: "True"
    risk: The credd holds users' passwords, and execute machines keep copies. Use only machines that you trust.

healed:
  says: '"condor_status -af Name LocalCredd" shows the credd for every slot, and the job starts.'
  seen: [job.started, job.resubmitted]
  quiet: 24h

tests:
  fires:
    - name: condor_submit refuses
      confidence: certain
      files: {pasted.txt: "ERROR: run_as_owner requires a valid CREDD_HOST configuration macro"}
    - name: the execute machine has no credd to ask
      headline: Jobs ask to run as their owner, but no credd is set up for desk7
      files:
        desk7/StarterLog.slot1: &no-password |
          03/02/24 10:00:01 (pid:812) ERROR: Could not locate valid credential for user 'maria@LAB'
        desk7/condor_config: |
          RELEASE_DIR = C:\condor
          LOCAL_CONFIG_FILE =
          LOCAL_CONFIG_DIR =
          DAEMON_LIST = MASTER STARTD
          STARTER_ALLOW_RUNAS_OWNER = True
    - name: the count is below a long condition
      rank: 2
      files:
        pasted.txt: |
          1   ( TARGET.HasWindowsRunAsOwner && ( TARGET.LocalCredd is "hub:9620" ) )
                                                0                   REMOVE
          2   ( TARGET.Arch == "X86_64" )       12
    - name: the job then starts
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              ERROR: run_as_owner requires a valid CREDD_HOST configuration macro
          ...
          013 (041.000.000) 2024-05-06 14:10:00 Job was released.
          ...
          001 (041.000.000) 2024-05-06 14:11:00 Job executing on host: <10.1.0.31:9618>
          ...
          006 (041.000.000) 2024-05-06 14:11:10 Image size of job updated: 9000
          ...
  near_misses:
    - name: a credd is named
      files:
        desk7/StarterLog.slot1: *no-password
        desk7/condor_config: CREDD_HOST = hub.example.org
    - name: every machine has a CREDD_HOST
      files:
        node2/pasted.txt: "LocalCredd = undefined"
        node2/condor_config.local: |
          DAEMON_LIST = MASTER, STARTD
          CREDD_HOST = hub
