; The installer. packaging/freeze.py copies this into build/ with VERSION defined; paths are relative to there.
; It installs for the current user and needs no administrator; /AllUsers installs for everyone.
; /S installs silently, and /D=FOLDER, given last, chooses the folder. A refusal ends with status 2.

Unicode true
ManifestDPIAware true
SetCompressor /SOLID zlib

!define NAME "Condor Doctor"
!define GUI "$INSTDIR\condor-doctor-gui.exe"
!define UNCHOSEN "\${NAME}" ; $INSTDIR without /D. Browse appends its last part to the folder that is picked.
!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\CondorDoctor"
!define ZIP_KEY "Software\Classes\SystemFileAssociations\.zip\shell\CondorDoctor"
!define FOLDER_KEY "Software\Classes\Directory\shell\CondorDoctor"
!define SAVED_KEY "Software\Classes\CondorDoctor.Investigation"

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "../dist/condor-doctor-${VERSION}-windows-setup.exe"
InstallDir "${UNCHOSEN}"
RequestExecutionLevel user
VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "${NAME}"
VIAddVersionKey FileDescription "${NAME} setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

Var Audience ; "you" or "everyone on this computer"
Var Former ; the folder of the copy that is installed already
Var Replacing ; a sentence about that copy

!include MUI2.nsh
!include FileFunc.nsh
!include Integration.nsh
!include WinVer.nsh

!define MUI_ICON "condor-doctor.ico"
!define MUI_UNICON "condor-doctor.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "side-panel.bmp"

!define MUI_PAGE_HEADER_TEXT "Install ${NAME}"
!define MUI_PAGE_HEADER_SUBTEXT "It finds out what is wrong with an HTCondor pool, and how to fix it."
!define MUI_DIRECTORYPAGE_TEXT_TOP "This installs ${NAME} ${VERSION} for $Audience. It adds a Start menu entry, and \
    $\"Diagnose with ${NAME}$\" to the right-click menu of zips and folders. It does not change HTCondor.$\n$\n$Replacing"
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE CheckFolder ; a refusal here keeps the page open for another try
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "${NAME} is installed"
!define MUI_FINISHPAGE_TEXT "Open it from the Start menu, or right-click a zip or a folder of logs and choose \
    $\"Diagnose with ${NAME}$\". On Windows 11, that is under $\"Show more options$\"."
!define MUI_FINISHPAGE_TEXT_LARGE
!define MUI_FINISHPAGE_RUN "${GUI}"
!define MUI_FINISHPAGE_RUN_TEXT "&Open ${NAME} now"
!insertmacro MUI_PAGE_FINISH

!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes ${NAME} and its menu entries. Your settings, your own rules and the \
    backups of edited files stay. So do the fixes that you applied to HTCondor."
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE un.CheckFolder
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro Refuse message
    MessageBox MB_ICONEXCLAMATION "${message}" /SD IDOK
    Abort
!macroend

!macro ForEveryone
    UserInfo::GetAccountType
    Pop $0
    ${If} $0 != "Admin"
        !insertmacro Refuse "Only an administrator can install or remove ${NAME} for all users. Run this as administrator."
    ${EndIf}
    SetShellVarContext all
!macroend

!macro RefuseIfReadOnly folder advice
    ClearErrors
    CreateDirectory "${folder}"
    GetTempFileName $0 "${folder}"
    ${If} ${Errors}
        !insertmacro Refuse "You cannot write to ${folder}.$\n$\n${advice}"
    ${EndIf}
    Delete $0
!macroend

; A program that runs cannot be opened for writing.
!macro RefuseIfLocked program
    ${If} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${If} ${Errors}
            !insertmacro Refuse "${NAME} is still running. Close it, then try again.$\n$\nThis file is in use: ${program}"
        ${EndIf}
        FileClose $0
    ${EndIf}
!macroend

!macro RefuseIfRunning folder
    !insertmacro RefuseIfLocked "${folder}\condor-doctor-gui.exe"
    !insertmacro RefuseIfLocked "${folder}\condor-doctor.exe"
!macroend

