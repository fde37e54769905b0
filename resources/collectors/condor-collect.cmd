@echo off
rem Gathers HTCondor's logs and configuration on this machine for Condor Doctor. It changes nothing.
rem It needs only what Windows XP has. Run it as administrator. It writes a folder beside itself, or into the one given:
rem
rem     condor-collect.cmd [--no-pool] [FOLDER]
rem
rem It also asks this machine's own pool, through HTCondor's tools that only read, and adds the event logs and error
rem files of troubled jobs. With --no-pool it contacts nobody.
rem Files of passwords, keys and tokens are never copied, and lines that hold a secret are left out.
setlocal enableextensions disabledelayedexpansion
set "asking=yes"
if "%~1"=="--no-pool" set "asking="
if not defined asking shift /1

set "root=%CONDOR_CONFIG%"
if not defined root call :registered HKLM\Software\Condor
if not defined root call :registered HKLM\Software\Wow6432Node\Condor
if not defined root set "root=%SystemDrive%\condor\condor_config"
if not exist "%root%" goto notfound
for %%F in ("%root%") do set "home=%%~dpF"
for %%F in ("%root%") do set "root=%%~fF"
set "CONDOR_CONFIG=%root%"
set "PATH=%SystemRoot%\system32;%home%bin;%PATH%"

set "logs=%home%log"
set "local=%home%condor_config.local"
set "dropins=%home%config"
set "password=nothing"
for /f "delims=" %%V in ('condor_config_val LOG 2^>nul') do if exist "%%V" set "logs=%%~fV"
for /f "delims=" %%V in ('condor_config_val LOCAL_CONFIG_DIR 2^>nul') do if exist "%%V" set "dropins=%%~fV"
for /f "delims=" %%V in ('condor_config_val SEC_PASSWORD_FILE 2^>nul') do set "password=%%~fV"

set "top=%~dp0"
if not "%~1"=="" set "top=%~f1\"
set "top=%top%condor-%COMPUTERNAME%-%RANDOM%"
set "out=%top%\%COMPUTERNAME%"
mkdir "%out%\log" "%out%\config"
if not exist "%out%\log" goto notmade

rem Each pattern is a kind of line with a secret: a claim's key, a token, a session's key, a password.
set "secrets=%out%\secrets.tmp"
>"%secrets%" echo #[0-9][0-9]*#[0-9][0-9]*#\[
>>"%secrets%" echo #[0-9][0-9]*#[0-9][0-9]*#[0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f][0-9a-f]
>>"%secrets%" echo eyJ.........*\..........*\.
>>"%secrets%" echo ://[^^/:@]*:[^^/@]*@
for %%W in (KEYPRINTF SessionKey: TransferKey _condor_priv Bearer Authorization:.Basic) do >>"%secrets%" echo %%W
for %%W in (PASSWORD PASSWD PASSPHRASE SIGNATURE SECRET TOKEN API_KEY ACCESS_KEY SECRET_KEY PRIVATE_KEY _PASS PWD) do >>"%secrets%" echo %%W *=
for %%W in (password passwd passphrase secret token api.key) do >>"%secrets%" echo [-/]%%W[ :]
>>"%secrets%" echo https://[^^/:@ ]*@

set "from=%logs%"
call :folder log "*Log *Log.* core.*.WIN32 dprintf_failure.*"
set "from=%dropins%"
call :folder config "*"
for %%F in ("%root%" "%local%" "%local%.txt") do (
    set "file=%%~fF"
    call :copy .
)
for /f "tokens=*" %%F in ('condor_config_val -config 2^>nul') do if /i not "%%~dpF"=="%dropins%\" (
    set "file=%%~fF"
    call :copy .
)
if defined asking call :pool
del "%secrets%"

call :show version condor_version
call :show adapters ipconfig /all
call :show winsock netsh winsock show catalog
call :show service sc qc condor
call :show service sc query condor
call :show processes tasklist /fi "imagename eq condor*"
call :show ports netstat -ano -p tcp
call :show firewall netsh advfirewall show allprofiles state
call :show firewall netsh firewall show allowedprogram
reg query HKLM\SYSTEM\CurrentControlSet\Services\Tcpip\Parameters /v KeepAliveTime >nul 2>&1 && call :show keep-alive reg query HKLM\SYSTEM\CurrentControlSet\Services\Tcpip\Parameters /v KeepAliveTime

echo Drop this folder on Condor Doctor's window: "%top%"
if "%~1"=="" pause
exit /b 0

