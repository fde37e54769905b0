# How the logs show that a machine changed, and which faults each kind of change can bring on.

# The daemons that run for as long as HTCondor does.
daemons: [master, startd, schedd, collector, negotiator]

# With `differs`, a line counts only if that field has another value than the time before in the same daemon's log.
# With `only`, the other daemons count only on a machine that has no log of that one: it restarts them after a crash.
logged:
  - {kind: restart, events: [daemon.started], only: master}
  - {kind: reconfiguration, events: [daemon.reconfigured, master.reconfiguring]}
  - {kind: upgrade, events: [daemon.version], differs: release}
  - {kind: new-address, events: [daemon.address, daemon.private-address], differs: address.ip}
  - {kind: new-source, events: [daemon.config-source], differs: path}

# The indented lines after this one name the further files that a daemon has read.
source_list: daemon.config-sources

# A change begins the story of these causes, if their first failure is `within` this time after it. The first kind that
# fits is told. For an edit, parts.yaml says which causes each setting can bring on.
brings_on:
  - kinds: [upgrade]
    within: 24h
    causes: [config.obsolete-setting, config.setting-too-new, config.version-mismatch, config.binary-path-wrong,
             daemon.known-bug, daemon.crashed, daemon.procd-failed, daemon.queue-log-corrupt, host.binary-cannot-run,
             host.cgroup-failed, sec.*, win.missing-dll, win.service-account, win.install-location,
             net.shared-port-unavailable]
  - kinds: [new-address]
    within: 24h
    causes: [net.loopback-address, net.wrong-interface, net.nat-needs-ccb, net.ipv6-mismatch, net.reverse-dns-mismatch,
             net.firewall-blocks-port, net.collector-unreachable, config.condor-host-wrong, sec.host-not-allowed]
  - kinds: [new-source, file]
    within: 1h
    causes: [config.syntax-error, config.file-not-found, config.macro-typo, config.bad-expression, config.edit-overridden,
             config.obsolete-setting, config.setting-too-new]
  - kinds: [reconfiguration, restart]
    within: 5m
    causes: [config.*, net.loopback-address, net.ipv6-mismatch, sec.host-not-allowed, sec.deny-list-refuses-all,
             sec.user-not-authorized, sec.user-not-mapped, sec.no-common-auth-method, sec.policy-mismatch]
  # A daemon meets these as it starts, whenever they came about.
  - kinds: [restart]
    within: 1m
    causes: [host.dir-missing, host.binary-cannot-run, host.second-instance, net.port-in-use, net.no-usable-address,
             net.wrong-interface, win.missing-dll, win.service-account]
