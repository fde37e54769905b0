# Small cases of scope and time, and a mixed queue. Those with `recorded: false` were written for the purpose.
# Model-labelled. cases.py explains the keys.
h059:
  story: established submit-node7 connections are dropped; new ones pass
  cause: net.idle-connection-dropped
  decidable: false
h081:
  story: a record in the middle of job_queue.log is overwritten with zero bytes
  cause: daemon.queue-log-corrupt
m001:
  story: The schedd died today. Its disk was full seven weeks ago.
  cause: daemon.crashed
  recorded: false
  over: [host.disk-full]
m002:
  story: A machine cannot submit today. The disk was full seven weeks ago.
  cause: sec.host-not-allowed
  recorded: false
  also: [sec.user-not-authorized]
  over: [host.disk-full]
m003:
  story: A machine drops out since its updates were switched to UDP.
  cause: net.udp-updates-lost
  recorded: false
m004:
  story: Two jobs were held, a month apart.
  cause: job.executable-missing
  recorded: false
  also: [job.exec-format]
  besides: [job.exec-format]
m005:
  story: Two jobs were held, a month apart.
  cause: job.input-missing
  recorded: false
  also: [job.executable-missing]
  besides: [job.executable-missing]
  job: '950.0'
m006:
  story: The schedd died. The log went through a word processor.
  cause: daemon.crashed
  recorded: false
  never: [config.daemon-list-wrong]
m007:
  story: 29 mixed jobs and a DAG with a failing node
  cause: job.output-missing
  also: [job.input-missing, job.exec-format, job.policy-hold, job.program-failed, dag.node-failed, job.requirements-unmatched]
  besides: [job.input-missing, job.exec-format, job.policy-hold, job.program-failed, dag.node-failed]
  never: [sec.token-missing, sec.token-rejected, host.out-of-memory]
  job: '5.0'
  machines: 3
m008:
  story: condor_q -better-analyze for the whole queue of m007
  cause: job.requirements-unmatched
  also: [job.output-missing, job.input-missing, job.exec-format, job.policy-hold]
  job: '2.0'
m009:
  story: HTCondor was stopped on the only execute machine
  cause: daemon.stopped
  hosts: [exec1]
m010:
  story: The schedd on desk2 died today. That on desk1 died of the same in January.
  cause: host.disk-full
  recorded: false
  hosts: [desk2]
