@echo off
rem Gathers HTCondor's logs and configuration on this machine for Condor Doctor. It changes nothing and contacts nobody.
rem It needs only what Windows XP has. Run it as administrator. It writes a folder beside itself, or into the one given:
rem
rem     condor-collect.cmd [FOLDER]
rem
rem Files of passwords, keys and tokens are never copied, and lines that hold a secret are left out.
setlocal enableextensions disabledelayedexpansion

set "root=%CONDOR_CONFIG%"
if not defined root call :registered HKLM\Software\Condor
if not defined root call :registered HKLM\Software\Wow6432Node\Condor
if not defined root set "root=%SystemDrive%\condor\condor_config"
if not exist "%root%" goto notfound
for %%F in ("%root%") do set "home=%%~dpF"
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
call :show keep-alive reg query HKLM\SYSTEM\CurrentControlSet\Services\Tcpip\Parameters /v KeepAliveTime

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

:notfound
echo HTCondor was not found. Set CONDOR_CONFIG to its condor_config file.
goto failed

:notmade
echo The folder "%top%" cannot be made. Copy this file to the desktop, and run it there.

:failed
if "%~1"=="" pause
exit /b 2
