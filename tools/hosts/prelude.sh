# Read by every shell that labhand opens. POSIX sh, with no temporary file and no here-document,
# so that it works on a full disk. Each request sets labhand_token and labhand_script first.

LC_ALL=C
PATH=${PATH:+$PATH:}/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin
export LC_ALL PATH

# Only scripts get the real stderr. This shell's own remarks, such as "Terminated", are dropped.
exec 3>&2 2>/dev/null

labhand_mark() {
    printf '\036%s%-10s' "$labhand_token" "$1" >&3
    printf '\036%s%-10s' "$labhand_token" "$1"
}

labhand_eval() {
    (set --; eval "$labhand_script") 2>&3 3>&-
}

# Sets `left` to the live processes that scripts started: this shell's session or, where it does
# not lead one, its descendants. Whatever began a session of its own was detached on purpose.
labhand_find() {
    left=$(
        if [ -r /proc/self/stat ]; then
            cat /proc/[0-9]*/stat
        else
            ps -A -o pid= -o state= -o ppid= -o pgid= -o pgid=
        fi | awk -v top=$$ -v me="$me" -v before=" $left " '
            { pid = $1; if (!sub(/.*\) /, "")) sub(/^ *[0-9]+ +/, "") }
            pid ~ /^[0-9]+$/ && pid > 1 && $1 !~ /^Z/ { parent[pid] = $2; session[pid] = $4 }
            END {
                for (pid in parent) {
                    up = pid
                    while ((up in parent) && up != top && up != me) up = parent[up]
                    if (pid == top || up == me) continue
                    below = up == top && session[pid] == session[top]
                    if (below || session[pid] == top || index(before, " " pid " "))
                        printf "%s ", pid
                }
            }'
    )
    [ -n "$left" ]
}

# Fails if anything survives. Call it in a subshell.
labhand_stop() {
    PATH=/usr/bin:/bin:$PATH
    me=$(exec /bin/sh -c 'echo $PPID')
    left=
    labhand_find || return 0
    kill -s TERM $left
    sleep 0.1
    labhand_find || return 0
    [ -z "$labhand_sudo" ] || $labhand_sudo kill -s TERM $left
    sleep 1
    for attempt in 1 2 3; do
        labhand_find || return 0
        kill -s KILL $left || [ -z "$labhand_sudo" ] || $labhand_sudo kill -s KILL $left
        sleep 0.1
    done
    ! labhand_find
}

labhand_expire() {
    trap '' TERM USR1 PIPE
    kill -s KILL $!
    if labhand_stop >/dev/null; then labhand_mark stopped; else labhand_mark survived; fi
    exit 99
}

# Keeps the deadline on the host, so that it holds even if labhand or the network is gone.
# The arguments are the seconds, then whole seconds for a `sleep` that takes no fraction.
labhand_watch() {
    trap 'kill -s KILL $!; exit 0' TERM
    trap labhand_expire USR1
    PATH=/usr/bin:/bin:$PATH
    for seconds; do
        sleep "$seconds" >/dev/null 3>&- &
        wait $! && labhand_expire
    done
}

labhand_run() {
    labhand_watch "$@" </dev/null &
    labhand_mark $!
    labhand_eval
    labhand_status=$?
    kill $!
    wait $!
    [ $? = 99 ] || labhand_mark $labhand_status
    exit
}

# The probe runs in the background, so that this shell sees its input close and can stop it.
labhand_probe() {
    wait
    trap 'jobs >/dev/null; kill -0 $! && (labhand_stop >/dev/null)' EXIT
    { labhand_mark started; labhand_eval; labhand_mark $?; } </dev/null &
}