; Only what was installed is removed, in case the folder also holds the user's own files.
!macro RemoveFiles folder
    ${If} ${FileExists} "${folder}\condor-doctor-gui.exe"
        RMDir /r "${folder}\_internal"
        RMDir /r "${folder}\licences"
        Delete "${folder}\LICENSE.txt"
        Delete "${folder}\condor-doctor.exe"
        Delete "${folder}\condor-doctor-gui.exe"
    ${EndIf}
    Delete "${folder}\uninstall.exe"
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
    SetRegView 64
    ${GetParameters} $0
    ClearErrors
    ${GetOptions} $0 "/AllUsers" $1
    ${If} ${Errors}
        StrCpy $Audience "you"
        StrCpy $1 "$LOCALAPPDATA\Programs\${NAME}"
    ${Else}
        !insertmacro ForEveryone
        StrCpy $Audience "everyone on this computer"
        StrCpy $1 "$PROGRAMFILES64\${NAME}"
    ${EndIf}
    ReadRegStr $Former SHCTX "${UNINSTALL_KEY}" "InstallLocation"
    ${If} $Former != ""
        ReadRegStr $0 SHCTX "${UNINSTALL_KEY}" "DisplayVersion"
        StrCpy $Replacing "It replaces the installed version, $0. Your settings, rules and backups stay."
        StrCpy $1 $Former
    ${EndIf}
    ${If} $INSTDIR == "${UNCHOSEN}"
        StrCpy $INSTDIR $1
    ${EndIf}
FunctionEnd

Function CheckFolder
    ${IfNot} ${FileExists} "${GUI}" ; these would be overwritten now, or removed on uninstalling
        ${If} ${FileExists} "$INSTDIR\_internal"
        ${OrIf} ${FileExists} "$INSTDIR\licences"
        ${OrIf} ${FileExists} "$INSTDIR\LICENSE.txt"
            !insertmacro Refuse "$INSTDIR holds another program's files. Choose a new or empty folder."
        ${EndIf}
    ${EndIf}
    !insertmacro RefuseIfReadOnly $INSTDIR "Choose another folder, or run this as administrator."
    !insertmacro RefuseIfRunning $INSTDIR
    ${If} $Former != ""
        !insertmacro RefuseIfRunning $Former
    ${EndIf}
FunctionEnd

Section
    Call CheckFolder ; a silent install shows no page
    ${If} $Former != ""
        !insertmacro RemoveFiles $Former
        RMDir $Former
    ${EndIf}
    !insertmacro RemoveFiles $INSTDIR
    SetOutPath "$INSTDIR"
    File /r "win32\condor-doctor\*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${GUI}" "" "" "" "" "" "Find out what is wrong with an HTCondor pool"
    !insertmacro AddVerb "${ZIP_KEY}" "Diagnose with ${NAME}"
    !insertmacro AddVerb "${FOLDER_KEY}" "Diagnose with ${NAME}"
    !insertmacro AddVerb "${SAVED_KEY}\shell\open" "Open"
    WriteRegStr SHCTX "${SAVED_KEY}" "" "${NAME} investigation"
    WriteRegStr SHCTX "${SAVED_KEY}\DefaultIcon" "" "${GUI}"
    WriteRegStr SHCTX "Software\Classes\.cdoctor" "" "CondorDoctor.Investigation"
    ${NotifyShell_AssocChanged}

    WriteRegStr SHCTX "${UNINSTALL_KEY}" "DisplayName" "${NAME}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "DisplayIcon" "${GUI}"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\uninstall.exe"'
    WriteRegStr SHCTX "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\uninstall.exe" /S'
    SectionGetSize 0 $0
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" "EstimatedSize" $0
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" "NoModify" 1
    WriteRegDWORD SHCTX "${UNINSTALL_KEY}" "NoRepair" 1
SectionEnd

Function un.onInit
    SetRegView 64
    ReadRegStr $0 HKLM "${UNINSTALL_KEY}" "InstallLocation"
    ${If} $0 == $INSTDIR
        !insertmacro ForEveryone
    ${EndIf}
FunctionEnd

Function un.CheckFolder
    !insertmacro RefuseIfReadOnly $INSTDIR "Run this as administrator."
    !insertmacro RefuseIfRunning $INSTDIR
FunctionEnd

Section Uninstall
    Call un.CheckFolder
    !insertmacro RemoveFiles $INSTDIR
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"
    DeleteRegKey SHCTX "${ZIP_KEY}"
    DeleteRegKey SHCTX "${FOLDER_KEY}"
    DeleteRegKey SHCTX "${SAVED_KEY}"
    DeleteRegKey SHCTX "Software\Classes\.cdoctor"
    DeleteRegKey SHCTX "${UNINSTALL_KEY}"
    ${NotifyShell_AssocChanged}
SectionEnd
