format: 2
id: job.program-crashed
title: The job's own program crashes
headline: "{jobs|A job} died with {ending|a signal}"
explanation: >-
  HTCondor started the job, and the program died with {ending|a signal or an exception}. {pattern|} That is nearly always
  a fault in the program, or input that it does not expect.
symptoms: [jobs-fail]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/troubleshooting.html
tell_apart: Run the same command by hand. If it crashes only on some machines, compare their processors and libraries.
ask_for: [job-error, submit]

about: job
per: batch
evidence:
  - states:
      - {is: job.failed-for-good, where: {share: &many {min: 0.1001}}}
      - &crash
        any:
          - {where: {signal: [4, 5, 6, 7, 8, 11]}}
          - {where: {exit_code: [132, 134, 135, 136, 139]}}
          - {where: {ending: {matches: "^Windows status 0x(C|8|E0)"}}, unless: {ending: {matches: "DLL|ENTRYPOINT|IMAGE_FORMAT|CONTROL_C"}}}
          - {event: output.crashed, of: pool, within: 3650d, where: {file: $error_file, near_end: true}, says: "The error file says: {how}."}
      - &last-words {fact: error-file, need: optional, of: pool, where: {file: $error_file}, says: The error file ends with this.}
    says: &died "Job {job} ended with {ending}. {meaning|}"
  - strong:
      - {is: job.failed-for-good, where: {share: *many}}
      - {any: [{where: {signal: {min: 1, not: [4, 5, 6, 7, 8, 9, 11]}}}, {where: {exit_code: [137, 143]}}]}
      - *last-words
    headline: &stopped "{jobs|A job} ended by {ending}"
    says: *died
  - fair: {is: job.failed-for-good, where: {share: *many, signal: 9}}
    headline: *stopped
    says: *died
  - fair: [{is: job.failed-for-good, where: {share: {max: 0.1}, failures: {min: 10}}}, {any: [*crash, {where: {signal: {known: true}}}]}]
    says: *died
  - strong:
      - job.end-alone
      - any:
          - {where: {signal: [4, 5, 6, 7, 8, 11]}}
          - {where: {signal.hex: &exception {matches: "^0x(C0000(005|006|008|01D|09.|0FD|374|409|417)|80000003|E06D7363)"}}}
    headline: A job's program died with signal {signal}
    says: Signal {signal} stands for a crash.
  - strong: [job.end-alone, {any: [{where: {exit_code: [132, 134, 135, 136, 139]}}, {where: {exit_code.hex: *exception}}]}]
    headline: A job's program crashed, with exit code {exit_code}
    says: Exit code {exit_code} stands for a crash.
  - fair: [{event: output.crashed, unless: {job_state: failed}}, output.of-a-troubled-job]
    headline: "A program of {jobs|a job} crashed: {how}"
    says: "The program crashed: {how}."
  - weak: [{is: job.failed-for-good, where: {share: {max: 0.1}}}, {any: [*crash, {where: {signal: {known: true}}}]}]
    says: "Job {job} ended with {ending}. {pattern|} A few failures among many successes say nothing against the pool."

produces: [program-fails, job-ends-early]
follows: [program-fails, memory-runs-out]
explains: [job.killed, output.crashed]

fixes:
  - title: Build the program for every processor in the pool
    who: owner
    role: submit
    when: {where: {ending: {matches: "SIGILL|code 132|ILLEGAL"}}}
    steps:
      - The program uses instructions that older processors lack. Compile it again without -march=native or /arch:AVX2.
      - text: Or ask for machines that have them, with a line such as this in the submit file.
        command: requirements = (TARGET.has_avx2 =?= true)
        version: ">= 8.8.17"
  - title: Find out what ends the program
    who: owner
    role: submit
    when: {where: {ending: {matches: "SIGKILL|SIGTERM|SIGXCPU|SIGXFSZ|code 1(37|43)"}}}
    steps:
      - >-
        This signal comes from outside the program, most often because memory ran out. Compare what the job used with
        request_memory, and ask for more if they are close.
      - If they are not, ask the admin whether {worker|the machine} limits processor time or file sizes, or has been restarted.
  - title: Find where the program crashes
    who: owner
    role: submit
    steps:
      - Read the end of {error_file|the job's error file}. Then run the same command by hand, with the same input.
      - {text: "Run it in a debugger, which shows the place.", command: "gdb -ex run -ex backtrace --args {ask|COMMAND}", platform: linux}
      - {text: "The Application log of the Event Viewer on {worker|the execute machine} names the DLL that crashed.", platform: windows}
      - >-
        If it works by hand, check that every file that it opens is in transfer_input_files. Many programs crash when
        one is missing.

healed:
  says: The job is submitted again, and ends with exit code 0.
  seen: [{fact: job-redone}]
  quiet: 24h

tests:
  fires:
    - name: a segmentation fault
      confidence: certain
      headline: Job 7.0 died with signal 11 (SIGSEGV)
      files:
        fit.log: |
          005 (007.000.000) 2026-05-06 10:00:00 Job terminated.
              (0) Abnormal termination (signal 11)
    - name: a Windows exception
      headline: Job 7.0 died with Windows status 0xC0000005 (STATUS_ACCESS_VIOLATION)
      files:
        fit.log: |
          005 (007.000.000) 05/06 10:00:00 Job terminated.
              (1) Normal termination (return value -1073741819)
    - name: a script passes the crash on
      confidence: certain
      files: {ap1/ShadowLog: "05/06/26 10:00:02 (7.0) (41): Job 7.0 terminated: exited with status 139"}
    - name: a script hides the code
      confidence: certain
      files:
        fit.err: "fit.sh: line 3:  4121 Segmentation fault      ./solve"
        fit.log: |
          005 (007.000.000) 2026-05-06 10:00:00 Job terminated.
              (1) Normal termination (return value 1)
    - name: a limit ends it
      confidence: likely
      files: {ap1/ShadowLog: "05/06/26 10:00:02 (7.0) (41): Job 7.0 terminated: killed by signal 24"}
    - name: it is killed
      confidence: possible
      rank: 2
      files: {ap1/ShadowLog: "05/06/26 10:00:02 (7.0) (41): Job 7.0 terminated: killed by signal 9"}
    - {name: a line alone, files: {pasted.txt: "(0) Abnormal termination (signal 11)"}}
    - {name: a Windows exception alone, files: {pasted.txt: "(1) Normal termination (return value -1073741819)"}}
    - {name: the error file alone, confidence: possible, files: {fit.err: Segmentation fault (core dumped)}}
    - name: the job is submitted again and succeeds
      ongoing: false
      files:
        fit.log: |
          005 (007.000.000) 2026-05-06 10:00:00 Job terminated.
              (0) Abnormal termination (signal 11)
          ...
          000 (008.000.000) 2026-05-06 10:10:00 Job submitted from host: <192.0.2.5:9618>
          ...
          005 (008.000.000) 2026-05-06 10:20:00 Job terminated.
              (1) Normal termination (return value 0)
  near_misses:
    - name: a DLL is missing
      files: {ap1/ShadowLog: "05/06/26 10:00:02 (7.0) (41): Job 7.0 terminated: exited with status -1073741515"}
    - {name: a line that says it was killed, files: {pasted.txt: "(0) Abnormal termination (signal 9)"}}
    - name: the starter stops an evicted job
      files:
        wn1/StarterLog.slot1: |
          05/06/26 10:00:00 (pid:80) Starting a VANILLA universe job with ID: 7.0
          05/06/26 10:09:00 (pid:80) Process exited, pid=81, signal=15
