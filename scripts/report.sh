# shellcheck shell=sh
# One row per result, and the total.

passed=0
failed=0

# Text keeps its letters in any alphabet, but not its control characters.
printable() {
    LC_ALL=C tr '\001-\011\013-\037\177' '?'
}

row() {
    printf '%-6s%s\n' "$1" "$2" | printable
}

pass() {
    passed=$((passed + 1))
    row ok "$1"
}

# Puts stdin under the last row.
details() {
    LC_ALL=C sed 's/^./      &/' | printable
}

# fail NAME [FILE]: FILE says why.
fail() {
    failed=$((failed + 1))
    row FAIL "$1"
    [ $# = 1 ] || details <"$2"
}

total() {
    echo "$passed passed, $failed failed"
    [ "$failed" = 0 ] && [ "$passed" != 0 ]
}
