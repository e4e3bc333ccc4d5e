#!/bin/sh
# Compiles each main.rs alone with every judge's flags, and runs the samples.
# shellcheck disable=SC2086 # One word per problem.
set -eu
. scripts/common.sh
. scripts/samples.sh

problems=$(chosen_problems)
echo "$compiler"
# A judge's toolchain may be the only one here, and its Cargo cannot read this workspace.
if ! runner=$(unset RUSTC && cargo_build release run-sample 2>/dev/null && built run-sample); then
    echo "Cargo cannot build here, so samples in UTF-16 cannot be read." >&2
    runner=$scratch/run-sample$exe
    source=crates/run-sample/src library=$scratch/librun_sample.rlib
    run_rustc --edition=2021 --crate-type lib --crate-name run_sample "$source/lib.rs" -o "$library"
    run_rustc --edition=2021 --extern "run_sample=$library" "$source/run_sample.rs" -o "$runner"
fi
inspect_files $problems

# try_build PROBLEM BUILD: prints nothing if all is well, and only the first failure in full.
try_build() {
    lone_build "$@" || { echo "does not compile"; return; }
    lone=$(lone_program "$@") is_first=true
    list_samples "$1" || echo "no samples in samples/$1"
    while IFS= read -r sample; do
        try_sample "$1" "$sample" "$lone" >"$scratch/detail" && continue
        printf 'in %s\n' "$sample"
        ! "$is_first" || cat "$scratch/detail"
        is_first=false
        ! "$stopped" || skip_other_samples "$1"
    done <"$names"
}

for build in CATS ejudge 2018 Kattis Codeforces; do
    choose_build "$build"
    if [ "$edition" = 2024 ] && [ "$(rustc_minor)" -lt 85 ]; then
        row skip "rustc $flags (needs 1.85)"
        continue
    fi
    for problem in $problems; do
        note=
        try_build "$problem" "$build" >"$why"
        if [ -s "$why" ]; then
            fail "$problem: rustc ${flags:-with no flags}" "$why"
        else
            pass "$problem: rustc ${flags:-with no flags}$note"
        fi
    done
done
total
