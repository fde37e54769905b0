format: 2
id: win.kbdd-failed
title: Keyboard and mouse activity is not detected
headline: HTCondor on {subject|this machine} does not notice the keyboard and mouse
explanation: >-
  A service cannot see the keyboard or mouse. A small program, the kbdd, runs in each user's session and reports activity to
  the startd. Its reports do not arrive, so the machine seems idle, and jobs start or go on while someone is working at it.
symptoms: [slow, odd-messages]
checked: source
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/microsoft-windows.html#the-condor-kbdd-on-windows-platforms
tell_apart: >-
  Type on that machine for a minute, then run "condor_status -af Name KeyboardIdle". If its number of seconds keeps
  growing, activity is not detected. Task Manager should show a condor_kbdd.exe under the user who is logged on.
ask_for: [kbdd, startd, config]

about: machine
evidence:
  - strong: {event: kbdd.startd-unreachable, at_least: 3, lasting: 5m}
    says: For minutes on end, the kbdd could not report activity to the startd.
  - strong: {event: sec.denied, where: {command: 427}}
    says: The startd refused the kbdd's report of activity.
  - strong:
      any:
        - {event: master.child-exited, where: {subsystem: KBDD, status: {not: [0, 44]}}}
        - {event: master.child-died, where: {subsystem: KBDD}}
        - {event: win.status-heap-corrupt, where: {text: {contains: kbdd}}}
      unless: {platform: [linux, macos]}
    says: The kbdd died.
  - fair: {event: kbdd.startd-unreachable, unless: {host.state.startd: [stopped, crashed, not-started]}}
    unless: [machine.restarted]
    says: The kbdd saw activity and could not tell the startd.
  - fair: kbdd.autostart-failed
    says: The kbdd could not arrange to be started when someone logs on.
  - fair: {event: kbdd.input-unreadable, unless: {win32: 5}}
    says: Windows would not tell the kbdd about the keyboard or mouse (error {win32}).
  - weak: {event: kbdd.input-unreadable, where: {win32: 5}}
    says: The kbdd was denied access to the desktop. That is normal only while the screen is locked.
  - weak: {setting: DAEMON_LIST,
           where: {platform: windows, role: execute, explicit: true, config.START: {contains: KeyboardIdle}},
           unless: {value: {contains: KBDD}}}
    supports: true
    says: The START policy depends on the keyboard, but DAEMON_LIST has no KBDD.

produces: [daemon-stops, daemon-crashes, lists-do-not-fit]
explains: [kbdd.input-unreadable]

fixes:
  - title: Upgrade to HTCondor 8.2.4 or later
    when: {version: "< 8.2.4", platform: windows}
    steps:
      - Before 8.2.4 the kbdd can crash with 0xC0000374, and before 7.6.1 it loses the startd when that restarts.
  - title: Have the kbdd start, and let it reach the startd
    steps:
      - {text: Let condor_kbdd.exe through the firewall., platform: windows}
      - >-
        If the StartLog shows PERMISSION DENIED for command 427, add the user that the line names to the ALLOW setting of
        its level. If it names none, add the pool's network, such as 10.1.0.0/24.
      - Add the setting below unless DAEMON_LIST already has KBDD. Afterwards log off and on again.
    set: {DAEMON_LIST: "$(DAEMON_LIST), KBDD"}

healed:
  says: KeyboardIdle in condor_status falls to a few seconds while someone types.
  quiet: 1h

tests:
  fires:
    - name: one pasted line
      confidence: possible
      files: {pasted.txt: "Can't send X_EVENT_NOTIFICATION command to startd at: <192.0.2.17:9618>, aborting"}
    - name: the kbdd crashes
      headline: HTCondor on desk7 does not notice the keyboard and mouse
      files: {desk7/MasterLog: "09/02/14 10:00:01 The KBDD (pid 2204) exited with status -1073740940"}
  near_misses:
    - name: the startd is just starting
      files:
        desk7/KbdLog: "03/02/24 10:00:01 Can't locate startd, aborting (no address)"
        desk7/StartLog: "03/02/24 10:00:04 ** condor_startd.exe (CONDOR_STARTD) STARTING UP"
    - name: the screen is locked
      files: {desk7/KbdLog: "03/02/24 10:00:01 GetCursorInfo() failed (err=5)"}
    - name: the startd was still starting
      files:
        node2/KbdLog: |
          05/06/24 14:00:00 ** condor_kbdd (CONDOR_KBDD) STARTING UP
          05/06/24 14:00:00 Can't locate startd, aborting (Can't find address for startd node2)
