# Three-host pools of HTCondor 23.9 and 25.14 on Linux, with one job and one injected fault or none.
# Model-labelled. cases.py explains the keys.
r001:
  story: ALLOW_DAEMON on cm names a subnet that lacks exec1
  cause: sec.host-not-allowed
r002:
  story: ALLOW_DAEMON on cm names a subnet that lacks exec1
  cause: sec.host-not-allowed
r003:
  story: ALLOW_WRITE on submit lacks the user
  cause: sec.user-not-authorized
  also: [sec.host-not-allowed]
r004:
  story: ALLOW_WRITE on submit lacks the user
  cause: sec.user-not-authorized
  also: [sec.host-not-allowed]
r005:
  story: exec1 has neither a token nor the signing key
  cause: sec.token-missing
  also: [sec.no-common-auth-method]
r006:
  story: exec1 has neither a token nor the signing key
  cause: sec.token-missing
  also: [sec.no-common-auth-method]
r007:
  story: exec1's token was signed with another key
  cause: sec.token-rejected
  decidable: false
  also: [sec.pool-password-mismatch]
r008:
  story: exec1's token was signed with another key
  cause: sec.token-rejected
  decidable: false
  also: [sec.pool-password-mismatch]
r009:
  story: cm's signing key is world-readable
  cause: sec.secret-file-permissions
r010:
  story: cm's signing key is world-readable
  cause: sec.secret-file-permissions
r011:
  story: exec1 has another pool password
  cause: sec.pool-password-mismatch
r012:
  story: exec1 has another pool password
  cause: sec.pool-password-mismatch
r013:
  story: exec1 offers only PASSWORD; cm accepts IDTOKENS and FS
  cause: sec.no-common-auth-method
r014:
  story: exec1 offers only PASSWORD; cm accepts IDTOKENS and FS
  cause: sec.no-common-auth-method
r015:
  story: exec1 never encrypts; cm requires it
  cause: sec.policy-mismatch
r016:
  story: exec1 never encrypts; cm requires it
  cause: sec.policy-mismatch
r017:
  story: CONDOR_HOST misspelt on exec1
  cause: config.condor-host-wrong
  also: [net.name-not-resolved]
r018:
  story: CONDOR_HOST misspelt on exec1
  cause: config.condor-host-wrong
  also: [net.name-not-resolved]
r019:
  story: CONDOR_HOST = $$(FULL_HOSTNAME) on cm
  cause: config.macro-typo
  also: [config.condor-host-wrong]
r020:
  story: CONDOR_HOST = $$(FULL_HOSTNAME) on cm
  cause: config.macro-typo
  also: [config.condor-host-wrong]
r021:
  story: exec1 cannot resolve cm's name
  cause: net.name-not-resolved
  also: [config.condor-host-wrong]
r022:
  story: exec1 cannot resolve cm's name
  cause: net.name-not-resolved
  also: [config.condor-host-wrong]
r023:
  story: cm's firewall drops TCP 9618
  cause: net.firewall-blocks-port
  decidable: false
  also: [net.collector-unreachable]
r024:
  story: cm's firewall drops TCP 9618
  cause: net.firewall-blocks-port
  decidable: false
  also: [net.collector-unreachable]
r025:
  story: submit's firewall rejects inbound TCP 9618
  cause: net.firewall-blocks-port
r026:
  story: submit's firewall rejects inbound TCP 9618
  cause: net.firewall-blocks-port
r027:
  story: HTCondor is stopped on cm
  cause: net.collector-unreachable
r028:
  story: HTCondor is stopped on cm
  cause: net.collector-unreachable
r029:
  story: exec1 has a host-only adapter that is listed first, and advertises it
  cause: net.wrong-interface
r030:
  story: exec1 has a host-only adapter that is listed first, and advertises it
  cause: net.wrong-interface
r031:
  story: NETWORK_INTERFACE = 127.0.0.1 left on submit
  cause: net.loopback-address
  also: [net.wrong-interface]
r032:
  story: NETWORK_INTERFACE = 127.0.0.1 left on submit
  cause: net.loopback-address
  also: [net.wrong-interface]
r033:
  story: NETWORK_INTERFACE names an adapter that exec1 lacks
  cause: net.no-usable-address
  also: [net.wrong-interface]
r034:
  story: NETWORK_INTERFACE names an adapter that exec1 lacks
  cause: net.no-usable-address
  also: [net.wrong-interface]
r035:
  story: exec1 sends updates by UDP, which cm's firewall drops
  cause: net.udp-updates-lost
  decidable: false
  also: [net.firewall-blocks-port]
r036:
  story: exec1 sends updates by UDP, which cm's firewall drops
  cause: net.udp-updates-lost
  decidable: false
  also: [net.firewall-blocks-port]
r037:
  story: all submit-exec1 traffic is dropped until the job lease expires
  cause: net.idle-connection-dropped
  decidable: false
  also: [net.firewall-blocks-port]
r038:
  story: all submit-exec1 traffic is dropped until the job lease expires
  cause: net.idle-connection-dropped
  decidable: false
  also: [net.firewall-blocks-port]
r039:
  story: another program listens on 9618 on cm
  cause: net.port-in-use
r040:
  story: another program listens on 9618 on cm
  cause: net.port-in-use
r041:
  story: HTTP and TLS requests sent to port 9618 on cm
  cause: net.foreign-traffic
