#!/usr/bin/env bash
# Makes an installer of the folder that zip.sh has put together.
set -euo pipefail
# shellcheck source=packaging/common.sh
. "$(dirname "$0")/../common.sh"

name=hitbox-lab-$version-windows-x86_64
cd "$root/build/stage"
find "$name" -type f | sort | wixl-heat --prefix "$name/" --var var.Stage --win64 \
    --directory-ref INSTALLDIR --component-group Files >files.wxs
wixl --arch x64 -D "Version=$version" -D "Stage=$name" -D Win64=yes -o "$root/build/$name.msi" \
    "$root/packaging/windows/hitbox-lab.wxs" files.wxs
echo "build/$name.msi"
