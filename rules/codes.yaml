# What the numbers in messages mean.

errno-linux:
  1: {name: EPERM, meaning: "The account is not allowed to do this."}
  2: {name: ENOENT, meaning: "The file or folder does not exist."}
  3: {name: ESRCH, meaning: "The process does not exist."}
  4: {name: EINTR, meaning: "The operation was interrupted."}
  5: {name: EIO, meaning: "The disk or file server reported an error."}
  7: {name: E2BIG, meaning: "The arguments and environment are too long."}
  8: {name: ENOEXEC, meaning: "The file is not a program that this host can run."}
  9: {name: EBADF, meaning: "The file or socket is not open."}
  10: {name: ECHILD, meaning: "There is no child process to wait for."}
  11: {name: EAGAIN, meaning: "Something is unavailable for now: a limit on processes was reached, or a lock is held."}
  12: {name: ENOMEM, meaning: "There is not enough memory."}
  13: {name: EACCES, meaning: "Permission was denied."}
  16: {name: EBUSY, meaning: "The file or device is in use."}
  17: {name: EEXIST, meaning: "The file already exists."}
  18: {name: EXDEV, meaning: "A file cannot be renamed from one file system to another."}
  20: {name: ENOTDIR, meaning: "Part of the path is not a folder."}
  21: {name: EISDIR, meaning: "The path is a folder, where a file was expected."}
  22: {name: EINVAL, meaning: "A value, such as an address or a file name, is not valid."}
  23: {name: ENFILE, meaning: "The whole system has too many files open."}
  24: {name: EMFILE, meaning: "The process has too many files and connections open."}
  26: {name: ETXTBSY, meaning: "The program's file is still being written."}
  27: {name: EFBIG, meaning: "The file is larger than allowed."}
  28: {name: ENOSPC, meaning: "The disk is full."}
  30: {name: EROFS, meaning: "The file system is read-only."}
  32: {name: EPIPE, meaning: "The other end closed the connection or pipe."}
  36: {name: ENAMETOOLONG, meaning: "The path is too long."}
  37: {name: ENOLCK, meaning: "The file system cannot lock files."}
  39: {name: ENOTEMPTY, meaning: "The folder is not empty."}
  40: {name: ELOOP, meaning: "Symbolic links form a loop."}
  62: {name: ETIME, meaning: "A time limit ran out."}
  88: {name: ENOTSOCK, meaning: "The handle is not a usable socket."}
  90: {name: EMSGSIZE, meaning: "The message is too large to send over UDP."}
  97: {name: EAFNOSUPPORT, meaning: "This kind of address, usually IPv6, is turned off on this host."}
  98: {name: EADDRINUSE, meaning: "Another program already uses the port."}
  99: {name: EADDRNOTAVAIL, meaning: "This host does not have the address that was asked for."}
  100: {name: ENETDOWN, meaning: "The network link is down."}
  101: {name: ENETUNREACH, meaning: "This host has no route to that network."}
  102: {name: ENETRESET, meaning: "The network dropped the connection."}
  103: {name: ECONNABORTED, meaning: "This host dropped the connection, after a time-out or through security software."}
  104: {name: ECONNRESET, meaning: "The connection was reset: the other program ended, or something in between dropped it."}
  105: {name: ENOBUFS, meaning: "This host has run out of network buffers or ports."}
  107: {name: ENOTCONN, meaning: "The socket is not connected, usually because connecting failed."}
  110: {name: ETIMEDOUT, meaning: "Nothing answered in time: a firewall drops the traffic, the host is off, or the address is wrong."}
  111: {name: ECONNREFUSED, meaning: "The host answered, but nothing listens on that port."}
  112: {name: EHOSTDOWN, meaning: "The other host is down."}
  113: {name: EHOSTUNREACH, meaning: "The other host cannot be reached: it is off, or a firewall rejects the traffic."}
  115: {name: EINPROGRESS, meaning: "The connection is still being set up."}
  116: {name: ESTALE, meaning: "The file was replaced or removed on the NFS server."}
  122: {name: EDQUOT, meaning: "The account's disk quota is used up."}
  666666: {name: ERRNO_EXEC_AS_ROOT, meaning: "HTCondor refused to run the program as root."}
  666667: {name: ERRNO_PID_COLLISION, meaning: "The new process got a pid that HTCondor was still tracking."}
  666668: {name: ERRNO_REGISTRATION_FAILED, meaning: "The new process could not be registered with the procd."}
  666669: {name: ERRNO_EXIT, meaning: "The new process ended before it could run the program."}

