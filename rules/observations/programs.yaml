# How a job's own program ended, and what it printed.

- format: 2
  id: job.failed-for-good
  about: job
  means: The job's program failed, and no retry or POST script of a DAG has made up for it.
  when: {fact: job-failure, unless: {node_state: [done, queued, running, held]}}
  tests:
    holds:
      - at: return value 3  # a job exits with 3
        files:
          fit.log: |
            005 (007.000.000) 2026-05-06 10:00:00 Job terminated.
                (1) Normal termination (return value 3)
    does_not:
      - at: return value 3  # the node's next try has succeeded
        files:
          fit.log: |
            005 (007.000.000) 2026-05-06 10:00:00 Job terminated.
                (1) Normal termination (return value 3)
          run.dag.dagman.out: |
            05/06/26 10:00:01 Node fit job proc (7.0.0) failed with status 3.
            05/06/26 10:00:01 Retrying node fit (retry #1 of 2)...
            05/06/26 10:00:09 Node fit job proc (8.0.0) completed successfully.

- format: 2
  id: output.of-a-troubled-job
  about: line
  means: A job's program may have printed the line, and that job is not known to have ended well.
  when: {where: {daemon: [tool, log, job-error, joblog]}}
  unless:
    - {where: {job_state: [completed, removed]}}
    - {where: {tool: {not: {matches: '^(cat|type|tail|head|more|less|grep|Get-Content|condor_tail|condor_run)\b'}}}}
    - {where: {text: {matches: '(^|[\s/''"])condor_([^e]|e[^x])[\w.]*[:''"]|libcondor|libclassad|named ''?(htcondor|classad)|^-\w*sh:'}}}
  tests:
    holds:
      - {at: not found, files: {pasted.txt: "go.sh: line 3: Rscript: command not found"}}  # pasted alone
      - at: not found  # shown with cat
        files: {pasted.txt: "ann@ap1:~$ cat go.err\ngo.sh: line 3: Rscript: command not found"}
    does_not:
      - at: not found  # the job ended well
        files:
          go.err: "go.sh: line 3: module: command not found"
          go.log: |
            005 (007.000.000) 2026-05-06 10:00:00 Job terminated.
                (1) Normal termination (return value 0)
      - {at: not found, files: {pasted.txt: "ann@ap1:~$ nc cm 9618\n-bash: nc: command not found"}}  # typed at a prompt
      - {at: not found, files: {pasted.txt: "ann@ap1:~$ bash go.sh\ngo.sh: line 3: R: command not found"}}  # run by hand
      - at: libssl  # HTCondor's own program
        files: {pasted.txt: "condor_master: error while loading shared libraries: libssl.so.3: cannot open shared object file"}
      - at: not found  # in a daemon's log
        files: {wn1/StartLog: "05/06/26 10:00:00 probe.sh: line 3: nvidia-smi: command not found"}

- format: 2
  id: dag.wrote-rescue
  about: pool
  means: DAGMan later wrote a rescue file.
  says: DAGMan stopped, and noted in the rescue file {path.base} which nodes are done.
  when: {event: dag.rescue-written, after: 365d, where: {file: $file}}
  tests:
    holds:
      - at: failed with  # at the end of the run
        files:
          run.dag.dagman.out: |
            05/06/26 10:00:09 Node fit job proc (8.0.0) failed with status 3.
            05/06/26 14:00:00 Writing Rescue DAG to run.dag.rescue001...
    does_not:
      - at: failed with  # another DAG's
        files:
          run.dag.dagman.out: "05/06/26 10:00:09 Node fit job proc (8.0.0) failed with status 3."
          other.dag.dagman.out: "05/06/26 14:00:00 Writing Rescue DAG to other.dag.rescue001..."

- format: 2
  id: job.end-alone
  about: job
  means: A line gives an exit code or a signal, and nothing says which job it is about.
  when: {event: [job.exit-code, job.killed, job.end-reported, starter.job-exited], where: {job: {known: false}}}
  tests:
    holds:
      - files: {pasted.txt: "(1) Normal termination (return value 3)"}
    does_not:
      - files:
          fit.log: |
            005 (007.000.000) 2026-05-06 10:00:00 Job terminated.
                (1) Normal termination (return value 3)

- format: 2
  id: dag.has-failed-node
  about: pool
  means: The same log shows in full how a node failed.
  when: {fact: node-failure, within: 3650d, where: {file: $file}}
  tests:
    holds:
      - at: the following
        files:
          run.dag.dagman.out: |
            05/06/26 10:00:09 Node fit job proc (8.0.0) failed with status 3.
            05/06/26 14:00:00 ERROR: the following job(s) failed:
    does_not:
      - {at: the following, files: {run.dag.dagman.out: "05/06/26 14:00:00 ERROR: the following job(s) failed:"}}
