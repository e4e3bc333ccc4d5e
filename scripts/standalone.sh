#!/bin/sh
# Compiles each main.rs alone with every judge's flags, and runs the samples. A warning fails it.
set -eu
. scripts/common.sh
. scripts/samples.sh

problems=$(chosen_problems)
version=$("$rustc" --version) || die "cannot run the compiler that RUSTC names"
echo "$version"
minor=$(echo "$version" | cut -d . -f 2)

# try_flags PROBLEM FLAG...: prints nothing if all is well.
try_flags() {
    lone_build "$@" 2>&1 || { echo "does not compile"; return; }
    sample_names "$1" >"$scratch/names"
    [ -s "$scratch/names" ] || echo "no samples in samples/$1"
    while IFS= read -r sample; do
        try_sample "$1" "$sample" "$scratch/lone/main$exe" || printf 'in %s\n' "$sample"
    done <"$scratch/names"
}

for flags in "" -O "-O --edition=2018" "-O --edition=2021" "-O --edition=2024 --cfg ONLINE_JUDGE"; do
    if [ "$minor" -lt 85 ] && [ "${flags#*2024}" != "$flags" ]; then
        echo "skip  rustc $flags (needs 1.85)"
        continue
    fi
    for problem in $problems; do
        # shellcheck disable=SC2086 # One word per flag.
        why=$(try_flags "$problem" $flags)
        if [ -z "$why" ]; then
            pass "$problem: rustc ${flags:-with no flags}"
        else
            fail "$problem: rustc ${flags:-with no flags}"
            printf '%s\n' "$why" | detail
        fi
    done
done
total