errno-macos:
  1: {name: EPERM, meaning: "The account is not allowed to do this."}
  2: {name: ENOENT, meaning: "The file or folder does not exist."}
  3: {name: ESRCH, meaning: "The process does not exist."}
  4: {name: EINTR, meaning: "The operation was interrupted."}
  5: {name: EIO, meaning: "The disk or file server reported an error."}
  7: {name: E2BIG, meaning: "The arguments and environment are too long."}
  8: {name: ENOEXEC, meaning: "The file is not a program that this host can run."}
  9: {name: EBADF, meaning: "The file or socket is not open."}
  10: {name: ECHILD, meaning: "There is no child process to wait for."}
  12: {name: ENOMEM, meaning: "There is not enough memory."}
  13: {name: EACCES, meaning: "Permission was denied."}
  16: {name: EBUSY, meaning: "The file or device is in use."}
  17: {name: EEXIST, meaning: "The file already exists."}
  18: {name: EXDEV, meaning: "A file cannot be renamed from one file system to another."}
  20: {name: ENOTDIR, meaning: "Part of the path is not a folder."}
  21: {name: EISDIR, meaning: "The path is a folder, where a file was expected."}
  22: {name: EINVAL, meaning: "A value, such as an address or a file name, is not valid."}
  23: {name: ENFILE, meaning: "The whole system has too many files open."}
  24: {name: EMFILE, meaning: "The process has too many files and connections open."}
  26: {name: ETXTBSY, meaning: "The program's file is still being written."}
  27: {name: EFBIG, meaning: "The file is larger than allowed."}
  28: {name: ENOSPC, meaning: "The disk is full."}
  30: {name: EROFS, meaning: "The file system is read-only."}
  32: {name: EPIPE, meaning: "The other end closed the connection or pipe."}
  35: {name: EWOULDBLOCK, meaning: "The operation would have had to wait; it is usually tried again."}
  36: {name: EINPROGRESS, meaning: "The connection is still being set up."}
  38: {name: ENOTSOCK, meaning: "The handle is not a usable socket."}
  40: {name: EMSGSIZE, meaning: "The message is too large to send over UDP."}
  47: {name: EAFNOSUPPORT, meaning: "This kind of address, usually IPv6, is turned off on this host."}
  48: {name: EADDRINUSE, meaning: "Another program already uses the port."}
  49: {name: EADDRNOTAVAIL, meaning: "This host does not have the address that was asked for."}
  50: {name: ENETDOWN, meaning: "The network link is down."}
  51: {name: ENETUNREACH, meaning: "This host has no route to that network."}
  52: {name: ENETRESET, meaning: "The network dropped the connection."}
  53: {name: ECONNABORTED, meaning: "This host dropped the connection, after a time-out or through security software."}
  54: {name: ECONNRESET, meaning: "The connection was reset: the other program ended, or something in between dropped it."}
  55: {name: ENOBUFS, meaning: "This host has run out of network buffers or ports."}
  57: {name: ENOTCONN, meaning: "The socket is not connected, usually because connecting failed."}
  60: {name: ETIMEDOUT, meaning: "Nothing answered in time: a firewall drops the traffic, the host is off, or the address is wrong."}
  61: {name: ECONNREFUSED, meaning: "The host answered, but nothing listens on that port."}
  62: {name: ELOOP, meaning: "Symbolic links form a loop."}
  63: {name: ENAMETOOLONG, meaning: "The path is too long."}
  64: {name: EHOSTDOWN, meaning: "The other host is down."}
  65: {name: EHOSTUNREACH, meaning: "The other host cannot be reached: it is off, or a firewall rejects the traffic."}
  66: {name: ENOTEMPTY, meaning: "The folder is not empty."}
  69: {name: EDQUOT, meaning: "The account's disk quota is used up."}
  70: {name: ESTALE, meaning: "The file was replaced or removed on the NFS server."}
  77: {name: ENOLCK, meaning: "The file system cannot lock files."}
  86: {name: EBADARCH, meaning: "The program was built for another kind of processor."}
  666666: {name: ERRNO_EXEC_AS_ROOT, meaning: "HTCondor refused to run the program as root."}
  666667: {name: ERRNO_PID_COLLISION, meaning: "The new process got a pid that HTCondor was still tracking."}
  666668: {name: ERRNO_REGISTRATION_FAILED, meaning: "The new process could not be registered with the procd."}
  666669: {name: ERRNO_EXIT, meaning: "The new process ended before it could run the program."}

# The C runtime's numbers. Sockets use the winsock table.
errno-windows:
  0: {name: none, meaning: "The real error code was lost; this number says nothing."}
  1: {name: EPERM, meaning: "The account is not allowed to do this."}
  2: {name: ENOENT, meaning: "The file or folder does not exist."}
  3: {name: ESRCH, meaning: "The process does not exist."}
  4: {name: EINTR, meaning: "The operation was interrupted."}
  5: {name: EIO, meaning: "The disk or file server reported an error."}
  7: {name: E2BIG, meaning: "The arguments and environment are too long."}
  8: {name: ENOEXEC, meaning: "The file is not a program that this host can run."}
  9: {name: EBADF, meaning: "The file or socket is not open."}
  10: {name: ECHILD, meaning: "There is no child process to wait for."}
  11: {name: EAGAIN, meaning: "No more processes can be started for now."}
  12: {name: ENOMEM, meaning: "There is not enough memory."}
  13: {name: EACCES, meaning: "Permission was denied, or another program has the file open."}
  16: {name: EBUSY, meaning: "The file or device is in use."}
  17: {name: EEXIST, meaning: "The file already exists."}
  18: {name: EXDEV, meaning: "A file cannot be renamed from one file system to another."}
  20: {name: ENOTDIR, meaning: "Part of the path is not a folder."}
  21: {name: EISDIR, meaning: "The path is a folder, where a file was expected."}
  22: {name: EINVAL, meaning: "A value, such as an address or a file name, is not valid."}
  23: {name: ENFILE, meaning: "The whole system has too many files open."}
  24: {name: EMFILE, meaning: "The process has too many files and connections open."}
  27: {name: EFBIG, meaning: "The file is larger than allowed."}
  28: {name: ENOSPC, meaning: "The disk is full."}
  30: {name: EROFS, meaning: "The file system is read-only."}
  32: {name: EPIPE, meaning: "The other end closed the connection or pipe."}
  38: {name: ENAMETOOLONG, meaning: "The path is too long."}
  39: {name: ENOLCK, meaning: "The file system cannot lock files."}
  41: {name: ENOTEMPTY, meaning: "The folder is not empty."}

