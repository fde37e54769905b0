# Windows: sockets, exit statuses, performance counters, files and the keyboard daemon.
- id: win.not-a-socket
  title: Socket is unusable
  category: network
  severity: fatal
  meaning: Windows says that the daemon's network socket is not a socket, so the daemon cannot wait for commands and stops.
  match:
    - {text: "select, error # = 10038", platform: windows, fields: {errno: 10038}}
    - {text: "10038 (WSAENOTSOCK)", platform: windows, fields: {errno: 10038}}
  examples:
    - 'ERROR "select, error # = 10038" at line 3102 in file daemon_core.cpp'
    - the daemon stops with 10038 (WSAENOTSOCK)

- id: win.select-failed
  title: Waiting on sockets failed
  category: network
  severity: fatal
  generic: true
  meaning: The system refused to let the daemon wait on its sockets, so the daemon stops.
  match: ["select, error # = {errno:int}"]
  examples:
    - {line: 'ERROR "select, error # = 10022" at line 3102 in file daemon_core.cpp', fields: {errno: 10022}}

- id: win.socket-not-handed-over
  title: Socket cannot be handed to a child
  category: network
  severity: error
  meaning: Windows would not copy a socket for a daemon that was about to be started.
  match:
    - {text: "DuplicateHandle() failed in Sock:set_inheritable({_:int}), error={win32:int}", platform: windows}
  examples: ["ERROR: DuplicateHandle() failed in Sock:set_inheritable(1), error=6"]

- id: win.winsock-unusable
  title: Windows networking did not start
  category: network
  severity: fatal
  meaning: The program could not start Winsock, the part of Windows that all network traffic goes through.
  match: [{text: "Can't find usable WinSock DLL", platform: windows}]
  examples: ["Can't find usable WinSock DLL!"]

- id: win.pid-watcher-stuck
  title: Daemon cannot wake itself
  category: network
  severity: error
  meaning: A child process ended, and the daemon could not send itself the message that says so. The pid is not at fault.
  match:
    - {text: "PidWatcher thread couldn't notify main thread (exited_pid={child:int})", platform: windows}
    - {text: "PidWatcher thread couldn't notify", platform: windows}
  examples:
    - {line: "PidWatcher thread couldn't notify main thread (exited_pid=2740)", fields: {child: 2740}}
    - PidWatcher thread couldn't notify main

- id: netsh.base-provider
  title: Ordinary Winsock entry
  category: network
  severity: info
  quiet: true
  daemon: tool
  meaning: An entry of the Winsock catalog that filters nothing.
  match: [{text: "Base Service Provider", platform: windows}]
  examples: ["Entry Type:                         Base Service Provider"]

- id: netsh.layered-provider
  title: Winsock filter
  category: network
  severity: warning
  daemon: tool
  meaning: A program has put itself between Windows' networking and every other program.
  match:
    - {text: "Description: {provider} over [MSAFD", platform: windows}
    - {text: "^{_}: {provider} {_:word} [MSAFD", platform: windows} # in any language
    - {text: "Entry Type:{_}Layered Chain Entry", platform: windows}
    - {text: "Entry Type:{_}Layered Service Provider", platform: windows}
    - {text: "Protocol Chain Length: {_:0|2|3|4|5|6|7}$", platform: windows}
  examples:
    - {line: "Description:                        WebShield over [MSAFD Tcpip [TCP/IP]]", fields: {provider: WebShield}}
    - {line: "Beschreibung:                       WebShield über [MSAFD-Tcpip [TCP/IP]]", fields: {provider: WebShield}}
    - "Entry Type:                         Layered Chain Entry (32)"
    - "Entry Type:                         Layered Service Provider"
    - "Protocol Chain Length:              2"

- id: win.status-heap-corrupt
  title: Crashed with a damaged heap
  category: host
  severity: error
  generic: true
  meaning: Windows ended the program because it had damaged its own memory.
  match: ["-1073740940", " 3221226356", "{_:C|c}0000374"]
  examples: [exited with status -1073740940, return value 3221226356, error 0xC0000374]

