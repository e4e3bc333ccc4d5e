#!/bin/sh
# Runs every sample through the Cargo build and the lone build.
# shellcheck disable=SC2086 # $problems has one word per problem.
set -eu
. scripts/common.sh
. scripts/samples.sh

problems=$(chosen_problems)
cargo_build run-sample $problems
runner=$(built run-sample)
fail_stale_tails $problems
report_other_files $problems

for problem in $problems; do
    program=$(built "$problem")
    if ! lone_build "$problem"; then
        fail "$problem builds with Cargo, but not alone, as a judge compiles it"
        echo "      See docs/submitting.md, \"Editing a solution\", for what a lone file may use."
        continue
    fi
    sample_names "$problem" >"$scratch/names"
    [ -s "$scratch/names" ] || fail "$problem: no samples in samples/$problem"
    while IFS= read -r sample; do
        name=${sample#samples/} note=
        if ! try_sample "$problem" "$sample" "$program" >"$why"; then
            fail "$name (Cargo build)" "$why"
        elif ! try_sample "$problem" "$sample" "$lone" >"$why"; then
            fail "$name (lone build)" "$why"
        else
            pass "$name$note"
        fi
    done <"$scratch/names"
done
total