winsock:
  10004: {name: WSAEINTR, meaning: "The operation was interrupted."}
  10013: {name: WSAEACCES, meaning: "The port is reserved, or security software on this host blocks it."}
  10022: {name: WSAEINVAL, meaning: "The address or another value is not valid."}
  10024: {name: WSAEMFILE, meaning: "The process has too many sockets open."}
  10035: {name: WSAEWOULDBLOCK, meaning: "The operation would have had to wait; it is usually tried again."}
  10036: {name: WSAEINPROGRESS, meaning: "The connection is still being set up."}
  10038: {name: WSAENOTSOCK, meaning: "The handle is not a usable socket, often because of a third-party Winsock provider."}
  10040: {name: WSAEMSGSIZE, meaning: "The message is too large to send over UDP."}
  10047: {name: WSAEAFNOSUPPORT, meaning: "This kind of address, usually IPv6, is turned off on this host."}
  10048: {name: WSAEADDRINUSE, meaning: "Another program already uses the port."}
  10049: {name: WSAEADDRNOTAVAIL, meaning: "This host does not have the address that was asked for."}
  10050: {name: WSAENETDOWN, meaning: "The network link is down."}
  10051: {name: WSAENETUNREACH, meaning: "This host has no route to that network."}
  10052: {name: WSAENETRESET, meaning: "The network dropped the connection."}
  10053: {name: WSAECONNABORTED, meaning: "This host dropped the connection, after a time-out or through security software."}
  10054: {name: WSAECONNRESET, meaning: "The connection was reset: the other program ended, or something in between dropped it."}
  10055: {name: WSAENOBUFS, meaning: "This host has run out of network buffers or ports."}
  10057: {name: WSAENOTCONN, meaning: "The socket is not connected, usually because connecting failed."}
  10058: {name: WSAESHUTDOWN, meaning: "The connection has already been shut down."}
  10060: {name: WSAETIMEDOUT, meaning: "Nothing answered in time: a firewall drops the traffic, the host is off, or the address is wrong."}
  10061: {name: WSAECONNREFUSED, meaning: "The host answered, but nothing listens on that port."}
  10064: {name: WSAEHOSTDOWN, meaning: "The other host is down."}
  10065: {name: WSAEHOSTUNREACH, meaning: "The other host cannot be reached: it is off, or a firewall rejects the traffic."}
  10093: {name: WSANOTINITIALISED, meaning: "The program has not started Windows networking."}
  10106: {name: WSAEPROVIDERFAILEDINIT, meaning: "A Winsock provider did not load: the catalog is damaged, or SystemRoot is not set."}
  11001: {name: WSAHOST_NOT_FOUND, meaning: "The host name is not known."}
  11002: {name: WSATRY_AGAIN, meaning: "The name server did not answer."}
  11004: {name: WSANO_DATA, meaning: "The host name is known but has no address."}

