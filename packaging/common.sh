# shellcheck shell=bash
# What the package scripts share.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
version=$(sed -nE 's/^project\(hitbox-lab VERSION ([0-9.]+).*/\1/p' "$root/CMakeLists.txt")
umask 022

# new_stage NAME makes the empty folder $stage, in which a package is put together.
new_stage() {
    stage=$root/build/stage/$1
    rm -rf "$stage"
    mkdir -p "$stage"
}

# The translations of Qt's own dialogs, the notes and the licences that both portable packages have.
add_portable_files() {
    mkdir -p "$stage/translations" "$stage/licences"
    cp /usr/share/qt6/translations/qtbase_{nl,pt_BR}.qm "$stage/translations"
    printf '[Paths]\nPrefix = .\n' >"$stage/qt.conf"
    cp "$root/packaging/README.txt" "$stage"
    cp -r "$root/docs" "$stage"
    cp "$root/LICENSE" "$stage/licences/hitbox-lab.txt"
    cp -r "$root/build/engines/licences" "$stage/licences/engine"
    cp -rL /usr/share/common-licenses "$stage/licences"
    sed "s/@VERSION@/$version/" "$root/packaging/NOTICE.txt" >"$stage/licences/NOTICE.txt"
    credit /usr/share/qt6/translations/qtbase_nl.qm
    credit /usr/share/fonts/truetype/noto/NotoSans-Regular.ttf
    credit /usr/share/fonts/truetype/jetbrains-mono/JetBrainsMono-Regular.ttf
}

# credit FILE adds the licence of the Debian package that FILE is from, and names its source.
credit() {
    local path package
    path=$(realpath "$1")
    package=$({ dpkg-query -S "$path" || dpkg-query -S "${path#/usr}"; } 2>/dev/null | cut -d: -f1)
    cp "/usr/share/doc/$package/copyright" "$stage/licences/$package.txt"
    # shellcheck disable=SC2016  # dpkg's own placeholders
    dpkg-query -W -f "  $(basename "$1"): "'${Package}.txt, ${source:Package}=${source:Version}\n' \
        "$package" >>"$stage/licences/NOTICE.txt"
}
