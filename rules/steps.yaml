# Steps that many fixes share. A fix names them as `{use: restart}`; docs/rules.md explains the keys.
# A Windows command has to work as it stands in both cmd and PowerShell, so there is one command to a step.

restart:
  - platform: windows
    text: Stop HTCondor, as administrator. Jobs that run there may start over. If it was not running, go on.
    command: net stop condor
  - {platform: windows, text: Start it again., command: net start condor}
  - platform: linux
    text: Restart HTCondor. Jobs that run there may start over.
    command: sudo systemctl restart condor

start:
  - text: Start HTCondor, as administrator or root.
    command: {windows: net start condor, linux: sudo systemctl start condor}

stop:
  - text: Stop HTCondor, as administrator or root.
    command: {windows: net stop condor, linux: sudo systemctl stop condor}

reconfigure:
  - text: Tell HTCondor to read its configuration again.
    command: {windows: condor_reconfig, linux: sudo condor_reconfig}
  - platform: windows
    text: >-
      If that is refused, your account is not in ALLOW_ADMINISTRATOR, and "Run as administrator" does not change that.
      Restart the service instead, as administrator: "net stop condor", then "net start condor". Jobs that run there may
      start over.

release-job:
  - {text: Release the jobs that are held., command: "condor_release {jobs|JOB}"}

resume-dag:
  - text: The DAG has not stopped yet. It runs the nodes that do not depend on this one first, so wait until it has left the queue.
    where: {stopped: false}
  - text: >-
      Submit the same DAG file again, from the same folder. DAGMan reads the rescue file {rescue|by itself} and skips the
      nodes that are done. Do not add -f, which would run them all again.
    command: condor_submit_dag "{dag|FILE}"
    version: ">= 7.1.0"
    older: condor_submit_dag "{dag|FILE}.rescue"

check-adapter:
  - text: Check that the address is that of the adapter that leads to the rest of the pool.
    command: {windows: ipconfig /all, linux: ip addr}
  - {text: "If the address can change, give its fixed part and a *, such as 10.1.*.", version: ">= 7.5.6"}

# Only root and LocalSystem write the password themselves. Any other account asks the master.
store-pool-password:
  - platform: windows
    version: "< 23.2.0"
    text: >-
      HTCondor takes the pool password only from an account in ALLOW_CONFIG, which the installer leaves empty. Add these
      lines to the local configuration file, with the name of your Windows account in place of ACCOUNT. Then run
      condor_reconfig, or restart the service if that is refused.
    command: |-
      ALLOW_CONFIG = {ask|ACCOUNT}@*
      SEC_CONFIG_AUTHENTICATION = REQUIRED
      SEC_CONFIG_ENCRYPTION = REQUIRED
      SEC_CONFIG_INTEGRITY = REQUIRED
  - platform: windows
    version: ">= 23.2.0"
    text: >-
      Log on with an account that this list names. The installer puts in Administrator and the account that installed
      HTCondor. "Run as administrator" is not enough.
    command: condor_config_val ALLOW_ADMINISTRATOR
  - text: While HTCondor is running, run this and type the pool password. It must be the same on every machine.
    command: {windows: condor_store_cred -c add, linux: sudo condor_store_cred -c add}
  - {platform: windows, version: "< 23.2.0", text: "Take those lines out again, and run condor_reconfig."}

# For a fix on the central manager. The Windows installer's policy admits daemons as SYSTEM, not as condor.
make-token:
  - text: See under which names daemons are let in, and the pool's domain. A daemon's token must have one of these names.
    command: condor_config_val ALLOW_DAEMON TRUST_DOMAIN
  - where: {machine.config.ALLOW_DAEMON: &system {matches: '(?i)(^|[\s,])SYSTEM@'}}
    text: &make Make a token, as administrator or root. For a person, put their name before the @.
    command:
      windows: &as-system condor_token_create -identity SYSTEM@{machine.config.TRUST_DOMAIN|DOMAIN}
      linux: sudo condor_token_create -identity SYSTEM@{machine.config.TRUST_DOMAIN|DOMAIN}
  - where: {machine.config.ALLOW_DAEMON: {not: *system}}
    text: *make
    command:
      windows: condor_token_create -identity condor@{machine.config.TRUST_DOMAIN|DOMAIN}
      linux: &as-condor sudo condor_token_create -identity condor@{machine.config.TRUST_DOMAIN|DOMAIN}
  - where: {machine.config.ALLOW_DAEMON: {known: false}}
    text: *make
    command: {windows: *as-system, linux: *as-condor}
  - text: >-
      Save the output in a file on the machine that fails, in the folder that condor_config_val
      SEC_TOKEN_SYSTEM_DIRECTORY names there. A person's token goes into .condor/tokens.d in their home folder. On
      Windows paste it into Notepad: PowerShell's > can write a file that HTCondor cannot read.
  - text: Let only the file's owner read it, remove old tokens for this pool, and restart HTCondor on that machine.

upgrade-for-host-lists:
  - {text: See which release this machine has., command: condor_version}
  - text: >-
      Check that the ALLOW lists name every machine of the pool. One that got in only through this bug is
      refused after the upgrade.
    command: condor_config_val -dump ALLOW_
  - text: >-
      Install 23.10.19, 24.0.3, 24.3.0 or a later release of the same series. In those, an address or a host name in an
      ALLOW or DENY list stands for that one machine.
