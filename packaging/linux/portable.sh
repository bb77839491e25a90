#!/usr/bin/env bash
# Packs the release build with Qt and every other library that it needs but the C and C++ runtimes.
# The folder has no symbolic links, which a USB stick could not hold.
set -euo pipefail
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"

name=hitbox-lab-$version-linux-$(uname -m)
plugins=/usr/lib/$(gcc -dumpmachine)/qt6/plugins
new_stage "$name"
add_portable_files
install -s "$root"/build/release/hitbox-{lab,engine} "$stage"

# The window, export without a display, the sizes of learners' pictures, and dead keys.
for plugin in platforms/libq{xcb,offscreen}.so imageformats/libq{jpeg,gif}.so \
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so; do
    install -D "$plugins/$plugin" "$stage/plugins/$plugin"
    credit "$plugins/$plugin"
done

mkdir "$stage/lib"
ldd "$stage"/hitbox-{lab,engine} "$stage"/plugins/*/*.so | awk '$2 == "=>" { print $3 }' | sort -u |
    grep -vE '/lib(c|m|dl|pthread|rt|resolv|gcc_s|stdc\+\+)\.so' |
    while read -r library; do
        install -m 644 "$library" "$stage/lib"
        credit "$library"
    done

# shellcheck disable=SC2016  # the loader's own placeholder
{
    patchelf --set-rpath '$ORIGIN/lib' "$stage"/hitbox-{lab,engine}
    patchelf --set-rpath '$ORIGIN' "$stage"/lib/*
    patchelf --set-rpath '$ORIGIN/../../lib' "$stage"/plugins/*/*.so
}

tar -czf "$root/build/$name.tar.gz" -C "$stage/.." --owner=0 --group=0 --sort=name "$name"
echo "build/$name.tar.gz"
