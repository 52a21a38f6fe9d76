; This installer serves one user, and needs no administrator. It is compiled in the build folder, which holds the
; folder BooMoo and removals.nsh. The command line gives VERSION, OUTPUT and ICON.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
Name BooMoo
BrandingText "BooMoo ${VERSION}"
OutFile "${OUTPUT}"

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\BooMoo"
!define APP_PATH_KEY "Software\Microsoft\Windows\CurrentVersion\App Paths\boomoo.exe"
!define CLASSES "Software\Classes"
InstallDir "$LOCALAPPDATA\Programs\BooMoo"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\boomoo.exe"
!include MUI2.nsh
!include LogicLib.nsh
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese

LangString MazeFile ${LANG_ENGLISH} "BooMoo maze"
LangString MazeFile ${LANG_SIMPCHINESE} "BooMoo 迷宫"
LangString StillRuns ${LANG_ENGLISH} "BooMoo is running. Close it, and try again."
LangString StillRuns ${LANG_SIMPCHINESE} "BooMoo 正在运行。请先关闭它，然后重试。"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName BooMoo
VIAddVersionKey /LANG=0 FileDescription "BooMoo setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The BooMoo project"

; Windows refuses to delete a program while it runs.
!macro RemoveWindowProgram
    ${Do}
        Delete "$INSTDIR\boomoo.exe"
        ${IfNot} ${FileExists} "$INSTDIR\boomoo.exe"
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(StillRuns) /SD IDCANCEL IDRETRY +2
        Abort
    ${Loop}
!macroend

; BooMoo joins the "Open with" list of each type, and takes none away from another program.
!macro Offer type
    WriteRegStr HKCU "${CLASSES}\${type}\OpenWithProgids" BooMoo.Maze ""
!macroend

!macro Withdraw type
    DeleteRegValue HKCU "${CLASSES}\${type}\OpenWithProgids" BooMoo.Maze
    DeleteRegKey /ifempty HKCU "${CLASSES}\${type}\OpenWithProgids"
    DeleteRegKey /ifempty HKCU "${CLASSES}\${type}"
!macroend

!macro ForEachType action
    !insertmacro ${action} .txt
    !insertmacro ${action} .in
    !insertmacro ${action} .maze
    !insertmacro ${action} .map
    !insertmacro ${action} .scen
    !insertmacro ${action} .plan
    ; The number is SHCNE_ASSOCCHANGED, which makes Explorer read the types again.
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Section
    !insertmacro RemoveWindowProgram
    SetOutPath $INSTDIR
    File /r BooMoo\*
    WriteUninstaller "$INSTDIR\uninstall.exe"

    ; The shortcuts start in the folder that is named here.
    SetOutPath $DOCUMENTS
    CreateShortcut "$SMPROGRAMS\BooMoo.lnk" "$INSTDIR\boomoo.exe"
    CreateShortcut "$SMPROGRAMS\BooMoo Prompt.lnk" "%ComSpec%" '/k set "PATH=%PATH%;$INSTDIR"'
    WriteRegStr HKCU "${APP_PATH_KEY}" "" "$INSTDIR\boomoo.exe"

    WriteRegStr HKCU "${CLASSES}\BooMoo.Maze" "" $(MazeFile)
    WriteRegStr HKCU "${CLASSES}\BooMoo.Maze\DefaultIcon" "" "$INSTDIR\boomoo.exe,0"
    WriteRegStr HKCU "${CLASSES}\BooMoo.Maze\shell\open\command" "" '"$INSTDIR\boomoo.exe" "%1"'
    !insertmacro ForEachType Offer

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName BooMoo
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\boomoo.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

; The user's settings, recovery files and mazes stay, also those in BooMoo's own folder.
Section Uninstall
    !insertmacro RemoveWindowProgram
    !include removals.nsh
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\BooMoo.lnk"
    Delete "$SMPROGRAMS\BooMoo Prompt.lnk"
    DeleteRegKey HKCU "${APP_PATH_KEY}"
    DeleteRegKey HKCU "${CLASSES}\BooMoo.Maze"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro ForEachType Withdraw
SectionEnd
