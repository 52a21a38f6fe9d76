# shellcheck shell=bash
# `dev` reads this file. It runs the Windows build under Wine, with Windows builds of GCC and Python for Judge.

windows_tools=${windows_prefix:?}/tools

# fetch_windows_tools: takes GCC 5.3, which is as old as the compilers of many students, and Python from conda-forge.
fetch_windows_tools() {
    local conda
    if [[ -f $windows_tools/python.exe ]]; then
        return
    fi
    if ! conda=$(command -v micromamba mamba conda | sed -n 1p | grep .); then
        echo "Judge's tests need GCC and Python for Windows. Install micromamba, mamba or conda, which fetches them." >&2
        exit 1
    fi
    CONDA_SUBDIR=win-64 "$conda" create -q -y -p "$windows_tools" --override-channels -c conda-forge python=3.12 m2w64-gcc
}

# start_wine FOLDER: makes a new Wine prefix in the folder. Its server runs until this script ends.
start_wine() {
    need wine wine64 python3
    local runtime
    runtime=$(dirname "$(x86_64-w64-mingw32-g++-posix -print-file-name=libstdc++-6.dll)")
    export WINEPREFIX=$1/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
    export WINEPATH="$windows_prefix/bin;$runtime;/usr/x86_64-w64-mingw32/lib;$windows_tools"
    rm -rf "$WINEPREFIX"
    mkdir -p "$WINEPREFIX"
    trap 'wineserver --kill' EXIT
    wineboot --init >/dev/null 2>&1
    # A crash would otherwise wait for a debugger.
    wine reg add 'HKLM\Software\Microsoft\Windows NT\CurrentVersion\AeDebug' /v Debugger /d '' /f >/dev/null
    wine reg add 'HKCU\Software\Wine\Drivers' /v Graphics /d null /f >/dev/null
    wineserver --wait
    wineserver --persistent
    # Wine's services and its desktop start with the first program that needs them, and keep its output open.
    wine start notepad >/dev/null 2>&1
}

# add_compiler: puts GCC where Dev-C++ keeps it, so that Judge has to find it by itself.
add_compiler() {
    mkdir "$WINEPREFIX/drive_c/Dev-Cpp"
    cp -r "$windows_tools/Library/mingw-w64" "$WINEPREFIX/drive_c/Dev-Cpp/MinGW64"
}

# test_without_a_screen: has Qt paint in memory, with the fonts of the tests on Linux. Wine drops variables that begin
# with QT_, but passes on those that begin with WINEQT_.
test_without_a_screen() {
    need fonts-inter fonts-noto-cjk fonts-dejavu-core
    mkdir "$WINEPREFIX/drive_c/fonts"
    cp /usr/share/fonts/{opentype/{inter/Inter-{Regular,Medium,SemiBold,Bold}.otf,noto/NotoSansCJK-Regular.ttc},truetype/dejavu/DejaVuSansMono.ttf} \
        "$WINEPREFIX/drive_c/fonts"
    export WINEQT_QPA_PLATFORM=offscreen WINEQT_QPA_FONTDIR=C:/fonts WINEQT_FORCE_STDERR_LOGGING=1
}

# check_windows_installer FOLDER: installs BooMoo, has it export a picture with only its own DLLs, and removes it again.
check_windows_installer() {
    local installed=$WINEPREFIX/drive_c/迷宫\ BooMoo
    (cd "$1" && wine cmd /c "$(echo BooMoo-*-setup.exe) /S /D=C:\\迷宫 BooMoo")
    (cd "$installed" && env -u WINEPATH -u WINEQT_QPA_PLATFORM wine boomoo.com --export mine.png examples/cow-detours.txt)
    wine "$installed/uninstall.exe" /S
    # shellcheck disable=SC2016 # The inner shell expands these.
    timeout 60 bash -c 'while [[ -e $1/docs || -e $1/uninstall.exe ]]; do sleep 0.2; done' - "$installed"
    [[ $(ls "$installed") == mine.png ]]
}

# check_windows_cli FOLDER GROUP...: has the boomoo-cli that was built in the folder solve a maze and judge itself.
# Then it runs these groups of the acceptance cases, if those lie beside the checkout.
check_windows_cli() {
    local cli=$1/boomoo-cli-under-wine maze=${root:?}/resources/examples/ghosts-lay-by.txt
    printf '#!/bin/bash\nexec wine %q "$@"\n' "$1/bin/boomoo-cli.exe" >"$cli"
    chmod +x "$cli"
    [[ $("$cli" solve "$maze") == 10 ]]
    timeout 300 "$cli" judge ghosts --tests "$maze" -- "Z:$1/bin/boomoo-cli.exe" solve
    if [[ -x $root/../shared/accept ]]; then
        "$root/../shared/accept" "$cli" "${@:2}"
    fi
}