- id: win.status-dll-missing
  title: A DLL is missing
  category: host
  severity: error
  generic: true
  meaning: Windows could not start the program, because a DLL that it needs is absent or is the wrong one.
  match:
    - {text: "-1073741515", fields: {problem: is missing}}
    - {text: " 3221225781", fields: {problem: is missing}}
    - {text: "{_:C|c}0000135", fields: {problem: is missing}}
    - {text: "STATUS_DLL_NOT_FOUND", fields: {problem: is missing}}
    - {text: "{{Unable To Locate Component}}", fields: {problem: is missing}}
    - {text: "-1073741701", fields: {problem: is damaged or mixes 32-bit and 64-bit}}
    - {text: " 3221225595", fields: {problem: is damaged or mixes 32-bit and 64-bit}}
    - {text: "{_:C|c}000007{_:B|b}", fields: {problem: is damaged or mixes 32-bit and 64-bit}}
    - {text: "-1073741511", fields: {problem: is of the wrong version}}
    - {text: " 3221225785", fields: {problem: is of the wrong version}}
    - {text: "{_:C|c}0000139", fields: {problem: is of the wrong version}}
  examples:
    - Normal termination (return value -1073741515)
    - ExitCode = 3221225781
    - exit code 0xc0000135
    - ended with STATUS_DLL_NOT_FOUND
    - "died due to exception {Unable To Locate Component}"
    - exited with status -1073741701
    - ExitCode = 3221225595
    - unable to start correctly (0xc000007b)
    - exited with status -1073741511
    - ExitCode = 3221225785
    - exit code 0xC0000139

- id: win.dll-not-found
  title: A DLL was not found
  category: host
  severity: error
  meaning: Windows names a DLL or run-time library that a program needs and that this machine lacks.
  match:
    - {text: "because {library:word}.{_:dll|DLL} was not found", platform: windows}
    - {text: "{library:word}.{_:dll|DLL} is missing from your computer", platform: windows}
    - {text: "side-by-side configuration is incorrect", platform: windows}
    - {text: "because the application configuration is incorrect", platform: windows}
    - {text: "CreateProcess failed{_}{_:err|errno}=14001", platform: windows, fields: {win32: 14001}}
    - {text: "DLL load failed", platform: windows}
    - "error while loading shared libraries: {library:word}.dll"
  examples:
    - {line: The code execution cannot proceed because MSVCP140.dll was not found., fields: {library: MSVCP140}}
    - The program can't start because MSVCR110.dll is missing from your computer.
    - The application has failed to start because its side-by-side configuration is incorrect.
    - This application has failed to start because the application configuration is incorrect.
    - "Create_Process: CreateProcess failed, errno=14001"
    - "ImportError: DLL load failed while importing _solver: The specified module could not be found."
    - "model.exe: error while loading shared libraries: cygwin1.dll: cannot open shared object file"

- id: win.status-dll-init-failed
  title: A program could not initialise
  category: host
  severity: error
  generic: true
  meaning: Windows could not set the program up, most often because the desktop heap is used up.
  match: ["-1073741502", " 3221225794", "{_:C|c}0000142", "STATUS_DLL_INIT_FAILED", "{{DLL Initialization Failed}}"]
  examples:
    - exited with status -1073741502
    - ExitCode = 3221225794
    - unable to start correctly (0xc0000142)
    - ended with STATUS_DLL_INIT_FAILED
    - "died with exception {DLL Initialization Failed}"

- id: win.desktop-heap-full
  title: Desktop heap is used up
  category: host
  severity: error
  meaning: Windows' own event log says that the memory for windows and consoles ran out.
  match: [{text: "desktop heap allocation failed", platform: windows}]
  examples: [A desktop heap allocation failed.]

