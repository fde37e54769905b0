# Which table of codes.yaml says what a number in a line stands for.

# For lines that no event describes, and numbers that an event does not name. Each pattern has one group.
find:
  errno: '(?i)\b(?:errno|WSAError|error #)[ =:(]{1,4}(\d{1,6})\b'
  exit_code: '(?i)\b(?:exit(?:ed with)? code|return value|proc \S+ failed with status) (\d{1,10})\b'
  signal: '(?i)\bsignal (\d{1,2})\b'
  win32: '(?i)\b(?:err|last-error|GetLastError\(\))[ =:]{1,4}(\d{1,6})\b'
  command: '(?i)\bcommand (\d{1,6})\b'
  status: '(-107\d{7}|\b322\d{7}|\b(?:0x)?[Cc]0000[0-9A-Fa-f]{3})\b'

# A line that has the first field does not show the second, which is the same number read less exactly.
instead_of: {shadow_status: status}

# The first entry that fits decides. `least` is the smallest number that it is for; `files` are kinds of file.
read:
  - {fields: [errno], least: 10000, label: Error, tables: [winsock]}
  - {fields: [errno], platform: windows, label: Error, tables: [errno-windows, win32]}
  - {fields: [errno], platform: macos, label: Error, tables: [errno-macos]}
  - {fields: [errno], label: Error, tables: [errno-linux]}
  - {fields: [status, exit_code, signal], least: 0x80000000, label: Windows status, tables: [ntstatus], hex: true}
  - {fields: [status], files: [starter, startd], label: Exit status, tables: [starter-status, daemon-status]}
  - {fields: [status], label: Exit status, tables: [daemon-status]}
  - {fields: [win32], label: Windows error, tables: [win32]}
  - {fields: [shadow_status], label: Shadow status, tables: [shadow-status]}
  - {fields: [exit_code], label: Exit code, tables: [exit-code]}
  - {fields: [signal], label: Signal, tables: [signal]}
  - {fields: [command], label: Command, tables: [command]}
  - {fields: [hold_code], label: Hold code, tables: [hold-code]}