:registered
for /f "tokens=1,2,*" %%A in ('reg query %1 /v CONDOR_CONFIG 2^>nul') do if /i "%%A"=="CONDOR_CONFIG" set "root=%%C"
exit /b

:folder
pushd "%from%" 2>nul || exit /b
for %%F in (%~2) do (
    set "file=%%~fF"
    call :copy %1
)
popd
exit /b

:copy
if not exist "%file%" exit /b
if /i "%file%"=="%password%" goto secret
for %%F in ("%file%") do set "name=%%~nxF"
for %%F in ("%file%") do for %%X in (.pem .key .p12) do if /i "%%~xF"=="%%X" goto secret
if /i "%name%"=="pool_password" goto secret
if not "%file:passwords.d=%"=="%file%" goto secret
if not "%file:tokens.=%"=="%file%" goto secret
if not "%file:cred_dir=%"=="%file%" goto secret
if not "%file:claim_id=%"=="%file%" goto secret
findstr /v /r /i /g:"%secrets%" "%file%" >"%out%\%1\%name%"
exit /b

:secret
echo Left out "%file%": it may hold a key or password.
exit /b

:show
set "into=%out%\%1.txt"
>>"%into%" echo C:\^>%2 %3 %4 %5 %6
>>"%into%" 2>&1 %2 %3 %4 %5 %6
exit /b

:pool
set "report=%out%\pool-report.txt"
set "work=%TEMP%\condor-collect-%RANDOM%%RANDOM%"
mkdir "%work%" || exit /b
pushd "%work%" || exit /b
copy "%secrets%" hidden >nul
for %%W in (Args Arguments Env Environment UserData) do >>hidden echo ^^[A-Z0-9_]*%%W =
for %%W in (ClaimId ClaimIds ClaimIdList Capability) do >>hidden echo ^^[A-Z0-9_]*%%W = [^^0-9]
>"%report%" echo C:\^>condor-collect.cmd
>>"%report%" echo POOL: v1 Asked at %DATE% %TIME%.
set "version=999999"
for /f "tokens=1-4 delims=. " %%A in ('condor_version 2^>nul') do if "%%A"=="$CondorVersion:" set /a "version=%%B*10000+%%C*100+%%D"
set "users="
set "limit="
set "modular="
set "where=-global"
set "has_queue="
set "queue="
if %version% geq 80303 set "limit=-limit 20000"
if %version% geq 80308 set "modular=-modular"
if %version% geq 80502 set "users=-allusers"
for /f "delims=" %%V in ('condor_config_val SCHEDD_HOST 2^>nul') do set "where="
rem Not through a pipe: there, a program that is missing ends the whole script.
condor_config_val DAEMON_LIST >daemons 2>nul
findstr /i /c:SCHEDD daemons >nul && set "has_queue=yes"
if defined has_queue set "where="
if defined has_queue call :ask History history condor_history -backwards -match 200 -l
set "topic=Queues"
if defined has_queue set "topic=Queue"
call :ask %topic% queue condor_q %where% %users% %limit% -long
if "%status%"=="0" set "queue=answered"
if defined queue if defined has_queue call :jobfiles
call :ask Machines slots condor_status -long
if not "%status%"=="0" goto asked
set "slots=0"
for /f %%L in ('findstr /b /c:"Machine = " slots.ads') do set /a "slots+=1"
if not exist "%out%\pool-slots.txt" >>"%report%" echo POOL: v1 Machines: The pool has no execute machine.
if %slots% gtr 0 >>"%report%" echo POOL: v1 Machines: Slots in the pool: %slots%.
call :ask Masters masters condor_status -master -long
call :ask Submitters submitters condor_status -submitters -long
call :ask Negotiator negotiator condor_status -negotiator -long
if not "%status%"=="0" goto asked
if not exist "%out%\pool-negotiator.txt" >>"%report%" echo POOL: v1 Negotiator: The pool has no negotiator.
if not exist "%out%\pool-negotiator.txt" goto asked
>>"%report%" echo POOL: v1 Negotiator: The pool has a negotiator.
if defined queue call :ask Users users condor_userprio %modular% -allusers -l

:asked
if exist said findstr /v /r /i /g:hidden said >>"%report%"
popd
rmdir /s /q "%work%" 2>nul
exit /b

rem :ask TOPIC NAME TOOL OPTION... sets status. A tool that hangs is left behind, since cmd cannot end it by its id.
:ask
set "command=%3 %4 %5 %6 %7 %8"
echo Running %command%
start "" /b cmd /d /v:on /c "%command% <nul >%2.ads 2>%2.errors & >%2.new echo !errorlevel!& ren %2.new %2.status"
set "waited=0"
set "status=late"
:wait
if exist %2.status goto answered
if %waited% geq 30 goto late
ping -n 2 127.0.0.1 >nul
set /a "waited+=1"
goto wait

