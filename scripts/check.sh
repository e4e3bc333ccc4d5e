#!/bin/sh
# Compiles each main.rs as every judge does, and runs every sample through both builds.
# shellcheck disable=SC2086 # One word per problem, and per flag.
set -eu
CDPATH='' cd "$(dirname "$0")/.."
. scripts/common.sh
. scripts/samples.sh

# compile_all JUDGE EDITION FLAGS [EMIT]: leaves a file of errors for each problem that has any.
# With EMIT no program is made, and all that counts of -O is that it turns debug assertions off.
compile_all() {
    for problem in $problems; do
        errors=$(lone_build "$problem" ${3#-O} ${4:+-C debug-assertions=off --emit=$4}) ||
            printf '%s\n' "It fails in edition $2, as on $1: rustc${3:+ $3} main.rs" "$errors" \
                >"$scratch/errors-$problem.$2$1"
    done
}

problems=$(chosen_problems)
newest=2024
if [ "$(rustc_minor)" -lt 85 ]; then
    newest=2021
    row skip "edition 2024, as on Codeforces (needs Rust 1.85)"
fi
redate_sources
# Nothing goes through these pipes. They run the builds side by side, and Ctrl-C stops them all.
# Only MIR shows a certain overflow, and only the last rustc sees the code behind ONLINE_JUDGE.
compile_all CATS 2015 "" |
    compile_all ejudge 2015 -O metadata |
    compile_all Kattis 2021 "-O --edition=2021" metadata |
    compile_all Codeforces "$newest" "-O --edition=$newest --cfg ONLINE_JUDGE" mir |
    cargo_build release run-sample $problems
runner=$(built run-sample)
inspect_files $problems

for problem in $problems; do
    set -- "$scratch/errors-$problem".*
    if [ -f "$1" ]; then
        # Every judge that refuses it, and the errors of the last.
        { for errors; do head -n 1 "$errors"; done; tail -n +2 "$errors"; } >"$why"
        fail "$problem builds with Cargo, but not alone, as a judge compiles it" "$why"
        echo "      $see_the_manual"
        continue
    fi
    program=$(built "$problem") lone=$(lone_program "$problem")
    list_samples "$problem" || fail "$problem: no samples in samples/$problem"
    while IFS= read -r sample; do
        name=${sample#samples/} note=
        if ! try_sample "$problem" "$sample" "$program" >"$why"; then
            fail "$name (Cargo build)" "$why"
        elif ! try_sample "$problem" "$sample" "$lone" >"$why"; then
            fail "$name (lone build)" "$why"
        else
            pass "$name$note"
        fi
    done <"$names"
done
total