win32:
  2: {name: ERROR_FILE_NOT_FOUND, meaning: "The file does not exist."}
  3: {name: ERROR_PATH_NOT_FOUND, meaning: "The folder does not exist, or is on a mapped drive that the service cannot see."}
  5: {name: ERROR_ACCESS_DENIED, meaning: "Access was denied by permissions or by security software."}
  6: {name: ERROR_INVALID_HANDLE, meaning: "The handle is not valid."}
  8: {name: ERROR_NOT_ENOUGH_MEMORY, meaning: "There is not enough memory or desktop heap."}
  32: {name: ERROR_SHARING_VIOLATION, meaning: "Another program has the file open."}
  33: {name: ERROR_LOCK_VIOLATION, meaning: "Another program has locked part of the file."}
  53: {name: ERROR_BAD_NETPATH, meaning: "The network path was not found."}
  64: {name: ERROR_NETNAME_DELETED, meaning: "The connection to the network share was lost."}
  67: {name: ERROR_BAD_NET_NAME, meaning: "The network share does not exist."}
  87: {name: ERROR_INVALID_PARAMETER, meaning: "A value passed to Windows is not valid."}
  109: {name: ERROR_BROKEN_PIPE, meaning: "The process at the other end of the pipe has ended."}
  112: {name: ERROR_DISK_FULL, meaning: "The disk is full."}
  122: {name: ERROR_INSUFFICIENT_BUFFER, meaning: "The answer did not fit in the space given for it."}
  123: {name: ERROR_INVALID_NAME, meaning: "The file name holds characters that Windows does not allow."}
  126: {name: ERROR_MOD_NOT_FOUND, meaning: "A DLL that the program needs is missing."}
  145: {name: ERROR_DIR_NOT_EMPTY, meaning: "The folder is not empty."}
  183: {name: ERROR_ALREADY_EXISTS, meaning: "The file already exists."}
  193: {name: ERROR_BAD_EXE_FORMAT, meaning: "The file is not a Windows program."}
  206: {name: ERROR_FILENAME_EXCED_RANGE, meaning: "The path or command line is too long."}
  216: {name: ERROR_EXE_MACHINE_TYPE_MISMATCH, meaning: "The program was built for another kind of processor."}
  232: {name: ERROR_NO_DATA, meaning: "The pipe is being closed by its other end."}
  233: {name: ERROR_PIPE_NOT_CONNECTED, meaning: "No process is at the other end of the pipe."}
  267: {name: ERROR_DIRECTORY, meaning: "The working folder is not valid."}
  740: {name: ERROR_ELEVATION_REQUIRED, meaning: "The program asks for administrator rights."}
  1053: {name: ERROR_SERVICE_REQUEST_TIMEOUT, meaning: "The service did not answer in time."}
  1067: {name: ERROR_PROCESS_ABORTED, meaning: "The service's process ended unexpectedly."}
  1069: {name: ERROR_SERVICE_LOGON_FAILED, meaning: "The service's account could not log on."}
  1260: {name: ERROR_ACCESS_DISABLED_BY_POLICY, meaning: "A group policy blocks the program."}
  1311: {name: ERROR_NO_LOGON_SERVERS, meaning: "No domain controller could be reached."}
  1314: {name: ERROR_PRIVILEGE_NOT_HELD, meaning: "The account lacks a privilege; the service may not be running as SYSTEM."}
  1326: {name: ERROR_LOGON_FAILURE, meaning: "The user name or password is wrong, as when a stored password is out of date."}
  1327: {name: ERROR_ACCOUNT_RESTRICTION, meaning: "A restriction on the account prevents the logon."}
  1330: {name: ERROR_PASSWORD_EXPIRED, meaning: "The account's password has expired."}
  1331: {name: ERROR_ACCOUNT_DISABLED, meaning: "The account is disabled."}
  1332: {name: ERROR_NONE_MAPPED, meaning: "Windows knows no account or group of that name."}
  1385: {name: ERROR_LOGON_TYPE_NOT_GRANTED, meaning: "The account lacks the right to log on in this way on this host."}
  1450: {name: ERROR_NO_SYSTEM_RESOURCES, meaning: "Windows has run out of a system resource."}
  1455: {name: ERROR_COMMITMENT_LIMIT, meaning: "Memory and the page file are used up."}
  1789: {name: ERROR_TRUSTED_RELATIONSHIP_FAILURE, meaning: "The domain no longer trusts this computer."}
  1907: {name: ERROR_PASSWORD_MUST_CHANGE, meaning: "The account's password must be changed first."}
  1909: {name: ERROR_ACCOUNT_LOCKED_OUT, meaning: "The account is locked out."}
  2202: {name: ERROR_BAD_USERNAME, meaning: "The account name is not valid."}
  2221: {name: NERR_UserNotFound, meaning: "The account does not exist."}
  2224: {name: NERR_UserExists, meaning: "The account already exists."}
  2245: {name: NERR_PasswordTooShort, meaning: "The password does not meet the password policy."}
  14001: {name: ERROR_SXS_CANT_GEN_ACTCTX, meaning: "A runtime that the program needs, usually Visual C++, is not installed."}

# Unsigned. Logs also show these as negative numbers or in hexadecimal.
ntstatus:
  2147483651: {name: STATUS_BREAKPOINT, meaning: "The program stopped at a debugging check."}  # 80000003
  3221225477: {name: STATUS_ACCESS_VIOLATION, meaning: "The program crashed by using memory that is not its own."}  # C0000005
  3221225478: {name: STATUS_IN_PAGE_ERROR, meaning: "The program's file could no longer be read, as on a lost share or a bad disk."}  # C0000006
  3221225480: {name: STATUS_INVALID_HANDLE, meaning: "The program crashed by using a handle that is not valid."}  # C0000008
  3221225495: {name: STATUS_NO_MEMORY, meaning: "The program ran out of memory."}  # C0000017
  3221225501: {name: STATUS_ILLEGAL_INSTRUCTION, meaning: "The program needs a newer processor than this one."}  # C000001D
  3221225506: {name: STATUS_ACCESS_DENIED, meaning: "The program or one of its DLLs may not be read."}  # C0000022
  3221225595: {name: STATUS_INVALID_IMAGE_FORMAT, meaning: "A DLL is damaged, or 32-bit and 64-bit files are mixed."}  # C000007B
  3221225620: {name: STATUS_INTEGER_DIVIDE_BY_ZERO, meaning: "The program crashed by dividing by zero."}  # C0000094
  3221225725: {name: STATUS_STACK_OVERFLOW, meaning: "The program crashed by using up its stack."}  # C00000FD
  3221225781: {name: STATUS_DLL_NOT_FOUND, meaning: "A DLL that the program needs is missing."}  # C0000135
  3221225785: {name: STATUS_ENTRYPOINT_NOT_FOUND, meaning: "A DLL that the program needs is of the wrong version."}  # C0000139
  3221225786: {name: STATUS_CONTROL_C_EXIT, meaning: "The program was ended by Ctrl+C, a log-off or a request to close."}  # C000013A
  3221225794: {name: STATUS_DLL_INIT_FAILED, meaning: "A DLL could not start, often for lack of desktop heap or of access to a desktop."}  # C0000142
  3221226356: {name: STATUS_HEAP_CORRUPTION, meaning: "The program crashed after damaging its own memory."}  # C0000374
  3221226505: {name: STATUS_STACK_BUFFER_OVERRUN, meaning: "The program aborted, or overwrote its own stack."}  # C0000409
  3221226519: {name: STATUS_INVALID_CRUNTIME_PARAMETER, meaning: "The program passed a bad value to the C runtime."}  # C0000417
  3765269347: {name: CPP_EXCEPTION, meaning: "The program ended on a C++ exception that it did not handle."}  # E06D7363

