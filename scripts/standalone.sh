#!/bin/sh
# Compiles each main.rs alone with every judge's flags, and runs the samples. A warning fails it.
# shellcheck disable=SC2086 # One word per problem, and per flag.
set -eu
. scripts/common.sh
. scripts/samples.sh

problems=$(chosen_problems)
"$rustc" --version || die "cannot run the compiler that RUSTC names"
# A judge's toolchain may be the only one here, and its Cargo cannot read this workspace.
if ! runner=$(unset RUSTC && cargo_build run-sample 2>/dev/null && built run-sample); then
    echo "Cargo cannot build here, so samples in UTF-16 cannot be read." >&2
    runner=$scratch/run-sample$exe
    "$rustc" --edition=2021 crates/run-sample/src/run_sample.rs -o "$runner"
fi
fail_stale_tails $problems
report_other_files $problems

# try_flags PROBLEM FLAG...: prints nothing if all is well.
try_flags() {
    lone_build "$@" 2>&1 || { echo "does not compile"; return; }
    sample_names "$1" >"$scratch/names"
    [ -s "$scratch/names" ] || echo "no samples in samples/$1"
    while IFS= read -r sample; do
        try_sample "$1" "$sample" "$lone" >"$scratch/detail" && continue
        printf 'in %s\n' "$sample"
        cat "$scratch/detail"
    done <"$scratch/names"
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
