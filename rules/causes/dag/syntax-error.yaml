format: 2
id: dag.syntax-error
title: The DAG file has a mistake
headline: Line {number} of {dag|the DAG file} has a mistake
explanation: >-
  DAGMan reads the whole DAG file before it submits anything, and stops at a line that it cannot take. The DAG then
  leaves the queue at once. Every node must be declared once, and no node may wait for itself through its parents.
symptoms: [dag-stops, submit-fails]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/automated-workflows/dagman-reference.html
tell_apart: The last lines of *.dagman.out name the line.
ask_for: [dagman, dag]

about: job
per: workflow
evidence:
  - states:
      - {event: dag.mistake, where: {reason: {known: true}}, unless: {text: {matches: "(?i)warning"}}}
      - {any: [{where: {daemon: dagman}}, {where: {text: {matches: '(?i)dag|\b(PARENT|CHILD|VARS)\b'}}}]}
      - {event: dag.example-syntax, need: optional, of: file, after: 1s, says: "The line should have this form: {form}"}
    headline: "Line {number} of {dag|the DAG file}: {reason}"
    says: "DAGMan cannot read line {number}: {reason}"
  - states:
      - dag.bad-reference
      - {event: dag.mistake, need: optional, of: file, after: 1s, gives: number, says: "It stops at line {number}."}
    headline: "{dag|The DAG file} has a mistake about node {node|names or splices}"
    says: "DAGMan refuses what the file says of {node|a node or splice}."
  - states: dag.cycle
    headline: Some nodes of {dag|the DAG} wait for each other in a cycle
    says: The PARENT and CHILD lines form a cycle, so these nodes can never start.
  - strong: {event: [dag.not-parsed, dag.mistake], where: {text: {matches: '(?i)Processing error|parse (dag|\S+\.dag)'}}}
    headline: DAGMan cannot read {dag|the DAG file}
    follows: [dagman-stops]
    says: DAGMan gave up reading the DAG file.

produces: [dagman-stops]
explains: [dag.not-parsed, dag.aborting]

fixes:
  - title: Break the cycle
    who: owner
    role: submit
    when: {where: {event: dag.cycle}}
    steps:
      - Follow the PARENT lines of the nodes that never ran, until one leads back to where you began. Remove that link.
      - Submit the DAG again. If it wrote a rescue file, the nodes that are done are skipped.
  - title: Correct the line
    who: owner
    role: submit
    when: {where: {event: {not: dag.cycle}}}
    steps:
      - >-
        Correct line {number|that the message names} of {dag|the DAG file}. Check the spelling of each node's name, capitals
        too, and that every value of a VARS line stands between two plain double quotes.
      - text: Submit the DAG again. This option lets it replace the files of the run that failed.
        command: condor_submit_dag -update_submit "{dag|FILE}"
        version: ">= 7.1.4"
        older: condor_submit_dag -f "{dag|FILE}"

healed:
  says: DAGMan reads the file and submits its first nodes.
  seen:
    - {event: [dag.node-queued, dag.completed], of: pool, same: workflow}

tests:
  fires:
    - name: an unknown node
      confidence: certain
      headline: "Line 4 of run.dag: Unknown Job plot"
      files: {run.dag.dagman.out: "05/06/26 10:00:00 ERROR: run.dag (line 4): Unknown Job plot"}
    - {name: condor_submit_dag refuses it, files: {pasted.txt: "ERROR: run.dag:2 'RETRIES' is not a valid DAG command"}}
    - name: a node is declared twice
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:00 ERROR: Node fit already exists in DAG.
          05/06/26 10:00:00 Processing error at run.dag:2
    - {name: a cycle, files: {run.dag.dagman.out: "05/06/26 10:00:00 ... ERROR: a cycle exists in the dag, please check input"}}
    - {name: only the last word, confidence: likely, files: {pasted.txt: "05/06/26 10:00:00 Failed to parse run.dag"}}
    - name: the corrected file is read
      ongoing: false
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:00 ERROR: run.dag (line 4): Unknown Job plot
          05/06/26 10:19:00 ** condor_scheduniv_exec.8.0 (CONDOR_DAGMAN) STARTING UP
          05/06/26 10:20:00 Event: ULOG_SUBMIT for HTCondor Node fit (9.0.0)
  near_misses:
    - {name: another program's message, files: {pasted.txt: "ERROR: solver.c:41 matrix is singular"}}
    - {name: another file, files: {pasted.txt: "Failed to parse input.json"}}
    - {name: a warning, files: {run.dag.dagman.out: "05/06/26 10:00:00 Warning: run.dag (line 4): category io has no nodes"}}
