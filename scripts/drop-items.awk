# Copies Rust source line for line, less each item whose first line matches `items`, with its
# attributes. With `tidy`, doc comments go too, and the blank lines that all this leaves over.
# Lines inside a string literal are never touched. Exits with 1 if a dropped item never ends.

# The line without its literals and comments. Sets in_string if a literal runs on.
function code_of(line) {
    if (in_string) line = "\"" line
    gsub(/'(\\.|[^\\'])'|"(\\.|[^\\"])*"|\/\/.*|\/\*.*\*\//, "", line)
    in_string = sub(/".*/, "", line)
    return line
}

{ sub(/\r$/, ""); is_code = !in_string; code = code_of($0) }

is_code && !dropping && $0 ~ items { dropping = 1; attributes = "" }
dropping {
    may_end = code ~ /[};]/
    depth += gsub(/[{]/, "", code) - gsub(/[}]/, "", code)
    if (may_end && depth == 0) dropping = 0
    next
}

is_code && tidy && /^[ \t]*\/\/[\/!]/ { next }
is_code && tidy && /^$/ { if (started) gap = "\n"; next }
is_code && /^#\[.*\]$/ { attributes = attributes $0 "\n"; next }
{ print gap attributes $0; gap = attributes = ""; started = 1 }

END { printf "%s", attributes; exit dropping }
