format: 2
id: dag.node-failed
title: A node of a DAG failed
headline: Node {node} of {dag|the DAG} failed with {ending|an error}
explanation: >-
  DAGMan starts a node only when all its parents have succeeded. When a node fails for good, it runs what it still can,
  writes a rescue file and stops. The rescue file marks the nodes that are done, so no finished work is lost.
  Left waiting: {never_ran|no other node that these files name}.
symptoms: [dag-stops, jobs-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/automated-workflows/dagman-completion.html
tell_apart: The end of the file *.dagman.out lists each failed node, with its error.
ask_for: [dagman, job-error]

about: job
per: workflow
evidence:
  - states:
      - {fact: node-failure, where: {part: job, ending: {known: true}}}
      - {fact: error-file, need: optional, of: pool, where: {file: $error_file}, says: "The node's error file ends with this."}
      - &aborts {event: dag.aborted-by-node, need: optional, of: file, after: 5s, says: "An ABORT-DAG-ON line stops the whole DAG for that code."}
      - optional dag.wrote-rescue
    says: "The job of node {node} ended with {ending}. {meaning|}"
  - states: [{fact: node-failure, where: {part: removal}}, optional dag.wrote-rescue]
    headline: The job of node {node} of {dag|the DAG} was removed
    says: Job {job} of node {node} was removed, by a person or a policy. DAGMan counts that as a failure.
  - states:
      - {fact: node-failure, where: {part: submission}}
      - need: optional
        of: file
        before: 5s
        any: [dag.no-submit-file, {event: submit.*, unless: {event: submit.unused-line}}, other.error, other.failure]
        says: This is why it was refused.
      - optional dag.wrote-rescue
    headline: Node {node} of {dag|the DAG} could not be submitted
    says: DAGMan gave up submitting {submit_file|the job} for node {node}.
  - strong: {fact: node-failure, where: {part: job, ending: {known: false}}}
    says: The rescue file lists node {node} as failed.
  - strong:
      - {event: dag.listed-error, where: {part: {known: false}}}
      - unless dag.has-failed-node
      - {event: dag.listed-node, need: optional, of: file, before: 1s, where: {node: {known: true}}, gives: node}
      - optional dag.wrote-rescue
    headline: &unnamed "The node {node|that the log lists} of {dag|the DAG} failed"
    says: DAGMan lists the node among those that failed for good.
  - strong:
      - dag.failed-list
      - unless dag.has-failed-node
      - {event: dag.listed-node, need: optional, of: file, after: 1s, where: {node: {known: true}}, gives: node}
    headline: *unnamed
    says: DAGMan lists the nodes that failed for good.
  - fair: [dag.submit-error, unless dag.has-failed-node, {event: dag.node-queued, need: unless, of: file, after: 1d}]
    headline: DAGMan cannot submit a node of {dag|the DAG}
    says: The submission of a node's job failed. DAGMan tries a few times, and then the node fails.
  - fair:
      - dag.status-failed
      - unless dag.has-failed-node
      - {event: [dag.failed-list, dag.listed-error], need: unless, of: file, within: 3650d}
      - optional dag.wrote-rescue
    headline: A node of {dag|the DAG} failed
    says: DAGMan reports a failed node. Earlier lines of its log name it.
  - fair:
      - dag.rescue-written
      - {event: dag.*, need: unless, of: file, within: 3650d, where: {event: {not: [dag.rescue-written, dag.aborting, dag.own-job]}}}
    headline: A node of {dag|the DAG} may have failed
    says: DAGMan stopped and wrote a rescue file. The commonest reason is a failed node, which earlier lines of its log name.

produces: [dagman-stops]
explains: [dag.failed-list, dag.aborting, dag.job-failed, dag.submit-error]

fixes:
  - title: Fix the node, and resume the DAG
    who: owner
    role: submit
    steps:
      - text: Read the end of {error_file|the error file that its submit file names}, and correct the program or input of node {node}.
        where: {part: job}
      - text: It failed on each of its {tries} tries, so more retries will not help.
        where: {tries: {min: 2}}
      - text: This node is a DAG of its own. Its *.dagman.out names the node inside it that failed.
        where: {submit_file: {matches: '(?i)\.(dag|condor\.sub)$'}}
      - text: See who or what removed the job, and make sure that it does not happen again.
        command: condor_history {job_set|JOB} -format "%s\n" RemoveReason
        where: {part: removal}
      - text: >-
          Read in DAGMan's log why the job was refused. Most often the mistake is in {submit_file|the node's submit file}, or in
          the path to it, which counts from the node's DIR if it has one.
        where: {part: submission}
      - {use: resume-dag}

healed:
  says: The node succeeds in a later run of the DAG.
  seen:
    - {fact: node-done, of: pool, same: [workflow, node]}
    - {event: dag.completed, of: pool, where: {file: $file}}

