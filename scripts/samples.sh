# shellcheck shell=sh disable=SC2154 # $scratch comes from common.sh.
# Runs samples and counts the results, for check.sh and standalone.sh.

passed=0
failed=0

pass() {
    passed=$((passed + 1))
    printf 'ok    %s\n' "$1"
}

fail() {
    failed=$((failed + 1))
    printf 'FAIL  %s\n' "$1"
}

total() {
    echo "$passed passed, $failed failed"
    [ "$failed" = 0 ] && [ "$passed" != 0 ]
}

# Indents stdin, and cuts it short.
detail() {
    head -n 20 | cut -c 1-400 | LC_ALL=C tr -c '\n[:print:]' '?' | sed 's/^/      /'
}

# Drops what a diff should ignore: line-end style and trailing white space.
normalize() {
    LC_ALL=C awk '{ sub(/\r$/, ""); gsub(/\r/, "\n"); print }' |
        LC_ALL=C awk '{ sub(/[ \t]+$/, "") } $0 == "" { gap = gap "\n"; next } { print gap $0; gap = "" }'
}

# The samples of a problem without their endings, one a line. Half a pair counts, so that it fails.
sample_names() {
    for file in "samples/$1"/*.in "samples/$1"/*.out; do
        [ ! -e "$file" ] || printf '%s\n' "${file%.*}"
    done | sort -u
}

# try_sample PROBLEM SAMPLE PROGRAM: succeeds, or prints what went wrong.
try_sample() {
    for file in "$2.in" "$2.out"; do
        [ -f "$file" ] || { printf '%s is missing\n' "$file"; return 1; }
    done
    # The scratch folder holds no input.txt for a blank sample to fall back on.
    (cd "$scratch" && "$3" >stdout 2>stderr) <"$2.in" || {
        echo "exit status $?"
        cat "$scratch/stderr"
        return 1
    }
    normalize <"$2.out" >"$scratch/expected"
    normalize <"$scratch/stdout" >"$scratch/actual"
    cmp -s "$scratch/expected" "$scratch/actual" && return
    if grep -q '^many-answers = true' "crates/$1/Cargo.toml"; then
        echo "Other answers can be right too; \`jury check\` tells (docs/judging.md)."
    fi
    diff -u -L expected -L actual "$scratch/expected" "$scratch/actual"
    return 1
}
