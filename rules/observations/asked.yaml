# What the reply shows when the pool was asked.

- format: 2
  id: pool.jobs-need-machines
  about: pool
  means: Jobs are idle or held.
  says: Jobs are idle or held.
  when:
    within: 3650d
    any:
      - {event: asked.queue, where: {idle: {min: 1}}}
      - {event: asked.queue, where: {held: {min: 1}}}
      - {fact: job, where: {outcome: [idle, held]}}
  tests:
    holds:
      - files: {pool-report.txt: "POOL: v1 Queue: Jobs: 9 idle, 0 running, 0 held."}
      - files: {pool-report.txt: "POOL: v1 Queue: Jobs: 0 idle, 0 running, 1 held."}
      - files: {job.log: "000 (007.000.000) 2024-05-06 14:00:00 Job submitted from host: <192.0.2.4:9618>"}
    does_not:
      - files: {pool-report.txt: "POOL: v1 Queue: Jobs: 0 idle, 3 running, 0 held."}
      - files:
          job.log: |
            005 (007.000.000) 2024-05-06 14:00:00 Job terminated.
            	(1) Normal termination (return value 0)

- format: 2
  id: machine.schedd-kept-tool-waiting
  about: file
  means: condor_q waited in vain for this machine's schedd, although the central manager answered.
  when:
    any:
      - {event: asked.hung, where: {program: condor_q, topic: {not: Queues}}}
      - {event: asked.failed, where: {topic: Queue, seconds: {min: 15}}}
  unless: [{event: asked.hung, where: {program: condor_status}}]
  tests:
    holds:
      - files: {pool-report.txt: "POOL: v1 Queue: condor_q gave no answer within 30 seconds."}
      - files: {pool-report.txt: "POOL: v1 Queue: condor_q failed with status 1, after 20 seconds."}
      - files:
          pool-report.txt: |
            POOL: v1 Queue: condor_q failed with status 1, after 20 seconds.
            POOL: v1 Users: condor_userprio gave no answer within 30 seconds.
    does_not:
      - files: {pool-report.txt: "POOL: v1 Queue: condor_q failed with status 1, after 2 seconds."}
      - files: {pool-report.txt: "POOL: v1 Queues: condor_q gave no answer within 30 seconds."}
      - files: {pool-report.txt: "POOL: v1 History: condor_history gave no answer within 30 seconds."}
      - files: {pool-report.txt: "POOL: v1 Users: condor_userprio failed with status 1, after 20 seconds."}
      - files:
          pool-report.txt: |
            POOL: v1 Queue: condor_q gave no answer within 30 seconds.
            POOL: v1 Machines: condor_status gave no answer within 30 seconds.
