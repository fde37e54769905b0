# What each `use CATEGORY : Name` sets, by version, from HTCondor's source since 8.1.6.
# A template and each of its `steps` apply from their `since` to before their `until`, a step only if its `when` holds.
# A step applies the templates in `use` and the values in `set`. `$(1)` is the first argument. `partial` marks a template
# whose effect is not fully recorded.
# Long policy expressions are not recorded: `sets_unknown` lists the names that get them.
format: 1

templates:
  EXPERIMENTAL:ASYNC_STAGEOUT:
    since: 8.1.6
    until: 10.2.0
    steps:
      - set:
          ALLOW_SLOT_PAIRING: true
          STARTER_LOG_NAME_APPEND: false
          SLOT_TYPE_2_NAME_PREFIX: xfer
          SLOT_TYPE_2_PAIRED_WITH: SLOT_TYPE_1
          SLOT_TYPE_2_HIDDEN: true
        sets_unknown: NUM_SLOTS_TYPE_1 NUM_SLOTS_TYPE_2 SLOT_TYPE_2 SLOT_TYPE_2_START STARTD_SLOT_ATTRS
  EXPERIMENTAL:CollectorNode:
    since: 8.5.6
    steps:
      - set:
          DAEMON_LIST: $(DAEMON_LIST) COLLECTOR$(1)
  EXPERIMENTAL:HAD:
    since: 8.5.6
    steps:
      - set:
          DAEMON_LIST: $(DAEMON_LIST) HAD REPLICATION
          HAD_USE_REPLICATION: TRUE
          MASTER_HAD_BACKOFF_CONSTANT: 360
  EXPERIMENTAL:HADFixedPort:
    since: 8.5.6
    steps:
      - sets_unknown: HAD_ARGS REPLICATION_ARGS
      - use: ["EXPERIMENTAL:HADReplication"]
  EXPERIMENTAL:HADReplication:
    since: 8.5.6
    steps:
      - until: 8.8.13
        sets_unknown: HAD_LIST REPLICATION_LIST HAD_CONTROLEE
      - since: 8.8.13
        until: 8.9.0
        sets_unknown: HAD_LIST REPLICATION_LIST HAD_CONTROLLEE
      - since: 8.9.0
        until: 8.9.12
        sets_unknown: HAD_LIST REPLICATION_LIST HAD_CONTROLEE
      - since: 8.9.12
        sets_unknown: HAD_LIST REPLICATION_LIST HAD_CONTROLLEE
  EXPERIMENTAL:HADSharedPort:
    since: 8.5.6
    steps:
      - use: ["EXPERIMENTAL:HADReplication"]
  FEATURE:ADSTASH:
    since: 8.9.12
    steps:
      - until: 25.11.0
        set:
          ADSTASH_SCHEDD_HISTORY: True
          DAEMON_LIST: "$(DAEMON_LIST),ADSTASH"
      - since: 25.11.0
        set:
          ADSTASH_SCHEDD_HISTORY: True
          DAEMON_LIST: $(DAEMON_LIST) ADSTASH
  FEATURE:AssignAccountingGroup:
    since: 8.6.2
    steps:
      - until: 9.0.1
        use: ["FEATURE:ScheddUsermapFile"]
        sets_unknown: |
          JOB_TRANSFORM_NAMES JOB_TRANSFORM_AssignAccountingGroup IMMUTABLE_JOB_ATTRS SUBMIT_REQUIREMENT_NAMES
          SUBMIT_REQUIREMENT_AssignAccountingGroup SUBMIT_REQUIREMENT_AssignAccountingGroup_REASON
      - since: 9.0.1
        use: ["FEATURE:ScheddUsermapFile"]
        sets_unknown: |
          JOB_TRANSFORM_NAMES JOB_TRANSFORM_AssignAccountingGroup IMMUTABLE_JOB_ATTRS SUBMIT_REQUIREMENT_NAMES
          SUBMIT_REQUIREMENT_CheckRequestedGroup SUBMIT_REQUIREMENT_CheckRequestedGroup_REASON
          SUBMIT_REQUIREMENT_AssignAccountingGroup SUBMIT_REQUIREMENT_AssignAccountingGroup_REASON
  FEATURE:AssignAnnex:
    since: 9.8.0
    until: 10.5.0
    steps:
      - set:
          HPC_ANNEX_ENABLED: true
        sets_unknown: |
          ANNEX_COLLECTOR ANNEX_TOKEN_DOMAIN JOB_TRANSFORM_NAMES JOB_TRANSFORM_AssignAnnex
          JOB_TRANSFORM_AnnexJobsExclusively
  FEATURE:AssignProjectName:
    since: 25.11.0
    steps:
      - use: ["FEATURE:SetJobAttrFromUsermap"]
  FEATURE:ChildCollector:
    since: 8.7.9
    steps:
      - set:
          DAEMON_LIST: $(DAEMON_LIST) COLLECTOR$(1)
        sets_unknown: TOP_COLLECTOR_HOST
  FEATURE:CommonCloudAttributesAWS:
    since: 9.4.0
    steps:
      - use: ["FEATURE:StartdCronOneShot(cloud, $(LIBEXEC)/common-cloud-attributes-aws.py, $(0))"]
        set:
          STARTD_CRON_cloud_PREFIX: Cloud
  FEATURE:CommonCloudAttributesGoogle:
    since: 9.4.0
    steps:
      - use: ["FEATURE:StartdCronOneShot(cloud, $(LIBEXEC)/common-cloud-attributes-google.py, $(0))"]
        set:
          STARTD_CRON_cloud_PREFIX: Cloud
  FEATURE:ContinuousCronHook:
    since: 8.5.6
    steps:
      - set:
          $(1)_JOBLIST: $($(1)_JOBLIST) $(2)
          $(1)_$(2)_MODE: WaitForExit
          $(1)_$(2)_PERIOD: 0
          $(1)_$(2)_EXECUTABLE: $(3)
      - when: "$(4?)"
        set:
          $(1)_$(2)_ARGS: $(4)
  FEATURE:DefaultCheckpointDestination:
    since: 24.1.1
    steps:
      - sets_unknown: |
          DEFAULT_CHECKPOINT_DESTINATION EXTENDED_SUBMIT_COMMANDS JOB_TRANSFORM_CheckpointStorage JOB_TRANSFORM_NAMES
  FEATURE:GANGLIA:
    since: 23.1.0
    steps:
      - until: 25.11.0
        set:
          DAEMON_LIST: "$(DAEMON_LIST),GANGLIAD"
      - since: 25.11.0
        set:
          DAEMON_LIST: $(DAEMON_LIST) GANGLIAD
  FEATURE:GPUs:
    since: 8.1.6
    steps:
      - until: 8.7.7
        set:
          MACHINE_RESOURCE_INVENTORY_GPUs: $(LIBEXEC)/condor_gpu_discovery -properties $(GPU_DISCOVERY_EXTRA)
          ENVIRONMENT_FOR_AssignedGPUs: "GPU_DEVICE_ORDINAL=/(CUDA|OCL)//  CUDA_VISIBLE_DEVICES"
          ENVIRONMENT_VALUE_FOR_UnAssignedGPUs: 10000
      - since: 8.7.7
        until: 8.8.1
        set:
          MACHINE_RESOURCE_INVENTORY_GPUs: $(LIBEXEC)/condor_gpu_discovery -properties $(GPU_DISCOVERY_EXTRA)
          ENVIRONMENT_FOR_AssignedGPUs: "GPU_DEVICE_ORDINAL=/(CUDA|OCL)//  CUDA_VISIBLE_DEVICES"
          ENVIRONMENT_VALUE_FOR_UnAssignedGPUs: 10000
      - since: 8.7.7
        until: 8.8.1
        use: ["FEATURE:GPUsMonitor"]
      - since: 8.8.1
        until: 8.8.5
        set:
          MACHINE_RESOURCE_INVENTORY_GPUs: $(LIBEXEC)/condor_gpu_discovery -properties $(GPU_DISCOVERY_EXTRA)
          ENVIRONMENT_FOR_AssignedGPUs: "GPU_DEVICE_ORDINAL=/(CUDA|OCL)//  CUDA_VISIBLE_DEVICES"
          ENVIRONMENT_VALUE_FOR_UnAssignedGPUs: 10000
      - since: 8.8.5
        until: 8.9.0
        set:
          MACHINE_RESOURCE_INVENTORY_GPUs: $(LIBEXEC)/condor_gpu_discovery -properties $(GPU_DISCOVERY_EXTRA)
          ENVIRONMENT_FOR_AssignedGPUs: "GPU_DEVICE_ORDINAL=/(CUDA|OCL)//  CUDA_VISIBLE_DEVICES"
          ENVIRONMENT_VALUE_FOR_UnAssignedGPUs: 10000
      - since: 8.8.5
        until: 8.9.0
        use: ["FEATURE:GPUsMonitor"]
      - since: 8.9.0
        until: 8.9.3
        set:
          MACHINE_RESOURCE_INVENTORY_GPUs: $(LIBEXEC)/condor_gpu_discovery -properties $(GPU_DISCOVERY_EXTRA)
          ENVIRONMENT_FOR_AssignedGPUs: "GPU_DEVICE_ORDINAL=/(CUDA|OCL)//  CUDA_VISIBLE_DEVICES"
          ENVIRONMENT_VALUE_FOR_UnAssignedGPUs: 10000
      - since: 8.9.3
        until: 8.9.8
        set:
          MACHINE_RESOURCE_INVENTORY_GPUs: $(LIBEXEC)/condor_gpu_discovery -properties $(GPU_DISCOVERY_EXTRA)
          ENVIRONMENT_FOR_AssignedGPUs: "GPU_DEVICE_ORDINAL=/(CUDA|OCL)//  CUDA_VISIBLE_DEVICES"
          ENVIRONMENT_VALUE_FOR_UnAssignedGPUs: 10000
      - since: 8.9.3
        until: 8.9.8
        use: ["FEATURE:GPUsMonitor"]
      - since: 8.9.8
        set:
          MACHINE_RESOURCE_INVENTORY_GPUs: $(LIBEXEC)/condor_gpu_discovery $(1) -properties $(GPU_DISCOVERY_EXTRA)
          ENVIRONMENT_FOR_AssignedGPUs: "GPU_DEVICE_ORDINAL=/(CUDA|OCL)//  CUDA_VISIBLE_DEVICES=/CUDA//"
          ENVIRONMENT_VALUE_FOR_UnAssignedGPUs: 10000
      - since: 8.9.8
        use: ["FEATURE:GPUsMonitor"]
  FEATURE:GPUsMonitor:
    since: 8.7.7
    steps:
      - until: 8.9.4
        use: ["FEATURE:Monitor"]
      - since: 8.9.4
        until: 9.4.0
        use: ["FEATURE:Monitor"]
        sets_unknown: STARTD_JOB_ATTRS
      - since: 9.4.0
        use: ["FEATURE:Monitor"]
        sets_unknown: STARTD_CRON_GPUs_MONITOR_CONDITION STARTD_JOB_ATTRS
  FEATURE:HPC_ANNEX:
    since: 10.5.0
    steps:
      - set:
          HPC_ANNEX_ENABLED: true
          DAEMON_LIST: $(DAEMON_LIST) AP_COLLECTOR
        sets_unknown: |
          ispersonal COLLECTOR_HOST AP_COLLECTOR AP_COLLECTOR.COLLECTOR_LOG AP_COLLECTOR.CCB_RECONNECT_FILE
          AP_COLLECTOR_ARGS ANNEX_COLLECTOR AP_COLLECTOR.ALLOW_ADVERTISE_STARTD AP_COLLECTOR.ALLOW_ADVERTISE_MASTER
          SCHEDD.COLLECTOR_HOST ANNEX_TOKEN_KEY_NAME ANNEX_TOKEN_DOMAIN JOB_TRANSFORM_NAMES JOB_TRANSFORM_AssignAnnex
          JOB_TRANSFORM_AnnexJobsExclusively
  FEATURE:JobsHaveInstanceIDs:
    since: 9.4.0
    steps:
      - sets_unknown: SYSTEM_JOB_MACHINE_ATTRS
  FEATURE:KRB:
    since: 8.9.7
    steps:
      - until: 25.11.0
        set:
          SEC_CREDENTIAL_DIRECTORY_KRB: /var/lib/condor/krb_credentials
          DAEMON_LIST: "$(DAEMON_LIST),CREDMON_KRB"
          SEC_CREDENTIAL_PRODUCER: $(LIBEXEC)/cred_producer_krb
          SEC_CREDENTIAL_MONITOR_KRB_LOG: $(LOG)/CredMonKrbLog
          AUTO_INCLUDE_CREDD_IN_DAEMON_LIST: True
          USE_KEYRING_SESSIONS: True
      - since: 25.11.0
        set:
          SEC_CREDENTIAL_DIRECTORY_KRB: /var/lib/condor/krb_credentials
          DAEMON_LIST: $(DAEMON_LIST) CREDMON_KRB
          SEC_CREDENTIAL_PRODUCER: $(LIBEXEC)/cred_producer_krb
          SEC_CREDENTIAL_MONITOR_KRB_LOG: $(LOG)/CredMonKrbLog
          AUTO_INCLUDE_CREDD_IN_DAEMON_LIST: True
          USE_KEYRING_SESSIONS: True
  FEATURE:LIBRARIAN:
    since: 25.11.0
    steps:
      - set:
          DAEMON_LIST: $(DAEMON_LIST) LIBRARIAN
          USING_LIBRARIAN: True
        sets_unknown: LIBRARIAN_MAX_DATABASE_SIZE LIBRARIAN_DATABASE
  FEATURE:Monitor:
    since: 8.7.7
    steps:
      - sets_unknown: STARTD_CRON_JOBLIST
  FEATURE:OAUTH:
    since: 8.9.7
    steps:
      - until: 8.9.12
        set:
          SEC_CREDENTIAL_DIRECTORY_OAUTH: /var/lib/condor/oauth_credentials
          SEC_CREDENTIAL_MONITOR_OAUTH_LOG: $(LOG)/CredMonOAuthLog
          DAEMON_LIST: "$(DAEMON_LIST),CREDMON_OAUTH"
          AUTO_INCLUDE_CREDD_IN_DAEMON_LIST: True
          TRUST_CREDENTIAL_DIRECTORY: True
      - since: 8.9.12
        until: 25.11.0
        set:
          SEC_CREDENTIAL_DIRECTORY_OAUTH: /var/lib/condor/oauth_credentials
          CREDMON_OAUTH_LOG: $(LOG)/CredMonOAuthLog
          DAEMON_LIST: "$(DAEMON_LIST),CREDMON_OAUTH"
          AUTO_INCLUDE_CREDD_IN_DAEMON_LIST: True
          TRUST_CREDENTIAL_DIRECTORY: True
      - since: 25.11.0
        set:
          SEC_CREDENTIAL_DIRECTORY_OAUTH: /var/lib/condor/oauth_credentials
          CREDMON_OAUTH_LOG: $(LOG)/CredMonOAuthLog
          DAEMON_LIST: $(DAEMON_LIST) CREDMON_OAUTH
          AUTO_INCLUDE_CREDD_IN_DAEMON_LIST: True
          TRUST_CREDENTIAL_DIRECTORY: True
  FEATURE:OneShotCronHook:
    since: 8.5.6
    steps:
      - set:
          $(1)_JOBLIST: $($(1)_JOBLIST) $(2)
          $(1)_$(2)_MODE: OneShot
          $(1)_$(2)_KILL: true
          $(1)_$(2)_RECONFIG_RERUN: true
          $(1)_$(2)_EXECUTABLE: $(3)
      - when: "$(4?)"
        set:
          $(1)_$(2)_ARGS: $(4)
  FEATURE:PartitionableSlot:
    since: 8.5.6
    steps:
      - until: 8.5.8
        when: "$(1?)"
        set:
          NUM_SLOTS_TYPE_$(1): 1
          SLOT_TYPE_$(1)_PARTITIONABLE: true
      - until: 8.5.8
        sets_unknown: SLOT_TYPE_$(1)
      - until: 8.5.8
        when: "! $(1?)"
        set:
          NUM_SLOTS_TYPE_1: 1
          SLOT_TYPE_1_PARTITIONABLE: true
          SLOT_TYPE_1: 100%
      - since: 8.5.8
        set:
          "NUM_SLOTS_TYPE_$(1:1)": 1
          "SLOT_TYPE_$(1:1)_PARTITIONABLE": true
          "SLOT_TYPE_$(1:1)": "$(2+:100%)"
  FEATURE:PelicanCache:
    since: 23.8.1
    steps:
      - set:
          DAEMON_LIST: $(DAEMON_LIST) PELICANCACHE
          PELICANCACHE_HIGHWATERMARKPERCENTAGE: 95
          PELICANCACHE_LOWWATERMARKPERCENTAGE: 85
        sets_unknown: |
          PELICANCACHE PELICANCACHE_LOG PELICANCACHE_SIZE PELICANCACHE_RUNLOCATION PELICANCACHE_FEDERATION
          PELICANCACHE_ARGS PELICANCACHE_ENVIRONMENT STARTD_ENVIRONMENT
  FEATURE:PelicanRetryPolicy:
    since: 25.6.1
    steps:
      - set:
          PelicanRetry_MaxRetries: 4
          PelicanRetry_MinimumDelay: 300
          PelicanRetry_RandomDelay: 300
          pelican_error_subcode_retriable: 2816
          pelican_error_subcode_stopped: 1280
        sets_unknown: |
          PelicanRetryCondition JOB_TRANSFORM_NAMES JOB_TRANSFORM_PelicanRetry SYSTEM_ON_VACATE_COOL_DOWN
  FEATURE:PeriodicCronHook:
    since: 8.5.6
    steps:
      - set:
          $(1)_JOBLIST: $($(1)_JOBLIST) $(2)
          $(1)_$(2)_MODE: Periodic
          $(1)_$(2)_PERIOD: $(3)
          $(1)_$(2)_EXECUTABLE: $(4)
      - when: "$(5?)"
        set:
          $(1)_$(2)_ARGS: $(5)
  FEATURE:POLICY_EXPR_FRAGMENTS:
    since: 10.4.0
    steps:
      - set:
          PolicyExprFragments: 1
        sets_unknown: |
          KeyboardBusy ConsoleBusy KeyboardNotBusy JustCPU MachineBusy NonCondorLoadAvg CpuIdle CpuBusy
          ActivationTimer LastCkpt
  FEATURE:POLICY_HOURS_TO_START:
    since: 23.10.19
    steps:
      - sets_unknown: |
          WorkdayBeginHour WorkdayEndHour WorkdayBeginMinuteStartJobs WorkdayBeginMinuteStopJobs WorkdayEndMinute
          RunJobsHours NoJobsHours WorkweekFirstDay WorkweekLastDay IsWeekend IsWorkday
  FEATURE:REMOTE_CONFIG:
    since: 8.1.6
    steps:
      - set:
          ENABLE_PERSISTENT_CONFIG: True
        sets_unknown: PERSISTENT_CONFIG_DIR
      - use: ["FEATURE:REMOTE_RUNTIME_CONFIG"]
  FEATURE:REMOTE_RUNTIME_CONFIG:
    since: 8.1.6
    steps:
      - until: 8.5.8
        set:
          ENABLE_RUNTIME_CONFIG: True
        sets_unknown: ALLOW_CONFIG
      - since: 8.5.8
        set:
          ENABLE_RUNTIME_CONFIG: True
        sets_unknown: ALLOW_CONFIG SETTABLE_ATTRS_CONFIG
  FEATURE:ScheddCronContinuous:
    since: 8.5.6
    steps:
      - use: ["FEATURE:ContinuousCronHook(SCHEDD_CRON, $(0))"]
  FEATURE:ScheddCronOneShot:
    since: 8.5.6
    steps:
      - use: ["FEATURE:OneShotCronHook(SCHEDD_CRON, $(0))"]
  FEATURE:ScheddCronPeriodic:
    since: 8.5.6
    steps:
      - use: ["FEATURE:PeriodicCronHook(SCHEDD_CRON, $(0))"]
  FEATURE:ScheddUsermapFile:
    since: 8.6.2
    steps:
      - sets_unknown: SCHEDD_CLASSAD_USER_MAP_NAMES
  FEATURE:SetJobAttrFromUsermap:
    since: 8.6.2
    steps:
      - use: ["FEATURE:ScheddUsermapFile"]
        sets_unknown: JOB_TRANSFORM_NAMES SUBMIT_REQUIREMENT_NAMES
  FEATURE:StartdCronContinuous:
    since: 8.5.6
    steps:
      - use: ["FEATURE:ContinuousCronHook(STARTD_CRON, $(0))"]
  FEATURE:StartdCronOneShot:
    since: 8.5.6
    steps:
      - use: ["FEATURE:OneShotCronHook(STARTD_CRON, $(0))"]
  FEATURE:StartdCronPeriodic:
    since: 8.5.6
    steps:
      - use: ["FEATURE:PeriodicCronHook(STARTD_CRON, $(0))"]
  FEATURE:StaticSlots:
    since: 23.0.0
    steps:
      - set:
          "NUM_SLOTS_TYPE_$(1:1)": "$(2:$(NUM_CPUS))"
          "SLOT_TYPE_$(1:1)_PARTITIONABLE": false
          "SLOT_TYPE_$(1:1)": "$(3+:1/$(NUM_SLOTS_TYPE_$(1:1)))"
      - set:
          "SLOT_TYPE_$(1:1)": $(3+)
  FEATURE:TESTINGMODE_POLICY_VALUES:
    since: 8.5.7
    steps:
      - set:
          TESTINGMODE_WANT_SUSPEND: False
          TESTINGMODE_WANT_VACATE: True
          TESTINGMODE_START: True
          TESTINGMODE_SUSPEND: False
          TESTINGMODE_CONTINUE: True
          TESTINGMODE_PREEMPT: False
          TESTINGMODE_KILL: False
          TESTINGMODE_PERIODIC_CHECKPOINT: False
          TESTINGMODE_PREEMPTION_REQUIREMENTS: False
          TESTINGMODE_PREEMPTION_RANK: 0
          TESTINGMODE_CLAIM_WORKLIFE: 1200
  FEATURE:UWCS_DESKTOP_POLICY_VALUES:
    since: 8.5.7
    steps:
      - until: 10.4.0
        set:
          UWCS_MaxJobRetirementTime: 0
          UWCS_KILL: false
        sets_unknown: |
          UWCS_WANT_SUSPEND UWCS_WANT_VACATE UWCS_START UWCS_SUSPEND UWCS_CONTINUE UWCS_PREEMPT
          UWCS_PERIODIC_CHECKPOINT UWCS_NEGOTIATOR_PRE_JOB_RANK UWCS_NEGOTIATOR_POST_JOB_RANK
          UWCS_PREEMPTION_REQUIREMENTS UWCS_PREEMPTION_RANK
      - since: 10.4.0
        use: ["FEATURE:POLICY_EXPR_FRAGMENTS"]
        set:
          UWCS_MaxJobRetirementTime: 0
          UWCS_KILL: false
        sets_unknown: |
          STARTD_LATCH_EXPRS CpuBusyTimer UWCS_WANT_SUSPEND UWCS_WANT_VACATE UWCS_START UWCS_SUSPEND UWCS_CONTINUE
          UWCS_PREEMPT UWCS_PERIODIC_CHECKPOINT UWCS_NEGOTIATOR_PRE_JOB_RANK UWCS_NEGOTIATOR_POST_JOB_RANK
          UWCS_PREEMPTION_REQUIREMENTS UWCS_PREEMPTION_RANK
  FEATURE:VMWARE:
    since: 8.1.6
    until: 9.12.0
    steps:
      - set:
          VM_TYPE: vmware
          VM_NETWORKING_TYPE: nat
          VM_NETWORKING_DEFAULT_TYPE: nat
          VMWARE_PERL: perl
          VMWARE_NAT_NETWORKING_TYPE: nat
          VMWARE_BRIDGE_NETWORKING_TYPE: bridged
          VMWARE_NETWORKING_TYPE: nat
        sets_unknown: VM_MEMORY VM_MAX_NUMBER VMWARE_SCRIPT
  POLICY:ALWAYS_RUN_JOBS:
    since: 8.1.6
    steps:
      - until: 8.3.7
        set:
          WANT_SUSPEND: False
          WANT_VACATE: False
          SUSPEND: False
          CONTINUE: True
          PREEMPT: False
          START: True
          KILL: False
          PREEMPTION_REQUIREMENTS: False
          NEGOTIATOR_CONSIDER_PREEMPTION: False
          MaxJobRetirementTime: 0
          CLAIM_WORKLIFE: 1200
      - since: 8.3.7
        until: 8.5.7
        set:
          WANT_SUSPEND: False
          WANT_VACATE: True
          SUSPEND: False
          CONTINUE: True
          PREEMPT: False
          START: True
          KILL: False
          PREEMPTION_REQUIREMENTS: False
          NEGOTIATOR_CONSIDER_PREEMPTION: False
          MaxJobRetirementTime: 0
          CLAIM_WORKLIFE: 1200
      - since: 8.5.7
        set:
          WANT_SUSPEND: False
          WANT_VACATE: True
          SUSPEND: False
          CONTINUE: True
          PREEMPT: False
          START: True
          KILL: False
          PREEMPTION_REQUIREMENTS: False
          NEGOTIATOR_CONSIDER_PREEMPTION: False
          MaxJobRetirementTime: 2147483647
          CLAIM_WORKLIFE: 1200
  POLICY:DESKTOP:
    since: 8.1.6
    steps:
      - until: 8.2.9
        set:
          KILL: False
          MaxJobRetirementTime: 0
          CLAIM_WORKLIFE: ""
        sets_unknown: WANT_SUSPEND WANT_VACATE SUSPEND CONTINUE PREEMPT
      - since: 8.2.9
        until: 8.3.0
        set:
          KILL: False
          MaxJobRetirementTime: 0
          CLAIM_WORKLIFE: ""
        sets_unknown: WANT_SUSPEND WANT_VACATE SUSPEND CONTINUE PREEMPT START SLOTS_CONNECTED_TO_KEYBOARD
      - since: 8.3.0
        until: 8.3.8
        set:
          KILL: False
          MaxJobRetirementTime: 0
          CLAIM_WORKLIFE: ""
        sets_unknown: WANT_SUSPEND WANT_VACATE SUSPEND CONTINUE PREEMPT
      - since: 8.3.8
        until: 8.7.6
        set:
          KILL: False
          MaxJobRetirementTime: 0
          CLAIM_WORKLIFE: ""
        sets_unknown: WANT_SUSPEND WANT_VACATE SUSPEND CONTINUE PREEMPT START SLOTS_CONNECTED_TO_KEYBOARD
      - since: 8.7.6
        until: 10.2.0
        set:
          KILL: False
          MaxJobRetirementTime: 0
          CLAIM_WORKLIFE: ""
        sets_unknown: WANT_SUSPEND WANT_VACATE SUSPEND CONTINUE PREEMPT START SLOTS_CONNECTED_TO_KEYBOARD IS_OWNER
      - since: 10.2.0
        until: 10.4.0
        set:
          KILL: False
          MaxJobRetirementTime: 0
          CLAIM_WORKLIFE: ""
        sets_unknown: |
          WANT_SUSPEND WANT_VACATE SUSPEND CONTINUE PREEMPT START SLOTS_CONNECTED_TO_KEYBOARD
          SLOTS_CONNECTED_TO_CONSOLE IS_OWNER
      - since: 10.4.0
        until: 23.6.1
        use: ["FEATURE:POLICY_EXPR_FRAGMENTS"]
        set:
          KILL: False
          MaxJobRetirementTime: 0
          CLAIM_WORKLIFE: ""
        sets_unknown: |
          STARTD_LATCH_EXPRS CpuBusyTimer WANT_SUSPEND WANT_VACATE SUSPEND CONTINUE PREEMPT START
          SLOTS_CONNECTED_TO_KEYBOARD SLOTS_CONNECTED_TO_CONSOLE IS_OWNER
      - since: 23.6.1
        use: ["FEATURE:POLICY_EXPR_FRAGMENTS"]
        set:
          KILL: False
          MaxJobRetirementTime: 0
          CLAIM_WORKLIFE: ""
          SLOTS_CONNECTED_TO_KEYBOARD: 1000000
          SLOTS_CONNECTED_TO_CONSOLE: 1000000
        sets_unknown: |
          STARTD_LATCH_EXPRS CpuBusyTimer WANT_SUSPEND WANT_VACATE SUSPEND CONTINUE PREEMPT START IS_OWNER
  POLICY:DESKTOP_HOURS:
    since: 23.10.19
    steps:
      - use: ["FEATURE:POLICY_HOURS_TO_START"]
        set:
          WANT_SUSPEND: False
          WANT_VACATE: True
          SUSPEND: False
          CONTINUE: True
          KILL: False
          MaxJobRetirementTime: 0
          CLAIM_WORKLIFE: ""
          SLOTS_CONNECTED_TO_KEYBOARD: 1000000
          SLOTS_CONNECTED_TO_CONSOLE: 1000000
        sets_unknown: NonCondorLoadAvg CpuBusy STARTD_LATCH_EXPRS CpuBusyTimer PREEMPT START IS_OWNER
  POLICY:DESKTOP_IDLE:
    since: 23.10.19
    steps:
      - use: ["FEATURE:POLICY_HOURS_TO_START"]
        set:
          PreemptKeyboardIdleTime: 60
          PreemptCpuBusyTime: 120
          WANT_SUSPEND: False
          WANT_VACATE: True
          SUSPEND: False
          CONTINUE: True
          KILL: False
          MaxJobRetirementTime: 0
          CLAIM_WORKLIFE: ""
          SLOTS_CONNECTED_TO_KEYBOARD: 1000000
          SLOTS_CONNECTED_TO_CONSOLE: 1000000
        sets_unknown: NonCondorLoadAvg CpuBusy CpuIdle STARTD_LATCH_EXPRS CpuBusyTimer PREEMPT START IS_OWNER
  POLICY:HOLD_IF_CPUS_EXCEEDED:
    since: 8.4.1
    steps:
      - until: 8.4.10
        use: ["POLICY:preempt_if_cpus_exceeded"]
        sets_unknown: WANT_HOLD WANT_HOLD_REASON WANT_HOLD_SUBCODE
      - since: 8.4.10
        until: 8.5.0
        use: ["POLICY:preempt_if_cpus_exceeded"]
        sets_unknown: WANT_HOLD WANT_HOLD_REASON WANT_HOLD_SUBCODE
      - since: 8.5.0
        until: 8.5.8
        use: ["POLICY:preempt_if_cpus_exceeded"]
        sets_unknown: WANT_HOLD WANT_HOLD_REASON WANT_HOLD_SUBCODE
      - since: 8.5.8
        use: ["POLICY:STARTD_PUBLISH_CpusUsage"]
        sets_unknown: CPU_EXCEEDED HOLD_REASON_CPU_EXCEEDED
      - since: 8.5.8
        use: ["POLICY:WANT_HOLD_IF"]
  POLICY:HOLD_IF_DISK_EXCEEDED:
    since: 9.11.0
    steps:
      - sets_unknown: DISK_EXCEEDED HOLD_REASON_DISK_EXCEEDED
      - use: ["POLICY:WANT_HOLD_IF"]
  POLICY:HOLD_IF_MEMORY_EXCEEDED:
    since: 8.4.1
    steps:
      - until: 8.4.10
        use: ["POLICY:preempt_if_memory_exceeded"]
        sets_unknown: WANT_HOLD WANT_HOLD_REASON WANT_HOLD_SUBCODE
      - since: 8.4.10
        until: 8.5.0
        use: ["POLICY:preempt_if_memory_exceeded"]
        sets_unknown: WANT_HOLD WANT_HOLD_REASON WANT_HOLD_SUBCODE
      - since: 8.5.0
        until: 8.5.8
        use: ["POLICY:preempt_if_memory_exceeded"]
        sets_unknown: WANT_HOLD WANT_HOLD_REASON WANT_HOLD_SUBCODE
      - since: 8.5.8
        sets_unknown: MEMORY_EXCEEDED HOLD_REASON_MEMORY_EXCEEDED
      - since: 8.5.8
        use: ["POLICY:WANT_HOLD_IF"]
  POLICY:HOLD_IF_RUNTIME_EXCEEDS:
    since: 8.7.10
    steps:
      - sets_unknown: MAX_JOB_RUNTIME HOLD_REASON_RUNTIME_EXCEEDS HOLD_RUNTIME_EXCEEDS
      - use: ["POLICY:WANT_HOLD_IF"]
  POLICY:LIMIT_JOB_RUNTIMES:
    since: 8.1.6
    steps:
      - until: 8.4.6
        sets_unknown: MAX_JOB_RUNTIME PREMPT
      - since: 8.4.6
        until: 8.4.10
        sets_unknown: MAX_JOB_RUNTIME PREEMPT
      - since: 8.4.10
        until: 8.5.0
        sets_unknown: MAX_JOB_RUNTIME MaxJobRetirementTime PREEMPT
      - since: 8.5.0
        until: 8.5.4
        sets_unknown: MAX_JOB_RUNTIME PREMPT
      - since: 8.5.4
        until: 8.5.8
        sets_unknown: MAX_JOB_RUNTIME PREEMPT
      - since: 8.5.8
        sets_unknown: MAX_JOB_RUNTIME MaxJobRetirementTime PREEMPT
  POLICY:OnlyRegisteredCheckpointDestinations:
    since: 23.1.0
    steps:
      - set:
          CLASSAD_USER_MAP_PREFIX_checkpoint_destination_map: TRUE
        sets_unknown: |
          TOOL_CLASSAD_USER_MAP_NAMES SCHEDD_CLASSAD_USER_MAP_NAMES CLASSAD_USER_MAPFILE_checkpoint_destination_map
          JOB_TRANSFORM_NAMES JOB_TRANSFORM_ValidateCheckpointDestination IMMUTABLE_JOB_ATTRS SUBMIT_REQUIREMENT_NAMES
          SUBMIT_REQUIREMENT_RejectInvalidCheckpointDestination
          SUBMIT_REQUIREMENT_RejectInvalidCheckpointDestination_REASON
  POLICY:PREEMPT_IF:
    since: 8.5.8
    steps:
      - sets_unknown: PREEMPT MAXJOBRETIREMENTTIME WANT_SUSPEND
  POLICY:PREEMPT_IF_CPUS_EXCEEDED:
    since: 8.4.1
    steps:
      - until: 8.4.10
        set:
          STARTD_ATTRS: $(STARTD_ATTRS) CpusUsage
        sets_unknown: CpusUsage CPU_EXCEEDED PREEMPT MAXJOBRETIREMENTTIME WANT_SUSPEND
      - since: 8.4.10
        until: 8.5.0
        set:
          STARTD_ATTRS: $(STARTD_ATTRS) CpusUsage
        sets_unknown: CpusUsage CPU_EXCEEDED PREEMPT MAXJOBRETIREMENTTIME WANT_SUSPEND
      - since: 8.5.0
        until: 8.5.1
        sets_unknown: CpusUsage STARTD_EXPRS CPU_EXCEEDED PREEMPT MAXJOBRETIREMENTTIME WANT_SUSPEND
      - since: 8.5.1
        until: 8.5.8
        set:
          STARTD_ATTRS: $(STARTD_ATTRS) CpusUsage
        sets_unknown: CpusUsage CPU_EXCEEDED PREEMPT MAXJOBRETIREMENTTIME WANT_SUSPEND
      - since: 8.5.8
        use: ["POLICY:STARTD_PUBLISH_CpusUsage"]
        sets_unknown: CPU_EXCEEDED
      - since: 8.5.8
        use: ["POLICY:PREEMPT_IF"]
  POLICY:PREEMPT_IF_DISK_EXCEEDED:
    since: 9.11.0
    steps:
      - sets_unknown: DISK_EXCEEDED
      - use: ["POLICY:PREEMPT_IF"]
  POLICY:PREEMPT_IF_MEMORY_EXCEEDED:
    since: 8.4.1
    steps:
      - until: 8.4.10
        sets_unknown: MEMORY_EXCEEDED PREEMPT MAXJOBRETIREMENTTIME WANT_SUSPEND
      - since: 8.4.10
        until: 8.5.0
        sets_unknown: MEMORY_EXCEEDED PREEMPT MAXJOBRETIREMENTTIME WANT_SUSPEND
      - since: 8.5.0
        until: 8.5.8
        sets_unknown: MEMORY_EXCEEDED PREEMPT MAXJOBRETIREMENTTIME WANT_SUSPEND
      - since: 8.5.8
        sets_unknown: MEMORY_EXCEEDED
      - since: 8.5.8
        use: ["POLICY:PREEMPT_IF"]
  POLICY:PREEMPT_IF_RUNTIME_EXCEEDS:
    since: 8.7.10
    steps:
      - sets_unknown: MAX_JOB_RUNTIME PREEMPT_RUNTIME_EXCEEDS
      - use: ["POLICY:PREEMPT_IF"]
  POLICY:STARTD_PUBLISH_CpusUsage:
    since: 8.5.8
    steps:
      - set:
          STARTD_ATTRS: $(STARTD_ATTRS) CpusUsage
        sets_unknown: CpusUsage
  POLICY:UWCS_DESKTOP:
    since: 8.1.6
    steps:
      - until: 8.2.9
        sets_unknown: |
          WANT_SUSPEND WANT_VACATE SUSPEND CONTINUE PREEMPT KILL PERIODIC_CHECKPOINT PREEMPTION_REQUIREMENTS
          PREEMPTION_RANK NEGOTIATOR_PRE_JOB_RANK NEGOTIATOR_POST_JOB_RANK MaxJobRetirementTime CLAIM_WORKLIFE
      - since: 8.2.9
        until: 8.3.0
        sets_unknown: |
          WANT_SUSPEND WANT_VACATE SUSPEND CONTINUE PREEMPT START KILL PERIODIC_CHECKPOINT PREEMPTION_REQUIREMENTS
          PREEMPTION_RANK NEGOTIATOR_PRE_JOB_RANK NEGOTIATOR_POST_JOB_RANK MaxJobRetirementTime CLAIM_WORKLIFE
          SLOTS_CONNECTED_TO_KEYBOARD
      - since: 8.3.0
        until: 8.3.8
        sets_unknown: |
          WANT_SUSPEND WANT_VACATE SUSPEND CONTINUE PREEMPT KILL PERIODIC_CHECKPOINT PREEMPTION_REQUIREMENTS
          PREEMPTION_RANK NEGOTIATOR_PRE_JOB_RANK NEGOTIATOR_POST_JOB_RANK MaxJobRetirementTime CLAIM_WORKLIFE
      - since: 8.3.8
        until: 8.5.7
        sets_unknown: |
          WANT_SUSPEND WANT_VACATE SUSPEND CONTINUE PREEMPT START KILL PERIODIC_CHECKPOINT PREEMPTION_REQUIREMENTS
          PREEMPTION_RANK NEGOTIATOR_PRE_JOB_RANK NEGOTIATOR_POST_JOB_RANK MaxJobRetirementTime CLAIM_WORKLIFE
          SLOTS_CONNECTED_TO_KEYBOARD
      - since: 8.5.7
        until: 8.7.6
        use: ["FEATURE:UWCS_DESKTOP_POLICY_VALUES"]
        sets_unknown: |
          WANT_SUSPEND WANT_VACATE SUSPEND CONTINUE PREEMPT START KILL PERIODIC_CHECKPOINT PREEMPTION_REQUIREMENTS
          PREEMPTION_RANK NEGOTIATOR_PRE_JOB_RANK NEGOTIATOR_POST_JOB_RANK MaxJobRetirementTime CLAIM_WORKLIFE
          SLOTS_CONNECTED_TO_KEYBOARD
      - since: 8.7.6
        use: ["FEATURE:UWCS_DESKTOP_POLICY_VALUES"]
        sets_unknown: |
          WANT_SUSPEND WANT_VACATE SUSPEND CONTINUE PREEMPT START KILL PERIODIC_CHECKPOINT PREEMPTION_REQUIREMENTS
          PREEMPTION_RANK NEGOTIATOR_PRE_JOB_RANK NEGOTIATOR_POST_JOB_RANK MaxJobRetirementTime CLAIM_WORKLIFE
          SLOTS_CONNECTED_TO_KEYBOARD IS_OWNER
  POLICY:WANT_HOLD_IF:
    since: 8.5.8
    steps:
      - use: ["POLICY:PREEMPT_IF"]
        sets_unknown: WANT_HOLD WANT_HOLD_SUBCODE WANT_HOLD_REASON
  ROLE:CentralManager:
    since: 8.1.6
    steps:
      - set:
          DAEMON_LIST: $(DAEMON_LIST) COLLECTOR NEGOTIATOR
  ROLE:Checkpoint:
    since: 8.7.10
    until: 8.9.7
    steps:
      - set:
          DAEMON_LIST: $(DAEMON_LIST) CKPT_SERVER
  ROLE:Execute:
    since: 8.1.6
    steps:
      - set:
          DAEMON_LIST: $(DAEMON_LIST) STARTD
  ROLE:get_htcondor_central_manager:
    since: 8.9.12
    steps:
      - use: ["SECURITY:get_htcondor_idtokens", "ROLE:CentralManager"]
  ROLE:get_htcondor_execute:
    since: 8.9.12
    steps:
      - use: ["SECURITY:get_htcondor_idtokens", "ROLE:execute"]
  ROLE:get_htcondor_submit:
    since: 8.9.12
    steps:
      - until: 23.10.1
        use: ["SECURITY:get_htcondor_idtokens"]
        set:
          ALLOW_WRITE: $(ALLOW_WRITE) *
      - until: 23.10.1
        use: ["ROLE:submit"]
      - since: 23.10.1
        use: ["SECURITY:get_htcondor_idtokens", "ROLE:submit"]
  ROLE:Personal:
    since: 8.1.6
    steps:
      - until: 8.7.7
        set:
          CONDOR_HOST: 127.0.0.1
          COLLECTOR_HOST: "$(CONDOR_HOST):0"
          DAEMON_LIST: MASTER COLLECTOR NEGOTIATOR STARTD SCHEDD
          RunBenchmarks: 0
      - since: 8.7.7
        until: 8.9.9
        set:
          CONDOR_HOST: 127.0.0.1
          COLLECTOR_HOST: "$(CONDOR_HOST):0"
          DAEMON_LIST: MASTER COLLECTOR NEGOTIATOR STARTD SCHEDD
          RunBenchmarks: 0
          JAVA_BENCHMARK_TIME: 0
      - since: 8.9.9
        set:
          CONDOR_HOST: 127.0.0.1
          COLLECTOR_HOST: "$(CONDOR_HOST):0"
          DAEMON_LIST: MASTER COLLECTOR NEGOTIATOR STARTD SCHEDD
          RunBenchmarks: 0
  ROLE:Submit:
    since: 8.1.6
    steps:
      - set:
          DAEMON_LIST: $(DAEMON_LIST) SCHEDD
  SECURITY:FIPS:
    since: 9.0.2
    steps:
      - set:
          FIPS: True
      - use: ["SECURITY:strong"]
        set:
          SEC_DEFAULT_CRYPTO_METHODS: "AES,3DES"
  SECURITY:get_htcondor_idtokens:
    since: 8.9.12
    steps:
      - until: 9.9.0
        use: ["SECURITY:strong"]
        set:
          SEC_DEFAULT_AUTHENTICATION_METHODS: "IDTOKENS, FS"
          SEC_READ_AUTHENTICATION_METHODS: "IDTOKENS, FS, ANONYMOUS"
          SEC_CLIENT_AUTHENTICATION_METHODS: "IDTOKENS, FS, ANONYMOUS"
          TRUST_DOMAIN: $(CONDOR_HOST)
          ALLOW_READ: "*"
          ALLOW_ADMINISTRATOR: root@* condor@$(TRUST_DOMAIN)
          ALLOW_OWNER: root@* condor@$(TRUST_DOMAIN)
          ALLOW_WRITE: condor@$(TRUST_DOMAIN)
          ALLOW_DAEMON: condor@$(TRUST_DOMAIN)
          ALLOW_NEGOTIATOR: condor@$(TRUST_DOMAIN)
      - since: 9.9.0
        until: 23.10.1
        use: ["SECURITY:strong"]
        set:
          SEC_DEFAULT_AUTHENTICATION_METHODS: "IDTOKENS, FS"
          SEC_READ_AUTHENTICATION_METHODS: "IDTOKENS, FS, ANONYMOUS"
          SEC_CLIENT_AUTHENTICATION_METHODS: "IDTOKENS, FS, ANONYMOUS"
          TRUST_DOMAIN: $(CONDOR_HOST)
          ALLOW_READ: "*"
          ALLOW_ADMINISTRATOR: root@* condor@$(TRUST_DOMAIN)
          ALLOW_WRITE: condor@$(TRUST_DOMAIN)
          ALLOW_DAEMON: condor@$(TRUST_DOMAIN)
          ALLOW_NEGOTIATOR: condor@$(TRUST_DOMAIN)
      - since: 23.10.1
        use: ["SECURITY:recommended"]
        set:
          SEC_READ_AUTHENTICATION_METHODS: "$(SEC_DEFAULT_AUTHENTICATION_METHODS),ANONYMOUS"
          SEC_CLIENT_AUTHENTICATION_METHODS: "$(SEC_DEFAULT_AUTHENTICATION_METHODS),ANONYMOUS"
          TRUST_DOMAIN: $(CONDOR_HOST)
  SECURITY:HOST_BASED:
    since: 8.1.6
    steps:
      - until: 8.3.7
        set:
          ALLOW_ADMINISTRATOR: $(CONDOR_HOST)
          ALLOW_OWNER: $(FULL_HOSTNAME) $(IP_ADDRESS)
          ALLOW_READ: "*"
          ALLOW_WRITE: $(FULL_HOSTNAME) $(IP_ADDRESS)
          ALLOW_NEGOTIATOR: $(CONDOR_HOST)
          ALLOW_NEGOTIATOR_SCHEDD: $(CONDOR_HOST) $(FLOCK_NEGOTIATOR_HOSTS)
          ALLOW_WRITE_COLLECTOR: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_WRITE_STARTD: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_READ_COLLECTOR: $(ALLOW_READ) $(FLOCK_FROM)
          ALLOW_READ_STARTD: $(ALLOW_READ) $(FLOCK_FROM)
      - since: 8.3.7
        until: 8.5.7
        set:
          ALLOW_ADMINISTRATOR: $(CONDOR_HOST)
          ALLOW_OWNER: $(FULL_HOSTNAME) $(IP_ADDRESS)
          ALLOW_READ: "*"
          ALLOW_WRITE: $(FULL_HOSTNAME) $(IP_ADDRESS)
          ALLOW_NEGOTIATOR: $(CONDOR_HOST)
          ALLOW_NEGOTIATOR_SCHEDD: $(ALLOW_NEGOTIATOR) $(FLOCK_NEGOTIATOR_HOSTS)
          ALLOW_WRITE_COLLECTOR: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_WRITE_STARTD: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_READ_COLLECTOR: $(ALLOW_READ) $(FLOCK_FROM)
          ALLOW_READ_STARTD: $(ALLOW_READ) $(FLOCK_FROM)
      - since: 8.5.7
        until: 8.5.8
        set:
          ALLOW_ADMINISTRATOR: $(CONDOR_HOST)
          ALLOW_OWNER: $(FULL_HOSTNAME) $(IP_ADDRESS) $(IPV6_ADDRESS)
          ALLOW_READ: "*"
          ALLOW_WRITE: $(FULL_HOSTNAME) $(IP_ADDRESS) $(IPV6_ADDRESS)
          ALLOW_NEGOTIATOR: $(CONDOR_HOST)
          ALLOW_NEGOTIATOR_SCHEDD: $(ALLOW_NEGOTIATOR) $(FLOCK_NEGOTIATOR_HOSTS)
          ALLOW_WRITE_COLLECTOR: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_WRITE_STARTD: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_READ_COLLECTOR: $(ALLOW_READ) $(FLOCK_FROM)
          ALLOW_READ_STARTD: $(ALLOW_READ) $(FLOCK_FROM)
      - since: 8.5.8
        until: 8.9.0
        set:
          ALLOW_ADMINISTRATOR: $(CONDOR_HOST)
          ALLOW_OWNER: $(FULL_HOSTNAME) $(IPV4_ADDRESS) $(IPV6_ADDRESS)
          ALLOW_READ: "*"
          ALLOW_WRITE: $(FULL_HOSTNAME) $(IPV4_ADDRESS) $(IPV6_ADDRESS)
          ALLOW_NEGOTIATOR: $(CONDOR_HOST)
          ALLOW_NEGOTIATOR_SCHEDD: $(ALLOW_NEGOTIATOR) $(FLOCK_NEGOTIATOR_HOSTS)
          ALLOW_WRITE_COLLECTOR: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_WRITE_STARTD: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_READ_COLLECTOR: $(ALLOW_READ) $(FLOCK_FROM)
          ALLOW_READ_STARTD: $(ALLOW_READ) $(FLOCK_FROM)
      - since: 8.9.0
        until: 8.9.12
        set:
          ALLOW_ADMINISTRATOR: $(CONDOR_HOST)
          ALLOW_OWNER: $(FULL_HOSTNAME) $(IPV4_ADDRESS) $(IPV6_ADDRESS)
          ALLOW_READ: "*"
          ALLOW_WRITE: $(FULL_HOSTNAME) $(IPV4_ADDRESS) $(IPV6_ADDRESS)
          ALLOW_DAEMON: $(FULL_HOSTNAME) $(IPV4_ADDRESS) $(IPV6_ADDRESS)
          ALLOW_NEGOTIATOR: $(CONDOR_HOST)
          ALLOW_NEGOTIATOR_SCHEDD: $(ALLOW_NEGOTIATOR) $(FLOCK_NEGOTIATOR_HOSTS)
          ALLOW_WRITE_COLLECTOR: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_WRITE_STARTD: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_READ_COLLECTOR: $(ALLOW_READ) $(FLOCK_FROM)
          ALLOW_READ_STARTD: $(ALLOW_READ) $(FLOCK_FROM)
      - since: 8.9.12
        until: 9.9.0
        set:
          ALLOW_ADMINISTRATOR: $(CONDOR_HOST)
          ALLOW_OWNER: $(FULL_HOSTNAME) $(IPV4_ADDRESS) $(IPV6_ADDRESS)
          ALLOW_READ: "*"
          ALLOW_WRITE: $(FULL_HOSTNAME) $(IPV4_ADDRESS) $(IPV6_ADDRESS)
          ALLOW_DAEMON: $(FULL_HOSTNAME) $(IPV4_ADDRESS) $(IPV6_ADDRESS)
          ALLOW_NEGOTIATOR: $(CONDOR_HOST)
          ALLOW_NEGOTIATOR_SCHEDD: $(ALLOW_NEGOTIATOR) $(FLOCK_NEGOTIATOR_HOSTS)
          ALLOW_WRITE_COLLECTOR: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_WRITE_STARTD: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_READ_COLLECTOR: $(ALLOW_READ) $(FLOCK_FROM)
          ALLOW_READ_STARTD: $(ALLOW_READ) $(FLOCK_FROM)
          LEGACY_ALLOW_SEMANTICS: TRUE
      - since: 9.9.0
        set:
          ALLOW_ADMINISTRATOR: $(CONDOR_HOST)
          ALLOW_READ: "*"
          ALLOW_WRITE: $(FULL_HOSTNAME) $(IPV4_ADDRESS) $(IPV6_ADDRESS)
          ALLOW_DAEMON: $(FULL_HOSTNAME) $(IPV4_ADDRESS) $(IPV6_ADDRESS)
          ALLOW_NEGOTIATOR: $(CONDOR_HOST)
          ALLOW_NEGOTIATOR_SCHEDD: $(ALLOW_NEGOTIATOR) $(FLOCK_NEGOTIATOR_HOSTS)
          ALLOW_WRITE_COLLECTOR: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_WRITE_STARTD: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_READ_COLLECTOR: $(ALLOW_READ) $(FLOCK_FROM)
          ALLOW_READ_STARTD: $(ALLOW_READ) $(FLOCK_FROM)
          LEGACY_ALLOW_SEMANTICS: TRUE
  SECURITY:recommended:
    since: 23.10.1
    steps:
      - until: 24.0.1
        set:
          SECURITY_MODEL: 24.0
      - until: 24.0.1
        use: ["SECURITY:strong"]
        set:
          SEC_READ_AUTHENTICATION: OPTIONAL
          SEC_CLIENT_AUTHENTICATION: OPTIONAL
          ALLOW_ADMINISTRATOR: "$(1:condor)@* condor@password $(2:root@*) $(3+)"
          ALLOW_DAEMON: "$(1:condor)@*  condor@password"
          ALLOW_NEGOTIATOR: "$(1:condor)@* condor@password"
          ALLOW_WRITE: "*"
          ALLOW_READ: "*"
      - since: 24.0.1
        use: ["SECURITY:recommended_v24_0($(1+))"]
  SECURITY:recommended_v24_0:
    since: 24.0.1
    steps:
      - set:
          SECURITY_MODEL: 24.0
      - use: ["SECURITY:strong"]
        set:
          SEC_READ_AUTHENTICATION: OPTIONAL
          SEC_CLIENT_AUTHENTICATION: OPTIONAL
          ALLOW_ADMINISTRATOR: "$(1:condor)@* condor@password $(2:root@*) $(3+)"
          ALLOW_DAEMON: "$(1:condor)@*  condor@password"
          ALLOW_NEGOTIATOR: "$(1:condor)@* condor@password"
          ALLOW_WRITE: "*"
          ALLOW_READ: "*"
  SECURITY:recommended_v9_0:
    since: 8.9.12
    steps:
      - until: 9.0.1
        set:
          SECURITY_MODEL: 9.0
      - until: 9.0.1
        use: ["SECURITY:strong"]
        set:
          SEC_READ_AUTHENTICATION: OPTIONAL
          ALLOW_ADMINISTRATOR: "root@*, condor@*, condor_pool@*"
          ALLOW_DAEMON: "condor@*, condor_pool@*"
          ALLOW_NEGOTIATOR: "condor@*, condor_pool@*"
          ALLOW_WRITE: "*"
          ALLOW_READ: "*"
      - since: 9.0.1
        set:
          SECURITY_MODEL: 9.0
      - since: 9.0.1
        use: ["SECURITY:strong"]
        set:
          SEC_READ_AUTHENTICATION: OPTIONAL
          SEC_READ_ENCRYPTION: OPTIONAL
          SEC_READ_INTEGRITY: OPTIONAL
          ALLOW_ADMINISTRATOR: "$(1:condor)@* condor_pool@* $(2:root@*) $(3+)"
          ALLOW_DAEMON: "$(1:condor)@*  condor_pool@*"
          ALLOW_NEGOTIATOR: "$(1:condor)@* condor_pool@*"
          ALLOW_WRITE: "*"
          ALLOW_READ: "*"
  SECURITY:STRONG:
    since: 8.1.6
    steps:
      - set:
          SEC_DEFAULT_ENCRYPTION: required
          SEC_DEFAULT_INTEGRITY: required
          SEC_DEFAULT_AUTHENTICATION: required
  SECURITY:USER_BASED:
    since: 8.1.6
    steps:
      - until: 8.9.0
        when: $(CondorIsAdmin)
        set:
          authuser: condor
      - until: 8.9.0
        when: "! $(CondorIsAdmin)"
        set:
          authuser: $(USERNAME)
      - until: 8.9.0
        set:
          ALLOW_ADMINISTRATOR: $(authuser)@$(CONDOR_HOST)
          ALLOW_OWNER: $(authuser)@$(FULL_HOSTNAME) $(authuser)@$(IP_ADDRESS)
          ALLOW_READ: "*"
          ALLOW_WRITE: $(authuser)@$(FULL_HOSTNAME) $(authuser)@$(IP_ADDRESS)
          ALLOW_NEGOTIATOR: $(authuser)@$(CONDOR_HOST)
          ALLOW_NEGOTIATOR_SCHEDD: $(ALLOW_NEGOTIATOR) $(FLOCK_NEGOTIATOR_HOSTS)
          ALLOW_WRITE_COLLECTOR: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_WRITE_STARTD: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_READ_COLLECTOR: $(ALLOW_READ) $(FLOCK_FROM)
          ALLOW_READ_STARTD: $(ALLOW_READ) $(FLOCK_FROM)
      - until: 8.9.0
        use: ["SECURITY:WITH_AUTHENTICATION"]
      - since: 8.9.0
        until: 9.9.0
        when: $(CondorIsAdmin)
        set:
          authuser: condor
      - since: 8.9.0
        until: 9.9.0
        when: "! $(CondorIsAdmin)"
        set:
          authuser: $(USERNAME)
      - since: 8.9.0
        until: 9.9.0
        set:
          ALLOW_ADMINISTRATOR: $(authuser)@$(CONDOR_HOST)
          ALLOW_OWNER: $(authuser)@$(FULL_HOSTNAME) $(authuser)@$(IP_ADDRESS)
          ALLOW_READ: "*"
          ALLOW_WRITE: $(authuser)@$(FULL_HOSTNAME) $(authuser)@$(IP_ADDRESS)
          ALLOW_DAEMON: $(authuser)@$(FULL_HOSTNAME) $(authuser)@$(IP_ADDRESS)
          ALLOW_NEGOTIATOR: $(authuser)@$(CONDOR_HOST)
          ALLOW_NEGOTIATOR_SCHEDD: $(ALLOW_NEGOTIATOR) $(FLOCK_NEGOTIATOR_HOSTS)
          ALLOW_WRITE_COLLECTOR: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_WRITE_STARTD: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_READ_COLLECTOR: $(ALLOW_READ) $(FLOCK_FROM)
          ALLOW_READ_STARTD: $(ALLOW_READ) $(FLOCK_FROM)
      - since: 8.9.0
        until: 9.9.0
        use: ["SECURITY:WITH_AUTHENTICATION"]
      - since: 9.9.0
        until: 23.10.1
        when: $(CondorIsAdmin)
        set:
          authuser: condor
      - since: 9.9.0
        until: 23.10.1
        when: "! $(CondorIsAdmin)"
        set:
          authuser: $(USERNAME)
      - since: 9.9.0
        until: 23.10.1
        set:
          ALLOW_ADMINISTRATOR: $(authuser)@$(CONDOR_HOST)
          ALLOW_READ: "*"
          ALLOW_WRITE: $(authuser)@$(FULL_HOSTNAME) $(authuser)@$(IP_ADDRESS)
          ALLOW_DAEMON: $(authuser)@$(FULL_HOSTNAME) $(authuser)@$(IP_ADDRESS)
          ALLOW_NEGOTIATOR: $(authuser)@$(CONDOR_HOST)
          ALLOW_NEGOTIATOR_SCHEDD: $(ALLOW_NEGOTIATOR) $(FLOCK_NEGOTIATOR_HOSTS)
          ALLOW_WRITE_COLLECTOR: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_WRITE_STARTD: $(ALLOW_WRITE) $(FLOCK_FROM)
          ALLOW_READ_COLLECTOR: $(ALLOW_READ) $(FLOCK_FROM)
          ALLOW_READ_STARTD: $(ALLOW_READ) $(FLOCK_FROM)
      - since: 9.9.0
        until: 23.10.1
        use: ["SECURITY:WITH_AUTHENTICATION"]
      - since: 23.10.1
        when: $(CondorIsAdmin)
        set:
          authuser: condor
      - since: 23.10.1
        when: "! $(CondorIsAdmin)"
        set:
          authuser: $(USERNAME)
      - since: 23.10.1
        use: ["SECURITY:recommended($(authuser))"]
      - since: 23.10.1
        when: "! $(CondorIsAdmin)"
        set:
          ALLOW_WRITE: $(authuser)@$(UID_DOMAIN)
  SECURITY:WITH_AUTHENTICATION:
    since: 8.1.6
    steps:
      - set:
          SEC_DEFAULT_AUTHENTICATION: required
          SEC_DEFAULT_INTEGRITY: required
  UPGRADE:DISCARD:
    since: 8.1.6
    partial: true
  UPGRADE:DISCARDIF:
    since: 8.1.6
    partial: true
  UPGRADE:DISCARDIFX:
    since: 8.1.6
    partial: true
  UPGRADE:DISCARDIF_VMWARE:
    since: 8.1.6
    until: 10.2.0
    partial: true
  UPGRADE:DISCARDX:
    since: 8.1.6
    partial: true
  UPGRADE:DISCARD_VMWARE:
    since: 10.2.0
    partial: true
