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
    - "reading from file {path}: (errno {errno:int})"
    - "error reading from {path}: (errno {errno:int})"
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
    - "{receiver:SHADOW|STARTER} at {_:word} failed to write to file"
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
  examples:
    - line: Transfer input files failure at access point desk4 while sending files
      fields: {direction: input}
    - "DoUpload: SHADOW at 192.0.2.4 failed to send file(s) to <192.0.2.9:4101>"
    - "DoUpload: STARTER at 192.0.2.9 failed to send file(s) to <192.0.2.4:9618>"
    - STARTER failed to receive file(s) from <192.0.2.4:9618>
    - SHADOW failed to receive file(s) from <192.0.2.9:4101>
    - STARTER at 192.0.2.9 failed to receive file /scratch/dir_88/in.csv
    - SHADOW at 192.0.2.4 failed to receive file /home/ana/a.out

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
  examples:
    - line: TransferInputSizeMB (700) is greater than MAX_TRANSFER_INPUT_MB (500) at submit time
      fields: {size: 700, limit: 500}
    - TransferInputSizeMB is greater than MAX_TRANSFER_INPUT_MB
    - "error sending /scratch/dir_88/a.h5: max total upload bytes exceeded (max=200 MB, this file=950 MB)"
    - max total download bytes exceeded

- id: transfer.plugin-failed
  title: Transfer by URL failed
  category: job
  severity: error
  meaning: The helper program that fetches or stores a URL reported an error.
  match:
    - "non-zero exit ({_:int}) from {plugin}. {_}Error: {detail} ( URL file = {url:word} )"
    - "non-zero exit ({_:int}) from {plugin}. {_}Error: {detail} ({url:word})"
    - "non-zero exit ({_:int}) from {plugin:word}"
    - "non-zero exit({_:int}) from {plugin:word}"
    - "files failure{_}using protocol {scheme:word}. Details: {detail}"
    - "( URL file = {url:word} )"
    - "File transfer plugin {plugin} timed out after"
    - "File transfer plugin {plugin} failed unexpectedly"
    - "Error: file transfer plugin {plugin} exited"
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
