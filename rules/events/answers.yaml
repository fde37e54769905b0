# What the system's own commands print, where a question asks the user to run one.

- id: answer.process
  title: Running program
  category: host
  severity: info
  quiet: true
  meaning: A line of tasklist or pgrep that shows one of HTCondor's daemons running.
  match:
    - "^{program:condor_master|condor_schedd|condor_startd|condor_collector}.exe {_:int} {_:word} {_:int} "
    - "^{_:int} {program:condor_master|condor_schedd|condor_startd|condor_collecto}$"
  examples:
    - {line: "condor_master.exe             2204 Services                   0      9,120 K", fields: {program: condor_master}}
    - {line: 812 condor_collecto, fields: {program: condor_collecto}}

- id: answer.no-process
  title: No such program runs
  category: host
  severity: info
  quiet: true
  meaning: Tasklist found no running program of that name.
  match: [No tasks are running which match the specified criteria]
  examples: ["INFO: No tasks are running which match the specified criteria."]

- id: answer.path
  title: A folder
  category: host
  severity: info
  quiet: true
  meaning: The name of a log folder, alone on its line.
  match: ['^{_:word}{_:/|\}{_:log|log/condor}$']
  examples: [/var/log/condor, 'C:\condor\log']

- id: answer.condor-account
  title: The condor account exists
  category: host
  severity: info
  quiet: true
  meaning: The command id found the account called condor.
  match: ["^uid={_:int}(condor) gid="]
  examples: [uid=104(condor) gid=108(condor) groups=108(condor)]

- id: answer.disk-use
  title: Disk use
  category: host
  severity: info
  quiet: true
  meaning: A line of df, with the share of a disk that is in use.
  match: ["^{_:word} {_:word} {_:word} {_:word} {percent:int}% /"]
  examples:
    - {line: "/dev/sda2        40G   40G     0 100% /var", fields: {percent: 100}}

- id: answer.bytes-free
  title: Free space
  category: host
  severity: info
  quiet: true
  meaning: The last line of dir, with the free space of the drive.
  match:
    - "Dir(s) {free} bytes free"
    # In other languages: a count, a word, the size, its unit, and one word more than the line of the files has.
    - "^{_:int} {_:word} {free:thousands} {_:byte|bytes|Bytes|octets|байт|bajtów|bayt} {_:word}$"
    - "^{_:int} {_:word} {free:thousands} {_:バイトの空き領域|可用字节|位元組可用}$"
  examples:
    - {line: "               7 Verzeichnis(se), 52.428.800.000 Bytes frei", fields: {free: "52.428.800.000"}}
    - {line: "               7 Rép(s)  52 428 800 000 octets libres", fields: {free: "52 428 800 000"}}
    - {line: "               7 个目录 52,428,800,000 可用字节", fields: {free: "52,428,800,000"}}
    - {line: "               7 Dir(s)  52,428,800,000 bytes free", fields: {free: "52,428,800,000"}}

- id: answer.port-open
  title: Port test succeeded
  category: network
  severity: info
  quiet: true
  meaning: Test-NetConnection or nc could connect to the port.
  match: ["TcpTestSucceeded : True", "port [tcp/{_}] succeeded!", "Ncat: Connected to"]
  examples:
    - "TcpTestSucceeded : True"
    - Connection to hub (192.0.2.1) 9618 port [tcp/*] succeeded!
    - "Ncat: Connected to 192.0.2.1:9618."

- id: answer.ping-result
  title: Ping result
  category: network
  severity: info
  quiet: true
  meaning: Whether the machine answered a ping, which Test-NetConnection tries when the port test fails.
  match: ["PingSucceeded{_}: {result:True|False}"]
  examples:
    - {line: "PingSucceeded          : False", fields: {result: "False"}}

- id: answer.crlf-script
  title: Script with Windows line ends
  category: job
  severity: info
  quiet: true
  meaning: The command file found Windows line ends in a script, so Linux cannot find its interpreter.
  match: ["text executable, with CRLF line terminators"]
  examples: ["go.sh: POSIX shell script, ASCII text executable, with CRLF line terminators"]
