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
