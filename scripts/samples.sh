# shellcheck shell=sh disable=SC2154,SC2034 # Variables come from common.sh, and go to the caller.
# Runs samples, for check.sh and standalone.sh. They set $runner to the program run-sample.

. scripts/lone.sh
. scripts/report.sh
. scripts/find-samples.sh

why=$scratch/why
names=$scratch/names
judge_size_limit=65536

# inspect_files PROBLEM...: reports all that can be told without running anything.
inspect_files() {
    sh scripts/embed.sh --check "$@" 2>"$why" || fail "generated tails" "$why"
    for problem; do
        [ "$(($(wc -c <"crates/$problem/src/main.rs")))" -le "$judge_size_limit" ] ||
            row warn "$problem: main.rs is over 65,536 bytes, the limit on ejudge and Codeforces"
    done
    report_other_files "$@"
}

# list_samples PROBLEM: readies try_sample, and puts the names in $names. Fails if there are none.
list_samples() {
    files=$1 stopped=false
    ! declares "$1" stdin-only || files=
    sample_names "$1" >"$names"
    [ -s "$names" ]
}

# try_sample PROBLEM SAMPLE PROGRAM: succeeds, perhaps adding to $note, or prints what went wrong.
try_sample() {
    find_pair "$2" || return 1
    status=0
    said=$("$runner" "$scratch" "$3" "$input" "$output" ${files:+"$files"}) || status=$?
    case $said in
        "stopped after"*) stopped=true ;;
        "it answered through files"*) add_note "through files" ;;
    esac
    [ "$status" != 0 ] || return 0
    printf '%s\n' "$said"
    if [ "$status" = 1 ] && declares "$1" many-answers && jury_accepts_both "$1"; then
        add_note "another right answer, says the jury"
        return
    fi
    if [ -z "$files" ] && grep -qiE '"(in|out)put\.txt"' "crates/$1/src/main.rs"; then
        echo "$1 must use stdin and stdout: its judge forbids files."
    fi
    return 1
}

add_note() {
    case $note in *"$1"*) ;; *) note=" ($1)$note" ;; esac
}

# skip_other_samples PROBLEM: uses up the names on stdin. An endless loop would cost 10 s on each.
skip_other_samples() {
    left=$(grep -c '') || return 0
    row skip "$1: the other samples ($left), since a run had to be stopped"
}

# jury_accepts_both PROBLEM: judges the last run's output and its .out, and prints any objection.
jury_accepts_both() {
    has_jury_module "$1" || { echo "Other answers can be right too, but $1 has no jury."; return 1; }
    if [ -z "${jury+tried}" ]; then
        echo "An answer differs; building the jury to ask it." >&2
        # RUSTC may name a judge's compiler, which is too old for the jury. Nor is one answer
        # worth the wait for an optimised jury.
        jury=$(unset RUSTC && cargo_build dev jury 2>/dev/null && built jury) || jury=
    fi
    if [ -z "$jury" ]; then
        echo "Other answers can be right too, but the jury cannot be built: see cargo build -p jury."
        return 1
    fi
    objection=0
    for answer in "actual:our output" "expected:the .out"; do
        said=$(cd "$scratch" && "$jury" check "$1" input "${answer%:*}" 2>&1) && continue
        [ $? -le 2 ] || { printf 'The jury cannot judge this input: %s\n' "${said#jury: }"; return 1; }
        printf 'The jury on %s: %s\n' "${answer#*:}" "$said"
        objection=1
    done
    # The jury lets any spacing pass, and a judge may not.
    if ! LC_ALL=C grep -E '^[!-~]+( [!-~]+)*$' "$scratch/actual" | head -n 1 | cmp -s - "$scratch/actual"; then
        echo "Our output is not in exact judge format: one line, with single spaces."
        objection=1
    fi
    return "$objection"
}
