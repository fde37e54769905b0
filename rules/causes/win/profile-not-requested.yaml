format: 2
id: win.profile-not-requested
title: The program needs a user profile, and the job has none
headline: The program of {jobs|a job} needs a user profile, and has none
explanation: >-
  A job runs under the slot's own account, without the folders and the part of the registry that a user gets at logon.
  Windows Script Host and many desktop programs keep their settings there and fail without them. The job must ask for a profile.
symptoms: [jobs-fail]
platform: windows
checked: source
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/microsoft-windows.html#executing-jobs-with-the-user-s-profile-loaded
tell_apart: Submit the job once with "load_profile = True". If it then works, this was the cause.
ask_for: [submit]

about: job
evidence:
  - strong: profile.needed
    says: The script host could not load the user's settings, which are part of a profile.
  - fair: profile.registry-refused
    says: The program could not open the user's part of the registry.
  - strong: [profile.no-user-name, {is: job.submit-line, where: {name: load_profile, value: "false"}, says: The submit file asks for no profile.}]
    says: The program found no user name, which comes with the profile.
  - fair: profile.no-user-name
    says: The program found no user name. On Windows that comes with the profile.
  - against: {is: job.submit-line, where: {name: load_profile, value: "true"}}
    says: The submit file already asks for a profile.

fixes:
  - title: Ask for a profile
    when: {version: ">= 7.1.3"}
    who: owner
    role: submit
    submit: {load_profile: true}
    steps: [Submit again. This does not combine with run_as_owner.]
    risk: Each job takes a little longer to start. The profile is new each time, so it holds none of your own settings.
  - title: Upgrade to a release that can load profiles
    when: {version: "< 7.1.3"}
    role: all
    steps: ['Install 7.2 or later, then add "load_profile = True" to the submit file.']

healed:
  says: The job ends with return value 0, and its output no longer has the error.
  seen: [job.finished, job.resubmitted]
  quiet: 24h

tests:
  fires:
    - name: a script
      confidence: likely
      files: {pasted.txt: "CScript Error: Loading your settings failed. (Access is denied. )"}
    - name: a program
      confidence: possible
      files: {pasted.txt: "Error: Access to the registry key 'HKEY_CURRENT_USER\\Software\\Solver' is denied."}
    - name: the job then runs to its end
      headline: The program of job 41.0 needs a user profile, and has none
      ongoing: false
      files:
        node2/StarterLog.slot1: |
          05/06/24 14:00:00 Starting a VANILLA universe job with ID: 41.0
          05/06/24 14:00:00 CScript Error: Loading your settings failed. (Access is denied. )
        fit.log: |
          005 (041.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
    - name: no user name, and no profile asked for
      confidence: likely
      files: {fit.sub: "load_profile = false\nqueue\n", pasted.txt: "OSError: No username set in the environment"}
  near_misses:
    - name: the machine's part of the registry
      files: {pasted.txt: "Error: Access to the registry key 'HKEY_LOCAL_MACHINE\\Software\\Solver' is denied."}
    - name: the job does ask for a profile
      confidence: possible
      files:
        pasted.txt: "CScript Error: Loading your settings failed. (Access is denied. )"
        fit.sub: |
          executable = fit.bat
          load_profile = true
          queue