tests:
  fires:
    - name: a node fails on both tries
      confidence: certain
      headline: Node fit of run.dag failed with exit code 3
      files:
        run.dag.dagman.out: &fails |
          05/06/26 10:00:01 Node fit job proc (7.0.0) failed with status 3.
          05/06/26 10:00:01 Retrying node fit (retry #1 of 1)...
          05/06/26 10:00:09 Node fit job proc (8.0.0) failed with status 3.
          05/06/26 10:00:09 ERROR: the following job(s) failed:
          05/06/26 10:00:09 Writing Rescue DAG to run.dag.rescue001...
    - name: the POST script only passes the failure on
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:01 Node fit job proc (7.0.0) failed with status 3.
          05/06/26 10:00:01 Running POST script of Node fit...
          05/06/26 10:00:06 POST Script of node fit failed with status 1
    - name: its job is removed
      headline: The job of node fit of run.dag was removed
      files: {run.dag.dagman.out: "05/06/26 10:00:01 Event: ULOG_JOB_ABORTED for HTCondor Node fit (7.0.0)"}
    - name: it is never submitted
      headline: Node fit of run.dag could not be submitted
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:01 Submitting HTCondor Node fit job(s)...
          05/06/26 10:00:31 Job submit failed after 6 tries.
    - name: the rescue file alone
      confidence: likely
      files: {run.dag.rescue001: "# Nodes that failed: 1\n#   fit,<ENDLIST>\n\nDONE fetch\n"}
    - name: only the last lines of the log
      headline: The node fit of the DAG failed
      files:
        pasted.txt: |
          05/06/26 10:00:09 ERROR: the following job(s) failed:
          05/06/26 10:00:09       Node Name: fit
    - {name: only the error of the list, files: {pasted.txt: "    Error: Job proc (7.0.0) failed with status 3"}}
    - name: DAGMan is still trying to submit it
      confidence: possible
      files: {run.dag.dagman.out: "05/06/26 10:00:01 Job submit try 1/6 failed, will try again in >= 1 second."}
    - {name: only the status, confidence: possible, files: {pasted.txt: "DAG status: 2 (DAG_STATUS_NODE_FAILED)"}}
    - name: the DAG is resumed and completes
      ongoing: false
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:01 Node fit job proc (7.0.0) failed with status 3.
          05/06/26 10:00:09 ERROR: the following job(s) failed:
          05/06/26 10:19:00 ** condor_scheduniv_exec.8.0 (CONDOR_DAGMAN) STARTING UP
          05/06/26 10:20:00 Event: ULOG_SUBMIT for HTCondor Node fit (9.0.0)
          05/06/26 10:20:09 Node fit job proc (9.0.0) completed successfully.
          05/06/26 10:20:09 All jobs Completed!
    - {name: only the rescue line, confidence: possible, files: {run.dag.dagman.out: "05/06/26 10:00:09 Writing Rescue DAG to run.dag.rescue001..."}}
  near_misses:
    - name: the status follows a script's error in the list
      files: {pasted.txt: "    Error: PRE Script failed with status 1\nDAG status: 2 (DAG_STATUS_NODE_FAILED)"}
    - name: the status is a script's doing
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:06 PRE Script of Node fit failed with status 1
          05/06/26 10:00:06 DAG status: 2 (DAG_STATUS_NODE_FAILED)
    - name: the second submission works
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:01 Job submit try 1/6 failed, will try again in >= 1 second.
          05/06/26 10:00:07 Event: ULOG_SUBMIT for HTCondor Node fit (7.0.0)
    - name: the list names a script
      files:
        pasted.txt: |
          05/06/26 10:00:09 ERROR: the following job(s) failed:
          05/06/26 10:00:09           Error: PRE Script failed with status 1
    - name: a script fails, and earlier lines are about other matters
      files:
        run.dag.dagman.out: |
          05/06/26 09:00:00 ERROR: submit attempt failed
          05/06/26 10:00:06 POST Script of Node fit failed with status 1
          05/06/26 10:00:09           Error: Job exited with status 0 and POST Script failed with status 1
    - name: a retry succeeds
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:01 Node fit job proc (7.0.0) failed with status 3.
          05/06/26 10:00:01 Retrying node fit (retry #1 of 1)...
          05/06/26 10:00:09 Node fit job proc (8.0.0) completed successfully.
    - name: the POST script accepts the result
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:01 Node fit job proc (7.0.0) failed with status 3.
          05/06/26 10:00:01 Running POST script of Node fit...
          05/06/26 10:00:06 POST Script of node fit completed successfully.
    - name: the user removes the DAG
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:00 Received SIGUSR1
          05/06/26 10:00:01 Event: ULOG_JOB_ABORTED for HTCondor Node fit (7.0.0)
          05/06/26 10:00:01 Writing Rescue DAG to run.dag.rescue001...
    - name: a script fails
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:06 PRE Script of Node fit failed with status 1
          05/06/26 10:00:09 ERROR: the following job(s) failed:
