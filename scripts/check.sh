#!/bin/sh
# Compiles each main.rs as Cargo and every judge do, runs the samples, and reports.
# shellcheck disable=SC2086 # One word per problem.
set -eu
CDPATH='' cd "$(dirname "$0")/.."
. scripts/common.sh
. scripts/samples.sh

lone_builds_of() {
    echo CATS ejudge Kattis
    ! grep -q ONLINE_JUDGE "crates/$1/src/main.rs" || echo ONLINE_JUDGE
    ! "$has_2024" || echo Codeforces
}

# With xargs, since a job started with `&` would ignore Ctrl-C.
compile_side_by_side() {
    {
        echo all Cargo
        for problem in $problems; do
            for build in $(lone_builds_of "$problem"); do echo "$problem $build"; done
        done
    } | KNOWN_COMPILER=$compiler xargs -n 2 -P 6 sh scripts/compile.sh >"$scratch/built.json"
}

# Cargo stops at the first crate that fails, so a good one may be missing too.
cargo_has_built() {
    (built "$1") >/dev/null 2>&1 || CARGO_TERM_COLOR=never cargo_build release "$1"
}

# gather_builds PROBLEM: reports those that fail, and lists in $runnable those for the samples.
gather_builds() {
    runnable='' summary="builds with Cargo, but not alone, as a judge compiles it" shown=''
    : >"$why"
    if cargo_has_built "$1" 2>"$scratch/said"; then
        runnable=Cargo cargo_program=$(built "$1")
    else
        summary="does not compile" shown=$(first_error "$scratch/said")
        printf '%s\n' "It fails with Cargo: cargo build --release -p $1" "$shown" >"$why"
    fi
    for build in $(lone_builds_of "$1"); do
        if error=$(check_build "$1" "$build"); then
            case $build in CATS | ONLINE_JUDGE) runnable="$runnable $build" ;; esac
        elif [ "$build" = Codeforces ] && ! grep -q '^It fails in edition 2021' "$why"; then
            # Codeforces is not known to host our problems.
            row warn "$1: mend this before you submit it to Codeforces"
            { name_refusal "$build" && printf '%s\n' "$error"; } | details
        else
            name_refusal "$build" >>"$why"
            [ "$error" = "$shown" ] || printf '%s\n' "$error" >>"$why"
            shown=$error
        fi
    done
    [ -s "$why" ] || return 0
    echo "$see_the_manual" >>"$why"
    fail "$1 $summary" "$why"
}

# run_sample PROBLEM SAMPLE: one row, which names the first build that fails.
run_sample() {
    name=${2#samples/} note=
    for build in $runnable; do
        case $build in
            Cargo) label=Cargo program=$cargo_program ;;
            CATS) label=lone program=$(lone_program "$1" CATS) ;;
            *) label=$build program=$(lone_program "$1" "$build") ;;
        esac
        try_sample "$1" "$2" "$program" >"$why" || { fail "$name ($label build)" "$why"; return; }
    done
    pass "$name$note"
}

problems=$(chosen_problems)
has_2024=true
if [ "$(rustc_minor)" -lt 85 ]; then
    has_2024=false
    row skip "edition 2024, as on Codeforces (needs Rust 1.85)"
fi

redate_sources
compile_side_by_side
cargo_has_built run-sample
runner=$(built run-sample)

inspect_files $problems
for problem in $problems; do
    gather_builds "$problem"
    [ -n "$runnable" ] || continue
    list_samples "$problem" || fail "$problem: no samples in samples/$problem"
    while IFS= read -r sample; do
        run_sample "$problem" "$sample"
        ! "$stopped" || skip_other_samples "$problem"
    done <"$names"
done
total
