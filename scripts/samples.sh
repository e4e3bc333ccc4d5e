# shellcheck shell=sh disable=SC2154,SC2034 # Variables come from common.sh, and go to the caller.
# Runs samples, for check.sh and standalone.sh. They set $runner to the program run-sample.

. scripts/report.sh
. scripts/find-samples.sh

why=$scratch/why
lone=$scratch/lone/main$exe

# fail_stale_tails PROBLEM...
fail_stale_tails() {
    sh scripts/embed.sh --check "$@" 2>"$why" || fail "generated tails" "$why"
}

# lone_build PROBLEM FLAG...: compiles main.rs alone in an empty folder, as a judge does.
lone_build() {
    rm -rf "$scratch/lone"
    mkdir "$scratch/lone"
    cp "crates/$1/src/main.rs" "$scratch/lone"
    shift
    "$rustc" "$@" "$scratch/lone/main.rs" -o "$lone"
}

# try_sample PROBLEM SAMPLE PROGRAM: succeeds, perhaps setting $note, or prints what went wrong.
try_sample() {
    find_half "$2" in '[iI][nN]' && input=$half && find_half "$2" out '[oO][uU][tT]' || return 1
    # The scratch folder holds no input.txt for a blank sample to fall back on.
    "$runner" "$scratch" "$3" "$input" "$half" && return
    [ $? = 1 ] || return 1
    if grep -q '^many-answers *= *true' "crates/$1/Cargo.toml" && jury_accepts_both "$1"; then
        note=" (another right answer, says the jury)"
        return
    fi
    diff -a -u -L expected -L actual "$scratch/expected" "$scratch/actual"
    return 1
}

# jury_accepts_both PROBLEM: judges the last run's output and its .out, and prints any objection.
jury_accepts_both() {
    has_jury_module "$1" || { echo "Other answers can be right too, but $1 has no jury."; return 1; }
    if [ -z "${jury+tried}" ]; then
        echo "An answer differs; building the jury to ask it." >&2
        # RUSTC may name a judge's compiler, which is too old for the jury.
        jury=$(unset RUSTC && cargo_build jury 2>/dev/null && built jury) || jury=
    fi
    if [ -z "$jury" ]; then
        echo "Other answers can be right too, but the jury cannot be built: see cargo build -p jury."
        return 1
    fi
    objection=0
    for answer in "stdout:our output" "expected:the .out"; do
        said=$(cd "$scratch" && "$jury" check "$1" input "${answer%:*}" 2>&1) && continue
        [ $? -le 2 ] || { printf 'The jury cannot judge this input: %s\n' "${said#jury: }"; return 1; }
        printf 'The jury on %s: %s\n' "${answer#*:}" "$said"
        objection=1
    done
    # The jury lets any spacing pass, and a judge may not.
    if ! LC_ALL=C grep -E '^[!-~]+( [!-~]+)*$' "$scratch/stdout" | head -n 1 | cmp -s - "$scratch/stdout"; then
        echo "Our output is not in exact judge format: one line, with single spaces."
        objection=1
    fi
    return "$objection"
}
