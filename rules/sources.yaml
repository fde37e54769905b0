# What tells where a file came from and how its clock stands. docs/clocks.md says how it is used.

# Moments that two machines both write down. `first` comes at most `lag` before `then`, and mostly within seconds.
# `same` is the field that ties the two lines together (at each end, the first of these names that the line has), and
# `other` is the field that names the machine at the other end. `points` says how hard it is to pair the wrong lines.
moments:
  - about: the connection between a job's shadow and its starter
    first: {events: [daemon.address], daemon: shadow}
    then: {events: [starter.shadow-address]}
    same: [address, peer]
    points: 5
    lag: 5s
  - about: the start of a job
    first: {events: [shadow.request-accepted, shadow.request-accepted-unnamed], other: peer}
    then: {events: [startd.job-received]}
    same: job
    points: 3
    lag: 5s
  - about: the start of a job
    first: {events: [shadow.request-accepted, shadow.request-accepted-unnamed], other: peer}
    then: {events: [starter.job-starting]}
    same: job
    points: 3
    lag: 1d # the input files are copied in between
  - about: the start of a job
    first: {events: [job.executing], other: peer}
    then: {events: [starter.job-starting]}
    same: job
    points: 3
    lag: 1d
  - about: the match of a job
    first: {events: [match.made, match.made-unnamed], other: schedd}
    then: {events: [schedd.shadow-started, schedd.shadow-started-unnamed]}
    same: job
    points: 3
    lag: 4m
  - about: a round of negotiation
    first: {events: [negotiator.negotiating], other: peer}
    then: {events: [schedd.negotiating]}
    same: user
    points: 1
    lag: 1d # rounds are regular, so the wrong ones can pair up at a steady distance

# The Sundays on which clocks change: the one in the seven days from `from_day`.
daylight_saving:
  - {month: 3, from_day: 8, forward: true} # North America
  - {month: 11, from_day: 1, forward: false}
  - {month: 3, from_day: 25, forward: true} # Europe
  - {month: 10, from_day: 25, forward: false} # and North America to 2006
  - {month: 4, from_day: 1, forward: true} # North America to 2006
  - {month: 10, from_day: 1, forward: true} # Australia
  - {month: 9, from_day: 24, forward: true} # New Zealand
  - {month: 4, from_day: 1, forward: false} # both

# The setting that gives the order of day and month.
time_format: DEBUG_TIME_FORMAT
# Events whose `path` is the name under which the log was written.
own_name: [log.continued, log.rotating]
# Words in a file's name that are not its host.
not_hosts: 'copy|of|bak|backup|orig|new|my|full|part\d*|excerpt|snippet|tail|debug|before|after|good|bad|txt|out|[ct]sv|json|xml|html?|md|rtf|docx?|pdf|xlsx?|eml|text|dat|tmp|export|(slot|vm)\d+|\d+|[\dT-]{6,}'
# The kinds to whose names HTCondor adds a word of its own, such as a slot or a user.
own_suffix: [starter, gridmanager, gahp, dagman, procd]
# Ends at the folder that condor_gather_info made. It holds the files of a submit and an execute machine.
gathered: '^.*cgi-[^/]*-jid[^/]*/|(?=condor-profile\.txt$)'

# The lines whose `peer` is a machine of this role. Where both roles have one address, they are one machine.
peers:
  execute:
    - daemon: shadow
      events: [shadow.request-accepted, shadow.request-accepted-unnamed, shadow.request-refused, shadow.starter-lost]
    - {daemon: schedd, events: [schedd.shadow-started, schedd.shadow-started-unnamed, schedd.claim-released,
                                schedd.match-deleted]}
    - {daemon: joblog, events: [job.executing, job.reconnect-target]}
  submit:
    - {daemon: joblog, events: [job.submitted]}
    - {daemon: startd, events: [startd.activation]}
    - {daemon: starter, events: [starter.shadow-address, socket.read-failed, socket.write-failed]}
# The words by which a heading gives a machine's role, in any letter case.
role_words:
  execute: 'ex[eé]cut(e|ing|ion|or|eur)\w*|exec|worker\w*|comput(e|ing)|client[es]?|slave|EP|WN|ausführ\w+|rechenknotens?|calcul|ejecuci[oó]n|execu[cç][aã]o|esecuzione|calcolo|c[aá]lculo|исполн\w+|вычислит\w+|実行|计算|执行'
  submit: 'submit(ter|ting)?|submission|submit(knoten|rechner)s?|access point|login|AP|soumission|env[ií]o|submiss[aã]o|sottomissione|отправ\w+|投入|提交'
  central-manager: 'central manager|manager|master|head(node)?|CM|server|serveur|servidor|gestionnaire|zentral\w*|сервер\w*'
# The kinds of file that lie in a user's folder. They are no sign of a machine.
job_kinds: [joblog, submit, dagman, dag, rescue, job-error]
# The names of files that a job's own program wrote.
job_output: '(?i)^(_condor_)?std(err|out)([._]\d+)*$|^err([._]\d+)+$|^(?!condor_|.*(status|analy[sz]e|queue)).*\.(std)?(err|out|error|output)([._]\d+)*$'
# Those of them that hold what it complained of.
job_errors: '(?i)(^|[._])(std)?err(or)?([._]\d+)*$'
# The event logs that the jobs of many submit files share.
shared_event_logs: '(?i)^eventlog|\.nodes\.log$'