daemon-status:
  0: {name: success, meaning: "The daemon ended in order, although an idle startd also exits with 0 after a fatal error."}
  1: {name: failure, meaning: "The daemon could not start, usually because of its configuration or arguments."}
  4: {name: EXCEPTION, meaning: "The daemon met a fatal error; the last ERROR line in its own log gives it."}
  44: {name: DPRINTF_ERROR, meaning: "The daemon could not write its log."}
  99: {name: DAEMON_NO_RESTART, meaning: "The daemon ended and asked not to be restarted."}

starter-status:
  0: {name: success, meaning: "The starter ended in order."}
  1: {name: failure, meaning: "The starter could not do its work; its StarterLog says why."}
  2: {name: lost-shadow, meaning: "The starter lost contact with the shadow."}
  3: {name: exception, meaning: "The starter met a fatal error."}
  4: {name: EXCEPTION, meaning: "The starter met a fatal error; the last ERROR line in its StarterLog gives it."}
  15: {name: volume-left, meaning: "The job's disk volume could not be removed, so the slot is marked broken."}
  16: {name: process-left, meaning: "A process of the job could not be killed, so the slot is marked broken."}
  17: {name: broken-by-request, meaning: "The job asked for the slot to be marked broken."}
  18: {name: cgroup-left, meaning: "The job's cgroup could not be cleaned up, so the slot is marked broken."}
  44: {name: DPRINTF_ERROR, meaning: "The starter could not write its log."}

shadow-status:
  4: {name: JOB_EXCEPTION, meaning: "The shadow met a fatal error, and the job goes back to the queue."}
  44: {name: DPRINTF_ERROR, meaning: "The shadow could not write the ShadowLog."}
  100: {name: JOB_EXITED, meaning: "The job ended by itself, with whatever exit code."}
  101: {name: JOB_CKPTED, meaning: "The job left its slot after saving a checkpoint."}
  102: {name: JOB_KILLED, meaning: "The job was killed, usually by condor_rm."}
  103: {name: JOB_COREDUMPED, meaning: "The job crashed and left a core file."}
  105: {name: JOB_NO_MEM, meaning: "The submit host had no memory for the shadow."}
  106: {name: JOB_SHADOW_USAGE, meaning: "The shadow was started with wrong arguments."}
  107: {name: JOB_SHOULD_REQUEUE, meaning: "The job was evicted or disconnected, and will run again."}
  108: {name: JOB_NOT_STARTED, meaning: "The startd refused the job or could not be reached."}
  109: {name: JOB_BAD_STATUS, meaning: "The job was no longer marked as running when the shadow started."}
  110: {name: JOB_EXEC_FAILED, meaning: "The job's program could not be launched."}
  111: {name: JOB_NO_CKPT_FILE, meaning: "The job's checkpoint is lost."}
  112: {name: JOB_SHOULD_HOLD, meaning: "The job is put on hold."}
  113: {name: JOB_SHOULD_REMOVE, meaning: "The job is removed by a policy."}
  114: {name: JOB_MISSED_DEFERRAL_TIME, meaning: "The job missed the time at which it had to start."}
  115: {name: JOB_EXITED_AND_CLAIM_CLOSING, meaning: "The job ended by itself, and the slot takes no further job on this claim."}
  116: {name: JOB_RECONNECT_FAILED, meaning: "Contact with the job could not be restored, and it will run again."}
  117: {name: JOB_CXFER_FAILED_REQUEUE, meaning: "Files shared between jobs could not be transferred, and the job will run again."}
  118: {name: JOB_CXFER_FAILED_HOLD, meaning: "Files shared between jobs could not be transferred, and the job is put on hold."}
  119: {name: JOB_MAPPING_FAILED, meaning: "Files shared between jobs could not be placed in the job's folder."}

# Linux numbers; macOS shares them, except for 7.
signal:
  1: {name: SIGHUP, meaning: "A daemon is told to read its configuration again; other programs usually end."}
  2: {name: SIGINT, meaning: "The program was interrupted, as by Ctrl+C."}
  3: {name: SIGQUIT, meaning: "A daemon is told to stop at once."}
  4: {name: SIGILL, meaning: "The program crashed on an instruction that this processor does not have."}
  5: {name: SIGTRAP, meaning: "The program stopped at a debugging check."}
  6: {name: SIGABRT, meaning: "The program aborted itself, or the master aborted it because it hung."}
  7: {name: SIGBUS, meaning: "On Linux, the program crashed on memory that could not be read, as when its file is replaced."}
  8: {name: SIGFPE, meaning: "The program crashed on an arithmetic error."}
  9: {name: SIGKILL, meaning: "The program was killed: by the kernel for lack of memory, by HTCondor, or by a person."}
  11: {name: SIGSEGV, meaning: "The program crashed by using memory that is not its own."}
  13: {name: SIGPIPE, meaning: "The program wrote to a pipe or connection that was closed."}
  14: {name: SIGALRM, meaning: "A timer that the program had set ran out."}
  15: {name: SIGTERM, meaning: "The program was asked to stop."}
  24: {name: SIGXCPU, meaning: "The program went over its limit on processor time."}
  25: {name: SIGXFSZ, meaning: "The program went over its limit on file size."}

