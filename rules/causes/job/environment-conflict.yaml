format: 2
id: job.environment-conflict
title: The job's environment breaks its program
headline: The program of {jobs|a job} fails because of its environment variables
explanation: >-
  A job does not get the variables of a login shell. It gets those from its submit file and from the execute machine's
  STARTER_JOB_ENVIRONMENT. A program that works by hand fails when one that it needs is missing, such as PATH, or points
  to the wrong place, such as PYTHONHOME.
symptoms: [jobs-fail, jobs-held]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/env-of-job.html
tell_apart: Run a job that only prints its variables ("env" on Linux, "set" on Windows), and compare with your own shell.
ask_for: [submit, config, starter]

about: job
evidence:
  - strong: {event: output.python-astray, unless: {daemon: [master, startd, schedd]}}
    says: Python could not find its own library, as happens when PYTHONHOME or PYTHONPATH is for another installation.
  - fair: {event: output.environment-lacks, unless: {text: {matches: "condor_([^e]|e[^x])|libcondor|libclassad"}}}
    headline: The program of {jobs|a job} cannot find {missing|something that it needs}
    says: The program did not find {missing}.
  - fair: {event: [job.exit-code, shadow.job-terminated], where: {exit_code: [127, 9009]}}
    headline: "{jobs|A job} ended because a command or library was not found"
    says: The job ended with code {exit_code}, by which a script says that a command or library was not found.
  - fair: {setting: STARTER_JOB_ENVIRONMENT, of: pool, where: {value: {matches: "PYTHON|PATH|PERL|_HOME"}}}
    supports: true
    says: "{host|The execute machine} gives every job {value}."
  - weak: {any: [{is: job.submit-line, where: {name: getenv, value: {not: "false"}}},
                 {is: job.submit-line, where: {name: environment, value: {matches: "PYTHON|PATH"}}}]}
    supports: true
    says: The submit file has {name} = {value}.

produces: [job-ends-early]
explains: [job.exit-code]

fixes:
  - title: Remove the variable that misleads the program
    role: execute
    steps:
      - {text: See what the machine adds to every job., command: condor_config_val -v STARTER_JOB_ENVIRONMENT}
      - Take out variables such as PYTHONHOME there, and run condor_reconfig.
      - Check "environment =" in the submit file too. "getenv = true" copies paths that may exist only on the submit machine.
  - title: Set up the environment in a wrapper script
    role: submit
    steps:
      - >-
        Write a short script that sets the variables that the program needs, clears the others, and calls the program by
        its full path. Name that script in "executable =".

healed:
  says: The job ends with return value 0 and an empty error file.
  seen: [job.finished, job.resubmitted]
  quiet: 24h

tests:
  fires:
    - name: the machine sets PYTHONHOME
      confidence: likely
      files:
        pasted.txt: "ImportError: No module named site"
        node2/condor_config.local: STARTER_JOB_ENVIRONMENT = "PYTHONHOME=/opt/old"
    - {name: no PATH, rank: 2, confidence: possible, files: {pasted.txt: "go.sh: line 3: Rscript: command not found"}}
    - name: a module is missing where the job runs
      rank: 2
      confidence: possible
      files: {pasted.txt: "ModuleNotFoundError: No module named 'scipy'"}
    - name: the job is submitted again and succeeds
      rank: 2
      headline: Job 41.0 ended because a command or library was not found
      ongoing: false
      files:
        fit.log: |
          005 (041.000.000) 2024-05-06 14:00:00 Job terminated.
              (1) Normal termination (return value 127)
          ...
          000 (042.000.000) 2024-05-06 14:10:00 Job submitted from host: <10.1.0.4:9618>
          ...
          005 (042.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
  near_misses:
    - name: HTCondor's own program lacks a library
      files: {pasted.txt: "condor_master: error while loading shared libraries: libssl.so.3: cannot open shared object file"}
