format: 2
id: win.credd-unreachable
title: Machines cannot use the credd that keeps the passwords
headline: "{subject|A machine} cannot use the credd that keeps the passwords"
explanation: >-
  Jobs that run as their owner need the user's password from the credd. A machine gets it only if the credd runs, is found
  under the name in CREDD_HOST, and accepts the machine's pool password. One of these fails, so passwords cannot be stored
  or fetched, and such jobs stay idle or go on hold.
symptoms: [jobs-idle, jobs-held, commands-fail, submit-fails]
platform: windows
checked: real-logs
manual: https://htcondor.readthedocs.io/en/latest/platform-specific/microsoft-windows.html#using-a-pool-password-on-windows
tell_apart: >-
  Run "condor_status -any" and look for a CredD line; without one, the credd is not running or not advertised. Then run
  "condor_status -af Name LocalCredd". A machine that shows "undefined" has not reached it, and the CredLog says why.
ask_for: [credd, config, startd]
debug: {daemon: startd, flags: D_SECURITY, why: The startd tests the credd every five minutes and then logs how that fails.}

about: machine
evidence:
  - strong: {is: job.fits-no-machine, where: {source: ads, condition: {contains: LocalCredd}}}
    says: "The job runs as its owner, and no machine advertises the credd that it asks for: {why}."
  - strong: {event: credd.unreachable, unless: {text: {matches: &by-tool "CRED: |locate\\(credd\\)|local CredD"}}}
    says: The credd could not be found or contacted.
  - strong: credd.fetch-refused
    blame: [callee, host]
    says: The credd kept a password back, because the connection from {peer} was not authenticated and encrypted.
  - strong: credd.command-misdirected
    says: A request meant for the credd arrived at another daemon, so the credd's address leads to the wrong place.
  - strong: {event: sec.denied, where: {command: [81099, 81100]}}
    says: The credd refused a machine's request for a password.
  - strong: {is: job.condition-unmet, where: {clause: {contains: LocalCredd}}}
    unless: [{is: job.condition-unmet, of: job, where: {clause: {matches: "OpSys|Arch"}}}]
    says: The job runs as its owner, and no machine advertises the credd that it asks for.
  - fair: {event: credd.unreachable, where: {text: {matches: *by-tool}}}
    says: The command could not reach a credd.
  - fair: credd.not-advertised
    says: The machine does not advertise LocalCredd, so jobs that run as their owner cannot match it.
  - fair: {event: analyze.count-below, where: {section: {contains: LocalCredd}}}
    says: No machine advertises the credd that the job needs.
  - fair: password.not-found-unexplained
    says: No password was found for {user|the job's owner}. The message is the same when the credd cannot be asked.
  - fair: {event: cred.store-failed, unless: {config.CREDD_HOST: ""}}
    says: condor_store_cred got no proper answer from the daemon that keeps the passwords.
  - fair: {event: [connect.failed, connect.gave-up], unless: &unix {platform: [linux, macos]},
           where: {peer: {matches: "(?i)credd|:9620\\b"}}}
    says: A connection to the credd failed.
  - fair: {event: [auth.failed, auth.aborted, auth.password-failed], where: {text: {matches: "(?i)credd"}}, unless: *unix}
    says: The machine could not prove itself to the credd.
  - fair: {event: [auth.failed, auth.aborted], where: {daemon: credd}, unless: *unix}
    says: A machine or user failed to prove itself to the credd.
  - fair: {event: config.command-unknown, where: {daemon: master, command: {known: false}}, unless: *unix}
    says: The master got a request that is not meant for it, as it does when CREDD_HOST leads to the master's port.
  - weak: credd.not-advertised
    supports: true
    says: A machine advertises it only once its own test of the credd has passed.
  - weak: {is: password.not-found-unexplained, unless: {daemon: [schedd, shadow]}}
    supports: true
    says: An execute machine has users' passwords only from the credd.
  - against: {event: cred.not-in-store, of: pool, within: 1m, where: {text: {contains: Failed to fetch}},
              unless: {user.user: condor_pool}}
    says: The credd was reached, and answered that it has no such password.

produces: [password-unusable, needs-credd, credd-misses, jobs-wait, job-lost]
follows: [pool-password-fails]
explains: [cred.not-found, cred.user-switch-failed, cred.store-failed, cred.submit-refused, cred.not-in-store,
           starter.job-not-started, job.remote-error, job.held]

fixes:
  - title: Let the credd accept the name that the pool password now gives
    number: 4
    from:
      setting: CREDD.ALLOW_DAEMON
      same: host
      where: {version: ">= 23.9", value: {contains: condor_pool@, not: {matches: '(?i)condor(_pool)?@(password|\*)'}}}
    role: central-manager
    steps: ["Between machines of HTCondor 23.9 or later, the pool password gives the name condor@password."]
    set: {CREDD.ALLOW_DAEMON: "$(CREDD.ALLOW_DAEMON), condor@password"}
  - title: Check that the credd runs, under one name everywhere
    role: all
    steps:
      - text: This must print the same text on the credd's machine, the submit machines and the execute machines.
        command: condor_config_val CREDD_HOST
      - text: This must list a CredD. If not, add CREDD to DAEMON_LIST on its machine and restart HTCondor there.
        command: condor_status -any
  - title: Store the same pool password on every machine
    role: all
    steps:
      - Machines prove themselves to the credd with it. Begin on the credd's machine.
      - {use: store-pool-password}
      - Check that SEC_CLIENT_AUTHENTICATION_METHODS includes PASSWORD.
      - text: On the credd's machine, this list must admit the names that the pool password gives.
        command: CREDD.ALLOW_DAEMON = condor_pool@$(UID_DOMAIN), condor@password
        version: ">= 23.9"
        older: CREDD.ALLOW_DAEMON = condor_pool@$(UID_DOMAIN)
      - {text: Have every machine test the credd again., command: condor_reconfig -all}
  - title: Give the credd a port of its own
    when: {version: ">= 8.5.1"}
    role: central-manager
    steps:
      - >-
        Do this on the credd's machine if its requests show up in another daemon's log as "UNREGISTERED COMMAND". Let the
        pool's machines through the firewall to TCP port 9620, and add ":9620" to CREDD_HOST on every machine.
    set: {CREDD.USE_SHARED_PORT: "False", CREDD_ARGS: -p 9620 -f}
  - title: Reconfigure execute machines that started before the credd
    when: {version: "< 7.2.1"}
    role: central-manager
    steps:
      - {text: These releases test the credd only at start and on a reconfiguration., command: condor_reconfig -all}

healed:
  says: '"condor_status -af Name LocalCredd" shows the credd for every slot, and a job with run_as_owner starts.'
  seen: [cred.valid, {is: machine.runs-a-job, of: subject}]
  quiet: 24h

tests:
  fires:
    - name: the ads show that no machine has the credd
      confidence: likely
      files:
        queue.ads: |
          ClusterId = 41
          ProcId = 0
          JobStatus = 1
          Requirements = TARGET.LocalCredd =?= "cm.example.org:9620"
        slots.ads: |
          MyType = "Machine"
          Name = "slot1@wn1.example.org"
          FileSystemDomain = "wn1.example.org"
          OpSys = "WINDOWS"
          Requirements = true
    - name: the starter cannot contact it
      headline: desk7 cannot use the credd that keeps the passwords
      confidence: likely
      files:
        desk7/StarterLog.slot1: |
          03/02/24 10:00:01 (pid:812) Failed to contact credd hub.example.org: timed out
          03/02/24 10:00:01 (pid:812) ERROR: Could not locate valid credential for user 'maria@LAB'
    - name: no machine advertises it
      confidence: possible
      files: {pasted.txt: "LocalCredd = undefined"}
    - name: the analysis finds no machine with it
      confidence: likely
      files:
        pasted.txt: |
          [0]           8  TARGET.OpSys == "WINDOWS"
          [7]           0  TARGET.LocalCredd is "hub.example.org"
    - name: the request lands on the master
      files:
        hub/MasterLog: "03/02/24 10:00:01 Received TCP command (479) (UNREGISTERED COMMAND!) from maria@lab <192.0.2.9:50112>"
    - name: the credd refuses a machine
      rank: 2
      files:
        hub/CredLog: |
          03/02/24 10:00:01 PERMISSION DENIED to condor_pool@lab from host 192.0.2.17 for command 81100 (CREDD_NOP)
    - name: the count is below a long condition
      rank: 2
      files:
        pasted.txt: |
          1   ( TARGET.HasWindowsRunAsOwner && ( TARGET.LocalCredd is "hub:9620" ) )
                                                0                   REMOVE
          2   ( TARGET.Arch == "X86_64" )       12
    - name: the machine then runs a job
      ongoing: false
      files:
        node2/StarterLog.slot1: |
          05/06/24 14:00:00 Failed to contact credd hub: connection refused
          05/06/24 14:10:00 Create_Process succeeded, pid=5124
  near_misses:
    - name: the machine has reached it
      files: {pasted.txt: 'slot1@desk7 LocalCredd = "hub.example.org"'}
    - name: it answers that it has no such password
      files:
        hub/CredLog: |
          03/02/24 10:00:01 Failed to fetch password for maria@LAB requested by condor_pool@lab at <192.0.2.17:50112>
    - name: the pool has no Windows machine at all
      confidence: possible
      files:
        pasted.txt: |
          [0]           0  TARGET.OpSys == "WINDOWS"
          [1]          12  TARGET.Disk >= RequestDisk
          [3]           0  TARGET.LocalCredd is "hub"
    - name: the execute machine has no credd to ask
      confidence: possible
      files:
        pasted.txt: |
          [0]          12  TARGET.Arch == "X86_64"
          [3]           0  TARGET.LocalCredd is "hub"
        node2/condor_config: "DAEMON_LIST = MASTER, STARTD"
    - name: the credd was reached, and has no such password
      files:
        desk4/pasted.txt: "Make sure your ALLOW_WRITE setting includes this host."
        hub/CredLog: "05/06/24 14:00:00 Failed to fetch password for mia@LAB requested by condor_pool@LAB at <10.1.0.31:9618>"
