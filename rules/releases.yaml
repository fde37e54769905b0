# What tells one HTCondor release and platform from another.

# The versions that write each form of time stamp by default.
headers:
  unpadded: "< 7.3"
  padded: "7.3.0-7.5.0"
  no-year: "< 7.5.1"
  with-year: ">= 7.5.1"
  # These take DEBUG_TIME_FORMAT.
  day-first: ">= 7.3"
  slashed: ">= 7.3"
  dashed: ">= 7.3"
  dotted: ">= 7.3"
  compact: ">= 7.3"

# Patterns that show the platform, in a banner's build name or, failing that, by majority in the text.
platforms:
  windows: '(?i:winnt|windows)|\b[A-Za-z]:[\\/]|errno = 100\d\d|\.WIN32|NTSSPI'
  macos: '(?i:macos|osx)|/Users/'
  linux: '(?i:linux|centos|debian|ubuntu|rocky|redhat|rhel|fedora|suse)|/(var|usr|etc|home|tmp|opt)/|errno = 1(04|1[013])\b'

# The last day of support of each series, from the manual's support life cycle. Where it gives a month, this is the
# month's last day. It gives no dates before 10.0, so older series share the date of 10.0, the last of them to end.
supported:
  "< 10.1": "2024-10-31"
  ">= 10.1, < 23": "2023-09-29"
  "23": "2025-08-31"
  "24": "2026-08-31"
  "25": "2027-08-31"
end_of_life: >-
  HTCondor {version} is out of support: it gets no more fixes, not even for security. Plan an upgrade to a current
  long-term release.
