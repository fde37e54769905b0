# The first version that has each of HTCondor's programs and options that the rules name. `rules check` holds fixes and
# questions to these. 0 stands for 6.8 or earlier.
format: 1

# Advice is not checked for versions before this one.
oldest: 7.0.0

tools:
  condor_config_val: {options: {-config: 0, -dump: 6.9.2, -v: 0, -verbose: 0, use: 8.1.2}}
  condor_history: {options: {-af: 7.9.1, -backwards: 0, -format: 0, -limit: 8.3.3, -match: 0}}
  condor_off: {options: {-master: 0, -peaceful: 0, -startd: 0}}
  condor_on: {options: {-schedd: 0, -negotiator: 0}}
  condor_ping: {since: 7.9.5, options: {-verbose: 7.9.5}}
  condor_q: {options: {-dag: 0, -af: 7.9.0, -allusers: 8.5.2, -better-analyze: 0, -format: 0, -hold: 0, -long: 0, -reverse: 7.9.3,
                       -constraint: 0, -global: 0, -name: 0, -run: 0}}
  condor_qedit: {}
  condor_qusers: {since: 10.6.0, options: {-enable: 10.6.0}}
  condor_reconfig: {options: {-all: 0}}
  condor_release: {}
  condor_restart: {options: {-master: 0}}
  condor_rm: {}
  condor_status: {options: {-af: 7.9.0, -any: 0, -format: 0, -long: 0, -schedd: 0}}
  condor_store_cred: {options: {-c: 0, -u: 0}}
  condor_submit: {options: {-interactive: 7.9.1, -dry-run: 8.3.5, -name: 0, -help: 0}}
  condor_submit_dag: {options: {-f: 0, -update_submit: 7.1.4}}
  condor_token_create: {since: 8.9.2, options: {-authz: 8.9.2, -identity: 8.9.2}}
  condor_token_fetch: {since: 8.9.2}
  condor_token_list: {since: 8.9.2}
  condor_token_request: {since: 8.9.3, options: {-token: 8.9.3}}
  condor_token_request_approve: {since: 8.9.3, options: {-reqid: 8.9.3}}
  condor_userprio: {options: {-all: 0, -setceiling: 8.9.8}}
  condor_version: {}
  condor_wait: {}

# What cmd runs and PowerShell takes for something else, or does not know; and the aliases that only PowerShell has.
one_shell_only: >
  assoc cat cd chdir cls copy cp curl del diff dir echo erase fc gc gci kill ls md mklink move mv ps pwd rd ren rm rmdir
  sc select set sleep sort start type ver vol wget where
