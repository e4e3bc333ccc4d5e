#!/bin/sh
# judge.sh test|stress: runs the jury on the command CMD, or on our own solutions, with options OPTS.
set -eu
. scripts/common.sh

# Whether CMD is more than a program and its arguments, once its quoted parts are set aside.
needs_shell() {
    quoted="'[^']*'"'|"([^"\\]|\\.)*"|\\.|[$][(][^()]*[)]'
    { printf '%s' "$CMD" | tr '\n' ';'; echo; } | sed -E "s/$quoted/_/g" |
        grep -qE '[|&;<>()]|^ *([A-Za-z_][A-Za-z0-9_]*=|(exec|[.!]) )'
}

# run_jury PROBLEM: `eval` only splits words here, and never sees the jury's own command.
run_jury() {
    eval "set -- $action $1 ${OPTS:-}"
    if [ -z "${CMD:-}" ]; then
        set -- "$@" -- "$(built "$problem")"
    elif needs_shell; then
        set -- "$@" -- sh -c "$CMD"
    else
        eval "set -- \"\$@\" -- $CMD"
    fi
    "$jury" "$@"
}

action=$1
problems=$(chosen_problems)
if [ -n "${CMD:-}" ]; then
    sh -n -c "$CMD" || die "CMD is not a valid command line"
    cargo_build jury
else
    # shellcheck disable=SC2086 # One word per problem.
    cargo_build jury $problems
fi
jury=$(built jury)

status=0
for problem in $problems; do
    run_jury "$problem" || status=$?
    [ "$status" -le 1 ] || break
done
exit "$status"
