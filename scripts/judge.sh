#!/bin/sh
# judge.sh test|stress: runs the jury on the command CMD, or on our own solutions, with options OPTS.
set -eu
. scripts/common.sh

problems=$(chosen_problems)
# shellcheck disable=SC2086 # One word per problem.
if [ -n "${CMD:-}" ]; then cargo_build jury; else cargo_build jury $problems; fi

status=0
for problem in $problems; do
    # shellcheck disable=SC2016 # Expanded by eval, which is here to honour the quotes in CMD.
    program=${CMD:-'"$target/release/$problem$exe"'}
    eval "\"\$target/release/jury\$exe\" $1 $problem ${OPTS:-} -- $program" || status=$?
    [ "$status" -le 1 ] || break
done
exit "$status"
