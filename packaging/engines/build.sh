#!/usr/bin/env bash
# Builds the engines that run learners' code, under build/engines. Arguments go to make.
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
# shellcheck source=packaging/sources.sh
. "$here/../sources.sh"
mkdir -p "$here/../../build/engines"
cd "$here/../../build/engines"

for name in python quickjs zlib wabt wabt-patches wasi-libc acorn pygame pgzero p5-1 p5-2 p5.collide2d; do
    [ ! -f "$name.unpacked" ] || continue
    case $name in
    p5*) fetch_from_npm $name "$PWD/$name" ;;
    *) fetch_source $name "$PWD/$name" ;;
    esac
    [ $name != wabt-patches ] || patch -s -d wabt -p1 <wabt-patches/patches/0002-Add-picosha2.patch
    touch "$name.unpacked"
done

if [ ! -f linux/libengines.a ]; then
    echo "dev: building the Python and JavaScript engines, which takes about five minutes, once" >&2
fi
if ! make -f "$here/Makefile" -j "$(getconf _NPROCESSORS_ONLN)" "$@" >make.log 2>&1; then
    tail -n 30 make.log >&2
    exit 1
fi
