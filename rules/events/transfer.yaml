# Failures in moving a job's files. The side that read or wrote tells input from output; the hold code does not.

- id: transfer.read-failed
  title: File to send not readable
  category: job
  severity: error
  meaning: The sender could not read one of the job's files. From the shadow it is an input file, from the starter an output file.
  match:
    - "{sender:SHADOW|STARTER|TOOL|SCHEDD|SUBMIT|C_GAHP_WORKER_THREAD} at {_} failed to send file(s){_}reading from file {path}: (errno {errno:int})"
    - "{sender:SHADOW|STARTER|TOOL|SCHEDD|SUBMIT|C_GAHP_WORKER_THREAD} at {_} failed to send file(s){_}error reading from {path}: (errno {errno:int})"
    - text: "{sender:SHADOW|STARTER} at {_} failed to send file(s){_}error reading from {path}: permission denied"
      fields: {errno: 13}
    - text: "Transfer input files failure{_}reading from file {path}: (errno {errno:int})"
      fields: {sender: SHADOW}
    - text: "Transfer output files failure{_}reading from file {path}: (errno {errno:int})"
      fields: {sender: STARTER}
    - text: "Transfer common input files failure{_}reading from file {path}: (errno {errno:int})"
      fields: {sender: SHADOW}
    - text: "{_:reading from file|error reading from} {path}: (errno {errno:int}){_}SHADOW failed to receive"
      fields: {sender: STARTER}
    - text: "{_:reading from file|error reading from} {path}: (errno {errno:int}){_}STARTER failed to receive"
      fields: {sender: SHADOW}
    - "{sender:SHADOW|STARTER}{_} failed to send file{_}reading from {_:file |}{path}: (errno {errno:int})"
    - "reading from file {path}: (errno {errno:int})"
    - "error reading from {path}: (errno {errno:int})"
    - text: "input files failure{_}reading from file {path}{_::| ...|...|} {_:(errno 2) |}No such file"
      fields: {sender: SHADOW, errno: 2}
    - text: "output files failure{_}reading from file {path}{_::| ...|...|} {_:(errno 2) |}No such file"
      fields: {sender: STARTER, errno: 2}
    - text: "{sender:SHADOW|STARTER}{_} failed to send file{_}reading from {_:file |}{path}: No such file"
      fields: {errno: 2}
    - text: "Failed to expand '{path}' in transfer input file list"
      fields: {sender: SHADOW, errno: 2}
    - text: "sending {_:file |}{path}; Transfer of symlinks to directories is not supported"
      fields: {errno: 21}
  examples:
    - line: "SHADOW at 192.0.2.4 failed to send file(s) to <192.0.2.9:4101>: |Error: reading from file /home/ana/in.csv: (errno 2) No such file or directory"
      fields: {sender: SHADOW, path: /home/ana/in.csv, errno: 2}
    - line: 'STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>: error reading from C:\condor\execute\dir_88\fit.out: (errno 2) No such file or directory'
      fields: {sender: STARTER}
    - "SHADOW at 192.0.2.4 failed to send file(s) to <192.0.2.9:4101>: error reading from /srv/in.csv: permission denied"
    - "Transfer input files failure at access point desk4 while sending files to execution point slot1@node2. Details: reading from file /home/ana/in.csv: (errno 2) No such file or directory"
    - "Transfer output files failure at execution point slot1@node2 while sending files to access point desk4. Details: 1 total failures: first failure: reading from file /scratch/dir_88/fit.out: (errno 2) No such file or directory"
    - "Details: reading from file /home/ana/in.csv: (errno 2) No such file or directory"
    - "error reading from /home/ana/in.csv: (errno 13) Permission denied"
    - "Transfer common input files failurexreading from file /home/ana/in.csv: (errno 2)"
    - "reading from file /home/ana/in.csv: (errno 2)xSHADOW failed to receive"
    - "reading from file /home/ana/in.csv: (errno 2)xSTARTER failed to receive"
    - "STARTER failed to send file(s): error reading from fit.out: (errno 2)"
    - "Transfer input files failure: reading from file in.csv: No such file or directory"
    - "Transfer output files failure: reading from file fit.out: No such file or directory"
    - "SHADOW failed to send file(s): error reading from in.csv: No such file or directory"
    - Failed to expand '/home/ana/in.csv' in transfer input file list
    - sending file /home/ana/in.csv; Transfer of symlinks to directories is not supported

- id: transfer.open-failed
  title: File to send not opened
  category: job
  severity: error
  meaning: The sender could not open a file that it was to send.
  match:
    - "put_file: Failed to open file {path}, errno = {errno:int}"
    - "put_file_with_permissions(): Failed to stat file '{path}': {_} (errno: {errno:int}"
  examples:
    - "ReliSock: put_file: Failed to open file /home/ana/in.csv, errno = 2."
    - "ReliSock::put_file_with_permissions(): Failed to stat file '/home/ana/in.csv': No such file or directory (errno: 2, si_error: 1)"

