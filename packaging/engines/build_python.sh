#!/bin/sh
# CPython's bootstrap interpreter, which builds in half the time of a whole one, with the option -c
# that configure needs.
set -eu
tools=$(dirname "$0")/../../build/engines/tools/python
if [ "$1" = -c ]; then
    printf '%s\n' "$2" >"$tools/command.py"
    set -- "$tools/command.py"
fi
exec "$tools/_bootstrap_python" "$@"
