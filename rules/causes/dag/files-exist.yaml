format: 2
id: dag.files-exist
title: Files of an earlier run stop the DAG
headline: Files of an earlier run stop {path.base|the DAG}
explanation: >-
  Each run leaves files beside the DAG file. condor_submit_dag does not overwrite them unless you tell it to, so that you
  do not start a DAG twice or lose its records.
symptoms: [dag-stops, submit-fails]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/automated-workflows/dagman-introduction.html
tell_apart: The message names the files.
ask_for: [tool]

about: job
evidence:
  - states: dag.file-exists
    says: condor_submit_dag refuses, since a file of an earlier run is in the way.
  - states: dag.old-rescue-exists
    says: An earlier run failed, and left a rescue file in the old form.
  - strong: dag.already-running
    headline: Another DAGMan is running {dag|this DAG}, or has left its lock file
    says: DAGMan stopped, since the lock file belongs to another DAGMan that seems to be alive.

produces: [dagman-stops]

fixes:
  - title: Submit the old rescue file instead
    who: owner
    role: submit
    when: {where: {event: dag.old-rescue-exists}}
    steps: [{text: It goes on where the earlier run stopped., command: 'condor_submit_dag "{path|FILE}.rescue"'}]
  - title: Let the earlier run finish
    who: owner
    role: submit
    when: {where: {event: dag.already-running}}
    steps:
      - {text: "See whether the DAG is still in the queue. If so, wait for it or remove it.", command: condor_q -dag}
      - Only if it is not there, delete the file that ends in .lock beside the DAG file, and submit the DAG again.
  - title: Run the DAG again and keep its progress
    who: owner
    role: submit
    when: {version: ">= 7.1.4", where: {event: dag.file-exists}}
    steps:
      - &not-running {text: Make sure that the earlier run has left the queue., command: condor_q -dag}
      - text: Submit it with this option. If there is a rescue file, the nodes that are done are skipped.
        command: condor_submit_dag -update_submit "{path|FILE}"
  - title: Run the DAG from the beginning
    who: owner
    role: submit
    when: {where: {event: dag.file-exists}}
    steps:
      - *not-running
      - {text: Submit it with -f., command: 'condor_submit_dag -f "{path|FILE}"'}
    risk: Rescue files are set aside, so every node runs again and overwrites its earlier output.

healed:
  says: condor_submit_dag takes the DAG.
  seen: [{event: dag.submitted, of: pool}, {event: dag.begun, of: pool, same: workflow}]

tests:
  fires:
    - name: a second submission
      confidence: certain
      headline: Files of an earlier run stop run.dag
      files: {pasted.txt: 'ERROR: "run.dag.condor.sub" already exists.'}
    - {name: an old rescue file, files: {pasted.txt: 'ERROR: "run.dag.rescue" already exists.'}}
    - name: it still runs
      files: {run.dag.dagman.out: "05/06/26 10:00:00 Aborting because it looks like another instance of DAGMan is currently running"}
    - name: the second try is taken
      ongoing: false
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:00 Aborting because it looks like another instance of DAGMan is currently running
          05/06/26 10:19:00 ** condor_scheduniv_exec.8.0 (CONDOR_DAGMAN) STARTING UP
          05/06/26 10:19:03 Registering condor_event_timer...
  near_misses:
    - {name: another file, files: {pasted.txt: 'ERROR: "results.csv" already exists.'}}