command:
  0: {name: UPDATE_STARTD_AD, meaning: "A startd advertises itself to the collector."}
  1: {name: UPDATE_SCHEDD_AD, meaning: "A schedd advertises itself to the collector."}
  2: {name: UPDATE_MASTER_AD, meaning: "A master advertises itself to the collector."}
  5: {name: QUERY_STARTD_ADS, meaning: "A tool or daemon asks the collector for the list of slots."}
  6: {name: QUERY_SCHEDD_ADS, meaning: "A tool or daemon asks the collector for the list of schedds."}
  7: {name: QUERY_MASTER_ADS, meaning: "A tool or daemon asks the collector for the list of masters."}
  10: {name: QUERY_STARTD_PVT_ADS, meaning: "The negotiator asks the collector for the secrets needed to claim slots."}
  11: {name: UPDATE_SUBMITTOR_AD, meaning: "A schedd tells the collector about a user's jobs."}
  12: {name: QUERY_SUBMITTOR_ADS, meaning: "A tool or daemon asks the collector for the list of users with jobs."}
  13: {name: INVALIDATE_STARTD_ADS, meaning: "A startd withdraws its ads from the collector."}
  14: {name: INVALIDATE_SCHEDD_ADS, meaning: "A schedd withdraws its ads from the collector."}
  15: {name: INVALIDATE_MASTER_ADS, meaning: "A master withdraws its ads from the collector."}
  18: {name: INVALIDATE_SUBMITTOR_ADS, meaning: "A schedd withdraws a user's ad from the collector."}
  19: {name: UPDATE_COLLECTOR_AD, meaning: "A collector advertises itself to the collector."}
  48: {name: QUERY_ANY_ADS, meaning: "A tool or daemon asks the collector for the list of all ads."}
  49: {name: UPDATE_NEGOTIATOR_AD, meaning: "A negotiator advertises itself to the collector."}
  50: {name: QUERY_NEGOTIATOR_ADS, meaning: "A tool or daemon asks the collector for the list of negotiators."}
  53: {name: QUERY_MULTIPLE_ADS, meaning: "A tool or daemon asks the collector for several kinds of ad at once."}
  54: {name: QUERY_MULTIPLE_PVT_ADS, meaning: "The negotiator asks the collector for several kinds of ad, with their secrets."}
  67: {name: CCB_REGISTER, meaning: "A daemon that cannot be reached directly registers with the connection broker."}
  68: {name: CCB_REQUEST, meaning: "A daemon asks the connection broker to have another one call back."}
  69: {name: CCB_REVERSE_CONNECT, meaning: "A daemon calls back at the connection broker's request."}
  74: {name: QUERY_GENERIC_ADS, meaning: "A tool or daemon asks the collector for the list of ads of other kinds."}
  75: {name: SHARED_PORT_CONNECT, meaning: "A caller asks the shared port daemon for one of the daemons behind it."}
  76: {name: SHARED_PORT_PASS_SOCK, meaning: "The shared port daemon hands a connection to its daemon."}
  403: {name: DEACTIVATE_CLAIM, meaning: "The shadow asks the startd to end the job gently."}
  404: {name: DEACTIVATE_CLAIM_FORCIBLY, meaning: "The shadow asks the startd to end the starter at once, as after every job."}
  416: {name: NEGOTIATE, meaning: "The negotiator asks a schedd for its idle jobs."}
  421: {name: RESCHEDULE, meaning: "A tool or schedd asks for a new round of matching."}
  427: {name: X_EVENT_NOTIFICATION, meaning: "The kbdd tells the startd that someone is using the keyboard or mouse."}
  440: {name: MATCH_INFO, meaning: "The negotiator tells a startd that its slot was matched."}
  441: {name: ALIVE, meaning: "The schedd and startd confirm that a claim is still wanted."}
  442: {name: REQUEST_CLAIM, meaning: "A schedd claims a slot."}
  443: {name: RELEASE_CLAIM, meaning: "A claim on a slot is ended."}
  444: {name: ACTIVATE_CLAIM, meaning: "The shadow asks the startd to run a job."}
  453: {name: RESTART, meaning: "condor_restart asks the master to restart the daemons."}
  454: {name: DAEMONS_OFF, meaning: "condor_off asks the master to stop the daemons."}
  455: {name: DAEMONS_ON, meaning: "condor_on asks the master to start the daemons."}
  478: {name: ACT_ON_JOBS, meaning: "A tool asks the schedd to remove, hold or release jobs."}
  479: {name: STORE_CRED, meaning: "A tool stores a user's password or other credential."}
  493: {name: NEGOTIATE_WITH_SIGATTRS, meaning: "An older negotiator asks a schedd for its idle jobs."}
  497: {name: STORE_POOL_CRED, meaning: "A tool stores the pool password."}
  507: {name: TRANSFER_QUEUE_REQUEST, meaning: "A shadow asks the schedd for its turn to transfer files."}
  510: {name: RECYCLE_SHADOW, meaning: "A shadow asks the schedd for another job."}
  515: {name: QUERY_SCHEDD_HISTORY, meaning: "A tool asks the schedd about finished jobs."}
  516: {name: QUERY_JOB_ADS, meaning: "condor_q asks the schedd for its jobs."}
  519: {name: QUERY_JOB_ADS_WITH_AUTH, meaning: "condor_q asks the schedd for the jobs of an authenticated user."}
  1111: {name: QMGMT_READ_CMD, meaning: "A tool reads the job queue; in old versions it may also change it."}
  1112: {name: QMGMT_WRITE_CMD, meaning: "A tool or shadow changes the job queue, as condor_submit does."}
  1200: {name: CA_CMD, meaning: "A request in ClassAd form, such as a shadow's attempt to reconnect."}
  60000: {name: DC_RAISESIGNAL, meaning: "A daemon sends a signal to another, such as a request to stop."}
  60004: {name: DC_RECONFIG, meaning: "A daemon is asked to read its configuration again."}
  60005: {name: DC_OFF_GRACEFUL, meaning: "A daemon is asked to stop gently."}
  60006: {name: DC_OFF_FAST, meaning: "A daemon is asked to stop at once."}
  60007: {name: DC_CONFIG_VAL, meaning: "A tool asks a daemon for the value of a setting."}
  60008: {name: DC_CHILDALIVE, meaning: "A daemon tells its parent that it is alive; without this it is killed as hung."}
  60010: {name: DC_AUTHENTICATE, meaning: "The security handshake that comes before the real command."}
  60011: {name: DC_NOP, meaning: "An empty command, used to wake a daemon or test a connection."}
  60012: {name: DC_RECONFIG_FULL, meaning: "condor_reconfig asks a daemon to read its configuration again."}
  60013: {name: DC_FETCH_LOG, meaning: "condor_fetchlog asks a daemon for a log."}
  60014: {name: DC_INVALIDATE_KEY, meaning: "A daemon tells another to forget a security session."}
  60015: {name: DC_OFF_PEACEFUL, meaning: "A daemon is asked to stop once its jobs have finished."}
  60040: {name: DC_SEC_QUERY, meaning: "condor_ping asks whether a command would be allowed."}
  60043: {name: DC_SET_READY, meaning: "A daemon tells the master that it is ready."}
  60047: {name: DC_START_TOKEN_REQUEST, meaning: "A daemon or tool asks for a token."}
  60048: {name: DC_FINISH_TOKEN_REQUEST, meaning: "A daemon or tool asks whether its request for a token was approved."}
  61000: {name: FILETRANS_UPLOAD, meaning: "The starter asks the shadow to send the job's files."}
  61001: {name: FILETRANS_DOWNLOAD, meaning: "The starter asks the shadow to receive the job's files."}
  71000: {name: SHADOW_UPDATEINFO, meaning: "An old starter sends the shadow news of the job."}
  81099: {name: CREDD_GET_PASSWD, meaning: "A daemon asks the credd for a user's password."}
  81100: {name: CREDD_NOP, meaning: "A daemon tests whether it can talk to the credd."}

