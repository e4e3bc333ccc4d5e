#!/bin/sh
# judge.sh test|stress: runs the jury on the command CMD, or on our own solutions, with options OPTS.
set -eu
. scripts/common.sh
. scripts/lone.sh

# Whether CMD is more than a program and its arguments, once its quoted parts are set aside.
needs_shell() {
    quoted="'[^']*'"'|"([^"\\]|\\.)*"|\\.|[$][(][^()]*[)]'
    { printf '%s' "$CMD" | tr '\n' ';'; echo; } | sed -E "s/$quoted/_/g" |
        grep -qE '[|&;<>()]|^ *([A-Za-z_][A-Za-z0-9_]*=|(exec|[.!]) )'
}

# setting NAME VALUE: as one word of make's command line, or nothing if VALUE is empty.
setting() {
    [ -z "$2" ] || printf " %s='%s'" "$1" "$(printf '%s\n' "$2" | sed -e "s/'/'\\\\''/g" -e 's/[$]/&&/g')"
}

# run_jury PROBLEM: `eval` only splits words here, and never sees the jury's own command.
run_jury() {
    eval "set -- $action $1 ${OPTS:-}"
    if [ -z "${CMD:-}" ]; then
        set -- "$@" -- "$program"
        # The line to paste must compile main.rs again, as it is by then.
        JURY_REPEAT_LINE="make stress P=$problem$(setting OPTS "${OPTS:-}")$(setting RUSTC "${RUSTC:-}")"
        export JURY_REPEAT_LINE
    elif needs_shell; then
        set -- "$@" -- sh -c "$CMD"
    else
        eval "set -- \"\$@\" -- $CMD"
    fi
    "$jury" "$@"
}

# Sets $program to the file as it is submitted. It is a copy, since another make may replace the
# kept build while this one runs.
build_submitted() {
    if ! error=$(lone_build "$problem" jury); then
        name_refusal jury
        printf '%s\n' "$error" "$problem does not compile alone, as a judge compiles it. $see_the_manual"
        return 1
    fi
    program=$copies/$problem$exe
    cp "$(lone_program "$problem" jury)" "$program"
}

# why_to_skip PROBLEM: fails if there is no reason.
why_to_skip() {
    has_jury_module "$1" || { echo "it has no jury module"; return; }
    [ -z "${CMD:-}" ] || return 1
    case ${OPTS:-} in *--files*) ;; *) return 1 ;; esac
    declares "$1" stdin-only || grep -q 'files: &\[\]' "crates/$1/src/main.rs" || return 1
    echo "ours uses no files"
}

action=$1
problems=$(chosen_problems)
sh -n -c "${CMD:-}" || die "CMD is not a valid command line"
# CMD may be `cargo run`.
redate_sources
cargo_build release jury
jury=$(built jury)
# Not in $scratch, where the system may forbid running programs.
copies=$(mktemp -d "$target/judged.XXXXXX")
trap 'rm -rf "$scratch" "$copies"' EXIT

status=0
for problem in $problems; do
    if [ -z "${P:-}" ] && why=$(why_to_skip "$problem"); then
        echo "$problem: skipped, since $why"
        continue
    fi
    { [ -n "${CMD:-}" ] || build_submitted; } && run_jury "$problem" || status=$?
    [ "$status" -le 1 ] || break
done
exit "$status"
