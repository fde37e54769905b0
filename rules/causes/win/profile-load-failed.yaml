format: 2
id: win.profile-load-failed
title: Windows cannot load the user profile for the job
headline: Windows on {subject|the execute machine} cannot load the user profile for the job
explanation: >-
  A profile is an account's own folders and its part of the registry. The starter could not load the one for
  {user|the job's account}, so the job did not start. Usually an earlier job left it damaged or still in use.
symptoms: [jobs-restart, jobs-held, jobs-idle]
platform: windows
checked: source
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/microsoft-windows.html#executing-jobs-with-the-user-s-profile-loaded
tell_apart: >-
  In Event Viewer on that machine, read the Application log's entries from "User Profile Service" at that time. Many folders
  such as condor-slot1.000 under C:\Users show that old profiles are not being removed.
ask_for: [starter]
debug:
  daemon: starter
  flags: D_FULLDEBUG
  why: The starter then logs each step of loading the profile, with Windows' error number.
  skip_if: {event: profile.step-failed}

about: machine
blame: [worker, host]
evidence:
  - states: profile.not-loaded
    says: The starter could not load the profile of {user|the job's account}.
  - fair: profile.step-failed
    unless: [{event: [profile.loaded, starter.job-running], of: process, after: 10m}]
    says: A step of loading the profile failed with error {win32}.

produces: [daemon-stops, starter-dies, job-lost]
explains: [starter.job-not-started, startd.starter-exited, job.remote-error, job.shadow-exception, shadow.starter-lost]

fixes:
  - title: Remove the slots' old profiles
    steps:
      - Restart Windows, so that nothing holds them, and stop HTCondor with "net stop condor".
      - text: Open System Properties, and under User Profiles choose Settings.
        command: SystemPropertiesAdvanced
      - Delete the profiles whose names begin with condor-slot or condor-reuse. Leave those of real users alone.
      - Check that drive C has free space, then run "net start condor".
  - title: Do without the profile, if the program does not need it
    role: submit
    steps: [Remove load_profile from the submit file and submit again.]

healed:
  says: A job that asks for a profile starts on that machine.
  seen: [{event: [profile.loaded, starter.job-running], of: subject}]
  quiet: 24h

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: Failed to load registry hives for condor-slot2}
    - name: an old release
      headline: Windows on desk7 cannot load the user profile for the job
      files: {desk7/StarterLog.slot1: "4/11 08:02:10 OsProc::StartJob(): Failed to load owner's profile."}
    - name: the profile then loads
      ongoing: false
      files:
        node2/StarterLog.slot1: |
          05/06/24 14:00:00 Failed to load registry hives for condor-slot1
          05/06/24 14:10:00 Loaded Registry hives for condor-slot1
  near_misses:
    - name: a fresh profile works
      files:
        desk7/StarterLog.slot1: |
          03/02/24 10:00:01 (pid:812) OwnerProfile::load: Failed to access 'C:\Users\condor-slot1'. (last-error = 2)
          03/02/24 10:00:03 (pid:812) Loaded Registry hives for condor-slot1
