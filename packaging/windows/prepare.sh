#!/usr/bin/env bash
# Builds what the windows preset needs, under build/mingw. Only the first run takes long.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=packaging/sources.sh
. "$here/../sources.sh"
mkdir -p "$here/../../build/mingw"
cd "$here/../../build/mingw"

"$here/build_qt.sh" .

for runtime in libstdc++-6.dll libgcc_s_seh-1.dll libwinpthread-1.dll; do
    [ -f qt/bin/$runtime ] || x86_64-w64-mingw32-strip -o qt/bin/$runtime \
        "$(x86_64-w64-mingw32-g++-posix -print-file-name=$runtime)"
done

install -D -m 644 -t qt/translations /usr/share/qt6/translations/qtbase_{nl,pt_BR}.qm

if [ ! -f qt/bin/libzip.dll ]; then
    fetch_source libzip "$PWD/libzip"
    without=()
    for part in ENABLE_{BZIP2,LZMA,ZSTD,OPENSSL,GNUTLS,MBEDTLS,WINDOWS_CRYPTO} \
        BUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}; do
        without+=("-D$part=OFF")
    done
    cmake -S libzip -B libzip-build -G Ninja --toolchain "$here/mingw.cmake" "${without[@]}" \
        -DCMAKE_BUILD_TYPE=MinSizeRel -DCMAKE_INSTALL_PREFIX="$PWD/qt" \
        -DZLIB_LIBRARY=/usr/x86_64-w64-mingw32/lib/libz.a
    cmake --build libzip-build
    cmake --install libzip-build --strip
fi

"$here/engines.sh"

if [ ! hitbox-lab.ico -nt "$here/../hitbox-lab.svg" ]; then
    for size in 16 32 48 256; do
        rsvg-convert -w $size -h $size -o icon-$size.png "$here/../hitbox-lab.svg"
    done
    icotool -c -o hitbox-lab.ico icon-{16,32,48}.png -r icon-256.png
fi
