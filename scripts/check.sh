#!/bin/sh
# Runs every sample through the Cargo build and the lone build.
set -eu
. scripts/common.sh
. scripts/samples.sh

problems=$(chosen_problems)
# shellcheck disable=SC2086 # One word per problem.
cargo_build $problems
release=$(cd "$target/release" && pwd)

for problem in $problems; do
    lone_build "$problem"
    sample_names "$problem" >"$scratch/names"
    [ -s "$scratch/names" ] || fail "$problem: no samples in samples/$problem"
    while IFS= read -r sample; do
        name=${sample#samples/}
        if ! why=$(try_sample "$problem" "$sample" "$release/$problem$exe"); then
            fail "$name (Cargo build)"
        elif ! why=$(try_sample "$problem" "$sample" "$scratch/lone/main$exe"); then
            fail "$name (lone build)"
        else
            pass "$name"
        fi
        [ -z "$why" ] || printf '%s\n' "$why" | detail
    done <"$scratch/names"
done
total