# From 1000 on, reasons for leaving a slot.
hold-code:
  0: {name: Unspecified, meaning: "No reason was recorded."}
  1: {name: UserRequest, meaning: "A user put the job on hold with condor_hold."}
  2: {name: GlobusGramError, meaning: "The Globus grid software reported an error."}
  3: {name: JobPolicy, meaning: "The job's own hold expression became true."}
  4: {name: CorruptedCredential, meaning: "The job's credential is not valid."}
  5: {name: JobPolicyUndefined, meaning: "One of the job's policy expressions could not be evaluated."}
  6: {name: FailedToCreateProcess, meaning: "The job's program could not be launched."}
  7: {name: UnableToOpenOutput, meaning: "The job's output file could not be opened."}
  8: {name: UnableToOpenInput, meaning: "The job's input file could not be opened."}
  9: {name: UnableToOpenOutputStream, meaning: "The job's streamed output could not be opened."}
  10: {name: UnableToOpenInputStream, meaning: "The job's streamed input could not be opened."}
  11: {name: InvalidTransferAck, meaning: "The two ends of a file transfer did not understand each other."}
  12: {name: TransferOutputError, meaning: "Output files could not be transferred; before 9.11, the receiving side failed in either direction."}
  13: {name: TransferInputError, meaning: "Input files could not be transferred; before 9.11, the sending side failed in either direction."}
  14: {name: IwdError, meaning: "The job's working folder could not be reached."}
  15: {name: SubmittedOnHold, meaning: "The job was submitted on hold."}
  16: {name: SpoolingInput, meaning: "The job waits while its input files are copied to the spool."}
  17: {name: JobShadowMismatch, meaning: "No shadow suits the job."}
  18: {name: InvalidTransferGoAhead, meaning: "The go-ahead for a file transfer was not valid."}
  19: {name: HookPrepareJobFailure, meaning: "A hook that prepares the job failed."}
  20: {name: MissedDeferredExecutionTime, meaning: "The job missed the time at which it had to start."}
  21: {name: StartdHeldJob, meaning: "The execute host's policy put the job on hold, often for using too much memory or disk."}
  22: {name: UnableToInitUserLog, meaning: "The job's event log could not be opened."}
  23: {name: FailedToAccessUserAccount, meaning: "The user's account could not be used."}
  24: {name: NoCompatibleShadow, meaning: "No shadow of a suitable kind is installed."}
  25: {name: InvalidCronSettings, meaning: "The job's cron settings are not valid."}
  26: {name: SystemPolicy, meaning: "The submit host's SYSTEM_PERIODIC_HOLD expression became true."}
  27: {name: SystemPolicyUndefined, meaning: "One of the submit host's policy expressions could not be evaluated."}
  28: {name: GlexecChownSandboxToUser, meaning: "The job's folder could not be handed to its user."}
  29: {name: PrivsepChownSandboxToUser, meaning: "The job's folder could not be handed to its user."}
  30: {name: GlexecChownSandboxToCondor, meaning: "The job's folder could not be handed to HTCondor again."}
  31: {name: PrivsepChownSandboxToCondor, meaning: "The job's folder could not be handed to HTCondor again."}
  32: {name: MaxTransferInputSizeExceeded, meaning: "The job's input is larger than allowed."}
  33: {name: MaxTransferOutputSizeExceeded, meaning: "The job's output is larger than allowed."}
  34: {name: JobOutOfResources, meaning: "The job used more memory or disk than it asked for."}
  35: {name: InvalidDockerImage, meaning: "The job's Docker image is not usable."}
  36: {name: FailedToCheckpoint, meaning: "The job could not save its checkpoint."}
  37: {name: EC2UserError, meaning: "The cloud job has a mistake in its request."}
  38: {name: EC2InternalError, meaning: "HTCondor failed in handling the cloud job."}
  39: {name: EC2AdminError, meaning: "HTCondor is not set up rightly for the cloud."}
  40: {name: EC2ConnectionProblem, meaning: "The cloud service could not be reached."}
  41: {name: EC2ServerError, meaning: "The cloud service reported an error."}
  42: {name: EC2InstancePotentiallyLostError, meaning: "A cloud machine may still be running, unknown to HTCondor."}
  43: {name: PreScriptFailed, meaning: "The job's pre script failed."}
  44: {name: PostScriptFailed, meaning: "The job's post script failed."}
  45: {name: SingularityTestFailed, meaning: "The test of the job's Singularity container failed."}
  46: {name: JobDurationExceeded, meaning: "The job took longer than its allowed duration."}
  47: {name: JobExecuteExceeded, meaning: "The job's program ran longer than its allowed duration."}
  48: {name: HookShadowPrepareJobFailure, meaning: "A hook on the submit host that prepares the job failed."}
  49: {name: CannotSwitchPrimaryGroup, meaning: "The job's primary group could not be set."}
  1000: {name: JobPolicyVacate, meaning: "The job's own policy took it off its slot."}
  1001: {name: SystemPolicyVacate, meaning: "The submit host's policy took the job off its slot."}
  1002: {name: ShadowException, meaning: "The shadow met a fatal error."}
  1003: {name: JobNotStarted, meaning: "The job did not get started."}
  1004: {name: UserVacateJob, meaning: "A user vacated the job."}
  1005: {name: JobShouldRequeue, meaning: "The job has to run again."}
  1006: {name: FailedToActivateClaim, meaning: "The startd did not start the job."}
  1007: {name: StarterError, meaning: "The starter met an error."}
  1008: {name: ReconnectFailed, meaning: "Contact with the job could not be restored."}
  1009: {name: ClaimDeactivated, meaning: "The shadow told the startd to end the job."}
  1010: {name: StartdVacateCommand, meaning: "Someone ran condor_vacate on the execute host."}
  1011: {name: StartdPreemptExpression, meaning: "The execute host's PREEMPT expression became true."}
  1012: {name: StartdException, meaning: "The startd met a fatal error."}
  1013: {name: StartdShutdown, meaning: "The startd was shut down."}
  1014: {name: StartdDraining, meaning: "The execute host is being drained."}
  1015: {name: StartdCoalesce, meaning: "The slot was merged with others."}
  1016: {name: StartdHibernate, meaning: "The execute host is going to sleep."}
  1017: {name: StartdReleaseCommand, meaning: "The schedd released its claim on the slot."}
  1018: {name: StartdPreemptingClaimRank, meaning: "The slot went to a job that the execute host ranks higher."}
  1019: {name: StartdPreemptingClaimUserPrio, meaning: "The slot went to a user with better priority."}
  1020: {name: VMError, meaning: "The job's virtual machine failed."}
  1021: {name: ContainerError, meaning: "The job's container failed."}
  1022: {name: ScheddVacate, meaning: "The schedd vacated the job."}
  1023: {name: JobRemoved, meaning: "The job was removed."}
  1024: {name: ScratchDirError, meaning: "The job's scratch folder could not be set up."}
  1025: {name: SuccessfulCheckpoint, meaning: "The job left its slot after saving a checkpoint."}

# A job's own exit code. These are the customs of shells; the rest are the program's own.
exit-code:
  1: {name: "", meaning: "The program reports a general error. Its error file should say which."}
  2: {name: "", meaning: "Many programs end so when their arguments are wrong or a file is missing."}
  126: {name: "", meaning: "The shell found the command, and could not run it."}
  127: {name: "", meaning: "The shell did not find a command, or the program lacks a shared library."}
  134: {name: "", meaning: "A program that the script ran aborted itself (128 + signal 6)."}
  137: {name: "", meaning: "A program that the script ran was killed (128 + signal 9), often for lack of memory."}
  139: {name: "", meaning: "A program that the script ran crashed (128 + signal 11)."}
  143: {name: "", meaning: "A program that the script ran was told to stop (128 + signal 15)."}
  9009: {name: "", meaning: "Windows' command prompt did not find a command."}