- id: transfer.write-failed
  title: Received file not written
  category: job
  severity: error
  meaning: The receiver could not write one of the job's files. At the shadow it is an output file, at the starter an input file.
  match:
    - "{receiver:SHADOW|STARTER|TOOL|SCHEDD} at {_:word} failed to write to file {path}: (errno {errno:int})"
    - "{receiver:SHADOW|STARTER|TOOL|SCHEDD} at {_:word} - {_}writing to file {path}: (errno {errno:int})"
    - "{receiver:SHADOW|STARTER} at {_:word} failed to create {_}directory {path}: {_} (errno {errno:int})"
    - text: "Transfer output files failure{_}writing to file {path}: (errno {errno:int})"
      fields: {receiver: SHADOW}
    - text: "Transfer input files failure{_}writing to file {path}: (errno {errno:int})"
      fields: {receiver: STARTER}
    - "{receiver:SHADOW|STARTER} at {_:word} failed to receive file {path}: (errno {errno:int})"
    - "failed to write to file {path}: (errno {errno:int})"
    - "writing to file {path}: (errno {errno:int})"
    - text: "output files failure{_}writing to file {path}{_::| ...|...|} {_:(errno 2) |}No such file"
      fields: {receiver: SHADOW, errno: 2}
    - "{receiver:SHADOW|STARTER} at {_:word} failed to create output directory ({path}): {_} (errno {errno:int})"
    - "{receiver:SHADOW|STARTER} at {_:word} failed to write to file"
    - text: "output files failure{_}failed to create directory {path:word} No such file"
      fields: {receiver: SHADOW, errno: 2}
  examples:
    - line: "STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>; SHADOW at 192.0.2.4 failed to write to file /home/ana/res/a.out: (errno 2) No such file or directory"
      fields: {receiver: SHADOW, errno: 2}
    - "SHADOW at 192.0.2.4 - |Error: writing to file /home/ana/res/a.out: (errno 2) No such file or directory"
    - "SHADOW at 192.0.2.4 failed to create directory /home/ana/res/plots: No such file or directory (errno 2)"
    - "Transfer output files failure at access point desk4 while receiving files from execution point slot1@node2. Details: writing to file /home/ana/res/a.out: (errno 2) No such file or directory"
    - "Transfer input files failure at execution point slot1@node2 while receiving files from access point desk4. Details: writing to file /scratch/dir_88/in.csv: (errno 28) No space left on device"
    - "SHADOW at 192.0.2.4 failed to receive file /home/ana/res/a.out: (errno 2) No such file or directory"
    - "failed to write to file /home/ana/res/a.out: (errno 13) Permission denied"
    - "Details: writing to file /home/ana/res/a.out: (errno 2) No such file or directory"
    - SHADOW at 192.0.2.4 failed to write to file /home/an
    - "Transfer output files failure: writing to file res/a.out: No such file or directory"
    - "SHADOW at x1 failed to create output directory (/home/ana/in.csv): x (errno 2)"
    - "Transfer output files failure: failed to create directory res: No such file or directory"

- id: transfer.create-failed
  title: Received file not opened
  category: job
  severity: error
  meaning: The receiver could not create a file that it was sent.
  match:
    - "get_file(): Failed to open file {path}, errno = {errno:int}"
  examples:
    - "get_file(): Failed to open file /home/ana/res/a.out, errno = 2: No such file or directory."

- id: transfer.broken
  title: File transfer failed
  category: job
  severity: error
  meaning: A transfer of the job's input or output failed. The rest of the message, or the other side's log, says why.
  generic: true
  match:
    - "Transfer {direction:input|output} files failure"
    - text: "SHADOW at {_:word} failed to send"
      fields: {direction: input}
    - text: "STARTER at {_:word} failed to send"
      fields: {direction: output}
    - text: STARTER failed to receive file(s)
      fields: {direction: input}
    - text: SHADOW failed to receive file(s)
      fields: {direction: output}
    - text: "STARTER at {_:word} failed to receive file"
      fields: {direction: input}
    - text: "SHADOW at {_:word} failed to receive file"
      fields: {direction: output}
    - text: Transfer common input files failure
      fields: {direction: input}
    - text: Repeated attempts to transfer output failed
      fields: {direction: output}
    - text: SHADOW failed to send file
      fields: {direction: input}
    - text: STARTER failed to send file
      fields: {direction: output}
    - "ransfer {direction:input|output} file{_:s|} fail"
    - "DoDownload: exiting with upload errors"
  examples:
    - line: Transfer input files failure at access point desk4 while sending files
      fields: {direction: input}
    - "DoUpload: SHADOW at 192.0.2.4 failed to send file(s) to <192.0.2.9:4101>"
    - "DoUpload: STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>"
    - STARTER failed to receive file(s) from <192.0.2.4:9618>
    - SHADOW failed to receive file(s) from <192.0.2.9:4101>
    - STARTER at 192.0.2.9 failed to receive file /scratch/dir_88/in.csv
    - SHADOW at 192.0.2.4 failed to receive file /home/ana/a.out
    - Transfer common input files failure
    - Repeated attempts to transfer output failed
    - SHADOW failed to send file
    - STARTER failed to send file
    - transfer input file failure
    - "DoDownload: exiting with upload errors"

- id: transfer.too-large
  title: Transfer over the limit
  category: job
  severity: error
  meaning: The job's files are larger than MAX_TRANSFER_INPUT_MB or MAX_TRANSFER_OUTPUT_MB allows.
  match:
    - "({size:int}) is greater than MAX_TRANSFER_INPUT_MB ({limit:int})"
    - is greater than MAX_TRANSFER_
    - "max total {_:download|upload} bytes exceeded (max={limit:int} MB"
    - "max total {_:download|upload} bytes exceeded"
    - "MaxTransfer{_:Input|Output}SizeExceeded"
  examples:
    - line: TransferInputSizeMB (700) is greater than MAX_TRANSFER_INPUT_MB (500) at submit time
      fields: {size: 700, limit: 500}
    - TransferInputSizeMB is greater than MAX_TRANSFER_INPUT_MB
    - "error sending /scratch/dir_88/a.h5: max total upload bytes exceeded (max=200 MB, this file=950 MB)"
    - max total download bytes exceeded
    - MaxTransferInputSizeExceeded

- id: transfer.plugin-failed
  title: Transfer by URL failed
  category: job
  severity: error
  meaning: The helper program that fetches or stores a URL reported an error.
  match:
    - "non-zero exit ({_:int}) from {plugin}. {_}Error: {detail} ( URL file = {url:word} )"
    - "non-zero exit ({_:int}) from {plugin}. {_}Error: {detail} ({url:word})"
    - "exit by signal {_:int} from {plugin}. {_}Error: {detail} ( URL file = {url:word} )"
    - "non-zero exit ({_:int}) from {plugin:word}"
    - "non-zero exit({_:int}) from {plugin:word}"
    - "files failure{_}using protocol {scheme:word}. Details: {detail}"
    - "Pelican Client Error: {detail}"
    - "{detail} ( URL file = {url:word} )"
    - "( URL file = {url:word}"
    - "File transfer plugin {plugin} timed out after"
    - "File transfer plugin {plugin} failed unexpectedly"
    - "Error: file transfer plugin {plugin} exited"
    - "files failure{_}using protocol {scheme:word}"
    - "user-supplied plugin {plugin} not allowed"
    - "plugin {plugin} is not operational"
    - "Multi-file plugin at {plugin} did not produce valid response"
    - "Failure when signing URL '{url}': {detail}"
    - text: URL transfers are disabled by configuration
      fields: {detail: URL transfers are disabled}
    - text: Aborted due to lack of progress
      fields: {detail: it timed out}
    - InvokeMultiUploadPlugin() failed
    - Remap of output file resulted in a URL
  examples:
    - line: "FILETRANSFER:1:non-zero exit (1) from /usr/libexec/condor/curl_plugin. |Error: Couldn't connect to server ( URL file = http://data.example.org/a.tgz )|"
      fields: {url: "http://data.example.org/a.tgz"}
    - "FILETRANSFER:1:non-zero exit (1) from /usr/libexec/condor/curl_plugin. Error: Timeout was reached (http://data.example.org/a.tgz)"
    - FILETRANSFER:1:non-zero exit (1) from /usr/libexec/condor/curl_plugin
    - FILETRANSFER:1:non-zero exit(1536) from /usr/libexec/condor/curl_plugin
    - "Transfer input files failure at execution point slot1@node2 using protocol https. Details: The requested URL returned error: 403"
    - "The requested URL returned error: 403 ( URL file = https://data.example.org/a.tgz )"
    - File transfer plugin /usr/libexec/condor/curl_plugin timed out after 72000 seconds.
    - File transfer plugin /opt/site/fetch failed unexpectedly with exit code 3, but no error message
    - "|Error: file transfer plugin /opt/site/fetch exited with code 3, no valid classads in output file"
    - "exit by signal 20 from /opt/site/fetch. xError: not today ( URL file = https://data.example.org/a.tgz )"
    - "Pelican Client Error: not today"
    - not today ( URL file = https://data.example.org/a.tgz )
    - Transfer input files failure using protocol https
    - user-supplied plugin /opt/site/fetch not allowed
    - plugin /opt/site/fetch is not operational
    - Multi-file plugin at /opt/site/fetch did not produce valid response
    - "Failure when signing URL 'https://data.example.org/a.tgz': not today"
    - URL transfers are disabled by configuration.
    - Aborted due to lack of progress
    - InvokeMultiUploadPlugin() failed
    - Remap of output file resulted in a URL

- id: transfer.no-plugin
  title: No plugin for a URL
  category: job
  severity: error
  meaning: The machine has no helper program for this kind of URL.
  match:
    - "plugin for type {scheme:word} not found"
  examples:
    - line: "FILETRANSFER:1:FILETRANSFER: plugin for type s4 not found!"
      fields: {scheme: s4}
