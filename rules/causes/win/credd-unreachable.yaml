id: win.credd-unreachable
title: Machines cannot use the credd that keeps the passwords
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

evidence:
  - weight: strong
    when: {event: credd.unreachable, unless: {text: {matches: "CRED: |locate\\(credd\\)|local CredD"}}}
    says: The credd could not be found or contacted.
  - weight: fair
    when: {event: credd.unreachable, where: {text: {matches: "CRED: |locate\\(credd\\)|local CredD"}}}
    says: The command could not reach a credd.
  - weight: strong
    when: {event: credd.fetch-refused}
    says: The credd kept a password back, because the connection from {peer} was not authenticated and encrypted.
  - weight: strong
    when: {event: credd.command-misdirected}
    says: A request meant for the credd arrived at another daemon, so the credd's address leads to the wrong place.
  - weight: strong
    when: {event: sec.denied, where: {command: [81099, 81100]}}
    says: The credd refused a machine's request for a password.
  - weight: strong
    when:
      event: analyze.clause
      where: {matched: 0, clause: {contains: LocalCredd}}
      without:
        - {event: analyze.clause, where: {matched: 0, clause: {matches: "OpSys|Arch"}}}
        - {fact: host, where: {role: execute, config.CREDD_HOST: ""}}
    says: The job runs as its owner, and no machine advertises the credd that it asks for.
  - weight: fair
    when: {event: credd.not-advertised}
    says: The machine does not advertise LocalCredd, so jobs that run as their owner cannot match it.
  - weight: fair
    when: {event: analyze.count-below, where: {section: {contains: LocalCredd}}}
    says: No machine advertises the credd that the job needs.
  - weight: weak
    supports: true
    when: {event: credd.not-advertised}
    says: A machine advertises it only once its own test of the credd has passed.
  - weight: fair
    when: &no-password
      event: cred.not-found
      unless: {config.CREDD_HOST: ""}
      without: [{event: [cred.none-stored, logon.failed]}, {event: cred.not-in-store, where: {text: {contains: fetch}}}]
    says: No password was found for {user|the job's owner}. The message is the same when the credd cannot be asked.
  - weight: weak
    supports: true
    when: {<<: *no-password, unless: {daemon: [schedd, shadow]}}
    says: An execute machine has users' passwords only from the credd.
  - weight: fair
    when: {event: cred.store-failed, unless: {config.CREDD_HOST: ""}}
    says: condor_store_cred got no proper answer from the daemon that keeps the passwords.
  - weight: fair
    when:
      event: [connect.failed, connect.gave-up]
      where: {text: {matches: "(?i)credd|:9620\\b"}}
      unless: {platform: [linux, macos]}
    says: A connection to the credd failed.
  - weight: fair
    when:
      event: [auth.failed, auth.aborted, auth.password-failed]
      where: {text: {matches: "(?i)credd"}}
      unless: {platform: [linux, macos]}
    says: The machine could not prove itself to the credd.
  - weight: fair
    when: {event: [auth.failed, auth.aborted], where: {daemon: credd}, unless: {platform: [linux, macos]}}
    says: A machine or user failed to prove itself to the credd.
  - weight: fair
    when:
      event: config.command-unknown
      where: {daemon: master, command: {known: false}}
      unless: {platform: [linux, macos]}
    says: The master got a request that is not meant for it, as it does when CREDD_HOST leads to the master's port.
  - weight: against
    when: {event: cred.not-in-store, where: {text: {contains: Failed to fetch}}, unless: {user.user: condor_pool}, within: 1m}
    says: The credd was reached, and answered that it has no such password.

explains: [cred.not-found, cred.user-switch-failed, cred.store-failed, cred.submit-refused, cred.not-in-store,
           starter.job-not-started, job.remote-error, job.held]
leads_to: [win.credential-not-stored, job.requirements-unmatched, job.execute-node-lost, config.version-mismatch]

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
  seen: {event: [cred.valid, starter.job-running, job.executing]}

tests:
  fires:
    - name: the starter cannot contact it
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
  near_misses:
    - name: the machine has reached it
      files: {pasted.txt: 'slot1@desk7 LocalCredd = "hub.example.org"'}
    - name: it answers that it has no such password
      files:
        hub/CredLog: |
          03/02/24 10:00:01 Failed to fetch password for maria@LAB requested by condor_pool@lab at <192.0.2.17:50112>
