#!/bin/sh
# Compiles each main.rs alone with every judge's flags, and runs the samples.
# shellcheck disable=SC2086 # One word per problem, and per flag.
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

# try_flags PROBLEM FLAG...: prints nothing if all is well.
try_flags() {
    lone_build "$@" || { echo "does not compile"; return; }
    lone=$(lone_program "$@")
    list_samples "$1" || echo "no samples in samples/$1"
    while IFS= read -r sample; do
        try_sample "$1" "$sample" "$lone" >"$scratch/detail" && continue
        printf 'in %s\n' "$sample"
        cat "$scratch/detail"
    done <"$names"
}

for flags in "" -O "-O --edition=2018" "-O --edition=2021" "-O --edition=2024 --cfg ONLINE_JUDGE"; do
    if [ "${flags#*2024}" != "$flags" ] && [ "$(rustc_minor)" -lt 85 ]; then
        row skip "rustc $flags (needs 1.85)"
        continue
    fi
    for problem in $problems; do
        note=
        try_flags "$problem" $flags >"$why"
        if [ -s "$why" ]; then
            fail "$problem: rustc ${flags:-with no flags}" "$why"
        else
            pass "$problem: rustc ${flags:-with no flags}$note"
        fi
    done
done
total
