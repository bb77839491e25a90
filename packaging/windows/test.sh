#!/usr/bin/env bash
# Runs the cross-built tests under Wine, in a Wine home of their own. Options go to ctest.
set -euo pipefail
cd "$(dirname "$0")/../.."
mingw=$PWD/build/mingw

export WINEPREFIX=$mingw/wine WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEPATH="Z:$mingw/qt/bin"
# Wine hides variables that start with QT_, unless WINE is put in front.
export WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu WINEQT_ASSUME_STDERR_HAS_CONSOLE=1
xvfb-run -a sh -c 'wineboot --init && ctest --preset windows "$@"' sh "$@"
