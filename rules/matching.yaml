# What is needed to say why a job waits. docs/idle.md says how it is used.

# Attributes of jobs.
status: JobStatus
idle: 1
running: 2
finished: [3, 4]
universe: JobUniverse
never_matched: [7, 9, 12] # scheduler, grid and local jobs need no slot
requirements: Requirements # of slots too
submitter: [AccountingGroup, User, Owner] # the first that it has
group: AcctGroup
weight: RequestCpus # what it counts for against a quota
limits: ConcurrencyLimits
since: [EnteredCurrentStatus, QDate]
submit_file: [Iwd, JobSubmitFile]
refusal: LastRejMatchReason
refused_at: LastRejMatchTime
matched_at: LastMatchTime
# How long a job that fits a free slot may wait before that is odd. The negotiator makes a round each minute.
patience: 10m
# The negotiator's reasons.
limit_reached: 'concurrency limit (?:(.+) )?reached'
quota_reached: group quota exceeded
# The event which says that the collector knows no negotiator.
no_negotiator: asked.no-negotiator
# What condor_userprio -long gives for a user or a group.
accounts: {name: Name, priority: Priority, used: WeightedResourcesUsed, quota: EffectiveQuota, ceiling: Ceiling,
           surplus: SurplusPolicy, no_surplus: "no"}

# Attributes of slots.
policy: Start
state: State
user: RemoteUser
busy_states: [Claimed, Matched, Preempting, Drained]
draining_state: Drained
offline: Offline
partitionable: PartitionableSlot
dynamic: DynamicSlot
slot_number: SlotID

# For each resource that a slot lists, such as Memory, the names that go with it. Disk is what is free, in KB.
resource_list: MachineResources
request: Request{}
whole_slot: TotalSlot{}
whole_machine: Total{}
devices: Available{}
submit_command: request_{}
# `step` and `share`: a proposed request is a multiple of the step, since the startd rounds requests up, and takes at most
# that share of what there is. `unit` is what HTCondor counts in.
resources:
  Memory: {unit: MB, noun: memory, step: 128}
  Disk: {unit: KB, noun: disk, step: 1024, share: 0.9}
  Cpus: {one: core, noun: cores}
  GPUs: {one: GPU, noun: GPUs}
seconds: [KeyboardIdle, ConsoleIdle]

# A condition that reads one of these is there because the job cannot work without it. No change to it is proposed.
essential: >-
  (?i)FileSystemDomain|UidDomain|LocalCredd|CondorVersion|VM_\w+|Deferral\w+|Has(FileTransfer\w*|Job\w+|Docker\w*|Singularity|Apptainer|Container|SIF|SandboxImage|Java|VM|MPI|TDP|WindowsRunAsOwner|\w*Encrypt\w*|\w*Transfer\w*)

# What a part of START is about, by the first pattern that an attribute in it fits.
policies:
  owner: '(?i)Owner|User|Acc(oun)?t(ing)?Group\w*'
  keyboard: '(?i)(Keyboard|Console)Idle'
  load: '(?i)\w*LoadAvg'
  hours: '(?i)Clock(Min|Day)'

# The lines of condor_q -better-analyze.
analysis: {condition: analyze.clause, request: analyze.request, offer: analyze.offer, total: analyze.summary,
           available: analyze.available, busy: analyze.busy, refused: analyze.rejected-by-machine,
           odd: analyze.unknown-refusal, not_waiting: analyze.not-waiting}

no_fault: [busy, not-yet, starting, available]
# Where all idle jobs wait for one of these reasons, the symptom needs no further cause.
answers: {jobs-idle: [busy, not-yet]}
# By reason. Each finishes "Job 12.0 waits: ...". {machines} is such as "3 machines" or a name.
sentences:
  too-much: the job asks for {asked}; the largest machine has {offered}
  none-offered: the job asks for {asked}; no machine has any
  small-slots: the job asks for {asked}; the machines are divided into fixed slots, and the largest slot has {offered}
  out-of-range: the job needs {condition}; the nearest that a machine has is {offered}
  other-value: the job needs {condition}; the machines have {offered}
  unquoted: the job needs {condition}, where {attribute} lacks its quotation marks; the machines have {offered}
  misspelt: the job needs {attribute}, which no machine has; {similar} is on {machines}
  missing: the job needs {attribute}, which no machine has
  unmet: no machine meets {condition}{values}
  never-true: the job's own condition {condition} is not true{values}
  never-together: "each of these fits some machine, but no machine has them together: {conditions}"
  closed: START is false on {machines}, which would otherwise fit
  owner: "START on {machines} takes only some users' jobs: it needs {condition}{values}"
  keyboard: "START on {machines} waits until nobody is at the keyboard: it needs {condition}{values}"
  load: "START on {machines} waits for a lower load: it needs {condition}{values}"
  hours: "START on {machines} takes jobs only at certain times: it needs {condition}{values}"
  policy: "START on {machines} refuses the job: it needs {condition}{values}"
  limit: the concurrency limit {limit} is used up{holders}
  quota: the group {group} uses {used} of its quota of {quota} cores, and may not take more
  quota-said: the negotiator says that the group {group} has used up its quota
  ceiling: "{user} uses {used} cores, and has a ceiling of {quota}"
  no-negotiator: the job fits a free slot on {machines}, but the pool lists no negotiator to match them
  passed-over: the job fits a free slot on {machines}, and yet has waited for {time}; the NegotiatorLog and the SchedLog say why
  asleep: the job fits only {machines}, which HTCondor has powered down
  draining: the job fits only {machines}, where HTCondor takes no new job until the running ones have ended
  busy: the job fits {machines}, with no room free now. It waits its turn, which is no fault
  not-yet: the job is set to start later ({condition}), which is no fault
  starting: the job fits a free slot on {machines}, and should start within minutes
  unknown: whether a machine fits depends on {condition}, which cannot be worked out from these ads
  # From the output of condor_q -better-analyze, which counts slots.
  slot-too-small: the job asks for {asked}; the only slot has {offered} free
  no-slot-has: the job asks for {asked}; no slot has that much
  refused: "{machines} would fit, but START there refuses the job"
  available: "{machines} would take the job; if it does not start within minutes, the NegotiatorLog and the SchedLog say why"
# Further sentences, and parts of them.
phrases:
  values: ", but {values}"
  holders: ", by {jobs} of {users}"
  unmet: No machine meets {condition}.
  also: Also, {sentence}.
  among-those: The job asks for {asked}; of the machines that meet the rest, the largest has {offered}.
  whole: It needs so much of a machine that other jobs there have to end first.
  ahead: "Users with a better priority (a lower number) are served first: {user} has {priority}, and {others}."
  running: The slots that fit are in use by {users}.
  only-free: The analysis may count only what is free now. With the output of condor_status -long, whole machines count.
  without-it: Without that part of START, the job would fit {machines}.
  proposal: "With {changes}, the job would fit {machines}{free}."
  free: ", {count} with room free now"
  all-free: ", with room free now"
  none-free: ", once there is room"
  resource: "{command} = {value}"
  replaced: "{new} in place of {old}"
  dropped: "{old} left out"
# How to change the queued jobs. Windows' shells do not pass quotation marks on unchanged, so there a file holds them.
edit:
  says: Change the jobs that are already in the queue.
  command: condor_qedit {job_set|JOB} # the attributes and their values follow
  save: Save this as the file edits.txt.
  from_file: condor_qedit {job_set|JOB} -edits edits.txt
