format: 2
id: config.edit-overridden
title: Another file overrides a setting
headline: A later file overrides {name|a setting} on {subject|this machine}
explanation: >-
  When a setting is made twice, the one that is read last wins. HTCondor reads condor_config, then every file of its
  configuration folder in alphabetical order, backups included, and then condor_config.local. A change in an earlier
  file has no effect. This may be what you intended.
symptoms: [odd-messages]
checked: source
manual: https://htcondor.readthedocs.io/en/latest/admin-manual/introduction-to-configuration.html
tell_apart: Run condor_config_val -v {name|NAME}. If it prints the value that you want, nothing is wrong.
ask_for: [config]

about: machine
evidence:
  - fair: {fact: config-problem, where: {kind: backup-file-read}}
    headline: HTCondor on {subject|this machine} reads the backup file {name}
    says: "{name} looks like a backup, but HTCondor reads it like any other file in that folder."
  - fair: setting.last-word-overridden
    says: "This value of {name} is not used: {detail}."
  - weak: {fact: config-problem, where: {kind: overridden}}
    says: "A later line replaces {name}: {detail}."

follows: [setting-wrong]

fixes:
  - title: Move the backup out of the folder
    from: {fact: config-problem, where: {kind: backup-file-read}, same: host}
    mend: true
    risk: Whatever only the backup sets is no longer set.
  - title: Make the overridden value take effect
    from:
      fact: config-problem
      same: host
      where: {kind: overridden, file: {matches: '(?i)(^|[/\\])(9\d|zz)[^/\\]*$|\.local$'}, detail: {not: {matches: '(?i)\.(bak|old|orig|save), line'}}}
    mend: true
    risk: Somebody may have overridden it on purpose.
  - title: Keep the setting in one place
    steps:
      - {text: See which file wins., command: "condor_config_val -v {name|NAME}"}
      - Put the value that you want there, and remove the other line. If a use line wins, put your line after it.
      - {use: restart}

healed:
  says: condor_config_val -v prints the value that you want, and names the file that you edited.
  seen: [subject.reread-without-override]
  quiet: 10m

tests:
  fires:
    - name: the local file beats the last drop-in
      headline: A later file overrides NUM_CPUS on node2
      confidence: possible
      files:
        node2/config.d/99-mine.conf: "NUM_CPUS = 8\n"
        node2/condor_config.local: "NUM_CPUS = 2\n"
    - name: a backup is read
      confidence: possible
      files:
        node2/condor_config: "RELEASE_DIR = /usr\nLOCAL_CONFIG_DIR = /etc/condor/config.d\n"
        node2/config.d/20-node.conf: "NUM_CPUS = 8\n"
        node2/config.d/20-node.conf.bak: "NUM_CPUS = 2\n"
  near_misses:
    - name: one machine overrides the site's value
      files:
        node2/config.d/10-site.conf: "NUM_CPUS = 8\n"
        node2/condor_config.local: "NUM_CPUS = 2\n"
    - name: a list that is extended
      files:
        node2/config.d/99-mine.conf: "STARTD_ATTRS = Rack\n"
        node2/condor_config.local: "STARTD_ATTRS = $(STARTD_ATTRS) Room\n"
