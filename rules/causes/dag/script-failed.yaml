format: 2
id: dag.script-failed
title: A PRE or POST script of a DAG failed
headline: The {part} script of node {node} of {dag|the DAG} failed with {ending|an error}
explanation: >-
  A node's PRE script runs before its job and its POST script after it, both on the submit machine. If one ends with a
  code other than 0, the node fails, even where its job succeeded. DAGMan then writes a rescue file and stops.
  Left waiting: {never_ran|no other node that these files name}.
symptoms: [dag-stops]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/automated-workflows/dagman-introduction.html
tell_apart: The end of the file *.dagman.out lists each failed node, with its script and its error.
ask_for: [dagman, dag]

about: job
per: workflow
evidence:
  - states:
      - {fact: node-failure, where: {part: [PRE, POST]}}
      - {event: dag.script-not-run, need: optional, of: file, before: 1m, same: node, says: DAGMan could not start the script at all.}
      - {event: dag.job-succeeded, need: optional, of: pool, before: 1d, where: {file: $file, job: $job}, says: The node's job succeeded.}
      - optional dag.wrote-rescue
    says: "The {part} script of node {node}, {script|whose name is in the DAG file}, ended with {ending|an error}."
  - strong:
      - {event: dag.listed-error, where: {part: [PRE, POST]}}
      - unless dag.has-failed-node
      - {event: dag.listed-node, need: optional, of: file, before: 1s, where: {node: {known: true}}, gives: node}
    headline: The {part} script of {node|a node} of {dag|the DAG} failed with exit code {exit_code}
    says: DAGMan lists the node among those that failed, because of its {part} script.

produces: [dagman-stops]
explains: [dag.failed-list, dag.aborting, dag.pre-failed, dag.post-failed]

fixes:
  - title: Fix the script, and resume the DAG
    who: owner
    role: submit
    steps:
      - >-
        DAGMan does not normally keep what a script prints. So run {script|the script} by hand in the node's folder, with the
        arguments of its SCRIPT line, and correct what it complains of.
      - {text: "Check that it is there, begins with a #! line and may be executed.", command: 'ls -l "{script|SCRIPT}"', platform: linux}
      - {text: "The node's job will run again too, since the node as a whole has failed.", where: {part: POST}}
      - {use: resume-dag}

healed:
  says: The node succeeds in a later run of the DAG.
  seen:
    - {fact: node-done, of: pool, same: [workflow, node]}
    - {event: dag.completed, of: pool, where: {file: $file}}

tests:
  fires:
    - name: the job succeeds and its POST script fails
      confidence: certain
      headline: The POST script of node fit of run.dag failed with exit code 1
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:01 Node fit job proc (7.0.0) completed successfully.
          05/06/26 10:00:01 Running POST script of Node fit...
          05/06/26 10:00:06 POST Script of node fit failed with status 1
    - {name: an old release, files: {pasted.txt: "5/6 10:00:06 PRE Script of Job fit failed with status 2"}}
    - name: only the last lines of the log
      headline: The POST script of fit of the DAG failed with exit code 1
      files:
        pasted.txt: |
          05/06/26 10:00:09       Node Name: fit
          05/06/26 10:00:09           Error: Job failed due to DAGMAN error 0 and POST Script failed with status 1
    - name: the DAG is resumed and completes
      ongoing: false
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:06 PRE Script of Node fit failed with status 1
          05/06/26 10:00:09 ERROR: the following job(s) failed:
          05/06/26 10:19:00 ** condor_scheduniv_exec.8.0 (CONDOR_DAGMAN) STARTING UP
          05/06/26 10:20:00 Event: ULOG_SUBMIT for HTCondor Node fit (9.0.0)
          05/06/26 10:20:09 Node fit job proc (9.0.0) completed successfully.
          05/06/26 10:20:09 All jobs Completed!
  near_misses:
    - name: the job had failed before the script did
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:01 Node fit job proc (7.0.0) failed with signal 9.
          05/06/26 10:00:06 POST Script of node fit failed with status 1
          05/06/26 10:00:09           Error: Job died on signal 9 and POST Script failed with status 1
    - name: the next try works
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:06 PRE Script of Node fit failed with status 1
          05/06/26 10:00:06 Retrying node fit (retry #1 of 1)...
    - {name: the job fails, files: {run.dag.dagman.out: "05/06/26 10:00:01 Node fit job proc (7.0.0) failed with status 3."}}
