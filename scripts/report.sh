# shellcheck shell=sh
# One row per result, and the total.

passed=0
failed=0

# Names keep their letters in any alphabet, but not their control characters.
row() {
    printf '%-6s%s\n' "$1" "$2" | LC_ALL=C tr '\001-\011\013-\037\177' '?'
}

pass() {
    passed=$((passed + 1))
    row ok "$1"
}

# fail NAME [FILE]: FILE says why, and is cut short.
fail() {
    failed=$((failed + 1))
    row FAIL "$1"
    [ $# = 1 ] || head -n 20 "$2" | LC_ALL=C cut -c 1-400 | printable | sed 's/^/      /'
}

total() {
    echo "$passed passed, $failed failed"
    [ "$failed" = 0 ] && [ "$passed" != 0 ]
}
