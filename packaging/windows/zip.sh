#!/usr/bin/env bash
# Packs the cross-build as a .zip, and beside it the sources of the Qt that is in it.
set -euo pipefail
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"

name=hitbox-lab-$version-windows-x86_64
sources=hitbox-lab-$version-qt-sources.tar
cd "$root/build/mingw"
new_stage "$name"
add_portable_files

cp ../windows/hitbox-lab.{exe,com} ../windows/hitbox-engine.exe qt/bin/Qt6{Core,Concurrent,Gui,Widgets,Svg}.dll "$stage"
x86_64-w64-mingw32-strip "$stage"/*.{exe,com}
install -D -t "$stage/plugins/imageformats" qt/plugins/imageformats/q{jpeg,gif}.dll
install -D -t "$stage/plugins/platforms" qt/plugins/platforms/qwindows.dll
cp qt/bin/libzip.dll "$stage"
cp libzip/LICENSE "$stage/licences/libzip.txt"
credit /usr/x86_64-w64-mingw32/lib/libz.a
for runtime in qt/bin/lib{stdc++,gcc,winpthread}*.dll; do
    cp "$runtime" "$stage"
    credit "$(x86_64-w64-mingw32-g++-posix -print-file-name="$(basename "$runtime")")"
done

# Qt has other people's code compiled in, each with an attribution and a licence beside it.
mkdir "$stage/licences/qt"
(cd qtbase && find LICENSES src -type f \( -path 'LICENSES/*' -o -name qt_attribution.json -o \
    -iname '*licen[cs]e*' -o -iname 'copying*' -o -iname 'copyright*' \) \
    -exec cp --parents -t "$stage/licences/qt" {} +)
cat >>"$stage/licences/NOTICE.txt" <<END

The Qt DLLs are built from Qt Base 6.4.2 and Qt SVG 6.8.2. Their source, with the scripts that build
them, is in $sources, which comes from the same place as this package.
The folder qt has the notices of Qt and of the code that it includes.
END
sed -i 's/$/\r/' "$stage/README.txt" "$stage/licences/NOTICE.txt"

rm -f "$root/build/$name.zip"
(cd "$stage/.." && zip -qr9X "$root/build/$name.zip" "$name")
tar -cf "$root/build/$sources" --owner=0 --group=0 qt{base,svg}.tar.xz \
    -C "$root" packaging/sources.sh packaging/windows
echo "build/$name.zip"
echo "build/$sources"
