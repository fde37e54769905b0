# What shows a change, besides the banners of lifecycle.yaml. rules/config/changes.yaml reads these.

- id: daemon.config-sources
  title: Further configuration files
  category: config
  severity: info
  meaning: The next lines name the further configuration files that the daemon read, in order.
  quiet: true
  match:
    - text: "^Using local config sources:"
      versions: ">= 6.7"
  examples:
    - line: "Using local config sources: "

- id: master.reconfiguring
  title: Daemons told to reload
  category: config
  severity: info
  meaning: The master has read its configuration again, as after condor_reconfig, and tells its daemons to do the same.
  daemon: master
  match:
    - "^Reconfiguring all {_:managed|running} daemons."
  examples:
    - line: "Reconfiguring all managed daemons."
    - line: "Reconfiguring all running daemons."
