format: 2
id: dag.log-on-nfs
title: DAGMan refuses a node log on NFS
headline: DAGMan refuses {path.base|its node log}, which is on NFS
explanation: >-
  DAGMan learns what its jobs do from one event log beside the DAG file. On NFS, lines of that log can get lost or mixed
  up, and DAGMan would then wait for ever. So it stops at once if DAGMAN_LOG_ON_NFS_IS_ERROR is true.
symptoms: [dag-stops]
checked: source
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration-macros.html
tell_apart: The last lines of *.dagman.out name the log.
ask_for: [dagman]

about: job
evidence:
  - states: dag.log-on-nfs
    says: DAGMan stops, since {path} is on NFS.

produces: [dagman-stops]
explains: [dag.gave-up, dag.aborting]

fixes:
  - title: Run the DAG from a local disk
    who: owner
    role: submit
    steps:
      - Move the DAG's folder to a disk of the submit machine itself, and submit it there.
      - text: >-
          Or move only the log. Put this line, with a folder of yours on a local disk, into a file dag.conf beside the DAG
          file. Then add the line "CONFIG dag.conf" to the DAG file.
        command: DAGMAN_DEFAULT_NODE_LOG = {ask|FOLDER}/@(DAG_FILE).nodes.log
        version: ">= 8.2"
  - title: Let DAGMan use logs on NFS
    role: submit
    set: {DAGMAN_LOG_ON_NFS_IS_ERROR: "False"}
    risk: If the log is damaged, a DAG can hang or stop. It is safest where only this machine writes to it.

healed:
  says: DAGMan submits its first nodes.
  seen: [{event: dag.node-queued, of: pool, same: workflow}]

tests:
  fires:
    - name: the default node log
      confidence: certain
      files: {run.dag.dagman.out: "05/06/26 10:00:00 ERROR: log file /home/ann/./run.dag.nodes.log is on NFS."}
    - name: the next run submits a node
      ongoing: false
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:00 ERROR: log file /home/ann/./run.dag.nodes.log is on NFS.
          05/06/26 10:19:00 ** condor_scheduniv_exec.8.0 (CONDOR_DAGMAN) STARTING UP
          05/06/26 10:20:00 Event: ULOG_SUBMIT for HTCondor Node fit (9.0.0)
  near_misses:
    - {name: only a warning, files: {pasted.txt: "WARNING: Log file /home/ann/job.log is on NFS."}}