- id: win.counter-size-wrong
  title: Performance counters are unusable
  category: host
  severity: fatal
  meaning: Windows gave no usable figures about processes, so the daemon stops.
  match: [{text: "Unexpected performance counter", platform: windows}]
  examples: ['ERROR "Unexpected performance counter size for elapsed time: 0 (expected 8)" at line 2790 in file procapi.cpp']

- id: win.counters-unreadable
  title: Performance counters cannot be read
  category: host
  severity: error
  meaning: The daemon asked Windows for its list of processes and got none.
  match: [{text: "failed to get performance info", platform: windows}]
  examples: ["ProcAPI::getProcSetInfo failed to get performance info (last-error = 2)."]

- id: win.load-thread-died
  title: The load cannot be measured
  category: host
  severity: error
  meaning: The thread that reads the processor load from Windows' performance counters gave up.
  match:
    - {text: "loadavg thread died, restarting. (exit code={code:int})", platform: windows}
    - {text: "loadavg thread died", platform: windows}
  examples:
    - {line: "loadavg thread died, restarting. (exit code=3)", fields: {code: 3}}
    - loadavg thread died, rest

- id: win.sandbox-rights-failed
  title: The job's folder got no permissions
  category: host
  severity: error
  daemon: starter
  meaning: The starter could not give the job's account access to the job's folder.
  match: [{text: "UNABLE TO SET PERMISSIONS ON {_:EXECUTE|USER} DIRECTORY", platform: windows}]
  examples: [UNABLE TO SET PERMISSIONS ON EXECUTE DIRECTORY]

- id: win.acl-failed
  title: Permissions cannot be read or set
  category: host
  severity: warning
  meaning: Windows would not read or change the permissions of a file, folder or drive.
  match:
    - {text: "perm::set_acls({path}): Unable to set file ACL{_}(err={win32:int})", platform: windows}
    - {text: "perm::set_acls({path}): failed to {_}err={win32:int}", platform: windows}
    - {text: "perm::GetFileSecurity({path}) failed (err={win32:int})", platform: windows}
    - {text: "perm: GetVolumeInformation on volume {path} FAILED err={win32:int}", platform: windows}
  examples:
    - {line: 'perm::set_acls(E:\pool\execute\dir_412): Unable to set file ACL(err=5).', fields: {win32: 5}}
    - 'perm::set_acls(E:\pool\execute\dir_412): failed to add new ACE (err=87)'
    - 'perm::GetFileSecurity(P:\runs\a.exe) failed (err=3)'
    - 'perm: GetVolumeInformation on volume P:\ FAILED err=3'

- id: win.rename-failed
  title: A file cannot be renamed
  category: host
  severity: error
  meaning: Windows would not move a file into place. With error 5 or 32, another program usually has it open.
  match: [{text: "MoveFileEx({source},{path}) failed with error {win32:int}", platform: windows}]
  examples:
    - line: 'MoveFileEx(C:\condor\spool\job_queue.log.tmp,C:\condor\spool\job_queue.log) failed with error 32'
      fields: {win32: 32, path: 'C:\condor\spool\job_queue.log'}

- id: win.file-in-use
  title: Another program has the file open
  category: host
  severity: warning
  generic: true
  meaning: Windows refused access to a file because another program holds it.
  match:
    - {text: "because it is being used by another process", platform: windows}
    - {text: "another process has locked a portion of the file", platform: windows}
    - {text: "CreateProcess failed, errno=32$", platform: windows}
  examples:
    - The process cannot access the file because it is being used by another process.
    - The process cannot access the file because another process has locked a portion of the file.
    - "Create_Process: CreateProcess failed, errno=32"

- id: win.virus-verdict
  title: Antivirus blocked a file
  category: host
  severity: error
  meaning: Windows refused a file because the antivirus program takes it for malware.
  match:
    - {text: "the file contains a virus", platform: windows}
    - {text: "CreateProcess failed, {_:err|errno}={win32:225|226}$", platform: windows}
  examples:
    - Operation did not complete successfully because the file contains a virus or potentially unwanted software.
    - "Create_Process: CreateProcess failed, errno=225"

