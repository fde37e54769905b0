# What programs of any kind print when they cannot run as a job.

- id: output.software-missing
  title: Software is missing
  category: job
  severity: error
  meaning: A program did not find a command, library, interpreter or module on the machine where it ran.
  match:
    - {text: "error while loading shared libraries: {missing}: cannot open", fields: &library {what: library}}
    - {text: "{missing:word}: cannot open shared object file", fields: *library}
    - {text: "version {_:`|'}{missing}' not found (required by", fields: *library}
    - {text: "Library not loaded: {missing:word}", fields: *library}
    - {text: "DLL load failed while importing {missing}: The specified module", fields: *library}
    - {text: "UnsatisfiedLinkError: no {missing:word} in java.library.path", fields: *library}
    - {text: "env: {_:'|‘}{missing}{_:'|’}: No such file", fields: &interpreter {what: interpreter}}
    - {text: "/env: {missing:word}: No such file", fields: *interpreter}
    - {text: ": line {_:int}: exec: {missing:word}: not found", fields: &command {what: command}}
    - {text: ": {_:int}: exec: {missing:word}: not found", fields: *command}
    - {text: ": line {_:int}: {missing:word}: command not found", fields: *command}
    - {text: "sh: {missing:word}: command not found", fields: *command}
    - {text: "^{_:word}: {_:int}: {missing:word}: not found$", fields: *command}
    - {text: "^{missing:word}: Command not found.", fields: *command}
    - {text: ": command not found: {missing:word}", fields: *command}
    - {text: "'{missing}' is not recognized as an internal or external command", fields: *command, platform: windows}
    - {text: "The term '{missing}' is not recognized as", fields: *command}
    - {text: 'Der Befehl "{missing}" ist entweder falsch geschrieben', fields: *command, platform: windows}
    - {text: "'{missing}' n'est pas reconnu en tant que commande", fields: *command, platform: windows}
    - {text: '"{missing}" no se reconoce como un comando', fields: *command, platform: windows}
    - {text: ": No module named '{missing}'", fields: &module {what: module}}
    - {text: ": No module named {missing:word}", fields: *module}
    - {text: "there is no package called {_:'|‘}{missing}{_:'|’}", fields: *module}
    - {text: "Can't locate {missing:word} in @INC", fields: *module}
    - {text: "Cannot find module '{missing}'", fields: *module}
    - {text: "cannot load such file -- {missing:word}", fields: *module}
    - {text: "Package {missing:word} not found in current path", fields: *module}
    - {text: "NoClassDefFoundError: {missing:word}$", fields: *module}
    - {text: "Could not find or load main class {missing:word}", fields: *module}
    - {text: "Unable to locate a modulefile for '{missing}'", fields: *module}
    - {text: 'The following module(s) are unknown: "{missing}"', fields: *module}
    - {text: "^{missing:word}: command not found$", fields: {what: command}}
    - {text: "UnsupportedClassVersionError", fields: {what: interpreter, missing: Java of the version that it needs}}
    - {text: "{_:conda init' before|properly configured to use} 'conda activate'", fields: {what: command, missing: conda activate}}
  examples:
    - line: "./fit: error while loading shared libraries: libgsl.so.25: cannot open shared object file"
      fields: {missing: libgsl.so.25, what: library}
    - {line: "ImportError: libGL.so.1: cannot open shared object file: No such file or directory", fields: {missing: libGL.so.1}}
    - {line: "./solve: /lib64/libc.so.6: version `GLIBC_2.34' not found (required by ./solve)", fields: {missing: GLIBC_2.34}}
    - "dyld: Library not loaded: /opt/lib/libgsl.25.dylib"
    - "ImportError: DLL load failed while importing _core: The specified module could not be found."
    - "java.lang.UnsatisfiedLinkError: no solver in java.library.path"
    - {line: "/usr/bin/env: ‘python’: No such file or directory", fields: {missing: python, what: interpreter}}
    - {line: "/usr/bin/env: perl: No such file or directory", fields: {missing: perl}}
    - {line: "go.sh: line 3: exec: gmx: not found", fields: {missing: gmx}}
    - {line: "./go.sh: 3: exec: gmx: not found", fields: {missing: gmx}}
    - {line: "go.sh: line 4: module: command not found", fields: {missing: module, what: command}}
    - {line: "sh: Rscript: command not found", fields: {missing: Rscript}}
    - {line: "./go.sh: 2: Rscript: not found", fields: {missing: Rscript}}
    - "octave: Command not found."
    - {line: "go.zsh:3: command not found: octave", fields: {missing: octave}}
    - "'Rscript' is not recognized as an internal or external command,"
    - "The term 'Rscript' is not recognized as the name of a cmdlet"
    - 'Der Befehl "Rscript" ist entweder falsch geschrieben oder'
    - "'Rscript' n'est pas reconnu en tant que commande interne"
    - '"Rscript" no se reconoce como un comando interno o externo,'
    - {line: "ModuleNotFoundError: No module named 'scipy'", fields: {missing: scipy, what: module}}
    - {line: "ImportError: No module named scipy", fields: {missing: scipy}}
    - {line: "Error in library(lme4) : there is no package called ‘lme4’", fields: {missing: lme4}}
    - "Can't locate JSON.pm in @INC (you may need to install the JSON module)"
    - "Error: Cannot find module 'yaml'"
    - "cannot load such file -- nokogiri (LoadError)"
    - "ERROR: LoadError: ArgumentError: Package CSV not found in current path."
    - 'Exception in thread "main" java.lang.NoClassDefFoundError: org/example/Solver'
    - "Error: Could not find or load main class Solver"
    - "ERROR: Unable to locate a modulefile for 'gcc/13'"
    - 'Lmod has detected the following error: The following module(s) are unknown: "gcc/13"'
    - "Rscript: command not found"
    - "java.lang.UnsupportedClassVersionError: Solver has been compiled by a more recent version"
    - "CondaError: Run 'conda init' before 'conda activate'"

