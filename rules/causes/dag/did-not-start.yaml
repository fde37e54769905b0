format: 2
id: dag.did-not-start
title: The DAG stops before its first node
headline: "{dag|The DAG} stopped before any node was submitted"
explanation: >-
  condor_submit_dag writes a submit file for DAGMan, and DAGMan then runs as a job on the submit machine. One of the two
  ended with an error before any node was submitted, so no work has been done or lost.
symptoms: [dag-stops, submit-fails]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/automated-workflows/dagman-introduction.html
tell_apart: Read the last lines of *.dagman.out. If there is no such file, read *.lib.err and *.dagman.log.
ask_for: [dagman, joblog]
fallback: true

about: job
per: workflow
evidence:
  - states:
      - {event: dag.cannot-start, where: {why: argument}}
      - {any: [{where: {daemon: dagman}}, {event: dag.usage, of: file, within: 1m}, {where: {tool: {contains: dag}}}]}
    headline: "{dag|The DAG} did not start, because of the argument {name|that the message names}"
    says: The argument {name|on this line} is not one that this release takes.
  - states:
      - {event: dag.cannot-start, where: {why: strict}}
      - {event: other.warning, need: optional, of: file, before: 1s, says: This is the warning.}
    headline: "{dag|The DAG} stopped on a warning, since DAGMAN_USE_STRICT makes it an error"
    says: DAGMan treats the warning above as an error.
  - states: {event: dag.cannot-start, where: {why: {not: [argument, strict]}}}
    says: This is why the DAG could not start.
  - fair:
      - {fact: dag-run, where: {begun: false, removed: false, status: {not: 0}}}
      - {event: [other.error, other.fatal, other.failure, daemon.fatal], need: optional, of: file, before: 10s, says: This is its last complaint.}
    follows: [dagman-stops]
    says: DAGMan ended with status {status}, and had not submitted any node.

produces: [dagman-stops]
explains: [dag.gave-up, dag.not-parsed, dag.aborting]

fixes:
  - title: Write DAGMan's submit file again with this release
    who: owner
    role: submit
    when: {where: {why: [argument, version]}}
    steps:
      - >-
        If you typed the argument yourself, leave it out or correct it. If a workflow tool writes the file *.condor.sub,
        update that tool to a release that fits this HTCondor.
      - &again
        text: Submit the DAG again. This writes a new submit file for DAGMan.
        command: condor_submit_dag -update_submit "{dag|FILE}"
        version: ">= 7.1.4"
        older: condor_submit_dag -f "{dag|FILE}"
  - title: Correct what the message names
    who: owner
    role: submit
    steps:
      - {text: "Check that {name|the file} exists. Paths count from the folder in which you run the command.", where: {why: file}}
      - {text: "Run the DAG from a folder in which you may write, on a disk that is not full.", where: {why: writing}}
      - {text: "Add HTCondor's bin folder to your PATH, so that {name} is found.", where: {why: program}}
      - {text: "Name a rescue file that exists, or none: DAGMan finds the newest by itself.", where: {why: rescue}}
      - {text: 'Give every node''s submit file a line "log =", with no variable in it.', where: {why: node-log}}
      - {text: "Remove the reason for the warning. If it is about /tmp, run the DAG from another folder.", where: {why: strict}}
      - {text: "Read the last lines of *.dagman.out and of *.lib.err, and correct what they complain of.", where: {why: {known: false}}}
      - *again

healed:
  says: DAGMan submits its first nodes.
  seen: [{event: dag.node-queued, of: pool, same: workflow}]

tests:
  fires:
    - name: an argument of an older release
      confidence: certain
      headline: run.dag did not start, because of the argument -Oldflag
      files: {run.dag.dagman.out: "05/06/26 10:00:00 Unrecognized argument: -Oldflag"}
    - {name: a wrong option, files: {pasted.txt: "Error: Unknown flag '-oldflag' provided\nUsage: condor_submit_dag [options] dag_file"}}
    - {name: typed at a prompt, files: {pasted.txt: "ann@ap1:~$ condor_submit_dag -x run.dag\nError: Unknown flag '-x' provided"}}
    - {name: no such rescue file, files: {pasted.txt: "-dorescuefrom 3 specified, but rescue DAG file run.dag.rescue003 does not exist!"}}
    - name: a warning counts as an error
      files: {run.dag.dagman.out: "05/06/26 10:00:00 ERROR: Warning is fatal error because of DAGMAN_USE_STRICT setting"}
    - name: an error that no rule knows
      confidence: possible
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:00 ** condor_scheduniv_exec.6.0 (CONDOR_DAGMAN) STARTING UP
          05/06/26 10:00:00 ERROR: the widget is missing
          05/06/26 10:00:00 **** condor_scheduniv_exec.6.0 (condor_DAGMAN) pid 41 EXITING WITH STATUS 1
    - name: the next run submits a node
      ongoing: false
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:00 Unrecognized argument: -Oldflag
          05/06/26 10:19:00 ** condor_scheduniv_exec.8.0 (CONDOR_DAGMAN) STARTING UP
          05/06/26 10:20:00 Event: ULOG_SUBMIT for HTCondor Node fit (9.0.0)
  near_misses:
    - {name: another program's argument, files: {pasted.txt: "Unrecognized argument: -x"}}
    - name: nothing was left to do
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:00 ** condor_scheduniv_exec.6.0 (CONDOR_DAGMAN) STARTING UP
          05/06/26 10:00:00 **** condor_scheduniv_exec.6.0 (condor_DAGMAN) pid 41 EXITING WITH STATUS 0
    - name: the user removes it at once
      files:
        run.dag.dagman.out: |
          05/06/26 10:00:00 ** condor_scheduniv_exec.6.0 (CONDOR_DAGMAN) STARTING UP
          05/06/26 10:00:00 Received SIGUSR1
          05/06/26 10:00:00 **** condor_scheduniv_exec.6.0 (condor_DAGMAN) pid 41 EXITING WITH STATUS 2
    - name: only the end of the log is here
      files: {run.dag.dagman.out: "05/06/26 10:00:00 **** condor_scheduniv_exec.6.0 (condor_DAGMAN) pid 41 EXITING WITH STATUS 1"}