- id: win.folder-not-removed
  title: A folder cannot be removed
  category: host
  severity: warning
  meaning: A job's folder was left behind, usually because a program still has a file in it open.
  match: [{text: "ERROR: {path} still exists after trying to add Full control to ACLs", platform: windows}]
  examples: ['ERROR: C:\condor\execute\dir_880 still exists after trying to add Full control to ACLs for PRIV_ROOT']

- id: kbdd.startd-unreachable
  title: Keyboard activity was not reported
  category: host
  severity: error
  daemon: kbdd
  meaning: The kbdd saw keyboard or mouse activity and could not tell the startd.
  match:
    - "Can't locate startd, aborting"
    - "Can't connect to startd at: {peer:word}, aborting"
    - "Can't send X_EVENT_NOTIFICATION command"
  examples:
    - Can't locate startd, aborting (Can't find address for startd desk7)
    - "Can't connect to startd at: <192.0.2.17:9618>, aborting"
    - "Can't send X_EVENT_NOTIFICATION command to startd at: <192.0.2.17:9618>, aborting"

- id: kbdd.input-unreadable
  title: Keyboard or mouse cannot be read
  category: host
  severity: warning
  meaning: Windows would not say when the keyboard or mouse was last used. This also happens while the screen is locked.
  match:
    - {text: "GetLastInputInfo() failed with err={win32:int}", platform: windows}
    - {text: "GetCursorInfo() failed (err={win32:int})", platform: windows}
  examples: ["PollActivity: GetLastInputInfo() failed with err=5", "GetCursorInfo() failed (err=5)"]

- id: kbdd.autostart-failed
  title: The kbdd will not start at logon
  category: host
  severity: error
  daemon: kbdd
  meaning: The kbdd could not enter itself in the list of programs that Windows starts when someone logs on.
  match:
    - {text: "Failed to open login startup registry key for writing", platform: windows}
    - {text: "Unable to find path to KBDD executable", platform: windows}
  examples:
    - "Error: Failed to open login startup registry key for writing: 5"
    - "Error: Unable to find path to KBDD executable."

- id: win.drive-mapped
  title: Mapped drive
  category: host
  severity: info
  quiet: true
  daemon: tool
  meaning: A drive letter that stands for a network share, as "net use" lists it. Only that user's session has it.
  match:
    - {text: '^{_:OK|Disconnected|Unavailable} {letter:word}: \\{share:word}', platform: windows}
  examples:
    - {line: 'OK           P:        \\files\projects          Microsoft Windows Network', fields: {letter: P}}

- id: win.drive-unknown
  title: No such drive
  category: job
  severity: error
  meaning: A script named a drive letter that does not exist for the account that runs it.
  match: [{text: "The system cannot find the drive specified", platform: windows}]
  examples: [The system cannot find the drive specified.]

- id: win.share-as-folder
  title: Network folder refused
  category: job
  severity: warning
  meaning: A batch file cannot have a network share as its working folder, and runs in the Windows folder instead.
  match:
    - {text: "UNC paths are not supported", platform: windows}
  examples:
    - "UNC paths are not supported.  Defaulting to Windows directory."

- id: win.status-128
  title: Exit status 128
  category: job
  severity: warning
  generic: true
  meaning: On Windows XP and Server 2003, a program that could not be loaded ends with 128. Elsewhere it is the program's own code.
  match: ["with status 128$", "with status 128.$", "status=128$", "(return value 128)", "ExitCode = 128$"]
  examples:
    - Shadow pid 3012 for job 7.0 exited with status 128
    - The job exits at once with status 128.
    - Process exited, pid=3012, status=128
    - (1) Normal termination (return value 128)
    - ExitCode = 128
