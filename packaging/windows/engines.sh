#!/usr/bin/env bash
# Compiles the engines for Windows, with the part of Boost.Context that their child program needs.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=packaging/sources.sh
. "$here/../sources.sh"
compiler=x86_64-w64-mingw32-gcc-posix
"$here/../engines/build.sh" SYSTEM=windows NATIVE_CC=$compiler

cd "$here/../../build/engines/windows"
if [ ! -f libboost_context.a ]; then
    fetch_source boost "$PWD/boost" '*/libs/context/*' '*/libs/config/include/*'
    mkdir -p include
    cp -r boost/libs/{context,config}/include/boost include
    $compiler -c -x assembler boost/libs/context/src/asm/{make,jump}_x86_64_ms_pe_gas.asm
    llvm-ar-19 rcs libboost_context.a {make,jump}_x86_64_ms_pe_gas.o
fi
