# How to tell ClassAds apart. Ads of any other kind are not used.
#   types:    the values of MyType
#   has:      the attributes that show the kind where MyType is missing, as in the output of -attributes
#   identity: the attributes that stay the same from one listing to the next
kinds:
  job: {types: [Job], has: [ClusterId, ProcId], identity: [ClusterId, ProcId]}
  slot: {types: [Machine, Slot], has: [Name, State, Activity], identity: [Name]}
  startd: {types: [StartD, StartDaemon], identity: [Name]}
  master: {types: [DaemonMaster], identity: [Name]}
  schedd: {types: [Scheduler], identity: [Name]}
  submitter: {types: [Submitter], identity: [Name, ScheddName]}
  collector: {types: [Collector], identity: [Name]}
  negotiator: {types: [Negotiator], identity: [Name]}
  accounting: {types: [Accounting], has: [Name, PriorityFactor], identity: [Name]}

# An ad's moment is the first of these that it has.
moment: [ServerTime, MyCurrentTime, LastHeardFrom, LastUpdate, EnteredCurrentStatus, CompletionDate, QDate]
# The attribute that names a daemon's machine, and the one that begins with a job's schedd, up to a #.
machine: Machine
queue: GlobalJobId
# What shows the pool's time zone: the moment of this event, and a machine's minutes since midnight.
submitted: {attribute: QDate, event: job.submitted}
local_minutes: ClockMin
