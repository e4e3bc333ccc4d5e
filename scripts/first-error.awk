# Keeps the first error in the messages of rustc or Cargo, cut short, and counts the others.

/^(warning|error: aborting due to|error: could not compile|For more information|Some errors)/ {
    hidden = 1
    next
}
/^error/ { hidden = (++errors > 1) }
hidden || !NF { next }
++lines <= 25 { print }

END {
    if (lines > 25) print "... (the rest is cut)"
    if (errors > 1) print "... and " (errors - 1) " more " (errors > 2 ? "errors" : "error")
}
