format: 2
id: job.software-missing
title: Software that the job needs is not on the machine
headline: "{jobs|A job} did not find the {what} {missing}"
explanation: >-
  The job starts, but {missing|a command or library that it needs} is not found where it runs. A job has only the files
  that are sent with it and what is installed on the execute machine, and it does not get your PATH. {pattern|}
symptoms: [jobs-fail, jobs-held]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/env-of-job.html
tell_apart: >-
  Look on the execute machine whether it is installed. If it is, the job lacks only the path to it, so give the full path.
ask_for: [job-error, submit]

about: job
blame: worker
per: missing
evidence:
  - states:
      - job.failed-for-good
      - &lacks
        event: output.software-missing
        of: pool
        within: 3650d
        where: {file: $error_file, near_end: true}
        unless: &another-fault {text: {matches: '\\r|\^M|named ''?(encodings|site)\b'}}
        gives: [missing, what]
        says: Its error file says that the {what} {missing} was not found.
    says: &ended Job {job} ended with {ending} on {worker}.
  - strong:
      - {is: job.failed-for-good, where: {exit_code: [127, 9009]}}
      - {<<: *lacks, where: {file: $error_file, near_end: false}}
    says: *ended
  - strong:
      - {is: job.failed-for-good, where: {exit_code: 127}}
      - {<<: *lacks, event: output.path-missing, gives: missing, says: "Its error file says that {missing} is not there."}
    headline: "{jobs|A job} did not find the program {missing}"
    says: *ended
  - strong: {is: job.failed-for-good, where: {exit_code: [127, 9009], error_file: {known: false}, share: {min: 0.1001}}}
    headline: "{jobs|A job} did not find a command or library ({ending})"
    says: "Job {job} ended with {ending}. {meaning}"
  - fair: [job.failed-for-good, {<<: *lacks, where: {file: $error_file, near_end: false}}]
    says: *ended
  - strong: [{event: output.software-missing, unless: *another-fault}, output.of-a-troubled-job, {need: unless, where: {job_state: failed}}]
    says: The program did not find the {what} {missing}.
  - fair:
      - {event: output.path-missing, where: {missing: {matches: "/s?bin/|^/cvmfs/"}}}
      - output.of-a-troubled-job
    headline: "{jobs|A job} did not find the program {missing}"
    says: A script calls {missing}, which is not there.
  - fair: {is: job.end-alone, where: {exit_code: [127, 9009]}}
    headline: A job did not find a command or library (exit code {exit_code})
    says: The job ended with code {exit_code}, by which a script says that a command or library was not found.
  - weak: {event: output.software-missing, where: {job_state: completed}, unless: *another-fault}
    says: The program did not find the {what} {missing}, although the job ended with exit code 0. Check its results.

produces: [program-fails, program-lacks-something, job-ends-early]
follows: [program-not-started]
explains: [output.software-missing]

fixes:
  - title: Send the library with the job
    who: owner
    role: submit
    when: {where: {what: library, missing: {not: {matches: "^(GLIBC|CXXABI)"}}}}
    steps:
      - {text: Find the library on a machine where the program works., command: "ldd {ask|PROGRAM}", platform: linux}
      - Add {missing} to transfer_input_files in the submit file.
      - text: Let the program look in the job's folder. If the submit file has an "environment" line, add to that.
        command: environment = "LD_LIBRARY_PATH=."
        platform: linux
      - Submit the jobs that failed again.
  - title: Build the program for the oldest system in the pool
    who: owner
    role: submit
    when: {where: {missing: {matches: "^(GLIBC|CXXABI)"}}}
    steps:
      - >-
        The program was built on a newer Linux than {worker|the execute machine} has. Build it on the older one, link it
        with -static, or run it in a container. Do not replace the system's own C library.
  - title: Bring the software with the job
    who: owner
    role: submit
    steps:
      - >-
        If it is installed on the execute machine, call it by its full path in the job's script, or set up its
        environment there first. Commands such as "module" and "conda" exist only after their set-up file has been read.
      - >-
        If it is not, add it to transfer_input_files, packed if need be, or run the job in a container that has it. Then
        submit the jobs that failed again.
  - title: Install it on the machines that lack it
    steps:
      - Install {missing|the software} for all users, in the same place as on the machines where the job works.

healed:
  says: The job is submitted again, and ends with exit code 0.
  seen: [{fact: job-redone}, job.finished]
  quiet: 24h

tests:
  fires:
    - name: a library, on one machine
      confidence: certain
      headline: Job 7.0 did not find the library libgsl.so.25
      hosts: [wn1.example.org]
      files:
        fit.7.0.err: "./fit: error while loading shared libraries: libgsl.so.25: cannot open shared object file"
        fit.log: &exits-127 |
          001 (007.000.000) 2026-05-06 10:00:00 Job executing on host: <192.0.2.7:9618?alias=wn1.example.org>
          ...
          005 (007.000.000) 2026-05-06 10:00:01 Job terminated.
              (1) Normal termination (return value 127)
    - name: a program's path
      headline: Job 7.0 did not find the program /opt/solve
      files: {fit.log: *exits-127, fit.err: "fit.sh: line 3: /opt/solve: No such file or directory"}
    - name: a command, and more output after it
      confidence: likely
      files: {fit.log: *exits-127, fit.err: &early "fit.sh: line 3: gmx: command not found\na\nb\nc\nd\ne\n"}
    - {name: the exit code alone, confidence: likely, files: {fit.log: *exits-127}}
    - {name: that line alone, rank: 2, confidence: possible, files: {pasted.txt: "(1) Normal termination (return value 9009)"}}
    - {name: a module, confidence: likely, files: {pasted.txt: "ModuleNotFoundError: No module named 'scipy'"}}
    - name: it failed much later, with another code
      confidence: possible
      rank: 2
      files:
        fit.err: *early
        fit.log: &exits-1 |
          005 (007.000.000) 2026-05-06 10:00:01 Job terminated.
              (1) Normal termination (return value 1)
    - {name: a program's path alone, confidence: possible, files: {fit.err: "fit.sh: line 3: /opt/r/bin/R: No such file or directory"}}
    - name: the job is submitted again and succeeds
      ongoing: false
      files:
        fit.log: |
          005 (007.000.000) 2026-05-06 10:00:00 Job terminated.
              (1) Normal termination (return value 127)
          ...
          000 (008.000.000) 2026-05-06 10:10:00 Job submitted from host: <192.0.2.5:9618>
          ...
          005 (008.000.000) 2026-05-06 10:20:00 Job terminated.
              (1) Normal termination (return value 0)
  near_misses:
    - {name: typed at a prompt, files: {pasted.txt: "ann@ap1:~$ bash fit.sh\nfit.sh: line 3: /opt/r/bin/R: No such file or directory"}}
    - name: a data file is missing
      files: {fit.log: *exits-1, fit.err: "fit.sh: line 3: in.dat: No such file or directory"}
    - name: Windows line ends
      files: {fit.log: *exits-127, fit.err: "/usr/bin/env: 'python3\\r': No such file or directory"}
    - name: it failed on something else, long after
      files: {fit.log: *exits-1, fit.err: *early}
      confidence: possible
    - {name: Python lacks its own library, files: {pasted.txt: "ModuleNotFoundError: No module named 'encodings'"}}
    - name: the job ended well
      files:
        fit.err: "fit.sh: line 3: module: command not found"
        fit.log: |
          005 (007.000.000) 2026-05-06 10:00:01 Job terminated.
              (1) Normal termination (return value 0)
