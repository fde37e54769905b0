; The installer. packaging/freeze.py copies this into build/ with VERSION defined; paths are relative to there.
; It installs for the current user and needs no administrator; /AllUsers installs for everyone.
; /S installs silently, and /D=FOLDER, given last, chooses the folder.

Unicode true
ManifestDPIAware true
SetCompressor /SOLID zlib

!define NAME "Condor Doctor"
!define GUI "$INSTDIR\condor-doctor-gui.exe"
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\CondorDoctor"
!define ZIP_KEY "Software\Classes\SystemFileAssociations\.zip\shell\CondorDoctor"
!define FOLDER_KEY "Software\Classes\Directory\shell\CondorDoctor"
!define SAVED_KEY "Software\Classes\CondorDoctor.Investigation"

Name "${NAME}"
OutFile "../dist/condor-doctor-${VERSION}-windows-setup.exe"
RequestExecutionLevel user
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

!define MUI_ICON "condor-doctor.ico"
!define MUI_UNICON "condor-doctor.ico"
!define MUI_FINISHPAGE_RUN "${GUI}"
!include MUI2.nsh
!include FileFunc.nsh
!include WinVer.nsh

!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

Var Scope

!macro Refuse message
    MessageBox MB_ICONSTOP "${message}" /SD IDOK
    SetErrorLevel 2
    Abort
!macroend

!macro ChooseScope
    SetRegView 64
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 "/AllUsers" $1
    ${IfNot} ${Errors}
        UserInfo::GetAccountType
        Pop $1
        ${If} $1 != "Admin"
            !insertmacro Refuse "For all users, run this as administrator."
        ${EndIf}
        SetShellVarContext all
        StrCpy $Scope " /AllUsers"
    ${EndIf}
!macroend

; A program that runs cannot be opened for writing.
!macro RefuseIfRunning program
    ${If} ${FileExists} "$INSTDIR\${program}"
        ClearErrors
        FileOpen $0 "$INSTDIR\${program}" a
        ${If} ${Errors}
            !insertmacro Refuse "${NAME} is running, or its folder cannot be written. Close it and try again."
        ${EndIf}
        FileClose $0
    ${EndIf}
!macroend

; Only what was installed is removed, in case the folder also holds the user's own files.
!macro RemoveFiles
    !insertmacro RefuseIfRunning condor-doctor-gui.exe
    !insertmacro RefuseIfRunning condor-doctor.exe
    ${If} ${FileExists} "${GUI}"
        RMDir /r "$INSTDIR\_internal"
        RMDir /r "$INSTDIR\licences"
        Delete "$INSTDIR\LICENSE.txt"
        Delete "$INSTDIR\condor-doctor.exe"
        Delete "${GUI}"
    ${EndIf}
!macroend

!macro AddVerb key title
    WriteRegStr SHCTX "${key}" "" "${title}"
    WriteRegStr SHCTX "${key}" "Icon" "${GUI}"
    WriteRegStr SHCTX "${key}\command" "" '"${GUI}" "%1"'
!macroend

Function .onInit
    ${IfNot} ${AtLeastWin10}
        !insertmacro Refuse "${NAME} needs Windows 10 or later. Run it on a newer computer: it can save a collector script for this one."
    ${EndIf}
    !insertmacro ChooseScope
    ${If} $INSTDIR == ""
        ReadRegStr $INSTDIR SHCTX "${UNINSTALL_KEY}" "InstallLocation"
    ${EndIf}
    ${If} $INSTDIR == ""
    ${AndIf} $Scope == ""
        StrCpy $INSTDIR "$LOCALAPPDATA\Programs\${NAME}"
    ${ElseIf} $INSTDIR == ""
        StrCpy $INSTDIR "$PROGRAMFILES64\${NAME}"
    ${EndIf}
FunctionEnd

Function un.onInit
    !insertmacro ChooseScope
FunctionEnd

Section
    !insertmacro RemoveFiles
    SetOutPath "$INSTDIR"
    File /r "win32\condor-doctor\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${GUI}"
    !insertmacro AddVerb "${ZIP_KEY}" "Diagnose with ${NAME}"
    !insertmacro AddVerb "${FOLDER_KEY}" "Diagnose with ${NAME}"
    !insertmacro AddVerb "${SAVED_KEY}\shell\open" "Open"
    WriteRegStr SHCTX "${SAVED_KEY}" "" "${NAME} investigation"
    WriteRegStr SHCTX "Software\Classes\.cdoctor" "" "CondorDoctor.Investigation"

    WriteRegStr SHCTX "${UNINSTALL_KEY}" "DisplayName" "${NAME}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "DisplayIcon" "${GUI}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"$Scope'
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe"$Scope /S'
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

; Settings, own rules and the backups of edited files stay.
Section Uninstall
    !insertmacro RemoveFiles
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"
    DeleteRegKey SHCTX "${ZIP_KEY}"
    DeleteRegKey SHCTX "${FOLDER_KEY}"
    DeleteRegKey SHCTX "${SAVED_KEY}"
    DeleteRegKey SHCTX "Software\Classes\.cdoctor"
    DeleteRegKey SHCTX "${UNINSTALL_KEY}"
SectionEnd
