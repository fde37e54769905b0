# Lived-in pools of five or six hosts and two users: one bad machine, two faults, a past, troubled jobs, or health.
# Model-labelled. cases.py explains the keys.
p001:
  story: node-a2 lacks a shared library, so every job there fails at once
  cause: job.software-missing
  also: [host.fails-jobs]
  hosts: [node-a2.cluster.internal]
  says: [libfftw3]
  machines: 5
p004:
  story: the execute partition of c11 turns read-only
  cause: host.dir-permissions
  hosts: [c11.eng.lab.test]
  machines: 5
p005:
  story: the firewall of wn01 drops inbound TCP 9618
  cause: net.firewall-blocks-port
  hosts: [wn01.hep.example.edu]
  machines: 6
p009:
  story: the schedd gets SIGSEGV; the firewall of c1 rejects TCP 9618
  cause: net.firewall-blocks-port
  also: [daemon.crashed]
  besides: [daemon.crashed]
  hosts: [c1]
  machines: 5
p010:
  story: DAEMON_LIST on condor lacks NEGOTIATOR; slots on wn02 ask for too many cores
  cause: config.daemon-list-wrong
  also: [config.slot-overcommit]
  besides: [config.slot-overcommit]
  hosts: [condor.hep.example.edu, wn02.hep.example.edu]
  machines: 6
p015:
  story: earlier wn04 had no token; now the firewall of wn03 drops TCP 9618
  cause: net.firewall-blocks-port
  over: [sec.token-missing]
  hosts: [wn03.hep.example.edu]
  machines: 6
p016:
  story: earlier the spool of login1 was full; now START is false everywhere
  cause: config.start-policy-refuses
  over: [host.disk-full]
  hosts: [node-a1.cluster.internal, node-a2.cluster.internal, node-b1.cluster.internal]
  machines: 5
p020:
  story: request_memory is 20 GB; the largest machine has 16
  cause: job.requirements-unmatched
  job: '6.0'
  says: ['20480|20 ?GB', '16384|16 ?GB']
  machines: 5
p022:
  story: requirements say HasMatlb; the machines have HasMatlab
  cause: job.requirements-unmatched
  job: '6.0'
  says: [HasMatlb, HasMatlab]
  machines: 5
p026:
  story: both licences under MATLAB_LIMIT are in use, and cores are free
  cause: job.concurrency-limit
  job: '6.0'
  says: [matlab]
  machines: 5
p027:
  story: none (every core is busy)
  cause: null
  machines: 6
p028:
  story: the program needs a shared library that no machine has
  cause: job.software-missing
  says: [libfftw3]
  machines: 6
p031:
  story: the program dies of a segmentation fault
  cause: job.program-crashed
  says: [signal 11|SIGSEGV|segmentation]
  machines: 5
p032:
  story: node train exits with 3 on each of three tries; a rescue file is written
  cause: dag.node-failed
  says: [train, rescue]
  machines: 5
p034:
  story: the POST script of node clean exits with 1, though its job succeeds
  cause: dag.script-failed
  says: [\bPOST\b, clean]
  machines: 5
p037:
  story: 6 jobs lack an input, 2 an output, 1 breaks its periodic_hold, and the user holds 2
  cause: job.input-missing
  also: [job.output-missing, job.policy-hold]
  besides: [job.output-missing, job.policy-hold]
  machines: 5
p038:
  story: none (every host is reconfigured, then restarted in turn, the submit host while jobs run)
  cause: null
  machines: 6
p041:
  story: none (one job in 20 exits with 1, all print warnings, and a DAG succeeds after one retry)
  cause: null
  also: [job.program-failed]
  machines: 5
p042:
  story: none (a machine prefers its owner's jobs by RANK and evicts a guest's; all jobs finish)
  cause: null
  also: [job.preempted]
  machines: 5
