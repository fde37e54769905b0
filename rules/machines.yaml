# Which events fill the record of machines. docs/machines.md says what comes of them.

# The daemons that do the work of each role, by the ids of files.yaml, and those that have a part of their own.
daemons: {collector: central-manager, negotiator: central-manager, schedd: submit, startd: execute}
master: master
collector: collector
worker: startd
queue: schedd
# A daemon that ends with one of these was asked to. With 99 it asks not to be started again.
orderly_statuses: [0, 99]

# A machine is missing, though it last stopped in order, if a sure finding has this as its most typical symptom.
kept_down_by: wont-start

# What the collector logs of a machine's ads. `name` and `type` are patterns for those fields. An ad that does not say
# its daemon may be that of a user or a group, so it counts only for machines that are known from elsewhere.
ads:
  - {shows: joined, events: [collector.ad-inserted], daemon: startd, type: &startd '^(Start|Machine)'}
  - {shows: joined, events: [collector.ad-inserted], daemon: schedd, type: &schedd '^Sched'}
  - {shows: joined, events: [collector.ad-inserted], daemon: master, type: &master 'Master'}
  - {shows: heard, events: [collector.ad-updated], daemon: startd, type: *startd}
  - {shows: heard, events: [collector.ad-updated], daemon: schedd, type: *schedd}
  - {shows: heard, events: [collector.ad-updated], daemon: master, type: *master}
  # Slots such as slot1_2 come and go with their jobs.
  - {shows: left, events: [collector.ad-removed], daemon: startd, name: &lasting-slot '^(slot|vm)\d+@'}
  - {shows: left, events: [collector.ad-removed], daemon: startd, type: '^StartD$'}
  - {shows: left, events: [collector.ad-removed], daemon: schedd, type: *schedd}
  - {shows: left, events: [collector.ad-removed], name: &bare '^[^@]+$', type: 'Master|^Machine$|^$'}
  - {shows: lost, events: [collector.ad-expired], daemon: startd, name: *lasting-slot}
  - {shows: lost, events: [collector.ad-expired], name: *bare}

# Other lines that tell of a machine, which is in the field `machine`. One that is `alive` may yet be outside the pool, and
# a match may be made from an ad that is out of date.
signs:
  - {shows: alive, events: [job.submitted], machine: peer.machine, daemon: schedd}
  - {shows: heard, events: [startd.activation], machine: peer.machine, daemon: schedd}
  - {shows: heard, events: [match.made, match.made-unnamed], machine: schedd.machine, daemon: schedd}
  - {shows: heard, events: [startd.activation, schedd.negotiating], machine: host}
  - {shows: named, events: [match.made, match.made-unnamed, schedd.claim-failed, negotiator.startd-unreachable],
     machine: peer.machine, daemon: startd}
  - {shows: named, events: [negotiator.negotiating, negotiator.schedd-unreachable], machine: peer.machine, daemon: schedd}
  - {shows: named, events: [update.sent, update.failed, collector.not-contacted, check.manager-answers, check.manager-refuses,
                            check.manager-silent], machine: peer.machine, daemon: collector}
  - {shows: cut-off, events: [update.failed, name.collector-unresolved], machine: host, writers: [startd, schedd]}

# The table that condor_status prints.
table:
  event: status.slot
  totals: status.totals
  whole: '(?i)^(\S*[\\/])?condor_status(\.exe)?( +-(wide|startd|slot))* *$' # the commands that list every slot
  cut_at: [13, 18] # older releases cut a name to this many characters
  platforms: {windows: '^WIN', linux: '^LINUX', macos: '^(OSX|macOS)'}

# Ads that the user has brought: the daemon behind each kind of ads.yaml, and the attributes that are read.
listed:
  daemons: {slot: startd, startd: startd, schedd: schedd, master: master, collector: collector, negotiator: negotiator}
  version: CondorVersion
  system: OpSys
  address: MyAddress
  absent: [Absent, Offline] # the collector can keep the ad of a machine that is gone

# How a job's requirements ask for one machine, and the event whose `clause` is a part of them.
asks_for:
  attribute: Requirements
  pattern: '(?i)\b(?:Machine|Name)\s*(?:==|=\?=)\s*"([^"]{1,200})"'
  clause: analyze.clause
  # What a machine that is off would offer: the attributes that these settings list, and its sizes where they are set.
  advertised: [STARTD_ATTRS, STARTD_EXPRS]
  sizes:
    - {attribute: Memory, total: TotalMemory, setting: MEMORY, request: RequestMemory}
    - {attribute: Cpus, total: TotalCpus, setting: NUM_CPUS, request: RequestCpus}

# Calls that the picture shows besides those of records.yaml. One that `broke` failed for a reason that it does not give.
calls:
  - {outcome: broke, events: [update.failed, schedd.claim-failed, negotiator.startd-unreachable]}
  - {outcome: failed, events: [check.manager-refuses, check.manager-silent]}
  - {outcome: denied, events: [auth.failed], caller: peer.machine, callee: host}
  - {outcome: worked, events: [check.manager-answers]}
