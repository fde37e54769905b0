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
  - strong:
      - output.variable-missing
      - output.of-a-troubled-job
      - &failed {fact: job-failure, need: optional, within: 3650d, where: {job: $job}, says: "Job {job} ended with {ending}."}
    headline: "{missing} is not set for {jobs|a job}, and its program needs it"
    says: The program needs the variable {missing}, which a job does not get by itself.
  - strong: [output.home-at-root, output.of-a-troubled-job, *failed]
    headline: HOME is not set for {jobs|a job}, and its program needs it
    says: The program tries to write where no home folder is, as happens when HOME is empty or names a folder that does not exist.
  - fair: {setting: STARTER_JOB_ENVIRONMENT, of: pool, where: {value: {matches: "PYTHON|PATH|PERL|_HOME"}}}
    supports: true
    says: "{host|The execute machine} gives every job {value}."
  - weak: {any: [{is: job.submit-line, where: {name: getenv, value: {not: "false"}}},
                 {is: job.submit-line, where: {name: environment, value: {matches: "PYTHON|PATH"}}}]}
    supports: true
    says: The submit file has {name} = {value}.

produces: [program-fails, program-lacks-something, job-ends-early]
explains: [job.exit-code]

fixes:
  - title: Give the job a home folder
    number: 2
    who: owner
    role: submit
    when: {where: {text: {matches: "(?i)home|/\\.|/nonexistent"}, event: [output.variable-missing, output.home-at-root]}}
    steps:
      - text: Start the program from a script, and set HOME there to the job's own folder, in which it may write.
        command: {linux: export HOME="$PWD", windows: set HOME=%CD%}
        shell: cmd
      - Submit the jobs that failed again.
  - title: Remove the variable that misleads the program
    role: execute
    when: {where: {event: {not: [output.variable-missing, output.home-at-root]}}}
    steps:
      - {text: See what the machine adds to every job., command: condor_config_val -v STARTER_JOB_ENVIRONMENT}
      - Take out variables such as PYTHONHOME there, and run condor_reconfig.
      - Check "environment =" in the submit file too. "getenv = true" copies paths that may exist only on the submit machine.
  - title: Set up the environment in a wrapper script
    who: owner
    role: submit
    steps:
      - >-
        Write a short script that sets the variables that the program needs, clears the others, and calls the program by
        its full path. Name that script in "executable =".

healed:
  says: The job ends with return value 0 and an empty error file.
  seen: [job.finished, job.resubmitted, {fact: job-redone}]
  quiet: 24h

tests:
  fires:
    - name: the machine sets PYTHONHOME
      confidence: likely
      files:
        pasted.txt: "ImportError: No module named site"
        node2/condor_config.local: STARTER_JOB_ENVIRONMENT = "PYTHONHOME=/opt/old"
    - name: no HOME
      confidence: likely
      headline: HOME is not set for a job, and its program needs it
      files: {pasted.txt: "KeyError: 'HOME'"}
    - {name: a hidden folder in /, files: {fit.err: "mkdir: cannot create directory '/.cache': Permission denied"}}
    - name: the job is submitted again and succeeds
      ongoing: false
      files:
        fit.41.0.err: "KeyError: 'HOME'"
        fit.log: |
          005 (041.000.000) 2024-05-06 14:00:00 Job terminated.
              (1) Normal termination (return value 1)
          ...
          000 (042.000.000) 2024-05-06 14:10:00 Job submitted from host: <10.1.0.4:9618>
          ...
          005 (042.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
  near_misses:
    - {name: typed at a prompt, files: {pasted.txt: "ann@ap1:~$ mkdir /.x\nmkdir: cannot create directory '/.x': Permission denied"}}
    - {name: a daemon's helper, files: {wn1/StartLog: "05/06/26 10:00:00 KeyError: 'HOME'"}}
    - name: HTCondor's own program lacks a library
      files: {pasted.txt: "condor_master: error while loading shared libraries: libssl.so.3: cannot open shared object file"}
