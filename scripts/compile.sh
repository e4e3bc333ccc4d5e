#!/bin/sh
# compile.sh PROBLEM BUILD: one of the builds that check.sh runs side by side.
# It says nothing of a failure: check.sh compiles again what is missing, and reports that in order.
set -eu
. scripts/common.sh

if [ "$2" = Cargo ]; then
    # Cargo takes all the problems at once. Its warnings are shown, and its list of programs passed on.
    # shellcheck disable=SC2046 # One word per problem.
    if cargo_build release run-sample $(chosen_problems) 2>"$scratch/warnings"; then
        cat "$scratch/warnings" >&2
    fi
    cat "$scratch/built.json"
else
    . scripts/lone.sh
    check_build "$1" "$2" >/dev/null || true
fi
