format: 2
id: config.filesystem-domain-mismatch
title: FILESYSTEM_DOMAIN does not fit the job's way to its files
headline: No machine shares a file system with {jobs|the job}
explanation: >-
  Machines with the same FILESYSTEM_DOMAIN promise that they see the same files at the same paths. A job that does not
  transfer its files runs only on such machines, and by default each machine is a domain of its own. If the promise is
  made but not true, the job starts and does not find its files.
symptoms: [jobs-idle, jobs-held]
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/users-manual/file-transfer.html
tell_apart: >-
  Run condor_config_val FILESYSTEM_DOMAIN on the submit and the execute machine, and look for should_transfer_files in
  the submit file.
ask_for: [submit, tool, config]

about: job
evidence:
  - strong: {is: job.fits-no-machine, where: {source: ads, condition: {contains: FileSystemDomain, not: {contains: HasFileTransfer}}}}
    says: "No machine is in the job's file system domain: {why}."
  - strong: [{is: job.condition-unmet, where: &shared {clause: {contains: FileSystemDomain, not: {contains: HasFileTransfer}}}},
             job.other-condition-met]
    says: No machine is in the job's file system domain, although machines meet its other conditions.
  - strong: [{event: analyze.count-below, where: {section: {contains: FileSystemDomain, not: {contains: HasFileTransfer}}}},
             job.other-condition-met]
    says: No machine shares the job's file system domain, although some meet its other conditions.
  - fair: {is: job.condition-unmet, where: *shared}
    says: The job insists on a shared file system, because it does not transfer its files.
  - strong:
      - &no-transfer {fact: submit-setting, where: {name: should_transfer_files, value: ["no", never, "false"]}}
      - job.never-matched
      - {setting: FILESYSTEM_DOMAIN, of: pool, where: {role: execute, value: {not: $config.FILESYSTEM_DOMAIN}},
         says: "{host} is in another domain, {value}."}
    unless: [{setting: FILESYSTEM_DOMAIN, of: pool, where: {role: execute, value: $config.FILESYSTEM_DOMAIN}}]
    says: The job does not transfer its files, so it needs a machine in {config.FILESYSTEM_DOMAIN|its own domain}.
  - fair: [*no-transfer, job.never-matched]
    says: The submit file turns file transfer off, and the job found no machine.
  - fair: {event: [hold.stream-failed, hold.iwd-failed], where: {text: {matches: "Error from.*No such file"}},
           unless: {text: {matches: 'execute[/\\]+(slot\w*[/\\]+)?dir_'}}}
    headline: The execute machine cannot see the files of {jobs|the job}
    says: The execute machine looked for the job's files at their path on the submit machine, and they are not there.
  - weak: {setting: FILESYSTEM_DOMAIN, of: pool, where: {role: execute, explicit: true}}
    supports: true
    says: "{host} has FILESYSTEM_DOMAIN = {value}."

produces: [setting-wrong, jobs-wait, needs-another-domain]

fixes:
  - title: Let HTCondor copy the job's files
    who: owner
    role: submit
    submit: {should_transfer_files: "YES", when_to_transfer_output: ON_EXIT}
    steps: ["List the files that the job reads in transfer_input_files, and submit it again."]
  - title: Give one domain only to machines that share their files
    role: all
    steps:
      - >-
        Choose one name for the machines that mount the same folders at the same paths. Every other machine gets its
        own name, $(FULL_HOSTNAME).
      - Afterwards, submit the jobs again. They keep the domain that they were submitted with.
    set: {FILESYSTEM_DOMAIN: "{ask|SHARED_NAME}"}
    choices: {FILESYSTEM_DOMAIN: ["{config.UID_DOMAIN}", $(FULL_HOSTNAME)]}
    restart: true

healed:
  says: A job that is submitted again starts and finds its files.
  seen: [job.finished, job.resubmitted]
  quiet: 24h

tests:
  fires:
    - name: the ads show another domain
      confidence: likely
      files:
        queue.ads: |
          ClusterId = 41
          ProcId = 0
          JobStatus = 1
          FileSystemDomain = "ap.example.org"
          Requirements = TARGET.FileSystemDomain == MY.FileSystemDomain
        slots.ads: |
          MyType = "Machine"
          Name = "slot1@wn1.example.org"
          FileSystemDomain = "wn1.example.org"
          OpSys = "WINDOWS"
          Requirements = true
    - name: one pasted line
      rank: 2
      files: {pasted.txt: "[4]           0  TARGET.FileSystemDomain == MY.FileSystemDomain"}
    - name: only the domain fails
      confidence: likely
      files:
        pasted.txt: |
          Step    Matched  Condition
          [0]          12  TARGET.Arch == "X86_64"
          [4]           0  TARGET.FileSystemDomain == MY.FileSystemDomain
    - name: the count is below a long condition
      files:
        pasted.txt: |
          1   ( TARGET.FileSystemDomain == "submit.example.org" )
                                                0                   REMOVE
          2   ( TARGET.Arch == "X86_64" )       12
    - name: the job then runs to its end
      headline: The execute machine cannot see the files of job 41.0
      rank: 2
      ongoing: false
      files:
        fit.log: |
          012 (041.000.000) 2024-05-06 14:00:00 Job was held.
              Error from slot1@node2: Failed to open '/home/mia/in.csv' as standard input: No such file or directory (errno 2)
          ...
          013 (041.000.000) 2024-05-06 14:10:00 Job was released.
          ...
          005 (041.000.000) 2024-05-06 14:20:00 Job terminated.
              (1) Normal termination (return value 0)
          ...
  near_misses:
    - name: the job may transfer its files
      files:
        pasted.txt: |
          Step    Matched  Condition
          [0]           0  TARGET.Arch == "ARM"
          [4]          12  (TARGET.FileSystemDomain == MY.FileSystemDomain) || TARGET.HasFileTransfer
    - name: one execute machine does share the file system
      confidence: possible
      files:
        desk4/fit.sub: |
          executable = fit
          should_transfer_files = NO
          queue
        desk4/condor_config.local: |
          DAEMON_LIST = MASTER, SCHEDD
          FILESYSTEM_DOMAIN = pool.test
        hub/NegotiatorLog: "05/06/24 14:00:00 Rejected 41.0 mia@pool.test <10.1.0.4:9618>: no match found"
        node2/condor_config.local: |
          DAEMON_LIST = MASTER, STARTD
          FILESYSTEM_DOMAIN = lab.test
        node3/condor_config.local: |
          DAEMON_LIST = MASTER, STARTD
          FILESYSTEM_DOMAIN = pool.test