r042:
  story: HTTP and TLS requests sent to port 9618 on cm
  cause: net.foreign-traffic
r043:
  story: exec1 is IPv6-only in an IPv4 pool
  cause: net.ipv6-mismatch
  decidable: false
r044:
  story: exec1 is IPv6-only in an IPv4 pool
  cause: net.ipv6-mismatch
  decidable: false
r045:
  story: SIGSEGV sent to the schedd while a job runs
  cause: daemon.crashed
r046:
  story: SIGSEGV sent to the schedd while a job runs
  cause: daemon.crashed
r047:
  story: SIGSTOP sent to the schedd until the master kills it
  cause: daemon.hung
r048:
  story: SIGSTOP sent to the schedd until the master kills it
  cause: daemon.hung
r049:
  story: a record in the middle of job_queue.log is overwritten with text
  cause: daemon.queue-log-corrupt
r050:
  story: a record in the middle of job_queue.log is overwritten with text
  cause: daemon.queue-log-corrupt
r051:
  story: the schedd was turned off with condor_off
  cause: daemon.schedd-not-running
r052:
  story: the schedd was turned off with condor_off
  cause: daemon.schedd-not-running
r053:
  story: all hosts lose power while a job runs
  cause: host.rebooted
  decidable: false
  also: [daemon.crashed]
r054:
  story: all hosts lose power while a job runs
  cause: host.rebooted
  decidable: false
  also: [daemon.crashed]
r055:
  story: exec1's log folder and files belong to root
  cause: host.dir-permissions
r056:
  story: exec1's log folder and files belong to root
  cause: host.dir-permissions
r057:
  story: submit's spool belongs to root
  cause: host.dir-permissions
r058:
  story: submit's spool belongs to root
  cause: host.dir-permissions
r059:
  story: EXECUTE names a folder that does not exist
  cause: host.dir-missing
r060:
  story: EXECUTE names a folder that does not exist
  cause: host.dir-missing
r061:
  story: submit's spool partition fills up
  cause: host.disk-full
r062:
  story: submit's spool partition fills up
  cause: host.disk-full
r063:
  story: a line without '=' on exec1, then a reconfigure
  cause: config.syntax-error
r064:
  story: a line without '=' on exec1, then a reconfigure
  cause: config.syntax-error
r065:
  story: an included file does not exist on submit
  cause: config.file-not-found
r066:
  story: an included file does not exist on submit
  cause: config.file-not-found
r067:
  story: START has an unclosed bracket
  cause: config.bad-expression
  also: [config.syntax-error]
r068:
  story: START has an unclosed bracket
  cause: config.bad-expression
  also: [config.syntax-error]
r069:
  story: START = false
  cause: config.start-policy-refuses
r070:
  story: START = false
  cause: config.start-policy-refuses
r071:
  story: STARTD names a file that does not exist
  cause: config.binary-path-wrong
r072:
  story: STARTD names a file that does not exist
  cause: config.binary-path-wrong
r073:
  story: DAEMON_LIST on exec1 lacks STARTD
  cause: config.daemon-list-wrong
r074:
  story: DAEMON_LIST on exec1 lacks STARTD
  cause: config.daemon-list-wrong
r075:
  story: the executable is not transferred and is absent on exec1
  cause: job.executable-missing
r076:
  story: the executable is not transferred and is absent on exec1
  cause: job.executable-missing
r077:
  story: 'the script has no #! line'
  cause: job.exec-format
r078:
  story: 'the script has no #! line'
  cause: job.exec-format
r079:
  story: an input file does not exist
  cause: job.input-missing
r080:
  story: an input file does not exist
  cause: job.input-missing
r081:
  story: the job does not write a listed output file
  cause: job.output-missing
r082:
  story: the job does not write a listed output file
  cause: job.output-missing
r083:
  story: the job's event log becomes read-only
  cause: job.user-log-unwritable
r084:
  story: the job's event log becomes read-only
  cause: job.user-log-unwritable
r085:
  story: request_memory exceeds every machine
  cause: job.requirements-unmatched
r086:
  story: request_memory exceeds every machine
  cause: job.requirements-unmatched
r087:
  story: SYSTEM_PERIODIC_HOLD limits run time
  cause: job.policy-hold
r088:
  story: SYSTEM_PERIODIC_HOLD limits run time
  cause: job.policy-hold
r089:
  story: PREEMPT on exec1 evicts jobs after 10 seconds
  cause: job.preempted
r090:
  story: PREEMPT on exec1 evicts jobs after 10 seconds
  cause: job.preempted
r091:
  story: the requirements line does not parse
  cause: job.submit-syntax
r092:
  story: the requirements line does not parse
  cause: job.submit-syntax
r093:
  story: none (plain)
  cause: null
r094:
  story: none (plain)
  cause: null
r095:
  story: none (D_FULLDEBUG)
  cause: null
r096:
  story: none (D_FULLDEBUG)
  cause: null
r097:
  story: none (D_ALL on the shadow; D_SUB_SECOND, D_PID, D_CAT and D_TIMESTAMP headers)
  cause: null
r098:
  story: none (D_ALL on the shadow; D_SUB_SECOND, D_PID, D_CAT and D_TIMESTAMP headers)
  cause: null
r099:
  story: none (logs rotate)
  cause: null
r100:
  story: none (logs rotate)
  cause: null
