format: 2
id: win.missing-dll
title: A program lacks a DLL that it needs
headline: A program on {subject|the machine} lacks {library|a DLL that it needs}
explanation: >-
  Windows could not start a program, because a library file (DLL) that it needs {problem|is missing} on that machine.
  A job gets only the files that are sent with it, and not your PATH, so a program can work at your desk and fail in the pool.
  Most often it is the Visual C++ run-time library.
symptoms: [jobs-fail, wont-start, jobs-restart]
platform: windows
checked: source
manual: https://htcondor.readthedocs.io/en/latest/users-manual/file-transfer.html
tell_apart: >-
  Copy just the job's files into an empty folder on the execute machine, and start the program there by a double click.
  Windows then names the DLL that it lacks.
ask_for: [starter, joblog]

about: machine
blame: [worker, host]
evidence:
  - states: {event: win.status-dll-missing, where: {problem: is missing}}
    says: The program ended with Windows' status for a DLL that was not found, before it could do anything.
  - strong: {event: win.status-dll-missing, where: {problem: {not: is missing}}}
    says: The exit status is Windows' way to say that a DLL {problem}.
  - strong: win.dll-not-found
    says: Windows could not load {library|a library} for the program.
  - fair: program.not-loaded-on-old-windows
    says: The program ended with status 128, which on older Windows means that it could not be loaded.
  - fair: service.failed-unexplained
    says: The service did not start, as happens when a run-time library is missing.
  - weak: program.not-loaded-on-old-windows
    supports: true
    says: A missing DLL is the commonest reason for that.

produces: [daemon-stops, daemon-crashes, daemon-unreachable, helper-fails, starter-dies, library-missing, job-lost,
           job-ends-early, program-not-started]
explains: [startd.starter-exited, startd.starter-died, shadow.starter-lost]

fixes:
  - title: Install the Visual C++ run-time library
    steps:
      - >-
        If the DLL's name begins with vcruntime, msvcp or msvcr, install the Microsoft Visual C++ Redistributable of the
        year that the program was built with. A 32-bit program needs the x86 one, even on 64-bit Windows.
      - If the program is one of HTCondor's own, run HTCondor's installer again and choose Repair.
  - title: Send a job's DLLs along with it
    role: submit
    steps:
      - text: List the DLLs that the program needs. This tool comes with Visual Studio.
        command: dumpbin /dependents program.exe
      - text: Name those that are no part of Windows in the submit file.
        command: transfer_input_files = first.dll, second.dll
      - If they are installed on the execute machine, start the program from a batch file that adds their folder to PATH.

healed:
  says: The job ends with its usual return value, or the daemon stays up.
  seen:
    - {event: [job.exit-code, starter.job-exited], of: subject, machine: worker, same: cluster, where: {exit_code: 0}}
    - job.resubmitted
    - {is: subject.stays-up, where: {affected: $affected}}
  quiet: 24h

tests:
  fires:
    - name: a job's return value
      confidence: certain
      files: {pasted.txt: "(1) Normal termination (return value -1073741515)"}
    - name: a daemon cannot load
      headline: A program on desk7 lacks a DLL that it needs
      files:
        desk7/MasterLog: |
          03/02/24 10:00:01 The STARTD (pid 2204) exited with status -1073741701
          03/02/24 10:00:01 restarting C:\condor\bin\condor_startd.exe in 10 seconds
    - name: status 128 on an old Windows
      confidence: possible
      files:
        desk7/StarterLog: |
          03/02 10:00:00 ** $CondorPlatform: INTEL-WINNT50 $
          03/02 10:00:01 Process exited, pid=813, status=128
    - name: the installer cannot start the service
      rank: 2
      files: {pasted.txt: "Error 1920. Service 'Condor' (Condor) failed to start."}
    - name: the job is submitted again and succeeds
      ongoing: false
      files:
        fit.log: |
          001 (041.000.000) 2024-05-06 13:59:00 Job executing on host: <10.1.0.31:9618>
          ...
          005 (041.000.000) 2024-05-06 14:00:00 Job terminated.
              (1) Normal termination (return value -1073741515)
          ...
          000 (042.000.000) 2024-05-06 14:10:00 Job submitted from host: <10.1.0.4:9618>
          ...
          005 (042.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
    - name: only another program succeeds on that machine
      files:
        fit.log: |
          001 (041.000.000) 2024-05-06 13:59:00 Job executing on host: <10.1.0.31:9618>
          ...
          005 (041.000.000) 2024-05-06 14:00:00 Job terminated.
              (1) Normal termination (return value -1073741515)
          ...
        other.log: |
          001 (042.000.000) 2024-05-06 14:10:00 Job executing on host: <10.1.0.31:9618>
          ...
          005 (042.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
  near_misses:
    - name: the job crashes
      files: {pasted.txt: "(1) Normal termination (return value -1073741819)"}
    - name: status 128 on Linux
      files:
        node2/StarterLog.slot1: |
          03/02/24 10:00:00 (pid:812) ** $CondorPlatform: x86_64_AlmaLinux9 $
          03/02/24 10:00:01 (pid:812) Process exited, pid=813, status=128
