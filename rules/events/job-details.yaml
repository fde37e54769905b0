# What the entries of a job's event log say besides their first line. records.yaml puts it into the table of jobs.

- id: job.submit-address
  title: Submit machine
  category: job
  severity: info
  meaning: The address of the schedd that took the job.
  quiet: true
  match: ['"SubmitHost": "{peer}"', '"SubmitHost"><s>{peer}</s>']
  examples:
    - {line: '  "SubmitHost": "<192.0.2.5:9618>",', fields: {peer: "<192.0.2.5:9618>"}}
    - '    <a n="SubmitHost"><s>&lt;192.0.2.5:9618&gt;</s></a>'

- id: job.execute-address
  title: Execute machine
  category: job
  severity: info
  meaning: The address of the machine on which the job runs.
  quiet: true
  match: ['"ExecuteHost": "{peer}"', '"ExecuteHost"><s>{peer}</s>']
  examples:
    - {line: '  "ExecuteHost": "<192.0.2.7:9618>",', fields: {peer: "<192.0.2.7:9618>"}}
    - '    <a n="ExecuteHost"><s>&lt;192.0.2.7:9618&gt;</s></a>'

- id: job.node-name
  title: Node of a DAG
  category: job
  severity: info
  meaning: The job belongs to this node of a DAG.
  quiet: true
  match:
    - "^DAG Node: {node:word}$"
    - '[ DAGNodeName = "{node}"'
    - '; DAGNodeName = "{node}"'
    - '"DAG Node: {node}"'
    - "<s>DAG Node: {node}</s>"
    - '"DAGNodeName": "{node}"'
    - '"DAGNodeName"><s>{node}</s>'
  examples:
    - {line: "    DAG Node: fit", fields: {node: fit}}
    - {line: '    [ DAGNodeName = "fit"; JobBatchName = "run.dag+5" ]', fields: {node: fit}}
    - {line: '    [ JobBatchName = "run.dag+5"; DAGNodeName = "fit" ]', fields: {node: fit}}
    - {line: '  "LogNotes": "DAG Node: fit",', fields: {node: fit}}
    - {line: '    <a n="LogNotes"><s>DAG Node: fit</s></a>', fields: {node: fit}}
    - {line: '    "DAGNodeName": "fit",', fields: {node: fit}}
    - {line: '    <a n="DAGNodeName"><s>fit</s></a>', fields: {node: fit}}

- id: job.memory
  title: Memory of the job
  category: job
  severity: info
  meaning: How much memory the job has used or has asked for, in MB.
  quiet: true
  match:
    - "^Memory (MB)  : {used:number} {asked:number} {_:number}"
    - "^Memory (MB)  : {asked:number} {_:number}$"
    - "^{used:int}  -  MemoryUsage of job (MB)"
    - '"MemoryUsage": {used:int}'
    - '"MemoryUsage"><i>{used:int}</i>'
    - '"RequestMemory": {asked:int}'
    - '"RequestMemory"><i>{asked:int}</i>'
  examples:
    - {line: "\t   Memory (MB)          :      310      500       512", fields: {used: 310.0, asked: 500.0}}
    - {line: "\t   Memory (MB)          :               500       512", fields: {asked: 500.0}}
    - {line: "\t310  -  MemoryUsage of job (MB)", fields: {used: 310}}
    - '  "MemoryUsage": 310,'
    - '    <a n="MemoryUsage"><i>310</i></a>'
    - '  "RequestMemory": 500,'
    - '    <a n="RequestMemory"><i>500</i></a>'

- id: job.disk
  title: Disk space of the job
  category: job
  severity: info
  meaning: How much disk space the job has used or has asked for, in KB.
  quiet: true
  match:
    - "^Disk (KB)  : {used:number} {asked:number} {_:number}"
    - "^Disk (KB)  : {asked:number} {_:number}$"
    - '"DiskUsage": {used:int}'
    - '"DiskUsage"><i>{used:int}</i>'
    - '"RequestDisk": {asked:int}'
    - '"RequestDisk"><i>{asked:int}</i>'
  examples:
    - {line: "\t   Disk (KB)            :       75    20000     20480", fields: {used: 75.0, asked: 20000.0}}
    - {line: "\t   Disk (KB)            :             20000     20480", fields: {asked: 20000.0}}
    - '  "DiskUsage": 75,'
    - '    <a n="DiskUsage"><i>75</i></a>'
    - '  "RequestDisk": 20000,'
    - '    <a n="RequestDisk"><i>20000</i></a>'