- id: output.path-missing
  title: A script names a file that is not there
  category: job
  severity: error
  meaning: A line of a script names a program or file that does not exist on the machine where it ran.
  match: [": line {_:int}: {missing:word}: No such file or directory", ": line {_:int}: {missing:word}: cannot execute: required file not found"]
  examples:
    - {line: "go.sh: line 3: /opt/solver/bin/solve: No such file or directory", fields: {missing: /opt/solver/bin/solve}}
    - "go.sh: line 3: ./solve: cannot execute: required file not found"

- id: output.file-missing
  title: A program does not find a file
  category: job
  severity: error
  meaning: >-
    A program tried to open a file or folder that is not there. A job starts in an empty folder, with only the files
    that were sent with it.
  match:
    - "FileNotFoundError: [Errno 2] No such file or directory: '{absent}'"
    - "IOError: [Errno 2] No such file or directory: '{absent}'"
    - "FileNotFoundException: {absent} ({_:No such file|The system cannot find}"
    - "cannot open file '{absent}': No such file or directory"
    - "can't open file '{absent}': [Errno 2]"
  examples:
    - {line: "FileNotFoundError: [Errno 2] No such file or directory: 'data/in.csv'", fields: {absent: data/in.csv}}
    - "IOError: [Errno 2] No such file or directory: 'in.csv'"
    - "java.io.FileNotFoundException: in.csv (No such file or directory)"
    - "cannot open file 'in.csv': No such file or directory"
    - "python3: can't open file 'fit.py': [Errno 2] No such file or directory"

- id: output.variable-missing
  title: A variable is not set
  category: job
  severity: error
  meaning: A program needs a variable that a login shell sets, and that a job does not get.
  match:
    - "KeyError: '{missing:HOME|PATH|USER|USERNAME|LOGNAME|USERPROFILE|APPDATA}'"
    - ": {missing:HOME|USER|LOGNAME|LD_LIBRARY_PATH|PYTHONPATH}: unbound variable"
    - ": {missing:HOME|USER|LOGNAME|LD_LIBRARY_PATH|PYTHONPATH}: parameter not set"
    - {text: "HOME is not defined", fields: &home {missing: HOME}}
    - {text: "HOME not set", fields: *home}
    - {text: "HOME is not set", fields: *home}
    - {text: "HOME environment variable {_:is not|not|must be} {_:set|defined}", fields: *home}
    - {text: "nor $HOME are defined", fields: *home}
    - {text: "determine home directory", fields: *home}
    - {text: "find the home directory", fields: *home}
    - {text: "cannot connect to X server", fields: &display {missing: DISPLAY}}
    - {text: "no $DISPLAY environment variable", fields: *display}
    - {text: "trying to exec '{_:cc1|cc1plus|as|f951}': execvp", fields: {missing: PATH}}
    - {text: "collect2: fatal error: cannot find {_:'|‘}ld", fields: {missing: PATH}}
    - {text: "getpwuid(): uid not found", fields: {missing: USER}}
    - {text: "_Py_HashRandomization_Init: failed to get random", fields: {missing: SYSTEMROOT}}
  examples:
    - {line: "KeyError: 'HOME'", fields: {missing: HOME}}
    - {line: "go.sh: line 3: USER: unbound variable", fields: {missing: USER}}
    - "./go.sh: 3: HOME: parameter not set"
    - "fit: $HOME is not defined"
    - "run.sh: line 2: cd: HOME not set"
    - "Error: $HOME is not set"
    - "The HOME environment variable is not set"
    - "neither $XDG_CACHE_HOME nor $HOME are defined"
    - "RuntimeError: Could not determine home directory."
    - "Can't find the home directory at ''"
    - "plot: cannot connect to X server"
    - "_tkinter.TclError: no display name and no $DISPLAY environment variable"
    - "gcc: error trying to exec 'cc1': execvp: No such file or directory"
    - "collect2: fatal error: cannot find 'ld'"
    - "KeyError: 'getpwuid(): uid not found: 4100'"
    - "Fatal Python error: _Py_HashRandomization_Init: failed to get random numbers"

