# shellcheck shell=bash
# `dev` reads this file. It builds what BooMoo needs on Windows, once, into a cache outside the checkout.

windows_cache=${BOOMOO_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/boomoo}
windows_prefix=$windows_cache/windows
windows_sources=$windows_cache/sources
windows_cmake=(-G Ninja --toolchain "${root:?}/resources/package/windows/toolchain.cmake"
    -DCMAKE_FIND_ROOT_PATH="$windows_prefix" -DQT_HOST_PATH=/usr
    -DQT_HOST_PATH_CMAKE_DIR="/usr/lib/$(uname -m)-linux-gnu/cmake")

debian_mirror() {
    # shellcheck disable=SC2016 # apt fills the variable in.
    apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p
}

is_debian_13() {
    grep -qsx VERSION_CODENAME=trixie /etc/os-release
}

# in_debian_13 COMMAND...: runs a command in a small Debian 13, which sees the checkout and the cache at their usual
# paths. Only Debian 13 has all of Qt's sources, and the tools of the same Qt to build them with.
in_debian_13() {
    local system=$windows_cache/debian13 as_root=() status=0
    ((EUID == 0)) || as_root=(sudo)
    need debootstrap
    mkdir -p "$windows_prefix" "$windows_sources" "$root/build/windows"
    if [[ ! -f $system/etc/apt/sources.list || -d $system/debootstrap ]]; then
        "${as_root[@]}" apt-get update -qq
        "${as_root[@]}" debootstrap --variant=minbase trixie "$system" "$(debian_mirror)"
    fi
    # The mounts belong to a namespace of their own, so they end with the command.
    # shellcheck disable=SC2016 # The inner shell expands these.
    "${as_root[@]}" unshare --mount bash -euc '
        cp /etc/resolv.conf "$1/etc/"
        for folder in /dev /proc /sys "$2" "$2/../shared" "$3/windows" "$3/sources"; do
            if [[ -d $folder ]]; then
                folder=$(realpath "$folder")
                mkdir -p "$1$folder" && mount --rbind "$folder" "$1$folder"
            fi
        done
        exec chroot "$1" env -i -C "$2" HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin BOOMOO_CACHE="$3" "${@:4}"
        ' - "$system" "$root" "$windows_cache" BOOMOO_WERROR="${BOOMOO_WERROR:-OFF}" \
        ${BOOMOO_TEST_SCALE:+"BOOMOO_TEST_SCALE=$BOOMOO_TEST_SCALE"} "$@" || status=$?
    "${as_root[@]}" chown -R "$(id -u):$(id -g)" "$windows_prefix" "$windows_sources" "$root/build/windows"
    return "$status"
}

# unpack_source PACKAGE: unpacks a source package without Debian's patches. apt gets lists of its own, so that the
# system's stay as they are.
unpack_source() {
    local lists=$windows_sources/apt
    local apt=(apt-get -qq -o Dir::Etc::SourceList="$lists.list" -o Dir::Etc::SourceParts=/dev/null
        -o Dir::State::Lists="$lists" -o Dir::Cache="$lists" -o APT::Sandbox::User="$(id -un)")
    need xz-utils
    rm -rf "${windows_sources:?}/$1" "$windows_sources/$1"_*
    mkdir -p "$lists/partial" "$windows_sources/$1"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) trixie main" >"$lists.list"
    "${apt[@]}" update
    (cd "$windows_sources" && "${apt[@]}" source --download-only --tar-only "$1")
    tar -xf "$windows_sources/$1"_*.orig.tar.?z --strip-components 1 -C "$windows_sources/$1"
}

# cross_build NAME SOURCE [CMAKE OPTION...]
cross_build() {
    local work=$windows_sources/build-$1
    cmake -S "$2" -B "$work" "${windows_cmake[@]}" -DCMAKE_INSTALL_PREFIX="$windows_prefix" "${@:3}"
    cmake --build "$work"
    cmake --install "$work"
    rm -rf "$work"
    touch "$windows_prefix/$1.built"
}

build_windows_libraries() {
    need cmake ninja-build g++-mingw-w64-x86-64-posix libcli11-dev nlohmann-json3-dev
    if [[ -f $windows_prefix/libraries.built ]]; then
        return
    fi
    local package
    for package in cadical giflib icu; do
        unpack_source "$package"
    done
    # These two are only headers, and the same on every system.
    mkdir -p "$windows_prefix"
    (cd /usr && cp -r --parents include/{CLI,nlohmann} share/cmake/{CLI11,nlohmann_json} "$windows_prefix")
    cross_build libraries "$root/resources/package/windows/libraries" -DSOURCES="$windows_sources" -DCMAKE_BUILD_TYPE=Release
}

# collect_notices: gathers the notices of the code that is inside Qt's DLLs and MinGW's.
collect_notices() {
    local folder=$windows_prefix/share/licenses
    mkdir -p "$folder"
    (cd "$windows_sources" && find qt6-{base,svg}/src -type f \( -iname '*licen[cs]e*' -o -name 'COPYING*' -o -name qt_attribution.json \) |
        sort | xargs -d '\n' tail -n +1) >"$folder/inside-qt.txt"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$folder/gcc-runtime.txt"
    cp /usr/share/doc/mingw-w64-common/copyright "$folder/mingw-w64.txt"
}

build_windows_qt() {
    need qt6-base-dev qt6-svg-dev qt6-tools-dev qt6-l10n-tools qt6-translations-l10n
    local options=(-DCMAKE_BUILD_TYPE=MinSizeRel -DQT_UNITY_BUILD=ON)
    if [[ ! -f $windows_prefix/qt6-base.built ]]; then
        unpack_source qt6-base
        cross_build qt6-base "$windows_sources/qt6-base" "${options[@]}" -DINPUT_opengl=no \
            -DFEATURE_{network,sql,dbus,icu,vulkan,tabletevent,xml,concurrent,direct2d1_1,jpeg}=OFF
    fi
    if [[ ! -f $windows_prefix/qt6-svg.built ]]; then
        unpack_source qt6-svg
        cross_build qt6-svg "$windows_sources/qt6-svg" "${options[@]}"
    fi
    install -D -m 644 -t "$windows_prefix/translations" /usr/share/qt6/translations/qtbase_zh_CN.qm
    collect_notices
}
