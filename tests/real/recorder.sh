#!/bin/sh
# Stands first on PATH under a program's name, runs the real one, and keeps what it printed.
name=${0##*/}
PATH=${PATH#*:}

# labhand always writes `sudo -n PROGRAM`.
[ "$name" != sudo ] || [ -e "${0%/*}/$2" ] || exec sudo "$@"

call=/run/recorded/$$
printf '%s\0' "$name" "$@" >"$call.command"
"$name" "$@" >"$call.stdout" 2>"$call.stderr"
status=$?
echo $status >"$call.status"
[ ! -s "$call.stdout" ] || cat "$call.stdout"
[ ! -s "$call.stderr" ] || cat "$call.stderr" >&2
exit $status