- id: output.home-at-root
  title: A program looks for its home in the wrong place
  category: job
  severity: error
  meaning: A program tried to keep its hidden files in / or in a home that does not exist, as happens when HOME is not set.
  match:
    - "{_:'|‘|\"}/.{folder:word}{_:'|’|\"}: Permission denied"
    - "{_:'|‘|\"}/.{folder:word}{_:'|’|\"}: Read-only file system"
    - "Permission denied: '/.{folder:word}'"
    - "Read-only file system: '/.{folder:word}'"
    - " /.{folder:word}: permission denied"
    - " /.{folder:word}: Permission denied"
    - "{_:'|‘|\"}/nonexistent{folder}"
  examples:
    - {line: "mkdir: cannot create directory ‘/.cache’: Permission denied", fields: {folder: cache}}
    - "mkdir: cannot create directory '/.cache': Read-only file system"
    - "PermissionError: [Errno 13] Permission denied: '/.config'"
    - "OSError: [Errno 30] Read-only file system: '/.local'"
    - "Error: mkdir /.apptainer: permission denied"
    - "go.sh: line 2: /.history: Permission denied"
    - "PermissionError: [Errno 13] Permission denied: '/nonexistent'"

- id: output.crashed
  title: A program crashed
  category: job
  severity: error
  generic: true
  meaning: A shell or a run-time library reports that a program died.
  match:
    - ": line {_:int}: {_:int} {how:Segmentation fault|Illegal instruction|Bus error|Floating point exception|Aborted}"
    - {text: "^Segmentation fault", fields: &segv {how: Segmentation fault}}
    - {text: "Fatal Python error: Segmentation fault", fields: *segv}
    - {text: "*** caught segfault ***", fields: *segv}
    - {text: "*** Break *** segmentation violation", fields: *segv}
    - {text: "SIGSEGV, segmentation fault occurred", fields: *segv}
    - {text: "Program received signal SIGSEGV", fields: *segv}
    - {text: "^Illegal instruction", fields: {how: Illegal instruction}}
  examples:
    - {line: "go.sh: line 3:  4121 Segmentation fault      (core dumped) ./solve", fields: {how: Segmentation fault}}
    - Segmentation fault (core dumped)
    - "Fatal Python error: Segmentation fault"
    - " *** caught segfault ***"
    - " *** Break *** segmentation violation"
    - "forrtl: severe (174): SIGSEGV, segmentation fault occurred"
    - "Program received signal SIGSEGV: Segmentation fault - invalid memory reference."
    - Illegal instruction (core dumped)

- id: job.end-reported
  title: How a job ended
  category: job
  severity: info
  meaning: HTCondor's mail to the owner, or the job's ad, gives the exit code or the signal.
  quiet: true
  match:
    - "exited normally with status {exit_code:int}"
    - "^died on signal {signal:int}"
    - "^was killed by signal {signal:int}"
    - "^ExitCode = {exit_code:int}$"
    - "^ExitSignal = {signal:int}$"
    - '"ExitReason": "died on signal {signal:int}'
  examples:
    - exited normally with status 2
    - died on signal 11
    - was killed by signal 11
    - ExitCode = 2
    - ExitSignal = 11
    - '  "ExitReason": "died on signal 11 (Segmentation fault)",'

- id: output.out-of-memory
  title: A program ran out of memory
  category: job
  severity: error
  meaning: A program was refused memory, or a shell reports that it was killed, which is how Linux takes memory back.
  match:
    - ": line {_:int}: {_:int} Killed"
    - "^MemoryError"
    - "ArrayMemoryError: Unable to allocate"
    - "java.lang.OutOfMemoryError"
    - "cannot allocate vector of size"
  examples:
    - "go.sh: line 3:  4121 Killed                  ./solve"
    - MemoryError
    - "numpy.core._exceptions._ArrayMemoryError: Unable to allocate 7.45 GiB"
    - 'Exception in thread "main" java.lang.OutOfMemoryError: Java heap space'
    - "Error: cannot allocate vector of size 3.1 Gb"
