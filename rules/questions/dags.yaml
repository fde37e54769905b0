# Questions about a DAG that has stopped.

- id: dag-end
  ask: What do the last lines of DAGMan's log say?
  why: DAGMan notes why it stops.
  how: >-
    Open the file beside the DAG file whose name ends in .dagman.out, and read its last 50 lines. If condor_submit_dag
    itself refused, read what it printed.
  role: submit
  symptoms: [dag-stops, submit-fails]
  choices:
    - id: node
      label: '"The following job(s) failed", and a node''s job failed, was removed or could not be submitted'
      confirms: [dag.node-failed]
    - id: script
      label: A node's "PRE Script" or "POST Script" failed, and its job did not
      confirms: [dag.script-failed]
    - id: syntax
      label: '"Failed to parse" the DAG file, a line of it is named, or "a cycle exists"'
      confirms: [dag.syntax-error]
    - id: exists
      label: A file of the DAG "already exists", or another DAGMan is running it
      confirms: [dag.files-exist]
    - id: nfs
      label: An error says that the DAG's log file "is on NFS"
      confirms: [dag.log-on-nfs]
    - id: early
      label: Another error of DAGMan or condor_submit_dag, before any node was submitted
      confirms: [dag.did-not-start]
    - {id: none, label: "None of these, or it is no DAG"}
