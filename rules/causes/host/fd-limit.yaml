format: 2
id: host.fd-limit
title: A daemon has too many files and connections open
headline: A daemon on {subject|the machine} has too many files and connections open
explanation: >-
  Every open file and connection uses one file descriptor, and a process may have only so many. A daemon reached its
  limit, so it cannot start jobs, accept connections or even open its log.
symptoms: [jobs-idle, commands-fail, wont-start, machines-missing, submit-fails, slow]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/configuration/global.html
tell_apart: On Linux, compare "open files" in /proc/PID/limits with the number of entries in /proc/PID/fd.
ask_for: [schedd, collector, config]

about: machine
evidence:
  - states: {any: [host.no-descriptors, {event: [file.failed, file.error-number], where: {errno: [23, 24]}}]}
    says: A daemon on {host|the machine} was refused another file or connection, as it has too many open.
  - strong: host.descriptors-low
    says: A daemon on {host|the machine} is so near its limit that it turns connections away.
  - fair: host.descriptor-refused
    says: It could not make a new pipe or accept a connection.
  - weak: {setting: "*MAX_FILE_DESCRIPTORS", where: {value: {max: 1024}}}
    supports: true
    says: "{name} allows only {value}."

produces: [daemon-stops, daemon-crashes, daemon-stalls, daemon-unreachable, launch-fails, helper-fails, own-files-fail,
           descriptors-run-out, updates-fail, secrets-unusable, jobs-wait, job-files-fail]
follows: [release-misbehaves]
explains: [host.descriptor-refused, file.folder-unreadable, file.log-not-opened, file.logging-failed, connect.failed]

fixes:
  - title: Raise the limit
    when: {platform: linux, version: ">= 7.8"}
    steps:
      - {text: 'Remove any lower limit for one daemon, such as SCHEDD_MAX_FILE_DESCRIPTORS.', command: condor_config_val -dump FILE_DESCRIPTORS}
      - The setting works only if HTCondor is started as root. Otherwise raise "ulimit -n" before starting it.
    set: {MAX_FILE_DESCRIPTORS: 32768}
  - title: Raise the limit of the account that starts HTCondor
    when: {platform: linux}
    steps:
      - >-
        Put "ulimit -n 32768" into the script that starts condor_master, or LimitNOFILE=32768 into its systemd unit.
        Then restart HTCondor.
  - title: Run fewer jobs at once from this machine
    role: submit
    set: {MAX_JOBS_RUNNING: 200}
    risk: Jobs beyond that number wait even if machines are free.

healed:
  says: No daemon logs "Too many open files" for an hour under the usual load.
  quiet: 1h

tests:
  fires:
    - name: one pasted line
      confidence: certain
      files: {pasted.txt: "**** PANIC -- OUT OF FILE DESCRIPTORS at line 220 in reli_sock.cpp"}
    - name: near the limit
      headline: A daemon on hub has too many files and connections open
      confidence: likely
      files:
        hub/CollectorLog: >-
          05/06/24 10:00:00 file descriptor safety level exceeded:  limit 820,  registered socket count 821,  fd 830
  near_misses:
    - name: the limit is only announced
      files: {SchedLog: 05/06/24 10:00:00 Setting maximum file descriptors to 4096.}