:late
>>"%report%" echo POOL: v1 %1: %3 gave no answer within 30 seconds.
exit /b

:answered
for /f %%S in (%2.status) do set "status=%%S"
if "%status%"=="9009" >>"%report%" echo POOL: v1 %1: Could not run %3: it is not installed.
if "%status%"=="9009" exit /b
if not "%status%"=="0" >>"%report%" echo POOL: v1 %1: %3 failed with status %status%, after %waited% seconds.
findstr /c:" = " %2.ads >nul || type %2.ads >>%2.errors
for %%F in (%2.errors) do if %%~zF gtr 2 >>said echo C:\^>%command%
type %2.errors >>said
if not "%status%"=="0" exit /b
findstr /c:" = " %2.ads >nul || exit /b
>"%out%\pool-%2.txt" echo C:\^>%command%
findstr /v /r /i /g:hidden %2.ads >>"%out%\pool-%2.txt"
exit /b

rem Whoever submits a job chooses its paths. Lines with a sign that means something to cmd are dropped unread.
:jobfiles
>signs echo ^"
>>signs echo ^^
>>signs echo ^&
>>signs echo ^<
>>signs echo ^>
>>signs echo !
>>signs echo %%
>>signs echo *
>>signs echo ?
for %%A in (UserLog Err) do (
    condor_q %users% %limit% -constraint "JobStatus==5" -format "\n%%d|" ClusterId -format "%%s|" Iwd -format "%%s" %%A
    condor_history -backwards -match 200 -constraint "ExitCode!=0||ExitBySignal" -format "\n%%d|" ClusterId -format "%%s|" Iwd -format "%%s" %%A
    condor_q %users% %limit% -constraint "JobStatus==1" -format "\n%%d|" ClusterId -format "%%s|" Iwd -format "%%s" %%A
) <nul >>named 2>nul
findstr /v /l /g:signs named >plain
set "taken=0"
set "kilobytes=0"
set "last="
for /f "tokens=1-3 delims=|" %%A in (plain) do if not "%%C"=="" (
    set "cluster=%%A"
    set "iwd=%%B"
    set "file=%%C"
    call :jobfile
)
exit /b

:jobfile
if %taken% geq 200 exit /b
if %kilobytes% geq 65536 exit /b
if "%last%"=="%iwd%|%file%" exit /b
set "last=%iwd%|%file%"
for /f "delims=0123456789" %%D in ("%cluster%") do exit /b
set "file=%file:/=\%"
if /i "%file%"=="NUL" exit /b
if "%file%"=="\dev\null" exit /b
if "%file:~0,1%"=="\" goto untrusted
if not "%file:~1,1%"==":" set "file=%iwd:/=\%\%file%"
if not "%file:~1,2%"==":\" goto untrusted
set "rest=%file:~2%"
if not "%rest::=%"=="%rest%" goto untrusted
net use "%file:~0,2%" <nul 2>nul | find "\\" >nul && goto untrusted
for %%F in ("%file%") do set "file=%%~fF"
if "%file:~0,1%"=="\" goto untrusted
if not exist "%file%" exit /b
for %%F in ("%file%") do (
    set "kind=-%%~aF"
    set "size=%%~zF"
    set "name=%%~nxF"
)
if not "%kind:d=%"=="%kind%" goto untrusted
if not "%kind:l=%"=="%kind%" goto untrusted
if not defined size exit /b
if "%size%"=="0" exit /b
if %size% gtr 4194304 goto untrusted
echo "%name%"| findstr /r /i "[a-z]log condor_config \.conf \.cfg \.sub \.jdl" >nul && goto untrusted
if exist "%out%\jobs\%cluster%\%name%" exit /b
set /a "of%cluster%+=1, ofcluster=of%cluster%"
if %ofcluster% gtr 20 exit /b
set /a "taken+=1, kilobytes+=size/1024"
if not exist "%out%\jobs\%cluster%" mkdir "%out%\jobs\%cluster%"
call :copy jobs\%cluster%
exit /b

:untrusted
echo Left out "%file%": it is not a plain local file of a job, of at most 4 MB.
exit /b

:notfound
echo HTCondor was not found. Set CONDOR_CONFIG to its condor_config file.
goto failed

:notmade
echo The folder "%top%" cannot be made. Copy this file to the desktop, and run it there.

:failed
if "%~1"=="" pause
exit /b 2
