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

# fail NAME [FILE]: FILE says why, and is cut short.
fail() {
    failed=$((failed + 1))
    row FAIL "$1"
    [ $# = 1 ] || LC_ALL=C sed -e '31s/.*/... (the rest is cut)/' -e 's/^./      &/' -e 31q "$2" |
        printable
}

total() {
    echo "$passed passed, $failed failed"
    [ "$failed" = 0 ] && [ "$passed" != 0 ]
}
